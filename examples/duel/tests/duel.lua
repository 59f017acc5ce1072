test("walking into a blade loses the round", function()
  play.press("left", { ticks = 115 })
  play.wait_until(function() return game.vars.score[1] + game.vars.score[2] > 0 end)
  play.wait(100)
  assert(game.actors.count() == 2 and game.scene.speed() == 1)
end)

test("nobody moves in a pause", function()
  play.press "menu"
  play.press("up", { player = 2, ticks = 30 })
  assert(game.actors.all()[2].y == 90)
end)
