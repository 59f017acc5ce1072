-- Players who share a screen. In save.state "events", `coop` has { heroes, join, leave, zoom }.
local bodies = require "kit.events.bodies"
local heroes = require "kit.heroes"
local object = require "kit.events.object"
local places = require "kit.events.places"

local couch = {}

local LEAVE_TICKS, MARGIN = 90, 20

function couch.join(game, player)
  local state, first = bodies.state(), heroes.get()
  if actors.controlled(player) then return end
  local hero = heroes.add(game.heroes[player]) or bodies.summon(state.selves[player])
  if not hero.control then
    if first and hero.cell then places.beside(hero, first) end
    heroes.control(hero, player)
  end
  signal.emit("joined", player, hero)
end

function couch.leave(player)
  local state, hero = bodies.state(), heroes.get(player)
  if not hero then return end
  bodies.adopt()
  bodies.give(hero, nil)
  state.players[player] = nil
  bodies.dismiss(state.selves[player])
  signal.emit("left", player)
end

local function bounds(team, except)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, hero in ipairs(team) do
    if hero ~= except then
      left, right = math.min(left, hero.x), math.max(right, hero.x)
      top, bottom = math.min(top, hero.y), math.max(bottom, hero.y)
    end
  end
  return left, top, right, bottom
end

-- A step that would take a hero too far from the rest is taken back.
local function tether(hero, team, was, width, height)
  local left, top, right, bottom = bounds(team, hero)
  local function strays_x(x, from) return x > left + width and x > from or x < right - width and x < from end
  local function strays_y(y, from) return y > top + height and y > from or y < bottom - height and y < from end
  if hero.movement ~= "grid" then
    if strays_x(hero.x, was.x) then hero.x = was.x end
    if strays_y(hero.y, was.y) then hero.y = was.y end
  elseif hero.moving then
    local cell, way = hero.cell, object.WAYS[hero.facing]
    local x, y = map.center_of(cell.x, cell.y)
    local next_x, next_y = map.center_of(cell.x + way[1], cell.y + way[2])
    if strays_x(next_x, x) or strays_y(next_y, y) then hero.cell = cell end
  end
end

local job

function couch.watch()
  local game = save.state("events").coop
  local first = heroes.get()
  if job or not first then return end
  local held, last, zoom = {}, {}, nil
  couch.focus = first.cell and actors.spawn { x = first.x, y = first.y, visible = false }
  if couch.focus then camera.follow(couch.focus) end

  local function frame(focus, team)
    local width, height = screen.size()
    for _, hero in ipairs(#team > 1 and team or {}) do
      if last[hero] and not input.locked(hero.control) then
        tether(hero, team, last[hero], width / game.zoom - 2 * MARGIN, height / game.zoom - 2 * MARGIN)
      end
    end
    for _, hero in ipairs(team) do
      last[hero] = { x = hero.x, y = hero.y }
    end
    local left, top, right, bottom = bounds(team)
    local x, y = (left + right) / 2, (top + bottom) / 2
    -- It glides when someone joins or leaves, and otherwise keeps up exactly.
    local share = zoom and math.min(1, 8 / math.max(1, focus:distance_to { x, y })) or 1
    focus.x, focus.y = focus.x + (x - focus.x) * share, focus.y + (y - focus.y) * share
    local fitting = math.min(1, width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN))
    fitting = math.max(game.zoom, fitting)
    if game.zoom < 1 and fitting ~= zoom then camera.zoom(fitting) end
    zoom = fitting
  end

  job = every_tick(function()
    local team = {}
    for player = 1, math.min(#game.heroes, input.players()) do
      local free = player > 1 and not input.locked(player)
      held[player] = free and game.leave and input.held(game.leave, player) and (held[player] or 0) + 1 or 0
      if held[player] == LEAVE_TICKS then couch.leave(player) end
      if free and game.join and input.pressed(game.join, player) then couch.join(game, player) end
      team[#team + 1] = actors.controlled(player)
    end
    if couch.focus and team[1] then frame(couch.focus, team) end
  end, { priority = 800, always = false })
end

return couch
