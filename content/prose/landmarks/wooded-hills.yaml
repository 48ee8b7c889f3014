landmarks:
  - name: "The Timber Slide"
    when: wooded-hills
    landmark: "A **greased wooden flume** plunges down the hillside through the trees. Logs go by like thrown spears."
    hidden: "A rider reaches the bottom in two minutes. One horn blast means clear, and two mean log <dodge 4d6>."
    secret: "The hornblower's rival in love rides down tonight. The hornblower has asked someone else to mind the horn."
    rumour: "You can get down from {here} in two minutes, alive more often than not."
    truth: true
    subjects: [flume, murder]

  - name: "The Chestnut Smokehouse"
    when: wooded-hills
    to: wild
    who: "chestnut-drier"
    landmark: "Smoke leaks from the roof of a **stone drying hut** on a terrace. A bear is turning the chestnuts with a rake."
    hidden: "It took over when {person} broke her leg, and works for a third share."
    secret: "It must hibernate soon, and has sent for a cousin from {there}, who does not understand the arrangement."
    echo: "A large, stupid bear is setting out for {here}, having gathered that there is an old woman and some food."
    subjects: [bear, chestnut]
    tone: comic
    climates: [cold, mild]
    wants: "her leg to mend before the cousin comes"
    arrival: "Fresh bear tracks set out from {spot}."
    foes: [{creature: bear, layer: landmark, peaceful: true}]
    echo_foes: [{creature: bear, name: "Stupid cousin"}]

  - name: "The Ban Wood"
    when: wooded-hills
    to: living
    landmark: "Old trees on a steep slope hold back **a hillside of boulders**. A sign promises death to anyone with an axe."
    hidden: "Beetles have killed the key tree. It will stand until the next high wind <dodge 6d6 half>."
    secret: "The rocks will go all the way to {there}, where the forester has been reporting all well for years."
    echo: "A forester draws wages for inspecting {here}, and has not been up there in years. Small stones keep rolling into the yard."
    subjects: [boulder, tree]

  - name: "The Resin Faces"
    when: wooded-hills
    landmark: "Every pine has **a cut face and a clay cup**. The tappers' cuts look, increasingly, like one particular woman."
    hidden: "No tapper intends it. Resin from the best likeness, burnt, speaks a few words in her voice."
    secret: "She is sealed in amber under the summit, and is giving directions, three words a cup."
    rumour: "The pines at {here} weep for a murdered girl."
    truth: partly
    subjects: [resin, face]
    climates: [cold, mild]

  - name: "The Hanging Wood"
    when: wooded-hills
    to: living, not small
    who: "woodcutter"
    landmark: "Trees grow **straight out from a cliff**, level as shelves. A woodcutter walks up among them, also sideways."
    hidden: "Down is towards the rock for anyone who has eaten the local mushrooms. It lasts about an hour <3d6: to anyone still on the cliff>."
    secret: "{person} dried a sackful for burglars at {there}. Dried, they last eight minutes."
    echo: "Muddy footprints go halfway up the tallest wall. A burglar lies dead at its foot, with a mushroom from {here} in his cheek."
    subjects: [cliff, mushroom]
    wants: "to be gone before the dead man's friends come"

  - name: "The Cork Oaks"
    when: wooded-hills
    to: living, not small
    landmark: "Stripped trunks glow red on the slope, each **painted with a year**. One has been left unpeeled for a century, and bulges."
    hidden: "Something was hidden against it and overgrown. The strippers say that it ticks in frost."
    secret: "It is a bronze casket with 280 gp and the charter of {there}, which frees the place from all tolls."
    echo: "People groan under tolls, and tell of a charter that a fleeing clerk hid near {here}."
    subjects: [cork, charter]
    climates: [mild]
    gp: 280

  - name: "The Wild Man's Wife"
    when: wooded-hills
    to: living, not small
    landmark: "A **shaggy giantess** sits on a ridge, combing her hair with an uprooted tree. She is crying in gusts."
    hidden: "Hunters made her husband drunk and carted him off. She will pay with a cheese that never runs out."
    secret: "He is on show at {there}, and is enjoying the attention too much to leave."
    echo: "A hairy giant from {here} sits in an unlocked cage, accepting buns and signing things."
    rumour: "That wind from {here} is a woman crying for her husband."
    truth: true
    subjects: [giant, husband]
    tone: comic
    foes: [{creature: hill-giant, name: "Shaggy giantess", layer: landmark, peaceful: true}]
    echo_foes: [{creature: hill-giant, name: "Wild man", peaceful: true}]

  - name: "The Tethered Root"
    when: wooded-hills
    landmark: "A **red thread** runs from a stake to a small plant. An old couple sit watching it, with a bone spade."
    hidden: "The root runs away unless tied. It is three centuries old, and worth 300 gp."
    secret: "It has offered them, in a whisper, the place of a silver vein. They cannot agree whether to trust it."
    rumour: "A root at {here} makes the old young, and cannot get away."
    truth: partly
    subjects: [root, thread]
    gp: 300

  - name: "The Charcoal Platforms"
    when: wooded-hills
    to: living
    landmark: "Round black **ledges** step up through the trees. On the highest, a turfed stack smokes with nobody tending it."
    hidden: "Its charcoal burns for a month, and fetches 20 gp a sack. Among the billets are the ribs of something with wings."
    secret: "One sack went to {there}, and its smoke is learning to fly. Only the ash, put back in the stack, will call it home."
    echo: "Smoke from the charcoal of {here} has begun to perch on one roof."
    subjects: [charcoal, smoke]
  - name: "The Drunken Slope"
    when: wooded-hills
    landmark: "Wild **pear trees** cover a hillside, and their windfalls ferment in a rock basin at the bottom."
    hidden: "Three bears lie round it. A cask of the stuff is worth 30 gp."
    secret: "The bears are {maudlin, and want to be held|fighting drunk|singing} by dusk. In the morning they will do anything for quiet."
    rumour: "The best perry in the land is made at {here}, by nobody."
    truth: true
    subjects: [pear, bear]
    climates: [mild]
    tone: comic
    gp: 30
    foes: [{creature: bear, number: 3, name: "Drunken bears", but: [slow], peaceful: true}]

  - name: "The Hammer Pond"
    when: wooded-hills
    to: living
    landmark: "A **trip hammer** thuds in a steep, wooded valley. The forge round it has fallen down."
    hidden: "It has beaten one bar for sixty years, to a leaf that {cuts anything once|floats on air|shows ghosts}, worth 250 gp. Snatching it is risky <dodge 3d6>."
    secret: "Nobody at {there} can sleep without the sound. They will come with torches on the second night."
    echo: "Nobody here has heard silence for sixty years, on account of the hammer at {here}."
    subjects: [hammer, sleep]
    gp: 250

  - name: "The Robbers' Tenth"
    when: wooded-hills
    to: living
    landmark: "A ravine path runs under a **fallen trunk**, from which a bowl hangs on a cord."
    hidden: "Six robbers take a tenth, and give a token that is honoured by all bandits for a month."
    secret: "Someone at {there} is forging the tokens. The robbers offer 100 gp for him, {alive|dead|or for his dies}."
    echo: "A button maker sells safe passage through {here}, at half price."
    subjects: [robber, token]
    gp: 100
    foes: [{creature: bandits, number: 6, name: "Robbers"}]
    hoard: "inside the fallen trunk"

  - name: "The Mossy Steps"
    when: wooded-hills
    landmark: "A thousand **stone steps** climb through the trees, between pairs of stone foxes in red bibs."
    hidden: "Each pair asks for something smaller than the last: a coat, a coin, a hair. Givers climb without tiring."
    secret: "The top pair ask for {the climber's reason for coming|a first memory|the next word spoken}. Past gifts lie beyond, worth 300 gp."
    subjects: [stair, fox]
    gp: 300
    foes: [{creature: living-statue, number: 2, name: "Stone foxes", but: [lesser], layer: secret, peaceful: true}]

  - name: "The Splash Dam"
    when: wooded-hills
    to: living, not lone
    landmark: "A **timber gate** holds back a lake of logs at the head of a gorge. One peg keeps it shut."
    hidden: "A woodpecker has started on the peg. The keeper, forbidden to harm it, pleads."
    secret: "The gorge leads to {there}, where {a baptism|a fair|an army} is in the stream bed until tomorrow. The bird is after one grub."
    echo: "Tents fill the dry channel, since no water is due from {here} this week."
    subjects: [dam, woodpecker]
    tone: comic

  - name: "The Leaf Drift"
    when: wooded-hills
    landmark: "A level floor of **dead leaves** lies between two wooded spurs. The tip of a spire sticks out."
    hidden: "It is a ravine, eighty feet deep <struggle 1d6: sink>. Four giant centipedes swim in it."
    secret: "The hamlet at the bottom is dry, whole and {still lived in|full of sleepers|lit by one candle}. A spark would be the end of it."
    rumour: "A village was lost at {here} in one autumn."
    truth: true
    subjects: [leaf, hamlet]
    foes: [{creature: giant-centipede, number: 4}]
    hoard: "in the belfry"
    below:
      built: temple
      fall: overgrowth
      way: shaft
      way_in: "A louvre in the spire opens on a ladder."
      cause: "Its people insulted the trees, which all shed on one night."
      secret: {name: "Sweepers' Vestry", shows: [altar, crates], seen: "Worn-out **brooms** are heaped before an altar", retold: "The leaves have buried this hamlet, dry and whole, and a spark would be the end of it <dodge 4d6>.", text: "An apology to the trees lies on the altar, never read out. Spoken from the spire, it brings a wind that clears the ravine in an hour."}
      occupant: {name: "Leaf Drift", shows: [nest], seen: "Dead **leaves** have burst in at a window, and move by themselves", text: "Four giant centipedes swim in the drift, and bite whoever wades through. They will not leave it."}
      clues: ["a sermon against trees, with *they heard* in the margin", "a sexton's rule: *no flame until the leaves are gone*", "six drafts of an apology that begins TO THE TREES"]

  - name: "The Wild Tea"
    when: wooded-hills
    to: living
    landmark: "Three gnarled **bushes** grow from a cliff above the treetops. Small red jackets hang on pegs below."
    hidden: "Monkeys pick the leaves, at 40 gp an ounce. They are on strike, and throw things <dodge 1d4>."
    secret: "They want {trousers|a share|to taste it}. The owner, at {there}, is hiring short people and sewing tails."
    echo: "A tea merchant offers well-paid outdoor work at {here}, to anyone who can keep quiet and crouch."
    subjects: [tea, monkey]
    tone: comic
    climates: [mild, hot]
    gp: 40

  - name: "The Lynx's Window"
    when: wooded-hills
    to: living
    landmark: "A **lynx** lies on a crag above the trees, staring at the hillside opposite as if reading."
    hidden: "It sees through rock. For a hare, it will look at any one thing and scratch a plan."
    secret: "It has been watching {a trapped miner|a swelling lake|a seam of fire} inside that hill, moving towards {there}.It will arrive in a month."
    echo: "Cups rattle on the shelves, always on the side towards {here}."
    subjects: [lynx, sight]
    foes: [{creature: lynx, layer: landmark, peaceful: true}]

  - name: "The Swine Castle"
    when: wooded-hills
    landmark: "Trees grow from the **banks** of a hill fort. Its gateway has been repaired, at snout height."
    hidden: "Nine feral pigs hold it, with sentries. They sally out against anyone who smells of bacon."
    secret: "Their sow was once {a general|a general's mascot|fed on a general}. She would hire out her company for a cart of acorns and an oath."
    rumour: "Three swineherds have been beaten off from {here}, with losses."
    truth: true
    subjects: [pig, fort]
    tone: comic
    foes: [{creature: boar, number: 9, name: "Feral pigs", but: [lesser]}]
    hoard: "rooted up and heaped in the inner ditch"

  - name: "The Root Hunters"
    when: wooded-hills
    to: living
    landmark: "**Red threads** are tied to small plants all over a shady slope. Some have been untied."
    hidden: "The roots are man-shaped, and run. An old one adds ten years to a life, and fetches 300 gp."
    secret: "The oldest has reached {there}, where it passes as {a foundling|a dwarf|a doll}. Its family there would fight for it."
    echo: "A household has a wrinkled little member who sleeps in a tub of earth from {here}."
    subjects: [root, thread]
    gp: 300

  - name: "The Waterfall Door"
    when: wooded-hills
    to: living
    landmark: "A **waterfall** drops through ferns into a pool. A sign says that there is nothing behind it."
    hidden: "There is a tired ogre behind it, who has been burgled by every adventurer for thirty years."
    secret: "He will give his last 90 gp for help in moving somewhere less obvious, such as {a loft|a mill|the lock-up} at {there}."
    echo: "A letter in huge writing has come from {here}, asking about rooms."
    rumour: "There is treasure behind the waterfall at {here}."
    truth: partly
    subjects: [waterfall, ogre]
    tone: comic
    gp: 90
    foes: [{creature: hill-ogre, name: "Tired ogre", peaceful: true}]

  - name: "The Smoking Hollows"
    when: wooded-hills
    to: living
    landmark: "Threads of **mist** rise from the wooded slopes after rain, each from one spot, like chimney smoke."
    hidden: "They are the hearths of a cleared village. Each gives warmth, and smells of supper."
    secret: "One more kindles as each exile dies. The last is at {there}, and would give {her loom|a map|her story, which hangs a lord} to be carried up."
    echo: "A very old woman counts the mists on {here} from her window."
    subjects: [mist, exile]

  - name: "The Ridge Walk"
    when: wooded-hills
    landmark: "Trees along the ridge were **bent as saplings**, and all point one way, like elbows."
    hidden: "They mark a dry path that halves the crossing. The last five have been bent recently, with silk."
    secret: "Those lead to a gully and three giant spiders. The true path ends at {a healing spring|a copper lode|a hidden pass}, forgotten since they came."
    rumour: "Follow the bent trees at {here}."
    truth: partly
    subjects: [waymark, spider]
    foes: [{creature: giant-spiders, number: 3, layer: secret}]
    hoard: "wrapped and hung in the gully"

  - name: "The Carrying Place"
    when: wooded-hills
    to: living
    landmark: "A **warship** sits on rollers on a wooded saddle, with trees grown up through the oar ports."
    hidden: "It was being dragged overland for a surprise attack. The crew's descendants still speak in whispers."
    secret: "The target is {there}, where they {sell their eggs|have all married|go to school}. Their new captain is keen, and the rest want him distracted."
    echo: "Everyone knows about the secret ship at {here}, and is too polite to say."
    subjects: [ship, ambush]
    tone: comic

  - name: "The Gibbons' Dawn"
    when: wooded-hills
    to: living
    landmark: "At sunrise **gibbons** sing in pairs from ridge to ridge. One sings alone, and is answered by a human voice."
    hidden: "A woman on a platform has learnt the part of its dead mate. It brings her fruit, and tells her who is on every path."
    secret: "She shot the mate, and has lost her own speech by degrees. Her children at {there} would give 100 gp to have her back; another singer would do."
    echo: "Two children climb on the roof each dawn, to listen to their mother singing at {here}."
    subjects: [gibbon, song]
    climates: [hot]
    gp: 100

  - name: "The Pepper Ladders"
    when: wooded-hills
    to: living
    landmark: "**Notched poles** lean on every trunk of a steep slope, among vines heavy with pepper. Nobody is picking, and the baskets are full of rain."
    hidden: "The crop is worth 400 gp. A python has come for each picker who climbed above the tenth notch."
    secret: "A grower at {there} loosed it, to keep the price up. It comes down to his whistle, for a kid."
    echo: "One grower has all the pepper, since the trouble at {here}. He buys a kid every week, and has no flock."
    subjects: [pepper, snake]
    climates: [hot]
    gp: 400
    foes: [{creature: python, but: [greater, climbs]}]
    hoard: "none"

  - name: "The Trappers' Stair"
    when: wooded-hills
    landmark: "A **frozen waterfall** has steps cut up it, between black spruces. A different coat is frozen in behind every tenth step."
    hidden: "It saves half a day. The water still runs inside, and a hand comes out of it for the last climber of any party <dodge 3d6>."
    secret: "She wants only to be warm, and lets go for a coat. The pockets of the old ones hold 180 gp."
    rumour: "Take a spare coat up {here}."
    truth: true
    subjects: [waterfall, coat]
    climates: [cold]
    gp: 180
    foes: [{creature: undine, name: "Hand in the fall", but: [freezing]}]
    hoard: "none"
