landmarks:
  - name: "The Edge Crane"
    when: plateau
    to: living
    who: "crane-keeper"
    landmark: "A **treadwheel crane** leans over the rim of the tableland. Its basket is down, and someone below keeps ringing for service."
    hidden: "The operator, {person}, has looked over and refuses to haul up what is in it."
    secret: "It is a hill giant with a valid ticket and an appointment at {there}. It tips well."
    echo: "A table is laid for a very large guest, who is overdue by way of {here}."
    subjects: [crane, ticket]
    tone: comic
    wants: "someone else to deal with the passenger"
    foes: [{creature: hill-giant, layer: secret, peaceful: true}]

  - name: "The Cloud Wharf"
    when: plateau
    to: wild
    landmark: "A **stone jetty** sticks out from the plateau's edge, with bollards. Clouds bump against it in the mornings."
    hidden: "Those that moor will bear a person until noon, and drift wherever the wind is going."
    secret: "A cloud loaded with stolen {fleeces|wine} has run aground near {there}, and its crew are stranded."
    echo: "A small cloud lies aground here, its crew bailing rain and asking the way to {here}."
    rumour: "You can ride a cloud from {here} all day and never fall through."
    truth: partly
    subjects: [cloud, jetty]
    tone: comic
    arrival: "A small cloud lies on the {ground} near {spot}, leaking."

  - name: "The Knot House"
    when: plateau
    to: wild
    landmark: "A roofless hut is hung with thousands of **knotted cords**, which hum in the thin wind. Woolly pack beasts chew the lowest."
    hidden: "They record every storehouse on the plateau. A herd child can read them, for a meal."
    secret: "One store, near {there}, was never opened. Its dried food would still feed an army, and fetch 300 gp."
    echo: "A sealed stone bin, roomy as a barn, is tied shut with knotted cord from {here}."
    subjects: [cord, storehouse]
    gp: 300
    arrival: "A windowless stone bin stands near {spot}."

  - name: "The Lukewarm Kitchen"
    when: plateau
    who: "cook"
    landmark: "A **cookshop** stands on the highest swell of the plateau, where water boils too cool to cook a bean."
    hidden: "The cook, {person}, has invented a pot with a bolted lid, and needs someone to watch it."
    secret: "It explodes after twenty minutes, with force enough to breach a gate <dodge 4d6 half>. There are five more, at 30 gp each."
    rumour: "A cook at {here} has lost three roofs and an assistant to one recipe."
    truth: true
    subjects: [pot, cook]
    tone: comic
    wants: "someone to watch the pot"

  - name: "The Thin Air Runners"
    when: plateau
    to: living
    landmark: "Children with **stones in their mouths** race round a cairn, while an old woman feels their pulses."
    hidden: "She trains messengers who can run for two days. One may be hired for 10 gp."
    secret: "Her best set out for {there} with a declaration of war, now regretted. He has stopped to see his mother."
    echo: "A messenger from {here} is eating at his mother's table, with a red-sealed letter. He leaves at dawn."
    subjects: [runner, war]

  - name: "The Left-Behind Country"
    when: plateau
    landmark: "A **crack**, ten yards wide, cuts one corner off the plateau. The grass beyond is blue, and the grazing animals are unfamiliar."
    hidden: "A live specimen would fetch 150 gp. A plank bridge has been pushed down from the far side."
    secret: "The inhabitants think the rest of the world is diseased. They are right: one visitor's breath would kill them all."
    rumour: "Beasts live beyond {here} that died out everywhere else."
    truth: true
    subjects: [crack, disease]
    gp: 150

  - name: "The Basket Rim"
    when: plateau
    landmark: "A **windlass** stands at the rim, with its rope hauled up. A village can be seen a thousand feet below."
    hidden: "Nobody has been let up since {a plague|a revolt|a murder} forty years ago. Food is still lowered, and the basket comes back empty."
    secret: "The village died long since. What empties the basket has been saving the string from the parcels, and has nearly enough."
    subjects: [rope, exile]
    foes: [{creature: ghouls, number: 5, but: [climbs], layer: secret}]
    hoard: "in the village below"

  - name: "The Upward Fall"
    when: plateau
    to: living
    landmark: "A stream goes over the edge and is **blown straight back up**, to fall again as rain on one green acre."
    hidden: "Anything lighter than a calf that is thrown off comes back. Children jump for fun, and smugglers send up bales."
    secret: "The wind drops for a minute at {noon|dusk|moonrise}. A guardian from {there} has been asking exactly when, and is bringing his ward to see it."
    echo: "A rich orphan has been promised an outing to {here}."
    rumour: "You can jump off the cliff at {here} and take no harm."
    truth: partly
    subjects: [waterfall, wind]

  - name: "The Trodden Crop"
    when: plateau
    landmark: "Acres of **black, shrivelled tubers** are spread on the turf, and barefoot people are dancing on them."
    hidden: "Frozen and trodden, they keep twenty years, and a month's food weighs five pounds. A night's dancing earns a sack."
    secret: "The steps also keep down {a buried king|an earthquake|the old landlords}. The young have brought in a new dance, and the ground has started to join in."
    subjects: [frost, tuber]
    climates: [cold, mild]

  - name: "The Wild Fleece Drive"
    when: plateau
    to: living
    landmark: "A **rope hung with rags** runs for three miles over the tableland. Slender golden beasts will not cross it."
    hidden: "They are penned once in four years, shorn and freed. A fleece is worth 100 gp, and only royalty may wear it."
    secret: "Seven poachers mean to save time by killing the lot tonight. The herd belongs to the mountain, which will take it out on {there}."
    echo: "Everyone is making rags for {here}, and seven strangers have bought all the knives."
    subjects: [fleece, rope]
    gp: 600
    foes: [{creature: bandits, number: 7, name: "Poachers", layer: secret}]
    hoard: "in a gully, under green hides"

  - name: "The Giants' Jars"
    when: plateau
    landmark: "Hundreds of **stone jars**, taller than a man, stand about the grass. Three still have lids."
    hidden: "Giants laid down {wine|oil|mead} in them, against a victory. A lid takes six to shift."
    secret: "Two have matured, and are worth 200 gp each. The third holds the giant who was left to mind them, who wakes parched, and kills for a drink."
    subjects: [jar, giant]
    gp: 400
    foes: [{creature: hill-giant, name: "Sealed giant", but: [slow], layer: secret}]
    hoard: "in his jar"
    way_out: "He goes back to sleep if told that the war is not over yet."

  - name: "The Sky Table"
    when: plateau
    to: living
    landmark: "A **flat rock with a mallet on it** stands at the highest point. Vultures wait all round it."
    hidden: "The dead are given to them here. One body has been refused for a month, and the breaker, {person}, may take no other until it is gone."
    secret: "It is {poisoned|not dead|not human}. The family, at {there}, will pay 100 gp to anyone who makes it disappear."
    echo: "Nine dead are waiting their turn for {here}, and nobody will speak to one family."
    subjects: [vulture, burial]
    tone: dark
    who: "body-breaker"
    gp: 100

  - name: "The Level Summit"
    when: plateau
    to: wild
    landmark: "A **flag and a cairn** stand in the middle of a perfectly level plain. A roped party is approaching on hands and knees."
    hidden: "By their leader's instruments it is the highest point in the land, by four inches. He wants witnesses, at 20 gp each."
    secret: "A molehill near {there} has since overtaken it. His rival knows, and is feeding the mole."
    echo: "A mountaineer is camped at its foot, waiting for good weather and jeering at {here}."
    subjects: [summit, climber]
    tone: comic
    arrival: "A very large molehill rises near {spot}."

  - name: "The Hail Guard"
    when: plateau
    to: living
    landmark: "A man on a **tower of turf** is shaking a sling at the clouds. The barley round him is perfect."
    hidden: "{person} is paid to turn hail, and fined for every stone that falls. He can put a storm on any spot in sight, for 60 gp <dodge 2d6>."
    secret: "It has to go somewhere. The people of {there} have had it for nine years, and have hired a wizard of their own."
    echo: "Every roof is dented, and always from the side towards {here}."
    subjects: [hail, wizard]
    who: "hail-turner"
    creature: hedge-wizard

  - name: "The Sunk Church"
    when: plateau
    landmark: "A **cross-shaped roof** lies level with the turf, in a pit forty feet deep. The whole building is one stone."
    hidden: "It was cut from the top down, and the masons are still going. They have reached the ninth storey, and lower visitors for 1 gp."
    secret: "Every morning twice as much has been done as they left. The night shift is working upwards, and the two will meet {this week|behind the altar|at the next new moon}."
    rumour: "At {here} they began with the roof."
    truth: true
    subjects: [trench, mason]
    foes: [{creature: mole-folk, number: 10, name: "Night masons", layer: secret, peaceful: true}]
    below:
      built: temple
      fall: collapse
      cause: "The lower storeys were cut too thin, and the masons moved to another side."
      way: "stairs"
      way_in: "A stair goes down the wall of the pit."
      secret: {name: "Meeting Wall", shows: [altar, rubble], seen: "**Tapping** comes from behind an unfinished altar", retold: "Ten clawed masons, the night shift, are cutting a church upward, and will meet the others {this week|behind the altar|at the next new moon}.", text: "A hand's breadth of rock is left, ten minutes' work. Each gang takes the other for angels. They are friendly if greeted with a blessing, and fight if called devils."}
      clues: ["a plumb line that hangs upward", "a chisel with a grip for claws, inscribed with a prayer", "a plan, with the same room drawn from beneath"]

  - name: "The Wandering Lake"
    when: plateau
    to: living
    landmark: "A **jetty and six boats** lie on dry turf. The fishermen are packing them on to wheels."
    hidden: "The tableland is so level that its lake slides about with the wind. They pay 10 gp for news of it."
    secret: "It has been seen making for the edge, above {there}. A bank a foot high would turn it, if dug by tomorrow night."
    echo: "Now and then a fish falls out of the sky, from the direction of {here}."
    subjects: [lake, boat]
    tone: comic

  - name: "The Mast of Rags"
    when: plateau
    to: living
    landmark: "Lines of **printed rags** stream from a mast, thousands of them, cracking in the wind."
    hidden: "Each flap says a prayer, and it costs 2 gp to add one. The newest line is all of one colour, and in one hand."
    secret: "It asks, forty thousand times a day, for the {death|love|ruin} of someone at {there}, and is beginning to be heard. Cutting it means a climb <dodge 3d6>."
    echo: "Someone has a noise of flapping in the ears, which is loudest when facing {here}."
    subjects: [flag, prayer]

  - name: "The Copper Horns"
    when: plateau
    landmark: "**Shaggy cattle with copper-tipped horns** graze among fused, glassy patches. Their hair stands on end."
    hidden: "Lightning strikes them weekly, and they store it. The butter {glows|numbs a wound|restarts a heart}, at 25 gp a pat."
    secret: "Nobody has drawn the fire from the bull since it killed the herder's son. She offers six pats to whoever will hook its chain to the ground."
    subjects: [lightning, yak]
    foes: [{creature: bull, but: [shocking, greater], layer: secret}]
    hoard: "none"
    gp: 150

  - name: "The Horizon School"
    when: plateau
    landmark: "Children sit in a row on a **stone bench**, staring at nothing. A teacher walks behind with a cane."
    hidden: "They are learning to see, and the seniors can read a face at nine miles. One may be hired for 3 gp a day, but is blind to anything near."
    secret: "The best has stopped speaking. She has seen over the horizon to {an army|a wall of water|a tall walker}, ninety days off. She draws it for anyone who takes her away."
    subjects: [sight, sentry]

  - name: "The Outlier"
    when: plateau
    landmark: "A **pillar of the tableland** stands off from the rim, a bowshot away, with a house and a garden on top."
    hidden: "Spare princes are kept there, and supplied by kite. There are five now, and they offer provinces for a rope."
    secret: "The throne fell vacant years ago, and the four warders hide it to keep their pay. The eldest prince would kill the others within a week."
    subjects: [mesa, prince]
    foes: [{creature: guard, number: 4, name: "Warders", peaceful: true}]

  - name: "The Headache Inn"
    when: plateau
    landmark: "A **low inn** stands where the path tops the scarp. Newcomers lie along its wall, blue-lipped."
    hidden: "The landlord sells bladders of lowland air, at 2 gp: {meadow|seaside|tannery}. Whoever goes on without a day's rest is sick <endure 1d4>."
    secret: "He fills them himself, behind the stable. His customers have begun to share his opinions, and he is thinking of standing for something."
    subjects: [inn, air]
    tone: comic

  - name: "The Walled Vines"
    when: plateau
    landmark: "**Curved walls** stand all over the plain, each sheltering a single vine in a pit."
    hidden: "The wine is worth 20 gp a jar. Each morning one wall is found rebuilt on the other side, and its vine dead."
    secret: "A sylph is doing it, whose {nest|dancing floor|mother's grave} was walled in. She would settle for one straight lane through the best of the vineyard."
    subjects: [wind, wall]
    climates: [mild, hot]
    gp: 200
    foes: [{creature: sylph, layer: secret, peaceful: true}]

  - name: "The Green Line"
    when: plateau
    landmark: "A **line of greener grass**, a yard wide, runs across the plain. Sheep jump it."
    hidden: "The turf is a lid over a crack three hundred feet deep <dodge 3d6>. Wedged at various depths are {a squadron of lancers|a wedding party|a caravan}, with 400 gp."
    secret: "Goblins are widening it from below, with wedges. In a month a square mile will come off, and bury the miners who drove them out."
    subjects: [fissure, army]
    gp: 400
    foes: [{creature: goblin, number: 14, layer: secret}]
    hoard: "on a chockstone, a hundred feet down"

  - name: "The Salt Sheep Road"
    when: plateau
    to: living
    landmark: "A **track of tiny hoofprints** crosses the plateau, scattered with little woollen saddlebags."
    hidden: "Each holds ten pounds of salt. The carriers, four hundred sheep, are standing in a ring a mile on, with no drover."
    secret: "He is in the middle, {with a broken leg|dead, with 150 gp|turned into a ram}. They will follow whoever takes his hat, to {there} and nowhere else."
    echo: "There is no salt for the slaughtering. The flock is overdue from {here}."
    subjects: [sheep, salt]
    gp: 150
