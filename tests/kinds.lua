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
  "a shopkeeper's properties reach the real shop, and its stock is saved",
  game({ { 4, 2, "old_tom", "shopkeeper", sprite = "a", items = "potion 1", temperament = "proud", markup = "2" } }),
  [[play.eval "party.earn(50) actors.named('old_tom').portrait = { sprite = 'box', frame = 1 }"
  play.talk_to "old_tom" assert(play.shows "Old tom" and play.shows "1 in stock") play.choose "Potion"
  play.choose "Haggle" play.choose "Accept 20 G" play.choose "Leave" same(game.party.gold, 30)
  reload() play.talk_to "old_tom" assert(play.shows "Sold out.")]]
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
  "a shopkeeper haggles as data/merchants.lua says, unless it says otherwise itself",
  game({
    { 4, 2, "tom", "shopkeeper", sprite = "a", temperament = "", merchant = "" },
    { 4, 6, "firm", "shopkeeper", sprite = "a", merchant = "tom", haggle = "false" },
  }, { ["data/merchants.lua"] = "return { tom = { 'potion', haggle = true } }" }),
  [[play.eval "party.earn(50)" play.talk_to "tom" play.choose "Potion" assert(play.shows "Haggle")
  play.press "cancel" play.choose "Leave" play.talk_to "firm" play.choose "Potion" assert(not play.shows "Haggle")]]
)

town.play(
  "texts call the hero by the name that was typed, a tag is translated as it is shown, and an inn shows its price",
  game({ { 4, 2, "old_tom", "inn", sprite = "a", price = 8, text = "Tired, {hero.name} of {hero.home}?" } }, {
    ["main.lua"] = "heroes.add { sprite = 'a', member = 'wren', home = 'Lea' } party.member('wren').name = '{x}[red]'",
    ["data/characters.lua"] = "return { wren = {} }",
    ["languages/de.lua"] = "return { texts = { ['Old tom'] = 'Der Alte' } }",
  }),
  [[game.text.language "de" play.talk_to "old_tom" same(play.read_on(), "Tired, {x}[red] of Lea?")
  assert(play.shows "Der Alte" and play.shows "8 G")]]
)

town.play(
  "a quest's goal can be to talk to one who has nothing to say",
  game({ { 4, 2, "cat", sprite = "a" } }, { ["data/quests.lua"] = "return { q = { stages = { { talk = 'cat' } } } }" }),
  [[game.quests.start "q" play.talk_to "cat" play.wait(3) assert(game.quests.done "q")
  same(play.eval "return actors.named('cat').on_talk", nil)]]
)

town.play(
  "the page that speaks is that of the stage which the talk leads to, if there is one",
  game({
    { 4, 2, "tom", "talker", text = "Well?", ["page2.when"] = "quests.stage 'q' == 2", ["page2.text"] = "Thanks." },
    { 4, 6, "ghost", "talker", sprite = "a", text = "Farewell.", when = "not quests.done 'q'" },
  }, { ["data/quests.lua"] = "return { q = { stages = { { talk = 'tom' }, { talk = 'ghost' } } } }" }),
  [[game.quests.start "q" play.talk_to "tom" same(play.read_on(), "Thanks.")
  play.talk_to "ghost" same(play.read_on(), "Farewell.") finish() assert(game.actors.named("ghost").away)]]
)

town.play(
  "a goal's actor that is nowhere gets one warning, and one behind a door gets none",
  game({ { 4, 2, "", "door", to = "house" } }, {
    ["maps/house.tmx"] = HOUSE,
    ["data/quests.lua"] = "return { q = { stages = { { reach = 'bed' }, { talk = 'bad' } } } }",
  }),
  [[game.quests.start "q" play.wait(9) same(play.printed(), "") game.quests.advance "q" play.wait(30)
  same(play.printed(), "data/quests.lua: warning: no actor is named 'bad' here or on any map that doors lead to"
    .. " (did you mean 'bed'?)\n")]]
)

town.play(
  "a rectangle can be possessed from as far as it is talked to, but not over a counter",
  {
    ["main.lua"] = [[heroes.add { sprite = "a" } actors.named("big").sprite = "b"]],
    ["maps/main.tmx"] = town.map(
      { { 2, 1, "start" }, { 2, 5, "big", "talker" }, { 0, 1, "clerk", "talker", sprite = "b" } },
      T.repeated(".=..", 7)
    ),
  },
  [[play.talk_to "clerk" finish() play.wait() assert(not game.possession.take())
  play.talk_to "big" finish() play.wait() assert(game.possession.take()) same(game.heroes.get().name, "big")]]
)

town.play(
  "whoever is near enough to talk to can be possessed, but nobody behind a wall",
  {
    ["main.lua"] = "heroes.add { sprite = 'a' }",
    ["maps/main.tmx"] = town.map(
      { { 2, 1, "start" }, { 6, 1, "near", "talker", sprite = "b" }, { 0, 1, "far", sprite = "b" } },
      T.repeated(".#......", 3)
    ),
  },
  [[play.press("left", { ticks = 20 }) assert(not game.possession.take())
  play.talk_to "near" finish() play.wait() assert(game.possession.take()) same(game.heroes.get().name, "near")]]
)

for name, case in pairs {
  ["the one that heroes.add now gives"] = { "sprite = 'b'", "heroes.add { sprite = 'a' }" },
  ["its member's"] = { "sprite = 'b', member = 'wren'", "heroes.get()" },
} do
  T.case("a saved hero whose sprite an update has dropped takes " .. name, function()
    local flags = "--ticks 20 --save-dir " .. T.path "saves"
    local files = town.files(game({}, { ["data/characters.lua"] = "return { wren = { sprite = 'a' } }" }))
    files["main.lua"] = ("heroes.add { %s } save.write(1)"):format(case[1])
    T.ends(T.run(T.game(files), flags), 0)
    files["sprites/b.png"] = nil
    files["main.lua"] = ("if not scene.loaded then save.load(1) end print('wears', %s.sprite)"):format(case[2])
    T.ends(T.run(T.game(files), flags), 0, "wears\ta")
  end)
end

town.play(
  "a hero from one of RPG Maker's sheets keeps its look through a door",
  game({}, {
    ["main.lua"] = "heroes.add { sprite = 'folk#3' }",
    ["maps/house.tmx"] = HOUSE,
    ["sprites/folk.png"] = T.png(table.unpack(T.repeated(("g"):rep(12), 8))),
    ["sprites/folk.json"] = '{ "layout": "rpgmaker_mv" }',
  }),
  [[play.eval "heroes.go 'house'" reach "house" same(game.heroes.get().sprite, "folk#3")]]
)

T.fault(
  "a hero's member is checked",
  town.files { ["main.lua"] = "heroes.add { sprite = 'a', member = 'wern' }" },
  "main.lua:1: unknown character 'wern'"
)

for class, fields in pairs { sign = { text = "{vars.nmae}" }, shopkeeper = {} } do
  fields.trigger = "arrive"
  local files = town.files(game { table.move({ 5, 5, "odd", class }, 1, 4, 1, fields) })
  T.fault("a mistake that shows when a " .. class .. " is used names it", files, "maps/main.tmx: object 1 (odd): ")
end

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
  { "shopkeeper", { items = "potion", temperament = "prod" }, "did you mean 'proud'" },
  { "shopkeeper", { items = "potion", pays = 0.9 }, "pays must be at most 0.7" },
  { "shopkeeper", { item = "potion" }, "wares go in 'items'" },
  { "inn", { morning = "dawn" }, "morning must be a time" },
} do
  table.move({ 5, 5, "odd", case[1] }, 1, 4, 1, case[2])
  local files = town.files(game({ case[2] }, { ["maps/house.tmx"] = HOUSE }))
  T.fault(case[3], files, "maps/main.tmx: object 1 (odd): ", case[3])
end

T.finish()
