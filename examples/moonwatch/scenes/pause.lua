-- Called over the scene that is being played.
every_tick(function()
  draw.rect(0, 0, 320, 180, "#14122ec0")
  draw.text("Paused", 160, 66, { align = "center", scale = 2, color = "#ffe9a8", shadow = true })
  draw.text("Esc to go on  •  X to give up", 160, 96, { align = "center", shadow = true })
end)

wait_until(function() return input.pressed "menu" or input.pressed "bomb" end)
if input.pressed "menu" then scene.finish() end
scene.go "main"
