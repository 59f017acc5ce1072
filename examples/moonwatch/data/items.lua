return {
  moon_oil = { price = 60, key = true, icon = "moon_oil_icon", description = "Burns cold and silver. Moths hate it." },
  gate_key = { key = true, icon = "gate_key_icon", description = "Still warm from being sat on." },
  apple = { price = 4, restore = { hearts = 1 }, icon = "apple_icon", description = "Crisp. Restores a heart." },
  moon_cake = { price = 12, restore = { hearts = 3 }, icon = "moon_cake_icon", description = "Restores three hearts." },
  lens = {
    name = "Moonstone lens",
    slot = "lantern",
    flames = 1,
    icon = "lens_icon",
    description = "Adds a flame to every shot.",
  },
}
