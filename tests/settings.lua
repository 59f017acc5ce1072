-- Settings and keys. tests/window.lua checks what they do to a real window and its sound.
local T = require "tests.support.harness"

local GERMAN = { ["languages/de.lua"] = 'return { texts = { Hello = "Hallo", Space = "Leertaste" } }' }

local HELP = [[
  local function keys(action, player)
    local keyboard, pad = input.keys(action, player)
    return table.concat(keyboard, " ") .. "|" .. table.concat(pad, " ")
  end
]]

-- Runs a script to its end on these saves, and returns what it printed.
local function run(saves, source, files, flags)
  local all = { ["main.lua"] = HELP .. source .. "\ndone()" }
  for path, content in pairs(files or {}) do
    all[path] = content
  end
  return T.ends(T.run(T.game(all), ("--ticks 999 --save-dir %s %s"):format(saves, flags or "")), 0, "done\n")
end

-- A folder whose settings were edited by hand. `records` start with @2, which is the settings.
local function edited(records)
  local saves = T.path "saves"
  run(saves, "settings.volume = 0")
  local path = saves .. "/settings.save"
  T.write(path, T.read(path):gsub("@2 {.*", records .. "\n\n[end]\n"))
  return saves
end

local function rebinding(name, source, game, input)
  T.script(name, HELP .. source, { ["game.lua"] = game or "return {}" }, input)
end

T.script(
  "the defaults come from game.lua, and nil brings them back",
  [[
  same(settings.volume, 1) same(settings.music_volume, 1) same(settings.sound_volume, 1)
  same(settings.fullscreen, true) same(settings.scaling, "sharp") same(settings.window_scale, 0)
  same(kit.title(), "Tides")
  settings.fullscreen, settings.scaling, settings.volume, settings.language = false, "whole", 0.5, "de"
  same(settings.fullscreen, false) same(settings.scaling, "whole") same(settings.volume, 0.5) same(tr "Hello", "Hallo")
  settings.fullscreen, settings.scaling, settings.volume, settings.language = nil, nil, nil, nil
  same(settings.fullscreen, true) same(settings.scaling, "sharp") same(settings.volume, 1) same(tr "Hello", "Hello")]],
  {
    ["game.lua"] = 'return { title = "Tides", fullscreen = true, scaling = "sharp" }',
    ["languages/de.lua"] = GERMAN["languages/de.lua"],
  }
)

T.script(
  "mistakes are errors",
  [[
  fails("did you mean 'fullscreen'", function() settings.fulscreen = true end)
  fails("make it with settings.add", function() return settings.difficulty end)
  fails("settings.volume", function() settings.volume = 50 end)
  fails("settings.window_scale", function() settings.window_scale = 1.5 end)
  fails("fr.lua", function() settings.language = "fr" end)
  fails("the engine's own", settings.add, "volume", { default = 1 })
  fails("default", settings.add, "a", {})
  fails("among the choices", settings.add, "a", { default = "x", choices = { "y" } })
  fails("within the range", settings.add, "a", { default = 11, max = 10 })
  fails("needs 'choices'", settings.add, "a", { default = 1, label = "A" })
  settings.add("speed", { default = 2, min = 1, max = 3 })
  fails("settings.speed cannot be '4'", function() settings.speed = 4 end)
  fails("did you mean 'speed'", function() return settings.sped end)
  fails("did you mean 'space'", input.bind, "jump", "spase")
  fails("another device", input.bind, "jump", "k", { replace = "pad_a" })]]
)

T.options("SettingOptions", "settings.add('a', odd)")
T.options("BindOptions", "input.bind('jump', 'k', odd)")

T.case("they last from run to run and from scene to scene, and are in no save", function()
  local saves, add = T.path "saves", 'settings.add("mode", { default = "easy", choices = { "easy", "hard" } }) '
  run(saves, add .. [[save.write(1)
    settings.music_volume, settings.window_scale, settings.language, settings.mode = 0.3, 2, "de", "hard"
    input.bind("jump", "k", { replace = "z" }) input.bind("jump", "pad_y")]], GERMAN)
  run(saves, add .. [[
    same(settings.music_volume, 0.3) same(settings.window_scale, 2) same(settings.mode, "hard")
    same(tr "Hello", "Hallo") same(keys "jump", "k space f|pad_a pad_y")
    if not scene.loaded then error(select(2, save.load(1))) end]], GERMAN)
end)

T.case("the last change before quitting is kept, and so is a switch to fullscreen", function()
  local saves, record = T.path "saves", T.path "run.replay"
  run(saves, "wait(3) settings.volume = 0.25")
  run(saves, "same(settings.volume, 0.25)")
  local flags = ("--replay %s --record %s"):format(T.input "2 fullscreen 1", record)
  run(saves, "same(settings.fullscreen, false) wait(2) same(settings.fullscreen, true)", nil, flags)
  T.contains(T.read(record), "2 fullscreen 1\n")
end)

T.case("a replay has the settings of its recording, and it and tests leave the player's alone", function()
  local saves, record = T.path "saves", T.path "run.replay"
  run(saves, "settings.volume = 0.5")
  local game = T.game {
    ["main.lua"] = "print(settings.volume) settings.volume = 0.1 wait(99) quit()",
    ["tests/play.lua"] = 'test("quiet", function() play.wait(60) assert(play.printed() == "1\\n") end)',
  }
  T.ends(T.run(game, ("--save-dir %s --record %s"):format(saves, record)), 0, "0.5\n")
  run(saves, "settings.volume = 0.9")
  T.ends(T.run(game, ("--save-dir %s --replay %s"):format(saves, record)), 0, "0.5\n")
  run(saves, "same(settings.volume, 0.9)")
  T.ends(T.rondel("test " .. game), 0)
  assert(not T.exists(T.data_home .. "/rondel/" .. game:match "[^/]*$" .. "/settings.save"))
end)

T.case("what a game no longer has is ignored, and is back when it has it again", function()
  local saves = T.path "saves"
  local old = { ["game.lua"] = 'return { actions = { dash = "c" } }', ["languages/de.lua"] = "return {}" }
  local add = 'settings.add("mode", { default = "easy", choices = { "easy", "hard" } }) '
  run(saves, add .. 'settings.language, settings.mode = "de", "hard" input.bind("dash", "v")', old)
  run(
    saves,
    [[settings.add("mode", { default = "easy", choices = { "easy" } })
    same(settings.language, "en") same(settings.mode, "easy")
    settings.volume = 0 input.bind("jump", "k") input.reset_keys()]]
  )
  run(saves, add .. 'same(settings.language, "de") same(settings.mode, "hard") same(keys "dash", "c v|")', old)
end)

T.case("a fault in a language that is not in use does not stop the game", function()
  local saves, files = T.path "saves", { ["languages/de.lua"] = "return {}", ["languages/fr.lua"] = "return {" }
  run(saves, 'settings.language = "de"', files)
  run(saves, 'same(settings.language, "de")', files)
end)

T.case("nonsense is ignored and kept", function()
  local saves = edited [[
    @2 { "volume" = "loud" "music_volume" = 7 "sound_volume" = 0.5 "fullscreen" = 1 "window_scale" = -2
      "scaling" = "blurry" "language" = 5 "game" = 3 "pad" = "no" "keyboard" = @3 "future" = true }
    @3 { 1 = @4 9 = @4 }
    @4 { "jump" = @5 "fire" = @6 "bomb" = 8 }
    @5 { 1 = "hyper" 2 = "k" 3 = 4 4 = "pad_x" 5 = "k" }
    @6 { 1 = "hyper" }]]
  run(
    saves,
    [[settings.add("shake", { default = true })
    same(settings.volume, 1) same(settings.music_volume, 1) same(settings.sound_volume, 0.5) same(settings.shake, true)
    same(settings.fullscreen, false) same(settings.window_scale, 0) same(settings.scaling, "whole")
    same(keys "jump", "k|pad_a") same(keys "fire", "z space f|pad_a pad_right_trigger") same(keys "bomb", "x g|pad_b")
    settings.sound_volume = 0.75 input.bind("focus", "o")]]
  )
  T.contains(T.read(saves .. "/settings.save"), "0.75", '"loud"', '"blurry"', '"future"', '"hyper"')
end)

T.case("stored keys that could not work the menus give way to the game's", function()
  for _, list in ipairs { "", '1 = "escape"', '1 = "f11"', '1 = "mouse_left"' } do
    local saves = edited('@2 { "keyboard" = @3 } @3 { 1 = @4 } @4 { "confirm" = @5 } @5 { ' .. list .. " }")
    T.equal(run(saves, 'same(keys "confirm", "z enter space f|pad_a") assert(input.bind("jump", "k"))').err, "")
    run(saves, 'same(keys "confirm", "z enter space f|pad_a") same(keys "jump", "z space f k|pad_a")')
  end
end)

T.case("damaged settings give way to their backup", function()
  local saves = T.path "saves"
  run(saves, "settings.volume = 0.5 wait(60) settings.volume = 0.6")
  T.write(saves .. "/settings.save", "rondel-sa")
  T.contains(run(saves, "same(settings.volume, 0.5)").err, "settings.save: cannot be loaded")
end)

T.case("each setting is in the hash", function()
  local seen = {}
  for _, change in ipairs {
    "",
    "settings.volume = 0",
    "settings.music_volume = 0",
    "settings.sound_volume = 0",
    "settings.fullscreen = true",
    "settings.window_scale = 1",
    "settings.scaling = 'sharp'",
    "settings.add('a', { default = 1 }) settings.a = 2",
    "input.bind('jump', 'k')",
    "input.bind('jump', 'pad_x')",
  } do
    local hash = run(T.path "saves", change).out:match "hash (%x+)"
    assert(not seen[hash], change)
    seen[hash] = true
  end
end)

rebinding(
  "a key is taken from the actions that it clashes with, or swapped",
  [[
  local bound, losers = input.bind("focus", "space", { replace = "left_shift" })
  same(bound, true) same(table.concat(losers, " "), "jump fire")
  same(keys "focus", "space right_shift q|pad_right_shoulder pad_left_trigger")
  same(keys "jump", "z f|pad_a") same(keys "confirm", "z enter space f|pad_a")
  assert(input.bind("confirm", "pad_b", { replace = "pad_a" }))
  same(keys "confirm", "z enter space f|pad_b") same(keys "cancel", "x escape backspace g|pad_a")
  same(keys "bomb", "x g|pad_b")
  assert(input.bind("jump", "k")) assert(input.bind("fire", "k"))
  same(keys "jump", "z f k|pad_a")
  assert(input.bind("jump", "k", { replace = "z" })) same(keys "jump", "k f|pad_a")
  assert(input.unbind("bomb", "pad_b")) same(keys "bomb", "x g|")
  input.reset_keys()
  same(keys "jump", "z space f|pad_a") same(keys "bomb", "x g|pad_b") same(keys "confirm", "z enter space f|pad_a")]]
)

rebinding(
  "the menus keep their keys",
  [[
  note(tostring(input.unbind("menu", "escape")), tostring(input.unbind("confirm", "pad_a")))
  for _, try in ipairs { { "jump", "escape" }, { "up", "pad_b" }, { "cancel", "mouse_left" }, { "up", "f11" } } do
    local bound, action = input.bind(try[1], try[2])
    note(tostring(bound), action)
  end
  noted "false:false false:menu false:cancel false:cancel false:up"
  same(keys "jump", "z space f|pad_a")]]
)

rebinding(
  "players share the keyboard, but not their gamepads",
  [[
  assert(input.bind("jump", "q", { replace = "z" }))
  same(keys("focus", 2), "z|pad_right_shoulder pad_left_trigger")
  assert(input.bind("jump", "pad_y", { player = 2, replace = "pad_a" }))
  assert(input.bind("bomb", "pad_y"))
  same(keys("jump", 2), "f|pad_y") same(keys "jump", "q space|pad_a")
  same(select(2, input.bind("jump", "w")), "up")]],
  "return { players = 2 }"
)

rebinding(
  "no run of changes locks anyone out",
  [[
  local POOLS = {
    { "z", "x", "a", "f", "g", "k", "escape", "enter", "space", "left", "up", "mouse_left", "f11" },
    { "pad_a", "pad_b", "pad_x", "pad_start", "pad_up", "pad_left_stick_up", "pad_left_trigger" },
  }
  local actions, changes = input.actions(), 0
  local function pick(list) return list[math.random(math.max(#list, 1))] end
  for _ = 1, 1500 do
    local action, player, device = pick(actions), math.random(2), math.random(2)
    local old, key = pick((select(device, input.keys(action, player)))), pick(POOLS[device])
    if old and math.random(3) == 1 then
      input.unbind(action, old, player)
    elseif input.bind(action, key, { player = player, replace = math.random(4) > 1 and old or nil }) then
      changes = changes + 1
      assert((" " .. keys(action, player):gsub("|", " ") .. " "):find(" " .. key .. " "))
    end
    local owners = {}
    for who = 1, 2 do
      for _, needed in ipairs { "left", "right", "up", "down", "confirm", "cancel" } do
        local list = select(device, input.keys(needed, who))
        assert(#list > 0, needed)
        for _, name in ipairs(list) do
          name = name .. (device == 2 and who or "")
          assert(not owners[name] and name ~= "f11" and name ~= "mouse_left", name)
          owners[name] = true
        end
      end
    end
    assert(#select(device, input.keys "menu") > 0)
  end
  assert(changes > 500, changes)]],
  "return { players = 2 }"
)

T.script(
  "any key is heard, and prompts follow the device, the layout and the language",
  [[
  if scene.args == true then
    same(input.prompt "confirm", "A") same(input.key_label "z", "Y")
    same(wait_until(input.any_key), "enter") same(input.prompt "confirm", "Y")
    settings.language = "de"
    same(input.key_label "space", "Leertaste")
    done()
  end
  same(input.prompt "confirm", "Z") same(input.prompt "menu", "Esc") same(input.any_key(), nil)
  same(input.key_label "page_up", "Page Up") same(input.key_label "pad_start", "Start")
  same(wait_until(input.any_key), "pad_left_trigger")
  same(input.prompt "focus", "RB")
  input.unbind("bomb", "pad_b") same(input.prompt "bomb", "X")
  wait() same(input.any_key(), nil)
  scene.go("main", true)]],
  GERMAN,
  "3 legend z 89\n3 button 1 pad_left_trigger\n9 key enter 1\n9 action 1 confirm 255"
)

T.case("a test's keys follow the bindings", function()
  local game = T.game {
    ["main.lua"] = [[vars.jumps = 0
      every_tick(function() vars.jumps = vars.jumps + (input.pressed "jump" and 1 or 0) end)
      input.bind("jump", wait_until(input.any_key), { replace = "pad_a" })]],
    ["tests/play.lua"] = [[test("rebound", function()
      play.key "pad_b" play.wait() assert(not game.input.held "bomb")
      play.key "pad_a" play.wait() assert(game.vars.jumps == 0)
      play.key "pad_b" assert(game.vars.jumps == 1)
    end)]],
  }
  T.ends(T.rondel("test " .. game), 0)
end)

T.finish()
