# Writes the Lua files of this folder into OUTPUT as C. Run with cmake -P.
file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*.lua)
set(text "#include \"script/source.h\"\n\nconst KitFile KIT_FILES[] = {\n")
foreach(name ${files})
  file(READ ${CMAKE_CURRENT_LIST_DIR}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND text "    {\"kit/${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}    {0, 0},\n};\n")
