-- A Tiled world: maps/main.world joins a TMX map and a JSON one, with no seam and no loading between them.
-- The signs come from a template, and their default words from the class in world.tiled-project.
local start = actors.named "start"
local hero = actors.spawn { name = "hero", sprite = "walker", x = start.x, y = start.y, radius = 6, control = 1 }

actors.kind("sign", {
  on_enter = function(self) vars.reading = self.words end,
  on_leave = function() vars.reading = nil end,
})

camera.follow(hero)
every_tick(function() draw.text(vars.reading or "Walk up to a sign", 8, 166, { shadow = true }) end)
