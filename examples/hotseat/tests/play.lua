local function skip()
  play.press "menu"
  play.wait()
  play.press "menu"
end

local function talk_to(name, options)
  play.talk_to(name, options)
  local said = play.read_on()
  play.wait(2)
  return said
end

local function walk_into(scene, cell, way)
  play.eval(("heroes.get().cell = { %d, %d }"):format(cell[1], cell[2]))
  play.hold(way)
  play.wait_until(function() return game.scene.name == scene end, 300)
  play.release(way)
end

test("each player has a turn and a purse, and the first to 100 gold wins", function()
  play.choose "Take turns"
  skip()
  play.choose "Ready"
  assert(talk_to("west chest"):find "30 G")
  play.wait_until(function() return play.shows "Bo, it is your turn." end)
  play.choose "Ready"
  assert(game.party.gold == 0 and game.heroes.get().name == "Bo")
  assert(talk_to("smith"):find "Take the key")
  assert(talk_to("smith"):find "already")
  walk_into("inn", { 6, 7 }, "up")
  assert(talk_to("strongbox"):find "60 G")
  play.wait_until(function() return play.shows "Ana, it is your turn." end)
  assert(game.scene.name == "green" and game.party.gold == 30)
  play.choose "Ready"
  game.party.earn(70)
  play.wait(5)
  assert(play.read_on():find "The fair is won")
end)

test("the second player joins, takes the cat, and comes through the door", function()
  play.choose "Share the screen"
  skip()
  play.wait(60)
  play.press("confirm", { player = 2 })
  play.eval "heroes.get(2).cell = actors.named('cat').cell"
  play.press("possess", { player = 2 })
  walk_into("inn", { 6, 7 }, "up")
  assert(game.heroes.get(2).name == "cat" and not game.actors.named "Bo")
end)
