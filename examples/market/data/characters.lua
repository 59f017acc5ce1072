return {
  wren = { class = "fighter", attack = { 6, per_level = 2 }, equipment = { weapon = "stick" } },
  tom = { name = "Old Tom", level = 4 },
}
