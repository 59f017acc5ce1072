return { title = "The Last Ferry", id = "rondel-menus", actions = { run = { "left_shift", "pad_x" } } }
