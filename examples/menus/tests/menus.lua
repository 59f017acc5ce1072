test("a new game is saved, and continued from the title screen", function()
  play.choose "New game"
  play.wait_until(function() return game.scene.name == "shore" end)
  play.key "escape"
  play.choose "Items"
  play.choose "Tonic"
  play.choose "Wren"
  play.key "escape"
  play.wait(2)
  play.key "escape"
  play.choose "Save"
  play.choose "Slot 2"
  play.choose "Quit"
  play.choose "Title screen"
  play.choose "Continue"
  play.wait_until(function() return game.scene.name == "shore" end)
  assert(game.party[1].hp == 27)
end)

test("the game's own entry is in the menu, in German too", function()
  play.start "shore"
  play.press "menu"
  play.choose "Options"
  play.choose "Language"
  play.choose "Zurück"
  play.choose "Rasten"
  assert(play.read_on() == "Das Feuer brennt herunter.")
  assert(game.party[1].hp == game.party[1].max_hp)
end)
