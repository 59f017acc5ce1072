-- Windows, their layout, and the focus.
local T = require "tests.support.harness"
local played = require "tests.support.played"
local case = played.case

local MENU = [[local function item(name, options) return ui.button(name, function() note(name) end, options) end ]]

case(
  "a menu returns what it is closed with",
  [[note(ui.show { ui.button "Yes", ui.button("No", 2) }) note(ui.show { ui.button "Yes", ui.button("No", 2) })
  note(tostring(ui.show { ui.button("No", false) })) note(ui.show { ui.button("Both", function() ui.close(1, 2) end) })
  note(tostring(ui.show { ui.button "Yes" })) ui.show { "A message" } note "read"]],
  [[play.choose "Yes" play.click "No" play.choose "No" play.choose "Both" play.press "cancel" play.wait(2)
  same(shown(), "A message") play.click(1, 1) game.noted "Yes 2 false 1:2 nil read"]]
)

case(
  "the hero stands still, and no press leaks in or out",
  [[hero = actors.spawn { x = 50, y = 50, control = 1 }
  run_always(function()
    while true do
      wait_until(function() return input.pressed "confirm" end)
      note "open" ui.show { ui.button "OK" } note "closed"
    end
  end)]],
  [[play.press "confirm" play.wait(2) game.noted "open" play.press("right", { ticks = 9 }) same(game.hero.x, 50)
  play.press "confirm" play.wait(3) game.noted "closed" play.press "right" assert(game.hero.x > 50)]]
)

case(
  "the focus moves by direction, and goes round only on a new press",
  MENU .. [[ui.show { ui.grid { columns = 3, item "a", item "b", item "c", item "d", item "e" }, item "wide" }]],
  [[press "right down confirm left confirm down confirm down confirm up confirm up up right right right confirm"
  game.noted "e d wide b wide b"
  play.press("down", { ticks = 200 }) play.press "confirm" game.noted "wide"
  play.key "tab" play.press "confirm" play.hold_key "left_shift" play.key "tab" play.press "confirm"
  game.noted "a wide"]]
)

case(
  "a held direction repeats after a delay, but not one held from before",
  [[wait(5) list = ui.list { items = { string.byte(("x"):rep(99), 1, -1) } } ui.show { list }]],
  [[play.press("down", { ticks = 60 }) same(game.list.index, 1) play.wait()
  play.press("down", { ticks = 18 }) same(game.list.index, 2) play.wait()
  play.press("down", { ticks = 29 }) same(game.list.index, 6)]]
)

case(
  "disabled and hidden widgets",
  MENU
    .. [[ui.show { item("a", { disabled = true }), item("b", { visible = function() return not vars.gone end }),
    ui.button("hide", function() vars.gone = true end), false, nil, item "c" }]],
  [[press "confirm up confirm" play.click "a" game.noted "b" play.choose "hide" same(shown(), "a|hide|c")]]
)

case(
  "only the front window has the input, and cancelling a sequence takes its windows away",
  MENU
    .. [[local menu = run(ui.show, { item "outer", ui.button("more", function()
    ui.show { at = "top", cancel = function() note "refused" end, item "inner",
    ui.button("end", function() signal.emit "end" end) }
  end) })
  signal.wait "end" wait() menu:cancel() wait() note(tostring(input.locked()), tostring(ui.busy()))]],
  [[play.choose "more" play.click(160, 82) press "cancel confirm" game.noted "refused inner"
  play.choose "end" play.wait(3) same(shown(), "") game.noted "false:false"]]
)

case(
  "a press that comes up under another window is no click",
  MENU .. [[run(ui.show, { item "under" }) wait(5) ui.show { at = "top", ui.button "over" }]],
  [[play.point(160, 90) play.hold_key "mouse_left" play.wait(9) play.release_key "mouse_left" play.choose "over"
  play.wait(3) game.noted ""]]
)

case(
  "windows work in paused, slowed and called scenes",
  [[every_tick(function() vars.steps = (vars.steps or 0) + 1 end)
  ui.show { pause = true, ui.button "one" } note(tostring(scene.paused()))
  scene.pause() ui.show { ui.button "two" } note(tostring(scene.paused())) scene.resume()
  scene.speed(0.1) ui.show { ui.button "x", ui.button "three" } scene.speed(1)
  ui.show { ui.button("call", function() note(scene.call("inner", nil, { overlay = true })) end) }]],
  [[play.wait(9) same(game.vars.steps, 1) play.choose "one" play.choose "two" game.noted "false true"
  press "down confirm" play.choose "call" play.choose "four" game.noted "four" same(shown(), "call")]],
  { ["scenes/inner.lua"] = [[scene.finish(ui.show { ui.button "four" })]] }
)

case(
  "two players each work a window, and the other walks on",
  MENU
    .. [[hero = actors.spawn { x = 50, y = 50, control = 1 }
  run(function() local _ = input.lock(2) ui.show { at = "right", item "c", item "d" } end)
  wait(9) ui.show { player = 1, at = "left", item "a", item "b" }]],
  [[play.press "right" assert(game.hero.x > 50) play.wait(12)
  play.hold("down", { player = 2 }) play.press "confirm" play.release("down", { player = 2 })
  play.press("confirm", { player = 2 }) game.noted "a d" play.choose("c", { player = 2 }) game.noted "c"]],
  { players = 2 }
)

case(
  "a HUD follows its values, takes clicks and leaves the hero free",
  MENU
    .. [[hero = actors.spawn { x = 50, y = 50, control = 1 } vars.gold = 1
  local hud
  hud = ui.hud { at = "top_left", "{vars.gold} G", ui.label(function() return "{n}!", { n = vars.gold * 2 } end),
    ui.button("earn", function() vars.gold = vars.gold + 4 end), ui.button("shut", ui.close) }]],
  [[same(shown(), "1 G|2!|earn|shut") press "confirm right" assert(game.hero.x > 50)
  play.click "earn" same(shown(), "5 G|10!|earn|shut") play.click "shut" same(shown(), "")]]
)

case(
  "a window that is too high scrolls to the focus, by wheel and by its bar",
  MENU .. [[local all = {} for i = 1, 40 do all[i] = item("b" .. i) end
  window = ui.window(all) ui.show(window)]],
  [[assert(game.window.h <= 180) play.choose "b40" play.click "b39" game.noted "b40 b39"
  local body = game.window.body local before = body.offset
  play.wheel(1) assert(body.offset < before)
  play.drag(body.left + body.w - 2, body.top + 60, body.left + body.w - 2, 0) same(body.offset, 0) play.click "b1"
  game.noted "b1"]]
)

case(
  "a long message is read with up and down",
  [[window = ui.window { ("word "):rep(900) } ui.show(window) note "read"]],
  [[play.press("down", { ticks = 40 }) assert(game.window.body.offset > 30) play.press "confirm" play.wait()
  game.noted "read"]]
)

case(
  "tabs turn by their bar, by clicks, and sideways from a page",
  MENU .. [[ui.show { ui.tabs { on_change = note, { "A", item "a" }, { "B", item "b" }, { "C", "text" } } }]],
  [[press "confirm right confirm" game.noted "a 2 b" play.click "C" same(shown(), "A|B|C|text")
  play.choose "A" play.choose "a" game.noted "3 1 a"]]
)

case(
  "toasts take turns and go",
  [[for i = 1, 40 do ui.toast({ "t{i}", i = i }, { ticks = 10 }) end]],
  [[same(shown(), "t1|t2|t3") play.wait(12) same(shown(), "t12|t13|t14") play.wait(150) same(shown(), "")]]
)

case(
  "a toast gives way to a window that opens under it",
  [[ui.toast "old" wait(30)
    ui.show { ui.label(("row\n"):rep(40)), ui.button("Go", function() ui.toast "new" end) }]],
  [[play.wait(20) assert(play.shows "old") play.wait(20) assert(not play.shows "old")
    play.choose "Go" play.wait(20) assert(play.shows "new")]]
)

case(
  "texts are translated, and follow the language",
  [[ui.show { title = "Pause", ui.button("Go", function() text.language "de" end) }]],
  [[play.choose "Go" same(shown(), "Rast|Los")]],
  { ["languages/de.lua"] = [[return { texts = { Pause = "Rast", Go = "Los" } }]] }
)

case(
  "handlers for the focus and for more actions",
  [[note(ui.show { actions = { menu = function() ui.close "menu" end },
    ui.button("a", nil, { on_focus = function() note "a" end }),
    ui.button("b", nil, { on_focus = function() note "b" end, focus = true }) })]],
  [[game.noted "b" play.press "up" play.key "escape" play.wait() game.noted "a menu"]]
)

T.case("gauges, canvases, frames of sprites and dimming", function()
  local main = [[screen.background "white" ui.skin { colors = { dim = "#808080", inlay = "blue" } }
  local function fill(x, y, w, h, _, options) options.color = "yellow" draw.rect(x, y, w, h, options) end
  ui.show { at = "top_left", frame = false, dim = true, gap = 0, width = 102,
    ui.gauge { value = 1, max = 4, color = "red", height = 6 }, ui.canvas { height = 10, draw = fill },
    ui.row { ui.image "two#0", ui.image "two#1", gap = 0 } }]]
  local files = { ["sprites/two.png"] = T.png "rg", ["sprites/two.json"] = '{ "size": [1, 1] }' }
  local at = T.pixels(played.through(main, "play.wait()", files))
  T.equal(at(29, 6) .. at(30, 6) .. at(105, 19) .. at(106, 19), "#ff0000#0000ff#ffff00#808080")
  T.equal(at(4, 20) .. at(5, 20), "#ff0000#00ff00")
end)

-- Random trees of widgets, at every size of screen, under random input.
for _, size in ipairs { "256, 144", "640, 480", "1920, 1080" } do
  case(
    "any layout stays on a screen of " .. size,
    [[local function words() return ("word "):rep(random.int(1, 9)) end
    local function make(depth)
      local kind, options = random.int(1, depth > 2 and 8 or 13), { grow = random.chance(0.3) }
      if kind == 1 then return ui.label(words(), options) end
      if kind == 2 then return ui.button(words(), now, options) end
      if kind == 3 then return ui.list { items = { words():byte(1, random.int(0, 30)) }, columns = random.int(1, 3),
      on_pick = now } end
      if kind <= 8 then
        options[1], options.choices = random.chance(0.5) and words() or nil, kind == 8 and { "a", words() } or nil
        return ui[({ "slider", "toggle", "number", "gauge", "chooser" })[kind - 3] ](options)
      end
      for i = 1, random.int(1, 4) do options[i] = kind == 13 and { "tab", make(depth + 1) } or make(depth + 1) end
      return ui[({ "row", "column", "grid", "scroll", "tabs" })[kind - 8] ](options)
    end
    for _ = 1, 12 do
      local window = ui.window { make(0), make(1), at = random.pick { "top_left", "center", { 900, -5 } },
        cancel = false }
      local showing, width, height = run(ui.show, window), ui.size()
      for _ = 1, 25 do
        wait()
        assert(window.left >= 0 and window.top >= 0 and window.left + window.w <= width
        and window.top + window.h <= height)
      end
      showing:cancel()
    end note "all"]],
    [[local width, height = game.screen.size()
    for i = 1, 305 do
      local roll = i * 7919 % 101
      play.point(i * 131 % width, i * 71 % height)
      if roll < 10 then play.wheel(roll - 5) elseif roll < 20 then play.hold_key "mouse_left" play.wait()
      elseif roll < 40 then play.release_key "mouse_left" play.wait()
      else play.press(({ "left", "right", "up", "down", "down", "confirm" })[roll % 6 + 1]) end
    end game.noted "all"]],
    { size = size }
  )
end

T.case("the interface is drawn at a whole scale", function()
  local main = [[ui.show { at = "top_left", title = "Hi", ui.slider { "Go", value = 0.3 }, ui.list { "a", "b" } }]]
  local small = T.pixels(played.through(main, "play.wait(2)"))
  local large = T.pixels(played.through(main, "play.wait(2)", { size = "640, 480" }))
  assert(small(20, 20) ~= "#000000")
  for y = 0, 159 do
    for x = 0, 259 do
      T.equal(large(x, y), small(math.floor(x / 2), math.floor(y / 2)))
    end
  end
end)

T.case("a skin's sprite is drawn in nine slices", function()
  local main = [[ui.skin { window = "panel", border = 1 } ui.show { at = "top_left", width = 40, height = 30 }]]
  local at = T.pixels(played.through(main, "play.wait()", { ["sprites/panel.png"] = T.png("rgr", "gbg", "rgr") }))
  T.equal(at(4, 4) .. at(43, 33) .. at(20, 4) .. at(20, 20) .. at(44, 20), "#ff0000#ff0000#00ff00#0000ff#000000")
end)

T.case("a theme sets every colour, and the kit's own markup follows the skin", function()
  local main = [[ui.skin { theme = "light", colors = { accent = { 0, 0, 1 } } } quests.start "q"]]
  local files = { ["data/quests.lua"] = "return { q = { name = 'MMM', stages = { {} } } }" }
  local at, seen = T.pixels(played.through(main, "play.wait(20)", files)), {}
  for x = 0, 319 do
    seen[at(x, 12)] = true
  end
  assert(seen["#f3e4c2"] and seen["#33241a"] and seen["#0000ff"])
end)

local SOUND = { copy = "examples/moonwatch/sounds/pop.wav" }
case(
  "a skin's sounds",
  [[sound.play = note
  ui.skin { sounds = { move = "m", confirm = "c", cancel = "x", refuse = "r" } }
  ui.show { ui.button("a", now), ui.button("b", now, { disabled = true }) }]],
  [[press "confirm down confirm cancel" game.noted "c m r x"]],
  { ["sounds/m.wav"] = SOUND, ["sounds/c.wav"] = SOUND, ["sounds/x.wav"] = SOUND, ["sounds/r.wav"] = SOUND }
)

for code, message in pairs {
  ['ui.show { titel = "x" }'] = "unknown option 'titel' (did you mean 'title'?)",
  ['ui.show { at = "botom" }'] = "did you mean 'bottom'",
  ["ui.show { at = {} }"] = "'at' must be",
  ['ui.buton "x"'] = "did you mean 'button'",
  ["ui.button()"] = "a button's text must be",
  ['ui.slider { max = "9" }'] = "'max' must be a number or a function, not '9'",
  ["ui.slider { min = 3, max = 2 }"] = "'max' is less than 'min'",
  ['ui.toggle { bind = { vars.none, "x" } }'] = "'bind' must be a table and one of its keys",
  ["ui.grid { columns = 0 }"] = "'columns' must be a whole number from 1",
  ["ui.show { ui.list { { name = 1 } } }"] = "a row's first item is its text",
  ['ui.show { ui.image "nowhere" }'] = "nowhere",
  ['ui.hud { ui.label("x", { color = "mauve" }) } wait(2)'] = "mauve",
  ['ui.show { "{vars.a.b}" }'] = "vars.a",
  ["ui.show { player = 3 }"] = "player",
  ["ui.show { actions = { mnu = now } }"] = "did you mean 'menu'",
  ['ui.skin { colors = { txt = "red" } }'] = "did you mean 'text'",
  ['ui.skin { colors = { text = "rde" } }'] = "rde",
  ['ui.skin { sounds = { move = "none" } }'] = "none",
  ['every_tick(function() ui.show { "x" } end)'] = "every_tick",
  ['local w = ui.window { "x" } run(ui.show, w) ui.show(w)'] = "open already",
} do
  T.fault(code, "\n" .. code, "main.lua:2: ", message)
end

played.failure(
  "an error in a handler is at its own line",
  "ui.show { ui.button('a', function()\nerror 'boom' end) }",
  "play.choose 'a'",
  "main.lua:2: boom"
)
played.failure(
  "a choice that is not there lists what is",
  [[ui.show { title = "T", ui.button "a" }]],
  "\nplay.choose 'b'",
  [[tests/case.lua:2: there is no "b" to choose; on show: "T", "a"]]
)
played.failure("a disabled choice", [[choose { { "a", disabled = true } }]], "play.choose 'a'", '"a" is disabled')
played.failure("nothing to click", "", "play.click 'a'", 'there is no "a" to click; nothing is on show')

for class, call in pairs {
  UiWindowOptions = "ui.window(odd)",
  ToastOptions = "ui.toast('', odd)",
  Skin = "ui.skin(odd)",
  SkinColors = "ui.skin { colors = odd }",
  LabelOptions = "ui.label('', odd)",
  ImageOptions = "ui.image('heart', odd)",
  GaugeOptions = "ui.gauge(odd)",
  CanvasOptions = "ui.canvas(odd)",
  ButtonOptions = "ui.button('', nil, odd)",
  ValueOptions = "ui.toggle(odd)",
  ChooserOptions = "ui.chooser(odd)",
  SliderOptions = "ui.slider(odd)",
  NumberOptions = "ui.number(odd)",
  FieldOptions = "ui.field(odd)",
  ListOptions = "ui.list(odd)",
  ScrollBoxOptions = "ui.scroll(odd)",
  BoxOptions = "ui.row(odd)",
  GridOptions = "ui.grid(odd)",
} do
  T.options(class, call)
end

T.finish()
