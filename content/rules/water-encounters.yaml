# Who is met on open water, mildest first. Every lake shares one table, and every sea another. In each climate, each
# has six rows.
water_encounters:
  - {water: lake, creature: harpooner, doing: "being towed in slow circles by something that they will not cut loose"}
  - {water: lake, creature: smuggler, doing: "fishing for a sunk cargo, whose marker someone has moved"}
  - {water: lake, creature: drowned-dead, doing: "rowing a swamped ferry, and asking for the fare"}
  - {water: lake, creature: crocodile, doing: "drifting among the logs of a broken raft", climates: [hot]}
  - {water: lake, creature: giant-eel, doing: "wound in a net, with the floats still on it", climates: [cold, mild]}
  - {water: lake, creature: giant-pike, doing: "following the boat, with a silver lure in its jaw"}
  - {water: lake, creature: undine, doing: "carrying an empty skiff round and round, in search of its owner"}
  - {water: sea, creature: smuggler, doing: "becalmed, and ready to pay in brandy for a tow"}
  - {water: sea, creature: merfolk, doing: "offering to sell the last boat’s anchor"}
  - {water: sea, creature: siren, doing: "sitting on a wreck’s mast, and hoarse today"}
  - {water: sea, creature: shark, doing: "circling a cask that someone is knocking on from inside", climates: [mild, hot]}
  - {water: sea, creature: walrus, doing: "asleep on a floe, across a sledge that is still loaded", climates: [cold]}
  - {water: sea, creature: giant-octopus, doing: "lifting crab pots one by one, and baiting them again"}
  - {water: sea, creature: sea-serpent, doing: "trailing a bell buoy on its chain, and so heard a mile off"}
