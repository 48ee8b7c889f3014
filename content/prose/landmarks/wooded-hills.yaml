landmarks:
  - name: "The Timber Slide"
    when: wooded-hills
    landmark: "A **greased wooden flume** plunges down the hillside through the pines. Logs go by like thrown spears."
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
    landmark: "Old pines on a steep slope hold back **a hillside of boulders**. A sign promises death to anyone with an axe."
    hidden: "Beetles have killed the key tree. It will stand until the next high wind <dodge 6d6 half>."
    secret: "The rocks will go all the way to {there}, where the forester has been reporting all well for years."
    echo: "A forester draws wages for inspecting {here}, but is too stout to climb. Small stones keep rolling into the yard."
    subjects: [boulder, pine]

  - name: "The Resin Faces"
    when: wooded-hills
    landmark: "Every pine has **a cut face and a clay cup**. The tappers' cuts look, increasingly, like one particular woman."
    hidden: "No tapper intends it. Resin from the best likeness, burnt, speaks a few words in her voice."
    secret: "She is sealed in amber under the summit, and is giving directions, three words a cup."
    rumour: "The pines at {here} weep for a murdered girl."
    truth: partly
    subjects: [resin, face]

  - name: "The Hanging Wood"
    when: wooded-hills
    to: living, not small
    who: "woodcutter"
    landmark: "Trees grow **straight out from a cliff**, level as shelves. A woodcutter walks up among them, also sideways."
    hidden: "Down is towards the rock for anyone who has eaten the local mushrooms. It lasts about an hour <3d6: to anyone still on the cliff>."
    secret: "{person} dried a sackful for burglars at {there}. Dried, they last eight minutes."
    echo: "Muddy footprints go halfway up the tallest wall. A burglar in splints wants his money back from {here}."
    subjects: [cliff, mushroom]
    wants: "no more visits from burglars"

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
    landmark: "A **shaggy giantess** sits on a ridge, combing her hair with an uprooted fir. She is crying in gusts."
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
