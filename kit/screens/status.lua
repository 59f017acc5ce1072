-- All about one member at a time.
local frame = require "kit.screens.parts.frame"
local roster = require "kit.screens.parts.roster"
local rules = require "kit.rules"
local ui = require "kit.ui"

local function portrait(who)
  local function look()
    local face = who().portrait or who().sprite
    return type(face) == "table" and face or { sprite = face }
  end
  return ui.image(function() return look().sprite end, {
    frame = function() return look().frame end,
    animation = function() return look().animation end,
    visible = function() return look().sprite ~= nil end,
  })
end

local function build(who)
  local function field(name)
    return function() return frame.plain(who()[name] or "-") end
  end
  local growth = ui.column {
    ui.label(function() return who().class and frame.name_of(who().class) end, {
      color = "accent",
      visible = function() return who().class ~= nil end,
    }),
    frame.pair("Level", field "level"),
    frame.pair("Experience", field "experience"),
    frame.pair("Next level", field "next_level"),
    gap = 1,
    grow = true,
  }
  local left = {
    ui.row { portrait(who), growth, gap = 6 },
    ui.label(function() return who().description end),
    gap = 5,
  }
  local right, pools = { gap = 3 }, 0
  for i, stat in ipairs(rules.stats) do
    pools = pools + (stat.pool and 1 or 0)
    right[i] = stat.pool and roster.gauge(who, pools) or frame.pair(frame.plain(stat.name), field(stat.id))
  end
  local page = frame.split(ui.column(left), ui.column(right), 0.55)
  return { title = "Status", ui.scroll { page, grow = true } }
end

return function(first) roster.browse(first, build) end
