ruins:
  - when: ancient, not small, not river, not coast
    landmark: "Streets of roofless houses spiral in towards a **bronze balance** three storeys high. One pan holds a feather, and rests on the ground."
    cause: "{here} built scales to weigh souls, and put to death all who failed, until none were left."
    occupant: "A jackal-headed bronze invites each visitor on to the pan. It kills only those who accept and fail."
    treasure: "Seven weights of black gold, 250 gp each. Whoever holds one feels another person's guilt."
    secret: "The feather is lead, and the scales have always lied. Shown this, the bronze weighs itself, and leaves the treasury open."
    tale: "They say there was once a town so just that nobody was good enough to live in it."
    subjects: [scales, judge]
    foes: [{creature: bronze-guardian, name: "Jackal-headed bronze", peaceful: true}]
    gp: 1750
    hoard: "none"
    features: [{words: "bronze balance", symbol: frame}]
    layout: [{words: "spiral", shows: spiral}]
    below:
      built: temple
      fall: madness
      way_in: "A stair goes down behind the plinth of the balance, under the raised pan."
      secret: {name: "Pivot Pit", shows: [machine], seen: "The **foot of the great balance** comes down through the vault and stands in a bed of green gears", retold: "The feather in the scales is lead, and they have always lied.", text: "A ladder inside the column climbs to the pan, where a knife cuts off a grey shaving. Shown this, the bronze weighs itself and stops for good."}
      occupant: {name: "Waiting Room", shows: [bench], seen: "Stone **benches** face a hoist, whose floor is worn hollow by bare feet", retold: "A jackal-headed bronze invites each visitor on to the hoist, to be weighed against a feather.", text: "Everyone who accepts fails, and is attacked. It stands aside for anyone who has only come to watch."}
      treasure: {name: "Weight Store", shows: [shelves], seen: "A **shelf** runs along the wall, with seven hollows lined in felt", text: "Lifting a weight tips the shelf, and the bronze comes in three rounds, unless two pounds are put in its place. The guilt is -1 on saves while it is carried."}
      clues: ["a tally of ten thousand weighings, with no pass among them. It shows that the scales are false", "a mould for casting feathers, with grey metal in its veins. It shows that the feather is lead", "a feather-shaped dent in a flagstone, with a smear of lead in it. It shows that the feather outweighs any soul"]
    tone: dark
  - when: ancient, not steading, not lair
    tone: comic
    landmark: "An **aqueduct** strides in from nowhere and ends above a field of broken columns. A thin stream of sand pours from its lip."
    cause: "{here} piped in time from the far future, and used it all up."
    occupant: "A withered engineer, aged twenty-six, begs for help in turning the stopcock."
    treasure: "Six sealed jars of the sand. Broken, each gives its holder a minute while the world stands still; they fetch 150 gp each."
    secret: "Whatever stands under the stream ages a year a breath: wine, wounds, prisoners or dragon eggs. Stepping through it is a gamble <dodge: age 2d6 years>."
    tale: "They say there was once a town where every day had thirty hours, until the bill came."
    subjects: [time, sand]
    gp: 900
    features: [{words: "aqueduct", symbol: aqueduct}]
    below:
      built: cistern
      fall: curse
      way_in: "A stair winds down inside the last pier of the aqueduct."
      secret: {name: "Settling Basin", shows: [pit], seen: "A thread of **sand** falls from the vault into a pit, whose rim has crumbled with age", retold: "Whatever stands under the sand ages a year a breath. Stepping through is a gamble <dodge: age 2d6 years>.", text: "A torch held in it burns out at once, and a lock rusts away in a minute. It stops for good when the stopcock is shut."}
      occupant: {name: "Valve Room", shows: [machine], seen: "A **bronze stopcock** stands among its gears, beside a row of walking sticks, each shorter than the last", text: "The stopcock takes three people to turn, and spits sand at each <dodge: age 1d6 years>, unless they are wrapped in wet cloth. He pays with the jars of sand in his store."}
      treasure: {name: "Bottling Room", shows: [shelves], seen: "**Shelves** are labelled in minutes, and the dust above them hangs without falling", text: "Whoever jogs a shelf breaks a jar, and has one minute alone."}
      clues: ["a baby's shoe, with a grey hair and a worn-out tooth in it. It shows that the sand ages what it touches", "a wine jar dated the day before the end, and marked *ninety years old*. It shows that the sand can be used to age things", "a bill for eleven thousand years, headed *final demand*. It shows that the town was drawing on time to come"]
  - when: ancient, not small
    landmark: "Hundreds of **stone chairs** face one another across a sunken floor. A skeleton sits in each, with a dagger in its neighbour."
    cause: "The assembly of {here} was told that one of its members was a demon, and could not learn which."
    occupant: "The demon is still in its seat, pretending to be bones. It is the only one that casts no shadow."
    treasure: "Chains of office worth 1,400 gp, and a staff that silences all but its holder, worth 300 gp."
    secret: "It cannot leave until the sitting is closed. It will ride out in whoever lifts the staff and says so <resist hard: be its mount until a priest drives it out>."
    tale: "They say there was once a town whose wise men all killed each other in one afternoon, and each was sure."
    subjects: [demon, council]
    foes: [{creature: lesser-demon, name: "Honourable member"}]
    gp: 1700
    hoard: "none"
    features: [{words: "stone chairs", symbol: stones, feet: 200}]
    below:
      built: palace
      fall: madness
      way_in: "A stair marked for members goes down behind the speaker's chair."
      secret: {name: "Speaker's Closet", shows: [table], seen: "The **book of proceedings** lies open on a table, with its last line left blank", retold: "The demon cannot leave until the sitting is closed, and will ride out in whoever lifts the staff and says so <resist hard: be its mount until a priest drives it out>.", text: "The book says that a member may be expelled by name, on a show of three hands, and that the extra member is Malpas. That sends it home without a rider."}
      occupant: {name: "Inner Chamber", shows: [bench, bones], seen: "The senior members' **benches** rise in tiers, with bones in every place", text: "It whispers that the poor souls only need dismissing, with the staff. It fights only if struck, and cannot leave this room."}
      treasure: {name: "Robing Room", shows: [chest], seen: "Pegs hold rotted **gowns of office** above a cedar chest", text: "The staff works on all within thirty feet, for a minute a day. Its label, in wet ink, says *Lift me and say: this sitting is closed*."}
      clues: ["a roll of three hundred members, with one more, Malpas, added in scorched ink. It shows the demon's name", "a standing order: *a member may be expelled by name, on a show of three hands*", "a note reading *whatever happens, nobody close the sitting*. It shows that closing the sitting frees the demon"]
  - when: ancient, not small
    landmark: "Windowless houses of {material} line roofed streets. On the one open terrace, a **crystal lens** ten feet wide lies face down."
    cause: "The astronomers of {here} looked closely at a star, and it looked back."
    occupant: "Eyeless descendants, about thirty, keep the lens covered. They ask whether it is still up there."
    treasure: "Star charts on silver, worth 900 gp, that show one more planet than there is."
    secret: "The star has been approaching ever since, and only wants a closer look. Showing it a mirror sends it home."
    tale: "They say there was once a town that was rude to a star, and has hidden from the sky ever since."
    subjects: [star, lens]
    foes: [{creature: pale-folk, number: 30, name: "Eyeless descendants", peaceful: true}]
    gp: 900
    hoard: "none"
    features: [{words: "crystal lens", symbol: frame}]
    below:
      built: observatory
      fall: madness
      way_in: "Every roofed street slopes down to one stair, beneath the terrace."
      secret: {name: "Eyepiece Room", shows: [machine], seen: "A **brass eyepiece** hangs from its gears, bandaged in cloth that glows faintly from within", retold: "The star that looked back has been approaching ever since, and only wants a closer look.", text: "Whoever unwraps the eyepiece and looks meets its gaze <resist: be blind for a day>. A mirror held to it sends the star home, and the descendants give the charts in thanks."}
      occupant: {name: "Lowest Dormitory", shows: [bed], seen: "**Beds** stand on tall legs, with the blankets all laid out underneath", retold: "Thirty eyeless descendants of the astronomers live here, and ask whether the star is still up there.", text: "They hunt by ear, and fight only to stop the eyepiece being unwrapped. They listen to anyone who mentions a mirror."}
      treasure: {name: "Chart Room", shows: [table], seen: "A **table** is inlaid with orbits, and one line runs straight across them all", text: "The charts are hung as chimes, and ring for the descendants if they are not muffled."}
      clues: ["a run of drawings of one star, each larger, the last with lashes. It shows that the star is an eye, and coming nearer", "a slate reading *it wants to see; has anyone tried showing it itself?*", "a receipt for every mirror in town, taken away to be ground into lenses. It shows why no mirror was ever tried"]
  - when: ancient, not steading, not lair
    landmark: "Terraces of **glazed jars**, each big enough to crouch in, rise among the {plants}. Every lid has a name and a small air hole."
    cause: "The people of {here} pickled themselves to wait out a bad king."
    occupant: "The watchman meant to wake them overslept. He is afraid to tell them how long it has been."
    treasure: "Each jar holds a sleeper, who will want their 20 gp back. The brine recipe would fetch 700 gp."
    secret: "The king had himself pickled too, under a false name, in the jar with the {newest|plainest} lid."
    tale: "They say there was once a town where a wicked king put all his subjects up for winter, like onions."
    subjects: [jar, sleeper]
    tone: comic
    gp: 700
    features: [{words: "glazed jars", symbol: boulder, count: 16}]
    below:
      built: storehouse
      fall: desertion
      way_in: "A barrel ramp with steps beside it goes down under the lowest terrace."
      secret: {name: "Top Shelf", shows: [niches], seen: "The **best jars** stand in niches, and one has been given two air holes", retold: "The bad king had himself pickled too, under a false name, in the jar with two air holes.", text: "He wakes in an hour if rinsed, gives his trade as turnip-seller, and cannot help saying *we*. He is harmless now. The other sleepers would give their 20 gp each, 400 gp in all, to have him."}
      occupant: {name: "Watch Room", shows: [bed, bell], seen: "A **bell** hangs over an unmade bed, with a sock pulled over its clapper", retold: "The watchman, who was to wake the sleepers, overslept by three hundred years, and dare not tell them.", text: "He is harmless, and will guide anyone through these rooms who breaks the news for him."}
      treasure: {name: "Brinery", shows: [barrels], seen: "**Barrels** furred with salt stand under bunches of grey dill", retold: "The recipe for the brine would fetch 700 gp.", text: "It is chalked inside a full barrel. The fumes rise as that drains <endure: sleep for 1d6 hours>."}
      clues: ["a paper, signed over and over: *Wat Turnip, a commoner, as we have always been*. It shows the king's false name", "a list of jars, with one added in purple ink: *two air holes, by command*. It shows which jar is the king's", "a royal seal, worth 20 gp, pushed hastily into a bag of peppercorns. It shows that the king hid among the sleepers"]
  - when: ancient, not small
    landmark: "Two **identical settlements** lie in ruins side by side, matched to the last crack. A single wall runs between them."
    cause: "{here} copied itself to double its revenues, and went to war with the copy."
    occupant: "Two identical undead generals, perfectly matched, each want any help that the other has not got."
    treasure: "Two of everything, including a pair of 500 gp crowns that vanish if they touch."
    secret: "The copying arch is inside the wall and still works. Each copy is sure that it came first."
    tale: "They say there was once a town where everyone was born twins, and no one could forgive it."
    subjects: [twin, war]
    foes: [{creature: skeleton-knight, number: 2, name: "Identical generals", peaceful: true}]
    gp: 1000
    hoard: "none"
    features: [{words: "single wall", symbol: wall, across: true}]
    below:
      built: keep
      fall: war
      way_in: "Two stairs go down, one on each side of the wall, and meet at a landing."
      secret: {name: "Inside the Wall", shows: [pillars], seen: "Two **pillars** carry a plain arch, with one line of footprints going in and two coming out", retold: "This is the arch that copied the town, and it still works.", text: "It copies each living thing once, with its gear. The copy is sure that it came first, and leaves to claim the original's home; copied goods vanish on touching their originals, and so do those."}
      occupant: {name: "Parley Room", shows: [table], seen: "A **table** is painted with two maps, and every pin in one is matched in the other", text: "Each offers 200 gp for the other's destruction. Whichever is refused attacks, and the other stands by. Told that both are copies, they sit down and crumble."}
      treasure: {name: "Twin Treasuries", shows: [chest], seen: "A **chest** and its double are bolted down as far apart as they can be", text: "Two crowns in one sack touch within the hour."}
      clues: ["a pair of coins with the same tooth mark. It shows that things were copied here", "a mason's order to wall up the arch, and a second just like it. It shows that the arch is inside the wall", "a clerk's diary: *both generals are copies; the real one died on the first day*"]
    tone: comic
  - when: ancient, not small, not river, not coast
    landmark: "A **maze** of waist-high walls covers the whole site, with house doors opening off it. The paving is worn into a single groove."
    cause: "{here} rebuilt its streets to baffle Death, and the grain carts could not get in either."
    occupant: "A minor Death, lost for centuries, asks the way out. It has a list and is very behind."
    treasure: "The architect's ball of gold thread, worth 650 gp, which rolls towards the nearest way out."
    secret: "Nobody can die within the walls, however hurt. The citizens are all at the centre, and would like to."
    tale: "They say there was once a town so crooked that Death went in and has not been seen since."
    subjects: [maze, death]
    tone: dark
    foes: [{creature: spectre, name: "Minor Death", power: "its touch cannot kill within the maze", peaceful: true}]
    gp: 650
    hoard: "none"
    features: [{words: "maze", symbol: street}]
    layout: [{words: "maze", shows: spiral}]
    below:
      built: catacomb
      fall: hunger
      way_in: "The groove in the paving ends at a stair, seven left turns from the gate."
      secret: {name: "The Centre", shows: [bench], seen: "**Benches** face the entrance in rows, under a banner that reads *Welcome*", retold: "Nobody can die within these walls, however hurt. Four hundred starved citizens wait here, and would like to.", text: "They are harmless. If the minor Death is led in, they thank their guides and fall to dust, and it will overlook each guide's next death."}
      occupant: {name: "Wrong Turning", seen: "The walls are covered in **chalk arrows**, every one of them crossed out", text: "It follows anyone who sounds confident, and fights only if struck. Whoever has taken a mortal wound in this place dies on leaving, unless healed first."}
      treasure: {name: "Drawing Office", shows: [table], seen: "A **model of the streets** covers a table, with a mouse's skin at its middle", text: "Dropped, the ball sets off at a run, and must be chased."}
      clues: ["a worn-out noose, with a note reading *no use*. It shows that nobody can die here", "a chalked slate: *Death, if you find this, ask somebody to lead you to the centre*", "a petition with four hundred names, asking for the streets to be straightened. It shows that the citizens want Death let in"]
  - when: ancient, not small
    landmark: "The ribs of **ships** stand among the {plants} on stone slipways, pointing at the sky. Their anchors are set at the mastheads."
    cause: "{here} built a fleet to sail the clouds, and everyone was aboard at the launch."
    occupant: "The harbour master's ghost keeps the landing fire ready, and needs somebody to light it."
    treasure: "A bolt of cloud-silk sail, worth 800 gp, that lifts one person in any breeze."
    secret: "The fleet is still up there, unable to find the port. Lit, the fire brings down six hundred homesick pirates, twelve of them in the first boat."
    tale: "They say there was once a town that fell upward, and that hail is its people throwing things."
    subjects: [ship, sky]
    foes:
      - {creature: ghost, name: "Harbour master", peaceful: true}
      - {creature: pirates, number: 12, name: "First boat's crew", layer: secret}
    gp: 800
    hoard: "none"
    features: [{words: "ships", symbol: ship, count: 4}]
    below:
      built: workshop
      fall: desertion
      way_in: "A stair goes down between the two longest slipways."
      secret: {name: "Fire Room", shows: [brazier], seen: "A **brazier** stands ready laid, beneath a flue lined with mirrors", retold: "The town's sky fleet is still aloft, unable to find the port. Lighting this fire brings down six hundred homesick pirates.", text: "The first boat lands twelve in an hour. They rob anyone who has no pilot's badge and does not say *welcome home*. The rest settle in the ruins in a week."}
      occupant: {name: "Harbour Office", shows: [table], seen: "A **register** lies on a table, with a full column of departures and a clean one of arrivals", text: "He gives the lighter a pilot's badge, which the fleet respects, and the sail in the loft. He fights only if he is attacked."}
      treasure: {name: "Sail Loft", shows: [chains], seen: "**Chains** rise taut from the floor to bundles that press against the ceiling", text: "Only one bolt is sound. Unchained carelessly, it carries its holder to the vault and tips them off <dodge 1d6>."}
      clues: ["a bottle that fell from a great height, holding the words *show a light*. It shows that the fleet is still aloft", "a fleet rule: *no hand shall rob one who bids him welcome home*", "a sailing order that ends *return when you see the fire*. It shows that the fire will bring the fleet down"]
  - when: ancient, not steading, not lair
    landmark: "Every surface of the ruins, even the gutters, is carved with **small, close writing**. Towards the centre it is carved over other writing."
    cause: "{here} resolved to record everything that happened, and had no time left to eat."
    occupant: "Stone-gnawing scribe beetles carry on the work. They follow visitors about, taking it all down."
    treasure: "Four queen beetles can be caught. Caged, one writes whatever is said near it; spies pay 150 gp each."
    secret: "The record covers the whole region up to today. A day's search answers one question about the past."
    tale: "They say there was once a town where whatever you did was written on the wall before supper."
    subjects: [writing, beetle]
    foes: [{creature: crawling-swarm, number: 2, name: "Scribe beetles", peaceful: true}]
    gp: 600
    hoard: "none"
    features: [{words: "small, close writing", symbol: house, fallen: true}]
    below:
      built: archive
      fall: hunger
      way_in: "The writing spirals in to a stair, and goes on down it."
      secret: {name: "The Present", shows: [pillars], seen: "**Pillars** are carved almost through with writing, and fresh dust trickles down them", retold: "The carved record covers the whole region up to today. A day's search answers one question about the past.", text: "The newest line describes the reader. Chipping out a deed brings the beetles, who carve it on the vandal <1d6>."}
      occupant: {name: "Copy Room", shows: [rubble], seen: "**Rubble** lies in drifts, every chip of it with half a word on it", text: "They fight only to save the text. Two people talking nonsense at once keep them all busy."}
      treasure: {name: "Hatchery", shows: [niches], seen: "**Niches** hold soft chalk tablets, scribbled with first attempts at the alphabet", text: "A queen comes out for a true secret, spoken aloud, and the secret is then carved on the wall for anyone to read."}
      clues: ["a flake of stone that gives last week's weather. It shows that the record is still being kept", "an index tile: *any past deed may be looked up in a day, at the centre*", "a chip that describes the party's breakfast. It shows that the record runs up to today"]
    tone: comic
  - when: ancient, not steading, not lair
    landmark: "A **stepped altar** rises from the {plants}, with a smaller altar on top of it, and a smaller on that, up to one like a thimble."
    cause: "{here} traded its god for a cheaper one every year, until it had almost none."
    occupant: "The last god, the size of a {cricket|pea}, offers very small miracles for crumbs."
    treasure: "The discarded idols in the undercroft, worth 1,200 gp, each slightly awake."
    secret: "It grows with worship, doubling for each ten believers, and remembers everyone who was unkind."
    tale: "They say there was once a town so mean that it kept its god in a nutshell, and lost the nut."
    subjects: [god, idol]
    tone: comic
    foes: [{creature: little-spirit, name: "Last god", but: [speaks], peaceful: true}]
    gp: 1200
    hoard: "none"
    features: [{words: "stepped altar", symbol: pyramid}]
    below:
      built: temple
      fall: desertion
      way_in: "A stair for worshippers goes down under the lowest step of the altar."
      secret: {name: "Measuring Room", shows: [altar], seen: "A wall behind the **altar** is marked with heights and dates, like a child's, but going down", retold: "The last god doubles in size for each ten believers, and remembers everyone who was unkind.", text: "The marks give its height for each count: at a hundred it is as tall as a house, and can heal anyone, or smite them <resist 3d6>, once a day. Beside them is a very small list of those who laughed."}
      occupant: {name: "Least Chapel", shows: [niches], seen: "**Niches** are set one inside another, and the last holds a nutshell with a curtain", text: "A crumb buys a dry sock, a lit wick or a cured hiccup. It cannot be hit. Whoever mocks it fails their next save."}
      treasure: {name: "Undercroft", shows: [statues], seen: "**Statues** stand in order of size, each with a price tag round its neck", text: "Six idols can be carried, at 200 gp each. Each wails at being sold again <resist: put it back and apologise>, unless promised a shrine."}
      clues: ["a bill of sale for one thunder god, with *they grow if believed in* on the back", "a tiny robe, let out twice and taken in nine times. It shows that the god grows and shrinks", "a grain of rice, engraved with the names of eleven people who laughed. It shows that the god keeps a grudge"]
  - when: ancient, not small
    landmark: "Fine houses stand open round **a pit with a marble chute**. There is no midden, graveyard or prison anywhere in the ruins."
    cause: "{here} threw all that it disliked down a bottomless pit, until the pit was full."
    occupant: "A heap of rubbish, lepers and unwanted children has grown into one creature. It asks visitors whether they find it ugly."
    treasure: "Things once thought shameful and now priceless: banned books and bronzes worth 1,500 gp."
    secret: "It swallows liars, and those who say yes. Anyone who asks its name instead may take what they like."
    tale: "They say there was once a town with nothing wrong in it, and that it all came back in one night."
    subjects: [pit, rubbish]
    tone: dark
    foes: [{creature: bog-mound, name: "The Unwanted", but: [swallows, speaks]}]
    gp: 1500
    hoard: "none"
    features: [{words: "pit with a marble chute", symbol: pit}]
    sign: "Broken toys and bandages are laid out in rows, cleaned and sorted."
    way_out: "It never follows anyone past the foot of the chute, and stops to take in whatever is thrown away."
    below:
      built: cave
      fall: beast
      way_in: "The marble chute drops forty feet, and is too smooth to climb without a rope."
      way: "shaft"
      secret: {name: "The Bottom", shows: [rubble], seen: "**Name tags** cut from clothes are pressed into the rubble, each smoothed flat", retold: "The Unwanted swallows liars, and those who call it ugly. Anyone who asks its name may take what they like.", text: "The tags are its four hundred names, which it takes an hour to say. Whoever hears them all out is safe here for life."}
      occupant: {name: "Foot of the Chute", shows: [bones], seen: "A slope of **bones** and broken furniture has been hollowed into a seat", text: "It attacks at *yes*, at silence, and at a *no* that is a lie. Asked its name instead, it is a friend."}
      treasure: {name: "The Kept Things", shows: [shelves, statues], seen: "Naked **statues** prop up shelves made of cradles", text: "The Unwanted knows at once if anything is moved without its leave, and comes in three rounds."}
      clues: ["a foundling's label, with the space for a name left empty. It shows that the creature longs to be asked its name", "a potsherd scratched with *do not answer it; ask its name*", "a hand mirror, carefully turned to the wall. It shows that it cannot bear to be thought ugly"]
  - when: ancient, not small
    landmark: "**Bronze pipes** of every height rise from the ruins, moaning in the wind. The {beasts} here all move in step."
    cause: "{here} built an organ to keep its workers in time, and the organist sped up."
    occupant: "The organist's hands, alone, still scuttle over the keys. They want someone to work the bellows."
    treasure: "A tuning fork, worth 400 gp, that makes all who hear it copy the holder for a count of ten <resist: copy every move>."
    secret: "Played slowly, the organ makes the fallen stones climb back into place, with anyone standing on them <dodge 2d6>."
    tale: "They say there was once a town that lived a whole year in one afternoon, and lay down."
    subjects: [organ, music]
    foes: [{creature: crawling-hand, number: 2, name: "Organist's hands", peaceful: true}]
    gp: 400
    hoard: "none"
    features: [{words: "Bronze pipes", symbol: tower, count: 7}]
    below:
      built: workshop
      fall: madness
      way_in: "A stair goes down inside the widest pipe, through its mouth."
      secret: {name: "Wind Chest", shows: [machine], seen: "**Bellows and levers** fill the place, with a governor that has been wedged at its fastest", retold: "Played slowly, the organ makes the town's fallen stones climb back into place.", text: "The wedge knocks out with one blow, and the hands must then play slowly. An hour's pumping rebuilds one house, and throws off anyone standing on its stones <dodge 2d6>."}
      occupant: {name: "Console", shows: [machine, bench], seen: "Five **keyboards** and their levers rise above a bench, the keys worn into spoons", text: "Given air, they race, and all who hear must work in time <endure 1d6: each minute> until someone stops pumping. They fight only if they are pulled from the keys."}
      treasure: {name: "Tuner's Closet", shows: [shelves], seen: "**Shelves** hold pipes and reeds, each wrapped in wool", text: "It works once a day, and sounds by itself if it is put down on anything hard."}
      clues: ["a page of music headed *for building*, and marked *very slowly*. It shows that slow playing rebuilds the town", "an organist's note: *knock out the wedge, and I could play slowly*", "a foreman's note reading *wedge it, we are behind*. It shows why the organ races"]
  - when: ancient, not small
    landmark: "**Stables of polished stone** line a broad avenue. The mangers are the length of a man, and have straps."
    cause: "The kings of {here} fed their horses on captives, and then on subjects."
    occupant: "Four mares, tall and very beautiful, come up to be stroked. Their teeth are pointed."
    treasure: "A chariot plated with gold, worth 1,600 gp, and bridles that make the mares obey."
    secret: "Harnessed, they outrun arrows and break any line. They need a person a week, and take the driver if it is late."
    tale: "They say there was once a town whose horses never lost a battle, and whose fields grew no hay."
    subjects: [horse]
    tone: dark
    foes: [{creature: warhorse, number: 4, name: "Man-eating mares", power: "the first bite at anyone who strokes one always hits"}]
    gp: 1600
    hoard: "none"
    features: [{words: "Stables of polished stone", symbol: hall, count: 4}]
    layout: [{words: "broad avenue", shows: street}]
    sign: "Unshod hoofprints circle a boot that has been chewed flat."
    way_out: "They will not go down a ladder, and stop for an hour over any fresh meat."
    below:
      built: prison
      fall: beast
      way_in: "A ramp for horses goes down at the end of the avenue."
      way: "open"
      secret: {name: "Feed Store", shows: [cage, chains], seen: "**Cages** and chains line the walls, under a calendar with every seventh day notched", retold: "Harnessed, the mares outrun arrows and break any line. They need a person a week, and take the driver if it is late.", text: "The drivers' roll is cut here: every line ends *late*, but the last, which ends *fed them the king*. A month on oats, in these chains, makes them ordinary horses."}
      occupant: {name: "Royal Stalls", shows: [bones], seen: "Gilded **stalls** are bedded deep in bones, cracked for the marrow", text: "They attack once the party has spread out to admire them, and stand still at the sight of their bridles."}
      treasure: {name: "Harness Room", shows: [cart], seen: "A **chariot's bay** is hung with tack, beside a cart that has straps for a passenger", text: "The bridles' bits are finger bones. Getting one on takes a firm grip <struggle 1d8>."}
      clues: ["a feed bill that lists its fodder by name and age. It shows that the mares eat people", "a driver's gauntlet, bitten through. It shows that they turn on a driver who feeds them late", "a groom's note: *a month of oats would cure them, if anyone dared*"]
  - when: ancient, not steading, not lair
    climates: [cold, mild]
    landmark: "**Glasshouse frames** of green bronze cover acres of ruin. One enormous leaf pushes out through each roof."
    cause: "The gardeners of {here} grafted themselves to their fruit trees to live longer."
    occupant: "An orchard of old citizens, sane and chatty, wants pruning and the removal of a woodpecker."
    treasure: "Their fruit gives the eater one of their skills for a day; 2d6 are ripe, 60 gp each."
    secret: "A swallowed pip takes root, and in a year the eater is a cutting of that citizen. They know."
    tale: "They say there was once a town where you could pick your grandmother, if you had a ladder."
    subjects: [orchard, fruit]
    tone: comic
    foes: [{creature: thorn-walker, number: 6, name: "Old citizens", but: [greater, rooted, speaks], peaceful: true}]
    gp: 420
    hoard: "none"
    features: [{words: "Glasshouse frames", symbol: garden, count: 6}]
    below:
      built: cistern
      fall: overgrowth
      way_in: "A gardeners' stair goes down beside the boiler of the largest glasshouse."
      secret: {name: "Potting Room", shows: [bed], seen: "**Beds** with straps stand in a row, and the mattresses are filled with loam", retold: "A pip from the citizens' fruit takes root, and in a year the eater is a cutting of that citizen. They know.", text: "A chart shows the year's progress, from a cough to bark. A pint of brine in the first month kills the pip."}
      occupant: {name: "Root Hall", shows: [tree], seen: "**Trees** grow up through the vault, with spectacles and earrings sunk in their bark", text: "For an hour's pruning they give leave to take the stored fruit, and say that the core is the best part. They fight only axes and fire."}
      treasure: {name: "Fruit Store", shows: [shelves], seen: "Slatted **shelves** are labelled *lawyer*, *midwife*, *locksmith* and *bore*", retold: "Seven fruits are ripe, at 60 gp each, and each gives the skill on its label for a day.", text: "Anyone who eats in haste may swallow a pip <dodge: swallow one>."}
      clues: ["a pedlar's boot, with roots growing out through the toe. It shows what becomes of those who swallow a pip", "a plant label reading *Aunt Orsa, third time*. It shows that the citizens regrow in their eaters", "a corer, hidden with a note: *never swallow the pips*"]
  - when: ancient, not small
    landmark: "A **triumphal arch** stands at each end of every street, dozens in all. The carvings show the same army, smaller each time."
    cause: "{here} won every war it fought, until there was nobody left to hold the parade."
    occupant: "The winged spirit of Victory, chained in the temple, begs to be allowed to lose at something."
    treasure: "Trophies of thirty nations, worth 1,400 gp, several still wanted back."
    secret: "One of her feathers wins any single fight, at the cost of the life of someone on the winning side."
    tale: "They say there was once a town that was never beaten, and that its last soldier held the parade alone."
    subjects: [victory, war]
    foes: [{creature: angel, name: "Victory", but: [wounded], peaceful: true}]
    gp: 1400
    hoard: "none"
    features: [{words: "triumphal arch", symbol: frame, count: 6}]
    below:
      built: temple
      fall: war
      way_in: "The last and smallest arch stands over the temple stair."
      secret: {name: "Hall of the Fallen", shows: [niches], seen: "**Niches** run in pairs, with a battle's name over a quill in one, and an urn in the other", retold: "One of Victory's feathers wins any single fight, at the cost of a life on the winning side.", text: "One feather is still fresh, and works when it is snapped. Draw lots among all who fought on that side, hirelings and beasts included."}
      occupant: {name: "Sanctuary", shows: [chains, altar], seen: "Gold **chains** run from the altar, among game boards all abandoned one move from the end", retold: "The winged spirit of Victory is chained here, and begs to be allowed to lose at something.", text: "She wins every game and fight. A contest in losing beats her, and she flies off, leaving each helper +1 to hit for a month."}
      treasure: {name: "Trophy Hall", shows: [pillars], seen: "**Pillars** are hung with the shields and banners of forgotten nations", text: "They are stacked so that pulling one brings down the rest <dodge 2d6>."}
      clues: ["a dispatch reading *total victory, one dead*, tied to forty that say the same. It shows that each victory costs a life", "a white quill, wrapped in a mourning band. It shows that her feathers are paid for with a death", "a priest's riddle: *what contest can she only lose by winning?* It shows that a contest in losing will free her"]
  - when: ancient, not small
    landmark: "Thousands of **porcelain faces** lie among the fallen houses of {material}, all wearing the same slight smile."
    cause: "{here} made masks compulsory, and was replaced by strangers one at a time."
    occupant: "A dozen shapeshifters live here, each believing that the others are the real townsfolk."
    treasure: "The magistrate's mask, worth 500 gp, whose wearer is obeyed by anyone else in a mask."
    secret: "Any two that are caught out will each pay 200 gp to keep its secret. Told the truth, they will need a new town."
    tale: "They say there was once a town so polite that nobody noticed when everyone had gone."
    subjects: [mask, shapeshifter]
    foes: [{creature: shape-stealer, number: 12, name: "Townsfolk", peaceful: true}]
    gp: 900
    hoard: "none"
    features: [{words: "porcelain faces", symbol: boulder, count: 12}]
    below:
      built: palace
      fall: curse
      way_in: "A stair goes down from the porch of the magistrate's house."
      secret: {name: "Unmasking Room", shows: [niches], seen: "Twelve curtained **niches** are each bolted on the inside, with a mirror worn dull", retold: "The twelve townsfolk are all shapeshifters, each hiding it from the rest. Any two that are caught out pay 200 gp each for silence.", text: "Every niche holds a sloughed skin and a frightened diary; the bolts lift with a knife. Told the truth, they leave for the nearest town, and replace twelve of its people in a year."}
      occupant: {name: "Assembly Rooms", shows: [table, bench], seen: "A **table** is laid for tea between benches, with food modelled in clay", text: "They copy visitors' manners eagerly. One that is exposed fights alone, while the rest pretend to faint."}
      treasure: {name: "Magistrate's Bench", shows: [throne], seen: "A **judge's seat** stands under the words *No Bare Faces*", text: "The mask clings to its first wearer <struggle: wear it until the next dawn>."}
      clues: ["a mask with no marks of breath or sweat inside. It shows that its wearer was not human", "a list headed *things that people do*, with *blink* underlined. It shows that the townsfolk are acting", "a diary: *I am the only shapeshifter here, and would pay anything to hide it*"]
  - when: ancient
    landmark: "A **squat tower** stands among sunken footings. Its door was walled up from inside, and the arrow slits are worn by watching faces."
    cause: "The people of {here} walled themselves in with something that they could not kill."
    occupant: "Six of their skeletons hold a long iron box shut by their own weight, and ask whether help has come."
    treasure: "Silvered spears worth 700 gp, and a shield that no claw can mark, worth 400 gp."
    secret: "The thing in the box is weak from hunger and could be killed now. Each wound it deals feeds it."
    tale: "They say that a few brave people once sat down on a devil, and are sitting there yet."
    subjects: [box, demon]
    foes:
      - {creature: skeleton, number: 6, name: "Wardens", but: [speaks], peaceful: true}
      - {creature: lesser-demon, name: "Thing in the box", but: [draining], layer: secret}
    gp: 1100
    hoard: "none"
    features: [{words: "squat tower", symbol: tower}]
    below:
      built: keep
      fall: beast
      way_in: "An hour with a pick opens the walled door, and the stair is just inside."
      secret: {name: "Surgeon's Cell", shows: [table], seen: "A **table** is cut with a tally of knocks, fewer in every year", retold: "The thing in the iron box is weak from hunger and could be killed now. Each wound that it deals feeds it.", text: "The surgeon's plan is scratched here: open the box a hand's breadth, and use long spears. That gives two rounds before it is out; it heals as much as it harms."}
      occupant: {name: "The Sitting Room", shows: [sarcophagus, bench], seen: "An **iron coffer** lies between benches, its lid polished by sitting", text: "They get up when told that they are relieved, and fall to pieces. Six living people weigh enough."}
      treasure: {name: "Armoury", shows: [shelves], seen: "**Racks and shelves** stand in good order, under the words *For those who come after*", text: "The shield's bearer can block the lid, and turns the thing's first attack each round."}
      clues: ["a shed claw, as soft as candle wax. It shows that the thing has grown weak", "a slate reading *it healed when it bit Aron; let nobody bleed*", "a warden's rule: *keep six on the lid, and use the long spears*"]
  - when: ancient
    landmark: "A **round tomb** of white stone stands among fallen walls. The ground about it is worn into a ring by one pair of feet."
    cause: "The people of {here} were put to death to attend a dead prince."
    occupant: "The prince's nurse, long dead, walks round and round. She wants her own children taken out of his tomb."
    treasure: "The prince's gold toys and jade armour, worth 1,500 gp."
    secret: "He commands the eight attendants who can still stand. Each skeleton carried into daylight is freed, and fights on your side."
    tale: "They say that a prince was once afraid of the dark, and that his father sent everyone in after him."
    subjects: [prince, tomb]
    tone: dark
    foes:
      - {creature: ghost, name: "Nurse", peaceful: true}
      - {creature: wight, name: "Dead prince", layer: secret}
      - {creature: skeleton, number: 8, name: "Attendants", layer: secret}
    gp: 1500
    hoard: "none"
    features: [{words: "round tomb", symbol: dome}]
    below:
      built: tomb
      fall: curse
      way_in: "A slab in the side of the white tomb turns on a pivot, and a stair lies behind."
      secret: {name: "Nursery", shows: [sarcophagus, bones], seen: "A **jade sarcophagus** is ringed with burnt-out night lights, and bones lie round it holding hands", retold: "The dead prince commands eight attendants who can still stand. Each that is carried into daylight is freed, and changes sides.", text: "He is seven, and orders visitors to stay and play; the attendants seize any who will not. He trades two of them for a lamp that is left burning."}
      occupant: {name: "Nurse's Walk", shows: [bench], seen: "A **bench** stands by a track worn in the floor, with two small coats folded on it", retold: "The prince's dead nurse walks round and round, and wants her own two children taken out of his tomb.", text: "They are the attendants with red thread on their wrists. She is harmless, and in thanks tells how to open the toy chest quietly."}
      treasure: {name: "Toy Room", shows: [chest], seen: "A painted **chest** stands among rocking beasts and little chariots", text: "A wind-up drummer starts if the lid is raised, and brings the attendants in three rounds, unless a key at the back is held."}
      clues: ["a finger bone, wrapped in a scrap that says *daylight frees us*", "a nurse's note: *my two wear red thread; carry them into the sun*", "a child's slate reading *nobody is allowed outside*. It shows that the prince fears to let them reach daylight"]
  - when: ancient
    landmark: "A **forge chimney** of black glass rises from heaps of cinder. Nothing grows within a spear's throw, and rain dries as it lands."
    cause: "The smiths of {here} made a sword to kill a god, and the god came first."
    occupant: "A smith of living ash needs someone with hands to strike the last three blows."
    treasure: "Star-iron ingots worth 1,200 gp, and the unfinished blade, which wounds spirits and would fetch 600 gp."
    secret: "Once it is finished, every priest in the region dreams of its bearer's face."
    tale: "They say that lightning once fell on one anvil for a night and a day, and did not break it."
    subjects: [smith, sword]
    foes: [{creature: salamander, name: "Smith of ash", peaceful: true}]
    gp: 1800
    hoard: "none"
    features: [{words: "forge chimney", symbol: tower}]
    below:
      built: workshop
      fall: fire
      way_in: "A stair of fused cinder goes down at the foot of the chimney."
      secret: {name: "Last Anvil", shows: [anvil], seen: "An **anvil** stands unmarked at the heart of a scorch that has glazed the walls", retold: "The unfinished sword needs three more blows on this anvil. Every priest in the region then dreams of its bearer's face.", text: "Each blow draws lightning <dodge 2d6 half>. Finished, it is +2 to hit and damage, and wounds gods and spirits; no temple will heal or house its bearer."}
      occupant: {name: "Great Forge", shows: [forge], seen: "The **forge** still glows, and shadows of people at work are burnt on the wall", text: "He tells the truth about the lightning if asked, but not about the priests. He gives the ingots for the work, and fights only thieves."}
      treasure: {name: "Ingot Store", shows: [crates], seen: "**Crates** have dragged themselves together, with nails and buckles stuck all over them", text: "The ingots pull at iron armour <struggle: be pinned until it is unbuckled>."}
      clues: ["a priest's letter: *whoever finishes that sword, every temple will know the face*", "a full-face helm, labelled *to be worn by the bearer, even asleep*. It shows that the sword's bearer will be hunted by face", "a work ticket reading *nine thousand blows; three to go*. It shows that three blows will finish the sword"]
  - when: ancient
    landmark: "A **colonnade** leads through the {plants} to a dry pool. Stone figures kneel along its edge, their hands cupped."
    cause: "The oracle at {here} told its keepers how the world would end, and they asked to be stone."
    occupant: "The oracle, a head of green bronze, answers one question for each visitor and begs them to choose small ones."
    treasure: "Kings' offerings under the pool floor, worth 1,600 gp."
    secret: "Its answers are true but can be averted. The keepers did not wait to hear that, and would wake if told."
    tale: "They say that there was once a question so well answered that nobody who heard it moved again."
    subjects: [oracle, statue]
    gp: 1600
    features: [{words: "dry pool", symbol: pond}, {words: "colonnade", symbol: street}]
    below:
      built: temple
      fall: madness
      way_in: "Steps go on down from the deep end of the dry pool."
      secret: {name: "Keepers' Choir", shows: [statues], seen: "**Statues** kneel in rows, and the nearest has its fingers in its ears", retold: "The oracle's answers can be averted. Its keepers turned to stone without waiting to hear that.", text: "The word *unless*, spoken in a stone ear, wakes that keeper. There are twelve, harmless and grateful. The world ends in nine hundred years, unless someone plants a pear tree here."}
      occupant: {name: "Seat of the Oracle", shows: [altar], seen: "An **altar** bears a cushion, and a notice reading *Please let it finish*", text: "It pauses for a full minute before each *unless*. A question about one's own death is hard to bear <resist: turn slowly to stone, until told the rest>."}
      treasure: {name: "Offering Vault", shows: [chest], seen: "Light falls through a drain on to a **chest** with nine royal crests", retold: "Kings' offerings, worth 1,600 gp, fill the chest.", text: "The paving above is loose, and falls if the chest is dragged <dodge 2d6>; emptying it where it stands is safe."}
      clues: ["a scribe's tablet that breaks off at *unle*. It shows that the prophecy had a way out", "a king's thank-offering, for a foretold drowning that never came. It shows that the oracle's answers can be averted", "a keeper's slate: *it had not finished; say UNLESS in our ears*"]
  - when: ancient
    landmark: "Low **cells without windows** surround a yard. Every door has its bolt on the outside, and one is still shot."
    cause: "{here} guarded a single prisoner, until the guards began to obey her."
    occupant: "A soft-spoken woman, unaged, asks only for news. Whoever answers her three times must do as she says."
    treasure: "The warden's pay chest, 900 gp, and a helmet that shuts out all speech, worth 300 gp."
    secret: "She once talked a kingdom into civil war. She cannot open a door herself, or command anyone who is singing."
    tale: "They say that an emperor once built a prison for a voice, and staffed it with the deaf until they ran out."
    subjects: [prisoner, voice]
    foes: [{creature: noble, name: "The prisoner", but: [greater, undying, charming], power: "whoever answers her three times, <resist hard: obey her for a day>"}]
    gp: 1200
    hoard: "none"
    features: [{words: "cells without windows", symbol: court}]
    below:
      built: prison
      fall: revolt
      way_in: "The bolted door opens on a passage that slopes down, and is lined with felt."
      way: "door"
      secret: {name: "Guardroom", shows: [table], seen: "The words of a **round for four voices** are cut above a table, with the heading *Standing Orders*", retold: "The prisoner once talked a kingdom into civil war. She cannot open a door herself, or command anyone who is singing.", text: "Her file is here, and says that her orders wear off in a day. The nearest ruler would pay 200 gp for its list of her agents."}
      occupant: {name: "The Quiet Cell", shows: [cage, bed], seen: "A **cage** holds a neat bed, among gifts that people have pushed through the bars", text: "She asks about the weather, the road and a name, and then orders the cage opened. Freed, she walks to the nearest town and rules it in a month."}
      treasure: {name: "Warden's Office", shows: [chest], seen: "An iron **chest** stands under a rack of wax earplugs", text: "The last warden set a needle in the lock, at her suggestion <endure 2d6>."}
      clues: ["a guard's song book, worn to rags. It shows that singing is a defence against her", "a guard's rule: *never answer her three times, and keep singing*", "a key, labelled *she cannot use this herself*"]
  - when: ancient
    landmark: "A **hall of black timber** stands unrotted among grassy mounds. Its doors are barred from without, and scorched."
    cause: "The people of {here} were burned at a wedding feast by the groom's kin."
    occupant: "The bride, a shape of embers, asks each visitor's descent. She kills those of the groom's blood, which one local person in six has."
    treasure: "Wedding gold, run together, worth 1,300 gp, and a cup that cracks in a traitor's hand, worth 300 gp."
    secret: "The groom went back in for her, and lies under the door. Shown his bones, she goes out."
    tale: "They say that a bride is still waiting somewhere for her husband's family, and keeping the hall warm."
    subjects: [wedding, fire]
    tone: dark
    foes: [{creature: wraiths, name: "Ember bride", but: [fiery]}]
    gp: 1600
    hoard: "none"
    features: [{words: "hall of black timber", symbol: hall}]
    layout: [{words: "grassy mounds", shows: razed}]
    below:
      built: palace
      fall: fire
      way_in: "A stair goes down behind the high seat, to where the guests fled."
      secret: {name: "Under the Threshold", shows: [rubble, bones], seen: "Charred **rubble** has fallen from the porch above, with bones in it that point inward", retold: "The groom went back into the fire for his bride, and lies here. Shown his bones, she goes out.", text: "He wears a wedding ring, worth 50 gp. Digging him out takes an hour, and shifts the beams <dodge 1d6>."}
      occupant: {name: "Bridal Chamber", shows: [bed], seen: "A **bed** of charcoal is strewn with flowers of ash, each one perfect", text: "She asks whose children the visitors are, and takes silence for a confession. She believes that the groom barred the doors himself, and will wait ten minutes for proof that he did not."}
      treasure: {name: "Gift Room", shows: [table], seen: "A **table** sags under a long stain of melted metal", text: "The gold is still hot enough to burn <1d4: each round that it is held>, until the bride goes out."}
      clues: ["a servant's note: *the groom broke loose and ran in, and the porch fell on him*", "a cut rope, with a note reading *keep the boy tied until it is over*. It shows that the groom had no part in the burning", "an axe head that was used on the bar from outside. It shows that someone tried to break in and save her"]
  - when: ancient
    landmark: "A **beacon platform** rises from the rubble of its keepers' houses. The fuel is stacked ready, and has turned to stone."
    cause: "The watch at {here} took a bribe to leave its beacon dark, and was cursed to stay."
    occupant: "Four withered sentries cannot die until they have given one true warning. They beg for news of any danger."
    treasure: "The bribe, unspent: 1,000 gp in the coin of the invader."
    secret: "Lit, the beacon still calls out the dead army that waited for it, which fights one battle for the lighter."
    tale: "They say that a kingdom was lost for want of one fire, and that its army is still waiting for the signal."
    subjects: [beacon, bribe]
    foes: [{creature: wight, number: 4, name: "Withered sentries", peaceful: true}]
    gp: 1000
    hoard: "none"
    features: [{words: "beacon platform", symbol: tower}]
    below:
      built: keep
      fall: curse
      way_in: "A stair goes down from the watch hut, under the platform."
      secret: {name: "Muster Hall", shows: [niches, brazier], seen: "A **brazier** of dry kindling stands between niches, each with a spear and a pair of boots", retold: "The beacon above, once lit, calls out a dead army, which fights one battle for the lighter.", text: "Only fire from this brazier lights its stone fuel. Two hundred dead march at dusk, and carry off a lighter who has no enemy to show them."}
      occupant: {name: "Watch Room", shows: [bench, bell], seen: "A **bell** hangs over a bench, with its rope worn bright and never pulled", text: "They must carry the warning to someone who does not know it, and need an escort to the nearest settlement. They then crumble, and the bribe is safe to take."}
      treasure: {name: "Hiding Place", shows: [chest], seen: "A **chest** of foreign make has been pushed as far from everything as it will go", text: "Whoever takes a coin while a sentry lives cannot cry out in alarm <resist: be dumb in the first round of every fight, until it is returned>."}
      clues: ["an order reading *stand to arms until you see the fire, however long*. It shows that the dead army still waits for the beacon", "a sentry's note: *light it from the brazier below, and have an enemy ready*", "a flint and steel, wrapped in a foreign purse. It shows that the watch was bribed"]
  - when: ancient
    landmark: "A **ring of great perches**, each a whole tree trunk, stands round a roofless house. The stone beneath is scored by talons."
    cause: "The griffin riders of {here} flew to a war, and none came back."
    occupant: "One blind griffin, white with age, guards a clutch and listens for her rider's whistle."
    treasure: "Three flying saddles worth 400 gp each, and two eggs that need only warmth and would fetch 300 gp apiece."
    secret: "The whistle is on a groom's bones indoors. She will carry whoever blows it, once, and then die content."
    tale: "They say that people once rode the sky, and that one of their mounts still cries for them on windy nights."
    subjects: [griffin, egg]
    foes: [{creature: griffon, name: "Blind griffin", but: [wounded]}]
    gp: 1800
    hoard: "none"
    features: [{words: "ring of great perches", symbol: stones}]
    below:
      built: keep
      fall: desertion
      way_in: "A ramp scored by talons goes down inside the roofless house."
      way: "open"
      secret: {name: "Grooms' Quarters", shows: [bed, bones], seen: "**Bones** lie on a bed, beside a bucket and a very long curry comb", retold: "The blind griffin's whistle is on these bones. She will carry whoever blows it, once, and then die content.", text: "The call is scratched on the wall: two short and one long. She can carry three people sixty miles."}
      occupant: {name: "Brood Stall", shows: [nest], seen: "A **nest** of saddle blankets and lances is lined with white feathers", text: "She strikes at any sound near the nest, and never gives chase. At the whistle she bows, and lets the eggs be taken."}
      treasure: {name: "Tack Room", shows: [shelves], seen: "**Shelves** carry forty brass name plates, and hanging straps that chime in a draught", text: "Unmuffled buckles bring the griffin screaming from her nest, for one round."}
      clues: ["a broken lanyard, tagged *she will come to no other*. It shows that the griffin obeys one whistle", "a groom's note reading *he left me his whistle, in case*. It shows that the whistle is in the grooms' quarters", "a white feather as long as an arm, tagged *two short, one long*. It shows the call"]
  - when: ancient
    landmark: "Broken walls surround a **well mouth** ten paces across, with a stair winding down. A chain as thick as a wrist hangs in it, taut."
    cause: "The people of {here} lowered their dead to a god below, until it asked for the living."
    occupant: "A pale priest climbs up each dusk to offer rubies for bodies, and does not ask whether they are breathing. Four ghouls carry for him, and take what he cannot buy."
    treasure: "Eighteen rubies worth 100 gp, each cold as a corpse and faintly beating."
    secret: "Each ruby is the life of someone lowered alive. Crushing it brings that person up the stair, unaged."
    tale: "They say that there was once a well where you could sell your grandfather, and that the price kept rising."
    subjects: [well, ruby]
    tone: dark
    foes:
      - {creature: priest, name: "Pale priest", but: [undead], peaceful: true}
      - {creature: ghouls, number: 4, name: "Bearers"}
    gp: 1800
    hoard: "in the grave clothes heaped by the landing"
    features: [{words: "well mouth", symbol: well}]
    below:
      built: catacomb
      fall: curse
      way_in: "The stair in the well mouth winds down beside the chain."
      secret: {name: "End of the Chain", shows: [chains, pit], seen: "The **chain** ends at a cradle over a pit, from which a slow breath rises", retold: "Each of the priest's rubies is the life of someone lowered alive. Crushing one here brings that person up, unaged.", text: "For each, the god gropes up once for a replacement <dodge 2d6>, and cannot reach beyond this room. The risen are harmless, and centuries behind."}
      occupant: {name: "Landing", shows: [altar], seen: "A pair of scales stands on an **altar**, beside a tariff by age and weight", retold: "A pale priest offers a ruby for any body, and does not ask whether it is breathing. Four ghouls carry for him.", text: "They attack anyone who leaves without selling; a dead animal will do."}
      treasure: {name: "Counting Room", shows: [niches], seen: "Small **niches** are each labelled with a name, and the air throbs like a wrist", text: "A ruby held to the ear whispers *let me up*. The priest comes in three rounds if more than one is taken."}
      clues: ["a receipt for one daughter, *paid in full, to be kept warm*. It shows that the living were sold here", "a hammer with red dust on it, tagged *crush the stone, and she comes back*", "a jeweller's note reading *this one has a pulse, and it quickened when I took up the file*. It shows that each ruby is a life"]
  - when: ancient
    landmark: "A **walled garden** flowers among ruins, whatever the season. Rusted weapons are heaped outside its gate to the height of a man."
    cause: "The healers of {here} took in the wounded of both armies, and both armies punished them."
    occupant: "A marble nurse tends the beds, and breaks the arm of anyone who enters armed."
    treasure: "Six roots that each close a mortal wound and fetch 150 gp, and surgeons' silver worth 600 gp."
    secret: "The herbs grow from the healers' graves and die if all are picked. A healer's burial here would renew them."
    tale: "They say that there is a garden where nobody can bleed, if you can bear to go in empty-handed."
    subjects: [garden, healer]
    foes: [{creature: living-statue, name: "Marble nurse", power: "attacks only the armed; on a hit, <struggle: lose the use of that arm for a month>"}]
    gp: 1500
    hoard: "none"
    features: [{words: "walled garden", symbol: garden}]
    below:
      built: catacomb
      fall: war
      way_in: "A stair with a rail for stretchers goes down among the herb beds."
      secret: {name: "Healers' Rest", shows: [sarcophagus], seen: "White **roots** come down through the vault, into one sarcophagus after another", retold: "The healing herbs grow from these graves, and die if all are picked.", text: "One sarcophagus is empty. The burial of any healer, however humble, brings six new roots each spring, and the nurse gives the bearers all the present ones."}
      occupant: {name: "Long Ward", shows: [bed], seen: "**Beds** stand in two rows, with a different army's blanket on every other one", retold: "A marble nurse makes the beds, and attacks anyone who enters armed.", text: "A table knife counts. She stops when the weapon is dropped, and then dresses wounds, healing 1d6 for each person, once."}
      treasure: {name: "Dispensary", shows: [shelves], seen: "**Shelves** of labelled jars stand under a notice reading *Never take the last*", text: "A root restores someone dead less than a minute to 1 hit point. Taking the sixth brings the nurse, and so do lancets carried out of their case."}
      clues: ["a nurse's rule: *no blade in the ward, and never take the last root*", "a will asking for burial *under the woundwort, like the others*. It shows that the herbs grow from healers' graves", "a planting list in which every herb has a person's name. It shows that each herb was a healer"]
    tone: dark
  - when: ancient
    landmark: "A **hunting lodge** of huge stones lies open to the sky. The skulls set along its walls are all human, and have been given antlers."
    cause: "The lords of {here} hunted people for sport, until the quarry turned."
    occupant: "A dead huntsman and six bone hounds give each visitor until sunset to start running."
    treasure: "Jewelled boar spears worth 1,100 gp, and a horn that makes all who hear it flee <resist: run for 1d4 rounds>, worth 400 gp."
    secret: "The hounds chase whoever wears antlers. The last quarry got a pair on to the lord's head."
    tale: "They say that if you hear hounds where there are none, you should throw away your hat."
    subjects: [hunt, dog]
    tone: dark
    foes:
      - {creature: skeleton-knight, name: "Dead huntsman"}
      - {creature: dog, number: 6, name: "Bone hounds", but: [undead]}
    gp: 1500
    hoard: "none"
    features: [{words: "hunting lodge", symbol: hall, fallen: true}]
    sign: "A horn sounds far off, and the tracks of running people all lead one way."
    way_out: "The hunt ends at dawn, or at running water, and whoever lasts is toasted and let go."
    below:
      built: palace
      fall: revolt
      way_in: "A stair goes down behind the great hearth, to the kennels."
      secret: {name: "Dressing Room", shows: [chains, bones], seen: "**Antlers** on iron caps hang from chains, above gnawed bones in a lord's coat", retold: "The bone hounds chase whoever wears antlers. The last quarry got a pair on to this lord's head.", text: "A cap locks when it is pressed on <dodge: wear it until it is filed off>. It would fit the huntsman, and takes a hit to put on him."}
      occupant: {name: "Kennels", shows: [cage], seen: "**Cages** stand open, each with a silver bowl and a name", text: "Until sunset he is a courteous host, and offers each guest a pair of antlers for luck."}
      treasure: {name: "Spear Room", shows: [table], seen: "Racks surround a **table** with a gutter, and a game book that lists its bag by trade", text: "The horn works once a day. The hounds come to it three rounds later."}
      clues: ["a hound's skull, with no eye holes and a tine wedged in its teeth. It shows that the hounds go for antlers alone", "a cap of antlers, with a huntsman's name scratched in it by his quarry. It shows that the hounds would hunt their master, if he wore it", "a scratched slate: *the hounds ran straight past me when my antlers fell off*"]
  - when: ancient
    landmark: "A **library dome** lies cracked among the {plants}. Lead shutters cover every opening, each stamped with a different royal seal."
    cause: "Five kings had the scholars of {here} killed for what they had proved."
    occupant: "A paper-dry assassin, bound to stay until the last copy is destroyed, cannot read and does not know which it is."
    treasure: "Two hundred scrolls, worth 1,400 gp to a college."
    secret: "One scroll proves that every crown in these lands descends from a usurper, and names the true line, which survives."
    tale: "They say that five kings who never agreed on anything once rode out together to burn one book."
    subjects: [book, king]
    foes: [{creature: assassin, name: "Paper-dry assassin", but: [undead]}]
    gp: 1400
    hoard: "none"
    features: [{words: "library dome", symbol: dome}]
    sign: "Each lead shutter has been slit from within, very neatly, at the height of a throat."
    way_out: "He lets anyone leave who carries no writing, and spares anyone who will read to him."
    below:
      built: archive
      fall: war
      way_in: "One lead shutter has been peeled back, and a stair lies behind it."
      secret: {name: "Genealogy Room", shows: [table], seen: "A **family tree** covers the walls, and five branches lie sawn off on the table", retold: "A scroll here proves that every crown in these lands descends from a usurper, and that the true heir is a swineherd in the nearest village.", text: "It is inside the table's hollow leg, titled *On Drains*. The nearest ruler would pay 1,000 gp for it, and then send a murderer."}
      occupant: {name: "Reading Room", shows: [bench, hearth], seen: "A **hearth** is choked with burnt scrolls, beside a bench and a child's alphabet", text: "He asks visitors to find it and read it to him, and fights anyone who leaves with a scroll unread. When the right one is burnt, he crumbles."}
      treasure: {name: "Stacks", shows: [shelves], seen: "**Shelves** lean together overhead, packed with cases of cracked leather", text: "They make four loads. Drawing from the bottom row first brings a bay down <dodge 2d6>."}
      clues: ["a warrant with five seals, which names no crime. It shows that the scholars died for what they knew", "a catalogue in which *On Drains* has been borrowed by five kings. It shows the title of the scroll", "a carpenter's bill for hollowing one table leg. It shows where the scroll is hidden"]
    tone: dark
  - when: ancient
    landmark: "A **stone ship** stands on a mound, with the footings of houses in its lee. Its prow points at one bright star."
    cause: "The people of {here} tended a sleeping hero until their line ran out."
    occupant: "The last keeper's ghost asks whether the land's worst hour has come, and has been lied to before."
    treasure: "The hero's mail, worth 1,500 gp, which no arrow pierces. She is wearing it."
    secret: "She can be woken once, for one day, and no mortal foe can stand against her. Then she is dust."
    tale: "They say that a champion is laid up somewhere against our worst day, and that we have not had it yet."
    subjects: [hero, sleeper]
    foes:
      - {creature: ghost, name: "Last keeper", peaceful: true}
      - {creature: warlord, name: "Sleeping hero", power: "no mortal's weapon harms her on the day that she wakes", layer: secret, peaceful: true}
    gp: 1500
    hoard: "none"
    features: [{words: "stone ship", symbol: ship}]
    below:
      built: tomb
      fall: desertion
      way_in: "A hatch in the deck of the stone ship covers a stair."
      secret: {name: "Hero's Berth", shows: [bed, bell], seen: "A **bell** hangs over a bed made of oars, with its clapper tied", retold: "The sleeping hero can be woken once, for one day, and no mortal foe can stand against her. Then she is dust.", text: "She wakes to the bell, and asks what she is to fight. If it threatens less than a town, she fights the ringer."}
      occupant: {name: "Keeper's Watch", shows: [bench], seen: "A **bench** faces a wall of dates, each marked *not yet*", text: "He is harmless. Shown any token of a danger to the whole land, he tells how to wake the hero; lied to, he wails, and brings a roll for wanderers."}
      treasure: {name: "Arming Room", shows: [chest], seen: "A **chest** of oil and polishing rags stands beside an empty armour stand", retold: "The hero's mail, worth 1,500 gp, belongs on this stand, but she is asleep in it. No arrow pierces it.", text: "Easing it off her takes an hour, and wakes her on 3 in 6; with oil from the chest, on 1 in 6."}
      clues: ["a list of refused petitions, among them a plague, two invasions and a dragon. It shows how great a danger must be", "an hourglass made to run for exactly one day. It shows how long she will live once woken", "a keeper's rule: *ring for nothing less than a town, for she has but one day*"]
  - when: ancient, not steading, not lair
    landmark: "A **mine gate**, carved as an open mouth, stands among the stumps of barracks. Small handprints cover the rock around it."
    cause: "{here} sent children down its narrowest seams, and one day they all came up together."
    occupant: "Twenty small grey figures with picks bar the way to anyone carrying a whip, chain or rope."
    treasure: "A seam of emeralds, 2,000 gp, at the end of a crawl ten inches high."
    secret: "They will fetch out the stones for whoever leads them home. Their villages are gone; any kind hearth would do."
    tale: "They say that the knocking in mines is children, and that you should always knock back gently."
    subjects: [child, mine]
    tone: dark
    foes: [{creature: miner, number: 20, name: "Grey children", but: [undead, lesser], peaceful: true}]
    gp: 2000
    hoard: "none"
    features: [{words: "mine gate", symbol: cave}]
    below:
      built: mine
      fall: revolt
      way_in: "The carved mouth is the way in, and its tongue is a ramp."
      way: "open"
      secret: {name: "Home Seam", shows: [hearth], seen: "A pretend **hearth** is built of ore, with houses and mothers scratched all round it", retold: "The grey children will fetch out the emeralds for whoever leads them home. Their villages are gone, and any kind hearth would do.", text: "They follow anyone who offers a hand, and fade one by one at a fireside where they are welcomed."}
      occupant: {name: "Tally Gate", shows: [chains, cart], seen: "Cut **chains** lie heaped in a cart, with very small harnesses", text: "They let by anyone who leaves such things in the cart, and follow whoever speaks to them of home."}
      treasure: {name: "Green Crawl", shows: [rubble], seen: "A **green gleam** shows far down a crack, above a spill of rubble", text: "Only the children, or something as small, can reach them. Widening the crack takes a month, and brings the roof down on the first day <dodge 3d6>."}
      clues: ["a doll made of a candle end, with a tag: *take us to any fire*", "a tally stick of children bought, by village. It shows that the grey figures were bought as children", "a scratched map, on which every path ends at a smoking chimney. It shows that they want a hearth to go to"]
