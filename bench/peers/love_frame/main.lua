-- LÖVE's side of the `frame` benchmark: whole frames of moving bullets through one SpriteBatch.
--
--     GALLIUM_NOOP=1 xvfb-run -a love bench/peers/love_frame VARIANT BULLETS FRAMES
--
-- `plain` is one soft-edged 16x16 image. `mixed` is four images, turned along their paths and tinted, one of them
-- additive. It prints the median frame's nanoseconds a bullet.
local ffi = require "ffi"

local WIDTH, HEIGHT, CELL, WARM_UP_FRAMES = 640, 480, 16, 10
local LOOKS = { { 16, 16 }, { 16, 8 }, { 12, 12, additive = true }, { 8, 8 } }

-- One premultiplied atlas, in which additive texels have no alpha, keeps the whole frame to one draw call.
local function make_atlas(looks)
  local pixels = love.image.newImageData(CELL * looks, CELL)
  local quads = {}
  for number = 1, looks do
    local look = LOOKS[number]
    local left, width, height = (number - 1) * CELL, look[1], look[2]
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        local u, v = (x + 0.5) / width * 2 - 1, (y + 0.5) / height * 2 - 1
        local alpha = math.max(0, math.min(1, (1 - math.sqrt(u * u + v * v)) / 0.375))
        pixels:setPixel(left + x, y, alpha, alpha, alpha, look.additive and 0 or alpha)
      end
    end
    quads[number] = love.graphics.newQuad(left, 0, width, height, pixels:getDimensions())
  end
  local atlas = love.graphics.newImage(pixels)
  atlas:setFilter "nearest"
  return atlas, quads
end

local function scatter(count)
  local bullets = ffi.new("struct { float x, y, dx, dy, angle, red, green, blue; }[?]", count)
  local random = love.math.newRandomGenerator(1)
  for i = 0, count - 1 do
    local bullet = bullets[i]
    bullet.x, bullet.y = random:random() * WIDTH, random:random() * HEIGHT
    bullet.angle = random:random() * 2 * math.pi
    bullet.dx, bullet.dy = math.cos(bullet.angle), math.sin(bullet.angle)
    bullet.red, bullet.green, bullet.blue = random:random(), random:random(), random:random()
  end
  return bullets
end

local function move(bullets, count)
  for i = 0, count - 1 do
    local bullet = bullets[i]
    bullet.x, bullet.y = (bullet.x + bullet.dx) % WIDTH, (bullet.y + bullet.dy) % HEIGHT
  end
end

local fill = {}

function fill.plain(batch, _, bullets, count)
  local add = batch.add
  for i = 0, count - 1 do
    add(batch, bullets[i].x - CELL / 2, bullets[i].y - CELL / 2)
  end
end

function fill.mixed(batch, quads, bullets, count)
  local add, set_color = batch.add, batch.setColor
  for i = 0, count - 1 do
    local bullet, number = bullets[i], i % #LOOKS + 1
    local look = LOOKS[number]
    set_color(batch, bullet.red, bullet.green, bullet.blue)
    add(batch, quads[number], bullet.x, bullet.y, bullet.angle, 1, 1, look[1] / 2, look[2] / 2)
  end
end

local function measure(variant, count, frames)
  local atlas, quads = make_atlas(variant == "mixed" and #LOOKS or 1)
  local batch = love.graphics.newSpriteBatch(atlas, count, "stream")
  local bullets, seconds = scatter(count), {}
  love.graphics.setBlendMode("alpha", "premultiplied")
  for frame = 1 - WARM_UP_FRAMES, frames do
    local start = love.timer.getTime()
    love.event.pump()
    move(bullets, count)
    batch:clear()
    fill[variant](batch, quads, bullets, count)
    love.graphics.clear()
    love.graphics.draw(batch)
    love.graphics.present()
    if frame >= 1 then seconds[frame] = love.timer.getTime() - start end
  end
  assert(batch:getCount() == count)
  table.sort(seconds)
  return seconds[math.ceil(frames / 2)] / count * 1e9
end

-- LÖVE's own handler would wait in a window that nobody sees.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.run()
  local variant, count, frames = unpack(arg, 2)
  count, frames = tonumber(count), tonumber(frames)
  assert(fill[variant] and count and frames, "usage: love_frame plain|mixed BULLETS FRAMES")
  print(("%.1f"):format(measure(variant, count, frames)))
  return function() return 0 end
end
