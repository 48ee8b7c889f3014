landmarks:
  - name: "The Chimney Inn"
    when: dunes
    who: "innkeeper"
    landmark: "A **chimney pot** pokes from a dune, with a signboard and a rope ladder going down it. Cooking smells come up."
    hidden: "The host, {person}, digs out a different room each week as the sand moves."
    secret: "The dune is about to uncover room six, whose guest was never checked on and had heavy luggage."
    rumour: "The best beds in the sands are down a chimney at {here}."
    truth: true

  - name: "The Booming Slope"
    when: dunes
    to: wild
    landmark: "A steep dune **roars** when anyone slides down it. Polished boards are stacked at the crest, beside a tethered goat."
    hidden: "The note is the mating call of something. Hunters use it, and then run."
    secret: "It comes from {there}, {way}, in an hour, leaving its nest and three eggs worth 100 gp each unguarded."
    echo: "A huge burrowing {serpent|lizard} coils round its eggs, head cocked towards {here}."

  - name: "The Dune Herd"
    when: dunes
    to: wild, not wet, not wooded
    who: "dune-drover"
    landmark: "A woman with a **wicker fan** walks behind a small crescent dune, keeping it moving. Larger ones follow behind."
    hidden: "{person} drives dunes to order, burying or uncovering anything for 50 gp."
    secret: "Her bull dune has broken away towards {there}, {way}. Only wet blankets on its horns will turn it."
    echo: "A lone sand dune, strayed from {here}, advances ten yards a night against the wind."

  - name: "The Lion Pit"
    when: dunes
    landmark: "A perfectly **conical hollow** lies between the dunes. At the bottom a jewelled saddle gleams, and the sides trickle constantly."
    hidden: "The saddle is tied to something. Sucked-dry camels lie hidden behind the next ridge."
    secret: "The giant antlion pupates in two days, leaving its bait, worth 300 gp. Rival looters are also waiting."
    rumour: "A king's saddle lies at {here}, and you need only slide down for it."
    truth: partly

  - name: "The Hourglass Drain"
    when: dunes
    to: wild
    landmark: "Sand pours steadily into a **brass-rimmed hole**, a yard across. The dunes around it are noticeably lower than the rest."
    hidden: "The rim is engraved with a living tyrant's name, and a scale that is nearly run out."
    secret: "Plugging it stops him ageing. His agents cart in sand from {there}; his heirs bring shovels."
    echo: "Liveried servants load carts with any grit they can scrape up, for urgent delivery to {here}."

  - name: "The Date Tops"
    when: dunes
    landmark: "**Palm crowns** sit directly on the sand, like bushes. The dates can be picked kneeling down."
    hidden: "One trunk is hollow, and leads thirty feet down to an oasis under a roof of matted fronds."
    secret: "The pool's crocodile is still there, white and very patient. So is the offering box, with 170 gp."
    rumour: "There is a whole oasis under the sand at {here}, water and all."
    truth: true

  - name: "The Sand Swimmers"
    when: dunes
    to: living
    landmark: "Oiled **divers** rest beside a patch of sand so fine that it ripples. Ropes lead down from a frame."
    hidden: "They bring up {roof tiles|spoons} from a sunken town, working entirely by touch."
    secret: "Something below shook hands with one of them and passed up a letter for {there}. Nobody dares deliver it."
    echo: "An old woman writes yearly to her sister, swallowed by the sand at {here}, and expects a reply."

  - name: "The Marching Spears"
    when: dunes
    to: living, not small
    landmark: "**Spear points** stick out of the sand in ranks, a few inches high. Each morning they are a little further on."
    hidden: "The army underneath is still marching. Rapping on a spear brings an officer's hand up."
    secret: "They ask directions to {there}, which they have orders to sack, and will believe anything they are told."
    echo: "A watchman measures the distance to the spears at {here} each year, and has started packing."
    rumour: "The lost army at {here} lies dead and still, with its pay chests."
    truth: false
