# How danger grows from home. `most` and `usual` are levels above the party's, at 0, 1, 2... hexes from home.
danger:
  # The worst that the lasting foes of a hex may be.
  most: [2, 2, 2, 3, 4, 6, 8, 11, 20]
  # The least that a lair is. Bad country adds 1, except within `near` hexes of home.
  usual: [0, 0, 0, 1, 1, 2, 3, 4, 5]
  near: 2
  bad_country: slimy or barren or high or wet, not road
  # The chance in 6 that a wild hex or a ruin must hold a lair. Any other may hold one too.
  lair: 1
  lair_in_bad_country: 2
