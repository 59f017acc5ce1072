local T = require "tests.support.harness"
local maps = require "tests.support.shaped"

-- The floor is at y = 112, and a runner's feet are at its y.
local RUNNER = [[local function runner(fields)
  fields.movement, fields.body, fields.y = "platform", { -4, -12, 8, 12 }, fields.y or 112
  return actors.spawn(fields) end
local function apex(a) local top = a.y repeat wait(1) top = math.min(top, a.y) until a.grounded return 112 - top end ]]

local function script(name, source, tiles, input, more)
  tiles[#tiles + 1] = { 0, 7, maps.BLOCK, 18 }
  local files = maps.game { tiles = tiles, more = more }
  files["sprites/poses.png"] = T.png "rgbw"
  files["sprites/poses.json"] =
    '{ "size": [1, 1], "animations": { "idle": [0], "walk": [1], "jump": [2], "fall": [3] } }'
  T.script(name, RUNNER .. source, files, input)
end

script(
  "a jump is exactly as high and as long as asked",
  [[
  for _, jump in ipairs { { 36, 40 }, { 50, 33 }, { 7.5, 9 }, { 400, 20 } } do
    local a = runner { x = 40, jump_height = jump[1], jump_ticks = jump[2] }
    wait(1) same(a.grounded, true)
    local start = now() a:jump() near(apex(a), jump[1], 1e-9) same(now() - start, jump[2] + jump[2] % 2) same(a.y, 112)
  end
  local a = runner { x = 40, sprite = "poses", on_land = function() note "land" end }
  wait(2) a:jump(9) wait(1) note(a.animation) wait(12) note(a.animation) wait(20) note(a.animation)
  noted "jump fall land idle"
  a.x, a.fall_speed = 310, 2 wait(60) same(a.vy, 2) same(a.grounded, false)
]],
  {}
)

script(
  "letting go cuts a jump short, and a press just before landing counts",
  [[
  local a = runner { x = 40, control = 1 }
  wait(4) near(apex(a), 36, 1e-9)
  local short = apex(a) assert(short > 5 and short < 18, short)
  wait(30) same(a.y, 112)
]],
  {},
  "5 action 1 jump 255\n30 action 1 jump 0\n41 action 1 jump 255\n47 action 1 jump 0\n53 action 1 jump 255"
)

script(
  "a jump just after a ledge counts, and the map's sides hold a player",
  [[
  local late, too_late = runner { x = 281, control = 1 }, runner { x = 291, control = 1 }
  wait(20) assert(late.vy < 0 and too_late.vy > 0)
  wait(99) same(late.x, 316) assert(late.y > 200)
]],
  {},
  "1 action 1 right 255\n12 action 1 jump 255"
)

script(
  "slopes are run up and down at full pace, stood on, or too steep",
  [[
  for _, speed in ipairs { 0.7, 2, 9 } do
    local a = runner { x = 8, vx = speed }
    while a.x < 170 do local x = a.x wait(1) near(a.x - x, speed) same(a.grounded, true) end
    same(a.y, 112) wait(120) near(a.x, 230) same(a.y, 112) a:remove()
  end
  local still, slider = runner { x = 36, y = 40 }, runner { x = 233, y = 40 }
  wait(60) note(still.x, still.y) noted "36:104" same(slider.y, 112) assert(slider.x <= 230)
]],
  {
    { 2, 6, maps.SLOPE },
    { 3, 6, maps.BLOCK, 4 },
    { 3, 5, maps.SLOPE },
    { 4, 5, maps.BLOCK },
    { 5, 5, maps.CROOKED },
    { 6, 5, maps.SLOPE + maps.FLIP_X },
    { 7, 6, maps.SLOPE + maps.FLIP_X },
    { 14, 6, maps.STEEP },
  }
)

script(
  "one-way platforms: through from below and the side, held from above, and dropped through",
  [[
  local plank = actors.spawn { x = 150, y = 92, sprite = "box", platform = true }
  local all = {}
  for i, x in ipairs { 40, 72, 150, 208 } do all[i] = runner { x = x, control = 1 } end
  local passer, top_down = runner { x = 120, y = 112, vx = 1 }, actors.spawn { x = 40, y = 60, vy = 1 }
  wait(48) for _, a in ipairs(all) do note(a.y) end noted "80 86 84 90" same(passer.x, 168) same(top_down.y, 108)
  wait(40) for _, a in ipairs(all) do same(a.y, 112) end
  same(passer:drop(), false) plank:remove()
]],
  { { 2, 5, maps.LEDGE }, { 4, 5, maps.LOW_LEDGE } },
  "2 action 1 jump 255\n40 action 1 jump 0\n50 action 1 down 255\n51 action 1 jump 255",
  [[<objectgroup><properties><property name="platform" type="bool" value="true"/></properties>
    <object id="1" x="220" y="90"><polyline points="0,0 -20,0"/></object></objectgroup>]]
)

script(
  "riders go with what they stand on, however it is moved",
  [[
  for _, kind in ipairs { "solid", "platform" } do
    local lift = actors.spawn { x = 100, y = 60, sprite = "box", [kind] = true }
    local a = runner { x = 102, y = 30, solid = true, on_land = function(_, on) same(on, lift) note "land" end }
    local function watch(ticks)
      local job = every_tick(function() near(a.x - lift.x, 2) near(a.y - lift.y, -8) same(a.moving, false) end)
      wait(ticks) job:cancel()
    end
    wait(30) noted "land"
    lift:walk { "right 2, up 2, down_left 3", speed = 7 } watch(30)
    tween(lift, { x = 150, y = 40, over = 20 }) watch(25)
    lift.orbit = { { 150, 60 }, turn = 9 } watch(40) noted ""
    lift:stop() lift.vy = -3 a:jump(9) wait(30) watch(5) noted "land"
    lift:remove() a:remove()
  end
]],
  {}
)

script(
  "ceilings bump, blocks push, and one placed in the floor comes up",
  [[
  local block = actors.spawn { x = 40, y = 80, sprite = "box", solid = true }
  local a, sunk = runner { x = 40 }, runner { x = 200, y = 118 }
  function a:on_bump(side, other) note(side) same(other, block) end
  wait(1) same(sunk.y, 112) a:jump() same(apex(a), 12) noted "up"
  block.x, block.y, block.vx = 10, 104, 2 wait(30) same(a.x, 82)
]],
  {}
)

script(
  "habits in a side view: no wandering off a ledge, wall to wall, and a follower that lands",
  [[
  local stroller = runner { x = 72, y = 48, wander = { range = 9, pause = 1, speed = 2 } }
  local guard = runner { x = 170, route = { "left 99", loop = "back", blocked = "skip" } }
  local hero = runner { x = 10 }
  local pet = runner { x = 10, follow = hero, sprite = "poses" }
  hero:walk "right, jump, right 2"
  local low, high, turns, poses = 99, 0, {}, {}
  for _ = 1, 400 do
    wait(1) same(stroller.y, 48)
    low, high, turns[guard.x], poses[pet.animation] = math.min(low, stroller.x), math.max(high, stroller.x), true, true
  end
  assert(high - low > 30 and turns[148] and turns[204] and poses.jump and poses.fall)
  same(pet.y, 112) same(pet.animation, "idle")
]],
  { { 3, 3, maps.BLOCK, 3 }, { 8, 6, maps.BLOCK }, { 13, 6, maps.BLOCK } }
)

T.finish()
