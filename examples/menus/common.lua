-- The pause menu, with an entry and two settings of this game's own.
settings.add("text_speed", { label = "Text speed", default = 2, min = 1, max = 5 })
settings.add("shake", { label = "Screen shake", default = true })
ui.skin { speed = function() return settings.text_speed / 2 end }

screens.setup { slots = 6, actions = { "run" }, places = { shore = "The north shore" } }

local function rest()
  party.heal()
  say "The fire burns down."
end

menu.enable { { "Rest", rest, before = "save" } }
