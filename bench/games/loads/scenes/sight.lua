-- A field of view from each viewer on a Moving AI map, from the module `grid` in a mod.
local grid = require "grid"
local wall = { solid = true, opaque = true }
map.from_text(grid.text, { ["@"] = wall, O = wall, T = wall, W = wall, G = {}, S = {} })

local shown = 0
for _, cell in ipairs(grid.viewers) do
  for _ in map.field_of_view(cell[1], cell[2], 20):each() do
    shown = shown + 1
  end
end
wait()
for _, cell in ipairs(grid.viewers) do
  map.field_of_view(cell[1], cell[2], 20)
end
wait()
print(("views=%d shown=%d"):format(#grid.viewers, shown))
quit()
