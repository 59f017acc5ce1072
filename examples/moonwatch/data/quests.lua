return {
  watch = {
    name = "The first watch",
    icon = "moon_icon",
    description = "Someone has to keep the moths off the moon.",
    stages = {
      { id = "report", text = "Report to Elder Orrin at the north gate.", talk = "elder" },
      { id = "oil", text = "Haggle with Saffi for moon oil.", have = "moon_oil", at = "merchant" },
      {
        id = "cat",
        text = "Step into someone small enough for the hens' pen.",
        when = function() return possession.active() or party.has "gate_key" end,
        at = "cat",
      },
      { id = "key", text = "Squeeze through the fence and search the nest.", have = "gate_key", at = "nest" },
      {
        id = "body",
        text = "Step back into your own body.",
        when = function() return not possession.active() end,
        at = "keeper",
      },
      {
        id = "return",
        text = "Bring the oil and the key to Elder Orrin.",
        talk = "elder",
        bring = { moon_oil = 1, gate_key = 1 },
      },
      {
        id = "climb",
        text = "Take the north gate, and find a lookout in the woods.",
        var = "saw_the_falls",
        at = "lookout",
      },
      { id = "falls", text = "Take the stair beside the waterfall.", scene = "keep" },
      { id = "keep", text = "Slip through Moonkeep unseen.", scene = "glade" },
      { id = "glade", text = "Cross the glade to the shrine.", scene = "shrine" },
      { id = "queen", text = "Drive off the Moth Queen." },
    },
  },
  lens = {
    name = "Brann's lens",
    icon = "lens_icon",
    stages = {
      { id = "find", text = "Fetch the lens from the orchard.", have = "lens", at = "orchard chest" },
      {
        id = "fit",
        text = "Fit it to your lantern, under Equipment.",
        when = function() return party[1].equipment.lantern end,
      },
    },
    ending = "Two flames are better than one.",
  },
}
