-- The camera, screen effects and an arrow. Find the gem, then outrun the edge of the view.
map.create { size = { 60, 30 }, fill = "#4a7c48" }
for _ = 1, 260 do
  map.set(math.random(0, 59), math.random(0, 29), "#56894e")
end
map.fill(0, 14, 60, 2, "#b89c68")
for x = 5, 55, 5 do
  map.fill(x, x % 10 == 0 and 10 or 18, 2, 2, { tile = "#3a4656", solid = true })
end

local hero = actors.spawn { x = 120, y = 240, radius = 5, speed = 2 }
local gem = actors.spawn { x = 800, y = 240, radius = 6 }
local hint = "Arrows walk  •  Wheel zooms"
camera.follow(hero, { smooth = 6, dead_zone = { 32, 24 } })

every_tick(function()
  draw.circle(0, 0, 6, { on = hero, color = "#20283a", layer = 1 })
  draw.circle(0, 0, 5, { on = hero, color = "#f4f0e0", layer = 1 })
  draw.polygon({ 0, -7, 6, -1, 0, 7, -6, -1 }, { on = gem, color = "#60e0f0", layer = 1 })
  draw.text(hint, 160, 166, { align = "center", shadow = true })
  if input.wheel() ~= 0 then
    camera.zoom(math.max(0.5, math.min(4, camera.zoom_level() * 1.5 ^ input.wheel())), { over = 8 })
  end
end)

function hero:on_fall_off()
  wait_for(screen.fade_out())
  scene.go "main"
end

function gem:on_enter()
  self:remove()
  hint = "Run!"
  screen.flash()
  screen.tint("#ffb090", { over = 30 })
  wait_for(screen.shake(6, { over = 40 }))
  camera.zoom(1, { over = 30 })
  wait_for(camera.scroll(-1.5, 0))
  screen.tint(nil, { over = 30 })
  camera.follow(hero, { smooth = 20 })
  hint, vars.escaped = "Safe", true
end

screen.tint(nil)
wait_for(screen.fade_in())
camera.zoom(2, { over = 90 })
wait_for(camera.pan_to(gem, { over = 90 }))
wait(30)
camera.zoom(1, { over = 60 })
wait_for(camera.pan_to(hero))
hero.name, hero.control = "hero", 1
pictures.arrow(gem, { hover = true })
