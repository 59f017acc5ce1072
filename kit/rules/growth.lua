-- How a stat grows with the level.
local check = require "kit.rules.check"

local growth = {}

-- Each takes and gives a share, from 0 at the first level to 1 at the last.
local CURVES = {
  steady = function(share) return share end,
  early = function(share) return share * (2 - share) end,
  late = function(share) return share * share end,
}

local amount = check.number(0, 999999999)
local fields = check.record({ per_level = amount, curve = check.name("curve", CURVES) }, amount)

growth.check = check.either("a number, { first, per_level = n }, { first, last } or a function", {
  number = amount,
  ["function"] = check.any,
  table = check.all(fields, function(value)
    if #value == 1 and not value.curve or #value == 2 and not value.per_level then return end
    return "must be { first, per_level = n } or { first, last, curve = name }"
  end),
})

function growth.at(curve, level, last_level)
  local value = curve
  if type(curve) == "function" then
    value = check.argument("what a stat's function returns", curve(level), amount)
  elseif type(curve) == "table" and curve[2] then
    local share = math.min(1, (level - 1) / math.max(1, last_level - 1))
    value = curve[1] + (curve[2] - curve[1]) * CURVES[curve.curve or "steady"](share)
  elseif type(curve) == "table" then
    value = curve[1] + (curve.per_level or 0) * (level - 1)
  end
  -- 0.1 thirty times over is meant to be 3.
  return math.floor(value + 1e-6)
end

return growth
