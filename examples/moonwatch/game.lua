return { title = "Moonwatch", id = "moonwatch", actions = { possess = { "c", "pad_x" }, throw = { "v", "pad_y" } } }
