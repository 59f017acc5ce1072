-- A called scene returns its answer.
every_tick(function()
  draw.rect(90, 60, 140, 44, "#100e18")
  draw.rect(90, 60, 140, 44, { outline = 1, color = "#e0b050" })
  draw.text(scene.args.item:label() .. "\nZ takes it, X leaves it", 160, 72, { align = "center" })
end)

local function press(action)
  return run(wait_until, function() return input.pressed(action) end)
end

local take = press "confirm"
scene.finish(wait_any(take, press "cancel") == take)
