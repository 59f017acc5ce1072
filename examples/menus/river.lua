-- The view behind the title and the shore, at any resolution.
screen.background "#232a55"

every_tick(function()
  local width, height = screen.size()
  local unit, under = height / 180, { layer = -1 }
  local function shape(color, call, ...)
    under.color = color
    local arguments = { ... }
    arguments[#arguments + 1] = under
    call(table.unpack(arguments))
  end
  shape("#fff2c0", draw.circle, width * 0.86, height * 0.42, 11 * unit)
  shape("#1a2144", draw.polygon, { 0, height * 0.6, width * 0.2, height * 0.42, width * 0.55, height * 0.6 })
  shape("#2f5585", draw.rect, 0, height * 0.6, width, height * 0.2)
  shape("#2c5a48", draw.rect, 0, height * 0.8, width, height * 0.2)
  for ripple = 1, 9 do
    local x = (ripple * 83 + now() / 4) * unit % width
    shape("#6f97c4", draw.rect, x, height * (0.6 + ripple / 50), 14 * unit, unit)
  end
end, { always = true })
