-- Drawing, the pointer, typed text and the window.
local caption, stamps, size = "Type here", {}, 12
screen.background "#20304a"

every_tick(function()
  local width, height = screen.size()
  local x, y = input.pointer()
  size = math.max(4, math.min(60, size + input.wheel() * 2))
  caption = caption .. input.typed()
  if input.key_pressed "backspace" then caption = caption:sub(1, (utf8.offset(caption, -1) or 1) - 1) end
  if input.key_pressed "mouse_left" then stamps[#stamps + 1] = { x = x, y = y, size = size } end
  if input.key_pressed "f1" then screen.resize(width == 320 and 640 or 320, width == 320 and 360 or 180) end
  if input.key_pressed "f2" then screen.scaling "sharp" end

  draw.circle(width - 60, 44, 18, "#fff2c0")
  draw.polygon({ 0, height, 0, 110, 70, 60, 120, 110, 190, 80, width, 140, width, height }, "#3d5a80")
  draw.rect(0, 125, width, height, { color = "#70b090", blend = "multiply" })
  for _, stamp in ipairs(stamps) do
    draw.circle(stamp.x, stamp.y, stamp.size, { color = "#a05020", blend = "add" })
  end
  draw.circle(x, y, size, { outline = 1 })
  draw.text(caption, 8, 8, { scale = 2, wrap = width - 100, shadow = true })
  draw.text("Click stamps  •  Wheel sizes  •  F1 resolution  •  F2 scaling", 8, height - 14, { shadow = true })
end)
