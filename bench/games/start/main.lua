-- A first frame with one sprite and one line of text.
draw.sprite("orb", 320, 240)
draw.text("Ready", 8, 8)
