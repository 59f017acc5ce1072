return { title = "Lantern Falls", size = { 320, 192 } }
