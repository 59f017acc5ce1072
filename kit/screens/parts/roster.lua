-- The party's members as the screens show them.
local frame = require "kit.screens.parts.frame"
local party = require "kit.party"
local rules = require "kit.rules"
local ui = require "kit.ui"

local roster = {}

local POOL_COLORS = { "gauge", "#6fa8f0", "#e8b45a" }
local LARGEST_FIGURE = 32

roster.pools = {}
for _, stat in ipairs(rules.stats) do
  roster.pools[#roster.pools + 1] = stat.pool and stat or nil
end

local function fill(member, pool) return member[pool.id] .. "/" .. member["max_" .. pool.id] end

-- Its icon, or its sprite if that is small.
function roster.figure(member)
  local sprite = member.icon or member.sprite
  return (member.icon or sprite and math.max(draw.sprite_size(sprite)) <= LARGEST_FIGURE) and sprite or nil
end

-- Here and below, `who()` gives the member.
function roster.gauge(who, number)
  local pool = roster.pools[number]
  return ui.column {
    frame.pair(function() return frame.plain(pool.name) end, function() return frame.plain(fill(who(), pool)) end),
    ui.gauge {
      value = function() return who()[pool.id] end,
      max = function() return who()["max_" .. pool.id] end,
      color = POOL_COLORS[(number - 1) % #POOL_COLORS + 1],
    },
    gap = 0,
  }
end

function roster.heading(who)
  return ui.row {
    ui.label(function() return frame.plain(who().name) end, {
      color = function() return who().down and "bad" or "accent" end,
      grow = true,
    }),
    ui.label(
      function() return require("kit.rules.setup").max_level > 1 and "Lv {level}" or "", { level = who().level } end
    ),
  }
end

-- A few lines on the member at a place in the party.
function roster.card(place, width)
  local function who() return party[place] end
  local shown, figure_width = math.min(#roster.pools, 2), roster.figure(who()) and 20 or 0
  local gauges = { gap = 6 }
  for number = 1, shown do
    gauges[number] = roster.gauge(who, number)
    gauges[number].width = (width - figure_width - 16) / shown
  end
  return ui.row {
    figure_width > 0 and ui.image(function() return roster.figure(who()) end, { width = figure_width }),
    ui.column { roster.heading(who), ui.row(gauges), gap = 2, grow = true },
    visible = function() return who() ~= nil end,
  }
end

-- Shows a screen about one member at a time, in which left and right go to the next. `build(who)` returns its widgets,
-- with `title` and `cancel`, and perhaps a function to call after each change of member.
function roster.browse(first, build)
  if #party == 0 then return frame.tell "There is nobody in the party." end
  local members, names, place = {}, {}, 1
  for i, member in ipairs(party) do
    members[i], names[i] = member, frame.plain(member.name)
    if first and member.id == party.member(first).id then place = i end
  end
  local options, turned = build(function() return members[place] end)
  local function turn_to(to)
    place = to
    if turned then turned() end
  end
  local chooser = ui.chooser { choices = names, value = function() return place end, on_change = turn_to }
  local page = ui.column { grow = true, table.unpack(options) }
  -- A direction that leads to no other widget.
  function page:spill(dx)
    if dx ~= 0 and #members > 1 then chooser:move(dx) end
    return dx ~= 0
  end
  local heading = #members > 1 and chooser or ui.label(names[1], { align = "center" })
  ui.show(frame.window { title = options.title, cancel = options.cancel, gap = 3, heading, page })
end

local function row_of(member, usable)
  local right = {}
  for i = 1, math.min(#roster.pools, 2) do
    right[i] = roster.pools[i].name .. " " .. fill(member, roster.pools[i])
  end
  return {
    member.name,
    plain = true,
    icon = roster.figure(member),
    right = right,
    color = not usable and "faint" or nil,
  }
end

-- Uses an item or a skill, asking on whom if `asks`. `can(member)` and `use(member)` answer as `party.use` does. The
-- question stays for as long as anyone could do with more.
function roster.apply(name, asks, can, use)
  local function try(member)
    local done, reason = use(member)
    if not done and reason then frame.tell(reason) end
  end
  local function is_wanted()
    for _, member in ipairs(party) do
      if can(member) then return true end
    end
  end
  if not (asks and is_wanted()) then return try(party[1]) end
  local list = ui.list { items = party, row = function(member) return row_of(member, can(member)) end }
  function list.on_pick(member)
    try(member)
    if is_wanted() then return end
    wait(20) -- to see what it did
    ui.close()
  end
  ui.show { title = name, dim = true, list }
end

return roster
