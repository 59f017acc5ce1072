-- Hearts, moonflowers, announcements and the pause key.
local hud = {}

---@type Sequence?
local announcement

function hud.show()
  every_tick(function()
    draw.rect(0, 0, 320, 14, "#14122ed0")
    for i = 1, 5 do
      draw.sprite("heart", i * 10 - 2, 7, { frame = i <= vars.hearts and 0 or 1 })
    end
    draw.sprite("moonflower", 65, 9, { frame = 0, clip = { 0, 0, 320, 14 } })
    draw.text("×" .. vars.flowers, 73, 2)
  end)
  run(function()
    while true do
      wait_until(function() return input.pressed "menu" end)
      scene.call("pause", nil, { overlay = true })
      wait()
    end
  end)
end

---Shows a line at the foot of the screen for a few seconds, in place of the last one.
---@param text string
function hud.announce(text)
  if announcement then announcement:cancel() end
  announcement = run(function()
    local width = draw.text_size(text) + 14
    for left = 200, 1, -1 do
      local alpha = math.min(1, left / 20, (201 - left) / 10)
      draw.rect(160 - width / 2, 162, width, 14, { color = "#14122ed0", alpha = alpha })
      draw.text(text, 160, 164, { align = "center", color = "#ffe9a8", alpha = alpha })
      wait()
    end
  end)
end

return hud
