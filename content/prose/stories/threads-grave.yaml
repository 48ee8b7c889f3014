threads:
  - name: "The Winter Hostages"
    who: "hostages' tutor"
    summary: "Six hostage children have fled {1} because their fathers broke the truce and they were to hang. {person} let them out, and is now ordered to bring them back."
    hook: "A tutor at {1} offers 150 gp to find six runaway children before the soldiers do."
    ending: "The soldiers find them first, and the hangings start a ten-year war."
    steps:
      - {when: "living, not small", text: "{person}, a **tutor**, shows six empty beds and a new gallows. He sent the children towards {2}, with food for two days."}
      - {when: wild, text: "A **boy with a broken ankle**, left by the other runaways from {1}, holds off all comers with a sling. They went on to {3}."}
      - {when: "ruin, not forgotten", text: "Five **starving children** from {2} hide in a cellar, with trackers an hour behind. The eldest offers to go back if the rest are spared."}
  - name: "The Black Barrow Crown"
    who: "penitent tomb-robber"
    summary: "{person} took a crown from {3} and sold it. Its dead owner is walking after it, and everything dies for a hundred paces around him."
    hook: "A dying robber at {1} offers a map and 120 gp to anyone who will put back what he stole."
    ending: "The dead king reaches {2} on a market day."
    steps:
      - {when: "living, not lone", text: "{person}, a **tomb-robber**, is withering from the hands inward. He sold an iron crown at {2}, and has felt its owner get up."}
      - {when: "living, not small", text: "A **rich collector** wears an iron crown bought from a man at {1}, and will kill to keep it. Birds are fleeing from the direction of {3}."}
      - {when: wild, text: "A **dead king** walks a mile a day towards {2}, in a circle of dying {plants}. Crowned, he lies down where he stands."}
  - name: "The Lost Company"
    who: "captain's daughter"
    summary: "A company blamed for fleeing a battle in fact died holding {3}. Its commander's rival hid the truth, and the families have been outcasts since."
    hook: "A woman at {1} offers her dowry, 140 gp, to learn where her father's soldiers really went."
    ending: "The last witness is murdered, and the families are driven out in winter."
    steps:
      - {when: "living, not steading, not lair", text: "{person} scrubs the word **'coward'** off her door each morning. One of her father's soldiers has been seen begging at {2}."}
      - {when: "living, not steading, not lair", text: "A **legless beggar** weeps at news from {1}. He carried a plea for help from {3}, and the officer who tore it up is now powerful."}
      - {when: wild, text: "Sixty **skeletons in line** lie behind their shields, facing three hundred. Their captain's log would clear them, as the messenger at {2} knows."}
  - name: "The Skin Thief"
    who: "frightened wife"
    summary: "A thing that wears its victims left {1} in the skin of {person}'s husband. It needs a new one every ten days, and is working towards someone powerful."
    hook: "A woman at {1} has found her husband's body, a week after she waved him goodbye. She offers 100 gp."
    ending: "It becomes the ruler's closest servant at {3}, and then the ruler."
    steps:
      - {when: "living, not lone", text: "{person} has found a **flayed body** under the woodpile, wearing her husband's ring. Whatever kissed her goodbye took the way to {2}."}
      - {when: wild, text: "The **empty skin** of a man from {1} hangs on the {plants}, beside a dead courier whose dispatch was for {3}. Dogs will not go near."}
      - {when: "living, not small", text: "A **courier** lately come by {2} has made friends in the ruler's household. She never sweats or blinks, and dogs scream at her."}
  - name: "The Fever Root"
    who: "exhausted healer"
    summary: "The children of {1} have a fever that kills on the tenth day. The cure grows only at {3}, on the grave of a giant whose mate still guards it."
    hook: "A healer at {1} offers everything that the families own, 130 gp, for a root fetched within six days."
    ending: "The fever takes one child in three, and spreads."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **healer**, has not slept for four nights. She sent a runner for fever root by way of {2}, and he is overdue."}
      - {when: wild, text: "A **runner** from {1} lies with his ribs crushed, clutching one leaf. He gasps that he should have asked her first, and points to {3}."}
      - {when: wild, text: "A **giantess** sits by a long grave covered in fever root. She struck a thief who fled to {2}, but gives freely to any who will mourn with her."}
  - name: "The Opened Gate"
    who: "gate warden"
    summary: "{person}'s son is held at {2} by raiders, whose price is an unbarred gate at {1}. They have a second traitor ready in case she fails them."
    hook: "A warden at {1} secretly offers 160 gp for her son's rescue before the dark of the moon."
    ending: "She opens the gate, and the raiders kill the boy anyway."
    steps:
      - {when: "living, not small", text: "{person}, a **gate warden**, has been sent her son's finger, wrapped in leaves from {2}. She has five nights left."}
      - {when: wild, text: "Six **raiders** hold a maimed boy from {1} in a pit. He has overheard that their main band is at {3}, and that there is a second traitor."}
      - {when: wild, text: "Eighty **raiders** wait without fires for word from {2}. Their chief wears the signet of the second traitor, and withdraws if he loses it."}
  - name: "The Sky Burial"
    who: "old squire"
    summary: "The last dragon-rider has died, and her dragon will burn the country unless it sees her body and understands. {person} is too old to carry her to {3}."
    hook: "An old squire at {1} offers a knight's arms, worth 200 gp, for bearers to carry one body into the wilds."
    ending: "The dragon comes looking for her, roof by roof."
    steps:
      - {when: living, text: "{person} sits by a **dead woman in scorched armour**. Each night something vast cries beyond {2}, and each night it is nearer."}
      - {when: wild, text: "The {plants} are **burnt in long strips**, as if searched. Relic hunters wait here to seize a body coming from {1} to {3}."}
      - {when: wild, text: "An **old dragon** with an empty saddle returns each dawn from searching {2}. Given its rider, it carries her straight up, and leaves its hoard."}
  - name: "The Quiet Farms"
    who: "tithe collector"
    summary: "A mould from a shaft at {3} is taking over households, which go on working and stop speaking. They are loading carts with it for market."
    hook: "A collector at {1} offers 90 gp for an escort back to some farms where nobody would answer him."
    ending: "The carts reach {1}, and within a month it is silent too."
    steps:
      - {when: "living, not small", text: "{person}, a **tithe collector**, has burned his clothes and shaved his head. At {2}, he says, they all turned to look at him at once."}
      - {when: wild, text: "**Silent carters** are resting on their way to {1}, with grey fur in their ears. Their tracks come from {3}. Smoke makes one briefly beg for help."}
      - {when: wild, text: "A **grey mass** bulges from a new well shaft, tended by farmers who load carts for {2}. Burning it frees all those taken within the month."}
  - name: "The Queen's Ransom"
    who: "loyal treasurer"
    summary: "{person} has raised the ransom of a captive queen. Her regent wants it lost on the way, and her captor has begun to fear for her if she goes home."
    hook: "A treasurer at {1} offers 200 gp to guards who have no ties to anyone at court."
    ending: "The ransom vanishes, the queen dies in her cell, and the regent is crowned."
    steps:
      - {when: "living, not small", text: "{person}, a **treasurer**, has 3,000 gp hidden in tallow barrels, and trusts none of her own escort. The route lies through {2}."}
      - {when: wild, text: "Twenty **bandits with soldiers' haircuts** wait for barrels from {1}. Their leader carries the regent's order, which also names a poisoner at {3}."}
      - {when: stronghold, text: "A **captive queen** dines with her jailer, awaiting gold by way of {2}. Shown proof of treason, he lends her the ransom and fifty spears."}
  - name: "The Door in the Hill"
    who: "grey-haired sister"
    summary: "{person}'s brother was taken under the hill fifty years ago. The door at {3} opens for one night this month, and he is still six years old."
    hook: "An old woman at {1} offers her house for an escort to a place that she last saw as a child."
    ending: "She goes alone and trades herself for him, and a small boy is found wandering."
    steps:
      - {when: living, text: "{person} has kept a **child's coat** aired for fifty years. She needs an iron key that she threw away at {2}, on the night she let go of his hand."}
      - {when: wild, text: "An **iron key**, dropped by a girl from {1}, lies in a ring of dead {plants}. A hare with human eyes offers gold to leave it, and flees to {3}."}
      - {when: wild, text: "A **door** in a mound opens to the key from {2}. A boy dances within, among tall lords. Whoever holds him until dawn, through every shape, keeps him."}
  - name: "The Poisoned Peace"
    who: "peace envoy"
    summary: "Two peoples are to end a long war at {3}. {person}'s own commander has sent a gift of poisoned wine ahead, in her name."
    hook: "An envoy at {1} offers 120 gp to overtake a wagon that left yesterday."
    ending: "Thirty chiefs die at the toast, and their heirs take no prisoners."
    steps:
      - {when: "living, not small", text: "{person}, an **envoy**, has found her cellarer dead beside a tasting cup. The rest of that wine is on a wagon, going by {2}."}
      - {when: wild, text: "A **wagon** from {1} stands with a broken axle. Its escort has gone on to {3} with the casks on muleback, leaving four to stop pursuit."}
      - {when: wild, text: "**Two armies' chiefs** sit unarmed in one tent, with casks from {2}. To cry poison would itself start the killing; the wine must be lost some other way."}
  - name: "The Borrowed Lamp"
    who: "lamp priest"
    summary: "A holy lamp kept the dead of an old battle asleep at {3}. A mother stole it to keep her dying child alive, and it is working."
    hook: "A priest at {1} offers 110 gp for the return of a lamp before the new moon."
    ending: "Two dead armies rise, and resume their war across the farms."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **priest**, has lost the lamp that she carries to a battlefield each new moon. A woman's footprints led towards {2}."}
      - {when: "living, not lone", text: "A **sick child** breathes easily beside a lamp from {1}. His mother has a knife. She would carry it to {3} herself, if he could live there."}
      - {when: wild, text: "**Spear points** are rising through the {ground} like shoots, in two opposing ranks. The lamp now at {2} would sink them, and must stay a night."}
  - name: "The Slave Road"
    who: "escaped captive"
    summary: "Slavers are driving {person}'s whole village to a buyer at {4}. A respected trader supplies them with food and names."
    hook: "A man with a broken collar at {1} offers his own service for life, and 30 gp, for a rescue."
    ending: "The captives are sold in lots, and scattered beyond finding."
    steps:
      - {when: "living, not lone", text: "{person} is filing off an **iron collar**. He slipped the chain at {2}, where his wife made a noise to cover him."}
      - {when: wild, text: "A **trampled camp** holds two bodies and a search party hunting a man who ran to {1}. Their flour sacks bear a trader's mark from {3}."}
      - {when: "living, not steading, not lair", text: "A **charitable trader** sent flour to {2}, and keeps a list of ill-defended farms. Frightened, he gives up the password for {4}."}
      - {when: wild, text: "Fifty **chained captives** wait under twelve guards, who expect a friend from {3}. One woman has worked the main staple loose."}
  - name: "The Seventh Stone"
    who: "old mason"
    summary: "Someone is breaking the stones that hold a demon under {4}. It is {person}'s apprentice, who has been promised his dead wife."
    hook: "A mason at {1} offers 180 gp to catch whoever is using her stolen hammer."
    ending: "The demon rises, wearing the wife's face, and keeps him as a pet."
    steps:
      - {when: "living, not lone", text: "{person}, a **mason**, tends seven old stones, and five have been smashed. Her hammer and her widowed apprentice are missing. The sixth stands at {2}."}
      - {when: wild, text: "A **carved stone** lies freshly split by a hammer from {1}. A woman's voice comes from the crack, sweetly urging someone on to {3}."}
      - {when: "living, not lone", text: "A **dead woman's sister** sheltered a man coming from {2}. She says the voice has the wrong pet name for him, and will come to {4} to say so."}
      - {when: ruin, text: "A **haggard man**, come from {3}, stands over the last stone with a hammer. The floor is hot. He needs three blows, and has struck one."}
  - name: "The Long Retreat"
    who: "wounded ensign"
    summary: "Two hundred beaten soldiers and their families are trying to get home ahead of a pursuing horde. {person} rode ahead for help, and has been refused it."
    hook: "An ensign at {1} offers the regiment's silver, 250 gp, for guides who know the country."
    ending: "The column is caught in the open, and the horde learns the way to {1}."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, an **ensign** with an arrow wound, begs from door to door for guides. She left her column making for {2}."}
      - {when: wild, text: "A **column of wounded** and children crawls along, awaiting help from {1}. Its rearguard, at {3}, must hold two days or the carts be abandoned."}
      - {when: wild, text: "Twelve **exhausted soldiers** hold a bank to cover the column at {2}. The enemy's chief honours single combat, and grants a day for each bout won."}
  - name: "The Missing Maid"
    who: "condemned man's mother"
    summary: "{person}'s son will hang for a murder done by a magistrate's daughter. The one witness has been shut away at {3} as mad."
    hook: "A mother at {1} offers her loom and 70 gp to find a missing witness within five days."
    ending: "He hangs, and the killer, who enjoyed it, begins again."
    steps:
      - {when: "living, not small", text: "{person} keeps **vigil outside the lock-up**. A maid who could clear her son was taken away by night, in a cart seen at {2}."}
      - {when: wild, text: "A **carter** from {1} lies stabbed among the {plants}, paid off by a young lady. He lives long enough to say that he left the maid at {3}."}
      - {when: "living, not lone", text: "A **maid**, brought by way of {2}, is kept drugged in a loft as a lunatic. A charming young lady has just arrived to visit her."}
  - name: "The Heartstone"
    who: "stone-listener"
    summary: "A titan is waking under {3} because miners are cutting out its heart. {person} knows the song that settles it, but it needs the heartstone put back."
    hook: "A listener at {1} offers 150 gp for help in stopping the earthquakes, which come closer together each day."
    ending: "The titan stands up, and everything on its back falls off."
    steps:
      - {when: "living, not lone", text: "{person} lies with an **ear to the ground**, counting. The tremors are a pulse, and began when a red stone was carted to {2}."}
      - {when: "living, not small", text: "A **gem-cutter** has a warm red stone as big as a loaf, worth 2,000 gp, from {3}. It beats in time with the tremors at {1}. She cuts it tomorrow."}
      - {when: wild, text: "A **mine** runs down between ribs of stone to a hollow, robbed for {2}. The miners are armed. Overhead, an eye the size of a pond has opened."}
  - name: "The Heir of Wolves"
    who: "old huntsman"
    summary: "{person} was ordered to kill an infant heir, and left her in the wilds. She lived, leads a wolf pack, and is killing the usurper's people without knowing why she hates them."
    hook: "A huntsman at {1} offers 100 gp to have a wild girl taken alive before the great hunt."
    ending: "The hunt kills her, and the usurper recognises the birthmark and hangs {person}."
    steps:
      - {when: "living, not lone", text: "{person}, a **huntsman**, keeps half of a baby's blanket. He has seen the other half on a wild girl, near {2}."}
      - {when: wild, text: "A **den** holds a torn blanket whose other half is at {1}, and the badges of six dead foresters. Beaters are driving the pack towards {3}."}
      - {when: wild, text: "A **girl with a royal birthmark** stands at bay among wolves driven from {2}. Half of the hunters served her father, and would know it if they saw it."}
  - name: "The Hungry Winter"
    who: "granary keeper"
    summary: "The grain that should feed {1} until spring was stolen by its own reeve. He lost it to people at {3} who are starving too."
    hook: "A granary keeper at {1} offers 110 gp to recover ten wagons of grain before anyone learns they are gone."
    ending: "The two places fight for the grain, and most of it burns."
    steps:
      - {when: "living, not small", text: "{person} shows a **granary with a false floor** and a week's food on top. The reeve is missing, and wheel ruts lead to {2}."}
      - {when: wild, text: "A **reeve** from {1} hangs from a wagon pole, with a buyer's 400 gp still in his belt. Barefoot tracks and ruts go on to {3}."}
      - {when: "ruin, not forgotten", text: "Three hundred **refugees** are eating grain taken at {2}, for the first time in days. There is enough to bring either them or its owners through the winter."}
  - name: "The Sun's Horse"
    who: "temple charioteer"
    summary: "One of the horses of the sun has fallen at {2}, and each day is shorter than the last. A warlord at {3} has caught it and means to ride it to war."
    hook: "A charioteer at {1} has timed the days, and offers 200 gp to anyone who will follow a burning hoofprint."
    ending: "The horse dies in harness, and the harvest fails for lack of light."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **temple charioteer**, shows by marked candles that the sun is limping. She saw something golden fall at {2}."}
      - {when: wild, text: "A **crater of glass** holds a golden bridle, seen falling from {1}. Burning hoofprints and the marks of chains lead to {3}."}
      - {when: wild, text: "A **horse too bright to look at**, dragged from {2}, is chained among thirty blindfolded soldiers. Bridled at dawn, it leaps for the sky with whoever is holding on."}
