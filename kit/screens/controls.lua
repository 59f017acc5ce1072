-- The keys of each action, for each player, on the keyboard and on a gamepad.
local frame = require "kit.screens.parts.frame"
local setup = require "kit.screens.parts.setup"
local ui = require "kit.ui"

local KEYBOARD, GAMEPAD = 1, 2
local PATIENCE = 300
local FIRST = { "up", "down", "left", "right", "confirm", "cancel", "menu" }

local function listed_actions()
  local list, seen = {}, {}
  for _, actions in ipairs { FIRST, setup.actions or input.actions() } do
    for _, action in ipairs(actions) do
      list[#list + 1], seen[action] = not seen[action] and action or nil, true
    end
  end
  return list, seen
end

local function name_of(action) return tr(text.escape(frame.name_of(action))) end

local function keys_of(action, player, device) return (select(device, input.keys(action, player))) end

-- The next key on a device. Escape may be wanted too, so only waiting, or the other device, gives up.
local function listen(action, device)
  local left = PATIENCE
  local window = ui.window {
    dim = true,
    cancel = false,
    align = "center",
    { device == KEYBOARD and "Press a key for {action}" or "Press a button for {action}", action = name_of(action) },
    ui.gauge { value = function() return left end, max = PATIENCE, width = 100 },
  }
  run_always(function()
    local key
    repeat
      wait()
      left, key = left - 1, input.any_key()
    until key or left == 0
    window:close(key and (key:find "^pad_" and GAMEPAD or KEYBOARD) == device and key or nil)
  end)
  return ui.show(window)
end

local function rebind(action, player, device, old)
  local key = listen(action, device)
  if not key then return end
  local bound, others = input.bind(action, key, { player = player, replace = old })
  local values = { key = input.key_label(key) }
  if not bound then
    values.action = name_of(others)
    local words = others == action and "{key} cannot be used for {action}." or "{action} cannot do without {key}."
    return frame.tell(function() return words, values end)
  end
  local _, listed = listed_actions()
  local names = {}
  for _, other in
    ipairs(others --[=[@as string[]]=])
  do
    names[#names + 1] = listed[other] and name_of(other) or nil
  end
  values.actions = table.concat(names, ", ")
  if names[1] then ui.toast(function() return "{key} was taken from {actions}", values end) end
end

local function edit(action, player, device)
  local window = { title = frame.plain(name_of(action)), dim = true }
  for i, key in ipairs(keys_of(action, player, device)) do
    window[i] = ui.row {
      ui.button(frame.plain(input.key_label(key)), function() ui.close(key) end, { width = 100, grow = true }),
      ui.button("Remove", function() ui.close(key, true) end),
      gap = 2,
    }
  end
  if not window[1] then return rebind(action, player, device) end
  window[#window + 1] = ui.button("Add", true)
  local key, removing = ui.show(window)
  if key and not removing then return rebind(action, player, device, key ~= true and key or nil) end
  if key and not input.unbind(action, key, player) then
    frame.tell { "{action} cannot do without {key}.", action = name_of(action), key = input.key_label(key) }
  end
end

local function page(device, who)
  local function row(action)
    local labels = keys_of(action, who.player, device)
    for i, key in ipairs(labels) do
      labels[i] = input.key_label(key)
    end
    local keys = table.concat(labels, ", ", 1, math.min(#labels, 4)) .. (labels[5] and "…" or "")
    return { name_of(action), plain = true, right = labels[1] and keys or "-" }
  end
  local function pick(action) edit(action, who.player, device) end
  return ui.list { items = listed_actions(), row = row, on_pick = pick }
end

local function reset()
  if frame.confirm("Give every action its usual keys?", "Reset") then input.reset_keys() end
end

return function()
  local who, players = { player = input.player() }, {}
  for player = 1, input.players() do
    players[player] = { "Player {number}", number = player }
  end
  ui.show(frame.window {
    players[2] and ui.chooser { choices = players, bind = { who, "player" } },
    ui.tabs { { "Keyboard", page(KEYBOARD, who) }, { "Gamepad", page(GAMEPAD, who) } },
    ui.row { ui.button("Reset", reset, { grow = true }), ui.button("Back", ui.close, { grow = true }) },
  })
end
