landmarks:
  - name: "The Pannage Court"
    when: woods
    to: living
    landmark: "Three hundred **pigs** root under the oaks, each with a ring in its nose. One has a signet ring instead."
    hidden: "The swineherd counts one more every autumn than he brought. The extra ones weep."
    secret: "The acorns of one tree transform trespassers <resist: become a pig>. That pig is the heir to {there}; roast apple restores him."
    echo: "A family offers 100 gp for a son who went nutting near {here}. The pigs are killed in nine days."
    rumour: "Never eat an acorn at {here}, however hungry you are."
    truth: true
    subjects: [pig, heir]
    climates: [mild]
    gp: 100

  - name: "The Navy Oaks"
    when: woods
    landmark: "Every oak is chained into **a different curve**, and branded with the part of a ship it will become."
    hidden: "The kingdom that ordered them fell a century ago. The trees are ready, and creak in time together."
    secret: "Felled and pegged, they need no shipwright or crew. They will make for their old enemy, overland if necessary."
    subjects: [oak, ship]
    climates: [mild]

  - name: "The Bodger's Lathe"
    when: woods
    to: wild
    landmark: "A **pole lathe** is sprung from a living tree. Chair legs lie in heaps, and some of them are twitching."
    hidden: "Legs turned from this tree can walk. A stool will follow its owner, carrying thirty pounds, and costs 25 gp."
    secret: "A set of twelve dining chairs has bolted to {there}, with a dowager still asleep in one."
    echo: "A herd of dining chairs from {here} browses among the {plants}. An old lady on one demands rescue."
    subjects: [chair, lathe]
    tone: comic
    arrival: "Small square hoofprints, in fours, circle {spot}."
    echo_foes: [{creature: living-object, number: 12, name: "Dining chairs", peaceful: true}]

  - name: "The Outlaws' Dinner"
    when: woods
    who: "outlaw chief"
    landmark: "A **table laid for twenty** stands under a great tree. Men in green politely insist that travellers sit down."
    hidden: "After the venison, guests are asked what money they carry. The truthful keep it, and liars lose all."
    secret: "{person} has met only honest men for a year, and is ruined. She will pay to be sent a liar."
    rumour: "The robbers at {here} feed you well and never take a penny."
    truth: partly
    subjects: [outlaw, dinner]
    tone: comic
    creature: bandit-chief
    wants: "a rich liar"
    foes: [{creature: bandits, number: 12, name: "Men in green", layer: landmark, peaceful: true}]

  - name: "The Bluebell Hour"
    when: woods
    to: wild
    landmark: "**Bluebells** flood a glade from edge to edge. One narrow path crosses, with a child's shoe lying on it."
    hidden: "Each flower trodden on costs the walker an hour, all taken at once on leaving."
    secret: "A child who ran through them is near {there}, aged seventy, and still wants her mother."
    echo: "A very old woman plays at houses among the {plants}. She is six, and got lost near {here}."
    subjects: [bluebell, age]
    tone: dark
    climates: [mild]
    arrival: "Stones are laid out as a doll's house near {spot}."

  - name: "The Badgers' Villa"
    when: woods
    landmark: "A vast **sett** has thrown up spoil heaps full of mosaic tiles. A badger is airing a purple cloak."
    hidden: "They have dug into a buried villa, and put out whatever is uncomfortable to lie on."
    secret: "They swap for fresh bedding, a bale an item. The {gold dinner service|marble god} is next, is worth 300 gp, and needs widening for."
    rumour: "A rich man lives underground at {here}, and is throwing out his furniture."
    truth: false
    subjects: [badger, villa]
    climates: [cold, mild]
    tone: comic
    gp: 300
    foes: [{creature: giant-badger, number: 2, layer: landmark, peaceful: true}]
    below:
      built: palace
      fall: collapse
      way: open
      way_in: "The widest hole of the sett can be crawled, and ends at a painted wall."
      cause: "The hill slid over it during dinner."
      secret: {name: "Dining Room", shows: [table, nest], seen: "Three **couches** are heaped with clean bracken, round a floor that shows a hunt", retold: "Two giant badgers sleep in this buried villa, and swap its goods for fresh bedding, a bale an item.", text: "The {gold dinner service|marble god} is next, and is worth 300 gp; getting it out takes a day's digging, or an hour with their help. They fight anyone who takes without paying."}
      clues: ["a mosaic tile, with a tuft of badger hair stuck to it", "a farmer's note: *left a bale of hay, got a silver cup*", "a marble finger, pushed out with the old bedding"]

  - name: "The Truffle Sow"
    when: woods
    to: living
    landmark: "A woman in black follows **a muzzled sow** between the trees. Both stop dead when watched."
    hidden: "The sow finds anything buried in the last year. They get about one corpse to every ten truffles."
    secret: "She sells the murderers her silence. One, at {there}, has invited her to dinner, and she wants company."
    echo: "A nervous host is laying a table for a truffle-hunter from {here}. He has also dug a new flowerbed."
    subjects: [sow, blackmail]

  - name: "The King's Hiding Tree"
    when: woods
    landmark: "A huge tree has **a ladder, a plaque and a queue**. A king once hid in it from his enemies."
    hidden: "Nobody in its branches can be found by anyone who wishes them harm."
    secret: "He is still up there. No visitor has ever seen him, which has given him a low opinion of his subjects."
    rumour: "The old king got clean away from {here} and died abroad."
    truth: false
    subjects: [tree, king]
    tone: comic

  - name: "The Coppice Heads"
    when: woods
    landmark: "**Hazel stools** sprout in rows, each cut many times. A woodman is bandaging one with his own shirt."
    hidden: "A severed limb, bound to a fresh stump overnight, grows back on its owner in seven years, in hazel."
    secret: "An executed bandit's friends have brought his head. There are now five shoots, and each has his face, and wants a body."
    subjects: [hazel, head]
    climates: [cold, mild]
    tone: dark

  - name: "The Lawing Block"
    when: woods
    to: wild
    who: "verderer"
    landmark: "A **stump with a mallet and chisel** stands at the wood's edge. Foresters lame every large dog that passes."
    hidden: "Any dog that fits through an iron hoop is spared. The hoop has been getting smaller."
    secret: "{person} sells exemptions, and hides confiscated hounds near {there} to sell abroad."
    echo: "Twenty fine hounds, seized at {here}, are chained to stakes. They would follow whoever freed them."
    subjects: [dog, forester]
    tone: dark
    creature: master-hunter
    wants: "bigger dogs, and a smaller hoop"
    arrival: "Many dogs are barking near {spot}."
    foes: [{creature: hunter, number: 4, name: "Foresters", layer: landmark, peaceful: true}]
    echo_foes: [{creature: war-dog, number: 20, name: "Seized hounds", peaceful: true}]

  - name: "The White Hart's Collar"
    when: woods
    to: wild
    landmark: "A **white stag** with a gold collar stands in a ride, waiting to be noticed. It trots off, and looks back."
    hidden: "The collar reads 'Follow me'. The inside, seen from close by, reads 'Fool'."
    secret: "It leads hunters to whatever most needs killing. At present that is an ogre near {there}."
    echo: "An ogre lairs among the bones of huntsmen, all led from {here} by a white stag."
    rumour: "Catch the white stag at {here} and you'll get your heart's desire."
    truth: partly
    subjects: [stag, hunt]
    arrival: "Hunting horns and bones lie scattered round {spot}."
    foes: [{creature: stag, name: "White hart", but: [fast], layer: landmark, peaceful: true}]
    echo_foes: [{creature: hill-ogre}]

  - name: "The Rookery Writ"
    when: woods
    landmark: "Rooks sit in a ring on the ground, round **one rook and a scarecrow**. The noise is tremendous."
    hidden: "They are trying the pair for fraternising. Both will be pulled to pieces unless someone speaks."
    secret: "The scarecrow can walk, needs no sleep, and would make a devoted watchman. The rook comes too."
    subjects: [rook, scarecrow]
    climates: [cold, mild]
    tone: comic
    after: "A **ring of droppings** surrounds some straw and black feathers."
    foes: [{creature: bird-flock, number: 2, name: "Flocks of rooks", layer: landmark, peaceful: true}, {creature: scarecrow, layer: landmark, peaceful: true}]

  - name: "The Holly Ring"
    when: woods
    to: living
    landmark: "**Hollies** stand so close that they form a green tower. Their leaves are prickly only on the inner side."
    hidden: "They were planted to keep something in. Midwinter revellers have been cutting branches, and one side is thin."
    secret: "A branch taken to {there} carried a little of the prisoner with it. It is in the rafters now."
    echo: "A holly bough from {here} hangs in a kitchen, still green. Something behind it whispers advice to the children."
    subjects: [holly, prisoner]
    climates: [mild]
    foes: [{creature: lesser-demon, name: "The prisoner", but: [charming], peaceful: true}]

  - name: "The Saw Pit"
    when: woods
    landmark: "A man stands on a log, working **a long saw**. Whoever has the lower end is hidden in the pit."
    hidden: "He has never seen his partner, who works for a bowl of blood a week and never tires."
    secret: "The bowl has been getting bigger. He needs someone to hold the top handle, just for a moment."
    rumour: "The sawyer at {here} has a devil for an apprentice, and has the better of it."
    truth: partly
    subjects: [saw, blood]
    tone: dark
    foes: [{creature: lesser-demon, name: "Under-sawyer", but: [grabs], layer: secret}]
    hoard: "under the sawdust"

  - name: "The Wild Service"
    when: woods
    to: living, not small
    landmark: "A small tree is hung with **chequered tally boards**. Under it, poachers and gamekeepers share a barrel."
    hidden: "They meet monthly to agree who will be caught. This month nobody can be spared."
    secret: "They offer 25 gp to a stranger who will be arrested, and promise that the cell at {there} is loose."
    echo: "The lock-up has just been rebuilt in stone. The gaoler has not told his friends at {here}."
    subjects: [poacher, gamekeeper]
    tone: comic
    gp: 25
    foes: [{creature: hunter, number: 8, name: "Woodsmen", layer: landmark, peaceful: true}]

  - name: "The Nutting Devil"
    when: woods
    landmark: "A **well-dressed gentleman** holds down hazel boughs for the pickers. He has left hoofprints all round the tree."
    hidden: "It is his day off. He makes no bargains, and is touchy about being asked."
    secret: "Treated as ordinary company, he lets slip whose soul falls due next, and the flaw in the contract."
    rumour: "Whoever goes nutting at {here} comes home without a soul."
    truth: false
    subjects: [devil, nut]
    climates: [cold, mild]
    tone: comic
    after: "**Hoofprints** are scorched in a ring round the hazel, whose nuts are all ready roasted."
    foes: [{creature: devil, name: "Gentleman", layer: landmark, peaceful: true}]

  - name: "The Bast Ropery"
    when: woods
    to: living, not steading, not lair
    who: "shoemaker"
    landmark: "Strips of **inner bark** soak in a pond. {person} plaits them into shoes, and hangs them up in odd numbers."
    hidden: "Her shoes, 8 gp a pair, leave the tracks of whichever animal last rubbed against the tree."
    secret: "A burglar at {there} has a pair, and an innocent {bear|boar} is to be baited for it."
    echo: "A caged {bear|boar} is accused of picking three locks. Shreds of bark from {here} lie in its supposed tracks."
    subjects: [shoe, track]
    wants: "to clear the beast without naming a customer"

  - name: "The Ant Hill Inquest"
    when: woods
    landmark: "A **wood ants' nest** stands as high as a man, and has a man's shape. It is wearing his hat."
    hidden: "They ate a lost scholar and have kept his opinions. They spell out answers in twigs."
    secret: "They want his book finished, and will trade any local secret for a scribe's afternoon."
    subjects: [ant, scholar]
    tone: comic
    foes: [{creature: crawling-swarm, name: "Learned ants", layer: landmark, peaceful: true}]

  - name: "The Yew Bowyer"
    when: woods
    to: wild
    landmark: "A **hollow yew** has long strips missing from its trunk. A bowyer sleeps inside, among the gravestones it has swallowed."
    hidden: "Each bow costs 50 gp, holds the temper of someone buried beneath, and shoots best at people they disliked."
    secret: "His masterpiece was a mother-in-law. It was thrown away near {there}, and never misses anyone."
    echo: "A splendid yew bow from {here} lies in the open. It nags whoever picks it up, and shoots superbly."
    rumour: "The bows from {here} have dead people in them."
    truth: true
    subjects: [bow, yew]
    climates: [mild]
    tone: comic
    arrival: "A peevish voice comes from the {plants} near {spot}."

  - name: "The Crumb Trail"
    when: woods
    landmark: "A line of **white pebbles** leads off among the trees. It is crossed by a dozen older lines."
    hidden: "Parents abandon children here in lean years. All the trails have been relaid to end at one stockade."
    secret: "The children run it well, and are now grown and armed. They want directions to certain addresses."
    rumour: "A witch at {here} has eaten thirty children."
    truth: false
    subjects: [child, stockade]
    tone: dark
    foes: [{creature: bandits, number: 12, name: "Grown foundlings", layer: secret, peaceful: true}]

  - name: "The Deer Leap"
    when: woods
    to: living
    landmark: "A **park fence** runs through the trees, with a ramp that lets deer jump in but never out."
    hidden: "It works on people too. Eleven poachers live inside, fed on hay and counted weekly."
    secret: "The owner, at {there}, is {hunting one each month|saving them for a royal visit|selling the shooting}. They have a ladder ready, and need someone outside to hold it."
    echo: "A landowner invites chosen guests to hunt a rare sort of game at {here}."
    subjects: [fence, poacher]

  - name: "The Split Grove"
    when: woods
    to: living
    landmark: "A grove of **grey trees** has long scars, where each was split and a sick child passed through."
    hidden: "The children lived, and each lasts as long as the tree. Woodcutters have marked six for felling."
    secret: "The timber buyer, at {there}, has picked those of {his elder brothers|a jury|everyone who bullied him}. His own is the crooked one."
    echo: "A timber buyer pays triple for particular trees at {here}."
    subjects: [tree, life]

  - name: "The Gall Ink Tree"
    when: woods
    landmark: "An old tree is knobbled with **galls**, each as big as a fist. Scribes' ladders lean against it."
    hidden: "Ink made from them {cannot write a lie|shows only to the addressee|fades when the writer dies}, and fetches 50 gp a bottle."
    secret: "Only unhatched galls will do. Three are humming, and their wasps sting words into the skin that tell the victim's worst deed."
    subjects: [ink, wasp]
    gp: 50
    foes: [{creature: giant-wasp, number: 3, name: "Gall wasps", layer: secret}]
    hoard: "none"

  - name: "The Dormouse Inn"
    when: woods
    to: living
    landmark: "Huge balls of woven **honeysuckle bark** hang in a hazel thicket. Several are snoring."
    hidden: "For 10 gp a guest is fattened and put to sleep for up to a year, without ageing."
    secret: "The labels have been eaten. One sleeper was due at {there} last week, for {a coronation|a duel|her own wedding}, and all wake up furious."
    echo: "A ceremony is being dragged out, hour by hour, until someone comes from {here}."
    subjects: [sleep, dormouse]
    climates: [cold, mild]
    tone: comic

  - name: "The Assart"
    when: woods
    to: living
    who: "settler"
    landmark: "A raw **clearing** holds a cabin and one acre of stumps. Saplings stand in the doorway."
    hidden: "Whatever {person} fells by day is back by morning, a step closer. The plot is hers if it stays clear for one night."
    secret: "The wood wants only {the axe|one stump left alone|her unborn child's name}. The agent at {there} has sold this acre nine times."
    echo: "A land agent's buyers all go to {here}, and vanish."
    subjects: [clearing, settler]
    wants: "five more axes, for one night"

  - name: "The Lovers' Beech"
    when: woods
    to: living
    landmark: "A smooth grey **beech** is carved with pairs of initials, as high as a ladder goes."
    hidden: "Any two who are carved here fall in love <resist>, until the bark closes. A knife hangs ready."
    secret: "A bored child from {there} has been pairing {sworn enemies|the whole council|people with livestock}, and has just asked the party's names."
    echo: "There has been a run of astonishing engagements, and one child is always off to {here}."
    rumour: "Every match made at {here} is a happy one."
    truth: partly
    subjects: [love, carving]
    climates: [mild]
    tone: comic

  - name: "The Glass Hut"
    when: woods
    landmark: "A beehive **furnace** stands in a ring of stumps. Green goblets cool on it."
    hidden: "The glass is made with wood ash, and shows {the wood as it was|whatever hid in the tree|next year}. A pane costs 25 gp."
    secret: "One batch had a dryad in it. She is in twelve goblets, and her three sisters are collecting them, with the hands."
    subjects: [glass, dryad]
    foes: [{creature: dryad, number: 3, layer: secret}]
    hoard: "in a hollow tree, with seven goblets"

  - name: "The Rutting Stand"
    when: woods
    to: living
    landmark: "Two **stags** stand in a trampled glade with antlers locked. Ivy has grown over the join."
    hidden: "They are the kings of summer and winter, and no crop has ripened near here since."
    secret: "Sawing one free makes the other reign all year. A locksmith at {there} could part them, but is {drunk|in gaol|going blind}."
    echo: "A locksmith has been visited three times by hinds from {here}."
    subjects: [stag, season]
    climates: [cold, mild]
    foes: [{creature: giant-elk, number: 2, name: "Locked stags", layer: landmark, peaceful: true}]

  - name: "The Hook and Crook"
    when: woods
    landmark: "Every tree is bare of dead wood to exactly **twelve feet**. Old women with hooked poles patrol beneath."
    hidden: "They may take whatever they can pull down. They have extended this to riders <struggle 1d6: be unhorsed>."
    secret: "The law is on their side. Their pile includes a small wyvern, trussed, for sale as kindling at 5 gp."
    rumour: "Go through {here} on foot."
    truth: true
    subjects: [firewood, hook]
    tone: comic
    foes: [{creature: commoner, number: 7, name: "Wood gatherers", peaceful: true}, {creature: drake, name: "Small wyvern", layer: secret, peaceful: true}]

  - name: "The Hunting Breakfast"
    when: woods
    to: living
    landmark: "A square **moat** lies deep among the trees. On its island is a table, laid for a hunting breakfast."
    hidden: "The food is fresh. A chair is pushed back, and a napkin lies dropped."
    secret: "A king stepped out ninety years ago, and is due back today. His throne at {there} is now {burnt|his brother's grandson's|a headsman's block}."
    echo: "An old law reserves the best seat for a king who is out hunting at {here}."
    subjects: [king, breakfast]

  - name: "The Ramsons"
    when: woods
    to: living
    landmark: "**Wild garlic** fills a hollow, in an exact ring. A stone lid lies in the middle."
    hidden: "Pickers have cut nearly through the ring. Someone under the lid is whispering to them."
    secret: "A cook at {there} has made the leaves fashionable, after {a dream|an anonymous gift of recipes|a bite}. One more basket will do it."
    echo: "Everyone must have the green soup, whose leaves come only from {here}."
    subjects: [garlic, vampire]
    climates: [cold, mild]
    foes: [{creature: vampires, name: "Vampire"}]
    hoard: "under the lid"

  - name: "The Stag Beetle Lists"
    when: woods
    landmark: "A fallen **trunk** has been planed flat on top, and hung with pennants the size of leaves."
    hidden: "Pixies joust here on beetles at dusk. A mushroom shrinks challengers for an hour, and the prize is a 100 gp ruby."
    secret: "The champion {glues his saddle|is three ants in armour|is a missing woodcutter, hooked on it}. Losers stay small until they win."
    rumour: "There is a tournament every night at {here}, if you mind your feet."
    truth: true
    subjects: [beetle, joust]
    tone: comic
    gp: 100
    foes: [{creature: pixies, number: 12, peaceful: true}]

  - name: "The Hurdle Maze"
    when: woods
    to: living
    who: "hurdle maker"
    landmark: "Woven **hurdles** stand in rings round a hut, hundreds deep. Something has chewed through the outer ones."
    hidden: "{person} makes one ring a day. The thing that wants him eats one a night, and his hands are stiffening."
    secret: "It carries {a curse|a wasting sickness|a dead man's debt} from {there}, for whoever answers to his name."
    echo: "A witch wastes away while her messenger waits at {here}."
    subjects: [hurdle, messenger]
    wants: "one day's rest"

  - name: "The Oak Pulpit"
    when: woods
    landmark: "A **pulpit** is cut in a living oak. Feathers cover the ground."
    hidden: "A fox in a hood preaches here to geese, on the life to come. One is called to it each week."
    secret: "He has begun to believe it, and is starving. He asks for {a penance|a theologian|sausages, with no questions}, and knows every hole in the wood."
    rumour: "The preacher at {here} never loses a listener, except the one."
    truth: true
    subjects: [fox, sermon]
    climates: [mild]
    tone: comic

  - name: "The Tanbark Stacks"
    when: woods
    to: living
    landmark: "Peeled **trees** stand white and dying. Their bark is stacked in long curls."
    hidden: "A naked tree walks here at night, trying on other bark, and the skins of campers."
    secret: "Its own went to the tan pits at {there}, and is now in {forty pairs of boots|a saddle|a book}. A coat of thirty hides would calm it."
    echo: "Leather tanned with bark from {here} shivers on cold nights."
    subjects: [bark, skin]
    tone: dark
    foes: [{creature: walking-tree, name: "Peeled tree", but: [lesser, unarmoured]}]
    hoard: "in the pockets of what it has tried on"

  - name: "The Woodbank"
    when: woods
    landmark: "A mossy **bank and ditch** divides the wood. The trees on one side are all a little too symmetrical."
    hidden: "That side is a copy, made by something that has only heard woods described. Its nuts have no insides."
    secret: "The maker wants criticism, and pays 20 gp a fault. It has started on {deer|a cottage|the party}."
    subjects: [copy, bank]
    tone: comic
    gp: 20
    below:
      built: workshop
      fall: overgrowth
      way: door
      way_in: "The largest false tree has a hinge."
      cause: "The maker's own trial pieces took root and filled it."
      secret: {name: "Pattern Room", shows: [table, tree], seen: "One real **sapling** stands in a pot, among hundreds of drawings", retold: "The maker of the false wood works here, blind, with one sapling to go by. It wants criticism, and pays 20 gp a fault.", text: "It is a harmless tangle of fingers, and has 200 gp. In a day it makes a hollow wooden copy of anything that it may feel all over."}
      clues: ["a drawer of leaves, all the same leaf, with a note: *is this right?*", "a squirrel with a tail at each end", "a note in raised letters: ASK WHAT GREEN IS"]

  - name: "The Sanctuary Yew"
    when: woods
    to: living
    landmark: "A hollow **yew** has a door in it. Three bailiffs camp just beyond its shade."
    hidden: "Nobody may be seized under its branches. The woman inside has spent nineteen years training one bough outward."
    secret: "It is forty feet short of the border. Her accuser, at {there}, has {died|confessed|hired a pruner}, and the bailiffs have not told her."
    echo: "Three bailiffs' wages are still sent to {here}, by an heir who has the prisoner's land."
    subjects: [yew, sanctuary]
    climates: [cold, mild]

  - name: "The Scratching Tree"
    when: woods
    landmark: "A great tree is rubbed smooth to twice a man's height. **Feathers and fur** lie round it in drifts."
    hidden: "A sackful makes a silent cloak, worth 120 gp. The owlbear comes at dusk, mad with pain."
    secret: "It has {an arrowhead|a tick like a plum|a broken sword} between its shoulders. Whoever gets that out is followed devotedly for a week."
    rumour: "The beast of {here} kills for pleasure."
    truth: false
    subjects: [owlbear, itch]
    gp: 120
    foes: [{creature: owlbear}]
    hoard: "in its pellets, under the tree"

  - name: "The May Bower"
    when: woods
    to: living, not lone
    landmark: "A hut of **green boughs** has stayed in blossom for years. Two crowns of flowers lie on the bed."
    hidden: "Whoever wears one is obeyed by birds and beasts until sunset, and is married to the wood."
    secret: "The last bridegroom went home to {there}. The wood is following him, at {a field a year|a yard a night|a walking pace, from tomorrow}."
    echo: "Saplings keep coming up through the floor of a man who once spent a night at {here}."
    subjects: [marriage, blossom]

  - name: "The Starling Roost"
    when: woods
    to: living
    landmark: "A **starling roost** fills a thicket. Every bird repeats the same few sounds: a knock, a greeting, a spade."
    hidden: "An hour's listening orders them into a murder, with both names in it."
    secret: "The killer, {a forester|a priest|the widow} at {there}, has been shooting them since spring. A caged bird is good evidence, and 80 gp is offered."
    echo: "Someone has bought all the birdlime, and goes daily to {here}."
    subjects: [starling, murder]
    gp: 80

  - name: "The Teak Drag"
    when: woods
    to: living
    landmark: "An **elephant in chains** stacks logs in a clearing, with nobody to give orders. The stack is sixty feet high."
    hidden: "Her driver lies under the lowest tier. She works on because he never gave the word to stop, and the timber is worth 900 gp."
    secret: "His daughter at {there} knows the word. The owner keeps her locked up, since the work now costs him nothing."
    echo: "A timber merchant pays no wages at {here}, and has a girl in his loft who shouts one word from the window."
    subjects: [elephant, timber]
    climates: [hot]
    gp: 900
    foes: [{creature: elephant, layer: landmark, peaceful: true}]

  - name: "The Flowering Bamboo"
    when: woods
    to: living
    landmark: "Every cane for miles has **come into flower**, as it does once in fifty years. The seed lies ankle deep, and rustles."
    hidden: "Rats are doubling in it every fortnight. An old woman, who saw it last time, is trying to sweep the forest alone."
    secret: "When the seed is gone they will go to {there}. Fire would stop them, and cost its people every roof and basket for ten years."
    echo: "The young are feasting on free grain from {here}. The very old are burying jars, and will not eat."
    subjects: [bamboo, rat]
    climates: [hot]
    foes: [{creature: rat-swarm, number: 3}]
    hoard: "none"

  - name: "The Thousand Trunks"
    when: woods
    landmark: "One **fig tree** covers forty acres, on pillars of its own roots. Lamps burn far inside."
    hidden: "No blood may be shed under it, so thirty fugitives live here. Their pursuers camp at the edge, and prune."
    secret: "The first trunk is dead, and the truce died with it. Only the keeper knows, and she pays 150 gp for a living graft before anyone finds out."
    rumour: "Nobody can be harmed under the tree at {here}."
    truth: false
    subjects: [fig, sanctuary]
    climates: [hot]
    gp: 150
    foes: [{creature: hunter, number: 8, name: "Pursuers", peaceful: true}]

  - name: "The Goat Platform"
    when: woods
    landmark: "A **shooting platform** overlooks a tethered goat. The goat is fat and old, and the ladder is deeply clawed."
    hidden: "A tiger keeps the goat, and takes the hunters who come to sit over it. Seven good bows lie in the grass."
    secret: "It comes from behind, at moonset, and leaps at any shape on the platform. A dummy would earn one clear shot, and the bounty of 300 gp."
    subjects: [tiger, bait]
    climates: [hot]
    gp: 300
    foes: [{creature: tiger, but: [greater]}]
    hoard: "under the platform, in seven belts"

  - name: "The Sandal Tree"
    when: woods
    to: living
    landmark: "One small tree stands in an **iron cage**, and can be smelt for a mile. Its four guards all have their eyes shut."
    hidden: "The heartwood is worth 700 gp. The scent gives waking dreams of home <resist: stand for an hour>."
    secret: "A thief from {there}, who has no home, has tunnelled in and taken all but the bark. The guards will hang when it falls."
    echo: "A beggar who smells wonderful is buying a house. He has been seen near {here}."
    subjects: [scent, thief]
    climates: [hot]
    foes: [{creature: guard, number: 4, layer: landmark, peaceful: true}]

  - name: "The Peacock's Eyes"
    when: woods
    who: "feather-seller"
    landmark: "**Peacock feathers** are stuck in the bark on both sides of the path. They blink."
    hidden: "Whoever holds the bird sees through every feather that it has shed. {person} sells them as ornaments, very cheaply."
    secret: "Six are in great houses, and she is paid for what she sees. She has watched a murder through one, and the murderer looked straight at it."
    subjects: [feather, spy]
    climates: [hot]
    wants: "guards, by tonight"

  - name: "The Monkeys' Pawnshop"
    when: woods
    landmark: "**Hats, spectacles and one wooden leg** hang from a mango tree, just out of reach. A monkey sits below, with scales."
    hidden: "Whatever the troop snatches can be redeemed in fruit. They judge its worth by how loudly the owner screams."
    secret: "Nobody screamed for a ruby worth 300 gp, so it is priced at one banana. Any sign of interest puts it up."
    rumour: "If you are robbed at {here}, look bored."
    truth: true
    subjects: [monkey, pawn]
    tone: comic
    climates: [hot]
    gp: 300
    foes: [{creature: monkey, number: 15, layer: landmark, peaceful: true}]

  - name: "The Civet's Blend"
    when: woods
    who: "coffee-grower"
    landmark: "A **civet** lies on a silk cushion in a clearing, while a man in gloves waits behind it with a silver tray."
    hidden: "Beans that have been through it keep a drinker awake for three nights, and fetch 40 gp. It has produced nothing for a week."
    secret: "It has swallowed {person}'s diamond, and knows what that is worth in cushions. A bad fright would settle the matter, and earn 80 gp."
    subjects: [civet, bean]
    tone: comic
    climates: [hot]
    gp: 80
    wants: "a result"

  - name: "The Stinking Fruit"
    when: woods
    to: living
    landmark: "Connoisseurs in **helmets and nose pegs** sit under a tall tree, waiting for one spiked fruit to drop <dodge 2d6>."
    hidden: "It tastes of whatever the eater loves best. The smell clears any room, and no beast will track through it."
    secret: "It is forbidden at {there}, whose chief judge offers 150 gp to have one brought to his back door."
    echo: "A notice forbids the fruit of {here}. The judge who signed it has a whole bench to himself."
    subjects: [fruit, smell]
    tone: comic
    climates: [hot]
    gp: 150
