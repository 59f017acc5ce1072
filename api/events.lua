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
