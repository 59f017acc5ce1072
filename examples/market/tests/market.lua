local function offer(gold)
  play.type(tostring(gold))
  play.press "confirm"
  play.wait(2)
end

local function leave()
  play.press "cancel"
  play.wait(2)
end

test("haggling for coal opens the forge, whose smith takes offence", function()
  play.talk_to "smith"
  play.read_on()
  assert(game.quests.stage "coal" == "buy" and game.quests.target().name == "pedlar")

  play.talk_to "pedlar"
  play.choose "Coal"
  play.type "3"
  play.choose "Haggle"
  offer(35)
  assert(play.shows "For you,")
  offer(50)
  assert(game.party.count "coal" == 3 and game.party.gold == 70)
  leave()

  play.talk_to "smith"
  assert(game.quests.done "coal" and game.party.gold == 145 and game.party[1].level == 2)
  play.choose "Sword"
  play.choose "Haggle"
  offer(10)
  offer(11)
  assert(play.shows "That deal is off" and play.eval "return shop.stall('smith'):refuses 'sword'")
end)
