# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: kept4
map: map.txt
hexes:
  0101: {terrain: marsh}
  0102: {terrain: prairie, name: Greywater, code: DED-BC, population: 1750}
  0302: {terrain: water}
  0103: {code: (C)GD-A, ruin_age: forgotten}
  0104: {encounter: broo, scenery: [fen, hill], text: "A **gibbet**, with a sign for [[Greywater]].", secret: Nobody was hanged.}
  0303: {code: DFA-ACDE, population: 3037}
  0502: {ruin_age: abandoned}
  0204: {settlement: none}
  0601: {terrain: karst}
names: {"The Gumbol Levels": "The Long Acre", "Marlby": "Hearthside", "Olomba": "Old Marrow", "the Stable Door": "The Wet Dog", "Kodai’s Pavement": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0201]
  explored: [0101, 0103]
  searched: [0104, 0303]
