-- The entries of the title screen and the pause menu: the usual ones, less those taken out, with the maker's own.
local check = require "kit.rules.check"

local entries = {}

entries.is_condition = check.either("true, false or a function", { boolean = check.any, ["function"] = check.any })

local function is_labelled_function(entry)
  if type(entry[1]) ~= "string" or type(entry[2]) ~= "function" then
    return 'must be a label and a function, as { "Credits", show_credits }'
  end
end

-- A check for options that have these fields, `without`, and a list of entries. `names` are the usual entries'.
function entries.check(names, fields)
  local is_name, is_condition = check.choice("entry", table.unpack(names)), entries.is_condition
  local is_entry = check.record({ before = is_name, visible = is_condition, disabled = is_condition }, check.any)
  fields.without = check.list(is_name)
  return check.record(fields, check.all(is_entry, is_labelled_function), "option")
end

function entries.now(value, ...)
  if type(value) == "function" then return value(...) end
  return value
end

-- Those to show now. The maker's come before "options" unless they say otherwise.
function entries.list(usual, options)
  local list, without = {}, {}
  for _, name in ipairs(options.without or {}) do
    without[name] = true
  end
  local function add(entry)
    if entry.visible == nil or entries.now(entry.visible, options) then list[#list + 1] = entry end
  end
  for _, entry in ipairs(usual) do
    for _, own in ipairs(options) do
      if (own.before or "options") == entry.name then add(own) end
    end
    if not without[entry.name] then add(entry) end
  end
  return list
end

-- Only the usual entries, which have names, are given the options.
function entries.pick(entry, options)
  if entry.name then return entry[2](options) end
  entry[2]()
end

function entries.row(entry, options) return { entry[1], disabled = entries.now(entry.disabled, options) } end

return entries
