---@meta
-- The camera and the screen

camera = {}

---@class CameraOptions
---@field player? integer Whose camera; 1 by default.

---@class FollowOptions: CameraOptions
---@field smooth? number About how many ticks it trails behind.

---Keeps an actor in the middle of the view. With nil, the camera stays where it is.
---@param actor? Actor
---@param options? FollowOptions
function camera.follow(actor, options) end

---Puts the middle of the view there, and stops following.
---@param x number
---@param y number
---@param options? CameraOptions
function camera.move_to(x, y, options) end

---The part of the world in view.
---@param player? integer
---@return number x
---@return number y
---@return integer width
---@return integer height
function camera.view(player) end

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
