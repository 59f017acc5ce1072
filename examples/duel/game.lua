return {
  title = "Duel",
  players = 2,
  actions = { dash = { "right_shift", "pad_b", player2 = "left_shift" } },
}
