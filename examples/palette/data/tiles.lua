-- For map.animate. Each key is the class of a tile in maps/main.tmx.
return {
  lantern = { frames = { 4, 5, 4, 6, 5 }, ticks = 7 },
  firefly = { circle = 4, ticks = 12 },
  lily = { bob = 1, ticks = 10, group = "water" },
  mist = { scroll = "right", ticks = 10, group = "water" },
  wheel = { rotate = 3, ticks = 4, group = "water" },
}
