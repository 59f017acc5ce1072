-- Click to walk. The cats chase you, the dots show how far five steps go, and the right button builds a wall.
local legend = {
  ["."] = { tile = "#5a8f4e" },
  ["#"] = { tile = "#474059", solid = true },
  ["~"] = { tile = "#3f6f96", cost = 4 },
  ["="] = { tile = "#b39b6b", cost = 0.5 },
}
map.from_text(
  [[
  ####################
  #......#...........#
  #......#...~~~~....#
  #..##..#..~~~~~~...#
  #..##.....~~~~~~...#
  #==========~~~~====#
  #.........=~~~~=...#
  #.#####...======...#
  #.....#........##..#
  #.....#........##..#
  ####################]],
  legend
)

local hero = actors.spawn { name = "hero", sprite = "keeper", cell = { 2, 2 }, control = 1, solid = true }
click_to_walk(hero)
for y = 1, 3 do
  actors.spawn {
    sprite = "cat",
    cell = { 18, 3 * y },
    solid = true,
    chase = { target = hero, distance = 20, speed = 0.6 },
  }
end

every_tick(function()
  for _, cell in ipairs(map.reachable(hero.cell.x, hero.cell.y, 5, { diagonal = true })) do
    local x, y = map.center_of(cell.x, cell.y)
    draw.rect(x - 1, y - 1, 2, 2, { color = "#ffe9a8", layer = -1, world = true })
  end
  local x, y = map.pick()
  if x and y and input.key_pressed "mouse_right" then map.set(x, y, legend[map.solid(x, y) and "." or "#"]) end
end)
