-- LÖVE's side of `frame`: love bench/peers/love_frame BULLETS TICKS LOOK
-- Whole frames of moving bullets through one SpriteBatch, in one draw call.
local ffi = require "ffi"
local rounds = require "rounds"
local scatter = require "parts.scatter"
local swarm = require "swarm"

local CELL = 16

local function read_sprite(name)
  local file = assert(io.open(("bench/games/loads/sprites/%s.png"):format(name), "rb"))
  local bytes = file:read "*a"
  file:close()
  return love.image.newImageData(love.filesystem.newFileData(bytes, name .. ".png"))
end

-- In a premultiplied atlas an additive texel is one without alpha, so the blend mode never has to change.
local function make_atlas(looks)
  local pixels = love.image.newImageData(CELL * #looks, CELL)
  for number, look in ipairs(looks) do
    local sprite, left = read_sprite(look.sprite), (number - 1) * CELL
    sprite:mapPixel(function(_, _, r, g, b, a) return r * a, g * a, b * a, look.blend == "add" and 0 or a end)
    look.width, look.height = sprite:getDimensions()
    pixels:paste(sprite, left, 0, 0, 0, look.width, look.height)
    look.quad = love.graphics.newQuad(left, 0, look.width, look.height, pixels:getDimensions())
  end
  local atlas = love.graphics.newImage(pixels)
  atlas:setFilter "nearest"
  return atlas
end

local function fill_plain(batch, _, bullets, first, last)
  local add = batch.add
  for i = first, last do
    local x, y = swarm.move(bullets[i])
    add(batch, x - CELL / 2, y - CELL / 2)
  end
end

local function fill_varied(batch, look, bullets, first, last)
  local add, set_color = batch.add, batch.setColor
  local quad, center_x, center_y = look.quad, look.width / 2, look.height / 2
  for i = first, last do
    local bullet = bullets[i]
    local x, y = swarm.move(bullet)
    bullet.angle = bullet.angle + bullet.turn
    set_color(batch, bullet.red, bullet.green, bullet.blue)
    add(batch, quad, x, y, bullet.angle, 1, 1, center_x, center_y)
  end
end

local function make_bullets(count, varied)
  local bullets = swarm.new(count, "double", varied and "float angle, turn, red, green, blue;")
  for i = 0, count - 1 do
    local bullet = bullets[i]
    local x, y, angle, speed, turn = scatter.circling()
    swarm.set(bullet, x, y, angle, speed, turn)
    swarm.move(bullet)
    if varied then
      bullet.angle, bullet.turn = math.rad(angle + turn), math.rad(turn)
      bullet.red, bullet.green, bullet.blue = scatter.tint()
    end
  end
  return bullets
end

-- LÖVE's own handler would wait in a window that nobody sees.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.run()
  local count, ticks, looks = tonumber(arg[2]), tonumber(arg[3]), require("parts.looks")[arg[4]]
  -- Under the null driver the other usages take fresh memory for every frame, which would slow LÖVE unfairly.
  local batch = love.graphics.newSpriteBatch(make_atlas(looks), count, "static")
  local bullets, share = make_bullets(count, looks[1].varied), count / #looks
  local saved = ffi.string(bullets, ffi.sizeof(bullets))
  local fill = looks[1].varied and fill_varied or fill_plain
  love.graphics.setBlendMode("alpha", "premultiplied")
  rounds(function()
    for _ = 1, ticks do
      love.event.pump()
      batch:clear()
      for number, look in ipairs(looks) do
        fill(batch, look, bullets, (number - 1) * share, number * share - 1)
      end
      love.graphics.clear()
      love.graphics.draw(batch)
      love.graphics.present()
    end
  end, function() ffi.copy(bullets, saved, #saved) end)
  swarm.report(bullets, batch:getCount())
  return function() return 0 end
end
