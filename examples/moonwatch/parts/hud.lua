-- What is shown over the game.
local hud = {}

---@type Sequence?
local announcement

---The purse, the clock, and each new goal.
function hud.village()
  local function line()
    local sky = clock.between(6, 19) and "[icon sun_icon]" or "[icon moon_icon]"
    return "[icon coin_icon]{party.gold}  " .. sky .. " {clock.text}"
  end
  ui.hud { at = "bottom_right", visible = function() return not input.locked() end, ui.label(line) }
  signal.on("quest_changed", function(id)
    for _, entry in ipairs(quests.journal()) do
      if entry.id == id then ui.toast(entry.text) end
    end
  end)
end

---Hearts and flames.
function hud.battle()
  quests.arrow.margin = { 4, 18, 4, 4 }
  local keeper = party[1]
  every_tick(function()
    draw.rect(0, 0, 320, 14, "#14122ed0")
    for i = 1, keeper.max_hearts do
      draw.sprite("heart", i * 10 - 2, 7, { frame = i <= keeper.hearts and 0 or 1 })
    end
    draw.sprite("moonflower", 65, 9, { frame = 0, clip = { 0, 0, 320, 14 } })
    draw.text("×" .. keeper.flames, 73, 2)
  end)
end

---Shows a line at the foot of the screen for a few seconds, in place of the last one.
---@param text string
function hud.announce(text)
  if announcement then announcement:cancel() end
  announcement = run(function()
    local width = draw.text_size(text) + 14
    for left = 200, 1, -1 do
      local alpha = math.min(1, left / 20, (201 - left) / 10)
      draw.rect(160 - width / 2, 162, width, 14, { color = "#14122ed0", alpha = alpha })
      draw.text(text, 160, 164, { align = "center", color = "#ffe9a8", alpha = alpha })
      wait()
    end
  end)
end

return hud
