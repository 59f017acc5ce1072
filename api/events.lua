---@meta
-- Events

---It can also be a to-be-closed variable.
---@class Lock
---@field alive boolean False once it is released, or the sequence that took it has ended.
---@field release fun(self: Lock)

---Makes a player's actors stand still and set off no triggers, until it is released or this sequence ends.
---@param player? integer All of them by default.
---@return Lock
function input.lock(player) end

---Whether a lock holds the player, or has done in this tick.
---@param player? integer
---@return boolean
function input.locked(player) end

---The player whom this sequence serves: the one who set off its trigger or whom it has locked, or else 1.
---@return integer player
---@return boolean alone Whether it serves just that one.
function input.player() end

---Has this scene's calls to `sound.play` do nothing, or work again.
---@param on boolean
function sound.mute(on) end

---Calls a function each time that this scene is about to be saved or left by `scene.go`. It cannot wait.
---@param fn function
function save.prepare(fn) end

---The oldest actor that a player controls, or nil.
---@param player? integer
---@return Actor?
function actors.controlled(player) end

---The actor that this one would talk to if its player pressed confirm now, or nil.
---@param hero Actor
---@return Actor?
function actors.talk_target(hero) end

---Whether its `on_talk`, `on_touch`, `on_catch` or `on_arrive` is running.
---@param actor Actor
---@return boolean
function actors.busy(actor) end

---Lays fields and handlers over an actor's own, in place of the last such table. They are not saved.
---@param actor Actor
---@param fields? table<string, any>
function kit.overlay(actor, fields) end

---Copies of the engine's fields that an actor has been given, and of its own.
---@param actor Actor
---@return table<string, any> engine
---@return table<string, any> own
function kit.fields(actor) end

---Has a map's object that shows a tile show another, or with nil its own again. A number is an id in its tileset.
---@param actor Actor
---@param tile? TileName
function kit.retile(actor, tile) end

---Ends an actor's `walk`, which would outlive the sequence that began it, but not its habit.
---@param actor Actor
function kit.halt(actor) end

---Such as "maps/town.tmx: object 12", for a message; nothing for an actor that no map has placed.
---@param actor Actor
---@return string?
function kit.where(actor) end
