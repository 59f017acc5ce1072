-- Items and gold, once.
local check = require "kit.rules.check"
local kind = require "kit.events.kind"

local chest = kind.define({ solid = true, faces_hero = false, possessable = false }, "on_talk", kind.LOCK, {
  item = kind.is_items,
  items = kind.is_items,
  count = kind.is_amount,
  gold = kind.is_amount,
  text = check.text,
  open_sprite = check.asset "sprite",
  open_tile = check.any,
})

-- Without `open_sprite` or `open_tile`, its sprite plays the animation "open", or else shows its second frame.
function chest:show_open()
  if self.open_tile then return kit.retile(self, kind.number(self.open_tile)) end
  if self.open_sprite then
    self.sprite = self.open_sprite
  elseif self.sprite and not pcall(self.play, self, "open") then
    pcall(function() self.frame = 1 end)
  end
end

function chest:on_ready()
  if self.open then self:show_open() end
end

function chest:on_use(hero)
  if self.open then return kind.say(nil, "It is empty.") end
  if not kind.unlock(self) then return end
  local party, rules = require "kit.party", require "kit.rules"
  local items, gold, wanted = kind.items(self.item or self.items), tonumber(self.gold) or 0, {}
  if #items == 1 and tonumber(self.count) then items[1][2] = tonumber(self.count) end
  for _, item in ipairs(items) do
    wanted[item[1]] = (wanted[item[1]] or 0) + item[2]
    if party.room(item[1]) < wanted[item[1]] then return kind.say(nil, "You cannot carry what is inside.") end
  end
  -- All is handed over before anything waits, so that no save or door can come between.
  self.open = true
  self:show_open()
  kind.sound(self)
  party.earn(gold)
  for _, item in ipairs(items) do
    party.give(item[1], item[2])
  end
  local accent = require("kit.ui.skin").ink "accent"
  kind.say(nil, self.text, { self = self, hero = hero })
  for _, item in ipairs(items) do
    local line = item[2] == 1 and "Found [color {accent}]{item}[/]!" or "Found [color {accent}]{item}[/] × {count}!"
    kind.say(nil, line, { item = rules.items[item[1]].name, count = item[2], accent = accent })
  end
  if gold > 0 then kind.say(nil, "Found [color {accent}]{gold}[/]!", { gold = rules.money(gold), accent = accent }) end
  if not (self.text or self.script or items[1] or gold > 0) then kind.say(nil, "It is empty.") end
  kind.finish(self, hero)
end

return chest
