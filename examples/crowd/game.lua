return { title = "Crowd", size = { 640, 360 } }
