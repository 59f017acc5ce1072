-- Finds a maker's mistakes in calls to the interface, and blames the maker's line.
local check = {}

-- The types that may stand for a text.
check.TEXT = "string number table function"

-- `types` lists Lua's types, with spaces between.
function check.type(value, types, what)
  if types == "any" or types:find(type(value), 1, true) then return end
  local got = value == nil and "nil" or "a " .. type(value)
  kit.fail(("%s must be a %s, not %s"):format(what, types:gsub(" ", " or a "), got))
end

-- `known` gives each option's types, or a table whose keys are its choices. Items of the list are left alone.
function check.options(given, known)
  if given == nil then return {} end
  check.type(given, "table", "the options")
  for name, value in pairs(given) do
    local wanted = known[name]
    if type(wanted) == "table" then
      if wanted[value] == nil then kit.fail(kit.unknown(name, value, wanted)) end
    elseif wanted then
      check.type(value, wanted, "'" .. name .. "'")
      if value ~= value then kit.fail("'" .. name .. "' is not a number (NaN)") end
    elseif math.type(name) ~= "integer" then
      kit.fail(kit.unknown("option", name, known))
    end
  end
  return given
end

function check.count(value, what, least)
  if value ~= nil and not (math.tointeger(value) and value >= least) then
    kit.fail(("'%s' must be a whole number from %d, not %s"):format(what, least, value))
  end
end

function check.is_actor(value) return type(value) == "userdata" and pcall(actors.screen_box, value) end

function check.asset(kind, name)
  local problem = kit.missing(kind, name)
  if problem then kit.fail(problem) end
end

-- "file:line: " of the maker's call that is under way.
function check.origin() return select(2, pcall(kit.fail, "")) end

local function pass_on(origin, ok, ...)
  if ok then return ... end
  local message = ...
  error(type(message) == "string" and message:gsub("^kit/[^:]*:%d+: ", function() return origin end) or message, 0)
end

-- Calls a function. An error that would point into the kit, such as for a bad colour, points at `origin` instead.
function check.blaming(origin, fn, ...) return pass_on(origin, pcall(fn, ...)) end

return check
