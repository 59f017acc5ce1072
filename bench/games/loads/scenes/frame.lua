-- A screen full of circling bullets. With `unseen`, the camera looks elsewhere.
local finish = require "parts.finish"
local looks = require("parts.looks")[scene.args.look]
local scatter = require "parts.scatter"

if scene.args.unseen then camera.move_to(2000, 240) end
for _, look in ipairs(looks) do
  local kind = bullets.kind {
    sprite = look.sprite,
    blend = look.blend,
    rotate = look.varied,
    cull = not scene.args.unseen,
  }
  for _ = 1, scene.args.count / #looks do
    local x, y, angle, speed, turn = scatter.circling()
    local color = look.varied and { scatter.tint() }
    bullets.fire(kind, { x = x, y = y, angle = angle, speed = speed, turn = turn, color = color })
  end
end

finish()
