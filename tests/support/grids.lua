-- Reads the Moving AI grid benchmarks, for tests and for the benchmark of paths.
local grids = { FOLDER = "../shared/data/grids" }

function grids.names()
  local names = {}
  for name in io.popen("ls " .. grids.FOLDER):read("a"):gmatch "([^\n]+)%.map\n" do
    names[#names + 1] = name
  end
  return names
end

function grids.path(name) return ("%s/%s.map"):format(grids.FOLDER, name) end

-- The source of a module with the map and one in `every` of its problems.
function grids.module(name, every)
  local problems, number, decimals = {}, 0, 0
  for line in io.lines(grids.path(name) .. ".scen") do
    local problem = line:match "^%d+%s+%S+%s+%d+%s+%d+%s+(.-)%s*$"
    if problem and number % every == 0 then problems[#problems + 1] = "{" .. problem:gsub("%s+", ",") .. "}" end
    decimals = math.max(decimals, problem and #(problem:match "%.(%d+)$" or "") or 0)
    number = number + (problem and 1 or 0)
  end
  local file = assert(io.open(grids.path(name)))
  local text = file:read("a"):match "\nmap%s*\n(.*)"
  file:close()
  return ([[
    local wall = { solid = true }
    return { text = %q, tolerance = %g, problems = { %s },
      legend = { ["@"] = wall, O = wall, T = wall, W = wall, G = {}, S = {} } }
  ]]):format(text, math.max(10 ^ -decimals, 1e-5), table.concat(problems, ",\n"))
end

return grids
