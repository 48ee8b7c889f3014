# What the half-beast peoples, thanes and the undead are doing when met: wild rows 13 to 15 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 13 D, text: "They have raised a dead grandmother from the {ground}, and she says that one traveller is family."}
  - {of: wild 13 D, text: "Dressed from a plundered wagon, they are holding a {wedding|trial|coronation} and want to be told what comes next.", tone: comic}
  - {of: wild 13 D, text: "They are mourning round a slain elder, and have the killer's scent; it is on something that the party bought."}
  - {of: wild 13 D, text: "Their old chief has lost his fangs, and secretly offers a charm for a dagger before today's challenge."}
  - {of: wild 13 D, text: "They are raising a human baby among the {plants}, and ask why it is so backward.", tone: comic}
  - {of: wild 13 D, text: "An elder offers to call up any traveller's dead ancestor for one question, in return for a night's guard against night hunters."}
  - {of: wild 13 D, text: "A {showman|collector|furrier} has caged their shaman, and they need someone who understands locks."}
  - {of: wild 13 D, text: "They are cracking {snails|nuts|marrow bones} open with a jewelled mace, and would swap it for a better rock.", tone: comic}
  - {of: wild 13 D, text: "They scream warnings from among the {plants}, but say what is coming only when paid in fruit."}
  - {of: wild 13 D, when: "living", text: "They have picked the outer fields clean, and insist that they bought them from the scarecrow.", tone: comic}

  - {of: wild 13 C, text: "One has broken a leg in the {ground}; the rest are drawing lots, unless somebody knows better medicine."}
  - {of: wild 13 C, text: "They have found a cask of {wine|cider|brandy}, and the eldest begs the party to steal it quickly.", tone: comic}
  - {of: wild 13 C, text: "They are running down a horse-thief, and will trample anyone who shelters him; he has one of their foals in a sack."}
  - {of: wild 13 C, text: "Their stargazer has foreseen one traveller's death, and they have come a long way to watch.", tone: comic}
  - {of: wild 13 C, text: "A foal has fallen down a shaft among the {plants}, and none of them can climb."}
  - {of: wild 13 C, text: "They offer a day's ride to anyone who can beat them at {archery|harping|geometry}.", tone: comic}
  - {of: wild 13 C, text: "A young one wants iron shoes, against all custom, and whispers a request for a smith."}
  - {of: wild 13 C, text: "They are hunting a wizard who sews people to animals, and have one of his {gloves|letters|needles}."}
  - {of: wild 13 C, text: "Their oldest healer is dying with no pupil, and will teach one cure to whoever sits with her until dawn."}
  - {of: wild 13 C, when: "living", text: "One has brought a wounded local home across his back, and the neighbours have taken him for the attacker."}

  - {of: wild 13 H, text: "Their piping has kept a {patrol|funeral|tax party} dancing for two days, and the dancers mouth 'Help'."}
  - {of: wild 13 H, text: "Sprawled among the {plants}, they stake a never-empty wineskin on a drinking match; losers serve a month."}
  - {of: wild 13 H, text: "They have danced a bride away from her wedding, and she has not noticed that her feet are worn to the bone.", tone: dark}
  - {of: wild 13 H, text: "They play a tune that makes the old young for one night; a dying woman has followed them for a week, and they want her taken home."}
  - {of: wild 13 H, text: "They are burying the last nymph of a felled grove, and want the name of whoever bought the timber.", tone: dark}
  - {of: wild 13 H, text: "Their piping brings blind panic, and they are using it to drive a party of woodcutters towards a drop.", tone: dark}
  - {of: wild 13 H, text: "One wants a love letter carried to a {dryad|witch|giantess}, since she has sworn to kill him."}
  - {of: wild 13 H, text: "They have taught the {beasts} a filthy chorus, and offer to set them on anyone the party names.", tone: comic}
  - {of: wild 13 H, text: "A goatherd has rounded up their children with his flock, and they are sharpening things.", tone: comic}
  - {of: wild 13 H, when: "living", text: "They pipe beyond the fields each dusk, and every night one more local fails to come home."}

  - {of: wild 13 S, text: "One is tangled in a fowler's net among the {plants}, and the fowler is coming with shears."}
  - {of: wild 13 S, text: "They will tell what lies for six miles around, for {ribbon|a mirror|a steel knife}."}
  - {of: wild 13 S, text: "Their egg has rolled down a hole in the {ground}, and none of them can bear to go under."}
  - {of: wild 13 S, text: "They have seen an army from above, two days off, and will say where it is going if their caged sister is freed."}
  - {of: wild 13 S, text: "A fledgling has come down too soon, and must be carried somewhere high before dark."}
  - {of: wild 13 S, text: "One has had her wings cut off by a collector, and the rest are carrying her to him, with knives.", tone: dark}
  - {of: wild 13 S, text: "They offer to fly one person anywhere in sight, and are arguing about whether they can manage the weight.", tone: comic}
  - {of: wild 13 S, text: "A {milliner|fletcher|duke} has been buying feathers like theirs, and they swoop to inspect everyone's arrows."}
  - {of: wild 13 S, text: "Their dead lie on the {ground} for the birds, and they need the ghouls kept off until noon."}
  - {of: wild 13 S, when: "living", text: "They have stolen the wind from an outlying mill, and will return it when the miller's son apologises.", tone: comic}

  - {of: wild 14 D, text: "They are on their way to stay with a vassal, who has offered 50 gp for their being diverted.", tone: comic}
  - {of: wild 14 D, text: "Their gift for their host, a {falcon|hound|white hind}, has escaped into the {plants}; any substitute is considered.", tone: comic}
  - {of: wild 14 D, text: "They are riding to a kinsman's feast with mail under their cloaks, and offer 50 gp for silence."}
  - {of: wild 14 D, text: "Calling on an old enemy under truce, they want strangers along to taste the food."}
  - {of: wild 14 D, text: "They are bringing a dead son home to his mother, and want a stranger to tell her how he died.", tone: dark}
  - {of: wild 14 D, text: "They have brought a child to be fostered, who slips the party a note saying 'hostage'."}
  - {of: wild 14 D, text: "Visiting an ancestor's grave among the {plants}, they have found it open and the party nearby."}
  - {of: wild 14 D, text: "They have pitched a pavilion on the {ground} to await a hermit, who is hiding behind the party.", tone: comic}
  - {of: wild 14 D, text: "They come to demand a tenant's daughter as a hostage, and she is hiding within a stone's throw.", tone: dark}
  - {of: wild 14 D, when: "living", text: "They wait beyond the fields until someone of proper rank greets them; the locals beg the party to pretend.", tone: comic}

  - {of: wild 14 C, text: "They sit unbound among the {plants}, having given their word to a captor who has since died."}
  - {of: wild 14 C, text: "Chained to a wagon, they promise 500 gp for rescue; their guards promise 20 gp for help pushing.", foes: [{creature: guard, number: 6, layer: secret}]}
  - {of: wild 14 C, text: "One is losing a finger for each week that the ransom is late, and has three left.", tone: dark}
  - {of: wild 14 C, text: "Stripped and pegged to the {ground} by their own tenants, they are still giving orders.", tone: comic}
  - {of: wild 14 C, text: "They are being led to execution for a revolt, and the youngest offers the place where its war chest lies.", tone: dark}
  - {of: wild 14 C, text: "One has changed clothes with a servant, who is enjoying it and about to be {ransomed|released|married}.", tone: comic}
  - {of: wild 14 C, text: "Their escort has orders that they should not arrive, and is choosing a spot among the {plants}.", foes: [{creature: guard, number: 6, name: "Escorts", layer: secret}], tone: dark}
  - {of: wild 14 C, text: "They ask the party to carry a ring home, and to learn why no ransom has come."}
  - {of: wild 14 C, text: "Two captors each hold one end of their chain, and want a ruling on who caught them.", tone: comic, foes: [{creature: mercenaries, number: 2, name: "Captors", layer: secret}]}
  - {of: wild 14 C, when: "living", text: "They are pulling a plough in the farthest field, in collars; one offers 200 gp for word to be taken to her brother."}
  - {of: wild 14 C, text: "Their captors have all died of {bad water|a quarrel|something in the night}, and they are still chained, having given their word."}

  - {of: wild 14 H, text: "Two feuding houses are marrying on neutral ground, and want strangers to hold all the weapons."}
  - {of: wild 14 H, text: "The {groom|bride} has bolted into the {plants}, and a stand-in is needed just for the vows.", tone: comic}
  - {of: wild 14 H, text: "The bride's brothers have hidden swords under the tables, and she begs a stranger to get the groom away."}
  - {of: wild 14 H, text: "The bride quietly offers her necklace to anyone who will make the traditional mock abduction real."}
  - {of: wild 14 H, text: "The dowry of {cattle|horses|geese} is being counted, is three short, and everyone has turned towards the party.", tone: comic}
  - {of: wild 14 H, text: "The groom died on the way, but the alliance is vital, and the bride is to be married to him and buried with him.", tone: dark}
  - {of: wild 14 H, text: "An uninvited {witch|aunt|giant} is approaching, and they will pay to have her delayed for an hour.", tone: comic}
  - {of: wild 14 H, text: "The bride's first husband, three years dead, has walked in and taken his seat; they offer 100 gp to anyone who will speak to him.", foes: [{creature: revenant, name: "First husband", layer: secret}]}
  - {of: wild 14 H, text: "The ring has been dropped and lost; by old law, whoever finds it may claim either spouse.", tone: comic}
  - {of: wild 14 H, when: "living", text: "Their wedding feast is spread in the outer hayfield, and the bride is a local girl who was not asked."}
  - {of: wild 14 H, text: "The groom has not come, and by custom {the first stranger|his best horse|his sword} must stand in until he does.", tone: comic}
  - {of: wild 14 H, text: "The two families have stacked their weapons for the feast, and a child is quietly handing one side's back."}
  - {of: wild 14 H, text: "The dowry of {forty cattle|a chest of silver|a hawk} has been counted and is short, and both fathers want an outsider to count again."}

  - {of: wild 14 S, text: "They demand that the party step off the path and bare their heads, or name a champion."}
  - {of: wild 14 S, text: "Riding into exile, they are giving away lands that they no longer hold, with very convincing deeds.", tone: comic}
  - {of: wild 14 S, text: "They are riding to a battle that they know is lost, and ask the party to take their lord's small son to safety.", tone: dark}
  - {of: wild 14 S, text: "Their lord has sworn not to {eat|sleep|dismount} until he finds his enemy; his followers beg for a false report.", tone: comic}
  - {of: wild 14 S, text: "They carry their murdered father's body from hall to hall, and it bleeds as the party comes near; one of them has the killer's {knife|ring|horse}.", tone: dark}
  - {of: wild 14 S, text: "Out hawking, they have brought down a carrier pigeon, and cannot read what it bore."}
  - {of: wild 14 S, text: "They have a peasant on a rope, whom they mean to hunt tomorrow for killing a hawk.", tone: dark}
  - {of: wild 14 S, text: "They are following a banner that points towards the rightful heir, and it has swung to the party's youngest member."}
  - {of: wild 14 S, text: "Their poet has died, and they offer an arm-ring for a verse that makes yesterday's retreat a victory.", tone: comic}
  - {of: wild 14 S, when: "living", text: "They have halted beyond the fields to requisition every horse, and are starting with the party's."}

  - {of: wild 15 D, text: "Frost spreads over the {ground} where one kneels, trying and failing to pick up a {ring|key|letter}."}
  - {of: wild 15 D, text: "One asks each traveller's family name, and has been waiting two centuries for a particular answer."}
  - {of: wild 15 D, text: "A trail of frozen {beasts} leads to a shadow sheltering from the sun beneath a fine shield."}
  - {of: wild 15 D, text: "One has hidden from the daylight in a traveller's shadow, and asks to be walked to its grave."}
  - {of: wild 15 D, text: "A dead sentry will let nobody by until properly relieved, and the relief must stay until dawn."}
  - {of: wild 15 D, text: "One circles a living {child|hermit|soldier} asleep among the {plants}, keeping off wolves and slowly freezing them."}
  - {of: wild 15 D, text: "One follows a caravan, taking a sleeper each night, and will stop when it reaches the man who murdered it."}
  - {of: wild 15 D, text: "One is counting its grave goods on the {ground}, and makes it one {cup|brooch|coin} short."}
  - {of: wild 15 D, text: "One offers the site of its hoard for a minute's warmth from a living hand."}
  - {of: wild 15 D, when: "living", text: "One stands at the edge of the fields each night, a pace nearer to its old front door."}

  - {of: wild 15 C, text: "A coffin lies tipped on the {ground}, and a voice inside offers 100 gp for shade."}
  - {of: wild 15 C, text: "One has a whole family walking behind it on a ribbon, smiling and very pale; the youngest is not yet bitten.", tone: dark}
  - {of: wild 15 C, text: "One is living on {beasts} to keep a vow, and asks the party to stand farther off."}
  - {of: wild 15 C, text: "A pale traveller waits at the edge of the firelight, remarking how nice it is to be invited.", tone: comic}
  - {of: wild 15 C, text: "One is dragging itself from a burnt coffin, and offers the names of its six living servants for a cup of blood."}
  - {of: wild 15 C, text: "A servant is dragging a long box through the {plants}, and asks, in writing, to borrow a stake.", tone: comic}
  - {of: wild 15 C, text: "One has been robbed of its grave soil, which a {gardener|potter|rival} has bought; dawn is the deadline.", tone: comic}
  - {of: wild 15 C, text: "One has come to watch its last descendant grow old, and asks the party to deal with those who are robbing her."}
  - {of: wild 15 C, text: "A skeleton lies staked to the {ground} with a gold-headed spike, and seems to be smiling."}
  - {of: wild 15 C, when: "living", text: "One calls at an outlying farm by long arrangement, but tonight the household has pushed out a guest.", tone: dark}

  - {of: wild 15 H, text: "Still ploughing the {ground} for a dead master, they obey the whistle that hangs round the tallest one's neck."}
  - {of: wild 15 H, text: "A mouldering sedan chair comes through the {plants} on their shoulders, and stops with the door open."}
  - {of: wild 15 H, text: "They are the people of one village, still in their nightclothes, and a living child is walking among them, holding a hand.", tone: dark}
  - {of: wild 15 H, text: "Never told to stop digging, they are far beneath the {ground}, and have just struck something hollow."}
  - {of: wild 15 H, text: "They stand among the {plants} with beetles living in them, waiting for a word scratched on their collars."}
  - {of: wild 15 H, text: "A woman is following one of them, asking for help to get her husband's boots, or her husband.", tone: comic}
  - {of: wild 15 H, text: "They march in a column with baskets of earth, from a pit where their master is digging up something much larger."}
  - {of: wild 15 H, text: "Their apprentice driver has lost his voice, and they are carrying him steadily towards a {cliff|bog|bonfire}.", tone: comic}
  - {of: wild 15 H, text: "They are building a wall of {material} round anything that stands still, beginning with the party's mule.", tone: comic}
  - {of: wild 15 H, when: "living", text: "They harvest the outer fields by night; the locals, who hired them, would like visitors to stay indoors."}

  - {of: wild 15 S, text: "They are keeping pace with the party's most wounded member, and closing in a little at each halt."}
  - {of: wild 15 S, text: "They have dug someone out of the {ground} who proves to be alive, and are debating whether to wait.", tone: comic}
  - {of: wild 15 S, text: "One has eaten a {miser|spy|wizard}, and will sell what he knew for a fresher meal."}
  - {of: wild 15 S, text: "Their spokesman offers directions to a rich {tomb|wreck|barrow}, asking only for its occupants and any casualties."}
  - {of: wild 15 S, text: "They have a live gravedigger in a pit, and are feeding him on what they eat, to make him one of them.", tone: dark}
  - {of: wild 15 S, text: "One has eaten a saint and begun to do good; the others want it cured.", tone: comic}
  - {of: wild 15 S, text: "They are herding lost travellers towards a drop by calling for help from the far side.", tone: dark}
  - {of: wild 15 S, text: "They are laying down a {knight|abbot|judge} in the {ground} to mature, jewellery and all.", tone: comic}
  - {of: wild 15 S, text: "One calls a traveller by a childhood nickname, in the voice of a lately buried friend."}
  - {of: wild 15 S, when: "living", text: "They wait behind the burial ground's fence, and complain that the last three coffins held only stones.", tone: comic}
