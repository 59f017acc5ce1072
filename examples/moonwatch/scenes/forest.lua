-- Hushwood. Its trees are opaque and two levels tall, and so is the crag in the middle: see maps/forest.tmx.
local keeper = require "parts.keeper"

local function reveal()
  keeper.facing = "up"
  sound.play "chime"
  wait_for(camera.pan_to(actors.named "view", { over = 120 }))
  say(party[1], "So that's what I could hear.[pause 20] And there's a [yellow]stair[/] in the rock beside it!")
  wait_for(camera.pan_to(keeper))
  vars.saw_the_falls = true
end

pages(actors.named "lookout", {
  { when = "not vars.saw_the_falls", on_touch = function() cutscene(reveal, { bars = true }) end },
})

map.fog { radius = 26, dim = 0.5 }
map.animate { brook = { scroll = "down", ticks = 4 }, water = { circle = 1, ticks = 14 } }
clock.set { time = "21:00", speed = 0 }
music.play("glade", { fade = 60 })
