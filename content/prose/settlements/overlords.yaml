overlords:
  - when: not steading, not lair
    text: "Orders come from {there}, which holds a child from every family as a pledge."
    echo: "Hostage children from {here} are schooled here, and are digging a tunnel."
    subjects: [hostage]
    tone: dark
  - text: "{there} won this place at dice, and is squeezing it dry before it must be staked again."
    echo: "The deed to {here}, won at dice, will be staked again at midwinter."
    subjects: [dice]
  - to: large
    text: "{there} took over to restore order, and holds that any complaint shows it is still needed."
    echo: "Unread petitions from subject {here} prop up a table; a clerk will pass one on for 10 gp."
    subjects: [petition]
    tone: comic
  - text: "The place passed to {there} in a dowry, and the marriage is going badly."
    echo: "The rule of {here} came with a dowry, and divorce lawyers want the place valued."
    subjects: [dowry]
    tone: comic
  - when: not steading, not lair
    text: "{there} conquered them, and keeps their gate as a trophy; they may not hang another."
    echo: "The gate of conquered {here} is on show, lightly guarded."
    subjects: [gate]
  - text: "Rule from {there} began with a famine loan. The interest is now most of the harvest."
    echo: "Carts from {here} bring the interest on an old loan, and need escorts."
    subjects: [debt]
    tone: dark
  - when: not steading, not lair
    text: "{there} holds their founder's bones, and sends back one for each obedient year."
    echo: "The founder of subject {here} is kept in a box, and returned by instalments."
    subjects: [bone]
  - when: not steading, not lair
    text: "Their champion lost to that of {there}, which rules until someone wins the return bout."
    echo: "An ageing champion holds {here} in subjection, and dreads each challenger."
    subjects: [champion]
    echo_foes: [{creature: champion, name: "Ageing champion", peaceful: true}]
  - text: "{there} rules here, and makes them buy its dreadful {beer|cloth} at a fixed price."
    echo: "Whatever cannot be sold here is forced on subject {here}. The carters are stoned there, and want guards."
    subjects: [trade]
    tone: comic
  - to: large
    text: "{there} holds the place by a forged treaty, and has hanged the two people who said so."
    echo: "The archive holds the forged treaty by which {here} is ruled. The forger is alive, and frightened."
    subjects: [treaty]
    tone: dark
  - when: not steading, not lair
    text: "{there} governs them and sends its convicts here, some as officials."
    echo: "Convicts may choose between the lash and a post governing {here}."
    subjects: [convict]
  - when: not steading, not lair
    text: "They invited {there} in to deal with bandits. The bandits now wear its uniform."
    echo: "The troops holding {here} were recruited cheaply, and have stopped answering letters."
    subjects: [bandit]
    foes: [{creature: bandits, number: 10, name: "Bandits in uniform", peaceful: true}]
  - text: "Every fire must be lit from a flame sent by {there}, and taxed accordingly."
    echo: "A runner leaves weekly with the only lawful fire for subject {here}. Rebels there would pay for a tinderbox."
    subjects: [fire]
  - when: not steading, not lair
    to: large
    text: "{there} takes one worker in five for its building works, and returns them stooped."
    echo: "Forced labourers from {here} are building a flaw into the wall."
    subjects: [labour]
    tone: dark
  - when: not steading, not lair
    text: "Each year their elders must walk barefoot to {there} and beg to be ruled for another. The eldest will not survive the next walk."
    echo: "Elders from subject {here} are expected, to kneel. Some of their escort mean to bring knives."
    subjects: [elder]
    tone: dark
  - when: not steading, not lair
    text: "Their rightful heir is a prisoner at {there}, which governs meanwhile."
    echo: "The captive heir of {here} passes notes to visitors in the bread."
    subjects: [heir]
  - when: not steading, not lair
    text: "{there} took the place by storm, and its soldiers live in the houses of those they killed."
    echo: "Veterans are offered houses in conquered {here}. Three who accepted have been found in the well."
    subjects: [conquest]
    tone: dark
    foes: [{creature: soldiers, number: 12, peaceful: true}]
  - text: "All their tools belong to {there}, and are counted out by its soldiers each morning."
    echo: "Smiths here stamp the tools leased to subject {here}. Thirty billhooks are missing, and have not yet been reported."
    subjects: [tool]
  - text: "{there} rules them for the sake of something underground, and its diggers will not say what."
    echo: "Sealed carts arrive by night from subject {here}; drivers are always wanted."
    subjects: [digging]
  - when: not lone
    text: "Their last ruler sold them to {there} and retired there on the proceeds."
    echo: "The former ruler of {here}, who sold it, lives here and wants bodyguards."
    subjects: [sale]
  - when: not steading, not lair
    text: "{there} has banned their language, and flogs children for using it. A secret school needs books smuggled in."
    echo: "Officials bound for subject {here} pay well for lessons in its forbidden speech."
    subjects: [language]
    tone: dark
  - when: not steading, not lair
    text: "Since a failed revolt, {there} allows no wall here higher than a soldier's chin."
    echo: "Inspectors with measuring rods set out monthly for subject {here}, and want escorts."
    subjects: [wall]
  - text: "Two heirs at {there} each claim this possession, and both send orders."
    echo: "Two heirs dispute the revenues of {here}, and each is hiring collectors."
    subjects: [heir]
  - when: not steading, not lair
    to: large
    text: "{there} has carried off everyone who could read, and governs by spoken order."
    echo: "Clerks and priests taken from subject {here} work in a locked copying room, and pass out notes."
    subjects: [reading]
  - when: small
    text: "{there} holds the place as a listening post, and expects a report on every traveller."
    echo: "Reports on travellers come in from subject {here}, and a clerk sells a look for 5 gp."
    subjects: [spy]
  - when: small
    text: "{there} seized the place for unpaid tax, and will sell it, people included, for 150 gp."
    echo: "The holding of {here} is posted for sale at 150 gp, with its inhabitants."
    subjects: [tax]
  - when: small
    text: "{there} keeps a member of the household in its cells, as surety for the rent."
    echo: "A hostage from {here} has been in the cells three years, for want of 60 gp."
    subjects: [hostage]
    tone: dark
  - when: small
    text: "Soldiers from {there} come each quarter for half of everything, and break something if it looks too little."
    echo: "The soldiers who collect from subject {here} hand in far less than they take."
    subjects: [soldier]
    foes: [{creature: soldiers, number: 6, name: "Collectors", peaceful: true}]
