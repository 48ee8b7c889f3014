landmarks:
  - name: "The Barrel Post"
    when: karst
    to: wild, not barren, not slimy
    who: "barrel-poster"
    landmark: "A brisk stream runs into a **hole in the hillside** and is gone. Beside it stands a rack of small numbered barrels."
    hidden: "For 1 gp, {person} posts anything watertight. One barrel is big enough for a person."
    secret: "They surface near {there}, {way}, a day later, each short of exactly one tenth of its contents."
    echo: "Barrels posted at {here} bob up in a spring, resealed with an unknown customs stamp."
    subjects: [barrel, stream]
    quiet: true
    wants: "to know who takes the tenth"
    tone: comic
  - name: "The Sunken Orchard"
    when: karst
    landmark: "Treetops show at ground level, growing from the floor of a **sheer-sided sinkhole**. They are heavy with {pears|plums} in any season."
    hidden: "A family has lived below for four generations, and asks whether the war is over."
    secret: "The grandmother knows that it is, and cuts any rope left hanging. Her grandchildren will pay 60 gp in {pear|plum} brandy."
    rumour: "There are people at the bottom of {here} who have never seen a horizon."
    truth: true
    subjects: [orchard, war]
    gp: 60

  - name: "The Petrifying Spring"
    when: karst
    to: living, not small
    landmark: "Hats, toys and a dead cat hang on strings under a **dripping ledge**, in various stages of turning to stone."
    hidden: "It takes three months. At the back hangs a full-sized figure, with a breathing straw."
    secret: "He is hiding from {creditors|a press gang} at {there} and meant to be chipped out last week. His partner has not come."
    echo: "A merchant is auctioning a lifelike statue of her missing partner, buyer to collect from {here}."
    subjects: [statue, debtor]
    tone: comic

  - name: "The Sometimes Lake"
    when: karst
    landmark: "A flat green valley has **boats moored in its hayfields**. The cattle all wear floats, and nobody builds below a painted line."
    hidden: "The lake rises through the ground in one night. Blind fish appear in the molehills first."
    secret: "A hag below works the plug, and takes bribes from both the fishers and the mowers. Bidding closes tomorrow."
    rumour: "You can mow hay and net pike on the same spot at {here}."
    truth: true
    subjects: [lake, hag]
    tone: comic
    foes: [{creature: hag, name: "Keeper of the plug", layer: secret, peaceful: true}]

  - name: "The Grikes"
    when: karst
    landmark: "Bare **limestone pavement** is split by cracks an arm wide and full of ferns. Something whistles from one, then another."
    hidden: "Small people farm the cracks, and ransom dropped objects back at a tenth of their value."
    secret: "They trip horses to improve trade <dodge 1d6>. Their store holds an unclaimed {wand|marshal's baton}, in use as a roof beam."
    rumour: "Anything dropped down the cracks at {here} is gone for good."
    truth: false
    subjects: [crack, ransom]
    tone: comic
    foes: [{creature: kobold, number: 10, name: "Crack farmers", peaceful: true}]

  - name: "The Dragon's Young"
    when: karst
    to: living
    landmark: "A spring basin holds **blind pink salamanders**, as long as a hand. A notice forbids feeding them, on pain of death."
    hidden: "They live a century without food, and glow faintly when a cave is about to flood."
    secret: "They are dragon larvae, and need only meat. One was taken to {there} as a child's pet."
    echo: "A child's pink newt from {here} has outgrown the washtub, and the dog is missing."
    rumour: "The newts at {here} are baby dragons, kept small by hunger."
    truth: true
    subjects: [salamander, dragon]

  - name: "The Giant's Rind"
    when: karst
    who: "cheesemaker"
    landmark: "A cave mouth with a **stout door** exhales a smell of feet. Donkeys wait outside, being loaded with cheeses."
    hidden: "The mould comes from deep within, and the cheesemaker, {person}, has never dared see what it grows on."
    secret: "It grows on a sleeping giant's wound. Healing him would earn a great favour and end the cheese."
    subjects: [cheese, giant]
    tone: comic
    wants: "never to learn what the mould grows on"
    below:
      built: cave
      fall: beast
      way: door
      way_in: "The stout door in the cave mouth is unlocked by day."
      secret: {name: "Warm End", shows: [fungus, dais], seen: "A **bank of blue mould** rises and falls, with a spear shaft standing out of it", retold: "The cheese mould grows on the wound of a sleeping giant, and the bank is his side.", text: "Drawing the spear and scraping the wound takes an hour. He wakes halfway, and fights unless spoken to kindly. Healed, he does one day's work for the party, and the cheese is finished."}
      clues: ["a herder's note: *speak softly to him when he wakes*", "a cheesemaker's note: *the draught goes in and out, like breathing*", "a sliver of toenail, as big as a plate"]
    foes: [{creature: hill-giant, name: "Sleeping giant", but: [wounded], layer: secret, peaceful: true}]

  - name: "The Bat Tithe"
    when: karst
    landmark: "At dusk a **column of bats** pours from a shaft for a full hour. Diggers with covered lamps wait to go down."
    hidden: "The dung sells at 2 gp a sack. Any naked flame below would lift the hill <dodge hard 6d6 half>."
    secret: "The diggers have struck a bronze {roof|helmet ten feet wide} under the dung, and need someone who can see in the dark."
    subjects: [bat, dung]
    below:
      built: temple
      fall: desertion
      way: shaft
      way_in: "The diggers' rope goes down the shaft, once the bats are out."
      secret: {name: "Under the Bronze", shows: [statue, rubble], seen: "A **curve of green bronze** shows through the dung, and rings when it is kicked", retold: "The bronze is a {roof|helmet ten feet wide}, and has a hatch in it.", text: "A lamp still burns inside, and is worth 100 gp. Opening the hatch wide lets the gas at it <dodge hard 6d6 half>; a wet rag, poked through the crack, puts it out."}
      clues: ["a basket of glow-worms, which gives a candle's light with no flame", "a priest's rule: *wet rag through the crack first, then open*", "a digger's note: *light showing through a rivet hole, so for pity's sake do not open it*"]
    foes: [{creature: bat-swarm, number: 2, layer: landmark, peaceful: true}]

  - name: "The Stone Jaws"
    when: karst
    landmark: "A cave mouth is fringed with **stalactites and stalagmites** that almost meet. Warm air goes in and out."
    hidden: "The gap opens to a yard when the cave yawns, about once an hour. Cave pearls worth 800 gp lie on its tongue."
    secret: "Smoke makes it cough, and throw out everything loose. Blood makes it swallow <dodge hard 4d6>."
    subjects: [cave, pearl]
    gp: 800
    below:
      built: cave
      fall: beast
      way: open
      way_in: "The gap between the stone teeth opens to a yard, about once an hour."
      secret: {name: "Root of the Tongue", shows: [stalagmites, pit], seen: "A soft **stalactite** hangs over a shaft that tightens and loosens", retold: "This is the cave's throat. Smoke makes it cough, and blood makes it swallow <dodge hard 4d6>.", text: "A tickle or a smoky torch here throws everyone, and everything loose, out at the mouth <1d4>. The swallowed are coughed up an hour later."}
      treasure: {name: "Tongue", shows: [pool], seen: "**Pearls** lie in the furrows of a warm, wet floor", text: "The pearls are worth 800 gp, and take half an hour to gather. Bare hands are cut on the furrows <dodge: bleed>, and blood makes the cave swallow."}
      clues: ["half a crowbar, bitten through", "a torch, with a note: *smoke makes it cough, and out you go*", "a pair of thick gloves, marked *no blood on the tongue*"]

  - name: "The Squeeze"
    when: karst
    landmark: "A **slot in the rock**, polished by bellies, has a tub of goose grease beside it and a wooden gauge for measuring customers."
    hidden: "Beyond lies a crystal chamber where a spring restores a year of youth per visit."
    secret: "The water is extremely fattening. Three visitors are inside now, young, stout and waiting to slim."
    rumour: "You can come out of {here} ten years younger, the same afternoon."
    truth: partly
    subjects: [spring, youth]
    tone: comic
    below:
      built: cave
      fall: desertion
      way: open
      way_in: "The slot is ten inches wide, and twenty feet long."
      secret: {name: "Crystal Chamber", shows: [pool, stalagmites], seen: "Three **stout young people** sit round a spring, as far from it as they can get", retold: "The spring restores a year of youth at each visit, and is so fattening that these three cannot get out.", text: "A drinker is too stout for the slot for a fortnight, and there is nothing else here to drink. The three pay 50 gp each for plain water and patience."}
      clues: ["a belt, let out by six holes, and a note: *do not drink until you have a way out*", "a set of false teeth, no longer needed", "a chisel, worn out on one inch of the slot"]

  - name: "The Ochre Bulls"
    when: karst
    landmark: "**Ochre bulls** gallop across the roof of a rock shelter. Below them are handprints, and a heap of fresh dung."
    hidden: "By torchlight one can be speared, and falls as real meat. Seven are left."
    secret: "The five painted hunters have noticed the losses. Their part of the wall is now blank."
    rumour: "A hunter need never go hungry at {here}, if he brings a torch."
    truth: true
    subjects: [painting, hunter]
    foes: [{creature: hunter, number: 5, name: "Painted hunters", but: [warded], layer: secret}]
    hoard: "none"

  - name: "The Ebbing Well"
    when: karst
    landmark: "A pool under a crag **fills and empties** every quarter hour with a long groan, uncovering a low passage each time."
    hidden: "The passage takes twelve minutes to crawl. Scratches show where people have turned back too late <endure 3d6>."
    secret: "It leads to a robber's dry bedroom and 280 gp. An air pocket halfway is marked by a dangling spoon."
    subjects: [passage, robber]
    gp: 280
    below:
      built: cave
      fall: flood
      way: open
      way_in: "The low passage is uncovered every quarter of an hour, and takes twelve minutes to crawl."
      secret: {name: "Robber's Bedroom", shows: [bed, chest], seen: "A **made bed** stands on a dry shelf, under a row of wet shirts", retold: "A robber sleeps here between jobs, and is away for a week. His 280 gp is in the mattress.", text: "The sand-glass by the pillow seems to time the way out, and has been made to run slow: whoever trusts it is caught by the water <endure 3d6>."}
      clues: ["a spoon on a thread, with a tag: *air pocket, half way*", "a robber's reminder: *count it yourself, the glass is for guests*", "a tally of the crawl, which comes to twelve minutes"]

  - name: "The Stone Forest"
    when: karst
    landmark: "Grey **pinnacles** stand as close as trees, with paths twisting between them. Threads of many colours lead in from the entrance."
    hidden: "Only the {red|green} thread is still taut, and it is being slowly wound in."
    secret: "A minotaur is knitting with them. She guides lost people out in return for wool, and eats those without."
    rumour: "The bull-headed thing at {here} goes mad at the sight of wool."
    truth: false
    subjects: [minotaur, thread]
    tone: comic
    foes: [{creature: minotaur, name: "Knitting minotaur", layer: secret}]
    hoard: "in her work basket"

  - name: "The Dropped Chapel"
    when: karst
    to: living
    landmark: "A **weathercock** sticks out of the turf at the bottom of a grassy funnel. On still days, singing comes up around it."
    hidden: "The whole chapel sank intact during a wedding. A slate can be lifted for entry."
    secret: "Time runs slowly inside, and the vows are unfinished. The groom's grandchildren at {there} would lose everything by it."
    echo: "A rich family pays a man to keep shovelling earth onto a weathercock at {here}."
    subjects: [chapel, wedding]
    below:
      built: temple
      fall: collapse
      way: shaft
      way_in: "A slate beside the weathercock can be lifted, and the bell rope hangs below."
      secret: {name: "Chancel", shows: [altar, bench], seen: "A **bride and groom** stand at the altar, and the priest is drawing breath", retold: "Time runs slowly here, and the vows are unfinished. If they are finished, the groom's grandchildren at {there} lose everything.", text: "A minute here is a day outside. The priest has come to the place where anyone may object, and one word stops the wedding; the grandchildren would pay 100 gp for it."}
      clues: ["a pinch of rice, which takes a day to fall", "a candle that has burnt one inch in sixty years", "a lawyer's letter from {there}: *the wedding must never be completed*"]

  - name: "The Cold Larder"
    when: karst
    landmark: "Frost furs the lip of a **deep shaft**, even in summer. Ice-cutters haul up blocks with a treadwheel."
    hidden: "They have cut down to a hairy elephant, and are selling steaks at 1 gp."
    secret: "Its rider is two feet further in, and his eyes follow the saw. He knows where the flint kings lie."
    subjects: [ice, mammoth]
    below:
      built: cave
      fall: frost
      way: shaft
      way_in: "The ice-cutters' treadwheel lowers visitors down the shaft."
      secret: {name: "Rider's Ice", shows: [bones, rubble], seen: "A **man in furs** sits in the clear ice, astride what is left of his elephant", retold: "The elephant's rider is alive in the ice, and the saw will reach his leg tomorrow.", text: "A day's slow thaw frees him; a fire kills him. He has no language that anyone knows, but draws the way to the flint kings' grave in this hex, which holds amber worth 100 gp."}
      clues: ["an ochre sign of three crowns, drawn on a scrap of mammoth hide", "an ice-cutter's note: *the man's eyes follow the saw*", "a hunter's charm, drawn with a man thawed gently in furs"]
    climates: [mild]

  - name: "The Natural Arch"
    when: karst
    to: living
    landmark: "A **stone arch** spans a dry valley, wide enough for a cart. Shepherds take the long way, and never walk beneath."
    hidden: "Whatever passes under it changes sex. Breeders bring surplus {cockerels|ram lambs} by night."
    secret: "It works once per creature. A missing heir used it, and now lives happily at {there}, dreading discovery."
    echo: "A contented blacksmith pays travellers to tell a visiting heir-hunter that {here} is just a rock."
    rumour: "A ram driven under {here} comes out a ewe."
    truth: true
    subjects: [arch, heir]

  - name: "The Giving Pit"
    when: karst
    to: living
    landmark: "People have long thrown their dead down this **black pothole**. This morning, thirty are sitting round the rim."
    hidden: "They are quite still, and all face outward. More are put there each night, oldest last."
    secret: "Something is clearing the shaft in order to climb it. A caver at {there} has seen it, and knows which ledge to bring down."
    echo: "A caver who went down at {here} keeps every lamp in the house burning. She is drawing the same ledge over and over."
    subjects: [corpse, shaft]
    tone: dark
    below:
      built: catacomb
      fall: beast
      way: shaft
      way_in: "The pothole drops from ledge to ledge, and each has been swept clean."
      secret: {name: "Last Ledge", shows: [bones, chasm], seen: "A **cracked ledge** overhangs the deep, stacked with the dead in order of age", retold: "Something is passing the dead up from below, one at a time, to clear the shaft for its climb.", text: "It reaches this ledge in three nights, or at once if it is hailed. Two wedges and ten minutes' hammering drop the ledge on it, and kill it."}
      clues: ["a tally of the dead brought up, with *three nights to go*", "a caver's note, from {there}: *two wedges in the cracked ledge would do it*", "a fingernail a foot across, worn by climbing"]
    foes: [{creature: tentacled-horror, name: "Climber in the pit", but: [climbs], layer: secret}]
    hoard: "none"

  - name: "The Swiftlet Ladders"
    when: karst
    to: ruin, not forgotten
    landmark: "**Cane ladders**, lashed end to end, vanish into the roof of a vast cave. Gatherers climb with candles in their mouths."
    hidden: "White nests fetch 10 gp each. The highest ladder goes on past the nests, and is rotten in places <dodge 4d6>."
    secret: "It reaches the floor of a cellar at {there}, by a mile of crawl. The gatherers have been offered 200 gp to show an assassin the way."
    echo: "A sealed wine cellar is being emptied from below by people who drop feathers from {here}."
    subjects: [nest, ladder]
    gp: 100

  - name: "The Rimstone Baths"
    when: karst
    who: "bath attendant"
    landmark: "**White terraces** of warm water step down a hillside. Bathers are seated strictly by rank, the greatest at the top."
    hidden: "Each pool carries the thoughts of those above it. Servants compete for the bottom one."
    secret: "The attendant, {person}, has overheard a murder being planned upstream, but cannot tell which of three bathers thought it."
    subjects: [bath, thought]
    quiet: true
    wants: "to know which of three bathers means murder"

  - name: "The Hollow Field"
    when: karst
    to: wild, not wet
    landmark: "A smooth green meadow **booms like a drum** underfoot. The sheep on it are spaced very evenly, and never run."
    hidden: "The turf roofs a cavern, and will bear about six people walking out of step; more go through <dodge 3d6>."
    secret: "Outlaws near {there} plan to lure a mounted patrol across it. They need someone to be chased."
    echo: "Outlaws offer 40 gp to a light, fast runner for one morning's work at {here}."
    subjects: [cavern, outlaw]
    gp: 40
    echo_foes: [{creature: bandits, number: 7, name: "Outlaws", peaceful: true}]

  - name: "The Bear Beds"
    climates: [cold, mild]
    when: karst
    who: "invalid"
    landmark: "A dry cave is floored with **round hollows**, worn by sleeping bears. One has a quilt in it, and a person."
    hidden: "Anyone lying in a hollow sleeps until spring, needing nothing and healing of everything."
    secret: "The sleeper, {person}, has taken the bed of a very large bear, which is due back this week."
    rumour: "A winter's sleep at {here} cures anything, if the owners don't object."
    truth: true
    subjects: [bear, sleep]
    wants: "to sleep until spring"
    foes: [{creature: cave-bear, layer: secret}]
    hoard: "none"

  - name: "The Dye Trial"
    when: karst
    to: living, not small
    landmark: "A scholar is emptying **barrels of green dye** down a sinkhole. Her assistants stand by with horses and a map."
    hidden: "She pays 25 gp for word of where it comes out. Nothing has been reported yet."
    secret: "It comes out at {there}, {way}, where it has been declared a miracle. Truth-tellers will be unwelcome."
    echo: "The water has turned bright green, and pilgrims are paying; a rider from {here} has been locked up."
    subjects: [dye, miracle]
    tone: comic
    gp: 25
    after: "A **sinkhole** is stained bright green, and ringed with empty barrels. A notice offers 25 gp for news of the dye."

  - name: "The Organ Loft"
    when: karst
    to: wild
    landmark: "Rows of **hollow stalactites** hang in a cave mouth, with padded mallets on a hook. Several have been snapped off."
    hidden: "Each chord opens or shuts a different water passage somewhere in the hill."
    secret: "The chord that drains a sump with 400 gp in it needs a pipe now serving as a club near {there}."
    echo: "An ogre's stone club, snapped off at {here}, rings on one note when it strikes."
    subjects: [stalactite, music]
    gp: 400
    below:
      built: cistern
      fall: desertion
      way: open
      way_in: "A passage goes on behind the hollow stalactites, wet to the knee."
      secret: {name: "Treasure Sump", shows: [pool, chest], seen: "A **chest** can be seen under twenty feet of still water", retold: "The chest holds 400 gp. The chord that drains the pool needs a pipe now serving as a club near {there}.", text: "Its five notes are cut over the water; four alone flood the room <struggle 2d6>. A diver can bring up 50 gp at a time <endure 1d6>."}
      clues: ["a stave of five notes, marked *all five, or drown*", "a stump of the longest pipe, with an ogre's thumbprint on it", "a diver's note: *50 gp a breath, and bitter cold*"]
    echo_foes: [{creature: hill-ogre}]

  - name: "The Pearl Nests"
    when: karst
    landmark: "Shallow pools under an overhang hold **cave pearls**, round as eggs, each turning slowly beneath its own drip."
    hidden: "Each has formed around something small. A cracked one shows a {ring|sapphire} at the core."
    secret: "A thief hid thirty gems here, worth 20 gp each. The other two hundred pearls formed round the eggs of something patient."
    rumour: "Every pearl in the pools at {here} has a jewel at its heart."
    truth: false
    subjects: [pearl, egg]
    gp: 600
    foes: [{creature: crawling-swarm, name: "Hatchlings", layer: secret, power: "one swarm hatches for every ten wrong pearls that are cracked"}]
    hoard: "none"

  - name: "The Echo's Lodging"
    when: karst
    who: "lost tutor"
    landmark: "A cave repeats whatever is shouted into it, but **corrects the grammar**. Bread and candles have been left on a ledge."
    hidden: "It will also translate from any language, in exchange for a word it has not heard."
    secret: "It is an exiled tutor, {person}, wedged in a side passage, too proud to mention needing help."
    rumour: "The echo at {here} is a spirit that knows every tongue."
    truth: partly
    subjects: [echo, tutor]
    tone: comic
    wants: "to be pulled out without having to ask"

  - name: "The Red Pocket"
    when: karst
    to: wild
    landmark: "A walled sinkhole holds a **patch of red soil** no bigger than a blanket. Three armed cousins guard its single vine."
    hidden: "Its wine makes the drinker fearless for a day. They press six bottles a year, at 40 gp each."
    secret: "Soil is being stolen from beneath, by the basketful, and a rival vine is coming up near {there}."
    echo: "A goblin tends one vine in a heap of red soil from {here}, and fears nothing."
    subjects: [vine, soil]
    climates: [mild, hot]
    gp: 240
    foes: [{creature: militia, number: 3, name: "Armed cousins", layer: landmark, peaceful: true}]
    echo_foes: [{creature: goblin, but: [fearless], peaceful: true}]

  - name: "The Sump Rope"
    when: karst
    landmark: "A **knotted rope** leads into a black pool at the foot of a cliff. Every few minutes it gives three tugs."
    hidden: "An explorer is stranded in an air pocket beyond, and food can be hauled through."
    secret: "The explorer died a month ago. What tugs has learned that tugging brings food, and is outgrowing the pocket."
    rumour: "A brave man is trapped alive under {here}, and his family will reward a rescue."
    truth: false
    subjects: [rope, sump]
    below:
      built: cave
      fall: flood
      way: open
      way_in: "The rope leads through ten yards of black water to air."
      secret: {name: "Air Pocket", shows: [pool, bones], seen: "The **end of the rope** is wound round a pale arm that has no bones in it", retold: "The explorer died a month ago. The thing on the rope has learned that tugging brings food, and is outgrowing the pocket.", text: "It takes visitors for the next meal, but lets go and waits for a minute at three tugs on the rope. The notebook under it maps this floor."}
      clues: ["a dinner pail, crushed by something with suckers", "a note that says *stop sending food, it is not me pulling*", "an explorer's glove, with *three tugs calms it* on the cuff"]
    foes: [{creature: giant-octopus, name: "Thing on the rope", but: [lesser], layer: secret}]
    hoard: "none"

  - name: "The Air Tender"
    when: karst
    to: living
    landmark: "Wooden **shutters and levers** cover a dozen blowholes in a crag. A girl runs between them, adjusting the draught."
    hidden: "She is sending air to miners far below. Her relief is two days late, and she is falling asleep."
    secret: "The relief was paid to stay at {there}, by the owner of a rival mine."
    echo: "A mine's air-tender is drinking with money that he cannot explain. He was due at {here} two days ago."
    subjects: [mine, air]
    below:
      built: mine
      fall: collapse
      way: shaft
      way_in: "The widest of the blowholes has a ladder in it."
      secret: {name: "Deep Stall", shows: [cart, rubble], seen: "**Nine miners** lie round a candle that burns low and blue", retold: "The miners have air only while the girl above keeps the third shutter open. Her relief was paid to stay at {there}, by a rival owner.", text: "They are too weak to climb, and die an hour after she sleeps. Carried out, they give 10 gp each and proof that the rival is mining their lode."}
      clues: ["a list of shutter settings: *third open, or the deep stall chokes*", "a dead finch in a cage", "a receipt for 20 gp, *for staying at home*, with a rival mine's stamp"]

  - name: "The Hanging Coffins"
    when: karst
    landmark: "**Coffins** rest on pegs all the way up a white cliff. The higher they are, the richer the carving."
    hidden: "Families pay climbers 20 gp to move an ancestor above the neighbours by night."
    secret: "The dead do some climbing of their own. The topmost coffin, with its {gold mask|jade armour} worth 300 gp, has been kicked loose <dodge 3d6>."
    subjects: [coffin, rank]
    tone: comic
    gp: 300

  - name: "The Updraught"
    when: karst
    landmark: "A **gale blows upward** from a round shaft, holding a goat's skeleton and a drowned man's coat in the air."
    hidden: "With a spread cloak one can float gently down, or up. The wind drops before rain <dodge 5d6>."
    secret: "A ledge halfway down holds a smuggler's {silk|saffron}, worth 240 gp. The smuggler lies at the bottom."
    rumour: "You can jump down the shaft at {here} and land like a feather."
    truth: true
    subjects: [wind, smuggler]
    gp: 240

  - name: "The Moonmilk Dairy"
    when: karst
    to: living, not small
    who: "cave-milker"
    landmark: "Soft **white paste** oozes from the walls of a grotto. {person} scrapes it into pots, murmuring and patting the rock."
    hidden: "It knits broken bones in a night, at 12 gp. The yield has been falling."
    secret: "The cave is pining for its calf, a stalagmite carried off to {there} as an ornament."
    echo: "A stalagmite from {here} stands in a rich garden, and bleats at night."
    subjects: [cave, milk]
    tone: comic
    wants: "to know what ails the cave"

  - name: "The Robber's Porch"
    when: karst
    to: wild
    landmark: "A **small castle** is built into a cave mouth halfway up a cliff. Six bored besiegers camp below, in their third year."
    hidden: "The defender pelts them with fresh {cherries|plums}. They offer 100 gp to learn how he gets them."
    secret: "A passage runs to {there}, {way}. He left by it long ago, and pays a child to throw fruit."
    echo: "A child with a basket of {cherries|plums} slips into a crack in the ground, bound for {here}."
    subjects: [siege, fruit]
    tone: comic
    gp: 100
    below:
      built: keep
      fall: desertion
      way: door
      way_in: "The castle gate is forty feet up the cliff, and has not been barred for two years."
      secret: {name: "Back Door", shows: [stream, crates], seen: "A **wardrobe** stands open, and has no back", retold: "The defender left long ago by this passage, which runs to {there}. He pays a child to throw fruit.", text: "The child comes at noon with a basket, and tells all for a sweet. A straw man wears the robber's hat. The besiegers pay 100 gp for the news."}
      clues: ["a heap of fruit stones, beside a rag doll", "a note to a child: *gone by the wardrobe; throw two baskets a day*", "a week's wages, in coppers, marked *for throwing*"]
    foes: [{creature: soldiers, number: 6, name: "Besiegers", layer: landmark, peaceful: true}]

  - name: "The Dry Valley Mill"
    when: karst
    landmark: "A **watermill** stands in a valley with no stream. Its wheel turns steadily, and the miller will not say why."
    hidden: "The ghost of the stream still flows here. It can drown ghosts, and wash off hauntings."
    secret: "The dead bring their grain at night and pay in grave coins. The miller needs a discreet money-changer."
    subjects: [mill, ghost]
    quiet: true

  - name: "The Fossil Inquest"
    when: karst
    to: living, not small
    landmark: "A quarried face shows a **human skeleton** deep in the limestone, among shells. It is wearing modern spurs."
    hidden: "Its hand grips a half-burnt scroll, and its ring matches a living family's crest."
    secret: "The owner lives at {there}, and means to try that scroll next week. He will want proof."
    echo: "A young wizard in new spurs seeks witnesses for a journey into the past, starting at {here}."
    subjects: [fossil, time]

  - name: "The Pigeon Pot"
    when: karst
    who: "pigeon-catcher"
    landmark: "Rock doves spiral out of a **wide shaft**. Many have message tubes on their legs, some green with age."
    hidden: "A lodestone below draws every lost carrier pigeon in {province}. A net would catch years of secrets."
    secret: "{person} lives on a ledge, answering the letters, and has started two feuds and a marriage."
    rumour: "Every letter that ever went astray by pigeon is at {here}."
    truth: true
    subjects: [pigeon, letter]
    tone: comic
    wants: "to go on answering other people's letters"

  - name: "The Lime Worm"
    when: karst
    to: living, not small
    landmark: "Perfectly **round tunnels**, a yard wide and still fizzing, riddle a crag. A mason sits outside with a bucket of vinegar."
    hidden: "The worm that bores them follows a vinegar trail, ten feet an hour, and can be hired."
    secret: "A client has paid for a tunnel to the strongroom at {there}. It is nearly finished, and unguarded."
    echo: "The strongroom floor smells of vinegar, and its keeper wants a certain mason at {here} questioned."
    subjects: [worm, tunnel]
    foes: [{creature: carrion-worm, name: "Lime worm", but: [burrows, acid], peaceful: true}]

  - name: "The Maiden's Eye"
    when: karst
    landmark: "A **round blue pool** lies deep in a collapsed cavern. Gold ornaments are plainly visible on the bottom, apparently within reach."
    hidden: "It is ninety feet deep. Halfway down floats a white layer that blackens silver and burns the lungs <endure 2d6>."
    secret: "Below that layer the sacrificed are still alive, and trade gold, up to 250 gp, for {fruit|news of their children} lowered on a line."
    rumour: "The gold at {here} lies in water barely over your head."
    truth: partly
    subjects: [sacrifice, pool]
    gp: 250
    tone: dark

  - name: "The Lamp Moss"
    when: karst
    to: living, not small
    landmark: "A cave glitters with **hanging threads of blue light**, so like the night sky that owls fly in by mistake."
    hidden: "A jar of the glow-worms lights a room for a month. The threads are very sticky."
    secret: "They copy tomorrow night's sky, comets included. An astrologer at {there} owes his whole career to them."
    echo: "A celebrated astrologer, now lame, needs someone to sketch a cave roof at {here} and say nothing."
    subjects: [glow-worm, astrologer]
    quiet: true

  - name: "The Fugitives' Cave"
    when: karst
    landmark: "**Soot** blackens a crack high on a crag. A waterfall below it covers the sound of hammering."
    hidden: "A path behind the water leads to a cave, where forty runaway serfs are forging spearheads. They do not let visitors leave."
    secret: "They rise at harvest, and lack anyone who has seen a battle. Their lord knows, and has a man among them."
    subjects: [serf, revolt]
    below:
      built: cave
      fall: revolt
      way: open
      way_in: "A path leads in behind the waterfall."
      secret: {name: "Muster Cave", shows: [table, crates], seen: "A **model of a manor** is laid out in pebbles, with the day of the rising scratched beside it", retold: "The serfs rise at harvest. Their lord knows, for the man who keeps this model is his spy.", text: "He has left out one gate and a ditch, where they will be slaughtered. Accused with any proof, he confesses and draws the true plan."}
      occupant: {name: "Forge", shows: [forge, anvil], seen: "**Ploughshares** lie in a heap beside a very small anvil", text: "Forty serfs forge spearheads in shifts, and let no visitor leave before harvest. They make an exception for anyone who teaches them to fight, or finds them a traitor."}
      clues: ["a message in a bottle: *My lord, they rise at harvest, and trust my model*", "a pair of boots with the lord's mark inside, and pebbles in the toe", "a plan of the manor with one more gate than the serfs' model has"]
    foes: [{creature: militia, number: 40, name: "Runaway serfs", peaceful: true}]

  - name: "The New Shaft"
    when: karst
    landmark: "A **fresh sinkhole** has taken half a sheepfold. A stair goes down its side, cut from below, with the chips still lying on the steps."
    hidden: "The steps are made for legs with two knees. Silver ingots have been left on the top one, beside a drawing of a sheep."
    secret: "The traders below pay 100 gp a head, and deal honestly. Today's drawing is of a shepherd."
    subjects: [trade, sheep]
    gp: 100
    below:
      built: mine
      fall: hunger
      way_in: "The new stair goes down the side of the sinkhole."
      secret: {name: "Counting Pen", shows: [cage, table], seen: "**Hurdles** make a pen, beside a pair of scales and a wall of drawings", retold: "Six traders from below pay 100 gp a head for sheep, and deal honestly. Their latest drawing is of a shepherd.", text: "Their sheep keep dying, so they mean to keep a shepherd too, for life. They would take a day's lesson about grass instead, and pay 100 gp."}
      clues: ["a nosebag for a sheep, filled with gravel", "a drawing of a sheep lying down, and six figures weeping", "a collar, sized for a human neck"]
    foes: [{creature: pale-folk, number: 6, name: "Traders from below", layer: secret, peaceful: true}]
