return { title = "Start", id = "bench-start", size = { 640, 480 } }
