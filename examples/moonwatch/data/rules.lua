return {
  max_level = 1,
  stats = { { "hearts", pool = true }, "flames" },
  slots = { "lantern" },
  start = { members = { "keeper" }, gold = 50 },
}
