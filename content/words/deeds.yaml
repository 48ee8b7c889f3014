# The steps of the factions' plans.
words:
  # What a step does, in a few words.
  effects:
    taken: "{place} is taken"
    ruined: "{place} is ruined"
    killed: "the ruler of {place} dies"
    ousted: "the ruler of {place} is driven out"
    road: "the way through {place} closes"
    prices: "prices double at {place}"
    rumour: "a rumour spreads from {place}"
  deeds:
    done: Done
    foiled: Foiled
