if scene.name == "main" then return end

possession.enable "possess"
ui.hud { at = "top_left", visible = function() return not cutscene.playing() end, "{party.gold} gold  {clock.text}" }

wait_until(function() return party.gold >= 100 and not input.locked() end)
say "[yellow]One hundred gold![/] The fair is won."
save.new_game "main"
