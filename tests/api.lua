-- Holds api/*.lua, and the manual, to the real bindings.
local T = require "tests.support.harness"
local api = require "tools.api"

local sorted, fields_of = T.sorted, api.fields_of

local function declared(testing)
  local names = {}
  for _, section in ipairs(api.sections) do
    for _, entry in ipairs((section.file == "testing") == testing and section or {}) do
      if entry.call and not entry.call:find ":" then names[entry.call] = true end
    end
  end
  return names
end

local LIST = [[
  for name, value in pairs(_G) do
    if type(value) == "function" then print("=" .. name) end
    for key, member in pairs(type(value) == "table" and name ~= "game" and name ~= "_G" and value or {}) do
      if type(member) == "function" then print("=" .. name .. "." .. key) end
    end
  end]]

local function bound(output)
  local names = {}
  for name in output:gmatch "=(%S+)" do
    if _G[name:match "^[%w_]+"] == nil then names[name] = true end
  end
  return names
end

local USE_KIT = ""
for _, section in ipairs(api.sections) do
  USE_KIT = USE_KIT .. (section.in_kit and "local _ = " .. section.file .. "\n" or "")
end

T.case("every function is declared, and every declared one exists", function()
  local game = T.game { ["main.lua"] = USE_KIT .. LIST, ["common.lua"] = "", ["tests/list.lua"] = LIST }
  T.equal(sorted(bound(T.run(game, "--ticks 1").out)), sorted(declared(false)))
  T.equal(sorted(bound(T.rondel("test " .. game).out)), sorted(declared(true)))
end)

for class, call in pairs {
  JobOptions = "every_tick(now, odd)",
  GoOptions = "scene.go('main', nil, odd)",
  CallOptions = "scene.call('main', nil, odd)",
  Shape = "actors.spawn { shapes = { odd } }",
  ActorFilter = "actors.all(odd)",
  BulletKindOptions = "bullets.kind(odd)",
  FireOptions = "bullets.fire(bullets.kind(), odd)",
  BulletFilter = "bullets.count(odd)",
  MoveOptions = "bullets.fire(bullets.kind()):move(odd)",
  DrawOptions = "draw.polygon({ 0, 0, 1, 0, 1, 1 }, odd)",
  SpriteOptions = "draw.sprite('heart', 0, 0, odd)",
  OutlineOptions = "draw.circle(0, 0, 1, odd)",
  LineOptions = "draw.line(0, 0, 1, 1, odd)",
  TextOptions = "draw.text('', 0, 0, odd)",
  SoundOptions = "sound.play('pop', odd)",
  MusicOptions = "music.play('glade', odd)",
  FadeOptions = "music.stop(odd)",
} do
  T.options(class, call)
end

T.case("the fields and methods of handles", function()
  local methods = {}
  for _, section in ipairs(api.sections) do
    for _, entry in ipairs(section) do
      local class, method = (entry.call or ""):match "(.*):(.*)"
      methods[#methods + 1] = class and ("assert(type(%s.%s) == 'function')"):format(class, method)
    end
  end
  local game = T.game {
    ["sprites/a.png"] = { copy = "examples/moonwatch/sprites/moth.png" },
    ["sprites/a.json"] = { copy = "examples/moonwatch/sprites/moth.json" },
    ["main.lua"] = [[actors.kind "k" map.create { size = { 20, 12 } }
      Actor = actors.spawn { sprite = "a", control = 1, palette = {},
        team = "t", hp = 1, radius = 1, name = "n", id = "i", kind = "k" }
      Sequence, BulletGroup = run(wait, 9), bullets.fire(bullets.kind(), { x = 99 })
      FieldOfView = map.field_of_view(0, 0, 1)
      Light, Picture, TextLayout = lights.add(), pictures.show "a", text.layout ""
      Bullet = BulletGroup:each()() ]] .. table.concat(methods, " "),
    ["tests/list.lua"] = [[for key in pairs(game.Actor) do print("=actor." .. key) end
      for key in pairs(game.Bullet) do print("=bullet." .. key) end]],
  }
  local wanted = {}
  for _, class in ipairs { "Actor", "Bullet" } do
    for name in pairs(fields_of(class, {})) do
      wanted[class:lower() .. "." .. name] = not (name:find "^on_" or name == "[string]") or nil
    end
  end
  T.equal(sorted(bound(T.rondel("test " .. game).out)), sorted(wanted))
end)

T.case(
  "docs/reference.md is up to date",
  function() assert(T.read "docs/reference.md" == api.reference(), "run: make reference") end
)

-- A sample that opens with "-- main.lua" is a whole game, given Moonwatch's art.
for page in T.must("ls README.md docs/*.md"):gmatch "%S+" do
  for sample in T.read(page):gmatch "```lua\n(.-)```" do
    T.case(page .. ": " .. sample:match "[^\n]*", function()
      assert(load(sample))
      if sample:find "^%-%- main%.lua" then
        T.ends(T.run("examples/moonwatch", "--ticks 600 --mod " .. T.game(sample)), 0)
      end
    end)
  end
end

T.finish()
