return {
  tonic = { price = 10, restore = { hp = 15 }, icon = "heart", description = "Restores 15 HP." },
  moonflower = { price = 25, restore = { mp = 5 }, icon = "moonflower", description = "Restores 5 MP." },
  supper = { price = 30, restore = { hp = "50%" }, target = "party", description = "Enough for everyone." },
  stick = { price = 1, slot = "weapon", attack = 1, description = "Better than nothing." },
  boat_hook = { price = 40, slot = "weapon", attack = 4, agility = -1, description = "Long, and hard to turn with." },
  oar = { price = 60, slot = "weapon", blocks = "shield", attack = 7, description = "It takes both hands." },
  lid = { price = 5, slot = "shield", defense = 2, description = "From a rain barrel." },
  oilskin = { price = 35, slot = "armor", defense = 3, hp = 5, description = "Keeps out the spray." },
  ferry_token = { key = true, description = "Good for one crossing." },
}
