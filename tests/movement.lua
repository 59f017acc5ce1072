-- Walls, heights, solid actors and moving cell by cell.
local T = require "tests.support.harness"
local maps = require "tests.support.shaped"

local LEGEND = [[local legend = { ["#"] = { solid = true }, ["1"] = { elevation = 1 }, ["2"] = { elevation = 2 },
  [">"] = { ramp = "right" }, s = { stairs = true } } local body = { -4, -4, 8, 8 } ]]

local function script(name, source, files, input) T.script(name, LEGEND .. source, files, input) end

script(
  "diamonds are walls to slide along, and the edge of the map",
  [[
  map.from_text("...#.\n...#.\n...#.\n...#.\n...#.\n...#.", legend, { orientation = "isometric" })
  local a = actors.spawn { cell = { 1, 4 }, body = { -4, -2, 8, 4 }, control = 1 }
  local function column() return (a.x - 96) / 32 + a.y / 16 end
  wait(36) near(column(), 2.75) local x, y = a.x, a.y
  wait(1) near(a.x - x, 1.2) near(a.y - y, -0.6)
  wait(90) note(a.cell.x, a.cell.y, a.x, a.y) noted "2:0:136:24"
]],
  nil,
  "1 action 1 right 255"
)

script(
  "a player is steered into a doorway, but not along a wall",
  [[
  map.from_text("..#..\n.....\n..#..\n..#..", legend)
  local a = actors.spawn { x = 20, y = 17, body = body, control = 1 }
  local far = actors.spawn { x = 20, y = 40, body = body, control = 1 }
  local blown = actors.spawn { x = 20, y = 17, body = body, vx = 1.5 }
  local snug = actors.spawn { x = 20, y = 29.3, body = { -8, -8, 16, 16 }, control = 1 }
  wait(30) note(a.y, far.x, far.y, blown.x, blown.y) noted "20:28:40:28:17"
  near(snug.y, 24) assert(a.x > 55 and snug.x > 55)
]],
  nil,
  "1 action 1 right 255"
)

script(
  "sliding finds an opening that only just fits, and whoever is deep in a wall walks out",
  [[
  map.from_text("###.###\n###.###\n.......\n.###...\n.###...\n.###...", legend)
  local a = actors.spawn { x = 9.3, y = 40, body = { -8, -8, 16, 16 }, vx = 1.7, vy = -1 }
  local buried = actors.spawn { cell = { 2, 4 }, body = body, vx = 1 }
  local sunk = actors.spawn { x = 14, y = 70, body = body, vx = 1 }
  wait(40) same(a.x, 56) assert(a.y < 30) same(buried.x, 80) same(sunk.x, 14)
  same(buried:move(-99, 0), false) same(buried.x, 68)
]]
)

script(
  "tiles' shapes: flipped, concave, lines, oversized and on a shifted layer",
  [[
  local function shoot(x, y, dx, dy)
    local a = actors.spawn { x = x, y = y, body = { -1, -1, 2, 2 } }
    a:move(dx, dy) note(a.x, a.y) a:remove()
  end
  shoot(24, 0, 0, 25) shoot(56, 0, 0, 25) shoot(88, 60, 0, -39) noted "22.5:23.5 57.5:23.5 85.5:23.5"
  shoot(120, 0, 0, 99) noted "120:27"
  shoot(140, 24, 99, 0) shoot(170, 24, -28, 0) noted "151:24 153:24"
  local end_on = actors.spawn { x = 152, body = body } end_on:move(0, 99) same(end_on.y, 12)
  shoot(44, 40, 0, 99) noted "44:63"
  shoot(270, 0, 0, 200) shoot(168, 60, 0, 40) noted "270:39 168:100"
  map.set(7, 1, { solid = false }) shoot(120, 0, 0, 99) noted "120:99"
]],
  maps.game {
    tiles = {
      { 1, 1, maps.SLOPE },
      { 3, 1, maps.SLOPE + maps.FLIP_X },
      { 5, 1, maps.SLOPE + maps.FLIP_Y },
      { 7, 1, maps.CUP },
      { 9, 1, maps.FENCE },
      { 1, 5, maps.LARGE },
    },
    more = maps.layer({ { 10, 5, maps.BLOCK } }, 'offsetx="100" offsety="-40"'),
  }
)

script(
  "shapes drawn a little crooked do not snag, and one buried in shapes gets out",
  [[
  local a = actors.spawn { x = 8, y = 12, body = body, vx = 1, vy = 1 }
  local buried = actors.spawn { cell = { 1, 4 }, body = body, vx = 2 }
  wait(50) near(a.x, 58, 0.1) near(a.y, 12, 0.5) same(buried.x, 124)
]],
  maps.game {
    tiles = {
      { 0, 1, maps.BLOCK },
      { 1, 1, maps.CROOKED },
      { 2, 1, maps.BLOCK },
      { 3, 1, maps.CROOKED },
      { 1, 4, maps.BLOCK },
      { 2, 4, maps.BLOCK },
      { 3, 4, maps.BLOCK },
    },
  }
)

local SOLID = '<properties><property name="solid" type="bool" value="true"/></properties>'

script(
  "solid objects stop by their outline",
  [[
  local function drop(x) local a = actors.spawn { x = x, y = -50, body = { -1, -1, 2, 2 } }
    local free = a:move(0, 200) return a, free end
  near(drop(32).y, 15) near(drop(80).y, 31) near(drop(128).y, 39)
  local slid = drop(176) assert(slid.x < 160, "down the tile's slope")
  same(select(2, drop(210)), true)
  actors.kind("gate", { solid = true }) same(drop(210).y, 15)
  actors.named("gate").solid = false same(select(2, drop(210)), true)
  same(map.solid(4, 2), true) same(map.solid(4, 1), false) same(map.stack(5, 2)[1], actors.named "turned")
]],
  maps.game {
    more = ([[<objectgroup visible="0">%s<object id="1" x="16" y="16" width="32" height="32"><ellipse/></object>
      <object id="2" name="turned" x="96" y="32" width="16" height="32" rotation="90"/>
      <object id="3" x="112" y="16"><polygon points="0,0 15,24 17,24 32,0 32,40 0,40"/></object></objectgroup>
      <objectgroup><object id="4" gid="%d" x="160" y="48" width="32" height="32"/>
      <object id="5" name="gate" type="gate" x="200" y="16" width="20" height="4"/></objectgroup>]]):format(
      SOLID,
      maps.SLOPE
    ),
  }
)

script(
  "an object's area is its outline",
  [[
  local function inside(x, y) local found = actors.near({ x, y }, 0.5, { layer = "area" })[1]
    note(found and found.name or "-") end
  inside(32, 32) inside(18, 18) inside(100, 50) inside(100, 20) inside(84, 20) inside(160, 32) inside(160, 20)
  inside(230, 24) inside(202, 17)
  noted "disc - cup - cup line - oval -"
  local cup = actors.named "cup" same(#actors.named("disc").shapes, 1)
  cup.shapes = cup.shapes inside(100, 50) inside(100, 20) noted "cup -"
  cup.shapes = { polygon = { 0, 0, -30, 0, 0, -30 }, layer = "area" } inside(95, 30) inside(80, 16) noted "cup -"
  fails("3 to 512 points", function() cup.shapes = { polygon = { 1, 2, 3 } } end)
]],
  maps.game {
    more = [[<objectgroup><object id="1" name="disc" x="16" y="16" width="32" height="32"><ellipse/></object>
      <object id="2" name="cup" x="80" y="16"><polygon points="0,0 8,0 8,30 32,30 32,0 40,0 40,40 0,40"/></object>
      <object id="3" name="line" x="144" y="16"><polyline points="0,0 32,32"/></object>
      <object id="4" name="oval" x="200" y="16" width="60" height="16"><ellipse/></object></objectgroup>]],
  }
)

script(
  "solid actors block, are in the stack, and say who bumped",
  [[
  map.create { size = { 9, 3 } }
  local rock = actors.spawn { cell = { 4, 1 }, body = { -20, -4, 40, 8 }, solid = true, name = "rock" }
  local a = actors.spawn { cell = { 0, 1 }, body = body, speed = 3 }
  function a:on_bump(side, other) note(side, other.name) end
  local bird = actors.spawn { cell = { 0, 1 }, body = body, speed = 3, flying = true }
  wait(30) same(a.x, 48) same(bird.x, 98) noted "right:rock"
  for x = 2, 6 do note(tostring(map.solid(x, 1))) end noted "false true true true false"
  same(map.stack(5, 1)[1], rock) same(map.stack(3, 1)[2], a)
  rock.y = 40 wait(1) same(a.x, 51) same(map.solid(4, 1), false) same(map.solid(4, 2), true)
  rock:remove() same(map.solid(4, 2), false)
]]
)

for _, movement in ipairs { "free", "grid" } do
  script(
    "heights, " .. movement,
    ([[
    map.from_text("..1122\n.>1122\n.s1122\n.s2222", legend, { level_height = 8 })
    local function try(x, y, route, fields)
      fields = fields or {}
      fields.cell, fields.body, fields.movement = { x, y }, body, "%s"
      local a = actors.spawn(fields)
      wait_for(a:walk { route, patience = 0 }) wait(9) note(a.cell.x, a.cell.y, a.level) a:remove()
    end
    try(0, 0, "right 5") try(3, 0, "left 3") noted "1:0:0 2:0:1"
    try(0, 1, "right 5") try(3, 1, "left 3") try(1, 0, "down") noted "3:1:1 0:1:0 1:0:0"
    try(0, 2, "right 5") try(0, 3, "right 5") noted "3:2:1 1:3:0"
    try(0, 0, "right 5", { climb = 1 }) try(0, 3, "right 5", { climb = 1 }) noted "5:0:2 1:3:0"
    try(0, 3, "right 5", { flying = true }) noted "5:3:2"
  ]]):format(movement)
  )
end

script(
  "the level is right at once, exact on ramps, and eased over steps and edits",
  [[
  map.from_text(".>12\n.s1.", legend)
  local a = actors.spawn { cell = { 3, 0 }, body = body } same(a.level, 2)
  a.cell = { 1, 0 } same(a.level, 0.5)
  a.vx = 6 wait(1) same(a.level, 0.875)
  a.x, a.y, a.vx = 31, 24, 1 wait(1) assert(a.level > 0 and a.level < 0.5) wait(6) same(a.level, 1)
  a.vx = 0 map.set(2, 1, { elevation = 3 }) wait(1) assert(a.level > 1 and a.level < 2) wait(9) same(a.level, 3)
  local knight = actors.spawn { level = 7, lever = 1 } knight.level = knight.level + 1 same(knight.level, 8)
  a.z = 2 a:jump(10) wait(1) same(a.grounded, false)
  local top = 0 while not a.grounded do top = math.max(top, a.z) wait(1) end
  same(top, 12) same(a.z, 2)
]]
)

script(
  "on a grid a tap is one step, a hold never pauses, and a wall only turns",
  [[
  map.from_text("........\n.#......", legend)
  local a = actors.spawn { x = 3, y = 2, movement = "grid", control = 1 }
  function a:on_step() note(self.cell.x, self.cell.y) end
  function a:on_bump(side) note(side) end
  same(a.x, 8) wait(19) same(a.x, 24) same(a.moving, false) noted "1:0"
  wait(10) same(a.y, 8) same(a.facing, "down") noted "down"
  for _ = 1, 40 do local x = a.x wait(1) near(a.x - x, 1.5) end
  wait(20) same(a.x, 88) noted "2:0 3:0 4:0 5:0"
  wait(40) noted "4:0 4:1"
]],
  nil,
  [[2 action 1 right 255
3 action 1 right 0
22 action 1 down 255
26 action 1 down 0
30 action 1 right 255
70 action 1 right 0
95 action 1 left 255
96 action 1 left 0
99 action 1 down 255
100 action 1 down 0]]
)

script(
  "two directions: the later leads, a diagonal cuts no corner, and a short press may only turn",
  [[
  map.from_text("....\n....\n....\n....\n.#..\n....\n....", legend)
  local function walker(fields)
    fields.movement, fields.control, fields.speed = "grid", 1, 16
    return actors.spawn(fields)
  end
  local plain, slanted = walker { cell = { 0, 0 } }, walker { cell = { 0, 0 }, diagonal = true }
  local cornered, shy = walker { cell = { 0, 3 }, diagonal = true }, walker { cell = { 0, 5 }, turn_delay = 4 }
  wait(9)
  for _, a in ipairs { plain, slanted, cornered, shy } do note(a.cell.x, a.cell.y) end
  noted "1:1 2:1 2:3 0:5" same(shy.facing, "down")
]],
  nil,
  "2 action 1 right 255\n3 action 1 down 255\n4 action 1 right 0\n4 action 1 down 0"
)

script(
  "steps on every orientation",
  [[
  for _, orientation in ipairs { "orthogonal", "isometric", "staggered", "hexagonal" } do
    map.create { size = { 9, 9 }, orientation = orientation }
    local a = actors.spawn { cell = { 4, 4 }, movement = "grid", speed = 99 }
    for _, way in ipairs { "right", "down", "up_left", "up" } do
      same(a:step(way), true) same(a:step(way), false) wait(1) note(a.cell.x, a.cell.y)
      local x, y = map.center_of(a.cell.x, a.cell.y) same(a.x, x) same(a.y, y)
    end
    same(a.facing, "up") a:remove()
  end
  noted "5:4 5:5 4:4 4:3 5:4 5:5 4:4 4:3 4:5 4:6 4:4 4:3 5:4 5:5 5:4 5:3"
  fails("actor:step", actors.spawn, { movement = "grid", vx = 1 })
]]
)

script(
  "a cell is held from the moment of setting off, and a fence between cells stops a step",
  [[
  local a = actors.spawn { cell = { 0, 0 }, movement = "grid", solid = true }
  local b = actors.spawn { cell = { 2, 0 }, movement = "grid", solid = true }
  same(a:step "right", true) same(map.solid(1, 0), true) same(b:step "left", false) same(b.facing, "left")
  same(map.stack(1, 0)[1], a) a.cell = { 0, 2 } same(b:step(), true)
  same(a:step "right", false) same(map.solid(1, 2), false) same(a:step "down", true)
]],
  maps.game {
    more = ('<objectgroup><object id="1" x="16" y="32">%s<polyline points="0,0 0,16"/></object></objectgroup>'):format(
      SOLID
    ),
  }
)

script(
  "a legend's cell gives way to a remembered place",
  [[
  legend["@"] = { actor = { id = "hero", name = "hero", movement = "grid", body = { -4, 4, 8, 8 } } }
  map.from_text("@..", legend)
  local hero = actors.named "hero"
  if not vars.back then
    same(hero.x, 8) same(hero.y, 0)
    vars.back = true hero:step "right" wait(8) scene.go "main"
  end
  same(hero.x, 24)
]]
)

T.fault(
  "a heap of solid actors is refused",
  "for _ = 1, 6000 do actors.spawn { solid = true, speed = 0.01 } end",
  "too many solid actors"
)

T.finish()
