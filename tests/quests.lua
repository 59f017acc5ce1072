-- Quests: their goals, rewards, journal and pointer.
local T = require "tests.support.harness"

local function files(quests, more)
  local all = {
    ["data/items.lua"] = "return { ore = { limit = 5 }, potion = { limit = 1 } }",
    ["data/characters.lua"] = "return { mira = {} }",
    ["data/quests.lua"] = "return {" .. quests .. "}",
    -- Stands in for the real one, to note what would be shown.
    ["kit/ui.lua"] = "toasts = {} return { toast = function(text) toasts[#toasts + 1] = tr(text[1], text) end }",
  }
  for path, content in pairs(more or {}) do
    all[path] = content
  end
  return all
end

-- A map with objects, each { name, class, the scene that it leads to }, 100 pixels apart.
local function map(...)
  local objects = {}
  for i, object in ipairs { ... } do
    local to = object[3] and ('<properties><property name="to" value="%s"/></properties>'):format(object[3]) or ""
    objects[i] = ('<object id="%d" name="%s" type="%s" x="%d" y="100" width="32" height="32">%s</object>'):format(
      i,
      object[1],
      object[2] or "",
      i * 100,
      to
    )
  end
  return '<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16"><objectgroup>'
    .. table.concat(objects)
    .. "</objectgroup></map>"
end

local ORE = [[ore = { name = "Ore for the smith", description = "Cold forge.", ending = "Warm forge.", next = "thanks",
    stages = {
      { id = "dig", text = "Dig.", have = "ore", count = 3, reward = { gold = 1 } },
      { id = "back", text = "Return.", talk = "smith", bring = { ore = 3 } },
    },
    reward = { gold = 50, experience = 10, items = { potion = 2 } }, on_done = function() wait(2) note "done" end },
  thanks = { hidden = true, stages = { {} } },]]

T.script(
  "a quest from start to end",
  [[party.join "mira"
  local smith = actors.spawn { name = "smith" }
  signal.on("quest_changed", note)
  same(quests.status "ore", nil) same(quests.start "ore", true) same(quests.start "ore", false)
  party.give("ore", 2) signal.emit("talk", smith) wait(2)
  local entry = quests.journal()[1]
  same(entry.name, "Ore for the smith") same(entry.text, "Dig.") same(entry.tracked, true)
  note(entry.goals[1].text, entry.goals[1].count, entry.goals[1].needed)
  party.give "ore" wait(2)
  noted "ore:started Ore:2:3 ore:advanced"
  party.take "ore" signal.emit("talk", smith)
  same(quests.stage "ore", "back") same(quests.target(), smith)
  party.give("ore", 2) signal.emit("talk", actors.spawn { name = "other" })
  same(quests.active "ore", true)
  signal.emit("talk", smith) signal.emit("talk", smith) wait(3)
  noted "ore:done thanks:started done"
  same(party.count "ore", 1) same(party.gold, 51) same(party.count "potion", 2) same(party[1].level, 2)
  same(quests.done "ore", true) same(quests.stage "ore", nil) same(quests.start "ore", false) same(quests.target(), nil)
  entry = quests.journal()
  same(#entry, 1) same(entry[1].text, "Warm forge.") same(table.concat(entry[1].history), "Dig.Return.")
  same(table.concat(toasts, "|"), "New quest: Ore for the smith|Quest updated: Ore for the smith|Received 1 G|"
    .. "Quest complete: Ore for the smith|Received 50 G, Potion ×2, 10 experience")]],
  files(ORE)
)

T.script(
  "each kind of goal",
  [[local hero = actors.spawn { control = 1, x = 20, y = 20 }
  actors.spawn { name = "cat", x = 20, y = 200 }
  quests.tally "bat" quests.start "all"
  local function step(stage, act) wait(2) same(quests.stage "all", stage) act() end
  step(1, function() party.earn(9) end)
  step(1, function() party.earn(1) end)
  step(2, function() vars.open = true vars.bats = "many" end)
  step(3, function() vars.bats = 2 end)
  step(4, function() vars.mode = false end)
  step(5, function() quests.tally "bat" quests.tally "rat" end)
  step(5, function() quests.tally "bat" hero.x, hero.y = 95, 116 end)
  step(6, function() hero.x = 112 end)
  step(7, function() hero.x, hero.y = 20, 180 end)
  step(8, function() quests.start "side" end)
  step(8, function() quests.advance "side" end)
  step(9, function() vars.a = true end)
  step(9, function() note(quests.journal()[1].goals[1].text, tostring(quests.journal()[1].goals[1].met)) vars.b = 1 end)
  noted "Pull a:true"
  same(quests.done "all", true)]],
  files(
    [[side = { stages = { {} } }, all = { stages = {
      { gold = 10 }, { var = "open" }, { var = "bats", count = 2 }, { var = "mode", equals = false },
      { tally = "bat", count = 2 }, { reach = "well" }, { reach = "cat" }, { quest = "side" },
      { goals = { { var = "a", text = "Pull a" }, { when = function() return quests.active "all" and vars.b end } } },
    } }]],
    { ["maps/main.tmx"] = map { "well" } }
  )
)

T.script(
  "it goes on in scenes that never name it, and after loading",
  [[if not vars.went then
    quests.start "trip" vars.went = true scene.go "deep"
  end
  same(party.gold, 11)]],
  files(
    [[trip = { stages = { { scene = "deep", reward = { gold = 1 } }, { var = "lit", reward = { gold = 10 } } } }]],
    {
      ["scenes/caves/deep.lua"] = [[wait(2) same(party.gold, 1)
      if not scene.loaded then save.write(1) vars.lit = true wait(2) same(party.gold, 11) save.load(1) end
      vars.lit = true wait(2) scene.go "main"]],
    }
  )
)

T.script(
  "a called scene starts and counts, and the caller goes on watching",
  [[scene.call "battle"
  vars.safe = true wait(2)
  same(party.gold, 5)]],
  files(
    [[hunt = { stages = { { tally = "bat" }, { var = "safe" } }, reward = { gold = 5 } }]],
    { ["scenes/battle.lua"] = "quests.start 'hunt' quests.tally 'bat' scene.finish()" }
  )
)

T.script(
  "rewards are given once, however a quest is steered",
  [[signal.on("gold_changed", function() quests.done "q" end)
  same(quests.advance "q", false) quests.start "q"
  quests.advance "q" quests.advance("q", "a") quests.advance "q"
  same(party.gold, 11) same(quests.stage "q", "b")
  same(quests.finish "q", true) same(quests.finish "q", false) same(quests.fail "q", false)
  same(party.gold, 111)
  quests.reset "q" quests.start "q" quests.advance "q" quests.fail "q"
  same(party.gold, 112) same(quests.status "q", "failed") same(quests.done "q", false)
  fails("main.lua:9: unknown stage 'c'", function() quests.advance("q", "c") end)
  fails("unknown quest 'qq'", quests.done, "qq")]],
  files [[q = { reward = { gold = 100 },
    stages = { { id = "a", reward = { gold = 1 } }, { id = "b", reward = { gold = 10 } } } }]]
)

T.script(
  "a save made by a listener has the whole reward, and loading it gives no more",
  [[if not scene.loaded then
    party.join "mira" party.give("ore", 3) quests.start "ore" quests.stage "ore"
    for _, name in ipairs { "quest_changed", "gold_changed" } do
      signal.on(name, function() if not vars.saved then vars.saved = true save.write(1) end end)
    end
    signal.emit("talk", actors.spawn { name = "smith" })
    wait(3) save.load(1)
  end
  wait(3)
  same(party.gold, 51) same(party.count "potion", 2) same(party[1].experience, 10) same(quests.active "thanks", true)]],
  files(ORE)
)

T.case("by real input, the smith gives a quest, and later opens his shop", function()
  local game = files(ORE, {
    ["maps/village.tmx"] = map { "smith" },
    ["scenes/village.lua"] = [[actors.spawn { control = 1, x = 40, y = 116, radius = 4, name = "Wren" }
      local smith = actors.named "smith"
      function smith:on_talk(hero)
        if quests.done "ore" then return shop.open { "ore", "potion", haggle = true } end
        say(self, "Three lumps of ore, {hero.name}, and we can talk.", { hero = hero })
        if choose { "I will find them", "Not now" } == 1 then quests.start "ore" end
      end]],
    ["tests/village.lua"] = [[test("village", function()
        play.start "village" play.talk_to "smith" play.choose "I will find them"
        assert(game.quests.active "ore" and play.shows "New quest: Ore for the smith")
        game.party.give("ore", 3) play.talk_to "smith" play.wait(2)
        assert(game.quests.done "ore" and play.shows "What can I do for you?")
      end)]],
  })
  game["kit/ui.lua"] = nil
  T.ends(T.rondel("test " .. T.game(game)), 0, "1 passed")
end)

T.case("a save finds its stage when the game has added or dropped some", function()
  local saves = "--ticks 50 --save-dir " .. T.path "saves"
  local function play(stages, source)
    local game = T.game(files("q = { stages = {" .. stages .. "} }", { ["main.lua"] = source .. " done()" }))
    T.ends(T.run(game, saves), 0, "done\n")
  end
  play("{ id = 'a' }, { id = 'b' }", "quests.start 'q' quests.advance 'q' save.write(1)")
  local LOAD = "if not scene.loaded then save.load(1) end quests.journal() "
  play("{ id = 'new' }, { id = 'a' }, { id = 'b' }", LOAD .. "same(quests.stage 'q', 'b')")
  play("{ id = 'only' }", LOAD .. "same(quests.stage 'q', 'only')")
end)

T.script(
  "the pointer finds the goal, or the nearest way to it",
  [[local function target() wait(8) return quests.target() and (quests.target().name or quests.target()[1]) end
  quests.start "far"
  same(target(), "short")
  quests.start "named"
  same(target(), "long")
  quests.track "far"
  same(target(), "short")
  local hermit = actors.spawn { name = "hermit" }
  same(target(), "hermit")
  local twin = actors.spawn { name = "hermit" }
  hermit.gone = true
  target() same(quests.target(), twin)
  twin:remove()
  same(target(), "short")
  quests.track(false)
  same(target(), nil)
  quests.track(nil) quests.start "spots"
  for _, wanted in ipairs { 5, "long", 7, false, false } do
    same(target() or false, wanted) quests.advance "spots"
  end]],
  files(
    [[far = { stages = { { talk = "hermit" } } }, named = { stages = { { have = "ore", scene = "a" } } },
    spots = { stages = { { at = { 5, 5 } }, { var = "x", at = "long" }, { at = function() return { 7, 7 } end },
      { talk = "hermit", at = false }, { talk = "nobody" } } }]],
    {
      ["maps/main.tmx"] = map({ "long", "door", "a" }, { "short", "door", "b" }),
      ["maps/a.tmx"] = map({ "", "door", "main" }, { "", "door", "b" }, { "", "door", "nowhere" }),
      ["maps/b.tmx"] = map({ "", "door", "a" }, { "", "door", "hut" }),
      ["maps/hut.tmx"] = map { "hermit" },
    }
  )
)

T.case("the pointer is drawn", function()
  local function shot(source)
    local png = T.path "arrow.png"
    local game = T.game(files("q = { stages = { { at = { 900, 90 } } } }", { ["main.lua"] = source }))
    T.ends(T.run(game, "--ticks 5 --screenshot " .. png), 0)
    return T.pixels(png)(310, 90)
  end
  assert(shot "quests.start 'q'" ~= shot "quests.start 'q' quests.track(false)")
end)

local function fault(quest, ...) T.fault((...), files("q = " .. quest, { ["main.lua"] = "quests.start 'q'" }), ...) end

fault("{}", "data/quests.lua:1: q: it needs `stages`")
fault("{ stages = { {},\n{ have = 'or' } } }", "data/quests.lua:2: q.stages[2].have: unknown item 'or'")
fault("{ stages = { { have = 'ore', talk = 'x' } } }", "q.stages[1]: it has both 'have' and 'talk'")
fault("{ stages = { { talk = 'x', count = 2 } } }", "q.stages[1].count: it goes only with have or var or tally")
fault("{ stages = { { goals = { { text = 'x' } } } } }", "q.stages[1].goals[1]: a goal needs one of")
fault("{ stages = { { scene = 'nowhere' } } }", "q.stages[1].scene: there is no scene")
fault("{ stages = { { id = 'a' }, { id = 'a' } } }", "'a' is listed twice")
fault("{ stages = { {} }, next = 'r' }", "q.next: unknown quest 'r'")
fault("{ stages = { {} }, reward = { exp = 1 } }", "q.reward: unknown field 'exp'")

T.finish()
