-- Left and right change the language, up and down the number of coins.
local GREETING = "Hello, [yellow]{guests[vars.who]}[/].[pause 20]\nA room costs {n} {n|coin|coins} [icon coin]"
local languages, chosen = text.languages(), 1
local speech, began
vars.coins, vars.who = 2, 2

local function speak()
  began = now()
  speech = text.layout(GREETING, { values = { guests = { "Zoë", "Łucja" }, n = vars.coins }, wrap = 180 })
end

speak()
screen.background "#1b1a2b"

every_tick(function()
  local across = (input.pressed "right" and 1 or 0) - (input.pressed "left" and 1 or 0)
  local up = (input.pressed "up" and 1 or 0) - (input.pressed "down" and 1 or 0)
  if across ~= 0 or up ~= 0 then
    chosen = (chosen + across - 1) % #languages + 1
    vars.coins = math.max(1, vars.coins + up)
    text.language(languages[chosen].code)
    speak()
  end

  draw.text(tr "The Sleeping Owl", 160, 24, { align = "center", font = { size = 20 }, outline = "#5a3a8a" })
  draw.window("window", 60, 68, 200, 44)
  draw.text(speech, 70, 79, { reveal = speech:typed(now() - began), shadow = true })
  for i, language in ipairs(languages) do
    draw.text(language.name, 160 + (i - 3) * 56, 136, { align = "center", color = i == chosen and "yellow" or "gray" })
  end
end)
