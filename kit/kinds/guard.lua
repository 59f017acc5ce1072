-- A guard's temperament. The engine looks, listens and walks; this runs only when something changes.
local check = require "kit.rules.check"
local duty = require "kit.stealth.duty"
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"
local machine = require "kit.machine"
local stealth = require "kit.stealth"

local DOUBT, GLANCE, CAUTION = 45, 120, 1200 -- ticks

local guard = kind.define(
  { team = "enemy", radius = 6, faces_hero = false, pace = 0.6, run_pace = 1.3, shout = 128, search = 240 },
  "on_talk",
  gadget.VISION,
  {
    pace = gadget.number(0.01, 64),
    run_pace = gadget.number(0.01, 64),
    shout = gadget.number(0, 1024),
    search = kind.is_amount,
    pause = kind.is_amount,
    wakes = kind.is_amount,
    takedown = kind.is_flag,
    states = check.table,
  }
)

local function shout(self, place) noise(self, tonumber(self.shout) or 0, { alarm = place }) end

local function found(self, body)
  if body then body.found = true end
  senses.caution(CAUTION)
  shout(self, senses.clue(self))
  machine.go(self, "search")
end

local function search_there(self) machine.go(self, "search") end

local function ignore() end

guard.states = {
  start = "patrol",
  -- Events come with the other actor, if there is one.
  on = {
    glimpse = function(self) machine.go(self, "suspicious") end,
    hear = function(self) machine.go(self, "suspicious") end,
    alarm = search_there,
    find = found,
    spot = "alert",
  },

  patrol = { enter = duty.patrol, exit = duty.leave_patrol },

  suspicious = function(self, place)
    place = duty.lead(self, place)
    senses.set(self, { look = place })
    wait(DOUBT)
    duty.go(self, place)
    duty.look_about(self, GLANCE)
    return "return"
  end,

  search = {
    run = function(self, place)
      duty.go(self, duty.lead(self, place))
      duty.look_about(self, tonumber(self.search))
      return "return"
    end,
    on = { glimpse = search_there, hear = search_there },
  },

  alert = {
    enter = function(self, intruder)
      self.chase = intruder
      shout(self, intruder)
    end,
    on = {
      reach = function(self, intruder) stealth.catch(intruder, self) end,
      lose = search_there,
      hear = ignore,
      alarm = ignore,
    },
  },

  ["return"] = function(self)
    while not duty.go_back(self) do
      duty.look_about(self, GLANCE)
    end
    return "patrol"
  end,

  down = {
    enter = function(self)
      senses.remove(self)
      senses.mark(self, { evidence = not self.found, harmless = true })
      self.speed, self.on_talk, self.layer, self.solid = 0, false, self.layer - 0.25, false
      if not pcall(self.play, self, "down") then self.rotation = 90 end
    end,
    run = function(self)
      if not self.stunned then return end
      wait(self.stunned)
      return "search"
    end,
    exit = function(self)
      senses.mark(self, { evidence = false, harmless = false })
      self.on_talk, self.found, self.stunned, self.layer, self.rotation = nil, nil, nil, self.layer + 0.25, 0
      self:play()
    end,
    on = { glimpse = ignore, hear = ignore, alarm = ignore, find = ignore, spot = ignore },
  },
}

function guard:on_ready()
  if not kind.flag(self.takedown == nil or self.takedown) then self.prompt = false end
  duty.begin(self)
end

function guard:on_sense(event, other)
  if event == "spot" and not other then return end
  machine.send(self, event, other)
  if event == "spot" and self.state ~= "down" then signal.emit("spotted", other, self) end
end

function guard:on_use(hero) stealth.takedown(hero, self) end

function guard:on_death()
  stealth.down(self, false)
  return false
end

return guard
