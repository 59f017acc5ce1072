---@meta
-- Movement

---@alias Direction "right"|"down"|"left"|"up"|"down_right"|"down_left"|"up_left"|"up_right"

---Steps such as "left 3, wait 30, face up", a place, a shape drawn in Tiled, or a list of these with options.
---@alias Route string|Place|RouteOptions

---An actor's fields that say how it moves. It has one habit at a time: `wander`, `route`, `chase`, `follow` or `orbit`.
---@class MovementFields
---@field movement? "free"|"grid"|"platform" "free" by default.
---@field solid? boolean It is a wall to other actors.
---@field platform? boolean It holds up platformers who fall on it, and stops no one else.
---@field climb? integer The levels that it can step up or down without a ramp or stairs.
---@field diagonal? boolean On a grid, it may step diagonally.
---@field turn_delay? integer On a grid, a press shorter than this many ticks only turns it; 0 by default.
---@field jump_height? number Pixels; 36 by default.
---@field jump_ticks? number From leaving the ground to landing again; 40 by default.
---@field fall_speed? number The fastest that it falls; by default 1.5 times as fast as it jumps.
---@field mirror? boolean Flips its art when it faces left. True by default for a platformer.
---@field fidget? string|false Its idle act; the animation "fidget" by default.
---@field fidget_after? integer Ticks of standing still before that; by default from 240 to 420.
---@field wander? boolean|number|WanderOptions Strolls within so many cells of where it is now.
---@field route? Route|false Walks this over and over.
---@field chase? Place|ChaseOptions|false Goes after this actor by a shortest path, wherever that goes.
---@field follow? Actor|FollowerOptions|false Keeps behind this actor, along the way that it went.
---@field orbit? Place|OrbitOptions|false Circles this actor or place.

---@class RouteOptions
---@field steps? Route In place of the list, for a class in Tiled.
---@field loop? boolean|"back" Starts again at the end, or goes back and forth.
---@field speed? number Its own `speed` by default, or else 1.
---@field blocked? "wait"|"skip"|"stop"|"around" "wait" for a `route`, and "stop" for `actor:walk`.
---@field patience? integer Ticks before it skips the step (0 by default) or stops (60).

---@class WanderOptions
---@field range? number Cells; 3 by default.
---@field pause? integer The average rest, in ticks; 90 by default.
---@field speed? number Its own `speed` by default, or else 0.5.

---@class FollowerOptions
---@field leader? Actor Or first in the list.
---@field distance? number Pixels behind the one before it; by default about its width, or a cell.

---@class OrbitOptions
---@field anchor? Place Or first in the list.
---@field radius? number By default as far as it is now, or 24 if it has no place yet.
---@field angle? number Where it starts; by default where it is now.
---@field turn? number Degrees a tick, clockwise. Without it, it goes round at its `speed`.
