-- say, choose, ask and balloons.
local T = require "tests.support.harness"
local played = require "tests.support.played"
local case = played.case

local FACE = { ["sprites/face.png"] = T.png(table.unpack(T.repeated("rrrrrrrr", 8))) }

case(
  "a press finishes a page, and the next turns it",
  [=[say "One, at some length.[page]Two." note "said"]=],
  [[same(shown(), "One, at some length.") play.press "confirm" same(shown(), "One, at some length.")
  play.press "confirm" same(shown(), "Two.") play.wait(9) game.noted "" play.click(1, 1) game.noted "said"]]
)

case(
  "speakers",
  [[local smith = actors.spawn { name = "smith" }
  say(smith, "Hello, {hero.name}.", { hero = { name = "[red]{x}" } })
  say({ name = "[red]{x}" }, "b") say("Voice", "c") say({ name = "n", title = "[red]Sir {rank}[/]" }, "d", { rank = 2 })
  say({ name = "n", title = false }, "e") say("{n}", { n = 5 }) say(nil, "g")]],
  [[for _, wanted in ipairs { "Smith|Hello, [red]{x}.", "[red]{x}|b", "Voice|c", "Sir 2|d", "e", "5", "g" } do
    play.wait(30) same(shown(), wanted) play.press "confirm"
  end]]
)

case(
  "a party member speaks under the name that was typed, also through their actor",
  [[local mira = party.join "mira" mira.name = "[red]{x}" say(mira, "a") say(actors.spawn { member = "mira" }, "b")]],
  [[same(shown(), "[red]{x}|a") play.wait(9) play.press "confirm" play.wait() same(shown(), "[red]{x}|b")]],
  { ["data/characters.lua"] = [[return { mira = { name = "Mira" } }]] }
)

case(
  "only the player who began a talk turns its pages",
  [[run(function() local _ = input.lock(2) say "mine" end) wait_until(function() return not ui.busy() end) say "ours"]],
  [[press "confirm confirm confirm" same(shown(), "mine") same(game.input.locked(1), false)
  play.wait(9) play.press("confirm", { player = 2 }) play.wait(9) same(shown(), "ours") same(game.input.locked(2), true)
  play.press("confirm", { player = 2 }) play.wait(2) same(shown(), "")]],
  { players = 2 }
)

for _, size in ipairs { "256, 144", "640, 480" } do
  case(
    "long text is paged and loses no word at " .. size,
    [[local all = {} for i = 1, 300 do all[i] = "w" .. i end say({ portrait = "face" }, table.concat(all, " "))]],
    [[local read, count = play.read_on(), 0
    for number in read:gmatch "w(%d+)" do count = count + 1 same(tonumber(number), count) end
    same(count, 300) assert(select(2, read:gsub("\n", "")) > 4)]],
    { size = size, ["sprites/face.png"] = FACE["sprites/face.png"] }
  )
end

case(
  "pauses, speeds and pages that turn by themselves take their time",
  [[local function timed(...) local from = now() say(...) note(now() - from) end
  timed("abcd", nil, { auto = 10 }) timed("ab[pause 30]cd", nil, { auto = 10 })
  timed("abcd", nil, { auto = 10, speed = 0.25 })
  ui.skin { speed = function() return 4 end } timed("abcd", nil, { auto = 10 })]],
  [[play.wait(200) game.noted "16 46 28 13"]]
)

for _, starter in ipairs { "run", "run_always" } do
  case(
    "the box and the lock never lapse between lines, under " .. starter,
    [[hero = actors.spawn { x = 9, y = 9, control = 1 } ]]
      .. starter
      .. [[(function() say "one" say "two" note(choose { "a", "b" }) say "three" vars.over = true end)]],
    [[play.hold "right" local seen = {}
    for i = 1, 99 do
      if i % 3 == 0 then play.press "confirm" else play.wait() end
      if game.vars.over then break end
      same(game.hero.x, 9)
      if seen[#seen] ~= shown() then seen[#seen + 1] = shown() end
    end
    same(table.concat(seen, " "), "one two two|a|b three") game.noted "1"]]
  )
end

case(
  "two sequences take turns, and a cancelled one gives way",
  [[run(function() say "a1" choose { "x" } say "a2" end) run(function() say "b1" say "b2" end)
  local c = run(say, "c") run(say, "d") wait_until(function() return vars.n == 1 end)]],
  [[same(play.read_on(), "a1") play.choose "x" same(play.read_on(), "a2\nb1\nb2\nc\nd")]]
)

case(
  "a cancelled speaker gives way",
  [[local first = run(say, "a") run(say, "b") wait(3) first:cancel()]],
  [[same(shown(), "a") play.wait(5) same(shown(), "b")]]
)

case(
  "a menu over dialogue can speak too",
  [[run(say, "under") ui.show { ui.button("talk", function() say "over" ui.close() end) }]],
  [[play.choose "talk" same(play.read_on(), "over\nunder")]]
)

T.case("the box moves out of the speaker's way, and types in place", function()
  local main = [[say(actors.spawn { sprite = "face", x = 160, y = %d }, ("WWWWWWWWW "):rep(9))]]
  local high = T.pixels(played.through(main:format(60), "play.wait(99)", FACE))
  local low = T.pixels(played.through(main:format(160), "play.wait(99)", FACE))
  assert(high(160, 60) == "#ff0000" and high(160, 170) ~= "#000000" and high(160, 10) == "#000000")
  assert(low(160, 160) == "#ff0000" and low(160, 170) == "#000000" and low(160, 10) ~= "#000000")
  -- Every letter that shows part-way is where it ends up, though its word does not fit on the first line.
  local early, lit = T.pixels(played.through(main:format(60), "play.wait(43)", FACE)), 0
  for y = 120, 179 do
    for x = 0, 319 do
      lit = lit + (early(x, y) == "#f4f0ff" and 1 or 0)
      assert(early(x, y) ~= "#f4f0ff" or high(x, y) == "#f4f0ff")
    end
  end
  assert(lit > 100)
end)

case(
  "choose keeps its numbers, and may be cancelled",
  [[note(choose { "a", false, { "c{n}", n = 1 } }) note(tostring(choose { "a" }))
  note(choose { "a", false, "c", cancel = false, index = 3 })]],
  [[play.choose "c1" play.key "mouse_right" play.wait(2) press "cancel cancel confirm" play.wait()
  game.noted "3 nil 3"]]
)

case(
  "ask.number",
  [[note(ask.number { min = 10, max = 60 }) note(tostring(ask.number())) note(ask.number { value = 7 })]],
  [[play.type "25" play.key "enter" play.wait(2) play.key "escape" play.wait(2) press "left up" play.choose "OK"
  game.noted "25 nil 17"]]
)

case(
  "ask.name is never empty, and has no spaces at its ends",
  [[note(ask.name { limit = 8 }) note(ask.name { value = "A", letters = { "xyz" } })
  note(tostring(ask.name { cancel = true }))]],
  [[play.key "escape" play.type " " play.key "enter" play.wait(2) game.noted ""
  play.type "Zoë W  xyz" play.key "enter" play.wait(2) game.noted "Zoë W"
  play.choose "y" play.choose "OK" game.noted "Ay" play.key "escape" play.wait(2) game.noted "nil"]]
)

case(
  "a skipped cutscene says nothing until it must ask",
  [[cutscene(function() say "one" say "two" say "three" note(choose { "a", "b" }) say "four" end)]],
  [[press "menu" play.wait() press "menu" play.wait(9) same(shown(), "three|a|b") play.choose "b"
  same(play.read_on(), "four") game.noted "2"]]
)

case(
  "a balloon does not block, replaces the last, and goes with its time or its actor",
  [[local a, b = actors.spawn {}, actors.spawn {} balloon(a, "one") balloon(a, "!", { ticks = 5 }) balloon(b, "?")
  note(tostring(input.locked())) wait(9) b:remove()]],
  [[game.noted "false" same(shown(), "!|?") play.wait(6) same(shown(), "?") play.wait(4) same(shown(), "")]]
)

T.case("a balloon stays on the screen", function()
  local main = [[balloon(actors.spawn { sprite = "face", x = 500, y = -90 }, "Hello there")]]
  local at = T.pixels(played.through(main, "play.wait(9)", FACE))
  T.equal(at(316, 5), "#fffaf0")
end)

for code, message in pairs {
  ["say()"] = "the text must be a string, not nil",
  ['say(5, "x")'] = "the speaker must be",
  ['say "{hero.name}"'] = "hero",
  ['say({ portrait = "none" }, "x")'] = "none",
  ['say("x", nil, { at = "tp" })'] = "did you mean 'top'",
  ['say("x", nil, { speed = 0 })'] = "speed",
  ["choose {}"] = "nothing to choose from",
  ['choose("a", "b")'] = "the choices must be a table",
  ["ask.number { min = 5, max = 4 }"] = "'max' is less than 'min'",
  ["ask.number { max = 1e18 }"] = "15 digits",
  ["ask.name { letters = {} }"] = "'letters'",
  ['balloon "!"'] = "a balloon needs an actor",
} do
  T.fault(code, "\n" .. code, "main.lua:2: ", message)
end

for class, call in pairs {
  SayOptions = "say('', nil, odd)",
  Choices = "choose(odd)",
  AskNumberOptions = "ask.number(odd)",
  AskNameOptions = "ask.name(odd)",
  BalloonOptions = "balloon(actors.spawn(), '', odd)",
} do
  T.options(class, call)
end

T.finish()
