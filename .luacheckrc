-- The engine's globals are whatever api/*.lua declares at its top level, so the API is listed only there.
local game_names, test_names = {}, {}
for path in io.popen("ls api/*.lua"):lines() do
  local names = path == "api/testing.lua" and test_names or game_names
  for line in io.lines(path) do
    names[#names + 1] = line:match "^function ([%w_]+)%s*%(" or line:match "^([%w_]+)%s*="
  end
end

-- The names cannot be assigned, but their fields can: `vars.gold`, `camera.x`.
local function open_tables(names)
  local known = {}
  for _, name in ipairs(names) do
    known[name] = { other_fields = true, read_only = false }
  end
  return { read_globals = known }
end

stds.game = open_tables(game_names)
stds.game_tests = open_tables(test_names)

std = "lua54"
max_line_length = 120
self = false

local game = { std = "+game", not_globals = { "io", "os", "debug" } }
files["examples"] = game
files["kit"] = game
files["tests/*/**"] = { std = "+game" }
files["bench/*/**"] = { std = "+game" }
files["examples/*/tests"] = { std = "+game_tests" }
files["tests/**/tests/**"] = { std = "+game_tests" }
files["bench/**/*love*/**"] = { std = "luajit+love" }
files["bench/**/*luajit*"] = { std = "luajit" }
files["bench/peers/**"] = { std = "luajit+love" }
-- Declarations have parameters and no bodies.
files["api"] = { std = "+game+game_tests", unused_args = false, ignore = { "12.", "2[134]1" } }
