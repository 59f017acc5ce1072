-- How people haggle: the kit's temperaments, and those that data/temperaments.lua adds or changes.
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"

local temperaments = {}

local LINES = {
  greeting = "What can I do for you?",
  opening = "{price}. What do you say?",
  countered = "Let us say {price}.",
  firm = "That is no better. {price}.",
  insulted = "You cannot be serious. {price}.",
  final = "{price}, and that is my last word.",
  accepted = "{price} it is.",
  walked = "Enough! That deal is off, for good.",
  refused = "We are done talking about that.",
  thanks = "Thank you.",
}

local FAIR = { patience = 4, give = 0.2, haste = 0.6, whim = 0.3, insult = 0.5, lines = {} }

local USUAL = {
  fair = FAIR,
  generous = { patience = 6, give = 0.3, haste = 0.7, insult = 0.3, lines = { countered = "For you, {price}." } },
  stingy = { patience = 5, give = 0.12, haste = 0.4, lines = { countered = "You will ruin me. {price}." } },
  proud = { patience = 3, give = 0.25, insult = 0.75, lines = { insulted = "You insult me. {price}." } },
  hasty = { patience = 2, give = 0.3, haste = 0.9, whim = 0.6, lines = { opening = "{price}. Quickly, now." } },
}

temperaments.patience = check.whole(1, 20)
temperaments.lines = check.map(check.name("line", LINES), check.text)

local share = check.number(0, 1)
local written = catalog.read "temperaments"
local fields = { patience = temperaments.patience, lines = temperaments.lines }
fields.give, fields.haste, fields.whim, fields.insult = share, share, share, share
catalog.verify("temperaments", written, check.map(check.text, check.record(fields)))

-- Later tables win.
local function merge(...)
  local merged = {}
  for _, source in ipairs { ... } do
    for key, value in pairs(source) do
      merged[key] = value
    end
  end
  return merged
end

temperaments.merge, temperaments.by_id = merge, {}
for id in pairs(merge(USUAL, written)) do
  local usual, own = USUAL[id] or FAIR, written[id] or {}
  temperaments.by_id[id] = merge(FAIR, usual, own, { lines = merge(LINES, usual.lines, own.lines or {}) })
end
temperaments.id = check.name("temperament", temperaments.by_id)

return temperaments
