eras:
  - {when: forgotten, name: "The Low Sky", text: "The sky hung so low that people propped it up with pillars. Their stumps still stand in lines, and birds still duck when passing over.", subjects: [sky], tone: comic}
  - {when: ancient, name: "The Measuring", text: "An empress had the whole country surveyed to the inch. Her brass pegs still turn up, and any court will accept one as proof of a boundary.", subjects: [survey]}
  - {when: old, name: "The Year of Two Harvests", text: "The crops ripened twice, and nobody had sown the second. Sealed jars of that grain survive; whoever eats it needs no sleep for a week.", subjects: [harvest]}
  - {when: recent, name: "The Unpaid War", text: "Two armies met, compared their arrears and disbanded on the spot. Their veterans still hold pay tokens, and will follow anyone who honours them.", subjects: [war]}
  - {when: abandoned, name: "The Green Comet", text: "A comet hung overhead for six weeks. Every foal born under it is green-eyed, fearless and worth triple, and horse thieves have noticed.", subjects: [comet]}
  - {when: forgotten, name: "The Giants' Tenancy", text: "Giants rented the land from some earlier owner and left without notice. Their thimbles serve as cisterns, and the landlord's agent still calls about the damage.", subjects: [giant], tone: comic}
  - {when: forgotten, name: "The Warm Sea", text: "A shallow sea covered everything, and crabs kept an empire in it. Their spiral coins lie in the hilltops, and any crab will still do an errand for one.", subjects: [crab], tone: comic}
  - {when: forgotten, name: "The Parliament of Beasts", text: "The animals met and voted to give up speech, to avoid being asked to work. A few families of hares dissented, and can still be overheard.", subjects: [animal], tone: comic}
  - {when: forgotten, name: "The First Fire", text: "Fire was stolen from the gods and hidden hereabouts until the search died down. Certain red stones are still warm, and will boil a pot if flattered.", subjects: [fire], tone: comic}
  - {when: forgotten, name: "The Glass Kings", text: "Transparent kings ruled, whose every meal and motive could be seen. Splinters of them are ploughed up, and grow cloudy in the hand of a liar.", subjects: [glass]}
  - {when: forgotten, name: "The Long Night", text: "The sun stayed away for a generation, and people farmed fungus in tunnels. Their round doors open in many cellars, and are best kept bolted.", subjects: [night]}
  - {when: forgotten, name: "The War with the Stars", text: "Somebody shot down a constellation, and the rest returned fire. The round ponds they made still yield black iron, which smiths buy at ten times the price.", subjects: [star]}
  - {when: ancient, name: "The Road Queen's Reign", text: "A queen who was fated to die when she stopped had roads built in great loops. Stretches survive, leading nowhere, and those who camp on them wake miles further on.", subjects: [road]}
  - {when: ancient, name: "The Dragon Peace", text: "A dragon governed for two centuries, cheaply and well, eating only officials. People still leave a ledge on tall buildings in the hope that it will come back.", subjects: [dragon], tone: comic}
  - {when: ancient, name: "The Wizards' Divorce", text: "Two married wizards divided the country between them, down to the rocks. Boulders marked with her crescent or his cross still fly apart if brought together.", subjects: [wizard], tone: comic}
  - {when: ancient, name: "The Burning of Idols", text: "Reformers broke every image they could find, and the faithful hid the rest. Small gods still tumble out of old walls, and each will do one service for its finder.", subjects: [idol]}
  - {when: ancient, name: "The Horse Lords' Summer", text: "Riders conquered the whole region in one summer, and died of its fevers in the next. Each buried a saddlebag of loot under a horse's skull, meaning to return.", subjects: [rider]}
  - {when: ancient, name: "The Dead Men's Labour", text: "A thrifty dynasty made its subjects work ten years after death. Stray gangs are still found clearing ditches, and will take orders from anyone with a whistle.", subjects: [undead]}
  - {when: ancient, name: "The Sundering of Speech", text: "A curse broke the common language into thirty pieces overnight. The hand signs invented to get by are still used by traders and thieves.", subjects: [language]}
  - {when: old, name: "The Seven Pretenders", text: "Seven people claimed the crown, each with the right birthmark. All minted money and granted titles, so that most families can produce a patent to something.", subjects: [pretender]}
  - {name: "The Drowning of the Lamps", when: old, text: "Every fire in the region went out for nine nights, and something went from house to house. Families still keep one ember in a buried pot.", subjects: [lamp]}
  - {when: old, name: "The Wolf Winter", text: "Snow lay for fourteen months, and people made terms with the wolves. One lamb in fifty is still left out, and a lost child is still brought home.", subjects: [wolf], climates: [cold, mild]}
  - {when: old, name: "The Barefoot Rising", text: "Labourers burned the rent rolls and hanged the stewards in their own boots. Boots are still slung over a branch as a warning to a hard master.", subjects: [revolt]}
  - {when: old, name: "The Canal Scheme", text: "A company sold shares in a canal, dug six unconnected miles and vanished. The certificates paper many privies, and lately someone has been buying them up.", subjects: [canal], tone: comic}
  - {when: old, name: "The Grey Cough", text: "A plague killed one in three and spared all who kept goats. Houses still have a goat's stall by the bed, and a guest is offered the goat.", subjects: [plague, goat], tone: comic}
  - {when: old, name: "The Missing Week", text: "Everyone woke to find six days gone and their shoes worn through. A great earthwork had been raised, and the old still warn against digging into it.", subjects: [earthwork]}
  - {name: "The Witch Summer", when: recent, text: "Ninety women were burned on the word of one child. She is grown now and lives under another name, and their families are looking for her.", subjects: [witch], tone: dark}
  - {when: recent, name: "The Boy Prophet", text: "A child led two thousand people off to find a better country. They drift back in ones and twos, branded, and will not say where they have been.", subjects: [prophet]}
  - {when: recent, name: "The Clipped Coinage", text: "The treasury was caught mixing tin with its silver. Traders still bite every coin, and a purse of the old money buys a fifth more.", subjects: [coin]}
  - {when: recent, name: "The Shaking", text: "An earthquake moved every boundary stone a few yards and opened cellars that nobody had dug. The lawsuits continue, and surveyors travel with guards.", subjects: [earthquake]}
  - {when: recent, name: "The Bandit Amnesty", text: "Every robber who came in by midsummer was pardoned and given a post. They make capable officials, but old comrades keep turning up to ask favours.", subjects: [bandit]}
  - {when: recent, name: "The Red Murrain", text: "Most of the oxen died in one spring, and people pulled their own ploughs. The burial pits grow scarlet thistles, which poisoners gather by night.", subjects: [ox]}
  - {when: recent, name: "The Last Griffin Hunt", text: "The nobility killed the last griffin, with great ceremony. The wild pigs that it used to eat have multiplied, and there is 500 gp on offer for an egg.", subjects: [griffin]}
  - {when: abandoned, name: "The Dry Thunder", text: "Thunder rolled from under the ground for three nights. Wells have tasted of iron ever since, and moles are leaving the region in columns.", subjects: [thunder]}
  - {when: abandoned, name: "The Lost Pay Train", text: "Twelve mules carrying an army's wages strayed in a fog. Three have been found so far, each with 400 gp, and no stray mule is now safe.", subjects: [mule]}
  - {when: abandoned, name: "The Shared Dream", text: "Everyone dreamed on the same night of a woman asking for directions. Those who gave them have been lucky since, and are beginning to worry about it.", subjects: [dream]}
  - {name: "The Silent Muster", when: abandoned, text: "A distant king called up one man in five, and none has written home. Their pay still arrives, in coins that are cold to the touch.", subjects: [muster]}
  - {when: abandoned, name: "The Fall of Fish", text: "Live fish of an unknown kind rained over the whole region. Those that landed in ponds have thrived, and the largest are starting to grow legs.", subjects: [fish], tone: comic}
  - {when: abandoned, name: "The Prison Hulk Escape", text: "Two hundred convicts broke out of a foreign prison and scattered this way. Each has a blue thumb and a 25 gp bounty, and men with nine fingers have begun asking for work.", subjects: [convict]}
  - {when: abandoned, name: "The False Spring", text: "A week of midwinter heat woke everything that hibernates, including some things that had slept for centuries. Their empty burrows gape by the roadsides.", subjects: [spring], climates: [cold, mild]}
  - name: "The Harrowing"
    when: old
    text: "A king punished a revolt by burning every farm for thirty miles. Families still bury a sack of grain each autumn, and tell nobody where."
    subjects: [revolt, grain]
  - name: "The War of the Two Sisters"
    when: ancient
    text: "Two queens fought for thirty years and died on one field. Their crown was never found, and would still command oaths in many old houses."
    subjects: [crown]
  - name: "The Gods' Departure"
    when: forgotten
    text: "The gods lived here, and left in a single night. Their doorsteps remain, a hundred feet long, and prayers said on them are sometimes answered aloud."
    subjects: [god]
  - name: "The Famine Road"
    when: recent
    text: "The harvest failed twice, and thousands died walking towards a rumour of grain. Those who hoarded are still rich, and hire guards on the anniversary."
    subjects: [famine]
  - name: "The Empty Villages"
    when: abandoned
    text: "Three border villages were found deserted in one week, with the fires still warm. Each was a day's walk nearer than the last."
    subjects: [village]
  - {when: forgotten, name: "The Salting", text: "Two gods fought here, and the loser's blood poisoned the ground for a thousand years. White seams of it are still dug, and a blade rubbed with it wounds spirits.", subjects: [salt]}
  - {when: forgotten, name: "The Herding", text: "Something kept people here as cattle, and built the walls that run across the wilds. Its brand still appears on one newborn in a hundred.", subjects: [wall, brand]}
  - {when: forgotten, name: "The Sealing", text: "A whole people went underground in one night, and shut the doors behind them. The bolts are on the inside, and one has lately been heard to move.", subjects: [door]}
  - {when: ancient, name: "The Hostage Peace", text: "Nine kings exchanged their heirs, and all nine were killed on one false report. Each lies in a foreign tomb, and any of their houses would pay 500 gp for the bones.", subjects: [hostage]}
  - {when: old, name: "The Shut Gates", text: "In a plague year the towns barred out the country people, who died along the walls. Their descendants still charge townsfolk double, and will not guide them.", subjects: [plague]}
