-- Fonts of pictures, which the tests draw themselves.
local T = require "tests.support.harness"
local corner = require "tests.support.corner"

local PAGE = T.png("w..ww.", "w...w.")
local FNT = [[
info face="Two Letters" size=-2 padding=0,0,0,0
common lineHeight=3 base=2 pages=1
page id=0 file="Pages\two 0.png"
chars count=2
char id=65   x=0 y=0 width=1 height=2 xoffset=0 yoffset=0 xadvance=4 page=0
char id=233  x=3 y=0 width=2 height=2 xoffset=1 yoffset=1 xadvance=4 page=0
kernings count=1
kerning first=65 second=233 amount=-3
]]
local XML = "<font>"
  .. FNT:gsub('=([^"%s]+)', '="%1"'):gsub("[^\n]+", "<%0/>"):gsub("<chars.-/>(.*)<kernings.-/>", "<chars>%1</chars>")
  .. "</font>"
local BDF = [[
STARTFONT 2.1
FONT two
SIZE 3 75 75
FONTBOUNDINGBOX 2 3 0 -1
STARTPROPERTIES 2
FONT_ASCENT 2
FONT_DESCENT 1
ENDPROPERTIES
CHARS 1
STARTCHAR A
ENCODING 65
DWIDTH 4 0
BBX 2 2 1 -1
BITMAP
C0
40
ENDCHAR
ENDFONT
]]

local function as_saved_on_windows(text) return "\xef\xbb\xbf" .. text:gsub("\n", "\r\n") end
local function bmfont(text, page) return { ["fonts/two.fnt"] = text, ["fonts/pages/two 0.png"] = page or PAGE } end
local function grid(json, page) return { ["fonts/two.json"] = json, ["fonts/two.png"] = page or PAGE } end
local function on(background)
  local png = T.path "opaque.png"
  T.must(("convert %s -background '%s' -flatten %s"):format(PAGE.copy, background, png))
  return { copy = png }
end

for name, files in pairs {
  text = bmfont(FNT),
  ["text from Windows"] = bmfont(as_saved_on_windows(FNT)),
  XML = bmfont(XML),
  ["white on black"] = bmfont(FNT, on "black"),
  ["white on magenta"] = bmfont(FNT, on "magenta"),
} do
  local source = [[draw.rect(0, 0, 9, 9, "#00f") draw.text("Ae\u{301}AA", 0, 0, { font = "two" })]]
  corner.case("BMFont, with kerning: " .. name, source, "wbbbbwbbbw wbwwbwbbbw bbbwbbbbb.", files)
end
for name, text in pairs { plain = BDF, ["from Windows"] = as_saved_on_windows(BDF), unended = BDF:sub(1, -2) } do
  corner.case(
    "BDF " .. name,
    [[draw.text("AA", 0, 0, { font = "two" })]],
    "....... .ww..ww ..w...w",
    { ["fonts/two.bdf"] = text }
  )
end

local GRID = '{ "characters": ["iy"] }'
local WORD = [[draw.text("yi i", 0, 0, { font = "two" })]]
corner.case("a grid is trimmed to its ink", WORD, "ww.w..w. .w.w..w.", grid(GRID))
corner.case(
  "a grid may keep its cells",
  WORD,
  "ww.w.....w .w.w.....w",
  grid '{ "characters": "iy", "size": [3, 2], "monospace": true }'
)
corner.case(
  "pictures grow by whole multiples",
  [[draw.text("y", 0, 0, { font = { "two", size = 4 } })]],
  "wwww. wwww. ..ww.",
  grid(GRID)
)

local files = bmfont(FNT)
files["fonts/grid.json"], files["fonts/grid.png"] = '{ "characters": ["Ay"] }', PAGE
files["game.lua"] = [[return { font = { "grid", "two", line_height = 7 } }]]
T.script(
  "each character comes from the first font that has it",
  [[note(draw.text_size "A") note(draw.text_size "é") note(draw.text_size "0")
  note(draw.text_size("A", { font = "two" }))
  note(draw.text_size("A", { font = "builtin" })) note(draw.text_size("A", { font = { { "grid", size = 6 } } }))
  noted "1:7 4:7 5:7 4:3 5:10 3:6"
  fails("no font named 'gird' in fonts/ (did you mean 'grid'?)", draw.text_size, "", { font = "gird" })
  fails("'size' must be", draw.text_size, "", { font = { size = 9999 } })
  fails("at most 8 names", draw.text_size, "", { font = { "a", "a", "a", "a", "a", "a", "a", "a", "a" } })]],
  files
)

files = bmfont(FNT)
files["maps/main.tmx"] = [[<map width="1" height="1" tilewidth="320" tileheight="180" orientation="orthogonal">
  <objectgroup name="signs"><object id="1" x="0" y="0" width="20" height="20">
  <text fontfamily="two letters" pixelsize="2" color="#ff0000">AA</text></object></objectgroup></map>]]
corner.case("a Tiled text uses the font of its family", "", "r...r. r...r. ......", files)

for cause, faulty in pairs {
  ["fonts/two.ttf: this is not a font"] = { ["fonts/two.ttf"] = "hello" },
  ["fonts/two.otf: this is not a font"] = { ["fonts/two.otf"] = "" },
  ["fonts/two.bdf: this is not a font"] = { ["fonts/two.bdf"] = BDF:sub(1, 40) },
  ["fonts/two.fnt:1: this is not a BMFont file"] = bmfont "",
  ["fonts/two.fnt:6: the character 233 lies outside"] = bmfont((FNT:gsub("x=3", "x=5"))),
  ["fonts/two.fnt:5: "] = bmfont((FNT:gsub("id=65", "id=A"))),
  ["fonts/two.fnt:3: "] = { ["fonts/two.fnt"] = FNT },
  ["is outside the game"] = bmfont((FNT:gsub("Pages", "../.."))),
  ["fonts/two.json:1: malformed JSON"] = grid "{",
  ["fonts/two.json: 'characters' must list"] = grid "[]",
  ["did you mean 'baseline'"] = grid '{ "characters": "a", "baselin": 1 }',
  ["does not divide into 1 rows of 4"] = grid '{ "characters": "abcd" }',
  ["more characters than the image's 2 cells"] = grid '{ "characters": "abc", "size": [3, 2] }',
} do
  faulty["main.lua"] = WORD
  T.fault(cause, faulty, cause)
end

T.finish()
