return {
  potion = { price = 7, restore = { hp = 30 }, description = "Restores 30 HP." },
  coal = { price = 20, description = "Just what a forge wants." },
  stick = { price = 4, slot = "weapon", attack = 1 },
  sword = { price = 100, slot = "weapon", attack = 5, description = "Plain, and very sharp." },
  great_axe = { price = 180, slot = "weapon", blocks = "shield", only = "fighter", attack = 9, agility = -2 },
  shield = { price = 45, slot = "shield", defense = 3 },
}
