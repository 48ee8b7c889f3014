# A table keyed by numbers gives the highest roll of each row. Chances are in 6.

# Steps 4 and 5 of "Generating a Strange Landscape".
frontier:
  presence: 1
  favoured_presence: 2
  favoured: [river, coast, dolebog, prairie]
  first_size: {3: steading, 6: hamlet, 15: village, 19: town, 20: city} # d20
  next_size: # d6, on the row of the nearest settlement that has a size
    steading: [steading, steading, hamlet, hamlet, village, village]
    hamlet: [steading, hamlet, village, village, village, town]
    village: [hamlet, hamlet, village, village, village, town]
    town: [hamlet, village, village, town, town, city]
    city: [village, village, village, town, town, town]
  population: {steading: 2d8, hamlet: 1d31+19, village: 1d51x10+90, town: 1d61x50+950, city: 1d151x100+4900}
  ruin: 2
  harsh_ruin: 3
  harsh: [karst, gravel-barrens, ripshard, slime-jungle, floral-jungle, slimepots, mudflats, red-heath]

defence:
  village: {number: 1d26+4}
  town: {percent: 1d9+1}
  city: {number: 1d55x10+50, draft: 5}
  major city: {number: 1d55x10+50, draft: 5}

ruin_age_rolls: # d6
  steading: [old, old, old, recent, recent, abandoned]
  lair: [old, old, old, recent, recent, abandoned]
  hamlet: [old, old, recent, recent, recent, abandoned]
  village: [ancient, old, old, recent, recent, abandoned]
  town: [forgotten, ancient, old, old, recent, abandoned]
  city: [forgotten, ancient, ancient, old, recent, abandoned]
  major city: [forgotten, ancient, ancient, old, recent, abandoned]

# Steps 1 and 2 of the "Hexmap Settlement Generator".
city_states:
  presence: 4 # or more, on d6 with modifiers
  modifiers: {river: 1, coast: 1, island: 0, forest: -1, dry: -1, hills: -1, mountains: -2}
  size: {2: ruin, 3: lair, 5: hamlet, 8: village, 10: town, 11: city, 12: major city} # 2d6 with modifiers
  population:
    lair: 1d10
    hamlet: 1d10x10
    village: 1d10x100
    town: 1d10x1000
    city: 1d10x1000+10000
    major city: 1d10x1000+20000

# Its steps 3 to 5.
code_rules:
  size_modifiers: {A: -4, B: -2, C: -1, D: 0, E: 1, F: 2}
  government: {2: A, 3: B, 4: C, 5: D, 6: E, 7: F, 8: G, 9: H, 10: I, 11: J, 12: K} # 2d6 with the size's modifier
  government_modifiers: {A: -2, B: 0, C: 0, D: 2, E: 2, F: 1, G: 1, H: 1, I: -1, J: 1, K: 0}
  laws: {3: A, 4: B, 5: C, 9: D, 11: E, 12: F} # 2d6 with the government's modifier
  religion: {1: A, 2: B, 3: C, 4: D, 5: E, 6: twice} # d6

# One settlement in six takes an unusual form that suits its size. Only a card makes a trading post.
settlement_forms:
  monastery: [steading, lair, hamlet, village]
  fortress: [hamlet, village, town]
  camp: [steading, lair, hamlet, village]
  trading-post: []

# What a power is called, by the government of its seat.
power_names:
  A: The Free Lands of {seat}
  B: The Governorate of {seat}
  C: The Dominion of {seat}
  D: The See of {seat}
  E: The Tyranny of {seat}
  F: The League of {seat}
  G: The Crown of {seat}
  H: The Realm of {seat}
  I: The Parties of {seat}
  J: The Commonwealth of {seat}
  K: The Conclave of {seat}
