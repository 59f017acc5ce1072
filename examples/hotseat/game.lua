return {
  title = "Market day",
  id = "rondel-hotseat",
  players = 2,
  actions = { possess = { "c", "pad_x", player2 = "e" } },
}
