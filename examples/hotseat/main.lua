-- Two players race to hold 100 gold. The doors, chests and townspeople are objects in maps/, and need no code.
clock.set { time = 9, speed = 4 }
local way = choose { "Take turns", "Share the screen", title = "Market day", cancel = false, at = "center" }
vars.shared = way == 2
scene.go "green"
