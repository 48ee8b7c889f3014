# Corridors that are keyed as rooms.
dungeon_passages:
  - {name: Worn Way, seen: "Two **ruts** have been worn in the floor by feet, one much deeper than the other", text: "The deep rut leads inward, and the prints in it are of people carrying something heavy.", cache: "under a flagstone between the ruts", thing: "the deeper rut"}
  - {name: Tally Passage, seen: "Both walls are cut with **tally marks**, in fives, from the floor to arm's reach", text: "They count days, and run to thirty-one years; the last dozen are in chalk, and rub off.", cache: "in a crack among the tallies", thing: "the tallied wall"}
