-- Possession, the hot seat and couch co-op.
local T = require "tests.support.harness"
local town = require "tests.support.town"

local HOUSE = town.map({ { 0, 2, "", "door", to = "main" } }, T.repeated("........", 6))
local DOOR = { 8, 2, "", "door", to = "house" }

local function game(main, objects, more)
  local files = { ["main.lua"] = main, ["maps/house.tmx"] = HOUSE, ["maps/main.tmx"] = town.map(objects) }
  for path, content in pairs(more or {}) do
    files[path] = content
  end
  return files
end

town.play(
  "a possessed body has its own stats, crosses doors and saves, and the one left behind waits",
  game(
    [[heroes.add { sprite = "a", member = "wren" } possession.enable "possess"]],
    { { 2, 2, "start" }, { 3, 2, "ogre", sprite = "b", character = "ogre", speed = 2 }, DOOR },
    {
      ["game.lua"] = "return { actions = { possess = { 'c' } } }",
      ["data/characters.lua"] = "return { wren = { attack = 3 }, ogre = { attack = 40 } }",
    }
  ),
  [[local function attack() return play.eval "return party.of(heroes.get()).attack" end
  same(attack(), 3) play.press "possess" same(attack(), 40) assert(game.possession.active())
  play.eval "party.of(heroes.get()):boost('attack', 2)"
  play.hold "right" reach "house" play.release "right" reload()
  same(attack(), 42) same(game.heroes.get().speed, 2) same(game.actors.named "wren", nil)
  play.eval "possession.leave()" reach "main" play.wait()
  same(attack(), 3) same(hero(), "2 2") assert(game.actors.named("ogre").away and not game.possession.active())
  play.hold "right" reach "house" play.release "right" same(named "ogre", "1 2")
  assert(game.possession.take()) same(attack(), 42)
  play.eval "heroes.go 'main'" reach "main" same(game.heroes.get().name, "ogre")
  same(play.eval "return actors.count()", 3) assert(not game.heroes.get().away)]]
)

town.play(
  "a body goes back to its route, its schedule and its states, and some cannot be taken",
  game(
    [[hero = heroes.add { sprite = "a" } dog = actors.named "dog"
    machine.start(dog, { start = "bark", bark = function() while true do note "woof" wait(100) end end })]],
    {
      { 2, 2, "start" },
      { 2, 3, "king", sprite = "a", possessable = false },
      { 9, 9, "guard", sprite = "a", route = "right 3, left 3" },
      { 0, 0, "smith", sprite = "a", schedule = "0:00 at forge; 13:00 at bed" },
      { 9, 6, "bed" },
      { 15, 2, "forge" },
      { 15, 9, "dog", sprite = "a" },
    }
  ),
  [[local function take(name) return play.eval(("return possession.take(actors.named %q)"):format(name)) end
  assert(not game.possession.take() and not take "king") noted "woof"
  assert(take "dog") play.wait(200) noted ""
  assert(take "guard") noted "woof" local place = hero() play.wait(60) same(hero(), place)
  assert(take "smith") play.wait(30) assert(named "guard" ~= place)
  play.press("down", { ticks = 40 }) play.eval "clock.time = 14" play.wait(30) same(hero(), "15 6")
  play.eval "possession.leave()" play.wait(400) same(named "smith", "9 6") same(game.heroes.get().name, "hero")
  play.eval "possession.allow = function(body) return body.name == 'king' end"
  assert(not take "dog") same(game.possession.target().name, "king")]]
)

town.play(
  "possession lasts where a scene spawns the hero itself",
  game(
    [[actors.spawn { sprite = "a", id = "me", name = "me", x = 40, y = 40, control = 1 }]],
    { { 3, 2, "cat", sprite = "b" } }
  ),
  [[assert(game.possession.take()) play.press("down", { ticks = 40 }) reload()
  same(game.heroes.get().name, "cat") same(hero(), "3 6") same(game.actors.named("me").control, nil)
  play.eval "possession.leave()" reload() same(game.heroes.get().name, "me") same(named "cat", "3 6")]]
)

town.play(
  "players take turns, each with a hero, a purse and a party, across maps and saves",
  game(
    [[hotseat.start { { name = "Ana", sprite = "a", member = "wren" }, { name = "Bo", sprite = "b" }, turn = 300 }]],
    { { 2, 2, "start" }, DOOR, { 2, 8, "sign", "sign", text = "Hm." } },
    { ["data/characters.lua"] = "return { wren = {} }" }
  ),
  [[local function ready(seat, round)
    play.wait_until(function() return game.hotseat.turn() == seat and game.ui.busy() end)
    same(select(2, game.hotseat.turn()), round) play.choose "Ready" play.wait(2)
  end
  ready(1, 1) play.eval "party.earn(7)" same(play.eval "return #party", 1)
  play.eval "heroes.get().cell = { 6, 2 }"
  play.hold "right" reach "house" play.release "right" same(game.actors.named "Bo", nil)
  ready(2, 1) same(game.scene.name, "main") same(game.heroes.get().name, "Bo") same(game.party.gold, 0)
  same(play.eval "return #party", 0) play.talk_to "sign" play.wait(400) same(game.hotseat.turn(), 2) finish()
  local left = select(3, game.hotseat.turn()) reload() assert(left - select(3, game.hotseat.turn()) < 5)
  play.eval "heroes.go 'house'" reach "house"
  local place = named "Ana" play.wait_until(function() return named "Ana" ~= place end, 200)
  play.eval "hotseat.pass()" ready(1, 2) same(game.heroes.get().name, "Ana") same(game.party.gold, 7)
  assert(not play.eval "return possession.take(actors.named 'Bo')")
  play.eval "hotseat.stop()" play.wait(400) same(game.heroes.get().name, "Ana")]]
)

town.play(
  "a waiting hero can be talked to",
  game(
    [[hotseat.start { { sprite = "a" }, { name = "Bo", sprite = "b", kind = "talker", text = "Hurry." },
      announce = false, hud = false }]],
    {}
  ),
  [[play.talk_to "Bo" same(play.read_on(), "Hurry.") same(game.hotseat.player(), "Player 1")]]
)

local FOUR = { ["game.lua"] = "return { players = 4 }" }

local function coop(fields, options)
  local hero = ("{ sprite = 'a', %s }, "):format(fields)
  return ("coop.start { %s %s }"):format(hero:rep(3), options or "")
end

town.play(
  "players join, talk at once, go through doors together, are saved, and leave",
  game(coop "", {
    { 2, 2, "start" },
    DOOR,
    { 2, 8, "sign", "sign", text = "Hm.", script = "note(hero.control, (input.player()))" },
  }, FOUR),
  [[local two = { player = 2 }
  same(game.heroes.get(2), nil) play.press("confirm", two) play.press("confirm", { player = 3 })
  assert(hero(2) ~= hero(1) and hero(3) ~= hero(1) and hero(3) ~= hero(2))
  play.eval "heroes.get(2).luck = 5 heroes.get(3).cell = { 0, 0 }"
  play.talk_to("sign", two) play.hold "right" play.wait(200) same(game.scene.name, "main")
  for _ = 1, 30 do if game.scene.name == "main" and game.ui.busy(2) then play.press("confirm", two) play.wait() end end
  noted "2:2" reach "house" play.release "right" reload()
  assert(hero(2) ~= hero(1) and hero(3) ~= hero(1) and hero(3) ~= hero(2))
  play.press("cancel", { player = 2, ticks = 95 }) same(game.heroes.get(2), nil)
  play.eval "heroes.go 'main'" reach "main" same(game.heroes.get(2), nil) assert(game.heroes.get(3))
  play.wait() play.press("confirm", two) same(game.heroes.get(2).luck, 5)]]
)

for _, case in ipairs { { "", "" }, { "movement = 'grid'", "" }, { "", "zoom = 0.5" } } do
  town.play(
    "whatever they press, all stay in view " .. table.concat(case),
    game(coop(case[1], case[2]), {}, {
      ["game.lua"] = FOUR["game.lua"],
      ["maps/main.tmx"] = town.map({}, T.repeated(("."):rep(90), 90)),
    }),
    [[play.eval "coop.join(2) coop.join(3)"
    local ways, widest = { "left", "right", "up", "down" }, 0
    for round = 1, 12 do
      local held = {}
      for player = 1, 3 do
        held[player] = ways[round < 3 and player or math.random(4)] play.hold(held[player], { player = player })
      end
      for _ = 1, 12 do
        play.wait(10)
        local x, y, width, height = game.camera.view()
        widest = math.max(widest, math.abs(game.heroes.get(1).x - game.heroes.get(2).x) / width)
        for player = 1, 3 do
          local at = game.heroes.get(player)
          assert(at.x >= x + 8 and at.x <= x + width - 8 and at.y >= y + 8 and at.y <= y + height - 8, round)
        end
      end
      for player = 1, 3 do play.release(held[player], { player = player }) end
    end
    assert(widest > 0.75, widest)]]
  )
end

T.fault("too few players", "coop.start { {}, {} }", "main.lua:1: there are 2 heroes, and game.lua has players = 1")
T.options("HotseatOptions", "hotseat.start(odd)")
T.options("CoopOptions", "coop.start(odd)")

T.finish()
