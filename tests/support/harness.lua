-- Runs the real program on games that a test writes. From the repository's root:
--   lua5.4 tests/NAME.lua build/rondel [FILTER]
local T = {}

function T.quote(text) return "'" .. text:gsub("'", [['\'']]) .. "'" end

function T.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read "a"
  file:close()
  return text
end

function T.exists(path) return os.execute("test -e " .. T.quote(path)) == true end

local scratch = io.popen("mktemp -d"):read "l"
local made, passed, failed = 0, 0, 0

-- A new path in the scratch folder.
function T.path(name)
  made = made + 1
  return ("%s/%d-%s"):format(scratch, made, name)
end

function T.write(path, text)
  assert(os.execute("mkdir -p " .. T.quote(path:match "^(.*)/")))
  assert(assert(io.open(path, "wb")):write(text):close())
  return path
end

-- No test sees the user's own saves.
T.data_home = scratch .. "/data"

function T.shell(command)
  local errors = scratch .. "/stderr"
  local pipe = io.popen(("export XDG_DATA_HOME=%s; { %s\n} 2>%s"):format(T.data_home, command, errors))
  local out = pipe:read "a"
  local _, _, status = pipe:close()
  return { out = out, err = T.read(errors), status = status }
end

function T.must(command)
  local result = T.shell(command)
  assert(result.status == 0, command .. "\n" .. result.out .. result.err)
  return result.out
end

T.program = T.quote(assert(arg[1], "name the rondel program"))

-- The checks that scripts under test use, from a module that shifts none of their line numbers.
local CHECKS = [[
function same(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(got, wanted), 2) end
end
function near(got, wanted, tolerance)
  if not (math.abs(got - wanted) <= (tolerance or 1e-3)) then error(("got %s, wanted %s"):format(got, wanted), 2) end
end
function fails(text, fn, ...)
  local ok, message = pcall(fn, ...)
  if ok or not message:find(text, 1, true) then error(("got %s, wanted an error with: %s"):format(message, text), 2) end
end
local notes = {}
function note(...) notes[#notes + 1] = table.concat({ ... }, ":") end
function noted(wanted)
  local got = table.concat(notes, " ")
  notes = {}
  if got ~= wanted then error(("noted '%s', wanted '%s'"):format(got, wanted), 2) end
end
function done() print "done" quit() end
]]

-- `files` maps paths to text or to { copy = PATH }. A string alone is main.lua.
function T.game(files)
  local folder = T.path "game"
  files = type(files) == "string" and { ["main.lua"] = files } or files
  T.write(folder .. "/common.lua", CHECKS)
  for path, content in pairs(files) do
    T.write(folder .. "/" .. path, type(content) == "table" and T.read(content.copy) or content)
  end
  return folder
end

function T.rondel(arguments) return T.shell(T.program .. " " .. arguments) end

function T.run(folder, flags) return T.rondel(("run %s --headless %s"):format(T.quote(folder), flags or "")) end

function T.contains(text, ...)
  for _, wanted in ipairs { ... } do
    if not text:find(wanted, 1, true) then error(("wanted '%s' in:\n%s"):format(wanted, text), 2) end
  end
end

function T.equal(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(got, wanted), 2) end
end

function T.ends(result, status, ...)
  if result.status ~= status then
    error(("status %s, wanted %d\n%s%s"):format(result.status, status, result.out, result.err), 2)
  end
  T.contains(status == 0 and result.out or result.err, ...)
  return result
end

function T.case(name, body)
  if arg[2] and not name:find(arg[2], 1, true) then return end
  local ok, message = pcall(body)
  if ok then
    passed = passed + 1
  else
    failed = failed + 1
    print(("FAIL %s\n%s\n"):format(name, message))
  end
end

-- A replay with these lines and no hashes: input for a run.
function T.input(lines) return T.write(T.path "input.replay", "rondel-replay 1\n" .. lines .. "\nend 5000\n") end

-- The game must reach `done()`, which is implied at the end of a lone main.lua, and must replay to the same hash.
function T.script(name, source, files, input)
  T.case(name, function()
    local all = { ["main.lua"] = source .. "\ndone()" }
    for path, content in pairs(files or {}) do
      all[path] = content
    end
    local folder, record = T.game(all), T.path "run.replay"
    local flags = ("--ticks 5000 --save-dir %s --record %s"):format(T.path "saves", record)
      .. (input and " --replay " .. T.input(input) or "")
    local first = T.ends(T.run(folder, flags), 0, "done\n")
    T.equal(T.ends(T.run(folder, "--replay " .. record), 0).out, first.out)
  end)
end

-- The game must fail with all of these on standard error.
function T.fault(name, files, ...)
  local wanted = { ... }
  T.case(name, function() T.ends(T.run(T.game(files), "--ticks 5000"), 1, table.unpack(wanted)) end)
end

-- The keys of a set, as one text.
function T.sorted(set)
  local list = {}
  for name in pairs(set) do
    list[#list + 1] = name
  end
  table.sort(list)
  return table.concat(list, " ")
end

-- Holds a class in api/ to the options that `call` takes. Given `odd`, an option like no other, the engine lists them.
function T.options(class, call)
  T.case("the options of " .. class, function()
    local mod = T.game("local odd = { zzzzzzzzzz = 1 } " .. call)
    local choices, real =
      T.run("examples/moonwatch", "--ticks 1 --mod " .. mod).err:match "the choices are ([^\n]*)", {}
    for name in choices:gmatch "[%w_]+" do
      real[name] = true
    end
    T.equal(T.sorted(real), T.sorted(require("tools.api").fields_of(class, {})))
  end)
end

-- A function from x and y to "#rrggbb", and the picture's size.
function T.pixels(png)
  local ppm = T.must("convert " .. T.quote(png) .. " -depth 8 ppm:-")
  local width, height, first = ppm:match "^P6%s+(%d+)%s+(%d+)%s+255%s()"
  return function(x, y)
    local at = first + (y * width + x) * 3
    return ("#%02x%02x%02x"):format(ppm:byte(at, at + 2))
  end,
    tonumber(width),
    tonumber(height)
end

function T.repeated(value, count)
  local list = {}
  for i = 1, count do
    list[i] = value
  end
  return list
end

-- A PNG from rows of letters, each a colour or "." for nothing.
function T.png(...)
  local colors =
    { r = "\255\0\0\255", g = "\0\255\0\255", b = "\0\0\255\255", w = "\255\255\255\255", ["."] = "\0\0\0\0" }
  colors.s = "\255\255\255\128" -- sheer
  local rows, png = { ... }, T.path "image.png"
  local raw = T.write(T.path "image.rgba", (table.concat(rows):gsub(".", colors)))
  T.must(("convert -size %dx%d -depth 8 %s PNG32:%s"):format(#rows[1], #rows, raw, png))
  return { copy = png }
end

function T.leave(status)
  os.execute("rm -rf " .. T.quote(scratch))
  os.exit(status)
end

function T.skip(reason)
  print("skipped: " .. reason)
  T.leave(77)
end

function T.finish()
  print(("%d passed, %d failed"):format(passed, failed))
  T.leave(failed == 0 and passed > 0)
end

return T
