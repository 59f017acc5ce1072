-- The title screen.
require "parts.night_sky"

title.show { logo = "logo", start = "prologue" }
