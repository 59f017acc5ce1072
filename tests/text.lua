-- Markup, layouts and windows.
local T = require "tests.support.harness"
local corner = require "tests.support.corner"

T.options("LayoutOptions", "text.layout('', odd)")
T.options("FontOptions", "text.layout('', { font = odd })")
T.options("WindowOptions", "draw.window('heart', 0, 0, 9, 9, odd)")

local SPRITES = {
  ["sprites/dot.png"] = T.png("gb", "gb"),
  ["sprites/dot.json"] = '{ "size": [1, 2] }',
  ["sprites/tall.png"] = T.png(table.unpack(T.repeated("gg", 16))),
  ["sprites/skin.png"] = T.png("rgbr", "gw.g", "b..b", "rgbr"),
}

T.script(
  "values are looked up in the table, then the globals, and through other values",
  [=[vars.gold, vars.who = 10 / 2, 2
  friends = { { name = "Ann" }, setmetatable({}, { __index = function(_, key) return key .. "!" end }) }
  same(tr "{vars.gold} {friends[vars.who].name} {friends[1].name} {friends.1['name']}", "5 name! Ann Ann")
  same(tr("{vars} {1} {2} {größe}", { "a", 0.5, vars = false, ["größe"] = 3 }), "false a 0.5 3")
  same(tr("{hero.name}", { hero = actors.spawn { name = "Mira" } }), "Mira")
  same(tr("{x}", { x = setmetatable({}, { __tostring = function() return tr "[red]{vars.who}" end }) }), "2")]=]
)

T.script(
  "a faulty value is named",
  [=[vars.who, friends = 3, { {} }
  fails("{her} is neither among the values nor a global (did you mean 'hero'?)", tr, "{her.name}", { hero = {} })
  fails('{friends[vars.who]} is nil, in "Hi, {friends[vars.who].name}"', tr, "Hi, {friends[vars.who].name}")
  fails("{vars.who} is a number, which has no fields", tr, "{vars.who.name}")
  fails("{friends} is a table, which cannot be shown", tr, "{friends}")
  fails("{quit} is a function", tr, "{quit}")
  fails("chooses a plural form, but is a string", tr, "{1|a|b}", { "x" })
  for _, bad in ipairs { "{quit()}", "{vars.who + 1}", "{vars.who", "{vars.}", "{friends[1}", "{vars.who|a" } do
    assert(not pcall(tr, bad), bad)
  end
  fails("nested more than 16 deep", tr, "{" .. ("vars["):rep(9999))
  fails("broken", tr, "{x.y}", { x = setmetatable({}, { __index = function() error "broken" end }) })
  fails("no sprite named 'dott'", text.layout, "[icon dott]")
  fails("has the frames 0 to 1", text.layout, "[icon dot 2]")
  fails("has the frames 0 to 1", text.layout, "[icon dot#2]")
  fails("[speed] must be", text.layout, "[speed 0]")
  fails("[pause] must be", text.layout, "[pause -1]")
  fails("at most 1000000 bytes", text.layout, ("{1}"):rep(1001), { values = { ("x"):rep(1000) } })]=],
  SPRITES
)

T.script(
  "prose and escapes are shown as they are",
  [=[for _, prose in ipairs { "[sic]", "[pause for effect]", "[page 3]",
    "a[1]", "[", "{ a }", ":-{", "[/x]", "[]", "a\0b" } do
    same(text.layout(prose):text(), prose)
  end
  same(tr "[[red]] {{x}} [red]a[/red][color=#f80]b[/][/][pause][speed 2]", "[red] {x} ab")]=]
)

T.script(
  "what a player typed is never markup, whatever its bytes",
  [=[local PIECES = { "[red]", "[/]", "{vars}", "{", "}", "[", "]", "[page]", "[pause 9]",
    "[icon x]", "|", "é", "a", "\255", "\0" }
  for _ = 1, 2000 do
    local typed = ""
    for _ = 1, math.random(12) do typed = typed .. PIECES[math.random(#PIECES)] end
    same(tr("<{1}>", { typed }), "<" .. typed .. ">")
    same(tr(text.escape(typed)), typed)
    local plain = text.layout(typed, { plain = true })
    same(plain:text(), typed)
    for _, layout in ipairs { text.layout("{1}", { values = { typed } }), text.layout(text.escape(typed)) } do
      same(layout.pages, 1) same(layout.width, plain.width) same(layout:duration(), text.length(typed))
    end
  end]=]
)

T.script(
  "pages are broken by lines, height and tags",
  [=[local function pages(markup, options)
    local layout, list = text.layout(markup, options), {}
    for page = 1, layout.pages do list[page] = table.concat(layout:lines(page), "/") end
    return table.concat(list, "|")
  end
  same(pages("00 11 22 33 44", { wrap = 20, lines = 2 }), "00/11|22/33|44")
  same(pages("00 11 22 33", { wrap = 20, height = 39 }), "00/11/22|33")
  same(pages("a\nb[icon tall]\nc", { height = 25 }), "a|b|c")
  same(pages "a \n[page]\n b[page]", "a|b")
  same(pages("a\n", { lines = 1 }), "a")
  same(pages "", "")
  local layout = text.layout("00 [red]11[/][page]2[icon tall]", { wrap = 20 })
  note(layout.width, layout.height, layout:size(2)) note(layout:length(1), layout:length(2), layout:text(1))
  noted "11:20:8:16 6:2:00 11"
  same(layout:text(), "00 11\n2")
  same(draw.text_size(layout, { page = 2, scale = 2 }), 16)
  fails("'page' must be", layout.text, layout, 3)
  fails("did you mean 'pages'", function() return layout.page end)
  fails("give 'wrap' to text.layout", draw.text, layout, 0, 0, { wrap = 9 })]=],
  SPRITES
)

T.script(
  "typing heeds pauses and speeds, page by page",
  [=[local function typing(layout, page)
    local counts = {}
    for tick = 0, layout:duration(page) do counts[tick + 1] = layout:typed(tick, page) end
    return table.concat(counts)
  end
  same(typing(text.layout "ae\u{301}[pause 2]c[speed 2]de[/]f[pause 1]"), "012223566")
  same(typing(text.layout("ab", { speed = 1 / 3 })), "0001112")
  same(typing(text.layout("ab[pause 1]c", { speed = math.huge })), "23")
  same(typing(text.layout "abc[page][pause 1]de", 2), "0012")
  same(text.layout(("x"):rep(30000), { speed = 0.3 }):duration(), 100000)]=]
)

T.script(
  "characters are counted as a reader sees them",
  [=[local word = "e\u{301}🇵🇱👨‍👩‍👧\u{1112}\u{1161}\u{11ab}\r\n\255x"
  same(text.length(word), 7) same(#text.characters(word), 7) same(table.concat(text.characters(word)), word)
  same(text.sub(word, 2, 2), "🇵🇱") same(text.sub(word, 1, -7), "e\u{301}")
  for first = -5, 5 do
    for last = -5, 5 do same(text.sub("abc", first, last), ("abc"):sub(first, last)) end
  end]=]
)

T.script(
  "carets stand between characters, either way round",
  [=[local layout = text.layout("00 11\n", { wrap = 20 })
  for count = 0, 6 do
    local x, y, height = layout:caret(count)
    note(x, y) same(height, 10) same(layout:caret_at(x + 1, y + 5), count)
  end
  noted "0:0 6:0 12:0 0:10 6:10 12:10 0:20"
  same(layout:caret_at(-99, -99), 0) same(layout:caret_at(99, 99), 6)
  local backward = text.layout("אבג", { wrap = 40 })
  for count = 0, 3 do note((backward:caret(count))) end
  noted "41 35 29 23"
  same(text.layout("0", { wrap = 20, align = "right" }):caret(0), 15)]=]
)

corner.case("draw.text reads no markup", [[draw.text("[red]", 0, -1)]], "www. w... w...")
corner.case(
  "colours nest, icons keep their own, and only so much is revealed",
  [[draw.text(text.layout "[#f00]![#00f]![/]![/]![icon dot][icon {1} 1]!", 0, -4, { color = "#0f0", reveal = 6 })]],
  "r.b.r.g.g.b... r.b.r.g.g.b...",
  {
    ["common.lua"] = "_G[1] = 'dot'",
    ["sprites/dot.png"] = SPRITES["sprites/dot.png"],
    ["sprites/dot.json"] = '{"size":[1,2]}',
  }
)
corner.case(
  "a later page is drawn from the top",
  [[draw.text(text.layout "a[page]_!", -5, -1, { page = 2 })]],
  ".w. .w."
)
corner.case(
  "an outline goes round the letters, and casts the shadow",
  [[draw.text("·", 1, -3, { outline = "#f00", shadow = "#00f" })]],
  "rrr.. rwrb. rrrb. .bbb. ....."
)
corner.case(
  "x is a plain text's anchor, and a layout's left",
  [[draw.text("·", 2, -4, { align = "right", wrap = 50 })
  draw.text(text.layout("·", { align = "right", wrap = 4 }), 0, -3)]],
  ".w... ...w."
)

for name, case in pairs {
  ["tiles"] = { "7, 5", "rgbgbgr. gw.w.wg. b.....b. gw.w.wg. rgbgbgr. ........" },
  ["stretches"] = { "6, 4, { edges = 'stretch' }", "rggbbr gww..g b....b rggbbr" },
  ["may have no middle"] = { "5, 3, { middle = 'none' }", "rgbgr g...g rgbgr" },
  ["takes any border"] = { "6, 4, { border = { 2, 1, 1, 1 } }", "rgbbbr gw...g b....b rgbbbr" },
  ["is scaled by whole pixels"] = { "9, 4, { scale = 2 }", "rrggbbgrr. rrggbbgrr. rrggbbgrr." },
  ["may be smaller than its corners"] = { "1, 2", "r. r. .." },
} do
  corner.case("a window " .. name, "draw.window('skin', 0, 0, " .. case[1] .. ")", case[2], SPRITES)
end
corner.case("a huge window keeps its pattern", "draw.window('skin', -500001, -2, 500006, 5)", "....b w.w.g gbgbr", {
  ["sprites/skin.png"] = T.png("rgbr", "gw.g", "b..b", "rgbr"),
})
T.script(
  "a border must leave a middle",
  [[fails("leave a middle in the 4x4", draw.window, "skin", 0, 0, 9, 9, { border = 2 })]],
  SPRITES
)

T.finish()
