return {
  fare = {
    name = "The ferryman's fare",
    description = "The last ferry leaves at moonset.",
    stages = {
      {
        text = "He will take flowers, and a little gold.",
        goals = { { have = "moonflower", count = 5 }, { gold = 100, text = "Gold" } },
      },
    },
  },
  supper = { name = "Supper", stages = { { text = "Find something to eat." } }, ending = "Bram had brought plenty." },
}
