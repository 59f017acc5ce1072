-- A first frame with one sprite and one line of text.
draw.sprite("orb", 320, 240)
draw.text("Ready", 8, 8)

-- The first frame is shown before the second tick.
wait(1)
print "shown"
quit()
