-- A case in which a test plays a game by real input. Its recording must then replay to the same hashes.
local T = require "tests.support.harness"

local PRELUDE = [[
local function same(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(got, wanted), 2) end
end
local function press(list) for action in list:gmatch "%S+" do play.press(action) end end
local function shown() return table.concat(play.shown(), "|") end
]]

local played = {}

-- `files` may have `size` and `players` too.
function played.game(main, steps, files)
  local all = { ["main.lua"] = main }
  for path, content in pairs(files or {}) do
    all[path] = path:find "%." and content or nil
  end
  all["game.lua"] = ("return { size = { %s }, players = %d }"):format(
    files and files.size or "320, 180",
    files and files.players or 1
  )
  all["tests/case.lua"] = ("%s test('case', function() %s end)"):format(PRELUDE:gsub("\n", " "), steps)
  return T.game(all)
end

-- Returns the pixels of the last tick.
function played.through(main, steps, files)
  local folder, record, png = played.game(main, steps, files), T.path "case.replay", T.path "case.png"
  T.ends(T.rondel(("test %s --record %s"):format(folder, record)), 0, "1 passed")
  T.ends(T.run(folder, ("--replay %s --screenshot %s"):format(record, png)), 0)
  return png
end

function played.case(name, main, steps, files)
  T.case(name, function() played.through(main, steps, files) end)
end

function played.failure(name, main, steps, ...)
  local wanted = { ... }
  T.case(name, function() T.ends(T.rondel("test " .. played.game(main, steps)), 1, table.unpack(wanted)) end)
end

return played
