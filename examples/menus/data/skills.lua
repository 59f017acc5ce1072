return {
  mend = { cost = { mp = 4 }, restore = { hp = "50%" }, description = "Closes half of anyone's wounds." },
  flare = { cost = { mp = 6 }, target = "enemies", description = "Dazzles every foe." },
}
