---@meta
-- Text

text = {}

---A font's name under fonts/, "builtin", or a list of them to try in turn. The built-in font always comes last.
---@alias Font string|FontOptions

---Its items are names, or tables like it with one name. With no items, it resizes the default font.
---@class FontOptions
---@field size? integer In pixels. 12 by default. A pixel font takes the nearest multiple of its own size.
---@field smooth? boolean Whether edges are soft. By default only pixel fonts are crisp.
---@field line_height? integer

---@class TextOptions: DrawOptions
---@field scale? number
---@field font? Font Not for a layout.
---@field align? "left"|"center"|"right" Where `x` is on each line. Not for a layout.
---@field wrap? number The width at which lines break. Not for a layout.
---@field shadow? boolean|Color
---@field outline? boolean|Color A rim of one pixel round the letters.
---@field page? integer Of a layout; 1 by default.
---@field reveal? number Draw only this many characters of the page.

---Draws text as it is, never as markup, with its top at `y`; or a layout, from its top left corner.
---@param text string|number|TextLayout
---@param x number
---@param y number
---@param options? TextOptions|Color
function draw.text(text, x, y, options) end

---The size that `draw.text` would take.
---@param text string|number|TextLayout
---@param options? TextOptions
---@return number width
---@return number height
function draw.text_size(text, options) end

---@class WindowOptions: DrawOptions
---@field border? integer|integer[] In the sprite's pixels: one, or { left, top, right, bottom }. A third by default.
---@field edges? "tile"|"stretch" Tiled by default.
---@field middle? "tile"|"stretch"|"none" As the edges, by default.
---@field frame? integer
---@field scale? number Of the sprite's pixels.
---@field palette? PaletteLike

---Draws a sprite as a box of any size, from its top left corner. The corners keep their size.
---@param sprite string
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? WindowOptions|Color
function draw.window(sprite, x, y, width, height, options) end

---@class LayoutOptions
---@field values? table Where `{names}` are looked up before the scene's globals.
---@field font? Font
---@field wrap? number The width at which lines break, and within which they are aligned.
---@field lines? integer The most lines on a page.
---@field height? number The most pixels that a page is high.
---@field align? "left"|"center"|"right" By default, the side on which each paragraph starts.
---@field speed? number Characters typed in a tick; 1 by default, and `math.huge` for all at once.
---@field plain? boolean Take the text as it is, with no translation and no markup, as for a text field.

---Translates markup, fills in its values, and breaks it into lines and pages.
---@param markup string|number
---@param options? LayoutOptions
---@return TextLayout
function text.layout(markup, options) end

---Text that is ready to draw, and never changes. A character is what a reader sees as one: a letter with its accents.
---@class TextLayout
---@field width integer Of its widest line.
---@field height integer Of its highest page.
---@field pages integer At least 1.
local TextLayout = {}

---The size of one page. Here and below, `page` is 1 by default.
---@param page? integer
---@return integer width
---@return integer height
function TextLayout:size(page) end

---How many characters a page has, counting spaces, line ends and icons.
---@param page? integer
---@return integer
function TextLayout:length(page) end

---How many of a page's characters show after it has been typed for that long: the `reveal` for `draw.text`.
---@param ticks number
---@param page? integer
---@return integer
function TextLayout:typed(ticks, page) end

---The ticks that a page takes to type, with its pauses.
---@param page? integer
---@return integer
function TextLayout:duration(page) end

---The text without tags or icons: of one page, or by default of all.
---@param page? integer
---@return string
function TextLayout:text(page) end

---The lines of a page as they are broken, without the spaces at their ends.
---@param page? integer
---@return string[]
function TextLayout:lines(page) end

---Where a caret stands after `count` characters of a page, from the layout's top left corner.
---@param count integer
---@param page? integer
---@return integer x
---@return integer y
---@return integer height
function TextLayout:caret(count, page) end

---The `count` whose caret is nearest to a place, such as a click's.
---@param x number
---@param y number
---@param page? integer
---@return integer count
function TextLayout:caret_at(x, y, page) end

---Translates markup and fills in its values. The result is plain text, for `draw.text`: its tags are left out.
---@param markup string
---@param values? table
---@return string
function tr(markup, values) end

---Doubles brackets and braces, so that the text can be joined into markup. Values never need it.
---@param plain string
---@return string
function text.escape(plain) end

---A list of the text's characters.
---@param plain string
---@return string[]
function text.characters(plain) end

---How many characters the text has.
---@param plain string
---@return integer
function text.length(plain) end

---`string.sub`, counting characters.
---@param plain string
---@param first integer
---@param last? integer
---@return string
function text.sub(plain, first, last) end

---Returns the code of the language, having first changed it if one is given. Layouts made before stay as they are.
---@param code? string
---@return string
function text.language(code) end

---@class Language
---@field code string Such as "de" or "pt-BR".
---@field name string In the language itself.
---@field font Font Its default font, which can show that name.

---The game's own language, and then those in languages/ by their codes.
---@return Language[]
function text.languages() end
