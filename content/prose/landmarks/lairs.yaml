# Lairs for the most dangerous hexes: each suits a party of level 6 to 9.
landmarks:
  - name: "The Seven Fishing Holes"
    when: wet
    landmark: "Seven round **holes in a mat of weed** lie a spear's length apart. Each has a fishing line beside it, and a smear of blood."
    hidden: "One hydra lies below, with a head to each hole. It snaps at {shadows|footfalls|anything warm}, and the heads steal from one another."
    secret: "Two heads that seize one bait will fight until {both are dead|they are knotted|the rest join in}. What it could not digest, 700 gp of it, is under its belly."
    subjects: [hydra, angler]
    gp: 700
    foes: [{creature: hydra}]
    hoard: "none"
  - name: "The Peat Jury"
    when: wet
    to: living
    landmark: "Eight **brown figures** sit along a cut bank, each with a cord round its neck. A ninth place has been dug."
    hidden: "These bog bodies were drowned for {a failed harvest|a lost battle|a king's illness}. They stop travellers to hear the case again, and wear 900 gp in gold collars."
    secret: "They will lie down once the ninth place is filled by an heir of their judge, who is {a midwife|a boy of ten|the priest} at {there}. A verdict, read aloud by that heir, would also do."
    echo: "One family here never crosses wet ground, and keeps a knotted cord that came from {here}."
    subjects: [trial, sacrifice]
    gp: 900
    foes: [{creature: bog-body, number: 8, layer: landmark}]
    hoard: "none"
  - name: "The Three Washtubs"
    when: wet
    landmark: "Three **old women** stand thigh-deep in a pool, wringing out shirts. The water runs red, and one shirt is like yours."
    hidden: "They are hags, and whoever's shirt is hung up to dry {dies at the next wound|drowns at the next ford|is forgotten by a friend} <resist: suffer it>. They will swap it for another person's."
    secret: "A shirt that is {stolen back wet|put on inside out|washed by its owner} turns the next death blow. Their basket holds eleven, with 800 gp in buttons."
    rumour: "If you see your own shirt at {here}, don't let it dry."
    truth: true
    subjects: [hag, laundry]
    gp: 800
    foes: [{creature: hag, number: 3}]
    hoard: "in the laundry basket"
  - name: "The Hayricks"
    when: wet
    landmark: "Two **ricks of rotten sedge** stand in the shallows, with a scythe and a dinner can between them. They were further off a moment ago."
    hidden: "They are bog mounds, and close in on whoever {picks up the scythe|opens the can|lights a fire}. Boots stick out of both."
    secret: "Each has a live mower at its heart, who {begs to be cut out|is steering|has slept for thirty years}. A season's wages for the gang, 600 gp, are in the can."
    subjects: [hay, mower]
    gp: 600
    foes: [{creature: bog-mound, number: 2}]
    hoard: "none"
  - name: "The Towpath"
    when: wet
    to: living
    landmark: "Twelve dripping men haul on a **tow rope**, along a canal that silted up long ago. The rope goes down into the mud."
    hidden: "They are the drowned dead, and put any {idler|horse|singer} into the traces. They gain a yard a day."
    secret: "The barge holds {a bishop's plate|a bride's dowry|an army's pay}, worth 1,100 gp, and they are free when it is signed for. It is consigned to {there}, {way}."
    echo: "A warehouse here keeps one bay empty for a cargo from {here}, which is two centuries late."
    subjects: [barge, rope]
    gp: 1100
    foes: [{creature: drowned-dead, number: 12, layer: landmark}]
    hoard: "none"
  - name: "The Wishing Island"
    when: wet
    landmark: "A warty **islet** is stuck all over with coins, and has a small shrine on top. Two pools near one end blink."
    hidden: "It is an ancient toad. It swallows one pilgrim in {ten|three|every party}, and the rest count their wishes granted."
    secret: "The shrine's keeper {steers it with a goad|lives in its mouth|is its tongue}. The coins come to 650 gp, and it sleeps for an hour after a meal."
    rumour: "Nobody who wished at {here} has come back to complain."
    truth: partly
    subjects: [toad, wish]
    gp: 650
    foes: [{creature: ancient-toad}]
    hoard: "none"
  - name: "The Dry Causeway"
    when: wet
    landmark: "A **ridge of glossy cobbles** winds across the mire, just wide enough for one. No map shows it, and no moss grows on it."
    hidden: "It is the back of a giant serpent, which lets walkers get half way. It cannot feel {bare feet|anyone who crawls|a tread in time with its breath}."
    secret: "Its head lies at the far end, in {a wrecked toll house|a drowned chapel|a ring of its own eggs}, among 700 gp that it could not digest."
    subjects: [serpent, causeway]
    gp: 700
    foes: [{creature: giant-serpent}]
    hoard: "none"
  - name: "The Decoy Village"
    when: wet
    landmark: "Five **huts on stilts** show lamps and cooking smoke. The people at the doors wave, all with the same arm."
    hidden: "They are {stuffed skins|wicker and clay|last month's guests}, worked by strings from under the water. The landing stage tips <dodge: fall in>."
    secret: "Three hags learnt the trade from a duck hunter, whom they keep to {do the voices|mend the strings|light the lamps}. He knows which hut holds their 900 gp."
    subjects: [decoy, hag]
    gp: 900
    foes: [{creature: hag, number: 3, layer: secret}]
    hoard: "in the thatch of the middle hut"
  - name: "The Optician's Wagon"
    when: not wet
    landmark: "A **wagon** lies crushed beside a fold with walls twenty feet high. A wheel of polished crystal leans on the gate."
    hidden: "A cyclops keeps the fold, and is going blind. He counts his flock by touch, and eats whatever {has no wool|is one too many|speaks}."
    secret: "The lens was ground for him, and he killed its maker by mistake. Whoever {holds it up for him|mounts it in a frame|buries the maker for him} may have the fee of 1,000 gp."
    subjects: [cyclops, lens]
    gp: 1000
    foes: [{creature: cyclops}]
    hoard: "under the salt lick"
  - name: "The Stepping Posts"
    when: not wet, not slimy
    landmark: "A line of **tall posts** crosses a mile of churned ground, a long stride apart. Several have been bitten off."
    hidden: "A burrower hunts here by sound, and cannot hear anyone on the posts. The gap in the middle is {twelve feet|three posts|bridged by a dead man's pike}."
    secret: "It voids what it cannot digest in one pit, which holds 950 gp in {buckles and coin|a caravan's silver|rough gems}. A rolled barrel draws it off for a minute."
    rumour: "You can cross {here} if you never touch the ground."
    truth: true
    subjects: [burrow, post]
    gp: 950
    foes: [{creature: burrower}]
    hoard: "none"
  - name: "The Last Tourney"
    when: not wet
    to: living
    landmark: "Five **rotted pavilions** face a tilting rail. A shield hangs before each, and the turf is freshly cut by hooves."
    hidden: "Five skeleton knights ride at whoever {touches a shield|crosses the rail|wears spurs}. The prize, a gold circlet worth 1,000 gp, lies on the judge's empty chair."
    secret: "They cannot stop until a winner is named. The judge ran away rather than choose, and her heir at {there} still has the baton."
    echo: "A white baton from {here} is used here for stirring the wash. On some nights hooves circle the house."
    subjects: [tourney, knight]
    gp: 1000
    foes: [{creature: skeleton-knight, number: 5}]
    hoard: "none"
  - name: "The Knacker's Yard"
    when: not wet
    landmark: "A **yard of sorted bones** has bins for ribs, shanks and skulls. The gate has been broken from inside."
    hidden: "Two bone beasts have built themselves from the stock, and take parts from travellers. They are short of {hands|a jaw|anything that can see}."
    secret: "The knacker is alive, inside {the larger one's ribs|the glue boiler|the skull bin}. He knows the one pin that holds each together, and has 700 gp put by."
    subjects: [bone, knacker]
    gp: 700
    foes: [{creature: bone-beast, number: 2}]
    hoard: "under the glue boiler"
  - name: "The Quiet School"
    when: not wet
    to: living
    landmark: "A neat **schoolhouse** stands far from any village. Grown men and women sit on the step, smiling, with their mouths open."
    hidden: "Two veiled tutors teach {any language|any craft|any one spell} in a week, free. Each pupil on the step was once a master of something."
    secret: "They are mind-eaters, and fatten a mind before they dine. A prize pupil from {there} graduates on {the new moon|the third day|the morrow}; past pupils' purses hold 1,000 gp."
    echo: "A family here is proud of a child who won a place at {here}, and whose letters have grown very clever."
    subjects: [school, mind]
    gp: 1000
    foes: [{creature: mind-eater, number: 2, name: "Veiled tutors", layer: secret}]
    hoard: "in the masters' desk"
  - name: "The Unfinished Well"
    when: not wet, not slimy
    landmark: "A **cone of spoil** as high as a church stands by a shaft. Every minute, a basket of earth is flung out."
    hidden: "A clay golem was told to dig until it struck water. It throws out whatever else it meets, including {rubies|old coins|silver ore} worth 800 gp, and visitors."
    secret: "It is a week from breaking into {a lake of fire|a sealed prison|a plague pit}. One bucket of water, poured down unseen, would stop it."
    subjects: [well, golem]
    gp: 800
    foes: [{creature: clay-golem}]
    hoard: "none"
  - name: "The King's Progress"
    when: not wet
    landmark: "A **turfed mound** stands at the end of a furrow many miles long. Stone rollers lie before it, and picked bones behind."
    hidden: "A barrow king is touring his realm, and presses travellers to haul him by night. He asks after {towns that are now ruins|his queen|the harvest}, and kills for bad news."
    secret: "He will go home if {he is cheered by a crowd|he is shown a coin with his face|he is given one petition to grant}. His travelling plate is worth 1,000 gp."
    rumour: "That hill at {here} was not there in my father's day."
    truth: true
    subjects: [barrow, king]
    gp: 1000
    foes: [{creature: barrow-king}]
    hoard: "in the mound, laid for dinner"
  - name: "The Peep Wall"
    when: not wet
    landmark: "A **blind tower** is pierced with dozens of small round holes. Before each lies a scorched, frozen or stony bird."
    hidden: "A many-eyed horror was walled up here, and shoots through the holes. It cannot cover {the north side|anyone who crawls|two sides at once}."
    secret: "It has watched the country for a century, and trades what it has seen for {a new view|live mice|one brick removed}. Its jailers' wages, 900 gp, were walled up with it."
    subjects: [eye, prison]
    gp: 900
    foes: [{creature: many-eyed-horror}]
    hoard: "on the tower's floor"
  - name: "The Spared Acre"
    when: not wet, not slimy, not wooded
    landmark: "One **cottage and garden** stand on a pillar of earth. All round it the ground has been eaten away, in grooves as wide as a road."
    hidden: "A great worm grazes here each {dawn|dusk|noon}. The old woman on the pillar lets down a ladder for anyone who brings flour."
    secret: "She {reared it in a jar|plants a herb that it hates|fed it her husband, and has a treaty}, and has not long to live. Its casts hold 1,200 gp in polished gems."
    subjects: [worm, cottage]
    gp: 1200
    foes: [{creature: great-worm}]
    hoard: "none"
  - name: "The Six Mourners"
    when: not wet
    landmark: "Six **cloaked figures** carry an empty bier round a ring of trodden earth. They slow down as anyone comes near."
    hidden: "They are wights, who lost their lord's body {at a ford|to robbers|in a rout}, and measure each traveller by eye."
    secret: "Any corpse in his helmet will do, and it lies {under the bier|in a thorn bush|in a fox's earth} close by. They then open his tomb, with 1,000 gp in it, and shut it in one minute."
    subjects: [funeral, wight]
    gp: 1000
    foes: [{creature: wight, number: 6, layer: landmark}]
    hoard: "none"
