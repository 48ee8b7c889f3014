landmarks:
  - name: "The Stone Guests"
    when: steppe
    to: wild
    landmark: "A line of **stone men**, each holding a cup, leads to a grave mound. There is one for every enemy its occupant killed."
    hidden: "Fill a cup with mare's milk and that statue tells how it died."
    secret: "The last was never killed, and knows the way in. He wants his name taken to {there} as payment."
    echo: "An immensely old rider camps here, unable to die while his statue stands at {here}."
    rumour: "The statues at {here} will talk to anyone who buys the drinks."
    truth: true
    subjects: [statue, mound]
    arrival: "One very old horse is tethered by a tent near {spot}."
    below:
      built: tomb
      fall: war
      way: door
      way_in: "A slab on the sunrise side of the mound turns if the last statue is twisted."
      cause: "His enemies' sons trampled the door out of sight."
      secret: {name: "Drinking Hall", shows: [throne, statues], seen: "A dried king sits on a **throne**, facing a row of skull cups with one gap in it", text: "He cannot rest until the last cup is filled, and will take any head for it."}
      clues: ["a frieze of beheadings, in which one man is galloping away", "a silver mount for a cup, never used", "a list of enemies, with the last name scratched and written in again"]

  - name: "The Tattooed King"
    when: steppe
    landmark: "A shaft in a grave mound goes down to **clear ice**. A tattooed man lies in it, and the beasts on his skin are moving."
    hidden: "A tattoo will cross to anyone who thaws his hand and holds it. Each gives one gift: a stag's speed, an eagle's sight."
    secret: "There are seven. He wakes when the last has gone, and can call them all home, with whatever they are on."
    subjects: [tattoo, ice]
    climates: [cold, mild]
    foes: [{creature: barrow-king, name: "Tattooed king", layer: secret}]
    hoard: "under the ice, beneath his head"
    below:
      built: tomb
      fall: frost
      way: shaft
      way_in: "A robbers' shaft goes down from the top of the mound."
      cause: "Rain ran in through the shaft, and froze for good."
      secret: {name: "Larch Chamber", shows: [sarcophagus, pool], seen: "A **log coffin** lies under clear ice, with one blue hand near the surface", text: "Thawing the hand takes ten minutes, and burns with cold <endure 1d6>."}
      clues: ["six frozen horses, masked as stags", "a robber's arm, with a stag-shaped piece of skin gone", "a felt hanging of a man who whistles, and seven beasts that run to him"]

  - name: "The Felt Road"
    when: steppe
    to: living
    landmark: "Riders gallop up and down, dragging **rolls of wet wool** behind them. One of the rolls is swearing."
    hidden: "It holds a prince, whose blood may not be shed. The felting has two days to run."
    secret: "Swapping him for a sheep would go unnoticed. His mother at {there} offers thirty horses."
    echo: "A veiled noblewoman buys a sheep of a very particular weight, and seeks riders bound for {here}."
    subjects: [felt, prince]
    tone: dark
    after: "Lengths of **stained felt** are pegged out beside a track worn by galloping."
    foes: [{creature: grazelanders, number: 8, name: "Riders", layer: landmark, peaceful: true}]

  - name: "The Eagle's Pension"
    when: steppe
    who: "eagle-hunter"
    landmark: "An old **golden eagle** sits on a saddle atop a pole, with a dead sheep laid below. White ribbons trail from her legs."
    hidden: "She has been freed with honour and is bored. She follows anyone who shows her a {fox|wolf}."
    secret: "Her falconer, {person}, watches from a distance, weeping, and will fight whoever takes her, then teach them."
    subjects: [eagle]
    creature: master-hunter
    wants: "to see the eagle hunt again"
    foes: [{creature: eagle, layer: landmark, peaceful: true}]

  - name: "The Marmot Ban"
    when: steppe
    to: living
    landmark: "A **hair rope** on stakes surrounds a marmot colony and one smokeless tent. Riders shoot at anything that crosses outward."
    hidden: "The family inside is well, and has twelve days to wait. They need water thrown in."
    secret: "The sick one was a fur buyer, who left for {there}, {way}, with sixty pelts before the rope went up. Whoever wears one risks the plague <endure: lose 1d4 hit points a day until cured>."
    echo: "A feverish pedlar is selling marmot hats from {here}, very cheaply."
    rumour: "There is no sickness at {here}; the rope is there to hide a gold strike."
    truth: false
    subjects: [plague, marmot]
    foes: [{creature: grazelanders, number: 6, name: "Riders", but: [shoots], layer: landmark, peaceful: true}]

  - name: "The Bride Race"
    when: steppe
    to: wild
    who: "horse-breeder"
    landmark: "A **woman on a bay mare** waits beside a lance stuck in the grass. Behind her graze three hundred horses."
    hidden: "{person} marries whoever catches her, and keeps the horse of whoever fails."
    secret: "She would like to lose to a certain shy herdsman near {there}, but her mare refuses to."
    echo: "A herdsman trains a hopeless pony night and day for the race at {here}."
    rumour: "You can win a bride and three hundred horses at {here}."
    truth: true
    subjects: [horse, race]
    creature: grazelanders
    wants: "to lose one race"
    arrival: "A pony is being coaxed round a ring of stones near {spot}."

  - name: "The Iron Winter"
    when: steppe
    landmark: "A whole **herd stands frozen** in a hollow, glazed with ice that has outlasted three summers. The herdsman is still mounted."
    hidden: "The cold comes from a {blue stone|small drum} in his hand. Meat cut here is perfectly good."
    secret: "Wrapped in felt, it can be carried. Uncovered, it brings a blizzard that its holder cannot let go of <2d6: each hour>."
    subjects: [ice, herd]

  - name: "The Arrow Post"
    when: steppe
    to: wild
    landmark: "A **relay station** of one tent keeps six saddled ponies ready, day and night, for an empire that has fallen."
    hidden: "Anyone showing a bronze tablet gets fresh mounts, mutton and no questions."
    secret: "The last courier lies near {there}, {way}, tablet and all. His undelivered order disbands the post."
    echo: "A courier's bones lie in the {plants}, with a bronze tablet and a letter for {here}."
    subjects: [courier, empire]
    quiet: true
    arrival: "A bronze tablet glints among bones near {spot}."

  - name: "The Two-Voiced Singer"
    when: steppe
    landmark: "A herder sits on a rise, singing **two notes at once**. The grass leans towards him from every side."
    hidden: "The upper note calls the wind. He teaches it for a {horse|month's herding}."
    secret: "The lower voice belongs to a lodger in his throat, which moves to the first pupil who succeeds <resist: take in the lodger>."
    rumour: "A singer at {here} will teach you to call the wind, with no strings attached."
    truth: partly
    subjects: [song, wind]
    foes: [{creature: little-spirit, name: "Lodger", layer: secret, peaceful: true}]

  - name: "The Trampled Tomb"
    climates: [mild, hot]
    when: steppe
    to: wild
    landmark: "For a mile, the steppe has been **beaten flat** by driven horses. A she-camel stands in the middle, crying."
    hidden: "Her calf was buried with a warlord, so that she alone could find the place again."
    secret: "She stands over it. The gravediggers' killers are camped near {there}, and return for her in two days."
    echo: "Twelve silent lancers are hunting a strayed she-camel, and kill anyone who admits to visiting {here}."
    subjects: [camel, tomb]
    arrival: "Twelve lances stand in a row near {spot}, by a camp with no fire."
    echo_foes: [{creature: grazelanders, number: 12, name: "Silent lancers", but: [mounted]}]
    below:
      built: tomb
      fall: desertion
      way: shaft
      way_in: "Six feet under the camel is a roof of logs."
      cause: "All who dug it were killed, and the ground was trampled to hide it."
      secret: {name: "Warlord's Tent", shows: [bed, bones], seen: "A **felt tent** is pitched underground, with a camel calf's bones at its door", text: "He lies on his saddle, with a map of the next campaign."}
      clues: ["forty spades, and forty skeletons with their hands tied", "a small halter, chewed through", "an order that the escort be killed in turn, still sealed"]
