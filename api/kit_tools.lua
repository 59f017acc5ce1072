---@meta
-- Writing kit modules

---While `save.state(NAME).resume` is set, `resume` in kit/NAME.lua runs when the outermost scene begins or goes on.
kit = {}

---Raises an error at the innermost line that is outside kit/: the call that was mistaken.
---@param message string
function kit.fail(message) end

---The message "unknown KIND 'name'", with the nearest of a table's keys, or else all of them if they are few.
---@param kind string
---@param name any
---@param known table<string, any>
---@return string
function kit.unknown(kind, name, known) end

---The text of one of the game's or the kit's files and its path as it is spelt there, or nothing.
---@param path string
---@return string? text
---@return string? path
function kit.source(path) end

---Nothing if the game has this asset, and else a message that suggests the nearest.
---@param kind "sprite"|"sound"|"music"|"scene"
---@param name string
---@return string?
function kit.missing(kind, name) end

---The objects on any scene's map, each with its `name`, `kind` and text properties, and the scene's full name.
---@param scene string
---@return table<string, string>[] objects
---@return string scene
function kit.objects(scene) end

---The game's title, from game.lua.
---@return string
function kit.title() end

---Whether this scene was begun by `scene.call`.
---@return boolean
function kit.called() end
