-- What `say`, `choose` and `ask` share: taking turns, and keeping the last words on show under a question.
local Window = require "kit.ui.window"
local modal = require "kit.ui.modal"
local paint = require "kit.ui.paint"
local stack = require "kit.ui.stack"

local dialogue = {}
local last

local function is_dialogue(entry) return entry.is_dialogue end

-- A window's own handler cannot wait, as the dialogue under that window would never end.
function dialogue.wait_turn(player)
  if stack.serving[coroutine.running()] then return end
  wait_until(function() return not stack.top(player, is_dialogue) end)
end

function dialogue.said(speech) last = { speech = speech, age = paint.age, thread = coroutine.running() } end

-- Begins a question, and returns the speech that has only just ended, if there is one.
function dialogue.begin_question(player)
  dialogue.wait_turn(player or modal.player())
  return last and last.age == paint.age and last.thread == coroutine.running() and last.speech or nil
end

-- Shows a window of these options next to that speech, and returns its results.
function dialogue.ask(options)
  local speech = dialogue.begin_question(options.player)
  local window = Window:new(options)
  window.is_dialogue, window.companion = true, speech
  if speech and not options.at then
    local above, margin = speech.side ~= "top", Window.MARGIN
    window.at, window.x = above and "bottom_right" or "top_right", margin - speech.left
    window.taken_h = 2 + (above and speech.screen_h - speech.top or speech.top + speech.h) - margin
    window.y = above and -window.taken_h or window.taken_h
  end
  local results = table.pack(window:open())
  if speech then dialogue.said(speech) end
  return table.unpack(results, 1, results.n)
end

return dialogue
