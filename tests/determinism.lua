-- One replay, one hash and one picture, whatever the compiler, vector width and thread count.
local T = require "tests.support.harness"

local clang = os.getenv "RONDEL_CLANG"
if not clang then print "RONDEL_CLANG is not set, so only one compiler is tried" end

local function everywhere(arguments)
  local png, first = T.path "shot.png", nil
  for _, program in ipairs { T.program, clang and T.quote(clang) } do
    for _, simd in ipairs { "baseline", "avx2", "avx512" } do
      for threads = 1, 4 do
        local command = "RONDEL_SIMD=%s %s run %s --headless --threads %d --screenshot %s"
        local result = T.must(command:format(simd, program, arguments, threads, png)) .. T.read(png)
        first = first or result
        assert(result == first, ("%s differs with %s and %d threads"):format(program, simd, threads))
      end
    end
  end
  return first
end

T.case("Moonwatch's demo", function()
  local game = "examples/moonwatch"
  T.equal(T.ends(T.run(game, "--ticks 1 --replay " .. game .. "/replays/demo.replay"), 0).err, "")
  everywhere(game .. " --replay " .. game .. "/replays/demo.replay")
end)

T.case("enough bullets for every thread, and Lua's own sources of difference", function()
  local game = T.game {
    ["sprites/rice.png"] = { copy = "examples/moonwatch/sprites/bullets/rice_cyan.png" },
    ["main.lua"] = [[
      local kinds = { bullets.kind { sprite = "rice" }, bullets.kind { blend = "add", color = "#804020", pierce = 1 } }
      local set = { [{}] = 1, [print] = 2, [wait] = 3, b = 4, a = 5, [2.5] = 6 }
      for i = 1, 9 do set[actors.spawn { x = i * 30, y = 150, radius = 4, hp = 1e6, speed = 1, turn = i }] = i end
      for key, value in pairs(set) do print(key, value) end
      print(0 / 0, -(0 / 0), 2 ^ 0.3, math.sin(1e6), math.exp(1.1), math.random(1000))
      for i = 1, 60 do
        bullets.fire(kinds[i % 2 + 1], { x = 160, y = 90, count = 600, spread = 360, angle = math.random() * 9,
          speed = i / 7, turn = i % 5 - 2, accel = i % 3 * 0.01, range = i % 4 == 0 and 50 or nil })
        wait(1 / 3)
      end]],
  }
  T.contains(everywhere(game .. " --ticks 40"), "nan\tnan")
end)

T.finish()
