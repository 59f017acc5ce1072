return {
  texts = {
    ["The Sleeping Owl"] = "Спящая сова",
    ["Hello, [yellow]{guests[vars.who]}[/].[pause 20]\nA room costs {n} {n|coin|coins} [icon coin]"] = "Привет, "
      .. "[yellow]{guests[vars.who]}[/].[pause 20]\nКомната стоит {n} {n|монету|монеты|монет} [icon coin]",
  },
}
