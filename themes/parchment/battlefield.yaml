# How scenery is drawn. Each look must be told from the rest by its lines alone, since other themes change only colours.
# Lengths are tenths of an inch. docs/themes.md explains the keys.
colours:
  none: none
  ink: "#2b2119"
  ground: "#f4eed6"
  zone: "#ece1c2"
  grid: "#cdbf9d"
  front: "#8a2f1c"
  marker: "#8a2f1c"
  water: "#b9d3d2"
  bank: "#3c6a73"
  ford: "#e2eae0"
  timber: "#dfc293"
  road: "#e6d0a4"
  earth: "#dcc591"
  brown: "#6f5433"
  bog: "#c9d5b4"
  mud: "#b5ab8a"
  grass: "#dfdda2"
  leaf: "#a9bb84"
  crown: "#cdd8a6"
  green: "#3d5230"
  heath: "#d8c3bb"
  rock: "#cdc6b8"
  sand: "#f0dca6"
  pale: "#fdfaf0"
  dark: "#574b40"
  slime: "#cdd97c"
  roof: "#c98a68"
looks:
  plain: {fill: rock, dash: "6 4"}
  road: {fill: road, line: brown}
  water: {fill: water, line: bank, symbols: ["m-8 0q2-4 4 0t4 0 4 0 4 0"], spacing: 26}
  stream: {fill: water, line: bank, symbols: ["m-4 0q2-4 4 0t4 0"]}
  ooze: {fill: slime, line: green, symbols: ["m-3 0a3 3 0 1 1 0 .1"]}
  reeds: {fill: bog, line: bank, dash: "7 4", symbols: ["m-8 4h16m-8 0v-11m-3 11-3-8m9 8 3-8"]}
  swamp: {fill: bog, line: green, paint: water, symbols: ["m-8 0c0-6 16-6 16 0s-16 6-16 0", "m-8 3q4-9 8 0 4-7 8 0"], spacing: 21}
  mire: {fill: mud, dash: "2 4", symbols: ["m0 0c3-3 5 3 0 4s-8-7-1-9 11 5 7 9"]}
  moor: {fill: heath, line: brown, dash: "7 4", paint: rock, symbols: ["m-5 3 2-6 6-1 2 7z", "m0 4-5-6m5 6v-8m0 8 5-6"], spacing: 19}
  grass: {fill: grass, line: green, dash: "2 4", symbols: ["m-4 6q0-7-3-11m7 11q0-8 1-13m3 13q0-6 4-9"], spacing: 20}
  hill: {fill: earth, line: brown, contours: 2}
  steep: {fill: earth, line: brown, contours: 1, hachures: true}
  barrow: {fill: grass, line: brown, hachures: true, arrange: middle, paint: dark, symbols: ["m-14 12v-24h28v24z"]}
  dune: {fill: sand, line: brown, symbols: ["m-11 4q11-14 22 0m-14-1h.1m6 0h.1"], spacing: 27}
  sand: {fill: sand, line: brown, dash: "2 4", symbols: ["m-3 0h.5m5-3h.5m-1 6h.5"], spacing: 15}
  salt: {fill: pale, line: brown, dash: "7 4", symbols: ["m0 0-7-4m7 4 7-4m-7 4v8"]}
  forest: {fill: leaf, line: green, edge: leafy, paint: crown, symbols: ["m-4 4c-7 0-6-8-1-8 1-6 9-6 10 0 5 0 6 8-1 8zm4 0v5"], spacing: 21}
  copse: {fill: crown, line: green, dash: "7 4", paint: leaf, symbols: ["m0 3a5 5 0 1 1 .1 0v5"], spacing: 20}
  tree: {fill: leaf, line: green, edge: leafy, arrange: middle, paint: brown, symbols: ["m-28-8 18 0 4-22 10 20 24-6-16 18 10 22-20-12-18 16 4-22z"]}
  thorns: {fill: crown, line: green, edge: jagged, symbols: ["m-6-4 12 8m-12 0 12-8m-6-3v14"], spacing: 19}
  hedge: {fill: leaf, line: green, edge: leafy}
  logs: {fill: crown, line: brown, dash: "7 4", paint: timber, symbols: ["m-9 2 17-9 2 4-17 9z", "m-8-6 18 7-2 4-18-7z"]}
  toadstools: {fill: slime, line: green, edge: leafy, paint: heath, symbols: ["m-8 0c0-10 16-10 16 0zm6 0v7h4v-7"]}
  crag: {fill: rock, edge: jagged, paint: pale, symbols: ["m-10 7 6-12 3 3 3-7 9 16m-9-16-1 10"], spacing: 23}
  boulders: {fill: sand, dash: "2 4", paint: rock, symbols: ["m-7 4 2-8 8-2 4 6-2 5z", "m-5 3 1-6 7-1 2 7z"], spacing: 19}
  scree: {fill: rock, dash: "2 4", symbols: ["m-3 2 3-5 3 5z", "m-3-1h.5m5 3h.5"], spacing: 15}
  shards: {fill: rock, edge: jagged, paint: dark, symbols: ["m-3 6 4-13 2 13z", "m-2 6-2-11 7 11z"], spacing: 17}
  gully: {fill: earth, line: brown, edge: jagged, symbols: ["m-2-1h.5m3 3h.5"]}
  chasm: {fill: dark, edge: jagged}
  pit: {fill: rock, hachures: true, arrange: middle, paint: dark, symbols: ["m-28 0a28 28 0 1 1 0 .1z"]}
  holes: {fill: grass, line: brown, dash: "2 4", paint: dark, symbols: ["m-4 2c0-7 8-7 8 0z"], spacing: 19}
  bones: {fill: sand, dash: "2 4", arrange: middle, symbols: ["m-42 0h72a7 7 0 1 1 0 .1", "m-36-18q16 18 0 36m12-44q20 26 0 52m14-56q22 30 0 60m16-56q20 26 0 52"]}
  vents: {fill: mud, dash: "7 4", symbols: ["m-7 7q7-9 14 0zm7-6q-5-3 0-6t0-6"], paint: dark}
  slick: {fill: slime, line: green, symbols: ["m-7 3 8-8m-2 10 8-8"], spacing: 24}
  pots: {fill: mud, line: green, paint: slime, symbols: ["m-7 0a7 7 0 1 1 0 .1m6-1h2", "m-5 0a5 5 0 1 1 0 .1"], spacing: 20}
  blob: {fill: slime, line: green, contours: 1, arrange: ring, paint: pale, symbols: ["m-2 0a2 2 0 1 1 0 .1"], spacing: 16}
  snow: {fill: pale, line: bank, dash: "2 4", symbols: ["m-5 0h10m-7.5-4.3 5 8.6m0-8.6-5 8.6"], spacing: 24}
  ice: {fill: ford, line: bank, symbols: ["m-9 2 6-4 4 4 8-5m-8 5-1 6"], spacing: 25}
  seracs: {fill: ford, line: bank, edge: jagged, paint: pale, symbols: ["m-6 7 1-13 8-2 3 15z", "m-6 6 4-11 8 2-2 9z"], spacing: 20}
  pines: {fill: leaf, line: green, edge: jagged, paint: crown, symbols: ["m0 5h-6l6-14 6 14zv4"], spacing: 19}
  palms: {fill: leaf, line: green, edge: leafy, symbols: ["m1 9q1-7-1-12-5-3-9 2m9-2q5-3 9 2m-9-2q-2-5-6-5m6 5q2-5 6-5"], spacing: 22}
  canes: {fill: crown, line: green, symbols: ["m-3 8v-16m6 16v-14m-8 4h4m2 4h4m-2-8 4-3"], spacing: 18}
  shimmer: {fill: sand, line: brown, dash: "7 4", symbols: ["m-3 6q-3-3 0-6t0-6m6 12q-3-3 0-6t0-6"], spacing: 23}
  ants: {fill: earth, line: brown, dash: "2 4", symbols: ["m-4 0h8m-6-3 4 6m0-6-4 6"], spacing: 14}
  stones: {fill: grass, dash: "2 4", arrange: ring, paint: dark, symbols: ["m-3 4v-7l4-2 2 9z"], spacing: 14}
  fold: {fill: grass, arrange: middle, paint: rock, symbols: ["m-12 42a44 44 0 1 1 24 0l-2-9a35 35 0 1 0-20 0z"]}
  houses: {fill: road, dash: "2 4", paint: roof, symbols: ["m-10-6h20v12h-20zm0 6h20", "m-6-9h12v18h-12zm6 0v18", "m-11-3 18-6 4 11-18 6zm2 6 18-6"], spacing: 27}
  ruins: {fill: rock, dash: "2 4", paint: dark, symbols: ["m-9 7v-14h16v3h-13v11z", "m-8 5h13v-12h3v15h-16z", "m-8-6h9v3h-9zm4 10h2v2h-2zm9-3h3v7h-3z"], spacing: 25}
  keep: {fill: earth, dash: "2 4", arrange: middle, paint: dark, symbols: ["m-6 29h-23v-58h58v58h-23v-5h18v-48h-48v48h18z", "m-34-34h15v15h-15zm53 0h15v15h-15zm0 53h15v15h-15zm-53 0h15v15h-15z", "m-10-14h20v20h-20z"]}
  shrine: {fill: grass, arrange: middle, paint: roof, symbols: ["m-28-8 28-22 28 22zm2 32h52v5h-52z", "m-21-8h6v32h-6zm18 0h6v32h-6zm18 0h6v32h-6z"]}
