-- The engine calls this once a scene's files first wait, if its map or the saved state has any use for events.
local object = require "kit.events.object"

-- The object's own properties are its first page, and those such as "page2.when" the rest.
local function read_pages(actor, properties)
  local list, numbered = { { when = properties.when } }, {}
  for name, value in pairs(properties) do
    local number, field = name:match "^page *(%d+)%.(.+)"
    number = tonumber(number)
    if number and number < 2 then object.fail(actor, name .. ": the object itself is page 1, so begin at page2") end
    if number then
      numbered[number] = numbered[number] or {}
      numbered[number][field] = value
    end
  end
  for _, page in pairs(numbered) do
    list[#list + 1] = page
  end
  if type(properties.pages) == "table" then table.move(properties.pages, 1, #properties.pages, #list + 1, list) end
  return (properties.when or #list > 1) and list
end

-- Any other property may be the maker's own, so only one that is very like an unset one is taken for a mistake.
local function refuse_misspellings(actor, properties, known)
  for name in pairs(properties) do
    local message = not known[name] and kit.unknown("property", name, known)
    local meant = message and message:match "did you mean '(.*)'"
    local close = meant and (meant == name:lower() or #name > 5 and name:sub(1, 3) == meant:sub(1, 3))
    if close and properties[meant] == nil then object.fail(actor, message) end
  end
end

return function(objects, outermost)
  local state = save.state "events"
  if outermost and state.bodies then require("kit.events.bodies").bring() end
  for _, entry in ipairs(objects) do
    local actor, properties, class = table.unpack(entry)
    local list = actor.alive and read_pages(actor, properties)
    if class and class.properties then refuse_misspellings(actor, properties, class.properties) end
    -- One with no sprite that is set off by anything but talking is there to be walked over.
    local patch = class and properties.solid == nil and (properties.trigger or "talk") ~= "talk"
    if patch and class.solid and not actor.sprite then actor.solid = false end
    if list then require "kit.pages"(actor, list) end
    if actor.alive and class then object.arm(actor) end
    if actor.alive and properties.schedule then require "kit.schedule"(actor, properties.schedule) end
  end
  if outermost and state.hotseat then require("kit.events.turns").watch() end
  if outermost and state.coop then require("kit.events.couch").watch() end
end
