---@meta
-- Input and pointing

input = {}

---Whether the action is held, or was tapped since the last tick.
---@param action string
---@param player? integer
---@return boolean
function input.held(action, player) end

---Whether it went down since the last tick.
---@param action string
---@param player? integer
---@return boolean
function input.pressed(action, player) end

---Whether it went up since the last tick.
---@param action string
---@param player? integer
---@return boolean
function input.released(action, player) end

---How far it is pushed, from 0 to 1.
---@param action string
---@param player? integer
---@return number
function input.value(action, player) end

---Left, right, up and down as one vector, no longer than 1.
---@param player? integer
---@return number x
---@return number y
function input.direction(player) end

---As `input.held`, for a key or a mouse button.
---@param key string
---@return boolean
function input.key_held(key) end

---As `input.pressed`, for a key or a mouse button.
---@param key string
---@return boolean
function input.key_pressed(key) end

---As `input.released`, for a key or a mouse button.
---@param key string
---@return boolean
function input.key_released(key) end

---Where the pointer is on the screen, in the game's pixels.
---@return integer x
---@return integer y
function input.pointer() end

---Notches turned since the last tick; away from the player is positive.
---@return integer
function input.wheel() end

---The text typed since the last tick.
---@return string
function input.typed() end

---Whether the player has a gamepad.
---@param player? integer
---@return boolean
function input.has_pad(player) end

---How many players the game has.
---@return integer
function input.players() end

---Hides the system's pointer for this tick, for a game that draws its own.
function input.hide_pointer() end

---The visible actors at a pixel of the screen: those drawn on it from front to back, then those whose frame holds it.
---@param x number
---@param y number
---@param player? integer
---@return Actor[]
function actors.under(x, y, player) end

---Where an actor's frame is on the screen, before any rotation. Nothing once it is gone.
---@param actor Actor
---@param player? integer
---@return number x
---@return number y
---@return number width
---@return number height
function actors.screen_box(actor, player) end

---The size of a sprite's frames.
---@param name string
---@return integer width
---@return integer height
function draw.sprite_size(name) end
