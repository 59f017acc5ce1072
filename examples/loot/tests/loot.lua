test("an item keeps its class on the next floor", function()
  play.press("right", { ticks = 70 })
  assert(game.scene.name == "offer")
  play.press "confirm"
  assert(game.scene.args.floor == 2 and game.actors.all()[1].chests == 1)
  assert(play.eval("return vars.bag[1]:label()"):find "^%a+ %+%d$")
end)
