return {
  merchant = {
    { "moon_oil", stock = 1 },
    { "moon_cake", stock = 3 },
    { "apple", stock = 5 },
    temperament = "generous",
    lines = {
      greeting = "What will it be, my friend?",
      opening = "{price}. Go on, break my heart.",
      countered = "I have a donkey to feed! {price}.",
      insulted = "Was that an offer or a sneeze? {price}.",
      accepted = "{price}, then. Tell nobody.",
      walked = "Enough! Sleep on it at the inn, and so will I.",
      refused = "Not until we have both had a night's sleep.",
    },
  },
}
