rivalries:
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "An apprentice from here sits caged at {there}; her master offers 200 gp for her."
    echo: "A caged apprentice from {here} awaits sentence, and guards are wanted against a rescue."
  - when: not small
    to: not small
    cause: "a disputed boundary"
    text: "Someone from {there} keeps moving the boundary stone; night watchers earn 2 gp each."
    echo: "Strong backs are wanted to put the boundary stone back where {here} found it."
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "The mages' spent spells drift towards {there}, which has sent a bill and an ultimatum."
    echo: "Stray magic from {here} has set the hens talking; someone must serve the writ."
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "Gifted children are smuggled here from {there}, and the mages pay 50 gp a head."
    echo: "Parents offer all they have to get their children back from the mages of {here}."
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "{there} has impounded a wagon of spellbooks and means to burn it at the next feast."
    echo: "Books seized from {here} await burning, and have begun pleading with the guards."
  - when: magocracy, not small
    to: magic-banned, not magocracy, not small
    cause: "mages against a ban on magic"
    text: "The mages' envoy to {there} went as a cat, and has not reported since."
    echo: "Every cat is under arrest, since one is a spy from {here}."
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "Bravos from {there} stroll in and take what they like; unarmed defenders are wanted."
    echo: "Youths here prove themselves by raiding unarmed {here}, and the last lot have not returned."
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "Weapons surrendered here keep turning up for sale at {there}, still labelled."
    echo: "A dealer in blades from {here} wants an inquisitive visitor from there discouraged."
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "A killer from {there} has taken refuge here, and the avengers are camped at the boundary."
    echo: "A family offers 80 gp to have a killer lured out of weaponless {here}."
  - when: no-weapons, not small
    to: lawless or no-theft, not small
    cause: "the unarmed against the bloody-handed"
    text: "They send preachers of peace to {there}, and would like the last three back."
    echo: "Three peace preachers from {here} are being raffled; tickets cost 1 gp."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "A necromancer who emptied the graveyard here lives openly at {there}; 100 gp is offered."
    echo: "A respected necromancer wants guards against kidnappers from {here}."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Someone's late father has been seen turning a mill at {there}. The family wants him home."
    echo: "A miller has a receipt for his dead labourer, whatever {here} says."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Body-buyers from {there} attend every funeral here, and the poor are tempted."
    echo: "Corpses from {here} fetch 15 gp, and carters are needed who can run."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Worn-out corpses from {there} wander over the boundary, and are being stacked for return."
    echo: "{here} is holding six stray dead workers, and their owner wants them rustled back."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "A widow has taken her husband's body to {there} to be raised; his heirs want her stopped."
    echo: "A woman from {here} needs protecting for three nights, until her husband is up."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Dead labour lets {there} undersell every farmer here, and there is talk of torches."
    echo: "Growers want night guards for their dead field hands, expecting arson from {here}."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "The only witness to a murder here was the victim, whom {there} has raised and is hiding."
    echo: "A dead man from {here} will name his killer, if promised he will not be burned."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "A student of the black arts escaped to {there}, and writes home threatening to visit."
    echo: "A young necromancer wants an escort to her mother's sickbed at {here}, where she is condemned."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Debtors who die at {there} are worked until paid up, and one from here is ailing there."
    echo: "Creditors sit round a sick pedlar from {here}, whose friends mean to carry him off."
  - when: no-undead or no-magic or no-weapons, not small
    to: lawless or no-theft or no-slaying, not small
    cause: "a haven for necromancers"
    text: "Both places claim an old battlefield: this one to tend it, {there} to recruit."
    echo: "Diggers are hired for an old battlefield, and warned about the wardens from {here}."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "The sick sneak off to a spell-healer at {there}; informers are paid for their names."
    echo: "A healer wants medicine run into {here}, where her spells are a crime."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "They blame a wizard at {there} for three bad harvests, and want him fetched."
    echo: "A harmless wizard, accused by {here} of blighting crops, will pay for the true cause."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "Charms from {there} are coming in baked in loaves, and the route must be found."
    echo: "A baker pays 20 gp a trip to deliver rather heavy bread to {here}."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "Witch-finders from here seized a woman on land claimed by {there}, and need reinforcing."
    echo: "The local rain-maker has been dragged off by {here}, and the fields are drying."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "{there} won the yearly tug-of-war by sorcery, they say, and proof is worth 40 gp."
    echo: "The team wants its enchanted rope hidden before inspectors come from {here}."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "A leading citizen came back from {there} as a toad, and cannot lawfully be changed back."
    echo: "{here} demands the surrender of whoever made a toad of its envoy. Three people claim the credit."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "They dump confiscated talismans on the boundary with {there}, where the heap is stirring."
    echo: "Cursed rubbish from {here} is fouling the pasture; carters are wanted to return it."
  - when: magic-banned, not magocracy, not small
    to: not magic-banned, not small
    cause: "a ban on magic next door"
    text: "An exile at {there} sends everyone here insulting dreams, and they want her kept awake."
    echo: "An enchantress banished from {here} is selling places in tonight's dream."
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "They have voted to liberate {there}, but not on who should go."
    echo: "Pamphlets from {here} keep appearing, and the ruler pays 60 gp for the carrier."
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "Runaways from {there} now hold the balance of votes, and are pressing for war."
    echo: "The ruler wants certain runaways fetched from {here} before its next election."
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "Gold from {there} is backing a candidate who promises to end elections."
    echo: "A discreet escort is wanted for a heavy gift to a politician at {here}."
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "The ruler of {there} will deal only with an equal, so they need a temporary king."
    echo: "Envoys from {here} are kept in the stables until they produce someone royal."
  - when: democracy, not small
    to: tyranny or absolute, not small
    cause: "votes against one-person rule"
    text: "Their voting urn was carried off by {there}, and nothing can be decided without it."
    echo: "The ruler keeps the voting urn of {here} as a chamber pot, under guard."
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "The priests have declared the ruler of {there} a demon, and are collecting for a champion."
    echo: "The ruler would like the priests of {here} brought to dinner, to clear up a misunderstanding."
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "The creature ruling {there} remembers their prophet personally, and must be stopped from reminiscing."
    echo: "The ruler is dictating memoirs of the prophet of {here}; two scribes have been stabbed."
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "Tithe-payers are moving to {there}, whose monster asks less and actually appears."
    echo: "Missionaries from {here} keep trying to exorcise the ruler, who is losing patience."
  - when: theocracy, not small
    to: being, not small
    cause: "priests against an inhuman ruler"
    text: "A holy relic lies in the hoard of the thing that rules {there}."
    echo: "The ruler will return a relic to {here} if its high priest asks on both knees."
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "The mages of {there} have reproduced the local miracle, and perform it at parties."
    echo: "Zealots from {here} have sworn to smash the apparatus that copies their miracle."
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "Priests here say {there} has a holy messenger in a bottle, and want it uncorked."
    echo: "Something winged is under study in a jar; {here} is praying for it, with results."
  - when: theocracy, not small
    to: magocracy, not small
    cause: "priests against mages"
    text: "The priests pray for rain and {there} conjures sun; the land between is a ruin."
    echo: "The mages want the rain-prayers at {here} interrupted for just one day."
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The priests have cancelled all debts owed to {there}, and expect visitors."
    echo: "The ruling few offer a fifth of whatever can be collected from pious {here}."
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The masters of {there} hold the temple roof in pawn, and are coming for the lead."
    echo: "Workmen and guards are wanted to repossess a temple roof at {here}."
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "{there} holds its market on their holiest day, and the congregation is dwindling."
    echo: "Preachers from {here} overturn the stalls each market day; the council wants it stopped gently."
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The clergy will not bury anyone from the ruling houses of {there} until a tithe is paid."
    echo: "A magnate's coffin must be got into holy ground at {here}, by night if need be."
  - when: theocracy, not small
    to: oligarchy, not small
    cause: "piety against profit"
    text: "The rich of {there} are selling cheap copies of the pardons issued here."
    echo: "A pardon-printer needs the new seal of {here}, and pays 70 gp for an impression."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "Preachers from {there} call their god a mere curiosity, and have offered to buy it."
    echo: "The priests will pay 100 gp for proof that the god of {here} is a fraud."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "They have challenged {there} to produce its god, in person, by harvest."
    echo: "Challenged by {here} to show their god, the priests are quietly auditioning tall strangers."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "A zealot from {there} threw paint over their god, and they want him to come and apologise."
    echo: "A youth who defaced the god of {here} is a hero, and has not slept since."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "Pilgrims bound for their god are being turned aside by false signposts from {there}."
    echo: "The shrine pays by the head for pilgrims diverted from the idol at {here}."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "{there} claims their god is only a servant of its own, and has sent for it."
    echo: "Priests want bearers to fetch the god of {here} to its proper, lower, place."
  - when: physical-god, not common-god, not small
    to: common-god, not physical-god, not small
    cause: "a seen god against an unseen"
    text: "They took a holy image from {there} to keep their god company."
    echo: "The altar has been bare since {here} stole its image; recovery pays 90 gp."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "{there} has listed their god as a minor cupbearer in its pantheon. They want the carving removed."
    echo: "A new frieze shows the god of {here} serving drinks, and needs a night guard."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "Priests at {there} have announced their god's marriage into the pantheon, and demand a dowry."
    echo: "A divine wedding is prepared, and someone must collect the bride's idol from {here}."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "They say {there} has lured their god away with better incense, and want it tracked."
    echo: "An extra voice has been heard in the temple, and {here} is making accusations."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "Oaths by their god are not honoured at {there}, which has kept a herd on that ground."
    echo: "Drovers from {here} are coming for cattle sworn over by a god nobody recognises."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "A convert's ashes were taken to {there}, though promised to the god here, who is sulking."
    echo: "An urn claimed by the god of {here} keeps edging towards the door."
  - when: local-god, not pantheon, not small
    to: pantheon, not local-god, not small
    cause: "one small god against many"
    text: "They refuse to pay the temple levy of {there}, which is reckoned per god worshipped there."
    echo: "Collectors are wanted for the temple levy at {here}; the last came back braying."
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Priests from {there} carted off a boulder who is a respected neighbour here."
    echo: "The new altar stone, taken from {here}, groans during sermons."
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Spirits driven out of {there} are crowding into the pots and boots here, and want to go home."
    echo: "The priests blame {here} for sending back the spirits they exorcise, and seek the smuggler."
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "{there} has renamed their spring after a saint, and the spirit has stopped the water."
    echo: "The priests' new holy well has run dry, and they suspect sabotage from {here}."
  - when: animism, not theocracy, not small
    to: theocracy, not animism, not small
    cause: "spirits against priests"
    text: "Their spirit-talker is held at {there} until she admits that kettles have no souls."
    echo: "Since a shaman from {here} was locked up, no kettle will boil."
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "They want their god matched against that of {there}, and need a neutral referee."
    echo: "Heavy bets are laid on a contest with the god of {here}; nobblers are expected."
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "Their god has been restless since {there} got one, and they mean to move the other further off."
    echo: "Strangers from {here} were caught measuring the god for a crate."
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "They hold that the god of {there} is a stolen piece of their own."
    echo: "{here} demands a sample of the god, for comparison, and is sending someone with a saw."
  - when: physical-god, not small
    to: physical-god, not small
    cause: "two gods too close together"
    text: "An offering meant for their god was delivered to the one at {there}, which has kept it."
    echo: "The god has been given a golden bowl by mistake, and {here} is threatening war."
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "Serfs keep running to {there}, and the vassals offer 10 gp for each one returned."
    echo: "Runaways from {here} want help fetching their families before the harvest count."
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "A knight has been granted {there} as a fief, and needs help telling the inhabitants."
    echo: "A knight from {here} keeps arriving to rule them; ideas for this year's welcome are invited."
  - when: feudal, not small
    to: anarchy, not small
    cause: "lords against the masterless"
    text: "The lord's heir has gone to live at {there} and refuses to be anybody's better."
    echo: "A runaway heir from {here} digs ditches badly, and kidnappers are expected."
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "Both this monarch and that of {there} claim one title, and letters go back unopened."
    echo: "A herald is wanted to make the monarch of {here} accept a letter, by any means."
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "A royal bride was sent to {there} and returned with a note. Honour requires something."
    echo: "The bride sent from {here} was an impostor, and the court wants the real one found."
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "The crown is here but the sceptre is at {there}, and a coronation needs both."
    echo: "The sceptre is guarded night and day against {here}, whose crown would fetch 500 gp."
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "The monarch shelters a pretender to {there}, who is eating the treasury bare."
    echo: "The court will pay 200 gp to have a pretender at {here} discredited."
  - when: absolute, not small
    to: absolute or feudal, not small
    cause: "rival crowns"
    text: "Each time the monarch heightens the palace tower, {there} adds a yard to its own."
    echo: "The royal mason has been kidnapped by {here}, with the tower one yard short."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrant's sibling rules {there}, and they exchange poisoned gifts every birthday."
    echo: "A bearer is wanted for a birthday present to the tyrant of {here}. Gloves are provided."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "People are told that life is worse at {there}; travellers who disagree are arrested."
    echo: "The ruler pays travellers to describe the horrors of {here} in public."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrants here and at {there} swapped hostages, and this one's has been mislaid."
    echo: "The ruler demands to see the hostage held at {here}, and is sharpening something."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "Both this ruler and that of {there} have hired the same assassin, who is taking bids."
    echo: "The ruler needs 300 gp by the new moon to outbid {here} for an assassin."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The chief torturer has defected to {there}, knowing what everybody said."
    echo: "A defector from {here} is selling its secrets singly, and needs a food taster."
  - when: tyranny, not small
    to: tyranny, not small
    cause: "two tyrants at odds"
    text: "The tyrant wants the colossal head of the ruler of {there}, the bronze one for now."
    echo: "Someone from {here} has been sawing at the neck of the ruler's statue."
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "The leading families have cornered all the rope, and {there} all the buckets."
    echo: "The council wants rope run past a blockade by {here}, at triple price."
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "{there} has poached their best craftsman, and the council wants him back, or his hands."
    echo: "A craftsman lured from {here} finds he is a prisoner, and would like a third option."
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "Light coin bearing their stamp is being struck at {there}; the dies are worth 150 gp."
    echo: "The council says {here} is forging its own coin to blame them, and wants proof."
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "A marriage was to unite the ruling houses here and at {there}, until both dowries bounced."
    echo: "Newlyweds are being held apart until {here} pays, and want help eloping."
  - when: oligarchy, not small
    to: oligarchy, not small
    cause: "rival ruling houses"
    text: "Both councils bought the same mine, and {there} has got its guards in first."
    echo: "Guards holding a mine against {here} need relief, and say it is not empty."
  - when: factions, not small
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "The tyrant of {there} arms whichever side is losing here; both want the next shipment."
    echo: "Carters are hired to take 'turnips' to {here}, and told to avoid jolts."
  - when: factions, not small
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "One faction means to open the gate to {there}, and the others would pay to know which."
    echo: "The ruler's troops wait for a lamp signal from divided {here}."
  - when: factions, not small
    to: tyranny, not small
    cause: "a tyrant stirring the factions"
    text: "The only person all sides trust is in a dungeon at {there}."
    echo: "A mild old prisoner is kept solely to stop {here} from uniting."
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "The tyrant borrowed heavily from the council of {there}, and has jailed its bailiffs."
    echo: "The council offers 25 gp a head for its bailiffs, imprisoned at {here}."
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "Rich families fled from here to {there}, and the tyrant wants their strongboxes back."
    echo: "Exiles from {here} have bought council seats, and are pricing a coup."
  - when: tyranny, not small
    to: oligarchy, not small
    cause: "a despot against a council"
    text: "The tyrant has invited the whole council of {there} to a banquet, and is buying doors."
    echo: "Councillors invited to dine at {here} are hiring lookalikes."
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "The priests have cursed the tyrant of {there}, but it must be read out in person."
    echo: "Anyone from {here} is gagged on arrival, for fear of a curse."
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "The despot of {there} demands to be declared divine, and holds twelve pilgrims meanwhile."
    echo: "Pilgrims from {here} are building the ruler's temple, in chains."
  - when: theocracy, not small
    to: tyranny, not small
    cause: "priests against a despot"
    text: "A fugitive from {there} has clung to the altar here for a year, and needs moving."
    echo: "The ruler offers 120 gp for a fugitive in sanctuary at {here}."
  - when: theocracy, not small
    to: theocracy, not small
    cause: "a quarrel over doctrine"
    text: "They and {there} each have the skull of the same saint, and one must go."
    echo: "The clergy want the false skull at {here} stolen before scholars compare the two."
  - when: theocracy, not small
    to: theocracy, not small
    cause: "a quarrel over doctrine"
    text: "By their calendar {there} feasts on the great fast, and the smell carries."
    echo: "Fasting zealots from {here} are expected to attack the feast; the pies need guards."
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "The ruler's only offspring has been stolen, and the trail leads to {there}."
    echo: "Something taken from the ruler of {here} is being reared as a weapon, and is growing."
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "{there} has put a bounty on their ruler, and they are tired of burying heroes."
    echo: "A bounty of 500 gp stands on the ruler of {here}; ask about earlier applicants."
  - when: being, not small
    to: oligarchy or absolute or tyranny, not small
    cause: "a monster for a neighbour"
    text: "Their ruler has a treaty with a long-dead chief of {there}, and expects the yearly oxen."
    echo: "The creature ruling {here} claims eighty years' arrears of oxen; a negotiator is needed."
  - when: being, not small
    to: being, not small
    cause: "two monsters, one territory"
    text: "Their ruler and that of {there} were once married, and dispute who gets the hoard."
    echo: "The ruler wants one small keepsake fetched from a former spouse at {here}."
  - when: being, not small
    to: being, not small
    cause: "two monsters, one territory"
    text: "Their ruler plays a board game against that of {there}, using residents."
    echo: "Captured 'pieces' from {here} sit in a pen, and want someone to upset the game."
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "The crown jewels are pawned at {there}, and are needed for one afternoon."
    echo: "The council holds the regalia of {here} in pawn, and expects a burglary."
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "The ruler calls the councillors of {there} runaway servants, and has sent them their livery."
    echo: "The council wants a crate of livery returned to {here}, with something lively in it."
  - when: absolute or feudal, not small
    to: oligarchy, not small
    cause: "crown against counting-house"
    text: "Merchants of {there} have bought a noble's debts, and with them a seat at court."
    echo: "A grocer needs an escort to {here}, where he has become a baron by foreclosure."
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "The tyrant was once a groom at {there}, and wants everyone who remembers it silenced."
    echo: "An old stablemaster tells tales of the tyrant of {here}, and has survived two accidents."
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "The tyrant has demanded a royal spouse from {there}, by harvest."
    echo: "The court seeks someone to impersonate a royal betrothed at {here}, briefly."
  - when: tyranny, not small
    to: absolute or feudal, not small
    cause: "a usurper against a crown"
    text: "The child of the overthrown ruler is growing up at {there}; the tyrant sends toys."
    echo: "Toys sent from {here} to a young exile need opening by someone in armour."
  - when: no-undead or no-slaying, not small
    to: lawless or no-theft, not small
    cause: "killers beyond the law's reach"
    text: "People from here are invited to {there} and legally murdered; another invitation has just come."
    echo: "A host offers 30 gp to anyone who can persuade a guest over from {here}."
  - when: no-undead or no-slaying, not small
    to: lawless or no-theft, not small
    cause: "killers beyond the law's reach"
    text: "A murderer sits just inside the bounds of {there} each day, waving."
    echo: "A killer wanted at {here} pays 2 gp a day for someone to watch the boundary stone."
  - when: not lawless, not small
    to: lawless, not small
    cause: "a market for stolen goods"
    text: "Everything stolen here is on sale at {there} within the week, including the stocks."
    echo: "Stallholders expect a raid from {here}, and are hiring both guards and looters."
  - when: not lawless, not small
    to: lawless, not small
    cause: "a market for stolen goods"
    text: "Their magistrate went to {there} to complain, and is being posted back one garment at a time."
    echo: "A magistrate from {here} is for sale at 60 gp, and still issuing warrants."
