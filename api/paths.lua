---@meta
-- Paths

---@class FlowOptions
---@field diagonal? boolean Eight directions, cutting no corners, in place of four. Hexagons always have six.
---@field climb? integer The levels that the walker can step up or down unaided.
---@field size? integer The walker takes up a square of so many cells, to the right and down from the one given.
---@field costs? boolean False takes every cell's `cost` as 1.
---@field doors? boolean|number Solid cells that are `openable` can be entered, for this much more.

---@class ReachOptions: FlowOptions
---@field actors? boolean|number Solid actors block their cells, or else make them cost this much more.
---@field avoid? (Cell|integer[]|Actor)[] These cells, and those of these actors, block.

---@class PathOptions: ReachOptions
---@field nearest? boolean When walls cut the goal off, goes to the cell nearest to it, within 32.

---@class ReachedCell: Cell
---@field cost number Of the cheapest way there.

---The cells of a cheapest way, both ends included, and its cost; nil when there is none.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@param options? PathOptions
---@return Cell[]? cells
---@return number? length
function map.path(x1, y1, x2, y2, options) end

---The next cell on a cheapest way and the cost of the whole, or nil, from a flow field that each goal has one of.
---@param x integer
---@param y integer
---@param goal_x integer
---@param goal_y integer
---@param options? FlowOptions
---@return integer? x
---@return integer? y
---@return number? length
function map.toward(x, y, goal_x, goal_y, options) end

---Every cell that can be reached for `budget` or less, cheapest first, beginning with the start.
---@param x integer
---@param y integer
---@param budget number
---@param options? ReachOptions
---@return ReachedCell[]
function map.reachable(x, y, budget, options) end

---@class ChaseOptions
---@field target? Place Or first in the list.
---@field speed? number Its own `speed` by default, or else 1.
---@field distance? number It stops within so many pixels.
---@field doors? boolean|number It walks into cells that are `openable`, for its `on_bump` to open, at this extra cost.

---@class WalkToOptions
---@field speed? number Its own `speed` by default, or else 1.
---@field distance? number It has arrived within so many pixels.
---@field doors? boolean|number It walks into cells that are `openable`, for its `on_bump` to open, at this extra cost.
---@field nearest? boolean When there is no way, it goes as near as it can before it gives up.
---@field patience? integer It gives up after being held up for so many ticks; 120 by default.
