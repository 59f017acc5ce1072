-- Doors, signs, chests, talkers, shopkeepers and inns, with no code.
local T = require "tests.support.harness"
local town = require "tests.support.town"

local ITEMS = "return { potion = { price = 10, limit = 5 }, brass_key = { key = true } }"

local function game(objects, more)
  local files = { ["main.lua"] = [[heroes.add { sprite = "a" }]], ["data/items.lua"] = ITEMS }
  table.insert(objects, { 2, 2, "start" })
  files["maps/main.tmx"] = town.map(objects)
  for path, content in pairs(more or {}) do
    files[path] = content
  end
  return files
end

local HOUSE = town.map({ { 0, 2, "", "door", to = "Main" }, { 4, 3, "bed" } }, T.repeated("......", 5))

for _, movement in ipairs { "free", "grid" } do
  town.play(
    "a hero walks between maps with its followers, and is not sent straight back, " .. movement,
    game({ { 4, 2, "", "door", to = "house" }, { 1, 2, "cat", sprite = "b", purr = 3 } }, {
      ["main.lua"] = ("heroes.add { sprite = 'a', movement = %q, mood = 'calm' }"):format(movement),
      ["maps/house.tmx"] = HOUSE,
    }),
    [[play.eval "actors.named('cat').follow = heroes.get() heroes.get().mood = 'brave'"
    play.hold "right" reach "house" play.release "right"
    same(hero(), "1 2") same(game.heroes.get().facing, "right") same(game.heroes.get().mood, "brave")
    play.press("right", { ticks = 30 }) play.wait(20) local place = hero()
    reload() same(hero(), place) same(game.actors.named("cat").purr, 3) same(play.eval "return #actors.all()", 4)
    assert(play.eval "return actors.named('cat').follow[1] == heroes.get()")
    play.eval "actors.named('cat').follow = false"
    play.hold "left" reach "main" play.release "left" play.wait(60)
    same(game.scene.name, "main") assert(hero():find "^[23] 2$") assert(game.actors.named("cat").away)
    play.hold "right" reach "house" same(game.actors.named("cat").sprite, "b")]]
  )
end

town.play(
  "a save made in a called scene keeps the followers, and a scene may walk its hero at once",
  game({ { 4, 2, "", "door", to = "house" }, { 1, 2, "cat", sprite = "b" } }, {
    ["maps/house.tmx"] = HOUSE,
    ["scenes/house.lua"] = "if not scene.loaded then vars.walked = wait_for(heroes.get():walk 'right 2') end",
    ["scenes/menu.lua"] = "save.write(1) save.load(1)",
  }),
  [[play.eval "actors.named('cat').follow = heroes.get() heroes.go 'house'" reach "house" play.wait(40)
  assert(game.vars.walked) same(hero(), "2 3")
  play.eval "scene.call 'menu'" play.wait(5) assert(game.scene.loaded) same(hero(), "2 3")
  assert(play.eval "return actors.named('cat').follow[1] == heroes.get()")]]
)

town.play(
  "a scene that makes its own hero gets no second one, and a map needs no Lua at all",
  {
    ["maps/main.tmx"] = town.map {
      { 2, 2, sprite = "a", control = 1 },
      { 4, 2, "", "door", to = "house", entrance = "bed", face = "left" },
    },
    ["maps/house.tmx"] = HOUSE,
    ["scenes/house.lua"] = "actors.spawn { sprite = 'b', control = 1 }",
  },
  [[play.hold "right" reach "house" play.wait(60) play.release "right"
  same(hero(), "4 3") same(play.eval "return #actors.all()", 3) same(game.heroes.get().facing, "left")
  play.eval "heroes.go 'main'" reach "main" same(game.heroes.get().sprite, "a") same(hero(), "3 2")]]
)

town.play(
  "a chest gives once, remembers, and holds the key to a door",
  game({
    {
      6,
      2,
      "chest",
      "chest",
      sprite = "box",
      item = "brass_key, potion 3",
      gold = "25",
      script = "vars.greedy = true",
    },
    { 8, 2, "full", "chest", gid = 5, open_tile = 5, item = "potion", count = 3 },
    { 2, 6, "gate", "door", to = "house", trigger = "talk", key = "brass_key", uses_key = true },
  }, { ["maps/house.tmx"] = HOUSE }),
  [[play.talk_to "gate" finish() play.wait(30) same(game.scene.name, "main")
  play.talk_to "chest" finish() reload() same(game.actors.named("chest").frame, 1)
  play.talk_to "chest" finish() play.talk_to "full" finish()
  same(game.party.gold, 25) same(game.party.count "potion", 3) assert(game.vars.greedy)
  assert(not game.actors.named("full").open)
  play.talk_to "gate" reach "house" assert(not game.party.has "brass_key")
  play.eval "heroes.go 'main'" reach "main" play.talk_to "gate" reach "house"]]
)

town.play(
  "signs and talkers say their lines, by whatever trigger their page has",
  game {
    { 2, 4, "sign", "sign", text = "North", script = "note 'read'" },
    {
      6,
      2,
      "smith",
      "talker",
      sprite = "a",
      portrait = "b",
      text = "One, {hero.name}.\nTwo.",
      script = "self.met = true",
      ["page2.when"] = "self.met",
      ["page2.trigger"] = "touch",
      ["page2.script"] = "note 'bump'",
    },
    { 9, 9, "", "talker", trigger = "arrive", script = "note 'welcome'" },
  },
  [[play.wait() noted "welcome" play.talk_to "sign" assert(game.ui.busy()) finish() noted "read"
  play.talk_to "smith" finish() play.wait(2)
  play.press "confirm" assert(not game.input.locked())
  play.eval "heroes.get().cell = { 4, 2 }" play.press("right", { ticks = 30 }) finish() noted "bump"]]
)

town.play(
  "an inn takes its price, heals, and wakes in the morning",
  game({ { 4, 2, "host", "inn", sprite = "a", price = 8 } }, {
    ["data/characters.lua"] = "return { wren = {} }",
    ["data/rules.lua"] = "return { start = { members = { 'wren' }, gold = 10 } }",
  }),
  [[play.eval "party[1].hp = 1" play.talk_to "host" play.choose "Stay the night" finish()
  same(game.party.gold, 2) same(game.party[1].hp, game.party[1].max_hp) same(game.clock.text, "07:00")
  play.talk_to "host" play.choose "Not now" finish() same(game.clock.day, 2)]]
)

town.play(
  "a shopkeeper opens a shop",
  game({ { 4, 2, "host", "shopkeeper", sprite = "a", items = "potion, brass_key", haggle = true } }, {
    ["kit/shop.lua"] = "return { open = function(o) note(o[1], o[2], tostring(o.haggle), o.merchant.name) end }",
  }),
  [[play.talk_to "host" noted "potion:brass_key:true:host"]]
)

town.play(
  "a shopkeeper haggles if its entry in data/merchants.lua says so, unless it is told not to",
  game({ { 4, 2, "ann", "shopkeeper", sprite = "a" }, { 2, 4, "bob", "shopkeeper", sprite = "a", haggle = false } }, {
    ["data/merchants.lua"] = "local ann = { 'potion', temperament = 'fair' } return { ann = ann, bob = ann }",
    ["kit/shop/screen.lua"] = "return function(stall) note(stall.id, tostring(stall.haggles)) end",
  }),
  [[play.talk_to "ann" play.talk_to "bob" noted "ann:true bob:false"]]
)

town.play(
  "a hero is not in its own way at a door that is drawn over two cells",
  game({}, {
    ["main.lua"] = [[heroes.add { sprite = "a", body = { -4, 4, 8, 6 } } heroes.go("hall", { face = "down" })]],
    ["maps/hall.tmx"] = town.map { { 2, 2.4, "back", "door", to = "main" } },
  }),
  [[play.wait(30) local hero = game.heroes.get() assert(hero.facing == "down" and hero.cell.y == 3, hero.facing)]]
)

town.play(
  "a game replaces a kind, extends one, adds one and spawns one",
  game({ { 4, 2, "mine", "sign" }, { 2, 4, "safe", "safe", gold = 5 }, { 0, 2, "bell", "bell" } }, {
    ["kit/kinds/bell.lua"] = "return { on_talk = function() note 'dong' end }",
    ["main.lua"] = [[heroes.add { sprite = "a" }
      actors.kind("sign", { on_talk = function() note "own" end })
      local chest = require "kit.kinds.chest"
      local safe = actors.kind("safe", setmetatable({}, { __index = chest }))
      function safe:on_use(hero) note "click" chest.on_use(self, hero) end
      actors.spawn { kind = "talker", name = "made", sprite = "a", cell = { 9, 9 }, script = "note 'made'" }]],
  }),
  [[for _, name in ipairs { "mine", "safe", "bell", "made" } do play.talk_to(name) finish() end
  noted "own click dong made" same(game.party.gold, 5)]]
)

for _, case in ipairs {
  { "door", { to = "hose" }, "did you mean 'house'" },
  { "door", { to = "house", entrance = "bad" }, "entrance: unknown object 'bad' (did you mean 'bed'?)" },
  { "door", { to = "house", entrence = "bed" }, "did you mean 'entrance'" },
  { "door", { target = "house" }, "a door's map goes in 'to', not in 'target'" },
  { "chest", { item = "potoin" }, "did you mean 'potion'" },
  { "chest", { gold = "lots" }, "gold must be a whole number" },
  { "sign", { Text = "Hello" }, "did you mean 'text'" },
  { "sign", { trigger = "tuch" }, "did you mean 'touch'" },
  { "talker", { script = "vars.met ==" }, "script:1:" },
  { "inn", { morning = "dawn" }, "morning must be a time" },
} do
  table.move({ 5, 5, "odd", case[1] }, 1, 4, 1, case[2])
  local files = town.files(game({ case[2] }, { ["maps/house.tmx"] = HOUSE }))
  T.fault(case[3], files, "maps/main.tmx: object 1 (odd): ", case[3])
end

T.finish()
