---@meta
-- The camera and the screen

camera = {}

---@class CameraOptions
---@field player? integer Whose camera; 1 by default.

---@class CameraFollowOptions: CameraOptions
---@field smooth? number About how many ticks it trails behind.
---@field offset? number[] { x, y } from the actor to the middle of the view.
---@field dead_zone? number[] { width, height } of a box in which the actor moves without moving the view.

---Keeps an actor in the middle of the view. With nil, the camera stays where it is.
---@param actor? Actor
---@param options? CameraFollowOptions
function camera.follow(actor, options) end

---Puts the middle of the view there, and stops following. A Place may stand for `x` and `y`.
---@param x number
---@param y number
---@param options? CameraOptions
---@overload fun(place: Place, options?: CameraOptions)
function camera.move_to(x, y, options) end

---@class CameraMoveOptions: CameraOptions
---@field over? number Ticks.
---@field ease? string As for `tween`; "in_out_sine" by default.

---Glides to a place and stays, or to an actor and follows it, over 60 ticks by default. `x, y` may stand for the place.
---@param place Place
---@param options? CameraMoveOptions
---@return Sequence
---@overload fun(x: number, y: number, options?: CameraMoveOptions): Sequence
function camera.pan_to(place, options) end

---Ends any pan, and catches up with the actor at once.
---@param options? CameraOptions
function camera.snap(options) end

---Shows the world that many times as large, at once by default.
---@param factor number From 1/16 to 64.
---@param options? CameraMoveOptions
---@return Sequence
function camera.zoom(factor, options) end

---The zoom that is shown now.
---@param player? integer
---@return number
function camera.zoom_level(player) end

---@class ScrollOptions: CameraOptions
---@field keep? "push"|"carry"|"none" What it does to controlled actors; as before, or else "push".

---Moves by so many pixels a tick. The sequence ends when the view stops at its limit, or is given another order.
---@param vx number
---@param vy number
---@param options? ScrollOptions
---@return Sequence
function camera.scroll(vx, vy, options) end

---Keeps the view inside { x, y, width, height }, a rectangle drawn in Tiled, the map, or nothing; at once by default.
---@param area number[]|Actor|"map"|"none"
---@param options? CameraMoveOptions
---@return Sequence
function camera.limit(area, options) end

---The part of the world in view.
---@param player? integer
---@return number x
---@return number y
---@return number width
---@return number height
function camera.view(player) end

---Where a point of the world is on the screen. A Place may stand for `x` and `y`; an actor's height then counts.
---@param x number
---@param y number
---@param player? integer
---@return number x
---@return number y
---@overload fun(place: Place, player?: integer): number, number
function camera.to_screen(x, y, player) end

---The point of the world that is drawn at a point of the screen.
---@param x number
---@param y number
---@param player? integer
---@return number x
---@return number y
function camera.to_world(x, y, player) end

---The pixel of the world that is under the pointer.
---@param player? integer
---@return integer x
---@return integer y
function camera.pointer(player) end

screen = {}

---The game's resolution.
---@return integer width
---@return integer height
function screen.size() end

---Changes the resolution, for later scenes too.
---@param width integer
---@param height integer
function screen.resize(width, height) end

---Sets the colour behind this scene.
---@param color Color
function screen.background(color) end

---Scales to the window by a whole number, or to fill it with pixels kept sharp.
---@param mode "whole"|"sharp"
function screen.scaling(mode) end

---Enters or leaves fullscreen.
---@param on boolean
function screen.fullscreen(on) end

---@class WashOptions
---@field over? number Ticks.
---@field ease? string As for `tween`.
---@field layer? number|string What is drawn above this is not covered: 290 by default, and 1000 for a fade.

---@class TintOptions: WashOptions
---@field add? Color Added after the tint has multiplied, to brighten.

---Multiplies all that is under the HUD by a colour, at once by default, in later scenes too. nil ends it.
---@param color? Color
---@param options? TintOptions
---@return Sequence
function screen.tint(color, options) end

---Covers all that is under the HUD with a colour, which dies away over 12 ticks by default.
---@param color? Color White by default.
---@param options? WashOptions
---@return Sequence
function screen.flash(color, options) end

---@class ScreenFadeOptions: WashOptions
---@field color? Color Black by default, or the colour that the screen has faded to.

---Fades everything to a colour, over 30 ticks by default. The next scene fades in by itself.
---@param options? ScreenFadeOptions
---@return Sequence
function screen.fade_out(options) end

---Fades back in, over 30 ticks by default. A screen that is clear starts from the full colour.
---@param options? ScreenFadeOptions
---@return Sequence
function screen.fade_in(options) end

---@class ShakeOptions
---@field over? number The ticks in which it dies away; 20 by default. With math.huge it goes on.
---@field axis? "both"|"x"|"y"

---Shakes the world but not the HUD. It changes only what is drawn.
---@param strength? number In pixels of the screen; 4 by default, and 0 stops it.
---@param options? ShakeOptions
---@return Sequence
function screen.shake(strength, options) end
