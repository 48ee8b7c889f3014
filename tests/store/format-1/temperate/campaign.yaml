# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: kept2
size: 8x7
landscape: temperate
density: 50
creatures: generic
hexes:
  0305: {terrain: marsh}
  0306: {terrain: prairie, name: Greywater, code: DED-BC, population: 1750}
  0706: {terrain: water}
  0402: {code: (C)GD-A, ruin_age: forgotten}
  0403: {encounter: broo, scenery: [fen, hill], text: "A **gibbet**, with a sign for [[Greywater]].", secret: Nobody was hanged.}
  0206: {code: DGA-E, population: 4037}
  0704: {ruin_age: abandoned}
  0101: {terrain: karst}
names: {"The Vigesse Peaks": "The Long Acre", "Fairhall": "Hearthside", "Tyreif": "Old Marrow", "The Tall Tale": "The Wet Dog", "The Frown": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0404]
  explored: [0305, 0402]
  searched: [0403, 0206]
