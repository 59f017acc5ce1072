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

---Holds a key or a button from the next tick on.
---@param key string
function play.hold_key(key) end

---Lets go of a key or a button.
---@param key string
function play.release_key(key) end

---Types a character in each tick. Letters, digits and spaces press their keys too.
---@param text string
function play.type(text) end

---Turns the wheel and plays a tick. Away from the player is positive.
---@param notches integer
function play.wheel(notches) end

---Clicks at a pixel of the screen; or reads on until a widget or a row with just this text is in view, and clicks that.
---@param x number|string
---@param y? number
function play.click(x, y) end

---Presses the left button at one pixel of the screen, moves to another, and lets go.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
function play.drag(x1, y1, x2, y2) end

---Reads on until a choice, row, button or tab has just this text, moves to it, and confirms if it takes that.
---@param text string
---@param options? { player: integer }
function play.choose(text, options) end

---Turns pages until the dialogue ends or asks something, and returns their text.
---@param options? { player: integer }
---@return string
function play.read_on(options) end

---The texts in all windows, balloons and notices, from back to front. A page counts once it starts to type.
---@return string[]
function play.shown() end

---Whether one of those texts has this in it.
---@param text string
---@return boolean
function play.shows(text) end

---Walks up to the named actor, round walls and doors, and presses confirm. It fails after a minute.
---@param name string
---@param options? { player: integer }
function play.talk_to(name, options) end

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
