landmarks:
  - name: "The Chimney Inn"
    when: dunes
    who: "innkeeper"
    landmark: "A **chimney pot** pokes from a dune, with a signboard and a rope ladder going down it. Cooking smells come up."
    hidden: "The host, {person}, digs out a different room each week as the sand moves."
    secret: "The dune is about to uncover room six, whose guest the host left to smother, for his luggage: 120 gp in silver plate."
    rumour: "The best beds in the sands are down a chimney at {here}."
    truth: true
    subjects: [inn, sand]
    quiet: true
    gp: 120

  - name: "The Booming Slope"
    when: dunes
    to: wild
    landmark: "A steep dune **roars** when anyone slides down it. Polished boards are stacked at the crest, beside a tethered goat."
    hidden: "The note is the mating call of something. Hunters use it, and then run."
    secret: "It comes from {there}, {way}, in an hour, leaving its nest and three eggs worth 100 gp each unguarded."
    echo: "A huge burrowing {serpent|lizard} coils round its eggs, head cocked towards {here}."
    subjects: [dune, egg]
    gp: 300
    echo_foes: [{creature: giant-serpent, name: "Burrower of the dunes", but: [burrows]}]

  - name: "The Dune Herd"
    when: dunes
    to: wild, not wet, not wooded
    who: "dune-drover"
    landmark: "A woman with a **wicker fan** walks behind a small crescent dune, keeping it moving. Larger ones follow behind."
    hidden: "{person} drives dunes to order, burying or uncovering anything for 50 gp."
    secret: "Her bull dune has broken away towards {there}, {way}. Only wet blankets on its horns will turn it."
    echo: "A lone sand dune, strayed from {here}, advances ten yards a night against the wind."
    subjects: [dune, drover]
    tone: comic
    wants: "to get her bull dune back"

  - name: "The Lion Pit"
    climates: [mild, hot]
    when: dunes
    landmark: "A perfectly **conical hollow** lies between the dunes. At the bottom a jewelled saddle gleams, and the sides trickle constantly."
    hidden: "The saddle is tied to something, and the sides give way <dodge: slide to the bottom>. Sucked-dry pack beasts lie hidden behind the next ridge."
    secret: "The giant antlion pupates in two days, leaving its bait, worth 300 gp. Three rival looters are also waiting."
    rumour: "A king's saddle lies at {here}, and you need only slide down for it."
    truth: partly
    subjects: [antlion, saddle]
    gp: 300
    foes: [{creature: giant-beetle, name: "Giant antlion", but: [greater, burrows, grabs], layer: secret}, {creature: tomb-robber, number: 3, name: "Rival looters", layer: secret, peaceful: true}]
    hoard: "none"

  - name: "The Hourglass Drain"
    when: dunes
    to: wild
    landmark: "Sand pours steadily into a **brass-rimmed hole**, a yard across. The dunes around it are noticeably lower than the rest."
    hidden: "The rim is engraved with a living tyrant's name, and a scale that is nearly run out."
    secret: "Plugging it stops him ageing. His agents cart in sand from {there}; his heirs bring shovels."
    echo: "Liveried servants load carts with any grit they can scrape up, for urgent delivery to {here}."
    subjects: [hourglass, tyrant]

  - name: "The Date Tops"
    when: dunes
    landmark: "**Palm crowns** sit directly on the sand, like bushes. The dates can be picked kneeling down."
    hidden: "One trunk is hollow, and leads thirty feet down to an oasis under a roof of matted fronds."
    secret: "The pool's crocodile is still there, white and very patient. So is the offering box, with 170 gp."
    rumour: "There is a whole oasis under the sand at {here}, water and all."
    truth: true
    subjects: [oasis, crocodile]
    climates: [hot]
    gp: 170
    below:
      built: temple
      fall: desertion
      way: shaft
      way_in: "The hollow palm trunk goes down thirty feet, with notches for the feet."
      secret: {name: "Buried Oasis", shows: [pool, tree], seen: "A green **pool** lies among pale trunks, under a roof of matted fronds", retold: "The white log at the pool's edge is a crocodile, very patient.", text: "It takes whoever kneels to drink, and will go after thrown meat instead. Fire brings the fronds down, and the dune with them <dodge 2d6>."}
      treasure: {name: "Water Shrine", shows: [altar, chest], seen: "An **offering box** stands on an altar, with its feet in the wet", text: "The box holds 170 gp. It scrapes if it is dragged, and the crocodile comes in three rounds; lifted by two, it makes no sound."}
      clues: ["a pilgrim's note: *the white log is not a log; throw it meat*", "a priest's note: *lift the box, never drag it, he knows the sound*", "a notice asking pilgrims to pay before drinking, and to drink quickly"]
    foes: [{creature: crocodile, name: "White crocodile", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Sand Swimmers"
    when: dunes
    to: living
    landmark: "Oiled **divers** rest beside a patch of sand so fine that it ripples. Ropes lead down from a frame."
    hidden: "They bring up {roof tiles|spoons} from a sunken town, working entirely by touch."
    secret: "Something below shook hands with one of them and passed up a letter for {there}. Nobody dares deliver it."
    echo: "An old woman writes yearly to her sister, swallowed by the sand at {here}, and expects a reply."
    subjects: [diver, letter]

  - name: "The Marching Spears"
    when: dunes
    to: living, not small
    landmark: "**Spear points** stick out of the sand in ranks, a few inches high. Each morning they are a little further on."
    hidden: "The army underneath is still marching. Rapping on a spear brings an officer's hand up."
    secret: "They ask directions to {there}, which they have orders to sack, and will believe anything they are told."
    echo: "A watchman measures the distance to {here} each year, and has started packing."
    rumour: "The lost army at {here} lies dead and still, with its pay chests."
    truth: false
    subjects: [army, spear]
    foes: [{creature: skeleton, number: 200, name: "Buried army", but: [burrows], peaceful: true}]

  - name: "The Uncovered Street"
    when: dunes
    landmark: "Between two dunes lies **forty yards of a paved street**, with shop fronts. Sand smokes off the crest above."
    hidden: "The dunes move on by one house a week. Today's is {a goldsmith's|an apothecary's|a jail}, with 250 gp, and the roof is creaking <dodge 2d6>."
    secret: "Five looters have followed the gap for years, and have a map. Next week's house is marked with a skull, and they would like someone else to go first."
    subjects: [street, wind]
    gp: 250
    foes: [{creature: tomb-robber, number: 5, layer: secret, peaceful: true}]

  - name: "The Shovellers' Pit"
    when: dunes
    landmark: "A **house stands at the bottom of a sand pit**. A rope ladder lies coiled at the top, and villagers offer a night's lodging."
    hidden: "The ladder is gone by morning. Water comes down only when full buckets of sand go up, and the walls cannot be climbed <struggle 1d6>."
    secret: "If this house is buried the village goes next. The last guest has been there seven years, has a way out, and no longer wants it."
    subjects: [pit, captive]
    tone: dark
    foes: [{creature: farmers, number: 12, name: "Villagers", peaceful: true}]

  - name: "The Marram Wardens"
    when: dunes
    to: living
    landmark: "A dune is planted with **rows of grass**, each tuft numbered. Wardens on planks shout at anyone who comes near."
    hidden: "It is under arrest, for burying {a parish|a magistrate|the road}. The fine for treading on a tuft is 5 gp."
    secret: "It has been getting out at night, a grain at a time, and is reassembling behind {there}."
    echo: "A small heap of sand behind the houses is bigger every day. It is the same colour as the one at {here}."
    subjects: [grass, law]
    tone: comic

  - name: "The Glass Tree"
    when: dunes
    landmark: "The wind has bared a **branching root of glass**, twenty feet tall, where lightning once went into the sand."
    hidden: "The bolt is still inside, going up and down. A twig snapped off and thrown lets out a little <dodge 2d6>, and sells for 40 gp."
    secret: "The seventh twig lets out the rest <dodge 6d6 half>. There are four stumps already."
    subjects: [lightning, glass]
    gp: 80

  - name: "The Sand Sailors"
    when: dunes
    landmark: "A **ship on broad wheels** lies on her side in a trough, with her sails still drawing."
    hidden: "Twelve could right her, and she makes forty miles a day. Her crew's tracks go off in a line, and stop, one by one."
    secret: "Three things with fins are circling under the sand. They follow her for scraps, and have learned how to tip her."
    subjects: [sail, wreck]
    foes: [{creature: shark, number: 3, name: "Sand sharks", but: [burrows], layer: secret}]
    hoard: "in the ship's hold"
    way_out: "They cannot feel anyone who keeps still, or walks on planks."

  - name: "The Morning Tracks"
    when: dunes
    to: living
    landmark: "An old woman sits on a crest at dawn, **reading the tracks** on the slope opposite."
    hidden: "{person} can tell from a footprint {what its maker ate|whom its maker loves|what its maker has done}. She charges 5 gp to say, and 10 gp not to."
    secret: "For a week there has been one set that arrives from nowhere, stands over her bed, and leaves for {there}. She knows the feet; she buried them."
    echo: "There is sand on one doorstep every morning, of the kind found at {here}."
    subjects: [tracks, reader]
    who: "tracker"

  - name: "The Thousand Pools"
    when: dunes
    to: wild
    landmark: "Clear **pools lie between white dunes**, one in every hollow. They dry up each year, and each year have fish."
    hidden: "The fish go down into the sand, to a lake beneath. A diver can follow through the soft bottom of {the bluest|the smallest|the warmest} <struggle 2d6>."
    secret: "It comes out in a well near {there}, in a quarter of an hour, with air on the way."
    echo: "Fish from {here} turn up in it, and once a drowned diver."
    subjects: [pool, fish]
    arrival: "A well brims with very clear water near {spot}."

  - name: "The Sand Bath"
    when: dunes
    to: living
    landmark: "A row of **heads under little parasols** sticks out of a dune. They wish travellers good day."
    hidden: "They are taking the cure for {gout|nerves|corpulence}, and the attendant went to dinner three days ago. They do not like to make a fuss."
    secret: "He has gone to {there} with their clothes, keys and 300 gp, and is being all of them in turn."
    echo: "A visitor from {here} has appeared in five different suits, none of which fits."
    subjects: [cure, head]
    tone: comic
    gp: 300

  - name: "The Star Dune"
    when: dunes
    landmark: "One **dune with five arms** stands higher than the rest, and has never moved. All the winds meet here."
    hidden: "They drop what they have carried: hats, letters, washing, and {a deed to a mill|a page of a spell|a baby's cradle, occupied}. A day's sifting yields 60 gp."
    secret: "Anything thrown from the tip of an arm is delivered to the person named, if they live that way. The winds read it first."
    rumour: "Whatever the wind takes ends up at {here}."
    truth: true
    subjects: [dune, compass]
    gp: 60
    tone: comic
  - name: "The Ghost Wood"
    when: dunes
    landmark: "The tips of **dead trees** stick out of a dune. Between them are neat round holes."
    hidden: "Each hole is where a trunk has rotted, sixty feet deep <dodge 3d6>. A voice comes from one."
    secret: "It is a dryad, whose tree is now only a shape in the sand. Carried out with a cone from the bottom, she will give {a never-empty gourd|a staff that takes root|the way to her sisters' gold}."
    subjects: [tree, hollow]
    foes: [{creature: dryad, layer: secret, peaceful: true}]

  - name: "The Sieve Gang"
    when: dunes
    landmark: "Forty people are **sieving a dune** from one side of a string to the other."
    hidden: "A queen dropped a ring here, sixty years ago. The reward is 1,000 gp, and the wages have come to far more."
    secret: "It was found in the first week. Each foreman hands it on to the next, and they will bury anyone who looks like finding it."
    subjects: [ring, sieve]
    tone: comic
    gp: 1000
    foes: [{creature: labourer, number: 40, name: "Sievers", peaceful: true}]

  - name: "The Beetles' Crest"
    when: dunes
    landmark: "At dawn, **beetles as big as shields** stand on their heads along a crest. Fog runs down their backs."
    hidden: "Each gathers a pint. Herders milk them, and a tame one is worth 50 gp, and will keep one person alive anywhere."
    secret: "A dealer has waxed the wild ones, to raise the price of water. Six, mad with thirst, have begun opening sleepers."
    subjects: [fog, beetle]
    gp: 150
    foes: [{creature: giant-beetle, number: 6, but: [lesser], layer: secret}]
    hoard: "on the dealer, at the foot of the slope"
    climates: [mild, hot]
  - name: "The Buried Lamp"
    when: dunes
    to: wild
    landmark: "The **lantern room of a lighthouse** sits on the sand like a summerhouse. It is lit."
    hidden: "The keeper goes down two hundred steps for oil. At the bottom is a door, behind which can be heard {surf|gulls|a ship's bell}."
    secret: "The sea is still there, under the sand, with ships on it that steer by him. One will put in for anyone who shows a green light, and lands passengers near {there}."
    echo: "Sailors climb out of it now and then, and ask whether this is {here}."
    subjects: [lighthouse, keeper]
    arrival: "A tarred hatch lies in the ground near {spot}."
    below:
      built: observatory
      fall: desertion
      cause: "The sand came in over the harbour, and all but the keeper left."
      way: "stairs"
      way_in: "The keeper's stair goes down from the lantern."
      secret: {name: "Sea Door", shows: [pool, chains], seen: "**Salt water** runs from under a barred door, and draws back", retold: "The sea is still there behind the door, with ships that steer by the keeper's lamp.", text: "At low tide the door opens on a quay, where a green light brings a ship that lands passengers near {there}, for 5 gp each. At high tide it floods the room <struggle 2d6>."}
      clues: ["a tide table, up to date: *low water at noon and midnight; open at no other time*", "a fare list: *to the mainland, 5 gp*", "a pane of green glass, labelled *to hail a ship*"]

  - name: "The Sand Painter"
    when: dunes
    to: living
    landmark: "A hollow is floored with a **picture in coloured sands**, thirty feet across. A man is finishing one corner, with a straw."
    hidden: "It shows {a town|a battle|a wedding} in great detail, with the party in it. The wind takes it every evening."
    secret: "Whatever is still there at dawn comes true. Someone from {there} is on the way with an awning, and means to add a corpse."
    echo: "Somebody has bought all the sailcloth, and a bag of red sand, and left for {here}."
    subjects: [picture, sand]

  - name: "The Dry Quicksand"
    when: dunes
    landmark: "A **smooth, round flat** lies among the ripples. A hat sits in the middle of it."
    hidden: "Air rises through the sand, and it will not bear a cat <struggle 2d6: sink>. It stops for a slow count of twenty, then starts again."
    secret: "Something asleep is breathing underneath, with all that has sunk lying on its face: 700 gp, and the owners. Smoke blown down would make it cough up everything at once."
    subjects: [sand, sinking]
    gp: 700

  - name: "The Thread Road"
    when: dunes
    landmark: "A **red thread** runs over the dunes at knee height, on canes, out of sight both ways."
    hidden: "Caravans hold it in sandstorms. A mile on it has been knotted to another, slightly stickier."
    secret: "That leads to a silk-lined shaft with a lid. The spider has learned dyeing from a captive, who is still alive in the shaft."
    rumour: "Hold the thread at {here} and you will come through any storm."
    truth: partly
    subjects: [thread, caravan]
    foes: [{creature: giant-spiders, number: 1, name: "Trapdoor spider", but: [greater], layer: secret}]
    hoard: "down the shaft, in bales"
