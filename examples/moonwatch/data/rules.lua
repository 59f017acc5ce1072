return {
  stats = { { "hearts", pool = true }, "flames" },
  slots = { "lantern" },
  start = { members = { "keeper" }, gold = 50 },
}
