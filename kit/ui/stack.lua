-- The scene's open windows, from the back to the front, and the job that draws them.
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"

-- Each entry has `layer`, `origin` and `refresh()`, which draws it. A `modal` one waits for input. One that has
-- `covers(x, y)` shields what is under it from the pointer.
local stack = { entries = {} }
local entries, job = stack.entries, nil

stack.BALLOONS, stack.HUD, stack.WINDOWS, stack.TOASTS = 500, 510, 520, 530
-- After the game's own jobs, so that what they changed shows at once.
stack.PRIORITY = 1000

local function draw_all()
  for _, entry in ipairs { table.unpack(entries) } do
    check.blaming(entry.origin, entry.refresh, entry)
  end
end

local function tick()
  if entries[1] then draw_all() end
  paint.age = paint.age + 1
end

function stack.add(entry)
  local place = #entries + 1
  while place > 1 and entries[place - 1].layer > entry.layer do
    place = place - 1
  end
  table.insert(entries, place, entry)
  job = job or every_tick(tick, { always = true, priority = stack.PRIORITY })
end

function stack.remove(entry)
  for i, other in ipairs(entries) do
    if other == entry then return table.remove(entries, i) end
  end
end

-- The front window that waits for this player, or for anyone; and that passes `test`, if there is one.
function stack.top(player, test)
  for i = #entries, 1, -1 do
    local entry = entries[i]
    local shared = not player or not entry.player or entry.player == player
    if entry.modal and shared and (not test or test(entry)) then return entry end
  end
end

function stack.pointer()
  local _, _, scale = skin.size()
  local x, y = input.pointer()
  return math.floor(x / scale), math.floor(y / scale)
end

-- The front window under the pointer.
function stack.pointed()
  local x, y = stack.pointer()
  for i = #entries, 1, -1 do
    if entries[i].covers and entries[i]:covers(x, y) then return entries[i] end
  end
end

-- The window for which each sequence runs handlers.
stack.serving = {}

return stack
