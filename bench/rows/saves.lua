-- Saving to the disk, loading and changing scene, with many variables.
local harness = require "harness"

local TIMES = 5

local function each_act(report, folder)
  for _, act in ipairs { "save", "load", "change scene" } do
    local function side(count)
      local command =
        harness.ours("once", "saves", { act = act, count = count, times = TIMES }, "--save-dir " .. folder)
      return ("rm -f %s/*; %s --watchdog 60"):format(folder, command)
    end
    local some, many = harness.alternate(side(100000), side(400000))
    harness.agree(some, { last = 100000 }, { last = 0 })
    local time = some.whole / TIMES / 1e6
    report {
      work = act .. ", 100,000 variables",
      unit = "ms",
      ours = time,
      peer = 100,
      against = "a tenth of a second",
      within = 1,
    }
    report {
      work = act .. ", 400,000 variables",
      unit = "ms",
      ours = many.whole / TIMES / 1e6,
      peer = time,
      against = "100,000",
    }
  end
end

return function(report)
  local folder = harness.shell("mktemp -d"):match "[^\n]*"
  local ok, cause = pcall(each_act, report, folder)
  harness.shell("rm -r " .. folder)
  if not ok then error(cause, 0) end
end
