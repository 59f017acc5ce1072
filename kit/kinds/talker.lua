-- Someone with a few lines to say.
local kind = require "kit.events.kind"

local talker = kind.define({ solid = true }, "on_talk", kind.SPEECH)

function talker:on_use(hero)
  kind.sound(self)
  kind.say(self, self.text, { self = self, hero = hero })
  kind.finish(self, hero)
end

return talker
