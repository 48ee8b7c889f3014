landmarks:
  - name: "The Cheese Slope"
    when: hills
    landmark: "A hillside too steep to stand on has a **bonesetter's tent** at the bottom. Cheeses are being carried to the top."
    hidden: "Whoever catches the first cheese rules the hill for a year, with rights of toll."
    secret: "This year's contains {a stolen ruby|a treaty}, and three of the runners are professional killers."
    rumour: "They choose their lord at {here} by chasing a cheese."
    truth: true

  - name: "The Extra Hill"
    when: hills
    to: wild
    landmark: "A **surveyor** sits among her instruments, in tears. There are seven hills here, and yesterday there were six."
    hidden: "The new one has the wrong flowers on it, and a door, and a thumping of dance music."
    secret: "It has done a moonlight flit from {there}, owing rent. Its people pay in real gold for silence."
    echo: "A bailiff stands in a huge round scar, asking if a hill has gone towards {here}."

  - name: "The Hefted Flock"
    when: hills
    landmark: "Unfenced **sheep** graze up to an invisible line and stop. The line makes a wide circle round one ordinary thorn bush."
    hidden: "Ewes have taught it to lambs for centuries. The grass inside is wonderfully long."
    secret: "A buried thing takes whatever stands there at noon. Its earlier meals' {torcs|bronze axes} lie just under the turf."
    rumour: "There is gold at {here}, and only silly sheep are afraid of it."
    truth: partly

  - name: "The Tin Hush"
    when: hills
    to: wild
    landmark: "A turf **dam** stands at the head of a raw gully. Miners below are moving their tents with some urgency."
    hidden: "They loose the water at noon to strip the hillside, and share finds with any helper."
    secret: "Last time it uncovered half a bronze door. Something has been knocking its way here underground from {there}."
    echo: "Knocking sounds underground, each day a little nearer to {here}; a rabbit hole shows worked bronze."

  - name: "The Rolled Giant"
    when: hills
    to: wild
    who: "shepherd"
    landmark: "A long green ridge has **knees, a belly and a nose**. A shepherd is mowing its upper lip with great care."
    hidden: "{person} is paid to prevent sneezes, and needs help evicting badgers from the left nostril."
    secret: "The last sneeze blew the giant's gold nose-ring to {there}, {way}. It is worth 500 gp."
    echo: "A yellow hoop, big as a cartwheel, lies in the {plants}, blown here from {here}."

  - name: "The Coffin Rest"
    when: hills
    to: living
    who: "dead farmer"
    landmark: "A **stone bench** stands at the top of a steep path. A coffin lies on it, and five bearers lie around it."
    hidden: "The sixth has run off. They offer 8 gp for a shoulder as far as {person}'s family plot."
    secret: "The corpse gets heavier near {there}, where its poisoner lives, and will flatten that person's doorstep."
    echo: "A nervous cook is paying to have a funeral from {here} routed round the outskirts."

  - name: "The Lynchet Stairs"
    when: hills
    landmark: "Grassy **terraces** climb a hill like a staircase, each step a man's height. The middle of every one is worn hollow."
    hidden: "Huge slippers stand at the bottom. The topmost step ends in empty air."
    secret: "Anyone wearing a slipper, as a boat, is carried up to a giant's landing. He is away until {harvest|midwinter}."
    rumour: "The steps at {here} were only ever dug for growing beans."
    truth: false

  - name: "The Whistlers"
    when: hills
    to: wild
    landmark: "Shepherds on the hilltops **whistle** long sentences to each other as travellers pass. There is a good deal of laughter."
    hidden: "They will send a message across {province} in an hour for 2 gp."
    secret: "A starling has learned the language and is spreading slanders from {there}. A feud is days away."
    echo: "A starling in a crevice whistles elaborate insults, and furious replies come from {here}."

  - name: "The Fox's Hunt"
    when: hills
    who: "huntsman"
    landmark: "Hounds lie panting on a hilltop around a **fox**, who is evidently giving them the rest of the day off."
    hidden: "They have had an arrangement for years. The huntsman, {person}, is in on it."
    secret: "The squire has hired a real hunter. The fox offers the location of a {buried purse|hidden still} for help."
    rumour: "The fox of {here} cannot be caught, being a devil."
    truth: partly

  - name: "The Vitrified Fort"
    when: hills
    to: living
    landmark: "A hilltop rampart has been **melted to green glass**. Shapes can be seen inside it, holding ladders."
    hidden: "One side is unmelted, in the outline of a person holding up a shield."
    secret: "That shield is at {there}, {way}, in use as a {griddle|hearth plate}. Nothing put on it ever gets warm."
    echo: "A cook complains of a round iron plate from {here} on which nothing will heat."

  - name: "The Gorse Wheel"
    when: hills
    landmark: "A **cartwheel wrapped in straw** waits on a summit, with a torch beside it. A scorched track runs down to a pond."
    hidden: "If it reaches the water alight the harvest is good. It has failed three years running."
    secret: "A {corn factor|rival parish} has sunk a stone in the track. The villagers mean to tie someone to this year's wheel."

  - name: "The Lambing Snow"
    when: hills
    landmark: "Shepherds are probing a **deep, unseasonable drift** that fills one valley. Breath holes show in it."
    hidden: "Two hundred ewes are alive below, and one shepherd. The snow is still falling, only here."
    secret: "A frost spirit's child is caught in a wolf trap at the valley head. The snow stops when it is freed."
    rumour: "It snows in one valley at {here} while the sun shines on all the rest."
    truth: true

  - name: "The Drovers' Pines"
    when: hills
    to: wild
    landmark: "Three **pines** on a knoll mark free lodging for cattle. Dozens of dogs lie beneath them, without any masters."
    hidden: "Drovers send their dogs home alone, with the takings sewn into their collars. None will go further."
    secret: "A {dog-catcher|werewolf} waits at {there}. Each collar holds 20 gp, and the owners reward honesty."
    echo: "A heap of slit dog collars lies beside a hide that overlooks the way from {here}."

  - name: "The Wall to Nowhere"
    when: hills
    landmark: "A **drystone wall** climbs straight over the steepest summit. Its builder is still at the end, dressed in last century's fashion."
    hidden: "He may stop when he finds a stone that he cannot place. He inspects all offers hopefully."
    secret: "A perfect sphere would do it. He leaves his hammer, which makes any two stones hold, to his deliverer."

  - name: "The Rival Summit"
    when: hills
    to: wild
    landmark: "Villagers with baskets are **adding earth** to the top of a hill. It needs twelve more feet to count as a mountain."
    hidden: "Mountains pay no tax. The assessor comes in four days, and carriers get 1 gp daily."
    secret: "They are digging the earth from a barrow at {there}, whose owner is being delivered a bit at a time."
    echo: "A half-dug barrow holds the upper half of a king, who demands his legs back from {here}."

  - name: "The Blowing Stone"
    when: hills
    landmark: "A **boulder full of holes** sits on a hillside. One hole is worn smooth by lips, and chained shut."
    hidden: "Blown properly, it obliges every hill farmer to come armed. Few have the lungs."
    secret: "They do come, two hundred strong, and hang the blower if no enemy is produced by dusk."
    rumour: "One blast on the stone at {here} will raise you an army."
    truth: true
