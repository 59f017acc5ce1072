-- The path to the shrine. Everything on it is placed in maps/glade.tmx.
local effects = require "parts.effects"
local hud = require "parts.hud"
local keeper = require "parts.keeper"

local dust = bullets.kind { sprite = "orb_rose", radius = 2.5, range = 160 }

local Moth = actors.kind("moth", { team = "enemy", hp = 6, radius = 6, flying = true })

function Moth:on_spawn()
  self.angle, self.speed, self.turn = random.float(360), 0.4, 2
  while true do
    wait(random.int(70, 110))
    if self:distance_to(keeper) < 110 then
      bullets.fire(dust, { from = self, at = keeper, count = 3, spread = 50, speed = 0.9 })
      sound.play("cast", { volume = 0.4 })
    end
  end
end

function Moth:on_death()
  effects.puff("burst", self)
  sound.play "pop"
end

actors.kind("moonflower", {
  radius = 6,
  on_spawn = function(self) lights.add { on = self, color = "#a4e0ff", radius = 32, glow = 0.3 } end,
  on_enter = function(self, other)
    if other ~= keeper then return end
    party[1]:boost("flames", 1)
    sound.play "pickup"
    hud.announce "A moonflower! Your lantern burns brighter."
    self.gone = true
  end,
})

actors.kind("wisp", {
  radius = 24,
  on_spawn = function(self) lights.add { on = self, color = "#a4f0ff", radius = 44, glow = 0.3 } end,
  on_enter = function(_, other, layer)
    if other == keeper and layer == "feet" then hud.announce "The Moth Queen holds the shrine. Go north!" end
  end,
})

clock.set { time = "22:00", speed = 0 }
lights.ambient "#a8b0e0"
weather.here "fireflies"
music.play("glade", { fade = 30 })
hud.battle()
