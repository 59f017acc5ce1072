---@meta
-- Tile animation and palettes

---It needs `frames` or a motion, and may have several of these.
---@class TileAnimation
---@field frames? (string|integer)[]|integer|false Tiles, ids, or a count from its own id on. False ends it.
---@field scroll? "left"|"right"|"up"|"down" One pixel a step.
---@field rotate? number Degrees a step, clockwise.
---@field bob? number Pixels up and down, once in 16 steps.
---@field circle? number The radius of a clockwise round in 16 steps; negative goes the other way.
---@field ticks? number|number[] For each step or frame; 8 by default.
---@field loop? boolean False stays on the last frame.
---@field wrap? boolean Move the pattern inside the tile. By default, if the tile has no transparent pixel.
---@field group? string By default the tile's name, or "cells" without one.
---@field tile? string|integer In a list, the tile or class that it is for; by default the cell's top tile.
---@field x? integer With `y`, the one cell that it is for.
---@field y? integer

---Starts animations, keyed by tile or class or given as a list. Each replaces the one that its tile had; false ends it.
---@param animations table<string|integer, TileAnimation|false>
function map.animate(animations) end

---Whether a group of tile animations and palette cycles runs, after starting or stopping it. Tiled's own are "tiled".
---@param group string
---@param running? boolean
---@return boolean
function map.animating(group, running) end

---Recolours the map's tiles and images.
---@param colors PaletteLike|nil Nil gives back their own colours.
---@param name? string Only this tileset, image layer or sprite, in place of the whole map's palette.
function map.palette(colors, name) end

---A list of its first and last index. Colours move towards the last, which may be the lower.
---@class PaletteCycle
---@field ticks? number For each step; 8 by default.
---@field group? string "palette" by default.

---Its other keys are swaps, from an index or a colour to a colour: `{ [3] = "red", ["#204080"] = "#802040" }`.
---@class PaletteOptions
---@field from? string An indexed sprite whose colours to take.
---@field cycle? PaletteCycle|PaletteCycle[]

---Equal descriptions give the same one.
---@class Palette

---A palette, its description, or the name of an indexed sprite whose colours to take.
---@alias PaletteLike Palette|PaletteOptions|string

palette = {}

---Reads a description once, for a palette that is used in every tick.
---@param colors PaletteLike
---@return Palette
function palette.new(colors) end

---An indexed sprite's colours, by index from 0.
---@param sprite string
---@return table<integer, string>
function palette.colors(sprite) end
