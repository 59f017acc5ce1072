-- Saving. It returns the slot, if the player saved.
local frame = require "kit.screens.parts.frame"
local slots = require "kit.screens.parts.slots"
local ui = require "kit.ui"

local function pick(info)
  local name = slots.name(info.slot)
  local question = info.problem and "Save in {slot}? Its file is kept under another name." or "Overwrite {slot}?"
  if not info.empty and not frame.confirm({ question, slot = name }, "Overwrite") then return end
  local saved, problem = save.write(info.slot, slots.summary())
  if not saved then return frame.tell { "The game could not be saved ({tr problem}).", problem = problem } end
  ui.toast({ "Saved in {slot}", slot = name }, { ticks = 90 })
  return info.slot
end

return function() return slots.show("Save", false, pick) end
