-- The waterfall is one still picture: only its palette moves. The pilgrims are one sprite.
map.animate(require "data.tiles")

local cycles = {
  { 0, 11, ticks = 3, group = "water" }, -- the falls, lit
  { 12, 23, ticks = 4, group = "water" }, -- and in shade
  { 24, 29, ticks = 5, group = "water" }, -- foam
  { 30, 37, ticks = 7, group = "water" }, -- ripples, near
  { 38, 45, ticks = 9, group = "water" }, -- and far
  { 46, 51, ticks = 18 }, -- stars
}
map.palette({ cycle = cycles }, "falls")

local robes = {
  {},
  { "#1e3a78", "#3568c8", "#6cb0f0" }, -- indices 1, 2 and 3
  { "#8a8098", "#d8d4e0", "#ffffff", ["#f0cf86"] = "#d8483f", ["#b98a4e"] = "#8c2440" },
  { "#1c5440", "#38964e", "#96d860" },
}
for i, robe in ipairs(robes) do
  robe.cycle = { 6, 9, ticks = 6 } -- the staff's orb
  local pilgrim = actors.spawn { sprite = "pilgrim", palette = robe, x = i * 66 - 12, y = 151, speed = 0.2 + i / 25 }
  pilgrim:run(function()
    for turn = i, math.huge do
      pilgrim.angle, pilgrim.flip_x = turn % 2 * 180, turn % 2 == 1
      wait(120)
    end
  end)
end

every_tick(function()
  if input.pressed "confirm" then map.animating("water", not map.animating "water") end
  draw.text(map.animating "water" and "Z stills the water" or "Z lets it flow", 160, 181, {
    align = "center",
    color = "#c9f0f8",
    shadow = "#0e0d22",
  })
end)
