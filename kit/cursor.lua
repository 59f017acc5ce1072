-- The cursor
local Gesture = require "kit.ui.gesture"
local check = require "kit.rules.check"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"

local cursor = {}

---Without a `sprite`, the system's pointer stays.
---@class CursorOptions
---@field sprite? string
---@field over? string The sprite while it is over something that answers to it.
---@field pressed? string The sprite while the left button is down.
---@field tip? number[] { x, y } of the sprite's pixel that points; its top left by default.

local OPTIONS = { sprite = "string", over = "string", pressed = "string", tip = "table" }
local LAYER = 2000
local gesture, jobs = Gesture.new(), {}

local function answers(actor)
  return actor.on_hover or actor.on_press or actor.on_click or actor.on_drag or actor.on_drop
end

-- What is being dragged is under the pointer too, but it is what it is dropped on that matters.
local function find_actor()
  if cursor.shielded() then return nil end
  for _, actor in ipairs(actors.under(input.pointer())) do
    if answers(actor) and not (actor == gesture.held and gesture.dragged) then return actor end
  end
end

local HANDLERS = { hover = "on_hover", press = "on_press", click = "on_click", drag = "on_drag", drop = "on_drop" }

local function send(actor, event, ...)
  local handler = HANDLERS[event] and actor.alive and actor[HANDLERS[event]]
  if handler then run(handler, actor, ...) end
end

local function follow()
  local x, y = camera.pointer()
  gesture:step(find_actor(), x, y, select(3, skin.size()) / camera.zoom_level(), send)
end

local function is_over_something()
  local window = stack.pointed()
  if not window then return gesture.over ~= nil and not stack.top() end
  return window.gesture ~= nil and window.gesture.over ~= nil and window.gesture.over ~= window.body
end

local function show(options)
  local x, y = input.pointer()
  local screen_w, screen_h = screen.size()
  -- Beside the picture, in the window's black bars, the system's pointer takes over. It is at 0, 0 until it moves.
  if x == 0 and y == 0 or x < 0 or y < 0 or x >= screen_w or y >= screen_h then return end
  local sprite = input.key_held "mouse_left" and options.pressed
    or is_over_something() and options.over
    or options.sprite
  local width, height = draw.sprite_size(sprite)
  local tip, scale = options.tip or { 0, 0 }, select(3, skin.size())
  input.hide_pointer()
  draw.sprite(
    sprite,
    x + (width / 2 - tip[1]) * scale,
    y + (height / 2 - tip[2]) * scale,
    { scale = scale, layer = LAYER }
  )
end

---Ends what `cursor.enable` began.
function cursor.disable()
  for _, job in ipairs(jobs) do
    job:cancel()
  end
  gesture:hover(nil, send)
  gesture, jobs = Gesture.new(), {}
end

---In this scene, lets actors have on_hover, on_press, on_click, on_drag and on_drop, and draws the game's own pointer.
---@param options? CursorOptions
function cursor.enable(options)
  options = check.options(options, OPTIONS)
  for _, name in ipairs { "sprite", "over", "pressed" } do
    if options[name] then check.argument("", options[name], check.asset "sprite") end
  end
  cursor.disable()
  local origin = check.origin()
  jobs[1] = every_tick(follow, { always = false, priority = -1 })
  jobs[2] = options.sprite
    and every_tick(function() check.blaming(origin, show, options) end, { always = true, priority = stack.PRIORITY })
end

---The front actor under the pointer that has one of those handlers, unless a window shields it.
---@return Actor?
function cursor.actor() return find_actor() end

---Whether a window has the pointer: ask before you take a click for the map.
---@return boolean
function cursor.shielded() return (stack.top() or stack.pointed()) ~= nil end

return cursor
