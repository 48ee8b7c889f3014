# What is there in a quiet hex. `noun` ends its name, `sight` is what anyone sees, `use` is what it is good for, and
# `nook` is where things are left. `{view}` lists the named neighbours that can be seen.
parts:
  - of: rest
    when: hills
    words:
      noun: "Dew Pond"
      sight: "A clay-lined **dew pond** lies on the very top of a ridge, and {beasts} come to it at dusk."
      use: "It has never been known to fail, and from its rim you can see {view}."
      nook: "under the rim stones"
    subjects: [pond]
  - of: rest
    when: hills
    words:
      noun: "Fold"
      sight: "A round **drystone fold** sits in a crease of the hill, out of the wind and hidden by {plants}."
      use: "One sentry can hold the only gap, and {no fire inside can be seen from below|beasts penned here cannot be stampeded|the wall throws back any footstep within a bowshot}."
      nook: "in the lambing hole"
    subjects: [fold]
  - of: rest
    when: hills
    words:
      noun: "Spring"
      sight: "Where the turf meets the rock, a **spring** runs out through {a ram's skull|a cracked helmet|a length of lead pipe} into a trough."
      use: "{Lame beasts stood in it for an hour walk sound|A wound washed in it will not fester|Skins filled here stay sweet for a month}."
      nook: "behind the trough"
    subjects: [spring]
  - of: rest
    when: hills
    words:
      noun: "Ridgeway"
      sight: "A **green track**, sunk to the axle by old traffic, keeps to the crest between banks of {plants}."
      use: "It saves an hour in crossing the hex, and shows you {view}."
      nook: "at the halfway stone"
    subjects: [ridgeway]
  - of: rest
    when: hills
    words:
      noun: "Rings"
      sight: "Three **turf ramparts** ring a hilltop, with nothing inside them but {plants} and sky."
      use: "A camp here cannot be surprised, and the gateway looks out on {view}."
      nook: "in the inner ditch"
    subjects: [rampart]
  - of: rest
    when: hills
    words:
      noun: "Delph"
      sight: "A small **worked-out quarry** faces the sun, with a level floor and one half-cut {millstone|coffin|gatepost} still in the rock."
      use: "The stone stays warm until dawn, and the spoil heap gives {whetstones for the picking|sling stones by the sackful|chalk enough to mark a dungeon}."
      nook: "in a drill hole"
    subjects: [quarry]
  - of: rest
    when: hills
    words:
      noun: "Lynchets"
      sight: "**Old plough terraces** step down the sunny side of a hill, and {beans|onions|small sour plums} have gone on growing there unasked."
      use: "An hour's picking gives 1d6 rations with no roll, once a week."
      nook: "in the top terrace wall"
    subjects: [terrace, fruit]
  - of: rest
    when: hills
    words:
      noun: "Kiln"
      sight: "A cold **lime kiln** is built into the slope, its arch dry and its floor deep in old straw."
      use: "It sleeps six, and the flue draws so well that {wet gear dries in an hour|no smoke shows|green wood will burn}."
      nook: "up the flue"
    subjects: [kiln]
  - of: rest
    when: hills
    words:
      noun: "Cairn"
      sight: "A **cairn** twice a rider's height marks the highest of these hills, and {has steps up one side|is hollow on the lee side|carries a mast with a rag on it}."
      use: "From the top you can take bearings on {view}, and cannot get lost that day."
      nook: "under the capstone"
    subjects: [cairn]
  - of: rest
    when: hills
    words:
      noun: "Combe"
      sight: "A steep **combe** ends in a half-circle of rock, with a floor of {ground} as level as a table."
      use: "The rock gathers sound, so that a sentry there hears {riders a mile off|whatever is said on the path above|rain coming an hour before it falls}."
      nook: "on a ledge at the back"
    subjects: [echo]
  - of: rest
    when: hills
    words:
      noun: "Warren"
      sight: "A row of **long turf mounds** was raised for rabbits by some lord whom they have outlasted."
      use: "Snares set at dusk give 1d6 rations by morning, and the warrener's {hut still has half a roof|cellar is dry|tower still has its stair}."
      nook: "in the end burrow"
    subjects: [warren]
  - of: rest
    when: hills
    words:
      noun: "Horse"
      sight: "A **running horse**, eighty paces long, has been cut through the turf to the pale rock, and someone keeps it weeded."
      use: "Nobody will draw a weapon within its outline, and from the eye you can see {view}."
      nook: "under the turf of the eye"
    subjects: [figure]
  - of: rest
    when: hills
    words:
      noun: "Level"
      sight: "A **miners' trial** goes ten paces into the hill and stops, having found {nothing|only water|one fossil shell}."
      use: "It is dry, has one door, and stays so even in warmth that {meat keeps a week|a fever breaks in a night|nobody needs a fire}."
      nook: "on the candle shelf"
    subjects: [adit]
  - of: rest
    when: hills
    words:
      noun: "Lone Tree"
      sight: "One **wind-bent tree** stands in a saddle between two hills, its roots polished by {sitters|tether ropes|scratching cattle}."
      use: "Every path in the hex meets here, and the lowest bough gives a sight of {view}."
      nook: "in the fork of the trunk"
    subjects: [tree]
  - of: rest
    when: hills
    words:
      noun: "Seat"
      sight: "Somebody has carved **an armchair** out of a hilltop boulder, with a footstool and a hole for a mug."
      use: "Ten minutes in it are as good as an hour's rest, and it faces {view}."
      nook: "under the footstool"
    tone: comic
    subjects: [bench]
  - of: rest
    when: hills
    words:
      noun: "Slide"
      sight: "A **chute of slick turf** runs from the ridge to the valley floor, with a stack of {old shields|tea trays|ox hides} at the top."
      use: "Going down saves two hours, and it is manners to {carry one back up|shout first|mend the haystack at the bottom}."
      nook: "under the stack"
    tone: comic
    subjects: [slide]
  - of: rest
    when: mountains
    words:
      noun: "Refuge"
      sight: "A **stone hut** is chained to the rock below the pass, with {a stove and a rack of split wood|six bunks and a barrel of meal|a bell to ring in cloud}."
      use: "A night here is as good as one at an inn, and the rule is to leave as much as you use."
      nook: "in the rafters"
    subjects: [hut]
  - of: rest
    when: mountains
    words:
      noun: "Baths"
      sight: "A **hot spring** fills three rock basins, each cooler than the last, among bare {ground}."
      use: "An hour's soak {undoes frostbite|cures a forced march|takes the scent off a hunted party}, and the ground beside it is warm to sleep on."
      nook: "behind the top basin"
    subjects: [spring]
  - of: rest
    when: mountains
    words:
      noun: "Stair"
      sight: "**Iron rungs** climb a cliff that the path takes half a day to go round, and are {newly greased|stamped with a dead king's mark|spaced for someone rather taller}."
      use: "Walkers save three hours by them, and at the top can see {view}."
      nook: "on the resting ledge"
    subjects: [stair]
  - of: rest
    when: mountains
    words:
      noun: "Howff"
      sight: "A **fallen slab** as big as a barn rests on two others, and the gaps have been packed with turf."
      use: "Eight can sleep beneath it, safe from {any rockfall|anything larger than a man|the worst storm of the year}."
      nook: "in a crack of the roof"
    subjects: [boulder]
  - of: rest
    when: mountains
    words:
      noun: "Tarn"
      sight: "A **black tarn** lies in a bowl of cliffs, with one beach of {ground} just big enough for tents."
      use: "Its {trout|char|crayfish} have never learnt caution, and give 1d6 rations an hour."
      nook: "under an upturned coracle"
    subjects: [tarn]
  - of: rest
    when: mountains
    words:
      noun: "Window"
      sight: "The path crosses the ridge through **a hole in the rock**, as tall as a church and {humming with wind|hung with rags|black with old fires}."
      use: "Two can hold it against any number, and it frames {view}."
      nook: "in a niche at shoulder height"
    subjects: [col]
  - of: rest
    when: mountains
    words:
      noun: "Shieling"
      sight: "A **hanging meadow**, unseen from below, holds a turf hut and more grass than the rest of the range together."
      use: "Beasts that graze a night here {go two days without fodder|lose their lameness|climb next day at full pace}."
      nook: "in the cheese hole"
    subjects: [pasture]
  - of: rest
    when: mountains
    words:
      noun: "Poles"
      sight: "A line of **tall poles** crosses the scree, each within sight of the last and topped with {a goat's skull|a tin rattle|a tuft of red wool}."
      use: "Whoever keeps to them cannot get lost, and passes under no loose rock."
      nook: "at the foot of the ninth pole"
    subjects: [pole]
  - of: rest
    when: mountains
    words:
      noun: "Span"
      sight: "A **rope bridge** crosses a gorge from one {iron ring|carved post|dwarf pine} to another, and is in excellent repair."
      use: "It saves two hours, bears one laden mule at a time, and can be drawn in from {either end|the upper end|the lower end} in a minute."
      nook: "in the rope locker"
    subjects: [bridge]
  - of: rest
    when: mountains
    words:
      noun: "Top"
      sight: "An easy shoulder leads to a **flat summit**, where a ring wall keeps the wind off {a stone table|a sundial|a bronze arrow on a pivot}."
      use: "In clear weather it shows {view}, and tomorrow's weather as well."
      nook: "in the ring wall"
    subjects: [summit]
  - of: rest
    when: mountains
    words:
      noun: "Gallery"
      sight: "For half a mile the path runs in **a gallery cut into the cliff**, with {windows every ten paces|a gutter of sweet water|stalls for mules}."
      use: "Slides pass harmlessly overhead, and the last opening looks out on {view}."
      nook: "behind a loose sill"
    subjects: [gallery]
  - of: rest
    when: mountains
    words:
      noun: "Hoist"
      sight: "A **basket on a rope** serves a sheer face, balanced by a second one that holds {a stone bishop|an anvil|a very calm goat}."
      use: "It saves three hours for anyone lighter than the counterweight, and others are expected to think about why."
      nook: "in the bottom of the basket"
    tone: comic
    subjects: [basket]
  - of: rest
    when: mountains
    words:
      noun: "Horn"
      sight: "A **twelve-foot horn** is bolted to a crag, beside a notice that lists what each blast means and begs for no tunes."
      use: "One blast brings {a guide within three hours|a large dog with a small keg|down whatever rock was going to fall today}."
      nook: "down the bell of the horn"
    tone: comic
    subjects: [horn]
  - of: rest
    when: plains
    words:
      noun: "Barn"
      sight: "A **field barn** on stone mushrooms stands miles from any farm, with {last year's hay in it|a ladder that pulls up|owls in the gable}."
      use: "The loft sleeps ten unseen, and its hatch commands {view}."
      nook: "on the tie beam"
    subjects: [barn]
  - of: rest
    when: plains
    words:
      noun: "Well Sweep"
      sight: "The long arm of a **well sweep** shows for miles above the {plants}, with a {boulder|broken anvil|church bell} for its weight."
      use: "The water is sweet, and by old custom no quarrel may be pursued within the arm's reach."
      nook: "under the well kerb"
    subjects: [well]
  - of: rest
    when: plains
    words:
      noun: "Dell"
      sight: "An old **marl pit**, grown round with {plants}, cannot be seen until you are at its edge."
      use: "It hides twenty with their horses, and a fire at the bottom draws no encounter."
      nook: "among the roots"
    subjects: [hollow]
  - of: rest
    when: plains
    words:
      noun: "Orchard"
      sight: "Nine **fruit trees** stand in rows where a farm once was, and still bear {pears|quinces|black figs}."
      use: "They give 1d6 rations with no roll, and the old {cellar|oven|dovecote} keeps the rain off four."
      nook: "in a hollow trunk"
    climates: [mild, hot]
    subjects: [orchard]
  - of: rest
    when: plains
    words:
      noun: "Toot"
      sight: "One **grassy mound**, the height of a house, is the only rising ground for miles, and is worn bare on top."
      use: "Whoever stands there sees {view}, and any company within six miles."
      nook: "in a rabbit scrape"
    subjects: [mound]
  - of: rest
    when: plains
    words:
      noun: "Hedge"
      sight: "A **double hedge** runs dead straight for three miles, with a green lane inside it roofed by {plants}."
      use: "A party can cross half the hex in it unseen, and dry."
      nook: "in the one gatepost"
    subjects: [hedge]
  - of: rest
    when: steppe
    words:
      noun: "Well"
      sight: "A ring of **horse skulls on poles** marks a well that would otherwise be missed at twenty paces."
      use: "The rope is {sixty feet long and sound|kept under the third skull|gone, so bring your own}, and there is water for a hundred head."
      nook: "under the well lid"
    subjects: [well]
  - of: rest
    when: steppe
    words:
      noun: "Stone Wife"
      sight: "A squat **stone woman** holds a cup at her belt, and stares across the {plants}."
      use: "She faces the nearest water, an hour off, and from her mound you can see {view}."
      nook: "in her cup"
    subjects: [statue]
  - of: rest
    when: steppe
    words:
      noun: "Winter Camp"
      sight: "**Sunken hut floors** lie in the lee of a bluff, beside a stack of dried dung as tall as a rider."
      use: "There is fuel for any number of nights, and a tent pitched here {will stand any wind|cannot be seen from the plain|stays warm till dawn}."
      nook: "inside the stack"
    subjects: [dugout]
  - of: rest
    when: steppe
    words:
      noun: "Lick"
      sight: "A **bank of grey salt** has been hollowed into caves by the tongues of antelope and wild horses."
      use: "A hunter who waits at dawn gets 2d6 rations, and the salt to keep them."
      nook: "in the deepest hollow"
    subjects: [salt]
  - of: rest
    when: woods
    words:
      noun: "Hearth"
      sight: "A round, level **charcoal hearth** makes a clearing among the {plants}, with a turf wigwam at its edge."
      use: "Raking the floor gives a sack of fuel that burns without smoke, and {no insect will cross it|every track on it shows|the hut is dry}."
      nook: "in the turf of the hut"
    subjects: [clearing]
  - of: rest
    when: woods
    words:
      noun: "Hollow Tree"
      sight: "A living tree is **hollow enough for six**, and has been fitted with {a door|a bench|a chimney}."
      use: "Pegs go up the inside to the crown, from which you can see {view}."
      nook: "in a knothole"
    subjects: [tree]
  - of: rest
    when: woods
    words:
      noun: "Ride"
      sight: "A **grassy ride**, cut for some king's hunting, runs straight through the {plants}, and deer keep it open."
      use: "It saves an hour, and nobody who follows it gets lost."
      nook: "in the old shooting stand"
    subjects: [ride]
  - of: rest
    when: woods
    words:
      noun: "Nuttery"
      sight: "An acre of **nut trees** has been coppiced by someone with a tidy mind, and {beasts} are fat here."
      use: "It gives 1d6 rations with no roll, and straight poles for {spears|a litter|a raft}."
      nook: "under the chopping block"
    subjects: [nut]
  - of: rest
    when: wooded-hills
    words:
      noun: "Crag"
      sight: "One **bare crag** stands out above the {plants}, with a goat path up the back."
      use: "It is the only view for miles, and takes in {view}."
      nook: "under a flat stone on top"
    subjects: [crag]
  - of: rest
    when: wooded-hills
    words:
      noun: "Flume"
      sight: "A dry **timber flume** crosses three ravines on trestles, and is {just wide enough to walk in|roofed with moss|sound in every peg}."
      use: "It saves two hours, and no ravine need be rolled for."
      nook: "under the first trestle"
    subjects: [flume]
  - of: rest
    when: wooded-hills
    words:
      noun: "Falls"
      sight: "A thin **waterfall** hangs before a dry ledge, where someone has laid a bed of {plants}."
      use: "Six can sleep behind it, and neither dogs nor trackers will find them."
      nook: "at the back of the ledge"
    subjects: [waterfall]
  - of: rest
    when: plateau
    words:
      noun: "Edge"
      sight: "At the lip of the scarp, a **stone windbreak** shaped like a cross gives shelter from any quarter."
      use: "Sleepers in it need no fire, and wake to {view}."
      nook: "in the angle of the walls"
    subjects: [scarp]
  - of: rest
    when: plateau
    words:
      noun: "Stack"
      sight: "A **peat stack** with a turf roof stands by the only bog on the tableland, and {beasts} nest in it."
      use: "Anyone may take a night's fuel who cuts as much again, which takes an hour."
      nook: "under the spade"
    subjects: [peat]
  - of: rest
    when: plateau
    words:
      noun: "Pans"
      sight: "**Rain pans** as round as plates pit an acre of bare rock, and the deepest has a lid."
      use: "It holds water all year, and from beside it you can see {view}."
      nook: "beneath the lid"
    subjects: [cistern]
  - of: rest
    when: swamp
    words:
      noun: "Staging"
      sight: "A **platform on stilts** stands clear of the water and the {plants}, with a clay hearth in the middle."
      use: "It is above the biting flies, so nobody who sleeps here takes fever."
      nook: "under the hearth slab"
    subjects: [platform]
  - of: rest
    when: swamp
    words:
      noun: "Corduroy"
      sight: "A **road of sunken logs** lies ankle-deep under the brown water, marked by {notched stumps|hanging gourds|a line of lilies}."
      use: "It saves two hours, and leaves no track."
      nook: "in the last marker"
    subjects: [log]
  - of: rest
    when: swamp
    words:
      noun: "Hammock"
      sight: "A **mound of old mussel shells** makes a dry white island among the {plants}."
      use: "Rain filters through it into a pit of clean water, and nothing can climb it quietly."
      nook: "beside the pit"
    subjects: [island]
  - of: rest
    when: dunes
    words:
      noun: "Slack"
      sight: "In a hollow between two dunes grows one patch of **green rushes**, much trodden by {beasts}."
      use: "An arm's depth of digging gives sweet water, a skin every ten minutes."
      nook: "in a buried jar"
    subjects: [seep]
  - of: rest
    when: dunes
    words:
      noun: "Dome"
      sight: "The **top of a buried dome** stands out of the sand, with a rope let down through its eye."
      use: "The room below is still and swept, and twenty can sit out a sandstorm there."
      nook: "on the cornice"
    subjects: [dome]
  - of: rest
    when: dunes
    words:
      noun: "Horn"
      sight: "One **star-shaped dune** never moves, and is twice the height of the rest."
      use: "A hard ridge leads to the top, which shows {view}."
      nook: "at the foot of a marker pole"
    subjects: [dune]
  - of: rest
    when: canyons
    words:
      noun: "Alcove"
      sight: "A **great alcove** in the cliff holds a seep, a bed of ferns and a wall of {red handprints|painted sheep|tally marks}."
      use: "It lies above any flood, and the water fills a skin in an hour."
      nook: "in a mud granary"
    subjects: [alcove]
  - of: rest
    when: canyons
    words:
      noun: "Ladders"
      sight: "**Notched logs** go up a side gorge from ledge to ledge, all the way to the rim."
      use: "They save three hours on foot, and at the top you can see {view}."
      nook: "on the third ledge"
    subjects: [ladder]
  - of: rest
    when: canyons
    words:
      noun: "Arch"
      sight: "A **natural arch**, two yards wide, crosses the main gorge, and someone has given it a handrail."
      use: "It saves half a day's walk, and a blindfolded mule will take it."
      nook: "at the near abutment"
    subjects: [arch]
  - of: rest
    when: tundra
    words:
      noun: "Esker"
      sight: "A **winding gravel ridge** crosses the pools like a made road, and foxes den in its side."
      use: "It is dry and free of flies, saves an hour, and shows {view}."
      nook: "in an old den"
    subjects: [esker]
  - of: rest
    when: tundra
    words:
      noun: "Stone Man"
      sight: "A **figure of piled stones** holds out one arm, and has a sighting hole through its chest."
      use: "The hole lines up on {a cache of driftwood|a pool full of char|the one dry camp}, ten minutes off."
      nook: "between its feet"
    subjects: [cairn]
  - of: rest
    when: tundra
    words:
      noun: "Bone House"
      sight: "A **turf house raftered with great ribs** is sunk to its eaves in the {ground}."
      use: "One lamp warms it, and six can sleep there with no wall to cut."
      nook: "under the sleeping bench"
    subjects: [hut, bone]
  - of: rest
    when: tundra
    words:
      noun: "Berry Bank"
      sight: "A bank that faces the sun is **orange with cloudberries**, fresh in summer and frozen on the stalk thereafter."
      use: "They give 1d6 rations with no roll, and {firm up loose teeth|keep a month|bring ptarmigan within a stone's throw}."
      nook: "under a tent ring"
    subjects: [berry]
  - of: rest
    when: pine-forest
    words:
      noun: "Cabin"
      sight: "A **log cabin** no taller than a man has its latchstring out, and kindling laid in the stove."
      use: "No wolf can get in, and the one law is to lay the fire again."
      nook: "behind the stovepipe"
    subjects: [cabin]
  - of: rest
    when: pine-forest
    words:
      noun: "Cache"
      sight: "A **tiny house on one peeled trunk** stands among the {plants}, with its ladder hidden nearby."
      use: "Whatever is left in it is safe from beasts, and no traveller has ever robbed it."
      nook: "on the top shelf"
    subjects: [larder]
  - of: rest
    when: pine-forest
    words:
      noun: "Steam House"
      sight: "A **sooty bath hut** stands by a pool, with a heap of stones on its hearth."
      use: "Two hours' firing and a plunge will {cure a chill|undo a forced march|rid a party of its scent, and of any following wolves}."
      nook: "under the bench"
    subjects: [steam]
  - of: rest
    when: pine-forest
    words:
      noun: "Clearing"
      sight: "An **old fire** has cleared a knoll, and raspberries have come up between the grey spars."
      use: "It gives dry wood, 1d6 rations and a sight of {view}."
      nook: "in a burnt-out stump"
    subjects: [burn]
  - of: rest
    when: ice
    words:
      noun: "Nunatak"
      sight: "One **tooth of black rock** stands out of the ice, with a gravel shelf on its sunny side."
      use: "No crevasse can open under a camp here, and it looks out on {view}."
      nook: "in a cleft of the rock"
    subjects: [rock]
  - of: rest
    when: ice
    words:
      noun: "Blue Room"
      sight: "Steps lead down into a **chamber cut in the ice**, with sleeping shelves and a block for a door."
      use: "It is never colder than freezing, and meat left here keeps for years."
      nook: "behind a pane of clear ice"
    subjects: [cave]
  - of: rest
    when: ice
    words:
      noun: "Moraine"
      sight: "A **band of rubble** rides down the middle of the glacier, as straight as a street."
      use: "The ice under it is unbroken, so whoever follows it rolls for no crevasse."
      nook: "under a table-shaped boulder"
    subjects: [moraine]
  - of: rest
    when: ice
    words:
      noun: "Vent"
      sight: "A **warm vent** has melted a round pit to the bedrock, where real moss grows."
      use: "There is running water, and eight can sleep without fuel."
      nook: "under the moss"
    subjects: [vent]
  - of: rest
    when: desert
    words:
      noun: "Cistern"
      sight: "Low walls lead across the stones from all sides to a **cistern with a slab lid**."
      use: "One storm fills it for three years, and to leave the lid off is a killing matter."
      nook: "on the inside step"
    subjects: [cistern]
  - of: rest
    when: desert
    words:
      noun: "Shade"
      sight: "A **mushroom of wind-cut rock** throws the only shadow for miles, and the ground is worn in a ring where sleepers have followed it."
      use: "A party that lies up here needs half the water, and from the top can see {view}."
      nook: "in a wind hole"
    subjects: [overhang]
  - of: rest
    when: desert
    words:
      noun: "Guelta"
      sight: "Up a side wadi, between walls that never let in the sun, lies **a green pool** with {small fish in it|one fig tree|steps cut down to it}."
      use: "It waters any number, and the ledge above is clear of floods."
      nook: "on the flood ledge"
    subjects: [pool]
  - of: rest
    when: desert
    words:
      noun: "Shafts"
      sight: "A line of **ring-shaped spoil heaps** marks an old water tunnel, and one shaft has footholds."
      use: "The tunnel is cool, ankle-deep and four miles long, so it can be marched by day."
      nook: "at the foot of the shaft"
    subjects: [shaft]
  - of: rest
    when: jungle
    words:
      noun: "Lookout"
      sight: "**Pegs spiral up** a tree that overtops all the others, to a platform of lashed cane."
      use: "Gear dries there in an hour and escapes the rot, and you can see {view}."
      nook: "in a hanging gourd"
    subjects: [tree]
  - of: rest
    when: jungle
    words:
      noun: "Yam Garden"
      sight: "**Bananas and yams** have run wild in a clearing whose gardeners moved on."
      use: "They give 2d6 rations with no roll, and custom asks you to plant a cutting."
      nook: "under the old hearth"
    subjects: [garden]
  - of: rest
    when: jungle
    words:
      noun: "Bald Rock"
      sight: "A **dome of bare granite** breaks the forest, hot, dry and free of anything that bites."
      use: "Wounds aired here for a day do not fester, and the top shows {view}."
      nook: "under a loose flake"
    subjects: [rock]
  - of: rest
    when: jungle
    words:
      noun: "Root Bridge"
      sight: "Two figs have been **trained into a bridge** across a ravine, by five generations of passers-by."
      use: "It saves two hours, and each who crosses ties in one new root."
      nook: "among the roots"
    subjects: [bridge]
  - of: rest
    when: dolebog
    words:
      noun: "Oven"
      sight: "A **clay oven** stands on the one dry bank, with a peel, a stack of peat and yeast rising on every side."
      use: "An hour's baking turns the bog into 2d6 rations that keep a fortnight."
      nook: "in the warming hole"
    subjects: [oven]
  - of: rest
    when: dolebog
    words:
      noun: "Hard Crust"
      sight: "A fire once **baked the bog solid** here, in a brown causeway three miles long."
      use: "It needs no probing, saves an hour, and can be eaten in an emergency."
      nook: "in a blister of the crust"
    subjects: [crust]
  - of: rest
    when: dolebog
    words:
      noun: "Sweetwater"
      sight: "One **cold spring** keeps a ring of clear water open in the froth, and {beasts} crowd its edge."
      use: "A draught of it sobers anyone at once."
      nook: "under the dipping stone"
    subjects: [spring]
  - of: rest
    when: mudflats
    words:
      noun: "Hulk"
      sight: "A **stranded barge** sits upright on the {ground}, with a ladder down her side."
      use: "She is the only dry bed in the hex, and from her mast you can see {view}."
      nook: "in the chain locker"
    subjects: [hulk]
  - of: rest
    when: mudflats
    words:
      noun: "Shell Road"
      sight: "A **ribbon of crushed shell**, marked with withies, winds across the shining mud."
      use: "It bears a cart, saves an hour, and is safe to stand still on."
      nook: "under the tallest withy"
    subjects: [shell]
  - of: rest
    when: mudflats
    words:
      noun: "Mud Horses"
      sight: "A rack of **wooden mud-sledges** stands at each end of the flat, free to all."
      use: "Kneeling on one and kicking, a traveller crosses in half the time and cannot sink."
      nook: "under the rack"
    subjects: [sledge]
  - of: rest
    when: carr
    words:
      noun: "Alder"
      sight: "An **old alder stool**, five paces across, has been floored with planks between its stems."
      use: "It sleeps six above the black water, and cannot be seen from ten paces."
      nook: "between two stems"
    subjects: [tree]
  - of: rest
    when: carr
    words:
      noun: "Punt Ferry"
      sight: "A **punt on an endless rope** runs down a cut lane through the {plants}."
      use: "It saves two hours, and nobody need trust the footing."
      nook: "under the stern thwart"
    subjects: [punt]
  - of: rest
    when: carr
    words:
      noun: "Withy Bed"
      sight: "A bed of **white willows** has been stripped of bark in neat, healing strips."
      use: "An hour's brewing makes a tea that {breaks a fever|lets the lame march a day|dulls a wound enough for sleep}."
      nook: "in an old eel basket"
    subjects: [willow]
  - of: rest
    when: muck-meadow
    words:
      noun: "Cow Mound"
      sight: "A **flat-topped mound** was thrown up for cattle to stand on when the meadow turns."
      use: "It stays dry in any rain, and gives a sight of {view}."
      nook: "in the hay rack"
    subjects: [mound]
  - of: rest
    when: muck-meadow
    words:
      noun: "Exchange"
      sight: "An open shed holds **two carts and two punts**, so that travellers can swap when the ground changes."
      use: "Leave one and take the other, and rain will not slow you in this hex."
      nook: "over the door"
    subjects: [cart, punt]
  - of: rest
    when: muck-meadow
    words:
      noun: "Weather Bank"
      sight: "A bank of **scarlet pimpernels** grows by a gate that has lost its fence."
      use: "The flowers shut three hours before rain, and are never wrong."
      nook: "in the gatepost"
    subjects: [flower]
  - of: rest
    when: marsh
    words:
      noun: "Hide"
      sight: "A **thatched hide** stands on posts among the {plants}, with a slit on every side."
      use: "A fowler gets 1d6 rations here at dawn, and the roof gives a sight of {view}."
      nook: "in the thatch"
    subjects: [hide]
  - of: rest
    when: marsh
    words:
      noun: "Planks"
      sight: "A **walk of single planks** on crossed stakes goes off through the reeds, and is older than it looks."
      use: "It saves an hour, avoids every channel, and any plank can be taken up behind you."
      nook: "under the passing place"
    subjects: [plank]
  - of: rest
    when: marsh
    words:
      noun: "Eyot"
      sight: "A **gravel eyot** with three trees on it is the one piece of firm ground that nobody claims."
      use: "The {beasts} all round it cry out at any comer, so a camp here is never surprised."
      nook: "in the middle tree"
    subjects: [island]
  - of: rest
    when: wispmarsh
    words:
      noun: "Kettle"
      sight: "A **steady blue flame** burns from a clay pipe in a bank, under a tripod."
      use: "It uses up the gas for a furlong round, so this is the one safe place to cook."
      nook: "under the tripod stone"
    subjects: [flame]
  - of: rest
    when: wispmarsh
    words:
      noun: "Clappers"
      sight: "A row of **wind clappers** on poles leads over the mire, each with its own note."
      use: "Steering by ear, a party can cross at night and ignore the lights."
      nook: "inside the lowest clapper"
    subjects: [gong]
  - of: rest
    when: wispmarsh
    words:
      noun: "Knap"
      sight: "A **sandy knoll** stands just above the level of the vapours, which lie round it like a sea."
      use: "The air is clean, and by day you can see {view}."
      nook: "under a gorse root"
    subjects: [knoll]
  - of: rest
    when: slimepots
    words:
      noun: "Ash Ring"
      sight: "A **bank of old ashes**, knee-high and ten paces across, has been added to by every camp for a century."
      use: "No slime will cross it, and there is enough to fill a sack for tomorrow."
      nook: "under the hearthstone"
    subjects: [ash]
  - of: rest
    when: slimepots
    words:
      noun: "Stepping Stones"
      sight: "**Glazed stepping stones** cross the widest flow, each with a gutter round it."
      use: "They are clear at any hour, and save an hour of detours."
      nook: "in a hollow of the middle stone"
    subjects: [stone]
  - of: rest
    when: slimepots
    words:
      noun: "Wash Pot"
      sight: "One pot holds a **clear, thin slime** that eats only dirt, and has a rail to hold on to."
      use: "A minute's dip cleans {rust from mail|a festering wound|off any other slime}."
      nook: "on the rail post"
    subjects: [pool]
  - of: rest
    when: slime-jungle
    words:
      noun: "Dry Tree"
      sight: "One **dead tree** drips nothing, and the ground under its roof of shelf fungus is actually dusty."
      use: "A fire will light here, and there is grit to scour a party's gear."
      nook: "on a shelf of the fungus"
    subjects: [tree]
  - of: rest
    when: slime-jungle
    words:
      noun: "Gum Tap"
      sight: "A spout driven into a trunk lets fall **clear gum**, a cupful an hour, into a row of gourds."
      use: "It will {proof a cloak against the drip|close a wound|mend a boat}, and sets in a minute."
      nook: "in the end gourd"
    subjects: [gum]
  - of: rest
    when: slime-jungle
    words:
      noun: "Climb"
      sight: "**Bronze spikes** go up a great trunk, through the slime and out into the sun."
      use: "The top is dry, and looks over the leaves to {view}."
      nook: "in the topmost fork"
    subjects: [spike]
  - of: rest
    when: thorn-forest
    words:
      noun: "Tortoise Run"
      sight: "Generations of tortoises have worn **a smooth tunnel** through the thorns, four feet high."
      use: "Those who stoop cross the hex untorn, and mules can be taught to."
      nook: "in a cast shell"
    subjects: [tunnel]
  - of: rest
    when: thorn-forest
    words:
      noun: "Close"
      sight: "A **round lawn** is walled by thorns forty feet high, with one bush on a rope for a door."
      use: "Nothing that walks can get in once it is pulled to, so roll no night encounter."
      nook: "under the door bush"
    subjects: [hedge]
  - of: rest
    when: thorn-forest
    words:
      noun: "Felt Bank"
      sight: "Where the herds squeeze between two trunks, the thorns are **thick with combed-off felt**."
      use: "An hour's gathering pads one traveller well enough for the whole forest."
      nook: "in a shrike's old nest"
    subjects: [wool]
  - of: rest
    when: floral-jungle
    words:
      noun: "Bell"
      sight: "A **fallen bellflower** the size of a cottage has dried as stiff as horn, and has a flap cut in it."
      use: "It can be sealed in a minute against a pollen fall, and sleeps eight."
      nook: "inside the stalk"
    subjects: [flower]
  - of: rest
    when: floral-jungle
    words:
      noun: "Glade"
      sight: "A **small waterfall** fills one glade with spray, and it is the only place here that smells of nothing."
      use: "No pollen hangs in it, and masks wetted here last all day."
      nook: "behind the fall"
    subjects: [spray]
  - of: rest
    when: floral-jungle
    words:
      noun: "Cup"
      sight: "A **ladder leans on a lily**, whose throat holds a barrel of thin nectar."
      use: "A pint is a day's food, and from the lip you can see {view}."
      nook: "under the lowest petal"
    subjects: [nectar]
  - of: rest
    when: tanglebrack
    words:
      noun: "Browse"
      sight: "A flock of **wild goats** has eaten out a hall under the thicket, with pillars of bare stem."
      use: "There is room to swing a sword or pitch a tent, and the goats bolt a minute before anything comes."
      nook: "on a high stem"
    subjects: [goat]
  - of: rest
    when: tanglebrack
    words:
      noun: "Combings"
      sight: "At a narrow place in the tunnels, the burrs have collected **a century of hats**, gloves and spoons."
      use: "Anything the thicket has plucked from the party turns up here on 3 in 6."
      nook: "in a very large hat"
    subjects: [burr]
  - of: rest
    when: tanglebrack
    words:
      noun: "Wall Walk"
      sight: "The **top of a buried wall** runs level with the roof of the thicket, two feet wide."
      use: "It saves three hours on foot, and shows {view}."
      nook: "in a putlog hole"
    subjects: [wall]
  - of: rest
    when: red-heath
    words:
      noun: "Table"
      sight: "A **slab of bare sandstone** the size of a threshing floor stands clear of the {plants}, which lean in all round it."
      use: "No tendril reaches the middle, and they eat whatever else comes in the night."
      nook: "in a crack at the centre"
    subjects: [rock]
  - of: rest
    when: red-heath
    words:
      noun: "Pitchers"
      sight: "A stand of **dead pitcher plants**, each as tall as a man, has filled with clean rain."
      use: "The water is good, and a dried one makes a sleeping bag that the heath takes for kin."
      nook: "in the smallest pitcher"
    subjects: [pitcher]
  - of: rest
    when: red-heath
    words:
      noun: "Burnt Road"
      sight: "A **strip of burnt ground** is fired afresh each year by whoever comes first."
      use: "Even the bleeding can walk it safely, and its high end shows {view}."
      nook: "in the fire pot"
    subjects: [fire]
  - of: rest
    when: bolster-heath
    words:
      noun: "Beds"
      sight: "A dozen **cushion plants** have been slept in so long that each has a hollow of the right shape."
      use: "A night in one heals as much as two, provided that boots come off."
      nook: "under the largest cushion"
    subjects: [cushion]
  - of: rest
    when: bolster-heath
    words:
      noun: "Steps"
      sight: "**Flat stones** have been set between the cushions, a stride apart, for miles."
      use: "They can be run along safely, and are the one way to cross this heath without a trail."
      nook: "under the hundredth stone"
    subjects: [stone]
  - of: rest
    when: bolster-heath
    words:
      noun: "Tor"
      sight: "A **stack of weathered rock** rises from the green mounds like a bedpost."
      use: "Every trail made in ten years can be read from it, and you can see {view}."
      nook: "between two layers of the rock"
    subjects: [tor]
  - of: rest
    when: heatherland
    words:
      noun: "Butts"
      sight: "A line of **sunken turf shelters** crosses the moor, each with a seat and a drain."
      use: "They lead straight across in any mist, and a dawn in one gives 1d6 rations of grouse."
      nook: "under the end seat"
    subjects: [butt]
  - of: rest
    when: heatherland
    words:
      noun: "White Stone"
      sight: "A **whitewashed standing stone** has the quarters of the sky cut in its top."
      use: "It sets the lost right even in mist, and on a clear day points out {view}."
      nook: "in the alms hollow"
    subjects: [cross]
  - of: rest
    when: heatherland
    words:
      noun: "Boles"
      sight: "A wall stands by itself in the heather, with **straw hives** in a row of niches."
      use: "Anyone may cut one comb, which is a day's food or dresses three wounds."
      nook: "in the empty niche"
    subjects: [hive]
  - of: rest
    when: savanna
    words:
      noun: "Bottle Tree"
      sight: "A **swollen old tree** has a bung in its side, and holds the last rains in its trunk."
      use: "There is water for fifty, and the crown gives a sight of {view}."
      nook: "behind the bung"
    subjects: [tree]
  - of: rest
    when: savanna
    words:
      noun: "Kraal"
      sight: "A **ring of cut thorn**, higher than a rider, stands round a shade tree and a hearth."
      use: "No hunting beast will try it, and ten minutes' mending is the rent."
      nook: "in the shade tree"
    subjects: [hedge]
  - of: rest
    when: savanna
    words:
      noun: "Kopje"
      sight: "A **heap of round boulders** stands out of the grass, and {beasts} keep watch from it."
      use: "They scold any stalker, so a camp is never surprised, and the top shows {view}."
      nook: "between the two top boulders"
    subjects: [rock]
  - of: rest
    when: prairie
    words:
      noun: "Wallow"
      sight: "A **great bare wallow**, trodden hard by herds, lies in the grass like a dish."
      use: "No fire can cross it, and a camp fire in it cannot get out."
      nook: "under a horned skull"
    subjects: [wallow]
  - of: rest
    when: prairie
    words:
      noun: "Soddy"
      sight: "A **house of cut sods** is dug into a bank, with {plants} flowering on the roof."
      use: "It is proof against fire and wind, and cannot be seen until you are standing on it."
      nook: "behind a loose sod"
    subjects: [hut]
  - of: rest
    when: prairie
    words:
      noun: "Council Tree"
      sight: "One **huge poplar** marks a spring, and can be seen a day's walk off."
      use: "Nobody who steers by it gets lost, and its top shows {view}."
      nook: "under the bark"
    subjects: [tree]
  - of: rest
    when: alkaline-flats
    words:
      noun: "White Island"
      sight: "A **hump of clean chalk** rises from the biting soil, scooped all over by travellers' knives."
      use: "It is safe to lie on, gives chalk for a week's boots, and shows {view}."
      nook: "in one of the scoops"
    subjects: [chalk]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Soda Spring"
      sight: "A **fizzing spring** comes up just where acid and chalk cancel out, and {beasts} crowd round it."
      use: "It is the one drinkable water in the hex, and settles any swallowed poison on 3 in 6."
      nook: "under the crust of its rim"
    subjects: [spring]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Clog Rack"
      sight: "A rack of **chalk-soled clogs** stands at each edge of the worst ground."
      use: "Borrow a pair and leave it on the far side, and the hex costs no boot leather."
      nook: "in an odd clog"
    subjects: [clog]
  - of: rest
    when: ripshard
    words:
      noun: "Ground Way"
      sight: "Someone spent a life **dragging a millstone** back and forth, and left a blunt path one yard wide."
      use: "It saves two hours and spares boots and hooves."
      nook: "in the eye of the millstone"
    subjects: [path]
  - of: rest
    when: ripshard
    words:
      noun: "Sand Bed"
      sight: "Blown sand has filled a hollow among the blades, making **one soft bed** in the whole barren."
      use: "Nothing can come near without a noise like breaking plates."
      nook: "a hand deep in the sand"
    subjects: [sand]
  - of: rest
    when: ripshard
    words:
      noun: "Drip"
      sight: "A row of **leaning glass blades** gathers the dew, and a gutter leads it to a jar."
      use: "It gives four skins each dawn, and any flake here will serve as a razor or a lancet."
      nook: "behind the jar"
    subjects: [dew]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Horseshoe"
      sight: "A **horseshoe of piled stones** stands on a terrace well above the flood marks."
      use: "Neither gale nor flood can touch a camp in it, and the open side faces {view}."
      nook: "in the thick of the wall"
    subjects: [wall]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Soak"
      sight: "On the outer bend of a dry bed, {beasts} have scraped **a damp hole** under the bank."
      use: "An hour's digging gives water for a dozen."
      nook: "among the roots of the bank"
    subjects: [seep]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Line"
      sight: "The dark stones have been **raked aside in a straight line**, four miles long, by nobody knows whom."
      use: "It is smooth going, saves an hour, and ends at water."
      nook: "under the end heap"
    subjects: [line]
  - of: rest
    when: karst
    words:
      noun: "Porch"
      sight: "A **dry cave mouth** breathes out mild air, and goes back only as far as the daylight."
      use: "It sleeps twenty with their beasts, and a drip at the back fills a basin."
      nook: "behind a stalagmite"
    subjects: [cave]
  - of: rest
    when: karst
    words:
      noun: "Garden"
      sight: "A ramp leads down into a **round sinkhole**, floored with deep grass and {plants}."
      use: "Beasts cannot stray from it, and no fire in it shows."
      nook: "under the ramp"
    subjects: [sinkhole]
  - of: rest
    when: karst
    words:
      noun: "Ochre Way"
      sight: "**Daubs of red ochre** lead over the grey pavement from one sound slab to the next."
      use: "Whoever follows them meets no swallow hole, and passes a fin of rock that shows {view}."
      nook: "in the ochre pot"
    subjects: [paint]
  - of: rest
    when: river
    words:
      noun: "Ford"
      sight: "{river} spreads over **a gravel ford**, knee-deep, with a post on each bank notched for floods."
      use: "Carts can cross while {the third notch|the carved fish|the iron ring} shows, and an hour's wading downstream will lose any tracker."
      nook: "in the top of the near post"
    subjects: [ford]
  - of: rest
    when: river
    words:
      noun: "Steps"
      sight: "**Eleven stepping stones** cross {river} below a bank of {plants}, and the sixth rocks."
      use: "Walkers cross dry, and the rocking stone knocks loudly enough to wake a camp."
      nook: "under the first stone"
    subjects: [stone]
  - of: rest
    when: river
    words:
      noun: "Haul"
      sight: "A **raft on a chain** crosses {river}, with a windlass on board and no ferryman."
      use: "It takes {four horses|a laden cart|ten people} at a time, and can be locked to either bank."
      nook: "in the windlass box"
    subjects: [ferry]
  - of: rest
    when: river
    words:
      noun: "Pool"
      sight: "Below a low fall, {river} turns in **a deep, slow pool** with a beach of {ground}."
      use: "A line left overnight takes 1d6 rations of {trout|eels|crayfish}, and the fall covers all talk."
      nook: "under the gutting stone"
    subjects: [pool]
  - of: rest
    when: river
    words:
      noun: "Holm"
      sight: "{river} parts round **a long island**, reached by a wade that is known to few."
      use: "No beast hunts there, so roll no night encounter."
      nook: "in a heap of flood wrack"
    subjects: [island]
  - of: rest
    when: river
    words:
      noun: "Bend"
      sight: "A bend of {river} has heaped up **years of driftwood**, bleached and dry."
      use: "There is fuel without end, and three hours' work makes a raft for six."
      nook: "under the biggest log"
    subjects: [driftwood]
  - of: rest
    when: river
    words:
      noun: "Trunk"
      sight: "A **fallen trunk** spans {river} at a narrow place, its top adzed flat and {cross-hatched|sanded|fitted with a rope}."
      use: "A led horse will cross it, and one fighter can hold it."
      nook: "in the root plate"
    subjects: [log]
  - of: rest
    when: river
    words:
      noun: "Landing"
      sight: "A **coracle hangs on a post** beside {river}, and another on the far bank."
      use: "The rule is to leave one on each side, which takes three crossings and some thought."
      nook: "under the seat"
    tone: comic
    subjects: [boat]
  - of: rest
    when: coast
    words:
      noun: "Cove"
      sight: "A **shingle cove** opens on {water}, with a ring bolt and a trickle of fresh water."
      use: "A boat drawn up here is safe from any squall, and unseen from {the land|the water|either side}."
      nook: "above the flood line"
    subjects: [cove]
  - of: rest
    when: coast
    words:
      noun: "Point"
      sight: "A **low headland** runs out into {water}, with a whitewashed pillar at the tip."
      use: "From its foot you can see {view}, and a passing boat will answer a hail on 2 in 6."
      nook: "behind the pillar"
    subjects: [headland]
  - of: rest
    when: coast
    words:
      noun: "Keel House"
      sight: "An **upturned boat** has been given a door and a chimney, on a bank above {water}."
      use: "It sleeps five, and with a day's caulking would float again."
      nook: "under the keel"
    subjects: [boat]
  - of: rest
    when: coast
    words:
      noun: "Scar"
      sight: "A **reef of flat rocks** runs out into {water}, black with mussels."
      use: "An hour's picking gives 1d6 rations with no roll, and one in a hundred parties finds a pearl."
      nook: "in a dry pothole"
    subjects: [shellfish]
  - of: rest
    when: coast
    words:
      noun: "Garth"
      sight: "An old **stone fish trap** curves out into {water}, and still works with nobody's help."
      use: "It holds 1d6 rations each morning, and the custom is to put back one fallen stone."
      nook: "in the landward end of the wall"
    subjects: [trap]
  - of: rest
    when: coast
    words:
      noun: "Watering"
      sight: "A **spring** falls from a bank straight into {water}, by a flat rock that serves as a quay."
      use: "Casks can be filled without landing, and from the bank you can see {view}."
      nook: "behind the fall"
    subjects: [spring]
  - of: rest
    when: road
    words:
      noun: "Halt"
      sight: "A **three-walled shelter** of {material} stands back from the road, with a hearth and a hitching rail."
      use: "A carrier passes {most mornings|every third day|at dusk}, and will take a letter or a hurt traveller for 1 gp."
      nook: "behind the hearth"
    subjects: [shelter]
  - of: rest
    when: road
    words:
      noun: "Milestone"
      sight: "A **tall milestone** has a mounting block on one side, and on the other a shelf to rest a pack on."
      use: "Travellers chalk the state of the road on it, so the next encounter along it is known beforehand."
      nook: "under the shelf"
    subjects: [milestone]
  - of: rest
    when: road
    words:
      noun: "Anvil"
      sight: "An **anvil is chained to a rock** by the road, under a roof of {material}."
      use: "With an hour and a fire, anyone can {reset a horseshoe|straighten a blade|mend a wheel's tyre}."
      nook: "under the anvil"
    subjects: [forge]
  - of: rest
    when: road
    words:
      noun: "Trough"
      sight: "At the top of a long pull, the road widens by **a stone trough** with {a dead mule's name|a widow's thanks|a rude verse} cut on it."
      use: "Beasts watered here go an hour longer that day, and the bank above shows {view}."
      nook: "behind the spout"
    subjects: [trough]
  - of: rest
    when: road
    words:
      noun: "Acre"
      sight: "A **walled acre of grass** beside the road is free to any traveller for one night."
      use: "Theft within the wall is punished by every carrier in {province}, and so does not happen."
      nook: "in the wall by the gate"
    subjects: [verge]
  - of: rest
    when: thorn-forest
    words:
      noun: "Carapace"
      sight: "The **shell of a giant tortoise** lies under the thorns, with {a curtain across the neck|a stovepipe through the top|a bench round the inside}."
      use: "It sleeps five, or four can {carry it over them through the worst thickets|float it as a boat|tip it up to catch a week's rain}."
      nook: "under the rim"
    subjects: [shell]
  - of: rest
    when: thorn-forest
    words:
      noun: "Grafts"
      sight: "Someone has grafted {pears|plums|medlars} on to **a row of thorn trees**, and clipped a path along it."
      use: "The fruit gives 1d6 rations, and the clippings make {needles|fish hooks|caltrops} by the handful."
      nook: "in the pruner's box"
    subjects: [graft, fruit]
  - of: rest
    when: thorn-forest
    words:
      noun: "Gutter"
      sight: "A **dry stream bed** runs under the briars, floored with {white sand|flat slates|old shed spines, worn blunt}."
      use: "A party can walk it upright and untorn, {except after rain|in single file|and unheard}."
      nook: "in an undercut of the bank"
    subjects: [stream]
  - of: rest
    when: thorn-forest
    words:
      noun: "Knoll"
      sight: "A **dome of bare rock** rises just clear of the thorns, and {beasts} sun themselves on it."
      use: "It is the one place to take armour off, and shows {view}."
      nook: "in a rain hollow"
    subjects: [rock]
  - of: rest
    when: thorn-forest
    words:
      noun: "Snippery"
      sight: "A lean-to holds **a pair of shears on a chain**, a grindstone and {a tub of goose grease|a mirror|a jar of drawn thorns}."
      use: "An hour here gets every spine out of a party, and heals {the day's scratches|a lamed mule|any that have festered}."
      nook: "behind the grindstone"
    subjects: [smith]
  - of: rest
    when: red-heath
    words:
      noun: "Salted Acre"
      sight: "Some old vengeance **sowed this acre with salt**, and the {plants} stop dead at its edge."
      use: "It is safe to sleep on, and a pocketful of the soil {makes a tendril let go|keeps a bedroll clear for a night|cures meat}."
      nook: "under the boundary post"
    subjects: [salt]
  - of: rest
    when: red-heath
    words:
      noun: "Pickings"
      sight: "The heath drops what it cannot digest in **one tidy heap**, mostly {buckles|horseshoes|buttons and teeth}."
      use: "An hour's sorting finds {any small iron thing that is needed|1d6 gp|a key, on 1 in 6 the right one}, and the plants round it are too full to bite."
      nook: "at the bottom of the heap"
    subjects: [bone]
  - of: rest
    when: red-heath
    words:
      noun: "Sundews"
      sight: "A **ring of giant sundews** surrounds a patch of clean gravel, with {a plank|a pair of stilts|a vaulting pole} for getting in."
      use: "They catch {every biting fly|anything that creeps|a thief about once a year}, and cannot reach the middle."
      nook: "under the gravel"
    subjects: [sundew]
  - of: rest
    when: red-heath
    words:
      noun: "Bare Mile"
      sight: "A herd of **iron-mouthed goats** has grazed a lane through the {plants}, and is winning."
      use: "Those who walk among them go unbitten, and may {take a quart of pink milk|cut a tuft that the heath shrinks from|follow them to water}."
      nook: "in their rubbing post"
    subjects: [goat]
  - of: rest
    when: savanna
    words:
      noun: "Spires"
      sight: "**Termite towers** as tall as riders all point one way, and one has been hollowed into {an oven|a sentry box|a cistern}."
      use: "Nobody who has seen them gets lost that day, and the tallest gives a sight of {view}."
      nook: "in a dead gallery"
    subjects: [termite]
  - of: rest
    when: savanna
    words:
      noun: "Pan"
      sight: "A **shallow waterhole** lies in a ring of trodden {ground}, with a platform in the tree above it."
      use: "Nothing hunts here {between dawn and noon|while the old bull is drinking|within the ring}, and the mud shows all that has passed in a week."
      nook: "on the platform"
    subjects: [pool]
  - of: rest
    when: savanna
    words:
      noun: "Guide Tree"
      sight: "A **small brown bird** waits in a dead tree, and chatters at anyone with {an axe|a pot|a smoking torch}."
      use: "It leads in half an hour to {a hive worth 1d6 rations|water|a fresh kill, abandoned}, and expects a share."
      nook: "in a split of the trunk"
    subjects: [bird, honey]
  - of: rest
    when: savanna
    words:
      noun: "Fig"
      sight: "One **spreading fig** shades a quarter of an acre, with {hammock hooks in its boughs|a game board cut in its roots|a ring of hearths beneath}."
      use: "A noon halt here {saves a day's water|rests mounts for two more hours|brings someone with news on 3 in 6}."
      nook: "among the hanging roots"
    subjects: [baboon, lookout]
  - of: rest
    when: marsh
    words:
      noun: "Float"
      sight: "A **raft of living reed**, an acre across, is tethered to a post and has {a hut|a goat|a bean patch} on it."
      use: "Cast off, it drifts {across the hex by morning|out of any pursuer's reach|round in a day to the same post}."
      nook: "under the mooring stone"
    subjects: [raft]
  - of: rest
    when: marsh
    words:
      noun: "Drain Mill"
      sight: "A **little wind pump** keeps one field dry, though {its farm is long gone|nothing is grown there|only the herons use it}."
      use: "There is firm camping for fifty, and its cap gives a sight of {view}."
      nook: "in the gearbox"
    subjects: [pump]
  - of: rest
    when: marsh
    words:
      noun: "Smokehouse"
      sight: "A **tarred smokehouse** stands on a bank among the {plants}, with {traps|glaives|a punt} hung under the eaves."
      use: "A night's work gives 2d6 rations of eel, and {no midge will follow you for a week|dry boots|a hot floor to sleep on}."
      nook: "up among the rods"
    subjects: [eel]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Chalk Rooms"
      sight: "**Three rooms** have been scooped in a chalk bank, with {beds|a manger|a chessboard} left standing in the solid."
      use: "No dust gets in, and anyone with a spoon may add {a shelf|a bunk|a back door} in an hour."
      nook: "in the newest niche"
    subjects: [cave]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Wash"
      sight: "A **warm soda pool** froths beside a slab worn smooth by {laundry|fullers|bathers}."
      use: "It takes {the acid out of boots for three days|any stain out of anything|the scent off a hunted party}."
      nook: "under the slab"
    subjects: [soap]
  - of: rest
    when: alkaline-flats
    words:
      noun: "White Road"
      sight: "A **ridge of chalk**, one cart wide, winds over the sour ground between {cairns|bleached poles|old boots on sticks}."
      use: "It spares boots and hooves, and shows so well by night that {it can be marched without a light|nobody gets lost|anything on it is seen a mile off}."
      nook: "at the second bend"
    subjects: [causeway]
  - of: rest
    when: karst
    words:
      noun: "Rising"
      sight: "A **whole river** comes out from under a cliff, green and cold, past {a ledge of ferns|a broken millstone|a row of votive cups}."
      use: "Things lost down any hole in the hex turn up here in {a day|three days|a week}, on a gravel bar."
      nook: "on the gravel bar"
    subjects: [spring]
  - of: rest
    when: karst
    words:
      noun: "Stack"
      sight: "A **tower of grey rock** has a chimney up the inside, with {a knotted rope|cut footholds|an ivy ladder}."
      use: "Six can sleep on top beyond any reach, and see {view}."
      nook: "in a solution hole"
    subjects: [tower]
  - of: rest
    when: floral-jungle
    words:
      noun: "Pads"
      sight: "**Lily pads** as wide as threshing floors cover a pond, and the nearest is {tied up like a boat|furnished with a stool|patched}."
      use: "Pollen sinks in the water, so sleepers afloat {breathe safely|are out of reach of ants|wake without the headache}."
      nook: "under the turned-up rim"
    subjects: [leaf]
  - of: rest
    when: floral-jungle
    words:
      noun: "Comb"
      sight: "A **deserted honeycomb** hangs to the ground, with cells the size of {bunks|barrels|sentry boxes}."
      use: "A sleeper can be sealed in behind a wax lid, and there is wax enough for {a month's candles|every ear in the party|proofing a boat}."
      nook: "in a top cell"
    subjects: [wax]
  - of: rest
    when: tanglebrack
    words:
      noun: "Boar Gate"
      sight: "Wild pigs keep **a straight tunnel** open through the {plants}, and use it only {at dusk|at dawn|by night}."
      use: "At any other time it saves {two hours|three hours on hands and knees|a day's cutting}."
      nook: "in a side wallow"
    subjects: [boar]
  - of: rest
    when: tanglebrack
    words:
      noun: "Bramble Hall"
      sight: "One **ancient bramble** has died in the middle, leaving a dome with {a skylight|a spring|a floor of dry leaves} in it."
      use: "It gives 1d6 rations of {berries|wrens' eggs|young shoots}, and nothing larger than a fox can get in unheard."
      nook: "under the old crown"
    subjects: [bramble]
  - of: rest
    when: slimepots
    words:
      noun: "Lid"
      sight: "One great pot has **dried to a horny lid**, on which someone has built {a hearth|a sheepfold|a skittle alley}."
      use: "Live slime will not touch dead, so a camp here is safe, and a slab of it makes {a shield|a sledge|a boot sole} that no slime harms."
      nook: "under the edge of the lid"
    subjects: [crust]
  - of: rest
    when: slimepots
    words:
      noun: "Newt Spring"
      sight: "A **thread of clean water** is kept open by {beasts}, which eat the slime as fast as it comes."
      use: "It fills a skin in ten minutes, and {one of them in a jar will keep a cask sweet|a smear of their spawn guards leather for a night|they flee a minute before any flow}."
      nook: "under the lip of the spring"
    subjects: [newt]
  - of: rest
    when: slime-jungle
    words:
      noun: "Slug Road"
      sight: "Great slugs have left **a hard, glassy trail** through the trees, {a yard wide|banked at the bends|with their eggs along the verge}."
      use: "A party sitting on {shields|a greased hide|big leaves} can slide down it, and save two hours."
      nook: "at the top of the run"
    subjects: [slug]
  - of: rest
    when: slime-jungle
    words:
      noun: "Umbrellas"
      sight: "A stand of **waxy leaves**, each as big as a door, sheds the drip on to {a ring of fungus|a neat gutter|its neighbours}."
      use: "One cut leaf keeps {a traveller|a fire|a bow and quiver} dry for two days."
      nook: "in a rolled leaf"
    subjects: [leaf]
  - of: rest
    when: carr
    words:
      noun: "Dam"
      sight: "A **beaver dam** crosses the worst water, and has been {trodden into a path|given a handrail|mended with someone's oar}."
      use: "It saves an hour, and the beavers slap the water when {anything large is near|a stranger comes|the flood is rising}."
      nook: "in the old lodge"
    subjects: [beaver]
  - of: rest
    when: carr
    words:
      noun: "Heronry"
      sight: "**Forty nests** weigh down a clump of alders, above the only {gravel bank|dry hummock|stone floor} in the wood."
      use: "Dropped fish give 1d6 rations, and the tallest tree shows {view}."
      nook: "in a fallen nest"
    subjects: [heron]
  - of: rest
    when: muck-meadow
    words:
      noun: "Pollards"
      sight: "A line of **pollard willows** marks a buried causeway, and each has {a seat in its crown|a flood mark|a number}."
      use: "The ground beside them stays firm in any rain, for {carts|horses|walkers in file}."
      nook: "in the crown of the third"
    subjects: [willow]
  - of: rest
    when: muck-meadow
    words:
      noun: "Rick"
      sight: "A **hayrick on a raft** is tethered in mid-meadow, and rises with {the floods|a family of voles aboard|its ladder}."
      use: "It sleeps six dry in any weather, and {feeds their mounts|hides them entirely|can be poled off when the meadow turns}."
      nook: "an arm deep in the hay"
    subjects: [hay]
  - of: rest
    when: mudflats
    words:
      noun: "Perch"
      sight: "A **barrel on a tall post**, with rungs, was put up for {the stranded|a wildfowler|a hermit}."
      use: "Three can sit in it dry, and see {view}."
      nook: "in the bottom of the barrel"
    subjects: [post]
  - of: rest
    when: mudflats
    words:
      noun: "Brick Bank"
      sight: "A **bank of spoiled bricks** is all that is left of {a kiln|a sea wall|a town that was ordered and never built}."
      use: "It is firm and dry, and an hour's stacking makes {a windbreak|an oven|a breastwork}."
      nook: "behind a glazed brick"
    subjects: [clay]
  - of: rest
    when: dolebog
    words:
      noun: "Larder"
      sight: "A **stone-lined pit** in the bog has a lid, and a notice that says {take one, leave one|wipe your feet|not the grey}."
      use: "Food sunk in it keeps for years, and there are 1d6 rations of {bog butter|old cheese|pickled duck} there now."
      nook: "under the lid"
    subjects: [cheese]
  - of: rest
    when: dolebog
    words:
      noun: "Warm Bank"
      sight: "The ferment runs hot under **one turf bank**, which steams and is covered in sleeping {beasts}."
      use: "A night on it needs no fire, and {dries all gear|eases any ache|hatches any egg}."
      nook: "under the warmest turf"
    subjects: [steam]
  - of: rest
    when: wispmarsh
    words:
      noun: "Finch Post"
      sight: "**Wild finches** nest on one islet only, in {a dead willow|a wrecked punt|a row of old lanterns}."
      use: "The air is always good where they are, and one carried in a hat {faints before bad gas|sings at a true lantern|flies home to firm ground}."
      nook: "in last year's nest"
    subjects: [canary]
  - of: rest
    when: wispmarsh
    words:
      noun: "Gas Tap"
      sight: "A **wooden spigot** has been driven into a swelling of the {ground}, with spare bladders on a hook."
      use: "Each bladderful {burns as a lamp for an hour|lifts a pound|goes off like a thunderclap}, and this is the one place where it can be drawn safely."
      nook: "under the hook"
    subjects: [bladder]
  - of: rest
    when: bolster-heath
    words:
      noun: "Cushion"
      sight: "One **dead cushion plant**, as big as a cottage, has been quarried for {fuel|tinder|resin} on one side."
      use: "A lump burns all night, and the hollow {sleeps four|hides a horse|rings like a drum when anyone approaches}."
      nook: "in the back of the cut"
    subjects: [resin]
  - of: rest
    when: bolster-heath
    words:
      noun: "Sponge"
      sight: "A **bright green mound** has a flat stone on top, and a cup on a string at the bottom."
      use: "Sit on the stone and it gives {a pint of clean water|a bitter tea that eases sprains|a squirt that carries ten feet}."
      nook: "under the stone"
    subjects: [water]
  - of: rest
    when: heatherland
    words:
      noun: "Bothy"
      sight: "A **heather-thatched bothy** crouches by a burn, with {a box bed|a peat fire smoored under ash|a still behind the wall}."
      use: "Its door is painted white to be found in mist, and a night there {dries everything|is as good as an inn|brings a shepherd with news on 3 in 6}."
      nook: "in the meal chest"
    subjects: [peat]
  - of: rest
    when: heatherland
    words:
      noun: "Howe"
      sight: "A **robbed barrow** has been swept out, and given {a door|a bracken bed|a chimney} by the living."
      use: "Its owner has long since left, and the top shows {view}."
      nook: "in the empty cist"
    subjects: [barrow]
  - of: rest
    when: prairie
    words:
      noun: "Burrows"
      sight: "A mile of **ground squirrels' burrows** has been grazed too short to burn, and every mound has a sentry."
      use: "They whistle differently for {riders, wolves and hawks|friend and stranger|fire and storm}, and an hour's listening teaches the code."
      nook: "down the burrow with a stick in it"
    subjects: [marmot]
  - of: rest
    when: prairie
    words:
      noun: "Rubbing Stone"
      sight: "One **red boulder** lies in a moat worn by herds, polished to the height of {a bull's shoulder|a rider's knee|something much taller}."
      use: "Shed wool enough for {a blanket|a rope|a week's tinder} lies round it, and the top shows {view}."
      nook: "on top, out of the cattle's reach"
    subjects: [boulder]
  - of: rest
    when: ripshard
    words:
      noun: "Blister"
      sight: "A **bubble in the glass rock**, as big as a room, has been broken into and its doorway {ground smooth|bound with leather|hung with sacking}."
      use: "The floor is as smooth as a plate, and the walls show {whatever moves outside|the stars, doubled|a sleeper's fever as a red glow}."
      nook: "in a smaller bubble"
    subjects: [bubble]
  - of: rest
    when: ripshard
    words:
      noun: "Last"
      sight: "A **heap of ruined boots** stands by a last, a hammer and a stack of {oak soles|tortoise plates|old shield boards}."
      use: "An hour's work shoes a party for {this hex and the next|three days of shards|the whole barren, if they tread lightly}."
      nook: "in a boot with the foot gone"
    subjects: [sole]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Dew Heaps"
      sight: "**Cones of loose stones** stand in rows, each with {a vine|a gourd|a stunted fig} at its foot."
      use: "They sweat at dawn, and a cloth laid under one gives {a pint|enough for a mule|a day's water for one}."
      nook: "inside the end cone"
    subjects: [dew]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Stranded Wain"
      sight: "A **great wagon** lies where a flood left it, on top of a rock, with {its tilt still on|a ladder against it|hens gone wild beneath}."
      use: "No flood has come so high since, and the driver's seat shows {view}."
      nook: "in the tool box"
    subjects: [wagon]
  - of: rest
    when: hills
    words:
      noun: "Beacon"
      sight: "An **iron fire basket** stands on a bald top, with {dry furze|tarred rope|a watcher's hut} beside it."
      use: "It may be lit by anyone in real need, and looks out on {view}."
      nook: "under the fuel"
    subjects: [beacon]
  - of: rest
    when: hills
    words:
      noun: "Sheepwash"
      sight: "A brook has been dammed into **a stone-lined pool**, with {a plank to dive from|pens on either side|a sluice that still works}."
      use: "A dip rids man or beast of {ticks and fleas|a day's weariness|any scent}, and the pens will hold a string of horses."
      nook: "behind the sluice board"
    subjects: [wash]
  - of: rest
    when: hills
    words:
      noun: "Hollow Way"
      sight: "A **sunken lane**, twenty feet deep and roofed with {plants}, climbs between two hills."
      use: "Nobody on the ridges can see into it, so a party crosses the hex {unobserved|out of the wind|an hour sooner}."
      nook: "in a badger's old doorway"
    subjects: [lane]
  - of: rest
    when: hills
    words:
      noun: "Whistler"
      sight: "A **holed stone** on a shoulder of the hill sounds one note in {a west wind|a rising gale|the hour before rain}."
      use: "It can be steered by in cloud, and from beside it you can see {view}."
      nook: "in the packing stones"
    subjects: [stone]
  - of: rest
    when: mountains
    words:
      noun: "Cold Store"
      sight: "A **cleft full of old snow** has been fitted with a door and {meat hooks|shelves|a visitors' slate}."
      use: "There are 1d6 rations of {goat|marmot|hard cheese} in it, to be replaced by whoever can."
      nook: "behind the last hook"
    subjects: [ice]
  - of: rest
    when: mountains
    words:
      noun: "Goat Walk"
      sight: "Wild goats use **a ledge behind a buttress** that looks, from below, like {a shadow|a crack|nothing at all}."
      use: "It turns the worst of the climb and saves two hours, for {walkers|mules led singly|anyone who does not look down}."
      nook: "at the turn of the ledge"
    subjects: [goat]
  - of: rest
    when: mountains
    words:
      noun: "Summer Fort"
      sight: "A **roofless guard post** straddles the path, left by {an empire|a customs service|an army that went on and did not return}."
      use: "Its cistern is sound and its gate still bars, and the wall walk shows {view}."
      nook: "in the guardroom hearth"
    subjects: [wall]
  - of: rest
    when: mountains
    words:
      noun: "Scree"
      sight: "A **tongue of fine scree** drops two thousand feet, with {a cairn|a heap of worn-out boots|a painted arrow} at the top."
      use: "It can be run down in ten minutes, which saves {three hours|half a day|a night on the mountain}, and nothing will follow."
      nook: "under the top marker"
    subjects: [scree]
