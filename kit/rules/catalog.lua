-- A file under data/ that defines things by id. It is read and checked when one of them is first asked for.
local check = require "kit.rules.check"
local name_of = require "kit.rules.name_of"

local catalog = {}

-- What data/FILE.lua returns; nothing if there is no such file.
function catalog.read(file)
  local source, path = kit.source("data/" .. file .. ".lua")
  if not source then return {} end
  local content = require("data." .. file)
  if type(content) ~= "table" then error(path .. ": it must return a table, as in: return { ... }", 0) end
  return content
end

function catalog.verify(file, content, test)
  local problem, keys = test(content)
  if not problem then return end
  local source, path = kit.source("data/" .. file .. ".lua")
  local line = require "kit.rules.line_of"(source, keys or {})
  error(("%s:%s %s"):format(path, line and line .. ":" or "", check.describe("", problem, keys)), 0)
end

-- Makes a definition from its fields. Its name is translated each time that it is read, and "iron_sword" needs none.
function catalog.define(id, fields, defaults)
  local definition, name = {}, fields.name or name_of(id)
  for key, value in pairs(fields) do
    definition[key] = math.type(value) and math.tointeger(value) or value
  end
  definition.id, definition.name = id, nil
  return setmetatable(definition, {
    __index = function(_, key)
      if key == "name" then return tr(name) end
      return defaults and defaults[key]
    end,
  })
end

-- The fields that every definition may have, added to its own.
function catalog.fields(own)
  own.name, own.description, own.icon = check.text, check.text, check.asset "sprite"
  own.order, own.extra = check.number(-1e9, 1e9), check.any
  return own
end

-- Sorts definitions as screens list them.
function catalog.sort(list)
  table.sort(list, function(a, b)
    if a.order ~= b.order then return (a.order or 0) < (b.order or 0) end
    return a.id < b.id
  end)
  return list
end

-- `format` has the `file`, the `kind` of thing, the `check` of one, and perhaps its `defaults` and a `finish` function.
function catalog.new(format)
  local self, definitions, entries, checked = {}, {}, nil, false

  -- As they are written, for other files' checks.
  function self.entries()
    entries = entries or catalog.read(format.file)
    return entries
  end

  self.id = check.name(format.kind, self.entries)

  -- The definition, or nil.
  function self.find(id)
    if definitions[id] then return definitions[id] end
    if not checked then catalog.verify(format.file, self.entries(), check.map(check.text, format.check)) end
    checked = true
    local fields = self.entries()[id]
    if not fields then return nil end
    definitions[id] = catalog.define(id, fields, format.defaults)
    if format.finish then format.finish(definitions[id]) end
    return definitions[id]
  end

  -- The definition for an id or for a definition, or an error.
  ---@return any
  function self.get(id)
    if type(id) == "table" then id = id.id or id end
    return self.find(id) or kit.fail(check.describe(type(id) == "string" and "" or "the " .. format.kind, self.id(id)))
  end

  -- What makers see: a table of definitions by id.
  self.by_id = setmetatable({}, {
    __index = function(_, id) return self.find(id) end,
    __newindex = function() kit.fail(("a new %s belongs in data/%s.lua"):format(format.kind, format.file)) end,
    __pairs = function()
      for id in pairs(self.entries()) do
        self.find(id)
      end
      return pairs(definitions)
    end,
  })
  return self
end

return catalog
