-- What one window hears of its players' actions and of the keys, with repeats for those that are held.
local Controls = {}
Controls.__index = Controls

local DELAY, INTERVAL, HURRY_AFTER = 18, 5, 90
local DIRECTIONS = { { "left", -1, 0 }, { "right", 1, 0 }, { "up", 0, -1 }, { "down", 0, 1 } }
Controls.DIRECTIONS = DIRECTIONS

local function names(list)
  local found = {}
  for name in list:gmatch "%S+" do
    found[#found + 1] = name
  end
  return found
end

local DIGITS = ("0123456789"):gsub(".", "%0 keypad_%0 ") .. "minus keypad_minus backspace "
Controls.NUMBER_KEYS = names(DIGITS)
Controls.TEXT_KEYS = names(DIGITS .. ("abcdefghijklmnopqrstuvwxyz"):gsub(".", "%0 ") .. [[space delete home end equals
  comma period slash backslash semicolon apostrophe backquote left_bracket right_bracket left_shift right_shift]])

-- Without a player, it hears all of them.
function Controls.new(player)
  return setmetatable({ first = player or 1, last = player or input.players(), since = {}, age = 0 }, Controls)
end

function Controls:any(test, action)
  for player = self.first, self.last do
    if test(action, player) then return true end
  end
  return false
end

-- An action is not heard if it may have come from one of the `typing` keys.
function Controls:pressed(action)
  if not self:any(input.pressed, action) then return false end
  for _, key in ipairs(self.typing or {}) do
    if input.key_pressed(key) then return false end
  end
  return true
end

-- Call once a tick, or `forget` in its place.
function Controls:advance(typing)
  self.age, self.typing = self.age + 1, typing
end

function Controls:forget()
  if next(self.since) then self.since = {} end
end

-- Only what was pressed while the window listened repeats: not the direction in which the hero was walking.
function Controls:repeats(name, pressed, held)
  self.since[name] = pressed and self.age or held and self.since[name] or nil
  local ticks = self.since[name] and self.age - self.since[name]
  return pressed or ticks and ticks >= DELAY and (ticks - DELAY) % (ticks < HURRY_AFTER and INTERVAL or 2) == 0
end

-- dx, dy and whether it is a new press; or nothing.
function Controls:direction()
  local found, fresh
  for _, direction in ipairs(DIRECTIONS) do
    local name = direction[1]
    local pressed = self:pressed(name)
    if self:repeats(direction, pressed, self.since[direction] and self:any(input.held, name)) and not fresh then
      found, fresh = direction, pressed
    end
  end
  if found then return found[2], found[3], fresh end
end

function Controls:key(name)
  return self:repeats(name, input.key_pressed(name), self.since[name] and input.key_held(name))
end

return Controls
