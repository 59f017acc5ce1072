-- Cutscenes
local check = require "kit.rules.check"

---@class CutsceneOptions
---@field bars? boolean Black bars above and below.
---@field skippable? boolean True by default.

local is_options = check.record({ bars = check.flag, skippable = check.flag }, nil, "option")

local FASTEST, HINT_TICKS, COVER_TICKS, BAR_TICKS = 16, 120, 8, 20

---Call it with a function, and perhaps CutsceneOptions, to play that with every player locked. Returns what it does.
---@class cutscene
---@overload fun(fn: function, options?: CutsceneOptions): ...
local cutscene = {}

-- The options and `skipping` are in the saved state too, from where the `run` of a scene.go takes them up.
local playing, lock
local usual_speed -- while it is being skipped
local bars, cover, hint, job = 0, 0, 0, nil

---Whether one is under way, here or in a scene that called this one. Offer no saving then.
---@return boolean
function cutscene.playing() return save.state("events").cutscene ~= nil and (not lock or lock.alive) end

---Whether the player has skipped it, and it is running fast and unseen.
---@return boolean
function cutscene.skipping() return usual_speed ~= nil end

---Skips the rest, as the player does by pressing "menu" twice.
function cutscene.skip()
  if not playing or usual_speed then return end
  usual_speed, playing.skipping, hint = scene.speed(), true, 0
  scene.speed(FASTEST)
  sound.mute(true)
end

---Shows the rest after all. Call it before anything that needs the player.
function cutscene.stop_skipping()
  if not usual_speed then return end
  if scene.speed() == FASTEST then scene.speed(usual_speed) end
  usual_speed, playing.skipping = nil, nil
  sound.mute(false)
end

local function finish()
  cutscene.stop_skipping()
  lock:release()
  playing, lock, hint, save.state("events").cutscene = nil, nil, 0, nil
end

local function anyone_pressed(action)
  for player = 1, input.players() do
    if input.pressed(action, player) then return true end
  end
end

local function listen()
  if not usual_speed then
    if playing.skippable == false or not anyone_pressed "menu" then return end
    if hint > 0 then return cutscene.skip() end
    hint = HINT_TICKS
  elseif anyone_pressed "confirm" and cover == COVER_TICKS then
    -- It may be waiting for a press that the player cannot know of.
    cutscene.stop_skipping()
  elseif scene.speed() ~= FASTEST then
    usual_speed = scene.speed()
    scene.speed(FASTEST)
  end
end

local function approach(value, on, limit) return math.max(0, math.min(limit, value + (on and 1 or -1))) end

-- The cover is drawn, and is no screen.fade_out, so that it leaves the cutscene's own fades as they would be.
local function show()
  if playing and not lock.alive then finish() end
  if playing then listen() end
  bars = approach(bars, playing and playing.bars, BAR_TICKS)
  cover, hint = approach(cover, usual_speed, COVER_TICKS), math.max(0, hint - 1)
  local width, height = screen.size()
  local thick = math.floor(height / 9 * bars / BAR_TICKS + 0.5)
  local scale = math.max(1, math.floor(math.min(width / 320, height / 180)))
  if thick > 0 then
    draw.rect(0, 0, width, thick, { color = "black", layer = 490 })
    draw.rect(0, height - thick, width, thick, { color = "black", layer = 490 })
  end
  if hint > 0 then
    local words, style = tr "Press again to skip", { align = "center", scale = scale, layer = 1001 }
    local across, down = draw.text_size(words, style)
    local middle, margin = math.floor(width / 2), 4 * scale
    draw.rect(
      middle - across / 2 - margin,
      0,
      across + 2 * margin,
      down + 2 * margin,
      { color = "black", layer = 1001 }
    )
    draw.text(words, middle, margin, style)
  end
  if cover > 0 then draw.rect(0, 0, width, height, { color = "black", alpha = cover / COVER_TICKS, layer = 1001 }) end
end

local function begin(options, resumed)
  playing, lock = { bars = options.bars, skippable = options.skippable }, input.lock()
  save.state("events").cutscene = playing
  job = job or every_tick(show, { always = true })
  if resumed then bars = options.bars and BAR_TICKS or 0 end
  if resumed and options.skipping then
    cover = COVER_TICKS
    cutscene.skip()
  end
end

local function ending(close, ...)
  close()
  return ...
end

local function play(_, fn, options)
  check.argument("the cutscene", fn, check.code)
  if playing and not lock.alive then finish() end
  local carried = save.state("events").cutscene
  local resumed = carried and carried == options and not playing
  if not resumed then check.argument("the cutscene's options", options or {}, is_options) end
  -- One inside another is part of it.
  if playing or carried and not resumed then
    local inner = input.lock()
    return ending(function() inner:release() end, fn())
  end
  begin(options or {}, resumed)
  return ending(finish, fn())
end

setmetatable(cutscene --[[@as table]], { __call = play })

return cutscene
