-- The Moth Queen. Each of her spells is a file in spells/.
local effects = require "parts.effects"
local hud = require "parts.hud"
local keeper = require "parts.keeper"

local SPELLS = { "moth_spiral", "waning_rings", "lantern_eater" }
local SPELL_HP = 140

keeper.facing, keeper.fidget = "up", false
quests.toasts = false
camera.move_to(192, 132)

local home = actors.named "queen" --[[@as Actor]]
local queen =
  actors.spawn { sprite = "moth_queen", name = "moth queen", x = home.x, y = -30, flying = true, layer = 160 }

-- She outlives each spell: running out of hp only breaks it.
function queen.on_death()
  signal.emit "spell broken"
  return false
end

---@param spell { name: string, cast: fun(queen: Actor, keeper: Actor) }
local function fight(spell)
  hud.announce(spell.name)
  sound.play "spell"
  wait(queen:play "cast")
  queen.hp, queen.team, queen.radius = SPELL_HP, "enemy", 14
  local casting = queen:run(spell.cast, queen, keeper)
  local bar = every_tick(function()
    draw.text(string.rep("★", #SPELLS - vars.spell), 244, 2, { align = "right", color = "#ffe9a8" })
    draw.rect(96, 5, 128, 4, "#3a3668")
    draw.rect(96, 5, 128 * queen.hp / SPELL_HP, 4, "#ff6f9c")
    draw.text(bullets.count { team = "enemy" } .. " bullets", 316, 2, { align = "right", color = "#a9a6dc" })
  end)
  signal.wait "spell broken"
  casting:cancel()
  bar:cancel()
  queen.team, queen.radius = nil, nil
  bullets.clear { team = "enemy" }
  if not party[1].down then party[1].hearts = party[1].hearts + 1 end
  sound.play "pop"
  screen.shake(3)
  wait_for(screen.flash("#ffffffb0", { over = 25 }))
end

lights.ambient "#b8c0f0"
hud.battle()
music.play("queen", { fade = 60 })
wait_for(tween(queen, { y = home.y, over = 90, ease = "out_back" }))

for number, name in ipairs(SPELLS) do
  vars.spell = number
  fight(require("spells." .. name))
end

music.stop { fade = 90 }
sound.play "defeat"
for _ = 1, 14 do
  effects.puff("burst", { x = queen.x + random.float(-24, 24), y = queen.y + random.float(-18, 18) })
  wait(6)
end
queen:remove()
quests.finish "watch"
wait_for(screen.fade_out { color = "white", over = 50 })
scene.go("ending", { won = true })
