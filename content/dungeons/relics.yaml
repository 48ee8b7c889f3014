# What a search of a quiet room turns up. It follows a hiding place: "Under the bench is ...".
dungeon_relics:
  - {when: flood, text: "a corked bottle with a note in it: *water at the fourth step, nobody worried*"}
  - {when: flood, text: "a child's vest sewn all over with corks, which keeps anyone afloat out of armour"}
  - {when: flood, text: "a mason's report on the damp, marked *alarmist* and filed", tone: comic}
  - {when: flood, text: "a pig's bladder, still blown up, that holds five breaths of very old air"}
  - {when: flood, text: "a will in waxed cloth, leaving everything to whoever can swim", tone: comic}
  - {when: flood, text: "a diving weight on thirty feet of good line"}
  - {when: flood, text: "a prayer for rain, with *enough* added in another ink", tone: comic}

  - {when: fire, text: "a tinderbox wrapped in a confession, *I only meant to warm my feet*", tone: comic}
  - {when: fire, text: "a fire-watch rota, with the same man down for two places on the last night"}
  - {when: fire, text: "a child's cloak of woven stone that will not burn, worth 20 gp"}
  - {when: fire, text: "a lump of twelve keys melted together, on a ring marked *all exits*"}
  - {when: fire, text: "a bill for forty fire buckets, returned unpaid"}
  - {when: fire, text: "a loaf turned to charcoal, with the baker's mark still sharp"}
  - {when: fire, text: "a wet-packed jar in which someone saved their love letters, and nothing else"}

  - {when: plague, text: "a list of forty names, struck out in order by a hand that gets worse"}
  - {when: plague, text: "a pot of flesh-coloured paint for hiding spots, nearly used up"}
  - {when: plague, text: "a physician's daybook, which tries eleven cures and recommends distance", tone: comic}
  - {when: plague, text: "a pass declaring the bearer healthy, with the name left blank"}
  - {when: plague, text: "a silver pomander, worth 15 gp, that still masks any stench"}
  - {when: plague, text: "a letter that begins *do not come*, sealed and never sent"}
  - {when: plague, text: "a doll with spots carefully inked on, and a bandage"}

  - {when: war, text: "an order to hold until relieved, pinned to a later one that calls off the relief"}
  - {when: war, text: "a coat in the defenders' colours, lined with the attackers'"}
  - {when: war, text: "a pigeon's message tube, whose slip says *what war?*", tone: comic}
  - {when: war, text: "a bundle of twelve arrows, each inscribed *for {name}*"}
  - {when: war, text: "a draft of surrender, much corrected for style", tone: comic}
  - {when: war, text: "a receipt for thirty silver pieces, *for leaving it unbolted*"}
  - {when: war, text: "a drummer's sticks, wrapped in a letter to his mother about the food"}

  - {when: revolt, text: "a petition signed in a circle, so that no name comes first"}
  - {when: revolt, text: "a steward's book of fines, including one for sighing", tone: comic}
  - {when: revolt, text: "a servant's smock in a very fine cloth, sewn in haste for a master to flee in"}
  - {when: revolt, text: "a file worn smooth, with a ribbon tied round it"}
  - {when: revolt, text: "a list of those to be spared, on which the only name is a cook's"}
  - {when: revolt, text: "a songsheet whose chorus is *up, lads, at the second bell*"}
  - {when: revolt, text: "a paper crown, with the stab hole that ended the next reign"}

  - {when: curse, text: "a wax model of this place, with a thorn through it"}
  - {when: curse, text: "a price list from an exorcist, with *whole building, no promises* ticked", tone: comic}
  - {when: curse, text: "an apology in nine drafts, each less sincere", tone: comic}
  - {when: curse, text: "a black candle that burns for six hours, too coldly to set fire to anything"}
  - {when: curse, text: "a record of small misfortunes, by date, which doubles every week"}
  - {when: curse, text: "a witch's bottle full of pins, which bursts at the first lie told within ten feet"}
  - {when: curse, text: "a hare's foot, worn bald"}

  - {when: hunger, text: "a hoard of nine biscuits, which someone died without touching"}
  - {when: hunger, text: "a cookery book, with substitutes pencilled in down to *boot*", tone: comic}
  - {when: hunger, text: "a false-bottomed measure that gave short rations by a fifth"}
  - {when: hunger, text: "a list of everyone's weight, with the heaviest underlined", tone: dark}
  - {when: hunger, text: "a bag of seed corn marked *not even then*, which would still sprout"}
  - {when: hunger, text: "a sucking pebble, worn as smooth as a sweet"}
  - {when: hunger, text: "a letter promising carts within the week, worn through at the folds"}

  - {when: collapse, text: "a surveyor's warning, folded small to level a table leg", tone: comic}
  - {when: collapse, text: "a tapping code on a slate, with the last message taken down: *is that you*"}
  - {when: collapse, text: "a bill for oak props, pinned to a bill for the pine that was used"}
  - {when: collapse, text: "a canary's cage with its door wired open"}
  - {when: collapse, text: "a tin whistle, chewed flat"}
  - {when: collapse, text: "a sum that divides the air by the number of people, worked twice"}
  - {when: collapse, text: "a map of the ways out, with each one crossed through and dated"}

  - {when: beast, text: "a small collar with a bell, and five larger ones, each burst"}
  - {when: beast, text: "a feeding chart that goes from mice to mutton to a blank"}
  - {when: beast, text: "a hunter's contract, with the advance paid and the balance unclaimed"}
  - {when: beast, text: "a pair of felt overshoes, silent on stone, that will last a day"}
  - {when: beast, text: "a jar with three smears of musk, each of which makes any animal hesitate for a round"}
  - {when: beast, text: "a sketch of the beast by a witness, who has drawn mostly mouth", tone: comic}
  - {when: beast, text: "a piece of eggshell as thick as a plate"}

  - {when: madness, text: "a diary in which every day is the same date, and the entries differ"}
  - {when: madness, text: "a dictionary that gives one meaning for every word"}
  - {when: madness, text: "a leather cap lined with lead, whose wearer sleeps without dreams"}
  - {when: madness, text: "a list headed *those who are still themselves*, with the writer's name struck out"}
  - {when: madness, text: "a bag of teeth, each labelled with a day of the week", tone: dark}
  - {when: madness, text: "a sane, clear letter asking for help, addressed to the wall"}
  - {when: madness, text: "a bunch of keys carved from soap, for doors that are not here"}

  - {when: frost, text: "a list of things to burn, in order, with this list last"}
  - {when: frost, text: "a stone bottle that is still faintly warm, and always will be"}
  - {when: frost, text: "a pair of slit-eyed bone goggles"}
  - {when: frost, text: "an almanac in which spring has been put off by hand, week after week"}
  - {when: frost, text: "a pressed primrose, handled almost to nothing"}
  - {when: frost, text: "a fur hood cut from a robe of state, worth 15 gp"}
  - {when: frost, text: "a rota for sleeping in the middle"}

  - {when: overgrowth, text: "a seed packet that says *vigorous*", tone: comic}
  - {when: overgrowth, text: "a gardener's note that it seems to like the singing"}
  - {when: overgrowth, text: "a pruning knife from which any plant flinches back a yard, for a minute"}
  - {when: overgrowth, text: "a first prize ribbon for a single, remarkable shoot", tone: comic}
  - {when: overgrowth, text: "a crock of weed poison with a seedling growing out of it"}
  - {when: overgrowth, text: "a glove with roots in all five fingers", tone: dark}
  - {when: overgrowth, text: "a herbal, open at a page where the picture has outgrown the margin"}

  - {when: desertion, text: "a forwarding address that reads *anywhere else*", tone: comic}
  - {when: desertion, text: "a list of things to do on getting back, starting with *air the beds*"}
  - {when: desertion, text: "a caretaker's wage book, in which he goes on paying himself in promises", tone: comic}
  - {when: desertion, text: "a toy horse, hidden by a child so as to have a reason to return"}
  - {when: desertion, text: "a packing list in two columns, with *Grandfather* moved from one to the other", tone: comic}
  - {when: desertion, text: "a bottle laid down for the homecoming, now worth 20 gp"}
  - {when: desertion, text: "a visitors' book, whose last ten entries are by the same person"}

  - {when: tomb, text: "a mourner's bill, with wailing and fainting charged separately", tone: comic}
  - {when: tomb, text: "a clay servant the size of a thumb, inscribed *I will do it*"}
  - {when: tomb, text: "a mason's note that the occupant was a foot longer than ordered", tone: comic}
  - {when: tomb, text: "a tear bottle, which has been topped up with gin", tone: comic}
  - {when: tomb, text: "a rejected epitaph: *He was better to his second wife*", tone: comic}
  - {when: tomb, text: "a pair of coins for the eyes, both of them lead"}
  - {when: tomb, text: "a family tree on which one branch has been scraped off and painted as sky"}

  - {when: temple, text: "a sermon with *pause for weeping* in the margin", tone: comic}
  - {when: temple, text: "a speaking trumpet, shaped to fit behind a god's mouth"}
  - {when: temple, text: "a bundle of prayers, sorted into *granted* and *pending*"}
  - {when: temple, text: "a novice's crib, giving the responses in rhyme"}
  - {when: temple, text: "a tariff of sins, with a discount for the dozen", tone: comic}
  - {when: temple, text: "a block of incense, worth 10 gp, whose smoke drives off insects for a day"}
  - {when: temple, text: "a priest's private note: *nothing again today*"}

  - {when: mine, text: "a brass tally, number 61, that was never handed back in"}
  - {when: mine, text: "a lunch tin whose false bottom hides ore dust worth 12 gp"}
  - {when: mine, text: "a clay figure of a mine goblin, with a crust left in its lap"}
  - {when: mine, text: "an assay that calls the lode worthless, and a fair copy that calls it rich"}
  - {when: mine, text: "a pit pony's leather cap, with ear holes"}
  - {when: mine, text: "a forked hazel rod, which dips within ten feet of silver"}
  - {when: mine, text: "a pay slip on which the stoppages come to more than the wage"}

  - {when: prison, text: "a spoon worn down to the handle, wrapped like a relic"}
  - {when: prison, text: "a pardon for {name}, signed and sealed, that a warder used as a bookmark"}
  - {when: prison, text: "a chess set made of bread, whose kings have the governor's face"}
  - {when: prison, text: "a rope plaited from hair, twenty feet long and sound"}
  - {when: prison, text: "a tariff of comforts, from straw at a penny to daylight at a crown"}
  - {when: prison, text: "a dummy head of rag and soap, good enough for a dim bunk"}
  - {when: prison, text: "a set of three lockpicks made from fish bones, each good for one try"}

  - {when: archive, text: "a slip for a book that is ninety years overdue, made out to the librarian", tone: comic}
  - {when: archive, text: "a list of forbidden books, much thumbed, headed by *Bishops at Home*", tone: comic}
  - {when: archive, text: "a reading stone, worth 15 gp, that doubles the size of small things"}
  - {when: archive, text: "a copyist's margin, cut off and kept: *cold, bad ink, and the author is a fool*"}
  - {when: archive, text: "a forger's practice sheet, signed *{founder}* forty times"}
  - {when: archive, text: "a catalogue card for the catalogue, marked *missing*", tone: comic}
  - {when: archive, text: "a pot of paste and a pile of cut-out names, removed from history by order"}

  - {when: cistern, text: "a water-clerk's rod, with a second set of marks for the poor"}
  - {when: cistern, text: "a ring worth 10 gp, engraved *try not to lose this one*", tone: comic}
  - {when: cistern, text: "a taster's cup, which turns blue in foul water"}
  - {when: cistern, text: "a list of things found in the filters, which ends with *the inspector*", tone: comic}
  - {when: cistern, text: "a pair of waders, greased and still tight"}
  - {when: cistern, text: "a bribe worth 8 gp, in a note that says *Tanner Street first*"}
  - {when: cistern, text: "a tin eel, left as an offering for clear pipes"}

  - {when: keep, text: "a slate of passwords, the last of them *mercy*"}
  - {when: keep, text: "a pair of dice that throw sixes, in a sergeant's sock"}
  - {when: keep, text: "a muster roll with twenty more names than there were beds"}
  - {when: keep, text: "a drum with dried peas on its skin, which dance if anyone is digging nearby"}
  - {when: keep, text: "a sentry's poem, which finds eleven rhymes for *cold*", tone: comic}
  - {when: keep, text: "a bag of caltrops, enough for ten feet of floor"}
  - {when: keep, text: "a medal for valour, still in the wrapper, with the name to be filled in"}

  - {when: cave, text: "a flint blade worth 5 gp, so fine that the lamp shows through it"}
  - {when: cave, text: "a bear's skull with a thigh bone pushed through its cheek"}
  - {when: cave, text: "a flute made from a swan's wing, which plays five notes"}
  - {when: cave, text: "a stone lamp with a thumb of old fat in it, good for an hour"}
  - {when: cave, text: "a lump of red ochre, worn to the shape of a grip"}
  - {when: cave, text: "a smuggler's tide table, for a coast a long way off"}
  - {when: cave, text: "a string of shell beads worth 4 gp, on a cord that falls to dust"}

  - {when: workshop, text: "an apprentice's perfect hinge, worth 5 gp, with the master's mark struck over his own"}
  - {when: workshop, text: "a pattern book, in which the last design has no visible use"}
  - {when: workshop, text: "a box of left-handed screws, labelled *for customers who argue*", tone: comic}
  - {when: workshop, text: "a list of fingers lost, by year, with a prize for the best year", tone: comic}
  - {when: workshop, text: "a rival's trade stamp, well worn"}
  - {when: workshop, text: "a folding rule, on which the inches get shorter towards the end"}
  - {when: workshop, text: "a flask of fine oil, which will free any one stuck door in silence"}

  - {when: palace, text: "a seating plan, with one guest moved by stages to the corridor", tone: comic}
  - {when: palace, text: "a food taster's note of resignation, unfinished"}
  - {when: palace, text: "a fan worth 10 gp, whose ribs are each engraved with a courtier's price"}
  - {when: palace, text: "a bundle of love letters to three people, in the same words"}
  - {when: palace, text: "a jester's list of subjects to avoid, which runs to both sides", tone: comic}
  - {when: palace, text: "a phial marked *for the heir*, empty", tone: dark}
  - {when: palace, text: "a dance card on which {name} has claimed every dance"}

  - {when: catacomb, text: "a lease on a niche for ninety-nine years, with a notice to quit", tone: comic}
  - {when: catacomb, text: "a digger's ball of red thread, two hundred feet long"}
  - {when: catacomb, text: "a jawbone with a label: *does not belong to anyone here*"}
  - {when: catacomb, text: "a picnic cloth and two cups, from a yearly visit"}
  - {when: catacomb, text: "a box of finger bones, each with a different saint's name ready to stick on"}
  - {when: catacomb, text: "a handbell and cord, sold to those who feared being buried alive"}
  - {when: catacomb, text: "a guide's patter on a card, with the places to blow out the lamp"}

  - {when: storehouse, text: "a stock book, in which mice are blamed for four hundred barrels", tone: comic}
  - {when: storehouse, text: "a hollow sampling spear, which draws a spoonful from any sack or cask"}
  - {when: storehouse, text: "a ratcatcher's bill, and his notes on breeding them", tone: comic}
  - {when: storehouse, text: "a weight marked ten pounds, which weighs eight"}
  - {when: storehouse, text: "a cheese as hard as a millstone, and still food for a week"}
  - {when: storehouse, text: "a wax copy of the storekeeper's seal"}
  - {when: storehouse, text: "a label that reads *eat last*, with nothing attached"}

  - {when: observatory, text: "a star chart with one star ringed, and the word *nearer*"}
  - {when: observatory, text: "a smoked glass, through which no light can dazzle"}
  - {when: observatory, text: "a horoscope of this building, which gets the date of its end right"}
  - {when: observatory, text: "a night watcher's log, in which *cloud* is written two thousand times", tone: comic}
  - {when: observatory, text: "a brass moon the size of a plum, worth 15 gp, with a door marked on its far side"}
  - {when: observatory, text: "a letter proving the master's theory wrong, unopened and much handled"}
  - {when: observatory, text: "a sandglass that runs for exactly ten minutes, whichever way up it is held"}

  - {text: "a child's drawing of this place, in which everyone is smiling but the dog", tone: comic}
  - {text: "a builder's jar, holding a coin, a comb and a note that the foreman is a thief"}
  - {text: "a looter's share-out, in five columns and then in three"}
  - {text: "a stub of chalk and a note: *if you are reading this, I went left*"}
  - {text: "a pair of spectacles, mended with thread, that would suit a very short sight"}
  - {text: "a dried cat, walled in for luck, with a dried mouse in its mouth"}
  - {text: "a flask of brandy with a line on it, and *Odo, I measure this*", tone: comic}
  - {text: "a bag of twelve iron spikes, and a mallet wrapped in felt"}
  - {text: "a wedding ring, worth 10 gp, tied to a note that says *tell her I tried*"}
  - {text: "a tin of six candles, each marked in hours"}
  - {text: "a half-finished map of these rooms, wrong about every one", tone: comic}
  - {text: "a set of wooden teeth, with a gold filling painted on", tone: comic}
  - {text: "a shoe with coins worth 7 gp in its heel, and a hole worn through to them"}
  - {text: "a tame beetle's harness, and a cart made from a nutshell", tone: comic}
  - {text: "a coil of forty feet of rope, labelled *fifty*", tone: comic}
  - {text: "a hand mirror on a stick, for looking round corners, with a bolt through its frame"}
  - {text: "a roll of clean bandage, and a note on how to tie it with one hand"}
  - {text: "a lock of grey hair, folded in a laundry list"}
  - {text: "a wineskin of vinegar, and a sponge cut to fit a face"}
  - {text: "a mason's mallet, with the names of three generations burnt into it"}
  - {text: "a grapnel, on twenty feet of rope that ends in a clean cut"}
  - {text: "a purse with coins worth 6 gp, and a milk tooth"}
  - {text: "a knife ground down to a spike, with eleven notches in the grip"}
  - {text: "a flask of lamp oil, with a strip of shirt for a wick"}
  - {text: "a looter's splint, and a note that the others did not wait"}
  - {when: palace, text: "a ring worth 12 gp, with a needle under the stone"}
  - {when: storehouse, text: "a tally of sacks sold by night, in the year when the dole was halved"}
  - {when: catacomb, text: "a sexton's iron probe, four feet long, for finding hollows"}
  - {when: archive, text: "a penknife worth 5 gp, so keen that it lifts ink and leaves no mark"}
  - {when: archive, text: "a page that was torn out to be saved, and names forty people hanged unheard"}
  - {when: temple, text: "a flask of holy water, hidden by someone who had stopped trusting the rest"}
  - {when: temple, text: "a knotted scourge, with a novice's name and age on the handle"}
  - {when: tomb, text: "a cake of grave wax, which seals a lid or a pair of ears"}
  - {when: tomb, text: "a robber's hooked wire, which lifts any latch from the wrong side"}
  - {when: tomb, text: "a jaw strap of gold foil, worth 10 gp, bitten through"}
  - {when: desertion, text: "a lamp and a flask of oil, left *for whoever is last*"}
  - {when: desertion, text: "a door key, wrapped in a list of those who were too ill to be moved"}
  - {when: overgrowth, text: "a locket worth 8 gp, forced open from within by a white shoot"}
  - {when: overgrowth, text: "a bag of coarse salt, enough to keep any plant from ten feet of floor"}
  - {when: beast, text: "a hunting spear's head, with a black crust on it that dogs will not go near"}
  - {when: collapse, text: "a short pick, worn to the eye, with rags bound round the haft"}
  - {when: hunger, text: "a pearl worth 15 gp, wrapped in a note that offers it for one onion"}
  - {when: curse, text: "a rowan cross that blackens in place of its bearer, once, when a save against a curse is failed"}
  - {when: curse, text: "a lead sheet with every name in the place on it, and a nail through each"}
  - {when: revolt, text: "a steward's signet, worth 12 gp, cut from the finger with shears"}
  - {when: war, text: "a surgeon's spoon for drawing arrows, which restores 1 hit point to anyone just shot"}
  - {when: plague, text: "a flask of thieves' vinegar, which gives +2 on one save against disease"}
  - {when: fire, text: "a bolt drawn from a door, with the skin of a palm baked on to it", tone: dark}
  - {when: flood, text: "a reed a yard long, chewed flat at one end, that can still be breathed through"}
  - {when: flood, text: "a rope with five wrist loops in it, all still knotted; thirty feet are sound"}

# Hiding places for a room that has none of its own left.
dungeon_caches:
  - {text: "behind a loose stone at knee height"}
  - {text: "on a ledge above the way in"}
  - {text: "under a flat stone that rocks when trodden on"}
  - {text: "in a crack that has been stopped with clay"}
  - {text: "in an old boot in the darkest corner"}
  - {text: "at the end of a black thread that runs into a crevice"}
  - {text: "under a small cairn of five stones"}
  - {text: "in a rat hole, at the full stretch of an arm"}
  - {text: "in a bag hung from a spike in the roof"}
  - {text: "under a patch of floor that sounds hollow"}
  - {text: "inside a cracked pot, turned upside down"}
  - {text: "in a rotted pack that somebody dropped"}
  - {text: "behind a stone marked with a chalk dot"}
  - {text: "wrapped in oilcloth under a drift of grit"}
  - {text: "in a helmet that has been pushed into a corner"}
  - {text: "beneath the ashes of a very small fire"}
  - {text: "in a hole behind a smear of soot"}
  - {text: "under a folded, mouldy cloak"}
  - {text: "inside a dead lantern on the floor"}
  - {text: "in a sock, wedged high in the wall"}

  - {when: not rough, text: "behind a block whose mortar is only bread"}
  - {when: not rough, text: "in the socket of a missing torch bracket"}
  - {when: not rough, text: "under the one flagstone that has a thumb hole"}
  - {when: not rough, text: "behind a patch of newer plaster"}
  - {when: not rough, text: "in a drain, under its little grating"}
  - {when: not rough, text: "on top of the lintel"}
  - {when: not rough, text: "in a scaffolding hole that the builders never filled"}
  - {when: not rough, text: "behind a carved boss that turns"}

  - {when: rough, text: "in a dry pocket behind a curtain of flowstone"}
  - {when: rough, text: "under a skin of limestone, thin enough to crack with a heel"}
  - {when: rough, text: "in a water-worn hole as round as a cup"}
  - {when: rough, text: "behind a slab that has peeled from the wall"}
  - {when: rough, text: "under a bank of soft clay with a handprint in it"}
  - {when: rough, text: "in an old swallow's nest of mud"}
  - {text: "under a stone marked 'not this one'", tone: comic}
  - {text: "in a jar labelled 'toenails', beneath the toenails", tone: comic}
  - {text: "inside a false rock of quite the wrong colour", tone: comic}
  - {text: "in a sock that nobody has cared to touch", tone: comic}
  - {text: "under a large chalk X, which everyone has taken for a bluff", tone: comic}
  - {text: "behind a small painting of a loose stone", tone: comic}
  - {text: "inside a hollowed book of sermons on thrift", tone: comic}
  - {text: "in a loaf too hard to have been broken into", tone: comic}
  - {text: "beneath a toad, which has been told to stay", tone: comic}
  - {text: "in a chamber pot with a knitted lid", tone: comic}
  - {text: "under a wig, on a ledge", tone: comic}
  - {text: "in a parcel addressed to 'Me, Later'", tone: comic}
  - {text: "inside a stuffed owl with a guilty look", tone: comic}
  - {text: "under a heap of notes on where else it might be put", tone: comic}
  - {text: "in a box marked 'tax records'", tone: comic}
  - {text: "in a china pig, buried to the snout", tone: comic}
  - {text: "behind a mousehole with its own small lock", tone: comic}
  - {text: "in a bagpipe, which sounds when it is searched", tone: comic}
  - {text: "under the only clean patch of floor", tone: comic}
  - {text: "in a skull, with 'mine' on the forehead", tone: comic}
  - {text: "inside a fruit cake of great age", tone: comic}
  - {text: "in a hole, under a note that says 'hole'", tone: comic}

# Hiding places that are large enough for a hoard, which may have a keg or a tapestry in it.
dungeon_stores:
  - {text: "in a pit under loose planks, which are strewn with grit"}
  - {text: "under a slab that sounds hollow, and takes two to lift"}
  - {text: "on a ledge ten feet up, below which the wall is scuffed"}
  - {text: "in a net, hauled up to the roof on a black cord"}
  - {text: "behind a stack of stones that has no dust on it"}
  - {text: "in a trench under the ashes of an old fire"}
  - {text: "under a heap of rotten sacking, with one clean corner"}
  - {text: "in a crawl hole, behind a stone with finger marks on it"}
  - {text: "sewn into a shroud, and laid out like a corpse"}
  - {text: "in a shallow grave, with a board for a marker and no name"}
  - {text: "behind a hide that has been daubed to match the wall"}
  - {text: "at the bottom of a dry sump, on the end of a chain"}
  - {text: "under a fall of stones, none too heavy for one hand"}
  - {text: "in a hollow behind a plug of clay, which is still damp"}
  - {text: "in a long crack, pushed in to the reach of a spear"}
  - {text: "under a patch of floor where drag marks end"}
  - {text: "in a hole under a midden, wrapped in tarred cloth"}
  - {text: "under an old door, which lies flat beneath the dirt"}
  - {text: "in a recess above the way in, seen only by those who look back"}
  - {text: "buried in a drift of sand, with one strap showing"}

  - {when: not rough, text: "in a bricked-up alcove, whose mortar is only mud"}
  - {when: not rough, text: "under four flagstones that have been relaid out of pattern"}
  - {when: not rough, text: "in a blocked flue, above a spill of fresh soot"}
  - {when: not rough, text: "behind a panel of lath and plaster, painted as stone"}
  - {when: not rough, text: "in a dry drain, under a grating with a bright hinge"}
  - {when: not rough, text: "above a ceiling slab that has a ring in it"}
  - {when: not rough, text: "in a cupboard in the wall, under a coat of limewash"}
  - {when: not rough, text: "in a builders' lime pit, boarded over"}

  - {when: rough, text: "in a side pocket of the cave, behind a rolled boulder"}
  - {when: rough, text: "down a pothole, under a lid of sticks and clay"}
  - {when: rough, text: "up a chimney in the rock, wedged with a pole"}
  - {when: rough, text: "under a shelf of rock, behind a bank of raked gravel"}

  - {text: "under a dust sheet marked 'not treasure'", tone: comic}
  - {text: "inside a plaster boulder with a handle on it", tone: comic}
  - {text: "under a rug, in a lump that everyone walks round", tone: comic}
  - {text: "in a pit with a 'wet floor' sign on its lid", tone: comic}
  - {text: "dressed in a nightshirt, and tucked up in a corner", tone: comic}
  - {text: "behind a curtain with a painting of an empty alcove on it", tone: comic}
  - {text: "in a crate addressed to the tax office, which nobody would open", tone: comic}
  - {text: "under a compost heap, with a marrow growing on top", tone: comic}
