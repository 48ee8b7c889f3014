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

# How foes are weighed against a party of four. The figures come from simulated fights.
strength:
  # The most that a party of level 1, 2, 3... usually survives. A soldier in mail with a spear has about 1.
  parties: [3.9, 6, 8, 10, 14, 17, 20, 24, 28, 32, 37, 42, 48, 54, 60, 68, 76, 85, 95]
  # How much longer a foe lasts for its armour, and for each point of morale above 8.
  armour: {none: 0.75, light: 0.9, medium: 1.1, heavy: 1.5, mighty: 2.2}
  morale: 0.08
  # How much harder it hits for each level above the first, and how much stronger it is for each power.
  skill: 0.12
  power: 0.25
  # However feeble its blows, lasting times hitting is at least this share of its level.
  least: 0.65
  # However few they are, foes suit no party below this share of their level plus their powers, less 1.
  per_level: 0.65
