test("confirm stills the water, and lets it flow again", function()
  play.start "main"
  play.wait(10)
  play.press "confirm"
  assert(not game.map.animating "water")
  assert(game.map.animating "lantern")
  play.press "confirm"
  assert(game.map.animating "water")
end)

test("the pilgrims stay on the bridge", function()
  play.start "main"
  play.wait(1100)
  for _, pilgrim in ipairs(game.actors.all()) do
    assert(pilgrim.x > 0 and pilgrim.x < 320 and pilgrim.y == 151)
  end
end)
