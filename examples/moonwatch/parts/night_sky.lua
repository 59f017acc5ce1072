-- The view from the hill, for the title, the prologue and the ending. It returns the moth on the moon.
actors.spawn { sprite = "night_sky", x = 160, y = 90, layer = -1 }
actors.spawn { sprite = "keeper", x = 46, y = 126, facing = "right" }
actors.spawn { sprite = "glow", x = 50, y = 130, color = "#6a4420", blend = "add", layer = 1 }

weather.here "fireflies"
music.play("glade", { fade = 60 })

return actors.spawn { sprite = "far_moth", x = 262, y = 82, orbit = { anchor = { 262, 90 }, radius = 8, turn = 0.6 } }
