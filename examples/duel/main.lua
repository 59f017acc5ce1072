-- Hit shapes, two players and time: each fencer's blade circles them, and a touch on the body scores.
vars.score = vars.score or { 0, 0 }
screen.background "#1d2233"

local COLORS = { "#6fd3ff", "#ff8f6f" }
local dart = bullets.kind { radius = 2, range = 120, pierce = true, touches = { "body", "blade" } }

local Fencer = actors.kind("fencer", {
  hp = 3,
  shapes = { { circle = 7 }, { capsule = { 11, 0, 30, 0 }, radius = 1.5, layer = "blade" } },
})

function Fencer:on_spawn()
  every_tick(function()
    self.rotation = self.rotation + 3
    self.speed = input.held("dash", self.control) and 2.5 or 1.2
    local x, y = deg.vector(self.rotation)
    draw.circle(0, 0, 7, { on = self, color = self.color })
    draw.line(x * 11, y * 11, x * 30, y * 30, { on = self, width = 3 })
    draw.text(string.rep("♥", self.hp), 0, -19, { on = self, align = "center", color = self.color })
  end):bind(self)
  while true do
    wait_until(function() return input.pressed("fire", self.control) end)
    bullets.fire(dart, { from = self, angle = self.angle, speed = 4, color = self.color })
    wait(30)
  end
end

-- A blade parries a dart.
function Fencer.on_hit(_, hit)
  if hit.layer ~= "blade" then return end
  hit.bullet:remove()
  return false
end

function Fencer:on_enter(_, layer, own_layer)
  if layer == "blade" and own_layer == "body" then self.hp = self.hp - 1 end
end

function Fencer:on_death()
  local winner = 3 - self.control
  vars.score[winner] = vars.score[winner] + 1
  scene.speed(0.25)
  wait(20)
  scene.go "main"
end

for player = 1, 2 do
  local x = 400 - player * 160
  actors.spawn { kind = "fencer", control = player, team = "p" .. player, x = x, y = 90, color = COLORS[player] }
end

every_tick(function()
  if input.pressed "menu" then (scene.paused() and scene.resume or scene.pause)() end
  local score = vars.score[2] .. " : " .. vars.score[1]
  draw.text(scene.paused() and "Paused" or score, 160, 6, { align = "center", scale = 2 })
  draw.text("W A S D and F        arrows and Z", 160, 166, { align = "center", color = "gray" })
end, { always = true })
