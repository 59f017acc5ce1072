-- Tests that look at the top left corner of the screen, as rows of letters.
local T = require "tests.support.harness"

local LETTERS = { ["#ff0000"] = "r", ["#00ff00"] = "g", ["#0000ff"] = "b", ["#ffffff"] = "w", ["#000000"] = "." }
local corner = {}

-- What T.pixels gives for a game after its first tick.
function corner.shoot(source, files)
  local all, png = { ["main.lua"] = source }, T.path "shot.png"
  for path, content in pairs(files or {}) do
    all[path] = content
  end
  T.ends(T.run(T.game(all), "--ticks 1 --screenshot " .. png), 0)
  return T.pixels(png)
end

-- Any other colour is "?".
function corner.rows(at, width, height)
  local rows = {}
  for y = 0, height - 1 do
    local row = {}
    for x = 0, width - 1 do
      row[x + 1] = LETTERS[at(x, y)] or "?"
    end
    rows[y + 1] = table.concat(row)
  end
  return table.concat(rows, " ")
end

function corner.case(name, source, wanted, files)
  T.case(name, function()
    local _, height = wanted:gsub("%S+", "")
    T.equal(corner.rows(corner.shoot(source, files), #wanted:match "%S+", height), wanted)
  end)
end

return corner
