return {
  pedlar = { "potion", { "coal", stock = 5 }, temperament = "generous" },
  smith = {
    "sword",
    { "great_axe", stock = 1 },
    "shield",
    temperament = "proud",
    lines = { greeting = "The forge is hot again. Have a look." },
  },
}
