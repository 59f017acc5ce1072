-- Many sequences with one body.
local bodies = require "parts.bodies"
local finish = require "parts.finish"

run(finish, { wakes = bodies.wakes })
for seed = 1, scene.args.count do
  run(bodies[scene.args.body], seed)
end
