test("right goes through the languages, and left comes back", function()
  assert(game.text.language() == "en")
  play.press "right"
  assert(game.tr "The Sleeping Owl" == "U Spící sovy")
  play.press "left"
  play.press "left"
  assert(game.text.language() == "ru")
end)

test("every language can greet, whatever the price", function()
  for _ = 1, 5 do
    play.press "right"
    play.press "up"
  end
  assert(game.vars.coins == 7 and game.text.language() == "en")
end)
