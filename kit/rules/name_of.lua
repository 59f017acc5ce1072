-- What to call a thing that has only an id: "old_mill" is "Old mill".
return function(id) return (id:gsub("_", " "):gsub("^%l", string.upper)) end
