return { title = "Benchmark loads", id = "bench-loads", size = { 640, 480 } }
