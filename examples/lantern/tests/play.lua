local function brightness() return play.eval [[return lights.at(actors.named "hero")]] end

test("the hero is hidden once the lantern is out", function()
  assert(brightness() > 0.8)
  play.key "3"
  assert(brightness() < 0.5)
end)

test("the lantern shines through the door once it opens", function()
  play.eval [[actors.named("hero").cell = { 11, 4 }]]
  play.wait(1)
  local shut = game.lights.at(140, 72)
  play.wait_until(function() return game.clock.minute == 31 end)
  assert(game.lights.at(140, 72) > shut + 0.2)
end)

test("the weather changes gradually", function()
  play.key "2"
  play.wait(30)
  local kind, strength = game.weather.current()
  assert(kind == "rain" and strength > 0.2 and strength < 0.5)
end)
