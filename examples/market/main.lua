-- A quest and two merchants who haggle. The rules are all in data/.
map.create { size = { 20, 12 }, fill = "#5f8a5c" }
map.fill(2, 4, 16, 4, "#a89878")

local function person(name, x)
  return actors.spawn { name = name, sprite = name, portrait = name .. "_face", x = x, y = 72, solid = true }
end

local smith, pedlar = person("smith", 80), person("pedlar", 240)
actors.spawn { sprite = "keeper", x = 160, y = 110, control = 1, solid = true }
ui.hud { at = "bottom_left", "{party[1].name}, level {party[1].level}: {party.gold} G" }

function pedlar:on_talk() shop.open() end

function smith:on_talk()
  if quests.done "coal" then return shop.open() end
  say(self, "No coal, no swords, {party[1].name}. The pedlar has some, and will take less than he asks.")
  quests.start "coal"
end
