---@meta
-- Maps

---A name given to `map.define`, a class of tile in Tiled, "TILESET#ID", an id, a sprite, "SPRITE#FRAME" or a colour.
---@alias TileName string|integer

---@class CellProperties
---@field solid? boolean It stops actors.
---@field opaque? boolean|integer It blocks light, for that many levels of height.
---@field elevation? integer From -128 to 127.
---@field ramp? "right"|"down"|"left"|"up"|false It rises by one level that way.
---@field stairs? boolean It joins neighbours that are up to one level higher or lower.
---@field platform? boolean It only holds up what falls on it.
---@field [string] any Your own: a number, a string, true or false.

---@class TileOptions: CellProperties
---@field layer? string|number A layer of tiles by its name, or any number.
---@field flip_x? boolean
---@field flip_y? boolean
---@field rotation? integer A multiple of 90, or on hexagons of 60.

---What a cell is to hold. A tile's name alone, or a list of them, may stand for it.
---@class CellContents: TileOptions
---@field tile? TileName|TileName[]|false Replaces the tiles on `layer`, or all of them. A list goes from the bottom up.
---@field actor? ActorFields In a legend: spawned in each such cell.

---Which of a cell's tiles is meant. A tile's name alone may stand for it.
---@class TileFilter
---@field tile? TileName A class means any tile of that class.
---@field layer? string|number

---@class PlacedTile
---@field tile string Its class, or else its `id`.
---@field id string The name of just this tile.
---@field layer number
---@field layer_name? string

---@class Cell
---@field x integer
---@field y integer

map = {}

---The map's size in cells.
---@return integer width
---@return integer height
function map.size() end

---The first and last cells. Only an infinite map or a world can start elsewhere than at 0, 0.
---@return integer left
---@return integer top
---@return integer right
---@return integer bottom
function map.bounds() end

---Whether a cell is on the map.
---@param x integer
---@param y integer
---@return boolean
function map.contains(x, y) end

---The size of the box round a cell, in pixels.
---@return integer width
---@return integer height
function map.tile_size() end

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

---The cell that is drawn at a pixel of the screen, by default under the pointer, or nothing. It respects height.
---@param x? number
---@param y? number
---@param player? integer
---@return integer? x
---@return integer? y
function map.pick(x, y, player) end

---The corners of a cell's top as it is drawn, for `draw.polygon` with `world = true`.
---@param x integer
---@param y integer
---@return number[]
function map.outline(x, y) end

---The four or six cells that share a side with one, as far as they are on the map.
---@param x integer
---@param y integer
---@return Cell[]
function map.neighbors(x, y) end

---One of the map's own properties, or nil.
---@param name string
---@return any
function map.property(name) end

---Whether any tile or actor in a cell stops actors. False off the map.
---@param x integer
---@param y integer
---@return boolean
function map.solid(x, y) end

---A property of a cell: its own, or else that of the topmost tile or layer there that has it.
---@param x integer
---@param y integer
---@param name string
---@return any
function map.get(x, y, name) end

---A cell's topmost tile, or the topmost that fits a filter, or nil.
---@param x integer
---@param y integer
---@param filter? TileFilter|TileName
---@return string? tile
---@return string? id
function map.tile(x, y, filter) end

---A cell's tiles and actors, from the bottom up.
---@param x integer
---@param y integer
---@return (PlacedTile|Actor)[]
function map.stack(x, y) end

---Every cell that has such a tile and such properties, row by row. `true` stands for any value but false.
---@param filter? TileFilter|CellProperties|TileName
---@return Cell[]
function map.find(filter) end

---Replaces a cell's tiles, sets its properties, or both. `false` clears its tiles.
---@param x integer
---@param y integer
---@param contents CellContents|TileName|TileName[]|false
function map.set(x, y, contents) end

---The same for a rectangle of cells, as far as it is on the map.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param contents CellContents|TileName|TileName[]|false
function map.fill(x, y, width, height, contents) end

---Adds a tile on top of what its layer has there.
---@param x integer
---@param y integer
---@param tile TileName|TileName[]
---@param options? TileOptions|string|number A layer alone may stand for them.
function map.insert(x, y, tile, options) end

---Takes out the topmost tile, or the topmost that fits a filter, and returns it as `map.tile` does.
---@param x integer
---@param y integer
---@param filter? TileFilter|TileName
---@return string? tile
---@return string? id
function map.remove(x, y, filter) end

---One of Tiled's layers or groups. Its properties can be read as fields.
---@class MapLayer
---@field visible boolean It is saved with the map's edits.
---@field alpha number Multiplies its opacity.
---@field x number Shifts its picture.
---@field y number
---@field number number Its place among all that is drawn.
---@field name string
---@field [string] any

---The first layer or group of that name.
---@param name string
---@return MapLayer
function map.layer(name) end

---@class TileDefinition: CellProperties
---@field sprite? string Drawn as it is. By default, the sprite of the tile's own name.
---@field top? string|Color A flat texture or a colour, laid on the cell's shape.
---@field side? string|Color The same for the sides of its block; by default as `top`.
---@field offset? number[] { x, y } by which it is drawn aside.
---@field layer? number Where it goes unless another is given.

---Makes a tile for this scene, or changes one that it made.
---@param name string
---@param tile TileDefinition
function map.define(name, tile) end

---@class MapOptions
---@field id? string|false Under which its edits are saved.
---@field orientation? "orthogonal"|"isometric"|"staggered"|"hexagonal"
---@field flat_top? boolean Hexagons lie in columns, with a flat side on top.
---@field tile_size? integer[] { width, height }
---@field level_height? integer The pixels by which each level raises a cell.
---@field tileset? string A tileset's file in `maps/`, whose tiles can then be named by class or id.

---Makes the scene's map from a text with a character for each cell. Returns false if saved edits came back.
---@param text string
---@param legend table<string|integer, CellContents|TileName|TileName[]>
---@param options? MapOptions
---@return boolean
function map.from_text(text, legend, options) end

---@class CreateOptions: MapOptions
---@field size integer[] { width, height } in cells.
---@field fill? CellContents|TileName|TileName[] What every cell starts with.

---Makes the scene's map. Returns true if it is new, and false if it came back as it was saved under its id.
---@param options CreateOptions
---@return boolean
function map.create(options) end

---Replaces cells with a text, from its top left corner on. Spaces that the legend lacks change nothing.
---@param x integer
---@param y integer
---@param text string
---@param legend table<string|integer, CellContents|TileName|TileName[]>
function map.stamp(x, y, text, legend) end

---Forgets the edits of the map with this id, or of all maps. One that is in use stays as it is until it is left.
---@param id? string
function map.forget(id) end
