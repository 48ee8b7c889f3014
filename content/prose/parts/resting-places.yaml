# What is there in a quiet hex. `sight` is what anyone sees, `use` is what it is good for, and `nook` is where things are
# left. `{view}` lists the named neighbours that can be seen. Told alone, it has its own `title` and `secret`. Told with
# callers, a resident or a find, it takes their secret, and `noun` ends its name.
parts:
  - of: rest
    when: hills
    words:
      noun: "Dew Pond"
      title: "The Unfailing Pond"
      sight: "A clay-lined **dew pond** lies on the very top of a ridge, and {beasts} come to it at dusk."
      use: "It has never been known to fail, and from its rim you can see {view}."
      nook: "under the rim stones"
      secret: "It is lined with a wizard's cloak, under the clay, which sweats a barrel a night wherever it is spread. Taking it leaves every flock in the hex dry."
    subjects: [pond]
  - of: rest
    when: hills
    words:
      noun: "Fold"
      title: "The Lambing Fold"
      sight: "A round **drystone fold** sits in a crease of the hill, out of the wind and hidden by {plants}."
      use: "One sentry can hold the only gap, and {no fire inside can be seen from below|beasts penned here cannot be stampeded|the wall throws back any footstep within a bowshot}."
      nook: "in the lambing hole"
      secret: "At dawn it holds one more beast than was penned. The extra is sound and willing, and is called home by a horn at the next new moon, with its load."
    subjects: [fold]
  - of: rest
    when: hills
    words:
      noun: "Spring"
      title: "The Spouting Trough"
      sight: "Where the turf meets the rock, a **spring** runs out through {a ram's skull|a cracked helmet|a length of lead pipe} into a trough."
      use: "{Lame beasts stood in it for an hour walk sound|A wound washed in it will not fester|Skins filled here stay sweet for a month}."
      nook: "behind the trough"
      secret: "The trough is a stone coffin, with directions to its owner's other grave cut inside. That one, a mile uphill, has the 80 gp of ornaments."
    subjects: [spring]
  - of: rest
    when: hills
    words:
      noun: "Ridgeway"
      title: "The Sunken Track"
      sight: "A **green track**, sunk to the axle by old traffic, keeps to the crest between banks of {plants}."
      use: "It saves an hour in crossing the hex, and shows you {view}."
      nook: "at the halfway stone"
      secret: "A dead army marches it each new moon, and harms nobody who steps aside. Whoever falls in behind covers thirty miles by dawn, and is on the roll thereafter."
    subjects: [ridgeway]
  - of: rest
    when: hills
    words:
      noun: "Rings"
      title: "The Three Ramparts"
      sight: "Three **turf ramparts** ring a hilltop, with nothing inside them but {plants} and sky."
      use: "A camp here cannot be surprised, and the gateway looks out on {view}."
      nook: "in the inner ditch"
      secret: "Its first defenders still keep the watch, and shake sleepers awake. If someone tells them that they are relieved, they leave for good, and show where their 90 gp of pay is."
    subjects: [rampart]
  - of: rest
    when: hills
    words:
      noun: "Delph"
      title: "The Half-cut Stone"
      sight: "A small **worked-out quarry** faces the sun, with a level floor and one half-cut {millstone|coffin|gatepost} still in the rock."
      use: "The stone stays warm until dawn, and the spoil heap gives {whetstones for the picking|sling stones by the sackful|chalk enough to mark a dungeon}."
      nook: "in a drill hole"
      secret: "The mason stopped because the block spoke. An hour's work would free it, and it pays with the whereabouts of any one thing underground."
    subjects: [quarry]
  - of: rest
    when: hills
    words:
      noun: "Lynchets"
      title: "The Wild Terraces"
      sight: "**Old plough terraces** step down the sunny side of a hill, and {beans|onions|small sour berries} have gone on growing there unasked."
      use: "An hour's picking gives 1d6 rations with no roll, once a week."
      nook: "in the top terrace wall"
      secret: "A blind woman tends them by night, having been reported dead to spare her a trial. She knows by their tread everyone who has passed this month."
    subjects: [terrace, fruit]
  - of: rest
    when: hills
    words:
      noun: "Kiln"
      title: "The Cold Kiln"
      sight: "A cold **lime kiln** is built into the slope, its arch dry and its floor deep in old straw."
      use: "It sleeps six, and the flue draws so well that {wet gear dries in an hour|no smoke shows|green wood will burn}."
      nook: "up the flue"
      secret: "The last load was never drawn. In the lime is the perfect hollow of a man, and wax poured in would give the face of a tax collector who is said to have absconded."
    subjects: [kiln]
  - of: rest
    when: hills
    words:
      noun: "Cairn"
      title: "The Steering Cairn"
      sight: "A **cairn** twice a rider's height marks the highest of these hills, and {has steps up one side|is hollow on the lee side|carries a mast with a rag on it}."
      use: "From the top you can take bearings on {view}, and cannot get lost that day."
      nook: "under the capstone"
      secret: "Each stone was left by a soldier going to battle, to be taken off on the way home. Carry one to the family whose mark it bears, and they owe you a kinsman's help."
    subjects: [cairn]
  - of: rest
    when: hills
    words:
      noun: "Combe"
      title: "The Listening Combe"
      sight: "A steep **combe** ends in a half-circle of rock, with a floor of {ground} as level as a table."
      use: "The rock gathers sound, so that a sentry there hears {riders a mile off|whatever is said on the path above|rain coming an hour before it falls}."
      nook: "on a ledge at the back"
      secret: "The rock gives back at midnight whatever it heard at noon. Yesterday two people on the path agreed on where to rob the next party through."
    subjects: [echo]
  - of: rest
    when: hills
    words:
      noun: "Warren"
      title: "The Long Warren"
      sight: "A row of **long turf mounds** was raised for rabbits by some lord whom they have outlasted."
      use: "Snares set at dusk give 1d6 rations by morning, and the warrener's {hut still has half a roof|cellar is dry|tower still has its stair}."
      nook: "in the end burrow"
      secret: "One of the mounds is older than the rest. Its rabbits kick out amber beads, 1d6 a day at 5 gp each, and digging for more wakes the wearer."
    subjects: [warren]
  - of: rest
    when: hills
    words:
      noun: "Horse"
      title: "The Turf Horse"
      sight: "A **running horse**, eighty paces long, has been cut through the turf to the pale rock, and someone keeps it weeded."
      use: "Nobody will draw a weapon within its outline, and from the eye you can see {view}."
      nook: "under the turf of the eye"
      secret: "Whoever scours it from nose to tail, a day's work, finds a pale horse waiting at dusk. It will carry one rider until sunrise, over water too."
    subjects: [figure]
  - of: rest
    when: hills
    words:
      noun: "Level"
      title: "The Short Adit"
      sight: "A **miners' trial** goes ten paces into the hill and stops, having found {nothing|only water|one fossil shell}."
      use: "It is dry, has one door, and stays so even in warmth that {meat keeps a week|a fever breaks in a night|nobody needs a fire}."
      nook: "on the candle shelf"
      secret: "The end wall is a foot thick and made of painted clay. The miners struck silver, hid it from their lord, and were hanged for something else; a week's digging yields 150 gp."
    subjects: [adit]
  - of: rest
    when: hills
    words:
      noun: "Lone Tree"
      title: "The Meeting Tree"
      sight: "One **wind-bent tree** stands in a saddle between two hills, its roots polished by {sitters|tether ropes|scratching cattle}."
      use: "Every path in the hex meets here, and the lowest bough gives a sight of {view}."
      nook: "in the fork of the trunk"
      secret: "Seven paths come in, and by moonlight eight go out. The eighth ends in an hour at the door of whoever the walker has most wronged."
    subjects: [tree]
  - of: rest
    when: hills
    words:
      noun: "Seat"
      title: "The Hilltop Armchair"
      sight: "Somebody has carved **an armchair** out of a hilltop boulder, with a footstool and a hole for a mug."
      use: "Ten minutes in it are as good as an hour's rest, and it faces {view}."
      nook: "under the footstool"
      secret: "It belongs to a retired giant-killer, who comes up at four and stands there, breathing. Give it up promptly and he tells you where he left the beans."
    tone: comic
    subjects: [bench]
  - of: rest
    when: hills
    words:
      noun: "Slide"
      title: "The Turf Chute"
      sight: "A **chute of slick turf** runs from the ridge to the valley floor, with a stack of {old shields|tea trays|ox hides} at the top."
      use: "Going down saves two hours, and it is manners to {carry one back up|shout first|mend the haystack at the bottom}."
      nook: "under the stack"
      secret: "The record is held by a bishop, incognito, who gives 20 gp to anyone who beats it and then has the course greased against them."
    tone: comic
    subjects: [slide]
  - of: rest
    when: mountains
    words:
      noun: "Refuge"
      title: "The Chained Hut"
      sight: "A **stone hut** is chained to the rock below the pass, with {a stove and a rack of split wood|six bunks and a barrel of meal|a bell to ring in cloud}."
      use: "A night here is as good as one at an inn, and the rule is to leave as much as you use."
      nook: "in the rafters"
      secret: "The chains are slack by day. Each night the hut drags itself a few yards towards anyone who is lost on the pass, so that its door points at them."
    subjects: [hut]
  - of: rest
    when: mountains
    words:
      noun: "Baths"
      title: "The Three Basins"
      sight: "A **hot spring** fills three rock basins, each cooler than the last, among bare {ground}."
      use: "An hour's soak {draws out a poison|cures a forced march|takes the scent off a hunted party}, and the ground beside it is warm to sleep on."
      nook: "behind the top basin"
      secret: "A fourth basin, behind the steam, is hot enough to scald <endure 1d6>. Bathers have thrown 70 gp into it, and a curse stays behind with the skin."
    subjects: [spring]
  - of: rest
    when: mountains
    words:
      noun: "Stair"
      title: "The Iron Rungs"
      sight: "**Iron rungs** climb a cliff that the path takes half a day to go round, and are {newly greased|stamped with a dead king's mark|spaced for someone rather taller}."
      use: "Walkers save three hours by them, and at the top can see {view}."
      nook: "on the resting ledge"
      secret: "The fortieth rung pulls out, and is the key to a door behind the ledge. Inside are a hundred pikes in grease, for a rising that has not been called yet."
    subjects: [stair]
  - of: rest
    when: mountains
    words:
      noun: "Howff"
      title: "The Fallen Slab"
      sight: "A **fallen slab** as big as a barn rests on two others, and the gaps have been packed with turf."
      use: "Eight can sleep beneath it, safe from {any rockfall|anything larger than a man|the worst storm of the year}."
      nook: "in a crack of the roof"
      secret: "One of the two supports is a troll, caught by the sun with its arms up. It wakes at night, cannot let go, and trades the mountain's news for being fed."
    subjects: [boulder]
  - of: rest
    when: mountains
    words:
      noun: "Tarn"
      title: "The Fearless Fish"
      sight: "A **black tarn** lies in a bowl of cliffs, with one beach of {ground} just big enough for tents."
      use: "Its {trout|char|crayfish} have never learnt caution, and give 1d6 rations an hour."
      nook: "under an upturned coracle"
      secret: "The fish are fearless because they are fed. A widow rows out monthly with bread for her drowned son, and would give her 50 gp of savings to have him brought up."
    subjects: [tarn]
  - of: rest
    when: mountains
    words:
      noun: "Window"
      title: "The Rock Window"
      sight: "The path crosses the ridge through **a hole in the rock**, as tall as a church and {humming with wind|hung with rags|black with old fires}."
      use: "Two can hold it against any number, and it frames {view}."
      nook: "in a niche at shoulder height"
      secret: "Seen through it, the country is as it will be in a month. Just now there is a column of smoke over the nearest settlement."
    subjects: [col]
  - of: rest
    when: mountains
    words:
      noun: "Shieling"
      title: "The Hanging Meadow"
      sight: "A **hanging meadow**, unseen from below, holds a turf hut and more grass than the rest of the range together."
      use: "Beasts that graze a night here {go two days without fodder|lose their lameness|climb next day at full pace}."
      nook: "in the cheese hole"
      secret: "Six horses here were stolen from six different lords, and their brands have nearly grown out. Each is worth 30 gp in reward, and the thief is back in three days."
    subjects: [pasture]
  - of: rest
    when: mountains
    words:
      noun: "Poles"
      title: "The Marked Scree"
      sight: "A line of **tall poles** crosses the scree, each within sight of the last and topped with {a goat's skull|a tin rattle|a tuft of red wool}."
      use: "Whoever keeps to them cannot get lost, and passes under no loose rock."
      nook: "at the foot of the ninth pole"
      secret: "A second line, sawn off at the ground, leads to a hamlet that wished to be forgotten during a plague. Its nine survivors do not know that it is over."
    subjects: [pole]
  - of: rest
    when: mountains
    words:
      noun: "Span"
      title: "The Sound Bridge"
      sight: "A **rope bridge** crosses a gorge from one {iron ring|carved post|dwarf pine} to another, and is in excellent repair."
      use: "It saves two hours, bears one laden mule at a time, and can be drawn in from {either end|the upper end|the lower end} in a minute."
      nook: "in the rope locker"
      secret: "A spider as big as a pony renews the ropes by night, and takes only birds. Someone has posted 60 gp for its head, and the bridge would not last a season."
    subjects: [bridge]
  - of: rest
    when: mountains
    words:
      noun: "Top"
      title: "The Weather Top"
      sight: "An easy shoulder leads to a **flat summit**, where a ring wall keeps the wind off {a stone table|a sundial|a bronze arrow on a pivot}."
      use: "In clear weather it shows {view}, and tomorrow's weather as well."
      nook: "in the ring wall"
      secret: "Tomorrow's weather lies in a hollow under the wall, the size of a sheep. It can be driven off with shouts, or carried down in a blanket to somewhere else."
    subjects: [summit]
  - of: rest
    when: mountains
    words:
      noun: "Gallery"
      title: "The Cliff Gallery"
      sight: "For half a mile the path runs in **a gallery cut into the cliff**, with {windows every ten paces|a gutter of sweet water|stalls for mules}."
      use: "Slides pass harmlessly overhead, and the last opening looks out on {view}."
      nook: "behind a loose sill"
      secret: "There is one more opening outside than in. A climber finds a walled-up toll room, the collector, and 110 gp in a dead king's coin."
    subjects: [gallery]
  - of: rest
    when: mountains
    words:
      noun: "Hoist"
      title: "The Basket Hoist"
      sight: "A **basket on a rope** serves a sheer face, balanced by a second one that holds {a stone bishop|an anvil|a very calm goat}."
      use: "It saves three hours for anyone lighter than the counterweight, and others are expected to think about why."
      nook: "in the bottom of the basket"
      secret: "The counterweight has been going up and down for years and is owed, by the tariff on the post, 212 gp. A lawyer is on the way."
    tone: comic
    subjects: [basket]
  - of: rest
    when: mountains
    words:
      noun: "Horn"
      title: "The Crag Horn"
      sight: "A **twelve-foot horn** is bolted to a crag, beside a notice that lists what each blast means and begs for no tunes."
      use: "One blast brings {a guide within three hours|a large dog with a small keg|down whatever rock was going to fall today}."
      nook: "down the bell of the horn"
      secret: "The tune that the notice fears is the mating call of something two valleys off. It is lonely, enormous and happy to carry luggage."
    tone: comic
    subjects: [horn]
  - of: rest
    when: plains
    words:
      noun: "Barn"
      title: "The Far Barn"
      sight: "A **field barn** on stone mushrooms stands miles from any farm, with {last year's hay in it|a ladder that pulls up|owls in the gable}."
      use: "The loft sleeps ten unseen, and its hatch commands {view}."
      nook: "on the tie beam"
      secret: "Each harvest a stranger fills it, and it is empty by spring. Under the floor is a ledger of forty households that the stranger once ruined, with nine still to be repaid."
    subjects: [barn]
  - of: rest
    when: plains
    words:
      noun: "Well Sweep"
      title: "The Truce Well"
      sight: "The long arm of a **well sweep** shows for miles above the {plants}, with a {boulder|broken anvil|church bell} for its weight."
      use: "The water is sweet, and by old custom no quarrel may be pursued within the arm's reach."
      nook: "under the well kerb"
      secret: "A murderer has lived within the arm's reach for six years, in a pit under a hurdle. He knows every traveller's business, and would trade it all for an escort."
    subjects: [well]
  - of: rest
    when: plains
    words:
      noun: "Dell"
      title: "The Hidden Dell"
      sight: "An old **marl pit**, grown round with {plants}, cannot be seen until you are at its edge."
      use: "It hides twenty with their horses, and a fire at the bottom draws no encounter."
      nook: "among the roots"
      secret: "A courier's horse was buried here in haste, with the saddle on. The despatch in it pardons someone who is still in prison."
    subjects: [hollow]
  - of: rest
    when: plains
    words:
      noun: "Orchard"
      title: "The Nine Trees"
      sight: "Nine **fruit trees** stand in rows where a farm once was, and still bear {pears|quinces|black figs}."
      use: "They give 1d6 rations with no roll, and the old {cellar|oven|dovecote} keeps the rain off four."
      nook: "in a hollow trunk"
      secret: "Each was planted over one of the family, and its fruit gives a dream of their last day. The ninth shows who barred the door, and he is alive and respected."
    climates: [mild, hot]
    subjects: [orchard]
  - of: rest
    when: plains
    words:
      noun: "Toot"
      title: "The Bare Mound"
      sight: "One **grassy mound**, the height of a house, is the only rising ground for miles, and is worn bare on top."
      use: "Whoever stands there sees {view}, and any company within six miles."
      nook: "in a rabbit scrape"
      secret: "Three stamps on the top bring a voice from below, which asks who is king. It pays one gold ring, worth 25 gp, for each change since it last heard."
    subjects: [mound]
  - of: rest
    when: plains
    words:
      noun: "Hedge"
      title: "The Green Lane"
      sight: "A **double hedge** runs dead straight for three miles, with a green lane inside it roofed by {plants}."
      use: "A party can cross half the hex in it unseen, and dry."
      nook: "in the one gatepost"
      secret: "It is the whole of a small kingdom, three miles by four yards, where no outside warrant runs. The queen is a hedger, and grants asylum for a day's work."
    subjects: [hedge]
  - of: rest
    when: steppe
    words:
      noun: "Well"
      title: "The Skull Well"
      sight: "A ring of **horse skulls on poles** marks a well that would otherwise be missed at twenty paces."
      use: "The rope is {sixty feet long and sound|kept under the third skull|gone, so bring your own}, and there is water for a hundred head."
      nook: "under the well lid"
      secret: "One skull whinnies when riders are within three miles. It works anywhere, and the clan that set it up will follow it to the world's end."
    subjects: [well]
  - of: rest
    when: steppe
    words:
      noun: "Stone Wife"
      title: "The Woman with the Cup"
      sight: "A squat **stone woman** holds a cup at her belt, and stares across the {plants}."
      use: "She faces the nearest water, an hour off, and from her mound you can see {view}."
      nook: "in her cup"
      secret: "Fill her cup with milk, and by dawn she has turned to face whatever the giver has lost. Until someone turns her back, travellers will miss the water."
    subjects: [statue]
  - of: rest
    when: steppe
    words:
      noun: "Winter Camp"
      title: "The Sunken Huts"
      sight: "**Sunken hut floors** lie in the lee of a bluff, beside a stack of dried dung as tall as a rider."
      use: "There is fuel for any number of nights, and a tent pitched here {will stand any wind|cannot be seen from the plain|stays warm till dawn}."
      nook: "inside the stack"
      secret: "One hut is sealed with felt, and a family of six sleeps in it like bears. They have overslept by two years, and their herd is in a neighbour's hands."
    subjects: [dugout]
  - of: rest
    when: steppe
    words:
      noun: "Lick"
      title: "The Tongued Caves"
      sight: "A **bank of grey salt** has been hollowed into caves by the tongues of antelope and wild horses."
      use: "A hunter who waits at dawn gets 2d6 rations, and the salt to keep them."
      nook: "in the deepest hollow"
      secret: "The beasts have licked their way to a man in the salt, with a gold collar worth 100 gp. One more season will free his arms, and his eyes already move."
    subjects: [salt]
  - of: rest
    when: woods
    words:
      noun: "Hearth"
      title: "The Burners' Clearing"
      sight: "A round, level **charcoal hearth** makes a clearing among the {plants}, with a turf hut at its edge."
      use: "Raking the floor gives a sack of fuel that burns without smoke, and {no insect will cross it|every track on it shows|the hut is dry}."
      nook: "in the turf of the hut"
      secret: "The last burn hid a wagon. Raking turns up its lock plates, 40 gp in fused coin, and a carrier's badge whose owner is blamed for running off with the load."
    subjects: [clearing]
  - of: rest
    when: woods
    words:
      noun: "Hollow Tree"
      title: "The Room in the Trunk"
      sight: "A living tree is **hollow enough for six**, and has been fitted with {a door|a bench|a chimney}."
      use: "Pegs go up the inside to the crown, from which you can see {view}."
      nook: "in a knothole"
      secret: "The tree closes on anyone who sleeps in it wounded, and lets them out whole in three days. Friends who take an axe to it undo the cure."
    subjects: [tree]
  - of: rest
    when: woods
    words:
      noun: "Ride"
      title: "The King's Ride"
      sight: "A **grassy ride**, cut for some king's hunting, runs straight through the {plants}, and deer keep it open."
      use: "It saves an hour, and nobody who follows it gets lost."
      nook: "in the old shooting stand"
      secret: "The king's last quarry, a white hart in a gold collar, crosses at dawn. The collar is worth 120 gp, and whoever takes it is hunted by his hounds in its place."
    subjects: [ride]
  - of: rest
    when: woods
    words:
      noun: "Nuttery"
      title: "The Tidy Coppice"
      sight: "An acre of **nut trees** has been coppiced by someone with a tidy mind, and {beasts} are fat here."
      use: "It gives 1d6 rations with no roll, and straight poles for {spears|a litter|a raft}."
      nook: "under the chopping block"
      secret: "The poles are being grown to order, all nine feet long. Someone collects three hundred at the next new moon, with pike heads to fit, and pays 10 gp for silence."
    subjects: [nut]
    climates: [mild, hot]
  - of: rest
    when: wooded-hills
    words:
      noun: "Crag"
      title: "The Bare Crag"
      sight: "One **bare crag** stands out above the {plants}, with a goat path up the back."
      use: "It is the only view for miles, and takes in {view}."
      nook: "under a flat stone on top"
      secret: "From the top, one patch of younger trees makes the shape of a village, street by street. Its well is still there, with 60 gp of church plate down it."
    subjects: [crag]
  - of: rest
    when: wooded-hills
    words:
      noun: "Flume"
      title: "The Dry Flume"
      sight: "A dry **timber flume** crosses three ravines on trestles, and is {just wide enough to walk in|roofed with moss|sound in every peg}."
      use: "It saves two hours, and no ravine need be rolled for."
      nook: "under the first trestle"
      secret: "The sluice at the top still works, and would send a raft of six to the valley in ten minutes. It would also sweep off anyone who was following."
    subjects: [flume]
  - of: rest
    when: wooded-hills
    words:
      noun: "Falls"
      title: "The Thin Fall"
      sight: "A thin **waterfall** hangs before a dry ledge, where someone has laid a bed of {plants}."
      use: "Six can sleep behind it, and neither dogs nor trackers will find them."
      nook: "at the back of the ledge"
      secret: "Seen through the water, anyone who is disguised or changed looks as they truly are. The bed is that of a woman who brings her suitors here."
    subjects: [waterfall]
  - of: rest
    when: plateau
    words:
      noun: "Edge"
      title: "The Cross Wall"
      sight: "At the lip of the scarp, a **stone windbreak** shaped like a cross gives shelter from any quarter."
      use: "Sleepers in it need no fire, and wake to {view}."
      nook: "in the angle of the walls"
      secret: "Each of the four bays belongs to a wind. Whoever leaves a meal in one has that wind at their back for three days, and the opposite one for an enemy."
    subjects: [scarp]
  - of: rest
    when: plateau
    words:
      noun: "Stack"
      title: "The Peat Stack"
      sight: "A **peat stack** with a turf roof stands by the only bog on the tableland, and {beasts} nest in it."
      use: "Anyone may take a night's fuel who cuts as much again, which takes an hour."
      nook: "under the spade"
      secret: "The next spadeful uncovers a tanned hand, closed on a bronze key. Its owner follows whoever takes it, at a distance, wanting only to be shown the door."
    subjects: [peat]
    climates: [cold, mild]
  - of: rest
    when: plateau
    words:
      noun: "Pans"
      title: "The Lidded Pan"
      sight: "**Rain pans** as round as plates pit an acre of bare rock, and the deepest has a lid."
      use: "It holds water all year, and from beside it you can see {view}."
      nook: "beneath the lid"
      secret: "The lid is a shield, worth 50 gp under the lichen, whose arms would settle how a famous coward really died. His daughter is still paying for the story."
    subjects: [cistern]
  - of: rest
    when: swamp
    words:
      noun: "Staging"
      title: "The Stilt Hearth"
      sight: "A **platform on stilts** stands clear of the water and the {plants}, with a clay hearth in the middle."
      use: "It is above the biting flies, so nobody who sleeps here takes fever."
      nook: "under the hearth slab"
      secret: "The stilts are the masts of a ship, which stands upright in the mud below. Her cabin is still full of air, and of 130 gp in pewter."
    subjects: [platform]
  - of: rest
    when: swamp
    words:
      noun: "Corduroy"
      title: "The Sunken Logs"
      sight: "A **road of sunken logs** lies ankle-deep under the brown water, marked by {notched stumps|hanging gourds|a line of lilies}."
      use: "It saves two hours, and leaves no track."
      nook: "in the last marker"
      secret: "Every tenth log is a drowned soldier, bound by the road's maker to lie still while it is walked on. A word cut on the first marker releases them behind you."
    subjects: [log]
  - of: rest
    when: swamp
    words:
      noun: "Hammock"
      title: "The Shell Mound"
      sight: "A **mound of old mussel shells** makes a dry white island among the {plants}."
      use: "Rain filters through it into a pit of clean water, and nothing can climb it quietly."
      nook: "beside the pit"
      secret: "Those who ate the mussels threw away the pearls. A day's sifting gives 2d6, at 10 gp each, and breaks the crust that keeps the water sweet."
    subjects: [island]
  - of: rest
    when: dunes
    words:
      noun: "Slack"
      title: "The Rush Hollow"
      sight: "In a hollow between two dunes grows one patch of **green rushes**, much trodden by {beasts}."
      use: "An arm's depth of digging gives sweet water, a skin every ten minutes."
      nook: "in a buried jar"
      secret: "The water leaks from a buried aqueduct, which is big enough to crawl in. It runs two miles to a cistern with a moored boat and a locked door."
    subjects: [seep]
  - of: rest
    when: dunes
    words:
      noun: "Dome"
      title: "The Swept Dome"
      sight: "The **top of a buried dome** stands out of the sand, with a rope let down through its eye."
      use: "The room below is still and swept, and twenty can sit out any storm there."
      nook: "on the cornice"
      secret: "A brass servant comes out of the wall at noon to sweep. It obeys whoever wears its master's slippers, which are under the sand of the stair."
    subjects: [dome]
  - of: rest
    when: dunes
    words:
      noun: "Horn"
      title: "The Standing Dune"
      sight: "One **star-shaped dune** never moves, and is twice the height of the rest."
      use: "A hard ridge leads to the top, which shows {view}."
      nook: "at the foot of a marker pole"
      secret: "It stays because a giant's tent is pitched inside it. The flap is a yard down on the north side, and the owner's water bottle still holds forty gallons."
    subjects: [dune]
  - of: rest
    when: canyons
    words:
      noun: "Alcove"
      title: "The Fern Alcove"
      sight: "A **great alcove** in the cliff holds a seep, a bed of ferns and a wall of {red handprints|painted sheep|tally marks}."
      use: "It lies above any flood, and the water fills a skin in an hour."
      nook: "in a mud granary"
      secret: "A hand laid on the newest mark is gripped, gently, from inside the rock. The people who went in there will keep anything that is passed to them, and give it back."
    subjects: [alcove]
  - of: rest
    when: canyons
    words:
      noun: "Ladders"
      title: "The Notched Logs"
      sight: "**Notched logs** go up a side gorge from ledge to ledge, all the way to the rim."
      use: "They save three hours on foot, and at the top you can see {view}."
      nook: "on the third ledge"
      secret: "One more log lies hidden, and reaches a ledge with eleven sealed jars. The seed corn in them ripens in a month without rain, and would save any settlement."
    subjects: [ladder]
  - of: rest
    when: canyons
    words:
      noun: "Arch"
      title: "The Railed Arch"
      sight: "A **natural arch**, two yards wide, crosses the main gorge, and someone has given it a handrail."
      use: "It saves half a day's walk, and a blindfolded mule will take it."
      nook: "at the near abutment"
      secret: "The rail was put up by a man whose bride fell. She is alive on a ledge beneath, by choice, and sells a way down the cliff for 10 gp and silence."
    subjects: [arch]
  - of: rest
    when: tundra
    words:
      noun: "Esker"
      title: "The Fox Ridge"
      sight: "A **winding gravel ridge** crosses the pools like a made road, and foxes den in its side."
      use: "It is dry and free of flies, saves an hour, and shows {view}."
      nook: "in an old den"
      secret: "The foxes line their dens with scraps of a painted map. Three dens give enough to show where a lost expedition left its sledges and 140 gp of furs."
    subjects: [esker]
  - of: rest
    when: tundra
    words:
      noun: "Stone Man"
      title: "The Sighting Hole"
      sight: "A **figure of piled stones** holds out one arm, and has a sighting hole through its chest."
      use: "The hole lines up on {a cache of driftwood|a pool full of char|the one dry camp}, ten minutes off."
      nook: "between its feet"
      secret: "Looked through from the wrong side, the hole shows whoever is following you, however far off. It can be lifted out, weighs forty pounds, and leaves others to starve."
    subjects: [cairn]
  - of: rest
    when: tundra
    words:
      noun: "Bone House"
      title: "The Rib House"
      sight: "A **turf house raftered with great ribs** is sunk to its eaves in the {ground}."
      use: "One lamp warms it, and six can sleep there with no wall to cut."
      nook: "under the sleeping bench"
      secret: "The ribs still rise and fall a little. Whoever sleeps here dreams the beast's road to where its kind go to die, and to 200 gp of ivory, three days north."
    subjects: [hut, bone]
  - of: rest
    when: tundra
    words:
      noun: "Berry Bank"
      title: "The Orange Bank"
      sight: "A bank that faces the sun is **orange with cloudberries**, fresh in summer and frozen on the stalk thereafter."
      use: "They give 1d6 rations with no roll, and {firm up loose teeth|keep a month|bring ptarmigan within a stone's throw}."
      nook: "under a tent ring"
      secret: "The berries grow in the shapes of nine people lying down. The tenth of that party came home fat, and pays 30 gp a year to have the bank picked bare."
    subjects: [berry]
  - of: rest
    when: pine-forest
    words:
      noun: "Cabin"
      title: "The Latchstring"
      sight: "A **log cabin** no taller than a man has its latchstring out, and kindling laid in the stove."
      use: "No wolf can get in, and the one law is to lay the fire again."
      nook: "behind the stovepipe"
      secret: "Its owner died years ago, and still comes in at midnight to warm his hands. Whoever moves over for him is shown his trap line, and its 60 gp of marten."
    subjects: [cabin]
  - of: rest
    when: pine-forest
    words:
      noun: "Cache"
      title: "The House on a Pole"
      sight: "A **tiny house on one peeled trunk** stands among the {plants}, with its ladder hidden nearby."
      use: "Whatever is left in it is safe from beasts, and no traveller has ever robbed it."
      nook: "on the top shelf"
      secret: "Nobody robs it because it walks after thieves. It will also follow anyone who has left a child's shoe in it, and carry two hundredweight."
    subjects: [larder]
  - of: rest
    when: pine-forest
    words:
      noun: "Steam House"
      title: "The Sooty Bath"
      sight: "A **sooty bath hut** stands by a pool, with a heap of stones on its hearth."
      use: "Two hours' firing and a plunge will {cure a chill|undo a forced march|rid a party of its scent, and of any following wolves}."
      nook: "under the bench"
      secret: "The third firing of the night belongs to the forest's people. Whoever leaves them hot stones and does not look finds 1d6 nuggets, at 10 gp, in the ashes."
    subjects: [steam]
  - of: rest
    when: pine-forest
    words:
      noun: "Clearing"
      title: "The Burnt Knoll"
      sight: "An **old fire** has cleared a knoll, and raspberries have come up between the grey spars."
      use: "It gives dry wood, 1d6 rations and a sight of {view}."
      nook: "in a burnt-out stump"
      secret: "The fire was set to hide one stump, a boundary tree whose blaze gave this forest to the trappers. The roots are marked too, and they would pay 50 gp to know it."
    subjects: [burn]
  - of: rest
    when: ice
    words:
      noun: "Nunatak"
      title: "The Black Tooth"
      sight: "One **tooth of black rock** stands out of the ice, with a gravel shelf on its sunny side."
      use: "No crevasse can open under a camp here, and it looks out on {view}."
      nook: "in a cleft of the rock"
      secret: "It is the tip of a spire. A slate comes away on the north side, and a bell rope goes down three hundred feet into a church full of air."
    subjects: [rock]
  - of: rest
    when: ice
    words:
      noun: "Blue Room"
      title: "The Ice Chamber"
      sight: "Steps lead down into a **chamber cut in the ice**, with sleeping shelves and a block for a door."
      use: "It is never colder than freezing, and meat left here keeps for years."
      nook: "behind a pane of clear ice"
      secret: "A lamp held to the back wall shows an older room, ten feet in, and a sleeper whose breath still clouds it. She has been waiting out one storm for ninety years."
    subjects: [cave]
  - of: rest
    when: ice
    words:
      noun: "Moraine"
      title: "The Rubble Street"
      sight: "A **band of rubble** rides down the middle of the glacier, as straight as a street."
      use: "The ice under it is unbroken, so whoever follows it rolls for no crevasse."
      nook: "under a table-shaped boulder"
      secret: "The rubble is dressed stone, and comes down in order: first a gate, then a guardroom. The treasury is a mile up, under six feet of ice, with 180 gp in it."
    subjects: [moraine]
  - of: rest
    when: ice
    words:
      noun: "Vent"
      title: "The Mossy Pit"
      sight: "A **warm vent** has melted a round pit to the bedrock, where real moss grows."
      use: "There is running water, and eight can sleep without fuel."
      nook: "under the moss"
      secret: "The warmth comes in breaths, four to the hour. A shout down the crack stops them for a day, and brings a thaw to the whole hex when they resume."
    subjects: [vent]
  - of: rest
    when: desert
    words:
      noun: "Cistern"
      title: "The Slab Cistern"
      sight: "Low walls lead across the stones from all sides to a **cistern with a slab lid**."
      use: "One storm fills it for three years, and to leave the lid off is a killing matter."
      nook: "on the inside step"
      secret: "Someone has cut a second outlet below the waterline, and is selling the water a mile off. The tribes would give a camel for his name, and kill him."
    subjects: [cistern]
  - of: rest
    when: desert
    words:
      noun: "Shade"
      title: "The Mushroom Rock"
      sight: "A **mushroom of wind-cut rock** throws the only shadow for miles, and the ground is worn in a ring where sleepers have followed it."
      use: "A party that lies up here needs half the water, and from the top can see {view}."
      nook: "in a wind hole"
      secret: "At noon on any day the shadow covers a slab that cannot be seen in sunlight. Under it are twelve full water jars, and a tally of who owes for the others."
    subjects: [overhang]
  - of: rest
    when: desert
    words:
      noun: "Guelta"
      title: "The Green Pool"
      sight: "Up a side wadi, between walls that never let in the sun, lies **a green pool** with {small fish in it|one fig tree|steps cut down to it}."
      use: "It waters any number, and the ledge above is clear of floods."
      nook: "on the flood ledge"
      secret: "One small, very old crocodile lives in it, the last of a river. It can tell where that river's ports lie buried, and wants to be carried to running water."
    subjects: [pool]
  - of: rest
    when: desert
    words:
      noun: "Shafts"
      title: "The Water Tunnel"
      sight: "A line of **ring-shaped spoil heaps** marks an old water tunnel, and one shaft has footholds."
      use: "The tunnel is cool, ankle-deep and four miles long, so it can be marched by day."
      nook: "at the foot of the shaft"
      secret: "A side branch has been bricked up, to steal a village's share. An hour with a pick would bring its fields back, and dry the garden of someone powerful."
    subjects: [shaft]
  - of: rest
    when: jungle
    words:
      noun: "Lookout"
      title: "The Pegged Tree"
      sight: "**Pegs spiral up** a tree that overtops all the others, to a platform of lashed cane."
      use: "Gear dries there in an hour and escapes the rot, and you can see {view}."
      nook: "in a hanging gourd"
      secret: "From the platform, one hill is seen to have corners. The watcher who built this has scratched the way to its door, and the words 'not by day'."
    subjects: [tree]
  - of: rest
    when: jungle
    words:
      noun: "Yam Garden"
      title: "The Wild Garden"
      sight: "**Bananas and yams** have run wild in a clearing whose gardeners moved on."
      use: "They give 2d6 rations with no roll, and custom asks you to plant a cutting."
      nook: "under the old hearth"
      secret: "The gardeners come back every seventh year, and it is due. They adopt anyone whose cutting has taken, and track down anyone who ate and planted nothing."
    subjects: [garden]
  - of: rest
    when: jungle
    words:
      noun: "Bald Rock"
      title: "The Bald Rock"
      sight: "A **dome of bare granite** breaks the forest, hot, dry and free of anything that bites."
      use: "Wounds aired here for a day do not fester, and the top shows {view}."
      nook: "under a loose flake"
      secret: "Nothing bites here because the rock is poison to insects. A pound of it, ground, guards a camp for a week, and any river settlement would pay 20 gp."
    subjects: [rock]
  - of: rest
    when: jungle
    words:
      noun: "Root Bridge"
      title: "The Living Bridge"
      sight: "Two figs have been **trained into a bridge** across a ravine, by five generations of passers-by."
      use: "It saves two hours, and each who crosses ties in one new root."
      nook: "among the roots"
      secret: "The bridge knows everyone who has tied in a root, and lets nobody cross who is hunting them. One who has cut it is dropped <dodge 2d6>."
    subjects: [bridge]
  - of: rest
    when: dolebog
    words:
      noun: "Oven"
      title: "The Bank Oven"
      sight: "A **clay oven** stands on the one dry bank, with a peel, a stack of turf and yeast rising on every side."
      use: "An hour's baking turns the bog into 2d6 rations that keep a fortnight."
      nook: "in the warming hole"
      secret: "A loaf that is baked here in someone's likeness walks to them, at a mile an hour, and can carry a note. Few arrive uneaten."
    subjects: [oven]
  - of: rest
    when: dolebog
    words:
      noun: "Hard Crust"
      title: "The Baked Causeway"
      sight: "A fire once **baked the bog solid** here, in a brown causeway three miles long."
      use: "It needs no probing, saves an hour, and can be eaten at need."
      nook: "in a blister of the crust"
      secret: "A tax wagon was baked into it at the second mile, and rings hollow underfoot. It holds 120 gp, and cutting it out would breach the only road."
    subjects: [crust]
  - of: rest
    when: dolebog
    words:
      noun: "Sweetwater"
      title: "The Sober Spring"
      sight: "One **cold spring** keeps a ring of clear water open in the froth, and {beasts} crowd its edge."
      use: "A draught of it sobers anyone at once."
      nook: "under the dipping stone"
      secret: "It ends any charm or infatuation too. A bride's mother has offered 40 gp for a flask, and the groom 60 to see that none arrives."
    subjects: [spring]
  - of: rest
    when: mudflats
    words:
      noun: "Hulk"
      title: "The Upright Barge"
      sight: "A **stranded barge** sits upright on the {ground}, with a ladder down her side."
      use: "She is the only dry bed in the hex, and from her mast you can see {view}."
      nook: "in the chain locker"
      secret: "Her master sleeps in the bilge, dead, and will not leave until the cargo is signed for. It is forty bolts of sailcloth, worth 100 gp, and the signer owes the freight."
    subjects: [hulk]
  - of: rest
    when: mudflats
    words:
      noun: "Shell Road"
      title: "The White Ribbon"
      sight: "A **ribbon of crushed shell**, marked with withies, winds across the shining mud."
      use: "It bears a cart, saves an hour, and is safe to stand still on."
      nook: "under the tallest withy"
      secret: "A second road, of black shell, leaves it at the ninth withy and cannot be seen when wet. It ends at a smugglers' platform with six kegs, at 15 gp each."
    subjects: [shell]
  - of: rest
    when: mudflats
    words:
      noun: "Mud Horses"
      title: "The Sledge Racks"
      sight: "A rack of **wooden mud-sledges** stands at each end of the flat, free to all."
      use: "Kneeling on one and kicking, a traveller crosses in half the time and cannot sink."
      nook: "under the rack"
      secret: "One sledge comes back by itself each dawn, with a small muddy handprint. Ridden without steering, it goes to where a child is sunk, whose parents still search."
    subjects: [sledge]
  - of: rest
    when: carr
    words:
      noun: "Alder"
      title: "The Planked Alder"
      sight: "An **old alder stool**, five paces across, has been floored with planks between its stems."
      use: "It sleeps six above the black water, and cannot be seen from ten paces."
      nook: "between two stems"
      secret: "The planks are the doors of a drowned manor, and one still has its key. Unlocked and lifted, it opens on that house's dry pantry, and 70 gp of spoons."
    subjects: [tree]
  - of: rest
    when: carr
    words:
      noun: "Punt Ferry"
      title: "The Rope Punt"
      sight: "A **punt on an endless rope** runs down a cut lane through the {plants}."
      use: "It saves two hours, and nobody need trust the footing."
      nook: "under the stern thwart"
      secret: "Nobody has ever had to pull. A drowned ferryman hauls from below, and for a coin dropped overboard will take the next passengers somewhere else."
    subjects: [punt]
  - of: rest
    when: carr
    words:
      noun: "Withy Bed"
      title: "The Stripped Willows"
      sight: "A bed of **white willows** has been stripped of bark in neat, healing strips."
      use: "An hour's brewing makes a tea that {breaks a fever|lets the lame march a day|dulls a wound enough for sleep}."
      nook: "in an old eel basket"
      secret: "The bark is taken by a doctor who was struck off for a death that another caused. She lives in a punt nearby, and treats anything for news of him."
    subjects: [willow]
  - of: rest
    when: muck-meadow
    words:
      noun: "Cow Mound"
      title: "The Cattle Mound"
      sight: "A **flat-topped mound** was thrown up for cattle to stand on when the meadow turns."
      use: "It stays dry in any rain, and gives a sight of {view}."
      nook: "in the hay rack"
      secret: "The cattle all leave one corner bare. A yard down is a bronze bull, worth 90 gp, and without it the mound sinks in the next rain."
    subjects: [mound]
  - of: rest
    when: muck-meadow
    words:
      noun: "Exchange"
      title: "The Cart and Punt"
      sight: "An open shed holds **two carts and two punts**, so that travellers can swap when the ground changes."
      use: "Leave one and take the other, and rain will not slow you in this hex."
      nook: "over the door"
      secret: "One cart has a false floor, which strangers unknowingly take across for a smuggler. Today it holds 50 gp of saffron, and someone is waiting at the far side."
    subjects: [cart, punt]
  - of: rest
    when: muck-meadow
    words:
      noun: "Weather Bank"
      title: "The Pimpernel Gate"
      sight: "A bank of **scarlet pimpernels** grows by a gate that has lost its fence."
      use: "The flowers shut three hours before rain, and are never wrong."
      nook: "in the gatepost"
      secret: "The flowers shut because the gate does. Tie it open and the hex has no rain, or shut and it has nothing else; two farmers would each pay 20 gp to know."
    subjects: [flower]
  - of: rest
    when: marsh
    words:
      noun: "Hide"
      title: "The Four Slits"
      sight: "A **thatched hide** stands on posts among the {plants}, with a slit on every side."
      use: "A fowler gets 1d6 rations here at dawn, and the roof gives a sight of {view}."
      nook: "in the thatch"
      secret: "One slit looks out on the marsh as it was yesterday. A patient watcher can see who passed, and where they sank the sack."
    subjects: [hide]
  - of: rest
    when: marsh
    words:
      noun: "Planks"
      title: "The Old Planks"
      sight: "A **walk of single planks** on crossed stakes goes off through the reeds, and is older than it looks."
      use: "It saves an hour, avoids every channel, and any plank can be taken up behind you."
      nook: "under the passing place"
      secret: "The oldest plank has a notch for each who has crossed, and cuts its own. It has one more for this party than the party knows of."
    subjects: [plank]
  - of: rest
    when: marsh
    words:
      noun: "Eyot"
      title: "The Three Trees"
      sight: "A **gravel eyot** with three trees on it is the one piece of firm ground that nobody claims."
      use: "The {beasts} all round it cry out at any comer, so a camp here is never surprised."
      nook: "in the middle tree"
      secret: "Nobody claims it because whoever does must answer for a king who was killed here. The title, with 30 gp a year in eel rents, goes to anyone who will hear his ghost out."
    subjects: [island]
  - of: rest
    when: wispmarsh
    words:
      noun: "Kettle"
      title: "The Blue Flame"
      sight: "A **steady blue flame** burns from a clay pipe in a bank, under a tripod."
      use: "It uses up the gas for a furlong round, so this is the one safe place to cook."
      nook: "under the tripod stone"
      secret: "Each wisp in the hex comes to be relit here, at the dark of the moon. One that is allowed to will lead the party truly, once, to anything in the marsh."
    subjects: [flame]
  - of: rest
    when: wispmarsh
    words:
      noun: "Clappers"
      title: "The Wind Clappers"
      sight: "A row of **wind clappers** on poles leads over the mire, each with its own note."
      use: "Steering by ear, a party can cross at night and ignore the lights."
      nook: "inside the lowest clapper"
      secret: "Heard in order they make a tune, with one note missing. Where that pole should be lies the man who set them, with a purse of 45 gp and his chart of the firm ground."
    subjects: [gong]
  - of: rest
    when: wispmarsh
    words:
      noun: "Knap"
      title: "The Sandy Knoll"
      sight: "A **sandy knoll** stands just above the level of the vapours, which lie round it like a sea."
      use: "The air is clean, and by day you can see {view}."
      nook: "under a gorse root"
      secret: "At dawn a boat comes across the top of the vapour and grounds here. Its rower takes passengers anywhere in the marsh, for a memory of dry land."
    subjects: [knoll]
  - of: rest
    when: slimepots
    words:
      noun: "Ash Ring"
      title: "The Ring of Ashes"
      sight: "A **bank of old ashes**, knee-high and ten paces across, has been added to by every camp for a century."
      use: "No slime will cross it, and there is enough to fill a sack for tomorrow."
      nook: "under the hearthstone"
      secret: "The ring was first made to keep one in. It lies under the hearth, the size of a plum, and can order any other slime about for whoever feeds it."
    subjects: [ash]
  - of: rest
    when: slimepots
    words:
      noun: "Stepping Stones"
      title: "The Glazed Stones"
      sight: "**Glazed stepping stones** cross the widest flow, each with a gutter round it."
      use: "They are clear at any hour, and save an hour of detours."
      nook: "in a hollow of the middle stone"
      secret: "They are the lids of eleven jars, sunk to the neck. Ten hold a potter's ashes and his family's; the other has the recipe for the glaze, worth 100 gp."
    subjects: [stone]
  - of: rest
    when: slimepots
    words:
      noun: "Wash Pot"
      title: "The Thin Slime"
      sight: "One pot holds a **clear, thin slime** that eats only dirt, and has a rail to hold on to."
      use: "A minute's dip cleans {rust from mail|a festering wound|off any other slime}."
      nook: "on the rail post"
      secret: "After five minutes it starts on brands, tattoos and ink. A debtor is on his way here with a stolen bond, and his creditor is an hour behind."
    subjects: [pool]
  - of: rest
    when: slime-jungle
    words:
      noun: "Dry Tree"
      title: "The Dusty Tree"
      sight: "One **dead tree** drips nothing, and the ground under its roof of shelf fungus is actually dusty."
      use: "A fire will light here, and there is grit to scour a party's gear."
      nook: "on a shelf of the fungus"
      secret: "What killed it is a silver nail, at head height, that dries up anything that it is driven into. Drawn out, it works twice more, and this shelter is gone."
    subjects: [tree]
  - of: rest
    when: slime-jungle
    words:
      noun: "Gum Tap"
      title: "The Row of Gourds"
      sight: "A spout driven into a trunk lets fall **clear gum**, a cupful an hour, into a row of gourds."
      use: "It will {proof a cloak against the drip|close a wound|mend a boat}, and sets in a minute."
      nook: "in the end gourd"
      secret: "The tapper is in the last and largest gourd, sealed up against a mortal wound until help should come. A healer would have about a minute."
    subjects: [gum]
  - of: rest
    when: slime-jungle
    words:
      noun: "Climb"
      title: "The Bronze Spikes"
      sight: "**Bronze spikes** go up a great trunk, through the slime and out into the sun."
      use: "The top is dry, and looks over the leaves to {view}."
      nook: "in the topmost fork"
      secret: "The spikes go on above the last branch, into the air, for another thirty feet. From the top one hangs a satchel, with a spell of climbing and a farewell."
    subjects: [spike]
  - of: rest
    when: thorn-forest
    words:
      noun: "Tortoise Run"
      title: "The Low Tunnel"
      sight: "Generations of tortoises have worn **a smooth tunnel** through the thorns, four feet high."
      use: "Those who stoop cross the hex untorn, and mules can be taught to."
      nook: "in a cast shell"
      secret: "The oldest tortoise has a letter painted on its back, from a prisoner in the heart of the thorns. It is only four years old, and the tortoise is going back."
    subjects: [tunnel]
  - of: rest
    when: thorn-forest
    words:
      noun: "Close"
      title: "The Walled Lawn"
      sight: "A **round lawn** is walled by thorns forty feet high, with one bush on a rope for a door."
      use: "Nothing that walks can get in once it is pulled to, so roll no night encounter."
      nook: "under the door bush"
      secret: "The lawn is the roof of a sunken tower, and its daisies outline a trapdoor. Below are a made bed, 80 gp of trinkets, and a spindle that is best left alone."
    subjects: [hedge]
  - of: rest
    when: thorn-forest
    words:
      noun: "Felt Bank"
      title: "The Combing Trunks"
      sight: "Where the herds squeeze between two trunks, the thorns are **thick with combed-off felt**."
      use: "An hour's gathering pads one traveller well enough for the whole forest."
      nook: "in a shrike's old nest"
      secret: "Some of the felt is gold, about 10 gp to an hour's picking. The beast that leaves it comes by at dawn, and can be followed or killed, but only once."
    subjects: [wool]
  - of: rest
    when: floral-jungle
    words:
      noun: "Bell"
      title: "The Fallen Bell"
      sight: "A **fallen bellflower** the size of a cottage has dried as stiff as horn, and has a flap cut in it."
      use: "It can be sealed in a minute against a pollen fall, and sleeps eight."
      nook: "inside the stalk"
      secret: "The clapper is a seed as big as a keg. Planted anywhere, it gives another such house in a month, and brings bees to match."
    subjects: [flower]
  - of: rest
    when: floral-jungle
    words:
      noun: "Glade"
      title: "The Scentless Glade"
      sight: "A **small waterfall** fills one glade with spray, and it is the only place here that smells of nothing."
      use: "No pollen hangs in it, and masks wetted here last all day."
      nook: "behind the fall"
      secret: "A perfumer is hiding behind the fall from something that follows her last creation. She gives the bottle to anyone who asks; it makes the wearer adored, and tracked."
    subjects: [spray]
  - of: rest
    when: floral-jungle
    words:
      noun: "Cup"
      title: "The Laddered Lily"
      sight: "A **ladder leans on a lily**, whose throat holds a barrel of thin nectar."
      use: "A pint is a day's food, and from the lip you can see {view}."
      nook: "under the lowest petal"
      secret: "Whoever drinks goes away dusted with pollen, and longs to visit a certain other lily, six miles off. That one pays its messengers with a seed worth 50 gp."
    subjects: [nectar]
  - of: rest
    when: tanglebrack
    words:
      noun: "Browse"
      title: "The Goats' Hall"
      sight: "A flock of **wild goats** has eaten out a hall under the thicket, with pillars of bare stem."
      use: "There is room to swing a sword or pitch a tent, and the goats bolt a minute before anything comes."
      nook: "on a high stem"
      secret: "The oldest goat wears a wedding ring on one horn, and can scratch letters. She was a magistrate, and would be again if led three times round her own house."
    subjects: [goat]
  - of: rest
    when: tanglebrack
    words:
      noun: "Combings"
      title: "The Burr Narrows"
      sight: "At a narrow place in the tunnels, the burrs have collected **a century of hats**, gloves and purses."
      use: "Anything the thicket has plucked from the party turns up here on 3 in 6."
      nook: "in a rusted helmet"
      secret: "High up hangs a herald's pouch, with a declaration of war that was never delivered. One side has been winning for eleven years, and the other does not know."
    subjects: [burr]
  - of: rest
    when: tanglebrack
    words:
      noun: "Wall Walk"
      title: "The Buried Wall"
      sight: "The **top of a buried wall** runs level with the roof of the thicket, two feet wide."
      use: "It saves three hours on foot, and shows {view}."
      nook: "in a putlog hole"
      secret: "Halfway along, a chimney is warm. The garrison's grandchildren live in the rooms below, and trade old steel for salt, on oath that nobody is told."
    subjects: [wall]
  - of: rest
    when: red-heath
    words:
      noun: "Table"
      title: "The Sandstone Table"
      sight: "A **slab of bare sandstone** the size of a threshing floor stands clear of the {plants}, which lean in all round it."
      use: "No tendril reaches the middle, and they eat whatever else comes in the night."
      nook: "in a crack at the centre"
      secret: "The plants lean in because they were once fed here, by priests. Whoever throws them meat and says the grace on the slab's edge is not bitten for a week."
    subjects: [rock]
  - of: rest
    when: red-heath
    words:
      noun: "Pitchers"
      title: "The Dead Pitchers"
      sight: "A stand of **dead pitcher plants**, each as tall as a man, has filled with clean rain."
      use: "The water is good, and a dried one makes a sleeping bag that the heath takes for kin."
      nook: "in the smallest pitcher"
      secret: "They died of something that they ate. It is at the bottom of the tallest: a green dagger, worth 60 gp, that withers any plant which it scratches."
    subjects: [pitcher]
  - of: rest
    when: red-heath
    words:
      noun: "Burnt Road"
      title: "The Fired Strip"
      sight: "A **strip of burnt ground** is fired afresh each year by whoever comes first."
      use: "Even the bleeding can walk it safely, and its high end shows {view}."
      nook: "in the fire pot"
      secret: "Nobody has come this year, and the heath is a week from closing it. Whoever fires it may by custom take 1 gp from each who passes, until next spring."
    subjects: [fire]
  - of: rest
    when: bolster-heath
    words:
      noun: "Beds"
      title: "The Dozen Hollows"
      sight: "A dozen **cushion plants** have been slept in so long that each has a hollow of the right shape."
      use: "A night in one heals as much as two, provided that boots come off."
      nook: "under the largest cushion"
      secret: "Each hollow keeps a little of its last sleeper. Whoever takes the smallest wakes knowing where a runaway heir was going, and why."
    subjects: [cushion]
  - of: rest
    when: bolster-heath
    words:
      noun: "Steps"
      title: "The Stride Stones"
      sight: "**Flat stones** have been set between the cushions, a stride apart, for miles."
      use: "They can be run along safely, and are the one way to cross this heath without a trail."
      nook: "under the hundredth stone"
      secret: "They are gravestones, laid face down, and stolen from one churchyard. Its dead come looking on moonless nights, and give a grave gift, worth 10 gp, for each one turned over."
    subjects: [stone]
  - of: rest
    when: bolster-heath
    words:
      noun: "Tor"
      title: "The Tracker's Tor"
      sight: "A **stack of weathered rock** rises from the green mounds like a tower."
      use: "Every trail made in ten years can be read from it, and you can see {view}."
      nook: "between two layers of the rock"
      secret: "One of the trails starts in the middle of the heath, from nothing, and is a day old. It was made by someone barefoot, who is sitting at the end of it with broken wings."
    subjects: [tor]
  - of: rest
    when: heatherland
    words:
      noun: "Butts"
      title: "The Turf Butts"
      sight: "A line of **sunken turf shelters** crosses the moor, each with a seat and a drain."
      use: "They lead straight across in any mist, and a dawn in one gives 1d6 rations of grouse."
      nook: "under the end seat"
      secret: "The end shelter faces the path, not the moor, and has a rest cut for a crossbow. Someone has been practising, for a judge who rides by in nine days."
    subjects: [butt]
  - of: rest
    when: heatherland
    words:
      noun: "White Stone"
      title: "The Quarter Stone"
      sight: "A **whitewashed standing stone** has the quarters of the sky cut in its top."
      use: "It sets the lost right even in mist, and on a clear day points out {view}."
      nook: "in the alms hollow"
      secret: "It has five quarters cut in it. An hour's walk along the fifth, in mist, ends at a farm that is on no map, where 10 gp buys a cure for anything but age."
    subjects: [cross]
  - of: rest
    when: heatherland
    words:
      noun: "Boles"
      title: "The Hive Wall"
      sight: "A wall stands by itself in the heather, with **straw hives** in a row of niches."
      use: "Anyone may cut one comb, which is a day's food or dresses three wounds."
      nook: "in the empty niche"
      secret: "The bees expect to be told the news. Whoever gives them a true death may ask after any other person, and they swarm if that one lives."
    subjects: [hive]
  - of: rest
    when: savanna
    words:
      noun: "Bottle Tree"
      title: "The Bunged Tree"
      sight: "A **swollen old tree** has a bung in its side, and holds the last rains in its trunk."
      use: "There is water for fifty, and the crown gives a sight of {view}."
      nook: "behind the bung"
      secret: "A jar on a cord hangs in the water, with 55 gp and a list of slaves to be bought free. Three names are left, and the saver has not come this year."
    subjects: [tree]
    climates: [mild, hot]
  - of: rest
    when: savanna
    words:
      noun: "Kraal"
      title: "The Thorn Ring"
      sight: "A **ring of cut thorn**, higher than a rider, stands round a shade tree and a hearth."
      use: "No hunting beast will try it, and ten minutes' mending is the rent."
      nook: "in the shade tree"
      secret: "No beast tries it because an old lioness sleeps in the tree, who was reared here. She follows anyone who wears the herdboy's cloak, which is under the hearth."
    subjects: [hedge]
    climates: [mild, hot]
  - of: rest
    when: savanna
    words:
      noun: "Kopje"
      title: "The Watched Boulders"
      sight: "A **heap of round boulders** stands out of the grass, and {beasts} keep watch from it."
      use: "They scold any stalker, so a camp is never surprised, and the top shows {view}."
      nook: "between the two top boulders"
      secret: "One boulder rings when struck, and is heard at the next such heap, twelve miles off. Somebody there answers, and has been asking for help since yesterday."
    subjects: [rock]
    climates: [mild, hot]
  - of: rest
    when: prairie
    words:
      noun: "Wallow"
      title: "The Great Wallow"
      sight: "A **great bare wallow**, trodden hard by herds, lies in the grass like a dish."
      use: "No fire can cross it, and a camp fire in it cannot get out."
      nook: "under a horned skull"
      secret: "Whoever rolls in it is taken by the herds for one of their own, until the next wash. A horse thief has been walking off with whole strings that way."
    subjects: [wallow]
  - of: rest
    when: prairie
    words:
      noun: "Soddy"
      title: "The Flowering Roof"
      sight: "A **house of cut sods** is dug into a bank, with {plants} flowering on the roof."
      use: "It is proof against fire and wind, and cannot be seen until you are standing on it."
      nook: "behind a loose sod"
      secret: "The claim is still good, and goes to whoever sleeps here thirty nights. A notched stick shows that someone has done twenty-nine, and was then dragged out."
    subjects: [hut]
  - of: rest
    when: prairie
    words:
      noun: "Council Tree"
      title: "The Lone Poplar"
      sight: "One **huge poplar** marks a spring, and can be seen a day's walk off."
      use: "Nobody who steers by it gets lost, and its top shows {view}."
      nook: "under the bark"
      secret: "Two peoples buried their war under it, in the form of an axe worth 75 gp. The roots have pushed it to the surface, and each will blame the other if it goes."
    subjects: [tree]
  - of: rest
    when: alkaline-flats
    words:
      noun: "White Island"
      title: "The Scooped Hump"
      sight: "A **hump of clean chalk** rises from the biting soil, scooped all over by travellers' knives."
      use: "It is safe to lie on, gives chalk for a week's boots, and shows {view}."
      nook: "in one of the scoops"
      secret: "The latest scoop has bared an eye socket a yard wide. The whole hump is a skull, and its teeth, six feet down, are opal and worth 40 gp each."
    subjects: [chalk]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Soda Spring"
      title: "The Fizzing Spring"
      sight: "A **fizzing spring** comes up just where acid and chalk cancel out, and {beasts} crowd round it."
      use: "It is the one drinkable water in the hex, and settles any swallowed poison on 3 in 6."
      nook: "under the crust of its rim"
      secret: "Bottled and shaken, the water bursts a lock or a jar after a slow count of twenty. It goes flat in three days."
    subjects: [spring]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Clog Rack"
      title: "The Borrowed Clogs"
      sight: "A rack of **chalk-soled clogs** stands at each edge of the worst ground."
      use: "Borrow a pair and leave it on the far side, and the hex costs no boot leather."
      nook: "in an odd clog"
      secret: "One pair has been crossing by itself, nightly, and stops halfway. Its last wearer lies there under the crust, with 65 gp and somebody else's baby's shoe."
    subjects: [clog]
  - of: rest
    when: ripshard
    words:
      noun: "Ground Way"
      title: "The Millstone Path"
      sight: "Someone spent a life **dragging a millstone** back and forth, and left a blunt path one yard wide."
      use: "It saves two hours and spares boots and hooves."
      nook: "in the eye of the millstone"
      secret: "The path stops ten yards short of a glass hut, where the one for whom it was made still waits. She is eighty, barefoot and rich, and it is a day's work to finish."
    subjects: [path]
  - of: rest
    when: ripshard
    words:
      noun: "Sand Bed"
      title: "The Soft Hollow"
      sight: "Blown sand has filled a hollow among the blades, making **one soft bed** in the whole barren."
      use: "Nothing can come near without a noise like breaking plates."
      nook: "a hand deep in the sand"
      secret: "The sand is running in from an hourglass as big as a barrel, broken under the north edge. Nobody ages while they lie here, and one sleeper is buried to the chin."
    subjects: [sand]
  - of: rest
    when: ripshard
    words:
      noun: "Drip"
      title: "The Dew Gutter"
      sight: "A row of **leaning glass blades** gathers the dew, and a gutter leads it to a jar."
      use: "It gives four skins each dawn, and any flake here will serve as a razor or a lancet."
      nook: "behind the jar"
      secret: "The jar is emptied each dawn by something that leaves a flake of flawless glass, worth 5 gp. If it finds the jar dry three days running, it comes to ask why."
    subjects: [dew]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Horseshoe"
      title: "The Stone Horseshoe"
      sight: "A **horseshoe of piled stones** stands on a terrace well above the flood marks."
      use: "Neither gale nor flood can touch a camp in it, and the open side faces {view}."
      nook: "in the thick of the wall"
      secret: "A line of like shelters, a day apart, leads to a town that was abandoned in good order. The bearing of the next is cut under the end stone of each."
    subjects: [wall]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Soak"
      title: "The Damp Bend"
      sight: "On the outer bend of a dry bed, {beasts} have scraped **a damp hole** under the bank."
      use: "An hour's digging gives water for a dozen."
      nook: "among the roots of the bank"
      secret: "The gravel that is thrown out shows gold, 2d6 gp to a day's panning. Word of it would bring two hundred diggers, and end the water in a week."
    subjects: [seep]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Line"
      title: "The Raked Line"
      sight: "The dark stones have been **raked aside in a straight line**, four miles long, by nobody knows whom."
      use: "It is smooth going, saves an hour, and ends at water."
      nook: "under the end heap"
      secret: "It is one stroke of a letter, in a word that is being written for the sky to read. Three old rakers are at work on the last, and would like help before they die."
    subjects: [line]
  - of: rest
    when: karst
    words:
      noun: "Porch"
      title: "The Breathing Porch"
      sight: "A **dry cave mouth** breathes out mild air, and goes back only as far as the daylight."
      use: "It sleeps twenty with their beasts, and a drip at the back fills a basin."
      nook: "behind a stalagmite"
      secret: "The back wall is a curtain of dripstone, an inch thick. Behind it are painted bulls, and a hunter who sleeps under them cannot miss with the next day's first shot."
    subjects: [cave]
  - of: rest
    when: karst
    words:
      noun: "Garden"
      title: "The Green Sinkhole"
      sight: "A ramp leads down into a **round sinkhole**, floored with deep grass and {plants}."
      use: "Beasts cannot stray from it, and no fire in it shows."
      nook: "under the ramp"
      secret: "The grass grows on a mat of roots, over nothing. A hole cut at the centre lets a rope down ninety feet to a river, a boat and a way under the next hex."
    subjects: [sinkhole]
  - of: rest
    when: karst
    words:
      noun: "Ochre Way"
      title: "The Red Daubs"
      sight: "**Daubs of red ochre** lead over the grey pavement from one sound slab to the next."
      use: "Whoever follows them meets no swallow hole, and passes a fin of rock that shows {view}."
      nook: "in the ochre pot"
      secret: "Three daubs are fresher, and a shade too bright. They lead aside to a covered shaft, where someone collects the packs: 85 gp so far, and he calls weekly."
    subjects: [paint]
  - of: rest
    when: river
    words:
      noun: "Ford"
      title: "The Notched Ford"
      sight: "{river} spreads over **a gravel ford**, knee-deep, with a post on each bank notched for floods."
      use: "Carts can cross while {the third notch|the carved fish|the iron ring} shows, and an hour's wading downstream will lose any tracker."
      nook: "in the top of the near post"
      secret: "The posts are cut by the river itself, a day before each flood. There is a new notch this morning, a yard above the rest, and nobody downstream has been told."
    subjects: [ford]
  - of: rest
    when: river
    words:
      noun: "Steps"
      title: "The Rocking Sixth"
      sight: "**Eleven stepping stones** cross {river} below a bank of {plants}, and the sixth rocks."
      use: "Walkers cross dry, and the rocking stone knocks loudly enough to wake a camp."
      nook: "under the first stone"
      secret: "It rocks because it stands on a strongbox, dropped by a paymaster. Shifting it takes four people, yields 100 gp, and leaves a gap too wide to jump."
    subjects: [stone]
  - of: rest
    when: river
    words:
      noun: "Haul"
      title: "The Chain Raft"
      sight: "A **raft on a chain** crosses {river}, with a windlass on board and no ferryman."
      use: "It takes {four horses|a laden cart|ten people} at a time, and can be locked to either bank."
      nook: "in the windlass box"
      secret: "The chain is also the tether of something on the river bed, which takes the turning of the windlass for a caress. It upsets any boat that chases the raft."
    subjects: [ferry]
  - of: rest
    when: river
    words:
      noun: "Pool"
      title: "The Turning Pool"
      sight: "Below a low fall, {river} turns in **a deep, slow pool** with a beach of {ground}."
      use: "A line left overnight takes 1d6 rations of {trout|eels|crayfish}, and the fall covers all talk."
      nook: "under the gutting stone"
      secret: "Whatever is lost in the river upstream circles here for a day. Just now there is a cradle, dry inside, with a signet ring worth 40 gp tied to the hood."
    subjects: [pool]
  - of: rest
    when: river
    words:
      noun: "Holm"
      title: "The Long Holm"
      sight: "{river} parts round **a long island**, reached by a wade that is known to few."
      use: "No beast hunts there, so roll no night encounter."
      nook: "in a heap of flood wrack"
      secret: "It lies in neither bank's law, so duels are fought here. One is set for dawn, and a second will pay 15 gp to anyone who can stop it with honour."
    subjects: [island]
  - of: rest
    when: river
    words:
      noun: "Bend"
      title: "The Driftwood Bend"
      sight: "A bend of {river} has heaped up **years of driftwood**, bleached and dry."
      use: "There is fuel without end, and three hours' work makes a raft for six."
      nook: "under the biggest log"
      secret: "Much of the newest wood is sawn and painted, and one piece is half an inn sign. Nobody downstream knows yet that a place has gone, or that its survivors are on a roof."
    subjects: [driftwood]
  - of: rest
    when: river
    words:
      noun: "Trunk"
      title: "The Adzed Trunk"
      sight: "A **fallen trunk** spans {river} at a narrow place, its top adzed flat and {cross-hatched|sanded|fitted with a rope}."
      use: "A led horse will cross it, and one fighter can hold it."
      nook: "in the root plate"
      secret: "It is hollow, and a second way runs through the inside. A girl lives there who hears all that is said overhead, and sells it at 2 gp a traveller."
    subjects: [log]
  - of: rest
    when: river
    words:
      noun: "Landing"
      title: "The Two Coracles"
      sight: "A **coracle hangs on a post** beside {river}, and another on the far bank."
      use: "The rule is to leave one on each side, which takes three crossings and some thought."
      nook: "under the seat"
      secret: "A farmer has been on the far bank for three days with a wolf, a goat and a cabbage. He will give any one of them for the answer."
    tone: comic
    subjects: [boat]
  - of: rest
    when: coast
    words:
      noun: "Cove"
      title: "The Ring Bolt Cove"
      sight: "A **shingle cove** opens on {water}, with a ring bolt and a trickle of fresh water."
      use: "A boat drawn up here is safe from any squall, and unseen from {the land|the water|either side}."
      nook: "above the flood line"
      secret: "A second rope runs from the bolt under the shingle, to nine kegs sunk offshore, worth 12 gp each. Their owners come on the first dark night, and count."
    subjects: [cove]
  - of: rest
    when: coast
    words:
      noun: "Point"
      title: "The White Pillar"
      sight: "A **low headland** runs out into {water}, with a whitewashed pillar at the tip."
      use: "From its foot you can see {view}, and a passing boat will answer a hail on 2 in 6."
      nook: "behind the pillar"
      secret: "In line with a notch in the cliff, the pillar marks the only channel in. It has been moved six yards, and a ship is due; four people could move it back."
    subjects: [headland]
  - of: rest
    when: coast
    words:
      noun: "Keel House"
      title: "The Upturned Boat"
      sight: "An **upturned boat** has been given a door and a chimney, on a bank above {water}."
      use: "It sleeps five, and with a day's caulking would float again."
      nook: "under the keel"
      secret: "Her name is under the tar. She was sworn lost with all hands, and the five who were paid for as drowned would give 50 gp to have her burnt."
    subjects: [boat]
  - of: rest
    when: coast
    words:
      noun: "Scar"
      title: "The Mussel Reef"
      sight: "A **reef of flat rocks** runs out into {water}, black with mussels."
      use: "An hour's picking gives 1d6 rations with no roll, and the shells make good scrapers."
      nook: "in a dry pothole"
      secret: "The outermost rock is a ship's stern, grown over. At the lowest water its window can be forced, for ten minutes, and there is 140 gp in the cabin."
    subjects: [shellfish]
  - of: rest
    when: coast
    words:
      noun: "Garth"
      title: "The Stone Trap"
      sight: "An old **stone fish trap** curves out into {water}, and still works with nobody's help."
      use: "It holds 1d6 rations each morning, and the custom is to put back one fallen stone."
      nook: "in the landward end of the wall"
      secret: "A seal mends it by night, and takes off her skin to do so. Whoever guards the skin for her, and gives it back, will never be let drown in this water."
    subjects: [trap]
  - of: rest
    when: coast
    words:
      noun: "Watering"
      title: "The Cask Spring"
      sight: "A **spring** falls from a bank straight into {water}, by a flat rock that serves as a quay."
      use: "Casks can be filled without landing, and from the bank you can see {view}."
      nook: "behind the fall"
      secret: "Ships leave their letters in a bottle behind the fall. The latest is from a mate, who says that the crew will rise at the next landfall, and begs for witnesses."
    subjects: [spring]
  - of: rest
    when: road
    words:
      noun: "Halt"
      title: "The Carrier's Halt"
      sight: "A **three-walled shelter** of {material} stands back from the road, with a hearth and a hitching rail."
      use: "A carrier passes {most mornings|every third day|at dusk}, and will take a letter or a hurt traveller for 1 gp."
      nook: "behind the hearth"
      secret: "The carrier reads every letter, and sells the best. For 5 gp she will say who has been writing about the party, and for 10 will add a line."
    subjects: [shelter]
  - of: rest
    when: road
    words:
      noun: "Milestone"
      title: "The Chalked Milestone"
      sight: "A **tall milestone** has a mounting block on one side, and on the other a shelf to rest a pack on."
      use: "Travellers chalk the state of the road on it, so the next encounter along it is known beforehand."
      nook: "under the shelf"
      secret: "One hand on it is a robber's, who writes 'all clear' on his working days. He crosses his sevens, and there is 40 gp on his head."
    subjects: [milestone]
  - of: rest
    when: road
    words:
      noun: "Anvil"
      title: "The Chained Anvil"
      sight: "An **anvil is chained to a rock** by the road, under a roof of {material}."
      use: "With an hour and a fire, anyone can {reset a horseshoe|straighten a blade|mend a wheel's tyre}."
      nook: "under the anvil"
      secret: "Whatever is left on it overnight with a silver coin is mended by dawn, even a broken magic blade. Anyone who stays to watch is shod <dodge 1d6>."
    subjects: [forge]
  - of: rest
    when: road
    words:
      noun: "Trough"
      title: "The Hilltop Trough"
      sight: "At the top of a long pull, the road widens by **a stone trough** with {a dead mule's name|a widow's thanks|a rude verse} cut on it."
      use: "Beasts watered here go an hour longer that day, and the bank above shows {view}."
      nook: "behind the spout"
      secret: "A horse that drinks here will afterwards, if given its head, go to the house of the one who built it. She has 60 gp put by for whoever first arrives that way."
    subjects: [trough]
  - of: rest
    when: road
    words:
      noun: "Acre"
      title: "The Free Acre"
      sight: "A **walled acre of grass** beside the road is free to any traveller for one night."
      use: "Theft within the wall is punished by every carrier in {province}, and so does not happen."
      nook: "in the wall by the gate"
      secret: "It stays free only while someone camps here every night. The landlord's men have been turning travellers back, and tonight the party is the only one."
    subjects: [verge]
  - of: rest
    when: thorn-forest
    words:
      noun: "Carapace"
      title: "The Empty Shell"
      sight: "The **shell of a giant tortoise** lies under the thorns, with {a curtain across the neck|a stovepipe through the top|a bench round the inside}."
      use: "It sleeps five, or four can {carry it over them through the worst thickets|float it as a boat|tip it up to catch a week's rain}."
      nook: "under the rim"
      secret: "Its plates are a map of the forest's tunnels, as they grew. Living tortoises give way to it, and will follow it in file to wherever it is carried."
    subjects: [shell]
  - of: rest
    when: thorn-forest
    words:
      noun: "Grafts"
      title: "The Grafted Row"
      sight: "Someone has grafted {sour apples|plums|sweet haws} on to **a row of thorn trees**, and clipped a path along it."
      use: "The fruit gives 1d6 rations, and the clippings make {needles|fish hooks|caltrops} by the handful."
      nook: "in the pruner's box"
      secret: "One graft is a human finger, which has taken, and points at whoever last told a lie. The pruner has nine, and sells cuttings at 25 gp."
    subjects: [graft, fruit]
  - of: rest
    when: thorn-forest
    words:
      noun: "Gutter"
      title: "The Dry Gutter"
      sight: "A **dry stream bed** runs under the briars, floored with {white sand|flat slates|old shed spines, worn blunt}."
      use: "A party can walk it upright and untorn, {except after rain|in single file|and unheard}."
      nook: "in an undercut of the bank"
      secret: "The stream was stopped by one boulder, a mile up, to let a prisoner's friends walk in. It can be rolled back in a minute, on anyone who follows."
    subjects: [stream]
  - of: rest
    when: thorn-forest
    words:
      noun: "Knoll"
      title: "The Sunning Rock"
      sight: "A **dome of bare rock** rises just clear of the thorns, and {beasts} gather on it."
      use: "It is the one place to take armour off, and shows {view}."
      nook: "in a rain hollow"
      secret: "A suit of plate, worth 60 gp, lies neatly stacked in a cleft. Its owner took it off for an hour, nine years ago, and lives happily nearby; his quest is in the helmet."
    subjects: [rock]
  - of: rest
    when: thorn-forest
    words:
      noun: "Snippery"
      title: "The Chained Shears"
      sight: "A lean-to holds **a pair of shears on a chain**, a grindstone and {a tub of goose grease|a mirror|a jar of drawn thorns}."
      use: "An hour here gets every spine out of a party, and heals {the day's scratches|a lamed mule|any that have festered}."
      nook: "behind the grindstone"
      secret: "The shears will cut anything that has grown into a person, including a curse or an oath. Each such cut takes a link from the chain, and there are three left."
    subjects: [smith]
  - of: rest
    when: red-heath
    words:
      noun: "Salted Acre"
      title: "The Old Vengeance"
      sight: "Some old vengeance **sowed this acre with salt**, and the {plants} stop dead at its edge."
      use: "It is safe to sleep on, and a pocketful of the soil {makes a tendril let go|keeps a bedroll clear for a night|cures meat}."
      nook: "under the boundary post"
      secret: "A house stood here, and its heir may have it back when something grows. She comes each spring with a seedling, and would give 70 gp for a cartload of clean soil."
    subjects: [salt]
  - of: rest
    when: red-heath
    words:
      noun: "Pickings"
      title: "The Tidy Heap"
      sight: "The heath drops what it cannot digest in **one tidy heap**, mostly {buckles|horseshoes|buttons and teeth}."
      use: "An hour's sorting finds {any small iron thing that is needed|1d6 gp|a key, on 1 in 6 the right one}, and the plants round it are too full to bite."
      nook: "at the bottom of the heap"
      secret: "Near the top are a ring and a set of false teeth, which would prove a rich man dead. His wife would pay 50 gp for them, and his partner more to have them lost."
    subjects: [bone]
  - of: rest
    when: red-heath
    words:
      noun: "Sundews"
      title: "The Sundew Ring"
      sight: "A **ring of giant sundews** surrounds a patch of clean gravel, with {a plank|a pair of stilts|a vaulting pole} for getting in."
      use: "They catch {every biting fly|anything that creeps|a thief about once a year}, and cannot reach the middle."
      nook: "under the gravel"
      secret: "The last thief is still on the north side, alive, and a week from being digested. He offers the 45 gp in his boots, and the name of who sent him."
    subjects: [sundew]
  - of: rest
    when: red-heath
    words:
      noun: "Bare Mile"
      title: "The Goats' Lane"
      sight: "A herd of **iron-mouthed goats** has grazed a lane through the {plants}."
      use: "Those who walk among them go unbitten, and may {take a quart of pink milk|cut a tuft that the heath shrinks from|follow them to water}."
      nook: "in their rubbing post"
      secret: "They are eating their way towards the heath's one root, and are a month off. It has begun leaving purses of 20 gp in the lane, wrapped in drawings of a dead goat."
    subjects: [goat]
  - of: rest
    when: savanna
    words:
      noun: "Spires"
      title: "The Termite Towers"
      sight: "**Termite towers** as tall as riders all point one way, and one has been hollowed into {an oven|a sentry box|a cistern}."
      use: "Nobody who has seen them gets lost that day, and the tallest gives a sight of {view}."
      nook: "in a dead gallery"
      secret: "The termites bring up grains of whatever lies below, and one tower glitters. Thirty feet under it is a king's bed, with 160 gp of gold leaf left."
    subjects: [termite]
    climates: [mild, hot]
  - of: rest
    when: savanna
    words:
      noun: "Pan"
      title: "The Truce Pan"
      sight: "A **shallow waterhole** lies in a ring of trodden {ground}, with a platform in the tree above it."
      use: "Nothing hunts here {between dawn and noon|while the old bull is drinking|within the ring}, and the mud shows all that has passed in a week."
      nook: "on the platform"
      secret: "One set of tracks comes to the water on four feet and leaves on two. They lead to a well-liked trader, who would do a great deal to have them brushed out."
    subjects: [pool]
  - of: rest
    when: savanna
    words:
      noun: "Guide Tree"
      title: "The Brown Bird's Tree"
      sight: "A **small brown bird** waits in a dead tree, and chatters at anyone with {an axe|a pot|a smoking torch}."
      use: "It leads in half an hour to {a hive worth 1d6 rations|water|a fresh kill, abandoned}, and expects a share."
      nook: "in a split of the trunk"
      secret: "If it is cheated of its share, it leads the next comer to a leopard. The last party cheated it, and a gift made first would put that right."
    subjects: [bird, honey]
    climates: [mild, hot]
  - of: rest
    when: savanna
    words:
      noun: "Fig"
      title: "The Noon Fig"
      sight: "One **spreading fig** shades a quarter of an acre, with {hammock hooks in its boughs|a game board cut in its roots|a ring of hearths beneath}."
      use: "A noon halt here {saves a day's water|rests mounts for two more hours|brings someone with news on 3 in 6}."
      nook: "among the hanging roots"
      secret: "It grew from a staff, and its owner is inside the trunk, still able to judge a case. His rulings, given by falling fruit, are obeyed by every herder in the hex."
    subjects: [baboon, lookout]
    climates: [mild, hot]
  - of: rest
    when: marsh
    words:
      noun: "Float"
      title: "The Tethered Acre"
      sight: "A **raft of living reed**, an acre across, is tethered to a post and has {a hut|a goat|a bean patch} on it."
      use: "Cast off, it drifts {across the hex by morning|out of any pursuer's reach|round in a day to the same post}."
      nook: "under the mooring stone"
      secret: "It was cut from a neighbour's bank by night, with her husband's grave in it. She would give 30 gp to have it poled home."
    subjects: [raft]
  - of: rest
    when: marsh
    words:
      noun: "Drain Mill"
      title: "The Little Pump"
      sight: "A **little wind pump** keeps one field dry, though {its farm is long gone|nothing is grown there|only the herons use it}."
      use: "There is firm camping for fifty, and its cap gives a sight of {view}."
      nook: "in the gearbox"
      secret: "The field is kept dry for a door, flat in the grass, whose keepers pay the miller's heirs 20 gp a year. The heirs are dead, and the arrears lie on the sill."
    subjects: [pump]
  - of: rest
    when: marsh
    words:
      noun: "Smokehouse"
      title: "The Tarred Smokehouse"
      sight: "A **tarred smokehouse** stands on a bank among the {plants}, with {traps|glaives|a punt} hung under the eaves."
      use: "A night's work gives 2d6 rations of eel, and {no midge will follow you for a week|dry boots|a hot floor to sleep on}."
      nook: "up among the rods"
      secret: "One eel on the top rod has hung there for years, and is alive. It will tell where a drowned abbey's bell lies, worth 150 gp, if it is put back in the water first."
    subjects: [eel]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Chalk Rooms"
      title: "The Scooped Rooms"
      sight: "**Three rooms** have been scooped in a chalk bank, with {beds|a manger|a chessboard} left standing in the solid."
      use: "No dust gets in, and anyone with a spoon may add {a shelf|a bunk|a back door} in an hour."
      nook: "in the newest niche"
      secret: "Rooms that are begun here are finished overnight, by someone digging from the other side. Leave a drawing and she will dig that, as far as a mile."
    subjects: [cave]
  - of: rest
    when: alkaline-flats
    words:
      noun: "Wash"
      title: "The Soda Pool"
      sight: "A **warm soda pool** froths beside a slab worn smooth by {laundry|fullers|bathers}."
      use: "It takes {the acid out of boots for three days|any stain out of anything|the scent off a hunted party}."
      nook: "under the slab"
      secret: "A woman comes at dawn to wash the shirts of those who will die that week. One is a companion's; she will swap it for any other that has been worn."
    subjects: [soap]
  - of: rest
    when: alkaline-flats
    words:
      noun: "White Road"
      title: "The Chalk Ridge"
      sight: "A **ridge of chalk**, one cart wide, winds over the sour ground between {cairns|bleached poles|old boots on sticks}."
      use: "It spares boots and hooves, and shows so well by night that {it can be marched without a light|nobody gets lost|anything on it is seen a mile off}."
      nook: "at the second bend"
      secret: "It is the spine of something, and the marrow has gone. A hole at the second bend leads into a dry tunnel, three miles long, where a band of escaped slaves is resting."
    subjects: [causeway]
  - of: rest
    when: karst
    words:
      noun: "Rising"
      title: "The River's Door"
      sight: "A **whole river** comes out from under a cliff, green and cold, past {a ledge of ferns|a broken millstone|a row of votive cups}."
      use: "Things lost down any hole in the hex turn up here in {a day|three days|a week}, on a gravel bar."
      nook: "on the gravel bar"
      secret: "A bottle comes out every week, from someone who is trapped below with plenty of fish. The notes now give the way down, and offer 100 gp."
    subjects: [spring]
  - of: rest
    when: karst
    words:
      noun: "Stack"
      title: "The Hollow Stack"
      sight: "A **tower of grey rock** has a chimney up the inside, with {a knotted rope|cut footholds|an ivy ladder}."
      use: "Six can sleep on top beyond any reach, and see {view}."
      nook: "in a solution hole"
      secret: "The last to sleep here pulled up the rope and died. His notebook, in a crack, times the guard of the nearest stronghold for a month."
    subjects: [tower]
  - of: rest
    when: floral-jungle
    words:
      noun: "Pads"
      title: "The Lily Rafts"
      sight: "**Lily pads** as wide as threshing floors cover a pond, and the nearest is {tied up like a boat|furnished with a stool|patched}."
      use: "Pollen sinks in the water, so sleepers afloat {breathe safely|are out of reach of ants|wake without the headache}."
      nook: "under the turned-up rim"
      secret: "At midnight one pad folds, sinks, and rises at dawn with its sleeper dry. Those who go down are asked the news by a court of frogs, and paid a pearl worth 20 gp."
    subjects: [leaf]
  - of: rest
    when: floral-jungle
    words:
      noun: "Comb"
      title: "The Empty Comb"
      sight: "A **deserted honeycomb** hangs to the ground, with cells the size of {bunks|barrels|sentry boxes}."
      use: "A sleeper can be sealed in behind a wax lid, and there is wax enough for {a month's candles|every ear in the party|proofing a boat}."
      nook: "in a top cell"
      secret: "One cell is still capped, and holds a queen. She will take whoever opens it for her mother, and be the size of a pony by autumn."
    subjects: [wax]
  - of: rest
    when: tanglebrack
    words:
      noun: "Boar Gate"
      title: "The Pigs' Tunnel"
      sight: "Wild pigs keep **a straight tunnel** open through the {plants}, and use it only {at dusk|at dawn|by night}."
      use: "At any other time it saves {two hours|three hours on hands and knees|a day's cutting}."
      nook: "in a side wallow"
      secret: "The pigs go to be fed by a hermit, who was a general and is drilling them. For a sack of apples he lends twelve, for one charge."
    subjects: [boar]
  - of: rest
    when: tanglebrack
    words:
      noun: "Bramble Hall"
      title: "The Bramble Dome"
      sight: "One **ancient bramble** has died in the middle, leaving a dome with {a skylight|a spring|a floor of dry leaves} in it."
      use: "It gives 1d6 rations of {berries|wrens' eggs|young shoots}, and nothing larger than a fox can get in unheard."
      nook: "under the old crown"
      secret: "The bramble grew from a grave, and its thorns scratch a name on any sleeper's arm. It is the murderer's, and he has posted 25 gp to have the place burnt."
    subjects: [bramble]
  - of: rest
    when: slimepots
    words:
      noun: "Lid"
      title: "The Horn Lid"
      sight: "One great pot has **dried to a horny lid**, on which someone has built {a hearth|a sheepfold|a lean-to}."
      use: "Live slime will not touch dead, so a camp here is safe, and a slab of it makes {a shield|a sledge|a boot sole} that no slime harms."
      nook: "under the edge of the lid"
      secret: "It is only dry on top. Three knocks bring three in reply, and what is below will dissolve any one thing that is let down to it, however enchanted."
    subjects: [crust]
  - of: rest
    when: slimepots
    words:
      noun: "Newt Spring"
      title: "The Clean Thread"
      sight: "A **thread of clean water** is kept open by {beasts}, which eat the slime as fast as it comes."
      use: "It fills a skin in ten minutes, and {one of them in a jar will keep a cask sweet|a smear of their spawn guards leather for a night|they flee a minute before any flow}."
      nook: "under the lip of the spring"
      secret: "A dealer has been taking the little beasts by the jar, at 5 gp each, and there are thirty left. He comes back tomorrow, and twenty are needed to keep it open."
    subjects: [newt]
  - of: rest
    when: slime-jungle
    words:
      noun: "Slug Road"
      title: "The Glassy Trail"
      sight: "Great slugs have left **a hard, glassy trail** through the trees, {a yard wide|banked at the bends|with their eggs along the verge}."
      use: "A party sitting on {shields|a greased hide|big leaves} can slide down it, and save two hours."
      nook: "at the top of the run"
      secret: "Things are sealed in the trail like flies in amber. At the third bend is a courier, with a sealed pouch and 50 gp, and warm vinegar would wake him."
    subjects: [slug]
  - of: rest
    when: slime-jungle
    words:
      noun: "Umbrellas"
      title: "The Door Leaves"
      sight: "A stand of **waxy leaves**, each as big as a door, sheds the drip on to {a ring of fungus|a neat gutter|its neighbours}."
      use: "One cut leaf keeps {a traveller|a fire|a bow and quiver} dry for two days."
      nook: "in a rolled leaf"
      secret: "Each cut leaf shows on its stump whatever passes beneath it, until it wilts. A robber sits here most evenings, watching where travellers hide their money."
    subjects: [leaf]
  - of: rest
    when: carr
    words:
      noun: "Dam"
      title: "The Beavers' Causeway"
      sight: "A **beaver dam** crosses the worst water, and has been {trodden into a path|given a handrail|mended with someone's oar}."
      use: "It saves an hour, and the beavers slap the water when {anything large is near|a stranger comes|the flood is rising}."
      nook: "in the old lodge"
      secret: "The beavers have built in a lance, a shield and most of a knight, with 70 gp in his belt. Pulling him out drains the pond, and floods a farm by morning."
    subjects: [beaver]
    climates: [cold, mild]
  - of: rest
    when: carr
    words:
      noun: "Heronry"
      title: "The Forty Nests"
      sight: "**Forty nests** weigh down a clump of alders, above the only {gravel bank|dry hummock|stone floor} in the wood."
      use: "Dropped fish give 1d6 rations, and the tallest tree shows {view}."
      nook: "in a fallen nest"
      secret: "The herons fish a drowned town, and weave its small things into their nests: 3d6 gp in all. Followed at dawn, they show where the roofs are."
    subjects: [heron]
  - of: rest
    when: muck-meadow
    words:
      noun: "Pollards"
      title: "The Pollard Line"
      sight: "A line of **pollard willows** marks a buried causeway, and each has {a seat in its crown|a flood mark|a number}."
      use: "The ground beside them stays firm in any rain, for {carts|horses|walkers in file}."
      nook: "in the crown of the third"
      secret: "The causeway goes on past the last willow, for those who probe. It ends at a dry chapel, sunk to the eaves, with 90 gp of candlesticks and a nesting swan."
    subjects: [willow]
  - of: rest
    when: muck-meadow
    words:
      noun: "Rick"
      title: "The Floating Rick"
      sight: "A **hayrick on a raft** is tethered in mid-meadow, and rises with {the floods|a family of voles aboard|its ladder}."
      use: "It sleeps six dry in any weather, and {feeds their mounts|hides them entirely|can be poled off when the meadow turns}."
      nook: "an arm deep in the hay"
      secret: "A deserter has lived in the middle of it since haymaking. He knows the password and the weak gate of the nearest stronghold, and wants boots."
    subjects: [hay]
  - of: rest
    when: mudflats
    words:
      noun: "Perch"
      title: "The Stranded Man's Barrel"
      sight: "A **barrel on a tall post**, with rungs, was put up for {the stranded|a wildfowler|a hermit}."
      use: "Three can sit in it dry, and see {view}."
      nook: "in the bottom of the barrel"
      secret: "The inside is carved with the names of those it saved, each of whom swore to help any other. Add yours after a night here, and three are now people of rank."
    subjects: [post]
  - of: rest
    when: mudflats
    words:
      noun: "Brick Bank"
      title: "The Spoiled Bricks"
      sight: "A **bank of spoiled bricks** is all that is left of {a kiln|a sea wall|a town that was ordered and never built}."
      use: "It is firm and dry, and an hour's stacking makes {a windbreak|an oven|a breastwork}."
      nook: "behind a glazed brick"
      secret: "One brick in a hundred has writing baked into it. Twenty, a day's search, make a spell for turning mud to stone, which works once."
    subjects: [clay]
  - of: rest
    when: dolebog
    words:
      noun: "Larder"
      title: "The Bog Larder"
      sight: "A **stone-lined pit** in the bog has a lid, and a notice that says {'Take one, leave one'|'For the starving'|'Not the grey'}."
      use: "Food sunk in it keeps for years, and there are 1d6 rations of {bog butter|old cheese|pickled duck} there now."
      nook: "under the lid"
      secret: "At the bottom, wrapped like a cheese, is a head. It has kept perfectly, will say who put it there, and knows where he hid the 80 gp."
    subjects: [cheese]
  - of: rest
    when: dolebog
    words:
      noun: "Warm Bank"
      title: "The Steaming Bank"
      sight: "The ferment runs hot under **one turf bank**, which steams and is covered in sleeping {beasts}."
      use: "A night on it needs no fire, and {dries all gear|eases any ache|hatches any egg}."
      nook: "under the warmest turf"
      secret: "One of the sleeping beasts lies on an egg that is not its own, as big as a loaf. It hatches in 1d6 days, and follows whoever is there; an alchemist would give 100 gp."
    subjects: [steam]
  - of: rest
    when: wispmarsh
    words:
      noun: "Finch Post"
      title: "The Finches' Islet"
      sight: "**Wild finches** nest on one islet only, in {a dead willow|a wrecked punt|a row of old lanterns}."
      use: "The air is always good where they are, and one carried in a hat {faints before bad gas|sings at a true lantern|flies home to firm ground}."
      nook: "in last year's nest"
      secret: "They are bred from one cage, and all sing their first owner's last words. Put in order, the phrases say where she sank the mine's 120 gp payroll."
    subjects: [canary]
  - of: rest
    when: wispmarsh
    words:
      noun: "Gas Tap"
      title: "The Wooden Spigot"
      sight: "A **wooden spigot** has been driven into a swelling of the {ground}, with spare bladders on a hook."
      use: "Each bladderful {burns as a lamp for an hour|lifts a pound|goes off like a thunderclap}, and this is the one place where it can be drawn safely."
      nook: "under the hook"
      secret: "Nobody has drawn it for a year, and the swelling is a week from bursting. A day's work would ease it; one fire arrow would deal with anything camped within a furlong."
    subjects: [bladder]
  - of: rest
    when: bolster-heath
    words:
      noun: "Cushion"
      title: "The Quarried Cushion"
      sight: "One **dead cushion plant**, as big as a cottage, has been quarried for {fuel|tinder|resin} on one side."
      use: "A lump burns all night, and the hollow {sleeps four|hides a horse|rings like a drum when anyone approaches}."
      nook: "in the back of the cut"
      secret: "It grew over a pedlar, three centuries ago, and the cut is an inch from his pack. The goods are antiques now, worth 90 gp, and he is only asleep."
    subjects: [resin]
  - of: rest
    when: bolster-heath
    words:
      noun: "Sponge"
      title: "The Green Sponge"
      sight: "A **bright green mound** has a flat stone on top, and a cup on a string at the bottom."
      use: "Sit on the stone and it gives {a pint of clean water|a bitter tea that eases sprains|a sap that stops bleeding}."
      nook: "under the stone"
      secret: "With two on the stone it gives up what it drank last year, and with four, a battle's worth of blood. A cup of that lends a dead soldier's skill for one fight."
    subjects: [water]
  - of: rest
    when: heatherland
    words:
      noun: "Bothy"
      title: "The White Door"
      sight: "A **heather-thatched bothy** crouches by a burn, with {a box bed|a peat fire smoored under ash|a still behind the wall}."
      use: "Its door is painted white to be found in mist, and a night there {dries everything|is as good as an inn|brings a shepherd with news on 3 in 6}."
      nook: "in the meal chest"
      secret: "In mist a second white door shows, in the opposite wall. It opens on another bothy, thirty miles off, and stays only until the mist lifts."
    subjects: [peat]
    climates: [cold, mild]
  - of: rest
    when: heatherland
    words:
      noun: "Howe"
      title: "The Swept Barrow"
      sight: "A **robbed barrow** has been swept out, and given {a door|a bracken bed|a chimney} by the living."
      use: "Its owner has long since left, and the top shows {view}."
      nook: "in the empty cist"
      secret: "The owner left to look for his sword, and comes home each new moon to see if it has been handed in. He gives his 100 gp arm ring for any that is old enough."
    subjects: [barrow]
  - of: rest
    when: prairie
    words:
      noun: "Burrows"
      title: "The Whistling Town"
      sight: "A mile of **ground squirrels' burrows** has been grazed too short to burn, and every mound has a sentry."
      use: "They whistle differently for {riders, wolves and hawks|friend and stranger|fire and storm}, and an hour's listening teaches the code."
      nook: "down the burrow with a stick in it"
      secret: "They have a fourth whistle, for something that comes from below. They have used it twice this week, each time a little nearer the closest settlement."
    subjects: [marmot]
  - of: rest
    when: prairie
    words:
      noun: "Rubbing Stone"
      title: "The Red Boulder"
      sight: "One **red boulder** lies in a moat worn by herds, polished to the height of {a bull's shoulder|a rider's knee|something much taller}."
      use: "Shed wool enough for {a blanket|a rope|a week's tinder} lies round it, and the top shows {view}."
      nook: "on top, out of the cattle's reach"
      secret: "The polish has worn through to a line of writing, which goes on underground. Six feet of digging gives the rest: a word that turns any stampede."
    subjects: [boulder]
  - of: rest
    when: ripshard
    words:
      noun: "Blister"
      title: "The Glass Blister"
      sight: "A **bubble in the glass rock**, as big as a room, has been broken into and its doorway {ground smooth|bound with leather|hung with sacking}."
      use: "The floor is as smooth as a plate, and the walls show {whatever moves outside|the stars, doubled|a sleeper's fever as a red glow}."
      nook: "in a smaller bubble"
      secret: "Smaller bubbles in the wall hold air from before there were people. One breath of it cures any sickness of the chest, and a whole bubble, cut out, fetches 40 gp."
    subjects: [bubble]
  - of: rest
    when: ripshard
    words:
      noun: "Last"
      title: "The Boot Heap"
      sight: "A **heap of ruined boots** stands by a last, a hammer and a stack of {oak soles|tortoise plates|old shield boards}."
      use: "An hour's work shoes a party for {this hex and the next|three days of shards|the whole barren, if they tread lightly}."
      nook: "in a boot with the foot gone"
      secret: "One ruined pair has 35 gp in the heels, and a map of the shards in the lining. Its owner went on in the wrong boots, and is a day ahead and lost."
    subjects: [sole]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Dew Heaps"
      title: "The Sweating Cones"
      sight: "**Cones of loose stones** stand in rows, each with {a creeper|a berry bush|a stunted tree} at its foot."
      use: "They sweat at dawn, and a cloth laid under one gives {a pint|enough for a mule|a day's water for one}."
      nook: "inside the end cone"
      secret: "One cone is dry, because it is hollow. A boy has hidden in it for a week from the caravan that owns him, and knows what is under its loads."
    subjects: [dew]
  - of: rest
    when: gravel-barrens
    words:
      noun: "Stranded Wain"
      title: "The High Wagon"
      sight: "A **great wagon** lies where a flood left it, on top of a rock, with {its tilt still on|a ladder against it|hens gone wild beneath}."
      use: "No flood has come so high since, and the driver's seat shows {view}."
      nook: "in the tool box"
      secret: "Its load was never got down: a temple bell, worth 150 gp, which rings by itself an hour before a flood. Three camps downstream depend on it."
    subjects: [wagon]
  - of: rest
    when: hills
    words:
      noun: "Beacon"
      title: "The Fire Basket"
      sight: "An **iron fire basket** stands on a bald top, with {dry furze|tarred rope|a watcher's hut} beside it."
      use: "It may be lit by anyone in real need, and looks out on {view}."
      nook: "under the fuel"
      secret: "Lighting it calls out forty armed farmers in two hours. It was lit in jest last month, and they will hang the next who cannot show them an enemy."
    subjects: [beacon]
  - of: rest
    when: hills
    words:
      noun: "Sheepwash"
      title: "The Washing Pool"
      sight: "A brook has been dammed into **a stone-lined pool**, with {a plank to dive from|pens on either side|a sluice that still works}."
      use: "A dip rids man or beast of {ticks and fleas|a day's weariness|any scent}, and the pens will hold a string of horses."
      nook: "behind the sluice board"
      secret: "It takes off false colours of every kind. A dealer is due with thirty dyed sheep, and will pay 10 gp to be told another way round."
    subjects: [wash]
  - of: rest
    when: hills
    words:
      noun: "Hollow Way"
      title: "The Deep Lane"
      sight: "A **sunken lane**, twenty feet deep and roofed with {plants}, climbs between two hills."
      use: "Nobody on the ridges can see into it, so a party crosses the hex {unobserved|out of the wind|an hour sooner}."
      nook: "in a badger's old doorway"
      secret: "It has worn down to the roof of an older road, and one slab rocks. That one runs dead straight under two hills, and has a toll box with 60 gp in it."
    subjects: [lane]
  - of: rest
    when: hills
    words:
      noun: "Whistler"
      title: "The Holed Stone"
      sight: "A **holed stone** on a shoulder of the hill sounds one note in {a west wind|a rising gale|the hour before rain}."
      use: "It can be steered by in cloud, and from beside it you can see {view}."
      nook: "in the packing stones"
      secret: "A hand that is passed through the hole is shaken, and any bargain so made is kept by the other party. It wants salt, and offers fair weather by the day."
    subjects: [stone]
  - of: rest
    when: mountains
    words:
      noun: "Cold Store"
      title: "The Snow Cleft"
      sight: "A **cleft full of old snow** has been fitted with a door and {meat hooks|shelves|a visitors' slate}."
      use: "There are 1d6 rations of {goat|marmot|hard cheese} in it, to be replaced by whoever can."
      nook: "behind the last hook"
      secret: "Behind the meat lies a climber with a label: 'Not dead. Thaw when there is a cure for adder bite.' He has 50 gp on him for whoever does."
    subjects: [ice]
    climates: [cold, mild]
  - of: rest
    when: mountains
    words:
      noun: "Goat Walk"
      title: "The Hidden Ledge"
      sight: "Wild goats use **a ledge behind a buttress** that looks, from below, like {a shadow|a crack|nothing at all}."
      use: "It turns the worst of the climb and saves two hours, for {walkers|mules led singly|anyone who does not look down}."
      nook: "at the turn of the ledge"
      secret: "The goats come for a vein of salt, and have licked bare a vein of garnets beside it. A day on a rope gives 80 gp, and breaks the ledge on 2 in 6."
    subjects: [goat]
  - of: rest
    when: mountains
    words:
      noun: "Summer Fort"
      title: "The Roofless Post"
      sight: "A **roofless guard post** straddles the path, left by {an empire|a customs service|an army that went on and did not return}."
      use: "Its cistern is sound and its gate still bars, and the wall walk shows {view}."
      nook: "in the guardroom hearth"
      secret: "Its orders are still nailed up, and were never withdrawn. Whoever runs up a flag here may lawfully take 1 gp a head, and must hold the pass against all comers."
    subjects: [wall]
  - of: rest
    when: mountains
    words:
      noun: "Scree"
      title: "The Long Scree"
      sight: "A **tongue of fine scree** drops two thousand feet, with {a cairn|a heap of worn-out boots|a painted arrow} at the top."
      use: "It can be run down in ten minutes, which saves {three hours|half a day|a night on the mountain}, and nothing will follow."
      nook: "under the top marker"
      secret: "Everything that has fallen from the peak is sorted by weight along the foot. The gold, 2d20 gp of it, lies furthest out, among the helmets."
    subjects: [scree]
  - of: rest
    when: savanna
    words:
      noun: "Drift"
      title: "The Larch's Drift"
      sight: "One great **larch** has a drift in its lee that lasts all year, and has been hollowed into a room."
      use: "Six can sleep in it without a fire, and the top boughs show {view}."
      nook: "behind a block of snow"
      secret: "The back wall is older snow, and a boot shows in it. Its owner is a herd thief with 70 gp on him, whose widow cannot remarry without proof."
    climates: [cold]
    subjects: [drift]
  - of: rest
    when: savanna
    words:
      noun: "Hay Stage"
      title: "The Hay on Stilts"
      sight: "A **stack of wild hay** stands on a stage between three birches, out of reach of the herds."
      use: "It feeds a party's beasts for a night, and whoever takes some cuts as much again."
      nook: "under the stage"
      secret: "A white elk comes to it at dusk, with a child's harness bell tied to one antler. Followed, it leads to the child, who has wintered with the herd and bites."
    climates: [cold]
    subjects: [hay]
  - of: rest
    when: savanna
    words:
      noun: "Tap Birches"
      title: "The Tapped Birches"
      sight: "A stand of **birches** is hung with bark pails, each under a wooden spout."
      use: "The sap is a day's food for two, and the bark will light in any weather."
      nook: "in an upturned pail"
      secret: "One tree runs red, and a cup of it heals 1d6. It is drawn from a tapper who was shut in the trunk for greed, and she has about nine cups left."
    climates: [cold]
    subjects: [sap]
  - of: rest
    when: savanna
    words:
      noun: "Herd Fence"
      title: "The Antler Fence"
      sight: "A **fence of shed antlers** runs for a mile over the grass, and ends in a pen with a hearth."
      use: "No wolf will cross it, and nobody who follows it in a snowstorm gets lost."
      nook: "under the gate skull"
      secret: "One antler is of silver, under the moss, and is worth 80 gp. Its owner comes along the fence each new moon, trying them, and carries its finder for a night."
    climates: [cold]
    subjects: [antler]
  - of: rest
    words:
      noun: "Cellar"
      title: "The Houseless Cellar"
      sight: "A **cellar door** lies among the {plants}, though its house has gone without trace."
      use: "The vault is dry, sleeps eight, and bars from within."
      nook: "behind the bottom step"
      secret: "The house comes back overhead on one night a month, with footsteps. Its people pay 20 gp to be told the date, and must never be let down the stairs."
    subjects: [cellar]
  - of: rest
    words:
      noun: "Stone Coat"
      title: "The Stone Overcoat"
      sight: "A fallen **statue of a cloaked man** makes a roof, with a hearth under one arm."
      use: "The folds keep off any weather from six, and the shoulder shows {view}."
      nook: "in the sleeve"
      secret: "His head lies a furlong off, face down, and has been shouting for years. Set back in place, he tells where his sculptor hid the 90 gp fee, and gets up."
    subjects: [statue]
  - of: rest
    words:
      noun: "Bell Post"
      title: "The Lost Man's Bell"
      sight: "A **bell on a post** stands beside a hut of {material}, with a rope long enough for someone lying down."
      use: "Ringing it brings {a herdsman|a hermit|two sisters} within the hour, who will guide or carry."
      nook: "under the bell's cap"
      secret: "Three strokes and a pause bring the previous keeper, who is dead. She knows where everyone lies who never reached the rope, and what they carried."
    subjects: [bell]
  - of: rest
    words:
      noun: "Boat"
      title: "The Stranded Ferry"
      sight: "A **ferryboat** sits on trestles among the {plants}, tarred and ready, with no river for it."
      use: "It sleeps five clear of the ground, and its locker has {rope and a lantern|1d6 rations|a chart of the next hex}."
      nook: "under the bottom boards"
      secret: "Its builder dreamt the date of a flood and cut it on the stem, with a list of who may board. It is nine days off, and one of the party is on the list."
    subjects: [boat]
  - of: rest
    words:
      noun: "Gatepost"
      title: "The Two Gateposts"
      sight: "Two **carved gateposts** stand on a patch of firm {ground}, with a porter's lodge and nothing to guard."
      use: "The lodge has a roof and a sound door, and its upper window shows {view}."
      nook: "in the hinge socket"
      secret: "Whoever walks between the posts backwards is in the drive of a great house, for ten minutes. Its 100 gp of silver is laid for dinner, and its dogs are loose."
    subjects: [gate]
  - of: rest
    words:
      noun: "Chimney"
      title: "The Standing Hearth"
      sight: "A **chimney** stands alone, with a pot hook and a stack of dry fuel in the oven."
      use: "A fire in it draws in any wind, and shows no light."
      nook: "on the smoke shelf"
      secret: "Whatever is burnt in it drops, whole, down the chimney of the family that fled from here. They have begun sending notes back, asking whether it is safe yet."
    subjects: [chimney]
  - of: rest
    words:
      noun: "Table"
      title: "The Treaty Table"
      sight: "A **stone table** stands under a roof of {material}, with a bench on either side and a rack for swords."
      use: "By old custom nobody who sits at it may be attacked, and even beasts keep off."
      nook: "in the sword rack"
      secret: "The treaty that was made here is cut on the underside, and lapses this year. One side has crawled under to read it, and is buying arrows."
    subjects: [treaty]
  - of: rest
    words:
      noun: "Cage"
      title: "The Sleeping Cage"
      sight: "An **iron cage**, as big as a room, stands open among the {plants}. The bolt is on the inside."
      use: "Nothing smaller than a giant can get at those who sleep in it."
      nook: "under the floor plate"
      secret: "It was built by a man who wished to study what walks here at night. His notes, in a hollow bar, give its habits and its one weakness, and a hunter would pay 60 gp."
    subjects: [cage]
  - of: rest
    words:
      noun: "Drip Stone"
      title: "The Sweating Stone"
      sight: "A **black stone**, as tall as a rider, is always wet, and a groove leads the drops to a cup."
      use: "It gives clean water for six a day, in any season."
      nook: "under the cup"
      secret: "It runs faster when a lie is told near it. Two neighbours are coming to try a case by it, and one has been here already with a pot of wax."
    subjects: [stone]
  - of: rest
    words:
      noun: "Mast"
      title: "The Land Mast"
      sight: "A **ship's mast** is stepped in a cairn, with shrouds, a top and a hammock."
      use: "The top is out of reach of anything on foot, and shows {view}."
      nook: "in the heel of the mast"
      secret: "It was carried here by a crew that swore never to see water again. The last of them is buried in the cairn with their reason: a pearl worth 150 gp, which the sea wants back."
    subjects: [mast]
  - of: rest
    words:
      noun: "Tomb"
      title: "The Guest Tomb"
      sight: "A small **tomb** has a porch with two benches, and the words 'Stay, traveller' over it."
      use: "The porch is dry, and no undead thing will come within a bowshot."
      nook: "behind the epitaph"
      secret: "Its tenant was an innkeeper, and listens. Whoever tells her a piece of news finds a hot loaf at dawn; whoever leaves without a word finds a bill, and must pay it to sleep again."
    subjects: [tomb]
  - of: rest
    words:
      noun: "Wagon"
      title: "The Pedlar's Wagon"
      sight: "A **wagon** has sunk to its axles in the {ground}, and been roofed with {material}."
      use: "It sleeps four, and its drawers still yield {needles and twine|candles|salt and tinder}."
      nook: "in the bottom drawer"
      secret: "The stock is renewed by the pedlar's daughter, who wants whoever killed him to stop here. He took a ring that stains the finger green, and she looks at every sleeper's hands."
    subjects: [wagon]
  - of: rest
    words:
      noun: "Ring"
      title: "The Wizard's Ring"
      sight: "A **ring of white stones**, ten paces across, encloses a patch of level, dry {ground}."
      use: "No spell can be cast into it or out, and nothing summoned can cross."
      nook: "under the north stone"
      secret: "It works for as long as the thing at the centre stays buried. That is a lead box, worth 120 gp, which would do the same anywhere, and which knocks."
    subjects: [circle]
  - of: rest
    words:
      noun: "Signal"
      title: "The Dead Signal"
      sight: "A **signal tower** of {material} has lost its arms, and kept its ladder and trapdoor."
      use: "Four can sleep on top with the ladder drawn up, and see {view}."
      nook: "under the top step"
      secret: "The last message is still chalked on the wall, and was never passed on. It calls off a siege, and the garrison that it was meant for is still holding out."
    subjects: [signal]
  - of: rest
    words:
      noun: "Pot"
      title: "The Wayfarers' Pot"
      sight: "An **iron pot**, too big to steal, is set in a hearth under a roof of {material}."
      use: "Anything boiled in it is safe to eat or drink, however foul."
      nook: "under the lid"
      secret: "What it takes out collects in the false bottom. A century's poison is there, enough for a town, and someone has been at the rivets."
    subjects: [pot]
  - of: rest
    words:
      noun: "Stair"
      title: "The Stair to Nowhere"
      sight: "A **stone stair** climbs thirty feet out of the {plants}, and stops. There is a dry room under it."
      use: "The room sleeps five, and the top step shows {view}."
      nook: "under the ninth step"
      secret: "Whoever steps off the top with their eyes shut finds one more stair, and a landing with 75 gp on it. Opening them is a thirty-foot fall <dodge 3d6>."
    subjects: [stair]
  - of: rest
    words:
      noun: "Dog Stone"
      title: "The Watchdog"
      sight: "A **stone dog** lies beside a level camping place, its head polished by hands."
      use: "It barks once if anything hostile comes within a bowshot."
      nook: "between its paws"
      secret: "It follows whoever calls it by name, which is on a collar in its master's grave, ten paces off. It weighs half a ton, and every later camp here goes unguarded."
    subjects: [dog]
  - of: rest
    words:
      noun: "Scales"
      title: "The Honest Scales"
      sight: "A **pair of scales** hangs in a shelter of {material}, between shelves where travellers leave what they can spare."
      use: "Any common gear can be had here on 3 in 6, for its weight in something else."
      nook: "on the top shelf"
      secret: "Whoever cheats the scales grows lighter by that much each day, until it is repaid. The last cheat is tied to the rafters, and offers 30 gp for a pound of anything."
    subjects: [scale]
