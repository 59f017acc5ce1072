-- Calls `body`, and then `cleanup`: also after an error, and when the sequence is cancelled in the middle.
return function(body, cleanup)
  local results = {}
  -- A loop closes its fourth value however it ends, as a to-be-closed variable would.
  for _ in next, { true }, nil, setmetatable({}, { __close = function() cleanup() end }) do
    results = table.pack(body())
  end
  return table.unpack(results, 1, results.n)
end
