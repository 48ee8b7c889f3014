landmarks:
  - name: "The Chimney Inn"
    when: dunes
    who: "innkeeper"
    landmark: "A **chimney pot** pokes from a dune, with a signboard and a rope ladder going down it. Cooking smells come up."
    hidden: "The host, {person}, digs out a different room each week as the sand moves."
    secret: "The dune is about to uncover room six, whose guest was never checked on and had heavy luggage: 120 gp in silver plate."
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
      secret: {name: "Buried Oasis", shows: [pool, tree], seen: "A green **pool** lies among pale trunks, under a roof of matted fronds", text: "The white log at the edge is the crocodile. Fire would bring the roof down, and the dune with it."}
      treasure: {name: "Water Shrine", shows: [altar, chest], seen: "An **offering box** stands on an altar, with its feet in the wet", text: "It scrapes when moved, and the crocodile knows the sound."}
      clues: ["a shed tooth as long as a finger", "a broom worn to the stick, beside a drift of sand", "a notice asking pilgrims to pay before drinking, and to drink quickly"]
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
    echo: "A watchman measures the distance to the spears at {here} each year, and has started packing."
    rumour: "The lost army at {here} lies dead and still, with its pay chests."
    truth: false
    subjects: [army, spear]
    foes: [{creature: skeleton, number: 200, name: "Buried army", but: [burrows], peaceful: true}]
