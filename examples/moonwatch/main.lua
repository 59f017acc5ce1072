-- The title screen.
local fireflies = bullets.kind { sprite = "dot_gold", blend = "add", alpha = 0.5, layer = 10 }
local petals = bullets.kind { sprite = "rice_violet", alpha = 0.35, layer = 5 }

screen.background "#14122e"
music.play("glade", { fade = 30 })

local logo = actors.spawn { sprite = "logo", x = 160, y = 40, alpha = 0, layer = 20 }
tween(logo, { y = 56, alpha = 1, over = 70, ease = "out_cubic" })
actors.spawn { sprite = "glow", x = 160, y = 56, scale = 4, color = "#2c2a6a", blend = "add" }
actors.spawn { sprite = "keeper", x = 160, y = 104, layer = 20 }

run(function()
  while true do
    bullets.fire(petals, { x = 160, y = 56, angle = now() * 0.7, count = 8, spread = 360, speed = 0.9, turn = 0.15 })
    bullets.fire(fireflies, { x = random.float(320), y = 184, angle = -90, speed = 0.4, range = random.float(40, 120) })
    wait(12)
  end
end)

every_tick(function()
  local pulse = 0.75 + 0.25 * deg.sin(now() * 4)
  draw.text(
    "Press Z to keep the watch",
    160,
    126,
    { align = "center", color = "#ffe9a8", alpha = pulse, shadow = true }
  )
  draw.text("Arrows walk  •  Z shoots  •  Shift slows  •  Esc pauses", 160, 162, {
    align = "center",
    color = "#a9a6dc",
    shadow = true,
  })
end)

wait_until(function() return input.pressed "confirm" end)
sound.play "chime"
vars.hearts, vars.flowers = 5, 0
actors.forget()
wait_for(screen.fade_out { over = 20 })
scene.go "village"
