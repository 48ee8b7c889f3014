# How the region map is drawn. Another theme's map.yaml need only give what it changes: it is laid over this one
# key by key, and a list is replaced whole. Lengths are in units of which a hex is 100 from flat to flat.

# Everything below names its colours from here or from the palette in theme.yaml. A theme may add names.
colours:
  halo: "#f8f1de" # round lettering
  water_halo: "#cfe0da" # round the names of lakes and seas
  open_water: "#cfe0da" # away from the shore
  river: "#b9d3d2"
  void: "#f1e8d2" # cells that a GM's own map lacks
  sketch: "#54452f" # the ink of terrain symbols, lighter than that of places
  figure: "#241b12" # hex numbers
  border: "#6a1f4d" # of a power
  province: "#1f3d45" # the edge of a province, and its name
  road: "#7a3b1e"
  road_fill: "#f0cf8c"
  roof: "#b5482b"
  wall: "#fffcf2"
  rubble: "#cfc6b4"
  red_suit: "#a3281a"
  # Washes of ground colour
  grass: "#e9e5b4"
  meadow: "#dde2b2"
  straw: "#f0e0ab"
  sand: "#f3e2b9"
  chalk: "#ece6da"
  stone: "#ddd5c0"
  slate: "#d4d0c6"
  clay: "#e8c9a3"
  upland: "#e3d3a6"
  mud: "#dbcfb6"
  fen: "#cfdcbf"
  mist: "#ccd8cb"
  forest: "#c6d29e"
  deep_forest: "#b6c8a0"
  scrub: "#d0c999"
  slime: "#d8e19b"
  heather: "#e0cfcb"
  rust: "#ebc8b0"
  tundra: "#dadfce"
  taiga: "#b9c8b6"
  snow: "#f1f5f4"
  cold_grass: "#dfe2c3"
  cold_upland: "#ded5c1"
  desert: "#f2d7a2"
  jungle: "#a9c98e"
  # Fills of symbols
  needle: "#6f9485"
  ice: "#b7d5de"
  palm: "#6fa862"
  leaf: "#9db673"
  dark_leaf: "#7fa07a"
  dry_leaf: "#b3ad6c"
  ooze: "#b4cb58"
  petal: "#e9a3a0"
  blood: "#c4604a"
  glow: "#fbeea0"
  crust: "#ecd29a"
  silt: "#c2b396"
  rock: "#f2ecdc"
  turf: "#e6dcae"
  ochre: "#e5b585"
  # Powers and provinces
  tint_1: "#d7301f"
  tint_2: "#2157c4"
  tint_3: "#f2b705"
  tint_4: "#0c8a4d"
  tint_5: "#7a2fb5"
  tint_6: "#12b5cb"
  tint_7: "#f57c14"
  tint_8: "#f062b0"
  tint_9: "#5c3a1a"
  tint_10: "#86c21d"
  tint_11: "#1c2452"
  tint_12: "#9d9be8"

# Each power takes the tint that is least like its neighbours'.
tints: [tint_1, tint_2, tint_3, tint_4, tint_5, tint_6, tint_7, tint_8, tint_9, tint_10, tint_11, tint_12]
tint_strength: 0.36 # on the website's layer of powers
blend: 0 # how far a wash runs over the side of its hex, from 0 to 1
veil: 0.5 # how much a province's map fades the country round it
ripples: [7, 15, 25] # the distance of each line from the shore, up to 40

# Each kind of line is a list of strokes, laid one on another; [] draws nothing. A stroke has a colour and a width,
# and may have dashes (lengths on and off) and an opacity. A band runs inside a border, in its realm's tint.
lines:
  grid: [{colour: sketch, width: 1.25, opacity: 0.62}]
  shore: [{colour: ink, width: 1.7}]
  shallows: [{colour: water, width: 50, opacity: 0.45}, {colour: water, width: 22}]
  ripple: [{colour: water_line, width: 0.8, opacity: 0.6}]
  highway: [{colour: road, width: 4.8}, {colour: road_fill, width: 2.4}]
  track: [{colour: road, width: 2, dashes: [6, 4.5]}]
  old: [{colour: muted, width: 2.4, dashes: [0.1, 5]}]
  passage: [{colour: water_line, width: 1.8, dashes: [3, 5]}]
  power: [{colour: halo, width: 5.6, dashes: [0.1, 9.52]}, {colour: border, width: 4, dashes: [0.1, 9.52]}]
  power_band: [{colour: accent, width: 6, opacity: 0.42}]
  province: [{colour: province, width: 4}]
  province_band: []
  visited: [{colour: accent, width: 6, opacity: 0.2}, {colour: accent, width: 2.8, dashes: [0.1, 6]}] # on the players' map
  closed: [{colour: accent, width: 4.5, dashes: [9, 9]}] # within a hex whose way a faction has closed
  highlight: [{colour: accent, width: 2.2}] # round the hexes that a province's map is about
  sheet: [{colour: accent, width: 2.4}] # an atlas sheet, on the overview
  number_back: [{colour: halo, width: 11.5}] # under a hex number that a line runs through
  clearing: [{colour: halo, width: 6.5}] # round the symbol of a place
  inner_frame: [{colour: ink, width: 1.2}]
  outer_frame: [{colour: ink, width: 3.2}]

# Sizes are for a hex printed 14 mm across; the map adjusts them to its scale, and never goes under 5 pt.
# `font` is body, display or label. `spacing` is added between letters, as a share of the size.
type:
  number: {colour: figure, size: 14, font: body, bold: true}
  city: {colour: ink, size: 21, font: body, bold: true}
  town: {colour: ink, size: 18.5, font: body, bold: true}
  village: {colour: ink, size: 16.5, bold: true}
  hamlet: {colour: ink, size: 15}
  site: {colour: ink, size: 15, italic: true}
  ruin: {colour: ink, size: 15, italic: true}
  province: {colour: province, size: 18, font: body, bold: true, capitals: true, spacing: 0.16}
  power: {colour: ink, size: 17, bold: true, capitals: true, spacing: 0.08} # on the website's layer of powers
  water: {colour: second, size: 22, font: body, italic: true, spacing: 0.06}
  river: {colour: second, size: 15, font: body, italic: true, spacing: 0.03}
  card: {colour: ink, size: 15, font: body, bold: true}
  sheet: {colour: accent, size: 30, font: body, bold: true}
  title: {colour: ink, size: 42, font: display, spacing: 0.03}
  edition: {colour: accent, size: 16, bold: true, capitals: true, spacing: 0.14}
  legend: {colour: ink, size: 15}

# The colours of the paints in symbols.yaml, the width of the line, and the opacity of shadows.
pens:
  terrain: {ink: sketch, body: rock, accent: glow, width: 1.05, shade: 0.26}
  wave: {ink: water_line, body: water, accent: water, width: 0.9, shade: 0.2}
  place: {ink: ink, body: wall, accent: roof, width: 1.4, shade: 0.25}
  ruin: {ink: ink, body: rubble, accent: rubble, width: 1.3, shade: 0.25}
  crossing: {ink: ink, body: wall, accent: roof, width: 1, shade: 0.25}
  compass: {ink: ink, body: tint, accent: paper, width: 1.1, shade: 0.45}

# A terrain that is not listed below, such as a pack's, is drawn `like` the first of its families that is here.
# `flat` is the family's colour on an overview.
families:
  wet: {like: marsh, flat: fen}
  slimy: {like: slimepots, flat: slime}
  wooded: {like: woods, flat: deep_forest}
  heath: {like: heatherland, flat: heather}
  open: {like: plains, flat: grass}
  barren: {like: gravel-barrens, flat: sand}
  high: {like: hills, flat: silt}

# `symbols` are picked at even odds, so repeat one to make it commoner; the first two stand in the legend.
# `spacing` is the distance between them. `wash` colours the ground; `body` and `accent` replace the pen's.
terrains:
  dolebog: {symbols: [loaves, yeast-cap, loaves, slack], spacing: 45, wash: meadow, body: crust}
  mudflats: {symbols: [mud, mud-pool, mud], spacing: 45, wash: mud, body: silt}
  carr: {symbols: [alder], spacing: 34, wash: deep_forest, body: dark_leaf}
  muck-meadow: {symbols: [puddle, tussock, tussock], spacing: 46, wash: meadow}
  marsh: {symbols: [reeds, sedge, reeds, slack], spacing: 40, wash: fen}
  wispmarsh: {symbols: [wisp, bubbles, wisp, sedge], spacing: 44, wash: mist}
  slimepots: {symbols: [slime-pot, slime-blob], spacing: 45, wash: slime, body: ooze}
  slime-jungle: {symbols: [gum-tree, gum-palm, gum-tree], spacing: 34, wash: forest, body: ooze}
  thorn-forest: {symbols: [thorn-tree, thorn-snag, thorn-tree, thorn-tree], spacing: 36, wash: scrub, body: dry_leaf}
  floral-jungle: {symbols: [bloom, tower-lily, bloom], spacing: 36, wash: forest, body: leaf, accent: petal}
  tanglebrack: {symbols: [thicket, bramble], spacing: 37, wash: scrub, body: leaf}
  red-heath: {symbols: [pitcher, snapjaw], spacing: 43, wash: rust, accent: blood}
  bolster-heath: {symbols: [cushions, cushion], spacing: 43, wash: stone, body: forest}
  heatherland: {symbols: [heather, ling, heather], spacing: 40, wash: heather}
  savanna: {symbols: [acacia, tuft, acacia], spacing: 49, wash: straw, body: dry_leaf}
  prairie: {symbols: [tall-grass, wildflower, tall-grass], spacing: 44, wash: grass, accent: petal}
  alkaline-flats: {symbols: [salt-pan, cracks], spacing: 48, wash: chalk, body: wall}
  ripshard: {symbols: [shards, splinters, shards], spacing: 40, wash: slate}
  gravel-barrens: {symbols: [stones, gravel], spacing: 43, wash: stone}
  karst: {symbols: [tor, outcrop, tor], spacing: 45, wash: upland}
  plains: {symbols: [field, tuft, tuft, tuft, bush], spacing: 51, wash: grass, body: leaf}
  steppe: {symbols: [dry-grass, dust, dry-grass], spacing: 47, wash: straw}
  plateau: {symbols: [mesa, tuft, mesa], spacing: 54, wash: straw, body: turf}
  woods: {symbols: [oak, beech], spacing: 29, wash: forest, body: leaf}
  swamp: {symbols: [cypress, stump, cypress, slack], spacing: 40, wash: mist, body: dark_leaf}
  hills: {symbols: [hill, knolls], spacing: 50, wash: upland, body: turf}
  wooded-hills: {symbols: [pine-hill, pine, pine-hill], spacing: 41, wash: deep_forest, body: forest, accent: dark_leaf}
  dunes: {symbols: [dune, low-dune, dune], spacing: 51, wash: sand, body: sand}
  mountains: {symbols: [peak, twin-peak, crag], spacing: 43, wash: slate}
  canyons: {symbols: [gorge, butte, gorge], spacing: 52, wash: clay, body: ochre}
  tundra: {symbols: [lichen, frost-ring, lichen, tarn], spacing: 45, wash: tundra}
  pine-forest: {symbols: [spruce, pine, spruce], spacing: 27, wash: taiga, body: needle}
  ice: {symbols: [ice-blocks, crevasse, snowflake], spacing: 45, wash: snow, body: wall, accent: ice}
  desert: {symbols: [rock-stack, thorn-bush, dust, low-dune, thorn-bush], spacing: 47, wash: desert, body: ochre}
  jungle: {symbols: [canopy, palm, canopy], spacing: 30, wash: jungle, body: palm}
  water: {symbols: [waves, swell], spacing: 93, wash: open_water}

# The terrains that are drawn otherwise in a cold or a hot climate.
climates:
  cold:
    plains: {symbols: [field, tuft, tuft, tuft, birch], spacing: 51, wash: cold_grass, body: leaf}
    prairie: {symbols: [tall-grass, lichen, tall-grass], spacing: 44, wash: cold_grass}
    savanna: {symbols: [birch, tuft, birch], spacing: 49, wash: tundra, body: dry_leaf}
    plateau: {symbols: [mesa, lichen, mesa], spacing: 54, wash: tundra, body: snow}
    woods: {symbols: [pine, birch], spacing: 29, wash: taiga, body: dark_leaf}
    swamp: {symbols: [spruce, stump, stump, slack], spacing: 40, wash: mist, body: needle}
    slime-jungle: {symbols: [gum-tree, spruce, gum-tree], spacing: 34, wash: taiga, body: ooze}
    hills: {symbols: [hill, knolls], spacing: 50, wash: cold_upland, body: snow}
    wooded-hills: {symbols: [pine-hill, pine, pine-hill], spacing: 41, wash: taiga, body: tundra, accent: needle}
    karst: {symbols: [tor, outcrop, tor], spacing: 45, wash: cold_upland, body: snow}
    dunes: {symbols: [dune, low-dune, dune], spacing: 51, wash: stone, body: snow}
    mountains: {symbols: [peak, twin-peak, crag], spacing: 43, wash: slate, body: snow}
    canyons: {symbols: [gorge, butte, gorge], spacing: 52, wash: cold_upland, body: slate}
  hot:
    plains: {symbols: [field, tuft, tuft, tuft, acacia], spacing: 51, wash: straw, body: dry_leaf}
    woods: {symbols: [oak, palm], spacing: 30, wash: forest, body: leaf}
    hills: {symbols: [hill, knolls], spacing: 50, wash: clay, body: crust}
    wooded-hills: {symbols: [palm-hill, palm, palm-hill], spacing: 41, wash: jungle, body: forest, accent: palm}
