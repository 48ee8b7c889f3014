# Written by release 1.0.0, with region.json at format 1. Never write these files again.
seed: 3
size: 6x6
hexes:
  0101: {terrain: candle-waste}
  0102: {terrain: prairie, name: Greywater, code: DED-BC, population: 1750}
  0604: {terrain: water}
  0105: {code: (C)GD-A, ruin_age: forgotten}
  0106: {encounter: broo, scenery: [fen, hill], text: "A **gibbet**, with a sign for [[Greywater]].", secret: Nobody was hanged.}
  0303: {code: CDA-EE, population: 227}
  0203: {ruin_age: abandoned}
  0601: {settlement: none}
  0503: {terrain: karst}
names: {"The Stones of Shethenora": "The Long Acre", "Hethai": "Hearthside", "Sapheva": "Old Marrow", "the Seven Candles": "The Wet Dog", "Long Swallow": "The Crooked Lane"}
party:
  - {player: first player, characters: [the engineer, the priest]}
players:
  seen: [0204]
  explored: [0101, 0105]
  searched: [0106, 0303]
