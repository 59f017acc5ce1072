-- Runs the sides of a benchmark in turn, and checks that they did the same work.
-- A side is a shell command that prints figures as `name=number`.
local harness = {}

local RUNS = 5
local LUA_PATH = "LUA_PATH='bench/peers/luajit/?.lua;bench/games/loads/?.lua;;' "

harness.build = os.getenv "RONDEL_BUILD" or "build"

function harness.shell(command)
  local pipe = assert(io.popen(command .. " 2>&1"))
  local output = pipe:read "a"
  if not pipe:close() then error(("this failed: %s\n%s"):format(command, output), 0) end
  return output
end

-- One of the programs that bench/CMakeLists.txt builds, with its arguments.
function harness.program(name, ...) return table.concat({ harness.build .. "/bench/" .. name, ... }, " ") end

-- A scene of bench/games/loads, timed in one of the modes of measure.c.
function harness.ours(mode, scene, args, flags)
  local fields = {}
  for name, value in pairs(args) do
    fields[#fields + 1] = ("%s = %q"):format(name, value)
  end
  local quoted = "'{ " .. table.concat(fields, ", ") .. " }'"
  return harness.program("measure", mode, "bench/games/loads --scene", scene, "--args", quoted, flags)
end

function harness.luajit(script, ...)
  return LUA_PATH .. table.concat({ "luajit bench/peers/luajit/" .. script .. ".lua", ... }, " ")
end

-- On a display of its own, where OpenGL accepts every call and draws nothing.
function harness.on_display(...)
  return LUA_PATH .. "GALLIUM_NOOP=1 xvfb-run -a -s '-screen 0 800x600x24 -noreset' " .. table.concat({ ... }, " ")
end

-- Returns a table for each side, with the median of each of its figures.
function harness.alternate(...)
  local sides, medians = { ... }, {}
  for side in ipairs(sides) do
    medians[side] = {}
  end
  for _ = 1, RUNS do
    for side, command in ipairs(sides) do
      for name, number in harness.shell(command):gmatch "(%w+)=(%-?%d[%d.e+-]*)" do
        medians[side][name] = medians[side][name] or {}
        table.insert(medians[side][name], tonumber(number))
      end
    end
  end
  for _, figures in ipairs(medians) do
    for name, numbers in pairs(figures) do
      table.sort(numbers)
      figures[name] = numbers[math.ceil(#numbers / 2)]
    end
  end
  return table.unpack(medians)
end

-- Each named figure must be equal on both sides, within that part of itself.
function harness.agree(ours, peer, tolerances)
  for name, tolerance in pairs(tolerances) do
    if math.abs(ours[name] - peer[name]) > math.abs(peer[name]) * tolerance then
      error(("the two sides did different work: %s is %s here and %s there"):format(name, ours[name], peer[name]), 2)
    end
  end
end

return harness
