-- Runs before every scene, so that any of them can be started with --scene.
vars.hearts = vars.hearts or 5
vars.flowers = vars.flowers or 0
