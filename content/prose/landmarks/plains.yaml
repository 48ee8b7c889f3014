landmarks:
  - name: "The Booked Battlefield"
    when: plains
    to: living
    who: "groundsman"
    landmark: "A level, well-drained **field of battle** has benches along one side. {person} rakes it and takes reservations."
    hidden: "The groundsman sells last season's {arrowheads|horseshoes}, and knows who has booked for next month."
    secret: "One side has paid extra to have pits dug. The plan of them is with a spy at {there}."
    echo: "A spy with muddy knees offers a plan of the pits at {here} for 60 gp."
    rumour: "You can hire {here} for a battle, burial included."
    truth: true
    subjects: [battlefield]
    tone: comic
    wants: "bookings, and the turf put back afterwards"
    echo_foes: [{creature: spies, peaceful: true}]

  - name: "The Long Furrow"
    when: plains
    to: wild
    landmark: "A single **furrow** runs from one horizon to the other. Boundary stones have been set along it as it goes."
    hidden: "A king granted someone all the land he could plough round without stopping. The earth is still fresh."
    secret: "The ploughman, long dead, has reached {there}, {way}. If he closes the loop he owns {province}."
    echo: "A skeleton drives two skeletal oxen, ploughing a furrow from {here} at a yard an hour."
    rumour: "A dead man ploughs at {here}, but he does no harm."
    truth: partly
    subjects: [plough, skeleton]
    arrival: "A fresh furrow ends near {spot}, behind a team of bones."
    echo_foes: [{creature: skeleton, name: "Ploughman", peaceful: true}, {creature: bull, number: 2, name: "Skeletal oxen", but: [undead], peaceful: true}]

  - name: "The Hare in the Corn"
    when: plains
    landmark: "One **last stand of wheat** is left in a wide stubble. The reapers sit round it at a distance, and throw their sickles."
    hidden: "The spirit of the field has been driven into it. Whoever cuts it by hand gets a year's luck with all growing things."
    secret: "She comes out as a hare the size of a hound, and must be killed or outrun. The reapers are waiting for a stranger to try."
    subjects: [hare, harvest]
    after: "One **tuft of wheat** stands in the stubble, ringed with thrown sickles."
    foes: [{creature: dire-wolf, name: "Corn hare", but: [fast], layer: secret}]
    hoard: "none"

  - name: "The Hare Ring"
    when: plains
    to: living, not small
    landmark: "**Hares** box in a circle of flattened grass, while dozens more sit round it with coins between their paws."
    hidden: "Strangers may bet, or fight on their knees. The champion has a {gold earring|wedding ring}."
    secret: "All are witches in disguise. A blow landed here shows next day on a notable's wife at {there}."
    echo: "Several respectable women have black eyes, and change the subject when {here} is mentioned."
    subjects: [hare, witch]
    tone: comic
    after: "A **ring of flattened grass** is littered with fur and small coins."
    foes: [{creature: witch, name: "Champion hare", but: [fast], layer: landmark, peaceful: true}]

  - name: "The Walking Mill"
    when: plains
    to: wild
    who: "miller"
    landmark: "A **post mill** stands on four great timber legs, at the end of a line of square footprints."
    hidden: "It follows the wind. The miller, {person}, has customers' flour from three districts and cannot deliver."
    secret: "Its brake pin fell out near {there}, {way}. With that replaced it can be steered, and carries twelve."
    echo: "An oak pin as long as a leg lies beside square footprints heading for {here}."
    subjects: [mill]
    tone: comic
    wants: "the brake pin, and to deliver the flour"
    arrival: "A line of square footprints passes {spot}."

  - name: "The Dust Column"
    when: plains
    to: living
    landmark: "A **column of dust** moves along the horizon, with a glint of spears at its foot. It leaves no tracks."
    hidden: "It is an army that was cursed never to arrive. Its outriders ask the way, and pay in old gold."
    secret: "A guide who walks ahead of them breaks the curse. They ask for {there}, and say that they are expected."
    echo: "An old custom forbids anyone here to give directions. It has to do with the dust that is seen towards {here}."
    subjects: [army, dust]
    foes: [{creature: soldiers, number: 200, name: "Lost army", but: [ghostly], layer: landmark, peaceful: true}]

  - name: "The Plague Mound"
    when: plains
    landmark: "A **long, low mound** is the only rise for miles. The wheat on it grows twice as high as elsewhere, and is never cut."
    hidden: "A town's dead were tipped here with their rings on, about 1,500 gp in all. Rabbits bring up a few."
    secret: "The sickness is still alive in the deepest layer <endure hard: lose 1d6 hit points a day until cured>. A gang with spades has got halfway, and is paid by someone who knows that."
    subjects: [plague, mound]
    gp: 1500
    foes: [{creature: tomb-robber, number: 8, name: "Diggers", layer: secret}]
    hoard: "none"
    below:
      built: catacomb
      fall: plague
      way: shaft
      way_in: "The diggers' shaft goes down from the top of the mound."
      cause: "It was filled in one summer, and turfed over."
      secret: {name: "Deepest Layer", shows: [bones, pit], seen: "A **pit** of bodies lies under a crust of lime, and they have not rotted", text: "Sealed jars stand ready beside it, packed in the paymaster's straw."}
      clues: ["a contract that pays by the jar, and lets the diggers keep the rings", "a waxed mask of fine make, hidden from the workmen", "a rabbit, dead of black swellings"]

  - name: "The Gleaners' Right"
    when: plains
    landmark: "**Old women** move in line across a wild barley field, picking up single grains. Armed riders wait respectfully for them to pass."
    hidden: "By charter, anything that touches the ground here is theirs. That includes fallen riders."
    secret: "They own a knight, who fell off in spring, and will sell his remaining service for 35 gp."
    rumour: "Whatever you do at {here}, do not drop anything."
    truth: true
    subjects: [gleaner, charter]
    tone: comic
    foes: [{creature: knight, name: "Gleaned knight", layer: secret, peaceful: true}]

  - name: "The Poppy Field"
    when: plains
    to: living
    landmark: "**Red poppies** mark out on the grass exactly where two armies fell. One patch is white."
    hidden: "Whoever sleeps in a patch dreams that soldier's last hour. Under the white lies a general, stabbed from behind, in 600 gp of armour."
    secret: "The dreamer sees who did it, and wakes with the wound <endure 2d6>. The killer is the hero of that day, and is honoured at {there}."
    echo: "An aged war hero pays a boy to pull up the white poppies at {here} each summer."
    subjects: [poppy, murder]
    gp: 600

  - name: "The Hail Bow"
    when: plains
    landmark: "A **huge crossbow** points straight up from a turntable. Its crew watch the clouds, with a rack of barbed bolts."
    hidden: "They shoot at hailstorms, for a fee from the farms. The last bolt came down bloody."
    secret: "They have wounded a cloud giant's child. Its mother is the thunderhead now building in the distance."
    rumour: "The crew at {here} are swindlers, who have never hit anything in the sky."
    truth: false
    subjects: [crossbow, storm]
    foes: [{creature: stone-giant, name: "Cloud giant", but: [flies, shocking], layer: secret}, {creature: archer, number: 4, name: "Bow crew", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Threshing Dance"
    when: plains
    to: ruin, not forgotten
    landmark: "A round **stone floor** lies far from any farm. Flails hang on a post beside it, their handles warm."
    hidden: "Anything beaten here separates into its good and bad parts: grain, ore, wine, counterfeit coin."
    secret: "It works on people, painfully <2d6>. The chaff walks off by itself, and several have gathered at {there}."
    echo: "Five papery, spiteful copies of respectable people squat here, plotting revenge on {here}."
    rumour: "A beating at {here} will make an honest man of anyone."
    truth: partly
    subjects: [flail, double]
    echo_foes: [{creature: thugs, number: 5, name: "Chaff people"}]

  - name: "The Reapers' Row"
    when: plains
    landmark: "A line of **reapers** works across the wild grass, in perfect time, with no farm in sight. Their scythes are worn as thin as wire."
    hidden: "They were hired until the field was done, and nobody set its bounds. They beg travellers, without stopping, to put up a fence."
    secret: "Four stakes would end it. They will then want eighty years' wages from whoever drove the stakes, or that person's help in collecting."
    subjects: [reaper, wage]
    foes: [{creature: farmers, number: 12, name: "Reapers", but: [undying], layer: landmark, peaceful: true}]

  - name: "The Mouse Year"
    when: plains
    to: living
    landmark: "The ground **seethes with mice** for a mile, all moving one way. Owls too full to fly sit about among them."
    hidden: "They follow a white one, and travel two miles a day. It can be caught with aniseed."
    secret: "They will reach the granaries of {there}, {way}, this week. Whoever holds the white mouse can send them anywhere."
    echo: "The harvest is just in, and all the cats have gone to sit facing {here}."
    subjects: [mouse, granary]
    after: "A **bare road** a mile wide is nibbled through the grass, and owl pellets lie all along it."
    foes: [{creature: rat-swarm, number: 4, name: "Seething mice", layer: landmark, peaceful: true}]

  - name: "The Bustard Drive"
    when: plains
    landmark: "**Hurdles on wheels**, painted to look like cows, stand about the plain. Boots are visible beneath each one."
    hidden: "They are fowlers' blinds, hired at 1 gp daily. No bird has been seen for weeks."
    secret: "Each hides an agent of a different power, all waiting for the same courier, who is the cowherd."
    subjects: [spy, cow]
    tone: comic
    foes: [{creature: spies, number: 5, layer: secret, peaceful: true}]

  - name: "The Corn King"
    when: plains
    to: living, not steading, not lair
    landmark: "A **young man crowned with wheat** lives in a fine pavilion, with every luxury. There is a light gold chain on his ankle."
    hidden: "He is king for a year, and is to be ploughed in at the end of it. He offers the chain, worth 400 gp, for a file."
    secret: "The fields of {there} really will fail without him. He volunteered, and his family has already spent the fee."
    echo: "The crops are magnificent, and everyone is kind to one particular family. Its eldest son is away at {here}."
    subjects: [sacrifice, harvest]
    tone: dark
    gp: 400

  - name: "The Drowsy Stile"
    when: plains
    to: living, not small
    who: "shepherd"
    landmark: "A **stile** stands by itself in open grass, with no fence on either side. Sheep queue to jump it."
    hidden: "Anyone who watches twenty go over falls asleep <resist: sleep for four hours>. Several travellers are snoring nearby, without their boots."
    secret: "The shepherd, {person}, cannot count, and is immune. The boots go to {there} for sale."
    echo: "A stall sells second-hand boots of every size, delivered weekly by a shepherd from {here}."
    rumour: "Nobody has ever managed to count the flock at {here}."
    truth: true
    subjects: [sheep, sleep]
    tone: comic
    wants: "more boots"

  - name: "The Glove Fair"
    when: plains
    to: living
    landmark: "Hurdles and booths stand ready for a fair, around a **white glove on a pole**. Nobody has come."
    hidden: "While the glove is up, no one can be arrested here. The steward has been paid to take it down early."
    secret: "Outlaws' families from {there} meet them here once a year, tomorrow. Soldiers are hidden in the booths."
    echo: "Women are baking for their outlawed sons, whom they will meet under truce at {here} tomorrow."
    subjects: [fair, truce]
    after: "The **glove pole** stands among folded hurdles, with next year's date cut in it."
    foes: [{creature: soldiers, number: 12, layer: secret}]
    hoard: "none"

  - name: "The Tent Peg"
    when: plains
    to: wild
    landmark: "An **iron peg**, thick as a tree, is driven slantwise into the plain. A taut rope rises from it into the sky."
    hidden: "The peg has worked a yard loose. On that side, the sky sags noticeably."
    secret: "A climber can reach three stars, which are {glass|silver} and worth 200 gp each. The mallet lies near {there}."
    echo: "A mallet the size of a cottage lies overgrown, marked 'return to {here}'."
    rumour: "The sky is coming loose at {here}, and will fall by winter."
    truth: partly
    subjects: [peg, sky]
    tone: comic
    gp: 600
    arrival: "A wooden handle as long as a street lies near {spot}."

  - name: "The Horse Doctor's Mound"
    when: plains
    landmark: "Lame and aged horses graze round a mound, **unbridled and unowned**. Each wears a tag with its deeds."
    hidden: "An old groom keeps them. He lends one to anyone in real need, and each has one great gallop left."
    secret: "The gallop outruns anything, and kills the horse. They push forward to be chosen."
    rumour: "The old warhorses at {here} are as fast as ever, and free to borrow."
    truth: partly
    subjects: [horse]
    foes: [{creature: warhorse, number: 6, name: "Old horses", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Carters' Graveyard"
    when: plains
    landmark: "Worn-out **wagons** stand in a great circle, shafts lowered. Wheel ruts arrive from all directions, with no hoofprints among them."
    hidden: "Old carts come here by themselves to die. Spare parts are plentiful, and some still carry loads, worth 80 gp in all."
    secret: "A gilded coach, not quite dead, would serve anyone who gave it new {springs|wheels}. It needs no horses."
    rumour: "Old wagons take themselves off to {here} when their time comes."
    truth: true
    subjects: [wagon]
    tone: comic
    gp: 80

  - name: "The Plough Burial"
    when: plains
    to: wild
    landmark: "A ploughshare has turned up a **chariot and two horses**, upright in the soil. The driver's place is empty."
    hidden: "The bronze is worth 160 gp. By night the horses' bones strain at the yoke."
    secret: "Their driver fell near {there}, {way}. With her bones aboard they will make one journey anywhere, in an hour."
    echo: "A woman's skeleton in a bronze cap still grips a pair of reins. Wheel ruts of great age lead to {here}."
    subjects: [chariot, burial]
    gp: 160
    arrival: "Two ruts of great age end near {spot}, at a green bronze cap."
    foes: [{creature: horse, number: 2, name: "Chariot horses", but: [undead], layer: landmark, peaceful: true}]

  - name: "The Mole Catcher's Gibbet"
    when: plains
    landmark: "Hundreds of **moles** hang along a fence, in order of size. The last is as big as a pony."
    hidden: "Its velvet is worth 40 gp. The catcher's spade stands beside a hill twenty feet high."
    secret: "He is alive below, on trial, and may call character witnesses from the surface."
    rumour: "The mole-catcher of {here} has been eaten by his own trade."
    truth: partly
    subjects: [mole, trial]
    tone: comic
    gp: 40
    foes: [{creature: giant-mole, number: 4, layer: secret, peaceful: true}]
    below:
      built: cave
      fall: beast
      way: shaft
      way_in: "A shaft of loose earth goes down through the middle of the great molehill."
      cause: "The moles dug into it, and nothing else would stay."
      secret: {name: "Earthen Court", shows: [dais, cage], seen: "A **cage of roots** stands before a bank of packed soil, worn smooth by velvet", text: "The case for the prosecution is a waistcoat."}
      clues: ["a trap, sprung and labelled *exhibit nine*", "two heel marks, dragged downward", "a note pushed into the roof, *tell them I was kind to hedgehogs*"]
