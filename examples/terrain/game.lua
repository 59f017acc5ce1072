return { title = "Terrain", size = { 480, 270 } }
