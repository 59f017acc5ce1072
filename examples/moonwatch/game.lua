return { title = "Moonwatch", id = "moonwatch" }
