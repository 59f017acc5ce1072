-- Saying
local Speech = require "kit.ui.speech"
local check = require "kit.rules.check"
local cutscene = require "kit.cutscene"
local dialogue = require "kit.ui.dialogue"
local modal = require "kit.ui.modal"
local name_of = require "kit.rules.name_of"

---An actor, a party member, or any table with these fields.
---@class Speaker
---@field name? string Translated, but never markup. An actor's is shown with a capital.
---@field title? string|false Markup to show in place of the name, or false for no name tag.
---@field portrait? UiPicture

---@class SayOptions
---@field portrait? UiPicture|false In place of the speaker's.
---@field at? "top"|"center"|"bottom" By default the bottom, unless the speaker is there.
---@field speed? number Characters a tick; the skin's by default.
---@field auto? number Ticks after which a finished page turns by itself.
---@field player? integer Only this player turns pages, and only they stand still.

local OPTIONS = {
  portrait = "string table boolean",
  at = { top = true, center = true, bottom = true },
  speed = "number",
  auto = "number",
  player = "number",
}

local function member_of(value)
  return not check.actor(value) and value.member and value.title == nil and require("kit.party").of(value)
end

-- An actor's `name` is for scripts to find it by, so "{hero.name}" is that of the member whose body it is.
local function with_members(values)
  local named
  for key, value in pairs(values or {}) do
    local member = member_of(value)
    if member then
      named = named or setmetatable({}, { __index = values })
      named[key] = setmetatable({ name = member.name }, { __index = value })
    end
  end
  return named or values
end

local function tag_of(speaker, values)
  if speaker.title then
    return function() return speaker.title, values end
  end
  if speaker.title == false or not speaker.name then return nil end
  local is_member = type(speaker) == "table" and getmetatable(speaker) and speaker.character
  local name = is_member and speaker.name or tr(text.escape(speaker.name))
  if type(speaker) == "userdata" and name:find "^%l" then name = tr(text.escape(name_of(name))) end
  return { name, plain = true }
end

---Types out markup in a box, page by page, and waits until it has been read. The speaker may be left out.
---@param speaker Speaker|Member|Actor|string|nil
---@param markup string
---@param values? table
---@param options? SayOptions
---@overload fun(markup: string, values?: table, options?: SayOptions)
local function say(speaker, markup, values, options)
  if type(speaker) == "string" and type(markup) ~= "string" then
    return say(nil, speaker, markup --[[@as table]], values)
  end
  speaker = type(speaker) == "string" and { name = speaker } or speaker or {}
  check.type(speaker, "table userdata", "the speaker")
  check.type(markup, "string", "the text")
  check.type(values or {}, "table", "the values")
  local actor = not check.actor(speaker) and speaker --[[@as Actor]]
  local person = member_of(speaker) or speaker
  values = with_members(values)
  local speech = setmetatable({ text = markup, values = values, name = tag_of(person, values), actor = actor }, Speech)
  speech.portrait = speaker.portrait or person.portrait
  speech.origin, speech.player = check.origin(), modal.player()
  for name, value in pairs(check.options(options, OPTIONS)) do
    speech[name] = value
  end
  check.blaming(speech.origin, function()
    if not cutscene.skipping() then dialogue.wait_turn(speech.player) end
    speech:lay_out()
    if not cutscene.skipping() then modal.run(speech) end
    speech.page, speech.typing = speech.layout.pages, math.huge
    dialogue.said(speech)
  end)
end

return say
