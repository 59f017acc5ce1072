-- Either does nothing once it has started, so coming back here is harmless.
local ana, bo = { name = "Ana", sprite = "keeper" }, { name = "Bo", sprite = "child" }
if vars.shared then
  coop.start { ana, bo }
else
  hotseat.start { ana, bo, turn = 20 * 60 }
end

machine.start(actors.named "cat", {
  start = "prowl",
  prowl = {
    enter = function(self) self.wander = 3 end,
    check = function(self) return heroes.get() and self:distance_to(heroes.get()) < 24 and "purr" end,
  },
  purr = function(self)
    wait_for(balloon(self, "♥"))
    wait(240)
    return "prowl"
  end,
})

if not vars.welcomed then
  vars.welcomed = true
  cutscene(function()
    local merchant = actors.named "merchant"
    wait_for(camera.pan_to(merchant))
    say(merchant, "The first to hold 100 gold wins the fair. I buy whatever you find!")
    wait_for(camera.pan_to(vars.shared and coop.focus() or heroes.get()))
  end, { bars = true })
end
