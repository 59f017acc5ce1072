-- Games with maps as Tiled writes them, played by their own tests.
local T = require "tests.support.harness"

local town = {}

local TILESET = [[<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="6">
<image source="tiles.png" width="96" height="16"/>
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="2"><properties><property name="solid" type="bool" value="true"/>
<property name="counter" type="bool" value="true"/></properties></tile>
<tile id="3"><properties><property name="region" value="swamp"/></properties></tile></tileset>]]

local GIDS = { ["."] = 1, ["#"] = 2, ["="] = 3, ["~"] = 4 }
local TYPES = { boolean = "bool", integer = "int", float = "float", string = "string" }
local ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", ['"'] = "&quot;", ["\n"] = "&#10;", ["\r"] = "&#13;" }

-- An object is { x, y, name, class } in cells, with its properties by name. With `gid` it shows a tile, with `sprite`
-- it is a point, and otherwise it covers its cell.
local function object(id, fields)
  local x, y, properties = fields[1] * 16, fields[2] * 16, {}
  for name, value in pairs(fields) do
    if type(name) == "string" and name ~= "gid" then
      local text = tostring(value):gsub('[&<"\n\r]', ESCAPES)
      local line = '<property name="%s" type="%s" value="%s"/>'
      properties[#properties + 1] = line:format(name, TYPES[math.type(value) or type(value)], text)
    end
  end
  table.sort(properties)
  local place = fields.sprite and ('x="%s" y="%s"'):format(x + 8, y + 8)
    or ('x="%s" y="%s" width="16" height="16"'):format(x, fields.gid and y + 16 or y)
  return ('<object id="%d" name="%s" type="%s" %s %s><properties>%s</properties></object>'):format(
    id,
    fields[3] or "",
    fields[4] or "",
    fields.gid and ('gid="%d"'):format(fields.gid) or "",
    place,
    table.concat(properties)
  )
end

-- `rows` has "#" for walls, "=" for counters and "~" for the region "swamp". It is an open field by default.
function town.map(objects, rows)
  rows = rows or T.repeated(("."):rep(20), 12)
  local gids, lines = {}, {}
  for letter in table.concat(rows):gmatch "." do
    gids[#gids + 1] = GIDS[letter]
  end
  for id, fields in ipairs(objects) do
    lines[id] = object(id, fields)
  end
  local size = ('width="%d" height="%d"'):format(#rows[1], #rows)
  return ([[<map version="1.10" orientation="orthogonal" %s tilewidth="16" tileheight="16">%s
<layer id="1" name="ground" %s><data encoding="csv">%s</data></layer>
<objectgroup id="2" name="things">%s</objectgroup></map>]]):format(
    size,
    TILESET,
    size,
    table.concat(gids, ","),
    table.concat(lines, "\n")
  )
end

local square = T.png(table.unpack(T.repeated(("g"):rep(16), 16)))
local ART = {
  ["maps/tiles.png"] = T.png(table.unpack(T.repeated(("."):rep(64) .. ("r"):rep(16) .. ("b"):rep(16), 16))),
  ["sprites/a.png"] = square,
  ["sprites/b.png"] = square,
  ["sprites/box.png"] = T.png(table.unpack(T.repeated(("r"):rep(16) .. ("b"):rep(16), 16))),
  ["sprites/box.json"] = '{ "size": [16, 16] }',
}

function town.files(files)
  for path, content in pairs(ART) do
    files[path] = content
  end
  return files
end

local HELPERS = [[
local function same(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(got, wanted), 2) end
end
local function cell(code) return play.eval("local c = (" .. code .. ").cell return c.x .. ' ' .. c.y") end
local function named(name) return cell(("actors.named %q"):format(name)) end
local function hero(player) return cell(("actors.controlled(%d)"):format(player or 1)) end
local function noted(wanted)
  local ok, problem = play.eval(("return pcall(noted, %q)"):format(wanted))
  if not ok then error(problem, 2) end
end
local function reach(name) play.wait_until(function() return game.scene.name == name end, 600) end
local function reload() play.eval "save.write(1) save.load(1)" play.wait(4) assert(game.scene.loaded) end
local function finish(player)
  for _ = 1, 300 do
    if not game.input.locked(player) then return end
    play.press("confirm", { player = player }) play.wait(2)
  end
  error("it is still locked", 2)
end ]]

-- `test` is the body of one of the game's tests, with the helpers above.
function town.play(name, files, test)
  T.case(name, function()
    files["tests/t.lua"] = HELPERS:gsub("\n", " ") .. "test('it', function() " .. test .. "\nend)"
    T.ends(T.rondel("test " .. T.game(town.files(files))), 0, "1 passed")
  end)
end

return town
