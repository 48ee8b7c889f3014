# Black line on white: the symbols alone tell the terrains apart. The default theme's map.yaml explains each key.
colours:
  halo: &white "#ffffff"
  water_halo: *white
  open_water: *white
  river: "#666666"
  void: *white
  sketch: "#333333"
  figure: "#000000"
  border: "#000000"
  province: "#000000"
  road: "#000000"
  road_fill: *white
  roof: "#000000"
  wall: *white
  rubble: *white
  red_suit: "#777777"
  grass: *white
  meadow: *white
  straw: *white
  sand: *white
  chalk: *white
  stone: *white
  slate: *white
  clay: *white
  upland: *white
  mud: *white
  fen: *white
  mist: *white
  forest: *white
  deep_forest: *white
  scrub: *white
  slime: *white
  heather: *white
  rust: *white
  tundra: *white
  taiga: *white
  snow: *white
  cold_grass: *white
  cold_upland: *white
  desert: *white
  jungle: *white
  needle: *white
  palm: *white
  ice: "#999999"
  leaf: *white
  dark_leaf: *white
  dry_leaf: *white
  ooze: *white
  petal: *white
  glow: *white
  crust: *white
  silt: *white
  rock: *white
  turf: *white
  ochre: *white
  blood: "#999999"
  # An overview has no symbols, so it takes light greys.
  grey_1: "#f4f4f4"
  grey_2: "#e9e9e9"
  grey_3: "#dedede"
  grey_4: "#d2d2d2"
  grey_5: "#c4c4c4"
  grey_6: "#b2b2b2"
  grey_7: "#999999"
  grey_8: "#555555"

tints: [ink, grey_7, grey_8, grey_3]
ripples: [5, 12, 22]
veil: 0.62

lines:
  grid: [{colour: ink, width: 1.1, opacity: 0.6}]
  shore: [{colour: ink, width: 2.2}]
  shallows: []
  ripple: [{colour: ink, width: 0.65}]
  highway: [{colour: road, width: 5}, {colour: road_fill, width: 2.8}]
  power_band: [{colour: ink, width: 6, opacity: 0.3}]
  outer_frame: [{colour: ink, width: 0.6}]
  inner_frame: [{colour: ink, width: 1.8}]

type:
  province: {bold: false, spacing: 0.2}

pens:
  terrain: {width: 0.9, shade: 0.16}
  place: {width: 1.6}
  ruin: {width: 1.7}

terrains:
  water: {spacing: 52}

families:
  open: {flat: paper}
  barren: {flat: grey_1}
  heath: {flat: grey_2}
  wet: {flat: grey_3}
  slimy: {flat: grey_4}
  wooded: {flat: grey_5}
  high: {flat: grey_6}
