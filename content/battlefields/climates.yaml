# The pieces of cold and hot country. These are ours, written in the form of the Albion table.
scenery:
  # Cold country
  snowdrift:
    name: Snowdrift
    short: snowdrift
    description: "The wind has banked the snow waist deep. The going is difficult, and war machines cannot enter. Foot troops who spend a turn digging in have soft cover."
    rules: "Difficult. Impassable to war machines. Soft cover after a turn's digging."
    length: [8, 12]
    look: snow
  frozen-pool:
    name: Frozen pool
    short: frozen pool
    description: "Black ice, thick enough for a walker. It is open ground. Roll a d6 for each unit that ends its move here: on a 1, or 1 to 3 for riders and war machines, it loses d6 models and the pool is impassable from then on."
    rules: "Open ground. A unit that stops breaks it on 1 in 6 (3 in 6 if heavy), and loses d6 models."
    length: [7, 11]
    look: ice
  tussocks:
    name: Tussocks
    short: tussocks
    description: "Knee-high heads of sedge roll underfoot, with icy water between them. The going is difficult, and nothing can charge over them. They give no cover."
    rules: "Difficult. No charges. No cover."
    look: grass
  frost-mound:
    name: Frost mound
    short: frost mound
    description: "A core of ice has heaved the ground into a steep, cracked dome. It is a hill with difficult sides. A war machine's shot that strikes it bursts it, and any unit on top loses d6 models."
    rules: "A hill with difficult sides. If a war machine hits it, a unit on top loses d6 models."
    length: [6, 9]
    look: steep
  pines:
    name: Pine stand
    short: pines
    description: "Dead lower branches lock together from trunk to trunk. The going is difficult, and war machines cannot enter. The trees give soft cover, and nobody sees more than 2 inches among them."
    rules: "Difficult. Impassable to war machines. Soft cover. Blocks sight beyond 2 inches."
    length: [9, 12]
    look: pines
  crevasse:
    name: Crevasse
    short: crevasse
    description: "A blue crack, 2 or 3 inches across, with one bridge of old snow at its middle. Foot troops may cross there in single file: roll a d6 for each unit, and on a 1 the bridge falls with d3 models."
    rules: "Impassable but to foot troops at its middle, where the bridge falls on 1 in 6 with d3 models."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: chasm
  seracs:
    name: Ice towers
    short: ice towers
    description: "The ice has broken into leaning blocks as tall as houses. The going is very difficult, and only foot troops can enter. They have hard cover, but a fight here brings a block down on a 1 on a d6, and each side loses d3 models."
    rules: "Very difficult. Foot troops only. Hard cover. Blocks sight. A fight costs each side d3 models on 1 in 6."
    look: seracs
  glare-ice:
    name: Glare ice
    short: glare ice
    description: "The wind has swept and polished it. It is open ground, but a unit that runs or charges over it slides d6 inches further, and riders must lead their mounts."
    rules: "Open ground; difficult for riders. A unit that runs or charges slides d6 inches onward."
    length: [9, 12]
    look: ice
  # Hot country
  oasis:
    name: Oasis
    short: oasis
    description: "Date palms crowd round a spring. The going is difficult, and they give soft cover. A unit that has left its shade remembers it: any that flees within 12 inches runs towards it."
    rules: "Difficult. Soft cover. Units that flee within 12 inches run towards it."
    length: [7, 10]
    look: palms
  mirage:
    name: Heat shimmer
    short: shimmer
    description: "The air boils over a sheet of black stone, and shows water where there is none. It is open ground. Shots into or over it are at -1, and a charge across it falls d3 inches short."
    rules: "Open ground. Shots into or over it are at -1. Charges across it lose d3 inches."
    length: [9, 12]
    look: shimmer
  rainforest:
    name: Rainforest
    short: rainforest
    description: "Buttress roots stand higher than a rider, hung with creepers. The going is very difficult, and only foot troops can enter. They have hard cover, and see no more than 2 inches."
    rules: "Very difficult. Foot troops only. Hard cover. Blocks sight beyond 2 inches."
    length: [9, 12]
    look: palms
  bamboo:
    name: Bamboo brake
    short: bamboo
    description: "Canes grow a hand apart, and knock together at a touch. The going is very difficult, and they block sight. Nobody can hide or creep among them, and arrows do not pass through."
    rules: "Very difficult. Blocks sight and shots. Troops within are always heard."
    look: canes
  ant-column:
    name: Ant column
    short: ants
    description: "A brown, rustling band, 2 or 3 inches across, that has been going past since dawn. It is open ground. A unit that ends its move on it loses d3 models, and riders must pass a test of nerve to cross."
    rules: "Open ground. A unit that stops on it loses d3 models. Riders test their nerve to cross."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: ants
