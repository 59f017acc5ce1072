-- A window like ours, and none of the modules that the benchmarks do not use.
function love.conf(config)
  config.window.width, config.window.height = 640, 480
  config.window.vsync = 0
  for _, unused in ipairs { "audio", "sound", "physics", "joystick", "video", "thread", "touch" } do
    config.modules[unused] = false
  end
end
