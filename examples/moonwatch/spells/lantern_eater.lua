-- She drifts from side to side, shedding curling petals and throwing moons at the keeper.
local petals = {
  bullets.kind { sprite = "rice_rose", color = "#d04070", blend = "add" },
  bullets.kind { sprite = "rice_cyan", color = "#2880d0", blend = "add" },
}
local moon = bullets.kind { sprite = "moon", radius = 6 }

return {
  name = "Last Light “Lantern Eater”",
  ---@param queen Actor
  ---@param keeper Actor
  cast = function(queen, keeper)
    for wave = 1, math.huge do
      local way = wave % 2 * 2 - 1
      sound.play("cast", { volume = 0.4 })
      local aim = random.float(360)
      for i = 0, 23 do
        bullets.fire(petals[wave % 2 + 1], {
          from = queen,
          angle = aim + way * i * 0.4,
          count = 12,
          spread = 360,
          speed = 0.5 + i * 0.008,
          turn = way * 0.12,
        })
        wait(1)
      end
      if wave % 2 == 0 then bullets.fire(moon, { from = queen, at = keeper, speed = 0.2, accel = 0.012 }) end
      wait_for(tween(queen, { x = 192 + way * random.float(20, 50), over = 45, ease = "in_out_sine" }))
    end
  end,
}
