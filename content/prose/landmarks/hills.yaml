landmarks:
  - name: "The Cheese Slope"
    when: hills
    landmark: "A hillside too steep to stand on has a **bonesetter's tent** at the bottom. Cheeses are being carried to the top."
    hidden: "Whoever catches the first cheese rules the hill for a year, with rights of toll. Most runners fall <dodge 1d6>."
    secret: "This year's contains {a stolen ruby|a treaty} worth 300 gp, and three of the runners are professional killers."
    rumour: "They choose their lord at {here} by chasing a cheese."
    truth: true
    subjects: [cheese, race]
    tone: comic
    gp: 300
    after: "A **bonesetter's tent** stands at the foot of a hillside scored with skid marks. She is in, and charges 5 gp."
    foes: [{creature: thugs, number: 3, name: "Hired killers", but: [greater], layer: secret, peaceful: true}]

  - name: "The Extra Hill"
    when: hills
    to: wild
    landmark: "A **surveyor** sits among her instruments, in tears. There are seven hills here, and yesterday there were six."
    hidden: "The new one has the wrong flowers on it, and a door, and a thumping of dance music."
    secret: "It has done a moonlight flit from {there}, owing rent. Its people pay 100 gp in real gold for silence."
    echo: "A bailiff stands in a huge round scar, asking if a hill has gone towards {here}."
    subjects: [hill, fairy]
    tone: comic
    gp: 100

  - name: "The Hefted Flock"
    when: hills
    landmark: "Unfenced **sheep** graze up to an invisible line and stop. The line makes a wide circle round one ordinary thorn bush."
    hidden: "Ewes have taught it to lambs for centuries. The grass inside is wonderfully long."
    secret: "A buried thing takes whatever stands there at noon. Its earlier meals' {torcs|bronze axes} lie just under the turf, 400 gp of them."
    rumour: "There is gold at {here}, and only silly sheep are afraid of it."
    truth: partly
    subjects: [sheep, noon]
    gp: 400
    foes: [{creature: tentacled-horror, name: "Thing under the thorn", but: [rooted], layer: secret}]
    hoard: "none"

  - name: "The Tin Hush"
    when: hills
    to: wild, not wet
    landmark: "A turf **dam** stands at the head of a raw gully. Miners below are moving their tents with some urgency."
    hidden: "They loose the water at noon to strip the hillside, and share finds with any helper."
    secret: "Last time it uncovered half a bronze door. Something has been knocking its way here underground from {there}."
    echo: "Knocking sounds underground, each day a little nearer to {here}; a rabbit hole shows worked bronze."
    subjects: [miner, door]
    below:
      built: mine
      fall: war
      way: door
      way_in: "Half a bronze door shows in the side of the gully, and the next rush of water will clear it."
      secret: {name: "End of the Gallery", shows: [rubble, rails], seen: "The rails stop at a **wall of fallen rock**, which shakes at each knock", text: "The last shift of the old mine is digging home, and has been for nine hundred years. They ask only to be counted out at the door."}
      clues: ["a board of forty pegs, with twelve tin tags missing", "a bar across the door, on the outside", "twelve dinners, set out in a row and turned to dust"]

  - name: "The Rolled Giant"
    when: hills
    to: wild
    who: "shepherd"
    landmark: "A long green ridge has **knees, a belly and a nose**. A shepherd is mowing its upper lip with great care."
    hidden: "{person} is paid to prevent sneezes, and needs help evicting two badgers from the left nostril."
    secret: "The last sneeze blew the giant's gold nose-ring to {there}, {way}. It is worth 500 gp."
    echo: "A yellow hoop, big as a cartwheel, lies in the {plants}, blown here from {here}."
    subjects: [giant, sneeze]
    tone: comic
    gp: 500
    wants: "the badgers out of the left nostril"
    foes: [{creature: giant-badger, number: 2, name: "Badgers", but: [lesser]}]
    hoard: "none"

  - name: "The Coffin Rest"
    when: hills
    to: living
    who: "dead farmer"
    landmark: "A **stone bench** stands at the top of a steep path. A coffin lies on it, and five bearers lie around it."
    hidden: "The sixth has run off. They offer 8 gp for a shoulder as far as {person}'s family plot."
    secret: "The corpse gets heavier near {there}, where its poisoner lives, and will flatten that person's doorstep."
    echo: "A nervous cook is paying to have a funeral from {here} routed round the outskirts."
    subjects: [coffin, poisoner]
    gp: 8
    wants: "to be carried past the poisoner's door"
    after: "A **stone bench** for resting coffins stands at the top of a steep path. It has lately been cracked across by a great weight."

  - name: "The Lynchet Stairs"
    when: hills
    landmark: "Grassy **terraces** climb a hill like a staircase, each step a man's height. The middle of every one is worn hollow."
    hidden: "Huge slippers stand at the bottom. The topmost step ends in empty air."
    secret: "Anyone wearing a slipper, as a boat, is carried up to a giant's landing. He is away until {harvest|midwinter}."
    rumour: "The steps at {here} were only ever dug for growing beans."
    truth: false
    subjects: [giant, stair]

  - name: "The Whistling Dead"
    when: hills
    landmark: "**Shepherds' whistles** pass from hilltop to hilltop as travellers go by. There are no shepherds, and no sheep."
    hidden: "They are the calls for gathering a flock. Six grey dogs can be glimpsed on both flanks, closing in."
    secret: "The party is being driven to a fold, for shearing: each loses their hair, and perhaps more <resist: age ten years>. Anyone who whistles 'lie down' stops the dogs."
    subjects: [whistle, dog]
    foes: [{creature: dog, number: 6, name: "Grey dogs", but: [ghostly]}]
    hoard: "none"

  - name: "The Fox's Hunt"
    when: hills
    who: "huntsman"
    landmark: "Hounds lie panting on a hilltop around a **fox**, who is evidently giving them the rest of the day off."
    hidden: "They have had an arrangement for years. The huntsman, {person}, is in on it."
    secret: "The squire has hired a real hunter. The fox offers the location of a {buried purse|hidden still} worth 60 gp for help."
    rumour: "The fox of {here} cannot be caught, being a devil."
    truth: partly
    subjects: [fox, hunt]
    tone: comic
    creature: hunter
    wants: "the real hunter sent home"
    gp: 60
    after: "A **fox's earth** on a hilltop is ringed with hollows where hounds have lain. They meet here every hunting day."

  - name: "The Vitrified Fort"
    when: hills
    to: living
    landmark: "A hilltop rampart has been **melted to green glass**. Shapes can be seen inside it, holding ladders."
    hidden: "One side is unmelted, in the outline of a person holding up a shield."
    secret: "That shield is at {there}, {way}, in use as a {griddle|hearth plate}. Nothing put on it ever gets warm."
    echo: "A cook complains of a round iron plate from {here} on which nothing will heat."
    subjects: [glass, shield]

  - name: "The Gorse Wheel"
    when: hills
    landmark: "A **cartwheel wrapped in straw** waits on a summit, with a torch beside it. A scorched track runs down to a pond."
    hidden: "If it reaches the water alight the harvest is good. It has failed three years running."
    secret: "A {corn factor|rival parish} has sunk a stone in the track. The villagers mean to tie someone to this year's wheel."
    subjects: [wheel, harvest]
    foes: [{creature: mob, name: "Harvest mob", layer: secret, peaceful: true}]

  - name: "The Lambing Snow"
    when: hills
    landmark: "Shepherds are probing a **deep, unseasonable drift** that fills one valley. Breath holes show in it."
    hidden: "Two hundred ewes are alive below, and one shepherd. The snow is still falling, only here."
    secret: "A frost spirit's child is caught in a wolf trap at the valley head. The snow stops when it is freed."
    rumour: "It snows in one valley at {here} while the sun shines on all the rest."
    truth: true
    subjects: [snow, shepherd]
    climates: [cold, mild]
    foes: [{creature: frost-spirit, layer: secret, peaceful: true}]

  - name: "The Drovers' Knoll"
    when: hills
    to: wild, not slimy, not barren
    landmark: "Three lone trees stand on a knoll, each with **a drover hanged from it**. Their dogs lie underneath, and will not leave."
    hidden: "The dogs have the killers' scent, and will lead anyone who cuts their masters down."
    secret: "Eight rustlers are camped near {there}, {way}, with two hundred cattle and 500 gp. One is a drover's son, and was made to pull the rope."
    echo: "Eight men are altering the brands on a herd from {here}. The youngest cannot sleep, and listens for dogs."
    subjects: [drover, dog]
    tone: dark
    gp: 500
    foes: [{creature: dog, number: 3, name: "Drovers' dogs", layer: landmark, peaceful: true}]
    echo_foes: [{creature: bandits, number: 8, name: "Rustlers"}]

  - name: "The Wall to Nowhere"
    when: hills
    landmark: "A **drystone wall** climbs straight over the steepest summit. Its builder is still at the end, dressed in last century's fashion."
    hidden: "He may stop when he finds a stone that he cannot place. He inspects all offers hopefully."
    secret: "A perfect sphere would do it. He leaves his hammer, which makes any two stones hold, to his deliverer."
    subjects: [wall, curse]

  - name: "The Hollow Hill"
    when: hills
    landmark: "One green hill **stands on pillars** at dusk, and light and music pour out from beneath it. At dawn it comes down."
    hidden: "The dancers welcome anyone, and the cups are gold, worth 150 gp each. Dawn seems hours off until the moment that it comes <resist: dance on, and be shut in>."
    secret: "Iron wedged against a pillar holds the hill up. Thirty people are dancing in there who were late leaving."
    subjects: [fairy, dance]
    gp: 600
    below:
      built: palace
      fall: curse
      way: open
      way_in: "From dusk until dawn, anyone can walk in between the pillars."
      secret: {name: "King Pillar", shows: [pillars, machine], seen: "One **pillar of green stone** is thicker than the rest, and sinks a hair's breadth at each bar of the music", text: "It carries the hill. Any iron wedged at its foot holds it up, and stops the fiddles dead."}
      treasure: {name: "Buttery", shows: [shelves, barrels], seen: "Four **gold cups** stand on a shelf, and refill themselves", text: "A cup that is taken out empty stays gold. A full one is an acorn by morning."}
      clues: ["a heap of knives and horseshoes, left at the door by request", "a dancing shoe, worn through, in a style two centuries old", "a cockerel, with its beak tied shut"]
    foes: [{creature: fey-knight, number: 2, name: "Cup wardens", peaceful: true}]

  - name: "The Blowing Stone"
    when: hills
    landmark: "A **boulder full of holes** sits on a hillside. One hole is worn smooth by lips, and chained shut."
    hidden: "Blown properly, it obliges every hill farmer to come armed. Few have the lungs."
    secret: "They do come, two hundred strong, and hang the blower if no enemy is produced by dusk."
    rumour: "One blast on the stone at {here} will raise you an army."
    truth: true
    subjects: [muster, stone]
    foes: [{creature: militia, number: 200, name: "Hill farmers", layer: secret, peaceful: true}]
