-- What tests see of the interface (kit/ui/play.lua). It changes nothing.
local Controls = require "kit.ui.controls"
local focus = require "kit.ui.focus"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"

local probe = {}

-- Calls `note(widget, text, steps, spot)` for each text of a window.
local function read(entry, wanted, note)
  local function visit(widget)
    widget:describe(function(...) note(widget, ...) end, wanted)
  end
  if entry.hidden then return end
  if entry.companion then visit(entry.companion) end
  if entry.each then return entry:each(visit) end
  visit(entry)
end

function probe.shown()
  local texts = {}
  for _, entry in ipairs(stack.entries) do
    read(entry, nil, function(_, shown, _, spot)
      if shown ~= "" and not (spot and spot.unseen) then texts[#texts + 1] = shown end
    end)
  end
  return texts
end

-- The first presses on the shortest way from the focus to a widget.
local function way_to(window, goal)
  local all = window.focusables
  local queue, first = { window.focused }, {}
  for _, from in ipairs(queue) do
    for _, direction in ipairs(Controls.DIRECTIONS) do
      local name, dx, dy = table.unpack(direction)
      local presses = from:is_disabled() and 1 or from:exit(dx, dy)
      local to = presses and focus.beside(all, from, dx, dy)
      if to and to ~= window.focused and not first[to] then
        queue[#queue + 1], first[to] = to, first[from] or { name, presses }
      end
    end
  end
  return first[goal]
end

-- A text that can be picked in a window: its widget, the presses that pick it once that has the focus, and its box.
local function search(window, wanted)
  local found
  read(window, wanted, function(widget, shown, steps, spot)
    if shown ~= wanted or not widget.is_widget or found and (found.steps and not found.disabled or not steps) then
      return
    end
    spot = spot or { widget.left, widget.top, widget.w, widget.h }
    found = { widget = widget, steps = steps, spot = spot, disabled = spot.disabled or widget:is_disabled() }
  end)
  return found
end

local function place_of(window, spot)
  local _, _, scale = skin.size()
  local x, y = math.floor(spot[1] + spot[3] / 2), math.floor(spot[2] + spot[4] / 2)
  return not spot.unseen and window:find(x, y) and x * scale, y * scale, window:find(x, y)
end

-- What the front window is doing: `state` is "none", "closing", "saying" or "asking", and `player` is whom it waits
-- for. If it has the `wanted` text, there are `steps` towards picking it, the last ones if `arrives`.
function probe.look(wanted, player)
  local window = stack.top(player)
  if not window then return { state = "none" } end
  local state = (window.results or not window.active) and "closing" or window.each and "asking" or "saying"
  local look = { state = state, player = player or window.player }
  if state == "saying" then
    look.page, look.is_typed = window.layout:text(window.page), window:page_is_typed()
  end
  local found = state == "asking" and wanted and search(window, wanted)
  if not (found and found.steps) then return look end
  look.arrives, look.disabled = found.widget == window.focused, found.disabled and true
  look.steps = look.arrives and found.steps or { way_to(window, found.widget) }
  return look
end

-- The pixel of the screen at which to click a text, in the front window or else in a HUD.
function probe.spot(wanted)
  local top = stack.top()
  for i = #stack.entries, 1, -1 do
    local window = stack.entries[i]
    local found = (not top or window == top and window.active and not window.results) and search(window, wanted)
    if found then
      local x, y, there = place_of(window, found.spot)
      if x and there == found.widget then return x, y end
    end
  end
end

return probe
