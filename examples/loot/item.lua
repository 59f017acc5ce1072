-- What crosses scenes: objects of a registered class in `vars`, and a random stream of their own.
local Item = save.class("Item", {})
Item.__index = Item

function Item:label() return ("%s +%d"):format(self.name, self.power) end

-- Whatever else draws random numbers, the same seed gives the same chests in the same order.
function Item.roll()
  local loot = random.stream "loot"
  return setmetatable({ name = loot:pick { "Sword", "Lamp", "Cloak" }, power = loot:int(9) }, Item)
end

return Item
