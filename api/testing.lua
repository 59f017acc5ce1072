---@meta
-- Tests

---Declares a test, in a file under tests/.
---@param name string
---@param fn function
function test(name, fn) end

---The running scene's globals: `game.vars.gold`, `game.actors.named "smith"`. Calls return plain copies.
---@type table<string, any>
game = {}

play = {}

---@class StartOptions
---@field seed? integer 0 by default.

---Starts a fresh game in a scene, or in main.lua, and plays its first tick.
---@param scene? string
---@param args? any
---@param options? StartOptions
function play.start(scene, args, options) end

---Plays some ticks; 1 by default.
---@param ticks? integer
function play.wait(ticks) end

---Plays until `condition` is true, and fails after `limit` ticks; 3600 by default.
---@param condition fun(): any
---@param limit? integer
---@return any
function play.wait_until(condition, limit) end

---@class PressOptions
---@field player? integer
---@field ticks? integer For `play.press`; 1 by default.
---@field value? number How far, from 0 to 1.

---Holds an action while it plays some ticks, then lets go.
---@param action string
---@param options? PressOptions
function play.press(action, options) end

---Holds an action from the next tick on.
---@param action string
---@param options? PressOptions
function play.hold(action, options) end

---Lets go of an action.
---@param action string
---@param options? PressOptions
function play.release(action, options) end

---As `play.press`, for a key or a button, with the actions that it is bound to.
---@param key string
---@param options? { ticks: integer }
function play.key(key, options) end

---Moves the pointer.
---@param x number
---@param y number
function play.point(x, y) end

---Runs code as a sequence of the scene, and returns plain copies of what it returns without waiting.
---@param code string
---@return any ...
function play.eval(code) end

---All that the game has printed.
---@return string
function play.printed() end

---Whether the game has called `quit`.
---@return boolean
function play.has_quit() end
