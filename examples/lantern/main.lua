-- A carried light, the shadows of walls, a day that passes, and weather.
local floor, wall = "#b0a490", "#78748c"

actors.kind("torch", {
  on_spawn = function(self) lights.add { on = self, y = 8, color = "#ffb060", flicker = 0.3, at_night = true } end,
})

map.from_text(
  [[
    ,,,,,,,,,,,,,,,,,,,,,,,,
    ,####T#####,,,,###T####,
    ,#........#,,,,#......#,
    ,#..#..#..#,,,,#..#...#,
    ,#........D,,,,.......#,
    ,#..#..#..#,,,,#......#,
    ,#........#,,,,########,
    ,####..####,,,,,,,,,,,,,
    ,,,,,,,,,,,,,@,#,,#,,,,,
    ,,,,#,,#,,,#,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,#,,#,,,,,
    ,,,,,,,,,,,,,,,,,,,,,,,,
  ]],
  {
    [","] = "#84a870",
    ["."] = floor,
    ["#"] = { tile = wall, solid = true, opaque = true },
    ["T"] = { tile = wall, solid = true, opaque = true, actor = { kind = "torch" } },
    ["D"] = { tile = "#a06838", solid = true, opaque = true },
    ["@"] = { tile = "#84a870", actor = { name = "hero", control = 1, body = { -4, -4, 8, 8 } } },
  }
)

local hero = actors.named "hero"
local lantern = lights.add { on = hero, radius = 96, flicker = 0.1 }

clock.set { hour = 22, speed = 10 }
clock.on("22:30", function() map.set(10, 4, { tile = floor, solid = false, opaque = false }) end)

local skies, sky = { "fireflies", "rain", "storm", "snow", "fog", "leaves", "clear" }, 1
weather.set(skies[sky])

every_tick(function()
  if input.key_pressed "1" then lantern.cone = lantern.cone == 360 and 70 or 360 end
  if input.key_pressed "2" then
    sky = sky % #skies + 1
    weather.set(skies[sky], { over = 90 })
  end
  if input.key_pressed "3" then lantern.visible = not lantern.visible end

  draw.circle(0, 0, 4, { on = hero, color = "#e05040", layer = 0 })
  draw.text(("%s  %s"):format(clock.text, lights.at(hero) > 0.5 and "Seen" or "Hidden"), 4, 2, { shadow = true })
  draw.text("1 beam  •  2 weather  •  3 lantern", 4, 168, { shadow = true })
end)
