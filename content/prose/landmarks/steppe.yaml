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

  - name: "The Tattooed King"
    when: steppe
    landmark: "A shaft in a grave mound goes down to **clear ice**. A tattooed man lies in it, and the beasts on his skin are moving."
    hidden: "A tattoo will cross to anyone who thaws his hand and holds it. Each gives one gift: a stag's speed, an eagle's sight."
    secret: "There are seven. He wakes when the last has gone, and can call them all home, with whatever they are on."

  - name: "The Felt Road"
    when: steppe
    to: living
    landmark: "Riders gallop up and down, dragging **rolls of wet wool** behind them. One of the rolls is swearing."
    hidden: "It holds a prince, whose blood may not be shed. The felting has two days to run."
    secret: "Swapping him for a sheep would go unnoticed. His mother at {there} offers thirty horses."
    echo: "A veiled noblewoman buys a sheep of a very particular weight, and seeks riders bound for {here}."

  - name: "The Eagle's Pension"
    when: steppe
    who: "eagle-hunter"
    landmark: "An old **golden eagle** sits on a saddle atop a pole, with a dead sheep laid below. White ribbons trail from her legs."
    hidden: "She has been freed with honour and is bored. She follows anyone who shows her a {fox|wolf}."
    secret: "Her falconer, {person}, watches from a distance, weeping, and will fight whoever takes her, then teach them."

  - name: "The Marmot Ban"
    when: steppe
    to: living
    landmark: "A **hair rope** on stakes surrounds a marmot colony and one smokeless tent. Riders shoot at anything that crosses outward."
    hidden: "The family inside is well, and has twelve days to wait. They need water thrown in."
    secret: "The sick one was a fur buyer, who left for {there}, {way}, with sixty pelts before the rope went up."
    echo: "A feverish pedlar is selling marmot hats from {here}, very cheaply."
    rumour: "There is no sickness at {here}; the rope is there to hide a gold strike."
    truth: false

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

  - name: "The Iron Winter"
    when: steppe
    landmark: "A whole **herd stands frozen** in a hollow, glazed with ice that has outlasted three summers. The herdsman is still mounted."
    hidden: "The cold comes from a {blue stone|small drum} in his hand. Meat cut here is perfectly good."
    secret: "Wrapped in felt, it can be carried. Uncovered, it brings a blizzard that its holder cannot let go of."

  - name: "The Arrow Post"
    when: steppe
    to: wild
    landmark: "A **relay station** of one tent keeps six saddled ponies ready, day and night, for an empire that has fallen."
    hidden: "Anyone showing a bronze tablet gets fresh mounts, mutton and no questions."
    secret: "The last courier lies near {there}, {way}, tablet and all. His undelivered order disbands the post."
    echo: "A courier's bones lie in the {plants}, with a bronze tablet and a letter for {here}."

  - name: "The Two-Voiced Singer"
    when: steppe
    landmark: "A herder sits on a rise, singing **two notes at once**. The grass leans towards him from every side."
    hidden: "The upper note calls the wind. He teaches it for a {horse|month's herding}."
    secret: "The lower voice belongs to a lodger in his throat, which moves to the first pupil who succeeds."
    rumour: "A singer at {here} will teach you to call the wind, with no strings attached."
    truth: partly

  - name: "The Trampled Tomb"
    when: steppe
    to: wild
    landmark: "For a mile, the steppe has been **beaten flat** by driven horses. A she-camel stands in the middle, crying."
    hidden: "Her calf was buried with a warlord, so that she alone could find the place again."
    secret: "She stands over it. The gravediggers' killers are camped near {there}, and return for her in two days."
    echo: "Twelve silent lancers are hunting a strayed she-camel, and kill anyone who admits to visiting {here}."
