-- The rules' signals. A listener may save or leave the scene, so a change of several steps ends before any hears.
local signals = {}

local held

function signals.emit(...)
  if not held then return signal.emit(...) end
  held[#held + 1] = table.pack(...)
end

-- Calls a function that does not wait, and returns one that emits the signals which it caused.
function signals.hold(fn)
  local outer, own = held, {}
  held = own
  local ok, problem = pcall(fn)
  held = outer
  if not ok then error(problem, 0) end
  return function()
    for _, values in ipairs(own) do
      signals.emit(table.unpack(values, 1, values.n))
    end
  end
end

return signals
