-- Rings with gaps, and a fan that hangs in the air before it falls on the keeper.
local ring = bullets.kind { sprite = "dot_gold", radius = 1.5, color = "#e09840", blend = "add" }
local star = bullets.kind { sprite = "star_rose", radius = 2.5 }

return {
  name = "Moon Sign “Waning Rings”",
  ---@param queen Actor
  ---@param keeper Actor
  cast = function(queen, keeper)
    for wave = 1, math.huge do
      sound.play("cast", { volume = 0.4 })
      for arc = 0, 6 do
        for _, speed in ipairs { 0.55, 0.57 } do
          bullets.fire(
            ring,
            { from = queen, angle = wave * 17 + arc * 360 / 7, count = 20, spread = 30, speed = speed }
          )
        end
      end
      if wave % 3 == 0 then
        local crown = bullets.fire(star, { from = queen, count = 6, spread = 360, distance = 10, speed = 0 })
        after(40, function() crown:move { toward = keeper, speed = 1.2 } end)
      end
      wait(55)
    end
  end,
}
