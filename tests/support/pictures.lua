-- Compares PNG files of any size, with their transparency.
local pictures = {}

local PIECE = 256 -- bytes that are compared at once

local function open(path)
  local pipe = assert(io.popen("pngtopam -quiet -alphapam '" .. path .. "'"))
  local header = {}
  for line in pipe:lines() do
    if line == "ENDHDR" then break end
    header[line:match "^%S+"] = tonumber(line:match "%S+$")
  end
  assert(header.DEPTH == 4 and header.MAXVAL == 255, path .. " is not a picture in colour")
  return pipe, ("%dx%d"):format(header.WIDTH, header.HEIGHT)
end

local function count_in(first, second, tolerance)
  local a, b, count, abs = { first:byte(1, -1) }, { second:byte(1, -1) }, 0, math.abs
  for i = 1, #a, 4 do
    local most = math.max(abs(a[i] - b[i]), abs(a[i + 1] - b[i + 1]), abs(a[i + 2] - b[i + 2]))
    if a[i + 3] == 0 and b[i + 3] == 0 then most = 0 end
    if most > tolerance or abs(a[i + 3] - b[i + 3]) > tolerance then count = count + 1 end
  end
  return count
end

-- How many pixels differ by more than `tolerance` levels in some channel. Wholly clear pixels have no colour.
function pictures.differences(first_path, second_path, tolerance)
  local first, size = open(first_path)
  local second, second_size = open(second_path)
  assert(size == second_size, ("%s is %s, but %s is %s"):format(first_path, size, second_path, second_size))
  local count = 0
  for a in first:lines(65536) do
    local b = second:read(#a)
    for at = 1, a == b and 0 or #a, PIECE do
      local p, q = a:sub(at, at + PIECE - 1), b:sub(at, at + PIECE - 1)
      if p ~= q then count = count + count_in(p, q, tolerance) end
    end
  end
  assert(first:close() and second:close())
  return count
end

function pictures.size(path)
  local file = assert(io.open(path, "rb"))
  local width, height = string.unpack(">I4I4", file:read(24), 17)
  file:close()
  return width, height
end

return pictures
