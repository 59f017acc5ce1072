local won = scene.args.won

screen.background "#14122e"
music.play("glade", { fade = 120 })
actors.spawn { sprite = "glow", x = 160, y = 56, scale = 3, color = won and "#6a6490" or "#3a1430", blend = "add" }
actors.spawn { sprite = won and "keeper" or "moth_queen", x = 160, y = 56, scale = won and 2 or 1, layer = 1 }

every_tick(function()
  local line = won and "The moon is safe for one more night." or "The lantern has gone out."
  draw.text(line, 160, 104, { align = "center", color = "#ffe9a8", shadow = true })
  draw.text(won and "Press Z" or "Press Z to face her again", 160, 128, { align = "center", color = "#a9a6dc" })
end)

wait_for(screen.fade_in { over = 60 })
wait_until(function() return input.pressed "confirm" end)
vars.hearts = 5
scene.go(won and "main" or "shrine")
