-- Checks on data and on calls. A check is a function that returns nothing for a good value. For a bad one it returns
-- what is wrong, and the list of keys that lead to the fault if that lies deeper. Those from `argument` on raise it.
local check = {}

local function show(value)
  if type(value) == "string" then return "'" .. value .. "'" end
  if type(value) == "table" or type(value) == "function" then return "a " .. type(value) end
  return type(value) == "userdata" and "an object" or tostring(value)
end

function check.wrong(wanted, value) return ("must be %s, not %s"):format(wanted, show(value)) end

local function under(key, problem, path)
  path = path or {}
  table.insert(path, 1, key)
  return problem, path
end

local function of_type(name, wanted)
  return function(value)
    if type(value) ~= name then return check.wrong(wanted, value) end
  end
end

check.text = of_type("string", "a string")
check.flag = of_type("boolean", "true or false")
check.table = of_type("table", "a table")
check.code = of_type("function", "a function")

function check.any() end

function check.actor(value)
  if getmetatable(value) ~= "actor" then return check.wrong("an actor", value) end
end

function check.number(low, high)
  return function(value)
    if type(value) == "number" and value >= low and value <= high then return end
    return check.wrong(("a number from %s to %s"):format(low, high), value)
  end
end

function check.whole(low, high)
  return function(value)
    if type(value) == "number" and value % 1 == 0 and value >= low and value <= high then return end
    return check.wrong(("a whole number from %d to %d"):format(low, high), value)
  end
end

-- A key of `known`, or of the table that this function returns.
function check.name(kind, known)
  return function(value)
    if type(value) ~= "string" then return check.wrong("a string", value) end
    local names = type(known) == "function" and known() or known
    if names[value] == nil then return kit.unknown(kind, value, names) end
  end
end

function check.choice(kind, ...)
  local known = {}
  for _, name in ipairs { ... } do
    known[name] = true
  end
  return check.name(kind, known)
end

function check.asset(kind)
  return function(value)
    return check.text(value) or kit.missing(kind, kind == "sprite" and value:gsub("#%d+$", "") or value)
  end
end

-- A table with any keys that pass one check, and values that pass another.
function check.map(keys, values)
  return function(value)
    if type(value) ~= "table" then return check.table(value) end
    for key, member in pairs(value) do
      local bad_key = keys(key)
      if bad_key then return bad_key:gsub("^must", "each key must"), { key, about_key = true } end
      local problem, path = values(member)
      if problem then return under(key, problem, path) end
    end
  end
end

-- A table with named fields, which may be left out. With `each` it is a list as well, whose items pass that.
function check.record(fields, each, kind)
  return function(value)
    if type(value) ~= "table" then return check.table(value) end
    local count = 0
    for key, member in pairs(value) do
      local test = fields[key]
      if each and key == count + 1 then
        test, count = each, key
      end
      if not test then
        local stray = math.type(key) and (each and "the list has a gap before this" or "this needs a field's name")
        return stray or kit.unknown(kind or "field", key, fields), { key, about_key = not stray }
      end
      local problem, path = test(member)
      if problem then return under(key, problem, path) end
    end
  end
end

function check.list(each) return check.record({}, each) end

-- Picks a check by the value's type, as in { number = ..., table = ... }.
function check.either(wanted, by_type)
  return function(value)
    local test = by_type[type(value)]
    if test then return test(value) end
    return check.wrong(wanted, value)
  end
end

-- One name, or a list of them.
function check.names(each) return check.either("a name or a list", { string = each, table = check.list(each) }) end

-- Tries one check after another.
function check.all(first, second)
  return function(value)
    local problem, path = first(value)
    if problem then return problem, path end
    return second(value)
  end
end

-- Such as "sword.price must be a number".
function check.describe(what, problem, path)
  path = path or {}
  for i = 1, #path - (path.about_key and 1 or 0) do
    local key = path[i]
    what = what .. (type(key) == "string" and (what == "" and "" or ".") .. key or "[" .. tostring(key) .. "]")
  end
  return what .. (what == "" and "" or problem:find "^must" and " " or ": ") .. problem
end

-- Returns the argument of a call if it passes, and else raises an error at the maker's line.
---@return any
function check.argument(what, value, test)
  local problem, path = test(value)
  if problem then kit.fail(check.describe(what, problem, path)) end
  return math.type(value) and math.tointeger(value) or value
end

-- Widgets are made by the hundred, so their options are listed as Lua's types with spaces between, such as a text's.
check.TEXT = "string number table function"

function check.type(value, types, what)
  if types == "any" or types:find(type(value), 1, true) then return end
  kit.fail(what .. " " .. check.wrong("a " .. types:gsub(" ", " or a "), value))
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
  if value ~= nil then check.argument("'" .. what .. "'", value, check.whole(least, 999999999)) end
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
