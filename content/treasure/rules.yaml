treasure_rules:
  # The usual worth of a hoard in gp, by the party level that its guardians suit. A higher level takes the last row.
  worth: {1: 500, 2: 900, 3: 1500, 4: 2400, 5: 3600, 6: 5000, 7: 7000, 8: 10000, 9: 14000, 10: 20000}
  # A hoard is rolled as this percentage of the usual worth: 60 to 140.
  luck: 2d41+58
  # Each size is a `percent` of that worth. It has up to so many valuables, and the rest is coin.
  # `items` has a chance in 6 for each magic item that it may hold.
  sizes:
    pocket: {percent: 5, valuables: 1, items: []}
    cache: {percent: 25, valuables: 1, items: [1]}
    hoard: {percent: 100, valuables: 2, items: [3]}
    trove: {percent: 300, valuables: 3, items: [6, 4]}
  # With `level: 1`, at least `gp` lies within so many `hexes` of home, where the foes suit a level of `danger` or less.
  # Four B/X fighters need 2,000 each for their second level.
  first_earnings: {gp: 8000, hexes: 3, danger: 2}
