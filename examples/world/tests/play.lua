test("the hero walks from one map into the next, reading the signs", function()
  play.hold "right"
  play.wait_until(function() return game.vars.reading == "East: the ford" end)
  play.wait_until(function() return game.vars.reading == "The paint has worn off" end)
  assert(play.eval "return actors.named('hero').x" > 256)
end)
