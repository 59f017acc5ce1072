-- The life of a window that waits for input: it has a sequence of its own, which pausing does not stop.
local Controls = require "kit.ui.controls"
local finally = require "kit.ui.finally"
local paint = require "kit.ui.paint"
local stack = require "kit.ui.stack"

local modal = {}

-- Calls `fn(window)` in such a way that `ui.close` means this window.
function modal.serve(window, fn)
  local thread = coroutine.running()
  stack.serving[thread] = window
  finally(function() fn(window) end, function() stack.serving[thread] = nil end)
end

-- The player whom the running sequence serves, if it is only one, or else nil for anyone.
function modal.player()
  local player, alone = input.player()
  return alone and player or nil
end

local function listen(window)
  input.lock(window.player) -- so that its handlers serve the same player
  local controls = Controls.new(window.player)
  if window.notice_changes then window:notice_changes() end
  while not window.results do
    wait() -- first, as the press that opened it is not for it
    window.active = stack.top(window.player) == window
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
  local lock, listener = input.lock(window.player), nil
  local was_paused = scene.paused()
  local pausing, borrowed = window.pause and not was_paused, false
  local function end_pause()
    if pausing then scene.resume() end
    pausing = false
  end
  -- A caller that paused the world may be one of the world's sequences. It needs a step in which to go on.
  local function wake_caller()
    wait(2)
    borrowed = window.listener == listener and scene.paused()
    if borrowed then scene.resume() end
  end
  finally(function()
    window.modal, window.active, window.results, window.layer = true, true, nil, stack.WINDOWS
    stack.add(window)
    if pausing then scene.pause() end
    listener = run_always(function()
      modal.serve(window, listen)
      end_pause()
      if was_paused then run_always(wake_caller) end
    end)
    window.listener = listener
    wait_for(listener)
    if borrowed then scene.pause() end
    if window.closed_at == paint.age then wait() end -- nor is the press that closed it for the caller
  end, function()
    if listener then listener:cancel() end
    end_pause()
    window.modal, window.active, window.listener = false, false, nil
    stack.remove(window)
    lock:release()
  end)
  return table.unpack(window.results, 1, math.max(1, window.results.n or 0))
end

return modal
