test("the hill shows who is behind the forest", function()
  play.wait(2)
  assert(not game.map.explored(12, 3))
  play.eval [[actors.named("hero").cell = { 3, 2 }]]
  play.wait(30)
  assert(game.map.visible(12, 3))
end)

test("the canyon shows only itself", function()
  play.eval [[actors.named("hero").cell = { 8, 7 }]]
  play.wait(30)
  assert(game.map.visible(14, 8) and not game.map.visible(8, 6) and game.map.explored(8, 6))
end)
