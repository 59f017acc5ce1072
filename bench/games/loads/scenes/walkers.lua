-- A crowd in a town of 200x200 cells, who chase one runner or each walk to a far cell of their own.
local args = scene.args

map.create { size = { 200, 200 } }
for _ = 1, 1500 do
  local x, y, across = random.int(0, 195), random.int(0, 195), random.int(0, 1)
  for i = 0, 3 do
    map.set(x + across * i, y + (1 - across) * i, { solid = true })
  end
end

local function open_cell()
  local x, y = random.int(0, 199), random.int(0, 199)
  if map.solid(x, y) then return open_cell() end
  return x, y
end

local function spawn(fields)
  fields.cell, fields.body, fields.movement = { open_cell() }, { -5, -4, 10, 8 }, args.movement
  return actors.spawn(fields)
end

local runner = spawn { speed = 2 }
runner:walk_to(open_cell())
for _ = 1, args.count do
  local walker = spawn { solid = args.solid, chase = args.chase and runner }
  if not args.chase then walker:walk_to(open_cell()) end
end
require "parts.finish" {
  moving = function()
    local count = 0
    for _, actor in ipairs(actors.all()) do
      count = count + (actor.moving and 1 or 0)
    end
    return count
  end,
}
