-- LÖVE's side of `start`: a first frame with one sprite and one line of text.
function love.errorhandler() os.exit(1) end

function love.run()
  love.event.pump()
  love.graphics.clear()
  love.graphics.draw(love.graphics.newImage "orb.png", 312, 232)
  love.graphics.print("Ready", 8, 8)
  love.graphics.present()
  print "shown"
  io.stdout:flush()
  os.exit(0)
end
