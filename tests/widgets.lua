-- Lists, the widgets that keep a value, and the cursor.
local T = require "tests.support.harness"
local played = require "tests.support.played"
local case = played.case

local ROWS = [[local items = {} for i = 1, 5000 do items[i] = i end ]]

case(
  "a list asks only for the rows in view",
  ROWS
    .. [[asked = 0
  list = ui.list { items = items, rows = 6, row = function(i) asked = asked + 1
  return { "r{i}", i = i, right = i * 2 } end }
  note(ui.show { list })]],
  [[play.wait(2) local before = game.asked play.wait(10) same(game.asked - before, 60)
  play.key "end" assert(play.shows "r5000" and play.shows "10000" and not play.shows "r4994")
  play.key "page_up" same(game.list.index, 4994) play.press "left" same(game.list.index, 4988)
  play.key "home" play.press "up" same(game.list.index, 5000) play.choose "r4900" game.noted "4900:4900"]]
)

case(
  "a list scrolls by the wheel and by its bar, with the highlight in view",
  ROWS .. [[list = ui.list { items = items, rows = 8, on_pick = note } ui.show { list }]],
  [[local list = game.list play.wait() play.point(list.left + 5, list.top + 2) play.wheel(-3)
  same(list.offset, 6) same(list.index, 7) play.click "9" game.noted "9:9"
  play.drag(list.left + list.w - 2, list.top + 2, 0, 179) same(list.offset, 4992) same(list.index, 4993) game.noted ""]]
)

case(
  "a list follows its items, and tells what is highlighted",
  [[local items = { "a", "b", { "c", disabled = true } }
  ui.show { ui.list { items = items, empty = "none", on_pick = function(_, i) table.remove(items, i)
  items[2] = items[1] and nil end,
    on_highlight = function(item, i) note(tostring(item and (item[1] or item)), tostring(i)) end } }]],
  [[game.noted "a:1" press "down down confirm up" game.noted "b:2 c:3 b:2" press "confirm" game.noted "a:1"
  press "confirm confirm down" game.noted "nil:nil" same(shown(), "none")]]
)

case(
  "every cell of a list in columns can be reached",
  [[ui.show { ui.list { columns = 3, on_pick = note, "a", "b", "c", "d", "e", "f", "g" }, ui.button("z", now) }]],
  [[for name in ("cgfzaeg"):gmatch "." do play.choose(name) end game.noted "c:3 g:7 f:6 a:1 e:5 g:7"]]
)

case(
  "sliders step exactly, and follow the mouse",
  [[slider = ui.slider { "S", bind = { vars, "s" }, on_change = note }
  ui.show { slider, ui.slider { "W", min = 10, max = 35, step = 10, value = 20, on_change = note } }]],
  [[press "left right right right" game.noted "0.05 0.1 0.15" assert(play.shows "15%")
  press "down right right right left" game.noted "30 35 30"
  local s = game.slider play.drag(s.left + s.w - 50, s.top + 5, 319, 0) same(game.vars.s, 1)
  play.drag(s.left + 5, s.top + 5, 0, 0) same(game.vars.s, 1)]]
)

case(
  "toggles and choosers",
  [[ui.show { ui.toggle { "T", bind = { vars, "t" } }, ui.chooser { "C", choices = { "x", "y", "z" },
  on_change = note } }]],
  [[play.choose "T" same(game.vars.t, true) play.click "T" same(game.vars.t, false)
  press "down left right confirm" game.noted "3 1 2" same(shown(), "T|off|C|y")]]
)

local FIELD = [[field = ui.field { "F", limit = 6, bind = { vars, "v" }, on_submit = note }
  ui.show { field, ui.button("B", function() note "button" end) } note "closed"]]

case(
  "keys that type are not actions",
  FIELD,
  [[play.type "sz xwd" same(game.vars.v, "sz xwd") play.type "a" play.key "backspace" same(game.vars.v, "sz xw")
  play.key("backspace", { ticks = 60 }) same(game.vars.v, "") game.noted ""
  play.type "ok" play.key "enter" play.key "down" play.key "z" game.noted "ok button"
  play.key "w" play.key "escape" play.wait() game.noted "closed"]]
)

case(
  "the caret moves by whole characters, and typed text is never markup",
  FIELD,
  [[play.type "ae\u{301}👩‍🚀" play.key "left" play.key "left" play.type "{" same(game.vars.v, "a{e\u{301}👩‍🚀")
  play.key "delete" same(game.vars.v, "a{👩‍🚀") play.key "end" play.key "backspace" play.key "home" play.type "[b]"
  same(shown(), "F|[b]a{|B")]]
)

case(
  "a gamepad and the mouse type on a grid",
  FIELD,
  [[play.key "pad_a" play.choose "H" play.choose "i" play.choose "x" play.key "pad_b" play.choose "012" play.choose "!"
  play.choose "OK" same(game.vars.v, "Hi!")
  local f = game.field play.click(f.left + f.w - 9, f.top + 7) assert(not play.shows "Erase")
  play.click(f.left + f.w - 9, f.top + 7) play.click "Erase" play.click "Z" play.click "OK" same(game.vars.v, "HiZ")
  play.key "pad_a" play.wait() play.type "q" play.key "escape" play.wait(2) same(shown(), "F|HiZ|B")]]
)

case(
  "a number is set by digits, typing, the wheel and dragging",
  [[n = ui.number { min = -500, max = 350, bind = { vars, "n" } } ui.show { n }]],
  [[press "up up left up left down" same(game.vars.n, -88) press "up up up up up" same(game.vars.n, 350)
  play.type "27" same(game.vars.n, 27) play.key "backspace" same(game.vars.n, 2) play.type "-999"
  same(game.vars.n, -500)
  local n = game.n local x, y = n.left + n.w - 8, n.top + n.h // 2
  play.point(x, y) play.wheel(3) same(game.vars.n, -497) play.drag(x, y, x, y - 20) same(game.vars.n, -492)
  play.click(x, n.top + n.h - 2) same(game.vars.n, -493)]]
)

local LOG = [[local function log(name, fields)
    for _, event in ipairs { "hover", "press", "click", "drag", "drop" } do
      fields["on_" .. event] = function(_, ...)
        local all = { ... }
        for i, value in ipairs(all) do all[i] = type(value) == "userdata" and value.name or tostring(value) end
        note(name, event, table.unpack(all))
      end
    end
    return fields
  end
  local function spawn(name, fields) fields.name, fields.sprite = name, fields.sprite or "full"
  return actors.spawn(log(name, fields)) end ]]
local SPRITES = {
  ["sprites/full.png"] = T.png(table.unpack(T.repeated("rrrrrrrr", 8))),
  ["sprites/half.png"] = T.png(table.unpack(T.repeated("gggg....", 8))),
  ["scenes/over.lua"] = "",
}

case(
  "actors are hovered, pressed, clicked, dragged and dropped",
  LOG
    .. [[cursor.enable() spawn("a", { x = 20, y = 20 }) spawn("b", { x = 60, y = 20 })
  actors.spawn { sprite = "full", x = 20, y = 20, layer = 9 }]],
  [[play.click(20, 20) game.noted "a:hover:true a:press:20:20 a:click:20:20"
  play.drag(20, 20, 22, 21) game.noted "a:press:20:20 a:click:22:21"
  play.drag(20, 20, 60, 20) game.noted "a:press:20:20 a:hover:false b:hover:true a:drag:60:20:40:0 a:drop:60:20:b"]],
  SPRITES
)

case(
  "the front actor is found under zoom, height, flips and turns",
  LOG
    .. [[spawn("back", { x = 20, y = 20 }) spawn("front", { sprite = "half", x = 20, y = 21 })
  spawn("high", { x = 40, y = 40, z = 20 }) spawn("hidden", { x = 40, y = 20, visible = false })
  spawn("flipped", { sprite = "half", x = 60, y = 21, flip_x = true }) spawn("b", { x = 60, y = 20 })
  spawn("turned", { sprite = "half", x = 80, y = 21, rotation = 90 }) spawn("c", { x = 80, y = 20 })
  camera.zoom(3) camera.move_to(50, 30) wait(2)
  local function at(x, y) local found = actors.under(camera.to_screen(x, y))[1]
  return found and found.name or "none" end
  note(at(18, 20), at(22, 20), at(22, 24.5), at(40, 20), at(40, 40), at(62, 20), at(58, 20), at(80, 18), at(80, 23))
  note(actors.screen_box(actors.named "high"))]],
  [[play.wait(3) game.noted "front:back:front:high:none:flipped:b:turned:c 118:48:24:24"]],
  SPRITES
)

case(
  "widgets shield actors, and take the same handlers",
  LOG
    .. [[cursor.enable() spawn("a", { x = 20, y = 15, scale = 4 })
  local hud = ui.hud { at = "top_left", ui.image("full", log("w", {})) }
  wait_until(function() return input.pressed "confirm" end) hud:close() ui.show { at = "bottom", ui.button "x" }]],
  [[play.click(6, 6) game.noted "" play.drag(12, 12, 15, 12)
  game.noted "w:hover:true w:press:12:12 w:drag:15:12:3:0 w:drop:15:12"
  play.click(30, 28) game.noted "a:hover:true a:press:30:28 w:hover:false a:click:30:28"
  play.press "confirm" play.click(30, 28) game.noted "a:hover:false"]],
  SPRITES
)

T.case("a game's cursor is drawn at its tip, and only by the front scene", function()
  local main = [[cursor.enable { sprite = "half", tip = { 1, 2 } } wait(5) scene.call("over", nil, { overlay = true })]]
  local at = T.pixels(played.through(main, "play.point(50, 50) play.wait(2)", SPRITES))
  T.equal(at(48, 48) .. at(49, 47) .. at(49, 48) .. at(52, 55) .. at(53, 55), "#000000#000000#00ff00#00ff00#000000")
  T.equal(T.pixels(played.through(main, "play.point(50, 50) play.wait(9)", SPRITES))(50, 50), "#000000")
end)

T.options("CursorOptions", "cursor.enable(odd)")

T.finish()
