require "river"

local width, height = screen.size()
local wren = actors.spawn { sprite = "keeper", id = "wren", x = width / 2, y = height * 0.88, control = 1 }

if not scene.loaded then
  party[1].hp, party[2].hp = 12, 31
  quests.toasts = false
  quests.start "supper"
  quests.finish "supper"
  quests.start "fare"
end

ui.hud { at = "top", frame = false, function() return "{key} opens the menu", { key = input.prompt "menu" } end }

every_tick(function()
  wren.scale = input.held "run" and 1.2 or 1
  if input.pressed "run" and settings.shake then screen.shake(2) end
end)
