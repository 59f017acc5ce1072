-- Runs before every scene.
ui.skin {
  window = { sprite = "skin/window", border = 6 },
  highlight = { sprite = "skin/highlight", border = 2 },
  colors = { text = "#fff6e4", accent = "#ffd98a", faint = "#948cc4", border = "#c0904c", button = "#332d6c" },
  sounds = { move = "tick", confirm = "accept", cancel = "back", refuse = "refuse", type = "murmur" },
}

screens.setup {
  places = {
    village = "Eventide",
    inn = "The Crescent Inn",
    forest = "Hushwood",
    keep = "Moonkeep",
    glade = "The glade",
    shrine = "The moon shrine",
  },
  actions = { "fire", "focus", "possess", "throw" },
}

menu.enable { without = { "status" }, can_save = function() return scene.name ~= "shrine" end }
