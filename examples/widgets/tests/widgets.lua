test("the smith learns a name and sells nails", function()
  play.choose "Talk"
  assert(play.read_on():find "What do they call you?")
  play.type "na"
  play.choose "OK"
  play.choose "I will take some"
  assert(play.shows "Well met, Wrenna.")
  play.type "25"
  assert(play.shows "50 gold")
  play.click "OK"
  assert(game.vars.nails == 25 and play.shows "Got 25 nails")
end)

test("settings change by keys and by mouse", function()
  play.choose "Settings"
  play.choose "Hearts"
  play.press "left"
  play.click "Hints"
  play.choose "Motto"
  play.type "sword and saw"
  play.choose "Done"
  assert(game.vars.hearts == 6 and game.vars.hints and game.vars.motto == "sword and saw")
end)

test("a seed far down the bag is planted", function()
  play.choose "Bag"
  play.choose "Seed 301"
  assert(game.vars.planted == "Seed 301")
end)

test("the cat can be dropped on the smith", function()
  play.choose "Close"
  play.drag(264, 90, 56, 90)
  assert(game.actors.named("cat").x == 56 and play.shows "Not on my anvil")
end)
