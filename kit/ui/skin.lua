-- How the interface looks and sounds in this scene. `ui.skin` changes it.
local check = require "kit.rules.check"

local THEMES = {
  dark = {
    text = "#f4f0ff",
    shadow = "#0b0a1a",
    faint = "#8783ad",
    accent = "#ffd98a",
    window = "#1e1f47",
    border = "#a9a4e0",
    edge = "#0b0a1a",
    button = "#33366e",
    highlight = "#5157b3",
    inlay = "#0f1029",
    gauge = "#6fd39b",
    good = "#8fe8a8",
    bad = "#ff9a94",
    balloon = "#fffaf0",
    balloon_text = "#2a2547",
    dim = "#06061499",
  },
  light = {
    text = "#33241a",
    shadow = false,
    faint = "#78624c",
    accent = "#8c2f0c",
    window = "#f3e4c2",
    border = "#9a6b3c",
    edge = "#33241a",
    button = "#e2c893",
    highlight = "#ffd766",
    inlay = "#fff8e6",
    gauge = "#3f9e5f",
    good = "#17602c",
    bad = "#b01e28",
    balloon = "#fffaf0",
    balloon_text = "#33241a",
    dim = "#1a100899",
  },
}

local skin = { colors = {}, sounds = {}, parts = {}, padding = 6, speed = 1 }

local function take_theme(theme)
  for name, color in pairs(THEMES[theme]) do
    skin.colors[name] = color
  end
end
take_theme "dark"

local PARTS = { "window", "button", "pressed", "highlight", "inlay" }
local PART = { sprite = "string", border = "number table", edges = "string", middle = "string", frame = "number" }
local SOUNDS = { move = "string boolean", confirm = "string boolean", cancel = "string boolean" }
SOUNDS.refuse, SOUNDS.type = SOUNDS.move, SOUNDS.move
local COLORS = {}
for name in pairs(skin.colors) do
  COLORS[name] = name == "shadow" and "string table boolean" or "string table"
end
local PLAIN = { font = "string table", padding = "number", scale = "number", speed = "number function" }
local OPTIONS = { theme = THEMES, border = "number table", colors = "table", sounds = "table" }
for name, types in pairs(PLAIN) do
  OPTIONS[name] = types
end
for _, name in ipairs(PARTS) do
  OPTIONS[name] = "string table boolean"
end

local function read_part(given, border)
  if not given then return nil end
  local part = type(given) == "string" and { sprite = given } or check.options(given, PART)
  check.type(part.sprite, "string", "'sprite'")
  check.argument("", part.sprite, check.asset "sprite")
  return {
    sprite = part.sprite,
    border = part.border or border,
    edges = part.edges,
    middle = part.middle,
    frame = part.frame,
  }
end

function skin.change(options)
  check.options(options, OPTIONS)
  check.count(options.scale, "scale", 1)
  check.count(options.padding, "padding", 0)
  if options.font then text.layout("", { font = options.font }) end
  for name in pairs(PLAIN) do
    skin[name] = options[name] or skin[name]
  end
  for _, name in ipairs(PARTS) do
    if options[name] ~= nil then skin.parts[name] = read_part(options[name], options.border) end
  end
  if options.theme then take_theme(options.theme) end
  for name, color in pairs(check.options(options.colors, COLORS)) do
    if color then draw.text_size("", { color = color }) end
    skin.colors[name] = color
  end
  for name, file in pairs(check.options(options.sounds, SOUNDS)) do
    if file then check.argument("", file, check.asset "sound") end
    skin.sounds[name] = file
  end
end

-- One of the colours as a string, for the value in markup such as "[color {accent}]".
function skin.ink(name)
  local color = skin.colors[name]
  if type(color) == "string" then return color end
  local function byte(i) return math.floor(math.max(0, math.min(1, color[i] or 1)) * 255 + 0.5) end
  return ("#%02x%02x%02x%02x"):format(byte(1), byte(2), byte(3), byte(4))
end

function skin.play(name)
  if skin.sounds[name] then sound.play(skin.sounds[name]) end
end

-- The screen's width and height in the interface's pixels, and how many of the screen's make one of those.
function skin.size()
  local width, height = screen.size()
  local scale = skin.scale or math.max(1, math.floor(math.min(width / 320, height / 180)))
  return math.floor(width / scale), math.floor(height / scale), scale
end

return skin
