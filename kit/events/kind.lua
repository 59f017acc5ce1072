-- What the kinds in kit/kinds/ share.
local check = require "kit.rules.check"
local object = require "kit.events.object"

local kind = {}

-- A new property in Tiled is a text, so a number or a flag may come as one.
function kind.number(value) return tonumber(value) or value end

function kind.flag(value) return value ~= "false" and value ~= "" and value or false end

-- A property that has been added but not filled in is as good as none.
function kind.given(value)
  if value ~= "" then return value end
end

function kind.is_amount(value) return check.whole(0, 1e15)(kind.number(value)) end

function kind.is_flag(value) return value ~= "true" and value ~= "false" and check.flag(value) or nil end

function kind.is_item(id) return require("kit.rules.data").items.id(id) end

-- The items of a text such as "potion 3, sword", each as { id, count }, and with `counted` if it gives one.
function kind.items(source)
  local list = {}
  for i, part in ipairs(object.split(source or "", ",;")) do
    local id, count = part:match "^(.-)%s+x?(%d+)$"
    list[i] = { id or part, tonumber(count) or 1, counted = count ~= nil }
  end
  return list
end

function kind.is_items(source)
  if check.text(source) then return check.text(source) end
  for _, item in ipairs(kind.items(source)) do
    if kind.is_item(item[1]) then return (kind.is_item(item[1])) end
  end
end

-- Says each line of a text in turn. If it is an object's own, that is `self` among the values.
function kind.say(speaker, source, values)
  local say = require "kit.say"
  for _, line in ipairs(object.split(source or "", "")) do
    if values and values.self then
      object.blaming(values.self, say, speaker, line, values)
    else
      say(speaker, line, values)
    end
  end
end

-- Whether a door or a chest opens. If not, it says why.
function kind.unlock(self)
  local party = kind.given(self.key) and not self.unlocked and require "kit.party"
  if kind.flag(self.locked) or party and not party.has(self.key) then
    kind.say(nil, self.locked_text or "It is locked.", { self = self })
    return false
  end
  if party and kind.flag(self.uses_key) then party.take(self.key) end
  if party then self.unlocked = true end
  return true
end

kind.SPEECH =
  { text = check.text, portrait = check.either("a sprite", { string = check.asset "sprite", table = check.any }) }
kind.LOCK = { locked = kind.is_flag, locked_text = check.text, key = kind.is_item, uses_key = kind.is_flag }

-- Runs its `script`.
function kind.finish(self, hero)
  if self.script then object.call(self, object.compile(self, "script", self.script), hero) end
end

function kind.sound(actor)
  if actor.sound and actor.sound ~= "" then sound.play(actor.sound) end
end

local COMMON = { trigger = check.text, script = check.text, sound = check.asset "sound", when = check.any }

local function spawned(self)
  for name, test in pairs(self.properties) do
    local value = self[name]
    if value ~= nil and value ~= "" then object.check(self, name, value, test) end
  end
  if self.script then object.compile(self, "script", self.script) end
  object.arm(self)
  if self.on_ready then self:on_ready() end
end

local function use(self, hero) return self:on_use(hero) end

-- Makes a class whose `on_use` runs by talking, or by another handler, until a `trigger` says otherwise.
function kind.define(class, handler, ...)
  class.properties = {}
  for _, tests in ipairs { COMMON, ... } do
    for name, test in pairs(tests) do
      class.properties[name] = test
    end
  end
  class.on_spawn, class[handler] = spawned, use
  return class
end

return kind
