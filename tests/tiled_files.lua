-- Tiled's files, as a game sees them.
local T = require "tests.support.harness"

local TILES = T.png("rrggbb", "rrggbb")
local SET = [[{ "image": "set.png", "tilewidth": 2, "tileheight": 2, "tiles": [
  { "id": 0, "type": "grass" },
  { "id": 1, "type": "rock", "properties": [{ "name": "solid", "type": "bool", "value": true }] }] }]]

local function tmx(inside, attributes)
  return ([[<map width="2" height="1" tilewidth="2" tileheight="2" %s>
    <tileset firstgid="1" source="set.json"/>%s</map>]]):format(attributes or "", inside)
end

local function json(layers)
  return ([[{ "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
    "tilesets": [{ "firstgid": 1, "source": "set.json" }], "layers": [%s] }]]):format(layers)
end

local function with_tiles(files)
  files["maps/set.png"], files["maps/set.json"] = TILES, SET
  return files
end

local GROUND = '<layer name="ground"><data encoding="csv">1,2</data></layer>'

T.script(
  "a JSON map, with classes from the project",
  [[
    same(map.tile(0, 0), "grass")
    same(map.solid(1, 0), true)
    local chest = actors.named "old"
    same(chest.kind, "chest")
    same(chest.lock.pins, 3)
    same(chest.loot[2], "rope")]],
  with_tiles {
    ["maps/main.json"] = json [[{ "type": "tilelayer", "data": [1, 2] }, { "type": "objectgroup", "objects": [
      { "name": "old", "type": "chest", "properties": [{ "name": "loot", "type": "list", "value": [
        { "type": "int", "value": 5 }, { "type": "string", "value": "rope" }] }] }] }]],
    ["game.tiled-project"] = [[{ "propertyTypes": [
      { "name": "lock", "members": [{ "name": "pins", "type": "int", "value": 3 }] },
      { "name": "chest", "members": [{ "name": "lock", "type": "class", "propertyType": "lock", "value": {} }] }] }]],
  }
)

T.script(
  "an infinite map keeps Tiled's numbers for its cells",
  [[
    same(map.tile(-20, -1), "grass")
    same(map.solid(-19, -1), true)
    same(map.tile(-18, -1), nil)]],
  with_tiles {
    ["maps/main.tmx"] = tmx(
      '<layer><data encoding="csv"><chunk x="-20" y="-1" width="2" height="1">1,2</chunk></data></layer>',
      'infinite="1"'
    ),
  }
)

local function lever(name)
  return ([[<objectgroup><object id="1" name="%s"><properties><property name="opens" type="object" value="2"/>
    </properties></object><object id="2" x="1"/></objectgroup>]]):format(name)
end

T.script(
  "a world is the scene's map",
  [[
    same(map.size(), 4)
    same(#map.find { tile = "rock", layer = "ground" }, 2)
    same(actors.named("west").opens.x, -3)
    same(actors.named("east").opens.x, 1)]],
  with_tiles {
    ["maps/main.world"] = '{ "maps": [{ "fileName": "west.tmx", "x": -4 }, { "fileName": "east.tmx" }] }',
    ["maps/west.tmx"] = tmx(GROUND .. lever "west"),
    ["maps/east.tmx"] = tmx(GROUND .. lever "east"),
  }
)

T.script("a tileset with a scene's name is not its map", 'map.from_text("#", { ["#"] = "red" })', {
  ["maps/main.json"] = SET,
})

T.case("files as other systems save them give the same picture", function()
  local function picture(files)
    local png = T.path "map.png"
    files["main.lua"] = ""
    T.ends(T.run(T.game(files), "--ticks 1 --screenshot " .. png), 0)
    return T.read(png)
  end
  local function saved(text) return "\239\187\191" .. text:gsub("\n", "\r\n") end
  local clean = picture(with_tiles { ["maps/main.tmx"] = tmx(GROUND) })
  assert(clean ~= picture(with_tiles { ["maps/main.tmx"] = tmx "" }))
  assert(clean == picture {
    ["Maps/Main.TMJ"] = saved(json('{ "type": "tilelayer", "data": [1,\n2] }'):gsub("set.json", "Été 1\\\\SET.json")),
    ["Maps/été 1/set.JSON"] = saved(SET),
    ["Maps/été 1/Set.PNG"] = TILES,
  })
end)

for name, case in pairs {
  ["a truncated map"] = { tmx(GROUND):sub(1, -20), "maps/main.tmx:2: malformed XML" },
  ["a tile out of range"] = { tmx((GROUND:gsub("2", "4"))), "maps/main.tmx:2: tile 4", "layer 'ground', cell 1, 0" },
  ["a cycle of templates"] = { tmx '<objectgroup><object template="a.tx"/></objectgroup>', "maps/a.tx:1: a cycle" },
  ["an entity"] = { '<!DOCTYPE map [<!ENTITY a SYSTEM "a.tx">]>' .. tmx "&a;", "entities are not allowed" },
  ["an oversize map"] = { '<map width="100000" height="100000"/>', "maps/main.tmx:1: ", "from 1 to 8192" },
} do
  local files = { ["maps/main.tmx"] = case[1], ["maps/a.tx"] = '<template><object template="a.tx"/></template>' }
  files["main.lua"] = ""
  T.fault(name, with_tiles(files), table.unpack(case, 2))
end

T.script(
  "an object's colour may be unset, and its sprite a file",
  [[local bob, ann = actors.named "bob", actors.named "ann"
    same(bob.color, "#ffffff") same(bob.sprite, "folk/boy") same(ann.sprite, nil)]],
  with_tiles {
    ["sprites/folk/boy.png"] = TILES,
    ["maps/main.tmx"] = tmx [[<objectgroup><object id="1" name="bob"><properties>
      <property name="color" type="color" value=""/>
      <property name="sprite" type="file" value="../sprites/folk/boy.png"/></properties></object>
      <object id="2" name="ann"><properties><property name="sprite" type="file" value=""/></properties></object>
      </objectgroup>]],
  }
)

T.finish()
