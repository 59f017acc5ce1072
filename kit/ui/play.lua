-- The part of `play` that works windows. It runs in the tests' own Lua state, and only presses and looks.
local play = ...

local PATIENCE, LONGEST_TALK, QUIET = 600, 36000, 4

local function probe(call, first, second)
  return play.eval(("return require('kit.ui.probe').%s(%q, %q)"):format(call, first, second))
end

local function fail(problem)
  local shown = play.shown()
  error(problem .. (#shown > 0 and '; on show: "' .. table.concat(shown, '", "') .. '"' or "; nothing is on show"), 0)
end

local function check_text(value)
  if type(value) ~= "string" then error("the text must be a string, not " .. type(value), 0) end
end

local function player_of(options)
  for name in pairs(options or {}) do
    if name ~= "player" then error(("unknown option '%s'; the choices are player"):format(name), 0) end
  end
  return options and options.player
end

-- One tick of getting on with whatever is not the question.
local function go_on(look)
  if look.state == "saying" then return play.press("confirm", { player = look.player }) end
  play.wait()
end

-- Until the press has had its effect, and a window that it closed has gone.
local function settle(player)
  play.wait()
  for _ = 1, QUIET do
    if play.has_quit() or probe("look", nil, player).state ~= "closing" then return end
    play.wait()
  end
end

local calls = {}

function calls.shown() return probe "shown" end

function calls.shows(wanted)
  check_text(wanted)
  for _, shown in ipairs(play.shown()) do
    if shown:find(wanted, 1, true) then return true end
  end
  return false
end

function calls.read_on(options)
  local player, pages, quiet = player_of(options), {}, 0
  for _ = 1, LONGEST_TALK do
    local look = not play.has_quit() and probe("look", nil, player)
    quiet = look and look.state == "none" and quiet + 1 or 0
    if not look or look.state == "asking" or quiet > QUIET then return table.concat(pages, "\n") end
    pages[#pages + 1] = look.is_typed and look.page or nil
    go_on(look)
  end
  fail "the dialogue does not end"
end

function calls.choose(wanted, options)
  check_text(wanted)
  local player, waited = player_of(options), 0
  for _ = 1, LONGEST_TALK do
    local look = probe("look", wanted, player)
    if look.disabled then fail(('"%s" is disabled'):format(wanted)) end
    if look.steps and not look.arrives and not look.steps[1] then fail(('no presses lead to "%s"'):format(wanted)) end
    for _, step in ipairs(look.steps or {}) do
      for _ = 1, step[2] or 1 do
        play.press(step[1], { player = look.player })
      end
    end
    if look.arrives then return play.has_quit() or settle(player) end
    if not look.steps then go_on(look) end
    waited = (look.steps or look.state == "saying") and 0 or waited + 1
    if waited > PATIENCE then break end
  end
  fail(('there is no "%s" to choose'):format(wanted))
end

function calls.click(x, y)
  if type(x) == "string" then
    local wanted = x
    for _ = 1, PATIENCE do
      x, y = probe("spot", wanted)
      if x then break end
      go_on(probe "look")
    end
    if not x then fail(('there is no "%s" to click'):format(wanted)) end
  end
  play.point(x, y)
  play.key "mouse_left"
  if not play.has_quit() then play.wait() end
  if not play.has_quit() then settle() end
end

function calls.drag(x1, y1, x2, y2)
  play.point(x1, y1)
  play.hold_key "mouse_left"
  play.wait()
  play.point(x2, y2)
  play.wait()
  play.release_key "mouse_left"
  play.wait()
end

-- Whatever goes wrong in these is blamed on the test's line.
for name, call in pairs(calls) do
  play[name] = function(...)
    local results = table.pack(pcall(call, ...))
    if not results[1] then error(results[2]:gsub("^kit/[^:]*:%d+: ", ""), 2) end
    return table.unpack(results, 2, results.n)
  end
end
