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
bank: "#cdbf8e"       # the foreground, and timber
leaf: "#b3b985"
water: "#cfe0da"
water_line: "#35626a"
stone: "#f8f0dc"
roof: "#c9805c"
glow: "#f5dfa8"       # the horizon under a dark sky, and whatever shines
fire: "#b5472a"
line_gap: 0.5         # millimetres between the lines of shading

# By terrain, or else by family.
#   relief: level, rolling, hills, peaks, mesas, dunes, spires or cone
#   plants: broadleaf, conifer, palm, umbrella, bare, bloom, bush, reeds, rock or shard; broadleaf follows the climate
#   cover: the percentage of the ground that has them
#   floor: grass, pools, sand or snow
countries:
  open: {relief: rolling, plants: [broadleaf, broadleaf, bush], cover: 14}
  wooded: {relief: rolling, cover: 75}
  high: {relief: hills, plants: [broadleaf, broadleaf, bush], cover: 12}
  wet: {plants: [reeds], cover: 45, floor: pools}
  slimy: {plants: [bare, bush, reeds], cover: 18, floor: pools}
  heath: {relief: rolling, plants: [bush, bush, bush, rock], cover: 40}
  barren: {relief: rolling, plants: [rock], cover: 12, floor: sand}
  mountains: {relief: peaks, plants: [conifer, conifer, rock], cover: 16}
  wooded-hills: {relief: hills, plants: [conifer, broadleaf], cover: 70}
  canyons: {relief: mesas, plants: [rock, bush], cover: 10, floor: sand}
  plateau: {relief: mesas, plants: [bush, rock], cover: 8}
  karst: {relief: spires, plants: [broadleaf, bush, rock], cover: 16}
  steppe: {plants: [bush], cover: 3}
  prairie: {relief: rolling, plants: [bush], cover: 8}
  savanna: {plants: [umbrella, umbrella, bush], cover: 16}
  tundra: {relief: rolling, plants: [rock, bush], cover: 8}
  ice: {relief: dunes, plants: [shard, rock], cover: 4, floor: snow}
  dunes: {relief: dunes, plants: [rock], cover: 0, floor: sand}
  desert: {relief: mesas, plants: [rock, rock, umbrella], cover: 6, floor: sand}
  ripshard: {relief: spires, plants: [shard], cover: 40, floor: sand}
  alkaline-flats: {plants: [rock], cover: 4, floor: sand}
  mudflats: {plants: [reeds], cover: 3, floor: pools}
  carr: {plants: [broadleaf, broadleaf, reeds], cover: 60, floor: pools}
  swamp: {plants: [bare, reeds, reeds, broadleaf], cover: 40, floor: pools}
  pine-forest: {relief: rolling, plants: [conifer], cover: 80}
  jungle: {relief: rolling, plants: [broadleaf, palm], cover: 85}
  thorn-forest: {relief: rolling, plants: [bare, bare, bush], cover: 75}
  floral-jungle: {relief: rolling, plants: [bloom, bloom, bush], cover: 70}
  slime-jungle: {plants: [umbrella, palm, bloom], cover: 65, floor: pools}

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
