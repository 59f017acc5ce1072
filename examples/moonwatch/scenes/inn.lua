-- The Crescent Inn. Everything in it is in maps/inn.tmx.
require "parts.keeper"
require("parts.hud").village()

music.play("village", { fade = 30, volume = 0.5 })
