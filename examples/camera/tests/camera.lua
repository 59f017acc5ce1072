local function take_the_gem()
  play.wait_until(function() return game.actors.named "hero" end)
  play.press("right", { ticks = 340 })
end

test("the view scrolls the hero home", function()
  take_the_gem()
  play.wait_until(function() return game.vars.escaped end)
  assert(game.camera.view() < 16)
end)

test("a hero who is caught behind a rock starts again", function()
  take_the_gem()
  play.press("left", { ticks = 20 })
  play.press("up", { ticks = 32 })
  play.wait_until(function() return not game.actors.named "hero" end)
  assert(not game.vars.escaped)
end)
