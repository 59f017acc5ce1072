-- The real window, under Xvfb, with real key presses.
local T = require "tests.support.harness"

if not os.getenv "RONDEL_IN_XVFB" then
  local command =
    "RONDEL_IN_XVFB=1 SDL_AUDIODRIVER=dummy env -u WAYLAND_DISPLAY xvfb-run -a -s '-screen 0 1280x800x24' %s %s %s %s"
  local _, _, status =
    os.execute(command:format(T.quote(arg[-1]), T.quote(arg[0]), T.program, arg[2] and T.quote(arg[2]) or ""))
  T.leave(status)
end

local function eventually(what, condition)
  for _ = 1, 600 do
    if condition() then return end
    os.execute "sleep 0.05"
  end
  error("gave up waiting for " .. what, 2)
end

T.must "openbox >/dev/null 2>&1 &"
eventually(
  "the window manager",
  function() return T.shell("xprop -root _NET_SUPPORTING_WM_CHECK").out:find "window id" end
)

local Window = {}
Window.__index = Window

-- A case that fails leaves its window open. It is closed here, or at the last with the display.
function Window.open(game, flags, environment)
  T.shell "xdotool search --class rondel windowkill %@"
  local self = setmetatable({ log = T.write(T.path "log", ""), pid = T.path "pid" }, Window)
  local command = '(%s %s run %s %s & echo $! >%s; wait $!; echo "status $?") >>%s 2>&1 &'
  T.must(command:format(environment or "", T.program, game, flags or "", self.pid, self.log))
  eventually("the window", function()
    self.id = T.shell(("xdotool search --onlyvisible --pid $(cat %s)"):format(self.pid)).out:match "%d+"
    return self.id
  end)
  T.must("xdotool windowactivate --sync " .. self.id)
  return self
end

function Window:says(text)
  eventually(text, function() return T.read(self.log):find(text, 1, true) end)
end

function Window:shows(what, check)
  eventually(what, function()
    local png = T.path "window.png"
    return T.shell(("import -silent -window %s %s"):format(self.id, png)).status == 0 and check(T.pixels(png))
  end)
end

T.case("Moonwatch is played with real keys, and its recording replays", function()
  -- The mod only reports what happens.
  local spy = T.game {
    ["common.lua"] = T.read "examples/moonwatch/common.lua" .. [[
      print("in " .. scene.name)
      run_always(function()
        local keeper = wait_until(function() return actors.controlled() end)
        wait_until(function() return keeper.x > 240 end) print "walked"
        wait_until(function() return bullets.count { team = "player" } > 0 end) print "shot"
        wait_until(function() return scene.paused() end) print "paused"
      end)]],
  }
  local replay = T.path "played.replay"
  local flags = ("--scene glade --renderer cpu --mod %s --record %s"):format(spy, replay)
  local window = Window.open("examples/moonwatch", flags)
  window:says "in glade"
  T.must "xdotool keydown Right"
  window:says "walked"
  T.must "xdotool keyup Right key space"
  window:says "shot"
  T.must "xdotool key Escape"
  window:says "paused"
  T.must "xdotool key alt+F4"
  window:says "status 0"
  T.ends(T.run("examples/moonwatch", ("--mod %s --replay %s"):format(spy, replay)), 0, "walked\nshot\npaused\n")
end)

T.case("scaling, resizing, fullscreen, resolution and the pointer", function()
  local game = T.game [[
    screen.background "blue"
    every_tick(function()
      draw.rect(0, 0, 1, 1, "red")
      if input.key_pressed "mouse_left" then print("click", input.pointer()) end
      if input.key_pressed "s" then screen.scaling "sharp" end
      if input.key_pressed "r" then screen.resize(100, 100) end
      if input.key_pressed "f" then screen.fullscreen(true) end
      if input.key_pressed "q" then quit() end
    end)]]
  local window = Window.open(game, "--renderer cpu")
  T.must("xdotool windowsize --sync " .. window.id .. " 700 400")
  window:shows(
    "twice the size, with bars",
    function(at, width)
      return width == 700 and at(29, 20) .. at(30, 20) .. at(31, 21) .. at(32, 21) == "#000000#ff0000#ff0000#0000ff"
    end
  )
  T.must("xdotool mousemove --window " .. window.id .. " 130 60 click 1")
  window:says "click\t50\t20"
  T.must "xdotool key s"
  window:shows("the whole width", function(at) return at(0, 200) .. at(699, 200) == "#0000ff#0000ff" end)
  T.must "xdotool key r"
  window:shows(
    "a square",
    function(at) return at(149, 200) .. at(150, 200) .. at(153, 3) == "#000000#0000ff#ff0000" end
  )
  T.must "xdotool key f"
  window:shows(
    "fullscreen",
    function(at, width, height) return width == 1280 and height == 800 and at(247, 7) == "#ff0000" end
  )
  T.must "xdotool key q"
  window:says "status 0"
end)

T.case("an error stays in the window until Escape", function()
  local window = Window.open(T.game "wait(5)\nerror 'boom'", "--renderer cpu")
  window:says "main.lua:2: boom"
  window:shows(
    "the report",
    function(at, width, height) return at(math.floor(width / 2), math.floor(height * 0.75)) == "#1b1a2b" end
  )
  T.must "xdotool key Escape"
  window:says "status 1"
end)

T.case("the default renderer plays a replay to its end", function()
  local game, replay = T.game "wait(9) print 'played'", T.path "short.replay"
  T.ends(T.run(game, "--ticks 12 --record " .. replay), 0)
  T.ends(T.rondel(("run %s --replay %s"):format(game, replay)), 0, "played")
end)

local TUNED = {
  ["music/tune.ogg"] = { copy = "examples/moonwatch/music/queen.ogg" },
  ["main.lua"] = [[
    music.play "tune"
    every_tick(function()
      if input.pressed "bomb" then print("bomb on " .. input.prompt "bomb") end
      if input.key_pressed "m" then settings.music_volume = 0 end
      if input.key_pressed "2" then settings.window_scale = 2 end
      if input.key_pressed "l" then print("z is " .. input.key_label "z", input.key_label "semicolon") end
      if input.key_pressed "t" then run(function() wait(30) quit() end) end
    end)
    wait_until(function() return input.key_pressed "b" end)
    print "listening"
    wait()
    input.bind("bomb", wait_until(input.any_key), { replace = "x" })
    print "bound"]],
}

-- The window, and a function that ends the game and returns all that was heard.
local function open_and_listen(game, flags)
  local sound = T.path "sound.raw"
  local window = Window.open(game, "--renderer cpu " .. flags, "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=" .. sound)
  return window,
    function()
      eventually("a third of a second of sound", function() return T.exists(sound) and #T.read(sound) > 128000 end)
      T.must "xdotool key t"
      window:says "status 0"
      return T.read(sound)
    end
end

local function is_wide(width)
  return function(_, shown) return shown == width end
end

T.case("keys, volume and the window change at once and last, but not for whoever watches the replay", function()
  local game, saves, replay = T.game(TUNED), " --save-dir " .. T.path "saves", T.path "tuned.replay"
  local window, finish = open_and_listen(game, saves .. " --record " .. replay)
  T.must "xdotool key b"
  window:says "listening"
  T.must "xdotool key k"
  window:says "bound"
  T.must "xdotool key x k 2"
  window:says "bomb on K"
  window:shows("twice the size", is_wide(640))
  T.must "xdotool key m F11"
  window:shows("fullscreen", is_wide(1280))
  assert(not finish():sub(-4000):find "[^\0]", "the music plays on")
  T.equal(select(2, T.read(window.log):gsub("bomb on", "")), 1)

  window, finish = open_and_listen(game, saves)
  window:shows("fullscreen again", is_wide(1280))
  T.must "xdotool key k F11"
  window:says "bomb on K"
  window:shows("twice the size again", is_wide(640))
  assert(not finish():find "[^\0]", "something was heard")

  local own = T.path "own"
  T.ends(T.run(T.game "settings.window_scale = 1", "--ticks 1 --save-dir " .. own), 0)
  local before, sound = T.read(own .. "/settings.save"), T.path "watched.raw"
  local flags = ("--renderer cpu --save-dir %s --replay %s"):format(own, replay)
  window = Window.open(game, flags, "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=" .. sound)
  eventually("the replay's end", function()
    local width = T.shell("xdotool getwindowgeometry " .. window.id).out:match "Geometry: (%d+)"
    T.equal(width or "320", "320")
    return not width
  end)
  window:says "status 0"
  assert(T.read(sound):sub(-4000):find "[^\0]", "the replay silenced the music")
  T.equal(T.read(own .. "/settings.save"), before)
end)

T.case("confirm is moved to another key on the controls screen, and is there at the next launch", function()
  local spy = T.game {
    ["common.lua"] = T.read "examples/menus/common.lua" .. [[
      local before
      every_tick(function()
        local top = require("kit.ui.stack").top()
        local shown = top and top.active and table.concat(require("kit.ui.probe").shown(), "|")
        if shown and shown ~= before then print(shown) end
        before = shown
      end, { always = true })]],
  }
  local flags = ("--renderer cpu --scene shore --mod %s --save-dir %s"):format(spy, T.path "saves")
  local window
  local function press(keys, outcome)
    T.write(window.log, "")
    T.must("xdotool key --delay 120 " .. keys)
    window:says(outcome)
  end
  window = Window.open("examples/menus", flags)
  press("Escape", "Journal")
  press("Up Up Return Left", "Volume|95%")
  press("Up Return", "Gamepad")
  press("Down Down Down Down Return Return", "Press a key for Confirm")
  press("k", "Confirm|K, Enter")
  press("alt+F4", "status 0")
  window = Window.open("examples/menus", flags)
  press("Escape", "Journal")
  press("Up Up k", "Volume|95%")
  press("alt+F4", "status 0")
end)

T.case("keys are labelled as the keyboard's layout has them", function()
  local window = Window.open(T.game(TUNED), "--renderer cpu")
  T.must "xdotool key l"
  window:says "z is Z\t;"
  T.must "setxkbmap de"
  local labelled = pcall(eventually, "the German labels", function()
    T.must "xdotool key l"
    return T.read(window.log):find "z is Y\tÖ"
  end)
  T.must "setxkbmap us; xdotool key t"
  assert(labelled, T.read(window.log))
end)

T.finish()
