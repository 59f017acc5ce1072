---@meta
-- Sight and fog

---Whether someone on the first cell sees someone on the second. False if either is off the map.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean
---@overload fun(viewer: Actor, target: Actor): boolean
function map.sees(x1, y1, x2, y2) end

---@class FieldOfView
local FieldOfView = {}

---All that is in view from a cell, as the map is now.
---@param x integer
---@param y integer
---@param radius number In cells, up to 1024.
---@param above? integer Levels by which the viewer is over the ground.
---@return FieldOfView
function map.field_of_view(x, y, radius, above) end

---Whether someone on the cell is seen.
---@param x integer
---@param y integer
---@return boolean
function FieldOfView:sees(x, y) end

---Whether the cell is seen, or is a wall or a cliff whose face shows.
---@param x integer
---@param y integer
---@return boolean
function FieldOfView:shows(x, y) end

---Goes row by row through the cells that show: x, y, and whether someone there is seen.
---@return fun(): integer, integer, boolean
function FieldOfView:each() end

---@class FogOptions
---@field radius? number How many cells each viewer sees; 8 by default.
---@field team? string Its actors are the viewers. By default they are those that players control.
---@field shared? boolean False gives each player their own view and memory.
---@field dim? number How dark remembered cells are, from 0 to 1; 0.6 by default.

---Covers this map with a fog of war. False lifts it, and keeps its memory.
---@param options? FogOptions|false
function map.fog(options) end

---Makes an actor see through the fog, with a radius of its own.
---@param actor Actor
---@param radius number|false False for one who sees nothing.
---@param player? integer Whom it sees for; by default whoever controls it, or else everyone.
function map.viewer(actor, radius, player) end

---Whether the fog shows someone on the cell, as of the last step.
---@param x integer
---@param y integer
---@param player? integer
---@return boolean
function map.visible(x, y, player) end

---Whether the cell has been in view, or was revealed.
---@param x integer
---@param y integer
---@param player? integer
---@return boolean
function map.explored(x, y, player) end

---Marks the cells round one as explored, through any wall. Without arguments, the whole map.
---@param x? integer
---@param y? integer
---@param radius? number
---@param player? integer By default everyone.
function map.reveal(x, y, radius, player) end

---Forgets all that has been explored and is not in view.
function map.unexplore() end
