# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: kept1
size: 7x6
hexes:
  0101: {terrain: marsh}
  0103: {terrain: prairie, name: Greywater, code: DED-BC, population: 1750}
  0705: {terrain: water}
  0104: {code: (C)GD-A, ruin_age: forgotten}
  0105: {encounter: broo, scenery: [fen, hill], text: "A **gibbet**, with a sign for [[Greywater]].", secret: Nobody was hanged.}
  0206: {code: CFA-A, population: 277}
  0401: {ruin_age: abandoned}
  0402: {terrain: karst}
names: {"The Jungles of Vezar": "The Long Acre", "Dazaq": "Hearthside", "Mazia": "Old Marrow", "the Last Word": "The Wet Dog", "The Gossip": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0106]
  explored: [0101, 0104]
  searched: [0105, 0206]
