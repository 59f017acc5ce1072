return {
  texts = {
    ["The Sleeping Owl"] = "Zur schlafenden Eule",
    ["Hello, [yellow]{guests[vars.who]}[/].[pause 20]\nA room costs {n} {n|coin|coins} [icon coin]"] = "Grüß dich, "
      .. "[yellow]{guests[vars.who]}[/].[pause 20]\nEin Zimmer kostet {n} {n|Münze|Münzen} [icon coin]",
  },
}
