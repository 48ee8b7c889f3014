# Rows for a living place of three people or fewer. Each must be true of one person as well as of three.
looks:
  - when: lone, plain
    text: "One hut of {material} stands in a **stockade built for fifty**. The other plots are kept weeded."
    subjects: [stockade]
    features: [{words: "stockade built for fifty", symbol: palisade}]
  - when: lone, plain
    text: "A thread of smoke rises from the **last sound room** of a fallen manor. The rest is being burned, a beam at a time."
    subjects: [manor]
    features: [{words: "last sound room", symbol: hall}]
  - when: lone, plain
    text: "A cabin of {material} has **four bars on its door**, and deep scratches on the outside at the height of each."
    subjects: [door]
    features: [{words: "four bars on its door", symbol: house}]
  - when: lone, plain
    text: "A **rope handrail** runs from a low house to the well, the woodpile and a grave, worn shiny by one hand."
    subjects: [rope]
    features: [{words: "rope handrail", symbol: palisade, across: true}, {words: "well", symbol: well}, {words: "a grave", symbol: graves}]
  - when: lone, plain
    text: "Someone lives in the **pedestal of a toppled colossus**, and dries meat between its toes."
    subjects: [colossus]
    features: [{words: "pedestal of a toppled colossus", symbol: statue}]
  - when: lone, plain
    text: "A **lantern on a forty-foot pole** burns all night above a single roof, for someone who has not come home."
    subjects: [lantern]
    features: [{words: "lantern on a forty-foot pole", symbol: fire}]
  - when: lone, plain
    text: "The only dwelling is a **covered wagon**, walled round with {material} on the spot where the ox died."
    subjects: [wagon]
    features: [{words: "covered wagon", symbol: tents}]
  - when: lone, plain
    text: "A narrow house stands behind **rows of drying pelts**. A board tells callers to halt and show both hands."
    subjects: [pelt]
    features: [{words: "rows of drying pelts", symbol: frame}]
  - when: lone, camp
    text: "The camp is **one patched tent** and a fire laid to give no smoke. A packed bag hangs by the flap."
    subjects: [tent]
    features: [{words: "one patched tent", symbol: tents}]
  - when: lone, camp
    text: "A **hide windbreak** and a bed of {plants} make the whole camp, ringed with the ashes of years of fires."
    subjects: [windbreak]
    features: [{words: "hide windbreak", symbol: tents}]
  - when: lone, monastery
    text: "This monastery has **twenty cells**, and all but the nearest are walled up, each with a name and a date."
    subjects: [cell]
    features: [{words: "twenty cells", symbol: hall}]
  - when: lone, monastery
    text: "The monastery is one **beehive cell** of {material}, with a hollow worn by knees before its door."
    subjects: [cell]
    features: [{words: "beehive cell", symbol: shrine}]

livings:
  - when: lone
    text: "A line of snares and a root patch supply the table. Flour or lamp oil buys a week's guiding."
    subjects: [snare]
    features: [{words: "root patch", symbol: garden}]
  - when: lone
    text: "Six goats are the whole living. There is cheese to spare, and great need of a new axe head."
    subjects: [goat]
  - when: lone
    text: "The place lives on what dead travellers leave in the wilds. Odd boots, buckles and one good sword are for sale."
    subjects: [salvage]
  - when: lone
    text: "A relation sends a mule-load of stores twice a year, on condition that nobody from here ever comes home."
    subjects: [exile]
  - when: lone
    text: "Herbs dry from every rafter. A poultice costs 1 gp, or an hour at the woodpile."
    subjects: [herb]
  - when: lone
    text: "Outlaws and pedlars leave goods here for safe keeping, at 1 gp a month. Nothing has ever gone missing."
    subjects: [store]
  - when: lone
    text: "A one-bucket shaft yields a thimble of gold dust a month. Candles are bought at any price."
    subjects: [gold]
    features: [{words: "one-bucket shaft", symbol: pit}]
  - when: lone
    text: "Bows are made here, four a year, and are worth the 40 gp. Sinew and horn are taken in part payment."
    subjects: [bow]

rulers:
  - when: lone, anarchy
    who: "runaway serf"
    text: "**{person}** walked away from a master twelve years ago, and will neither give an order nor take one. Masterless strangers are fed for nothing."
    subjects: [serf]
    wants: "to be asked, and never told"
  - when: lone, anarchy
    who: "last settler"
    text: "There is nobody left to govern. **{person}** buried the other settlers, and asks only that guests keep off the mounds."
    subjects: [grave]
    features: [{words: "mounds", symbol: graves}]
  - when: lone, anarchy
    who: "outlaw"
    text: "**{person}** is outlawed in three realms and claims no authority here. She talks to strangers from behind a crossbow."
    subjects: [outlaw]
    creature: bandits
  - when: lone, anarchy
    who: "trapper"
    text: "No writ runs this far. **{person}**, a trapper, deals by handshake, and has walked sixty miles to punish a broken one."
    subjects: [trapper]
    creature: master-hunter
  - when: lone, anarchy
    who: "former judge"
    text: "**{person}** was a judge, and came here so as never to decide anything again. Guests must settle their own disputes."
    subjects: [judge]
    wants: "never to decide anything again"
  - when: lone, anarchy
    who: "squatter"
    text: "Nobody owns the place or rules it. **{person}** found it empty, and admits that you have as good a right."
    subjects: [squatter]
  - when: lone, imposed
    who: "forgotten sentry"
    text: "**{person}** was posted here to hold the spot for distant masters, and asks every traveller whether the relief is coming."
    subjects: [sentry]
    creature: soldiers
    wants: "to be relieved"
  - when: lone, imposed
    who: "exile"
    text: "**{person}** is confined here by decree, and must sign a book for an inspector each month. She pays well for news."
    subjects: [exile]
    creature: noble
    wants: "news"
  - when: lone, imposed
    who: "bonded tenant"
    text: "**{person}** holds the place as a bonded tenant, and may not sell so much as an egg without written leave."
    subjects: [tenant]
    creature: farmers
  - when: lone, being
    who: "ruling wyrm"
    text: "The old wyrm **{person}** owns the place, and keeps human company to pick its scales clean. It questions guests about their maps."
    subjects: [wyrm]
    creature: wyrm
  - when: lone, being
    who: "ruling spirit"
    text: "**{person}**, a horned shadow on the wall, gives the orders here. Guests who sleep under the roof owe it one errand."
    subjects: [shadow]
    creature: guardian-spirit
  - when: lone, being
    who: "ruling owl"
    text: "A man-high owl, **{person}**, rules from the roof and allows no fire after dusk. It knows everything that moves by night."
    subjects: [owl]
    creature: giant-owl
  - when: lone, theocracy
    who: "anchorite"
    text: "**{person}** lives under a holy rule of ninety articles, and holds guests to it from the moment they drink the water."
    subjects: [rule]
    creature: hermit
  - when: lone, theocracy
    who: "last priest"
    text: "**{person}** is the last priest of a great congregation, and still has the power to marry, absolve and curse."
    subjects: [priest]
    creature: priest
  - when: lone, tyranny
    who: "old brigand"
    text: "**{person}**, an old brigand, has driven off nearly everyone he ever ruled, and looks on guests as replacements."
    subjects: [brigand]
    creature: bandit-chief
    wants: "new subjects"
  - when: lone, tyranny
    who: "deposed tyrant"
    text: "**{person}** once terrorised a city, and fled here with its seal. She still passes sentences, and carries out those she can."
    subjects: [tyrant]
    creature: captain
  - when: lone, oligarchy
    who: "managing partner"
    text: "A partnership owns the place, mostly from afar. **{person}** holds the absent members' proxies, and sells their votes singly."
    subjects: [proxy]
    tone: comic
    creature: merchants
  - when: lone, oligarchy
    who: "last councillor"
    text: "A council of five rules, and **{person}** is the only member living. The rest are consulted at their graves."
    subjects: [council]
    features: [{words: "their graves", symbol: graves}]
  - when: lone, absolute
    who: "exiled queen"
    text: "Queen **{person}** escaped the massacre of her court and reigns over this yard. Whoever kneels is remembered in her plans."
    subjects: [queen]
    creature: noble
    wants: "her throne back"
    tone: dark
  - when: lone, absolute
    who: "sovereign freeholder"
    text: "**{person}** holds a true charter making this acre a kingdom. No foreign warrant runs here, and he sells asylum."
    subjects: [charter]
  - when: lone, feudal
    who: "poor knight"
    text: "Dame **{person}** holds this fief by keeping one horse and lance ready for her king. The horse has just died."
    subjects: [horse]
    creature: knight
    wants: "a horse"
  - when: lone, factions
    who: "claimant"
    text: "Two heirs claim the place and turn each other out by seasons. **{person}** is in possession, and wants the door held."
    subjects: [heir]
    wants: "the door held"
  - when: lone, democracy
    who: "speaker"
    text: "**{person}** keeps up the assembly of a vanished commune. Guests have votes, and could easily carry any motion."
    subjects: [vote]
    tone: comic
  - when: lone, magocracy
    who: "solitary wizard"
    text: "The wizard **{person}** is obeyed by the door, the fire and the well rope. Guests should ask before touching anything."
    subjects: [wizard]
    creature: wizard

customs:
  - when: lone, lawless
    text: "There is no law and no witness. Keep your weapons and spells ready; your host does."
    subjects: [law]
  - when: lone, lawless
    text: "Nothing forbids blade or spell, but the ground is full of pits <dodge 2d6>, and only friends are shown the path."
    subjects: [pit]
    features: [{words: "pits", symbol: pit}]
  - when: lone, lawless
    text: "Armed strangers and wizards may do as they like. The food is hidden a mile off, and some of it is poisoned <endure 3d6>."
    subjects: [poison]
  - when: lone, no-theft
    text: "Bring any weapon or spell, and kill whom you must. Steal so much as a cup and you will be tracked."
    subjects: [thief]
  - when: lone, no-theft
    text: "Swords, sorcery and old murders are your own business. Packs are searched for stolen goods when you leave."
    subjects: [pack]
  - when: lone, no-slaying
    text: "Arms and any magic may come in, but whoever sheds blood here is refused water ever after."
    subjects: [water]
  - when: lone, no-slaying
    text: "Guests keep their blades and spells, and swear on the hearth to harm nobody before the next noon."
    subjects: [oath]
  - when: lone, no-undead
    text: "Swords and wizards are let in after breathing on a cold blade. Whatever leaves no mist stays outside."
    subjects: [breath]
  - when: lone, no-undead
    text: "Weapons and spells are welcome, since help is so far off. Anyone who raises the dead is shot without warning."
    subjects: [undead]
  - when: lone, no-undead
    text: "Keep your arms and your magic, but leave the grave by the door alone. A dog sleeps on it."
    subjects: [grave, dog]
    foes: [{creature: dog, layer: landmark, peaceful: true}]
    features: [{words: "grave by the door", symbol: graves}]
  - when: lone, no-undead
    text: "Steel and spells may share the fire. Killers and corpse-raisers get the door barred, and a smoke signal sent up."
    subjects: [smoke]
  - when: lone, no-undead
    text: "Armed guests and wizards are asked one thing: to burn their host, if need be, sooner than let the body walk."
    subjects: [pyre]
  - when: lone, no-magic
    text: "A sword may come indoors. A wizard is passed food on a shovel, and one spell ends even that."
    subjects: [shovel]
    tone: comic
  - when: lone, no-magic
    text: "Weapons pass, but spellbooks spend the night in an iron pot. Cast anything and the well is locked."
    subjects: [pot]
    features: [{words: "well", symbol: well}]
  - when: lone, no-weapons
    text: "The door stays barred until every weapon and wand is hung on a post thirty paces off. Casting bars it again."
    subjects: [post]
    features: [{words: "a post", symbol: frame}]
  - when: lone, no-weapons
    text: "No arms and no spells: your host sits down on the ground and will not speak until both are put away."
    subjects: [silence]

worship:
  - when: lone, animism
    text: "The door, the fire and the path each have a name, and are told who a guest is. The door has refused two."
    subjects: [greeting]
  - when: lone, animism
    text: "A bowl is set out nightly for the spirit of the place. If it is still full at dawn, nobody goes outdoors."
    subjects: [bowl]
  - when: lone, animism
    text: "The skull of every animal eaten here is set facing its home. Guests carry one part of the way."
    subjects: [skull]
  - when: lone, common-god
    text: "A shelf holds a thumb-worn image of **{god}**. Some prayers need several voices, and have been saved up for visitors."
    subjects: [prayer]
  - when: lone, common-god
    text: "A notch is cut for **{god}** every dawn. The count has slipped, and travellers are anxiously asked the date."
    subjects: [calendar]
  - when: lone, pantheon
    text: "A row of pebbles stands for the gods of **{god}**. One is lent to each departing guest, to be brought back."
    subjects: [pebble]
  - when: lone, pantheon
    text: "Each god of **{god}** has a day's chores dedicated to it. A guest's work counts as an offering."
    subjects: [chore]

people:
  - when: lone
    who: "visiting pedlar"
    text: "The pedlar **{person}** calls twice a year, and dares not leave: something followed her in. An escort earns 20 gp."
    subjects: [pedlar]
    creature: merchants
    wants: "an escort"
    foes: [{creature: dire-wolf, name: "What followed her"}]
  - when: lone
    who: "visiting niece"
    text: "**{person}** has come to fetch her last relation home, and been refused. She offers 30 gp for a winning argument."
    subjects: [niece]
    wants: "to bring her relation home"
  - when: lone
    who: "injured courier"
    text: "A courier, **{person}**, lies in the shed with a broken leg. His dispatch is worth 40 gp if delivered within the week."
    subjects: [courier]
    wants: "his dispatch delivered"
  - when: lone
    who: "passing bounty hunter"
    text: "**{person}**, a bounty hunter, is camped within sight, unsure whether she has the right house. She pays 15 gp for a look inside."
    subjects: [bounty]
    creature: master-hunter
    wants: "to be sure of the house"
  - when: lone
    who: "lost pilgrim"
    text: "The pilgrim **{person}** strayed here when his company was scattered by night. He offers their common purse, 35 gp, for finding the rest."
    subjects: [pilgrim]
    wants: "to find his company"
    gp: 35
  - when: lone
    who: "passing herder"
    text: "**{person}** waters her flock here each month, and has seen fresh digging out among the {plants}. She will show it for a knife."
    subjects: [digging]
    wants: "a knife"
  - when: lone
    who: "visiting surveyor"
    text: "A surveyor, **{person}**, is stopping here until she can replace her chain-bearers. She pays 2 gp a day, and admits they were eaten."
    subjects: [surveyor]
    wants: "two chain-bearers"
  - when: lone
    who: "would-be pupil"
    text: "**{person}** has waited outside for a month to be taken as a pupil, and would follow anyone else who taught him something."
    subjects: [pupil]
    wants: "a teacher"

troubles:
  - when: lone
    hidden: "Someone has been living in the roof for weeks, and comes down at night to stand by the bed."
    secret: "It is an escaped prisoner, working up the courage to kill for the boots. A spare pair would do."
    rumour: "There is one more living at {here} than its owner thinks."
    truth: true
    subjects: [prisoner, roof]
    foes: [{creature: thugs, name: "Escaped prisoner", layer: secret}]
  - when: lone
    to: wild
    hidden: "The dog went out after something four nights ago. Its bark is still heard at dusk, slightly wrong."
    secret: "A mimic that dens at {there} is learning the voices of the place. The dog is alive, in its larder."
    echo: "A hairless thing practises barking beside a pit, which holds a live dog from {here}."
    subjects: [dog, voice]
    echo_foes: [{creature: shape-stealer, name: "Hairless mimic"}]
  - when: lone
    hidden: "A wound from a rusty trap has turned black to the elbow, and nobody here can do the cutting."
    secret: "The trap was set on the path on purpose, by an heir who will call in a week."
    rumour: "Whoever lives at {here} is dying, and has gold under the hearth."
    truth: partly
    subjects: [trap, wound]
    tone: dark
  - when: lone
    to: wild
    hidden: "Five riders stopped for water, counted the beds and said that they would be back to winter here."
    secret: "They are camped at {there}, {way}, and have killed their hosts each spring for three years."
    echo: "Five riders sort through dead people's household goods, and talk of wintering at {here}."
    subjects: [rider, murder]
    tone: dark
    echo_foes: [{creature: bandits, number: 5, name: "Riders", but: [mounted]}]
  - when: lone
    hidden: "A second grave has been dug beside the old one, neatly, by night. It is the right length."
    secret: "The dead partner is lonely, and digs a little each night. A promise with a date would satisfy him."
    rumour: "The dead dig their own graves at {here}."
    truth: partly
    subjects: [grave]
    foes: [{creature: zombies, name: "Dead partner", but: [speaks], layer: secret, peaceful: true}]
    features: [{words: "second grave", symbol: graves}]
  - when: lone
    to: living, not small
    hidden: "The stores that come every autumn have not come, and there is food for six days."
    secret: "The carrier at {there} has reported the place dead, and is pocketing the money."
    echo: "A carrier drinks on money meant for supplying {here}, and swears that nobody is left alive there."
    rumour: "Nobody is left alive at {here}, and its goods are there for the taking."
    truth: false
    subjects: [carrier, hunger]
    arrival: "Near {spot}, a loaded cart has stood so long that weeds are growing through its wheels."
  - when: lone
    hidden: "Whole days have gone missing. Each time there is mud on the bed and less in the larder."
    secret: "Something in the well borrows a body to dig with, and has almost tunnelled to its own bones."
    subjects: [well, possession]
    foes: [{creature: ghost, name: "Thing in the well", power: "borrows a sleeper's body <resist: dig for it until dawn>", layer: secret}]
    features: [{words: "well", symbol: well}]
  - when: lone
    to: wild
    hidden: "A small child walked out of the {plants} last week, will not speak, and screams when the door is opened."
    secret: "Her family's wagon lies at {there}. The man who killed them is searching for the only witness."
    echo: "A man searches round a plundered wagon for small footprints. They lead towards {here}."
    rumour: "A stolen child is being kept at {here}, and her uncle offers a reward."
    truth: partly
    subjects: [child, murder]
    tone: dark
    echo_foes: [{creature: assassin, name: "The searcher", but: [lesser]}]
  - when: lone
    hidden: "Wolves have sat round the place for three nights, and the firewood will last one more."
    secret: "Their cub is in the woodshed, down a hole, alive. They will leave with it."
    subjects: [wolf]
    foes: [{creature: wolves, number: 6}]
    climates: [cold, mild]
  - when: lone
    hidden: "A letter has come, the first in ten years, and {ruler} has been sharpening things ever since."
    secret: "An old comrade is coming for a share of 300 gp, long since given to their victim's children."
    rumour: "One of the gang that robbed the mint is hiding at {here}."
    truth: true
    subjects: [letter, comrade]
    foes: [{creature: veteran, name: "Old comrade", layer: secret}]
