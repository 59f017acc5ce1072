-- Every widget, a talk with the smith, and a cat to pick up. Click on either, or press Escape for the menu.
screen.background "#3d6b56"
cursor.enable { sprite = "arrow", over = "arrow_lit" }
vars.name, vars.hearts, vars.volume, vars.pace = "Wren", 7, 0.6, 2

local width, height = screen.size()
local smith = actors.spawn { sprite = "smith", name = "smith", portrait = "smith_face", x = 56, y = height / 2 }
local cat = actors.spawn { sprite = "cat", name = "cat", x = width - 56, y = height / 2 }

function cat:on_hover(over) self.color = over and "#ffe9a8" or "white" end
function cat:on_click() balloon(self, "♥") end
function cat:on_drag(_, _, dx, dy)
  self.x, self.y = self.x + dx, self.y + dy
end
function cat:on_drop(_, _, onto)
  if onto then balloon(onto, "Not on my anvil, cat!") end
end

local function talk()
  say(smith, "A stranger![pause 20] Come in out of the cold. What do they call you?")
  vars.name = ask.name { title = "Your name", value = vars.name }
  say(smith, "Well met, [yellow]{vars.name}[/]. I have nails at {price} gold each.", { price = 2 })
  if choose { "I will take some", { "A sword, please", disabled = true }, "Not now" } ~= 1 then return end
  vars.nails = ask.number {
    title = "How many?",
    min = 1,
    max = 250,
    note = function(count) return "{total} gold", { total = 2 * count } end,
  }
  if vars.nails then ui.toast "Got {vars.nails} {vars.nails|nail|nails}" end
end
smith.on_click = talk

local function settings()
  ui.show {
    title = "Settings",
    ui.slider { "Volume", bind = { vars, "volume" } },
    ui.slider { "Hearts", bind = { vars, "hearts" }, max = 10 },
    ui.chooser { "Pace", choices = { "Gentle", "Brisk", "Frantic" }, bind = { vars, "pace" } },
    ui.toggle { "Hints", bind = { vars, "hints" } },
    ui.toggle { "Online", disabled = true },
    ui.field { "Motto", hint = "None yet", bind = { vars, "motto" } },
    ui.rule(),
    ui.grid { ui.button("Done", ui.close), ui.button("Reset", nil, { disabled = true }) },
  }
end

local seeds = {}
for i = 1, 5000 do
  seeds[i] = { name = "Seed " .. i, price = i * 37 % 150, weight = i % 9 + 1 }
end

local function bag()
  local about = ui.label("", { grow = true })
  local list = ui.list {
    items = seeds,
    width = 0.62,
    row = function(seed)
      return { seed.name, icon = "heart", right = { seed.weight .. " oz", seed.price }, disabled = seed.price > 120 }
    end,
    on_highlight = function(seed) about.text = { "{seed.name} flowers by night.", seed = seed } end,
    on_pick = function(seed)
      vars.planted = seed.name
      ui.toast({ "Planted {seed.name}", seed = seed }, { icon = "heart" })
    end,
  }
  ui.show {
    width = 0.9,
    height = 0.85,
    dim = true,
    ui.tabs {
      { "Seeds", ui.row { grow = true, list, ui.rule(), ui.column { grow = true, ui.image "moonflower", about } } },
      { "Runes", ui.list { columns = 3, "Ash", "Birch", "Elder", "Hazel", "Oak", "Rowan", "Willow", "Yew" } },
      { "Notes", ui.scroll { grow = true, ("The moon is a lantern that nobody carries. "):rep(30) } },
    },
  }
end

local function menu()
  ui.show {
    title = "Widgets",
    ui.button("Talk", talk),
    ui.button("Settings", settings),
    ui.button("Bag", bag, { icon = "heart" }),
    ui.button("Close", ui.close),
  }
end

ui.hud { at = "top_left", "{vars.name}", ui.gauge { "HP", value = function() return vars.hearts end, max = 10 } }
ui.hud { at = "top_right", frame = false, ui.button("Menu", menu) }

while true do
  menu()
  wait_until(function() return input.pressed "menu" and not ui.busy() end)
end
