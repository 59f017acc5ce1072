local function point_at(x, y) play.point(game.camera.to_screen { game.map.center_of(x, y) }) end

local function is_at(x, y)
  local cell = game.actors.named("hero").cell
  return cell.x == x and cell.y == y
end

test("a click sends the hero round the wall, and a key takes over", function()
  point_at(8, 1)
  play.key "mouse_left"
  play.wait_until(function() return is_at(8, 1) end, 200)
  point_at(1, 9)
  play.key "mouse_left"
  play.wait(5)
  play.press "up"
  play.wait(300)
  assert(game.actors.named("hero").cell.y <= 2)
end)

test("a click on a wall that was just built leads up to it", function()
  point_at(5, 1)
  play.key "mouse_right"
  play.key "mouse_left"
  play.wait(60)
  assert(game.map.solid(5, 1) and (is_at(4, 1) or is_at(5, 2) or is_at(6, 1)))
end)
