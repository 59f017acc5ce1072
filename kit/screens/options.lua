-- The settings: the engine's, and those that the game has added with a label.
local frame = require "kit.screens.parts.frame"
local ui = require "kit.ui"

local TALLEST_WINDOW, MOST_SCALES = 2160, 8

-- A chooser for a setting that has one of `values`.
local function one_of(label, name, values, names)
  local function place()
    for i, value in ipairs(values) do
      if value == settings[name] then return i end
    end
    return 1
  end
  return ui.chooser {
    label,
    choices = names or values,
    value = place,
    on_change = function(i) settings[name] = values[i] end,
  }
end

local function window_size()
  local scales, names = { 0 }, { { "Auto" } }
  local _, height = screen.size()
  for scale = 1, math.min(MOST_SCALES, math.floor(TALLEST_WINDOW / height)) do
    scales[scale + 1], names[scale + 1] = scale, frame.plain(scale .. "×")
  end
  local chooser = one_of("Window size", "window_scale", scales, names)
  function chooser.disabled() return settings.fullscreen end
  return chooser
end

local function language()
  local codes, names = {}, {}
  for i, known in ipairs(text.languages()) do
    codes[i], names[i] = known.code, frame.plain(known.name)
  end
  return #codes > 1 and one_of("Language", "language", codes, names)
end

local function added(setting)
  local bind = { settings, setting.name }
  if setting.choices then return one_of(setting.label, setting.name, setting.choices) end
  if not setting.max then return ui.toggle { setting.label, bind = bind } end
  return ui.slider { setting.label, bind = bind, min = setting.min, max = setting.max, step = setting.step }
end

return function()
  local options = {
    title = "Options",
    width = math.min(frame.size(), 250),
    gap = 0,
    ui.slider { "Volume", bind = { settings, "volume" } },
    ui.slider { "Music", bind = { settings, "music_volume" } },
    ui.slider { "Sounds", bind = { settings, "sound_volume" } },
    ui.toggle { "Fullscreen", bind = { settings, "fullscreen" } },
    window_size(),
    one_of("Scaling", "scaling", { "whole", "sharp" }, { "Whole pixels", "Fill the window" }),
    language(),
  }
  for _, setting in ipairs(settings.added()) do
    options[#options + 1] = setting.label and added(setting)
  end
  local window
  options[#options + 1] = ui.space(3)
  options[#options + 1] = ui.row {
    ui.button("Controls", function() frame.step_aside(window, require "kit.screens.controls") end, { grow = true }),
    ui.button("Back", ui.close, { grow = true }),
  }
  window = frame.window(options)
  ui.show(window)
end
