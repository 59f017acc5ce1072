-- Every problem of the Moving AI grid benchmarks gets its published length.
local T = require "tests.support.harness"
local grids = require "tests.support.grids"

if not T.exists(grids.FOLDER) then T.skip(grids.FOLDER .. " is absent") end

local SOLVE = [[
local grid = require "grid"
map.from_text(grid.text, grid.legend)
for number, problem in ipairs(grid.problems) do
  local x1, y1, x2, y2, published = table.unpack(problem)
  local cells, length = map.path(x1, y1, x2, y2, { diagonal = true })
  near(length, published, grid.tolerance + published * 5e-6)
  assert(cells[1].x == x1 and cells[1].y == y1 and cells[#cells].x == x2 and cells[#cells].y == y2)
  if number % 20 == 0 then
    for i = 2, #cells do
      local a, b = cells[i - 1], cells[i]
      assert(math.max(math.abs(a.x - b.x), math.abs(a.y - b.y)) == 1)
      assert(not (map.solid(b.x, b.y) or map.solid(a.x, b.y) or map.solid(b.x, a.y)))
      length = length - math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
    end
    near(length, 0)
    wait()
  end
end
done()
]]

for _, name in ipairs(grids.names()) do
  T.case(
    name,
    function()
      T.ends(T.run(T.game { ["main.lua"] = SOLVE, ["grid.lua"] = grids.module(name, 1) }, "--ticks 5000"), 0, "done\n")
    end
  )
end

T.finish()
