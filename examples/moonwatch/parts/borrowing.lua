-- Once the elder has shown her how, the keeper can step into an animal.
possession.enable "possess"

---@diagnostic disable-next-line: duplicate-set-field
function possession.allow(body) return vars.can_possess and body.animal end

signal.on("possessed", function(body, left)
  sound.play "cast"
  left.color, body.color = left.animal and "white" or "#98a0e0", "white"
  local spirit = actors.spawn { sprite = "wisp", x = left.x, y = left.y - 4, layer = 210 }
  wait_for(tween(spirit, { x = body.x, y = body.y, over = 15 }))
  spirit:remove()
end)

every_tick(function()
  local body = not input.locked() and possession.target()
  if not body then return end
  local style = { on = body, align = "center", color = "#a4f0ff", outline = "#14122e", layer = 295 }
  draw.text(tr("{key}: step in", { key = input.prompt "possess" }), 0, -26, style)
end)
