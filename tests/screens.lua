-- The title screen, the pause menu and the screens behind them, played with real input on examples/menus.
local T = require "tests.support.harness"

local GAME = "examples/menus"

local HELP = [[
  local function tap(...) for _, key in ipairs { ... } do play.key(key) play.wait(3) end end
  local function choose(...) for _, words in ipairs { ... } do play.choose(words) end end
  local function click(...) for _, words in ipairs { ... } do play.click(words) end end
  local function shown() return table.concat(play.shown(), "|") end
  local function shows(words) if not shown():find(words, 1, true) then error(words .. " not in " .. shown(), 2) end end
  local function lacks(words) if shown():find(words, 1, true) then error(words .. " is in " .. shown(), 2) end end
  local function same(got, wanted) if got ~= wanted then error(("got %s, wanted %s"):format(got, wanted), 2) end end
  local function open(...) play.start "shore" tap "escape" choose(...) end
  local function keys(action, player, device)
    return play.eval(("return table.concat((select(%d, input.keys(%q, %d))), ' ')"):format(device, action, player))
  end
]]

-- The game with these files changed, and `body` as its one test.
local function played(name, body, files)
  T.case(name, function()
    local game = T.path "game"
    T.must(("cp -r %s %s && rm %s/tests/*"):format(GAME, game, game))
    for path, content in pairs(files or {}) do
      T.write(game .. "/" .. path, content)
    end
    T.write(game .. "/tests/play.lua", HELP:gsub("\n", " ") .. "test('it', function() " .. body .. " end)")
    T.ends(T.rondel("test " .. game), 0)
  end)
end

T.options("TitleOptions", "title.show(odd)")
T.options("MenuOptions", "menu.enable(odd)")
T.options("ScreensSetup", "screens.setup(odd)")
T.options("MenuEntry", "menu.enable { { 'a', print, zzzzzzzzzz = 1 } }")
T.fault("a misspelt entry", "\nmenu.enable { without = { 'sav' } }", "main.lua:2:", "did you mean 'save'")
T.fault("an entry without a function", "title.show { { 'Credits' } }", "main.lua:1:", "a label and a function")
T.fault("a misspelt first scene", "title.show { start = 'vilage' }", "main.lua:1:", "vilage")

played(
  "the title has entries added and taken out, and without a scene to start it returns",
  [[play.wait(2) same(shown(), "Credits|New game|Continue|Options|Quit")
  assert(not pcall(play.choose, "Continue"))
  tap "escape" choose "Credits" same(play.read_on(), "By us.")
  choose "New game" same(game.vars.begun, 1)
  tap "escape" choose("Save", "Slot 1", "Load", "Slot 1") play.wait(3)
  same(game.vars.begun, 2) lacks "New game"]],
  {
    ["main.lua"] = [[title.show { logo = "heart", without = { "load" },
      { "Credits", function() say "By us." end, before = "new_game" }, { "Secret", print, visible = false } }
      vars.begun = (vars.begun or 0) + 1]],
  }
)

played(
  "a new game leaves the old one behind, and Quit quits",
  [[play.wait() game.vars.old = true tap "pad_a" play.wait(30)
  same(game.scene.name, "shore") same(game.vars.old, nil)
  tap "pad_start" choose("Quit", "Cancel", "Quit", "Title screen") play.wait(20) choose "Quit" assert(play.has_quit())]]
)

played(
  "the menu pauses, shows the party, and closes with the key that opened it",
  [[play.start "shore" play.wait(3600) tap "pad_start"
  assert(game.scene.paused()) shows "Wren|Lv 3|HP|12/34|MP|14/14" shows "140 G|0:01:00"
  tap "pad_start" assert(not game.scene.paused()) lacks "Items"
  tap "escape" choose "Items" tap "escape" shows "Options" assert(game.scene.paused())
  tap "escape" play.wait(9) lacks "Options" assert(not game.scene.paused())]]
)

played(
  "it stays shut under a lock, a dialogue or a cutscene, in a called scene, and once disabled",
  [[play.start "busy"
  for step = 1, 5 do
    play.wait_until(function() return game.vars.step == step end) play.wait(2)
    tap "pad_start" lacks "Options"
    if step == 2 then play.read_on() end
  end
  play.wait(30) tap "pad_start" same(shown():match "Items.*Quit", "Items|Equipment|Skills|Status|Save|Load|Quit")
  assert(not pcall(play.choose, "Save"))]],
  {
    ["scenes/battle.lua"] = "vars.step = 4 wait(30) scene.finish()",
    ["scenes/busy.lua"] = [[vars.step = 1 local lock = input.lock() wait(30) lock:release()
      vars.step = 2 say "Wait."
      wait(9) vars.step = 3 cutscene(function() wait(30) end)
      scene.call "battle"
      vars.step = 5 menu.disable() wait(20)
      menu.enable { without = { "journal", "options" }, can_save = function() return false end }]],
  }
)

T.case("a game without rules has a short menu", function()
  local game = T.game {
    ["main.lua"] = "menu.enable()",
    ["tests/play.lua"] = [[test("it", function() play.key "escape" play.wait(2)
      assert(table.concat(play.shown(), "|") == "Paused|Save|Load|Options|Quit|0:00:00")
      play.choose "Save" play.choose "Slot 8" assert(game.save.exists(8))
      for _, name in ipairs { "items", "equipment", "skills", "status", "journal", "controls", "load" } do
        play.start() play.eval("run(screens." .. name .. ")") play.wait(2) assert(play.shown()[1])
        play.key "escape" play.wait(3) assert(not play.shown()[1] and not game.scene.paused())
      end end)]],
  }
  T.ends(T.rondel("test " .. game), 0)
end)

played(
  "it belongs to the player who opened it",
  [[play.start "shore" play.press("menu", { player = 2 }) play.wait(2)
  play.press "confirm" play.wait(2) shows "Journal"
  choose("Options", "Controls") shows "Player 2"
  choose("Up", "W") tap "i" same(keys("up", 2, 1), "i") same(keys("up", 1, 1), "up")]],
  { ["game.lua"] = 'return { players = 2, actions = { run = "r" } }' }
)

played(
  "items are used on a member or on all, and say why they cannot be",
  [[open "Items" shows "Items|Equipment|Key items" lacks "Oar"
  choose "Moonflower" shows "It would have no effect." choose "OK"
  choose("Tonic", "Wren", "Wren") same(game.party[1].hp, 34) shows "Tonic ×1"
  choose "Wren" shows "It would have no effect." choose("OK", "Bram") play.wait(30)
  same(game.party[2].hp, 46) lacks "Tonic"
  choose "Supper" same(game.party[2].hp, 57) same(game.party.count "supper", 0)
  tap "right" shows "Long, and hard to turn with.|Attack|+4|Agility|-1"
  click("Key items", "Ferry token") shows "That cannot be used."]]
)

played(
  "an item may speak, leave the scene, and have a page of its own",
  [[open("Items", "Scrolls", "Homeward") same(play.read_on(), "Whoosh.")
  play.wait(2) same(game.scene.name, "main") assert(not game.scene.paused())]],
  {
    ["data/rules.lua"] = "return { start = { members = { 'wren', 'bram' }, items = { homeward = 1 } } }",
    ["data/items.lua"] = [[return { moonflower = {}, stick = { slot = "weapon" }, lid = { slot = "shield" },
      homeward = { extra = { category = "Scrolls" }, use = function() say "Whoosh." scene.go "main" end } }]],
  }
)

played(
  "equipment shows what would change before it is chosen",
  [[open "Equipment" tap("pad_right", "pad_a") shows "Bram" shows "Attack|11 → 15|Defense|9|Magic|1|Agility|4 → 3"
  tap "pad_down" shows "Attack|11 → 18|Defense|9 → 7" shows "It takes both hands."
  tap "pad_b" lacks "→" same(game.party[2].attack, 11)
  tap("pad_a", "pad_down", "pad_a") same(game.party[2].attack, 18) same(game.party.count "lid", 1) shows "Oar|Weapon"
  tap "pad_a" tap "pad_left" shows "Wren" lacks "→"
  click("Stick", "Take off") same(game.party[1].attack, 6) same(game.party.count "stick", 1)]]
)

played(
  "skills are cast, and the status shows each member",
  [[open("Skills", "Flare") shows "That is for battle." choose("OK", "Mend", "Bram")
  same(game.party[2].hp, 57) same(game.party[1].mp, 10)
  tap("escape", "right") shows "No skills" tap "escape"
  choose "Status" shows "Keeper|Level|3|Experience|40|Next level|60" tap "left" shows "Smith|Level|4"]]
)

played(
  "the journal shows goals and endings, and chooses what is pointed at",
  [[open "Journal" shows "• Moonflower|2/5|• Gold|100/100" shows "★" shows "Z: hide the pointer"
  tap "pad_a" lacks "★" shows "A: point the way" same(play.eval "return quests.journal()[1].tracked", false)
  click "The ferryman's fare" same(play.eval "return quests.journal()[1].tracked", true)
  choose "Supper" shows "Done|Bram had brought plenty." lacks "Moonflower"]]
)

played(
  "saving asks before it overwrites, and loading lists all slots, whatever their summaries",
  [[open("Save", "Slot 3") shows "Saved in Slot 3" game.party.gold = 7
  choose "Save" shows "The north shore|140 G|Wren Lv 3, Bram" choose "Slot 3" shows "Overwrite Slot 3?"
  tap "enter" same(game.save.list()[1].summary.gold, 140)
  click("Slot 3", "Overwrite") play.wait(3) same(game.save.list()[1].summary.gold, 7)
  game.party.gold = 99
  play.eval "run_always(function() save.write(40, { party = { 1 }, gold = {} }) save.write('quick', '[red]{x}') end)"
  play.wait(3) play.eval "run_always(save.write, 'auto')" play.wait(3)
  choose "Load" assert(shown():find "Load|Autosave|.*Slot 6|Quick|.*Slot 40")
  tap("up", "up") shows "[red]{x}"
  choose("Slot 1", "Slot 3") play.wait(2) same(game.party.gold, 7) assert(not game.scene.paused())]]
)

played(
  "options are set by keyboard, gamepad and mouse",
  [[open "Options" tap("left", "left", "pad_down", "pad_left")
  same(game.settings.volume, 0.9) same(game.settings.music_volume, 0.95)
  choose("Window size", "Window size", "Scaling", "Text speed") tap "right"
  same(game.settings.window_scale, 2) same(game.settings.scaling, "sharp") same(game.settings.text_speed, 3)
  click("Fullscreen", "Screen shake") same(game.settings.fullscreen, true) same(game.settings.shake, false)
  click "Language" shows "Einstellungen" click "Zurück" shows "Gegenstände"
  play.wait(60) play.start() shows "Neues Spiel"]]
)

played(
  "keys are changed, added, removed and reset",
  [[open("Options", "Controls") lacks "Jump"
  choose("Confirm", "Z") shows "Press a key for Confirm" tap "x" shows "X was taken from Cancel"
  same(keys("confirm", 1, 1), "x enter space f") shows "Confirm|X, Enter, Space, F"
  tap "x" shows "Remove" tap "z" shows "Remove" click "Remove" same(keys("confirm", 1, 1), "enter space f")
  choose("Run", "Add") tap "escape" shows "Menu cannot do without Esc." choose "OK"
  choose("Run", "Add") play.wait(310) lacks "Press a key" same(keys("run", 1, 1), "left_shift")
  choose("Run", "Add") tap "pad_y" lacks "Press a key" same(keys("run", 1, 2), "pad_x")
  choose("Menu", "Remove") shows "Menu cannot do without Esc." choose "OK"
  choose("Up", "W") tap "mouse_right" shows "Mouse Right cannot be used for Up." choose "OK"
  choose("Gamepad", "Confirm", "A") tap "pad_b" shows "Confirm|B|Cancel|A"
  choose("Reset") shows "usual keys" click "Reset"
  same(keys("confirm", 1, 1), "z enter space f") same(keys("cancel", 1, 2), "pad_b")]]
)

played(
  "every action can be reached, and a game's own screen takes the kit's place",
  [[open("Options", "Controls", "Focus") shows "Right Shift" tap("escape", "escape", "escape")
  choose "Journal" same(play.read_on(), "Mine.")]],
  { ["common.lua"] = "menu.enable()", ["kit/screens/journal.lua"] = "return function() say 'Mine.' end" }
)

-- Real files are out of a test's reach, so these runs play their own presses, one in ten ticks. They print what
-- is on show just before, and the gold of a game that has loaded.
local function run_on(saves, scene, presses)
  local mod = T.game {
    ["scenes/tried.lua"] = ([[if scene.loaded then print("loaded " .. party.gold) quit() end
      local due = { %s }
      input.pressed = function(action) return due[1] and now() %% 10 == 9 and action == due[1] end
      every_tick(function()
        if now() %% 10 == 8 then print(table.concat(require("kit.ui.probe").shown(), "|")) end
        if now() %% 10 == 9 and not table.remove(due, 1) then quit() end
      end, { always = true })
      %s]]):format(presses or "", scene),
  }
  return T.ends(T.run(GAME, ("--ticks 999 --scene tried --mod %s --save-dir %s"):format(mod, saves)), 0).out
end

local function damaged_saves()
  local saves = T.path "saves"
  run_on(saves, "for gold, slot in ipairs { 2, 1, 1 } do party.gold = gold save.write(slot) end")
  T.write(saves .. "/slot-1.save", T.read(saves .. "/slot-1.save"):sub(1, 200))
  return saves, T.read(saves .. "/slot-1.save")
end

T.case("a damaged save says why and offers its backup, in Load and in Continue", function()
  local saves, damaged = damaged_saves()
  local why = "Slot 1 cannot be loaded (it is damaged: it is cut short).|Load its backup of 20"
  T.contains(run_on(saves, "screens.load()", "'confirm', 'confirm'"), "Its backup can:", why, "loaded 2")
  T.contains(run_on(saves, "title.show()", "'confirm', 'confirm'"), why, "loaded 2")
  T.contains(run_on(saves, "title.show()", "'confirm', 'down', 'confirm'"), "Load Slot 2", "loaded 1")
  os.remove(saves .. "/slot-1.save.bak")
  T.contains(run_on(saves, "screens.load()", "'up'"), "It has no backup.")
  T.contains(run_on(saves, "screens.continue()"), "short).|Load Slot 2|Cancel")
  T.equal(T.read(saves .. "/slot-1.save"), damaged)
end)

T.case("saving over a damaged save asks, and keeps it", function()
  local saves, damaged = damaged_saves()
  T.contains(run_on(saves, "screens.save()", "'confirm', 'up', 'confirm'"), "under another name", "Saved in Slot 1")
  T.equal(T.read(saves .. "/slot-1.save.damaged-1"), damaged)
end)

T.case("a save that cannot be written or played says so", function()
  local blocked = T.write(T.path "file", "") .. "/saves"
  T.contains(run_on(blocked, "screens.save()", "'confirm'"), "The game could not be saved (")
  T.contains(
    run_on(blocked, "menu.enable() every_tick(function() return now() == 3 and save.write(1) end)"),
    "The game could not be saved ("
  )
  local saves = T.path "saves"
  T.ends(T.run(T.game { ["scenes/gone.lua"] = "save.write(1) quit()" }, "--scene gone --save-dir " .. saves), 0)
  T.contains(run_on(saves, "screens.continue()"), "Slot 1 cannot be loaded (", "gone")
end)

T.finish()
