# A campaign whose region.json has format 1. Every later release must open it whole. Never write it again.
seed: kept0
size: 5x5
hexes:
  0102: {terrain: prairie, name: Greywater, code: DED-BC}
  0203: {terrain: marsh, code: (C)GD-A, ruin_age: forgotten}
  0504: {terrain: water}
  0401: {terrain: karst, settlement: none, encounter: broo, scenery: [fen, hill], secret: "See [[Greywater]]."}
players:
  searched: [0401]
