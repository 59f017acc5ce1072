-- The data files, the party, and what saves keep of them.
local T = require "tests.support.harness"
local overlay = require "tests.support.overlay"

local with = overlay {
  ["data/items.lua"] = [[return {
    potion = { price = 10, restore = { hp = 30 }, limit = 5 },
    feather = { revive = true, restore = { hp = "50%" } },
    feast = { restore = { hp = 5 }, target = "party" },
    seed = { raise = { hp = 3, attack = 1 } },
    scroll = { teach = "spark" },
    bell = { key = true, use = function(_, user) note("rang", user.id) return not vars.muffled end },
    wing = { use = function() scene.go "away" end },
    iron_sword = { price = 50, slot = "weapon", attack = 4, order = -1 },
    pike = { slot = "weapon", blocks = "shield", attack = 9, agility = -99, only = "knight" },
    buckler = { slot = "shield", defense = 2, hp = 10, skills = { "spark" } },
    idol = { slot = "accessory", cursed = true },
  }]],
  ["data/skills.lua"] = [[return {
    mend = { cost = { mp = 4 }, restore = { hp = 8 } },
    spark = { target = "enemy" },
  }]],
  ["data/characters.lua"] = [[return {
    mira = { hp = { 40, per_level = 6 }, attack = 7, class = "knight", equipment = { weapon = "iron_sword" },
      skills = { mend = 3 } },
    old_tom = { level = 4, skills = { "spark" } },
    guard = { hp = 12, attack = { 3, per_level = 1 } },
  }]],
  ["scenes/away.lua"] = "same(party.count 'wing', 0) done()",
}

local function script(name, source, changes) T.script(name, source, with(changes)) end

T.script(
  "a game needs no data files",
  [[same(#party, 0) same(party.gold, 0) same(party[1], nil)
  same(#party.items(), 0) same(#quests.journal(), 0) same(rules.items.sword, nil) same(rules.money(5), "5 G")]]
)

script(
  "defaults and names",
  [[local sword = rules.items.iron_sword
  same(sword.name, "Iron sword") same(sword.id, "iron_sword") same(sword.limit, 999) same(sword.target, nil)
  same(rules.items.seed.price, 0) same(rules.items.seed.target, "ally") same(rules.items.bell.target, "none")
  for id, skill in pairs(rules.skills) do note(id, skill.name) end
  noted "mend:Mend spark:Spark"
  same(rules.stats[1].name, "HP") same(rules.stats[3].name, "Attack") same(rules.slots[2].id, "shield")
  same(party.member("old_tom").max_hp, 35) same(party.member("old_tom").experience, 100)
  same(party.member("old_tom"):knows "spark", true)]]
)

script(
  "members join, move and leave, and keep their state",
  [[signal.on("party_changed", note)
  local mira = party.join "mira"
  party.join "old_tom" party.join(mira)
  noted "main main"
  same(#party, 2) same(party[1], mira) same(party.join "guard", nil)
  party.join("old_tom", 1)
  same(party[1].name, "Old tom") same(party[2], mira)
  mira.name, mira.hp = "Wren", 11
  party.leave "mira"
  same(#party, 1) same(party.includes(mira), false)
  party.join "mira"
  same(party[2].name, "Wren") same(party[2].hp, 11)
  mira.name = nil
  same(mira.name, "Mira")]],
  { ["data/rules.lua"] = "return { max_members = 2 }" }
)

script(
  "gold is whole, and neither overflows nor goes negative",
  [[signal.on("gold_changed", note)
  same(party.earn(10.0), 10) same(math.type(party.gold), "integer")
  same(party.pay(11), false) same(party.pay(4), true)
  party.gold = party.gold - 100
  same(party.gold, 0)
  party.gold = math.maxinteger
  same(party.earn(5), 0)
  noted "10:main -4:main -6:main 999999999:main"
  for _, bad in ipairs { -1, 0.5, 0 / 0, math.huge, "5", math.maxinteger } do
    fails("main.lua:10: ", function() party.earn(bad) end)
    fails("the gold must be a whole number", party.pay, bad)
  end
  fails("party.gold must be a whole number", function() party.gold = 1.5 end)
  fails("did you mean 'gold'", function() party.glod = 1 end)
  same(party.gold, 999999999)]]
)

script(
  "the bag",
  [[signal.on("item_changed", note)
  same(party.give("potion", 7), 5) same(party.give "potion", 0) same(party.room "potion", 0)
  same(party.take("potion", 6), false) same(party.take("potion", 2), true) same(party.count "potion", 3)
  noted "potion:5:main potion:-2:main"
  party.give "iron_sword" party.give(rules.items.bell)
  noted "iron_sword:1:main bell:1:main"
  for _, item in ipairs(party.items()) do note(item.id) end
  noted "iron_sword bell potion"
  same(#party.items(function(item) return item.key end), 1)
  fails("main.lua:10: unknown item 'poton' (did you mean 'potion'?)", function() party.give "poton" end)
  fails("the item must be a string, not nil", party.give)
  fails("the count must be", party.take, "potion", -1)]]
)

script(
  "names are translated, and what a player typed is never markup",
  [[party.join "mira" party.join("old_tom").name = "[color=red]{x}" party.earn(12) vars.who = 2
  same(tr "{party[2].name}, {party[vars.who].level}: {party.gold}", "[color=red]{x}, 4: 12")
  local potion = rules.items.potion
  text.language "de"
  same(potion.name, "Trank") same(tr "{rules.items.potion.name}", "Trank")]],
  { ["languages/de.lua"] = "return { texts = { Potion = 'Trank' } }" }
)

script(
  "levels",
  [[local mira = party.join "mira"
  signal.on("level_up", function(member, levels, learnt) note(member.id, levels, learnt[1] and learnt[1].id) end)
  mira.hp = 30
  same(mira:gain(9), 0) same(mira.next_level, 1)
  party.gain(31)
  noted "mira:2:mend"
  same(mira.level, 3) same(mira.max_hp, 52) same(mira.hp, 42) same(mira:knows "mend", true)
  mira.hp = -5
  mira:gain(999999999999)
  same(mira.level, 99) same(mira.next_level, nil) same(mira.down, true) same(mira.experience, rules.experience_for(99))
  mira.level = 1
  party.heal()
  same(mira.hp, 40) same(mira:knows "mend", false) same(mira.experience, 0)
  fails("cannot be assigned", function() mira.attack = 1 end)
  fails("did you mean 'attack'", function() return mira.atack end)]]
)

T.script(
  "a game's own stats, slots, curves and start",
  [[local ada = party[1]
  same(#party, 1) same(party.gold, 7) same(party.count "band", 3) same(rules.money(3), "3 shells")
  same(ada.max_grit, 10) same(rules.stats[3].name, "Cunning")
  ada:gain(20)
  same(ada.level, 3) same(ada.grit, 35) same(ada.might, 85) same(ada.wits, 9) same(ada.luck, 3)
  ada.level = 5
  same(ada.grit, 110) same(ada.wits, 20) same(rules.max_level, 5)
  ada:equip "band" ada:equip "band" ada:equip "band"
  same(ada.luck, 7) same(ada.equipment.ring2.id, "band") same(party.count "band", 1)
  ada.grit = 0
  same(ada.down, true)]],
  {
    ["data/rules.lua"] = [[return {
      stats = { { "grit", pool = true }, "might", { "wits", name = "Cunning", max = 20 }, "luck" },
      slots = { "ring", { "ring2", takes = "ring" } }, experience = { 5, 20, 50, 90 }, currency = "{amount} shells",
      start = { members = { "ada", "ada" }, gold = 7, items = { band = 3 } } }]],
    ["data/items.lua"] = "return { band = { slot = 'ring', luck = 1 } }",
    ["data/characters.lua"] = [[return { ada = { grit = { 10, 110, curve = "late" }, luck = { 1, 5 },
      might = { 10, 110, curve = "early" }, wits = function(level) return level * level end } }]],
  }
)

script(
  "equipment",
  [[local mira, tom = party.join "mira", party.join "old_tom"
  same(mira.attack, 11) same(select(2, mira:equip "pike"), "There is none in the bag.")
  party.give "pike" party.give "buckler" party.give "idol"
  same(tom:equip "pike", false) same(tom:compare "pike", nil) same(mira:can_equip("pike", "shield"), false)
  same(mira:can_equip "potion", false)
  mira:equip "buckler"
  same(mira.max_hp, 50) same(mira.hp, 40) same(mira:knows "spark", true)
  mira:heal()
  for _, row in ipairs(mira:compare "pike") do note(row.id, row.change) end
  noted "hp:-10 mp:0 attack:5 defense:-2 magic:0 agility:-5"
  mira:equip "pike"
  same(mira.equipment.shield, nil) same(party.count "buckler" + party.count "iron_sword", 2) same(mira.hp, 40)
  mira:equip "buckler"
  same(mira.equipment.weapon, nil) same(party.count "pike", 1) same(mira.hp, 40)
  tom:equip "idol"
  same(tom:unequip "accessory", false) same(tom:unequip("accessory", true), true) same(party.count "idol", 1)
  fails("did you mean 'weapon'", mira.unequip, mira, "wepon")]]
)

script(
  "no sequence of equipping makes or loses an item",
  [[local wares, slots = { "iron_sword", "pike", "buckler", "idol" }, { "weapon", "shield", "accessory" }
  party.join "mira" party.join "old_tom"
  for _, id in ipairs(wares) do party.give(id, id == "iron_sword" and 1 or 2) end
  for _ = 1, 1500 do
    local member = party[random.int(2)]
    if random.chance(0.7) then member:equip(random.pick(wares)) else member:unequip(random.pick(slots), true) end
    local totals = {}
    for _, id in ipairs(wares) do totals[id] = party.count(id) end
    for _, each in ipairs(party) do
      for _, item in pairs(each.equipment) do totals[item.id] = totals[item.id] + 1 end
      assert(not (each.equipment.shield and each.equipment.weapon == rules.items.pike))
    end
    for _, total in pairs(totals) do same(total, 2) end
  end]]
)

script(
  "using items",
  [[local mira, tom = party.join "mira", party.join "old_tom"
  for id in pairs(rules.items) do party.give(id, 2) end
  same(select(2, party.use "potion"), "It would have no effect.") same(party.count "potion", 2)
  mira.hp = 20
  same(party.use("potion", "mira"), true) same(mira.hp, 40) same(party.count "potion", 1)
  same(party.can_use "feather", false) same(party.can_use "pike", false)
  tom.hp, mira.hp = 0, 1
  same(party.use("potion", tom), false)
  party.use "feast"
  same(mira.hp, 6) same(tom.hp, 0)
  party.use("feather", tom) party.use("seed", tom)
  same(tom.hp, 21) same(tom.max_hp, 38) same(tom.attack, 9)
  same(party.use "scroll", true) same(party.use "scroll", false) same(mira.skills[1].id, "spark")
  same(party.use "bell", true) same(party.count "bell", 2)
  vars.muffled = true
  same(party.use("bell", tom), false)
  noted "rang:mira rang:old_tom"
  party.take "wing" party.use "wing"
  error "still here"]]
)

script(
  "skills",
  [[local mira, tom = party.join "mira", party.join "old_tom"
  tom.hp = 1
  same(mira:cast("mend", tom), false)
  mira:learn "mend" mira:learn "spark"
  same(mira:cast "mend", false) same(mira.mp, 5)
  same(mira:cast("mend", "old_tom"), true) same(tom.hp, 9) same(mira.mp, 1)
  same(select(2, mira:can_cast("mend", tom)), "That costs too much.")
  same(select(2, mira:cast "spark"), "That is for battle.")
  mira.level = 5
  mira:forget "mend"
  same(#mira.skills, 1)]]
)

script(
  "any actor has stats, which last across scenes",
  [[local a = actors.spawn { id = "a", character = "guard", character_level = 3 }
  local b = actors.spawn { id = "b", character = "guard" }
  local body = actors.spawn { id = "body", hp = 1 }
  if not scene.args.again then
    same(party.of(body), nil)
    party.of(a).hp = 5
    local mira = party.member "mira"
    mira:tie(body)
    same(body.hp, 40)
    body.hp = 31 wait() wait()
    same(mira.hp, 31)
    mira.hp, body.hp = 35, 30 wait() wait()
    same(body.hp, 34)
    scene.go("main", { again = true })
  end
  same(party.of(a).hp, 5) same(party.of(a).attack, 5) same(party.of(b).hp, 12) same(party.member("guard").hp, 12)
  same(party.of(body), party.member "mira") same(party.of(body).hp, 34)
  same(rules.create("guard", 9).attack, 11)]]
)

script(
  "several parties",
  [[party.earn(5)
  party.switch "blue"
  same(party.id, "blue") same(party.gold, 20) same(#party, 0)
  local tom = party.join "old_tom"
  party.give "buckler"
  same(party.with("main", function() return party.gold + #party end), 26)
  fails("oops", party.with, "main", error, "oops") same(party.id, "blue")
  party.switch "main"
  same(party.count "buckler", 0) same(tom:equip "buckler", true)
  party.join(tom)
  same(#party, 2) same(party.with("blue", function() return #party end), 0)]],
  { ["data/rules.lua"] = "return { start = { gold = 20, members = { 'mira' } } }" }
)

script(
  "a called scene shares the party",
  [[local mira = party.join "mira"
  same(scene.call("menu", mira), mira) same(party.gold, 3) same(mira.hp, 2) same(#party, 2)]],
  { ["scenes/menu.lua"] = "party.earn(3) party.member(...).hp = 2 party.join 'old_tom' scene.finish(party[1])" }
)

T.case("what a game no longer defines is kept, hidden, and comes back", function()
  local saves = "--ticks 50 --save-dir " .. T.path "saves"
  local QUEST = "return { q = { hidden = true, stages = { { have = 'seed' } } } }"
  local function play(files, first, loaded)
    files["main.lua"] = ("if not scene.loaded then %s end\n%s save.write(1) done()"):format(first, loaded)
    T.ends(T.run(T.game(files), saves), 0, "done\n")
  end
  play(
    with { ["data/quests.lua"] = QUEST },
    [[party.join "old_tom" party.join("mira"):learn "spark" party.give("potion", 3) party.give "buckler"
    party[2]:equip "buckler" party[2]:boost("magic", 2) party[1].hp = 3 quests.start "q"]],
    ""
  )
  play(
    {
      ["data/rules.lua"] = "return { stats = { 'hp', 'attack' } }",
      ["data/items.lua"] = "return { stick = { slot = 'weapon' } }",
      ["data/characters.lua"] = "return { mira = { attack = 1 } }",
    },
    "save.load(1)",
    [[same(#party, 1) same(#party.items(), 0) same(#party[1].skills, 0) same(next(party[1].equipment), nil)
    same(party[1].attack, 1) same(#quests.journal(), 0)
    party.give "stick" assert(party[1]:equip "stick") wait(3)]]
  )
  play(
    with { ["data/quests.lua"] = QUEST },
    "save.load(1)",
    [[same(party[1].hp, 3) same(party.count "potion", 3) same(party.count "iron_sword", 1) same(party[2].magic, 7)
    same(party[2].equipment.shield.id, "buckler") same(party[2]:knows "spark", true) same(quests.active "q", true)]]
  )
end)

-- tests/support/rules-1.save stays as it is: it holds the first shape of the party's, quests' and shops' state.
T.case("a save from the first release still opens", function()
  local saves = T.path "saves"
  T.write(saves .. "/slot-1.save", T.read "tests/support/rules-1.save")
  local game = T.game(with {
    ["data/quests.lua"] = [[return {
      q = { stages = { { id = "a" }, { tally = "bat", count = 2, reward = { gold = 5 } } } } }]],
    ["main.lua"] = [[if not scene.loaded then save.load(1) end
      local mira, stall = party[1], shop.stall { { "potion", stock = 3 }, "iron_sword", merchant = "m", haggle = true }
      same(mira.name, "Wren") same(mira.level, 3) same(mira.hp, 9) same(mira.attack, 13) same(#mira.skills, 2)
      same(party.count "potion", 1) same(party.with("blue", party.count, "seed"), 2)
      same(stall:stock "potion", 2) same(stall:refuses "potion", true) same(stall:deal("buy", "iron_sword").patience, 3)
      quests.toasts = false
      quests.tally "bat"
      same(party.gold, 95) done()]],
  })
  T.ends(T.run(game, "--ticks 50 --save-dir " .. saves), 0, "done\n")
end)

local function fault(file, source, ...)
  local files = with { ["data/" .. file .. ".lua"] = source, ["main.lua"] = "party.give 'potion' party.join 'mira'" }
  files["main.lua"] = files["main.lua"] .. " local _ = rules.skills.mend"
  T.fault((...), files, ...)
end

local function bad_item(fields, ...)
  local source = "return { -- sword = { price = 1 }\n potion = { name = '}{\\'' }, iron_sword = { slot = 'weapon' },\n"
  fault("items", source .. " ['sword'] = {\n  " .. fields .. "\n },\n}", ...)
end

bad_item("prce = 5", "data/items.lua:4: sword: unknown field 'prce' (did you mean 'price'?)")
bad_item("price = -5", "data/items.lua:4: sword.price must be a whole number from 0 to 999999999, not -5")
bad_item("price = '5'", "sword.price must be a whole number", "not '5'")
bad_item("slot = 'wepon'", "data/items.lua:4: sword.slot: unknown slot 'wepon' (did you mean 'weapon'?)")
bad_item("attack = 3", "data/items.lua:4: sword.attack: only equipment has stats")
bad_item("restore = {\nph = 1 }", "data/items.lua:5: sword.restore: unknown pool 'ph'")
bad_item("restore = { hp = 'half' }", "sword.restore.hp must be a whole number or a share")
bad_item("teach = 'mnd'", "sword.teach: unknown skill 'mnd' (did you mean 'mend'?)")
bad_item(
  "only = { 'mira',\n'night' }",
  "data/items.lua:5: sword.only[2]: unknown character or class 'night'",
  "'knight'"
)
bad_item("icon = 'swords#3'", "sword.icon: there is no sprite named 'swords'")
bad_item("5", "data/items.lua:4: sword[1]: this needs a field's name")
fault(
  "items",
  "\239\187\191local items = {}\r\nitems.a = {\r\nprice = 0.5 }\r\nreturn items",
  "data/items.lua:3: a.price"
)
fault("items", "return { { price = 1 } }", "data/items.lua:1: each key must be a string, not 1")
fault("items", "local items = {}", "data/items.lua: it must return a table")
fault(
  "skills",
  "return {\nmend = { cost = { attack = 1 } }, spark = {} }",
  "data/skills.lua:2: mend.cost: unknown pool"
)
fault(
  "characters",
  "return { knight = {}, mira = { hp = { 1, 2, 3 } } }",
  "mira.hp must be { first, per_level = n } or"
)
fault(
  "characters",
  "return { knight = {}, mira = { equipment = { shield = 'pike' } } }",
  "'pike' does not go in this slot"
)
fault("rules", "return {\nstats = { 'hp',\n'price' } }", "data/rules.lua:3: stats[2]: a stat cannot be called 'price'")
fault("characters", "return { knight = { skills = { mnd = 2 } } }", "knight.skills: unknown skill 'mnd'")
fault("rules", "return { slots = { 'ring', 'ring' } }", "slots[2]: 'ring' is listed twice")
fault("rules", "return { experience = { 5, 5 } }", "experience[2] must be more than")
fault("rules", "return { start = {\nmembers = { 'myra' } } }", "data/rules.lua:2: start.members[1]: unknown character")

T.finish()
