-- The engine's globals are whatever api/*.lua declares at its top level, so the API is listed only there.
local game_names, test_names = {}, {}
for path in io.popen("ls api/*.lua"):lines() do
  local names = path == "api/testing.lua" and test_names or game_names
  for line in io.lines(path) do
    names[#names + 1] = line:match "^function ([%w_]+)%s*%(" or line:match "^([%w_]+)%s*="
  end
end

stds.game = { read_globals = game_names }
stds.game_tests = { read_globals = test_names }

-- The names cannot be assigned, but their fields can: `vars.gold`, `camera.x`.
ignore = {}
for _, name in ipairs(game_names) do
  ignore[#ignore + 1] = "122/" .. name
end

ignore[#ignore + 1] = "122/game"

std = "lua54"
max_line_length = 120
self = false

local game = { std = "+game", not_globals = { "io", "os", "debug" } }
files["examples"] = game
files["kit"] = game
files["tests/*/**/*.lua"] = { std = "+game" }
files["bench/*/**/*.lua"] = { std = "+game" }
files["examples/*/tests"] = { std = "+game_tests" }
files["tests/**/tests/**"] = { std = "+game_tests" }
files["bench/peers/**/*.lua"] = { std = "luajit+love" }
-- Declarations have parameters and no bodies.
files["api"] = { std = "+game+game_tests", unused_args = false, ignore = { "12.", "2[134]1" } }
