-- A way to another map, or to another place on this one.
local check = require "kit.rules.check"
local kind = require "kit.events.kind"
local object = require "kit.events.object"

local door = kind.define({ faces_hero = false, possessable = false }, "on_touch", kind.LOCK, {
  to = check.asset "scene",
  entrance = check.text,
  face = check.choice("facing", "right", "down", "left", "up"),
  fade = kind.is_amount,
})

local given = kind.given

function door:on_ready()
  -- One with no properties at all may be just a place to arrive at, or to be handled by the scene.
  local _, own = kit.fields(self)
  for name, value in pairs(own) do
    local names_a_map = not door.properties[name] and type(value) == "string" and not kit.missing("scene", value)
    if names_a_map and not self.to then object.fail(self, ("a door's map goes in 'to', not in '%s'"):format(name)) end
  end
  if not given(self.entrance) then return end
  local names = {}
  for _, other in ipairs((kit.objects(given(self.to) or scene.name))) do
    names[other.name] = other.name ~= "" or nil
  end
  object.check(self, "entrance", self.entrance, check.name("object", names))
end

local leaving

local function others_are_free(hero)
  for player = 1, input.players() do
    if hero and player ~= hero.control and actors.controlled(player) and input.locked(player) then return false end
  end
  return true
end

function door:on_use(hero)
  -- A body that is only a tile of this map could not be shown on another.
  if leaving and actors.busy(leaving) or hero and kit.where(hero) and not hero.sprite then return end
  if not kind.unlock(self) then return end
  leaving = self
  if self.trigger ~= "arrive" then wait_until(function() return others_are_free(hero) end) end
  kind.sound(self)
  kind.finish(self, hero)
  leaving = nil
  if not (given(self.to) or given(self.entrance)) then return end
  leaving = self
  local options = { entrance = given(self.entrance), face = given(self.face), fade = tonumber(self.fade) }
  require("kit.heroes").go(given(self.to) or scene.name, options)
end

return door
