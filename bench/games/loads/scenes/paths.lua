-- The problems of a Moving AI map, from the module `grid` in a mod. With `edits`, one cell is changed before each.
local grid = require "grid"
map.from_text(grid.text, grid.legend)
local width, height = map.size()
local OPTIONS, OPEN, SOLID = { diagonal = true }, { solid = false }, { solid = true }

wait()
local total = 0
for number, problem in ipairs(grid.problems) do
  local place = number * 7919 % (width * height)
  local x, y = place % width, math.floor(place / width)
  local solid = map.solid(x, y)
  if scene.args.edits then map.set(x, y, solid and OPEN or SOLID) end
  local _, length = map.path(problem[1], problem[2], problem[3], problem[4], OPTIONS)
  total = total + (length or 0)
  if scene.args.edits then map.set(x, y, solid and SOLID or OPEN) end
end
wait()
print(("paths=%d length=%f"):format(#grid.problems, total))
quit()
