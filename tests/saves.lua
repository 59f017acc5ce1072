-- Slots, the profile, and what happens to their files.
local T = require "tests.support.harness"

-- Plays each source as a run of its own on one folder of saves, and checks that it replays without them.
local function player(files)
  local folder = T.path "saves/of a game"
  return function(source, more)
    local all, record = { ["main.lua"] = source .. "\ndone()" }, T.path "run.replay"
    for _, set in ipairs { files or {}, more or {} } do
      for path, content in pairs(set) do
        all[path] = content
      end
    end
    local game = T.game(all)
    local flags = ("--ticks 2000 --save-dir %s --record %s"):format(T.quote(folder), record)
    local result = T.ends(T.run(game, flags), 0, "done\n")
    T.equal(T.ends(T.run(game, "--replay " .. record), 0).out, result.out)
    return result
  end,
    folder
end

local VALUES = [[
  local Item = save.class("Item", {})
  local function values()
    local bytes = {}
    for i = 0, 255 do bytes[i + 1] = string.char(i) end
    local all = { math.maxinteger, math.mininteger, 0.1, -0.0, 1e308, 5e-324, 1 / 3, 1 / 0, 2.0, 123456789.123456,
      -1e-6,
      table.concat(bytes), "\n[end] 0\n", "é\xed\xa0\x80\xe2\x82", false, [0.5] = 1, [true] = 2, [-7] = 3, [""] = 4 }
    local stream = random.stream "values"
    stream:seed(1)
    for i = 1, 500 do all["n" .. i] = stream:int(-1e9, 1e9) / 10 ^ stream:int(0, 9) end
    return all
  end
]]
local CHECK_VALUES = VALUES
  .. [[
  if not scene.loaded then error(select(2, save.load "first")) end
  for key, value in pairs(values()) do same(("%q"):format(vars.values[key]), ("%q"):format(value)) end
  same(vars.cycle.next, vars.cycle) same(vars.shared[1], vars.cycle) same(vars.shared[vars.cycle], "key")
  same(getmetatable(vars.sword), Item) assert(vars.nan ~= vars.nan)
  same(save.state("mine").level, 3) same(random.int(1e9), vars.next_draw) same(clock.hour, 19)
  map.from_text("..", {}) same(map.tile(1, 0), "red")
  local hero = actors.spawn { id = "hero" }
  same(hero.x, 12.5) same(hero.hp, 3) same(hero.mood, "calm")]]

T.case("every plain value and all of the state come back in another run", function()
  local play, folder = player()
  play(VALUES .. [[
    vars.values, vars.cycle, vars.nan, vars.sword = values(), {}, 0 / 0, setmetatable({}, Item)
    vars.cycle.next, vars.shared = vars.cycle, { vars.cycle, [vars.cycle] = "key" }
    save.state("mine").level = 3
    clock.set { hour = 19 }
    map.from_text("..", {}) map.set(1, 0, "red")
    actors.spawn { id = "hero", x = 12.5, hp = 3, mood = "calm" }
    local before = random.state()
    vars.next_draw = random.int(1e9)
    random.state(before)
    same(scene.loaded, false) same(save.write "first", true)]])
  play(CHECK_VALUES)
  assert(utf8.len(T.read(folder .. "/slot-first.save")), "it is not UTF-8")
  if os.getenv "RONDEL_KEEP_SAVE" then
    T.write("tests/saves/" .. os.getenv "RONDEL_KEEP_SAVE", T.read(folder .. "/slot-first.save"))
  end
end)

for name in T.must("ls tests/saves"):gmatch "%S+" do
  T.case("a save of " .. name .. " still loads, also as an editor on Windows would leave it", function()
    local play, folder = player()
    local text = T.read("tests/saves/" .. name)
    for _, variant in ipairs { text, "\u{feff}" .. text:gsub("\n", "\r\n"), (text:gsub(" %x+\n$", "")) } do
      T.write(folder .. "/slot-first.save", variant)
      play(CHECK_VALUES)
    end
  end)
end

T.case("slots are listed with a summary and a thumbnail, and deleted", function()
  local play, folder = player()
  play [[same(#save.list(), 0) same(save.exists(1), false) same(select(2, save.load(1)), "the slot is empty")
    screen.background "#f00"
    every_tick(function() draw.rect(0, 0, 320, 180, { color = "blue", layer = 500 }) end)
    save.write(1, { place = "mill" }) wait(10) save.write "../Up" save.write "../up" save.write("1", "again")
    same(save.exists(1), true)]]
  play [[local list = save.list()
    for _, info in ipairs(list) do note(info.slot, math.type(info.slot) or "text") end
    noted "1:integer ../up:text ../Up:text"
    same(list[1].summary, "again") same(list[1].backup.summary.place, "mill") same(list[1].scene, "main")
    same(list[1].played - list[1].backup.played, 13) assert(list[1].written:find "^%d+%-%d%d%-%d%d %d%d:%d%d$")
    same(save.delete "../up", true) same(save.exists "../up", false) same(#save.list(), 2)]]
  T.equal(T.must("ls " .. T.quote(folder)), "slot-%2e%2e%2f%55p.save\nslot-1.save\nslot-1.save.bak\n")
  local png = T.path "thumbnail.png"
  local game = T.game "actors.spawn { sprite = save.list()[1].thumbnail, x = 32, y = 18 }"
  T.ends(T.run(game, ("--ticks 1 --save-dir %s --screenshot %s"):format(T.quote(folder), png)), 0)
  local pixel = T.pixels(png)
  T.equal(pixel(0, 0) .. pixel(63, 35) .. pixel(64, 35) .. pixel(63, 36), "#ff0000#ff0000#000000#000000")
end)

T.case("what cannot be saved is named, and costs nothing", function()
  local play = player()
  play [[vars.gold = 1 save.write(1) vars.bag = { { use = print } }
    fails("vars.bag[1].use is a function", save.write, 1)
    vars.bag = nil fails("summary.f is a function", save.write, 1, { f = print })
    fails("1 to 64 bytes", save.write, "") fails("a number or a name", save.write)
    wait(2) same(save.list()[1].backup, nil)]]
end)

T.case("a damaged save is reported and kept, and its backup loads", function()
  local play, folder = player()
  local path = folder .. "/slot-1.save"
  play "vars.gold = 1 save.write(1) vars.gold = 2 save.write(1)"
  local good = T.read(path)
  local cases = {
    { good:gsub('"gold" = 2', '"gold" = 3'), "checksum" },
    { good:sub(1, -200), "cut short" },
    { "", "does not begin" },
    { ("\0"):rep(#good), "does not begin" },
    { good:gsub("^rondel%-save 1", "rondel-save 2"), "newer version" },
  }
  for _, case in ipairs(cases) do
    T.write(path, case[1])
    local result = play(([[if not scene.loaded then
        assert(save.list()[1].problem:find %q) assert(select(2, save.load(1)):find %q)
        save.load(1, { backup = true })
      end same(vars.gold, 1)]]):format(case[#case], case[#case]))
    T.contains(result.err, "slot-1.save: cannot be loaded")
    T.equal(T.read(path), case[1])
  end
  local backup = T.read(path .. ".bak")
  play "save.write(1) save.write(1) save.write(1)"
  T.equal(T.read(path .. ".damaged-1"), cases[#cases][1])
  T.equal(T.read(path .. ".damaged-1.bak"), backup)
end)

T.case("a save that was edited into nonsense loads or gives a reason", function()
  local play, folder = player()
  play "vars.a = { 1, 2.5, 'x' } map.from_text('..', {}) map.set(0, 0, { tile = 'red', n = 1 }) save.write(1, 'x')"
  local good = T.read(folder .. "/slot-1.save"):gsub(" %x+\n$", "")
  local game = T.game "if not scene.loaded then save.list() save.load(1) end map.from_text('..', {}) quit()"
  local words = { "@1", "@2", "@99", "-1", "1e300", '"x"', "true", "nan", "os.exit(7)", "9223372036854775807" }
  math.randomseed(1)
  for _ = 1, 150 do
    T.write(
      folder .. "/slot-1.save",
      (
        good:gsub(
          "= [^\n]+",
          function(value) return math.random(12) == 1 and "= " .. words[math.random(#words)] or value end
        )
      )
    )
    local result = T.run(game, "--ticks 9 --save-dir " .. T.quote(folder))
    assert(result.status <= 1 and not result.err:find "Sanitizer" and not result.err:find "runtime error", result.err)
  end
end)

T.case("a full disk loses nothing, and the game hears of it", function()
  local play, folder = player()
  play "vars.gold = 1 save.write(1) vars.gold = 2 save.write(1)"
  local before = T.must(("cd %s && cat *"):format(T.quote(folder)))
  local game = T.game [[vars.big = ("x"):rep(1e6)
    print(save.write(1))
    every_tick(function() save.write(1) return false end):bind(actors.spawn {})
    print(signal.wait "save_failed") quit()]]
  local result =
    T.shell(("ulimit -f 200; %s run %s --headless --ticks 9 --save-dir %s"):format(T.program, game, T.quote(folder)))
  T.ends(result, 0, "nil\tFile too large\nFile too large\n")
  T.contains(result.err, "slot-1.save: cannot be written")
  T.equal(T.must(("cd %s && cat *"):format(T.quote(folder))), before)
end)

T.case("a disk that fills while a damaged profile is put aside leaves its backup in use", function()
  local play, folder = player()
  play "profile.big = ('x'):rep(1e6) save.write(1) profile.big = nil"
  T.write(folder .. "/profile.save", "oops")
  local game = T.game "profile.big = 'small' quit()"
  local result = T.shell(("ulimit -f 200; %s run %s --headless --save-dir %s"):format(T.program, game, T.quote(folder)))
  T.contains(result.err, "profile.save: cannot be written")
  play "same(profile.big and #profile.big, 1e6)"
end)

T.case("a backup that cannot be read is put aside too", function()
  local play, folder = player()
  T.write(folder .. "/slot-1.save", "oops")
  T.must(("ln -s unmounted %s/slot-1.save.bak"):format(T.quote(folder)))
  play "save.write(1) save.write(1)"
  T.equal(T.must(("readlink %s/slot-1.save.damaged-1.bak"):format(T.quote(folder))), "unmounted\n")
end)

T.case("a copy of the game that cannot write costs another copy nothing", function()
  local folder = T.path "saves"
  local run = ("%s run %%s --headless --save-dir %s"):format(T.program, folder)
  local failing = run:format(T.game "vars.big = ('x'):rep(3e5) while true do save.write(1) end")
  local working = run:format(T.game [[for i = 1, 200 do
    same(save.write(1, i), true) same(save.list()[1].summary, i)
  end done()]])
  local both = "(ulimit -f 200; exec %s >/dev/null 2>&1) & %s; status=$?; kill $!; wait; exit $status"
  T.ends(T.shell(both:format(failing, working)), 0, "done")
end)

T.case("a kill at any moment leaves a whole save", function()
  local play, folder = player()
  local writer = T.game "vars.big = ('x'):rep(3e5) while true do profile.n = now() save.write(1) end"
  play "vars.big = ('x'):rep(3e5) save.write(1)"
  for i = 1, 12 do
    T.shell(
      ("timeout -s KILL 0.%03d %s run %s --headless --save-dir %s"):format(
        40 + 13 * i,
        T.program,
        writer,
        T.quote(folder)
      )
    )
    T.equal(play("if not scene.loaded then error(select(2, save.load(1))) end same(#vars.big, 3e5)").err, "")
  end
  play "profile.n = -1 save.write(1)"
  for name in T.must("ls " .. T.quote(folder)):gmatch "%S+" do
    assert(name:find "%.save$" or name:find "%.bak$", name .. " is left behind")
  end
end)

T.case("the profile outlives runs, saves and new games", function()
  local play, folder =
    player { ["scenes/new.lua"] = "same(next(vars), nil) same(save.played(), 0) profile.best = 3 done()" }
  play "profile.best = 1 vars.gold = 1 save.write(1) profile = { best = 2 }"
  play "same(profile.best, 2) if not scene.loaded then save.load(1) end save.new_game 'new'"
  play "same(profile.best, 3)"
  T.ends(T.run(T.game "wait(3) profile.best = 4", "--ticks 5 --save-dir " .. T.quote(folder)), 0)
  play "same(profile.best, 4)"
  T.write(folder .. "/profile.save", "oops")
  T.contains(play("same(profile.best, 3) profile.best = 5").err, "its backup is used")
  T.equal(T.read(folder .. "/profile.save.damaged-1"), "oops")
end)

T.script(
  "a profile that was just replaced is the called scene's too",
  "profile = { best = 7 } scene.call 'menu' same(profile.best, 7)",
  { ["scenes/menu.lua"] = "same(profile.best, 7) wait(40) scene.finish()" }
)

T.case("a tint is saved, and a new game has none", function()
  for source, color in pairs { ["save.load(1)"] = "#ff0000", ["save.new_game 'main'"] = "#ffffff" } do
    local png = T.path "tint.png"
    local game = T.game([[screen.background "white"
      if profile.again then return end
      profile.again = true
      screen.tint "#f00" save.write(1) screen.tint "#00f" ]] .. source)
    T.ends(T.run(game, ("--ticks 90 --save-dir %s --screenshot %s"):format(T.path "saves", png)), 0)
    T.equal(T.pixels(png)(0, 0), color)
  end
end)

T.fault("what the profile cannot hold is named", "profile.a = { print } wait(60)", "profile.a[1] is a function")

T.case("saves go to the game's own folder, which a replay leaves alone", function()
  local record = T.path "run.replay"
  local game =
    T.game { ["game.lua"] = "return { id = 'My/game' }", ["main.lua"] = "profile.a = 1 save.write(1) quit()" }
  local folder = T.data_home .. "/rondel/%4dy%2fgame"
  T.ends(T.run(game, "--record " .. record), 0)
  assert(T.exists(folder .. "/slot-1.save") and T.exists(folder .. "/profile.save"))
  T.must("rm -r " .. folder)
  T.ends(T.run(game, "--replay " .. record), 0)
  assert(not T.exists(folder))
end)

local FIELD = [[<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
  <object id="%d" name="gate" x="3" y="4"/><object id="7" name="chest"><properties>
  <property name="gold" type="int" value="%d"/></properties></object></objectgroup></map>]]

T.case("an autosave plays its arrival again", function()
  local play = player {
    ["maps/field.tmx"] = FIELD:format(1, 5),
    ["scenes/field.lua"] = "same(actors.spawn({ control = 1 }).x, 3) same(vars.gold, 1) vars.gold = 2 wait(2) done()",
  }
  play "vars.gold = 1 save.autosave(true) scene.go('field', nil, { entrance = 'gate' })"
  play "same(save.list()[1].slot, 'auto') same(save.list()[1].backup, nil) error(select(2, save.load 'auto'))"
  local renamed = { ["maps/field.tmx"] = FIELD:format(1, 5):gsub("gate", "arch") }
  play("assert(select(2, save.load 'auto'):find \"no object named 'gate'\")", renamed)
end)

T.case("a save outlasts an update, through the migrations that it lacks", function()
  local play = player()
  local one = "function(state) state.vars.log = state.vars.log .. 'a' end"
  local two = "function(state) state.vars.log, state.scene = state.vars.log .. 'b', 'meadow' end"
  local old = {
    ["maps/field.tmx"] = FIELD:format(1, 5),
    ["migrations.lua"] = "return { " .. one .. " }",
    ["scenes/field.lua"] = "vars.log, actors.named('chest').open = '', true scene.call 'menu' done()",
    ["scenes/menu.lua"] = "save.write(1) scene.finish()",
  }
  play("scene.go 'field'", old)
  play("assert(select(2, save.load(1)):find 'newer version')")
  play("assert(select(2, save.load(1)):find 'field')", { ["migrations.lua"] = old["migrations.lua"] })
  play(
    "assert(select(2, save.load(1)):find 'oops')",
    { ["migrations.lua"] = "return { 1, function() error 'oops' end }" }
  )
  local new = {
    ["maps/field.tmx"] = FIELD:format(9, 50),
    ["migrations.lua"] = ("return { %s, %s }"):format(one, two),
    ["scenes/meadow.lua"] = "same(vars.log, 'b') save.write(2) scene.go 'field'",
    ["scenes/field.lua"] = "local chest = actors.named 'chest' same(chest.open, true) same(chest.gold, 50) done()",
  }
  play("error(select(2, save.load(1)))", new)
  play("error(select(2, save.load(2)))", new)
end)

T.options("LoadOptions", "save.load(1, odd)")

T.finish()
