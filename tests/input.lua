local T = require "tests.support.harness"

T.script(
  "pressed, held and released, with a tap shorter than a tick",
  [[
  for _ = 1, 7 do
    note((input.pressed "fire" and "p" or "-") ..
      (input.held "fire" and "h" or "-") .. (input.released "fire" and "r" or "-"))
    wait()
  end
  noted "--- ph- -h- --r --- phr ---"
]],
  nil,
  "2 action 1 fire 255\n4 action 1 fire 0\n6 action 1 fire 255\n6 action 1 fire 0"
)

T.script(
  "players, sticks, keys, the pointer and text",
  [[
  same(input.players(), 2) same(input.held "jump", false) same(input.held("jump", 2), true)
  near(input.value "left", 0.2) same(input.held "left", false) same(input.has_pad(2), true) same(input.has_pad(), false)
  local x, y = input.direction(2) near(x, 0.7071) near(y, -0.7071)
  same(input.key_pressed "f1", true) same(input.key_held "mouse_left", true)
  same(input.wheel(), -2) same(input.typed(), "é!")
  note(input.pointer()) noted "10:-4"
  wait() same(input.typed(), "") same(input.wheel(), 0) same(input.key_released "f1", true)
  fails("did you mean 'jump'", input.held, "jmup") fails("did you mean 'space'", input.key_held, "spcae")
]],
  { ["game.lua"] = 'return { players = 2, actions = { jump = { "space", "pad_a", player2 = "right_ctrl" } } }' },
  [[
1 action 2 jump 255
1 action 1 left 51
1 action 2 right 255
1 action 2 up 255
1 pad 2 1
1 key f1 1
1 key mouse_left 1
1 pointer 10 -4
1 wheel -2
1 text 233
1 text 33
2 key f1 0]]
)

T.fault(
  "an unknown key in game.lua",
  { ["game.lua"] = 'return { actions = { jump = "spcae" } }' },
  "game.lua",
  "'space'"
)
T.fault("an unknown setting", { ["game.lua"] = 'return { titel = "x" }' }, "game.lua", "did you mean 'title'")
T.fault("a size too large", { ["game.lua"] = "return { size = { 1e6, 10 } }" }, "game.lua", "from 1 to 8192")
T.fault("no table", { ["game.lua"] = "title = 'x'" }, "game.lua", "must return a table")

T.finish()
