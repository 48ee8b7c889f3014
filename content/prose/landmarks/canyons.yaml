landmarks:
  - name: "The Slow Echo"
    when: canyons
    to: living, not small
    landmark: "A **side canyon** talks to itself in several voices. People sit at its mouth with packed lunches, listening."
    hidden: "Its echo takes exactly a year to return. Lovers and the dying leave messages."
    secret: "A murder done here comes back in three days. The killer is on the way from {there} with drummers."
    echo: "A {merchant|physician} is hiring every drummer available for an unexplained picnic at {here}."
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
      secret: {name: "Seed Vault", shows: [barrels], seen: "Sealed **jars** stand in dry sand, and one that has cracked is sprouting in the dark", text: "The keepers starved beside them sooner than eat the seed."}
      clues: ["a right sandal, painted red, hung up as a reminder", "a ration tally that dwindles to one stroke a week", "a green shoot, growing from bare dry stone"]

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
    secret: "The eight rustlers are away raiding {there}, {way}. The painter is a prisoner, but proud of the work."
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
