# Every village, town and city has one of these for hire. `day` is the wage in gp, and 0 is for food alone.
fighters:
  - who: "archer"
    creature: archer
    text: "**{person}**, an archer, rarely misses. She keeps one black arrow apart, and will not say for whom."
    prices: {day: 3}
    subjects: [arrow]
  - who: "spearman"
    creature: guard
    text: "**{person}** is a steady spearman. All his pay goes to his children, whom he will expect you to keep if he dies."
    prices: {day: 2}
    wants: "to see his five children grown"
    subjects: [child]
  - who: "shield-bearer"
    creature: guard
    text: "**{person}** will stand in front of anyone, having been promised death by drowning. She will not enter a boat."
    prices: {day: 3}
    wants: "to die old, somewhere dry"
    subjects: [drowning]
  - who: "disgraced knight"
    creature: knight
    text: "The disgraced knight **{person}** brings her own armour, and will never again retreat."
    prices: {day: 8}
    wants: "a rearguard to die in"
    subjects: [knight]
  - who: "slinger"
    creature: slinger
    text: "**{person}**, a deadly slinger, claims to be eighteen. Someone is out looking for her."
    prices: {day: 1}
    wants: "not to be taken home"
    subjects: [sling]
  - tone: comic
    who: "crossbowman"
    creature: crossbowman
    text: "**{person}** has a huge crossbow. It takes two minutes to load, and he likes to save it."
    prices: {day: 3}
    wants: "a target worthy of the bolt"
    subjects: [crossbow]
  - who: "sole survivor"
    creature: veteran
    text: "**{person}**, a capable swordswoman, comes cheap. She is the sole survivor of five expeditions."
    prices: {day: 1}
    wants: "to bring one companion home alive"
    subjects: [survivor]
  - who: "pilgrim"
    creature: monk
    text: "**{person}** fights well with a staff for food alone, but must stop a full hour at every shrine."
    prices: {day: 0}
    wants: "to reach a shrine that may not exist"
    subjects: [monk]
  - tone: comic
    who: "rich runaway"
    creature: noble
    text: "**{person}** rides and fences, and stands everyone dinner. The family will hold you responsible."
    prices: {day: 0}
    wants: "a scar that will show at balls"
    subjects: [noble]
  - who: "old sergeant"
    creature: sergeant
    text: "Old Sergeant **{person}** keeps other hirelings from running, and organises them to demand more."
    prices: {day: 6}
    wants: "a pension for every soldier that he ever led"
    subjects: [sergeant]
  - who: "dog-handler"
    creature: hunter
    text: "**{person}** fights beside an old mastiff, and will leave anyone to die before she leaves the dog."
    prices: {day: 4}
    wants: "a warm hearth for the dog's last years"
    subjects: [dog]
    foes: [{creature: dog, name: Old mastiff, layer: landmark, peaceful: true}]
  - who: "butcher"
    creature: labourer
    text: "**{person}**, a butcher, knows where the joints are in anything, and asks for the carcass."
    prices: {day: 2}
    subjects: [butcher]
  - who: "deserter"
    creature: guard
    text: "**{person}** left an army on the night before it won. He drills alone each dawn, in a coat with the buttons cut off."
    prices: {day: 2}
    wants: "to stand his ground once, and be seen"
    subjects: [deserter]
  - who: "bear-wrestler"
    creature: brawler
    text: "**{person}** wrestled a bear at fairs until it died. She prefers to take foes alive, and is gentle with them after."
    prices: {day: 3}
    wants: "a cub"
    subjects: [bear]
  - who: "gate guard"
    creature: guard
    text: "**{person}** kept one gate for sixteen years. Put him in a doorway and nothing will shift him; in the open he frets."
    prices: {day: 2}
    wants: "to see what is at the other end of the road"
    subjects: [gate]
  - who: "boar-hunter"
    creature: hunter
    text: "**{person}** sets her spear and lets things run on to it. She has no other method, and has not needed one."
    prices: {day: 3}
    wants: "the white boar that lamed her father"
    subjects: [spear]
  - who: "judicial champion"
    creature: veteran
    text: "**{person}** fought trials by combat, and must be told why you are in the right before he will draw."
    prices: {day: 5}
    wants: "to undo one verdict that he won"
    subjects: [trial]
  - who: "reaper"
    creature: labourer
    text: "**{person}** fights with a scythe, and needs ten feet of room. It was last used on a bailiff."
    prices: {day: 2}
    subjects: [scythe]
  - who: "oath-bound axeman"
    creature: veteran
    text: "**{person}** outlived the lord whom he swore to die beside. He is looking for another, and is hard to send on errands."
    prices: {day: 2}
    wants: "a lord worth dying beside"
    subjects: [oath]
  - who: "marine"
    creature: guard
    text: "**{person}** learnt to fight between decks, and is at her best on stairs, on ropes and in four feet of headroom."
    prices: {day: 3}
    wants: "her share of a prize that the captain kept"
    subjects: [ship]
  - who: "old gladiator"
    creature: pit-fighter
    text: "**{person}** won his freedom with net and fork. He still looks round for a signal before he kills."
    prices: {day: 4}
    wants: "to find the family that he was sold from"
    subjects: [arena]
  - tone: comic
    who: "executioner"
    creature: guard
    text: "**{person}** has a fine spear-thrust, and is getting used to people who move."
    prices: {day: 3}
    wants: "to be taken for something else"
    subjects: [drill]
  - who: "caravan guard"
    creature: guard
    text: "**{person}** sleeps sitting up and has never lost a load. She guards whatever the contract names, and nothing else."
    prices: {day: 2}
    subjects: [caravan]
  - who: "armoured heir"
    creature: guard
    text: "**{person}** wears her grandfather's mail, taken in with wire. Old enemies of his keep recognising it."
    prices: {day: 2}
    wants: "to learn what her grandfather did"
    subjects: [armour]
  - who: "reformed bandit"
    creature: guard
    text: "**{person}** was pardoned for giving up his band. He fights well, and sits with his back to the wall."
    prices: {day: 2}
    wants: "to know if any of the band escaped the rope"
    subjects: [bandit]
  - who: "woodcutter"
    creature: labourer
    text: "**{person}** gets through a door in four strokes, and a shield in one. She has never struck a person, and does not know if she can."
    prices: {day: 2}
    subjects: [axe]
  - who: "temple guard"
    creature: guard
    text: "**{person}** guarded a god that was stolen on his watch. He fears nothing that is dead, and looks behind every altar."
    prices: {day: 3}
    wants: "to bring the idol home"
    subjects: [god]
  - who: "duelling master"
    creature: duellist
    text: "**{person}** taught fencing until a pupil died. She calls out her opponents' mistakes as she makes use of them."
    prices: {day: 7}
    wants: "a pupil who will listen"
    subjects: [fencing]
  - who: "berserker"
    creature: berserker
    text: "**{person}** is mild until blood is drawn. Then he knows nobody until a certain lullaby is sung, which he teaches you first."
    prices: {day: 3}
    wants: "never again to wake and count his friends"
    subjects: [lullaby]
  - who: "pikeman"
    creature: guard
    text: "**{person}** is the last of a company of two hundred, and calls the roll each night."
    prices: {day: 2}
    wants: "to carry the company's pay to its widows"
    subjects: [soldier]
  - who: "wolf-hunter"
    creature: hunter
    text: "**{person}** is paid by the ear, by custom, and will take it out of her wage. Dogs will not come near her."
    prices: {day: 3}
    wants: "to know what bit her last winter"
    subjects: [wolf]
    tone: dark
  - who: "tunnel-fighter"
    creature: miner
    text: "**{person}** fought in the mines under a siege, with a short pick, in the dark. He sets a bowl of water down at every halt and watches it."
    prices: {day: 4}
    subjects: [siege]
  - who: "smith's widow"
    creature: labourer
    text: "**{person}** swings her husband's sledge, and mends the party's armour in the evenings."
    prices: {day: 2}
    wants: "the man who paid her husband with a knife"
    subjects: [smith]
  - who: "hostage"
    creature: noble
    text: "**{person}** was left here as a hostage, and never sent for. He was taught arms with a lord's sons, and must be back by each new moon."
    prices: {day: 3}
    wants: "word that his people remember him"
    subjects: [hostage]
  - who: "javelin-thrower"
    creature: skirmisher
    text: "**{person}** throws three javelins and falls back. She will not fight hand to hand at any price."
    prices: {day: 2}
    subjects: [javelin]
  - who: "bailiff"
    creature: thugs
    text: "**{person}**, a bailiff, is expert with a cudgel and at getting into houses. Half the district would like to catch him alone."
    prices: {day: 2}
    subjects: [bailiff]
  - who: "prizefighter"
    creature: brawler
    text: "**{person}** has lost forty fights for money, and can take any blow and fall convincingly."
    prices: {day: 2}
    wants: "to find out whether he could win"
    subjects: [boxing]
  - tone: comic
    who: "shield-maiden"
    creature: veteran
    text: "**{person}** may not marry until she has killed three enemies. She has two, and has been careful for six years."
    prices: {day: 4}
    wants: "to stay one short"
    subjects: [marriage]
  - who: "cursed swordsman"
    creature: veteran
    text: "**{person}** cannot let go of his sword, and has learnt to eat and dress round it. He is never caught unarmed."
    prices: {day: 2}
    wants: "to open his right hand"
    subjects: [sword]
  - who: "watch captain"
    creature: sergeant
    text: "**{person}** was broken from the watch for arresting the wrong man's son. She fights by the book, and takes prisoners."
    prices: {day: 5}
    wants: "to finish that arrest"
    subjects: [watchman]
  - who: "drover"
    creature: drover
    text: "**{person}** can take a knife from a hand with his whip, and turn anything that has hooves."
    prices: {day: 2}
    subjects: [whip]
  - who: "masked soldier"
    creature: veteran
    text: "**{person}** never takes off her helmet, and eats apart. Her discharge from her last post was never signed, and it fell ninety years ago."
    prices: {day: 3}
    wants: "to be formally discharged"
    manner: "stands to attention, and does not seem to breathe"
    subjects: [helmet]
  - who: "longbowman"
    creature: archer
    text: "**{person}** lost two fingers as a prisoner, and has taught himself to draw with the other hand."
    prices: {day: 3}
    wants: "one clear shot at the captain who took them"
    subjects: [finger]
  - who: "miller's son"
    creature: labourer
    text: "**{person}** is very large and has never been in a fight, since nobody has cared to start one."
    prices: {day: 2}
    wants: "to know whether he is brave"
    subjects: [strength]
    tone: comic
  - who: "standard-bearer"
    creature: guard
    text: "**{person}** wears the colours of a beaten army under his shirt, and fights like three if anyone tears it."
    prices: {day: 3}
    wants: "someone with the right to raise the flag again"
    subjects: [banner]
  - who: "whaler"
    creature: harpooner
    text: "**{person}** carries a harpoon and sixty feet of line, and nothing that she has struck has ever got away."
    prices: {day: 3}
    subjects: [harpoon]
  - who: "nun"
    creature: zealot
    text: "Sister **{person}** is forbidden to shed blood, and breaks bones with a flail wrapped in felt."
    prices: {day: 2}
    wants: "three hundred gold pieces for the convent roof"
    subjects: [nun]
  - who: "old campaigner"
    creature: veteran
    text: "**{person}** has been on the losing side of nine wars, and always knows the way out."
    prices: {day: 3}
    wants: "to be there for one victory"
    subjects: [war]
