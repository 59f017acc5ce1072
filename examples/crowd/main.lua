-- Two thousand guards patrol a city. Each looks, listens and gives chase, and none runs any Lua while it is calm.
local ACROSS, DOWN, SIDE, GUARDS = 42, 24, 10, 2000
local BLOCK = [[
  ..........
  .,,,,,,,,.
  .,,,,,,,,.
  .,,####,,.
  .,,####,,.
  .,,####,,.
  .,,====,,.
  .,,,,,,,,.
  .,,,,,,,,.
  ..........]]
local LEGEND = {
  ["."] = { tile = "#5c5850", noise = 40 }, -- gravel
  [","] = "#44505c",
  ["#"] = { tile = "#84505c", solid = true, opaque = true },
  ["="] = { tile = "#302838", solid = true, opaque = true },
}
local CORNERS = { { 2, 2 }, { 7, 2 }, { 7, 7 }, { 2, 7 } }

map.create { size = { ACROSS * SIDE, DOWN * SIDE } }
for i = 0, ACROSS * DOWN - 1 do
  map.stamp(i % ACROSS * SIDE, math.floor(i / ACROSS) * SIDE, BLOCK, LEGEND)
end

for i = 0, GUARDS - 1 do
  local block, route = math.floor(i / 2), {}
  for turn = 0, 3 do
    local corner = CORNERS[(block + 2 * i + turn) % 4 + 1]
    local x, y = map.center_of(block % ACROSS * SIDE + corner[1], math.floor(block / ACROSS) * SIDE + corner[2])
    route[#route + 1] = { x = x, y = y }
    route[#route + 1] = "wait " .. random.int(10, 90)
  end
  local vision = block % 3 == 0 and "circles" or "cone"
  actors.spawn { kind = "guard", sprite = "guard", x = route[1].x, y = route[1].y - 7, route = route, vision = vision }
end

local hero = actors.spawn { sprite = "keeper", name = "hero", cell = { 210, 120 }, control = 1, team = "player" }

local catches = 0
signal.on("caught", function()
  catches = catches + 1
  screen.flash "red"
end)

every_tick(function()
  if input.key_pressed "1" then stealth.throw(hero) end
  if input.key_pressed "2" then stealth.place("mine", hero, { sprite = "bell_trap" }) end
  if input.key_pressed "3" then stealth.alarm(hero) end
  if input.key_pressed "4" then camera.zoom(camera.zoom_level() == 1 and 0.1 or 1, { over = 60 }) end
  local status = ("%d guards: %s  •  caught %d times"):format(GUARDS, stealth.level(), catches)
  draw.text(status, 4, 2, { shadow = true })
  draw.text(
    "1 throw a stone  •  2 lay a mine  •  3 call every guard  •  4 see the whole city",
    4,
    348,
    { shadow = true }
  )
end)
