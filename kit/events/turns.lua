-- The hot seat's turns. In save.state "events", `hotseat` has { seats, seat, round, turn, left, hud, announce, fresh },
-- and each seat { name, party, body, own }.
local bodies = require "kit.events.bodies"

local turns = {}

local job

local function ink(name) return require("kit.ui.skin").ink(name) end

local function announce(game)
  input.lock()
  local seat = game.seats[game.seat]
  game.fresh = nil
  if game.announce then
    local ui = require "kit.ui"
    ui.show {
      pause = true,
      dim = true,
      cancel = false,
      ui.label({ "Round {round}", round = game.round }, { align = "center" }),
      ui.label(
        { "[color {ink}]{name}[/], it is your turn.", name = seat.name, ink = ink "accent" },
        { align = "center" }
      ),
      ui.button "Ready",
    }
  end
  signal.emit("turn", game.seat, game.round)
end

-- Makes a seat's hero and party the player's, but does not touch the scene.
function turns.seat(game, number)
  local state, seat = bodies.state(), game.seats[number]
  game.seat, game.left, game.fresh = number, game.turn, true
  state.players[1], state.selves[1] = seat.body, seat.own
  require("kit.party").switch(seat.party)
end

local function pass()
  local state = bodies.state()
  local game = state.hotseat
  input.lock()
  wait_for(screen.fade_out { over = 15 })
  local hero = actors.controlled()
  if hero then
    game.seats[game.seat].body = bodies.remember(hero)
    if not (hero.route or hero.follow or hero.schedule or hero.state) then
      hero.wander = hero.wander or { range = 3, speed = 0.5 }
    end
    bodies.give(hero, nil)
  end
  if game.seat == #game.seats then game.round = game.round + 1 end
  turns.seat(game, game.seat % #game.seats + 1)
  local body = state.bodies[state.players[1]]
  if body.scene ~= scene.name then scene.go(body.scene, body.args) end
  hero = bodies.summon(state.players[1])
  bodies.give(hero, 1)
  if hero.cell then camera.follow(hero) end
  wait_for(screen.fade_in { over = 15 })
  announce(game)
end

local function show(game)
  local seconds = math.ceil(game.left / 60)
  local time = ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
  return "{name}  [color {ink}]{time}[/]",
    { name = game.seats[game.seat].name, time = time, ink = ink(seconds <= 5 and "bad" or "accent") }
end

-- Time runs only while the player is free to move, and no turn ends in the middle of a talk.
function turns.watch()
  local game = save.state("events").hotseat
  if job or not game or not actors.controlled() then return end
  local function visible() return not require("kit.cutscene").playing() end
  local hud = game.hud
    and require("kit.ui").hud { at = "top_right", visible = visible, function() return show(game) end }
  job = every_tick(function()
    if save.state("events").hotseat ~= game then
      if hud then hud:close() end
      job:cancel()
      job = nil
      return turns.watch()
    end
    if input.locked() then return end
    if game.fresh then run(announce, game) end
    game.left = math.max(0, game.left - 1)
    if game.left == 0 then run(pass) end
  end, { always = false })
end

return turns
