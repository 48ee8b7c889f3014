rulers:
  - when: anarchy, not steading, not lair
    who: "loudest neighbour"
    text: "Nobody rules. **{person}** has the loudest voice and is sent to meet strangers, but can promise nothing on anyone's behalf."
    subjects: [voice]
    creature: commoner
    wants: "somebody else to meet the strangers"
  - when: imposed, not steading, not lair
    who: "governor"
    text: "Governor **{person}** was posted here as a punishment, and will sign anything for a visitor who might get her recalled home."
    subjects: [exile]
    wants: "to be recalled home"
  - when: being, not lone
    who: "ruling sphinx"
    text: "The sphinx **{person}** rules from a sunny roof. She grants a favour for a riddle that she cannot answer, and takes a finger for one that she can."
    subjects: [sphinx, riddle]
    creature: sphinx
    wants: "a riddle that she has not heard"
  - when: theocracy, not lone
    who: "augur"
    text: "The augur **{person}** puts every decision to the sacred {hens|geese|pigeons}. Petitioners may bring their own grain."
    subjects: [augury, bird]
    tone: comic
    creature: acolytes
  - when: tyranny, not lone
    who: "master"
    text: "**{person}** rules by holding the only key to the food store, and expects visitors to hand in their rations."
    subjects: [key, food]
    creature: thugs
    features: [{words: "food store", symbol: house}]
  - when: oligarchy, not lone, not monastery
    who: "eldest of three"
    text: "Three siblings own everything. **{person}**, the eldest, opposes whatever the other two want, so ask them first and ask for the opposite."
    subjects: [sibling]
    tone: comic
    wants: "whatever the other two do not"
  - when: absolute, not lone
    who: "queen"
    text: "Queen **{person}** decides everything personally, down to where guests sleep, and is three weeks behind."
    subjects: [delay]
    tone: comic
    wants: "to catch up"
  - when: feudal, not steading, not lair
    who: "liege lady"
    text: "Lady **{person}** is owed thirty days' service a year by each vassal. They have used theirs up, so she is hiring."
    subjects: [vassal]
    creature: knight
    wants: "swords that owe her nothing"
  - when: factions, not steading, not lair
    who: "leader of the early risers"
    text: "Two parties hold the place by turns, a month each, and undo each other's work. **{person}** has six days left, and is hiring in haste."
    subjects: [party]
    tone: comic
    wants: "to finish something that cannot be undone"
  - when: democracy, not steading, not lair
    who: "teller of beans"
    text: "Everything is voted on with beans, counted by **{person}**. Anyone who has slept here three nights gets a bean."
    subjects: [bean, vote]
    creature: commoner
  - when: magocracy, not lone
    who: "ruling enchanter"
    text: "The enchanter **{person}** rules without coming downstairs, sending a pair of floating gloves to greet, search or throttle visitors."
    subjects: [glove]
    creature: wizard
    foes: [{creature: crawling-hand, number: 2, name: "Floating gloves", but: [flies], layer: landmark, peaceful: true}]
  - when: anarchy, small, not lone
    who: "cook"
    text: "No one gives orders, but **{person}** does the cooking, and two who crossed the cook died in the night."
    subjects: [cook]
    creature: commoner
  - when: anarchy, small, not lone
    who: "keeper of the rota"
    text: "Chores go by a rota that **{person}** chalks up and cannot enforce. Visitors find their names on it by morning."
    subjects: [rota]
    tone: comic
    creature: commoner
    wants: "one chore done by the person named"
  - when: anarchy, small, not lone
    who: "oldest resident"
    text: "Everyone here ran away from some master. **{person}**, who came first, warns guests never to phrase anything as an order."
    subjects: [runaway]
    creature: commoner
    wants: "never to hear another order"
  - when: anarchy, small, not lone
    who: "nearest neighbour"
    text: "Decisions fall to whoever is nearest. That is usually **{person}**, who has a bad hip and sits by the entrance."
    subjects: [hip]
    tone: comic
    creature: commoner
  - when: anarchy, not small
    who: "former mayor"
    text: "The last mayor, **{person}**, abolished the post after hanging the wrong man. People still bring her their wrongs, and she pays strangers to right them."
    subjects: [bee]
    creature: commoner
    wants: "never to judge again"
  - when: anarchy, not small
    who: "crier"
    text: "There is no government, only **{person}**, who will cry any proposal for 1 gp. If a crowd forms, it happens."
    subjects: [crier]
    creature: commoner
  - when: anarchy, not small
    who: "fire captain"
    text: "Nobody is obeyed except **{person}**, and then only in a fire or a raid. Both have become more frequent."
    subjects: [fire]
    creature: sergeant
  - when: anarchy, not small
    who: "seat-duster"
    text: "The ruler's chair has stood empty for years. **{person}** dusts it, and warns visitors that the last to sit there was lynched."
    subjects: [chair]
    creature: commoner
    tone: dark
  - when: anarchy, not small
    who: "go-between"
    text: "Every household counts itself a sovereign state. **{person}** carries messages between them and sells a passport good for most."
    subjects: [passport]
    tone: comic
    creature: commoner
  - when: anarchy, not small
    who: "retired wrestler"
    text: "Nobody governs. Quarrels are taken to **{person}**, a retired wrestler, whose verdicts hold only while she can throw all comers. She is sixty."
    subjects: [wrestler]
    creature: berserker
    wants: "an honest successor, before she is thrown"
  - when: anarchy, not small
    who: "toppler"
    text: "Anyone who starts acting like a leader is driven out. **{person}** sees to it, and has just found his own door marked."
    subjects: [exile]
    creature: thugs
    wants: "to look less like a leader"
  - when: anarchy, not small
    who: "caretaker"
    text: "The officials all fled one night. **{person}**, who swept their hall, still has the seals and lends them to anyone."
    subjects: [seal]
    tone: comic
    creature: commoner
    features: [{words: "their hall", symbol: hall}]
  - when: anarchy, not small
    who: "bookmaker"
    text: "With nobody in charge, things get done by wager: **{person}** will take your bet that a nuisance cannot be removed."
    subjects: [wager]
    tone: comic
    creature: thieves
  - when: imposed, small, not lone
    who: "resident corporal"
    text: "The occupying force is Corporal **{person}**, who has married locally and begs visitors to report that the place is seething."
    subjects: [occupation]
    tone: comic
    creature: soldiers
    wants: "never to be posted elsewhere"
  - when: imposed, small, not lone
    who: "bailiff"
    text: "An absent owner's bailiff, **{person}**, counts everything nightly. Guests go into the inventory and are hard to get out of it."
    subjects: [inventory]
    tone: comic
    creature: guard
  - when: imposed, hamlet
    who: "child governor"
    text: "**{person}**, aged twelve, was sent to govern here by an uncle who hopes that the locals will kill her. They are hiding her from his agents."
    subjects: [child, uncle]
    creature: commoner
    wants: "to live to be thirteen"
    tone: dark
  - when: imposed, not small
    who: "military governor"
    text: "Governor **{person}** sleeps in a different house each night for fear of the locals, and hires only outsiders as guards."
    subjects: [fear]
    creature: captain
    wants: "one safe night's sleep"
  - when: imposed, not small
    who: "commissioner"
    text: "Commissioner **{person}** speaks no word of the local tongue. The interpreter improves every order, and takes requests."
    subjects: [interpreter]
    tone: comic
  - when: imposed, not small
    who: "tax farmer"
    text: "**{person}** bought the governorship for three years and has five months left to make a profit. Every permit is for sale."
    subjects: [tax]
    creature: merchants
    wants: "a profit in five months"
  - when: imposed, not small
    who: "turncoat governor"
    text: "Born here and installed by the conquerors, **{person}** is spoken to by nobody, and pays 10 gp to any stranger who will taste his dinner."
    subjects: [turncoat]
    wants: "to be forgiven"
  - when: imposed, not small, not camp
    who: "prefect"
    text: "Prefect **{person}** has pulled down the founders' tombs to build a barracks. Soldiers will not sleep in it, and she needs the reason removed."
    subjects: [tomb, barracks]
    creature: captain
    wants: "the barracks made quiet"
    features: [{words: "barracks", symbol: hall}]
  - when: imposed, not small
    who: "legate"
    text: "The legate **{person}** must send home ten {recruits|miners|oarsmen} a year, and fills the number with passers-by."
    subjects: [levy]
    wants: "ten people whom nobody here will miss"
  - when: imposed, not small
    who: "acting governor"
    text: "Acting Governor **{person}** has had no orders for a year, and forges them to keep the garrison quiet. The sergeant has begun to suspect."
    subjects: [delay]
  - when: being, small, not lone
    who: "ruling troll"
    text: "The troll **{person}** keeps the people as others keep hens, and eats only the old. Visitors are asked whose they are."
    subjects: [troll]
    creature: trolls
    tone: dark
  - when: being, small
    who: "master cat"
    text: "A cat called **{person}**, as big as a calf, owns the place. It has killed everything dangerous for a mile around, and is getting bored."
    subjects: [cat]
    tone: comic
    creature: mountain-lions
    wants: "something new to hunt"
  - when: being, small
    who: "hearth drake"
    text: "**{person}**, a salamander, rules from the hearth and puts out every fire when crossed. Bring a gift of {coal|sandalwood}."
    subjects: [salamander, fire]
    creature: salamander
  - when: being, small, not lone, not monastery
    who: "ruling hag"
    text: "The hag **{person}** calls everyone here her grandchildren. Guests who accept a second helping are adopted."
    subjects: [hag]
    creature: hag
    wants: "more grandchildren"
  - when: being, small
    who: "voice in the well"
    text: "Orders come up the well from **{person}**, who has never been wrong. Strangers are lowered to be looked at, and one in ten is kept."
    subjects: [well, voice]
    creature: undine
    features: [{words: "well", symbol: well}]
  - when: being, hamlet
    who: "ruling giantess"
    text: "The giantess **{person}** sits with the settlement between her feet. She is short-sighted, and picks up visitors to see them."
    subjects: [giant]
    tone: comic
    creature: hill-giant
  - when: being, not small
    who: "ruling dragon"
    text: "The dragon **{person}** has lent out its whole hoard locally, and burns one defaulter's house each year. This year's is hiring."
    subjects: [dragon, debt]
    creature: dragon
    wants: "its interest, on the day"
  - when: being, not small
    who: "ruling spider"
    text: "**{person}**, a vast spider, runs a thread to every door. Visitors wear one on the wrist, and she feels their pulse in it."
    subjects: [spider]
    creature: sentient-spider
  - when: being, not small
    who: "bronze magistrate"
    text: "A bronze automaton, **{person}**, governs by its dead maker's instructions. It runs down at dusk, and winding it earns one request."
    subjects: [automaton]
    creature: bronze-guardian
    wants: "to be wound"
  - when: being, not small
    who: "queen bee"
    text: "The swarm called **{person}** rules, taking human shape for audiences. Any bee may be listening, and killing one is treason."
    subjects: [bee]
    creature: stinging-swarm
    climates: [mild, hot]
  - when: being, not small
    who: "elf lord"
    text: "The elf **{person}** agreed to mind the place for a moment, two centuries ago. Appointments are given to the nearest decade."
    subjects: [elf]
    tone: comic
    creature: fey-noble
  - when: being, not small
    who: "two-headed ruler"
    text: "The two-headed giant **{person}** rules, one head generous and one shrewd. They sleep in turns; the doorkeeper sells the timetable."
    subjects: [giant]
    tone: comic
    creature: two-headed-giant
  - when: being, not small
    who: "veiled gorgon"
    text: "**{person}**, a gorgon, governs ably from behind a screen. Petitioners wait among earlier petitioners who peeped."
    subjects: [gorgon]
    creature: medusa
    tone: comic
  - when: being, not small
    who: "bound demon"
    text: "The demon **{person}** was bound to rule justly and hates every verdict. It offers visitors fortunes to scuff the chalk circle."
    subjects: [demon]
    creature: demon
    wants: "the chalk circle scuffed"
  - when: being, not small
    who: "ruling toad"
    text: "A toad the size of a barn, **{person}**, has sat here since before the houses. It swallows the condemned, and knows all that they knew."
    subjects: [toad]
    creature: ancient-toad
  - when: being, not small
    who: "griffin lord"
    text: "The griffin **{person}** rules from the highest roof, and levies one {horse|mule|dog} in every ten. Large parties should arrive separately."
    subjects: [griffin]
    creature: griffon
    features: [{words: "highest roof", symbol: tower}]
  - when: being, not small, not camp
    who: "ruling serpent"
    text: "**{person}**, a serpent, lies coiled through every cellar. She tastes lies on the air, and has visitors state their business twice."
    subjects: [serpent]
    creature: naga
  - when: being, not small
    who: "ruling fungus"
    text: "A fungus named **{person}** underlies the place and rules through whoever last ate of it. Guests are offered the honour."
    subjects: [fungus]
    creature: mushroom-folk
    wants: "a fresh mouth to speak through"
  - when: being, not small
    who: "minotaur prince"
    text: "The minotaur **{person}** grants any reasonable petition that reaches him, and adds to the corridors every year."
    subjects: [minotaur, maze]
    creature: minotaur
    features: [{words: "corridors", symbol: court}]
  - when: being, not small
    who: "ruling cloud"
    text: "A thundercloud, **{person}**, has hung over the place for a century. It waters the fields of the obedient, and has struck eleven rebels dead."
    subjects: [cloud, lightning]
    creature: ruling-cloud
  - when: being, river or coast, not lone
    who: "water lord"
    text: "**{person}**, a catfish older than the houses, rules from the landing stage. Audiences are held underwater and kept brief."
    subjects: [fish]
    tone: comic
    creature: giant-pike
    features: [{words: "landing stage", symbol: quay}]
  - when: theocracy, small, not lone
    who: "hermit"
    text: "The hermit **{person}** came here to be alone and was followed. His rule consists of shouting 'Go away', which is much interpreted."
    subjects: [hermit]
    tone: comic
    creature: hermit
    wants: "to be alone"
  - when: theocracy, small
    who: "dreaming priestess"
    text: "**{person}** rules by what she dreams. She has dreamed of armed strangers three nights running, and will not say how it ended."
    subjects: [dream]
    creature: acolytes
  - when: theocracy, small
    who: "prophet"
    text: "The prophet **{person}** expects the world to end next month, as usual, and will agree to any terms payable later."
    subjects: [prophecy]
    tone: comic
    creature: zealot
  - when: theocracy, small, not lone
    who: "confessor"
    text: "The confessor **{person}** hears everyone's sins at supper, guests included, and rules by what she knows."
    subjects: [confession]
    creature: priest
  - when: theocracy, small
    who: "shrine-keeper"
    text: "**{person}** keeps the shrine and holds that all property is the shrine's, on loan. This includes what you arrived with."
    subjects: [shrine]
    creature: acolytes
    features: [{words: "shrine", symbol: shrine}]
  - when: theocracy, not small
    who: "high abbess"
    text: "High Abbess **{person}** was a general once, and sets penances that look very like scouting missions."
    subjects: [penance]
    creature: high-priest
  - when: theocracy, not small, not camp
    who: "holy child"
    text: "**{person}**, aged six, is the high priestess reborn, and remembers being poisoned. She has not yet said by whom."
    subjects: [child, poison]
    creature: commoner
    wants: "to be sure of the poisoner before she speaks"
  - when: theocracy, not small
    who: "walled-up saint"
    text: "The anchoress **{person}** rules through a slot in a wall. She wants the outdoors described before she hears any business."
    subjects: [anchoress]
    creature: priest
    wants: "to hear what the sky is doing"
  - when: theocracy, not small
    who: "keeper of the calendar"
    text: "Archpriest **{person}** declares which days are too holy for trade or travel, often at an hour's notice."
    subjects: [calendar]
    creature: priest
  - when: theocracy, not small
    who: "purifier"
    text: "The purifier **{person}** ranks everyone by cleanliness of soul. Strangers start at the bottom, and may touch no food or well until they have paid 5 gp to be washed."
    subjects: [bath]
    creature: priest
  - when: theocracy, not small
    who: "fasting patriarch"
    text: "Patriarch **{person}** fasts until he is obeyed. He is near death, and the people will kill whoever is found to be defying him."
    subjects: [fast]
    creature: hermit
    wants: "to be obeyed"
  - when: theocracy, not small
    who: "lot-caster"
    text: "Priests govern by sacred dice, thrown by **{person}**. A refused request may be rolled again for 10 gp."
    subjects: [dice]
    tone: comic
    creature: priest
  - when: theocracy, not small
    who: "scripture reader"
    text: "**{person}** rules from a scripture with its last pages missing, and funds anyone who claims to know where they are."
    subjects: [scripture]
    creature: priest
    wants: "the last pages"
  - when: theocracy, not small
    who: "inquisitor"
    text: "Inquisitor **{person}** governs, and has run out of heretics. Visitors are asked about the soul, and a clerk takes down the answers."
    subjects: [heresy]
    creature: priest
    wants: "a heretic"
  - when: theocracy, not small
    who: "barefoot prelate"
    text: "The prelate **{person}** rules in rags from a doorstep, and hears the worst-dressed petitioner first."
    subjects: [rag]
    creature: priest
  - when: theocracy, not small
    who: "oracle"
    text: "The oracle **{person}** gives decrees while drunk on holy fumes. Sober, she quietly asks visitors what she said."
    subjects: [oracle]
    creature: shaman
    wants: "to know what she has decreed"
  - when: theocracy, not small
    who: "flagellant hierarch"
    text: "Hierarch **{person}** is flogged in public for every crime committed here. The people love him, and deal with offenders themselves."
    subjects: [flogging]
    creature: priest
    wants: "a week without a crime"
    tone: dark
  - when: theocracy, not small
    who: "relic-bearer"
    text: "Whichever priest can lift the great reliquary rules. **{person}** no longer can, and needs to learn why before the next feast."
    subjects: [reliquary]
    creature: priest
    wants: "to lift the reliquary again"
  - when: theocracy, not small
    who: "doubting high priest"
    text: "High Priest **{person}** has publicly lost his faith but cannot resign. He rewards travellers for evidence either way."
    subjects: [doubt]
    creature: priest
    wants: "proof, either way"
  - when: theocracy, not small, not camp
    who: "flame-tender"
    text: "**{person}** rules while the temple flame burns. All other fires are lit from it, and visitors' flints are held at the gate."
    subjects: [fire]
    creature: priest
    features: [{words: "temple flame", symbol: temple}, {words: "gate", symbol: gate}]
  - when: tyranny, small, not lone
    who: "retired bandit"
    text: "**{person}**, a bandit, stopped here one winter and never left the best chair. Guests pay {a tenth|a boot each|their best weapon} and the rest would pay more to be rid of him."
    subjects: [bandit]
    creature: bandit-chief
  - when: tyranny, small, not lone, not monastery
    who: "matriarch"
    text: "Grandmother **{person}** rules with a stick and a frequently altered will. She names visitors as heirs to frighten the others."
    subjects: [will]
    tone: comic
    creature: commoner
  - when: tyranny, small, not lone
    who: "kennel-master"
    text: "The dogs obey only **{person}**, so everybody else does too. Visitors leave when she calls them off."
    subjects: [dog]
    creature: hunter
    foes: [{creature: war-dog, number: 5, layer: landmark, peaceful: true}]
  - when: tyranny, small, not lone
    who: "overseer"
    text: "**{person}** locks up everyone's boots at night so that none can run away, and offers to have yours cleaned."
    subjects: [boot]
    creature: slaver
    tone: dark
  - when: tyranny, small, not lone
    who: "poisoner"
    text: "**{person}** claims to have poisoned everyone, and doles out the antidote daily. Guests are pressed to take a drink."
    subjects: [poison]
    creature: alchemist
    tone: dark
  - when: tyranny, not small
    who: "protector"
    text: "Protector **{person}** took emergency powers against a raid, twenty years ago, and secretly pays the raiders to stay in sight."
    subjects: [raid]
    creature: captain
    wants: "the emergency to last"
  - when: tyranny, not small
    who: "branded tyrant"
    text: "**{person}** came here as a slave, and now owns those who bought her. She frees any captive brought before her, and kills the owner."
    subjects: [slave]
    creature: champion
    wants: "an end of all owners"
  - when: tyranny, not small
    who: "former hangman"
    text: "**{person}**, once the hangman, worked up through his superiors. He still does the work himself, and lets the condemned buy a substitute."
    subjects: [hangman]
    creature: veteran
  - when: tyranny, not small
    who: "spymistress"
    text: "**{person}** pays half the people to watch the other half. Visitors are assigned an informer, who makes a decent guide."
    subjects: [spy]
    creature: master-thief
  - when: tyranny, not small
    who: "sleepless despot"
    text: "The despot **{person}** has not slept since he had his brother killed. He holds trials at night, and offers 300 gp for one hour's rest."
    subjects: [sleep, guilt]
    creature: captain
    wants: "one hour's sleep"
  - when: tyranny, not small
    who: "usurper"
    text: "The usurper **{person}** employs six doubles. All give orders, and it is dangerous to disobey any of them."
    subjects: [double]
    tone: comic
    creature: duellist
  - when: tyranny, not small
    who: "builder tyrant"
    text: "**{person}** is raising a colossal statue of himself, and takes a day's labour from everyone who passes. It has killed forty so far."
    subjects: [statue]
    creature: captain
    wants: "to see his own face finished"
    features: [{words: "colossal statue", symbol: statue}]
    tone: dark
  - when: tyranny, not small
    who: "liberator"
    text: "**{person}** overthrew the last tyrant and kept the cells. Those who stormed the gate beside her are in them now."
    subjects: [liberator]
    creature: captain
  - when: tyranny, not small
    who: "masked despot"
    text: "The despot **{person}** has worn an iron mask for ten years. Some say that it has had three wearers, and those who say so vanish."
    subjects: [mask]
    creature: knight
  - when: tyranny, not small
    who: "hostage-taker"
    text: "**{person}** keeps one member of each leading family chained in her hall, and dines among them. Visitors are asked to leave one too."
    subjects: [hostage]
    creature: captain
    features: [{words: "her hall", symbol: hall}]
  - when: tyranny, not small
    who: "merry tyrant"
    text: "The tyrant **{person}** has forbidden mourning for those he hanged. Their families pay strangers to visit the graves."
    subjects: [mourning]
    tone: dark
    creature: captain
    features: [{words: "graves", symbol: graves}]
  - when: tyranny, not small
    who: "gambling warlord"
    text: "The warlord **{person}** makes prisoners fight for their lives each market day. Any visitor may take a prisoner's place."
    subjects: [duel, prisoner]
    creature: warlord
    tone: dark
  - when: tyranny, not small
    who: "frightened dictator"
    text: "**{person}** was foretold death by a {red-haired|left-handed} stranger, and has every arrival examined with that in mind."
    subjects: [prophecy]
    wants: "to find the stranger first"
  - when: tyranny, not small
    who: "physician despot"
    text: "Doctor **{person}** rules by declaring opponents infectious. Visitors need a certificate of health, renewed daily."
    subjects: [physician]
    creature: alchemist
  - when: tyranny, not small
    who: "gaoler"
    text: "**{person}** came as gaoler to a prison colony, and has burned the list of release dates. Nobody leaves without her pass, visitors included."
    subjects: [prison]
    creature: sergeant
  - when: oligarchy, small, not lone, not monastery
    who: "senior aunt"
    text: "The aunts decide everything while shelling peas. **{person}** announces the verdict, which favours visitors who sat down and helped."
    subjects: [aunt, pea]
    tone: comic
    creature: commoner
  - when: oligarchy, small, not lone
    who: "senior partner"
    text: "The founding partners still rule by shares. **{person}** would sell hers, with its casting vote, for 150 gp."
    subjects: [share]
    creature: merchants
    wants: "150 gp, and to be gone"
  - when: oligarchy, small, not lone
    who: "old campaigner"
    text: "Survivors of one mercenary company run the place. **{person}** speaks for them, and listens only to people with scars."
    subjects: [scar]
    creature: veteran
  - when: oligarchy, small, not lone
    who: "first keyholder"
    text: "The strongbox has three locks, and their keyholders rule. **{person}** is willing enough, but the others are never both home."
    subjects: [key]
    tone: comic
    creature: commoner
  - when: oligarchy, small, not lone
    who: "cow-owner"
    text: "Only those who own a {cow|plough|boat} have a say. **{person}** has two, and makes sure that none is for sale."
    subjects: [property]
    creature: commoner
  - when: oligarchy, not small
    who: "guild warden"
    text: "Five guilds rule under Warden **{person}**. Only members may buy or sell, and a starving sixth trade is arming."
    subjects: [guild]
    creature: merchants
  - when: oligarchy, not small
    who: "masked speaker"
    text: "A masked council governs through **{person}**. Everyone knows them by their shoes, and it is a grave offence to show it."
    subjects: [mask, shoe]
    tone: comic
  - when: oligarchy, not small
    who: "eldest elder"
    text: "The seven oldest residents rule. **{person}**, aged 103, must be shouted at, and pays well for tonics."
    subjects: [age]
    tone: comic
    creature: commoner
    wants: "to reach 104"
  - when: oligarchy, not small
    who: "chief creditor"
    text: "A ring of moneylenders led by **{person}** governs. Visitors are urged to borrow, since only borrowers are thought worth protecting."
    subjects: [debt]
    creature: merchants
  - when: oligarchy, not small
    who: "master of the hunt"
    text: "A hunting club holds all power. **{person}** can get a petitioner a hearing, in return for the head of something dangerous."
    subjects: [hunt]
    creature: master-hunter
    wants: "a head that the club has not got"
  - when: oligarchy, not small
    who: "water baron"
    text: "The well-owners rule, chaired by **{person}**. Those who displease them are sold no water."
    subjects: [well]
    creature: merchants
    features: [{words: "well", symbol: well}]
  - when: oligarchy, not small
    who: "senior dowager"
    text: "Six dowagers govern from a card table. **{person}** stakes offices, licences and prisoners, and they are short of a player."
    subjects: [card]
    tone: comic
    wants: "a new player, with something to lose"
  - when: oligarchy, not small
    who: "herald of the founders"
    text: "Only the founders' descendants hold office. **{person}** keeps the pedigrees, and can discover yours for 100 gp."
    subjects: [pedigree]
  - when: oligarchy, not small, not camp
    who: "keeper of the pact"
    text: "Five families rule by a pact with something under the meeting hall. **{person}** must take it this year's payment, and wants company."
    subjects: [pact]
    wants: "company on the way down"
    features: [{words: "meeting hall", symbol: hall}]
  - when: oligarchy, not small
    who: "tontine chair"
    text: "Members of a tontine rule, and the last alive gets everything. **{person}**, one of five remaining, interviews all armed arrivals."
    subjects: [tontine]
    wants: "to outlive four people"
  - when: oligarchy, not small
    who: "chief miller"
    text: "The owners of the four mills govern, and **{person}** sets the size of the bushel each morning. The hungry have burned one mill already."
    subjects: [mill, measure]
    creature: merchants
    features: [{words: "mills", symbol: mill}]
  - when: oligarchy, not small
    who: "captain of the butts"
    text: "The ten best archers form the council, under **{person}**. Any stranger may shoot for a seat at midsummer."
    subjects: [archer]
    creature: master-hunter
  - when: oligarchy, not small
    who: "highest bidder"
    text: "Council seats are auctioned yearly. **{person}** overpaid for the first chair, and charges for audiences by the minute."
    subjects: [auction]
    tone: comic
    creature: merchants
    wants: "his money back"
  - when: oligarchy, not small
    who: "retired adventurer"
    text: "A retired adventuring party rules, still squabbling over shares. **{person}** knows every trick and has visitors' poles and sacks counted."
    subjects: [adventurer]
    tone: comic
    creature: master-thief
  - when: oligarchy, not small
    who: "senior examiner"
    text: "Those who passed the great examination govern, all eight of them. **{person}** sold the answers to four, and is being followed."
    subjects: [examination]
    creature: apprentice
    wants: "to know who is following"
  - when: oligarchy, not small
    who: "chief armourer"
    text: "The arms-makers rule through **{person}**, and peace is ruining them. They pay well for any news that might start a war."
    subjects: [weapon, war]
    creature: merchants
    wants: "a war"
  - when: absolute, small
    who: "exiled emperor"
    text: "**{person}** is emperor of all he can see from the roof. He receives travellers as ambassadors and expects presents."
    subjects: [emperor]
    tone: comic
    creature: noble
  - when: absolute, small
    who: "farmer king"
    text: "King **{person}** wears the crown to do the milking. His word is law, and he will knight anyone who {mends a fence|finds his ram|clears the ditch}."
    subjects: [crown]
    tone: comic
    creature: farmers
  - when: absolute, small
    who: "last princess"
    text: "Princess **{person}** has only this left of a great realm, and grants the lost provinces to anyone willing to fetch them."
    subjects: [realm]
    creature: noble
    wants: "her provinces back"
  - when: absolute, small
    who: "self-crowned queen"
    text: "**{person}** found a crown among the {plants} and has been obeyed ever since. She asks nervously whether you have lost anything."
    subjects: [crown]
    tone: comic
    creature: commoner
    wants: "never to meet the crown's owner"
  - when: absolute, small, not lone
    who: "bedridden monarch"
    text: "Queen **{person}** rules from her bed, which is carried out to anything interesting. Visitors take a corner."
    subjects: [bed]
    tone: comic
    creature: commoner
  - when: absolute, not small
    who: "infant king"
    text: "King **{person}** is two. His every word is law, and his nurse explains what it was."
    subjects: [baby]
    tone: comic
    creature: commoner
    wants: "a nap"
    manner: "points, and shouts"
  - when: absolute, not small
    who: "disguised prince"
    text: "Prince **{person}** goes among his people in disguise. All pretend not to know him; strangers who oblige do well."
    subjects: [disguise]
    tone: comic
  - when: absolute, not small
    who: "untouchable queen"
    text: "Whatever Queen **{person}** admires becomes crown property. Her treasury holds three enchanted swords, and her cells their owners."
    subjects: [treasury]
    features: [{words: "treasury", symbol: keep}]
  - when: absolute, not small
    who: "hunting king"
    text: "King **{person}** governs only from the saddle. Petitioners must keep up with the hunt, and whoever makes the kill is heard first."
    subjects: [hunt]
    creature: master-hunter
  - when: absolute, not small
    who: "astronomer queen"
    text: "Queen **{person}** studies the stars, and has read in them the day that her realm ends. She will pay anything for an error."
    subjects: [star]
  - when: absolute, not small
    who: "one-year king"
    text: "**{person}** has total power for a year and is then banished. With six weeks left, he is asking travellers about the roads."
    subjects: [exile]
    wants: "somewhere safe to be in seven weeks"
  - when: absolute, not small
    who: "mourning queen"
    text: "Queen **{person}** has sat by her consort's body for twelve years, and governs from there. She offers half her realm for one word from him."
    subjects: [mourning]
    wants: "one word from her consort"
  - when: absolute, not small
    who: "infallible monarch"
    text: "King **{person}** may not be contradicted, on pain of death. He believes that his army is on its way home, and nobody dares tell him."
    subjects: [army]
    wants: "to see his army march in"
  - when: absolute, not small
    who: "conquering prince"
    text: "Prince **{person}** has sworn to double his realm before he is thirty. He buys maps and spies, and is twenty-nine."
    subjects: [conquest]
    creature: knight
    wants: "to double his realm this year"
  - when: absolute, not small
    who: "miser queen"
    text: "Queen **{person}** has sacked her whole court to save money, and answers the door herself. Bring your own candle."
    subjects: [miser]
    tone: comic
    wants: "to spend nothing"
  - when: absolute, not small, not monastery
    who: "much-married king"
    text: "King **{person}** has married six times for an heir, and buried five queens. The sixth is quietly looking for an escort."
    subjects: [wife, heir]
    tone: dark
    wants: "an heir"
  - when: absolute, not small
    who: "duelling queen"
    text: "Queen **{person}** has beaten all her nobles in single combat and taken their lands. She grants a boon for a good bout with {sabres|quarterstaves|fists}."
    subjects: [duel]
    creature: champion
    wants: "a worthy opponent"
  - when: absolute, not small
    who: "unseen sovereign"
    text: "Nobody may look at Sovereign **{person}**, who speaks from behind a curtain. The voice changed last winter."
    subjects: [curtain]
  - when: absolute, not small
    who: "reluctant king"
    text: "King **{person}** has fled the throne twice and been fetched back, for kings here are killed when the harvest fails. It looks poor."
    subjects: [harvest, sacrifice]
    wants: "to be far away by harvest"
  - when: absolute, not small, not monastery
    who: "matchmaking duchess"
    text: "Duchess **{person}** chooses every subject's trade and spouse, with annoying success. She starts on visitors after a week."
    subjects: [marriage]
    tone: comic
  - when: feudal, small
    who: "poor knight"
    text: "Sir **{person}** has one vassal, who owns the {horse|armour|only sword}. Any expedition needs the consent of both."
    subjects: [knight]
    tone: comic
    creature: veteran
  - when: feudal, small, not lone
    who: "petty baroness"
    text: "Baroness **{person}** has granted away the barn, the well and the dairy as fiefs. Guests pay separate respects at each."
    subjects: [fief]
    tone: comic
    features: [{words: "well", symbol: well}]
  - when: feudal, small, not lone, not monastery
    who: "hedge king"
    text: "King **{person}** rules through his grown children, each lord of a field and in revolt by turns. Visitors are asked to mediate."
    subjects: [revolt]
    tone: comic
  - when: feudal, not small
    who: "overshadowed count"
    text: "Count **{person}** is poorer than any of his vassals and dines with each in turn. First find out whose week it is."
    subjects: [poverty]
    tone: comic
  - when: feudal, not small
    who: "margravine"
    text: "Margravine **{person}** has a vacant fief with something living in it, and offers it to every capable stranger."
    subjects: [fief]
    creature: knight
    wants: "a tenant who will last"
  - when: feudal, not small
    who: "tourney duke"
    text: "Duke **{person}** keeps his barons from war with jousts, fought with sharp lances. He needs a stranger to kill one of them."
    subjects: [joust]
    creature: knight
  - when: feudal, not small, not camp
    who: "high chief"
    text: "Each lane has its own lord, sworn to **{person}**. Her safe-conduct holds only by daylight."
    subjects: [street]
    creature: thanes
  - when: feudal, not small
    who: "young heir"
    text: "**{person}**, newly crowned, has yet to receive homage from three old vassals, and needs imposing people to stand behind her."
    subjects: [homage]
    wants: "the homage of three old vassals"
  - when: feudal, not small
    who: "ring-giver"
    text: "King **{person}** holds his thanes by gifts and is running out. He buys treasure with land and titles."
    subjects: [gift]
    creature: thanes
    wants: "treasure to give away"
  - when: feudal, not small
    who: "hereditary liege"
    text: "Every office under Lord **{person}** is a fief. The Hereditary Doorkeeper outranks most guests and has troops of his own."
    subjects: [office]
    tone: comic
  - when: factions, small, not lone, not monastery
    who: "head of the elder branch"
    text: "Two branches of one family dispute the place. **{person}** heads the elder, and notes whose bench you sit on."
    subjects: [family]
  - when: factions, small, not lone
    who: "leader of the stayers"
    text: "Half the people want to move away; **{person}** leads the rest. Each side unpacks or packs the other's things, and yours."
    subjects: [packing]
    tone: comic
    wants: "everyone to stay"
  - when: factions, small
    who: "rival heir"
    text: "The founder left two wills. **{person}** holds the later, a cousin the one with a seal, and both want witnesses."
    subjects: [will]
    wants: "two witnesses"
  - when: factions, not small
    who: "captain of the greens"
    text: "Greens and Yellows, once racing teams, contest every office. **{person}** leads the Greens; a man was knifed last week for the colour of his cloak."
    subjects: [race]
    creature: duellist
  - when: factions, not small, not camp
    who: "boss of the porters"
    text: "Porters, butchers and priests each collect their own taxes. A receipt from **{person}**, the porters' boss, works in about half the streets."
    subjects: [tax]
    creature: thugs
  - when: factions, not small, not camp
    who: "pretender"
    text: "Three pretenders hold court in three taverns. **{person}** is ahead this month, having the chair and one of the sceptres."
    subjects: [pretender]
    tone: comic
    wants: "the other sceptre"
  - when: factions, not small, not monastery
    who: "widows' speaker"
    text: "The widows of a lost war, under **{person}**, hold the granary against the officers who came home. Both sides are hiring."
    subjects: [widow, granary]
    creature: militia
    features: [{words: "granary", symbol: hall}]
  - when: factions, not small
    who: "newcomers' leader"
    text: "Old families hold the hall and newcomers hold the granary. **{person}**, whose people may not be buried here, recruits at the gate."
    subjects: [newcomer]
    features: [{words: "hall", symbol: hall}, {words: "granary", symbol: house}]
  - when: factions, not small, not camp
    who: "apprentices' captain"
    text: "Masters rule the ground floors, and apprentices under **{person}** the attics and roofs. Your lodging decides your politics."
    subjects: [apprentice]
    creature: thieves
  - when: factions, not small
    who: "holder of the mace"
    text: "Whichever clan holds the civic mace governs. **{person}** has had it since last night, and is hiring."
    subjects: [mace]
    tone: comic
    creature: thugs
    wants: "to keep the mace until morning"
  - when: democracy, small, not lone
    who: "chair of supper"
    text: "Everyone votes at supper, with **{person}** in the chair. Ties are common, so guests are canvassed fiercely."
    subjects: [vote, supper]
    creature: commoner
  - when: democracy, small, not lone
    who: "short-straw reeve"
    text: "**{person}** was elected reeve while out of the room, and will call a fresh vote if any visitor seems eligible."
    subjects: [vote]
    tone: comic
    creature: commoner
    wants: "to be voted out"
  - when: democracy, small, not lone
    who: "holder of the ladle"
    text: "Nothing is decided until all agree, and **{person}** passes the speaking-ladle round until they do. Ask for things early."
    subjects: [ladle]
    tone: comic
    creature: commoner
  - when: democracy, not small
    who: "mayor"
    text: "Mayor **{person}** faces election every month and will promise visitors anything. Collect within the week."
    subjects: [vote]
    tone: comic
    wants: "next month's votes"
  - when: democracy, not small
    who: "judge of shouts"
    text: "The assembly votes by shouting, and blind **{person}** judges which side was louder. He has been told how to hear tomorrow's vote, or die."
    subjects: [vote, threat]
    creature: commoner
    wants: "to hear truly, and live"
  - when: democracy, not small
    who: "keeper of potsherds"
    text: "Each year the citizens vote one person into exile. **{person}**, who presides, knows that this year's shards were written in advance."
    subjects: [exile]
  - when: democracy, not small
    who: "proxy-holder"
    text: "The dead keep their votes, cast by their heirs. **{person}**, last of a large family, is the person to persuade."
    subjects: [vote, dead]
  - when: democracy, not small
    who: "tribune"
    text: "Tribune **{person}** was elected by the poor, and has survived two stabbings. She needs guards who have no relatives here."
    subjects: [tribune]
    wants: "guards who cannot be got at"
  - when: democracy, not small
    who: "speaker"
    text: "Citizens vote on every death sentence, with black and white stones. Speaker **{person}** lets any stranger plead for the accused."
    subjects: [trial]
  - when: democracy, not small
    who: "rope warden"
    text: "Every office is filled by lot. **{person}**, a swineherd, has drawn the war command just as raiders are reported, and begs for advice."
    subjects: [lot, raid]
    creature: commoner
    wants: "advice, quickly"
  - when: magocracy, small
    who: "hedge witch"
    text: "The witch **{person}** rules, and the livestock includes {two former objectors|a tax collector|her first husband}. Guests should ask before eating anything."
    subjects: [witch]
    tone: comic
    creature: witch
  - when: magocracy, small
    who: "stranded apprentice"
    text: "**{person}**, an apprentice, governs until the master comes back out of the mirror. Visiting scholars are begged to look at it."
    subjects: [mirror]
    creature: apprentice
    wants: "the master back"
  - when: magocracy, small, not lone
    who: "experimenter"
    text: "The wizard **{person}** keeps the settlement as an experiment. Visitors spoil the results, and are paid to drink something instead."
    subjects: [experiment]
    tone: comic
    creature: wizard
  - when: magocracy, not small
    who: "archmage"
    text: "Archmage **{person}** lives backwards on alternate days, and may thank or punish visitors for things they have yet to do."
    subjects: [time]
    tone: comic
    creature: archmage
  - when: magocracy, not small
    who: "weather-worker"
    text: "A college under **{person}** rules by allotting the rain. The fields of those who spoke against it are dust."
    subjects: [rain]
    creature: sorcerer
  - when: magocracy, not small
    who: "illusionist"
    text: "The illusionist **{person}** governs, and the granaries look full. People are growing thin, and do not know why."
    subjects: [illusion]
    creature: illusionists
  - when: magocracy, not small
    who: "rector"
    text: "Mages rank by the spirits they have bound. Rector **{person}** holds nine, is losing her grip on one, and dares tell no colleague."
    subjects: [spirit]
    creature: wizard
    wants: "help with the ninth spirit, in secret"
  - when: magocracy, not small
    who: "diviner"
    text: "The diviner **{person}** rules by foresight, and jails people for what they will do. One cell has been made ready for a stranger."
    subjects: [prophecy, prison]
    creature: wizard
  - when: magocracy, not small
    who: "shadow-keeper"
    text: "The sorcerer **{person}** holds every subject's shadow as security, and uses them as messengers. Guests deposit theirs until departure."
    subjects: [shadow]
    creature: sorcerer
    foes: [{creature: shadow, number: 4, layer: landmark, peaceful: true}]
  - when: magocracy, not small
    who: "wearer of the hat"
    text: "An enchanted hat chooses which mage rules. It is on **{person}** at present, but turns to look at newcomers."
    subjects: [hat]
    tone: comic
    creature: hedge-wizard
    wants: "to keep the hat's attention"
  - when: anarchy, not small
    who: "burier of the dead"
    text: "The council was slaughtered last winter and nobody dares succeed it. **{person}** buries each night's dead, and knows who killed them."
    subjects: [burial]
    creature: labourer
    wants: "one night with nobody to bury"
    tone: dark
  - when: anarchy, not small, not camp
    who: "barricade keeper"
    text: "Each street guards its own barricade. **{person}** holds the one by the well, and needs help keeping it open to all."
    subjects: [barricade, well]
    creature: veteran
    wants: "to keep the well open to all"
    features: [{words: "well", symbol: well}, {words: "barricade", symbol: palisade, across: true}]
  - when: anarchy, small, not lone
    who: "freed captive"
    text: "They escaped one chain gang together and swore to have no chief. **{person}** keeps watch for the owners, and questions every stranger."
    subjects: [slave]
    creature: labourer
    wants: "warning of the owners"
  - when: imposed, not small
    who: "occupying captain"
    text: "Captain **{person}** hangs ten residents for each soldier killed. A sentry has been missing since yesterday, and she wants him found alive."
    subjects: [reprisal]
    tone: dark
    creature: captain
    wants: "the sentry found alive"
  - when: imposed, not small
    who: "governor"
    text: "Governor **{person}** has understated the harvest for years to keep the people fed. An auditor is coming, and must be delayed."
    subjects: [harvest, audit]
    wants: "the auditor delayed"
  - when: imposed, not small, not camp
    who: "puppet lord"
    text: "**{person}** opened the gate to the conquerors to prevent a sack, and rules for them. His own daughter leads the resistance."
    subjects: [turncoat, daughter]
    wants: "never to have to arrest his daughter"
    features: [{words: "gate", symbol: gate}]
  - when: imposed, small, not lone
    who: "overseer"
    text: "The overseer **{person}** must meet a quota or lose a hand. He works the people by torchlight, and will buy any shortfall from strangers."
    subjects: [quota]
    creature: slaver
    wants: "to meet the quota"
    tone: dark
  - when: being, not small
    who: "ruling vampire"
    text: "The vampire **{person}** takes one life a year, by lot, and has kept off war and plague for a century. Volunteers' families are ennobled."
    subjects: [vampire]
    creature: vampires
    tone: dark
  - when: being, not small
    who: "fallen angel"
    text: "**{person}**, a winged and burning exile from heaven, judges every case truly. Few can bear it, and petitioners are advised to settle."
    subjects: [angel]
    creature: angel
  - when: being, not small
    who: "ruling lion"
    text: "The stone lion **{person}** wakes only to pass sentence or lead the people to war. This month it has opened its eyes."
    subjects: [lion, statue]
    creature: living-statue
  - when: being, small, not lone, not monastery
    who: "barrow king"
    text: "**{person}**, a king dead a thousand years, guards these people as the last of his line. He tests guests with one sword stroke."
    subjects: [barrow, king]
    creature: barrow-king
    wants: "his line to go on"
  - when: theocracy, not small
    who: "high priestess"
    text: "High Priestess **{person}** has burned six people to end a drought. It has not rained, and she is asking about strangers."
    subjects: [drought, sacrifice]
    tone: dark
    creature: high-priest
    wants: "rain"
  - when: theocracy, not small
    who: "healing abbot"
    text: "Abbot **{person}** heals by taking others' sickness on himself, and has a month to live. Three zealots are arming for the succession."
    subjects: [healing]
    creature: priest
    wants: "a peaceful succession"
    foes: [{creature: zealot, number: 3, layer: landmark, peaceful: true}]
  - when: theocracy, not small
    who: "crusading prelate"
    text: "The prelate **{person}** is melting the ploughs for a holy war. She pays scouts 5 gp a day, and has not named the enemy."
    subjects: [crusade]
    creature: high-priest
  - when: tyranny, not small
    who: "tyrant"
    text: "**{person}** posts a list each dawn. Those on it may be killed for their goods, and anyone who lodges them is listed next."
    subjects: [list]
    tone: dark
    creature: captain
  - when: tyranny, not small
    who: "warlord"
    text: "The warlord **{person}** saved the place from a massacre and will never let it go. She rewards courage and kills anyone who grows popular."
    subjects: [warlord]
    creature: warlord
  - when: tyranny, not small
    who: "grieving despot"
    text: "Since his son was poisoned, **{person}** has put one household a month to the question. He would give half his treasury for the truth."
    subjects: [poison, torture]
    tone: dark
    creature: captain
    wants: "the truth about his son"
  - when: tyranny, small, not lone, not monastery
    who: "slave-taker"
    text: "**{person}** sells one of the household to passing dealers whenever money is short. It is short now, and he is counting the guests."
    subjects: [slave]
    tone: dark
    creature: slaver
    wants: "money, this week"
  - when: oligarchy, not small
    who: "grain factor"
    text: "Four grain factors rule, and keep bread just dear enough. **{person}** wants to break the ring, and needs to live until the vote."
    subjects: [grain]
    creature: merchants
    wants: "to live until the vote"
  - when: oligarchy, not small
    who: "eldest conspirator"
    text: "The seven who killed the last prince rule together. Two have died this year, and **{person}** is hiring guards from far away."
    subjects: [conspiracy]
    wants: "not to be the third"
  - when: oligarchy, not small
    who: "mine owner"
    text: "The mine owners govern through **{person}**. Every sentence, for any offence, is served underground, and the seams need more hands."
    subjects: [mine]
    creature: merchants
    wants: "more hands underground"
  - when: absolute, not small
    who: "dying queen"
    text: "Queen **{person}** is dying, and her heir is a cruel fool. She seeks strangers to find the elder child whom she gave away."
    subjects: [heir]
    wants: "her elder child found"
  - when: absolute, not small
    who: "young king"
    text: "King **{person}**, fifteen, has just had his regent strangled. He trusts nobody born here, and gives great commands to outsiders."
    subjects: [regent]
    wants: "servants who owe nothing to anyone here"
    tone: dark
  - when: absolute, not small
    who: "sacred king"
    text: "King **{person}** is wedded to the land, and the crops sicken when he does. He is hiding a wound that will not close."
    subjects: [wound, harvest]
    creature: knight
    wants: "a healer who can keep a secret"
  - when: feudal, not small
    who: "beleaguered duchess"
    text: "Duchess **{person}** called her vassals to war, and only one came. She offers the others' lands to whoever can take them."
    subjects: [vassal]
    creature: knight
    wants: "her faithless vassals broken"
  - when: feudal, not small
    who: "ransomed king"
    text: "King **{person}** is home from six years' captivity. The barons who withheld his ransom hold the castles, and he needs deniable swords."
    subjects: [ransom]
    creature: knight
    wants: "his castles back"
  - when: factions, not small, not camp
    who: "loyalist leader"
    text: "Those who fought the invader and those who served him share one street. **{person}** leads the first, and has a list of the second."
    subjects: [collaborator]
    creature: sergeant
  - when: democracy, not small
    who: "elected general"
    text: "**{person}** was voted command for one year of war. The year ends next week, and her soldiers are urging her to stay."
    subjects: [general]
    creature: captain
    wants: "a reason to lay down her command"
  - when: democracy, not small
    who: "speaker"
    text: "The assembly has voted to expel everyone foreign-born by winter. Speaker **{person}** must enforce it, and secretly pays guides to see them safe."
    subjects: [exile]
    wants: "every exile to arrive somewhere alive"
  - when: magocracy, not small
    who: "warding mage"
    text: "The mage **{person}** has not slept for six years, holding a ward against something overhead. She gives audiences of one sentence."
    subjects: [ward, sleep]
    creature: archmage
    wants: "someone to hold the ward for one night"
  - when: anarchy, small, not lone
    who: "keeper of the horn"
    text: "Nobody is in charge. **{person}** keeps the horn, and whoever blows it must {feed all who come|have seen blood|lead whatever follows}."
    subjects: [horn]
    creature: commoner
  - when: anarchy, small, not lone
    who: "last headman's child"
    text: "The last headman {was drowned|ran off with the seed corn|was taken for the taxes}, and nobody will be the next. Strangers are sent to his child, **{person}**."
    subjects: [election]
    creature: commoner
  - when: anarchy, small, not lone
    who: "go-between"
    text: "The households have not spoken since {a wedding|a boundary case|a bad winter}. **{person}** carries what must be said, and shades it."
    subjects: [feud]
    creature: commoner
  - when: anarchy, small, not lone
    who: "oldest inhabitant"
    text: "There is no ruler, only what was done last time. **{person}** remembers what that was, {for a price|less and less|as it suits one family}."
    subjects: [custom]
    creature: commoner
  - when: anarchy, small, not lone
    who: "scapegoat"
    text: "They settle everything by {lot|wrestling|a show of hands}. **{person}** is paid a loaf a day to be the headman when soldiers want one to flog."
    subjects: [blame]
    creature: commoner
  - when: anarchy, small, not lone
    who: "first settler"
    text: "Each came here to be left alone. **{person}** came first, and will go so far as to {point out an empty hut|lend a spade|say whom to avoid}."
    subjects: [squatter]
    creature: commoner
