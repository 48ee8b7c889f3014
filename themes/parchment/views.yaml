# The landscapes: views of towns and provinces, and the cover.
paper: "#fbf6e9"      # clouds, snow and roads
ink: "#2b2119"
far_ink: "#5f7375"    # the lines of the farthest hills, and rain
far: "#e1e5d8"
sky: "#f6f0de"
sky_line: "#62868a"
cover_sky: "#1f3538"  # behind the title of the GM's book; none leaves it as bare as the players'
grass: "#e9e2bd"
sand: "#f1dfb4"
bank: "#cdbf8e"       # the foreground
leaf: "#b3b985"
water: "#cfe0da"
water_line: "#35626a"
stone: "#f8f0dc"
roof: "#c9805c"
timber: "#c7a877"
earth: "#d9c69c"      # walls of turf, clay or mud
thatch: "#cbb36e"
glow: "#f5dfa8"       # the horizon under a dark sky, and whatever shines
fire: "#b5472a"
line_gap: 0.5         # millimetres between the lines of shading
tint: 0.75            # how much of a country's own colours is mixed into grass, sand, bank and leaf

# By terrain, or else by family.
#   relief: level, rolling, hills, peaks, mesas, dunes, spires or cone
#   plants: broadleaf, conifer, palm, umbrella, bare, bloom, bush, reeds, rock or shard; broadleaf follows the climate
#   cover: the percentage of the ground that has them
#   floor: grass, pools, sand or snow
#   ground, leaf: its own colours, if it has any
countries:
  open: {relief: rolling, plants: [broadleaf, broadleaf, bush], cover: 14}
  wooded: {relief: rolling, cover: 75}
  high: {relief: hills, plants: [broadleaf, broadleaf, bush], cover: 12}
  wet: {plants: [reeds], cover: 45, floor: pools}
  slimy: {plants: [bare, bush, reeds], cover: 18, floor: pools, ground: "#cfd89a"}
  heath: {relief: rolling, plants: [bush, bush, bush, rock], cover: 40, ground: "#dcd3bd"}
  red-heath: {relief: rolling, plants: [bush], cover: 45, ground: "#dfab90", leaf: "#bd5a45"}
  heatherland: {relief: rolling, plants: [bush, bush, bush, rock], cover: 40, ground: "#d3bab8", leaf: "#a583a3"}
  gravel-barrens: {relief: rolling, plants: [rock], cover: 12, floor: sand, ground: "#dad5c8"}
  dolebog: {plants: [reeds, bush], cover: 20, floor: pools, ground: "#ecd9ac", leaf: "#dcc28c"}
  barren: {relief: rolling, plants: [rock], cover: 12, floor: sand}
  water: {plants: [rock], cover: 0, floor: sand}
  mountains: {relief: peaks, plants: [conifer, conifer, rock], cover: 16}
  wooded-hills: {relief: hills, plants: [conifer, broadleaf], cover: 70}
  canyons: {relief: mesas, plants: [rock, bush], cover: 10, floor: sand, ground: "#e5b48e"}
  plateau: {relief: mesas, plants: [bush, rock], cover: 8}
  karst: {relief: spires, plants: [broadleaf, bush, rock], cover: 16}
  steppe: {plants: [bush], cover: 3, ground: "#e2dcc4"}
  prairie: {relief: rolling, plants: [bush], cover: 8}
  savanna: {plants: [umbrella, umbrella, bush], cover: 16, ground: "#ecd391"}
  tundra: {relief: rolling, plants: [rock, bush], cover: 8, ground: "#d8dacb"}
  ice: {relief: dunes, plants: [shard, rock], cover: 4, floor: snow}
  dunes: {relief: dunes, plants: [rock], cover: 0, floor: sand}
  desert: {relief: mesas, plants: [rock, rock, umbrella], cover: 6, floor: sand}
  ripshard: {relief: spires, plants: [shard], cover: 40, floor: sand, ground: "#c4c0ba"}
  alkaline-flats: {plants: [rock], cover: 4, floor: sand, ground: "#f6f2e4"}
  mudflats: {plants: [reeds], cover: 3, floor: pools, ground: "#cbc8bc"}
  carr: {plants: [broadleaf, broadleaf, reeds], cover: 60, floor: pools}
  swamp: {plants: [bare, reeds, reeds, broadleaf], cover: 40, floor: pools}
  pine-forest: {relief: rolling, plants: [conifer], cover: 80, leaf: "#8ea584"}
  jungle: {relief: rolling, plants: [broadleaf, palm], cover: 85, ground: "#c9d39c", leaf: "#8fb070"}
  thorn-forest: {relief: rolling, plants: [bare, bare, bush], cover: 75}
  floral-jungle: {relief: rolling, plants: [bloom, bloom, bush], cover: 70, leaf: "#d99a9a"}
  slime-jungle: {plants: [broadleaf, broadleaf, bare], cover: 85, floor: pools, ground: "#cfd89a", leaf: "#c0d05e"}

# By the name of the weather: clear, fair, overcast, fog, rain, storm or snow. Any other weather is fair.
skies:
  Clear: clear
  Hard frost: clear
  Scorching: clear
  Heat: clear
  Frost: clear
  Overcast: overcast
  Leaden: overcast
  Sultry: overcast
  Murk: fog
  Ice fog: fog
  Haze: fog
  Foul: rain
  Storm: storm
  Tempest: storm
  Snow: snow
  Blizzard: snow
