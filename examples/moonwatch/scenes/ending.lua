local moth = require "parts.night_sky"
menu.disable()

local function narrate(line) say(nil, line, nil, { at = "top" }) end

if scene.args.won then
  tween(moth, { alpha = 0, over = 180 })
  wait_for(screen.fade_in { over = 60 })
  narrate "The moon is safe for one more night.\nThe roll of the watch gets a small tick beside “{party[1].name}”."
  narrate "Far below, a hen is looking at the key again."
else
  lights.ambient "#c07090"
  local choice = choose { "Face her again", "Give up", title = "The lantern is out.", at = "center", cancel = false }
  if choice == 1 then
    party.heal()
    heroes.go "shrine"
  end
end

wait_for(screen.fade_out { over = 40 })
save.new_game "main"
