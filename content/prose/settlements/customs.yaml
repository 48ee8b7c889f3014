customs:
  - when: lawless
    text: "Nothing is forbidden. People carry their valuables to the privy, and advise guests to do likewise."
  - when: no-theft
    text: "Thieves lose {a thumb|an ear|their boots}, but killers go free. Taking anything from the body is theft."
  - when: no-slaying
    text: "Whoever kills must take over the victim's work for life. Spells and necromancy are your own affair."
  - when: no-undead
    text: "Swords and spells pass freely, but every newcomer must fog a mirror. Those who cannot are burned."
  - when: no-magic
    text: "Blades are welcome and magic is banned: known wizards wear locked mittens, and a companion holds the key."
  - when: no-weapons
    text: "Weapons and spellbooks go down a dry well in a basket. Hauling them up takes an hour, whatever the emergency."
  - when: no-undead
    text: "Arms and magic are free. Corpses must be buried with their bootlaces tied together, by whoever made them."
  - when: no-undead
    text: "Wear what steel you like, but spades must be declared. Necromancers are buried with their work."
  - when: no-undead
    text: "Wizards are welcome once a dog has sniffed them for grave dirt. A sausage in the pocket confuses the result."
  - when: no-undead
    text: "Raising the dead is forbidden, though asking them one question is considered only manners."
  - when: no-undead
    text: "Swords and spells trouble nobody. Anyone who raises a corpse owes its family wages, backdated to the death."
  - when: no-undead
    text: "Visitors swear to leave the dead lying, the living standing and the spoons where they are."
  - when: no-undead
    text: "Casting is allowed if you shout 'Spell!' first. Necromancy is not, whatever you shout."
  - when: no-undead
    text: "Killers and thieves are walked into the {plants} without boots. Corpse-raisers go without anything."
  - when: no-undead
    text: "Bones in baggage must be broken, to prevent reuse. Weapons and wands pass without comment."
  - when: no-undead
    text: "Armed guests are expected to turn out if the dead walk, and whoever raised them goes in front."
  - when: no-undead
    text: "Pale, quiet travellers are pricked with a pin on arrival. Those who say 'Ow' may bring in anything."
  - when: no-undead
    text: "Keep your sword and your spells. Name someone to burn your body, and leave 2 gp for fuel."
  - when: no-undead
    text: "Theft is repaid threefold, killing with a rope. Necromancers get the rope and then a heavy stone."
  - when: no-undead
    text: "A wizard's companions answer for his spells. If he raises the dead, they dig the new graves, in {ground}."
  - when: no-undead
    text: "The ban on undead covers animals too, since the business with the {hams|roast goose}. Other magic is welcome."
  - when: no-undead
    text: "Brawls are legal until somebody falls down. Magic is legal until somebody dead gets up."
  - when: no-undead
    text: "Undead servants must be left outside, tethered to the rail provided. Making new ones means burning."
  - when: no-undead
    text: "Everyone who enters must eat a spoonful of {hot mustard|raw onion|horseradish}, since the dead do not weep. Arms are no concern."
  - when: no-undead
    text: "Blades are worn openly and spells cast freely; only hidden ones offend. Grave-meddlers {lose both hands|are branded|are walled up}."
  - when: no-undead
    text: "Healers must stop when the patient dies. One more word of a spell is necromancy, and somebody counts."
  - when: no-undead
    text: "Steel and sorcery are allowed, but black robes get their wearer followed everywhere by someone with a shovel."
  - when: no-undead
    text: "Anyone who raises a corpse is chained to it until one of them falls apart. Other magic passes."
  - when: no-undead
    text: "Bring any weapon, so long as you can say whom it last cut. Killers and corpse-raisers are turned away."
  - when: no-undead
    text: "Spells are tolerated by daylight. After dark they are presumed to be necromancy unless someone holds a lamp."
  - when: no-undead
    text: "Ghosts who came back unprompted are lawful. Calling one up costs 100 gp and your tongue's tip."
  - when: no-undead
    text: "The dead may come in or go out only if carried. Nothing else is inspected."
  - when: no-undead
    text: "Thieves wear what they stole round their necks for a year; so do killers and necromancers. Arms are unrestricted."
  - when: no-undead
    text: "Weapons are admired and wizards asked for tricks. One involving a dead {mouse|sparrow} got the last wizard stoned."
  - when: no-undead
    text: "No one minds swords or sorcery. Whoever kills, even lawfully, sits three nights by the body to see it stays put."
  - when: no-undead, small
    text: "Weapons may come to table, and wizards too. Meddle with the family graves and you will join them."
  - when: no-undead, small
    text: "There is no lock-up, so thieves, killers and corpse-raisers are put under an upturned trough, with someone sitting on it."
  - when: no-undead, small, not being
    text: "{ruler} feels each guest's wrist for a pulse, then takes no further interest in their equipment."
  - when: no-undead, small
    text: "Spells are to be cast outdoors, away from the milk. Necromancy is to be done in some other district."
  - when: no-undead, small
    text: "Guests keep their arms and take a watch. The one rule recited is that Grandfather stays buried."
  - when: no-undead, small
    text: "They could not stop an armed party, and say so. They describe killers and necromancers to every later traveller."
  - when: no-undead, small
    text: "A wizard pays for supper with one useful spell. Offering to make the dead do chores ends the visit."
  - when: no-undead, small
    text: "Swords are fine. The graves are sprinkled with flour each night, and guests' boots examined each morning."
  - when: no-undead, small
    text: "Too few to hang anyone, they feed murderers and corpse-raisers a good dinner with a particular mushroom."
  - when: no-undead, small
    text: "Guests count the hens with their host at night and again at dawn. The graves are counted likewise."
  - when: no-undead, small
    text: "Blades and spellbooks may stay by your bed. Skulls, however talkative, sleep in the shed."
  - when: no-undead, small
    text: "Anyone who steals, kills or wakes the dead is ignored for ever, even when on fire. Arms are allowed."
  - when: no-undead, not small, not anarchy
    text: "Gate wardens chalk a number on each weapon and wizard, to save time at inquests. Necromancy is a burning matter."
  - when: no-undead, not small, not anarchy
    text: "Mages sign a register and leave a lock of hair, by which corpse-raisers are afterwards found."
  - when: no-undead, not small
    text: "Murder victims may be raised for one hour, to testify. All other necromancy earns the stake."
  - when: no-undead, not small, not anarchy
    text: "The gravediggers are the police, and well armed. They ignore swords and spells, but search carts for bodies."
  - when: no-undead, not small, not anarchy
    text: "Duels with blade or spell need a 5 gp permit and must stop at blood. Raising the loser is a separate offence."
  - when: no-undead, not small, not anarchy
    text: "Armed parties lodge {20|50|10} gp against killing, theft and necromancy. Refunds are paid at a window that is seldom open."
  - when: no-undead, not small
    text: "Informers get a necromancer's goods, so visiting wizards are constantly begged to bring back somebody's mother."
  - when: no-undead, not small
    text: "The law defines the undead as whoever walks after their funeral. Several living people have been caught out."
  - when: no-undead, not small
    text: "Weapons and magic are legal. The graveyard has a higher wall than the houses, and archers who do not challenge."
  - when: no-undead, not small
    text: "Killers are tried by the victim's family, thieves by the robbed, and necromancers by whoever they dug up."
  - when: no-undead, not small
    text: "Any spell is lawful if you pay for the breakages. Undead are seized and their owner billed for the funeral."
  - when: no-undead, not small
    text: "A felon who reaches the public pump is safe while touching it. A {necromancer|poisoner|horse thief} has been there since spring."
  - when: no-undead, not small
    text: "Strangers keep their arms but must hire a local to be flogged for their offences. Necromancy he will not cover."
  - when: no-undead, not small
    text: "The undead are banned unless dead before the statute, so a few very old skeletons run errands. Arms pass freely."
  - when: no-undead, not small
    text: "Wizards wear a tall paper hat, issued free, so that witnesses can be sure. Only necromancy is barred."
  - when: no-undead, not small
    text: "Armed visitors are read the laws on theft, murder and necromancy. It takes an hour, or 1 gp."
  - when: no-undead, not small, not anarchy
    text: "Only {ruler} can pardon a killing, and does so for services. Corpse-raising has no pardon; other magic needs none."
  - when: no-undead, river or coast
    text: "Swords and spells go unchallenged. Suspected undead are held under water for a minute, with apologies to those who struggle."
  - when: no-magic
    text: "Swords may be worn, but spellcasters must keep {a pebble|a cork|a raw egg} in the mouth. Spitting it out counts as assault."
  - when: no-magic, not magocracy
    text: "Magic is banned, and anyone who can read is suspected. Armed illiterates are made very welcome."
  - when: no-magic
    text: "Spellbooks are sealed with wax on arrival and checked on leaving. A broken seal costs 50 gp; blades pass."
  - when: no-magic, not magocracy
    text: "Steel is honest and sorcery is not. Casters are shaved bald and run out across the {ground}."
  - when: no-magic
    text: "Magic is forbidden on local soil. A wizard once got off by standing on a table, and the loophole remains."
  - when: no-magic
    text: "Arms are allowed and spells are not. Unusual luck at dice is treated as a confession."
  - when: no-magic
    text: "A caged {finch|cricket} that sings near magic is carried past all baggage. Whatever it likes is buried; plain weapons pass."
  - when: no-magic
    text: "Casting is banned, even to heal. The dying are carried past a boundary post, where a bench is provided among the {plants}."
  - when: no-magic, not magocracy
    text: "Keep your blades. A wizard counts as a dangerous animal, and must be led on a cord by someone responsible."
  - when: no-magic
    text: "Whoever works magic is blamed for every mishap of the following year, and billed. Swords are unrestricted."
  - when: no-magic, small, not magocracy
    text: "Weapons are no trouble, but wizards sleep outside the fence and eat from a bowl that is afterwards broken."
  - when: no-magic, small, not magocracy
    text: "No spells, since one turned the last dog inside out. People keep a pail of water handy to interrupt them."
  - when: no-magic, small
    text: "{ruler} asks each armed guest 'Any magic?' and believes the answer. Liars are smoked out of their beds."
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
  - when: no-weapons
    text: "Arms and magic are both banned. Tools are not, and everyone carries a remarkably large {mallet|sickle}."
  - when: no-weapons
    text: "Blades are set in a tub of clay, and wizards' hands in smaller ones. Both are chipped free on departure."
  - when: no-weapons
    text: "No weapons, no spells, and no pointing. Even the bread is torn, and offenders are sat upon."
  - when: no-weapons
    text: "Carrying arms is forbidden, like casting spells, but nothing is said about dragging them on a string."
  - when: no-weapons
    text: "Weapons and wands are left on a rack among the {plants}. Those who depart first get the best choice."
  - when: no-weapons
    text: "Anyone who bears steel or works magic is followed by a wailing resident until they stop or go."
  - when: no-weapons, small, not being
    text: "Swords and spellbooks go under {ruler}'s mattress, and cannot be had back while {ruler} is asleep."
  - when: no-weapons, small
    text: "No food is served to anyone armed or casting. They will eat yours in front of you, sadly."
  - when: no-weapons, small
    text: "Magic is forbidden and weapons are kept in the {bull's|boar's|gander's} pen. You may fetch yours whenever you like."
  - when: no-weapons, small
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
  - when: no-slaying
    text: "Killing and theft are forbidden; everything else is taste. A neighbour's dead uncle may take your coat."
  - when: no-slaying
    text: "Arms and all magic are allowed. A murderer must pay to have the victim raised, in whatever condition."
  - when: no-slaying
    text: "Strike anyone and they get one free blow back, or may sell it. No kind of spell is restricted."
  - when: no-slaying
    text: "Weapons are tied with a thread, and a broken thread needs explaining. Necromancy is thought merely thrifty."
  - when: no-slaying
    text: "The living may not be harmed or robbed. The dead have no rights, so travellers should label their fallen."
  - when: no-slaying
    text: "Violence is banned but curses are not, and people are exceedingly polite to wizards."
  - when: no-slaying, small
    text: "They cannot spare anyone, so killing is the great crime. Walking corpses are welcome if they can dig."
  - when: no-slaying, small
    text: "Guests may bring swords, spells or skeletons, but whoever starts a fight sleeps outside among the {beasts}."
  - when: no-slaying, not small
    text: "Every life has a posted price, payable by the killer; strangers are {30|60|15} gp. Necromancers buy bodies openly."
  - when: no-slaying, not small
    text: "Murderers are hanged, raised and set to sweep the streets. Weapons and wizardry are unrestricted."
  - when: no-slaying, not small
    text: "Assault is illegal, so enemies hire criers to insult each other. Any magic goes, if it leaves no bruise."
  - when: no-theft
    text: "Only property is sacred. Visitors are advised to sell themselves to a resident for a copper, for protection."
  - when: no-theft
    text: "You may kill a man here, but must pay for the hole in his shirt."
  - when: no-theft
    text: "Blades, spells and bloodshed are private matters. Borrowing without asking gets you staked out on the {ground}."
  - when: no-theft
    text: "Theft means death and murder means nothing, so people accuse each other of theft afterwards, for tidiness."
  - when: no-theft
    text: "A dead person's goods go to the heirs, never the killer. Heirs are therefore the ones hiring."
  - when: no-theft, small
    text: "Fight whom you please, outdoors. Touch the stores and everyone here will hunt you, in shifts."
  - when: no-theft, small
    text: "Guests' packs are perfectly safe. Guests themselves are advised to sleep in turns."
  - when: no-theft, not small, not anarchy
    text: "The watch steps over bodies to chase pickpockets. Carry receipts for everything, including your sword."
  - when: no-theft, not small
    text: "Killing is legal with a day's notice, posted at the gate; read the board each morning. Thieves hang."
  - when: lawless
    text: "There are no laws, only relatives. Ask how many a person has before drawing steel."
  - when: lawless
    text: "Anything goes, but everyone keeps a loaded crossbow, and manners are exquisite."
  - when: lawless
    text: "No act is a crime. A stranger's wizard is regarded as valuable and portable."
  - when: lawless
    text: "What you put down is anyone's. Locals tie their cups to their wrists and sleep on their boots."
  - when: lawless, small
    text: "No rules hold here, except that people remember. The last guest who took advantage is propping up the {gate|woodpile}."
  - when: lawless, small
    text: "They have no law and nothing worth taking, and look over your equipment with open interest."
  - when: lawless, not small
    text: "In place of law there are bodyguards, at 2 gp a day, liable to be outbid."
  - when: lawless, not small
    text: "Robbers at the gate take a tenth and issue a ribbon, which other robbers mostly respect."
  - when: lawless, not small
    text: "Murder, theft and necromancy are advertised on shop signs. Stolen goods can be bought back by noon."
