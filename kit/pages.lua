-- Pages
local check = require "kit.rules.check"
local object = require "kit.events.object"
local poll = require "kit.events.poll"

---Its other fields and handlers are the actor's while it is in force.
---@class Page
---@field when? string|fun(self: Actor): any Such as "vars.bridge_fixed and not self.open". Without it, it always holds.
---@field run? fun(self: Actor) A sequence that ends when the page gives way.
---@field tile? TileName For a map's object that shows a tile.
---@field [string] any

-- An animation needs its sprite and its facing first. A place, a facing and hit points are not given back.
local EARLY, LATE = { "sprite", "facing" }, { "frame", "animation" }
local APART = { when = true, run = true, tile = true }
local KEPT = { x = true, y = true, cell = true, facing = true, hp = true, gone = true }
for _, habit in ipairs(object.HABITS) do
  KEPT[habit] = true
end

local is_rule = check.record {
  when = check.either("a text or a function", { string = check.any, ["function"] = check.any, boolean = check.any }),
  run = check.code,
}
local is_page = check.all(check.table, function(page) return is_rule { when = page.when, run = page.run } end)

local books = object.registry() -- by actor: its pages, their conditions and the number of the one in force
local shared = {} -- a text that does not mention `self` is asked once for all who use it
local job

local function start(book)
  local actor, page = book.actor, book.pages[book.number]
  local sequence = book.sequence --[[@as Sequence?]]
  if sequence then
    sequence:cancel()
    kit.halt(actor)
  end
  book.sequence = page and page.run and not actor.control and actor:run(page.run, actor) or nil
end

-- The overlay has given it all but the engine's own fields. Returns what those were.
local function assign(actor, fields)
  local before, given = {}, nil
  local function set(name)
    local value, old = fields[name], actor[name]
    if value == nil or (value == old and name ~= "frame" and name ~= "animation") then return end
    if name == "frame" or name == "animation" then
      given = given or kit.fields(actor)
      old = given[name]
    end
    if not KEPT[name] and not before[name] then before[name] = { old } end
    actor[name] = value
  end
  for _, name in ipairs(EARLY) do
    set(name)
  end
  for name in pairs(fields) do
    if name ~= "frame" and name ~= "animation" then set(name) end
  end
  for _, name in ipairs(LATE) do
    set(name)
  end
  return before
end

local function undo(book)
  local actor, before = book.actor, book.before
  if before.sprite then actor.sprite = before.sprite[1] end
  for name, old in pairs(before) do
    if name == "frame" and not old[1] then
      actor.animation = nil
    elseif name ~= "sprite" then
      actor[name] = old[1]
    end
  end
  if book.retiled then kit.retile(actor) end
  if book.restore_habit then book.restore_habit() end
end

local function show(book, page)
  local actor, fields, has_habit = book.actor, {}, false
  undo(book)
  for name, value in pairs(page) do
    if not APART[name] then fields[name] = value end
  end
  for _, habit in ipairs(object.HABITS) do
    has_habit = has_habit or page[habit] ~= nil
  end
  book.restore_habit, book.retiled = has_habit and object.keep_habit(actor), page.tile
  object.overlay(actor, fields)
  book.before = assign(actor, fields)
  if page.tile then kit.retile(actor, page.tile) end
end

local function turn(book)
  local number = #book.pages
  while number > 0 and not book.conditions[number].holds do
    number = number - 1
  end
  if number == book.number or books[book.actor] ~= book or not book.actor.alive then return end
  book.number = number
  local ok, problem = pcall(show, book, book.pages[number] or {})
  if not ok then
    object.fail(book.actor, ("page %d: %s"):format(number, (tostring(problem):gsub("^kit/%S+:%d+: ", ""))))
  end
  object.set_away(book.actor, "page", number == 0)
  start(book)
end

local function is_current(book) return books[book.actor] == book and book.actor.alive end

-- Forgets the conditions of actors that are gone, or have been given other pages.
local function weed()
  poll.keep(function(condition)
    local users = {}
    for _, book in ipairs(condition.books) do
      users[#users + 1] = is_current(book) and book or nil
    end
    condition.books = users
    if condition.text and not users[1] then shared[condition.text] = nil end
    return users[1]
  end)
end

local untidy = false

local function ask_all(changed)
  if untidy then weed() end
  untidy = false
  local faulty, problem = poll.ask(changed)
  if not faulty then return changed end
  if faulty.actor.alive and not faulty.source then error(problem, 0) end
  if faulty.actor.alive then object.fail(faulty.actor, tostring(problem)) end
  -- It was about an actor that has been removed. The changes that were found before it still count.
  faulty.books, untidy = {}, true
  return ask_all(changed)
end

local function refresh()
  for _, condition in ipairs(ask_all {}) do
    for _, book in ipairs(condition.books) do
      turn(book)
    end
  end
  untidy = untidy or now() % 256 == 0
end

poll.catch_up = refresh

local ALWAYS, NEVER = { holds = true }, { holds = false }

local function condition_for(book, when)
  local actor, source = book.actor, type(when) == "string" and when
  if when == nil or when == true or source and not source:find "%S" then return ALWAYS end
  if when == false then return NEVER end
  local condition = shared[when]
  if not condition then
    condition = { actor = actor, books = {}, source = source, text = source and not source:find "self" and source }
    condition.test = source and object.compile(actor, "when", "return " .. source) or when
    condition.holds = not not (source and object.call(actor, condition.test) or not source and when(actor))
    poll.add(condition)
    if condition.text then shared[source] = condition end
  else
    book.stale = book.stale or (not object.call(actor, condition.test)) == condition.holds
  end
  condition.books[#condition.books + 1] = book
  return condition
end

---Gives an actor pages, in place of any before. The last whose condition holds is in force; with none, it is away.
---@param actor Actor
---@param list Page[]
local function pages(actor, list)
  check.argument("the first argument", actor, check.actor)
  object.check(actor, "pages", list, check.list(is_page))
  local book = books[actor] or { before = {} }
  untidy = untidy or book.actor ~= nil
  book = { before = book.before, retiled = book.retiled, restore_habit = book.restore_habit, sequence = book.sequence }
  book.actor, book.pages, book.conditions = actor, list, {}
  for number, page in ipairs(list) do
    book.conditions[number] = condition_for(book, page.when)
  end
  books[actor] = book
  object.on_control(actor, "page", function() start(book) end)
  job = job or every_tick(refresh, { priority = 900, always = false })
  if book.stale then refresh() end
  turn(book)
end

return pages
