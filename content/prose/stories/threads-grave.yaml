threads:
  - name: "The Winter Hostages"
    who: "hostages' tutor"
    summary: "Six hostage children have fled {1} because their fathers broke the truce and they were to hang. {person} let them out, and is now ordered to bring them back."
    hook: "A tutor at {1} offers 150 gp to find six runaway children before the soldiers do."
    ending: "The soldiers find them first, and the hangings start a ten-year war."
    steps:
      - {when: "living, not small, not lawless, not anarchy", text: "{person}, a **tutor**, shows six empty beds and a new gallows. He sent the children towards {2}, with food for two days.", gp: 150, arrival: "A new gallows near {spot} has six nooses, all hung low."}
      - {when: wild, who: "runaway", text: "{someone}, a **boy with a broken ankle**, left by the other runaways from {1}, holds off all comers with a sling. They went on to {3}.", foes: [{creature: commoner, name: "Boy with a sling", but: [shoots], peaceful: true}], arrival: "Small footprints circle {spot}, and one set drags."}
      - {when: "ruin, not forgotten", text: "Five **starving children** from {2} hide in a cellar, with four trackers an hour behind. The eldest, {person2}, offers to go back if the rest are spared.", foes: [{creature: hunter, number: 4, name: "Trackers"}], arrival: "Berry bushes around {spot} are stripped bare, but only low down."}
    subjects: [hostage, child]
    tone: dark
    wants: "to be too late to bring them back"
    who2: "runaway hostage"
    wants2: "the younger children spared"
  - name: "The Black Barrow Crown"
    who: "penitent tomb-robber"
    summary: "{person} took a crown from {3} and sold it. Its dead owner is walking after it, and everything dies for a hundred paces around him."
    hook: "A dying robber at {1} offers a map and 120 gp to anyone who will put back what he stole."
    ending: "The dead king reaches {2} on a market day."
    steps:
      - {when: "living, not lone", text: "{person}, a **tomb-robber**, is withering from the hands inward. He sold an iron crown at {2}, and has felt its owner get up.", gp: 120, arrival: "A man at {spot} is trying to hold a cup in two grey, shrivelled hands."}
      - {when: "living, not small", text: "{person2}, a **rich collector** with three guards, wears an iron crown, worth 500 gp, bought from a man at {1}, and will kill to keep it. Birds are fleeing from the direction of {3}.", foes: [{creature: noble, name: "Collector"}, {creature: guard, number: 3}], arrival: "Flocks of birds pour over {spot}, all flying one way."}
      - {when: wild, text: "A **dead king** walks a mile a day towards {2}, in a circle of dying {plants} <endure 1d6: each minute within it>. Crowned, he lies down where he stands.", foes: [{creature: barrow-king, name: "Dead king", but: [slow], peaceful: true}], arrival: "A dead strip, two hundred paces wide, runs straight past {spot}."}
    subjects: [crown, king]
    creature: tomb-robber
    wants: "to put the crown back and keep both hands"
    who2: "rich collector"
    creature2: noble
    wants2: "to own what nobody else can"
  - name: "The Lost Company"
    who: "captain's daughter"
    summary: "A company blamed for fleeing a battle in fact died holding {3}. Its commander's rival hid the truth, and the families have been outcasts since."
    hook: "A woman at {1} offers her dowry, 140 gp, to learn where her father's soldiers really went."
    ending: "The last witness is murdered, and the families are driven out in winter."
    steps:
      - {when: "living, not steading, not lair", text: "{person} scrubs the word **'coward'** off her door each morning. One of her father's soldiers has been seen begging at {2}.", gp: 140, arrival: "One door near {spot} is scrubbed paler than all the rest."}
      - {when: "living, not steading, not lair", text: "{person2}, a **legless beggar**, weeps at news from {1}. He carried a plea for help from {3}, and the officer who tore it up is now powerful.", arrival: "A beggar's trolley at {spot} is made from an army shield."}
      - {when: wild, text: "Sixty **skeletons in line** lie behind their shields, facing three hundred. Their captain's log would clear them, as the messenger at {2} knows.", arrival: "Rusted arrowheads lie thicker and thicker on the way past {spot}."}
    subjects: [soldier, coward]
    wants: "her father's name cleared"
    who2: "legless beggar"
    creature2: veteran
    wants2: "to be believed"
    tone: dark
  - name: "The Skin Thief"
    who: "frightened wife"
    summary: "A thing that wears its victims left {1} in the skin of {person}'s husband. It needs a new one every ten days, and is working towards someone powerful."
    hook: "A woman at {1} has found her husband's body, a week after she waved him goodbye. She offers 100 gp."
    ending: "It becomes the ruler's closest servant at {3}, and then the ruler."
    steps:
      - {when: "living, not lone", text: "{person} has found a **flayed body** under the woodpile, wearing her husband's ring. Whatever kissed her goodbye took the way to {2}.", gp: 100, arrival: "A woodpile near {spot} has been pulled down, and is black with flies."}
      - {when: wild, text: "The **empty skin** of a man from {1} hangs on the {plants}, beside a dead courier whose dispatch was for {3}. Dogs will not go near.", arrival: "A saddled horse wanders near {spot}, trailing its reins."}
      - {when: "living, not small, not anarchy", text: "{person2}, a **courier** lately come by {2}, has made friends in the ruler's household. She never sweats or blinks, and dogs scream at her.", foes: [{creature: shape-stealer, name: "False courier"}], arrival: "Every dog around {spot} is hoarse, and has been tied up."}
    subjects: [skin, shapeshifter]
    tone: dark
    wants: "to know what she kissed goodbye"
    who2: "courier"
    creature2: shape-stealer
    wants2: "a more important skin"
    manner2: "never blinks"
  - name: "The Fever Root"
    who: "exhausted healer"
    summary: "The children of {1} have a fever that kills on the tenth day. The cure grows only at {3}, on the grave of a giant whose mate still guards it."
    hook: "A healer at {1} offers everything that the families own, 130 gp, for a root fetched within six days."
    ending: "The fever takes one child in three, and spreads."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **healer**, has not slept for four nights. She sent a runner for fever root by way of {2}, and he is overdue.", gp: 130, arrival: "Wet sheets hang at the windows around {spot}, and no children are out."}
      - {when: wild, text: "{person2}, a **runner** from {1}, lies with his ribs crushed, clutching one leaf. He gasps that he should have asked her first, and points to {3}.", arrival: "A runner's tracks pass {spot}, and come back as a crawl."}
      - {when: wild, who: "giantess", creature: hill-giant, text: "{someone}, a **giantess**, sits by a long grave covered in fever root. She struck a thief who fled to {2}, but gives freely to any who will mourn with her.", foes: [{creature: hill-giant, name: "Mourning giantess", peaceful: true}], arrival: "A low sobbing carries to {spot}, and shakes the {plants}."}
    subjects: [fever, giant]
    creature: healer
    wants: "the root, and then a night's sleep"
    who2: "runner"
    wants2: "the root carried home"
    manner2: "speaks a word to each breath"
    tone: dark
  - name: "The Opened Gate"
    who: "gate warden"
    summary: "{person}'s son is held at {2} by raiders, whose price is an unbarred gate at {1}. They have a second traitor ready in case she fails them."
    hook: "A warden at {1} secretly offers 160 gp for her son's rescue before the dark of the moon."
    ending: "She opens the gate, and the raiders kill the boy anyway."
    steps:
      - {when: "living, not small", text: "{person}, a **gate warden**, has been sent her son's finger, wrapped in leaves from {2}. She has five nights left.", gp: 160, arrival: "The bar of the gate nearest {spot} has been freshly greased."}
      - {when: wild, text: "Six **raiders** hold {person2}, a maimed boy from {1}, in a pit. He has overheard that their main band is at {3}, and that there is a second traitor.", foes: [{creature: bandits, number: 6, name: "Raiders"}], arrival: "A thread of smoke rises near {spot}, and is quickly smothered."}
      - {when: wild, text: "Eighty **raiders** wait without fires for word from {2}. Their chief, who sleeps apart with two guards, wears the signet of the second traitor, and withdraws if he loses it.", foes: [{creature: bandit-chief, name: "Raider chief"}, {creature: bandits, number: 2, name: "Chief's guards"}, {creature: bandits, number: 77, name: "Sleeping raiders", peaceful: true}], arrival: "Many boots have passed {spot}, and someone has tried to brush out the marks."}
    subjects: [gate, hostage]
    tone: dark
    creature: guard
    wants: "her son back with the gate still shut"
    who2: "warden's son"
    wants2: "to go home"
    manner2: "keeps one hand hidden"
  - name: "The Squire’s Last Errand"
    who: "old squire"
    summary: "The last dragon-rider has died, and her dragon will burn the country unless it sees her body and understands. {person} is too old to carry her to {3}."
    hook: "An old squire at {1} offers a knight's arms, worth 200 gp, for bearers to carry one body into the wilds."
    ending: "The dragon comes looking for her, roof by roof."
    steps:
      - {when: living, text: "{person} sits by a **dead woman in scorched armour**. Each night something vast cries beyond {2}, and each night it is nearer.", gp: 200, arrival: "A saddle girth forty feet long is airing near {spot}."}
      - {when: wild, text: "The {plants} are **burnt in long strips**, as if searched. Five relic hunters wait here to seize a body coming from {1} to {3}.", foes: [{creature: tomb-robber, number: 5, name: "Relic hunters"}], arrival: "Smoke drifts over {spot} from long black stripes on the land."}
      - {when: wild, text: "An **old dragon** with an empty saddle returns each dawn from searching {2}. Given its rider, it carries her straight up, and leaves its hoard of 2,000 gp.", foes: [{creature: dragon, name: "Old dragon", peaceful: true}], gp: 2000, arrival: "Shed scales, grey at the edges, lie all about {spot}."}
    subjects: [dragon, funeral]
    creature: veteran
    wants: "to do one last errand for her"
  - name: "The Quiet Farms"
    who: "tithe collector"
    summary: "A mould from a shaft at {3} is taking over households, which go on working and stop speaking. They are loading carts with it for market."
    hook: "A collector at {1} offers 90 gp for an escort back to some farms where nobody would answer him."
    ending: "The carts reach {1}, and within a month it is silent too."
    steps:
      - {when: "living, not small", text: "{person}, a **tithe collector**, has burned his clothes and shaved his head. At {2}, he says, they all turned to look at him at once.", gp: 90, arrival: "A good suit of clothes smoulders on a bonfire near {spot}."}
      - {when: wild, text: "Four **silent carters** are resting on their way to {1}, with grey fur in their ears. Their tracks come from {3}. Smoke makes one briefly beg for help.", foes: [{creature: labourer, number: 4, name: "Silent carters", but: [fearless]}], arrival: "Cart ruts pass {spot}, with a grey fur growing in them."}
      - {when: wild, text: "A **grey mass** bulges from a new well shaft, puffing spores <endure: fall silent in a week, unless smoked>, tended by six farmers who load carts for {2}. Burning it frees all those taken within the month.", foes: [{creature: spore-mould, name: "Grey mass", but: [giant]}, {creature: farmers, number: 6, name: "Silent farmers", but: [fearless]}], arrival: "Grey dust coats everything downwind of {spot}, and no bird sings."}
    subjects: [mould, farm]
    tone: dark
    wants: "to be sure of not having caught it"
  - name: "The Queen's Ransom"
    who: "loyal treasurer"
    summary: "{person} has raised the ransom of a captive queen. Her regent wants it lost on the way, and her captor has begun to fear for her if she goes home."
    hook: "A treasurer at {1} offers 200 gp to guards who have no ties to anyone at court."
    ending: "The ransom vanishes, the queen dies in her cell, and the regent is crowned."
    steps:
      - {when: "living, not small", text: "{person}, a **treasurer**, has 3,000 gp hidden in tallow barrels, and trusts none of her own escort. The route lies through {2}.", gp: 200, arrival: "A cart of tallow barrels at {spot} sits very low on its axles."}
      - {when: wild, text: "Ten **bandits with soldiers' haircuts** wait for barrels from {1}. Their leader carries the regent's order, which also names a poisoner at {3}.", foes: [{creature: soldiers, number: 9, name: "False bandits"}, {creature: sergeant, name: "Their leader"}], arrival: "Near {spot}, somebody has dug a latrine to the army's pattern."}
      - {when: stronghold, text: "{person2}, a **captive queen**, dines with her jailer, awaiting gold by way of {2}. Shown proof of treason, he lends her the ransom and fifty spears.", foes: [{creature: spies, name: "Poisoner", but: [venomous]}], arrival: "A royal gown is airing at a barred window of {spot}."}
    subjects: [ransom, queen]
    wants: "the queen home alive"
    who2: "captive queen"
    creature2: noble
    wants2: "her throne and the regent's head"
  - name: "The Door in the Hill"
    who: "grey-haired sister"
    summary: "{person}'s brother was taken under the hill fifty years ago. The door at {3} opens for one night this month, and he is still six years old."
    hook: "An old woman at {1} offers her house, worth 150 gp, for an escort to a place that she last saw as a child."
    ending: "She goes alone and trades herself for him, and a small boy is found wandering."
    steps:
      - {when: living, text: "{person} has kept a **child's coat** aired for fifty years. She needs an iron key that she threw away at {2}, on the night she let go of his hand.", gp: 150, arrival: "A small coat, fifty years out of fashion, hangs on a line near {spot}."}
      - {when: wild, text: "An **iron key**, dropped by a girl from {1}, lies in a ring of dead {plants}. A hare with human eyes offers 100 gp, which turns to leaves, to leave it, and flees to {3}.", arrival: "A hare sits by {spot}, and does not run."}
      - {when: underground, text: "A **fairy door** opens to the key from {2}. {person2} dances within, among three tall lords. Whoever holds him until dawn, as snake, bear and hot iron <struggle 1d6: let go>, keeps him.", room: {name: "Dancing Floor", shows: [pillars], seen: "**Pillars** of living root surround a floor that is polished by dancing", text: "The door is not on the map, and shows only to the key. The hold must be kept three times, once for each shape."}, foes: [{creature: fey-knight, number: 3, name: "Tall lords", peaceful: true}]}
    subjects: [fairy, brother]
    wants: "to take her brother's hand again"
    who2: "stolen child"
    wants2: "one more dance"
    manner2: "cannot keep his feet still"
  - name: "The Poisoned Peace"
    who: "peace envoy"
    summary: "Two peoples are to end a long war at {3}. {person}'s own commander has sent a gift of poisoned wine ahead, in her name."
    hook: "An envoy at {1} offers 120 gp to overtake a wagon that left yesterday."
    ending: "Thirty chiefs die at the toast, and their heirs take no prisoners."
    steps:
      - {when: "living, not small", text: "{person}, an **envoy**, has found her cellarer dead beside a tasting cup. The rest of that wine is on a wagon, going by {2}.", gp: 120, arrival: "A cellar hatch at {spot} stands open, with a covered body beside it."}
      - {when: wild, text: "A **wagon** from {1} stands with a broken axle. Its escort has gone on to {3} with the casks on muleback, leaving four to stop pursuit.", foes: [{creature: soldiers, number: 4, name: "Escort soldiers"}], arrival: "A wagon wheel leans against {spot}, and mule tracks lead on."}
      - {when: wild, text: "**Two armies' chiefs** sit unarmed in one tent, with casks from {2} <endure hard 4d6: each cup>. To cry poison would itself start the killing; the wine must be lost some other way.", foes: [{creature: thanes, number: 30, name: "Unarmed chiefs", peaceful: true}], arrival: "Two heaps of weapons lie near {spot}, with a great tent between them."}
    subjects: [poison, wine]
    wants: "the peace signed and her name clean"
    tone: dark
  - name: "The Borrowed Lamp"
    who: "lamp priest"
    summary: "A holy lamp kept the dead of an old battle asleep at {3}. A mother stole it to keep her dying child alive, and it is working."
    hook: "A priest at {1} offers 110 gp for the return of a lamp before the new moon."
    ending: "Two dead armies rise, and resume their war across the farms."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **priest**, has lost the lamp that she carries to a battlefield each new moon. A woman's footprints led towards {2}.", gp: 110, arrival: "A lamp hook hangs empty at {spot}, above a ring of soot."}
      - {when: "living, not lone", text: "A **sick child** breathes easily beside a lamp from {1}. His mother, {person2}, has a knife. She would carry it to {3} herself, if he could live there.", arrival: "One shuttered window near {spot} shows a steady gold light, even at noon."}
      - {when: wild, text: "**Spear points** are rising through the {ground} like shoots, in two opposing ranks. The lamp now at {2} would sink them, and must stay a night. Six of the dead are already out.", foes: [{creature: skeleton, number: 6, name: "Early risers"}], arrival: "The ground around {spot} is pricked with rows of rusty points."}
    subjects: [lamp, battlefield]
    creature: priest
    wants: "the lamp back before the new moon"
    who2: "sick child's mother"
    wants2: "her son to keep breathing"
  - name: "The Slave Road"
    who: "escaped captive"
    summary: "Slavers are driving {person}'s whole village to a buyer at {4}. A respected trader supplies them with food and names."
    hook: "A man with a broken collar at {1} offers his own service for life, and 30 gp, for a rescue."
    ending: "The captives are sold in lots, and scattered beyond finding."
    steps:
      - {when: "living, not lone", text: "{person} is filing off an **iron collar**. He slipped the chain at {2}, where his wife made a noise to cover him.", gp: 30, arrival: "The rasp of a file comes from behind {spot}."}
      - {when: wild, text: "A **trampled camp** holds two bodies and three slavers hunting a man who ran to {1}. Their flour sacks bear a trader's mark from {3}.", foes: [{creature: slaver, number: 3, name: "Searching slavers"}], arrival: "A file of bare footprints passes {spot}, with a chain's mark between them."}
      - {when: "living, not steading, not lair", text: "{person2}, a **charitable trader**, sent flour to {2}, and keeps a list of ill-defended farms. Frightened, he gives up the password for {4}.", arrival: "Free bread is being handed out at {spot}, from sacks with a trader's mark."}
      - {when: wild, text: "Fifty **chained captives** wait under twelve guards, who expect a friend from {3}. One woman has worked the main staple loose.", foes: [{creature: thugs, number: 11, name: "Slave guards"}, {creature: slaver, name: "Overseer"}], arrival: "The clink of a long chain carries to {spot}."}
    subjects: [slaver, chain]
    tone: dark
    wants: "his wife and neighbours free"
    who2: "charitable trader"
    creature2: merchants
    wants2: "to go on being well thought of"
  - name: "The Seventh Stone"
    who: "old mason"
    summary: "Someone is breaking the stones that hold a demon under {4}. It is {person}'s apprentice, who has been promised his dead wife."
    hook: "A mason at {1} offers 180 gp to catch whoever is using her stolen hammer."
    ending: "The demon rises, wearing the wife's face, and keeps him as a pet."
    steps:
      - {when: "living, not lone", text: "{person}, a **mason**, tends seven old stones, and five have been smashed. Her hammer and her widowed apprentice are missing. The sixth stands at {2}.", gp: 180, arrival: "Pieces of carved stone are laid out at {spot}, like a puzzle."}
      - {when: wild, text: "A **carved stone** lies freshly split by a hammer from {1}. A woman's voice comes from the crack, sweetly urging someone on to {3}.", arrival: "Fresh stone chips are scattered about {spot}, and are warm."}
      - {when: "living, not lone", text: "A **dead woman's sister** sheltered a man coming from {2}. She says the voice has the wrong pet name for him, and will come to {4} to say so.", arrival: "A man's dusty boot prints lead to a door near {spot}, and away."}
      - {when: underground, text: "{person2}, a **haggard man** come from {3}, stands over the last stone with a hammer. The floor is hot. He needs three blows, and has struck one.", foes: [{creature: labourer, name: "Apprentice"}, {creature: demon, name: "Demon under the stone", but: [charming], peaceful: true}], room: {name: "Seventh Seal", shows: [circle], seen: "A **carved stone** stands in a circle of scorched paving, with one fresh crack", text: "He strikes once a round if he is rushed, and stops if his wife is spoken of kindly. The third blow frees the demon."}}
    subjects: [demon, stone]
    wants: "the last stone whole and the apprentice alive"
    who2: "mason's apprentice"
    creature2: labourer
    wants2: "his dead wife back"
  - name: "The Long Retreat"
    who: "wounded ensign"
    summary: "Two hundred beaten soldiers and their families are trying to get home ahead of a pursuing horde. {person} rode ahead for help, and has been refused it."
    hook: "An ensign at {1} offers the regiment's silver, 250 gp, for guides who know the country."
    ending: "The column is caught in the open, and the horde learns the way to {1}."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, an **ensign** with an arrow wound, begs from door to door for guides. She left her column making for {2}.", gp: 250, arrival: "A lathered horse stands at {spot}, with an arrow in its saddle."}
      - {when: wild, text: "A **column of wounded** and children crawls along, awaiting help from {1}. Its rearguard, at {3}, must hold two days or the carts be abandoned.", arrival: "Dropped packs and bandages mark a trail past {spot}."}
      - {when: wild, text: "Twelve **exhausted soldiers** hold a bank to cover the column at {2}. The enemy's chief, {person2}, honours single combat, sends two champions out before fighting in person, and grants a day for each bout won.", foes: [{creature: berserker, number: 2, name: "Champions"}, {creature: captain, name: "Chief of the horde"}, {creature: soldiers, number: 12, name: "Rearguard soldiers", but: [wounded], peaceful: true}], arrival: "A torn standard flies near {spot}, with a wall of dust beyond it."}
    subjects: [soldier, retreat]
    creature: soldiers
    wants: "to ride back with help"
    who2: "chief of the horde"
    creature2: captain
    wants2: "a fight worth a song"
    tone: dark
  - name: "The Missing Maid"
    who: "condemned man's mother"
    summary: "{person}'s son will hang for a murder done by a magistrate's daughter. The one witness has been shut away at {3} as mad."
    hook: "A mother at {1} offers her loom and 70 gp to find a missing witness within five days."
    ending: "He hangs, and the killer, who enjoyed it, begins again."
    steps:
      - {when: "living, not small, not lawless, not anarchy", text: "{person} keeps **vigil outside the lock-up**. A maid who could clear her son was taken away by night, in a cart seen at {2}.", gp: 70, arrival: "A woman's stool and blanket have stood outside {spot} for days."}
      - {when: wild, who: "carter", text: "{someone}, a **carter** from {1}, lies stabbed among the {plants}, paid off by a young lady. He lives long enough to say that he left the maid at {3}.", arrival: "An empty cart stands near {spot}, its horse still grazing in the shafts."}
      - {when: "living, not lone", text: "A **maid**, brought by way of {2}, is kept drugged in a loft as a lunatic. {person2}, a charming young lady, has just arrived to visit her.", foes: [{creature: noble, name: "Young lady", but: [venomous]}, {creature: thugs, number: 2, name: "Grooms"}], arrival: "A lady's fine horse is tied near {spot}, under a boarded loft window."}
    subjects: [murder, witness]
    tone: dark
    wants: "her son alive on the sixth day"
    who2: "magistrate's daughter"
    creature2: noble
    wants2: "to do it again"
  - name: "The Heartstone"
    who: "stone-listener"
    summary: "A titan is waking under {3} because miners are cutting out its heart. {person} knows the song that settles it, but it needs the heartstone put back."
    hook: "A listener at {1} offers 150 gp for help in stopping the earthquakes, which come closer together each day."
    ending: "The titan stands up, and everything on its back falls off."
    steps:
      - {when: "living, not lone", text: "{person} lies with an **ear to the ground**, counting. The tremors are a pulse, and began when a red stone was carted to {2}.", gp: 150, arrival: "Bowls of water stand all round {spot}, and shiver together."}
      - {when: "living, not small", text: "{person2}, a **gem-cutter**, has a warm red stone as big as a loaf, worth 2,000 gp, from {3}. It beats in time with the tremors at {1}. She cuts it tomorrow.", arrival: "A red glow comes and goes behind a shutter near {spot}."}
      - {when: underground, text: "Eight armed **miners** are cutting out the walls of a hollow, already robbed for {2}. Overhead, an eye the size of a pond has opened.", foes: [{creature: miner, number: 8}], room: {name: "Heart Hollow", shows: [cart], seen: "**Ribs of stone** arch over an ore cart, and cut veins drip warm from the walls", text: "The miners fight to keep digging, but flee if they are made to look up."}}
    subjects: [heart, mine]
    wants: "the heartstone put back"
    manner: "breaks off to count under the breath"
    who2: "gem-cutter"
    wants2: "to make the cut of a lifetime"
  - name: "The Heir of Wolves"
    who: "old huntsman"
    summary: "{person} was ordered to kill an infant heir, and left her in the wilds. She lived, leads a wolf pack, and is killing the usurper's people without knowing why she hates them."
    hook: "A huntsman at {1} offers 100 gp to have a wild girl taken alive before the great hunt."
    ending: "The hunt kills her, and the usurper recognises the birthmark and hangs {person}."
    steps:
      - {when: "living, not lone", text: "{person}, a **huntsman**, keeps half of a baby's blanket. He has seen the other half on a wild girl, near {2}.", gp: 100, arrival: "Nets and boar spears are being stacked at {spot} for a great hunt."}
      - {when: wild, text: "A **den** holds a torn blanket whose other half is at {1}, and the badges of six dead foresters. Beaters are driving the pack towards {3}.", arrival: "Wolf tracks pass {spot}, with bare human footprints among them."}
      - {when: wild, text: "{person2}, a **girl with a royal birthmark**, stands at bay among four wolves driven from {2}. Half of the twelve hunters served her father, and would know it if they saw it.", foes: [{creature: wolves, number: 4}, {creature: barbarians, name: "Wild girl"}, {creature: hunter, number: 12, peaceful: true}], arrival: "Horns and hounds are closing in round {spot}."}
    subjects: [wolf, heir]
    creature: hunter
    wants: "to save the child a second time"
    who2: "wild girl"
    creature2: barbarians
    wants2: "her pack left in peace"
    manner2: "has no words and bares her teeth"
  - name: "The Hungry Winter"
    who: "granary keeper"
    summary: "The grain that should feed {1} until spring was stolen by its own reeve. He lost it to people at {3} who are starving too."
    hook: "A granary keeper at {1} offers 110 gp to recover ten wagons of grain before anyone learns they are gone."
    ending: "The two places fight for the grain, and most of it burns."
    steps:
      - {when: "living, not small", text: "{person} shows a **granary with a false floor** and a week's food on top. The reeve is missing, and wheel ruts lead to {2}.", gp: 110, arrival: "The granary near {spot} has a new lock, and no sparrows."}
      - {when: wild, text: "A **reeve** from {1} hangs from a wagon pole, with a buyer's 400 gp still in his belt. Barefoot tracks and ruts go on to {3}.", gp: 400, arrival: "Crows circle {spot}, and spilt grain lies in the ruts."}
      - {when: "ruin, not forgotten", text: "Three hundred **refugees** are eating grain taken at {2}, for the first time in days. There is enough to bring either them or its owners through the winter.", foes: [{creature: militia, number: 20, name: "Refugees with staves", peaceful: true}], arrival: "Dozens of thin cooking smokes rise from {spot}."}
    subjects: [grain, famine]
    tone: dark
    climates: [cold, mild]
    wants: "the granary full before anyone looks"
  - name: "The Sun's Horse"
    who: "temple charioteer"
    summary: "One of the horses of the sun has fallen at {2}, and each day is shorter than the last. A warlord at {3} has caught it and means to ride it to war."
    hook: "A charioteer at {1} has timed the days, and offers 200 gp to anyone who will follow a burning hoofprint."
    ending: "The horse dies in harness, and the harvest fails for lack of light."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **temple charioteer**, shows by marked candles that the sun is limping. She saw something golden fall at {2}.", gp: 200, arrival: "A row of marked candles burns in broad day at {spot}."}
      - {when: wild, text: "A **crater of glass** holds a golden bridle, worth 400 gp, seen falling from {1}. Burning hoofprints and the marks of chains lead to {3}.", gp: 400, arrival: "Hoofprints near {spot} are still smoking."}
      - {when: wild, text: "A **horse too bright to look at** <dodge: be blind for an hour>, dragged from {2}, is chained among twelve blindfolded soldiers. Bridled at dawn, it leaps for the sky with whoever is holding on.", foes: [{creature: soldiers, number: 12, name: "Blindfolded soldiers", power: "fight by ear, and half of their hits miss"}, {creature: captain, name: "Warlord"}, {creature: warhorse, name: "Horse of the sun", but: [fiery, flies], peaceful: true}], arrival: "All the shadows around {spot} point away from one place."}
    subjects: [sun, horse]
    wants: "the horse back in the sky"
