# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: kept6
size: 6x5
hexes:
  0102: {name: Testville}
names: {"The Brakes of Izira": "The Long Acre", "Ruddlehold": "Hearthside", "Uzalim": "Old Marrow", "The Truce": "The Wet Dog", "The Crust": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0301]
  explored: [0102, 0201]
  searched: [0204, 0304]
