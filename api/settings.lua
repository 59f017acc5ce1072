---@meta
-- Settings and keys

---The player's choices, which take effect at once and last from run to run. Assign nil for the default.
---@class Settings
---@field volume number Of everything, from 0 to 1.
---@field music_volume number
---@field sound_volume number
---@field fullscreen boolean
---@field window_scale integer The window's size as a multiple of the game's, or 0 for what suits the display.
---@field scaling "whole"|"sharp"
---@field language string One of the codes of `text.languages`.
---@field [string] any Those that the game has added.
settings = {}

---@class SettingOptions
---@field default boolean|number|string
---@field label? string Puts it on the options screen.
---@field choices? (string|number)[] The values that it can have.
---@field min? number 0 by default.
---@field max? number Makes it a number in a range.
---@field step? number Of its slider.

---Adds a field to `settings`. Call it in common.lua.
---@param name string
---@param options SettingOptions
function settings.add(name, options) end

---@class AddedSetting: SettingOptions
---@field name string

---What `settings.add` has been given, in order.
---@return AddedSetting[]
function settings.added() end

---The names of all actions, the built-in ones first.
---@return string[]
function input.actions() end

---The names of the keys that push an action now. Mouse buttons are among the keyboard's.
---@param action string
---@param player? integer
---@return string[] keyboard
---@return string[] gamepad
function input.keys(action, player) end

---What to call an action's first key in a prompt, on the device that the player touched last. It is plain text.
---@param action string
---@param player? integer
---@return string
function input.prompt(action, player) end

---What to call a key: the character on it in the player's layout, or words in their language. It is plain text.
---@param key string
---@return string
function input.key_label(key) end

---The name of a key, mouse button or gamepad key that went down since the last tick, or nil.
---@return string?
function input.any_key() end

---@class BindOptions
---@field player? integer
---@field replace? string The key whose place it takes. Without one it is added.

---Has a key push an action. Returns true and the actions that lost the key, or false and the action that is in the way.
---@param action string
---@param key string
---@param options? BindOptions
---@return boolean bound
---@return string[]|string actions
function input.bind(action, key, options) end

---Takes a key from an action, unless the menus cannot do without it.
---@param action string
---@param key string
---@param player? integer
---@return boolean unbound
function input.unbind(action, key, player) end

---Gives every action the keys that it has in game.lua.
function input.reset_keys() end
