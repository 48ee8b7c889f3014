# docs/pack-creatures.md explains the fields of a creature.
creatures:
  small-beast:
    name: Small beast
    level: 0.5
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: fast
    attacks: bite 1d3
    morale: 6
    number: 1d6
    lives: [wooded, open, town]
    text: "A fox, cat, otter, hare or the like. It fights only to get away."
    habits: ["washing", "carrying off somebody's dinner"]
    sign: "Small, neat tracks."
    way_out: "Leave it a way out."
  dog:
    name: Dog
    level: 1
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: fast
    attacks: bite 1d4
    morale: 7
    number: 2d4
    lives: [town]
    text: "Loud at its own gate and silent in a pack. It remembers having been somebody's."
    habits: ["following at a distance", "digging"]
    sign: "Barking."
    way_out: "Throw food, and do not run."
  war-dog:
    name: War dog
    level: 2
    kind: beast
    mind: animal
    armour: light
    speed: fast
    attacks: bite 2d4
    morale: 10
    powers:
      - {name: Hold, rule: "on a hit, <struggle: be pulled down>", minor: true}
    number: 1d4
    lives: [town, underground]
    text: "A mastiff in a spiked collar, trained to one voice."
    habits: ["straining at a chain", "guarding a dead master"]
    sign: "A chain, and a bowl as big as a shield."
    way_out: "Learn its word of command."
  jackal:
    name: Jackal
    level: 0.5
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: fast
    attacks: bite 1d3
    morale: 5
    number: 2d6
    lives: [open, barren]
    climates: [hot]
    text: "It waits for something else to do the killing, and tells the whole country when it has."
    habits: ["trotting behind a sick beast", "yelping"]
    sign: "Yelps at dusk."
    way_out: "Throw a stone."
  hyena:
    name: Hyena
    level: 2
    kind: beast
    mind: animal
    armour: light
    speed: fast
    attacks: bite 2d4
    morale: 7
    number: 2d4
    lives: [open, barren]
    climates: [hot]
    text: "Its jaws crack an ox's thigh. It takes sleepers by the face."
    habits: ["dragging a hide", "testing a thorn fence"]
    sign: "Whooping, from three sides."
    way_out: "Keep a fire, and stand tall."
  dire-wolf:
    name: Dire wolf
    many: Dire wolves
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    attacks: bite 2d4
    morale: 8
    powers:
      - {name: Drag down, rule: "on a hit, <struggle: fall>", minor: true}
    number: 1d4
    lives: [wooded, heath, underground]
    climates: [cold, mild]
    text: "As tall as a pony, and nearly able to talk. Common wolves do as it says."
    habits: ["teaching cubs on a live deer", "watching a road"]
    sign: "A paw print that your hand fits inside."
    way_out: "Climb, or give up a pack animal."
  bear:
    name: Bear
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: light
    moves: [climbs]
    attacks: 2 claws 1d4 + bite 1d6
    morale: 7
    powers:
      - {name: Hug, rule: "if both claws hit, <2d6>", minor: true}
    number: 1d2
    lives: [wooded, high]
    climates: [cold, mild]
    text: "It wants your food, and to be left alone with it."
    habits: ["raking out a bees' nest", "scratching on a tree"]
    sign: "Torn logs, and dung full of berries."
    way_out: "Drop the food and back away, talking."
  cave-bear:
    name: Cave bear
    level: 7
    kind: beast
    size: large
    mind: animal
    armour: medium
    attacks: 2 claws 1d8 + bite 2d6
    morale: 9
    powers:
      - {name: Hug, rule: "if both claws hit, <2d8>", minor: true}
    lives: [high, underground]
    climates: [cold, mild]
    text: "Twice the height of a man, short-sighted and hard to wake."
    habits: ["snoring", "polishing a wall with its flank"]
    sign: "Claw marks twelve feet up."
    way_out: "Put out the lights and go by downwind."
  ice-bear:
    name: Ice bear
    level: 6
    kind: beast
    size: large
    mind: animal
    armour: medium
    moves: [swims]
    attacks: 2 claws 1d6 + bite 2d6
    morale: 9
    powers:
      - {name: White, rule: "surprises on 4 in 6 in snow", minor: true}
    lives: [barren, water]
    climates: [cold]
    text: "The only bear that thinks of people as food from the start."
    habits: ["waiting at a hole", "following your trail"]
    sign: "Your own tracks, with larger ones on top."
    way_out: "Drop your gear piece by piece; it stops to study each."
  boar:
    name: Boar
    level: 3
    kind: beast
    mind: animal
    armour: light
    speed: fast
    attacks: tusks 2d4
    morale: 9
    powers:
      - {name: Stubborn, rule: "strikes once more when slain", minor: true}
    number: 1d6
    lives: [wooded]
    text: "Bad-tempered, low and faster than it looks."
    habits: ["rooting", "wallowing"]
    sign: "Turf rolled back like carpet."
    way_out: "Get a yard off the ground."
  giant-boar:
    name: Giant boar
    level: 6
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: fast
    attacks: tusks 3d6
    morale: 10
    powers:
      - {name: Stubborn, rule: "strikes once more when slain", minor: true}
    lives: [wooded]
    text: "It has a name, a ballad and several spearheads in it."
    habits: ["whetting its tusks", "wrecking a field"]
    sign: "A dead hound in a tree."
    way_out: "Climb something stout, and wait."
  bull:
    name: Bull
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    attacks: horns 2d4
    morale: 8
    powers:
      - {name: Charge, rule: "double damage after a 60-foot run", minor: true}
    lives: [open]
    text: "A ton of ox, bison or buffalo, which regards the ground as its own."
    habits: ["pawing the earth", "leaning on a gate"]
    sign: "Snorting, and a flattened fence."
    way_out: "Drop a cloak and walk away sideways."
  stag:
    name: Stag
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: swift
    attacks: antlers 1d8
    morale: 5
    number: 1d4
    lives: [wooded, heath]
    text: "Shy for most of the year, and murderous in autumn."
    habits: ["roaring", "fraying a sapling"]
    sign: "Bark rubbed away at chest height."
    way_out: "Give it room."
  giant-elk:
    name: Giant elk
    many: Giant elk
    level: 6
    kind: beast
    size: huge
    mind: animal
    armour: light
    speed: fast
    attacks: antlers 2d8
    morale: 7
    powers:
      - {name: Sweep, rule: "its blow strikes two foes who stand together", minor: true}
    number: 1d2
    lives: [wooded, heath]
    climates: [cold, mild]
    text: "Its antlers span twelve feet, and small birds nest in them."
    habits: ["wading", "stripping a treetop"]
    sign: "Branches broken on both sides of a wide path."
    way_out: "Go between close-set trees."
  goat:
    name: Goat
    level: 1
    kind: beast
    mind: animal
    armour: light
    moves: [climbs]
    attacks: butt 1d4
    morale: 7
    powers:
      - {name: Shove, rule: "on a hit, <struggle: be knocked back ten feet>", minor: true}
    number: 2d6
    lives: [high]
    text: "It stands where nothing could, and waits until you are near an edge."
    habits: ["eating something of value", "staring"]
    sign: "Pebbles falling from above."
    way_out: "Offer salt."
  horse:
    name: Horse
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: swift
    attacks: 2 hooves 1d4
    morale: 5
    number: 2d6
    lives: [open]
    text: "Carries a rider and their gear, and bolts from blood, fire and paper."
    habits: ["grazing", "rolling"]
    sign: "Hoofprints."
    way_out: "Move slowly, with an open hand."
  warhorse:
    name: Warhorse
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: swift
    attacks: 2 hooves 1d6
    morale: 9
    lives: [open]
    text: "Trained to bite, kick and walk over people."
    habits: ["standing over a fallen rider", "kicking a stall to bits"]
    sign: "Prints of great spiked shoes."
    way_out: "Take off your helmet, and bring an apple."
  mule:
    name: Mule
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: light
    attacks: kick 1d4
    morale: 7
    number: 1d4
    lives: [town]
    text: "Carries two people's loads anywhere that it judges safe, and is usually right."
    habits: ["refusing", "eating a rope"]
    sign: "Braying."
    way_out: "Keep away from the back."
  camel:
    name: Camel
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    attacks: bite 1d4
    morale: 7
    powers:
      - {name: Spit, rule: "within 10 feet, <dodge: be blinded for a round>", minor: true}
    number: 2d4
    lives: [barren]
    climates: [hot]
    text: "Goes a week without water, and a lifetime without forgiving."
    habits: ["chewing", "kneeling under protest"]
    sign: "Round, soft prints."
    way_out: "Give it your coat to trample."
  elephant:
    name: Elephant
    level: 9
    kind: beast
    size: huge
    mind: animal
    armour: medium
    attacks: 2 tusks 2d4 or trample 4d6
    morale: 8
    number: 1d6
    lives: [open, wooded]
    climates: [hot]
    text: "It remembers who did what, and visits its dead."
    habits: ["digging for water", "turning over old bones"]
    sign: "Trees pushed over, and a rumble felt in the chest."
    way_out: "Stand still through the first charge, which is a bluff."
  mammoth:
    name: Mammoth
    level: 12
    kind: beast
    size: huge
    mind: animal
    armour: medium
    attacks: 2 tusks 2d6 or trample 4d8
    morale: 8
    number: 1d4
    lives: [open, barren]
    climates: [cold]
    text: "A hill of red wool, whose tusks are worth 300 gp each."
    habits: ["sweeping snow from the grass", "ringing round a calf"]
    sign: "Hanks of wool, ten feet up."
    way_out: "Keep well away from the calves."
  rhinoceros:
    name: Rhinoceros
    many: Rhinoceroses
    level: 6
    kind: beast
    size: large
    mind: animal
    armour: heavy
    attacks: horn 2d8
    morale: 7
    powers:
      - {name: Charge, rule: "double damage after a 60-foot run", minor: true}
    number: 1d2
    lives: [open]
    climates: [hot]
    text: "It charges whatever it cannot make out, which is everything."
    habits: ["stamping out a camp fire", "dozing under birds"]
    sign: "A great midden, and birds giving the alarm."
    way_out: "Step behind something, and it forgets you."
  hippopotamus:
    name: Hippopotamus
    many: Hippopotamuses
    level: 6
    kind: beast
    size: large
    mind: animal
    armour: medium
    moves: [swims]
    attacks: bite 3d6
    morale: 9
    powers:
      - {name: Capsize, rule: "all in a small boat, <dodge: go overboard>", minor: true}
    number: 1d6
    lives: [wet, water]
    climates: [hot]
    text: "It looks like a joke, and kills more people than lions do."
    habits: ["yawning", "grazing by night"]
    sign: "Pairs of ears in the water."
    way_out: "Never stand between it and the river."
  lion:
    name: Lion
    level: 5
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    attacks: 2 claws 1d4 + bite 1d10
    morale: 8
    number: 1d6
    lives: [open]
    climates: [hot]
    text: "One shows itself upwind. The others are behind you."
    habits: ["sleeping in a heap", "watching a herd"]
    sign: "Vultures that wait in a tree, and do not come down."
    way_out: "Stand together, and do not run."
  tiger:
    name: Tiger
    level: 6
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    moves: [swims]
    attacks: 2 claws 1d6 + bite 2d6
    morale: 8
    powers:
      - {name: Stalk, rule: "surprises on 4 in 6", minor: true}
    lives: [wooded]
    climates: [hot]
    text: "It has been near you for an hour."
    habits: ["lying in a pool", "covering a kill"]
    sign: "Monkeys and deer calling, nearer each time."
    way_out: "Wear a mask on the back of your head."
  sabre-cat:
    name: Sabre-cat
    level: 8
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: fast
    attacks: 2 claws 1d8 + fangs 2d8
    morale: 9
    powers:
      - {name: Stalk, rule: "surprises on 3 in 6", minor: true}
    lives: [high, open, underground]
    climates: [cold, mild]
    text: "Built to kill things far larger than you, with one bite. It tires within a hundred paces."
    habits: ["dragging a bison", "sharpening its claws on rock"]
    sign: "A skull with two neat holes."
    way_out: "Get a start, and keep running."
  lynx:
    name: Lynx
    many: Lynxes
    level: 1
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: fast
    moves: [climbs]
    attacks: 2 claws 1d2 + bite 1d4
    morale: 6
    lives: [wooded]
    climates: [cold, mild]
    text: "Seen once in a lifetime, though it sees you weekly."
    habits: ["lying along a bough", "playing with a hare"]
    sign: "Round prints that barely dent the snow."
    way_out: "Walk on."
  wolverine:
    name: Wolverine
    level: 2
    kind: beast
    size: small
    mind: animal
    armour: light
    moves: [climbs]
    attacks: 2 claws 1d3 + bite 1d6
    morale: 11
    lives: [wooded, heath]
    climates: [cold]
    text: "It drives bears from their kills, and fouls what it cannot eat."
    habits: ["robbing a trap line", "breaking into a cache"]
    sign: "A ruined store, and a stink."
    way_out: "Let it have the food."
  giant-badger:
    name: Giant badger
    level: 3
    kind: beast
    mind: animal
    armour: medium
    speed: slow
    moves: [burrows]
    attacks: 2 claws 1d4 + bite 1d6
    morale: 10
    number: 1d2
    lives: [heath, underground]
    text: "Its family has lived here longer than any king's, and keeps the place cleaner."
    habits: ["airing its bedding", "turning out old bones"]
    sign: "A hole that you could walk into, stooping."
    way_out: "Keep away from the door."
  giant-weasel:
    name: Giant weasel
    level: 4
    kind: beast
    mind: animal
    armour: light
    speed: fast
    attacks: bite 2d4
    morale: 8
    powers:
      - {name: Cling, rule: "after a hit it hangs on, <2d4: a round>"}
    number: 1d2
    lives: [wooded, underground]
    text: "Eight feet long and one foot wide. It kills everything in a place, and eats one."
    habits: ["dancing before spellbound rabbits", "pouring out of a hole"]
    sign: "Bloodless carcasses, in a row."
    way_out: "Throw it something that squeals."
  giant-mole:
    name: Giant mole
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: slow
    moves: [burrows]
    attacks: 2 claws 1d8
    morale: 7
    powers:
      - {name: Undermine, rule: "one foe on earth, <dodge 1d6: fall into its run>", minor: true}
    lives: [underground]
    text: "Blind, velvet and starving every four hours."
    habits: ["heaving up a floor", "storing live worms"]
    sign: "A ridge that moves across the ground."
    way_out: "Stand still, or on stone."
  ape:
    name: Ape
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: light
    moves: [climbs]
    attacks: 2 fists 1d6 or thrown stone 1d6 at 50
    morale: 7
    number: 1d6
    lives: [wooded, underground]
    climates: [hot]
    text: "A grave vegetarian, able to pull off an arm. It gives three warnings."
    habits: ["building a bed", "drumming on its chest"]
    sign: "Nests of bent branches."
    way_out: "Crouch, look down and eat a leaf."
  monkey:
    name: Monkey
    level: 0.5
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: fast
    moves: [climbs]
    attacks: bite 1d2
    morale: 5
    powers:
      - {name: Snatch, rule: "instead of wounding, <dodge: lose a small thing>", minor: true}
    number: 3d6
    lives: [wooded]
    climates: [hot]
    text: "It has learnt that people will give fruit to get their things back."
    habits: ["going through a pack", "wearing a hat"]
    sign: "Chatter overhead, and falling rinds."
    way_out: "Pay in fruit."
  walrus:
    name: Walrus
    many: Walruses
    level: 5
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: slow
    moves: [swims]
    attacks: tusks 2d6
    morale: 8
    number: 2d4
    lives: [water]
    climates: [cold]
    text: "A ton of bad temper, helpless ashore and dreadful among boats."
    habits: ["heaped asleep", "hooking itself on to the ice"]
    sign: "A roaring, and a smell that carries a mile."
    way_out: "Keep to the land side."
  giant-rat:
    name: Giant rat
    level: 0.5
    kind: beast
    size: small
    mind: animal
    armour: light
    moves: [swims]
    attacks: bite 1d3
    morale: 6
    powers:
      - {name: Filth, rule: "after the fight, anyone bitten, <endure: heal nothing for three days>", minor: true}
    number: 3d4
    lives: [town, underground]
    text: "As big as a terrier, and less afraid of you."
    habits: ["dragging off a boot", "fighting over a candle"]
    sign: "Droppings like olives."
    way_out: "Wave fire, or throw a ration."
  giant-bat:
    name: Giant bat
    level: 2
    kind: beast
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: bite 1d6
    morale: 7
    powers:
      - {name: Echoes, rule: "needs no light; a loud noise drives it off for a round", minor: true}
    number: 1d6
    lives: [underground]
    text: "It hangs like a wet cloak, and opens to ten feet."
    habits: ["grooming upside down", "squabbling for a perch"]
    sign: "A floor deep in droppings."
    way_out: "Bang two pans together."
  eagle:
    name: Eagle
    level: 1
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: talons 1d6
    morale: 7
    number: 1d2
    lives: [high]
    text: "A great hawk or eagle, which goes for the eyes of anyone near its nest."
    habits: ["circling", "mantling over a hare"]
    sign: "A scream from overhead."
    way_out: "Get away from the nest."
  giant-eagle:
    name: Giant eagle
    level: 4
    kind: beast
    size: large
    armour: light
    speed: slow
    moves: [flies]
    attacks: 2 talons 1d6 + beak 1d8
    morale: 8
    powers:
      - {name: Carry off, rule: "if both talons hit, <struggle: be lifted>", minor: true}
    number: 1d2
    lives: [high]
    text: "Proud, far-sighted and scrupulous about debts."
    habits: ["teaching a chick to fall", "carrying a sheep"]
    sign: "A sheep's skeleton on a pinnacle."
    way_out: "Hail it with respect, or get under cover."
  giant-owl:
    name: Giant owl
    level: 4
    kind: beast
    size: large
    armour: light
    speed: slow
    moves: [flies]
    attacks: 2 talons 1d8
    morale: 8
    powers:
      - {name: Silent, rule: "surprises on 5 in 6 at night", minor: true}
    lives: [wooded]
    text: "It hears a heartbeat at a hundred paces, and is less wise than it looks."
    habits: ["turning its head right round", "bringing up a pellet"]
    sign: "A pellet with a buckle in it."
    way_out: "Keep a bright light burning."
  vulture:
    name: Vulture
    level: 1
    kind: beast
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: beak 1d4
    morale: 5
    number: 2d6
    lives: [barren, open]
    climates: [hot, mild]
    text: "It can wait."
    habits: ["circling", "hopping nearer"]
    sign: "A slow wheel of specks."
    way_out: "Look healthy."
  goose:
    name: Goose
    many: Geese
    level: 0.5
    kind: beast
    size: small
    mind: animal
    armour: none
    moves: [flies, swims]
    attacks: beak and wings 1d3
    morale: 9
    powers:
      - {name: Alarm, rule: "never surprised, and wakes everyone", minor: true}
    number: 2d6
    lives: [wet, town]
    text: "A goose, swan or other large fowl, afraid of nothing."
    habits: ["hissing", "marching in file"]
    sign: "Honking."
    way_out: "Give way."
  giant-heron:
    name: Giant heron
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: light
    moves: [flies]
    attacks: spearing beak 2d6
    morale: 7
    powers:
      - {name: Still, rule: "passes for a dead tree; surprises on 4 in 6", minor: true}
    lives: [wet]
    text: "Fifteen feet tall. To it, a wading person is a kind of frog."
    habits: ["standing on one leg", "swallowing something that kicks"]
    sign: "Two thin grey trunks, where there were none."
    way_out: "Get out of the water."
  axe-beak:
    name: Axe-beak
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: swift
    attacks: beak 1d8 + kick 1d6
    morale: 7
    number: 1d6
    lives: [open]
    climates: [hot, mild]
    text: "A flightless bird as tall as a rider, which runs down whatever runs."
    habits: ["swallowing stones", "dancing for a mate"]
    sign: "Three-toed prints, two yards apart."
    way_out: "Hold a hat on a pole, and so be taller."
  bird-flock:
    name: Flock of birds
    many: Flocks of birds
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: none
    speed: slow
    moves: [flies]
    attacks: beaks 1d4
    morale: 7
    powers:
      - {name: Swarm, rule: "harms all within it; weapons do it 1 damage; fire and smoke scatter it"}
    number: 1d2
    lives: [open, heath]
    text: "Crows, gulls or starlings, hundreds of them, of one mind."
    habits: ["darkening a tree", "wheeling in shapes"]
    sign: "Every perch is taken, and all are silent."
    way_out: "Get under a roof, or scatter grain."
