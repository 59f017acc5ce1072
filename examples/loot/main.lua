-- Each floor is this scene, entered afresh. Only `vars`, the streams and the hero's id carry over.
local Item = require "item"

local floor = scene.args.floor or 1
vars.bag = vars.bag or {}
screen.background "#241f2e"

local hero = actors.spawn { id = "hero", x = 160, y = 90, control = 1, radius = 5, chests = 0 }
local chest = actors.spawn { x = hero.x < 200 and 260 or 140, y = 90, shapes = { box = { 14, 10 } } }

every_tick(function()
  draw.circle(0, 0, 5, { on = hero, color = "#8fe0ff" })
  draw.rect(-7, -5, 14, 10, { on = chest, color = "#e0b050" })
  draw.text(("Floor %d    Chests opened: %d"):format(floor, hero.chests), 8, 6)
  for i, item in ipairs(vars.bag) do
    draw.text(item:label(), 8, 12 + i * 10, "#c0b8d8")
  end
end)

function chest.on_enter()
  local item = Item.roll()
  hero.chests = hero.chests + 1
  if scene.call("offer", { item = item }, { overlay = true }) then table.insert(vars.bag, item) end
  scene.go("main", { floor = floor + 1 })
end
