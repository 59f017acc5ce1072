local T = require "tests.support.harness"

T.case("an error gives file, line, source and traceback", function()
  local game = T.game {
    ["main.lua"] = 'print "before"\nrun(function()\n  wait(3)\n  require("parts.boss").attack()\nend)',
    ["parts/boss.lua"] = "return { attack = function()\n  local hp = nil + 1\nend }",
  }
  local result = T.ends(T.run(game), 1, "     2 |   local hp = nil + 1\n", "main.lua:4: in")
  assert(result.err:find "^parts/boss.lua:2: attempt to perform arithmetic", result.err)
  T.equal(result.out, "before\n")
end)

T.fault("a syntax error", "local x = 1\nif x then\nlocal = 3", "main.lua:3: ", "3 | local = 3")
T.fault(
  "a syntax error in the next scene",
  { ["main.lua"] = "scene.go 'a'", ["scenes/a.lua"] = "\nx =" },
  "scenes/a.lua:2: "
)
T.fault(
  "an error in a handler",
  "local a = actors.spawn { hp = 1 }\nfunction a:on_death() error 'no' end\npcall(function() a.hp = 0 end)",
  "main.lua:2: no"
)
T.fault(
  "an unknown asset",
  { ["main.lua"] = "actors.spawn { sprite = 'shp' }", ["sprites/ship.png"] = T.png "r" },
  "main.lua:1: ",
  "did you mean 'ship'"
)
T.fault(
  "a damaged asset",
  { ["main.lua"] = "actors.spawn { sprite = 'ship' }", ["sprites/ship.png"] = "junk" },
  "main.lua:1: sprites/ship.png: "
)
T.fault("an error in a delayed call of the engine", "wait(1)\nafter(3, sound.play, 'nope')", "main.lua:2: ", "'nope'")
T.fault("an error in a tween", "\ntween(actors.spawn {}, { scale = 1e8, over = 9 })", "main.lua:2: ", "'scale'")
T.fault(
  "a spoilt hit",
  "local a = actors.spawn { radius = 9 }\nfunction a:on_hit(hit) hit.damage = nil end\nbullets.fire(bullets.kind {})",
  "main.lua:2: ",
  "hit.damage"
)
T.fault(
  "too many rows",
  "for _ = 1, 5000 do draw.circle(160, 90, 90, { outline = 1 }) end",
  "main.lua:1: ",
  "things drawn"
)
T.fault("a pasted no-break space", "local\194\160x = 1", "main.lua:1: ", "no-break space")
T.fault("control characters", "error '\\27[2J'", "main.lua:1: ?[2J")
T.fault("bytecode", "\27Lua", "main.lua")

for name, loop in pairs {
  ["a loop"] = "while true do end",
  ["tiny waits"] = "while true do wait(1e-12) end",
  ["a string pattern"] = "string.rep('a', 99):find(string.rep('a*', 40) .. 'b')",
  ["table.move"] = "table.move({}, 1, 1 << 60, 2)",
  ["an xpcall handler"] = "xpcall(error, function() while true do end end)",
  ["a job"] = "every_tick(function() while true do end end) wait(9)",
  ["scene changes"] = "scene.go 'main'",
  ["called scenes"] = "while true do scene.call 'back' end",
  ["sequences that start each other"] = "local function f() after(1e-9, f) end f() wait(9)",
} do
  T.case("endless: " .. name, function()
    local game = T.game {
      ["main.lua"] = ("while true do pcall(function() %s end) end"):format(loop),
      ["scenes/back.lua"] = "scene.finish()",
      ["common.lua"] = "", -- it runs in every scene, so the watchdog could stop on any line of the usual one
    }
    T.ends(T.run(game, "--watchdog 0.2"), 1, ".lua:1: ", "without waiting")
  end)
end

local function runaway(name, body, message)
  T.case(
    name,
    function()
      T.ends(
        T.run(T.game(("while true do pcall(function() %s end) end"):format(body)), "--watchdog 60"),
        1,
        "main.lua:1: ",
        message
      )
    end
  )
end

runaway("recursion", "local function f() return 1 + f() end f()", "endless recursion")
runaway("recursion through run", "local function f() run(f) end f()", "endless recursion")
runaway(
  "recursion through signals",
  "signal.on('a', function() signal.emit 'a' end) signal.emit 'a'",
  "endless recursion"
)
runaway("memory", "local t = {} while true do t[#t + 1] = ('x'):rep(1 << 24) .. #t end", "out of memory")
runaway("string.rep", "local s = ('x'):rep(1 << 40)", "out of memory")
runaway(
  "bullets",
  "k = rawget(_G, 'k') or bullets.kind {} bullets.fire(k, { count = 3e6 })",
  "more than 5000000 bullets"
)
runaway("actors", "actors.spawn {}", "more than 250000 actors")
runaway("marks", "draw.rect(0, 0, 1, 1)", "things drawn in one tick")
runaway("printing", "print(('x'):rep(1 << 26))", "printed in one tick")

T.case("a link out of the game is not followed", function()
  local game = T.game "require 'secret'"
  T.must(("ln -s %s %s/secret.lua"):format(T.write(T.path "secret.lua", "print 'leaked'"), game))
  T.equal(T.ends(T.run(game, "--ticks 1"), 1, "link").out, "")
end)

-- Every call, with every kind of wrong argument. Errors are expected; a crash or a sanitizer's report is not.
T.script(
  "no arguments crash the engine",
  [[
  local kind, dead, ended = bullets.kind {}, actors.spawn {}, run(function() end)
  local gone = bullets.fire(kind, {}):each()()
  dead:remove() gone:remove()
  local function values()
    return { 0, -1, 1, 2.5, 64, 1e9, -1e9, 1e300, 0 / 0, math.huge,
      math.mininteger, "", "x", "red", "a\0b", true, false, {},
      { 1, 2 }, { 1, 2, 3, 4, 5, 6 }, now, kind, dead, gone, ended,
        actors.spawn { radius = 4, hp = 2 }, bullets.fire(kind, { count = 2 }),
      bullets.fire(kind, {}):each()(), random.stream "s" }
  end
  local KEYS = { "x", "y", "speed", "angle", "radius", "scale",
    "from", "at", "turn", "accel", "over", "hp", "shapes", "body",
    "color", "layer", "team", "on", "clip", "range", "spread", "frame",
      "animation", "name", "id", "control", "vx", "toward", "wrap" }
  local calls = { tween, after, every_tick, run, wait_any, dead.run,
    dead.move, dead.play, dead.angle_to, gone.move, ended.bind,
    function(a, k, v) a[k] = v end, function(a, _, v) a[random.pick(KEYS)] = v end,
      function(a) return a[random.pick(KEYS)] end }
  for _, module in ipairs { actors, bullets, camera, deg, draw, input, map, music, random, signal, sound, save } do
    for name, call in pairs(module) do
      local leaves = name == "new_game" or name == "load"
      if name ~= "wait" and name ~= "seed" and name ~= "state" and not leaves then calls[#calls + 1] = call end
    end
  end
  local succeeded = 0
  for round = 1, 60 do
    local pool = values()
    for _ = 1, 1000 do
      local call, arguments = random.pick(calls), {}
      for i = 1, random.int(0, 5) do
        arguments[i] = random.chance(0.3) and { [random.pick(KEYS)] = random.pick(pool) } or random.pick(pool)
      end
      if call ~= wait_any and pcall(call, table.unpack(arguments)) then succeeded = succeeded + 1 end
    end
    wait(1)
    for _, actor in ipairs(actors.all()) do if random.chance(0.5) then actor:remove() end end
  end
  assert(succeeded > 3000, succeeded)
]]
)

-- The same for the world and its picture, on each kind of map and with every frame drawn.
T.case("no arguments crash a map or its picture", function()
  local game = T.game {
    ["game.lua"] = "return { size = { 48, 32 } }",
    ["sprites/dot.png"] = T.png("rg", "bw", "ww"),
    ["sprites/dot_night.png"] = T.png("wg", "bb", "w."),
    ["maps/main.tmx"] = [[<map orientation="orthogonal" width="3" height="2" tilewidth="2" tileheight="2">
      <tileset firstgid="1" name="set" tilewidth="2" tileheight="1"><image source="../sprites/dot.png"/>
      <tile id="1" type="rock"><objectgroup><object width="1" height="1"/></objectgroup></tile></tileset>
      <group name="all"><layer name="floor"><data encoding="csv">1,2,3,0,1,2</data></layer>
      <imagelayer name="sky" repeatx="1" parallaxx="0.5"><image source="../sprites/dot.png"/></imagelayer>
      <objectgroup name="things"><object id="1" gid="2" x="1" y="3" width="2" height="2"/></objectgroup>
      </group></map>]],
    ["main.lua"] = [[
    local function words(text)
      local list = {}
      for word in text:gmatch "%S+" do list[#list + 1] = word end
      return list
    end
    local KEYS = words [=[tile layer elevation ramp stairs opaque solid flip_x rotation actor top side sprite offset
      x y on radius strength flicker glow cone angle above color shadows at_night visible alpha scale pivot world margin
      hover goal player over smooth dead_zone keep wind speed hour time dawn day frames scroll rotate bob circle ticks
      wrap group cycle palette blend z level cell . # dot rock red]=]
    local TEXTS = words "dot dot#0 rock set#2 red #0000 all floor sky things up rain fog clock 18:30 .#\n#. none add"
    local ORIENTATIONS = words "orthogonal isometric staggered hexagonal"
    local handles = { map.layer "all", map.layer "floor", map.layer "sky", palette.new { red = "blue" } }
    local NUMBERS = { 0, 0, 1, 1, 1, 2, 2, 3, -1, 0.5, 1 / 16, 64, 127, -128, 1e9, -1e9, 0 / 0, math.huge }
    local function value(depth)
      local dice, made = random.int(depth < 2 and 10 or 7), {}
      if dice <= 3 then return random.pick(NUMBERS) end
      if dice <= 5 then return random.pick(TEXTS) end
      if dice == 6 then return random.chance(0.5) end
      if dice == 7 then return random.pick(handles) end
      for i = 1, random.int(dice == 8 and 4 or 2) do made[dice == 8 and i or random.pick(KEYS)] = value(depth + 1) end
      return made
    end
    local function assign() random.pick(handles)[random.pick(KEYS)] = value(1) end
    local calls = { assign, assign, assign, function() return random.pick(handles)[random.pick(KEYS)] end,
      function() random.pick(handles):remove() end, function() clock[random.pick(KEYS)] = value(1) end }
    for _, module in ipairs { map, camera, clock, lights, weather, palette, pictures, screen } do
      for name, call in pairs(module) do
        if name ~= "resize" and not name:find "^wait" then calls[#calls + 1] = call end
        for _ = 1, module == map and 4 or 0 do
          calls[#calls + 1] = function(...) return call(random.int(0, 2), random.int(0, 1), ...) end
        end
      end
    end
    vars.visit, vars.succeeded = (vars.visit or 0) + 1, vars.succeeded or 0
    if vars.visit % 5 > 0 then
      map.create { id = "made " .. vars.visit % 5, size = { 5, 4 }, fill = "dot",
        orientation = ORIENTATIONS[vars.visit % 5],
        tile_size = { 2 * random.int(6), 2 * random.int(6) }, level_height = random.pick { 0, 1, 5, 1024 } }
    end
    clock.hour = 23
    for _ = 1, 5 do
      local actor = actors.spawn { sprite = "dot", cell = { random.int(0, 2), 1 } }
      for _, handle in ipairs { actor, lights.add { on = actor }, pictures.show "dot", pictures.arrow(actor) } do
        handles[#handles + 1] = handle
      end
      bullets.fire(bullets.kind { sprite = "dot" }, { from = actor, count = 3, spread = 360 })
      for _ = 1, 600 do
        local arguments = {}
        for i = 1, random.int(0, 3) do arguments[i] = value(0) end
        if pcall(random.pick(calls), table.unpack(arguments)) then vars.succeeded = vars.succeeded + 1 end
      end
      wait(1)
      if random.chance(0.5) then camera.follow(actor) camera.zoom(random.pick { 1, 1, 0.3, 2 }) wait(1) end
    end
    if vars.visit < 15 then scene.go "main" end
    assert(vars.succeeded > 5000, vars.succeeded) done()]],
  }
  T.ends(T.run(game, "--ticks 500 --draw"), 0, "done")
end)

T.finish()
