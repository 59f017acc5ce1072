-- The game's clock, and the weather's state.
local T = require "tests.support.harness"

T.script(
  "it stands at noon until it is set",
  [[
  wait(100)
  same(clock.text, "12:00") same(clock.day, 1) same(clock.darkness, 0) same(lights.ambient(), "#ffffff")
  clock.set { day = 3, hour = 8, minute = 5 }
  note(clock.day, clock.hour, clock.minute, clock.text) noted "3:8:5:08:05"
  clock.time = "18:30" same(clock.time, 18.5)
  clock.time = 18.1 same(clock.text, "18:06")
  clock.hour = 7 same(clock.text, "07:00")
  clock.minute = clock.minute + 90 same(clock.text, "08:30")
  clock.hour = 24 same(clock.text, "00:00") same(clock.day, 4)
  wait_for(tween(clock, { time = 6, over = 10 })) same(clock.hour, 6)]]
)

T.script(
  "it does not drift, and follows pause and slow motion",
  [[
  clock.speed = 1 / 3
  wait(180) same(clock.text, "12:01")
  clock.set { hour = 23, speed = 60 }
  wait(61) same(clock.text, "00:01") same(clock.day, 2)
  wait_for(run_always(function()
    wait(1)
    local before = clock.minute
    scene.pause() wait(20) same(clock.minute, before) scene.resume()
    scene.speed(0.25) wait(40) same(clock.minute, before + 10)
  end))]]
)

T.script(
  "darkness follows dawn and dusk",
  [[
  for time, wanted in pairs { [0] = 1, [5] = 1, [6] = 0.5, [7] = 0, [18] = 0, [19.5] = 0.75, [20] = 1 } do
    clock.time = time same(clock.darkness, wanted)
  end
  clock.set { dawn = 22, dusk = 2, hour = 0 } same(clock.darkness, 0)
  clock.hour = 12 same(clock.darkness, 1)
  clock.set { dawn = 6, dusk = 19, hour = 0, speed = 60 } lights.ambient "clock"
  local last = lights.at(0, 0)
  for _ = 1, 24 * 60 do wait(1) near(lights.at(0, 0), last, 0.006) last = lights.at(0, 0) end
  assert(last > 0.3 and last < 0.45)]]
)

T.script(
  "a game's own colours blend round the dial",
  [[
  clock.colors { [6] = "#000", ["18:00"] = "#c86400" } lights.ambient "clock"
  same(lights.ambient(), "#643200")
  clock.hour = 3 same(lights.ambient(), "#321900")
  clock.hour = 21 same(lights.ambient(), "#964b00")
  clock.colors { [0] = "red", [24] = "red" } same(lights.ambient(), "#ff0000")
  clock.colors() clock.hour = 12 same(lights.ambient(), "#ffffff")]]
)

T.script(
  "waiting for an hour, and being told each day",
  [[
  clock.speed = 600
  local daily = clock.on("13:00", function() note("on", clock.day, clock.text) wait(1000) end)
  local baker = actors.spawn {}
  clock.on(14, function() note "baker" end):bind(baker)
  clock.wait_until(12.5) same(clock.text, "12:30")
  clock.wait_until(12.5) same(clock.day, 2)
  noted "on:1:13:00 baker"
  baker:remove()
  clock.wait_until(15) noted "on:2:13:00"
  daily:cancel()
  clock.wait_until(15) noted ""]]
)

T.script(
  "going forward passes the hours between in order, and going back passes none",
  [[
  for _, hour in ipairs { 5, 23, 9, 13 } do clock.on(hour, function() note(hour) end) end
  clock.skip_to(6) same(clock.day, 2)
  wait(1) noted "13 23 5"
  clock.hour = 1 wait(1) noted ""
  clock.hour = 5 wait(1) noted "5"
  clock.day = 50 wait(1) noted "9 13 23 5"
  clock.day = 1 clock.hour = 10 wait(1) noted "9"
  assert(clock.between(10, 11) and clock.between(22, 11) and clock.between(0, 24))
  assert(not clock.between(9, 10) and not clock.between(22, 6) and not clock.between(10, 10))]]
)

T.script(
  "a handler may cancel itself, move the clock or leave the scene",
  [[
  local once once = clock.on(13, function() note "once" once:cancel() end)
  clock.on(22, function() note "sleep" clock.skip_to(6) end)
  clock.speed = 3600 wait(40) noted "once sleep sleep"
  clock.on(15, function() scene.go "next" end) wait(1000) error "stayed"]],
  { ["scenes/next.lua"] = "same(clock.hour, 15) done()" }
)

T.script(
  "time stands under an overlay, and a battle's hours are kept afterwards",
  [[
  clock.speed = 60
  clock.on("12:10", function() note "due" end)
  scene.call("other", nil, { overlay = true })
  assert(clock.minute <= 1) noted ""
  scene.call "other" wait(1)
  assert(clock.minute >= 30) noted "due"]],
  { ["scenes/other.lua"] = "clock.on(13, error) wait(30) scene.finish()" }
)

T.script(
  "the clock and the weather outdoors cross scenes exactly",
  [[
  clock.set { day = 9, time = 20.123, speed = 1 / 7, dawn = 5, dusk = "21:30" }
  clock.colors { ["1:01"] = "#123456", [13] = "#ffeedd" }
  weather.set("snow", { sprite = "flake", wind = 1 })
  weather.set("rain", { strength = 2, over = 100 })
  lights.ambient "red" weather.here "fog"
  wait(25)
  lights.ambient "clock"
  scene.go("next", { time = clock.time, speed = clock.speed, color = lights.ambient() })]],
  {
    ["sprites/flake.png"] = T.png "w",
    ["scenes/next.lua"] = [[
    local was = ...
    same(lights.ambient(), "#ffffff") map.create { size = { 1, 1 } }
    same(clock.time, was.time) same(clock.speed, was.speed) same(lights.ambient(), was.color)
    note(clock.day, clock.dawn, clock.dusk) noted "9:5:21.5"
    same(weather.current(), "rain") near(select(2, weather.current()), 0.5)
    wait(75) same(select(2, weather.current()), 2) done()]],
  }
)

T.script(
  "weather fades, and a scene can have its own",
  [[
  note(weather.current()) noted "clear:0"
  weather.set "rain"
  weather.set("rain", { strength = 3, over = 10 }) wait(5) near(select(2, weather.current()), 2)
  weather.here "clear" same(weather.current(), "clear") same(weather.outdoors(), "rain")
  weather.set "snow" same(weather.current(), "clear")
  weather.here() same(weather.current(), "snow")
  for wind = 1, 50 do weather.set("rain", { wind = wind / 10, over = 500, keep = wind % 2 == 0 }) wait(1) end
  weather.set("clear", { over = 5 }) same(weather.current(), "clear")]]
)

T.script(
  "only storms have lightning, and no weather draws on the game's random numbers",
  [[
  run(function() while true do weather.wait_for_lightning() note "flash" end end)
  math.randomseed(1) local first = math.random() math.randomseed(1)
  lights.add { flicker = 1 }
  weather.set "rain" wait(960) noted ""
  weather.set "storm" wait(960) noted "flash flash"
  weather.set("storm", { lightning = false }) wait(960) noted ""
  same(math.random(), first)]]
)

for source, message in pairs {
  ["clock.hour = 25"] = "hour",
  ["clock.time = '7:60'"] = "'7:60' is not a time of day",
  ["clock.wait_until '24:01'"] = "is not a time of day",
  ["clock.speed = -1"] = "speed",
  ["clock.huor = 1"] = "did you mean 'hour'",
  ["print(clock.minutes)"] = "did you mean 'minute'",
  ["clock.darkness = 1"] = "cannot be set",
  ["clock.dawn = 19"] = "at the same time",
  ["clock.colors { [0] = 'red', [24] = 'blue' }"] = "two colours",
  ["weather.set 'rian'"] = "did you mean 'rain'",
  ["weather.set('rain', { wind = 100 })"] = "wind",
} do
  T.fault(source, source, "main.lua:1:", message)
end

T.options("ClockOptions", "clock.set(odd)")
T.options("WeatherOptions", "weather.set('rain', odd)")

T.finish()
