local T = require "tests.support.harness"

-- A map of 1600 by 800 pixels, and `middle`, which checks where the view is.
local function script(name, source, files, input)
  local prelude = [[map.create { size = { 100, 50 }, fill = "green" }
    local function middle(x, y)
      local left, top, width, height = camera.view()
      if math.abs(left + width / 2 - x) + math.abs(top + height / 2 - y) < 0.01 then return end
      error(("the middle is %g, %g"):format(left + width / 2, top + height / 2), 2)
    end
    local function faller(fields)
      function fields:on_fall_off(side) note(self.name, side) end
      return actors.spawn(fields)
    end ]]
  T.script(name, prelude:gsub("\n", " ") .. source, files, input)
end

script(
  "following with an offset and a dead zone",
  [[
  local hero = actors.spawn { x = 500, y = 400 }
  camera.follow(hero, { offset = { 30, -10 }, dead_zone = { 40, 20 } }) middle(530, 390)
  wait(1) hero.x, hero.y = 519, 391 wait(1) middle(530, 390)
  hero.x, hero.y = 535, 380 wait(1) middle(545, 380)
  hero.x = 515 wait(1) middle(545, 380)
  camera.follow(nil) hero.x = 100 wait(2) middle(545, 380)
]]
)

script(
  "smoothing trails behind, but not after a teleport",
  [[
  local hero = actors.spawn { x = 500, y = 400 }
  camera.follow(hero, { smooth = 3 }) wait(1) middle(500, 400)
  hero.vx = 2 wait(100) middle(hero.x - 6, 400)
  hero.vx, hero.x = 0, 1200 wait(1) middle(1200, 400)
  hero.x = 1240 wait(1) camera.limit "map" middle(1210, 400)
  camera.snap() middle(1240, 400)
  hero:remove() wait(2) middle(1240, 400)
]]
)

script(
  "height counts",
  [[
  map.create { size = { 100, 50 }, fill = { tile = "green", elevation = 2 }, level_height = 10 }
  local hero = actors.spawn { x = 500, y = 400, control = 1 }
  wait(2) middle(500, 380) note(camera.to_screen(hero)) noted "160:90"
]]
)

script(
  "panning to a place and back to an actor",
  [[
  local hero = actors.spawn { x = 500, y = 400, control = 1 }
  local pan = camera.pan_to({ 900, 200 }, { over = 20, ease = "linear" }) middle(500, 400)
  wait(5) middle(600, 350)
  wait_for(pan) same(now(), 20) middle(900, 200)
  hero.control = nil hero.vx = 1
  pan = camera.pan_to(hero) wait(30) middle((900 + hero.x) / 2, 300)
  wait_for(pan) middle(hero.x, 400) wait(9) middle(hero.x, 400)
  hero.vx = 0 camera.move_to(400, 400)
  camera.pan_to(-999, 400, { over = 10 }) wait(5) middle(280, 400)
  camera.pan_to(480, 400, { over = 10 }) middle(280, 400) wait(5) middle(380, 400)
  camera.follow(nil) wait(20) middle(380, 400)
]]
)

script(
  "a pan goes by the clock of the sequence that started it",
  [[
  camera.move_to(400, 400) camera.pan_to(600, 400, { over = 10 })
  wait_for(run_always(function()
    scene.pause() wait(20) middle(400, 400)
    camera.zoom(2, { over = 5 }) wait_for(camera.pan_to(800, 300, { over = 5 }))
    middle(800, 300) same(camera.zoom_level(), 2) scene.resume()
  end))
]]
)

script(
  "zoom changes the view, its limits and the conversions",
  [[
  camera.move_to(0, 0) middle(160, 90)
  local zoom = camera.zoom(4, { over = 10 }) wait(5) same(camera.zoom_level(), 2)
  wait_for(zoom) note(camera.view()) noted "0:0:80:45"
  camera.move_to(500, 400)
  note(camera.to_screen(510, 400)) note(camera.to_world(0, 2)) note(camera.pointer()) noted "200:90 460:378 462:382"
  camera.zoom(1 / 8) middle(800, 400) note(camera.to_screen { x = 0, y = 0 }) noted "60:40"
  fails("the zoom", camera.zoom, 0) fails("the zoom", camera.zoom, 65) fails("the place", camera.pan_to, "home")
]],
  nil,
  "1 pointer 10 20"
)

T.script(
  "bullets are culled by the zoomed view",
  [[
  camera.zoom(0.5)
  bullets.fire(bullets.kind(), { x = 400, y = 90, speed = 1, angle = 0 })
  wait(60) same(bullets.count(), 1) wait(120) same(bullets.count(), 0)
]]
)

script(
  "limits",
  [[
  local hero = faller { name = "hero", x = 500, y = 400, control = 1, radius = 4 }
  camera.limit { 480, 0, 320, 450 } middle(640, 360)
  wait(1) hero.x = 810 wait(2) middle(640, 360) noted "hero:right"
  camera.limit({ 800, 380, 100, 100 }, { over = 10 }) wait(5) middle(745, 395) wait(5) middle(850, 430)
  hero.x, hero.y = 10, 10 camera.limit "none" wait(1) middle(10, 10)
  camera.limit "map" middle(160, 90) noted ""
  fails("must not be negative", camera.limit, { 0, 0, -1, 1 }) fails("the limit", camera.limit, hero)
]]
)

T.script("a rectangle in Tiled is a limit", 'camera.limit(actors.named "room") same(camera.view(), 400)', {
  ["maps/main.tmx"] = [[<map orientation="orthogonal" width="99" height="99" tilewidth="16" tileheight="16">
    <objectgroup><object id="1" name="room" x="400" y="300" width="500" height="300"/></objectgroup></map>]],
})

script(
  "scrolling pushes the hero, and ends at the map's edge",
  [[
  local hero = faller { name = "hero", x = 1000, y = 400, control = 1, radius = 4 }
  faller { name = "rock", x = 900, y = 400 } faller { name = "ahead", x = 1500, y = 400 }
  local scroll = camera.scroll(2, 0)
  wait(50) middle(1100, 400) same(hero.x, 1000) noted "rock:left"
  hero.y = 420 wait(50) middle(1200, 420) same(hero.x, 1044)
  wait_for(scroll) middle(1440, 420) noted ""
  camera.scroll(-1, 0) wait(10) assert(not camera.scroll(0, 0).alive) wait(10) middle(1430, 420)
  camera.follow(hero) middle(1284, 420)
]]
)

script(
  "a wall holds the hero back until it falls off",
  [[
  map.fill(64, 0, 1, 50, { solid = true })
  local hero = faller { name = "hero", x = 1000, y = 400, control = 1, radius = 4 }
  camera.scroll(2, 0) wait(90) noted "" wait(20) noted "hero:left" wait(50) noted "" assert(hero.x < 1024)
]]
)

T.script(
  "scrolling can carry every player, or leave them",
  [[
  local one = actors.spawn { x = 100, y = 150, control = 1, on_fall_off = function(_, side) note(side) end }
  local two = actors.spawn { x = 200, y = 150, control = 2 }
  camera.scroll(0, -1.5, { keep = "carry" }) wait(200)
  same(one.y, -150) same(two.y, -150) same(select(2, camera.view(2)), -300)
  camera.scroll(0, -1, { keep = "none" }) wait(40) same(one.y, -150) noted "bottom"
]],
  { ["game.lua"] = "return { players = 2 }" }
)

T.script(
  "each player has a camera",
  [[camera.move_to(1000, 90, { player = 2 }) camera.zoom(2, { player = 2 })
  same(camera.view(), 0) same(camera.view(2), 920) same(camera.to_screen(1000, 0, 2), 160)
  fails("no player 3", camera.view, 3)]],
  { ["game.lua"] = "return { players = 2 }" }
)

T.script(
  "an actor falls off once each time that it leaves, and not before it has come in",
  [[
  actors.kind("moth", { on_fall_off = function(_, side) note(side, now()) end })
  local moth = actors.spawn { kind = "moth", x = 160, y = -50, vy = 10, radius = 5 }
  wait(60) noted "bottom:24"
  moth.vy = -10 wait(90) noted "top:116"
]]
)

script(
  "a cutscene does not drop the hero, but a pit does",
  [[
  local hero = faller { name = "hero", x = 500, y = 700, control = 1, radius = 4 }
  local friend = faller { name = "friend", x = 520, y = 700 }
  wait(1) wait_for(camera.zoom(32, { over = 9 })) camera.zoom(1)
  wait(1) wait_for(camera.pan_to(1200, 200)) wait_for(camera.pan_to(hero))
  camera.move_to(1200, 200) wait(2) camera.follow(hero, { smooth = 100 }) wait(300) noted ""
  hero.control = nil camera.follow(friend) friend.vx = 3 wait(90) friend:remove() camera.follow(hero) wait(1)
  hero.vy = 5 wait(19) noted "" wait(30) noted "hero:bottom"
  faller { name = "unseen", x = 1500, y = 700, vy = 5, flying = true } wait(40) noted "unseen:bottom"
]]
)

T.case("a large backdrop with parallax keeps its pixels as the zoomed view scrolls", function()
  local backdrop, png = T.path "sky.png", T.path "shot.png"
  T.must("convert -size 3000x8 -seed 1 xc: +noise Random PNG24:" .. backdrop)
  local function row(zoom, x)
    local game = T.game {
      ["maps/sky.png"] = { copy = backdrop },
      ["maps/main.tmx"] = [[<map orientation="orthogonal" width="999" height="99" tilewidth="16" tileheight="16">
        <imagelayer name="sky" parallaxx="0.5"><image source="sky.png"/></imagelayer></map>]],
      ["main.lua"] = ("camera.zoom(%g) camera.move_to(%g, 0)"):format(zoom, x),
    }
    T.ends(T.run(game, "--ticks 1 --screenshot " .. png), 0)
    local at, colors = T.pixels(png), {}
    for i = 0, 319 do
      colors[i + 1] = at(i, 0)
    end
    return colors
  end
  for _, zoom in ipairs { 1.5, 3 } do
    local first = row(zoom, 4000)
    for _, shift in ipairs { 1, 2, 101 } do
      T.equal(table.concat(row(zoom, 4000 + 2 * shift / zoom), "", 1, 320 - shift), table.concat(first, "", 1 + shift))
    end
  end
end)

T.case("far places and wild orders draw without a fault", function()
  local game = T.game {
    ["sprites/dot.png"] = T.png "r",
    ["main.lua"] = [[
    screen.resize(33, 20)
    map.create { size = { 9, 9 }, orientation = "isometric", fill = { tile = "green", elevation = 1 } }
    local hero = actors.spawn { sprite = "dot", control = 1, on_fall_off = function() end }
    local function any(...) return (select(math.random(select("#", ...)), ...)) end
    local function far() return any(0, 0.3, -7, 100, 1e9, -1e9) end
    local function timed() return { over = any(0, 1e-9, 0.5, 3, 1e9), ease = any("linear", "out_elastic") } end
    local orders = {
      function() camera.follow(hero, { smooth = math.abs(far()), offset = { far(), far() } }) end,
      function() camera.pan_to(any(hero, { far(), far() }), timed()) end,
      function() camera.zoom(any(1 / 16, 0.7, 1, 64), timed()) end,
      function() camera.scroll(far(), far(), { keep = any("push", "carry", "none") }) end,
      function() camera.limit(any("map", "none", { far(), far(), math.abs(far()), 0 }), timed()) end,
      function() hero.x, hero.y = far(), far() end,
      function() screen.shake(any(0, 8192), { over = any(0, 5, math.huge) }) screen.flash(nil, timed()) end,
      function() pictures.arrow({ far(), far() }, { margin = far(), scale = any(0, -3, 1e4), hover = true }) end,
      function() pictures.show("dot", { world = true, layer = 0, x = far(), pivot = { far(), 0 }, scale = 1e4 }) end,
      function() bullets.fire(bullets.kind(), { from = hero, speed = far() }) end,
    }
    for _ = 1, 600 do
      orders[math.random(#orders)]()
      wait(1)
      local x, y = camera.pointer()
      assert(x - x == 0 and y - y == 0)
    end
    done()]],
  }
  T.ends(T.run(game, "--draw --ticks 999"), 0, "done")
end)

T.options("CameraFollowOptions", "camera.follow(nil, odd)")
T.options("CameraOptions", "camera.move_to(0, 0, odd)")
T.options("CameraMoveOptions", "camera.zoom(1, odd)")
T.options("ScrollOptions", "camera.scroll(0, 0, odd)")

T.finish()
