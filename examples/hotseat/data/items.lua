return {
  cake = { name = "Moon cake", price = 20 },
  horseshoe = { price = 40 },
  key = { name = "Smith's key", key = true },
}
