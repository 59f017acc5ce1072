-- Eventide. Its people, what they say, their hours, and its doors, signs and chests are in maps/village.tmx.
require "parts.keeper"
require "parts.borrowing"
local hud = require "parts.hud"
local story = require "parts.story"

-- Animals are narrow enough for the gap in the pen's fence.
local function animal(name, cry, range)
  actors.kind(name, {
    animal = true,
    body = { -2, 3, 4, 4 },
    wander = { range = range, speed = 0.4 },
    on_talk = function(self) balloon(self, cry) end,
  })
end

animal("cat", "Mrrp?", 1)
animal("hen", "Bok!", 2)

local function says(line)
  return function(self) say(self, line) end
end

local function plays(part)
  return function() cutscene(part, { bars = true }) end
end

pages(actors.named "elder", {
  { on_talk = plays(story.lesson) },
  { when = "vars.can_possess", on_talk = says "Oil from Saffi, and the key from the hens. The cat owes me a favour." },
  {
    when = "quests.stage 'watch' == 'oil' and party.gold < 50",
    on_talk = function(self)
      say(self, "You spent the oil money on [yellow]snacks[/]?[pause 20] So did I, my first night. Here.")
      party.gold = 50
    end,
  },
  { when = "quests.stage 'watch' == 'return' or quests.stage 'watch' == 'climb'", on_talk = plays(story.nightfall) },
  { when = "vars.gate_open", on_talk = says "Up you go. The moon will not keep itself." },
})

local smoke = bullets.kind { sprite = "smoke", range = 30, layer = 140 }

actors.kind("chimney", {
  on_spawn = function(self)
    while true do
      bullets.fire(smoke, { from = self, angle = random.float(-95, -80), speed = 0.22, turn = 0.3 })
      wait(random.int(25, 40))
    end
  end,
})

map.animate {
  stream = { scroll = "left", ticks = 5 },
  brook = { scroll = "down", ticks = 4 },
  water = { circle = 1, ticks = 14 },
}

clock.colors {
  ["06:00"] = "#c4acc4",
  ["08:00"] = "white",
  ["16:30"] = "white",
  ["18:15"] = "#ffe0b4",
  ["18:50"] = "#e8b0b0",
  ["19:20"] = "#9484c8",
  ["20:00"] = "#5064b4",
  ["05:00"] = "#5064b4",
}

local function petals() weather.here("leaves", { strength = 0.5, color = "#ffc8d4", over = 60 }) end
local function fireflies() weather.here("fireflies", { over = 60 }) end

clock.on(6, petals)
clock.on(19, fireflies)
run(clock.between(6, 19) and petals or fireflies)
music.play("village", { fade = 60 })
hud.village()

if not quests.status "watch" then
  clock.set { time = "17:15", speed = 1 }
  cutscene(story.opening, { bars = true })
  hud.announce(tr("{talk}: talk  •  {menu}: menu", { talk = input.prompt "confirm", menu = input.prompt "menu" }))
end
