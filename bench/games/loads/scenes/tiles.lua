-- Scrolls over a map of four layers that bench/maps.lua wrote, from its cell `start`, `start`.
-- `made` has the script make the same map instead, and `edited` changes one cell in sixteen without moving a pixel.
local finish = require "parts.finish"
local terrain = require "parts.terrain"

local args = scene.args
if args.made then
  map.create { size = { args.made, args.made }, tileset = "sheet" }
  for cell = 0, args.made * args.made - 1 do
    local x, y = cell % args.made, math.floor(cell / args.made)
    for layer = 1, 4 do
      local tile = terrain(x, y, layer)
      if tile then map.insert(x, y, tile, layer - 110) end
    end
  end
end
for cell = 0, args.edited and 255 or -1 do
  map.set(cell % 16 * 4, math.floor(cell / 16) * 4, { trodden = true })
end

local corner = (args.start or 0) * 16
every_tick(function() camera.move_to(corner + 320 + 3 * now(), corner + 240 + 2 * now()) end)
finish()
