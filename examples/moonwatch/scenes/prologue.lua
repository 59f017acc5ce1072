-- A new game begins here.
require "parts.night_sky"

local TALE = "Each night, someone from Eventide carries a lantern up the hill to keep the moths off the moon."
say(nil, TALE .. "\n[pause 30]Tonight, for the first time, it is you.", nil, { at = "top" })
party[1].name = ask.name { title = "Sign the roll of the watch", value = "Wren", portrait = "keeper_face" }

save.autosave(true)
heroes.go("village", { fade = 30 })
