---@meta
-- Drawing

draw = {}

---A colour alone may stand for the options of any `draw` call.
---@class DrawOptions: Paint
---@field world? boolean The position is in the world, not on the screen.
---@field on? Actor The position is from this actor's centre.
---@field clip? number[] { x, y, width, height } on the screen.

---@class SpriteOptions: DrawOptions, Look

---Draws a sprite round its centre.
---@param name string
---@param x number
---@param y number
---@param options? SpriteOptions|Color
function draw.sprite(name, x, y, options) end

---@class OutlineOptions: DrawOptions
---@field outline? number Draw only a rim this thick.

---Draws a rectangle from its top left corner.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? OutlineOptions|Color
function draw.rect(x, y, width, height, options) end

---Draws a circle.
---@param x number
---@param y number
---@param radius number
---@param options? OutlineOptions|Color
function draw.circle(x, y, radius, options) end

---@class LineOptions: DrawOptions
---@field width? number

---Draws a line that includes both ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? LineOptions|Color
function draw.line(x1, y1, x2, y2, options) end

---Fills any polygon.
---@param corners number[] { x1, y1, x2, y2, ... }
---@param options? DrawOptions|Color
function draw.polygon(corners, options) end
