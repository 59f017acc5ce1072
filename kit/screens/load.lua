-- Loading. It returns only if nothing is loaded.
local slots = require "kit.screens.parts.slots"

return function()
  slots.show("Load", true, function(info)
    if not info.empty then slots.load(info) end
  end)
end
