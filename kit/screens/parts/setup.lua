-- What `screens.setup` has been told.
return { slots = 8, places = {} }
