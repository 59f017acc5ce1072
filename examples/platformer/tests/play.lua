local function fox() return game.actors.named "fox" end

local function run_to(x)
  if fox().x >= x then return end
  play.hold "right"
  play.wait_until(function() return fox().x >= x end, 600)
  play.release "right"
end

local function jump_to(x)
  play.hold "jump"
  run_to(x)
  play.wait(2)
  play.wait_until(function() return fox().grounded end, 90)
  play.release "jump"
  play.wait()
end

local function climb_the_cliff()
  run_to(376)
  jump_to(376)
  jump_to(424)
  jump_to(460)
  run_to(536)
end

test("the fox runs over the hills without leaving the ground", function()
  play.start()
  play.hold "right"
  local highest = fox().y
  while fox().x < 340 do
    play.wait()
    assert(fox().grounded)
    highest = math.min(highest, fox().y)
  end
  assert(highest == 120 and fox().y == 152 and fox().gems == 3)
end)

test("a plank holds the fox until he drops through it", function()
  play.start()
  run_to(376)
  jump_to(376)
  assert(fox().y == 120)
  play.hold "down"
  play.press "jump"
  play.wait(30)
  assert(fox().y == 152)
end)

test("the pit sends him back, and the chick too", function()
  play.start()
  climb_the_cliff()
  play.wait_until(function() return game.actors.named("lift").x > 640 end)
  play.press("right", { ticks = 20 })
  play.wait(90)
  assert(fox().x == 56 and game.actors.named("chick").x == 56)
end)

test("he rides the lift, slips past the mace and gets home with every gem", function()
  play.start()
  climb_the_cliff()
  play.wait_until(function() return game.actors.named("lift").x < 568 end)
  run_to(566)
  play.wait_until(function() return game.actors.named("lift").x > 680 end)
  jump_to(720)
  run_to(758)
  play.wait_until(function() return game.actors.named("mace").x < 776 end)
  play.press("right", { ticks = 110 })
  play.wait(20)
  assert(fox().home and fox().gems == 8 and game.actors.named("chick").x > 880)
end)
