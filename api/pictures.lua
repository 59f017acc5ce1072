---@meta
-- Pictures

pictures = {}

---@class PictureOptions: Look
---@field x? number The middle of the screen by default; 0 with `on`, `world` or `pivot`.
---@field y? number
---@field world? boolean The position is in the world, not on the screen.
---@field on? Actor The position is from this actor's centre, and the picture goes when the actor does.
---@field pivot? number[] The point that is placed and turned round, from { 0, 0 } at the top left to { 1, 1 }.
---@field visible? boolean
---@field player? integer Only this player sees it.

---An image that stays until it is removed. Its options are fields, to assign or to `tween`.
---@class Picture: PictureOptions
---@field alive boolean False once it is gone.
local Picture = {}

---Takes it away for good.
function Picture:remove() end

---Shows a sprite of any size, on layer 300 by default.
---@param sprite string
---@param options? PictureOptions
---@return Picture
function pictures.show(sprite, options) end

---Without a `sprite` it is a golden arrowhead. A sprite should point to the right. It is on layer 515 by default.
---@class ArrowOptions: Look
---@field hover? boolean While the goal is in view, point down at it instead of hiding.
---@field margin? number|number[] The pixels to the screen's edge, or { left, top, right, bottom }; 4 by default.
---@field visible? boolean
---@field player? integer Only this player sees it.

---Its options are fields, to assign or to `tween`.
---@class Arrow: ArrowOptions
---@field goal Place
---@field alive boolean False once it is gone.
---@field remove fun(self: Arrow) Takes it away for good.

---Points from the screen's edge to a goal that is out of view. An arrow to an actor follows it, and goes with it.
---@param goal Place
---@param options? ArrowOptions
---@return Arrow
function pictures.arrow(goal, options) end

---Removes all of this scene's pictures, but not its arrows.
function pictures.clear() end
