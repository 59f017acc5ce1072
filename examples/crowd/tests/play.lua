local function count(state)
  return play.eval(([[local count = 0
    for _, guard in ipairs(actors.all { kind = "guard" }) do count = count + (guard.state == %q and 1 or 0) end
    return count]]):format(state))
end

test("two thousand guards patrol, until one walks into their view", function()
  play.wait(5)
  assert(count "patrol" == 2000)
  play.hold "down"
  play.hold "right"
  play.wait(40)
  play.release "down"
  play.release "right"
  play.wait_until(function() return game.stealth.level() == "alert" end, 600)
  assert(count "patrol" > 1900)
end)

test("an alarm calls them all", function()
  play.key "3"
  play.wait(2)
  assert(count "search" == 2000)
end)
