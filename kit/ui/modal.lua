-- The life of a window that waits for input: it has a sequence of its own, which pausing does not stop.
local Controls = require "kit.ui.controls"
local check = require "kit.ui.check"
local finally = require "kit.ui.finally"
local paint = require "kit.ui.paint"
local stack = require "kit.ui.stack"

local modal = {}

-- Calls `fn` in such a way that `ui.close` means this window.
function modal.serve(window, fn, ...)
  local thread, arguments = coroutine.running(), table.pack(...)
  stack.serving[thread] = window
  finally(
    function() check.blaming(window.origin, fn, table.unpack(arguments, 1, arguments.n)) end,
    function() stack.serving[thread] = nil end
  )
end

-- The player whom the running sequence serves, if it is only one, or else nil for anyone.
function modal.player()
  local player, alone = input.player()
  return alone and player or nil
end

local function listen(window)
  input.lock(window.player) -- so that its handlers serve the same player
  local controls = Controls.new(window.player)
  while not window.results do
    wait() -- first, as the press that opened it is not for it
    local top = stack.top(window.player)
    window.active = top == window
    if window.results then break end
    if not window.active then controls:forget() end
    window:step(controls)
  end
  window.closed_at = paint.age
end

-- Shows a window until it has `results`, and returns those. It needs `step(controls)` and what the stack needs.
-- It stays on show until its caller goes on, so the caller's next window follows without a gap.
function modal.run(window)
  if window.modal then kit.fail "this window is open already" end
  local lock = input.lock(window.player)
  local was_paused, listener, woken = scene.paused(), nil, false
  window.modal, window.active, window.results, window.layer = true, true, nil, stack.WINDOWS
  local function unpause()
    if woken or not (window.pause or was_paused) then return end
    woken = true
    -- The caller may be one of the world's sequences, which cannot go on while that is paused.
    if scene.paused() then
      scene.resume()
    else
      was_paused = false
    end
  end
  finally(function()
    stack.add(window)
    if window.pause then scene.pause() end
    listener = run_always(function()
      modal.serve(window, listen, window)
      if not was_paused then return unpause() end
      run_always(function()
        wait(2)
        if window.listener == listener then unpause() end
      end)
    end)
    window.listener = listener
    wait_for(listener)
    if window.closed_at == paint.age then wait() end -- nor is the press that closed it for the caller
  end, function()
    if listener then listener:cancel() end
    if was_paused and woken then scene.pause() end
    if not was_paused then unpause() end
    window.modal, window.active, window.listener = false, false, nil
    stack.remove(window)
    lock:release()
  end)
  return table.unpack(window.results, 1, window.results.n)
end

return modal
