-- Reads the annotations in api/. Run as a program, it prints docs/reference.md.
local api = { sections = {}, classes = {} }

local FILES =
  [[sequences scenes saves actors movement paths bullets drawing text pictures maps sight animation light camera
  input sound events senses numbers settings kit_tools testing]]

-- A type may hold spaces inside brackets, and after the colon of a function's result.
local function split_type(text)
  local depth = 0
  for at, letter in text:gmatch "()(.)" do
    depth = depth + (letter:find "[({<]" and 1 or letter:find "[)}>]" and -1 or 0)
    if letter == " " and depth == 0 and text:sub(at - 1, at - 1) ~= ":" then
      return text:sub(1, at - 1), text:sub(at + 1)
    end
  end
  return text, ""
end

local function read_tag(entry, tag, rest)
  if tag == "class" then
    entry.class, entry.parents = rest:match "^([%w_]+):? *(.*)"
    api.classes[entry.class] = entry
  elseif tag == "alias" then
    entry.alias = rest:match "%S+"
  elseif tag == "return" then
    local type, name = split_type(rest)
    entry.returns[#entry.returns + 1] = name == "" and type or name .. ": " .. type
  elseif tag == "field" or tag == "param" then
    local name, typed = rest:match "^(%S+) (.*)"
    local type, text = split_type(typed)
    entry.members[#entry.members + 1] = { name = name, type = type, text = text }
  end
end

local paths = {}
for name in FILES:gmatch "%S+" do
  paths[#paths + 1] = "api/" .. name .. ".lua"
end
-- Each file at the top of kit/ is a global. What it describes above a local, but for itself, is private.
for path in io.popen("find kit -maxdepth 1 -name '*.lua' | LC_ALL=C sort"):lines() do
  table.insert(paths, #paths, path)
end

for _, path in ipairs(paths) do
  local folder, name = path:match "(.*)/(.*)%.lua"
  local section, entry = { file = name, in_kit = folder == "kit" }, nil
  for line in io.lines(path) do
    section.title = section.title or line:match "^%-%- (.*)"
    local note = line:match "^%-%-%-(.*)"
    if note and note ~= "@meta" then
      if not entry then
        entry = { members = {}, returns = {} }
        section[#section + 1] = entry
      end
      local tag, rest = note:match "^@(%w+) (.*)"
      if tag then
        read_tag(entry, tag, rest)
      else
        entry.text = note
      end
    elseif entry then
      entry.call, entry.global = line:match "^function ([%w_.:]+)", line:match "^([%w_]+) ="
      entry.call = entry.call or line:match("^local function (" .. name .. ")%(")
      if not (entry.call or entry.global or entry.class or entry.alias) then section[#section] = nil end
      entry = nil
    end
  end
  api.sections[#api.sections + 1] = section
end

-- Adds the names of a class's fields, and its parents', to a set.
function api.fields_of(class, set)
  for _, member in ipairs(api.classes[class].members) do
    set[member.name:match "[^?]+"] = true
  end
  for parent in api.classes[class].parents:gmatch "%w+" do
    api.fields_of(parent, set)
  end
  return set
end

local function code(text) return "`" .. text .. "`" end

local function describe_call(entry, out)
  local parameters, notes = {}, { entry.text }
  for i, member in ipairs(entry.members) do
    parameters[i] = member.name .. ": " .. member.type
    if member.text ~= "" then notes[#notes + 1] = code((member.name:gsub("%?", ""))) .. ": " .. member.text end
  end
  local returns = #entry.returns > 0 and " → " .. code(table.concat(entry.returns, ", ")) or ""
  out(("**%s**`(%s)`%s\\\n%s\n"):format(entry.call, table.concat(parameters, ", "), returns, table.concat(notes, " ")))
end

local function describe_type(entry, out)
  local parents = (entry.parents or "") ~= "" and ", with all of " .. entry.parents or ""
  out(
    ("**%s**%s%s\n"):format(
      entry.class or entry.alias or entry.global,
      parents,
      entry.text and "\\\n" .. entry.text or ""
    )
  )
  if #entry.members == 0 then return end
  out "| Field | Type | |\n|---|---|---|"
  for _, member in ipairs(entry.members) do
    out(("| %s | %s | %s |"):format(code(member.name), code((member.type:gsub("|", "\\|"))), member.text))
  end
  out ""
end

function api.reference()
  local lines =
    { "# Reference\n", "Made from `api/*.lua` by `make reference`. A name that ends in `?` may be left out.\n" }
  local function out(line) lines[#lines + 1] = line end
  for _, section in ipairs(api.sections) do
    out("## " .. section.title .. "\n")
    for _, entry in ipairs(section) do
      (entry.call and describe_call or describe_type)(entry, out)
    end
  end
  return table.concat(lines, "\n")
end

if ... then return api end
io.write(api.reference())
