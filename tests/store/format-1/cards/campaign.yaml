# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: kept3
landscape: cards
centre: dungeon
table: 60x48
encounter_die: 12
hexes:
  0102: {terrain: marsh}
  0103: {terrain: prairie, name: Greywater, code: DED-BC, population: 1750}
  0707: {terrain: water}
  0105: {code: (C)GD-A, ruin_age: forgotten}
  0107: {encounter: broo, scenery: [fen, hill], text: "A **gibbet**, with a sign for [[Greywater]].", secret: Nobody was hanged.}
  0304: {code: CBA-C, population: 737}
  0305: {ruin_age: abandoned}
  0302: {settlement: none}
names: {"The Walking Hills of Wailanui": "The Long Acre", "Vetelani": "Hearthside", "Hailuru": "Old Marrow", "The Second Attempt": "The Wet Dog", "The Long Counter": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0201]
  explored: [0102, 0105]
  searched: [0107, 0304]
