landmarks:
  - name: "The Cypress Knees"
    when: swamp
    to: wild
    who: "knitter"
    landmark: "Hundreds of **knobbed roots** stand out of the black water, each carved with a face and wearing a knitted cap."
    hidden: "{person} knits one for every traveller lost here. A fresh knee has come up, not yet carved."
    secret: "Knees rise three days before the death. This one already has the look of a {trapper|midwife|pedlar} near {there}."
    echo: "A frightened traveller carries a knitted cap from {here}, and will pay for three days' protection."
    subjects: [root, omen]
    wants: "to knit one cap fewer"
    arrival: "A traveller sits with their back against {spot}, clutching a woollen cap."

  - name: "Twelve Logs"
    when: swamp
    to: living
    landmark: "Twelve **logs** lie side by side across a channel, making a handy bridge. A boy sits near by with a bucket of offal."
    hidden: "Seven are alligators. For a coin he feeds them first, and for two he says which."
    secret: "The largest swallowed a courier from {there}, with his steel dispatch case. She coughs things up for {music|tickling|pepper}."
    echo: "An officer offers 120 gp for a dispatch case, last seen halfway across the bridge at {here}."
    rumour: "There is a good sound log bridge at {here}, whatever the boy tells you."
    truth: false
    subjects: [alligator, bridge]
    climates: [mild, hot]
    gp: 120
    foes: [{creature: crocodile, number: 7, name: "Alligators"}]
    hoard: "none"

  - name: "Greybeard Hall"
    when: swamp
    landmark: "**Hanging moss** curtains a ring of huge trees, and has been plaited into hammocks. Grey shapes lie in some of them."
    hidden: "A night here ages the sleeper a year <resist: fail to wake unaided>, and teaches what a year's study would have."
    secret: "The wisest sleeper is a child of {six|eight|ten}, who lay down last spring. Her mother wants her woken."
    rumour: "You can learn a trade overnight at {here}, if you can spare the time."
    truth: true
    subjects: [moss, sleep]

  - name: "The Snapper's Tongue"
    when: swamp
    landmark: "A **pink, naked arm** waves for help from the middle of a scummy pool, between two rows of pointed stakes."
    hidden: "The arm has no fingernails. The stakes are the jaws of a turtle thirty feet long."
    secret: "A shrine with a golden roof, worth 900 gp, stands on its shell. It cannot move while its mouth is propped open."
    rumour: "A girl has been drowning at {here} for days, and nobody will help her."
    truth: false
    subjects: [turtle, lure]
    gp: 900
    foes: [{creature: giant-tortoise, name: "Great snapper", but: [giant, swims, swallows]}]
    hoard: "none"

  - name: "The Runaways' Hummock"
    when: swamp
    to: wild
    who: "swamp guide"
    landmark: "Smoke rises from an island screened by **living palisades**. Every channel towards it is blocked by a fallen tree."
    hidden: "The trees are hinged. Sixty escaped bondsmen live here, and trade {honey|furs|fever bark} for iron."
    secret: "Their guide, {person}, has been caught and is held near {there}. She has not talked yet."
    echo: "Slave-catchers are camped here with a silent prisoner, and offer 100 gp for a way into {here}."
    subjects: [runaway, island]
    creature: hunter
    wants: "to be freed before she talks"
    arrival: "Hounds are tied round a camp near {spot}."
    foes: [{creature: militia, number: 20, name: "Runaways", peaceful: true}]
    echo_foes: [{creature: slaver, number: 6, name: "Slave-catchers"}]

  - name: "The Sinker Logs"
    when: swamp
    landmark: "Divers are chaining **black logs** on the bottom, and floating them up with barrels. One log has iron bands."
    hidden: "The timber never burns, and fetches 50 gp a trunk. The banded one is hollow, and warm."
    secret: "It holds a fire spirit, sunk here on purpose. The sawyer means to open it tomorrow."
    rumour: "Fireproof timber is raised at {here}, and one log should have been left down."
    truth: true
    subjects: [log, fire]
    gp: 150
    foes: [{creature: salamander, name: "Fire spirit", layer: secret}]
    hoard: "none"

  - name: "The Still"
    when: swamp
    who: "distiller"
    landmark: "Copper pipes wind through a **hollow cypress**, which drips into a jug. Shingles nailed round it say 'Go away' in four languages."
    hidden: "The liquor, 5 gp a jug, lets one see in the dark, but for a day one is blind in light."
    secret: "{person} has drunk it for years, and has seen what stands round the swamp at night. He needs help moving."
    subjects: [still, sight]
    wants: "help to move house before dark"

  - name: "The Showboat"
    when: swamp
    to: living
    landmark: "A **floating theatre** rots among the trees, with moss for curtains. The benches are full of frogs, all facing the stage."
    hidden: "They throw 100 gp of pearls at a good performance, and themselves at a bad one."
    secret: "They were the last audience, changed by a heckled conjuror now at {there}. A happy ending would restore them."
    echo: "A retired conjuror will not eat frogs' legs, and grows defensive if anyone mentions {here}."
    rumour: "The frogs at {here} pay better than any audience in the province."
    truth: true
    subjects: [theatre, frog]
    tone: comic
    gp: 100
    foes: [{creature: giant-frog, number: 10, name: "The audience", layer: landmark, peaceful: true}]

  - name: "The Green Lid"
    when: swamp
    landmark: "**Duckweed** covers the water so smoothly that it looks like a lawn. Someone has laid out a picnic on it."
    hidden: "The dishes stand on long poles <dodge: plunge through the weed>. A winch and a drying rack are hidden behind a tree."
    secret: "A hag drowns picnickers for their clothes. She would trade her 500 gp wardrobe for one invitation to a ball."
    rumour: "There is a fine dry lawn at {here}, where a lady gives free lunches."
    truth: false
    subjects: [hag, picnic]
    gp: 500
    foes: [{creature: hag, but: [swims], layer: secret}]
    hoard: "none"

  - name: "The Drum Tree"
    when: swamp
    to: wild, wet or wooded
    who: "message drummer"
    landmark: "A **swollen, hollow tupelo** booms when struck. Two clubs hang from it, and other trees answer from far away."
    hidden: "The drummer, {person}, sends ten words across the swamp for 1 gp. Lately the replies have been odd."
    secret: "The next drummer, near {there}, was eaten a month ago. What ate him is enjoying the conversation."
    echo: "Something with too many elbows beats a hollow log, politely inviting {here} to send somebody over."
    subjects: [drum, message]
    wants: "to know who is answering"
    arrival: "A hollow log booms near {spot}, with nobody in sight."
    echo_foes: [{creature: tentacled-horror, name: "Thing with too many elbows", but: [speaks]}]
