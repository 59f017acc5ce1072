-- Draws in the interface's pixels and the skin's colours.
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

local floor, draw_rect, colors = math.floor, draw.rect, skin.colors

-- `age` counts ticks, for what blinks and bobs.
local paint = { scale = 1, age = 0 }
local layer, clip, anchor, from_x, from_y
local flat, lettered = {}, {}

local function place(options)
  options.layer, options.clip, options.on = layer, clip, anchor
  return options
end

-- With an actor, what follows moves with it between ticks.
function paint.begin(on_layer, actor)
  layer, clip, anchor, from_x, from_y = on_layer, nil, actor, 0, 0
  if actor then
    from_x, from_y = camera.to_screen(actor)
  end
  paint.scale = select(3, skin.size())
  place(flat)
  place(lettered)
end

local function on_screen(x, y) return floor(x) * paint.scale - from_x, floor(y) * paint.scale - from_y end

-- Calls `fn`, and keeps what it draws inside a box.
function paint.within(x, y, width, height, fn, ...)
  local outer, scale = clip, paint.scale
  local left, top, right, bottom = x * scale, y * scale, (x + width) * scale, (y + height) * scale
  if outer then
    left, top = math.max(left, outer[1]), math.max(top, outer[2])
    right, bottom = math.min(right, outer[1] + outer[3]), math.min(bottom, outer[2] + outer[4])
  end
  if right <= left or bottom <= top then return end
  clip = { left, top, right - left, bottom - top }
  flat.clip, lettered.clip = clip, clip
  fn(...)
  clip, flat.clip, lettered.clip = outer, outer, outer
end

-- The options that a maker's own drawing needs in order to be part of the window.
function paint.options() return place {} end

-- Here and below, a colour may be the name of one of the skin's.
local function rect(x, y, width, height, color)
  if width <= 0 or height <= 0 then return end
  flat.color = colors[color] or color
  -- This is on_screen without its calls, as most of the interface is rectangles.
  local scale = paint.scale
  draw_rect((x - x % 1) * scale - from_x, (y - y % 1) * scale - from_y, width * scale, height * scale, flat)
end
paint.rect = rect

-- A rectangle without its four corner pixels, and the rim of one.
function paint.pill(x, y, width, height, color)
  rect(x + 1, y, width - 2, 1, color)
  rect(x, y + 1, width, height - 2, color)
  rect(x + 1, y + height - 1, width - 2, 1, color)
end

function paint.rim(x, y, width, height, color)
  rect(x + 1, y, width - 2, 1, color)
  rect(x, y + 1, 1, height - 2, color)
  rect(x + width - 1, y + 1, 1, height - 2, color)
  rect(x + 1, y + height - 1, width - 2, 1, color)
end

-- A triangle `size` long that points along dx, dy, with its tip's pixel at x, y.
function paint.arrow(x, y, dx, dy, size, color)
  for i = 0, size - 1 do
    if dx ~= 0 then
      rect(x - dx * i, y - i, 1, 2 * i + 1, color)
    else
      rect(x - i, y - dy * i, 2 * i + 1, 1, color)
    end
  end
end

-- 0 and 1 in turn.
function paint.beat() return floor(paint.age / 20) % 2 end

local function plate(x, y, width, height, color)
  paint.pill(x, y, width, height, color)
  rect(x + 1, y, width - 2, 1, "#ffffff26")
  rect(x + 1, y + height - 1, width - 2, 1, "#00000059")
end

-- How each part looks without a sprite.
local DRAWN = {}

function DRAWN.window(x, y, width, height)
  paint.pill(x + 1, y + 1, width - 2, height - 2, "window")
  rect(x + 2, y + 2, width - 4, 1, "#ffffff1f")
  rect(x + 2, y + height - 3, width - 4, 1, "#00000040")
  paint.rim(x + 1, y + 1, width - 2, height - 2, "border")
  rect(x + 2, y, width - 4, 1, "edge")
  rect(x + 2, y + height - 1, width - 4, 1, "edge")
  rect(x, y + 2, 1, height - 4, "edge")
  rect(x + width - 1, y + 2, 1, height - 4, "edge")
  for corner = 0, 3 do
    rect(corner % 2 == 0 and x + 1 or x + width - 2, corner < 2 and y + 1 or y + height - 2, 1, 1, "edge")
  end
  rect(x + 2, y + height, width - 4, 1, "#00000040")
end

function DRAWN.button(x, y, width, height) plate(x, y, width, height, "button") end

function DRAWN.highlight(x, y, width, height) plate(x, y, width, height, "highlight") end

function DRAWN.pressed(x, y, width, height)
  paint.pill(x, y, width, height, "button")
  rect(x + 1, y, width - 2, 1, "#00000080")
end

function DRAWN.inlay(x, y, width, height)
  paint.pill(x, y, width, height, "inlay")
  rect(x + 1, y + height, width - 2, 1, "#ffffff1f")
end

function paint.part(name, x, y, width, height)
  local part, scale = skin.parts[name] or name == "pressed" and skin.parts.button, paint.scale
  if not part then return DRAWN[name](x, y, width, height) end
  x, y = on_screen(x, y)
  local options = { border = part.border, edges = part.edges, middle = part.middle, frame = part.frame, scale = scale }
  draw.window(part.sprite, x, y, width * scale, height * scale, place(options))
end

-- `extra` may have `page`, `reveal` and `flat`, for no shadow.
function paint.text(layout, x, y, color, extra)
  lettered.color, lettered.scale = colors[color or "text"] or color, paint.scale
  lettered.shadow = not (extra and extra.flat) and colors.shadow
  lettered.page, lettered.reveal = extra and extra.page, extra and extra.reveal
  x, y = on_screen(x, y)
  draw.text(layout, x, y, lettered)
end

-- The ticks for which a sliding text stays at each end.
local REST = 45

-- In the middle of a box's height. `along` is from 0, at its left, to 1; by default it is where the text starts.
-- What does not fit ends in "…", or with an `age` in ticks slides by, so that it can all be read.
function paint.text_in(layout, x, y, width, height, color, along, age)
  along = along or words.backward(layout) and 1 or 0
  y = y + floor((height - layout.height + 1) / 2)
  if layout.width <= width then return paint.text(layout, x + (width - layout.width) * along, y, color) end
  local backward, excess, dots = words.backward(layout), layout.width - width, words.plain "…"
  local slid = age and math.max(0, math.min(excess, age % (2 * excess + 2 * REST) / 2 - REST / 2)) or 0
  local start = backward and x - excess + floor(slid) or x - floor(slid)
  if not age and width > 2 * dots.width then
    paint.text(dots, backward and x or x + width - dots.width, y, color)
    x, width = backward and x + dots.width + 1 or x, width - dots.width - 1
  end
  paint.within(x, y - 2, width, layout.height + 4, paint.text, layout, start, y, color)
end

local looks = {}

-- A picture is a sprite's name, "SPRITE#FRAME", or a table of `sprite` and any of `frame`, `animation`, `scale` and
-- `color`. In the name of one of RPG Maker's sheets, the number is a character's.
function paint.look_of(picture)
  if type(picture) ~= "string" then return picture end
  if not looks[picture] then
    local sprite, frame = picture:match "^(.*)#(%d+)$"
    local is_frame = sprite and not pcall(draw.sprite_size, picture)
    looks[picture] = is_frame and { sprite = sprite, frame = tonumber(frame) } or { sprite = picture }
  end
  return looks[picture]
end

function paint.size_of(picture)
  if not picture then return 0, 0 end
  local look = paint.look_of(picture)
  local width, height = draw.sprite_size(look.sprite)
  return math.ceil(width * (look.scale or 1)), math.ceil(height * (look.scale or 1))
end

-- In the middle of a box.
function paint.picture(picture, x, y, width, height, alpha)
  local look, scale, own_width, own_height = paint.look_of(picture), paint.scale, paint.size_of(picture)
  local options = { frame = look.frame, animation = look.animation, color = look.color, alpha = alpha }
  options.scale = (look.scale or 1) * scale
  x, y = on_screen(x + (width - own_width) / 2, y + (height - own_height) / 2)
  draw.sprite(look.sprite, x + own_width * scale / 2, y + own_height * scale / 2, place(options))
end

return paint
