return {
  coal = {
    name = "A cold forge",
    stages = {
      { id = "buy", text = "Buy three sacks of coal.", have = "coal", count = 3, at = "pedlar" },
      { id = "deliver", text = "Take the coal to the smith.", talk = "smith", bring = { coal = 3 } },
    },
    reward = { gold = 75, experience = 10 },
  },
}
