return {
  keeper = { name = "Wren", sprite = "keeper", portrait = "keeper_face", hearts = 5, flames = 1 },
}
