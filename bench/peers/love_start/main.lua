-- LÖVE's side of `start`: a first frame with one sprite and one line of text. It leaves without tidying up.
function love.errorhandler() os.exit(1) end

function love.run()
  love.event.pump()
  love.graphics.clear()
  love.graphics.draw(love.graphics.newImage "orb.png", 312, 232)
  love.graphics.print("Ready", 8, 8)
  love.graphics.present()
  os.exit(0)
end
