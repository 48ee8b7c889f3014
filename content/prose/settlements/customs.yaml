customs:
  - when: lawless, not lone
    text: "Nothing is forbidden, with blade or spell. People sleep in turns, and advise guests to do likewise."
    subjects: [valuable]
  - when: no-theft
    text: "Thieves lose {a thumb|an ear|their boots}, but killers by sword or spell go free. Taking anything from the body is theft."
    subjects: [thief]
  - when: no-slaying, not steading, not lair, not lone
    text: "Swords and spells are your own affair, but whoever kills must take over the victim's work for life."
    subjects: [work]
  - when: no-undead, not being
    text: "Swords and spells pass freely, but every newcomer must fog a mirror. Those who cannot are burned."
    subjects: [mirror]
  - when: no-magic
    text: "Blades are welcome and magic is banned: known wizards wear locked mittens, and a companion holds the key."
    subjects: [mitten]
    tone: comic
  - when: no-weapons
    text: "Weapons and spellbooks go down a dry well in a basket. Hauling them up takes an hour, whatever the emergency."
    subjects: [well]
    features: [{words: "dry well", symbol: well}]
  - when: no-undead
    text: "Arms and magic are allowed. Whoever makes a corpse must bury it, bootlaces tied together, and hangs if it rises."
    subjects: [bootlace]
  - when: no-undead
    text: "Graves are guarded here. Anyone found near one with a spade is taken for a necromancer, and buried alive."
    subjects: [grave]
    features: [{words: "Graves", symbol: graves}]
    tone: dark
  - when: no-undead
    text: "Swords pass at once, and wizards when a dog has sniffed them for grave dirt. Those it barks at are turned away."
    subjects: [dog]
  - when: no-undead
    text: "Raising the dead is forbidden, but the next of kin may have a corpse asked one question. They pay 20 gp to anyone who can."
    subjects: [corpse]
  - when: no-undead, not steading, not lair
    text: "The dead rose here once, and everyone over thirty had to cut down a relative. Talk of necromancy starts a fight."
    subjects: [undead]
  - when: no-undead
    text: "Guests swear on the threshold to rob, harm and raise nobody. In return the whole place is bound to avenge them."
    subjects: [oath]
  - when: no-undead
    text: "Spells may be cast only in the open, before a witness. Whatever is done behind a shut door is taken for necromancy."
    subjects: [witness]
  - when: no-undead
    text: "Killers and thieves are driven out barefoot, with a night's start. Corpse-raisers get no start."
    subjects: [exile]
  - when: no-undead
    text: "Bones found in baggage are taken and buried, relics included. Those who bring in a lost body are lodged free."
    subjects: [bone]
  - when: no-undead
    text: "Guests keep their swords and spells, and must turn out with them if the dead walk. Whoever raised them goes in front."
    subjects: [undead]
  - when: no-undead, not being
    text: "Travellers are pricked with a pin, to catch the undead. Those who bleed may bring in any weapon or spell."
    subjects: [pin]
  - when: no-undead
    text: "Every body must be burned before the next sunset, a stranger's too. Friends who hope to have it revived must hide it."
    subjects: [pyre]
  - when: no-undead
    text: "Theft is repaid threefold, and killers hang. Necromancers are pressed under stones, and the last one can still be heard."
    subjects: [stone]
    tone: dark
    features: [{words: "stones", symbol: stones}]
  - when: no-undead
    text: "A party answers for its members. If one steals, kills or raises the dead, all are branded on the hand."
    subjects: [brand]
  - when: no-undead
    text: "Anyone bitten by the undead is chained up for nine days. Travellers are asked to show their wounds on arrival."
    subjects: [bite]
  - when: no-undead
    text: "A killer has until dawn to reach the victim's family and offer a price. After that anyone may strike him down."
    subjects: [ransom]
  - when: no-undead
    text: "Undead servants must be left outside, chained to a post. Whoever makes one here is burned with it."
    subjects: [post]
  - when: no-undead, not being
    text: "Newcomers must eat {hot mustard|raw onion|horseradish}, since the dead do not weep. Those who do weep keep their arms and spells."
    subjects: [tear]
    tone: comic
  - when: no-undead, not lone
    text: "Blades are worn openly and spells cast aloud. A hidden knife or a whispered charm is punished as an attempt at murder."
    subjects: [blade]
  - when: no-undead
    text: "A healer must stop when the patient dies; one word more is necromancy. The last was banished for saving a drowned boy."
    subjects: [healer]
  - when: no-undead, not steading, not lair
    text: "A necromancer escaped from here last year, and every hooded stranger is stopped. Her head is worth 100 gp."
    subjects: [necromancer]
  - when: no-undead, not lone
    text: "Weapons and magic pass. Anyone who raises a corpse is chained to it until one of them falls apart."
    subjects: [chain]
    tone: dark
  - when: no-undead
    text: "Armed strangers must name the last thing they killed. News of a destroyed undead earns a free bed."
    subjects: [undead]
  - when: no-undead
    text: "Nobody may cast a spell between dusk and dawn, for fear of what it wakes. Offenders spend a night tied among the graves."
    subjects: [night]
    features: [{words: "graves", symbol: graves}]
  - when: no-undead, not steading, not lair
    text: "Ghosts who return unbidden are protected, and their testimony is good in law. Calling one up costs the caller's tongue."
    subjects: [ghost]
  - when: no-undead, not being
    text: "Nobody inspects weapons or spellbooks. The dead may come in or go out only if carried; any that walk are burned."
    subjects: [undead]
  - when: no-undead, not steading, not lair
    text: "A thief works for the victim for a year. Killers and corpse-raisers are given a dangerous errand, and pardoned if they return."
    subjects: [errand]
  - when: no-undead, not steading, not lair
    text: "The accused must lay a hand on the corpse, which bleeds for its killer. After any death, strangers go first."
    subjects: [corpse]
  - when: no-undead, not lone
    text: "No one minds swords or sorcery. Whoever kills, even lawfully, sits three nights by the body to see it stays put."
    subjects: [vigil]
  - when: no-undead, small
    text: "Weapons may come to table, and wizards too. Meddle with the graves and you will be put in one."
    subjects: [grave]
    features: [{words: "graves", symbol: graves}]
  - when: no-undead, small
    text: "They have no lock-up. Thieves, killers and corpse-raisers are lowered into a dry pit until someone comes for them."
    subjects: [pit]
    features: [{words: "dry pit", symbol: pit}]
  - when: no-undead, small, not being
    text: "{ruler} feels each guest's wrist for a pulse. The living may keep their weapons and work what other magic they please."
    subjects: [pulse]
  - when: no-undead, small
    text: "Armed guests are welcome, and are expected to fight if the place is attacked. Corpse-raisers are burned out of their beds."
    subjects: [defence]
  - when: no-undead, small, not lone
    text: "Guests take a turn at the night watch, which faces the graves. Whoever sleeps on it is put out at once."
    subjects: [watch]
    features: [{words: "graves", symbol: graves}]
  - when: no-undead, small, not fortress
    text: "They could not stop an armed party, and say so. They describe killers and corpse-raisers to every later traveller."
    subjects: [gossip]
  - when: no-undead, small
    text: "A fighter pays for supper by splitting wood, and a wizard with one useful spell. A necromancer is sent away hungry."
    subjects: [supper]
  - when: no-undead, small
    text: "Flour is sifted over the graves each night, and guests' boots are examined each morning."
    subjects: [flour]
    features: [{words: "graves", symbol: graves}]
  - when: no-undead, steading or lair, not lone
    text: "They are too few to hang anyone. A murderer or corpse-raiser is given a farewell supper, with poison in it <endure 4d6>."
    subjects: [poison]
  - when: no-undead, small
    text: "Whoever has eaten their bread may not be harmed for three days. They do not offer it until they have looked you over."
    subjects: [bread]
  - when: no-undead, small
    text: "A skull or a black book in the baggage gets the whole party turned out, in any weather."
    subjects: [skull]
  - when: no-undead, small
    text: "Anyone who steals, kills or wakes the dead is never again spoken to or fed. One such lives close by, and would talk to anybody."
    subjects: [outcast]
  - when: no-undead, not small, not anarchy, not camp
    text: "Wardens note every weapon and wizard that comes in. After any killing, all on the list are held until it is solved."
    subjects: [list]
  - when: no-undead, not small, not anarchy, not camp
    text: "Weapons pass. Mages sign a register and leave a lock of hair, by which corpse-raisers are afterwards found."
    subjects: [hair]
  - when: no-undead, not small, not anarchy
    text: "Arms and spells are free. Murder victims may be raised for one hour, to testify; all other necromancy earns the stake."
    subjects: [testimony]
  - when: no-undead, not small, not anarchy, not camp
    text: "The gravediggers are the police, and well armed. They ignore swords and spells, but search carts for bodies."
    subjects: [gravedigger]
  - when: no-undead, not small, not anarchy, not camp
    text: "Duels with blade or spell are lawful before witnesses, and must stop at first blood. Whoever refuses one must leave by dusk."
    subjects: [duel]
  - when: no-undead, not small, not anarchy, not camp
    text: "Armed parties must leave {20|50|10} gp or one of their number as a pledge against killing, theft and necromancy."
    subjects: [pledge]
  - when: no-undead, not small, not anarchy
    text: "Informers get a necromancer's goods, so false charges are common. A visiting wizard should keep witnesses about."
    subjects: [informer]
  - when: no-undead, not small, not being
    text: "Swords and spells are lawful. Whoever walks after their own funeral is burned as undead, which has caught out several living people."
    subjects: [funeral]
    tone: comic
  - when: no-undead, not small
    text: "The graveyard has a higher wall than the houses, and archers who shoot without a challenge."
    subjects: [graveyard]
    foes: [{creature: archer, number: 4, layer: landmark, peaceful: true}]
    features: [{words: "graveyard", symbol: graves}]
  - when: no-undead, not small
    text: "Killers are judged by the victim's family, who may ask for blood, silver or service. Corpse-raisers get no trial."
    subjects: [revenge]
  - when: no-undead, not small
    text: "Anyone who hears the cry of 'Thief', 'Murder' or 'Dead walking' must join the chase, or share the sentence."
    subjects: [chase]
  - when: no-undead, not small
    text: "A felon is safe while touching the founder's stone. A woman accused of necromancy has clung there since spring, and says that she was framed."
    subjects: [sanctuary]
    features: [{words: "founder's stone", symbol: stones}]
  - when: no-undead, not small, not anarchy
    text: "A stranger needs a resident to stand surety, who will suffer the same sentence. Only the desperate offer, and they want favours."
    subjects: [surety]
  - when: no-undead, not small
    text: "Making undead is banned, but six skeletons older than the ban still stand guard. Nobody living knows their orders."
    subjects: [skeleton]
    foes: [{creature: skeleton, number: 6, layer: landmark, peaceful: true}]
  - when: no-undead, not small, not anarchy
    text: "Wizards must show their books on arrival. Any page that deals with the dead is cut out and locked in an iron chest."
    subjects: [book]
  - when: no-undead, not small, not anarchy
    text: "The condemned may choose the rope or a night in a certain barrow. Nobody has chosen the barrow for years."
    subjects: [barrow]
    features: [{words: "barrow", symbol: mound}]
  - when: no-undead, not small, not anarchy, not democracy, not factions
    text: "A killing may be pardoned in return for a dangerous service. Corpse-raising has no pardon."
    subjects: [pardon]
  - when: no-undead, river or coast, not being
    text: "Swords and spells go unchallenged. Suspected undead are held under water for a minute, with apologies to those who struggle."
    subjects: [ducking]
    tone: comic
  - when: no-magic
    text: "Swords may be worn, but a known caster goes gagged. Taking the gag off counts as assault."
    subjects: [gag]
    tone: dark
  - when: no-magic, not magocracy, not steading, not lair, not monastery
    text: "Magic is banned, and anyone who can read is suspected. Armed illiterates are made very welcome."
    subjects: [reading]
    tone: comic
  - when: no-magic
    text: "Spellbooks are sealed with wax on arrival and checked on leaving. A broken seal costs 50 gp; blades pass."
    subjects: [wax]
  - when: no-magic, not magocracy, not lone
    text: "Steel is honest and sorcery is not. Casters are shaved, branded and run out."
    subjects: [brand]
  - when: no-magic
    text: "Weapons pass. A spell once killed thirty people here; a caster is shown their graves the first time, and joins them the second."
    subjects: [grave]
    features: [{words: "their graves", symbol: graves}]
  - when: no-magic
    text: "Arms are allowed and spells are not. A wound that heals too fast is evidence enough for a flogging."
    subjects: [flogging]
    tone: dark
  - when: no-magic
    text: "A caged {finch|cricket} that sings near magic is carried past all baggage. Whatever it likes is buried; plain weapons pass."
    subjects: [cage]
  - when: no-magic, not magocracy
    text: "Weapons pass, but casting is banned, even to heal. The dying are carried past a boundary post, where a healer waits by night."
    subjects: [boundary]
    features: [{words: "boundary post", symbol: frame}]
  - when: no-magic, not magocracy
    text: "Keep your blades. A companion must answer for each wizard, and loses a hand if a spell is cast."
    subjects: [hand]
  - when: no-magic, not steading, not lair, not lone
    text: "Whoever works magic is blamed for every mishap of the following year, and billed. Swords are unrestricted."
    subjects: [blame]
    tone: comic
  - when: no-magic, small, not magocracy
    text: "Weapons are no trouble, but wizards sleep outside the fence and eat from a bowl that is afterwards broken."
    subjects: [bowl]
    features: [{words: "fence", symbol: palisade}]
  - when: no-magic, small, not magocracy
    text: "Keep your sword, but cast nothing: magic draws something out of the wilds, and last time it took a child."
    subjects: [child]
  - when: no-magic, small, not being
    text: "Weapons pass. {ruler} asks each guest 'Any magic?' and turns away those who say yes. Liars are smoked out of their beds."
    subjects: [smoke]
  - when: no-magic, small
    text: "Axes and bows go unremarked. Whoever works magic is turned out at night, without a light."
    subjects: [night]
  - when: no-magic, small
    text: "Guests keep their swords. Staffs and wands are sunk in a barrel of brine until they leave."
    subjects: [brine]
  - when: no-magic, not small, not anarchy, not camp
    text: "Witch-finders at the gate are paid by the wizard, and take 15 gp to find nothing. Weapons pass."
    subjects: [bribe]
    features: [{words: "gate", symbol: gate}]
  - when: no-magic, not small, not magocracy
    text: "Swords are legal, spells cost a finger each. Miracles are exempt, if a priest will sign for them."
    subjects: [finger]
    tone: dark
  - when: no-magic, not small, not camp, not anarchy
    text: "Casters must drink a grey tea that stops magic for a day. The gate-warden does not watch them swallow."
    subjects: [tea]
  - when: no-magic, not small, not magocracy
    text: "Sorcery is a hanging crime but stage conjuring is not, so accused wizards must show how the trick was done."
    subjects: [conjuring]
    tone: comic
  - when: no-magic, not small, not anarchy
    text: "Armed strangers walk straight in. Wizards are lodged in an iron-lined guest house, comfortably, with the bolt outside."
    subjects: [iron]
    features: [{words: "iron-lined guest house", symbol: house}]
  - when: no-magic, not small, not anarchy, not camp
    text: "A first spell costs 50 gp and a second the caster's tongue. Swords are unrestricted."
    subjects: [tongue]
  - when: no-weapons, not lone
    text: "Arms and magic are both banned. Tools are not, and everyone carries a remarkably large {mallet|sickle}."
    subjects: [tool]
    tone: comic
  - when: no-weapons
    text: "Blades and spellbooks are locked in a chest, and the key is given to a resident whom you are not shown."
    subjects: [key]
  - when: no-weapons, not lone
    text: "No weapon or spell has been used here since a massacre. People stand in front of anyone who draws, and do not move."
    subjects: [massacre]
  - when: no-weapons
    text: "Arms and spells are forbidden. Offenders are not touched, but every door shuts and stays shut."
    subjects: [door]
  - when: no-weapons
    text: "Weapons and wands are left on a rack among the {plants}. Nobody guards it, unless paid 1 gp a night."
    subjects: [rack]
    features: [{words: "rack", symbol: frame}]
  - when: no-weapons, not lone
    text: "Anyone who bears steel or works magic is outside the law, and may be robbed or killed freely."
    subjects: [outlaw]
  - when: no-weapons, small, not being
    text: "{ruler} takes charge of all swords and spellbooks, and gives them back a bowshot from the door."
    subjects: [sword]
  - when: no-weapons, small
    text: "No food, water or fire is given to anyone who wears a weapon or casts a spell."
    subjects: [hospitality]
  - when: no-weapons, small
    text: "Magic is forbidden and weapons are kept in the {bull's|boar's|gander's} pen. You may fetch yours whenever you like."
    subjects: [pen]
    tone: comic
    features: [{words: "pen", symbol: yard}]
  - when: no-weapons, small, not lone
    text: "Weapons and charms are left under a flat stone outside. Raiders have learned where it is."
    subjects: [stone]
    features: [{words: "flat stone", symbol: stones}]
  - when: no-weapons, not small, not camp, not anarchy
    text: "Arms and spellbooks are exchanged at the gate for numbered tokens, which circulate as money and are often stolen."
    subjects: [token]
    features: [{words: "gate", symbol: gate}]
  - when: no-weapons, not small, not camp, not anarchy
    text: "A gauge at the gate snaps any blade longer than a thumb. Spells are banned too; murders are done with cord."
    subjects: [gauge]
    features: [{words: "gate", symbol: gate}]
  - when: no-weapons, not small, not camp, not anarchy
    text: "Weapons and magic mean a year's labour. Religious ornaments are exempt, and a stall sells holy ribbons for swords."
    subjects: [ribbon]
    tone: comic
  - when: no-weapons, not small, not camp, not anarchy
    text: "Strangers leave their arms and charms at the gate. One of the keepers hires them out by night, to murderers."
    subjects: [murder]
    features: [{words: "gate", symbol: gate}]
  - when: no-weapons, not small, not camp, not anarchy
    text: "Spells and weapons are banned, and confiscated steel is added to a public statue. Sharp climbers can re-arm there."
    subjects: [statue]
    features: [{words: "public statue", symbol: statue}]
  - when: no-slaying, not steading, not lair
    text: "Killing and theft are forbidden, but any weapon or magic is allowed. A neighbour's dead uncle may take your coat."
    subjects: [zombie]
    tone: comic
  - when: no-slaying, not small
    text: "Arms and all magic are allowed. A murderer must pay to have the victim raised, in whatever condition."
    subjects: [resurrection]
  - when: no-slaying
    text: "Weapons and spells are unrestricted, but whoever strikes a blow must stand still for one in return."
    subjects: [blow]
  - when: no-slaying
    text: "Weapons are tied with a thread, and a broken thread needs explaining. Magic is free, and the dead are put to work."
    subjects: [thread]
  - when: no-slaying
    text: "Arms and spells are lawful if the living go unharmed. The dead have no rights, so travellers must guard their fallen."
    subjects: [corpse]
  - when: no-slaying, not steading, not lair
    text: "Swords must stay sheathed. Violence is banned but curses are not, so a wizard is offered work within the hour."
    subjects: [curse]
  - when: no-slaying, small, not lone
    text: "Bring any weapon or spell, but they can spare nobody, and hunt killers for life. Walking corpses are set to dig."
    subjects: [revenge]
  - when: no-slaying, small
    text: "Guests may bring swords, spells or skeletons, but whoever starts a fight is put outside for the night, unarmed."
    subjects: [night]
  - when: no-slaying, not small, not camp, not anarchy
    text: "Arms and all magic pass. Every life has a posted price, payable by the killer; strangers are {30|60|15} gp."
    subjects: [price]
  - when: no-slaying, not small, not camp, not anarchy
    text: "Murderers are hanged, raised and set to sweep the streets. Weapons and wizardry are unrestricted."
    subjects: [zombie]
    tone: dark
  - when: no-slaying, not small
    text: "Blades may be worn but never drawn, so enemies hire criers to insult each other. Any magic goes, if it leaves no bruise."
    subjects: [insult]
    tone: comic
  - when: no-theft, not steading, not lair
    text: "Only property is protected. A stranger may be killed freely, unless bound as a servant to some resident."
    subjects: [servant]
    tone: dark
  - when: no-theft, not steading, not lair
    text: "Only theft is a crime. Killings are left to the kin, and half the doors bear the red mark of an open feud."
    subjects: [feud]
  - when: no-theft
    text: "Blades, spells and bloodshed are private matters. Borrowing without asking gets you staked out on the {ground}."
    subjects: [stake]
  - when: no-theft, not steading, not lair
    text: "Theft means death, and murder means nothing. The poor go about in groups, and the rich hire guards by the hour."
    subjects: [guard]
  - when: no-theft, not steading, not lair
    text: "Killing by blade or spell is lawful, but the goods go to the heirs, and robbing a body is a hanging matter."
    subjects: [heir]
  - when: no-theft, small
    text: "Fight or enchant whom you please, outdoors. Touch the stores and you will be hunted to the edge of {province}."
    subjects: [store]
  - when: no-theft, small
    text: "Theft is the one crime, so guests' packs are perfectly safe. Guests keep their arms and spells, and should sleep in turns."
    subjects: [pack]
  - when: no-theft, not small, not anarchy
    text: "The watch ignores blades and spells, and steps over bodies to chase pickpockets. Carry a receipt for your sword."
    subjects: [receipt]
    tone: comic
  - when: no-theft, not small, not camp, not anarchy
    text: "Killing by sword or spell is legal with a day's notice, posted at the gate; read the board each morning. Thieves hang."
    subjects: [notice]
    features: [{words: "gate", symbol: gate}]
  - when: lawless, not lone
    text: "There is no law but vengeance. Ask how many kin a person has before drawing steel or casting a spell."
    subjects: [family]
  - when: lawless, not lone
    text: "Any weapon, spell or deed is allowed. Everyone keeps a loaded crossbow, and nobody comes when there is a scream."
    subjects: [crossbow]
  - when: lawless
    text: "No act is a crime. Stay armed and guard your wizard, for slavers pay 200 gp for one."
    subjects: [slaver]
    tone: dark
  - when: lawless
    text: "There is no law on arms, magic or anything else. What you put down is anyone's, so locals sleep on their boots."
    subjects: [boot]
  - when: lawless, small, not lone
    text: "No rule restrains sword or spell, but people remember. The last guest who took advantage is buried under the {gate|woodpile}."
    subjects: [burial]
  - when: lawless, small
    text: "They have no law and nothing worth taking, and look over your weapons and spellbooks with open interest."
    subjects: [poverty]
  - when: lawless, not small
    text: "Nothing is banned, armed or magical. In place of law there are bodyguards, at 2 gp a day, liable to be outbid."
    subjects: [bodyguard]
  - when: lawless, not small, not camp
    text: "Arms and spells are all the law there is. Robbers at the gate take a tenth and issue a ribbon, which others mostly respect."
    subjects: [robber]
    foes: [{creature: bandits, number: 6, name: "Gate robbers", layer: landmark, peaceful: true}]
    features: [{words: "gate", symbol: gate}]
  - when: lawless, not small, not camp
    text: "No weapon or spell is barred: murder and necromancy are advertised on shop signs. Stolen goods can be bought back by noon."
    subjects: [shop]
  - when: magocracy, magic-banned, not lone
    text: "Magic is the ruler's privilege. Anyone else who casts must choose between a lifetime's service and a branded tongue."
    subjects: [brand]
  - when: magocracy, magic-banned, not lone
    text: "Only those who govern may work magic, and they feel it when anyone else does. Hunters arrive within the hour."
    subjects: [hunter]
  - when: no-undead
    tone: comic
    subjects: [pulse]
    text: "Arms and spells are free, but the dead are barred. The usual greeting is to {take your pulse|pinch you|hold a feather to your nose}."
  - when: no-undead
    tone: comic
    subjects: [nap]
    text: "Only the walking dead are outlawed. Anyone who naps should wear a label, as burial is {prompt|competitive|paid by the head}."
  - when: no-undead
    tone: comic
    subjects: [coffin]
    text: "The dead may not walk, so they are buried with {a good book|no trousers|a very hard puzzle}. The living do as they like."
  - when: no-undead
    tone: comic
    subjects: [garlic]
    text: "The undead are kept off with garlic, which is in the {beer|soap|custard}. So is everybody else."
  - when: no-undead, small
    tone: comic
    subjects: [stake]
    text: "Nothing is banned but rising from the grave. They have one stake, never used, and look at pale guests wistfully."
  - when: no-undead, not small
    tone: comic
    subjects: [licence]
    text: "Necromancy needs a licence, for which the applicant must have been dead ten years. All else is allowed."
  - when: no-undead, not lone
    tone: comic
    subjects: [funeral]
    text: "Only the undead are banned. Funerals end with {three cheers and a padlock|everyone sitting on the lid|a false address read to the corpse}."
  - when: no-magic
    tone: comic
    subjects: [luck]
    text: "Blades are welcome but magic is not, and anything unexplained is loudly put down to {marsh gas|the cheese|swans}."
  - when: no-magic, not lone
    tone: comic
    subjects: [duck]
    text: "Magic is banned. Suspects are sniffed by an official {pig|duck|grandmother}, who can be bought with cake."
  - when: no-magic, not small
    tone: comic
    subjects: [beard]
    text: "Magic is banned, and beards over {a hand long|the legal whiteness|two to a household} must be explained."
  - when: no-weapons
    tone: comic
    subjects: [ticket]
    text: "Arms and spellbooks are handed in for a ticket. On leaving you get {somebody's|the next one on the pile|a raffle prize}."
  - when: no-weapons, not lone
    tone: comic
    subjects: [spoon]
    text: "Weapons and spells are banned, and everyone is terrifyingly good with a {spoon|wet towel|clog}."
  - when: no-slaying
    tone: comic
    subjects: [apology]
    text: "Fight as you please, short of killing. The winner must {cook the loser's supper|say 'well tried'|do the loser's mending}."
  - when: no-theft
    tone: comic
    subjects: [label]
    text: "Theft is the one crime, so everything is labelled, including {the labels|the puddles|you, by morning}."
  - when: lawless
    tone: comic
    subjects: [sign]
    text: "Nothing is forbidden. There are many signs to say so, and people get cross if you ignore them."
  - when: lawless, not lone
    tone: comic
    subjects: [tut]
    text: "There is no law at all, only tutting. Hardened killers have left in tears."
