-- The village's cutscenes. Everyday talk is in maps/village.tmx.
local story = {}

local elder, child, gate = actors.named "elder", actors.named "child", actors.named "north gate"

local function keys()
  return { possess = input.prompt "possess", fire = input.prompt "fire", focus = input.prompt "focus" }
end

function story.opening()
  local keeper = heroes.get()
  camera.move_to(gate.x, gate.y)
  wait(30)
  wait_for(camera.pan_to(keeper, { over = 150 }))
  wait_for(child:walk "speed 1.5, to 25 21, to 25 23, face left")
  keeper.facing = "right"
  balloon(child, "!")
  local pause = child:walk "wait 9999"
  say(child, "{party[1].name}! Elder Orrin wants you at the gate. A hen has done something [yellow]terrible[/].")
  say(party[1], "On my first night?[pause 20] Of course it has.")
  pause:cancel()
  quests.start "watch"
end

function story.lesson()
  say(elder, "Two small troubles, {party[1].name}. Your lantern is dry, so get some [yellow]moon oil[/] from Saffi.")
  say(elder, "And a hen has made off with the [yellow]key[/] to this gate. No one can get into the pen.")
  say(party[1], "Then how do I…")
  say(elder, "As keepers do: borrow a smaller body. Stand by an animal, and press [yellow]{possess}[/].", keys())
  sound.play "chime"
  screen.flash("#a4f0ff80", { over = 30 })
  vars.can_possess = true
end

function story.nightfall()
  say(elder, "The oil, the key, and only a little straw in your hair. Now we wait for the moon.")
  clock.speed = 60
  wait_until(function() return clock.between(20.5, 4) end)
  clock.speed = 1
  sound.play "door"
  wait(gate:play "opening")
  vars.gate_open = true
  say(elder, "Hold [yellow]{fire}[/], and the flame will find them. [yellow]{focus}[/] steadies your step.", keys())
end

return story
