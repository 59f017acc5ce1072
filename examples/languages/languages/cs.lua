return {
  texts = {
    ["The Sleeping Owl"] = "U Spící sovy",
    ["Hello, [yellow]{guests[vars.who]}[/].[pause 20]\nA room costs {n} {n|coin|coins} [icon coin]"] = "Dobrý večer, "
      .. "[yellow]{guests[vars.who]}[/].[pause 20]\nPokoj stojí {n} {n|minci|mince|mincí} [icon coin]",
  },
}
