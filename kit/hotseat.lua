-- The hot seat
local bodies = require "kit.events.bodies"
local check = require "kit.rules.check"
local heroes = require "kit.heroes"
local party = require "kit.party"
local turns = require "kit.events.turns"

---Its list has each player's hero, as for `heroes.add`, with a `name`. A `member` joins that player's party.
---@class HotseatOptions
---@field turn? number Ticks; 3600 by default.
---@field hud? boolean False hides the name and the time that is left.
---@field announce? boolean False starts each turn without waiting for its player.

local is_options =
  check.record({ turn = check.whole(1, 1e9), hud = check.flag, announce = check.flag }, check.table, "option")

local hotseat = {}

local function current() return save.state("events").hotseat or kit.fail "call hotseat.start first" end

---Starts players taking turns at the first player's controls, unless they already are. Each turn emits "turn".
---@param options HotseatOptions
function hotseat.start(options)
  check.argument("the options", options, is_options)
  if #options < 2 then kit.fail "hotseat.start needs a hero for each of two or more players" end
  local state = bodies.state()
  if state.hotseat then return end
  local game = { seats = {}, round = 1, turn = options.turn or 3600 }
  game.hud, game.announce = options.hud ~= false, options.announce ~= false
  local before = heroes.get()
  if before then before.control = false end
  for number, fields in ipairs(options) do
    local given = { id = "seat" .. number, name = tr("Player {number}", { number = number }), control = false }
    for name, value in pairs(fields) do
      given[name] = value
    end
    local hero = heroes.add(given)
    game.seats[number] = { name = given.name, party = number == 1 and party.id or number }
    game.seats[number].body, game.seats[number].own = given.id, given.id
    if given.member then party.with(game.seats[number].party, party.join, given.member) end
    if number == 1 then bodies.give(hero, 1) end
    if number > 1 and not (hero.wander or hero.route) then hero.wander = { range = 3, speed = 0.5 } end
  end
  state.hotseat = game
  turns.seat(game, 1)
  turns.watch()
end

---Whose turn it is, from 1; the round; and the ticks that are left.
---@return integer seat
---@return integer round
---@return integer left
function hotseat.turn() return current().seat, current().round, current().left end

---A player's name, the id of their party, and their actor if it is in this scene.
---@param seat? integer By default the one whose turn it is.
---@return string name
---@return string|integer party
---@return Actor? hero
function hotseat.player(seat)
  local game = current()
  local found = game.seats[check.argument("the seat", seat or game.seat, check.whole(1, #game.seats))]
  bodies.bring()
  return found.name, found.party, found == game.seats[game.seat] and heroes.get() or bodies.find(found.body)
end

---Ends this turn as soon as its player is free.
function hotseat.pass() current().left = 0 end

---Ends the taking of turns. The current player plays on, and the other heroes stay as townspeople.
function hotseat.stop() save.state("events").hotseat = nil end

return hotseat
