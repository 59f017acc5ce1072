-- Moonkeep. Its thirty guards, their routes, the barrels and the traps are all in maps/keep.tmx.
local hud = require "parts.hud"
local keeper = require "parts.keeper"

local CRIES = { guard = "Out you go!", turret = "Hoo!", mine = "Ding!" }

local keys = { focus = input.prompt "focus", confirm = input.prompt "confirm", throw = input.prompt "throw" }

local function begin(section)
  vars.section = section.name
  hud.announce(tr(section.hint, keys))
end

actors.kind("section", { on_touch = begin })

signal.on("spotted", function()
  vars.times_seen = (vars.times_seen or 0) + 1
  sound.play "spotted"
end)

signal.on("downed", function() sound.play "bonk" end)

signal.on("caught", function(_, by)
  vars.times_caught = (vars.times_caught or 0) + 1
  input.lock()
  screen.shake(3, { over = 15 })
  balloon(by, CRIES[by.kind] or "!")
  wait(50)
  heroes.go("keep", { entrance = vars.section })
end)

clock.set { time = "21:30", speed = 0 }
music.play("keep", { fade = 60 })

if not vars.section then
  cutscene(function()
    wait_for(camera.pan_to(actors.named "towers", { over = 90 }))
    say(party[1], "Thirty guards, and no one has told them that I'm coming.[pause 20] Lantern under the cloak, then.")
    wait_for(camera.pan_to(keeper))
  end, { bars = true })
  begin(actors.named "start")
end

while true do
  wait_until(function() return input.pressed "throw" and not input.locked() end)
  stealth.throw(keeper, { sprite = "pebble", sound = "pebble", loudness = 112 })
  wait(40)
end
