-- Looking and listening, and how they are drawn.
local T = require "tests.support.harness"

-- Actors without a sprite stand on their centres. Cell x, y has its middle at 16 * x + 8, 16 * y + 8.
local ROOM = [[
local function room(text)
  map.from_text(text, {
    ["."] = "#000", ["#"] = { tile = "#000", solid = true, opaque = true }, g = { tile = "#000", noise = 100 },
    h = { tile = "#000", elevation = 1 },
  })
end
local function watcher(x, y, options, name)
  local self = actors.spawn { x = x, y = y, facing = "right", team = "enemy" }
  senses.set(self, options)
  function self:on_sense(event) note(name and name .. "-" .. event or event) end
  return self
end
local function target(x, y)
  local self = actors.spawn { x = x, y = y }
  senses.mark(self, { target = true })
  return self
end ]]

local function script(name, source, input) T.script(name, ROOM:gsub("\n", " ") .. source, nil, input) end

T.options("SenseOptions", "senses.set(actors.spawn(), odd)")
T.options("MarkOptions", "senses.mark(actors.spawn(), odd)")
T.options("NoiseOptions", "noise({ 0, 0 }, 1, odd)")

script(
  "a cone has a near and a far zone",
  [[local eye = watcher(100, 100)
  same(senses.sees(eye, { 131, 100 }), "near") same(senses.sees(eye, { 133, 100 }), "far")
  same(senses.sees(eye, { 180, 100 }), "far") same(senses.sees(eye, { 181, 100 }), nil)
  same(senses.sees(eye, { 150, 134 }), "far") same(senses.sees(eye, { 150, 136 }), nil)
  same(senses.sees(eye, { 95, 100 }), nil)
  senses.set(eye, { cone = 360 }) same(senses.sees(eye, { 95, 100 }), "near")]]
)

script(
  "circles grow along the gaze, with no gap on it",
  [[local eye = watcher(0, 0, { shape = "circles", range = 150, cone = 60 })
  for x = 1, 150 do assert(senses.sees(eye, { x, 0 }), x) end
  assert(senses.sees(eye, { 100, 49 }) and not senses.sees(eye, { 100, 51 }))
  assert(not senses.sees(eye, { 58, 30 }), "between two circles")
  senses.set(eye, { shape = "cone" }) assert(senses.sees(eye, { 58, 30 }))]]
)

script(
  "walls and height block the view, as the map is now",
  [[room "..#..\n.....\n..h.."
  local eye, low = watcher(8, 8), watcher(8, 40)
  assert(not senses.sees(eye, { 72, 8 }) and not senses.sees(low, { 40, 40 }) and not senses.sees(low, { 72, 40 }))
  map.set(2, 0, { solid = false, opaque = false }) assert(senses.sees(eye, { 72, 8 }))
  assert(senses.sees(watcher(40, 40), { 72, 40 }))]]
)

script(
  "darkness where the subject stands shortens the view",
  [[local eye = watcher(0, 0, { range = 100, dark = 0.25 })
  lights.ambient "#000" wait()
  assert(senses.sees(eye, { 24, 0 }) and not senses.sees(eye, { 26, 0 }) and not senses.sees(eye, { 90, 0 }))
  lights.add { x = 90, y = 0, radius = 20, color = "#fff" } wait()
  assert(senses.sees(eye, { 90, 0 }) and not senses.sees(eye, { 50, 0 }))]]
)

script(
  "suspicion fills, is held, and drains, with one event for each change",
  [[local eye, thief = watcher(0, 0), target(80, 0)
  wait(18) noted "" near(senses.suspicion(eye), 0.3, 0.02) same(senses.seen(thief), false)
  wait(5) noted "glimpse" same(senses.seen(thief), true) same(select(2, senses.suspicion(eye)), thief)
  wait(40) noted "spot"
  thief.x = 10 wait(2) noted "reach" wait(50) noted "" wait(12) noted "reach"
  thief.x = 500 wait(38) noted "" wait(5) noted "lose" same(senses.clue(eye).x, 500)
  wait(170) noted "" wait(15) noted "calm"
  thief.x = 30 wait(2) noted "spot"]]
)

script(
  "the gaze turns smoothly, by the shorter way, and sweeps",
  [[local eye = watcher(0, 0, { look = 170, turn = 4 }) wait()
  senses.set(eye, { look = -150 }) wait(5) near(senses.gaze(eye), -170) wait(9) near(senses.gaze(eye), -150)
  eye.facing = "down" wait(60) near(senses.gaze(eye), 90)
  senses.set(eye, { sweep = 80 })
  local least, most = 90, 90
  for _ = 1, 240 do wait() least, most = math.min(least, senses.gaze(eye)), math.max(most, senses.gaze(eye)) end
  near(least, 50, 0.1) near(most, 130, 0.1)]]
)

script(
  "the hidden, the locked, the absent and comrades are passed over",
  [[watcher(100, 100)
  local hero = actors.spawn { x = 120, y = 100, control = 1, team = "enemy" } wait(5)
  hero.team = "player" senses.mark(hero, { hidden = true }) wait(5)
  local lock = input.lock(1) senses.mark(hero, { hidden = false }) wait(5)
  hero.away = true lock:release() wait(5) noted ""
  hero.away = false wait(2) noted "spot"]]
)

script(
  "evidence is found once, and caution sharpens everyone",
  [[local eye = watcher(0, 0) watcher(0, 2)
  senses.mark(actors.spawn { x = 90, y = 0 }, { evidence = true }) wait(5) noted ""
  senses.caution(10) wait(5) noted "find" same(senses.clue(eye).x, 90)
  wait(6) same(senses.caution(), 0) same(senses.sees(eye, { 90, 0 }), nil)]]
)

script(
  "noise goes round walls and not through them",
  [[room "..#..\n..#..\n..#..\n..#..\n.....\n#####\n....."
  watcher(56, 8, { range = 0 }, "round") watcher(24, 104, { range = 0 }, "sealed")
  watcher(8, 8, { range = 0, hearing = 0 }, "deaf")
  noise({ 24, 8 }, 100) wait(2) noted ""
  noise({ 24, 8 }, 160) wait(2) noted "round-hear"
  noise({ 24, 8 }, 1024) wait(2) noted "round-hear"
  map.set(2, 0, { solid = false }) noise({ 24, 8 }, 33) wait(2) noted "round-hear"
  noise({ 24, 8 }, 31) noise({ -900, 1e8 }, 500) wait(2) noted ""]]
)

script(
  "a bell on a wall is heard, and an alarm only by the team",
  [[room "..#.."
  local crier, mate = watcher(56, 8, { range = 0 }), watcher(72, 8, { range = 0 }, "mate")
  local other = watcher(70, 8, { range = 0 }, "other")
  other.team = "rats"
  noise(crier, 40, { alarm = { 5, 6 } }) wait(2) noted "mate-alarm" same(senses.clue(mate).y, 6)
  noise(crier, 40) wait(2) noted "other-hear"
  noise({ 44, 8 }, 20) wait(2) noted "hear"]]
)

script(
  "footsteps are as loud as the ground and the pace, and shots louder",
  [[room "......\ngggggg\n......\n......"
  watcher(48, 56, { range = 0 })
  local thief = target(8, 8)
  local function cross(y, speed)
    thief.x, thief.y = 24, y wait(40) wait_for(thief:walk { "right 2", speed = speed }) wait(2)
  end
  cross(8, 1.5) noted "" cross(24, 1.5) noted "hear" cross(24, 0.75) noted "" cross(8, 4.5) noted "hear"
  senses.mark(thief, { footsteps = 0 }) cross(24, 1.5) noted ""
  bullets.fire(bullets.kind(), { from = thief }) wait(2) noted "hear"
  senses.mark(thief, { shots = 5 }) wait(40) bullets.fire(bullets.kind(), { from = thief }) wait(2) noted ""]]
)

script(
  "in a crowd that comes and goes, events agree with senses.sees",
  [[local eyes, thieves, spotted, total = {}, {}, {}, 0
  for round = 1, 20 do
    for i = 1, 60 do
      if eyes[i] then (i % 2 == 0 and senses.remove or eyes[i].remove)(eyes[i]) end
      eyes[i] = actors.spawn { x = random.int(-300, 300), y = random.int(-300, 300) }
      senses.set(eyes[i], { range = random.int(1, 30 + 10 * round), notice = 0, look = random.int(0, 359), turn = 0 })
      eyes[i].on_sense = function(self, event) spotted[self] = spotted[self] or event == "spot" end
    end
    for i = 1, 10 do
      if thieves[i] then thieves[i]:remove() end
      thieves[i] = target(random.int(-300, 300), random.int(-300, 300))
    end
    wait(2)
    for _, eye in ipairs(eyes) do
      local sees = false
      for _, thief in ipairs(thieves) do sees = sees or senses.sees(eye, thief) ~= nil end
      same(spotted[eye] or false, sees)
      total = total + (sees and 1 or 0)
    end
  end
  assert(total > 50)]]
)

for _, shape in ipairs { "cone", "circles" } do
  T.case("what is drawn is what is seen: " .. shape, function()
    local png = T.path "view.png"
    local game = T.game(
      ROOM
        .. ([[room(("...................\n"):rep(4) .. "........#..........\n" .. ("...................\n"):rep(6))
      camera.move_to(160, 90)
      local eye = watcher(61.3, 90.2, { range = 150, cone = 80, look = -10, shape = %q }) wait(2)
      for y = 4, 170, 3 do for x = 20, 280, 3 do
        local left, top = camera.to_screen(x, y)
        local seen = senses.sees(eye, { x + 0.5, y + 0.5 }) and not map.solid(map.cell_at(x, y))
        print(left, top, seen and 1 or 0)
      end end]]):format(shape)
    )
    local out = T.ends(T.run(game, "--ticks 4 --screenshot " .. png), 0).out
    local pixel, seen, wrong = T.pixels(png), 0, 0
    for x, y, flag in out:gmatch "(%d+)\t(%d+)\t(%d)" do
      seen = seen + tonumber(flag)
      if (pixel(tonumber(x), tonumber(y)) ~= "#000000") ~= (flag == "1") then wrong = wrong + 1 end
    end
    assert(seen > 500 and wrong == 0, ("%d of %d are wrong"):format(wrong, seen))
  end)
end

T.fault("a range past the limit", "senses.set(actors.spawn(), { range = 5000 })", "main.lua:1:", "range", "1024")
T.fault("a mistyped handler", "actors.spawn { on_sence = print }", "main.lua:1:", "on_sense")

T.finish()
