landmarks:
  - name: "The Blister Hill"
    when: tundra
    landmark: "A lone **conical hill** stands on the flat, split at the top like a loaf. The split shows blue ice."
    hidden: "It grows a hand's breadth a year, and is lifting {a stone door|the prow of a ship|a ring of iron cages} out of the ground."
    secret: "Two days' digging reaches {a shaman's grave goods|a cargo of furs|the jailer's strongbox}, worth 300 gp. Fire is quicker, and bursts the hill <dodge 3d6>."
    rumour: "{here} was not there in my grandmother's day."
    truth: true
    subjects: [ice, mound]
    gp: 300

  - name: "The Stone Beaters"
    when: tundra
    to: living
    landmark: "Two lines of **man-high cairns**, wigged with moss, converge over a mile upon a pit."
    hidden: "Reindeer take them for hunters and run down the middle. Someone has shifted the last twenty, so that they lead to {a sinkhole|a stranger's corral|nothing at all}."
    secret: "It was done by {a widow whom the hunt refused a share|a dealer in salt meat|the reindeer}. Unless they are put back, {there} will starve."
    echo: "The drying racks are empty. For the first time, the drive at {here} has failed."
    subjects: [reindeer, cairn]

  - name: "The Thaw Bank"
    when: tundra
    landmark: "A slumping bank of black ice has let out the **front half of a mammoth**. Foxes have had the trunk."
    hidden: "The tusks are worth 400 gp, and take a day to free. The meat is {wholesome|poisonous|warm}."
    secret: "A day's digging also frees the hind legs, and it walks off on them, through whoever is in front."
    rumour: "There is ivory at {here} for anyone with a pick."
    truth: true
    subjects: [mammoth, meat]
    gp: 400
    foes: [{creature: mammoth, name: "Thawed mammoth", but: [undead, slow, wounded], layer: secret, peaceful: true}]
    hoard: "none"

  - name: "The Unburied Parish"
    when: tundra
    to: living
    landmark: "Sixty **coffins** lie on the open ground, roped down and weighted. The frost heaves out whatever is buried here."
    hidden: "One has worked its way a hundred yards from the rest, leaving a furrow. It holds {a bride|a tax-gatherer|a boy of twelve}."
    secret: "It is making for {there}, to {claim a husband|name a murderer|be nearer its mother}. Whoever carries it there will never be troubled by the dead of this country."
    echo: "Somebody here pays a pedlar every year to pace out the distance from a certain coffin at {here}."
    subjects: [coffin, frost]

  - name: "The Lemming Muster"
    when: tundra
    to: wild
    landmark: "A **trench an inch deep** runs dead straight to the horizon. A man in a lemming-skin hat sits beside it with a tally stick."
    hidden: "He is {person}, who has proved that they are marching towards {a better world|a great cheese|their rightful king}, and wants an escort to follow them."
    secret: "They stop near {there}, at a split sack of enchanted oats that never empties. It would fetch 250 gp, and the lemmings go with it."
    echo: "The heap is lemmings, from {here}. There is a sack under them."
    subjects: [lemming, prophet]
    tone: comic
    arrival: "A brown heap as big as a haystack seethes near {spot}."
    who: "naturalist"
    wants: "an escort to follow the lemmings"
    gp: 250

  - name: "The Ox Ring"
    when: tundra
    to: living
    landmark: "Twenty **musk oxen** stand in a ring, horns outward. The ground under them is worn to a ditch."
    hidden: "In the middle is {a child in a nest of shed wool|a white calf|a fallen star, still warm}. They have guarded it since last winter."
    secret: "They will open for anyone who comes on all fours. Someone at {there} has offered 200 gp for it, and {means it harm|reared it|has already sold it}."
    echo: "A trapper with broken ribs offers 200 gp for what the oxen are guarding at {here}."
    subjects: [ox, foundling]
    gp: 200
    foes: [{creature: bull, number: 20, name: "Musk oxen", layer: landmark, peaceful: true}]

  - name: "The Frost Board"
    when: tundra
    landmark: "The ground is cracked into **six-sided cells**, each ten paces across. Boulders stand in some, daubed red or black."
    hidden: "It is a game between two frost giants, who move once a winter. Red will lose in three."
    secret: "Shifting one boulder, a day's work, saves the game. Red has staked {his daughter|the next ten summers|every reindeer in the country}, and would pay 300 gp."
    rumour: "The stones at {here} move by themselves, once a year."
    truth: partly
    subjects: [game, giant]
    gp: 300
    foes: [{creature: frost-giant, number: 2, peaceful: true}]
  - name: "The Midge Smokes"
    when: tundra
    landmark: "A chain of **smouldering turf heaps** crosses the pools, each within a short run of the next. Between them the air whines."
    hidden: "An old woman tends them, and sells a tar that keeps off all insects, at 5 gp a pot. The {third|last} heap has gone out."
    secret: "Two swarms have learned to smother a fire with their own dead, and wait there. They are working along the chain."
    subjects: [midge, smoke]
    foes: [{creature: stinging-swarm, number: 2, name: "Midge clouds", layer: secret}]
    hoard: "on a drained pedlar, face down by the cold heap"

  - name: "The Tallest Tree"
    when: tundra
    landmark: "A fence and a warden's hut protect a **birch as high as a knee**. A board calls it the Royal Forest."
    hidden: "The warden, {person}, has full powers of forest law, and has never had a poacher. Stepping over the fence would be a kindness."
    secret: "Anyone convicted becomes an outlaw of the greenwood, and the herders, who have heard the ballads, will feed and hide them for life."
    rumour: "There is a royal forest at {here}, with timber enough for a fleet."
    truth: partly
    subjects: [tree, forester]
    tone: comic
    who: "forest warden"
    wants: "to arrest a poacher"

  - name: "The Jawbone House"
    when: tundra
    landmark: "A turf house is raftered with **whales' jaws**, a long way from any whale. A lamp burns inside."
    hidden: "Guests are welcome. At night the house {sings, very low|breathes out through the smoke hole|rolls like a boat}, and the family sleep in harness."
    secret: "It swims a furlong through the ground each winter, looking for the sea. Told the true way, it will {sing any beast to sleep|blow up a gale|carry passengers} once, in thanks."
    subjects: [whale, house]

  - name: "The Owl's Truce"
    when: tundra
    to: living
    landmark: "Hundreds of geese nest in a tight circle round one hummock, on which sits a **white owl** as tall as a door."
    hidden: "No fox dares come near. She will shelter travellers too, and takes one {finger|pack animal|night's dreams} from each party."
    secret: "Her own egg has been swapped for a stone, and is at {there}. When she finds out, she will kill everything in the circle."
    echo: "A fowler keeps a huge white egg from {here} in his bed, and asks 150 gp for it."
    subjects: [owl, goose]
    foes: [{creature: giant-owl, layer: landmark, peaceful: true}]

  - name: "The Ground Larder"
    when: tundra
    landmark: "A **trapdoor** in the moss opens on a ladder and a cellar cut in frozen earth. Joints hang in rows, furred with rime."
    hidden: "Custom lets any traveller take one, and leave one later. The joints at the back have {tattoos|rings|boots on}."
    secret: "The four who stocked it in the famine live behind them still. Whoever has eaten here hears them calling at dusk <resist: go down>."
    rumour: "Nobody need starve near {here}. There is always meat."
    truth: true
    subjects: [cache, famine]
    tone: dark
    foes: [{creature: ghouls, number: 4, layer: secret}]
    hoard: "behind the last row of joints"
    below:
      built: storehouse
      fall: hunger
      cause: "The store was dug against a famine, and the famine outlasted it."
      way: "shaft"
      way_in: "The ladder goes on down, past the last shelf."
      secret: {name: "Lot Room", shows: [table, bones], seen: "A **table** is laid for five, with a cup of straws in the middle", retold: "The four who stocked the cellar in the famine are ghouls now, and sit here.", text: "They invite a guest to draw straws for who is eaten, and attack if refused. All the straws are short: shown this, three turn on the one who cut them."}
      clues: ["a tally of stores, in which the last entries are names", "a boot, boiled soft", "a victim's note: *I saw the cup, and every straw is short*"]

  - name: "The Wind Knotter"
    when: tundra
    landmark: "**Knotted ropes** stream from a whalebone frame, each in a different direction."
    hidden: "{person} ties up winds and sells them at 40 gp: the first knot is a breeze, the second a gale, and the third is best left alone."
    secret: "The thickest rope holds {the thaw|the wind that brings the geese|a blizzard that killed forty}, and foxes have nearly gnawed it through. Splicing it takes two, and nerve <struggle 2d6>."
    rumour: "You can buy a wind at {here}, and take it home in your pocket."
    truth: true
    subjects: [wind, knot]
    who: "wind-seller"
    creature: shaman

  - name: "The Burning Pond"
    when: tundra
    landmark: "A round pond is paved with ice in all seasons, and **white bubbles** are stacked beneath like plates."
    hidden: "Pierced and lit, one gives a flame as high as a man for an hour. Travellers cook here."
    secret: "The bubble in the middle is forty feet across <dodge 5d6 half: if lit>. It is the breath of a wyrm, which {sleeps on the bottom|is hiding from its mate|must come up by spring}."
    rumour: "At {here} they set fire to the ice."
    truth: true
    subjects: [gas, pond]
    foes: [{creature: wyrm, layer: secret, peaceful: true}]
  - name: "The Old Rut"
    when: tundra
    to: wild
    landmark: "A pair of **wheel ruts** crosses the lichen, as sharp as if made this morning. Nobody has used wheels here for two centuries."
    hidden: "Along them lie things thrown out to lighten the load: {armour, then tents|pews, then candlesticks|a harp, then a cradle}, then boots."
    secret: "The wagon stands near {there}, with 300 gp in {army pay|altar plate|dowry silver}. The driver has kept well, and still has the whip."
    echo: "The driver came by {here}, two centuries ago. He defends the load, unless someone offers to pull."
    subjects: [wagon, pay]
    arrival: "A wagon stands axle-deep near {spot}, with a figure on the box."
    gp: 300
    echo_foes: [{creature: frozen-dead, name: "Wagoner"}]

  - name: "The Cloudberry Secret"
    when: tundra
    to: living
    landmark: "A signpost in the middle of nowhere reads **NO BERRIES HERE**. There are several more."
    hidden: "Behind them lie nine acres of cloudberries, worth 120 gp, and a ring of {pitfalls|snares|spring-bows} <dodge 1d6>."
    secret: "Five grandmothers from {there} each believe that they alone know the place. Any of them will give up a family secret to keep it quiet."
    echo: "Five old women slip off separately towards {here}, each with a covered pail and a different excuse."
    subjects: [berry, grandmother]
    tone: comic
    gp: 120

  - name: "The Antler Stack"
    when: tundra
    landmark: "Every herder who passes adds to a **tower of antlers**, now thirty feet high. Each is notched with its owner's mark."
    hidden: "Read from the bottom, they show who has come this way for a century. One clan's mark stops {eleven years ago|last spring|and starts again, cut left-handed}."
    secret: "The clan was {turned into its own reindeer|sold to a mine|killed, and its name taken}. Pulling out its last antler shows by whom, and brings down the stack <dodge 2d6>."
    subjects: [antler, clan]

  - name: "The Wolves' Esker"
    when: tundra
    to: living
    landmark: "A **gravel ridge** winds across the bog like a raised road. It is the only dry going, and is riddled with dens."
    hidden: "Nine wolves let travellers by if they {walk in single file and look down|leave their dogs behind|howl first, and are answered}. A skull on a stick marks where one did not."
    secret: "Their leader wears the rags of a {midwife's apron|soldier's sash|priest's collar}, and understands speech. She would like news of {there}."
    echo: "A house is kept swept for someone who walked off towards {here} one full moon."
    subjects: [wolf, ridge]
    foes: [{creature: wolves, number: 9}]
    hoard: "in the spoil heap of the oldest den"

  - name: "The Sun's Nail"
    when: tundra
    to: living
    landmark: "An **iron spike** as tall as a mast stands on a swell of ground. A scorched rope trails from its ring."
    hidden: "Herders once tethered the summer sun here, and it still goes round and round. Within a mile, nobody can sleep or cast a spell of darkness."
    secret: "A fathom of the rope shines for a year, and is worth 50 gp. There are six; each one cut costs {there} a week of summer."
    echo: "The barley ripens with two days to spare. Thanks are given to {here}."
    rumour: "It is never night at {here}."
    truth: partly
    subjects: [sun, pole]
    gp: 300

  - name: "The Drunken Village"
    when: tundra
    landmark: "Six turf houses **lean in all directions**, round a seventh that has sunk to its chimney. Smoke is coming out."
    hidden: "Its owner, {person}, bought an iron stove, and has been melting downwards ever since. He is very comfortable."
    secret: "His floor has just come to rest on {the roof of a tomb|a mammoth's back|another chimney}. He will let anyone take up the boards, if they shut the door after them. There is 200 gp in old ivory beneath."
    subjects: [thaw, stove]
    tone: comic
    who: "stove-owner"
    wants: "the door kept shut"
    gp: 200

  - name: "The Fox Fires"
    when: tundra
    to: living
    landmark: "Long **scorch marks** curve over the snow patches, green at the edges. There are small paw prints between them."
    hidden: "A black fox runs here at night, and the sparks from its brush are the northern lights. Shed hairs glow for a month, and sell at 10 gp."
    secret: "A furrier at {there} has offered 500 gp for the pelt. Without the lights, {the dead cannot find their way|no child will be conceived|the herds will not migrate}."
    echo: "A furrier is hiring trappers for {here}, and has bought a pair of smoked spectacles."
    subjects: [fox, aurora]
    gp: 500
    foes: [{creature: lynx, name: "Fire fox", but: [fast, shocking], peaceful: true}]

  - name: "The Glutton's Round"
    when: tundra
    landmark: "A line of **sprung traps** runs for miles. Each has been dug up, emptied, fouled and neatly reset on the path."
    hidden: "They are well hidden <dodge 1d6: be held>. The trapper has not left his hut for a month, and offers 80 gp."
    secret: "The wolverine has {his scent|killed his dogs|learnt his door latch}, and only wants her kit back. He is wearing it."
    subjects: [wolverine, trap]
    gp: 80
    foes: [{creature: wolverine, but: [greater]}]
    hoard: "under a boulder, in a cache that reeks for fifty yards"

  - name: "The Elders' Sledges"
    when: tundra
    landmark: "Dozens of **small sledges** stand on a rise, all facing north. A bundle of furs sits upright on each."
    hidden: "Here the old are left when they cannot keep up. One is alive, and knows {every ford in the country|a cure for frostbite|who has no right to lead the clan}."
    secret: "She was not old when they left her, three days ago. The others have been taking her years to get up with, and five nearly can."
    subjects: [elder, exposure]
    tone: dark
    foes: [{creature: frozen-dead, number: 5, but: [slow], layer: secret}]
    hoard: "in the parting gifts tied to the sledges"

  - name: "The Sorting Fence"
    when: tundra
    to: living
    landmark: "A **corral of stacked turf** has a round pen in the middle and nine gates, one for each clan. Eight are worn to mud."
    hidden: "Every autumn some beasts with an unknown ear-mark go to the ninth gate. They are let through, and vanish."
    secret: "They belong to the people under the ground, who pay fairly for strays: {a night's shelter from anything|a sledge that leaves no track|a year without frostbite}. A herder at {there} has kept six."
    echo: "One herder has six white reindeer from {here}. His tent is a foot lower every morning."
    subjects: [reindeer, brand]

  - name: "The Red Toadstool Camp"
    when: tundra
    to: living
    landmark: "Reindeer are **tethered to pegs from above**, bobbing at the ends of their ropes. A herder sits below, under a hide."
    hidden: "They have been at the toadstools. One will carry a rider for a day, at 20 gp, though not in a straight line."
    secret: "It wears off without warning <dodge 3d6>, unless the beast is {kept laughing|fed another at noon|prevented from looking down}. The herder's brother went up in spring, and has been seen over {there}."
    echo: "A man on a reindeer drifts over now and then, shouting for someone to tell them at {here}."
    subjects: [toadstool, flight]
    tone: comic

  - name: "The Canister Depot"
    when: tundra
    to: wild
    landmark: "A cairn and a rag of flag mark **two hundred sealed canisters**, stacked for an expedition that never came back this way."
    hidden: "The food looks perfect. After three days of it, the eater is certain that there is an open sea to the north <endure: set off for it>."
    secret: "The seven survivors have been circling near {there} for years, hauling a boat. A true map would break their hearts, and earn their 250 gp of instruments."
    echo: "Seven grey men from {here} are dragging it. They press any stranger into the traces."
    subjects: [expedition, lead]
    arrival: "A ship's boat on runners has worn a circular track near {spot}."
    gp: 250
    echo_foes: [{creature: pirates, number: 7, name: "Boat-haulers"}]

  - name: "The Greased Stone"
    when: tundra
    landmark: "A **boulder perched on three pebbles** is black with fish oil. It is the only upright thing for miles."
    hidden: "Greased and asked, it tilts towards {the nearest herd|the nearest fire|whoever is following you}. It takes a pound of fat."
    secret: "It has had nothing better than fish for years. Given butter, it follows the giver, a mile a night, and settles on {their enemies|their tent|their doorstep} <dodge 4d6>."
    rumour: "{here} will point your way, if you grease it."
    truth: true
    subjects: [stone, offering]

  - name: "The Emptied Lake"
    when: tundra
    landmark: "A **lake has drained overnight** through a crack in the frost, leaving a mile of grey mud and one deep puddle."
    hidden: "All that was ever sunk here is on show, including {a sledge of copper kettles|a chained idol|a skeleton in a gilt helmet} worth 350 gp. The mud is thigh deep."
    secret: "Every pike in the lake went into the puddle, and there is now one. It can lunge twenty feet over mud."
    subjects: [lake, pike]
    gp: 350
    foes: [{creature: giant-pike, layer: secret}]
    hoard: "at the bottom of the puddle"

  - name: "The Moulting Pens"
    when: tundra
    to: living
    landmark: "**Low stone pens** stand by a mere, drifted with feathers. Geese are driven in here while they cannot fly."
    hidden: "One pen holds {a girl|an old man|a small boy} wrapped in a blanket, hissing. The fowler has hidden a feather coat."
    secret: "It is under his bed at {there}. The flock will not leave without their own, and winter will not come until the flock leaves; the fowler's neighbours know this."
    echo: "The autumn is wonderfully long. Nobody will discuss what is kept in the pen at {here}."
    subjects: [goose, bride]

  - name: "The Bear's Bench"
    when: tundra
    landmark: "A **white bear's skull** sits at the head of a stone table, wearing beads. Places are laid for a feast."
    hidden: "A slain bear is a guest here for five days, and then goes home to report. This one was given {no drink|a cracked bowl|a blow from a drunken guest}."
    secret: "Its mother is coming to kill the hosts. Holding the feast again, properly, costs 50 gp and turns her back."
    rumour: "A bear is king at {here}, and gives dinners."
    truth: partly
    subjects: [bear, guest]
    foes: [{creature: ice-bear, but: [speaks], layer: secret}]
    hoard: "none"

  - name: "The Tusk Miners"
    when: tundra
    to: living
    landmark: "Steam drifts from a **tunnel melted into a bluff**. Outside are a cauldron, a heap of grey bones and eight thin men."
    hidden: "They thaw out mammoth ivory with boiling water, and rob anyone who has fuel. Their best tusk is worth 300 gp."
    secret: "They have also thawed a sickness, and three are hiding {the spots|a growth of red wool|lengthening teeth}. They mean to winter at {there}."
    echo: "Beds are being aired for eight ivory diggers, due from {here} with money to spend."
    subjects: [ivory, tunnel]
    gp: 300
    foes: [{creature: bandits, number: 8, name: "Ivory diggers", but: [diseased], layer: landmark}]
    hoard: "at the tunnel's end, frozen into the wall"
    below:
      built: mine
      fall: plague
      cause: "Earlier diggers thawed the same sickness, and sealed themselves in."
      way: "open"
      way_in: "The melted tunnel breaks into an older one."
      secret: {name: "Calf's Bed", shows: [bones, pool], seen: "A **mammoth calf** lies whole in a pool of meltwater, spotted all over", retold: "The ivory diggers thawed a sickness out of this calf, and mean to winter at {there}.", text: "Touching it is a risk <endure: grow {spots|red wool|long teeth}, and lose 1 hit point a day>. Broth of its marrow is the cure <1d4>, and there is enough for twelve."}
      clues: ["a hunter's drawing of a sick man, a marrow bone and a well man", "a mitten with the fingers let out", "a tusk, scratched with three names and *tell nobody*"]

  - name: "The Lifted Town"
    when: tundra
    to: living, not lone
    landmark: "On still mornings **distant roofs hang upside down** over one flat stone, clear in every detail."
    hidden: "From the stone one can see into their yards, and watch {a body being moved|a tunnel being dug|a prisoner being fed} behind a high wall."
    secret: "The place is {there}. The culprit has noticed a tiny inverted figure in the sky, watching, and has sent three men to break the stone."
    echo: "Someone has roofed a yard with sailcloth, and been asking the way to {here}."
    subjects: [mirage, murder]
    foes: [{creature: thugs, number: 3, layer: secret}]
    hoard: "none"

  - name: "The Insult Ground"
    when: tundra
    landmark: "A **ring of flat stones** is polished by sitting. Two men stand in it with drums, taking turns to be rude."
    hidden: "All quarrels in this country are settled here, and whoever gets the laugh wins. A verse-maker, {person}, sells insults at 5 gp, or 20 gp for true ones."
    secret: "The verdicts bind even {wolves|the weather|the dead}, if they are summoned by name and fail to answer. Nobody has thought of a rhyme."
    rumour: "At {here} you can be sung out of everything you own."
    truth: true
    subjects: [song, duel]
    tone: comic
    who: "verse-maker"

  - name: "The Creeping Slope"
    when: tundra
    landmark: "A whole hillside is **sliding in slow folds**. It carries a hut, a fence and a grave."
    hidden: "They set out from the top ninety years ago, and have just crossed into another clan's land, which claims all three."
    secret: "The grave is reaching the stream first. It holds {a plague victim|a poisoner with her whole stock|the clan's luck}, and forty stakes would stop it."
    subjects: [soil, boundary]

  - name: "The Upright Hares"
    when: tundra
    to: living
    landmark: "A thousand **white hares** sit on one slope, all facing the same way. When disturbed they run upright."
    hidden: "One has {a torn ear with a ring in it|blue eyes|a human shadow}. Hunters will not shoot here, for fear of hitting a relation."
    secret: "Sleepers from {there} come here in their dreams, and one has been snared for three days by the far rocks. Loosing it wakes her."
    echo: "A girl has slept for three days, and a red line is tightening round her neck. Her mother mutters about {here}."
    subjects: [hare, witch]

  - name: "The Dog Island"
    when: tundra
    to: living
    landmark: "Forty **sledge dogs** run loose on a gravel bank, ringed by meltwater. They were left for the summer, two summers ago."
    hidden: "They have a chief, sentries and a fish weir. Anyone who brings harness and beats the chief in a staring match <resist: be chased off> gains a team worth 200 gp."
    secret: "They will pull only to {there}, where their master is, and it is not love that takes them."
    echo: "A retired sledge-driver bars his door whenever a dog barks. He never went back to {here}."
    subjects: [dog, sledge]
    gp: 200
    foes: [{creature: dog, number: 40, layer: landmark, peaceful: true}]

  - name: "The Iron Mother"
    when: tundra
    landmark: "A **lump of black iron** as big as a tent lies in a ring of broken hammerstones, brought from far away."
    hidden: "A day's pounding yields a flake, enough for one blade that {never frosts|points north when hung|wounds spirits}, worth 60 gp. Custom allows one in a lifetime."
    secret: "Twelve men are coming with rollers to take it whole. It is sitting on a hole, and fell there on purpose."
    rumour: "All the knives of the north come off one stone at {here}."
    truth: true
    subjects: [iron, star]
    gp: 60
    foes: [{creature: labourer, number: 12, name: "Hauliers", layer: secret, peaceful: true}]

  - name: "The Frozen Words"
    when: tundra
    to: living
    landmark: "A hollow is littered with **lumps of coloured ice**, from a parley held here in a very hard winter."
    hidden: "Warmed in the hand, each lets out a few words. The red ones are oaths, and go off like crackers <1d4: to the hand>."
    secret: "One, under the {chief's seat|midden|dog lines}, is the apology. It froze before it arrived, and {there} has been at feud ever since."
    echo: "The people keep up a feud, because at the parley at {here} the other side just stood there moving its lips."
    subjects: [speech, frost]
    tone: comic

  - name: "The Green Patch"
    when: tundra
    landmark: "One **oblong of tall grass and poppies**, sixty feet long, stands out from the lichen. It has arms and legs."
    hidden: "Things grow here only where something has died. Herbs from the {head cure madness|chest cure fear|hands cure palsy}; there are five doses, at 40 gp."
    secret: "The giant lies a foot down, and is not quite dead. Picking a sixth wakes him."
    subjects: [grave, flower]
    gp: 200
    foes: [{creature: frost-giant, but: [wounded, slow], layer: secret, peaceful: true}]

  - name: "The Low Doors"
    when: tundra
    landmark: "A bank is pierced by **stone-lined doorways**, waist high. Tiny, perfect flint blades lie on a slab outside."
    hidden: "Whoever leaves {salt|a needle|wood} and turns away finds the blades changed for something better. Nobody has seen the makers."
    secret: "They were here before the herders, and eleven are left. They need a midwife who will come blindfold, and will pay 200 gp in amber."
    rumour: "There are people at {here} so shy that it kills them to be looked at."
    truth: partly
    subjects: [burrow, smith]
    gp: 200
    foes: [{creature: pale-folk, number: 11, name: "First people", but: [timid], layer: secret, peaceful: true}]
