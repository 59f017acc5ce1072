-- Seven solid arms that sweep slowly round her, broken so that there is always a way through.
local arms = {
  bullets.kind { sprite = "dot_violet", radius = 1.5, color = "#8848d0", blend = "add" },
  bullets.kind { sprite = "dot_cyan", radius = 1.5, color = "#2870d0", blend = "add" },
}

return {
  name = "Dusk Sign “Spiral of Wings”",
  ---@param queen Actor
  cast = function(queen)
    for stroke = 1, math.huge do
      sound.play("cast", { volume = 0.4 })
      local way = stroke % 2 * 2 - 1
      for i = 0, 35 do
        local angle = stroke * 23 + way * i * 0.8
        bullets.fire(arms[stroke % 2 + 1], { from = queen, angle = angle, count = 7, spread = 360, speed = 0.55 })
        wait(0.75)
      end
      wait(14)
    end
  end,
}
