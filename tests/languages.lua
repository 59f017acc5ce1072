local T = require "tests.support.harness"

local FILES = {
  ["languages/en.lua"] = [[return { texts = {
    ["menu.quit"] = "Quit", bag = { one = "a thing", other = "{n} things" },
  } }]],
  ["Languages/PL.lua"] = "\xef\xbb\xbf" .. [[return { texts = {
    ["Hello, {name}"] = "[red]{name}[/], cześć", Sword = "Miecz [red]", Later = "", Broken = "{nobody}",
    bag = { [0] = "nic", one = "rzecz", few = "{who}: {n} rzeczy", other = "{who}: {n} wiele" },
  } }]],
  ["languages/pt.lua"] = [[return { font = { size = 20 }, texts = { Train = "Comboio", Yes = "Sim" } }]],
  ["languages/pt_br.lua"] = [[return { name = "Brasileiro", texts = { Train = "Trem" } }]],
}

T.script(
  "texts are translated before their values are filled in, and fall back",
  [[same(text.language(), "en") same(tr "menu.quit", "Quit")
  local before = text.layout "Sword"
  same(text.language "pl", "pl")
  same(text.layout("Hello, {name}", { values = { name = "Sword" } }):text(), "Sword, cześć")
  same(tr("{tr item}", { item = "Sword" }), "Miecz [red]")
  note(tr "Later", tr "Unknown", tr "menu.quit", before:text(), text.layout("Sword", { plain = true }):text())
  noted "Later:Unknown:Quit:Sword:Sword"
  fails("Languages/PL.lua: {nobody} is neither", tr, "Broken")
  same(text.language "PT_br", "pt-BR")
  note(tr "Train", tr "Yes", draw.text_size "0") noted "Trem:Sim:10:20"
  fails("there is no languages/pk.lua", text.language, "pk")
  for _, language in ipairs(text.languages()) do
    note(language.code, language.name, draw.text_size("0", { font = language.font }))
  end
  noted "en:English:5:10 pl:Polski:5:10 pt:Português:10:20 pt-BR:Brasileiro:10:20"]],
  FILES
)

T.script(
  "a table of plurals goes by its count",
  [[note(tr("bag", { n = 1 }), tr("bag", { n = 22 })) noted "a thing:22 things"
  text.language "pl"
  for _, n in ipairs { 0, 1, 22, 12 } do note(tr("bag", { who = "A", n = n })) end
  noted "nic rzecz A: 22 rzeczy A: 12 wiele"
  same(tr("bag", { who = 5, n = 5, count = 1 }), "rzecz")
  fails("needs a number among its values", tr, "bag", { who = "A", n = "2" })
  -- What has fallen back to English counts as English does.
  same(tr("{n|a|b|c}", { n = 5 }), "b")]],
  FILES
)

-- The forms for 0, 1, 2, 3, 5, 11, 21, 22, 101, 1000000 and 1.5.
local FORMS = {
  de = "21222222222",
  ja = "11111111111",
  fr = "11222222231",
  es = "21222222232",
  pl = "31223332334",
  ru = "31223312134",
  cs = "31223333334",
  ro = "21222233232",
  lt = "31222312134",
  lv = "12333123213",
  sl = "41234444143",
  he = "31233333333",
  ar = "12344555666",
}
local files, checks = {}, {}
for code, forms in pairs(FORMS) do
  files["languages/" .. code .. ".lua"] = [[return { texts = { form = "{n|1|2|3|4|5|6}" } }]]
  checks[#checks + 1] = ("check(%q, %q)"):format(code, forms)
end
T.script("plural forms follow each language's rules", [[local function check(code, wanted)
    text.language(code)
    local got = ""
    for _, n in ipairs { 0, 1, 2, 3, 5, 11, 21, 22, 101, 1000000, 1.5 } do got = got .. tr("form", { n = n }) end
    same(code .. got, code .. wanted)
  end ]] .. table.concat(checks, " "), files)

T.script("the language crosses scenes, and a load leaves it", [[scene.go "next"]], {
  ["game.lua"] = [[return { language = "de" }]],
  ["languages/fr.lua"] = [[return { texts = { Ja = "Oui" } }]],
  ["scenes/next.lua"] = [[if scene.loaded then same(tr "Ja", "Oui") done() end
    same(text.language(), "de") save.write(1) text.language "fr" wait(5) save.load(1)]],
})

T.script(
  "in a backward language, a sentence may open with a Latin name",
  [[local function start() return (text.layout("Bob א", { wrap = 100 }):caret(0)) end
  same(start(), 0) text.language "he" assert(start() > 80)
  same(text.layout("Bob", { wrap = 100 }):caret(0), 0)]],
  { ["languages/he.lua"] = "return {}" }
)

T.case("reading a language's file leaves no trace in the world", function()
  local function run(source)
    return T.ends(
      T.run(T.game { ["main.lua"] = source, ["languages/de.lua"] = "return { texts = {} }" }, "--ticks 1"),
      0
    ).out
  end
  local plain, german = run "print {}", run "text.language 'de' print {}"
  T.equal(run "text.language 'de' text.language 'en' print {}", plain)
  T.equal(german:match ".-\n", plain:match ".-\n")
  assert(german ~= plain)
end)

for source, cause in pairs {
  ["return { texts = {\n a = = 1 } }"] = "languages/de.lua:2:",
  ["texts = {}"] = "languages/de.lua: it must return a table",
  ["return { Yes = 'Ja' }"] = "languages/de.lua: 'Yes' is not name, font or texts",
  ["return { texts = { 'Ja' } }"] = "languages/de.lua: 'texts' must be keyed by strings",
  ["return { texts = { Yes = true } }"] = "languages/de.lua: 'Yes' must be translated to a string",
  ["return { texts = { n = { one = 'a' } } }"] = "languages/de.lua: 'n' needs the form 'other'",
  ["return { texts = { n = { other = 'a', some = 'b' } } }"] = "languages/de.lua: 'n' has a form 'some'",
  ["return { name = 3 }"] = "languages/de.lua must be a string",
  ["return { font = 'gone' }"] = "languages/de.lua: there is no font named 'gone'",
  ["quit()"] = "languages/de.lua:1:",
} do
  T.fault(cause, { ["main.lua"] = "text.language 'de' draw.text('', 0, 0)", ["languages/de.lua"] = source }, cause)
end
T.fault(
  "game.lua's language is a code",
  { ["main.lua"] = "", ["game.lua"] = "return { language = 'a b' }" },
  "game.lua",
  "such as"
)

T.finish()
