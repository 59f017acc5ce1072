return { start = { members = { "wren", "tom" }, gold = 120, items = { potion = 2 } } }
