-- A title screen, drawn over whatever the scene shows.
require "river"
title.show { subtitle = "A tour of the screens", start = "shore" }
