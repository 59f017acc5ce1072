-- `rondel render` against Tiled's own command, each from its launch to its end.
local harness = require "harness"
local pictures = dofile "tests/support/pictures.lua"
local write_map = require "maps"

local OURS, THEIRS = harness.build .. "/bench/ours.png", harness.build .. "/bench/theirs.png"
local QT = "QT_QPA_PLATFORM=offscreen "

return function(report)
  for _, side in ipairs { 16, 64, 192 } do
    local map = write_map(side, side).file
    local ours, peer = harness.alternate(
      harness.program("launch", "--whole", harness.build .. "/rondel render", map, OURS),
      QT .. harness.program("launch", "--whole", "tmxrasterizer", map, THEIRS)
    )
    assert(pictures.differences(OURS, THEIRS, 2) == 0, "the two sides drew different pictures")
    report {
      work = ("four layers, %dx%d pixels"):format(side * 16, side * 16),
      unit = "ms",
      ours = ours.time / 1e6,
      peer = peer.time / 1e6,
      against = "tmxrasterizer",
      faster = 2,
    }
  end
end
