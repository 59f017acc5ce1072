-- Given a game's usual files, returns a function that gives them with some changed or added.
return function(usual)
  return function(changes)
    local files = {}
    for _, source in ipairs { usual, changes } do
      for path, content in pairs(source) do
        files[path] = content
      end
    end
    return files
  end
end
