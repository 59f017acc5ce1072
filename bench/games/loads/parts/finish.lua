-- Lets a round's ticks pass, then prints the figures that show what was done in them, and quits.
return function(figures)
  wait(scene.args.ticks + 1)
  local x, y = 0, 0
  for bullet in bullets.each() do
    x, y = x + bullet.x, y + bullet.y
  end
  print(("alive=%d x=%f y=%f"):format(bullets.count(), x, y))
  for name, figure in pairs(figures or {}) do
    print(name .. "=" .. figure())
  end
  quit()
end
