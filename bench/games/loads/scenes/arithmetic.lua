-- A script that does nothing but calculate.
local bodies = require "parts.bodies"
local finish = require "parts.finish"

local result
every_tick(function() result = bodies.arithmetic(scene.args.count) end)

finish { result = function() return result end }
