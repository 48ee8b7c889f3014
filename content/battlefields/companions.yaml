# The pieces of the companion tables. These are ours, written in the form of the Albion table.
scenery:
  # Open country
  barrow:
    name: Barrow
    short: barrow
    description: "A grave mound under smooth turf, with a stone door at one end. It is a hill, just large enough for one unit, but nobody likes to stand on it: tests of nerve there are at -1."
    rules: "A hill. Tests of nerve on it are at -1."
    length: [5, 7]
    look: barrow
  copse:
    name: Copse
    short: copse
    description: "Young trees stand well apart, with grazed turf between them. They slow only riders and war machines. Troops within have soft cover, and can be seen from outside."
    rules: "Difficult for riders and war machines. Soft cover. Does not block sight."
    length: [6, 9]
    look: copse
  tall-grass:
    name: Tall grass
    short: tall grass
    description: "Dry stalks grow higher than a helmet. They slow nobody, but foot troops who keep still in them cannot be seen from more than 6 inches away. Any fire clears the whole patch, and drives out whoever was in it."
    rules: "Open ground. Foot troops who stand still are hidden beyond 6 inches. Fire removes it."
    length: [9, 12]
    look: grass
  hedge:
    name: Thorn hedge
    short: hedge
    description: "Somebody once laid this hedge on a bank to keep cattle in, and it has thickened ever since. Crossing takes half a move, and war machines must go round. Troops lining it have soft cover."
    rules: "Takes half a move to cross. Impassable to war machines. Soft cover."
    shape: section
    length: [9, 12]
    width: [1, 2]
    look: hedge
  fold:
    name: Drovers' fold
    short: fold
    description: "A chest-high ring of dry stone, where herds are penned for the night. Crossing the wall takes half a move, and troops behind it have hard cover. The ground inside is open."
    rules: "The wall takes half a move to cross, and is hard cover. Open ground within."
    length: [6, 9]
    look: fold
  warren:
    name: Warren
    short: warren
    description: "The turf looks sound, but is hollow with burrows. Walkers come to no harm. Roll a d6 for each model that runs or charges over it: on a 1, or a 1 or 2 for a rider, it is lost."
    rules: "Open ground. A model that runs or charges over it is lost on 1 in 6, or 2 in 6 if mounted."
    look: holes
  # Wooded country
  great-tree:
    name: Great tree
    short: great tree
    description: "One trunk as thick as a tower, from a forest older than this one. It is impassable and blocks sight. A single model on foot may spend a turn climbing, and then sees the whole table."
    rules: "Impassable. Blocks sight. One model may climb it in a turn, and then sees the whole table."
    length: [5, 7]
    look: tree
  deadfall:
    name: Deadfall
    short: deadfall
    description: "A gale has thrown the trees over one another like spilt kindling. The going is very difficult, and neither riders nor war machines can enter. The trunks give hard cover, and troops can see over them."
    rules: "Very difficult. Foot troops only. Hard cover. Does not block sight."
    look: logs
  thicket:
    name: Thorn thicket
    short: thicket
    description: "Canes as thick as a wrist arch overhead, with thorns to match. The going is very difficult, and war machines cannot enter. It gives soft cover and blocks sight."
    rules: "Very difficult. Impassable to war machines. Soft cover. Blocks sight."
    look: thorns
  charcoal-clamps:
    name: Charcoal clamps
    short: charcoal clamps
    description: "The burners have fled and left their turf-covered stacks smouldering. The smoke blocks sight, and the ground is open. Roll a d6 for a unit that fights here: on a 1, a stack caves in and takes d3 models."
    rules: "Open ground. Smoke blocks sight. A unit fighting here loses d3 models on 1 in 6."
    length: [6, 9]
    look: vents
  # Dry country
  giant-bones:
    name: Giant's bones
    short: giant's bones
    description: "A ribcage the size of a barn lies half sunk in the dust. The going is difficult, and the ribs give hard cover. Beasts smell something on them still, and riders must pass a test of nerve to enter."
    rules: "Difficult. Hard cover. Riders test their nerve to enter."
    length: [8, 12]
    look: bones
  waterhole:
    name: Waterhole
    short: waterhole
    description: "The only water for miles lies in a ring of trampled clay. It is shallow, and the going is difficult. A unit that spends a whole turn at its edge may re-roll its next test of nerve."
    rules: "Difficult. A unit that rests a turn beside it may re-roll its next test of nerve."
    length: [5, 8]
    look: water
  salt-pan:
    name: Salt pan
    short: salt pan
    description: "A white crust, as flat as a table and painful to look at. It is open ground, but the glare puts shots into or over it at -1. A war machine breaks through on a 1 on a d6, and moves no more."
    rules: "Open ground. Shots into or over it are at -1. A war machine sticks fast on 1 in 6."
    length: [9, 12]
    look: salt
  dune:
    name: Dune
    short: dune
    description: "The wind has heaped the sand into a long crest. It is a hill and blocks sight, and the going is difficult for anyone climbing it. Nothing can charge up it."
    rules: "A hill. Difficult going up, and no charges uphill. Blocks sight."
    length: [9, 12]
    look: dune
  boulders:
    name: Boulder field
    short: boulders
    description: "Stones from the size of a sheep to the size of a cart lie a pace apart. The going is difficult, and war machines cannot enter. Troops among them have hard cover."
    rules: "Difficult. Impassable to war machines. Hard cover."
    look: boulders
  gully:
    name: Dry gully
    short: gully
    description: "A flood cut this trench, 2 or 3 inches across, and has not been back for years. It is difficult to cross and open to march along. Foot troops in it have hard cover."
    rules: "Difficult to cross, open along its bed. Hard cover for foot troops."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: gully
  shards:
    name: Shard field
    short: shards
    description: "Blades of stone stand edge upward, knee high. The going is very difficult, and riders cannot enter. A unit that flees through loses d6 models. Troops can see across it."
    rules: "Very difficult. Impassable to riders. A fleeing unit loses d6 models. Does not block sight."
    look: shards
  quicksand:
    name: Quicksand
    short: quicksand
    description: "Only a faint dimpling tells it from the sand all round. The going is difficult, and a unit that ends its move here loses d6 models. A war machine that enters is lost. Troops can see across it."
    rules: "Difficult. A unit that stops in it loses d6 models; a war machine is lost. Does not block sight."
    length: [6, 10]
    look: sand
  # High country
  sinkhole:
    name: Sinkhole
    short: sinkhole
    description: "The roof of a cave has dropped, leaving a shaft with cold air coming out of it. It is impassable, and any model that flees or is pushed into it is lost. Troops can see across it."
    rules: "Impassable. Models driven into it are lost. Does not block sight."
    length: [5, 8]
    look: pit
  scree:
    name: Scree
    short: scree
    description: "A fan of loose stone slides at every step. The going is difficult, nothing can charge over it, and war machines cannot enter. It gives no cover."
    rules: "Difficult. No charges. Impassable to war machines. No cover."
    look: scree
  steep-hill:
    name: Steep hill
    short: steep hill
    description: "Sheep have worn terraces into slopes that people climb on all fours. The sides are difficult and the top is open. It blocks sight, and a war machine may start on it but never move."
    rules: "A hill with difficult sides. Blocks sight. War machines on it cannot move."
    length: [9, 12]
    look: steep
  chasm:
    name: Chasm
    short: chasm
    description: "The rock has split, 2 or 3 inches across and deeper than daylight goes. Only fliers can cross, and any model that flees into it is lost. Troops can see and shoot over it."
    rules: "Impassable. Models driven into it are lost. Does not block sight."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: chasm
  # Slimy country
  mother-slime:
    name: Mother slime
    short: mother slime
    description: "A clear, quivering dome, with the buckles of an earlier army hanging inside it. It is impassable. After each round it creeps d3 inches towards the nearest unit, and swallows d3 models of any that it touches."
    rules: "Impassable. Each round it creeps d3 inches at the nearest unit, and eats d3 models on contact."
    length: [5, 8]
    look: blob
  gas-vents:
    name: Gas vents
    short: gas vents
    description: "Blisters in the mud swell and sigh out a yellow vapour, which blocks sight. The ground is open. Any flame within sets it off, and each unit inside loses d6 models."
    rules: "Open ground. Blocks sight. A flame within costs each unit inside d6 models."
    length: [6, 10]
    look: vents
  toadstools:
    name: Toadstool grove
    short: toadstools
    description: "Dripping caps spread as high as a roof. The going is difficult, and they give soft cover. A unit that fights beneath them shakes down spores, and cannot shoot in its next turn."
    rules: "Difficult. Soft cover. A unit that fights here cannot shoot in its next turn."
    length: [8, 12]
    look: toadstools
  slick:
    name: Slick
    short: slick
    description: "A skin of clear slime lies over level ground. It is open, but a unit that ends its move here slides d6 inches further, straight ahead. Troops can see across it."
    rules: "Open ground. A unit that stops on it slides d6 inches onward. Does not block sight."
    look: slick
  slime-pots:
    name: Slime pots
    short: slime pots
    description: "Round pits of warm slime bubble between narrow rims. The going is difficult, and a unit that runs or charges through loses d3 models. Troops can see across. Roll a d6: on 5 or 6, a causeway of logs spans some of it."
    rules: "Difficult. A unit that runs or charges through loses d3 models. Does not block sight."
    causeway: true
    look: pots
  ooze-runnel:
    name: Ooze runnel
    short: ooze runnel
    description: "Something like cold glue inches along a channel 2 or 3 inches across. The going is difficult, and it clings: a unit that crosses cannot charge in its next turn."
    rules: "Difficult. A unit that crosses cannot charge in its next turn."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: ooze
