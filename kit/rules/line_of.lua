-- Finds where a field is written in a data file, for error messages.

-- Returns the token at `at`, and where the next one starts. Comments and spaces are "".
local function scan(source, at)
  local dashes, level, inside = source:match("^(%-?%-?)%[(=*)%[()", at)
  if inside then
    local _, last = source:find("]" .. level .. "]", inside, true)
    return dashes == "" and "text" or "", (last or #source) + 1
  end
  local after = source:match("^%-%-[^\n]*()", at) or source:match("^%s+()", at)
  if after then return "", after end
  local quote = source:match("^['\"]", at)
  if not quote then
    local token = source:match("^[%w_]+", at) or source:match("^[=~<>]=", at) or source:sub(at, at)
    return token, at + #token
  end
  after = at + 1
  while after < #source and source:sub(after, after) ~= quote do
    after = after + (source:sub(after, after) == "\\" and 2 or 1)
  end
  return source:sub(at, after), after + 1
end

local function read_tokens(source)
  local tokens, starts, at = {}, {}, 1
  while at <= #source do
    local token, after = scan(source, at)
    if token ~= "" then
      tokens[#tokens + 1], starts[#starts + 1] = token, at
    end
    at = after
  end
  return tokens, starts
end

-- The key that is assigned by the tokens from `i` on, as in `key =` or `["key"] =`.
local function key_at(tokens, i)
  if tokens[i + 1] == "=" and tokens[i] ~= "]" then return tokens[i] end
  if tokens[i] == "[" and tokens[i + 3] == "=" then return tonumber(tokens[i + 1]) or tokens[i + 1]:sub(2, -2) end
end

-- The line of the deepest of the path's keys that is written out, or nil.
return function(source, path)
  local tokens, starts = read_tokens(source)
  -- Each open table knows how many of the path's keys lead to it, and to its current field.
  local open, deepest, place = { { reached = 0, field = 0 } }, 0, nil
  for i, token in ipairs(tokens) do
    local inner, before = open[#open], tokens[i - 1]
    local begins_field = #open > 1 and (before == "{" or before == "," or before == ";") and token ~= "}"
    local key = (begins_field or #open == 1) and key_at(tokens, i)
    if begins_field and not key then
      inner.count = inner.count + 1
      key = inner.count
    end
    if key then inner.field = inner.reached and key == path[inner.reached + 1] and inner.reached + 1 or nil end
    if key and (inner.field or 0) > deepest then
      deepest, place = inner.field, starts[i]
    end
    if token == "{" then open[#open + 1] = { reached = inner.field or #open == 1 and 0 or nil, count = 0 } end
    if token == "}" and #open > 1 then
      open[#open] = nil
      open[1].field = nil
    end
  end
  return place and select(2, source:sub(1, place):gsub("\n", "")) + 1
end
