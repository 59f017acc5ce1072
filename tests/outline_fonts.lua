-- TrueType fonts, from Debian's packages and from ../shared/data.
local T = require "tests.support.harness"
local corner = require "tests.support.corner"

local SANS = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
local CJK = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"
if not (T.exists(SANS) and T.exists(CJK)) then T.skip "needs fonts-dejavu-core and fonts-droid-fallback" end

local FILES = {
  ["fonts/sans.ttf"] = { copy = SANS },
  ["fonts/cjk.ttf"] = { copy = CJK },
  ["game.lua"] = [[return { font = { "sans", "cjk", size = 16 } }]],
}

local function shown(source, files) return corner.rows(corner.shoot(source, files or FILES), 120, 40) end

T.script(
  "sizes come from the font's own units, with kerning",
  -- DejaVu Sans has digits 1303 units wide, of 2048.
  [[for _, size in ipairs { 7, 12, 13, 100 } do
    near(draw.text_size(("0"):rep(100), { font = { size = size } }), 100 * size * 1303 / 2048, 2)
  end
  assert(draw.text_size(("AV"):rep(10)) < draw.text_size(("A"):rep(10)) + draw.text_size(("V"):rep(10)) - 10)
  same(draw.text_size "x\u{302}\u{323}", (draw.text_size "x"))
  same(draw.text_size "日本語", 48)]],
  FILES
)

T.script(
  "Japanese breaks between ideographs, but not before a stop or a small kana, or after an opening bracket",
  [[for source, wanted in pairs {
    ["日本語日本語"] = "日本語/日本語", ["日本語。日"] = "日本/語。日", ["日本「語」"] = "日本/「語」",
    ["日本ちょ日"] = "日本/ちょ日", ["日本ケーキ"] = "日本/ケーキ",
  } do
    same(table.concat(text.layout(source, { wrap = 50 }):lines(), "/"), wanted)
  end]],
  FILES
)

T.case("Arabic joins, and runs from the right", function()
  -- Its letters' own joined forms, forced to run from the left.
  local joined = shown [[draw.text("\u{202d}\u{fe96}\u{fef4}\u{fe91}", 0, 0, { align = "left" })]]
  T.equal(shown [[draw.text("بيت", 0, 0)]], joined)
  assert(joined:find "%?")
  T.equal(shown [[draw.text("אב", 0, 0, { wrap = 100 })]], shown [[draw.text("אב", 100, 0, { align = "right" })]])
end)

T.case("edges are soft unless asked otherwise", function()
  assert(shown [[draw.text("Sog", 0, 0)]]:find "%?")
  local crisp = shown [[draw.text("Sog", 0, 0, { font = { smooth = false } })]]
  assert(crisp:find "w" and not crisp:find "%?")
end)

for name, size in pairs { ["press-start-2p/PressStart2P_400Regular"] = 8, ["tiny5/Tiny5-SolidRegular"] = 9 } do
  local path = "../shared/data/art/fonts/" .. name .. ".ttf"
  if T.exists(path) then
    T.case(name .. " is crisp at its own size and at its multiples", function()
      local files = { ["fonts/pixel.ttf"] = { copy = path } }
      local function drawn(options)
        return shown(([[draw.text("Rag 8", 0, 0, { %s })]]):format(options), files):gsub(" ", "")
      end
      local doubled = drawn "font = 'pixel', scale = 2"
      assert(doubled:find "w" and not doubled:find "%?")
      T.equal(drawn(("font = { 'pixel', size = %d }"):format(2 * size + 1)):match "w.*w", doubled:match "w.*w")
    end)
  end
end

T.case("a damaged font is refused or drawn, and never crashes", function()
  local whole = T.read(SANS)
  math.randomseed(4)
  for round = 1, 12 do
    local damaged = round % 4 == 0 and whole:sub(1, math.random(#whole)) or whole
    for _ = 1, 40 do
      local at = math.random(math.min(#damaged, round % 2 == 0 and 400 or 80000))
      damaged = damaged:sub(1, at - 1) .. string.char(math.random(0, 255)) .. damaged:sub(at + 1)
    end
    local game = T.game {
      ["fonts/a.ttf"] = damaged,
      ["main.lua"] = [[draw.text("AVg é\tبيت", 0, 0, { font = "a", wrap = 30, outline = true })]],
    }
    local result = T.run(game, "--ticks 1 --draw")
    assert(result.status == 0 or result.err:find "^main.lua:1: fonts/a.ttf: ", result.err)
  end
end)

T.finish()
