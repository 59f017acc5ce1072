return {
  start = {
    members = { "wren", "bram" },
    gold = 140,
    items = { tonic = 3, moonflower = 2, supper = 1, boat_hook = 1, oar = 1, oilskin = 1, ferry_token = 1 },
  },
}
