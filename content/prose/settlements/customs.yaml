customs:
  - when: lawless, not lone
    text: "Nothing is forbidden, with blade or spell. People carry their valuables to the privy, and advise guests to do likewise."
  - when: no-theft
    text: "Thieves lose {a thumb|an ear|their boots}, but killers by sword or spell go free. Taking anything from the body is theft."
  - when: no-slaying, not steading, not lair
    text: "Swords and spells are your own affair, but whoever kills must take over the victim's work for life."
  - when: no-undead
    text: "Swords and spells pass freely, but every newcomer must fog a mirror. Those who cannot are burned."
  - when: no-magic
    text: "Blades are welcome and magic is banned: known wizards wear locked mittens, and a companion holds the key."
  - when: no-weapons
    text: "Weapons and spellbooks go down a dry well in a basket. Hauling them up takes an hour, whatever the emergency."
  - when: no-undead
    text: "Arms and magic are allowed. Whoever makes a corpse must bury it, bootlaces tied together, and hangs if it rises."
  - when: no-undead
    text: "Bring what steel and spells you like, but spades must be declared. Necromancers are buried with their work."
  - when: no-undead
    text: "Swords pass at once, and wizards when a dog has sniffed them for grave dirt. Those it barks at are turned away."
  - when: no-undead
    text: "Weapons and spells are allowed. Raising the dead is forbidden, though each corpse may be asked one question."
  - when: no-undead, not steading, not lair
    text: "Swords and spells trouble nobody. Anyone who raises a corpse owes its family wages, backdated to the death."
  - when: no-undead
    text: "Visitors keep their arms and spells, on swearing to leave the dead lying, the living standing and the spoons where they are."
  - when: no-undead
    text: "Go armed if you like, and cast if you shout 'Spell!' first. Necromancy is a crime whatever you shout."
  - when: no-undead
    text: "Arms and spells pass. Killers and thieves are driven into the {plants} without boots, and corpse-raisers without anything."
  - when: no-undead
    text: "Bones in baggage must be broken, to prevent reuse. Weapons and wands pass without comment."
  - when: no-undead
    text: "Guests keep their swords and spells, and must turn out with them if the dead walk. Whoever raised them goes in front."
  - when: no-undead
    text: "Travellers are pricked with a pin, to catch the undead. Those who bleed may bring in any weapon or spell."
  - when: no-undead
    text: "Keep your sword and your spells. Name someone to burn your body, and leave 2 gp for fuel."
  - when: no-undead
    text: "Swords and wizards are admitted. Theft is repaid threefold and killing with a rope; necromancers are pressed under stones."
  - when: no-undead
    text: "Arms are allowed, and a wizard's companions answer for his spells. If he raises the dead, all are branded."
  - when: no-undead
    text: "Weapons and magic are welcome. The ban on raising the dead covers animals too, since the {hams|roast goose} walked."
  - when: no-undead
    text: "Swords are legal until somebody falls down. Magic is legal until somebody dead gets up."
  - when: no-undead
    text: "Weapons and wizards may come in, but undead servants stay tethered to the rail outside. Making new ones means burning."
  - when: no-undead
    text: "Newcomers must eat {hot mustard|raw onion|horseradish}, since the dead do not weep. Those who do weep keep their arms and spells."
  - when: no-undead
    text: "Blades are worn openly and spells cast freely; only hidden ones offend. Grave-meddlers {lose both hands|are branded|are walled up}."
  - when: no-undead
    text: "Blades and spells are lawful, but a healer must stop when the patient dies. One word more is necromancy."
  - when: no-undead, not steading, not lair
    text: "Steel and sorcery are allowed, but black robes get their wearer followed everywhere by someone with a shovel."
  - when: no-undead
    text: "Weapons and magic pass. Anyone who raises a corpse is chained to it until one of them falls apart."
  - when: no-undead
    text: "Bring any weapon or spell, so long as you say whom it last hurt. Murderers and corpse-raisers are turned away."
  - when: no-undead
    text: "Swords are allowed at all hours and spells by daylight. Casting after dark is presumed to be necromancy, and flogged."
  - when: no-undead, not steading, not lair
    text: "Arms, spells and ghosts who came back unprompted are all lawful. Calling up the dead costs 100 gp and your tongue's tip."
  - when: no-undead
    text: "Nobody inspects weapons or spellbooks. The dead may come in or go out only if carried; any that walk are burned."
  - when: no-undead, not steading, not lair
    text: "Arms and spells are unrestricted. Thieves wear their loot round their necks for a year, and killers and necromancers the body."
  - when: no-undead, not steading, not lair
    text: "Weapons are admired and wizards asked for tricks. One involving a dead {mouse|sparrow} got the last wizard stoned."
  - when: no-undead
    text: "No one minds swords or sorcery. Whoever kills, even lawfully, sits three nights by the body to see it stays put."
  - when: no-undead, small
    text: "Weapons may come to table, and wizards too. Meddle with the family graves and you will join them."
  - when: no-undead, small
    text: "Guests keep their arms and spells. Having no lock-up, they put thieves, killers and corpse-raisers under a weighted trough."
  - when: no-undead, small, not being
    text: "{ruler} feels each guest's wrist for a pulse. The living may keep their weapons and work what other magic they please."
  - when: no-undead, small
    text: "Swords may come indoors; spells are cast outside, away from the milk. Necromancers are driven off with hayforks."
  - when: no-undead, small, not lone
    text: "Guests keep their arms and magic, and take a watch. The one rule recited is that Grandfather stays buried."
  - when: no-undead, small
    text: "They could not stop swords or spells, and say so. They describe killers and necromancers to every later traveller."
  - when: no-undead, small
    text: "A fighter pays for supper by splitting wood, a wizard with one useful spell. Raising the dead ends the visit."
  - when: no-undead, small
    text: "Swords and spells are fine. Against necromancers, the graves are floured each night and guests' boots examined each morning."
  - when: no-undead, small, not lone
    text: "Arms and magic pass. Too few to hang anyone, they serve murderers and corpse-raisers a good dinner with a particular mushroom."
  - when: no-undead, small
    text: "Armed guests and wizards are welcome, if the hens, the people and the buried dead all number the same at dawn."
  - when: no-undead, small
    text: "Blades and spellbooks may stay by your bed. Skulls, however talkative, sleep in the shed."
  - when: no-undead, small
    text: "Arms and spells are allowed. Anyone who steals, kills or wakes the dead is ignored for ever, even when on fire."
  - when: no-undead, not small, not anarchy
    text: "Gate wardens chalk a number on each weapon and wizard, to save time at inquests. Necromancy is a burning matter."
  - when: no-undead, not small, not anarchy
    text: "Weapons pass. Mages sign a register and leave a lock of hair, by which corpse-raisers are afterwards found."
  - when: no-undead, not small
    text: "Arms and spells are free. Murder victims may be raised for one hour, to testify; all other necromancy earns the stake."
  - when: no-undead, not small, not anarchy
    text: "The gravediggers are the police, and well armed. They ignore swords and spells, but search carts for bodies."
  - when: no-undead, not small, not anarchy
    text: "Duels with blade or spell need a 5 gp permit and must stop at blood. Raising the loser is a separate offence."
  - when: no-undead, not small, not anarchy
    text: "Armed parties lodge {20|50|10} gp against killing, theft and necromancy. Refunds are paid at a window that is seldom open."
  - when: no-undead, not small
    text: "Arms and magic are legal, but informers get a necromancer's goods, so visiting wizards are constantly begged to raise somebody's mother."
  - when: no-undead, not small
    text: "Swords and spells are lawful. Whoever walks after their own funeral is burned as undead, which has caught out several living people."
  - when: no-undead, not small
    text: "Weapons and magic are legal. The graveyard has a higher wall than the houses, and archers who do not challenge."
  - when: no-undead, not small
    text: "Strangers keep their arms and magic. Killers are tried by the victim's family, and necromancers by the heirs of the raised."
  - when: no-undead, not small
    text: "Any weapon or spell is lawful if you pay for the breakages. Undead are seized and their maker billed for the funeral."
  - when: no-undead, not small
    text: "Arms and spells pass. A felon is safe while touching the public pump, where a {necromancer|poisoner|horse thief} has stood since spring."
  - when: no-undead, not small
    text: "Strangers keep their arms and spells, but must hire a local to be flogged for their offences. Necromancy he will not cover."
  - when: no-undead, not small
    text: "Arms and magic pass freely. Making undead is banned, though a few skeletons older than the statute still run errands."
  - when: no-undead, not small
    text: "Swords pass. Wizards must wear a tall paper hat, so that witnesses can be sure. Of magic, only necromancy is barred."
  - when: no-undead, not small
    text: "Visitors keep their arms and spells once read the laws on theft, murder and necromancy. It takes an hour, or 1 gp."
  - when: no-undead, not small, not anarchy
    text: "Arms and magic are lawful. {ruler} may pardon a killing, in return for services, but corpse-raising has no pardon."
  - when: no-undead, river or coast
    text: "Swords and spells go unchallenged. Suspected undead are held under water for a minute, with apologies to those who struggle."
  - when: no-magic
    text: "Swords may be worn, but spellcasters must keep {a pebble|a cork|a raw egg} in the mouth. Spitting it out counts as assault."
  - when: no-magic, not magocracy, not steading, not lair
    text: "Magic is banned, and anyone who can read is suspected. Armed illiterates are made very welcome."
  - when: no-magic
    text: "Spellbooks are sealed with wax on arrival and checked on leaving. A broken seal costs 50 gp; blades pass."
  - when: no-magic, not magocracy, not lone
    text: "Steel is honest and sorcery is not. Casters are shaved bald and run out across the {ground}."
  - when: no-magic
    text: "Swords pass, but casting on local soil means a flogging. A wizard once got off by standing on a table; the loophole remains."
  - when: no-magic
    text: "Arms are allowed and spells are not. Unusual luck at dice is treated as a confession."
  - when: no-magic
    text: "A caged {finch|cricket} that sings near magic is carried past all baggage. Whatever it likes is buried; plain weapons pass."
  - when: no-magic
    text: "Weapons pass, but casting is banned, even to heal. The dying are carried past a boundary post, where there is a bench."
  - when: no-magic, not magocracy
    text: "Keep your blades. A wizard counts as a dangerous animal, and must be led on a cord by someone responsible."
  - when: no-magic, not steading, not lair
    text: "Whoever works magic is blamed for every mishap of the following year, and billed. Swords are unrestricted."
  - when: no-magic, small, not magocracy
    text: "Weapons are no trouble, but wizards sleep outside the fence and eat from a bowl that is afterwards broken."
  - when: no-magic, small, not magocracy
    text: "Keep your sword, but no spells: one turned the last dog inside out. A pail of water stands ready to interrupt them."
  - when: no-magic, small
    text: "Weapons pass. {ruler} asks each guest 'Any magic?' and turns away those who say yes. Liars are smoked out of their beds."
  - when: no-magic, small
    text: "Magic is banned, and anyone who mutters is hit with a {pan|broom|wet sock}. Axes and bows go unremarked."
  - when: no-magic, small
    text: "Guests may keep their swords, but staffs and wands are set to hold up beans until they leave."
  - when: no-magic, not small, not anarchy
    text: "Witch-finders at the gate are paid by the wizard, and will take slightly more to find nothing. Weapons pass."
  - when: no-magic, not small
    text: "Swords are legal, spells cost a finger each. Miracles are exempt, if a priest will sign for them."
  - when: no-magic, not small
    text: "Casters must drink a grey tea that stops magic for a day. The gate-warden does not watch them swallow."
  - when: no-magic, not small, not magocracy
    text: "Sorcery is a hanging crime but stage conjuring is not, so accused wizards must show how the trick was done."
  - when: no-magic, not small
    text: "Armed strangers walk straight in. Wizards are lodged in an iron-lined guest house, comfortably, with the bolt outside."
  - when: no-magic, not small, not anarchy
    text: "Fines for magic are posted by the spell, from 10 gp for a light. Rich wizards pay in advance; swords are free."
  - when: no-weapons, not lone
    text: "Arms and magic are both banned. Tools are not, and everyone carries a remarkably large {mallet|sickle}."
  - when: no-weapons
    text: "Blades are set in a tub of clay, and wizards' hands in smaller ones. Both are chipped free on departure."
  - when: no-weapons, not lone
    text: "No weapons, no spells, and no pointing. Even the bread is torn, and offenders are sat upon."
  - when: no-weapons
    text: "Carrying arms is forbidden, like casting spells, but nothing is said about dragging them on a string."
  - when: no-weapons
    text: "Weapons and wands are left on a rack among the {plants}. Those who depart first get the best choice."
  - when: no-weapons, not lone
    text: "Anyone who bears steel or works magic is followed by a wailing resident until they stop or go."
  - when: no-weapons, small, not being
    text: "Swords and spellbooks go under {ruler}'s mattress, and cannot be had back while {ruler} is asleep."
  - when: no-weapons, small
    text: "No food is served to anyone who wears a weapon or casts a spell. They will eat yours in front of you, sadly."
  - when: no-weapons, small
    text: "Magic is forbidden and weapons are kept in the {bull's|boar's|gander's} pen. You may fetch yours whenever you like."
  - when: no-weapons, small, not lone
    text: "A child collects weapons and charms in a wheelbarrow, and is not always careful where she tips it."
  - when: no-weapons, not small
    text: "Arms and spellbooks are exchanged at the gate for numbered tokens, which circulate as money and are often stolen."
  - when: no-weapons, not small
    text: "A gauge at the gate snaps any blade longer than a thumb. Spells are banned too; wrestlers swagger."
  - when: no-weapons, not small
    text: "Weapons and magic mean a year's labour. Religious ornaments are exempt, and a stall sells holy ribbons for swords."
  - when: no-weapons, not small
    text: "Strangers enter in pocketless gowns, leaving arms and charms behind. The gate staff hire these out meanwhile."
  - when: no-weapons, not small
    text: "Spells and weapons are banned, and confiscated steel is added to a public statue. Sharp climbers can re-arm there."
  - when: no-slaying, not steading, not lair
    text: "Killing and theft are forbidden, but any weapon or magic is allowed. A neighbour's dead uncle may take your coat."
  - when: no-slaying
    text: "Arms and all magic are allowed. A murderer must pay to have the victim raised, in whatever condition."
  - when: no-slaying
    text: "Weapons and spells are unrestricted, but strike anyone and they get one free blow back, which they may sell."
  - when: no-slaying
    text: "Weapons are tied with a thread, and a broken thread needs explaining. Magic is free, and necromancy thought merely thrifty."
  - when: no-slaying
    text: "Arms and spells are lawful if the living go unharmed. The dead have no rights, so travellers should label their fallen."
  - when: no-slaying, not steading, not lair
    text: "Swords must stay sheathed. Violence is banned but curses are not, so people are exceedingly polite to wizards."
  - when: no-slaying, small, not lone
    text: "Bring any weapon or spell, but they can spare nobody, and hunt killers for life. Walking corpses are welcome if they dig."
  - when: no-slaying, small
    text: "Guests may bring swords, spells or skeletons, but whoever starts a fight sleeps outside among the {beasts}."
  - when: no-slaying, not small
    text: "Arms and all magic pass. Every life has a posted price, payable by the killer; strangers are {30|60|15} gp."
  - when: no-slaying, not small
    text: "Murderers are hanged, raised and set to sweep the streets. Weapons and wizardry are unrestricted."
  - when: no-slaying, not small
    text: "Blades may be worn but never drawn, so enemies hire criers to insult each other. Any magic goes, if it leaves no bruise."
  - when: no-theft, not steading, not lair
    text: "Only property is protected from sword and spell. Visitors are advised to sell themselves to a resident for a copper."
  - when: no-theft, not steading, not lair
    text: "Only theft is a crime. You may kill a man by blade or spell, but must pay for the hole in his shirt."
  - when: no-theft
    text: "Blades, spells and bloodshed are private matters. Borrowing without asking gets you staked out on the {ground}."
  - when: no-theft, not steading, not lair
    text: "Arms and magic go unchecked. Theft means death and murder means nothing, so killers accuse the corpse of theft, for tidiness."
  - when: no-theft, not steading, not lair
    text: "Killing by blade or spell is lawful, but the goods go to the heirs, and robbing a body is a hanging matter."
  - when: no-theft, small
    text: "Fight or enchant whom you please, outdoors. Touch the stores and you will be hunted to the edge of {province}."
  - when: no-theft, small
    text: "Theft is the one crime, so guests' packs are perfectly safe. Guests keep their arms and spells, and should sleep in turns."
  - when: no-theft, not small, not anarchy
    text: "The watch ignores blades and spells, and steps over bodies to chase pickpockets. Carry a receipt for your sword."
  - when: no-theft, not small
    text: "Killing by sword or spell is legal with a day's notice, posted at the gate; read the board each morning. Thieves hang."
  - when: lawless, not lone
    text: "There are no laws, only relatives. Ask how many a person has before drawing steel or casting a spell."
  - when: lawless, not lone
    text: "Any weapon, spell or deed is allowed, but everyone keeps a loaded crossbow, and manners are exquisite."
  - when: lawless
    text: "No act is a crime. Stay armed, and guard your wizard, who is regarded as valuable and portable."
  - when: lawless
    text: "There is no law on arms, magic or anything else. What you put down is anyone's, so locals sleep on their boots."
  - when: lawless, small, not lone
    text: "No rule restrains sword or spell, but people remember. The last guest who took advantage is buried under the {gate|woodpile}."
  - when: lawless, small
    text: "They have no law and nothing worth taking, and look over your weapons and spellbooks with open interest."
  - when: lawless, not small
    text: "Nothing is banned, armed or magical. In place of law there are bodyguards, at 2 gp a day, liable to be outbid."
  - when: lawless, not small
    text: "Arms and spells are all the law there is. Robbers at the gate take a tenth and issue a ribbon, which others mostly respect."
  - when: lawless, not small
    text: "No weapon or spell is barred: murder and necromancy are advertised on shop signs. Stolen goods can be bought back by noon."
