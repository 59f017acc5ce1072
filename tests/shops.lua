-- Haggling, merchants and the shop's screen.
local T = require "tests.support.harness"
local overlay = require "tests.support.overlay"

local with = overlay {
  ["data/items.lua"] = [[return {
    sword = { price = 100, slot = "weapon", attack = 4 }, potion = { price = 7, limit = 20 },
    pass = { price = 40, key = true }, pebble = {},
  }]],
  ["data/characters.lua"] = "return { mira = {} }",
  ["data/rules.lua"] = "return { start = { gold = 500, members = { 'mira' } }, max_gold = 1000 }",
  ["data/merchants.lua"] = [[return {
    smith = { { "sword", stock = 2 }, "potion", { "pass", price = 5 }, temperament = "fair" },
  }]],
}

local function script(name, source, changes) T.script(name, source, with(changes)) end

T.script(
  "a negotiation, round by round",
  [[local function play(options, ...)
    options.luck = 0
    local deal = haggle.begin(options)
    for _, offer in ipairs { ... } do note(haggle.offer(deal, offer), deal.price, deal.patience) end
    return deal
  end
  play({ price = 100 }, 70, 70, 86)
  noted "countered:94:3 firm:94:2 accepted:86:2"
  play({ price = 100 }, 10, 60, 61, 100)
  noted "insulted:100:2 countered:94:1 walked:94:0 walked:94:0"
  play({ price = 100, paying = true }, 201, 130, 114)
  noted "insulted:100:2 countered:106:1 accepted:114:1"
  play({ price = 100 }, 250)
  noted "accepted:100:4"
  same(play({ price = 100, bound = 95 }).limit, 95) same(play({ price = 100, bound = 120 }).limit, 100)
  same(haggle.begin({ price = 100, luck = 1 }).limit, 86)
  local deal = play { price = 100, temperament = "troll" }
  same(deal.limit, 50) same(tr(haggle.line(deal), deal), "Grr 100")
  same(tr(haggle.line(deal, haggle.offer(deal, 50)), deal), "85, and that is my last word.")
  fails("temperament: unknown temperament 'prod' (did you mean 'proud'?)",
    haggle.begin, { price = 1, temperament = "prod" })
  fails("price must be a whole number", haggle.begin, {})]],
  {
    ["data/temperaments.lua"] = "return { troll = { give = 0.5, patience = 2, lines = { opening = 'Grr {price}' } } }",
  }
)

T.script(
  "every negotiation ends, never goes back on a price, and never passes its limit",
  [[local endings = {}
  for _ = 1, 3000 do
    local price = random.pick { 0, 1, 2, 3, 99, 12345, 999999999999 }
    local deal = haggle.begin { price = price, paying = random.chance(0.5),
      temperament = random.pick { "fair", "generous", "stingy", "proud", "hasty" } }
    local sign, rounds = deal.paying and 1 or -1, 0
    while deal.state == "open" do
      local before = deal.price
      haggle.offer(deal, math.max(0, price + sign * random.int(-1, price)))
      rounds = rounds + 1
      assert(rounds <= 6 and sign * (deal.price - before) >= 0 and sign * (deal.limit - deal.price) >= 0)
      same(math.type(deal.price), "integer")
    end
    endings[deal.state] = (endings[deal.state] or 0) + 1
  end
  assert(endings.accepted > 500 and endings.walked > 500)]]
)

script(
  "buying and selling",
  [[local smith = shop.stall "smith"
  signal.on("traded", note)
  same(smith:price("buy", "potion", 3), 21) same(smith:price("sell", "potion", 3), 10)
  assert(smith:trade("buy", "sword", 2)) assert(smith:trade("buy", "pass"))
  same(party.gold, 295) same(smith:stock "sword", 0) same(smith:stock "potion", nil)
  same(select(2, smith:trade("buy", "sword")), "There are not that many in stock.")
  same(select(2, smith:trade("buy", "potion", 21)), "There is no room for that many.")
  same(smith:trade("buy", "pebble"), false) same(smith:trade("sell", "sword", 3), false)
  party.give "pebble"
  same(#smith:goods(), 1) same(smith:trade("sell", "pass"), false) same(smith:trade("sell", "pebble"), false)
  assert(smith:trade("sell", "sword"))
  noted "buy:sword:2:200:smith buy:pass:1:5:smith sell:sword:1:50:smith"
  same(smith:stock "sword", 1) shop.restock "smith" same(smith:stock "sword", 2)
  party.gold = 960
  same(select(2, smith:trade("sell", "sword")), "There is no room for that much gold.")
  party.gold = 6
  same(select(2, smith:trade("buy", "potion")), "There is not enough gold.") same(party.gold, 6)
  same(#shop.stall({ "potion", buys = false }):goods(), 0) same(#shop.stall({ buys = { "potion" } }):goods(), 0)
  same(shop.stall({ buys = function(item) return item.slot end, pays = 0.25 }):price("sell", "sword"), 25)
  same(shop.stall({ merchant = "smith", markup = 1.1 }):price("buy", "potion"), 8)
  same(shop.stall({ "potion" }):offer("buy", "potion", 1, 6), nil)
  fails("unknown merchant 'smth' (did you mean 'smith'?)", shop.open, "smth")
  fails("a shop needs wares", shop.open)
  fails("unknown merchant 'smth'", shop.open, { merchant = actors.spawn { name = "smth" } })]]
)

script(
  "patience, a counter-offer and a refusal outlast the visit, the scene and a save",
  [[local smith = shop.stall "smith"
  if not vars.step then
    same(smith:offer("buy", "sword", 1, 60), "countered")
    same(smith:offer("buy", "sword", 1, 501), "accepted")
    assert(party.gold > 400) same(smith:deal("buy", "sword").patience, 4) same(smith:price("buy", "sword"), 100)
    same(smith:offer("buy", "sword", 1, 60), "countered")
    vars.step, vars.price = 1, smith:price("buy", "sword")
    scene.go "main"
  elseif vars.step == 1 then
    same(smith:price("buy", "sword"), vars.price) same(smith:deal("buy", "sword").patience, 3)
    same(smith:offer("buy", "sword", 1, 60), "firm")
    same(smith:price("sell", "sword"), 50) same(smith:offer("sell", "sword", 1, 90), "countered")
    same(smith:offer("buy", "sword", 1, 61), "walked")
    vars.step = 2
    save.write(1) save.load(1)
  end
  same(smith:refuses "sword", true) same(smith:trade("buy", "sword"), false) same(smith:trade("sell", "sword"), false)
  same(smith:offer("buy", "sword", 1, 100), nil) same(smith:trade("buy", "potion"), true)
  same(shop.stall({ "sword", merchant = "other" }):refuses "sword", false)
  shop.forgive("smith", "sword")
  same(smith:trade("buy", "sword"), true)]]
)

-- Merchants stand right on the line and would give everything away, so that only the line and the rounding hold them.
local MARKET = [[
  local ids, stalls, deals = {}, {}, 0
  for id in pairs(rules.items) do ids[#ids + 1] = id end
  for i, terms in ipairs { { RESALE, RESALE }, { 1, 0 }, { RESALE + 0.001, RESALE * 0.999 }, { 1.3, RESALE / 2 } } do
    local options = { merchant = "m" .. i, markup = terms[1], pays = terms[2] }
    options.temperament = i < 4 and "fool" or "fair"
    for n, id in ipairs(ids) do
      options[n] = i == 2 and { id, price = math.ceil(rules.items[id].price * RESALE - 1e-4), stock = 5000 } or id
    end
    stalls[i] = shop.stall(options)
  end
  party.gold = 500000000000000
  -- Gold, and goods at the most that they could fetch, in thousandths. It must never grow.
  local start, parts = party.gold, math.floor(RESALE * 1000 + 0.5)
  local function worth()
    local sum = (party.gold - start) * 1000
    for _, id in ipairs(ids) do sum = sum + party.count(id) * rules.items[id].price * parts end
    return sum
  end
  local function deal(stall, side, id, count, greedy)
    local before, gold = worth(), party.gold
    for _ = 1, greedy and 20 or random.int(0, 3) do
      local standing = stall:deal(side, id, count)
      local offer = greedy and standing.limit or random.int(0, math.min(2 * standing.price, 999999999999999))
      if stall:offer(side, id, count, offer) ~= "countered" then break end
    end
    if party.gold == gold then stall:trade(side, id, count) end
    if party.gold ~= gold then deals = deals + 1 end
    assert(worth() <= before and math.type(party.gold) == "integer")
  end
  for round = 1, 600 do
    local id, greedy = random.pick(ids), round % 2 == 0
    deal(random.pick(stalls), "buy", id, random.pick { 1, 1, 2, 3, 7, 100, 3333 }, greedy)
    deal(random.pick(stalls), "sell", id, math.max(1, random.pick { 1, 3, party.count(id) }), greedy)
    if round % 50 == 0 then wait() for _, stall in ipairs(stalls) do shop.forgive(stall.id) end end
  end
  for _, id in ipairs(ids) do
    if party.has(id) then assert(stalls[1]:trade("sell", id, party.count(id))) end
  end
  assert(deals > 600 and #party.items() == 0 and party.gold <= start)]]

for _, resale in ipairs { 0.333, 0.7, 1 } do
  T.script("no sequence of deals makes money, with a resale of " .. resale, MARKET:gsub("RESALE", resale) .. "", {
    ["data/rules.lua"] = ("return { resale = %s, max_gold = 999999999999999, max_stack = 9999 }"):format(resale),
    ["data/temperaments.lua"] = "return { fool = { give = 1, haste = 1, insult = 0, patience = 20 } }",
    ["data/items.lua"] = [[local items = {}
      for _, price in ipairs { 1, 2, 3, 7, 10, 33, 101, 999, 65537, 999999999 } do
        items["p" .. price] = { price = price }
      end
      return items]],
  })
end

local function plays(name, scene, source, changes)
  T.case(name, function()
    local files = with(changes)
    files["main.lua"], files["tests/a.lua"] = scene, "test('a', function() " .. source .. " end)"
    T.ends(T.rondel("test " .. T.game(files)), 0, "1 passed")
  end)
end

plays(
  "the screen buys, sells and compares, by keys",
  "party[1].name = '[red]{x}' shop.open 'smith' print 'left'",
  [[play.wait(3)
  assert(play.shows "[red]{x}" and play.shows "+4" and play.shows "You have 0; 2 in stock")
  play.choose "Sword" play.press "up" play.press "confirm" play.wait(3)
  assert(game.party.gold == 300 and play.shows "Thank you." and play.shows "Sold out.")
  play.choose "Sell" play.choose "Sword" play.type "2" play.choose "Haggle"
  play.type "150" play.choose "Offer"
  assert(play.shows "Let us say")
  local price = play.eval "return shop.stall('smith'):price('sell', 'sword', 2)"
  play.choose(("Accept %d G"):format(price))
  assert(price > 100 and game.party.gold == 300 + price and play.shows "Nothing to sell")
  play.press "cancel" play.wait(3)
  assert(play.printed() == "left\n")]]
)

plays(
  "the screen by mouse, with a haggle for what the party could not afford",
  "party.gold = 90 shop.open { 'sword', haggle = true } print 'left'",
  [[play.click "Sword" play.click "Buy"
  assert(game.party.gold == 90)
  play.click "Haggle" play.type "95" play.click "Offer"
  assert(game.party.gold == 0 and game.party.count "sword" == 1)
  play.click "Leave"
  assert(play.printed() == "left\n")]],
  { ["data/temperaments.lua"] = "return { fair = { whim = 0 } }" }
)

plays(
  "the merchant is whoever is being talked to",
  [[actors.spawn { control = 1, x = 160, y = 90, radius = 4 }
  for x, name in pairs { [100] = "ann", [220] = "bob" } do
    actors.spawn { name = name, x = x, y = 90, radius = 4, on_talk = function()
      return shop.open { "sword", "potion", patience = 1 }
    end }
  end]],
  [[play.talk_to "ann" play.choose "Sword" play.choose "Haggle" play.type "60" play.choose "Offer"
  assert(play.shows "Ann" and play.shows "That deal is off" and not pcall(play.choose, "Sword"))
  play.choose "Leave" play.talk_to "bob" play.choose "Sword" play.choose "Buy"
  assert(game.party.count "sword" == 1)
  play.choose "Leave" play.talk_to "ann"
  assert(not pcall(play.choose, "Sword"))]]
)

local function fault(merchant, ...)
  local files =
    { ["main.lua"] = "shop.stall 'smith'", ["data/merchants.lua"] = "return {\nsmith = " .. merchant .. " }" }
  T.fault((...), with(files), ...)
end

fault(
  "{ 'sword', markup = 0.6 }",
  "data/merchants.lua:2: smith.markup must be at least 0.7, or trading would make money"
)
fault("{ 'sword', pays = 0.71 }", "smith.pays must be at most 0.7")
fault("{ 'sword',\n{ 'potion', price = 4 } }", "data/merchants.lua:3: smith[2].price must be at least 5")
fault("{ 'swrod' }", "smith[1]: unknown item 'swrod' (did you mean 'sword'?)")
fault("{ 'sword', { 'sword' } }", "smith[2]: 'sword' is listed twice")
fault("{ 'sword', lines = { greting = '' } }", "smith.lines: unknown line 'greting'")
T.fault(
  "a script's shop keeps to the line",
  with { ["main.lua"] = "\nshop.open { 'sword', pays = 2 }" },
  "main.lua:2: pays"
)

T.options("ShopOptions", "shop.open(odd)")
T.options("HaggleOptions", "haggle.begin(odd)")

T.finish()
