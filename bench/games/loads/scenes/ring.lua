-- Plain bullets and nothing else, to weigh them.
local finish = require "parts.finish"

bullets.fire(bullets.kind { sprite = "orb" }, { x = 320, y = 240, count = scene.args.count, spread = 360 })

finish()
