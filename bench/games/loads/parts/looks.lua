-- The sprites of each kind of frame. Each has an equal share of the bullets, and they are drawn in this order.
return {
  plain = { { sprite = "orb" } },
  translucent = { { sprite = "haze" } },
  mixed = {
    { sprite = "orb", varied = true },
    { sprite = "rice", varied = true },
    { sprite = "glow", varied = true, blend = "add" },
    { sprite = "dot", varied = true },
  },
}
