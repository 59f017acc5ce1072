-- Seeded maps that mix Tiled's features as no tidy example does. They use one image, `art.png`.
local odd = {}

local ORIENTATIONS = { "orthogonal", "isometric", "staggered", "hexagonal" }
local ALIGNMENTS = { "unspecified", "topleft", "top", "right", "center", "bottomleft", "bottom", "bottomright" }
odd.ART_SIDE = 60

local function one_of(list) return list[math.random(#list)] end

local function sometimes(value) return math.random(3) == 1 and value or nil end

local function tag(name, attributes, inside)
  local written = {}
  for key, value in pairs(attributes) do
    written[#written + 1] = (' %s="%s"'):format(key, value)
  end
  table.sort(written)
  return ("<%s%s>%s</%s>\n"):format(name, table.concat(written), inside or "", name)
end

-- Raw RGBA: blotches that are clear or opaque, and with `translucent` also in between.
function odd.art(translucent)
  math.randomseed(1)
  local bytes = {}
  for i = 1, odd.ART_SIDE ^ 2 do
    local alpha = one_of { 0, 0, 255, 255, 255, translucent and math.random(255) or 255 }
    bytes[i] = string.char(math.random(0, 255), math.random(0, 255), math.random(0, 255), alpha)
  end
  return table.concat(bytes)
end

local function distance(map, most) return math.random(-most, most) + (map.fractions and math.random(0, 7) / 8 or 0) end

local function gid(map, flips)
  local bits = map.flips and sometimes(one_of(flips)) or 0
  return math.random(0, 1) * 1000 + math.random(4) + bits * 0x10000000
end

local function cells(map, count)
  -- On hexagons the third bit turns by 60 degrees, which Tiled smooths, and the fourth by 120.
  local flips = map.orientation == "hexagonal" and { 4, 8, 12, 3, 7, 11 } or { 2, 4, 6, 8, 10, 12, 14 }
  local gids = {}
  for i = 1, count do
    gids[i] = math.random(3) > 1 and gid(map, flips) or 0
  end
  return table.concat(gids, ",")
end

local function tile_data(map)
  if not map.infinite then return cells(map, map.width * map.height) end
  local chunks, x = {}, math.random(-2, 1) * 16
  for i = 1, math.random(2) do
    chunks[i] = tag("chunk", { x = x + i * 16, y = math.random(-2, 1) * 16, width = 16, height = 16 }, cells(map, 256))
  end
  return table.concat(chunks)
end

local function objects(map)
  local all = {}
  for i = 1, 8 do
    local object = {
      gid = gid(map, map.orientation == "hexagonal" and { 4, 8, 12 } or { 2, 4, 8, 10, 12 }),
      x = 50 + distance(map, 60),
      y = 50 + distance(map, 60),
    }
    -- On diamonds, whole numbers land on half pixels, where the last bit of a quotient decides.
    if map.orientation == "isometric" then object.x = object.x + 0.013 end
    object.visible = i == 8 and 0 or nil
    all[i] = tag("object", object)
  end
  return table.concat(all)
end

local function layer(map, depth)
  local own = { name = "layer " .. math.random(9), visible = math.random(12) == 1 and 0 or nil }
  if sometimes(true) then
    own.offsetx, own.offsety = distance(map, 20), distance(map, 20)
  end
  if map.colors then
    own.opacity = sometimes(math.random(5, 99) / 100)
    own.tintcolor = sometimes(("#%06x"):format(math.random(0, 0xffffff)))
  end
  local kind = one_of { "tiles", "tiles", "tiles", "objects", "image", depth < 3 and "group" or "tiles" }
  if kind == "group" then return tag("group", own, layer(map, depth + 1) .. layer(map, depth + 1)) end
  if kind == "objects" then
    own.draworder = sometimes "index"
    return tag("objectgroup", own, objects(map))
  elseif kind == "image" then
    own.repeatx, own.repeaty = sometimes(1), sometimes(1)
    return tag("imagelayer", own, tag("image", { source = "art.png" }))
  end
  own.width, own.height = map.width, map.height
  return tag("layer", own, tag("data", { encoding = "csv" }, tile_data(map)))
end

local function tileset(first, width, height)
  local own = { firstgid = first, name = "set" .. first, tilewidth = width, tileheight = height }
  own.margin, own.spacing, own.objectalignment = sometimes(1), sometimes(2), one_of(ALIGNMENTS)
  local offset = sometimes(tag("tileoffset", { x = math.random(-9, 9), y = math.random(-9, 9) })) or ""
  return tag(
    "tileset",
    own,
    offset .. tag("image", { source = "art.png", width = odd.ART_SIDE, height = odd.ART_SIDE })
  )
end

-- A TMX file's text. `features` allows `fractions` of pixels, `odd_sizes`, `flips`, and `colors` (opacity and tint),
-- or asks for a `finite` map.
function odd.map(seed, features)
  math.randomseed(seed)
  local function side(low, high) return 2 * math.random(low, high) + (features.odd_sizes and math.random(0, 1) or 0) end
  local own = {
    orientation = ORIENTATIONS[seed % 4 + 1],
    renderorder = one_of { "right-down", "right-up", "left-down", "left-up" },
    width = math.random(12),
    height = math.random(12),
    tilewidth = side(4, 10),
    tileheight = side(4, 10),
    infinite = not features.finite and sometimes(1) or nil,
    staggeraxis = one_of { "x", "y" },
    staggerindex = one_of { "odd", "even" },
    hexsidelength = side(0, 3),
  }
  local map = setmetatable({}, { __index = function(_, key) return own[key] or features[key] end })
  local parts = { tileset(1, own.tilewidth, own.tileheight), tileset(1001, side(3, 13), side(3, 13)) }
  for _ = 1, 3 do
    parts[#parts + 1] = layer(map, 1)
  end
  return tag("map", own, table.concat(parts))
end

return odd
