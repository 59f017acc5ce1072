-- Windows and widgets
local check = require "kit.rules.check"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"

local ui = {}

-- Each kind of widget is loaded when it is first used.
local function kind(file, name)
  local module = require("kit.ui." .. file)
  return name and module[name] or module
end

---Markup; a table of markup and its values, or of a string and `plain = true`; or a function that returns either.
---@alias UiText string|number|table|function

---A sprite's name, "SPRITE#FRAME", or a table of `sprite` and any of `frame`, `animation`, `scale` and `color`.
---@alias UiPicture string|table

---A text, whose table may also have `icon`, `color`, `disabled`, and `right`: a text or a list of them.
---@alias UiRow string|number|table

---"center", "top", "bottom", "left", "right", a corner such as "top_left", or { x, y } for its top left.
---@alias UiPlace string|number[]

---Its items are widgets and texts. Sizes are in the interface's pixels, or up to 1, a fraction of the room.
---@class UiWindowOptions
---@field title? UiText
---@field at? UiPlace
---@field x? number Added to its place.
---@field y? number
---@field width? number
---@field height? number
---@field gap? integer Between its widgets.
---@field align? "left"|"center"|"right" By default its widgets are as wide as it is.
---@field frame? boolean True by default.
---@field visible? boolean|function
---@field dim? boolean Darken what is behind it.
---@field pause? boolean Pause the scene while it is open.
---@field player? integer Only this player works it, and only they stand still.
---@field cancel? boolean|function False if it cannot be cancelled, or what to do in place of closing.
---@field actions? table<string, function> Handlers for more actions.

---Its options are fields.
---@class UiWindow: UiWindowOptions
---@field close fun(self: UiWindow, ...: any) Closes it with these results.
---@field open fun(self: UiWindow): ... As `ui.show`.
---@field give_focus fun(self: UiWindow, widget: Widget)

---Makes a window to show later, or more than once.
---@param options UiWindowOptions|table
---@return UiWindow
function ui.window(options)
  check.type(options, "table", "the window")
  local Window = kind "window"
  if getmetatable(options) == Window then
    return options --[[@as UiWindow]]
  end
  return Window:new(getmetatable(options) and options.is_widget and { options } or options)
end

---Opens a window and waits until it closes. It returns what it was closed with, or nil if it was cancelled.
---@param window UiWindowOptions|table
---@return any ...
function ui.show(window) return ui.window(window):open() end

---Opens a window that stays, and takes no input but clicks.
---@param window UiWindowOptions|table
---@return UiWindow
function ui.hud(window)
  return (ui.window(window) --[[@as any]]):stay()
end

---Closes the window whose handler is running, or else the front one, with these results.
---@param ... any
function ui.close(...)
  local window = stack.serving[coroutine.running()] or stack.top()
  if window then window:close(...) end
end

---Whether a window is waiting for this player's input, or for anyone's.
---@param player? integer
---@return boolean
function ui.busy(player) return stack.top(player) ~= nil end

---The screen's size in the interface's pixels, and how many of the screen's pixels make one.
---@return integer width
---@return integer height
---@return integer scale
function ui.size() return skin.size() end

---@class ToastOptions
---@field icon? UiPicture
---@field ticks? number 180 by default.

---Shows a notice at the top, and returns at once. Three show at a time, and the latest 29 wait their turn.
---@param content UiText
---@param options? ToastOptions
---@return Sequence
function ui.toast(content, options) return kind "toast"(content, options) end

---The colours, whose names may also stand for a widget's `color`.
---@class SkinColors
---@field text? Color
---@field shadow? Color|false Of text.
---@field faint? Color What is disabled.
---@field accent? Color Titles, arrows and the focus.
---@field window? Color
---@field border? Color
---@field edge? Color The line outside the border.
---@field button? Color
---@field highlight? Color
---@field inlay? Color Behind fields, gauges and portraits.
---@field gauge? Color
---@field good? Color A stat that would rise.
---@field bad? Color A stat that would fall, and warnings.
---@field balloon? Color
---@field balloon_text? Color
---@field dim? Color

---A sprite's name, a table of `sprite` and `draw.window`'s `border`, `edges`, `middle` and `frame`, or false for none.
---@alias SkinPart string|table|false

---@class Skin
---@field theme? "dark"|"light" Sets all the colours, before `colors`: for dark windows, as at first, or for pale ones.
---@field window? SkinPart
---@field button? SkinPart
---@field pressed? SkinPart A button under the mouse's press.
---@field highlight? SkinPart Behind what has the focus.
---@field inlay? SkinPart
---@field border? integer|integer[] For the parts named with it that have none of their own.
---@field padding? integer From a window's edge to its content; 6 by default.
---@field colors? SkinColors
---@field font? Font
---@field sounds? table<"move"|"confirm"|"cancel"|"refuse"|"type", string|false>
---@field scale? integer By default the largest that leaves 320x180.
---@field speed? number|function The characters that `say` types in a tick; 1 by default.

---Changes what it names of how this scene's windows look and sound.
---@param options Skin
function ui.skin(options) check.blaming(check.origin(), skin.change, options or {}) end

---Places are in the interface's pixels.
---@class WidgetOptions
---@field width? number
---@field height? number
---@field grow? number|boolean Its share of the spare room in a row or a column.
---@field visible? boolean|function
---@field disabled? boolean|function
---@field focus? boolean The window starts here.
---@field on_focus? function
---@field on_hover? fun(self: Widget, over: boolean)
---@field on_press? fun(self: Widget, x: integer, y: integer)
---@field on_click? fun(self: Widget, x: integer, y: integer)
---@field on_drag? fun(self: Widget, x: integer, y: integer, dx: integer, dy: integer)
---@field on_drop? fun(self: Widget, x: integer, y: integer, onto: Widget?)

---Its options are fields, as are a label's or a button's `text`, an image's `sprite`, and the open `page` of tabs.
---@class Widget: WidgetOptions
---@field [string] any

---@class LabelOptions: WidgetOptions
---@field align? "left"|"center"|"right"
---@field color? Color|function

---Text, which wraps if it must.
---@param content UiText
---@param options? LabelOptions
---@return Widget
function ui.label(content, options) return kind("displays", "Label"):new(options, content) end

---@class ImageOptions: WidgetOptions
---@field frame? integer|function
---@field animation? string|function
---@field scale? number
---@field color? Color|function

---A sprite, in the middle of its room.
---@param sprite UiPicture|fun(): string?
---@param options? ImageOptions
---@return Widget
function ui.image(sprite, options) return kind("displays", "Image"):new(options, sprite) end

---Its first item is a label, if it has one.
---@class GaugeOptions: WidgetOptions
---@field value? number|function
---@field max? number|function 1 by default.
---@field color? Color|function

---A bar that is partly full.
---@param options GaugeOptions
---@return Widget
function ui.gauge(options) return kind("displays", "Gauge"):new(options) end

---A line across a column, or down a row.
---@return Widget
function ui.rule() return kind("displays", "Rule"):new() end

---A gap. Without a size it takes the spare room.
---@param pixels? integer
---@return Widget
function ui.space(pixels) return kind("displays", "Space"):new(nil, pixels) end

---@class CanvasOptions: WidgetOptions
---@field draw fun(x: number, y: number, width: number, height: number, scale: integer, options: table)

---Room for your own drawing, in the screen's pixels. Give each `draw` call the `layer` and `clip` in `options`.
---@param options CanvasOptions
---@return Widget
function ui.canvas(options) return kind("displays", "Canvas"):new(options) end

---@class ButtonOptions: WidgetOptions
---@field icon? UiPicture|function
---@field flat? boolean No plate until it has the focus.

---Calls a function, which may wait. Any other `action`, by default the text, closes the window as its result.
---@param content UiText
---@param action? any
---@param options? ButtonOptions
---@return Widget
function ui.button(content, action, options) return kind("button"):new(options, content, action) end

---Its first item is a label, if it has one.
---@class ValueOptions: WidgetOptions
---@field value? any What it starts with and then keeps, or a function that it follows.
---@field bind? table { table, key } of a field to keep the value in.
---@field on_change? fun(value: any)

---On or off.
---@param options ValueOptions
---@return Widget
function ui.toggle(options) return kind("dials", "Toggle"):new(options) end

---@class ChooserOptions: ValueOptions
---@field choices UiText[]

---One of a few choices. Its value is the choice's number.
---@param options ChooserOptions
---@return Widget
function ui.chooser(options) return kind("dials", "Chooser"):new(options) end

---@class SliderOptions: ValueOptions
---@field min? number 0 by default.
---@field max? number|function 1 by default, which shows as 100%.
---@field step? number 1 by default, or 0.05 in a range of 2 or less.
---@field format? fun(value: number): UiText, table?

---A number in a range.
---@param options SliderOptions
---@return Widget
function ui.slider(options) return kind("dials", "Slider"):new(options) end

---@class NumberOptions: ValueOptions
---@field min? integer 0 by default.
---@field max? integer|function 99 by default.
---@field on_submit? fun(value: integer) On `confirm`, which otherwise moves the focus on.

---A whole number, set digit by digit, typed or dragged.
---@param options NumberOptions
---@return Widget
function ui.number(options) return kind("number"):new(options) end

---@class FieldOptions: ValueOptions
---@field limit? integer The most characters; 24 by default.
---@field hint? UiText Shown while it is empty.
---@field on_submit? fun(value: string) On Enter, which otherwise moves the focus on.

---A line of text to type.
---@param options FieldOptions
---@return Widget
function ui.field(options) return kind("field"):new(options) end

---@class ListOptions: WidgetOptions
---@field items? any[]|function By default, the items of this table.
---@field row? fun(item: any, index: integer): UiRow, table? Asked only for rows in view. By default an item is its row.
---@field rows? integer How many lines show; by default as many as fit.
---@field columns? integer Items on a line.
---@field index? integer The highlighted item.
---@field empty? UiText Shown when there are no items.
---@field on_pick? fun(item: any, index: integer) Without it, the window closes with those two.
---@field on_highlight? fun(item: any, index: integer?)

---Rows to pick from, which scroll.
---@param options ListOptions
---@return Widget
function ui.list(options) return kind("list"):new(options) end

---Its items are widgets and texts.
---@class ScrollBoxOptions: WidgetOptions
---@field gap? integer
---@field align? "left"|"center"|"right"

---A column that scrolls when it has too little room.
---@param options ScrollBoxOptions
---@return Widget
function ui.scroll(options) return kind("scroll"):new(options) end

---@class BoxOptions: ScrollBoxOptions
---@field frame? boolean Draw a window round it.

---Widgets one under another.
---@param options BoxOptions
---@return Widget
function ui.column(options) return kind("boxes", "Column"):new(options) end

---Widgets side by side.
---@param options BoxOptions
---@return Widget
function ui.row(options) return kind("boxes", "Row"):new(options) end

---@class GridOptions: BoxOptions
---@field columns? integer 2 by default.

---Widgets in equal columns.
---@param options GridOptions
---@return Widget
function ui.grid(options) return kind("boxes", "Grid"):new(options) end

---Pages under a bar. Each item is a table of a name and then widgets, and the value is the open page's number.
---@param options ValueOptions
---@return Widget
function ui.tabs(options) return kind("tabs"):new(options) end

return setmetatable(ui, { __index = function(_, name) kit.fail(kit.unknown("function", name, ui)) end })
