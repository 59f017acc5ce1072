-- Something to read.
local check = require "kit.rules.check"
local kind = require "kit.events.kind"

local sign = kind.define({ solid = true, faces_hero = false, possessable = false }, "on_talk", { text = check.text })

function sign:on_use(hero)
  kind.sound(self)
  kind.say(nil, self.text, { self = self, hero = hero })
  kind.finish(self, hero)
end

return sign
