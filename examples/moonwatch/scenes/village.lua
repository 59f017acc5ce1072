-- Eventide, from late afternoon into the night. Its people, their walks and its lamps are placed in maps/village.tmx.
local hud = require "parts.hud"
local keeper = require "parts.keeper"

---Says the `text` that an object has in Tiled when the keeper comes up to it.
local function speak(self, other, layer)
  if other == keeper and layer == "feet" then hud.announce(self.text) end
end

actors.kind("door", { on_enter = speak })
actors.kind("sign", { on_enter = speak })
actors.kind("villager", { on_enter = speak, radius = 14, body = { -4, 4, 8, 6 }, solid = true })

-- Animals are narrow enough for the gap in the pen's fence.
actors.kind("hen", { body = { -2, 3, 4, 4 }, wander = { range = 2, speed = 0.4 } })
actors.kind("cat", { body = { -2, 3, 4, 4 }, follow = keeper })

local smoke = bullets.kind { sprite = "smoke", range = 30, layer = 140 }

actors.kind("chimney", {
  on_spawn = function(self)
    while true do
      bullets.fire(smoke, { from = self, angle = random.float(-95, -80), speed = 0.22, turn = 0.3 })
      wait(random.int(25, 40))
    end
  end,
})

actors.kind("gate", {
  on_enter = function(_, other, layer)
    if other ~= keeper or layer ~= "feet" then return end
    keeper.control = nil
    wait_for(screen.fade_out())
    clock.set { time = "22:00", speed = 0 }
    scene.go "glade"
  end,
})

map.animate {
  stream = { scroll = "left", ticks = 5 },
  brook = { scroll = "down", ticks = 4 },
  water = { circle = 1, ticks = 14 },
}

clock.set { time = "17:00", speed = 3 }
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
weather.here("leaves", { strength = 0.5, color = "#ffc8d4" })
music.play("village", { fade = 60 })
hud.show()
every_tick(function() draw.text(clock.text, 316, 2, { align = "right", color = "#ffe9a8" }) end)
hud.announce "Your watch begins at nightfall."

clock.wait_until "19:00"
weather.here("fireflies", { over = 300 })

clock.wait_until "19:40"
sound.play "chime"
hud.announce "The moon is up. Take the north gate."
pictures.arrow(actors.named "north gate", { margin = { 4, 18, 4, 4 } }) -- clear of the HUD

clock.wait_until "22:00"
clock.speed = 0 -- the night waits for her
