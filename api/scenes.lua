---@meta
-- Scenes

---The game's variables, which cross scenes: plain data, and objects of registered classes.
---@type table<any, any>
vars = {}

---@class scene
---@field name string
---@field loaded boolean Whether it was begun by loading what `save.write` saved.
---@field entrance string|false The object at which it was entered.
---@field args any What it was started with, or an empty table. Its file also gets them as `...`.
scene = {}

---@class GoOptions
---@field entrance? string An object on the new map, at which each player's actor is put.
---@field run? string "module.function", to play once on arrival.

---Leaves this scene, and any that called it, for another. It never returns.
---@param name string
---@param args? any Plain data.
---@param options? GoOptions
function scene.go(name, args, options) end

---@class CallOptions
---@field overlay? boolean Keep this scene in view underneath.

---Suspends this scene, plays another, and returns what that gives to `scene.finish`.
---@param name string
---@param args? any
---@param options? CallOptions
---@return any ...
function scene.call(name, args, options) end

---Ends a called scene. It never returns.
---@param ... any
function scene.finish(...) end

---Stops this scene's world after this tick. Only `run_always` sequences and `always` jobs go on.
function scene.pause() end

---Undoes `scene.pause`.
function scene.resume() end

---Whether the scene is paused.
---@return boolean
function scene.paused() end

---Sets how fast this scene's world runs, from 0 to 16, and returns it.
---@param speed? number
---@return number
function scene.speed(speed) end

---Ends the game with status 0. It never returns.
function quit() end
