-- Couch co-op
local bodies = require "kit.events.bodies"
local check = require "kit.rules.check"
local couch = require "kit.events.couch"
local heroes = require "kit.heroes"

---Its list has each player's hero, as for `heroes.add`, in plain data.
---@class CoopOptions
---@field join? string|false The action by which a player joins; "confirm" by default.
---@field leave? string|false The action to hold for a second and a half to leave; "cancel" by default.
---@field zoom? number How far the view may draw back to keep all in it, from 0.25 to 1. By default it does not.

local function is_action(action)
  if action ~= false and not (type(action) == "string" and pcall(input.held, action)) then
    return check.wrong("one of the game's actions, or false", action)
  end
end

local is_options =
  check.record({ join = is_action, leave = is_action, zoom = check.number(0.25, 1) }, check.table, "option")

local coop = {}

local function current() return save.state("events").coop or kit.fail "call coop.start first" end

local function player_of(player, first)
  return check.argument("the player", player, check.whole(first, math.min(#current().heroes, input.players())))
end

---Starts the first player's hero, and lets the others join and leave, in this scene and all that follow.
---@param options CoopOptions
function coop.start(options)
  check.argument("the options", options, is_options)
  if #options < 1 or #options > input.players() then
    kit.fail(("there are %d heroes, and game.lua has players = %d"):format(#options, input.players()))
  end
  local game = { heroes = {}, zoom = options.zoom or 1 }
  game.join = options.join ~= false and (options.join or "confirm")
  game.leave = options.leave ~= false and (options.leave or "cancel")
  for player, fields in ipairs(options) do
    game.heroes[player] = bodies.plain(fields)
    game.heroes[player].control = player
  end
  local state = bodies.state()
  state.coop = state.coop or game
  if not heroes.get() then
    local first = {}
    for name, value in pairs(options[1]) do
      first[name] = value
    end
    heroes.add(first)
  end
  couch.watch()
end

---Brings a player's hero in beside the first player's. Emits "joined".
---@param player integer
function coop.join(player) couch.join(current(), player_of(player, 1)) end

---Takes a player's hero out until they join again. Emits "left". The first player cannot leave.
---@param player integer
function coop.leave(player) couch.leave(player_of(player, 2)) end

---The unseen actor between the heroes that the camera follows. Pan back to it after a cutscene.
---@return Actor
function coop.focus()
  current()
  couch.watch()
  return couch.focus
end

return coop
