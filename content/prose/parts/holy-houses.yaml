# The building of a holy place. `noun` goes into its name.
parts:
  - of: house
    words:
      noun: "Chapel"
      sight: "a roofless chapel of {material}"
    features: [{words: "roofless chapel", symbol: temple}]
  - of: house
    words:
      noun: "Priory"
      sight: "a walled priory with more graves than windows"
    features: [{words: "walled priory", symbol: temple}]
  - of: house
    words:
      noun: "Rotunda"
      sight: "a round church with a door for each wind"
    features: [{words: "round church", symbol: temple}]
  - of: house
    words:
      noun: "Crypt"
      sight: "a sunken crypt whose church was never built"
    features: [{words: "sunken crypt", symbol: temple}]
  - of: house
    words:
      noun: "Hospice"
      sight: "a long hospice hung with crutches"
    features: [{words: "long hospice", symbol: hall}]
  - of: house
    words:
      noun: "Tabernacle"
      sight: "a great tent patched with pilgrims' shirts"
    features: [{words: "great tent", symbol: tents}]
  - of: house
    words:
      noun: "Steeple"
      sight: "a lone steeple with a stair round the outside"
    features: [{words: "lone steeple", symbol: tower}]
  - of: house
    words:
      noun: "Cloister"
      sight: "a square cloister overgrown with {plants}"
    features: [{words: "square cloister", symbol: court}]
  - of: house
    words:
      noun: "Minster"
      sight: "the one finished aisle of an enormous minster"
    features: [{words: "one finished aisle", symbol: temple}]
  - of: house
    words:
      noun: "Barn"
      sight: "a tithe barn with a gilded door"
    features: [{words: "tithe barn", symbol: hall}]
  - of: house
    words:
      noun: "Maze"
      sight: "a low stone maze with a roof over the middle"
    features: [{words: "low stone maze", symbol: stones}]
  - of: house
    words:
      noun: "Ossuary"
      sight: "a charnel house tiled with kneecaps"
    features: [{words: "charnel house", symbol: shrine}]
  - of: house
    words:
      noun: "Oratory"
      sight: "a corbelled oratory shaped like an upturned boat"
    features: [{words: "corbelled oratory", symbol: shrine}]
  - of: house
    words:
      noun: "Sanctuary"
      sight: "a sanctuary ringed by the huts of those who dare not leave it"
    features: [{words: "sanctuary", symbol: temple}]
  - of: house
    words:
      noun: "Lantern"
      sight: "an eight-sided tower glazed with horn"
    features: [{words: "eight-sided tower", symbol: tower}]
  - of: house
    words:
      noun: "Chantry"
      sight: "a dead king's chantry with his name chiselled off"
    features: [{words: "dead king's chantry", symbol: temple}]
  - of: house
    words:
      noun: "Ring"
      sight: "a ring of standing stones roofed over with {material}"
    features: [{words: "ring of standing stones", symbol: stones}]
  - of: house
    words:
      noun: "Mill"
      sight: "a prayer mill whose sails are written all over"
    features: [{words: "prayer mill", symbol: mill}]
  - of: house
    words:
      noun: "Porch"
      sight: "the carved porch of a temple that has otherwise gone"
    features: [{words: "carved porch", symbol: gate}]
  - of: house
    words:
      noun: "Hermitage"
      sight: "a cluster of beehive cells inside a ring of {plants}"
    features: [{words: "cluster of beehive cells", symbol: house}]
  - of: house
    words:
      noun: "Abbey"
      sight: "a burnt abbey half rebuilt in {material}"
    features: [{words: "burnt abbey", symbol: temple}]
  - of: house
    words:
      noun: "Ark"
      sight: "a wheeled temple sunk to its axles in {ground}"
    features: [{words: "wheeled temple", symbol: temple}]
  - of: house
    when: high
    words:
      noun: "Grotto"
      sight: "a whitewashed cave at the top of three hundred steps"
    features: [{words: "whitewashed cave", symbol: cave}]
  - of: house
    when: high
    words:
      noun: "Ledge"
      sight: "a wooden temple pegged to a cliff"
    features: [{words: "wooden temple", symbol: temple}]
  - of: house
    when: high
    words:
      noun: "Pinnacle"
      sight: "a hermitage on a rock spire reached by net"
    features: [{words: "hermitage", symbol: shrine}]
  - of: house
    when: wet or slimy
    words:
      noun: "Stilt Shrine"
      sight: "a shrine on stilts above the {ground}"
    features: [{words: "shrine on stilts", symbol: shrine}]
  - of: house
    when: wet or slimy
    words:
      noun: "Raft"
      sight: "a floating chapel moored among {plants}"
    features: [{words: "floating chapel", symbol: shrine}]
  - of: house
    when: wooded
    words:
      noun: "Grove"
      sight: "a nave of living trees tied together at the top"
    features: [{words: "nave of living trees", symbol: grove}]
  - of: house
    when: wooded
    words:
      noun: "Bower"
      sight: "a shrine almost swallowed by {plants}"
    features: [{words: "shrine", symbol: shrine}]
  - of: house
    when: barren or open
    words:
      noun: "Dome"
      sight: "a white dome that can be seen for half a day"
    features: [{words: "white dome", symbol: temple}]
  - of: house
    when: barren or open
    words:
      noun: "Pit"
      sight: "a church cut downward into the {ground}"
    features: [{words: "church cut downward", symbol: pit}]
  - of: house
    when: river
    words:
      noun: "Bridge"
      sight: "a chapel on a pier in the middle of {river}"
    features: [{words: "chapel", symbol: shrine}]
  - of: house
    when: coast
    words:
      noun: "Light"
      sight: "a beacon church on the shore of {water}"
    features: [{words: "beacon church", symbol: tower}]
