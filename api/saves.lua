---@meta
-- Saves

---What outlives save slots, such as unlocks and high scores. It holds what `vars` can, and is written by itself.
---@type table<any, any>
profile = {}

---A whole number, or a name of up to 64 bytes.
---@alias Slot integer|string

save = {}

---Saves the game, waiting a tick for the disk. Returns true, or nil and why it failed.
---@param slot Slot
---@param summary? any Plain data for `save.list`.
---@return boolean? saved
---@return string? problem
function save.write(slot, summary) end

---@class LoadOptions
---@field backup? boolean Load the copy that the slot had before its last write.

---Goes on from a save. It returns only if it cannot: nil and why.
---@param slot Slot
---@param options? LoadOptions
---@return nil
---@return string problem
function save.load(slot, options) end

---Whether a slot has anything in it, even something damaged.
---@param slot Slot
---@return boolean
function save.exists(slot) end

---@class SaveInfo
---@field slot Slot
---@field problem? string Why it cannot be loaded. It then has only `slot` and perhaps `backup`.
---@field summary any
---@field scene? string
---@field played? integer Ticks.
---@field written? string Local time, as "2027-01-31 18:05".
---@field number? integer Higher for each later save.
---@field thumbnail? string A sprite's name; it is 64 pixels on its longer side.
---@field backup? SaveInfo The copy before, without `slot`.

---Every slot that is in use, the latest first.
---@return SaveInfo[]
function save.list() end

---Empties a slot and its backup. Returns as `save.write` does.
---@param slot Slot
---@return boolean? deleted
---@return string? problem
function save.delete(slot) end

---As `scene.go`, but leaves all of the saved state behind.
---@param name string
---@param args? any
---@param options? GoOptions
function save.new_game(name, args, options) end

---Sets whether each `scene.go` to a scene with a map's file is saved in the slot "auto", and returns it.
---@param on? boolean
---@return boolean
function save.autosave(on) end

---The ticks for which this game has been played, over all its saves.
---@return integer
function save.played() end

---A table that is saved as `vars` is, for a module that keeps its state apart.
---@param name string
---@return table<any, any>
function save.state(name) end

---Lets objects whose metatable is `class` be kept in `vars`.
---@generic T: table
---@param name string
---@param class T
---@return T class
function save.class(name, class) end
