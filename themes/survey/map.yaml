# A modern survey sheet: clean tints with crisp edges, a blue grid, red roads and plain signs.
# The default theme's map.yaml explains each key.
colours:
  halo: "#ffffff"
  water_halo: "#a5d4ef"
  open_water: "#a5d4ef"
  river: "#2f8fc6"
  void: "#eaf1f4"
  sketch: "#4d5d57"
  figure: "#073c57"
  road: "#17202a"
  road_fill: "#ffb199"
  roof: "#e8432e"
  wall: "#ffffff"
  rubble: "#ffffff"
  red_suit: "#d1242f"
  grass: "#f5f9df"
  meadow: "#e4f4d4"
  straw: "#fdf3c4"
  sand: "#ffefc2"
  chalk: "#f4f0ee"
  stone: "#ebe9e4"
  slate: "#e1e0e8"
  clay: "#fbd8bd"
  upland: "#f6e3c3"
  mud: "#e8dfd3"
  fen: "#d5f0e6"
  mist: "#d9e8ee"
  forest: "#cdeab4"
  deep_forest: "#b5dfba"
  scrub: "#dde3ac"
  slime: "#e9f7a8"
  heather: "#eeddf2"
  rust: "#fcd9d6"
  tundra: "#e6ece4"
  taiga: "#bcdccf"
  snow: "#f6fbff"
  cold_grass: "#edf4e0"
  cold_upland: "#e9e4d6"
  desert: "#ffe3a6"
  jungle: "#a6df9c"
  needle: "#5aa890"
  ice: "#9fd6f2"
  palm: "#55bd66"
  leaf: "#8fce7c"
  dark_leaf: "#6dbb8c"
  dry_leaf: "#bcc86a"
  ooze: "#bfe33e"
  petal: "#f9a1c6"
  blood: "#ef6a62"
  glow: "#fff27a"
  crust: "#fbdf9b"
  silt: "#d3c3ad"
  rock: "#ffffff"
  turf: "#efd2a0"
  ochre: "#f4b183"
  border: "#8e2fb0"
  province: "#12405c"

ripples: [20]

lines:
  grid: [{colour: water_line, width: 1.25, opacity: 0.85}]
  shore: [{colour: water_line, width: 1.4}]
  shallows: [{colour: water, width: 40}]
  ripple: [{colour: water_line, width: 0.6, opacity: 0.5}]
  highway: [{colour: road, width: 5.4}, {colour: road_fill, width: 3.2}]
  track: [{colour: road, width: 1.7, dashes: [6, 4]}]
  clearing: [{colour: halo, width: 5}]
  inner_frame: [{colour: ink, width: 1.2}]
  outer_frame: [{colour: second, width: 0.7}]

type:
  number: {size: 16.5}
  city: {size: 20, capitals: true, spacing: 0.03}
  town: {size: 20}
  province: {size: 20, spacing: 0.2}
  title: {colour: second, size: 45, bold: true, spacing: 0}

terrains:
  hills: {spacing: 62}

climates:
  cold: {hills: {spacing: 62}}
  hot: {hills: {spacing: 62}}

pens:
  terrain: {width: 0.85, shade: 0.14}
  compass: {ink: second, accent: paper}
