landmarks:
  - name: "The Slow Echo"
    when: canyons
    to: living, not small
    landmark: "A **side canyon** talks to itself in several voices. People in mourning sit at its mouth, listening."
    hidden: "Its echo takes exactly a year to return. Lovers and the dying leave messages."
    secret: "A murder done here comes back in three days. The killer is on the way from {there} with drummers."
    echo: "A {merchant|physician} is hiring every drummer available for a rite at {here}, and will not say what it is."
    rumour: "Whatever you shout at {here} comes back a year later."
    truth: true
    subjects: [echo, murder]

  - name: "The Wrong Foot"
    when: canyons
    landmark: "**Toeholds** climb a red wall to a granary under the overhang. Several skeletons lie at the bottom."
    hidden: "Starting with the left foot leaves a climber stuck at sixty feet <dodge 6d6>. The skeletons' left sandals are scuffed."
    secret: "The jars hold {blue rye|black barley} that crops without rain, worth 200 gp to any dry village."
    subjects: [granary, climb]
    gp: 200
    below:
      built: storehouse
      fall: hunger
      way: door
      way_in: "The granary door is at the top of the toeholds, and the store runs far back into the cliff."
      secret: {name: "Seed Vault", shows: [barrels], seen: "Sealed **jars** stand in dry sand, and one that has cracked is sprouting in the dark", retold: "The jars hold {blue rye|black barley} that crops without rain, worth 200 gp to any dry village.", text: "There are ten, of twenty pounds each. The keepers' bones lie beside them: they starved sooner than eat the seed."}
      clues: ["a red sandal, hung up with the words *right foot first*", "a ration tally that dwindles to nothing, headed *not the seed*", "a grain of the seed, sprouting with no water at all"]

  - name: "The Chockstone"
    when: canyons
    to: wild
    who: "toll-keeper"
    landmark: "A **boulder** is jammed between the walls, high overhead, with a cottage on it. Its owner lowers a hook for tolls."
    hidden: "{person} threatens to knock out the wedge if unpaid, and has never thought this through."
    secret: "The boulder is an egg, laid by something that is now circling {there}. It has started to crack."
    echo: "An enormous bird peers into every cleft in turn, working its way towards {here}."
    subjects: [toll, egg]
    tone: comic
    wants: "a toll from everyone who passes below"
    echo_foes: [{creature: roc, name: "Searching bird"}]

  - name: "The Neighbours"
    when: canyons
    landmark: "Two **huts** face each other across a chasm thirty feet wide and a day's journey round. A string runs between them."
    hidden: "The occupants have been engaged for twelve years and have never touched. Both ask for a bridge."
    secret: "Each privately offers 20 gp to make sure that the bridge fails."
    rumour: "Two lovers at {here} would give anything for a bridge."
    truth: partly
    subjects: [betrothal, bridge]
    tone: comic
    gp: 40

  - name: "The Noon Shaft"
    when: canyons
    to: living
    who: "surgeon"
    landmark: "A slot canyon, barely shoulder-wide, admits **one beam of sun** for a few minutes daily. Chalk crosses cover the floor."
    hidden: "Whatever the beam touches turns transparent while lit: rock, locked boxes, patients."
    secret: "A surgeon, {person}, has seen a key inside a customer from {there}, and knows what it opens."
    echo: "A thief with a stomach ache is being followed by someone who examined him at {here}."
    subjects: [sunbeam, key]
    creature: healer
    wants: "to get the key out of her customer"

  - name: "The Ladder of Ages"
    when: canyons
    landmark: "A mule path descends past **bands of coloured rock**. At each band the air changes, and so do the insects."
    hidden: "Every layer keeps its own era. Things carried up from below crumble within a day."
    secret: "Near the bottom grows an extinct herb that cures {palsy|blindness}. The patient must be carried down past four great reptiles."
    rumour: "The further down you go at {here}, the longer ago it is."
    truth: true
    subjects: [time, herb]
    foes: [{creature: giant-lizard, number: 4, name: "Ancient reptiles", layer: secret}]
    hoard: "none"

  - name: "The Rustlers' Box"
    when: canyons
    to: living
    landmark: "Hundreds of **cattle tracks** lead into a dead-end canyon. It is empty, and the end wall ripples slightly in the wind."
    hidden: "The wall is painted canvas. Behind it, a scene-painter is retouching brands."
    secret: "The eight rustlers are away raiding {there}, {way}. The painter is a prisoner, and has been lamed to keep him so."
    echo: "Cattle vanish nightly, and the trackers always come back baffled from {here}."
    rumour: "Cattle driven into {here} walk through solid rock to the underworld."
    truth: false
    subjects: [cattle, painter]
    echo_foes: [{creature: bandits, number: 8, name: "Rustlers"}]

  - name: "The Hanging Dam"
    when: canyons
    to: wild, not wet
    landmark: "**Tree trunks** are wedged across the narrows, eighty feet up, holding back a hanging mass of mud and boulders."
    hidden: "A rope dangles from the key log. A painted chest is visible in the tangle."
    secret: "Pulling the rope frees the chest's 230 gp, seals the canyon <dodge hard 4d6>, and sends the next flood through {there}."
    echo: "Placer miners camp in a dry gully, and pay a boy to guard a rope at {here}."
    subjects: [dam, flood]
    gp: 230

  - name: "The Driftwood Ceiling"
    when: canyons
    landmark: "The canyon narrows to a shoulder's width, in waves of red stone. **Tree trunks are jammed overhead**, sixty feet up."
    hidden: "It saves a day. There are three places to climb out, and a smell of wet earth gives two minutes' warning <dodge 4d6>."
    secret: "Among the trunks is {a pay wagon|a shrine|a funeral barge}, with 300 gp. It is holding up the rest."
    subjects: [slot, flood]
    gp: 300

  - name: "The Cable Basket"
    when: canyons
    to: living
    landmark: "A **single cable** crosses the gorge, with a basket hanging at the middle. Someone is in it."
    hidden: "The winders on both sides say that the {drum|pawl|axle} is broken, and will not let anyone look. The passenger has had no water for two days."
    secret: "She is a judge, on her way to hang a man at {there}, whose family is paying both winders."
    echo: "A hanging waits on a judge, who is held up at {here}. The prisoner's family has sold its herd."
    subjects: [cable, ferry]

  - name: "The Painted Tall Ones"
    when: canyons
    to: living
    landmark: "**Armless figures**, nine feet high, are painted along an alcove. They have large, empty eyes."
    hidden: "From one flat stone they can be heard talking, about {water|who is coming down the canyon|the listener}. There is a clean gap in the row."
    secret: "The missing one was cut out for a collector at {there}. The rest are following along the walls, a yard a night, and can only travel on stone."
    echo: "A slab from {here} hangs in the best house, whose owner has begun to lose the use of his arms."
    subjects: [painting, ghost]

  - name: "The Falling Arch"
    when: canyons
    landmark: "A **stone arch**, three hundred feet long, is six feet thick in the middle. Benches have been set out at a safe distance."
    hidden: "People have been betting for years on the day that it will fall, and the pot stands at 900 gp. Crossing saves ten miles."
    secret: "Tomorrow's ticket is held by a carrier, who offers the party a free ride over in his wagon of anvils <dodge 6d6>."
    subjects: [arch, wager]
    tone: comic
    gp: 900

  - name: "The Old Rain"
    when: canyons
    to: wild
    landmark: "A **band of ferns and columbines** runs along a bare cliff, and drips. Cups stand on the ledge below."
    hidden: "The water fell as rain ten thousand years ago. A cupful brings one memory of {a beast now gone|a people now gone|the land before the canyon}."
    secret: "It has lately begun to taste of smoke, and the memory is of where something was buried, near {there}. Three others have drunk, and set off."
    echo: "Three strangers who drank at {here} are digging for 300 gp of old gold, and watching each other."
    subjects: [seep, fern]
    arrival: "Fresh holes pit the ground near {spot}."
    gp: 300

  - name: "The Mule's Right of Way"
    when: canyons
    landmark: "Two **mule trains** stand nose to nose on a ledge a yard wide. There are cooking fires, and a small shrine."
    hidden: "Neither can turn, and it has been a year. Goods are passed along overhead, and trade has never been better. Travellers go under, for 1 gp."
    secret: "The lead mules could have got by at any time. They are in love."
    rumour: "The road at {here} is blocked, but you can get anything there."
    truth: true
    subjects: [mule, ledge]
    tone: comic

  - name: "The Wing-Maker's Cliff"
    when: canyons
    landmark: "**Frames of cane and feathers** lie smashed at the foot of a cliff. One whole one stands at the top."
    hidden: "Its maker, {person}, is in splints, and offers 50 gp to a pilot. In the noon updraught it will cross ten miles of canyon <dodge 3d6: when landing>."
    secret: "The design is sound. Two harpies have been pulling them down, and can be bought off with {a mirror|a sheep a month|the maker's eyes}."
    subjects: [wing, harpy]
    who: "wing-maker"
    wants: "a pilot"
    foes: [{creature: harpy, number: 2, layer: secret}]
    hoard: "on a ledge under the rim"

  - name: "The Gooseneck"
    when: canyons
    landmark: "The canyon makes a **loop nine miles long**, and comes back to within twenty feet of itself. Someone has begun a hole."
    hidden: "One more day's work would let the floods through, and leave the loop dry. The digger, {person}, says that it is for the convenience of travellers."
    secret: "There is 800 gp of gold in the bed of the loop, and also a village, which has no other water."
    subjects: [river, tunnel]
    who: "prospector"
    wants: "help with the last yard"
    gp: 800

  - name: "The Cold Sink"
    when: canyons
    landmark: "A side canyon is so deep that **frost lies in it all year**. Trees of the far north grow on its floor."
    hidden: "A small herd of {woolly rhinoceroses|white elk|dwarf mammoths} has been here since the ice went. They cannot bear the air above."
    secret: "A rockfall has let in an hour of sun. Their keeper, a yeti, is building a wall against it, and kills travellers for their tents and shields."
    subjects: [cold, relic]
    foes: [{creature: yeti, layer: secret}]
    hoard: "built into the wall"
    way_out: "It lets go of anyone who starts to help."
    climates: [mild, hot]
  - name: "The Stone Hats"
    when: canyons
    landmark: "Hundreds of **red pillars with stone hats** crowd a bowl in the cliffs. They look very like people caught talking."
    hidden: "They were turned to stone for {greed|perjury|turning away a stranger}. Knocking off a hat frees one for an hour, and it knows old secrets."
    secret: "It can stay free by putting the hat on someone else <resist: turn to stone>. Several pillars are wearing new boots."
    subjects: [pillar, curse]
    foes: [{creature: living-statue, name: "Unhatted pillar", layer: secret}]
    hoard: "none"

  - name: "The Hole in the Wall"
    when: canyons
    landmark: "A **crack behind a bush** is just wide enough for a cow. The rock is polished at that height."
    hidden: "It leads to a green valley, where eleven outlaws have grown old. They shoot strangers, and have {a field|a cave|a well} full of them."
    secret: "Their loot, 900 gp, has gone round so often at cards that one woman has it all. She wants an escort out, before the others think of robbery."
    subjects: [outlaw, passage]
    gp: 900
    foes: [{creature: highwaymen, number: 11, name: "Old outlaws", but: [slow]}]
    hoard: "under one mattress"

  - name: "The Fifth Pool"
    when: canyons
    to: living
    landmark: "A chain of **round, smooth pools** steps down a chute. Each is a short, pleasant jump from the last."
    hidden: "The fifth has walls ten feet high, and no way out <struggle 1d6: each hour>. Its floor is bones, and 250 gp."
    secret: "A boy at the top tells travellers that it is the quick way. He fishes the pool with a hook afterwards, and supports a family at {there}."
    echo: "A widow is proud of her boy, who does so well as a guide at {here}."
    subjects: [pool, swimmer]
    tone: dark
    gp: 250

  - name: "The Two Rims"
    when: canyons
    landmark: "A **signal mast** stands on the rim, facing another a mile off. It is five days' walk between them."
    hidden: "The two keepers have talked for twenty years, and never met. This one asks the party to carry over {a ring|a cake|a challenge}."
    secret: "The other died long ago. The arms are worked by a lonely ogre, and the answer has always been no, so as not to be found out."
    subjects: [signal, lover]
    foes: [{creature: hill-ogre, layer: secret, peaceful: true}]
    tone: comic
  - name: "The Pack Rat's Midden"
    when: canyons
    landmark: "A cave is half filled with a **glossy black heap** of sticks and oddments, ten thousand years deep."
    hidden: "The rats always leave something for what they take. Anything put down overnight is changed for {an arrowhead|an old coin|a key} from lower in the heap."
    secret: "They go by shine alone. For a new tin spoon they will bring up a crown worth 300 gp, and its owner will come up after it."
    subjects: [rat, trade]
    gp: 300
    foes: [{creature: wight, layer: secret}]
    hoard: "at the bottom of the heap"

  - name: "The Walled Ledge"
    when: canyons
    landmark: "A **village on a ledge** has drawn up its ladders, and walled its doors. Smoke still rises from one roof."
    hidden: "They hid from raiders, who have long gone. A basket comes down with turquoise, 20 gp a time, and a drawing of food."
    secret: "One man is left, and the baskets of food are bait: he wants a climber. Behind the walled doors are the rest, and 300 gp."
    subjects: [ledge]
    tone: dark

  - name: "The Flood Bell"
    when: canyons
    to: living
    landmark: "A **bell** hangs in the narrows, with a rope that runs for miles up the gorge to a float."
    hidden: "It gives ten minutes' warning of a flood <dodge 4d6>. The rope has been cut, and the end tied to a rock."
    secret: "A toll keeper on the rim did it, since nobody would pay for his path. A wedding party from {there} comes through tomorrow, and it is raining upstream."
    echo: "A wedding party means to save the toll by going through {here}, trusting to the bell."
    subjects: [flood]

  - name: "The Shadow Line"
    when: canyons
    landmark: "A **row of skeletons** lies along the foot of a cliff, exactly where its shadow ends at noon."
    hidden: "Something flat lives in the shade, and takes whoever steps into it <struggle 2d6>. The sunlit strip is passable for one hour a day."
    secret: "It cannot leave the shadow, and a mirror cuts it. The packs of those who were slow, with 350 gp, lie ten feet inside."
    subjects: [shadow]
    rumour: "Go through {here} at noon, and run."
    truth: true
