---@meta
-- Maps

map = {}

---The map's size in cells.
---@return integer width
---@return integer height
function map.size() end

---A cell's size in pixels.
---@return integer width
---@return integer height
function map.tile_size() end

---Whether a cell stops actors. False off the map.
---@param x integer
---@param y integer
---@return boolean
function map.solid(x, y) end

---The cell that holds a position.
---@param x number
---@param y number
---@return integer x
---@return integer y
function map.cell_at(x, y) end

---The position of a cell's centre.
---@param x integer
---@param y integer
---@return number x
---@return number y
function map.center_of(x, y) end

---One of the map's own properties, or nil.
---@param name string
---@return any
function map.property(name) end
