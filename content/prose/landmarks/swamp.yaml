landmarks:
  - name: "The Cypress Knees"
    when: swamp
    to: wild
    who: "knitter"
    landmark: "Hundreds of **knobbed roots** stand out of the black water, each carved with a face and wearing a knitted cap."
    hidden: "{person} knits one for every traveller lost here. A fresh knee has come up, not yet carved."
    secret: "Knees rise three days before the death. This one already has the look of a {trapper|midwife|pedlar} near {there}."
    echo: "A frightened traveller carries a knitted cap from {here}, and will pay for three days' protection."

  - name: "Twelve Logs"
    when: swamp
    to: living
    landmark: "Twelve **logs** lie side by side across a channel, making a handy bridge. A boy sits near by with a bucket of offal."
    hidden: "Seven are alligators. For a coin he feeds them first, and for two he says which."
    secret: "The largest swallowed a courier from {there}, with his steel dispatch case. She coughs things up for {music|tickling|pepper}."
    echo: "An officer offers 120 gp for a dispatch case, last seen halfway across the bridge at {here}."
    rumour: "There is a good sound log bridge at {here}, whatever the boy tells you."
    truth: false

  - name: "Greybeard Hall"
    when: swamp
    landmark: "**Hanging moss** curtains a ring of huge trees, and has been plaited into hammocks. Grey shapes lie in some of them."
    hidden: "A night here ages the sleeper a year, and teaches what a year's study would have."
    secret: "The wisest sleeper is a child of {six|eight|ten}, who lay down last spring. Her mother wants her woken."
    rumour: "You can learn a trade overnight at {here}, if you can spare the time."
    truth: true

  - name: "The Snapper's Tongue"
    when: swamp
    landmark: "A **pink, naked arm** waves for help from the middle of a scummy pool, between two rows of pointed stakes."
    hidden: "The arm has no fingernails. The stakes are the jaws of a turtle thirty feet long."
    secret: "A shrine with a golden roof stands on its shell. It cannot move while its mouth is propped open."
    rumour: "A girl has been drowning at {here} for days, and nobody will help her."
    truth: false

  - name: "The Runaways' Hummock"
    when: swamp
    to: wild
    who: "swamp guide"
    landmark: "Smoke rises from an island screened by **living palisades**. Every channel towards it is blocked by a fallen tree."
    hidden: "The trees are hinged. Sixty escaped bondsmen live here, and trade {honey|furs|fever bark} for iron."
    secret: "Their guide, {person}, has been caught and is held near {there}. She has not talked yet."
    echo: "Slave-catchers are camped here with a silent prisoner, and offer 100 gp for a way into {here}."

  - name: "The Sinker Logs"
    when: swamp
    landmark: "Divers are chaining **black logs** on the bottom, and floating them up with barrels. One log has iron bands."
    hidden: "The timber never burns, and fetches 50 gp a trunk. The banded one is hollow, and warm."
    secret: "It holds a fire spirit, sunk here on purpose. The sawyer means to open it tomorrow."
    rumour: "Fireproof timber is raised at {here}, and one log should have been left down."
    truth: true

  - name: "The Still"
    when: swamp
    who: "distiller"
    landmark: "Copper pipes wind through a **hollow cypress**, which drips into a jug. Shingles nailed round it say 'Go away' in four languages."
    hidden: "The liquor lets one see in the dark, but for a day one is blind in light."
    secret: "{person} has drunk it for years, and has seen what stands round the swamp at night. He needs help moving."

  - name: "The Showboat"
    when: swamp
    to: living
    landmark: "A **floating theatre** rots among the trees, with moss for curtains. The benches are full of frogs, all facing the stage."
    hidden: "They throw pearls at a good performance, and themselves at a bad one."
    secret: "They were the last audience, changed by a heckled conjuror now at {there}. A happy ending would restore them."
    echo: "A retired conjuror will not eat frogs' legs, and grows defensive if anyone mentions {here}."
    rumour: "The frogs at {here} pay better than any audience in the province."
    truth: true

  - name: "The Green Lid"
    when: swamp
    landmark: "**Duckweed** covers the water so smoothly that it looks like a lawn. Someone has laid out a picnic on it."
    hidden: "The dishes stand on long poles. A winch and a drying rack are hidden behind a tree."
    secret: "A hag drowns picnickers for their clothes. She would trade her 500 gp wardrobe for one invitation to a ball."
    rumour: "There is a fine dry lawn at {here}, where a lady gives free lunches."
    truth: false

  - name: "The Drum Tree"
    when: swamp
    to: wild, wet or wooded
    who: "message drummer"
    landmark: "A **swollen, hollow tupelo** booms when struck. Two clubs hang from it, and other trees answer from far away."
    hidden: "The drummer, {person}, sends ten words across the swamp for 1 gp. Lately the replies have been odd."
    secret: "The next drummer, near {there}, was eaten a month ago. What ate him is enjoying the conversation."
    echo: "Something with too many elbows beats a hollow log, politely inviting {here} to send somebody over."
