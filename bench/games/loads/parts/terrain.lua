-- The tiles of the benchmarks' maps. In maps/sheet.png, the first 64 are opaque ground, the next 64 are edges that
-- cover half a cell, and the rest are things with translucent shadows.
local LAYERS = {
  { first = 0, count = 64, percent = 100 },
  { first = 64, count = 64, percent = 50 },
  { first = 128, count = 64, percent = 25 },
  { first = 192, count = 64, percent = 10 },
}

-- A tile's id, or nil. With `full`, every cell of every layer has one.
return function(x, y, layer, full)
  local kind, noise = LAYERS[layer], (x * 7919 + y * 104729 + layer * 1299709) % 999983
  noise = (noise * noise % 999983) * noise % 999979
  if full or noise % 100 < kind.percent then return kind.first + math.floor(noise / 100) % kind.count end
end
