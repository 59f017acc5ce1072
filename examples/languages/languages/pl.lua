return {
  texts = {
    ["The Sleeping Owl"] = "Pod Śpiącą Sową",
    ["Hello, [yellow]{guests[vars.who]}[/].[pause 20]\nA room costs {n} {n|coin|coins} [icon coin]"] = "Cześć, "
      .. "[yellow]{guests[vars.who]}[/].[pause 20]\nPokój kosztuje {n} {n|monetę|monety|monet} [icon coin]",
  },
}
