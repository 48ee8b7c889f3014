# The labels of powers, factions, threads, gods and history, in the book and on the site.
words:
  lore:
    seat: Seat
    sway: Sway
    one_hex: 1 hex
    hexes: "{count} hexes"
    holds: Holds
    want: Want
    means: Means
    move: Next move
    hook: Hook
    ending: If nobody acts
    worshipped: Worshipped at
    this_year: This year
    last_year: Last year
    years_ago: "{years} years ago"
  relations:
    protector: "{here} looks to {there} for protection"
    overlord: "{here} is ruled from {there}"
    rival: "{here} and {there} are rivals"
