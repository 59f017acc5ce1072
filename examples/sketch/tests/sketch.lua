test("F1 switches the resolution", function()
  play.point(40, 40)
  play.key "mouse_left"
  play.key "f1"
  assert(game.screen.size() == 640)
end)
