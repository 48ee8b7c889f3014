rivalries:
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "An apprentice from here is caged at {there}, where magic is a crime; her master offers 200 gp for her."
    echo: "A wizard's apprentice from {here} awaits sentence for casting, and guards are wanted against a rescue."
    subjects: [apprentice]
  - when: not small
    to: not small
    cause: "a disputed boundary"
    text: "They dispute a strip of pasture with {there}, whose people keep moving the boundary stone. Night watchers earn 2 gp each."
    echo: "A strip of pasture is disputed with {here}, and strong backs are wanted to move the boundary stone by night."
    subjects: [boundary]
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "The mages' spent spells drift over {there}, which bans magic and has sent an ultimatum."
    echo: "Stray magic from {here} has set the hens talking; someone must serve the writ on its mages."
    subjects: [spell, hen]
    tone: comic
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "Gifted children are smuggled here from {there}, and the mages pay 50 gp a head."
    echo: "Parents offer all they have to get their children back from the mages of {here}."
    subjects: [child]
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "{there} has impounded a wagon of spellbooks and means to burn it at the next feast."
    echo: "Books seized from {here} await burning, and the guards hear whispering from the wagon."
    subjects: [book]
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "The mages sent a spy to magic-hating {there} in the shape of a cat, and want her found."
    echo: "Every cat is under arrest, since one is a spy sent by the mages of {here}."
    subjects: [cat]
    tone: comic
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "Bravos from {there} stroll in and take what they like; unarmed defenders are wanted."
    echo: "Youths here prove themselves by raiding unarmed {here}, and the last lot have not returned."
    subjects: [bravo]
    foes: [{creature: thugs, number: 6, name: "Bravos"}]
  - when: no-weapons, not small, not camp
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "Weapons surrendered here are being stolen and sold at {there}; naming the dealer earns 50 gp."
    echo: "A dealer sells blades stolen from the gatehouse at {here}, and wants its investigator frightened off."
    subjects: [weapon]
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "A killer from {there} has taken refuge here, and the avengers are camped at the boundary."
    echo: "A family offers 80 gp to have a killer lured out of weaponless {here}."
    subjects: [refuge]
    foes: [{creature: militia, number: 6, name: "Avengers", peaceful: true}]
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "They sent three preachers of peace to violent {there}, which seized them, and would like them back."
    echo: "Three captured preachers of peace from {here} are being raffled; tickets cost 1 gp."
    subjects: [preacher]
    tone: comic
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "A necromancer who emptied the graveyard here lives openly at {there}; 100 gp is offered."
    echo: "A respected necromancer wants guards against kidnappers from {here}."
    subjects: [necromancer]
    echo_foes: [{creature: necromancer, peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "A corpse stolen from here has been raised to turn a mill at {there}. His family wants him home."
    echo: "A family from {here} demands its dead father back from the miller, who has a receipt for him."
    subjects: [corpse, mill]
    tone: comic
    echo_foes: [{creature: zombies, name: "Dead mill hand", peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Necromancers from {there} bid for the body at every funeral here, and the priests want them driven off."
    echo: "Necromancers pay 15 gp for each corpse smuggled out of {here}, where the trade is a hanging crime."
    subjects: [necromancer, funeral]
    echo_foes: [{creature: necromancer, peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Undead labourers stray in from {there}. Six have been impounded, and will be burned unless damages are paid."
    echo: "{here} is holding six stray dead workers, and their owner wants them rustled back."
    subjects: [zombie]
    tone: comic
    foes: [{creature: zombies, number: 6, name: "Impounded labourers", peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Necromancers at {there} are about to raise a man from here for his widow. His heirs want it stopped."
    echo: "A woman from {here} is having her husband raised, and needs three nights' protection from his heirs."
    subjects: [widow]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Undead labour lets {there} undersell every farmer here, and there is talk of burning its barns."
    echo: "Growers want night guards for their undead field hands, which the ruined farmers of {here} mean to burn."
    subjects: [zombie, barn]
    echo_foes: [{creature: zombies, number: 12, name: "Field hands", peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "The only witness to a murder here was the victim, whom {there} has raised and is hiding."
    echo: "A dead man from {here} will name his killer, if promised he will not be burned."
    subjects: [witness]
    echo_foes: [{creature: zombies, name: "Dead witness", but: [speaks], peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "{there} shelters a necromancer condemned here, and refuses to give her up. The reward is 80 gp."
    echo: "A young necromancer wants an escort to her mother's sickbed at {here}, where she is condemned."
    subjects: [necromancer]
    echo_foes: [{creature: necromancer, but: [lesser], peaceful: true}]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "{there} raises dead debtors to work off what they owe. A pedlar from here is dying there, and needs fetching."
    echo: "Creditors wait to raise a dying pedlar from {here} as a labourer; his friends mean to carry him off."
    subjects: [debt]
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Their ancestors lie on an old battlefield, which necromancers from {there} are digging up. Wardens are wanted."
    echo: "Necromancers hire diggers for an old battlefield, which {here} guards as the grave of its ancestors."
    subjects: [battlefield]
    echo_foes: [{creature: necromancer, peaceful: true}]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "A spell-healer at {there} treats people from here in defiance of the ban; informers are paid for their names."
    echo: "A healer wants enchanted medicine run into {here}, where her spells are a crime."
    subjects: [healer]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "They blame a wizard at {there} for three bad harvests, and want him fetched."
    echo: "A harmless wizard, accused by {here} of blighting crops, will pay for the true cause."
    subjects: [wizard, harvest]
    echo_foes: [{creature: hedge-wizard, peaceful: true}]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "Forbidden charms are being smuggled in from {there}; finding out how is worth 40 gp."
    echo: "A baker pays 20 gp a trip to take loaves stuffed with charms to {here}, which bans them."
    subjects: [charm, bread]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "Their witch-finders seized the rain-maker of {there} on its own land, and need guards against a rescue."
    echo: "Witch-finders from {here} have dragged off the local rain-maker, and the fields are drying."
    subjects: [rain]
    foes: [{creature: veteran, number: 4, name: "Witch-finders", peaceful: true}]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "{there} has hired a wizard to draw off their groundwater, and the wells are failing. They want the spell broken without magic."
    echo: "A wizard is drawing water from under {here}, where magic is banned, and wants guards for his marker stones."
    subjects: [well, wizard]
    echo_foes: [{creature: hedge-wizard, peaceful: true}]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "Their envoy came back from {there} as a toad and cannot lawfully be changed back. They want the culprit."
    echo: "{here} demands the surrender of whoever made a toad of its envoy. Three people claim the credit."
    subjects: [toad]
    tone: comic
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "They dump confiscated talismans on land claimed by {there}, which threatens to cart the stirring heap back."
    echo: "{here} dumps its confiscated magic on the pasture, and lambs are born wrong. Carters are wanted to return it."
    subjects: [talisman]
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "A witch they banished lives at {there} and sends them all nightmares. They want her handed over."
    echo: "{here} demands the surrender of a witch it banished, who sends it nightmares and is hiring guards."
    subjects: [witch, nightmare]
    echo_foes: [{creature: witch, peaceful: true}]
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "They have voted to free {there} from its ruler, and want someone to smuggle in the pamphlets."
    echo: "Pamphlets from {here} urge the people to demand votes, and the ruler pays 60 gp for the carrier."
    subjects: [pamphlet]
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "Runaways from {there} now hold the balance of votes, and are pressing for war."
    echo: "The ruler wants certain runaways fetched back from {here}, before they talk its voters into war."
    subjects: [runaway]
  - when: democracy, not small, not camp
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "The ruler of {there} is bribing voters to back a candidate who would end elections. Proof is wanted."
    echo: "The ruler needs a discreet escort for gold meant to buy the next election at {here}."
    subjects: [bribe]
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "The ruler of {there} has seized their herds, and will not treat with commoners. They have voted 150 gp for anyone who can drive the beasts home."
    echo: "Cattle seized from {here} are penned under guard, and its envoys are kept in the stable with them."
    subjects: [cattle]
    echo_foes: [{creature: guard, number: 6, peaceful: true}]
  - when: democracy, not small, not camp
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "{there} has seized their elected leaders at a parley, and will hang one for each vote that displeases it."
    echo: "The elected leaders of {here} are held in the cellars. They have voted not to be ransomed, and need the result carried home."
    subjects: [hostage]
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "The priests have declared the ruler of {there} a demon, and are collecting for a champion."
    echo: "The priests of {here} call the ruler a demon. It offers 100 gp for their leader, alive."
    subjects: [demon]
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "The creature ruling {there} knew their prophet and says he was a fraud. The priests want it silenced."
    echo: "The ruler is dictating scandalous memories of the prophet of {here}, whose zealots have stabbed two scribes."
    subjects: [prophet]
    tone: comic
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "Tithe-payers are deserting to the creature that rules {there}, and the priests are recruiting exorcists."
    echo: "Missionaries from {here} keep trying to exorcise the ruler, who is losing patience."
    subjects: [exorcism]
    tone: comic
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "The creature that rules {there} keeps their holiest relic in its hoard; recovery pays 200 gp."
    echo: "The ruler holds a relic of {here}, and will return it only if the high priest begs on both knees."
    subjects: [relic]
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "The mages of {there} have copied the local miracle and perform it at parties. The priests want their apparatus smashed."
    echo: "The mages have an engine that copies the miracle of {here}, and want it guarded from zealots."
    subjects: [miracle]
    tone: comic
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "Priests here say {there} has a holy messenger in a bottle, and want it uncorked."
    echo: "The mages keep a winged messenger in a jar, and the priests of {here} threaten holy war to free it."
    subjects: [angel]
    echo_foes: [{creature: angel, name: "Bottled messenger", peaceful: true}]
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "The priests pray for rain and {there} conjures sun; the land between is a ruin."
    echo: "The mages' weather is being spoiled by the rain-prayers of {here}, which they want interrupted for one day."
    subjects: [rain]
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The priests have declared all debts to {there} sinful and void, and want guards against its bailiffs."
    echo: "The priests of {here} have cancelled its debts. The ruling few offer a fifth of whatever can be collected."
    subjects: [debt]
    echo_foes: [{creature: thugs, number: 6, name: "Bailiffs", peaceful: true}]
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The masters of {there} hold the temple roof in pawn, and are coming for the lead."
    echo: "Workmen and guards are wanted to repossess a temple roof at {here}."
    subjects: [roof]
    tone: comic
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "{there} holds its market on their holiest day, and the priests want help in breaking it up."
    echo: "Preachers from {here} overturn the stalls for trading on their holy day; the council wants it stopped gently."
    subjects: [market]
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The clergy will not bury anyone from the ruling houses of {there} until a tithe is paid."
    echo: "The priests of {here} refuse a magnate burial over unpaid tithes. His heirs want it done by night."
    subjects: [burial]
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The rich of {there} sell forgeries of the pardons issued here, and the priests want the press broken."
    echo: "A forger of pardons needs the new temple seal of {here}, and pays 70 gp for an impression."
    subjects: [pardon]
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "Preachers from {there} call the god here a fairground fraud, and anyone who shames them publicly earns 50 gp."
    echo: "Losing worshippers to the visible god of {here}, the priests offer 100 gp for proof that it is a fraud."
    subjects: [fraud]
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "They mock {there} for a god nobody has seen, and have wagered their best pasture that it cannot be produced."
    echo: "Challenged by {here} to show their god, the priests are quietly auditioning tall strangers."
    subjects: [wager]
    tone: comic
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "A zealot from {there} threw paint over their god, and they want him to come and apologise."
    echo: "A youth who defaced the god of {here} is a hero, and has not slept since."
    subjects: [paint]
    tone: comic
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "Pilgrims bound for their god are being turned aside by false signposts from {there}."
    echo: "The shrine pays by the head for pilgrims diverted from the idol at {here}."
    subjects: [pilgrim]
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "Priests at {there} call the god here a runaway servant of their own, and are coming to fetch it."
    echo: "The priests claim the god of {here} as a servant of their own, and want bearers to seize it."
    subjects: [god]
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "They stole a holy image from {there} to keep their god company, and expect a raid."
    echo: "The altar has been bare since {here} stole its image; recovery pays 90 gp."
    subjects: [image]
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "{there} has listed their god as a minor cupbearer in its pantheon. They want the carving removed."
    echo: "A new frieze shows the god of {here} serving drinks, and needs guarding from its outraged worshippers."
    subjects: [frieze]
    tone: comic
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "Priests at {there} have betrothed the god here to one of their own, unasked, and are coming for the idol."
    echo: "The priests mean to marry the god of {here} into their pantheon, and need its idol seized for the wedding."
    subjects: [wedding]
    tone: comic
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "They say {there} has lured their god away with richer offerings, and want it tracked."
    echo: "{here} accuses the temple of stealing its god. The priests want a new voice in the sanctuary investigated."
    subjects: [incense]
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "{there} holds that oaths by the god here do not bind, and has kept a borrowed herd. They want it back."
    echo: "Herders have kept cattle borrowed from {here}, sworn for by a god they deny, and are hiring guards."
    subjects: [cattle]
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "{there} has kept the ashes of a priest promised to the god here, who grants nothing until they return."
    echo: "{here} demands the ashes of its priest, who died a convert here. The urn keeps edging towards the door."
    subjects: [ash]
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "{there} demands a temple levy for gods that nobody here worships. They want its collectors turned back."
    echo: "{here} refuses the temple levy, and collectors are wanted; its god sent the last ones back braying."
    subjects: [levy]
    tone: comic
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Priests from {there} carted off a boulder whose spirit is a respected neighbour here. They want it home."
    echo: "The new altar stone groans during sermons, and the people of {here} swear to take it back."
    subjects: [boulder]
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Spirits driven out of {there} are crowding into the pots and boots here, and want to go home."
    echo: "The priests blame {here} for sending back the spirits they exorcise, and seek the smuggler."
    subjects: [spirit]
    tone: comic
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Priests from {there} have claimed their spring for a saint, and its spirit has stopped the water until they go."
    echo: "A spring that the priests took from {here} has run dry, and they want the saboteur caught."
    subjects: [spring]
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Their spirit-talker is to be burned at {there}, and the spirits here are running wild without her."
    echo: "The priests mean to burn the spirit-talker of {here}, but no fire will light for them. They are sending for a sword."
    subjects: [pyre]
    tone: dark
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "They and {there} each claim the stronger god. Zealots mean to settle it by breaking the other, and the elders want them stopped."
    echo: "Zealots from {here} are coming with hammers for the god, and guards are wanted who will not make martyrs."
    subjects: [zealot]
    foes: [{creature: zealot, number: 8, peaceful: true}]
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "Their god has been restless since {there} got one too, and they are hiring people to cart the rival away."
    echo: "{here} wants the local god moved further from its own. Its agents were caught measuring for a crate."
    subjects: [god]
    tone: comic
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "They hold that the god of {there} is a stolen piece of their own."
    echo: "{here} claims that the local god was cut from its own, and is sending someone with a saw."
    subjects: [god]
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "A golden bowl, worth 250 gp and meant for their god, was delivered to the one at {there}. They will fight to get it."
    echo: "The god has kept a golden bowl meant for the god of {here}, which is threatening war."
    subjects: [bowl]
    gp: 250
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "Serfs keep running to {there}, and the vassals offer 10 gp for each one returned."
    echo: "Runaway serfs from {here} want help fetching their families before the lords notice."
    subjects: [serf]
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "A knight has been granted masterless {there} as a fief, and is hiring swords to take it."
    echo: "A knight from {here} claims the place as his fief, and volunteers are wanted to throw him out again."
    subjects: [knight]
    foes: [{creature: knight, peaceful: true}]
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "A great vassal's heir has renounced rank and fled to {there}, which will not give him up."
    echo: "A noble heir from {here} has taken refuge as a ditcher, and his family's kidnappers are expected."
    subjects: [heir]
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "Both this monarch and that of {there} claim one title, and the last herald came home without his ears."
    echo: "The monarch of {here} uses a title claimed by this court. A herald is wanted to deliver the ultimatum."
    subjects: [title]
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "{there} sent back a royal bride, calling her an impostor, and the monarch is mustering for war."
    echo: "The bride sent from {here} was an impostor, and the court wants the real one found."
    subjects: [bride]
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "The monarch has the old crown and {there} the sceptre. Each claims both realms, and wants the other's piece stolen."
    echo: "The court holds the old sceptre and {here} the crown. Stealing it would settle both thrones, and pay 500 gp."
    subjects: [crown]
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "The monarch shelters a claimant to the throne of {there}, and wants him guarded from its assassins."
    echo: "{here} shelters a claimant to this throne, and the court will pay 200 gp to have him discredited."
    subjects: [claimant]
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "The monarch is racing {there} to build the taller tower, and has kidnapped its mason."
    echo: "{here} has kidnapped the royal mason, to keep its own tower the taller. His return pays 100 gp."
    subjects: [tower]
    tone: comic
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrant's sibling rules {there}, and they exchange poisoned gifts every birthday."
    echo: "The tyrant of {here} is the ruler's hated sibling. A bearer is wanted for a birthday present; gloves are provided."
    subjects: [poison]
    tone: comic
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrant is preparing war on {there}, and arrests any traveller who speaks well of it."
    echo: "To ready people for war with {here}, the ruler pays travellers to describe its horrors in public."
    subjects: [war]
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "Peace with {there} rests on a hostage, who has escaped. The tyrant wants her found before anyone hears."
    echo: "The ruler's daughter is a hostage at {here} and has stopped writing. Without proof of life, there will be war."
    subjects: [hostage]
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "This tyrant and that of {there} have hired the same assassin to kill each other. She will work for whichever pays more by the new moon."
    echo: "The tyrant of {here} has bid for the ruler's death. Someone must carry the assassin a better offer."
    subjects: [assassin]
    foes: [{creature: assassin, peaceful: true}]
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The chief torturer has defected to {there} with every secret he heard. The tyrant offers 150 gp for his silence."
    echo: "{here} demands the return of its chief torturer, who is selling its secrets singly and needs a food taster."
    subjects: [torturer]
    tone: dark
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrant's heir has fled to {there}, and there is 200 gp for bringing her back, or her head."
    echo: "The heir of the tyrant of {here} is a guest, and has learned that she is to be sold back."
    subjects: [heir]
    tone: dark
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "In a trade war with {there}, the leading families have cut off its rope, and pay for captured smugglers."
    echo: "{here} has cut off all rope in a trade war, and the council pays triple for any run through."
    subjects: [rope]
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "{there} has poached their best craftsman, and the council wants him back, or his hands."
    echo: "{here} wants its best glassblower back. Lured here and now locked in, he would pay to escape both places."
    subjects: [glassblower]
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "Light coin bearing their stamp is being struck at {there}; the dies are worth 150 gp."
    echo: "{here} accuses the council of forging its coin, and threatens war. Finding the real forger pays 100 gp."
    subjects: [coin]
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "A marriage was to unite the ruling houses here and at {there}, but each says the other's gold was false."
    echo: "Newlyweds are being held apart in a dowry quarrel with {here}, and want help eloping."
    subjects: [dowry]
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "This council and that of {there} both bought the same mine. Fighters are wanted to turn the other's guards out."
    echo: "Guards holding a disputed mine against {here} need relief, and say that something is moving in it."
    subjects: [mine]
    echo_foes: [{creature: guard, number: 8, name: "Mine guards", peaceful: true}]
  - when: factions, not small
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "The tyrant of {there} arms whichever side is losing here; both want the next shipment."
    echo: "The ruler keeps {here} divided by arming its factions. Carters are hired to take crossbows there under firewood."
    subjects: [crossbow]
  - when: factions, not small, not camp
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "One faction means to open the gate to the tyrant of {there}, and the others would pay to know which."
    echo: "The ruler means to seize {here}, and needs a messenger to the traitors who will open its gate."
    subjects: [traitor]
  - when: factions, not small, not camp
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "The tyrant of {there} has imprisoned the only person whom all sides here trust. Each would pay for a rescue."
    echo: "The ruler keeps a mild old prisoner, the one person who could unite the factions of {here}."
    subjects: [prisoner]
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "The tyrant borrowed heavily from the council of {there}, and has jailed its bailiffs."
    echo: "The tyrant of {here} has jailed the council's bailiffs sooner than repay a loan. Each rescue pays 25 gp."
    subjects: [bailiff]
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "Rich families fled from here to {there}, and the tyrant wants their strongboxes back."
    echo: "Rich exiles from {here} have bought council seats, and are hiring swords to overthrow its tyrant."
    subjects: [exile]
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "The tyrant has invited the hostile council of {there} to a peace banquet, and is fitting bolts outside the doors."
    echo: "Councillors invited to make peace at {here} expect a massacre, and are hiring doubles."
    subjects: [banquet]
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "The priests have cursed the tyrant of {there}, but it must be read out in person."
    echo: "The priests of {here} mean to curse the ruler in person, so anyone from there is gagged on arrival."
    subjects: [curse]
    tone: comic
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "The despot of {there} holds twelve of their pilgrims until the priests declare that despot a god."
    echo: "Pilgrims from {here} labour in chains until their priests declare the ruler a god."
    subjects: [pilgrim]
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "The priests give sanctuary to a rebel from {there}, whose tyrant threatens to burn the temple."
    echo: "The ruler offers 120 gp for a rebel whom the priests of {here} refuse to give up."
    subjects: [rebel]
  - when: theocracy, not small
    to: theocracy, not small
    cause: "a quarrel over doctrine"
    text: "They and {there} each show the skull of the same saint, and will pay to have the other smashed."
    echo: "{here} shows a rival skull of the local saint. The clergy want it stolen before scholars compare the two."
    subjects: [skull]
    tone: comic
  - when: theocracy, not small
    to: theocracy, not small
    cause: "a quarrel over doctrine"
    text: "{there} keeps a heretical calendar and feasts on their great fast. Zealots are gathering to stop it."
    echo: "The great feast falls on a fast day at {here}, whose zealots are expected to attack it."
    subjects: [calendar]
    foes: [{creature: zealot, number: 10, peaceful: true}]
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "The ruler's only offspring has been stolen by {there}, and it will go in person unless someone else does."
    echo: "The stolen young of the creature ruling {here} is being reared as a weapon, and is growing."
    subjects: [young]
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "{there} has put a bounty on their ruler, and they bury someone after each attempt. They offer 100 gp to have it withdrawn."
    echo: "A bounty of 500 gp stands on the ruler of {here}. Nine have gone to earn it, and none has come back."
    subjects: [bounty]
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "Their ruler has a treaty with a long-dead chief of {there}, and expects the yearly oxen."
    echo: "The creature ruling {here} claims eighty years' oxen under a forgotten treaty; a negotiator is needed."
    subjects: [treaty]
  - when: being, not small
    to: being, not small
    cause: "two monsters, one territory"
    text: "Their ruler and that of {there} were once married, and dispute who gets the hoard."
    echo: "The ruler is at war over a hoard with its former mate, who rules {here}, and wants one keepsake stolen."
    subjects: [hoard]
    tone: comic
  - when: being, not small
    to: being, not small
    cause: "two monsters, one territory"
    text: "Their ruler plays a war game against that of {there}, with residents as pieces. Families want the captured ones back."
    echo: "People of {here}, won in a game between the two rulers, sit in a pen and beg for rescue."
    subjects: [game]
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "The council of {there} holds the crown jewels in pawn and will not lend them. The monarch wants burglars."
    echo: "The council holds the regalia of {here} in pawn, and expects a burglary."
    subjects: [crown]
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "The monarch claims the councillors of {there} as runaway serfs, and offers 50 gp for each one fetched."
    echo: "The monarch of {here} claims the councillors as runaway serfs. They want bodyguards, and the old roll burned."
    subjects: [serf]
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "Merchants of {there} are buying up noble debts and seizing the estates. The court wants the bonds stolen."
    echo: "A corn dealer has foreclosed on a barony at {here}, whose nobles swear to kill him. He needs an escort."
    subjects: [debt]
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "The tyrant was once a groom at {there}, and wants everyone who remembers it silenced."
    echo: "The tyrant of {here} was once a groom here, and has twice tried to kill the stablemaster who says so."
    subjects: [groom]
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "The tyrant will march on {there} at harvest unless given a royal spouse, and is recruiting."
    echo: "The tyrant of {here} demands a royal spouse or war. The court seeks someone to impersonate one, and carry a knife."
    subjects: [wedding]
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "{there} shelters the child of the ruler whom the tyrant overthrew. The tyrant wants a toy delivered."
    echo: "The rightful heir of {here} is growing up here. The usurper sends toys, which need opening by someone in armour <dodge 2d6>."
    subjects: [heir, toy]
  - when: no-undead or no-slaying, not small
    to: lawless or no-theft, not small
    cause: "killers beyond the law's reach"
    text: "Enemies lure people from here to {there}, where murder is legal. A miller who must go wants guards."
    echo: "Murder being a crime at {here}, a host offers 30 gp to have his enemy lured over from there."
    subjects: [murder]
  - when: no-undead or no-slaying, not small
    to: lawless or no-theft, not small
    cause: "killers beyond the law's reach"
    text: "{there} will not give up a man who did murder here. His victim's mother offers 60 gp for him."
    echo: "A killer wanted at {here} lives openly, and pays 2 gp a day for guards against its bounty hunters."
    subjects: [murder]
    echo_foes: [{creature: veteran, name: "Wanted killer", peaceful: true}, {creature: guard, number: 2, peaceful: true}]
  - when: not lawless, not small, not anarchy
    to: lawless, not small
    cause: "a market for stolen goods"
    text: "Everything stolen here is sold openly at {there}, and volunteers are wanted for a raid on its market."
    echo: "Stallholders selling goods stolen from {here} expect a raid, and are hiring guards."
    subjects: [market]
  - when: not lawless, not small, not anarchy
    to: lawless, not small
    cause: "a market for stolen goods"
    text: "Their magistrate went to {there} after stolen goods, and is being held to ransom for 60 gp."
    echo: "A magistrate who came from {here} after stolen goods is for sale at 60 gp, and still issuing warrants."
    subjects: [magistrate]
    tone: comic
  - when: not small
    to: not small
    cause: "a hanged hostage"
    text: "{there} hanged a hostage from here on a false report. Her kin want the informer, or they will take ten lives."
    echo: "They hanged a hostage from {here} on a false report, and must find who made it or face a war."
    subjects: [hostage]
    tone: dark
  - when: not small
    to: not small
    cause: "grain withheld in a famine"
    text: "{there} barred its granaries while children starved here. Now its own crop has failed, and raiders are wanted to stop its carts."
    echo: "{here} has not forgiven being refused grain in a famine, and ambushes every food cart. Escorts earn 5 gp a day."
    subjects: [famine]
    tone: dark
  - when: not small
    to: not small
    cause: "a blood feud"
    text: "A feud with {there} has taken fourteen lives. An old woman wants an escort there, to offer herself as the last."
    echo: "A blood feud with {here} has taken fourteen lives, and the young men are hiring help for the next ambush."
    subjects: [feud]
  - when: not small
    to: not small
    cause: "tolls on each other's trade"
    text: "{there} seizes a fifth of every load bound here. Merchants offer 100 gp for a safe way round."
    echo: "The toll on goods bound for {here} is being dodged, and riders get half of whatever they seize."
    subjects: [toll]
    echo_foes: [{creature: soldiers, number: 6, name: "Toll riders", but: [mounted], peaceful: true}]
  - when: not small
    to: not small
    cause: "a plague carried between them"
    text: "They blame {there} for sending plague in a bale of cloth, and will stone anyone who admits to coming from it."
    echo: "{here} accuses this place of sending it plague. The clothier offers 80 gp to learn where the bale came from."
    subjects: [plague]
    tone: dark
  - when: not small
    to: not small
    cause: "an ally's desertion"
    text: "The levy of {there} fled a battle and left theirs to die. They want its captain brought to face the bereaved."
    echo: "{here} demands the captain who abandoned its levy in battle. He says he had orders, and wants them found."
    subjects: [captain]
    echo_foes: [{creature: captain, peaceful: true}]
  - when: not small
    to: not small
    cause: "a beast driven over the border"
    text: "{there} drove a man-eater off its own land and on to theirs. Hunters are wanted to drive it back."
    echo: "Beaters drove a man-eater towards {here}, which has lost six people and demands 300 gp in blood money."
    subjects: [man-eater]
    foes: [{creature: bear, name: "Man-eater", but: [greater]}]
  - when: not small
    to: not small
    cause: "a contested child"
    text: "An orphan heiress from here is held by her uncle at {there}, along with her rents. Her grandmother wants her fetched."
    echo: "{here} claims an orphan heiress who is lodged here with her uncle. She has asked a servant for a rope."
    subjects: [heiress]
  - when: not small
    to: not small
    cause: "a burnt market"
    text: "Their market burned the night before the great fair, and the trade went to {there}. Proof of arson pays 120 gp."
    echo: "{here} says that people from here burned its market. A frightened carter knows who did, and wants safe passage."
    subjects: [fire, market]
  - when: not small
    to: not small
    cause: "bandits under protection"
    text: "Bandits who raid here live unmolested at {there}. They will pay 15 gp a head, taken anywhere."
    echo: "Bandits spend freely here, on condition that they rob only {here}, which has sent hunters after them."
    subjects: [bandit]
    echo_foes: [{creature: bandits, number: 12, peaceful: true}]
  - when: not small
    to: not small
    cause: "prisoners never returned"
    text: "{there} still works thirty prisoners from the last war in its quarry. Their families have raised 200 gp."
    echo: "Thirty prisoners from {here} have worked the quarry since the last war. One passes visitors a plan of the guardhouse."
    subjects: [prisoner, quarry]
    echo_foes: [{creature: guard, number: 8, name: "Quarry guards", peaceful: true}]
  - when: not small
    to: not small
    cause: "a murdered envoy"
    text: "An envoy from {there} was knifed in his bed here. They have ten days to produce the killer, or fight."
    echo: "Their envoy was murdered at {here}, and they march on it in ten days. His wife suspects his own secretary."
    subjects: [envoy]
  - when: not small
    to: not small
    cause: "a stolen spring"
    text: "{there} has cut a channel that draws off their water. They offer 80 gp to have it blocked before the crops fail."
    echo: "A new channel brings water that {here} claims. Two of its watchmen have been found drowned in it."
    subjects: [water]
  - when: not small
    to: not small
    cause: "a disputed tomb"
    text: "They and {there} both claim a newly found tomb, and each has stopped the other from opening it. Outsiders might slip in."
    echo: "Pickets face those of {here} across an unopened tomb. They offer half its contents to whoever gets in first."
    subjects: [tomb]
    echo_foes: [{creature: militia, number: 8, name: "Pickets", peaceful: true}]
  - when: not small
    to: not small
    cause: "a runaway marriage"
    text: "A girl from here ran off with a man of {there}, and her brothers have sworn to kill both. Her mother wants them warned."
    echo: "A couple are hiding from the bride's brothers, who come from {here}. She is too near her time to be moved."
    subjects: [wedding]
    foes: [{creature: militia, number: 3, name: "Vengeful brothers", peaceful: true}]
  - when: not small
    to: not small
    cause: "a beacon left unlit"
    text: "{there} saw raiders pass and lit no beacon, and thirty died here. They offer 100 gp for the name of the watchman."
    echo: "The watchman who failed to warn {here} of a raid was paid to sleep. He will say by whom, if he is got away."
    subjects: [beacon]
  - when: not small
    to: not small
    cause: "refugees turned back"
    text: "{there} drives every beggar and refugee on to their land, and they can feed no more. They want an escort to march them back."
    echo: "Armed men turn all refugees towards {here}. One has recognised his own sister among them, and wants help."
    subjects: [refugee]
  - when: not small
    to: not small
    cause: "a stolen standard"
    text: "{there} took their war banner in the last fight, and they believe that they cannot win without it. Its return pays 120 gp."
    echo: "The captured banner of {here} hangs under guard. It drips blood when a raid is coming, and is dripping."
    subjects: [banner]
    echo_foes: [{creature: guard, number: 4, peaceful: true}]
  - when: not small
    to: not small
    cause: "a curse passed on"
    text: "{there} sent them a carved chest as a peace gift, and a death has followed every week <resist: its bearer sickens, and loses 1 hit point a day>. They want it put back unseen."
    echo: "They rid themselves of a curse by giving it to {here}, and search every load from that direction."
    subjects: [chest, curse]
  - when: village
    to: not small
    cause: "a healer carried off"
    text: "{there} has carried off their only physician, and a fever has begun. They offer 90 gp for her return."
    echo: "A physician taken from {here} is kept under lock. She will not leave until her patients here are out of danger."
    subjects: [physician]
  - when: not small
    to: not small
    cause: "a trial by champions"
    text: "A quarrel with {there} over grazing is to be settled by champions in a week, and theirs has been lamed. The place pays 100 gp."
    echo: "Their champion meets that of {here} in a week. He has learned that his backers had the other maimed, and wants a fair fight."
    subjects: [champion]
    echo_foes: [{creature: knight, name: "Champion", peaceful: true}]
    tone: dark
  - when: not small
    to: not small
    cause: "a poisoned herd"
    text: "Their cattle are dying, and a man from {there} was seen at the trough. They hang him in three days unless someone shows another cause."
    echo: "{here} means to hang a drover from here as a poisoner. His kin offer 60 gp to clear him, and otherwise will ride."
    subjects: [cattle, poison]
  - when: not small
    to: not small
    cause: "a pact with a monster"
    text: "{there} pays a band of ogres to raid here instead. They want its go-between caught, to learn where the ogres sleep."
    echo: "A go-between takes gold to some ogres each month, so that they feed at {here}. She needs a new escort."
    subjects: [ogre]
    foes: [{creature: hill-ogre, number: 3}]
  - when: not small
    to: not small
    cause: "the bones of a hero"
    text: "{there} has dug up their founder and keeps the bones for luck. Nothing has prospered here since, and they offer 100 gp."
    echo: "The stolen founder of {here} lies in a guarded shrine. Each morning the bones are found nearer to the door."
    subjects: [bone, founder]
    echo_foes: [{creature: guard, number: 4, name: "Shrine guards", peaceful: true}]
  - when: not small
    to: not small
    subjects: [smoke]
    cause: "fouled air"
    text: "Smoke from the {kilns|tanneries|smelters} of {there} is killing their pasture. They offer 40 gp to have the fires put out."
    echo: "Night guards are wanted for the {kilns|tanneries|smelters}, which {here} has sworn to quench."
  - when: not small
    to: not small
    subjects: [craft]
    cause: "a stolen craft"
    text: "Their best {dyer|glassblower|bowyer} has gone over to {there}, and is wanted back before the secret is taught."
    echo: "A {dyer|glassblower|bowyer} from {here} lives under guard, and has begun to regret the move."
  - when: not small
    to: not small
    subjects: [signpost]
    cause: "travellers poached"
    text: "Someone from {there} keeps {turning the signposts|spreading word of plague here|felling trees across the way}, and trade has halved."
    echo: "Trade is brisk, and there is quiet work for anyone who will keep travellers from {here}."
  - when: not small
    to: not small
    subjects: [loan]
    cause: "a loan never returned"
    text: "They lent {there} their {great cauldron|siege engine|stud bull} nine years ago, and will pay 50 gp to have it fetched."
    echo: "The {great cauldron|siege engine|stud bull} borrowed from {here} has been lost, and a double is needed quickly."
    tone: comic
  - when: not small
    to: not small
    subjects: [fair]
    cause: "rival fairs"
    text: "{there} has moved its fair to the same day as theirs. They want its {prize fighter|dancing bear|fortune-teller} lured away."
    echo: "The fair's {prize fighter|dancing bear|fortune-teller} needs a bodyguard against {here}."
  - when: not small
    to: not small
    subjects: [match, injury]
    cause: "a match that ended in blood"
    text: "Their champion was lamed in a {wrestling bout|horse race|ball game} with {there}. They want strangers for the return match."
    echo: "A return match with {here} is near, and someone has been buying knives for it."
  - when: not small
    to: not small
    subjects: [wreck, salvage]
    cause: "a disputed find"
    text: "They and {there} each hold half of a {treasure map|bronze god|meteor}, and each will pay 80 gp for the other."
    echo: "Half of a {treasure map|bronze god|meteor} is kept under guard. The rest is at {here}."
  - when: not small
    to: not small
    subjects: [pauper]
    cause: "paupers passed on"
    text: "{there} carts its {beggars|lunatics|orphans} here by night. A driver is wanted to take them back."
    echo: "A cartload of {beggars|lunatics|orphans} goes to and fro between here and {here}. One of them is an heir."
  - when: not small
    to: not small
    subjects: [timber]
    cause: "a felled grove"
    text: "People from {there} felled their {holy grove|windbreak|nut trees}. They want the hall that was built of it pulled down."
    echo: "A new hall, of timber claimed by {here}, groans at night and needs a watchman."
  - when: not small
    to: not small
    subjects: [measure]
    cause: "false measures"
    text: "The {bushel|yard|pound} of {there} is a tenth short. They want its standard stolen and publicly compared."
    echo: "The standard {bushel|yard|pound} is locked away from agents of {here}, for good reason."
  - when: not small
    to: not small
    subjects: [foster]
    cause: "a fosterling kept"
    text: "A child fostered at {there} as a pledge of peace is overdue, and {is said to be ill|has stopped writing|writes in another hand}."
    echo: "The fosterling from {here} has {died|run off|joined a cult}, and must be accounted for within the month."
  - when: not small
    to: not small
    subjects: [spy]
    cause: "a spy uncovered"
    text: "Their {midwife|schoolteacher|gatekeeper} of twenty years proves to be a spy for {there}. They want false news carried in her name."
    echo: "The spy at {here} has gone quiet, and 30 gp is offered for learning why."
  - when: not small
    to: not small
    subjects: [ransom]
    cause: "a ransom shared unfairly"
    text: "They and {there} took a {robber baron|giant's child|foreign prince} together, and have had none of the ransom."
    echo: "The captive taken with the help of {here} has escaped, and nobody there will believe it."
  - when: not small
    to: not small
    subjects: [causeway]
    cause: "a road left unmended"
    text: "{there} will not mend its half of the {causeway|cliff path|plank road}, and a family has died on it."
    echo: "Masons are afraid to work on the way to {here}, because of what lives under it."
  - when: not small
    to: not small
    subjects: [seed]
    cause: "bad seed sold"
    text: "Seed bought from {there} came up as {thistles|nothing|black rot}. They mean to take its harvest instead."
    echo: "Reapers who can fight are wanted, before {here} comes for the crop."
  - when: not small
    to: not small
    subjects: [mercenary]
    cause: "hired swords on both sides"
    text: "They have hired a free company against {there}, and can no longer afford either to pay it or to dismiss it."
    echo: "The company hired against {here} has agreed with the one hired by it to sack both."
  - when: not small
    to: not small
    subjects: [well, mine]
    cause: "diggings that met"
    text: "Their {mine|well|cellar} has broken into a tunnel from {there}, and there is fighting in the dark."
    echo: "Short, steady people are wanted, to hold a tunnel against {here}."
  - when: not small
    to: not small
    subjects: [rain]
    cause: "stolen weather"
    text: "They say that {there} has hired someone to take their {rain|wind|sunshine}, and offer 60 gp for her staff."
    echo: "A weather-worker, hated at {here}, is a fraud, and wants help in leaving."
  - when: not small
    to: not small
    tone: dark
    subjects: [hunt]
    cause: "a hunt for people"
    text: "Young bloods from {there} hunt their {herders|gleaners|children} for sport. They want someone to be the next quarry, armed."
    echo: "Well-born youths keep a tally of ears, and invite guests to ride towards {here}."
  - when: not small
    to: not small
    tone: dark
    subjects: [fire, door]
    cause: "doors barred at a fire"
    text: "Forty of theirs burned at a feast at {there}. They have a list of who held the doors, and pay by the name."
    echo: "Those who were at a certain feast are dying one by one. The rest would pay to make peace with {here}."
  - when: not small
    to: not small
    tone: comic
    subjects: [tower, height]
    cause: "whose is taller"
    text: "Their {spire|maypole|dung heap} is a foot lower than that of {there}. They will pay 25 gp for two feet off it."
    echo: "A guard is kept on the {spire|maypole|dung heap}, which is measured daily against that of {here}."
  - when: not small
    to: not small
    tone: comic
    subjects: [recipe]
    cause: "the true recipe"
    text: "{there} puts {raisins|onion|the cream first} in the dish that both claim. There have been two wars."
    echo: "A neutral palate is sought, to judge a dish against that of {here}. The last judge is in hiding."
  - when: not small
    to: not small
    tone: comic
    subjects: [poet]
    cause: "a poet's birthplace"
    text: "They insist that a certain dreadful poet was born at {there}, and want evidence planted."
    echo: "A cradle is to be smuggled into {here}, to prove that a certain poet was born there."
  - when: not small
    to: not small
    tone: comic
    subjects: [gift]
    cause: "ruinous generosity"
    text: "They must outdo the last gift from {there}, which was {a marble bath|forty peacocks|an orchestra}. Ruin is near."
    echo: "Everyone dreads the next present from {here}, and would pay to have it lost on the way."
  - when: not small
    to: not small
    tone: comic
    subjects: [war, treaty]
    cause: "a war nobody ended"
    text: "They have found that they are still at war with {there}, and want someone to go and see who is winning."
    echo: "Nobody here has heard of any war with {here}, but they are easily offended."
  - when: not small
    to: not small
    tone: comic
    subjects: [clock]
    cause: "the right time"
    text: "Noon at {there} is {ten minutes|an hour|a day} later than here, so both armies keep missing the battle."
    echo: "{here} has failed to turn up for three battles, and a stiff note needs carrying."
  - when: not small
    to: not small
    tone: comic
    subjects: [ghost]
    cause: "a poached ghost"
    text: "Their famous {ghost|hermit|two-headed calf} has moved to {there}, for better terms."
    echo: "The new attraction, lured from {here}, is making impossible demands."
  - when: not small
    to: not small
    tone: comic
    subjects: [insult]
    cause: "an insult not understood"
    text: "{there} has called them '{crepuscular|ineffable|contiguous}'. They want to know what it means, and then revenge."
    echo: "A compliment was sent to {here}, and there has been no reply but drilling."
  - when: not small
    to: not small
    tone: comic
    subjects: [pig]
    cause: "a wandering pig"
    text: "A pig from {there} ate their {charter|holy relic|seal of office}, and is now, in law, part of the government."
    echo: "{here} keeps sending for a certain pig, with an escort of honour. Its owner wants 100 gp."
  - when: not small
    to: not small
    tone: comic
    subjects: [hill, view]
    cause: "a spoiled view"
    text: "{there} has cut a {figure|word|gesture} in the turf, facing this way. They want it altered by night."
    echo: "Volunteers weed a great rude carving, for the benefit of {here}."
  - when: not small
    to: not small
    tone: comic
    subjects: [twin]
    cause: "a forced friendship"
    text: "They are sworn sister to {there}, and loathe it. Stand-ins are wanted for the yearly embrace."
    echo: "Armour is being let out to go under feast clothes, for the Day of Friendship with {here}."
  - when: not small
    to: not small
    tone: comic
    subjects: [idiot]
    cause: "who is more foolish"
    text: "They tell the same jokes about {there} that it tells about them, and will pay 10 gp for a new one."
    echo: "Someone has been selling this place's jokes about {here} to the other side."
  - when: not small
    to: not small
    tone: comic
    subjects: [cockerel]
    cause: "a noise at dawn"
    text: "The {cockerel|gong|town crier} of {there} can be heard from here. There is 20 gp for a night's sleep."
    echo: "The prize {cockerel|gong|town crier} has had threats from {here}."
  - when: not small
    to: not small
    tone: comic
    subjects: [dragon]
    cause: "which is worth sacking"
    text: "The last dragon passed them over to burn {there}, and they have never forgiven the slight. They want it asked back."
    echo: "The scorch marks are kept fresh, and shown to visitors from {here}."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [fence]
    cause: "a market for stolen goods"
    text: "Their stolen {horses|altar plate|tools} can be seen on open sale at {there}. A buyer with a fast cart is wanted."
    echo: "A dealer in goods from {here} wants guards, and pays in stock."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [duel]
    cause: "duels over the border"
    text: "Their young go to {there} to {duel|gamble|try spells}, and one a month is carried home dead."
    echo: "A house that caters to youths from {here} rigs every game, and the loser of the last wants proof."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [witness]
    cause: "a witness out of reach"
    text: "The one witness to a {murder|fire|fraud} here has fled to {there}, and must be coaxed back by the trial."
    echo: "A witness from {here} is selling silence by the week."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [bounty]
    cause: "kidnap by warrant"
    text: "They pay 40 gp for each fugitive brought from {there}, and do not look closely at faces."
    echo: "People are being snatched to stand trial at {here}, for others' crimes."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    tone: comic
    subjects: [holiday]
    cause: "sins taken next door"
    text: "They denounce {there} weekly, and all have reasons to go there on market day. A guest book must be stolen."
    echo: "Everyone from {here} signs in under the same name, and wears the same false nose."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    tone: comic
    subjects: [missionary]
    cause: "unwanted improvement"
    text: "They send reformers to {there}, and none has come back. One has written, for {money|dancing shoes|bail}."
    echo: "The worst dens are all run by former reformers from {here}."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    subjects: [charm]
    cause: "smuggled charms"
    text: "{Love charms|Curse tablets|Healing stones} from {there} come in inside loaves. They pay 30 gp for the baker's name."
    echo: "A baker pays 10 gp a trip for carriers to {here}, where the last was hanged."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    subjects: [cure]
    cause: "a forbidden cure"
    text: "An elder who upholds the ban is dying, and wants a spell fetched from {there} in secret."
    echo: "A healer will treat anyone from {here} who asks aloud, in the street."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    subjects: [book]
    cause: "books for burning"
    text: "They buy spellbooks stolen from {there}, at 50 gp each, and burn them monthly."
    echo: "A mage's life's work is in the next bonfire at {here}, and will explode."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    tone: comic
    subjects: [toad]
    cause: "a spell not undone"
    text: "Their envoy came back from {there} as a {toad|hatstand|smell}, and it would be illegal to change him back."
    echo: "A mage is sorry about the envoy from {here}, and needs him smuggled out for ten minutes."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    tone: comic
    subjects: [broom]
    cause: "trespass overhead"
    text: "People from {there} fly over on the way to market, and drop things. A very tall net is planned."
    echo: "Fliers want an escort over {here}, where they throw turnips."
  - when: not small
    to: not small
    subjects: [salt]
    cause: "a trade cut off"
    text: "{there} has stopped their {salt|iron|lamp oil}. A cartload run through earns 40 gp."
    echo: "Carts bound for {here} are searched for {salt|iron|lamp oil}, and informers get half."
  - when: not small
    to: not small
    subjects: [oracle]
    cause: "a bribed oracle"
    text: "An oracle gave {there} the {spring|pass|grazing}. They want proof that she was paid."
    echo: "An oracle who ruled against {here} is threatening to confess."
  - when: not small
    to: not small
    subjects: [bride]
    cause: "a bride sent back"
    text: "{there} returned their bride and kept the {dowry|baby|escort}. She is hiring."
    echo: "A jilted bride from {here} has sent the groom a shroud, in his size."
  - when: not small
    to: not small
    subjects: [dog]
    cause: "a pack let loose"
    text: "Hounds from {there} have killed their {lambs|geese|herd boy}. They want the kennelman."
    echo: "The kennelman, wanted at {here}, swears that his pack was shut in, and is right."
  - when: not small
    to: not small
    subjects: [wage]
    cause: "work undercut"
    text: "Hands from {there} {reap|weave|haul} at half the wage, and one has been found in a ditch."
    echo: "Workers going to {here} have clubbed together for a guard."
  - when: not small
    to: not small
    subjects: [exile]
    cause: "an exile sheltered"
    text: "Their banished {treasurer|general|prophet} is plotting at {there}. They want the letters."
    echo: "An exile from {here} offers high office to anyone with a sword."
  - when: not small
    to: not small
    subjects: [grave]
    cause: "graves ploughed up"
    text: "{there} is {ploughing|quarrying|building on} their old graveyard. They want the bones fetched."
    echo: "Diggers on land claimed by {here} have opened something, and want it shut."
  - when: not small
    to: not small
    subjects: [sickness, herd]
    cause: "a sick herd sold"
    text: "{there} knowingly sold them sick {cattle|horses|sheep}. They mean to drive them back by night."
    echo: "Pickets with torches watch for a diseased herd from {here}."
  - when: not small
    to: not small
    subjects: [arbiter]
    cause: "a judge gone missing"
    text: "The judge of their suit against {there} has vanished, with the verdict in her bag."
    echo: "The judge of the suit with {here} is hiding in a loft, afraid of both sides."
  - when: not small
    to: not small
    subjects: [armoury]
    cause: "arms piled up"
    text: "{there} is buying {pikes|horses|ladders} by the hundred. They will pay 30 gp to learn why."
    echo: "All this arming is against something underground, but {here} must not learn of the weakness."
  - when: not small
    to: not small
    subjects: [plunder]
    cause: "plunder on show"
    text: "Their {gates|idol|throne}, taken in war, can be seen at {there}. A carter has a plan."
    echo: "A trophy taken from {here} has brought bad luck, but pride forbids returning it."
  - when: not small
    to: not small
    subjects: [truce]
    cause: "a truce running out"
    text: "A ten-year truce with {there} ends this month, and both signers are dead."
    echo: "An old clerk needs an escort to {here}, with a new truce that nobody has authorised."
  - when: not small
    to: not small
    subjects: [game, forest]
    cause: "poachers hanged"
    text: "{there} has hanged two of them for taking {deer|firewood|hawks}, and holds a third."
    echo: "A poacher from {here} awaits the rope, and offers to show what he found."
    tone: dark
  - when: not small
    to: not small
    tone: dark
    subjects: [sale, child]
    cause: "children bought in a famine"
    text: "{there} bought their children in the famine, and will not sell them back."
    echo: "The servants here were all born at {here}, and have begun meeting at night."
  - when: not small
    to: not small
    tone: comic
    subjects: [middle]
    cause: "the middle of the world"
    text: "Both they and {there} have a stone marking the middle of the world. A surveyor is coming, and can be met."
    echo: "A surveyor must be got here before {here} can give her lunch."
  - when: not small
    to: not small
    tone: comic
    subjects: [name]
    cause: "how to say the name"
    text: "{there} says their name wrongly, on purpose. They have begun taking hostages."
    echo: "Hostages come home from {here} unharmed, with beautiful vowels."
  - when: not small
    to: not small
    tone: comic
    subjects: [saint]
    cause: "too many relics"
    text: "They and {there} both have the {skull|right hand|only tooth} of one saint. One must go."
    echo: "The relic here, unlike that at {here}, dates from when the saint was younger."
  - when: not small
    to: not small
    tone: comic
    subjects: [spy]
    cause: "too many spies"
    text: "So many here spy for {there} that the last loyal citizen wants help."
    echo: "Everyone here spies for {here}, and the two places might as well change names."
  - when: not small
    to: not small
    tone: comic
    subjects: [border]
    cause: "land that neither wants"
    text: "They insist that a certain {bog|smell|family} belongs to {there}."
    echo: "Strong backs are wanted, to move the border so that {here} gains by it."
  - when: not small
    to: not small
    tone: comic
    subjects: [ball]
    cause: "a ball not returned"
    text: "Their ball went over into {there} sixty years ago. Siege engines are ready."
    echo: "A ball from {here} is kept in the treasury, until they ask nicely."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [drug]
    cause: "a vice supplied"
    text: "{Dream-leaf|Black wine|Grave dust} from {there} is ruining their young. They want the store burned."
    echo: "A dealer who supplies {here} is hiring, after a fire."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    subjects: [debtor]
    cause: "debtors out of reach"
    text: "Their debtors live openly at {there}. Collectors keep a third."
    echo: "Runaways from {here} have clubbed together to have the next collector killed."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    tone: comic
    subjects: [outlaw]
    cause: "outlaws sent back"
    text: "{there} keeps returning their outlaws as not up to standard."
    echo: "Outlaws from {here} are given a week's trial, and most are let go."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    subjects: [ward]
    cause: "a ward too near"
    text: "A ward round {there} turns its {rats|hail|nightmares} on to them. They want one stone pulled."
    echo: "The ward stones are guarded on the side towards {here}."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    tone: comic
    subjects: [sheep]
    cause: "magic in the water"
    text: "Since {there} began rinsing its cauldrons upstream, their sheep have been illegal."
    echo: "{here} has sent a bill for forty floating sheep."
