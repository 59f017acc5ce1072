-- A line of text to type in. Its value is never read as markup.
local Setting = require "kit.ui.setting"
local check = require "kit.rules.check"
local controls = require "kit.ui.controls"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

local Field = Setting:extend { value = "string function", limit = "number", hint = check.TEXT, on_submit = "function" }
-- `caret` is how many characters are before it. It starts after all of them.
Field.limit, Field.caret, Field.shift, Field.edited, Field.keys = 24, math.maxinteger, 0, 0, controls.TEXT_KEYS
local INSET, LONGEST_CHARACTER = 3, 64

function Field:init()
  check.count(self.limit, "limit", 1)
  Setting.init(self)
end

function Field:fallback() return "" end

function Field:reading() return self:get() end

function Field:measure_control()
  self.typed, self.bare = words.plain(self:get()), not self[1]
  self.caret = math.min(self.caret, self.typed:length())
  return math.min(self.limit, 14) * words.plain("0").width + 14 + 2 * INSET, self.typed.height + 7
end

-- Where the text starts, having been shifted to keep the caret in view.
function Field:origin()
  local x, w = self:control()
  local room, caret = w - 2 * INSET - 1, self.typed:caret(math.min(self.caret, self.typed:length()))
  if self.typed.width <= room then
    return x + INSET + (words.backward(self.typed) and room - self.typed.width or 0), caret
  end
  self.shift = math.min(math.max(self.shift, caret - room), caret, self.typed.width - room)
  return x + INSET - self.shift, caret
end

function Field:paint_control(x, w)
  local h = self.typed.height + 3
  local y, typing = self:middle(h), self.window.active and (self:is_focused() or self.window.typist == self)
  local from, caret = self:origin()
  paint.part("inlay", x, y, w, h)
  if self:is_live() then paint.rim(x, y, w, h, "accent") end
  if self:get() == "" and self.hint then
    paint.text_in(words.lay(self.hint), x + INSET, y, w - 2 * INSET, h, "faint")
  end
  paint.within(x + 2, y, w - 4, h, paint.text, self.typed, from, y + 2, self:ink())
  if typing and (paint.age - self.edited) % 50 < 30 then paint.rect(from + caret, y + 2, 1, h - 4, "accent") end
end

function Field:put_caret(count)
  self.caret, self.edited = math.max(0, math.min(count, text.length(self:get()))), paint.age
end

-- Puts `typed` in place of the characters after the first `from`, up to `to`. False if that would be too long.
function Field:replace(from, to, typed)
  local value = self:get()
  local before = text.sub(value, 1, from) .. typed
  local changed = before .. text.sub(value, to + 1)
  if typed ~= "" and (text.length(changed) > self.limit or #changed > self.limit * LONGEST_CHARACTER) then
    return false
  end
  self:set(changed, "type")
  self:put_caret(text.length(before))
  return true
end

function Field:insert(typed)
  for _, character in ipairs(text.characters((typed:gsub("%c", "")))) do
    if not self:replace(self.caret, self.caret, character) then return skin.play "refuse" end
  end
end

function Field:erase() return self.caret > 0 and self:replace(self.caret - 1, self.caret, "") end

function Field:listen(pad)
  local value, caret = self:get(), self.caret
  if pad:key "backspace" then self:erase() end
  if pad:key "delete" then self:replace(self.caret, self.caret + 1, "") end
  if pad:key "home" then self:put_caret(0) end
  if pad:key "end" then self:put_caret(math.maxinteger) end
  self:insert(input.typed())
  if self:get() ~= value or self.caret ~= caret then self.window:give_focus(self) end
end

function Field:move(dx)
  local before = self.caret
  self:put_caret(before + (words.backward(self.typed) and -dx or dx))
  return self.caret ~= before
end

function Field:exit(dx)
  local step = words.backward(self.typed) and -dx or dx
  return 1 + (step < 0 and self.caret or step > 0 and self.typed:length() - self.caret or 0)
end

-- For those who have no keyboard. A window that has its own letters needs no other.
function Field:offer_letters()
  if self.window.typist == self then return false end
  local options =
    { title = self[1], value = self:get(), limit = self.limit, player = self.window.player, cancel = true }
  local value = require "kit.ui.letters"(options)
  if value then self:set(value, "confirm") end
  self:put_caret(math.maxinteger)
  return true
end

function Field:confirm()
  if input.key_pressed "enter" or input.key_pressed "keypad_enter" or not self:offer_letters() then
    self.window:submit(self)
  end
end

function Field:press(x)
  self.pressed_before, self.pressed = self.pressed, true
  self:put_caret(self.typed:caret_at(x - self:origin(), 0))
end

function Field:click()
  if self.pressed_before and not self.window.gesture.dragged then self:offer_letters() end
end

function Field:blur() self.pressed = false end

function Field:describe(note)
  note(self.layout and self.layout:text() or "", {})
  note(self:get())
end

return Field
