-- Prints the table of `make bench`, and exits with 1 when a target is missed. docs/performance.md has the method.
--
--     lua5.4 bench/run.lua [ROW...]
--
-- A row is a file in rows/. It is given a function to call with each line of its results:
-- { work, unit, ours, peer, against }, and as its target either `faster`, the least that peer / ours may be, or
-- `within`, the most that ours / peer may be.
package.path = "bench/?.lua;" .. package.path

local ROWS = {
  "step",
  "frame",
  "sequences",
  "paths",
  "sight",
  "crowd",
  "tiles",
  "render",
  "rollback",
  "start",
  "saves",
  "scripts",
  "memory",
  "showcase",
}
local LAYOUT = "%-10s %-40s %10s %10s %-12s %-22s %-13s %-15s %s"

local function figure(number)
  if not number then return "" end
  return (number >= 100 and "%.0f" or number >= 10 and "%.1f" or "%.2f"):format(number)
end

-- The ratio, the target and the verdict, as text.
local function judge(line)
  if not line.peer then return "", "", "" end
  if line.within then
    local cost = line.ours / line.peer
    return figure(cost) .. "x cost", ("cost <= %gx"):format(line.within), cost <= line.within and "met" or "MISSED"
  end
  local speed = line.peer / line.ours
  if not line.faster then return figure(speed) .. "x speed", "", "" end
  return figure(speed) .. "x speed", ("speed >= %gx"):format(line.faster), speed >= line.faster and "met" or "MISSED"
end

local function show(...)
  print((LAYOUT:format(...):gsub(" +$", "")))
  io.stdout:flush()
end

local chosen = #arg > 0 and arg or ROWS
for _, row in ipairs(chosen) do
  if not package.searchpath("rows." .. row, package.path) then
    io.stderr:write(("unknown row '%s'; the rows are %s\n"):format(row, table.concat(ROWS, ", ")))
    os.exit(2)
  end
end

local missed = false
show("row", "work", "ours", "peer", "unit", "against", "ratio", "target", "")
for _, row in ipairs(chosen) do
  require("rows." .. row)(function(line)
    local ratio, target, verdict = judge(line)
    missed = missed or verdict == "MISSED"
    show(row, line.work, figure(line.ours), figure(line.peer), line.unit, line.against or "", ratio, target, verdict)
  end)
end
os.exit(not missed)
