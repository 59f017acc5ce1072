---@meta
-- Sound

sound = {}

---@class SoundOptions
---@field volume? number From 0 to 1.
---@field pitch? number 2 is an octave up; from 1/16 to 16.
---@field pan? number From -1, left, to 1.

---Plays a file from sounds/.
---@param name string
---@param options? SoundOptions
function sound.play(name, options) end

music = {}

---@class FadeOptions
---@field fade? number Ticks over which it changes.

---@class MusicOptions: FadeOptions
---@field volume? number From 0 to 1.
---@field loop? boolean True by default.

---Plays a file from music/. Music that is already playing carries on.
---@param name string
---@param options? MusicOptions
function music.play(name, options) end

---Stops the music.
---@param options? FadeOptions
function music.stop(options) end

---The name of the music last started, or nil if it was stopped.
---@return string?
function music.current() end
