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
      secret: {name: "End of the Gallery", shows: [rubble, rails], seen: "The rails stop at a **wall of fallen rock**, which shakes at each knock", retold: "Twelve dead miners have been digging home from {there} for nine hundred years, and will break through within the hour.", text: "They are harmless, and ask only to be counted out at the door. Counted, each hands over a tin tag and crumbles; uncounted, they dig on under the nearest village."}
      clues: ["a tin tag, stamped *12 of 12, not yet out*", "a foreman's rule: *no man's shift ends until he is counted out*", "a miner's dinner, turned to dust, wrapped in *home by six*"]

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
    tone: comic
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
    secret: "That shield is at {there}, {way}, on a {scrap heap|smithy floor}. Nothing put on it ever gets warm."
    echo: "A smith has a round iron plate from {here} that no fire will warm, and would take 5 gp for it."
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
      secret: {name: "King Pillar", shows: [pillars, machine], seen: "One **pillar of green stone** is thicker than the rest, and sinks a hair's breadth at each bar of the music", retold: "This pillar carries the hill, and thirty people who were late leaving dance round it.", text: "Any iron wedged at its foot holds the hill up and stops the fiddles. The dancers then walk out, a century late."}
      occupant: {name: "Cup Wardens' Bench", shows: [bench], seen: "Two tall figures in green share a **bench**, beating time", text: "The two wardens welcome anyone who leaves their iron here. They attack whoever is seen with a cup or a nail."}
      treasure: {name: "Buttery", shows: [shelves, barrels], seen: "Four **gold cups** stand on a shelf, and refill themselves", text: "Each cup is worth 150 gp if it is taken out empty; a full one is an acorn by morning. They stay empty if carried upside down."}
      clues: ["a notice: *no iron near the great pillar, by order*", "a dancer's note: *carry the cup out upside down*", "a cockerel, with its beak tied shut"]
    foes: [{creature: fey-knight, number: 2, name: "Cup wardens", peaceful: true}]

  - name: "The Blowing Stone"
    when: hills
    landmark: "A **boulder full of holes** sits on a hillside. One hole is worn smooth by lips, and chained shut."
    hidden: "Blown properly, it obliges every hill farmer to come armed. Few have the lungs."
    secret: "They do come, two hundred strong, and hang the blower if no enemy is produced by dusk."
    rumour: "One blast on {here} will raise you an army."
    truth: true
    subjects: [muster, stone]
    foes: [{creature: militia, number: 200, name: "Hill farmers", layer: secret, peaceful: true}]

  - name: "The Unscoured Horse"
    when: hills
    to: living, not lone
    landmark: "A **white horse**, a hundred paces long, is cut into the hillside. Turf has closed over {its bridle|its eye|one foreleg}."
    hidden: "Two days' weeding would restore it. Every horse that passes {slips its harness|goes blind until dusk|falls lame for a day}."
    secret: "The scouring is the duty of {there}, which has stopped on purpose to ruin a horse dealer."
    echo: "Forty hoes are locked in a shed, and nobody will say why {here} goes unweeded."
    rumour: "Lead your horse the long way round {here}."
    truth: true
    subjects: [horse, figure]

  - name: "The Puddler's Pond"
    when: hills
    to: living
    who: "pond maker"
    landmark: "A round **clay pond** lies brim-full on the very top of a dry hill. Nothing flows into it."
    hidden: "{person} makes such ponds for 40 gp. {A wash bowl|A live fish|A well bucket} bobs up in this one."
    secret: "Each steals its water, through a stolen cup buried under the clay. This one drains {the bathhouse|the fish pond|the only well} at {there}."
    echo: "{The bathhouse|The fish pond|The only well} sinks a foot every night, and has done since a pond was dug at {here}."
    subjects: [pond, theft]

  - name: "The Salving Shed"
    when: hills
    landmark: "A stone shed reeks of **tar and butter**. Shepherds rub the mixture into their flocks, and then into each other."
    hidden: "A week's coat costs 3 gp. It turns {rain and frost|the noses of hounds|all biting insects}, and burns readily."
    secret: "The big ram is a missing drover, cursed, and is to be killed on market day. He can scratch his enemy's initials."
    rumour: "One of the rams at {here} can spell."
    truth: true
    subjects: [sheep, tar]
    climates: [cold, mild]
  - name: "The Sidelong Herd"
    when: hills
    to: living
    landmark: "The **cattle** on this conical hill have legs shorter on the left. They graze round it one way, for life."
    hidden: "A calf has been born the other way about, and meets the bull head-on twice a day <dodge 1d6>."
    secret: "A breeder at {there} would pay 120 gp for it. It cannot cross level ground without {a stilt|a kerb to follow|being carried}."
    echo: "A breeder has one right-legged heifer, leaning on a wall, and hopes for a mate from {here}."
    subjects: [cattle, leg]
    tone: comic
    gp: 120

  - name: "The Nine Ditches"
    when: hills
    landmark: "Grassy **ramparts** ring a hilltop, one inside another. Smooth river pebbles lie in heaps along the innermost."
    hidden: "Eight dead slingers rise against anyone who climbs the banks. The winding entrance takes an hour, and is safe."
    secret: "They guard {a pit of seed corn, still good|a chief's child, still asleep|an enemy envoy, still alive}, and stand down if brought word of peace."
    rumour: "Take no short cuts at {here}."
    truth: true
    subjects: [rampart, sling]
    foes: [{creature: skeleton, number: 8, name: "Dead slingers", but: [shoots]}]
    hoard: "under the largest heap of pebbles"

  - name: "The Nicked Windlass"
    when: hills
    to: living
    who: "lead miner"
    landmark: "A **windlass** stands over a small lead shaft. Its barrel has two fresh nicks."
    hidden: "A third week idle earns a third nick, and the mine is anyone's. {person} has come early, with a knife."
    secret: "The owner is at {there}, {drugged by the claimant's sister|gaoled on the claimant's word|nursing a dying wife}. One bucket of ore saves the claim, and earns 60 gp."
    echo: "A miner's child begs strangers to go and raise one bucket at {here}."
    subjects: [mine, claim]
    creature: miner
    wants: "the mine left idle for three more days"
    gp: 60

  - name: "The Home Dogs' Halt"
    when: hills
    to: living
    landmark: "A **trough** stands where a green road crosses the ridge. Drovers' dogs, sent home alone from market, sleep round it."
    hidden: "A tied note goes wherever the dog does. One bitch will not leave, and carries {a bloody cap|a severed purse string|a ransom demand}."
    secret: "Her master never left {there}. She will lead anyone to the cellar, and to his 150 gp."
    echo: "A householder has thrown stones at the same drover's dog three times, and each time it runs towards {here}."
    subjects: [dog, drover]
    gp: 150

  - name: "The Summit Dispute"
    when: hills
    to: living, not lone
    landmark: "A hill wears a **cap of fresh earth**, twelve feet high. People are toiling up it with buckets."
    hidden: "Eight feet more will make it a mountain, and {exempt from tax|fit for a god to live on|somebody else's to police}. Carriers get 1 gp a day."
    secret: "A night shift from {there} takes the same earth away for its own hill. Several people work both."
    echo: "Everyone is yawning, and the local hillock is topped with soil the colour of that at {here}."
    rumour: "There will be a mountain at {here} by next year."
    truth: false
    subjects: [hill, bucket]
    tone: comic

  - name: "The Pillow Mounds"
    when: hills
    landmark: "Long low **warrens** stripe the slope. Every burrow has a small wicket gate, barred on the outside."
    hidden: "Two ferrets, grown as long as benches, have eaten rabbits and warrener. They still come to a whistle."
    secret: "Fed by hand for three days, one will {go down any hole and fetch|hunt a person from a glove|carry a rope through a drain}. The whistle is inside the other."
    subjects: [ferret, warren]
    foes: [{creature: giant-weasel, number: 2, name: "Overgrown ferrets", but: [lesser]}]
    hoard: "in the longest mound, with the warrener's boots"

  - name: "The Winter Bourne"
    when: hills
    to: living
    landmark: "A good **bridge** crosses a dry, grassy valley. A notched post stands in the turf beneath it."
    hidden: "The stream runs only before {a war|a plague|a ruler's death}, and the notches give the dates. The grass is squelching."
    secret: "A corn dealer at {there} has laid a hidden pipe, and is waiting for the panic to raise prices."
    echo: "A corn dealer has full barns and a stack of clay pipes, and asks all comers about the stream at {here}."
    rumour: "The dry stream at {here} is rising, and we all know what that means."
    truth: partly
    subjects: [omen, stream]

  - name: "The Fogou"
    when: hills
    landmark: "A **stone-lined creep** runs into the hill behind some hut circles. Its lintel is polished by people's backs."
    hidden: "Whoever lies inside overnight cannot be found, by hound or spell, for a week afterwards."
    secret: "Those who stayed two nights cannot be found at all. Eleven live here, unnoticed, and {move travellers' gear to spell words|ride out in travellers' carts|have begun taking children for company}."
    rumour: "Nobody who hid at {here} was ever caught."
    truth: true
    subjects: [hiding, tunnel]
    below:
      built: storehouse
      fall: war
      way: open
      way_in: "The creep goes on behind the last upright, at the height of a dog."
      cause: "A whole valley hid here from raiders, and stayed too long."
      secret: {name: "Muster Room", shows: [bench, hearth], seen: "A **fire** burns before an empty bench, which creaks", retold: "Eleven people sit here who slept two nights in the creep, and can no longer be noticed.", text: "Anyone who is called by name at this hearth can be seen again. They are harmless, have written their names in the ash, and give their rescuer 5 gp each."}
      clues: ["a list of eleven names, headed *read us aloud by the fire*", "a note: *we are not ghosts, we only stayed two nights*", "a note that was not there a moment ago: *we are standing next to you*"]

  - name: "The Sheep Creep"
    when: hills
    to: wild
    landmark: "A drystone wall has a **square hole** at its foot. Sheep go in, and do not come out on the other side."
    hidden: "They return at dusk, fat and oddly {scorched|scarred|branded}. A person can just squeeze through, without armour."
    secret: "It opens at {there}, {way}, from dawn to dusk. Someone there is {killing one a day|a prisoner, and living on their milk|sending messages in the wool}."
    echo: "Sheep from {here} squeeze out of a hole every dawn, where a ragged squatter waits for them."
    arrival: "Tufts of wool fringe a square hole near {spot}."
    subjects: [sheep, wall]

  - name: "The Bole Hill"
    when: hills
    to: living
    landmark: "An open **smelting hearth** faces the wind on a bare brow. Nothing grows for a furlong behind it."
    hidden: "The smelters buy any metal without questions, at half its worth. An hour in their smoke sickens <endure 1d6>."
    secret: "Tonight's load is {the temple roof|a row of coffins|the water pipes} of {there}. One piece is still recognisable, and would earn an 80 gp reward."
    echo: "{The temple roof|A row of lead coffins|Every water pipe} has gone in one night, and deep ruts lead towards {here}."
    subjects: [lead, smelter]
    gp: 80
    foes: [{creature: thugs, number: 5, name: "Smelters", peaceful: true}]

  - name: "The False Summits"
    when: hills
    landmark: "A gentle hill rises to a **brow**, beyond which is another brow. Walkers sit about, eating their last crusts."
    hidden: "It adds one whenever somebody says that they are nearly there. The present count is two hundred and six."
    secret: "Sincere despair takes one away. At the top is {a wishing well with one wish left|an inn that has never had a guest|a hermit who has been trying to get down}."
    rumour: "It is only ten minutes to the top of {here}."
    truth: false
    subjects: [summit, despair]
    tone: comic

  - name: "The Kite Gibbet"
    when: hills
    to: living
    landmark: "A huge **kite** stands day and night in the updraught of the scarp. Someone is strapped to it."
    hidden: "Five bandits fly a captive as lookout, and send up food only when a traveller is sighted."
    secret: "The captive, {a midwife|a tailor|a boy of twelve} from {there}, has signalled that the party is rich and unarmed, hoping for a fight."
    echo: "A household keeps a place laid for {a midwife|a tailor|a boy of twelve}, last seen on the path to {here}."
    subjects: [kite, bandit]
    foes: [{creature: bandits, number: 5}]
    hoard: "in the hollow drum of the winch"

  - name: "The Turf Maze"
    when: hills
    landmark: "A **spiral path** is cut in the turf of a hilltop. A heap of odd shoes lies at the centre."
    hidden: "Whoever runs it without a stumble <dodge: start again> leaves {a curse|a fever|a pursuing ghost} in the middle, with one shoe."
    secret: "The things cannot find their way out while the edges are sharp. Moles have nearly broken through the innermost turn."
    rumour: "You can leave your troubles at {here} for the price of a shoe."
    truth: true
    subjects: [maze, shoe]

  - name: "The Pickpocket Ponies"
    when: hills
    to: living
    landmark: "Shaggy **ponies** crowd round travellers on the open top, nosing at bags. One grey mare watches from a rock."
    hidden: "They pick pockets <dodge: lose a purse>, and bring the takings to her, in a hollow under the rock."
    secret: "She was trained by a thief, now {blind|reformed|awaiting the rope} at {there}, and has saved 220 gp against his return."
    echo: "An old thief, {blind|reformed|awaiting the rope}, asks whether a grey mare still runs at {here}."
    subjects: [pony, thief]
    gp: 220
    tone: comic
  - name: "The Ridge Beacon's Twin"
    when: hills
    to: living, not lone
    landmark: "Two **fire baskets** stand on neighbouring knolls. One is rusty, the other new and taller."
    hidden: "Six raiders camp under the new one. They have learned the signals, and have the true watchman tied in a pit."
    secret: "At the new moon they will signal {invasion, to empty|all clear, to unbar|plague, to isolate} {there}. Their friends are already close to it."
    echo: "People here do whatever the beacon at {here} tells them, at once."
    subjects: [beacon, raider]
    foes: [{creature: bandits, number: 6, name: "Raiders"}]
    hoard: "under the dry kindling"

  - name: "The Rolling Saint"
    when: hills
    to: living
    landmark: "A **boulder** with a carved, contented face sits below a long groove in the hill."
    hidden: "It blesses whoever pushes it to the top, healing one ailment, and then rolls down, shouting with joy <dodge 3d6>."
    secret: "It longs to try the far slope, and would grant {a miracle|a year's luck|a resurrection} for that. At the bottom of that run is {there}."
    echo: "A very thick wall has been built on the side that faces {here}, and nowhere else."
    subjects: [boulder, blessing]
    tone: comic

  - name: "The Shieling Girls"
    when: hills
    landmark: "Turf **summer huts** stand by a high spring. The dairymaids have hung men's hats along the eaves."
    hidden: "They sell cheese, and lodge women free. Men sleep outside the ring of white stones."
    secret: "A handsome caller comes nightly with {hooves|a hollow back|wet hair}, wearing his last victim's hat. They have killed nine, and want bait."
    rumour: "The dairymaids at {here} murder their sweethearts."
    truth: partly
    subjects: [dairy, hat]
    foes: [{creature: satyrs, name: "Handsome caller", but: [charming], layer: secret}]
    hoard: "none"

  - name: "The Whetstone Edge"
    when: hills
    to: living
    landmark: "Half-cut **grindstones** lie along a gritty scarp, and the cliff is grooved where something has sharpened long claws."
    hidden: "A blade honed in the grooves does +1 damage for a day. A drake uses them at dawn."
    secret: "It hunts whatever smells of its grit. A cutler at {there} has been selling the stuff as {wound powder|scouring sand|a charm}."
    echo: "Three customers of a cutler who visits {here} have been carried off their doorsteps."
    subjects: [whetstone, drake]
    foes: [{creature: drake}]
    hoard: "on a ledge, inside a stack of grindstones"

  - name: "The Moot Steps"
    when: hills
    landmark: "A mound is cut into **four turf tiers**, strewn with fresh rushes."
    hidden: "Any rule proclaimed from it binds all who hear <resist>, the speaker too, until they lose sight of the hill."
    secret: "The last speaker said that nobody might {leave|wake him|lie down}. He is behind the mound with six companions, and a repeal needs a stranger's voice."
    subjects: [law, mound]

  - name: "The Crowded Barrow"
    when: hills
    to: living
    landmark: "Seven **barrows** stand along the skyline. Six lie open, each beside a neat new grave."
    hidden: "The graves hold the diggers. The six robbed kings have crowded into the last mound, and come out hungry."
    secret: "Its owner would give a 250 gp collar to be rid of them. They will go when their {pots|skulls|dogs' bones} come back from {there}."
    echo: "A collector shows six {pots|skulls|dogs' skeletons} from {here}, and cannot keep a labourer."
    subjects: [barrow, guest]
    gp: 250
    foes: [{creature: wight, number: 7, name: "Crowded kings", peaceful: true}]

  - name: "The Wash Dub"
    when: hills
    to: living
    landmark: "A beck is dammed into a walled **sheep-washing pool**. The stones below are stained many colours."
    hidden: "The water lifts any mark of ownership: brands, seals, tattoos, even a wedding ring's pale band."
    secret: "Marks settle on the next to bathe. One of {a galley slave|a murderer|a royal heir} is waiting, and its owner lives free at {there}."
    echo: "A newcomer with one very clean shoulder warns people against swimming at {here}."
    rumour: "A brand will wash off at {here}."
    truth: true
    subjects: [brand, pool]

  - name: "The Ogre's Allotment"
    when: hills
    to: living, not lone
    landmark: "Tidy **vegetable beds** climb a sheltered slope. An ogre in a straw hat is measuring {a leek|a turnip|a cabbage}."
    hidden: "He has given up eating people, and trades greens for bones. He asks visitors what they weigh."
    secret: "He has been placed second at {there} for six years. If it happens again, he means to compost the judges."
    echo: "The judge of the produce show always wins it, and laughs about the entrant from {here}."
    subjects: [ogre, vegetable]
    tone: comic
    foes: [{creature: hill-ogre, name: "Gardening ogre", layer: landmark, peaceful: true}]

  - name: "The Ewe's Coat"
    when: hills
    to: living
    who: "hill shepherd"
    landmark: "Small **skins** are pegged along a lambing fold. Orphans are dressed in them, so that bereaved ewes will take them."
    hidden: "{person} says that it works on any mother, and keeps a chest too long for lambskins."
    secret: "A couple at {there} are raising {a fox cub|a goblin|a stolen heir} in their dead son's skin. The stitches need renewing."
    echo: "A boy who never takes off his scarf is carried to {here} every spring, for his health."
    subjects: [skin, orphan]
    tone: dark

  - name: "The Purple Spar"
    when: hills
    landmark: "A cave mouth under a crumbling hill is banded with **purple spar**. A lathe stands just inside."
    hidden: "A day's work yields a cup worth 90 gp, from which no drink can {intoxicate|poison|be spilt}."
    secret: "The best vein is the last pillar holding up the roof <dodge 4d6>. Ten kobolds who live beyond it kill anyone with a pick."
    rumour: "The purple stone at {here} is all worked out."
    truth: false
    subjects: [cup, crystal]
    gp: 90
    foes: [{creature: kobold, number: 10, layer: secret}]
    hoard: "in a pothole behind the pillar"

  - name: "The Cloud Shadow"
    when: hills
    to: wild
    landmark: "Cloud shadows slide over the slopes all day. One **shadow** stays where it is, over an acre of pale grass."
    hidden: "Its edge has corners and a turret. {Gnawed bones|Spent arrows|Notes begging for help} fall within it, out of clear air."
    secret: "An invisible tower is moored overhead. Its cable comes to earth at {there}, and can be climbed, or cut."
    echo: "An unseen cable, as thick as a leg, slants up from an iron ring towards the sky over {here}."
    arrival: "Birds perch in a rising line on nothing, near {spot}."
    subjects: [shadow, tower]

  - name: "The Giants' Quoits"
    when: hills
    to: wild
    landmark: "Flat **stones** the size of barn floors lie round a tall pillar. Thatch sticks out from under one."
    hidden: "One lands every {new moon|market day|thundery evening}, after a long whistle <dodge 6d6>. A widow's house stands nearest the pillar."
    secret: "The thrower, at {there}, is short-sighted and thinks the land empty. He would aim at the pillar wherever it stood."
    echo: "A squinting giant is chipping a stone round, to throw at {here}."
    arrival: "Two huge footprints are worn deep behind a scratched line near {spot}."
    subjects: [giant, game]
    echo_foes: [{creature: hill-giant, peaceful: true}]
    tone: comic
  - name: "The Sunk Lane Bottom"
    when: hills
    landmark: "A **packhorse track** has worn so deep between two hills that roots meet overhead. Its walls are full of round holes."
    hidden: "Twelve goblins fish from the holes with hooks, taking {weapons|packs|the last in line} <dodge: be hooked>."
    secret: "A good shove on one root would bring down their hall. They know it, and will bargain."
    rumour: "Count your party after {here}."
    truth: true
    subjects: [goblin, hook]
    foes: [{creature: goblin, number: 12}]
    hoard: "hung from the roots in their hall"

  - name: "The Lookers' Hut"
    when: hills
    to: living
    who: "old shepherd"
    landmark: "A hut on the highest down has **eight windows** and a swivelling stool. Its owner never leaves."
    hidden: "{person} knows who has crossed these hills, on what day, and tells for a meal."
    secret: "One walker from {there} goes up {with a spade, and returns without|with a companion, and returns alone|as a man, and returns as a hound}. He has just noticed the hut."
    echo: "A respected householder has been asking how well the shepherd at {here} can see."
    subjects: [witness, window]
    wants: "someone to sit up with for a few nights"

  - name: "The Dog Trial"
    when: hills
    landmark: "A small **pen** stands on a slope. Sheepdogs sit watching, and one holds a whistle."
    hidden: "They are short of people to herd. A party penned within five minutes gets a ham."
    secret: "The favourite has been nobbled with {aniseed|a thrown stick|a cat}. Her backer, a terrier, will dig up 70 gp for a team that goes quietly."
    rumour: "The dogs at {here} have got above themselves."
    truth: true
    subjects: [dog, contest]
    tone: comic
    gp: 70

  - name: "The Fuller's Scar"
    when: hills
    to: living
    landmark: "A slope of **grey, soapy earth** has slumped into steps. A dovecote and half an orchard ride on the lowest."
    hidden: "They belong to whoever's land they stand on. Someone waters the slope nightly."
    secret: "A neighbour at {there} wants what is buried under the third tree: {a will|a first wife|a mint's dies}. It crosses his boundary this month."
    echo: "A landowner with blistered hands carries buckets towards {here} after dark."
    subjects: [landslip, orchard]

  - name: "The Ram's Stone"
    when: hills
    landmark: "A **standing stone** on a saddle of the hills is cracked across at waist height. Bits of horn litter the grass."
    hidden: "A ram the size of an ox charges it every dawn, and anything else that stands upright."
    secret: "Three more blows will break it and free {a spring|the shepherd who is shut inside|the wolf that he was bred to fight}. Those who crawl are safe from him."
    subjects: [ram, stone]
    foes: [{creature: bull, name: "Great ram", power: "knocks down whoever it charges <struggle: fall>"}]
    hoard: "none"

  - name: "The Hiring Thorn"
    when: hills
    to: living
    landmark: "Crooks, whips and pails hang on a lone **thorn** above a green hill door. Each has a coin tied to it."
    hidden: "Whoever takes one serves a year below, in one night, for 100 gp."
    secret: "They come out a year older. A farmer at {there} has sent his {ward|apprentice|daughter} forty times, and keeps the wages."
    echo: "A bent, grey servant, who was born sixteen years ago, is being got ready for another night at {here}."
    rumour: "They pay a year's wages for a night's work at {here}."
    truth: true
    subjects: [fairy, wage]
    tone: dark
    gp: 100

  - name: "The Fifth Cairn"
    when: hills
    landmark: "A line of **waymark cairns** crosses the broad, misty top. The fifth has no lichen on it."
    hidden: "It shifts in fog, leading walkers towards a drop <dodge 3d6>, and goes down afterwards to feed."
    secret: "It is a crab of sorts, and builds its shell from whatever it is given. Among the stones are {eleven skulls|six helmets|a child's bones}, and 90 gp."
    rumour: "Trust the cairns at {here}, and you cannot go wrong."
    truth: false
    subjects: [cairn, fog]
    foes: [{creature: giant-crab, name: "Cairn crab", but: [armoured]}]
    hoard: "worked into its shell, among the stones"

  - name: "The Spring Line"
    when: hills
    to: living, not lone
    landmark: "Twelve **springs** break from the hill at exactly one height. Each spout is a stone face."
    hidden: "Each face talks in the voice of whoever last drank there. One repeats {a password|a plan to burn a barn|where a body is}, over and over."
    secret: "They give away what the drinker most wants hidden. That one is the voice of the best-liked person in {there}."
    echo: "A well-liked neighbour came home hoarse from {here}, and has borrowed a sledgehammer."
    subjects: [spring, voice]

  - name: "The Duke's Ten Thousand"
    when: hills
    to: living
    landmark: "A broad **track** goes straight up a hill and straight down again. Forty elderly soldiers are halfway."
    hidden: "Their orders never said to stop. They will escort anyone, against anything, in either of two directions."
    secret: "Their general retired to {there}, and would sign a new order for {an apology|a rematch at draughts|his old horse}. They would serve its bearer a month."
    echo: "A retired general has a nagging feeling that he left something going at {here}."
    subjects: [soldier, march]
    tone: comic
    foes: [{creature: soldiers, number: 40, name: "Elderly soldiers", but: [slow], layer: landmark, peaceful: true}]

  - name: "The Drainage Sough"
    when: hills
    to: wild
    landmark: "Warm orange water runs from a **low arch** at the hill's foot. A flat boat is chained inside."
    hidden: "Two can leg it through the old mine drain. Four giant leeches hang from the roof."
    secret: "It comes out at {there}, {way}. {Smugglers|Deserters|Body snatchers} use it every tenth night, and there is no room to pass."
    echo: "Boot marks on the roof of a wet tunnel lead away underground towards {here}."
    arrival: "An orange stain spreads from a grating near {spot}."
    subjects: [tunnel, boat]
    foes: [{creature: giant-leech, number: 4}]
    hoard: "none"

  - name: "The Burnt Mound"
    when: hills
    landmark: "A horseshoe of **fire-cracked stones** surrounds a plank trough by a hill stream. The water is warm."
    hidden: "Anything boiled here with hot stones becomes good meat: {boots|bracken|old bones} will feed ten. A share must be left."
    secret: "The share is for a bear, who has known the rule for three thousand years, and follows those who forget."
    subjects: [cooking, bear]
    foes: [{creature: cave-bear, name: "Old bear", but: [undying], layer: secret, peaceful: true}]

  - name: "The Tump of Boots"
    when: hills
    to: living, not lone
    landmark: "A lone **mound** bears a spade mark ten yards wide. Worn-out shoes lie all round."
    hidden: "A giant dropped it when a cobbler swore that the walk ahead had worn all these out."
    secret: "He has since {bought a map|met the cobbler's honest son|climbed a hill and looked}. He is coming back to bury {there}, but would believe one more good lie."
    echo: "A cobbler's statue has pride of place, and shoes are still sent to {here} every year, just in case."
    subjects: [giant, lie]
    tone: comic

  - name: "The Ring Clump"
    when: hills
    landmark: "A **clump of trees** crowns a bare dome. No path goes in."
    hidden: "Whoever walks seven times round it is offered soup by a man in black, and one true answer with it."
    secret: "He keeps {the eater's sense of direction|the eater's next dream|the eater's welcome at home} in payment. The bowl is worth 150 gp, and he cannot follow it beyond the trees."
    rumour: "Go seven times round {here} and ask what you like, but bring your own spoon."
    truth: partly
    subjects: [devil, soup]
    gp: 150
    foes: [{creature: lesser-demon, name: "Man in black", but: [speaks], peaceful: true}]

  - name: "The Jaggers' Rest"
    when: hills
    to: living
    landmark: "Thirty **pack saddles** sit in a row on a wall by a narrow bridge, still loaded. Their ponies graze nearby."
    hidden: "The loads are salt, worth 200 gp. Thirty-one ponies graze, and one has {an earring|blue eyes|a wedding ring on its tail}."
    secret: "The carrier short-weighted a witch at {there}. He recovers when he has carried her the missing pound."
    echo: "An old woman's salt box stands open and empty, waiting for a delivery from {here}."
    subjects: [pony, salt]
    gp: 200
    echo_foes: [{creature: witch, peaceful: true}]
    tone: comic
  - name: "The Hill That Was Sold"
    when: hills
    to: living
    landmark: "Half a hill is gone, cut as cleanly as a loaf. A **staircase** shows in the face, and half a kitchen."
    hidden: "A small, furious family still lives in the remaining rooms, behind a curtain."
    secret: "Their other half was carted to {there} as {ballast|garden soil|road fill}, with grandmother in it. They offer 150 gp."
    echo: "A heap of earth from {here} smokes at mealtimes and asks for its shawl."
    subjects: [hill, household]
    tone: comic
    gp: 150

  - name: "The Bracken Cutters' Sledge"
    when: hills
    to: living
    landmark: "A polished **sledge run** drops from the hilltop to the valley floor. Loads of fern wait at the top."
    hidden: "A ride saves half a day <dodge 1d6>. One load is heavy, and has a breathing straw in it."
    secret: "It holds {a bride|a hostage|a spy} escaping from {there}. Searchers with pitchforks are waiting at the bottom."
    echo: "Men with pitchforks get 2 gp a day to prod every load that comes down from {here}."
    subjects: [sledge, fugitive]

  - name: "The Shouting Farms"
    when: hills
    landmark: "Two **farms** face each other across a deep valley, a shout apart and a day's walk. Their owners have never met."
    hidden: "They have courted for thirty years. Each asks travellers what the other looks like."
    secret: "One is a troll, who will pay 40 gp for {a kind report|a flattering portrait|a stand-in at the wedding}."
    rumour: "You can hear the courting at {here} from three miles off."
    truth: true
    subjects: [courtship, shout]
    tone: comic
    gp: 40
    foes: [{creature: trolls, name: "Courting troll", layer: secret, peaceful: true}]
  - name: "The Worm's Terraces"
    when: hills
    to: living
    landmark: "A **spiral groove** winds nine times round a hill. A stone trough at the bottom smells of sour milk."
    hidden: "The worm that wore the groove comes nightly for its milk. The trough has been dry for a week."
    secret: "The heir at {there} has {sold the cows|been watering it|decided that the worm is a fable}. It will go to ask in three nights."
    echo: "A young heir boasts of saving nine pails a day that used to go to {here}."
    rumour: "The worm of {here} was killed long ago."
    truth: false
    subjects: [worm, milk]
    foes: [{creature: wyrm, name: "Milk worm"}]
    hoard: "in the hilltop, where it lays its head"

  - name: "The Tailings Garden"
    when: hills
    to: living
    landmark: "Grey **spoil heaps** are covered with a tiny white flower, found nowhere else."
    hidden: "It roots only over {silver|buried steel|poison}, and a pinch of seed sprouts in a day. A child sells it for 5 gp."
    secret: "She spilt some at {there}. It came up in the shape of a large box, behind the shrine."
    echo: "An oblong of white flowers from {here} is weeded out every morning by someone in a hurry."
    subjects: [flower, seed]

  - name: "The Pound of Strays"
    when: hills
    to: living
    who: "pinder"
    landmark: "A round **stone pound** on the common holds two ewes, a donkey and a knight in full armour."
    hidden: "{person} impounds whatever is found straying. Release costs 4 gp, and must be asked for by the owner."
    secret: "The knight's {lady|mother|liege}, at {there}, has been told twice. Anyone who admits to being lost goes in too."
    echo: "Two notices from the pound at {here} are being used to level a table."
    subjects: [pound, knight]
    tone: comic
    wants: "somebody to claim the knight"
    foes: [{creature: knight, name: "Impounded knight", layer: landmark, peaceful: true}]

  - name: "The Red Kites' Table"
    when: hills
    to: living
    landmark: "Fork-tailed **kites** wheel over a hanging thorn. Their nests are hung with stolen washing."
    hidden: "Among the stockings is a shirt with {a knife slit in the back|a map inked inside|a royal laundry mark}. The birds defend it."
    secret: "It came off a line at {there}, where its washer will pay 90 gp, or kill, to have it back."
    echo: "A launderer has bought a bow, and asks the way to the nests at {here}."
    subjects: [kite, laundry]
    gp: 90
    foes: [{creature: bird-flock, name: "Kites"}]
    hoard: "woven into the nests"

  - name: "The Punchbowl"
    when: hills
    landmark: "A steep round **hollow** in the hills fills with mist each evening, exactly to the brim. It smells of cloves."
    hidden: "Walking through it makes anyone drunk <endure: reel for an hour>. A bottled pint sells for 2 gp."
    secret: "At midnight a ladle comes down. Whoever is scooped up may {ask one favour|make one toast|tell one joke} before being swallowed or put back."
    rumour: "You can get drunk for nothing at {here}."
    truth: true
    subjects: [mist, drink]
    tone: comic

  - name: "The Wolf Fold"
    when: hills
    to: living
    landmark: "A **sheepfold** has walls ten feet high that lean inward. Seven wolves lie inside, and a flock grazes freely without."
    hidden: "They were trapped alive, since killing one brings a curse. They have not been fed for three weeks."
    secret: "The meat money is being {drunk|gambled|lent out} at {there}. The wolves have dug to within a yard of the outside."
    echo: "The keeper of the wolf fund for {here} has new boots, and a horse kept saddled."
    subjects: [wolf, fold]
    foes: [{creature: wolves, number: 7, layer: landmark}]
    hoard: "none"

  - name: "The Plague Stone Market"
    when: hills
    to: living
    landmark: "A **boundary stone** on the ridge has six holes full of vinegar. Coins lie in them, beside a list of needs."
    hidden: "Goods left here are gone by morning. The hamlet below shut itself off with fever eighty years ago."
    secret: "The fever lasted a month. A grocer's family at {there} tells them that {the world has died|it still rages outside|they are still catching}."
    echo: "A rich grocer pays for everything in old coins from {here} that smell of vinegar."
    rumour: "Nobody leaves the valley behind {here} alive."
    truth: false
    subjects: [quarantine, vinegar]

  - name: "The Long Man's Staves"
    when: hills
    landmark: "A **giant figure** is outlined on the scarp, with a staff in each hand. The turf between the staves is ice-cold."
    hidden: "They are doorposts, and he is holding them apart. One arm is nearly ploughed through."
    secret: "Behind the door is {an army that went in to shelter|the last great winter|everyone who was ever lost in fog here}. It opens at dusk, narrower each time."
    subjects: [figure, door]
    below:
      built: keep
      fall: curse
      way: door
      way_in: "At dusk the turf between the staves can be walked through like a curtain."
      cause: "The doorkeeper was set in the hillside, and the rest forgot the way out."
      secret: {name: "Doorkeeper's Back", shows: [pillars, statue], seen: "The back of a huge **chalk man** fills one wall, trembling with effort", retold: "The chalk man holds open the door to {an army that went in to shelter|the last great winter|everyone who was ever lost in fog here}, and can hold for one more month.", text: "Two stout beams at his elbows let him rest, and he then answers three questions about these hills. If he lets go, the door shuts for good on whoever is inside."}
      clues: ["a carpenter's bill for two beams, *for his elbows*, never delivered", "a chalk tablet: *I can hold one more month*", "a shepherd's note: *he answers questions, when he has the breath*"]

  - name: "The Crackling Flock"
    when: hills
    to: living
    landmark: "The flock on this bald top crackles. Their **fleeces** stand on end, and are edged with blue light at dusk."
    hidden: "Touching one stings <1d4>. A fleece, shorn with wooden combs, holds one stroke of lightning <dodge 3d6> and fetches 60 gp."
    secret: "A weaver at {there} has made nine into {a bed blanket|a christening shawl|a judge's robe}, to order."
    echo: "A weaver in thick gloves is wrapping a present, made of wool from {here}."
    subjects: [fleece, lightning]
    gp: 60

  - name: "The Read Path"
    when: hills
    landmark: "A line of **flagstones** climbs through the hilltop bog. Each is a gravestone, laid face up."
    hidden: "Walkers read the names aloud in thanks. Where one is missed, a hand takes the ankle <struggle: be held until it is read>."
    secret: "The last stone is worn blank. Its owner {has held a pedlar for three days|takes any name that is offered, for good|walks behind travellers, hoping to be recognised}."
    rumour: "Take someone who can read if you go by {here}."
    truth: true
    subjects: [gravestone, name]
    foes: [{creature: bog-body, name: "Nameless sleeper", layer: secret}]
    hoard: "none"

  - name: "The Goose Shoers"
    when: hills
    to: living
    landmark: "A **tar pit** and a sand pit lie across a drove road. Geese are walked through both, to shoe them."
    hidden: "For 1 gp, people get a week's sure grip on any slope."
    secret: "One gander has come through nine times. He {leads each flock to freedom|is paid to lure the rest|carries letters in his crop}, and is wanted at {there} for 50 gp."
    echo: "A poulterer displays a drawing of one particular gander, last seen at {here}."
    subjects: [goose, tar]
    tone: comic
    gp: 50

  - name: "The Mirror Station"
    when: hills
    to: wild, high
    who: "signaller"
    landmark: "A **bronze mirror** on a tripod flashes from a hilltop. A spark answers from the horizon."
    hidden: "{person} has traded gossip with it for years. Lately it spells badly, and asks {how many live here|whether the door locks|when the men are away}."
    secret: "The signaller at {there} is shut in her own cellar, and three hobgoblins have the code book."
    echo: "Three hobgoblins are laboriously flashing a message to {here}, over a thumping trapdoor."
    arrival: "A mirror winks from a hut near {spot}."
    subjects: [mirror, signal]
    wants: "someone to look in on a friend"
    echo_foes: [{creature: hobgoblin, number: 3}]

  - name: "The Reivers' Hollow"
    when: hills
    landmark: "A fold in the hills cannot be seen until one is in it. A **branding fire** smoulders among forty cattle."
    hidden: "Seven reivers are altering the brands. They offer a cow for silence, and watch how it is taken."
    secret: "One beast is {a temple's sacred heifer|a wizard's husband|sick with murrain}, and their chief knows. That is the cow they offer."
    subjects: [cattle, reiver]
    foes: [{creature: bandits, number: 7, name: "Reivers"}]
    hoard: "in a churn, sunk in the stream"

  - name: "The Watershed Cottage"
    when: hills
    landmark: "A **cottage** straddles the ridge, so that one gutter feeds the east and the other the west. Armed farmers watch both."
    hidden: "Whichever side gets more of the roof's drip gets the year's rain. Both bribe the tenant."
    secret: "She wants to {leave|take one side's gold|have the thatch off}, which will dry up one valley, and asks strangers to choose."
    rumour: "One roof at {here} waters two countries."
    truth: true
    subjects: [roof, rain]

  - name: "The Pipers' Hole"
    when: hills
    to: living
    landmark: "Faint **piping** comes up through the turf, moving slowly. A hairless dog follows it about, above ground."
    hidden: "Its master entered a cave for a bet, sixty years ago. Something behind him halts while he plays."
    secret: "Stamping in time will steer him. The only way out is {the well|a wine cellar|the crypt} at {there}, and his listener will follow."
    echo: "An old woman keeps a rope ladder ready for a piper who went in at {here}."
    subjects: [piper, dog]

  - name: "The Earth Stoppers"
    when: hills
    to: living
    landmark: "Every hole in this hillside has been **bunged** with a numbered bundle of thorn. There are three hundred."
    hidden: "A tired couple replaces them nightly. Number 88 has been pushed out, and small wet prints lead away."
    secret: "What left is {a cough|a murrain|a thing that smothers infants}, and has reached {there}. It must come home if called by its number."
    echo: "Small wet prints arrived from {here} last week, and have been in every house since."
    subjects: [burrow, escape]

  - name: "The View"
    when: hills
    who: "proprietor"
    landmark: "A tall **fence** runs round the best hilltop in the district. It has one knothole, with a shutter."
    hidden: "{person} charges 1 gp a look. The prospect is superb, and includes a castle that is not there."
    secret: "It shows the country {as it will be in ten years|as it was before the war|as its ruler believes it to be}. The fence is ordinary; the knot is portable."
    rumour: "The view from {here} is worth every penny."
    truth: true
    subjects: [view, fence]
    tone: comic
    wants: "to catch whoever has been looking for nothing"

  - name: "The Horn Dancers' Cave"
    when: hills
    to: living, not lone
    landmark: "Six great sets of **antlers** hang on pegs under an overhang. A dancing floor is trodden bare before them."
    hidden: "A wearer runs uphill as fast as down, but must shed them by sunset <resist: run with the deer>."
    secret: "There is a seventh peg. Its dancer, from {there}, is the stag that {the lord|his own son|the whole parish} means to hunt next week."
    echo: "Spears are being sharpened for a stag near {here} that looks in at windows."
    subjects: [antler, dance]

  - name: "The Black Band's Stone"
    when: hills
    to: living
    landmark: "A hollow-topped **boulder** stands where four grazings meet. Farmers leave meal and silver in it every quarter day."
    hidden: "It buys off the Black Band, unseen for years. This quarter's 120 gp is still there."
    secret: "The Band was one old woman at {there}, who spent it on {orphans|the bridges|keeping real robbers away}. She is dying, and wants a successor."
    echo: "A bedridden woman has nine black masks under her mattress, and frets about {here}."
    subjects: [blackmail, mask]
    gp: 120

  - name: "The Crawling Turf"
    when: hills
    landmark: "One slope is greener than the rest, and no sheep graze it. A **picnic basket** sits invitingly in the middle."
    hidden: "The turf rolls up from the top when anyone sits <dodge 2d6: be wrapped>. It fears spades and rakes."
    secret: "It is lawn, escaped from {a wizard's garden|a palace|a bowling green}, and lies quiet for anyone who mows it."
    subjects: [turf, picnic]
    tone: comic
    foes: [{creature: man-eating-plant, name: "Feral lawn", but: [lesser]}]
    hoard: "on the bare earth beneath it"

  - name: "The Flint Knappers' Heap"
    when: hills
    to: living
    landmark: "A bank of **flint chips** spills from a hole in the down. Something taps inside."
    hidden: "Small grey hands pass out arrowheads in exchange for bread. Each wounds {ghosts|fairies|werebeasts}, once, and sells for 10 gp."
    secret: "The knappers have an order for five thousand, from someone at {there}, and wonder who the war is with."
    echo: "A quiet lodger sends a cartload of loaves to {here} every week."
    subjects: [flint, arrow]

  - name: "The Blind Leap"
    when: hills
    landmark: "Hoofprints are sunk in the **rock** on both sides of a valley, half a mile apart. A whip hangs on a thorn."
    hidden: "A mount galloped at the first prints lands in the second, if the rider's eyes stay shut <resist 4d6>."
    secret: "Those who looked saw {what carries them|a roof with a trapdoor, in the sky|the earlier riders, still falling}. One has lived, and wants to go again."
    rumour: "A horse once jumped the whole valley at {here}."
    truth: true
    subjects: [leap, horse]

  - name: "The Winnowing Gap"
    when: hills
    to: living
    landmark: "A steady wind pours through a **notch** in the ridge, over a paved floor. Chaff lies for a mile downwind."
    hidden: "Whatever is tossed here loses its worthless share: false coin, bad seed, the lies in a letter."
    secret: "A {judge|priest|suitor} from {there} was tossed in a blanket, as a test. Only the boots came down."
    echo: "Four friends came back from {here} with a blanket and a pair of boots, and will not discuss it."
    subjects: [wind, chaff]

  - name: "The Adder Wall"
    when: hills
    to: living
    landmark: "A sunny **drystone wall** has fallen in one place, and never been mended. Wallers' tools lie rusting by the gap."
    hidden: "Six vipers live in the rubble, round a crowned stone egg that is worth 200 gp."
    secret: "The gap is their road. If it is walled, they will go round by {the school|the dairy|the bathhouse} at {there}."
    echo: "A new steward offers 15 gp to have a disgraceful gap closed at {here}."
    subjects: [snake, wall]
    gp: 200
    foes: [{creature: viper, number: 6}]
    hoard: "none"
    climates: [mild, hot]
  - name: "The Eyecatcher"
    when: hills
    to: living
    landmark: "A **castle front**, one stone thick, stands on the skyline. From behind, it is props and a hen house."
    hidden: "It was built to impress {an aunt|a creditor|a bride's family}, from a distance. Twenty mercenaries have been besieging the front since spring."
    secret: "Its owner, at {there}, offers 100 gp for a garrison during next week's visit."
    echo: "A shabby gentleman points out his castle at {here} to everyone, and discourages calls."
    subjects: [folly, siege]
    tone: comic
    gp: 100
    foes: [{creature: mercenaries, number: 20, name: "Besiegers", peaceful: true}]

  - name: "The Hearth Hill"
    when: hills
    to: living, not lone
    landmark: "Smoke leaks from the grass of a **warm hill**. Shepherds bake loaves in holes along its side."
    hidden: "A coal seam has burned here for a century. The crust is thin where the flowers are best <dodge 3d6>."
    secret: "The fire moves a yard a day towards {there}. A trench would stop it, but must cut through {a graveyard|the lord's garden|a troll's den}."
    echo: "The cellars on the side nearest {here} are warm, and a child has died in one."
    rumour: "A dragon sleeps under {here}."
    truth: false
    subjects: [coal, fire]

  - name: "The Counting Shepherd"
    when: hills
    landmark: "A **stone shepherd** stands at a gap in the wall, with one finger raised. Sleeping birds litter the grass."
    hidden: "It counts whatever passes through, aloud. Hearers doze off <resist: sleep for an hour>, and four deaf thieves live nearby."
    secret: "It always gets one more than the party's number. The extra is {an invisible follower|an unborn child|something in a pack}."
    rumour: "Nobody who cannot sleep should miss {here}."
    truth: true
    subjects: [counting, sleep]
    foes: [{creature: thieves, number: 4, name: "Deaf thieves"}]
    hoard: "in a lambing hut behind the wall"

  - name: "The Bald Hill's Wig"
    when: hills
    to: living
    landmark: "A stony hill is thatched on top with **cut turf**, combed over from one side and pegged down."
    hidden: "The hill is vain. It gives sweet springs when complimented, and rockfalls <dodge 2d6> when people stare."
    secret: "The turf was taken from {the green|the graveyard|the bowling lawn} at {there}, whose owners are coming for it with carts."
    echo: "Bare earth and a trail of crumbs lead towards {here}, and tempers are high."
    subjects: [hill, vanity]
    tone: comic

  - name: "The Leat"
    when: hills
    to: living
    who: "leat walker"
    landmark: "A narrow **channel** carries water round the hills, so nearly level that it seems to run upward."
    hidden: "{person} clears it daily, and has been finding little bark boats, each with {a tooth|a drawn key|one word} aboard."
    secret: "They are launched from a barred drain at {there}, by somebody who is supposed to be abroad."
    echo: "A big house on the channel to {here} orders one more dinner than it has people."
    subjects: [channel, prisoner]
    wants: "to know who sends the boats"

  - name: "The Cuckoo Pen"
    when: hills
    landmark: "A **ring of hedge** on a hilltop has been roofed with nets. Inside it is spring, whatever the season."
    hidden: "Locals have penned a cuckoo to keep it so. A night inside heals as a week's rest would."
    secret: "The next valley has had no spring since. Its people are coming with {shears|a hawk|a wooden substitute}, and would like help."
    rumour: "The fools at {here} tried to fence in a cuckoo."
    truth: true
    subjects: [cuckoo, spring]
    climates: [cold, mild]
    tone: comic
  - name: "The Narrow Seam"
    when: hills
    to: living
    landmark: "A **crack** in a hillside is just wide enough for a child. Small ore baskets are stacked beside it."
    hidden: "Nine children work inside, and are fed by weight of ore. Three overseers see that they do not grow."
    secret: "They were apprenticed from {there} to an invented goldsmith. They have nearly undermined the overseers' floor."
    echo: "Parents show cheerful letters from children apprenticed beyond {here}, all in one handwriting."
    subjects: [child, mine]
    tone: dark
    foes: [{creature: slaver, number: 3, name: "Overseers"}]
    hoard: "in a strongbox under their table"

  - name: "The Grey Wethers"
    when: hills
    to: living
    landmark: "Grey **boulders** lie about a dry valley like a resting flock. Each has a red-painted rump."
    hidden: "They wake at full moon and graze on walls. One yields fireproof wool worth 100 gp."
    secret: "A dealer sold twenty, in fog, to a farmer at {there}. They wake in three nights, beside {the dam|the gaol|the granary}."
    echo: "A farmer is being laughed at for buying twenty rocks from {here}."
    subjects: [boulder, sheep]
    gp: 100
    tone: comic
  - name: "The Harriers' Grave"
    when: hills
    landmark: "Thirty small **headstones** stand below a sheer scar. A hare sits at the top."
    hidden: "She led a whole pack over it, and will do the same for any pursuer, for a share of their food."
    secret: "The hounds still run at dusk. Five have learned to stop in time, and now hunt {whoever has fed her|anything that runs|their old master}."
    subjects: [hare, hound]
    foes: [{creature: dog, number: 5, name: "Dead harriers", but: [ghostly], layer: secret}]
    hoard: "none"

  - name: "The Uphill Mile"
    when: hills
    to: living
    landmark: "Barrels, apples and lost balls lie heaped on the **summit** of a smooth hill. More are rolling up."
    hidden: "Anything round that is dropped within ten miles arrives here. A hermit sorts it, and sells it back."
    secret: "Yesterday brought {a crown|a head|a glass eye, which is looking about}. It came from {there}, where 100 gp is offered and no questions asked."
    echo: "Something important was dropped here, and was last seen bowling away towards {here}."
    rumour: "Whatever you have lost, try {here}."
    truth: partly
    subjects: [rolling, loss]
    tone: comic
    gp: 100

  - name: "The Sin-Eater's Croft"
    when: hills
    to: living
    who: "sin-eater"
    landmark: "A **hovel** stands above the last wall. The path to it is well trodden, and nobody admits to using it."
    hidden: "{person} eats bread off the chests of the dead, and knows what each has done by the taste."
    secret: "The last corpse, at {there}, tasted of {nothing, being alive|another person's murder|a crime that is still going on}. Nobody will listen to a sin-eater."
    echo: "A family buried its father very quickly after the visit from {here}."
    subjects: [sin, bread]
    wants: "a respectable person to carry a message"

  - name: "The Battle of the Tops"
    when: hills
    landmark: "Two old **siege engines** face each other from neighbouring hills. Each has a cottage and a bean row."
    hidden: "Their crews' grandchildren exchange one shot daily. Lately it has been {eggs and recipes|love letters|a shared baby}."
    secret: "An inspector is coming to see the war. They offer 30 gp each to anyone who will lie about and be casualties."
    rumour: "The fighting at {here} has never stopped."
    truth: partly
    subjects: [catapult, war]
    tone: comic
    gp: 30

  - name: "The Owl Barn"
    when: hills
    to: living
    landmark: "A lone **field barn** stands high on the fell, with a hole in its gable as big as a door."
    hidden: "The floor is deep in pellets the size of sacks. A giant owl sleeps in the rafters until dusk."
    secret: "One pellet holds {a courier's satchel|a bailiff's keys|a bridegroom's ring}, which would clear a prisoner at {there} of murder."
    echo: "A shepherd is to hang for a man who vanished one night near {here}."
    subjects: [owl, barn]
    foes: [{creature: giant-owl}]
    hoard: "in the older pellets"

  - name: "The Stone Nursery"
    when: hills
    landmark: "A ploughed hilltop is covered with **stones**, graded in rows from pebbles to boulders. A scarecrow guards them."
    hidden: "Stones grow, and this farmer has stopped fighting it. She sells millstones on the root, at 20 gp."
    secret: "One is coming up as {a statue of somebody present|the top of a tower|an egg}. She wants it pulled before it seeds."
    subjects: [stone, crop]
    tone: comic

  - name: "The Lamb Watch"
    when: hills
    to: living
    landmark: "A **lantern** burns in a wheeled hut on the down. Crooks fence it closely."
    hidden: "The shepherds are all inside. Something in a fleece has joined the flock, and each count comes out one higher."
    secret: "It eats a sheep and becomes two. Six went to {there} yesterday. They are betrayed by {their forward-facing eyes|never lying down|flinching at salt}."
    echo: "Six sheep from {here} are penned in the middle of the houses, watching the doors."
    subjects: [sheep, impostor]
    tone: dark
    foes: [{creature: wolves, number: 4, name: "False sheep"}]
    hoard: "none"

  - name: "The Saddleback"
    when: hills
    landmark: "A hill with a dip in its back has a **girth** of green bronze, ten feet wide, running over it."
    hidden: "The buckle is on the last hole. When flies are bad, the whole slope twitches <dodge 1d6>."
    secret: "Loosened, the hill would {get up and walk a mile|roll over, showing a mine|breathe out, for a week}. That takes twenty people or one lever."
    rumour: "There is a mile of bronze at {here} for the taking."
    truth: partly
    subjects: [hill, saddle]
    tone: comic

  - name: "The Hill of Hurdles"
    when: hills
    to: living
    landmark: "A hillside is fenced into **hundreds of tiny pens**, each with one sheep and one armed owner."
    hidden: "A murrain is about, and any beast that coughs is burnt with its neighbours. Strangers must wade through lime."
    secret: "The drench that they all buy from a dealer at {there} is the cause. One widow could not afford it, and is about to be tried because her ewe is well."
    echo: "A dealer sells sheep drench to {here} by the barrel, and is buying up grazing cheaply."
    subjects: [murrain]

  - name: "The Signal Gibbet"
    when: hills
    landmark: "A **gibbet** on the skyline has a body in it, whose arm is in a different position every day."
    hidden: "A girl climbs up each dawn to move it. Seven outlaws read from it which road the patrol has taken."
    secret: "It is her father, and they have told her that he will be buried when the year is out. She would point it the wrong way for anyone who dug the grave."
    subjects: [gibbet]
    foes: [{creature: bandits, number: 7, name: "Outlaws"}]

  - name: "The Drowned Adit"
    when: hills
    landmark: "Water pours from a **mine mouth**, and women sit beside it with a row of dry shirts."
    hidden: "It flooded nine days ago. Knocking can still be heard, and a diver could reach the air in ninety feet <endure 2d6>."
    secret: "The owner has a pump and will not use it, since the men would tell whose seam they were robbing. It is under a tarred sheet, with two guards."
    after: "A **mine mouth** runs with water. Eleven shirts hang on a line beside it, and are changed each week."
    subjects: [mine]
    foes: [{creature: guard, number: 2, layer: secret, peaceful: true}]

  - name: "The Boundary Child"
    when: hills
    landmark: "A **row of boundary stones** climbs the hill, each with a child's handprint in red."
    hidden: "A child is beaten at each stone, once, so as to remember it for life. The only one who remembers the ninth is eighty, and blind."
    secret: "It has been moved to take in a spring. She could find the old socket by feel, and the man who moved it has offered to carry her up himself."
    subjects: [boundary]

  - name: "The Slipping Graves"
    when: hills
    to: living
    landmark: "A hilltop **graveyard** is sliding down the slope, a yard a month, with its stones upright."
    hidden: "The dead are pushing it. They were buried beside a man whom they will not lie with, and his grave alone stays put."
    secret: "He is revered at {there}, where they will arrive by autumn. His coffin holds the proof of what he did to them, and 150 gp of theirs."
    echo: "A benefactor's statue is garlanded weekly. The graveyard at {here} is a little nearer than it was."
    subjects: [grave]

  - name: "The Lowing Hill"
    when: hills
    landmark: "**Cattle** can be heard inside a green hill, and a crack in its side is worn by hooves."
    hidden: "Raided herds are hidden in a cave there, sixty head, with three boys to mind them. The owners offer 2 gp a beast."
    secret: "The raiders were hanged a month ago, and the boys do not know. They have orders to bring down the roof if strangers come <dodge 3d6>."
    subjects: [cattle]
