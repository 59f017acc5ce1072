-- Goes on from the latest save. It returns only if nothing is loaded.
local frame = require "kit.screens.parts.frame"
local slots = require "kit.screens.parts.slots"

return function()
  -- There is no telling when a damaged save was written, so it may be the latest.
  local damaged, sound_one
  for _, info in ipairs(save.list()) do
    damaged = damaged or info.problem and info
    sound_one = sound_one or not info.problem and info or nil
  end
  if damaged then return slots.load(damaged, sound_one) end
  if sound_one then return slots.load(sound_one) end
  frame.tell "There are no saves yet."
end
