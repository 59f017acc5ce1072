-- Many variables, which are then saved, loaded or taken to another scene a few times.
local args = scene.args

if not vars.filled then
  vars.filled, profile.left = true, args.times
  for i = 1, args.count do
    vars["variable_" .. i] = ({ i, true, random.float(), "text " .. i })[i % 4 + 1]
  end
  save.write(1)
  wait(2)
end

while profile.left > 0 do
  profile.left = profile.left - 1
  if args.act == "save" then assert(save.write(1)) end
  if args.act == "load" then assert(save.load(1)) end
  if args.act == "change scene" then scene.go("saves", args) end
end
print("last=" .. vars["variable_" .. args.count])
quit()
