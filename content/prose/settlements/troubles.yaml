troubles:
  - when: not large
    living: "They break stone for a living, and there is always someone hurt. A dressed block costs 1 gp."
    hidden: "The well has begun to give warm water, and those who drink it heal overnight but cannot feel their hands."
    secret: "A troll was thrown down it in pieces, and is dissolving into the drinkers. Dredged up and burned, it lets them go."
    rumour: "The water at {here} closes any wound."
    truth: partly
    subjects: [well, troll]
    foes: [{creature: trolls, name: "Half-dissolved troll", but: [wounded, regenerates], layer: secret, peaceful: true}]
    features: [{words: "well", symbol: well}]
  - when: not large
    to: wild
    living: "They breed watchdogs for the rich, at 15 gp each, and have never troubled with locks."
    hidden: "Every dog left on the same night, at a trot. Since then something has been trying the doors."
    secret: "Burglars at {there}, {way}, called them off with a bone whistle, which any dog must obey. They come in force in two nights."
    echo: "Six robbers keep a pit full of dogs from {here}, and a bone whistle that any dog obeys."
    rumour: "There is not a dog left at {here} to bark at a burglar."
    truth: true
    subjects: [dog, burglar]
    echo_foes: [{creature: thieves, number: 6, name: "Burglars"}, {creature: dog, number: 8, peaceful: true}]
  - when: not steading, not lair, not city, not major-city
    to: wild
    living: "They glean what travellers leave in the wilds, and sell odd gear at half price."
    hidden: "Three people have come home from the wilds in new boots, unable to stop walking <resist: walk on, if you try a pair>, and are being fed as they circle."
    secret: "They took boots from dead couriers at {there}. Delivering the dispatch, or cutting the laces, stops them."
    echo: "Three barefoot skeletons in couriers' tabards share one undelivered dispatch; fresh tracks lead towards {here}."
    rumour: "A dancing plague has broken out at {here}, and spreads by touch."
    truth: partly
    subjects: [boot, courier]
  - when: not large, not lone
    to: wild
    living: "They rear young stock for other farms, and each beast lost must be paid for."
    hidden: "Each dawn one more animal is found opened and neatly sewn up again. They walk about, but do not eat."
    secret: "A banished surgeon at {there}, {way}, is practising to bring back her daughter. She is ready to try a person."
    echo: "A surgeon keeps a dead girl in ice, and a list of the children at {here} who are the same size."
    rumour: "The cattle at {here} need no fodder."
    truth: partly
    subjects: [surgeon, cattle]
    tone: dark
    echo_foes: [{creature: alchemist, name: "Banished surgeon", peaceful: true}]
  - when: not lone, not city, not major-city
    to: wild
    living: "They burn lime, and depend on kilns that must stay alight for three nights together."
    hidden: "No fire will stay lit past midnight, and the old and the very young are suffering."
    secret: "A freezing ghost goes from hearth to hearth. Her body at {there} needs only a blanket."
    echo: "Frost rings an unburied woman's body in all weathers. Her frozen footprints come and go from {here}."
    rumour: "The people of {here} have given up fire, and eat their meat raw."
    truth: false
    subjects: [fire, ghost]
    foes: [{creature: ghost, name: "Freezing ghost", but: [freezing], layer: secret, peaceful: true}]
  - when: not lone, not monastery, not city, not major-city
    to: wild
    living: "They gather wild eggs and berries, and send the children farthest, in pairs."
    hidden: "A child who was lost for a week has come back, and today so did another, identical."
    secret: "One is a changeling, fleeing its mother at {there}. Both children know, and neither will tell."
    echo: "A long-armed woman calls a child in to supper, and asks travellers the way to {here}."
    rumour: "A family at {here} lost one child and got back three."
    truth: partly
    subjects: [changeling, child]
    echo_foes: [{creature: hag, name: "Long-armed woman", peaceful: true}]
  - when: not city, not major-city
    to: wild
    living: "They dry hides on open frames, and must be out of doors all day to turn them."
    hidden: "Arrows fall out of a clear sky each noon, one a day, creeping nearer to the dwellings <dodge 1d6>."
    secret: "An archer lies trapped at {there}, and is signalling with a bow that shoots for miles. The shafts are hollow, and hold notes."
    echo: "An archer, pinned by a fallen rock, shoots towards {here} each noon and is nearly out of arrows."
    rumour: "It rains one arrow a day at {here}, at noon."
    truth: true
    subjects: [arrow]
    echo_foes: [{creature: archer, but: [wounded], peaceful: true}]
  - when: not lone
    to: wild
    living: "They build with stone carted from old ruins, and sell a carved block for 2 gp."
    hidden: "Everyone is dreaming of the same staircase, one step lower each night, and nobody wants to sleep."
    secret: "A doorstep here was taken from a buried stair at {there}. Putting it back ends the dreams."
    echo: "A half-buried stair lacks its top step; sledge marks lead off towards {here}. Something below is counting."
    rumour: "Anyone who sleeps at {here} dreams the way to a treasure."
    truth: partly
    subjects: [dream, stair]
  - when: not large
    to: wild
    living: "They smoke and store meat for travellers, but have had little to sell this year."
    hidden: "Raiders take exactly a third of the stores each month, apologise, and leave by way of the {plants}."
    secret: "They are feeding something at {there} that would otherwise come in person. They would welcome help."
    echo: "Gaunt bandits tip food from {here} into a hole, and flinch when it is not enough."
    rumour: "The bandits who rob {here} are thinner than their victims."
    truth: true
    subjects: [raider, hunger]
    echo_foes: [{creature: bandits, number: 8, name: "Gaunt bandits", peaceful: true}, {creature: carrion-worm, name: "Thing in the hole", but: [greater]}]
  - when: not large
    to: wild
    living: "They make nails and hinges, and have begun to buy bone and horn for pegs."
    hidden: "Iron rusts through in days here. Hinges have gone, and the last good axe is kept in grease."
    secret: "A rust-eating beast has littered under a floor. Its mate at {there} would lead the brood away."
    echo: "A feathery-horned beast that eats iron keens all night in the direction of {here}."
    rumour: "The smiths of {here} have found a metal that never rusts."
    truth: false
    subjects: [rust, iron]
    foes: [{creature: rust-eater, layer: secret, peaceful: true}]
    echo_foes: [{creature: rust-eater, peaceful: true}]
  - when: not large, not lone
    to: living
    living: "They grow one crop, and lost all of the last to blight. Any food sells at triple."
    hidden: "The party sent to buy seed is a month overdue, with everyone's savings, and sowing cannot wait."
    secret: "They lost the money at dice at {there}, and are working it off under false names."
    echo: "Two shamefaced labourers with the accent of {here} will do anything at all for 200 gp."
    rumour: "The seed-buyers from {here} were murdered for 200 gp."
    truth: partly
    subjects: [seed, dice]
    arrival: "Near {spot}, two labourers are breaking stones under an overseer's eye, and hide their faces from travellers."
  - when: not steading, not lair
    to: wild
    living: "They make shields of hide and wicker, at 4 gp, and keep few for themselves."
    hidden: "A knight in green-stained armour comes weekly to demand single combat, and has maimed three volunteers."
    secret: "The armour is empty, and a dying hermit at {there} works it by magic. He will leave it to whoever can beat it."
    echo: "A frail hermit works a puppet knight, and asks if anyone at {here} can fight yet."
    rumour: "A knight at {here} offers his armour to whoever can knock him down."
    truth: true
    subjects: [armour, duel]
    foes: [{creature: empty-armour, name: "Green knight", peaceful: true}]
    echo_foes: [{creature: hermit, but: [wounded], peaceful: true}]
  - when: not steading, not lair, not city, not major-city
    to: wild
    hidden: "The dead are found each morning lying on top of their graves, unmarked, with the earth replaced."
    secret: "Tunnellers from {there} are clearing obstructions from their new gallery. They would divert it for beer."
    echo: "Small, pale miners tip spoil from a tunnel aimed at {here}, and complain of boxes in the way."
    rumour: "The dead of {here} climb out at night to look at the stars."
    truth: partly
    subjects: [grave, tunnel]
    tone: comic
    echo_foes: [{creature: mole-folk, number: 8, name: "Pale miners", peaceful: true}]
    features: [{words: "their graves", symbol: graves}]
  - to: wild
    living: "They live by trapping, and have not needed to set a snare for a week."
    hidden: "Wild creatures of every kind have crowded in among the dwellings, all facing the same way and trembling."
    secret: "They fled a basilisk newly hatched at {there}, {way}. It is still small enough to bag."
    echo: "Small stone animals litter the ground, all caught running towards {here}. Something hen-sized is rustling."
    rumour: "Every wild creature for miles has taken shelter at {here}."
    truth: true
    subjects: [basilisk, beast]
    echo_foes: [{creature: basilisk, name: "Basilisk hatchling", but: [lesser, tiny]}]
  - when: not steading, not lair
    to: any
    living: "They weave fine cloth, and a good year has left money in every house."
    hidden: "Since a pedlar sold them mirrors, people's reflections have been arriving late and looking furtive."
    secret: "The pedlar, camped at {there}, sees through every one and is listing valuables for a gang."
    echo: "A pedlar sits in a tent hung with mirrors, each showing a different room at {here}."
    rumour: "Mirrors bought at {here} show the face of your future spouse."
    truth: false
    subjects: [mirror, pedlar]
    echo_foes: [{creature: thieves, name: "Pedlar", peaceful: true}]
  - when: not steading, not lair, not monastery
    to: ruin
    living: "They make wedding clothes for the whole district, and the work is lying untouched."
    hidden: "A bride walked out on her wedding night, asleep, and has not been found. Her ring was bought from a pedlar."
    secret: "It was robbed from a tomb at {there}, whose lord takes her for his wife. She has three days' air."
    echo: "A bride from {here} lies breathing in a closed tomb, her hand held by a dead lord. He would let go for the ring."
    rumour: "A bridegroom at {here} murdered his wife on their wedding night."
    truth: false
    subjects: [bride, tomb]
    echo_foes: [{creature: wight, name: "Dead lord", peaceful: true}]
  - when: not city, not major-city, not large
    to: wild
    living: "They are nurses and minders of other people's infants, and sing at the work all night."
    hidden: "A huge footprint appears overnight in the same spot, a little deeper each time, cracking the nearest walls."
    secret: "An invisible giant from {there} stands here nightly to hear a mother's lullaby. Teach it to him."
    echo: "A giant-shaped hollow in the {plants} snores by day, and hums half a lullaby from {here}."
    subjects: [giant, lullaby]
    foes: [{creature: hill-giant, but: [invisible], layer: secret, peaceful: true}]
  - when: not steading, not lair, not city, not major-city
    to: wild
    living: "They herd by calling, each with a cry that carries for miles, and the beasts are straying."
    hidden: "People are losing their voices one by one, and familiar voices have been heard calling from the wilds."
    secret: "A bird at {there} lines its nest with them. Each is freed by breaking one blue egg."
    echo: "A nest of blue eggs chatters in the voices of people from {here}. The parent is horse-sized."
    rumour: "If a friend calls to you outside {here}, check that he is not beside you."
    truth: true
    subjects: [voice, bird]
    echo_foes: [{creature: giant-heron, name: "Voice-thief", power: "its cry steals a voice <resist: be mute until the egg is broken>"}]
  - when: not large, not steading, not lair
    to: wild
    living: "They quarry, and are often hurt. A bonesetter could name any fee here."
    hidden: "The only healer was carried off by riders who left a bag of gold and a promise."
    secret: "She is at {there}, treating an outlaw band for a catching fever, and refuses to leave."
    echo: "A yellow rag marks a camp of feverish outlaws, bullied by a healer stolen from {here}."
    rumour: "The healer of {here} has run off to be a bandit queen."
    truth: partly
    subjects: [healer, fever]
    echo_foes: [{creature: bandits, number: 10, name: "Feverish outlaws", but: [wounded, diseased], peaceful: true}]
  - to: living, not small
    living: "They store grain for the farms round about, and must make good every sack."
    hidden: "A grey mould is eating the stored grain, a sack a day, and shrinks from anyone who reaches for it."
    secret: "A dealer at {there} sold them the tainted sacks, and waits to sell clean grain at famine prices."
    echo: "A dealer is hoarding clean grain to sell to {here}, and keeps a grey mould in a jar."
    subjects: [mould, grain]
    arrival: "Near {spot}, new padlocks hang on a barn so full that its boards bulge."
    foes: [{creature: spore-mould, name: "Grey mould", but: [timid], peaceful: true}]
  - when: not large
    to: ruin
    living: "They have spent three generations clearing this ground, and it has just begun to pay."
    hidden: "A bailiff has arrived with a deed to the whole place and gives everyone a month to leave."
    secret: "The deed is forged. The true charter lies at {there}, in the coffin of the founder."
    echo: "A lead coffin bears the badge of {here}. Its occupant holds a charter, and is reluctant to let go."
    rumour: "A stranger claims to own {here}, and everyone in it."
    truth: true
    subjects: [deed, bailiff]
    echo_foes: [{creature: wight, name: "The founder", peaceful: true}]
  - when: not large, not lone
    to: wild
    living: "They live by the bow, and each household marks its own arrowheads. A dozen cost 1 gp."
    hidden: "A woman comes to the edge of the firelight each night, and begs them to hide her. By morning there is only blood."
    secret: "She was hunted to death at {there} by three men who live here. She will stop when one of them confesses over her bones."
    echo: "A woman's bones lie with three arrowheads among them, each with the mark of a household at {here}."
    rumour: "A ghost at {here} kills anyone who lets her in."
    truth: false
    subjects: [ghost, murder]
    tone: dark
    foes: [{creature: hunter, number: 3, name: "Guilty men", layer: secret, peaceful: true}]
  - when: not small, not monastery, not city, not major-city
    to: wild
    living: "They make shoes, and have never been attacked. Few own anything longer than an awl."
    hidden: "Youngsters slip away at dusk and return at dawn, exhausted, with their shoes worn through and no explanation."
    secret: "A veteran at {there} is drilling them against a raid that only she believes in. She is right."
    echo: "A one-armed veteran keeps straw dummies, sixty sharpened poles and a careful model of {here}."
    rumour: "The young people of {here} dance with devils every night."
    truth: false
    subjects: [drill, youth]
    echo_foes: [{creature: sergeant, name: "One-armed veteran", peaceful: true}]
  - when: not steading, not lair, not city, not major-city
    to: wild
    living: "They graze goats on common land, and a household that loses its last must sell its share."
    hidden: "A wyvern takes an animal every third day, always from the poorest household."
    secret: "A land-hungry neighbour marks the victims with aniseed. The wyvern's handler at {there} takes a cut."
    echo: "A wyvern dozes beside a man who reeks of aniseed and has a list of households at {here}."
    rumour: "The wyvern that raids {here} never troubles the well-off."
    truth: true
    subjects: [wyvern]
    foes: [{creature: wyvern}]
    echo_foes: [{creature: thugs, name: "Wyvern's handler", peaceful: true}]
  - when: not city, not major-city
    to: any
    hidden: "It has not rained within a mile of here for a year, though it pours just beyond."
    secret: "A herder at {there} has the local cloud tethered, and hires it out by the day."
    echo: "A small cloud strains at a rope, towards {here}. Its keeper charges 5 gp a shower."
    rumour: "The sky over {here} is cursed, and rain will never fall there again."
    truth: partly
    subjects: [drought, cloud]
    tone: comic
  - when: not steading, not lair, not lawless, not anarchy
    to: wild
    living: "They are carters, and will haul anything anywhere for 1 gp a day, paid in advance."
    hidden: "Gold is going round that turns to dead leaves after three days, and people are coming to blows over it."
    secret: "A carter was paid a chestful at {there}, and is to be hanged for it. Its maker must give true coin if asked three times."
    echo: "A fox-faced gentleman pays lavishly for any errand, and recently hired a carter from {here}."
    rumour: "Keep your purse tied at {here}; the money has legs."
    truth: true
    subjects: [gold, fox]
    echo_foes: [{creature: fey-noble, name: "Fox-faced gentleman", but: [lesser], peaceful: true}]
    tone: dark
  - when: not city, not major-city, not large
    to: wild
    living: "They live on venison, and carve antler into combs and hafts."
    hidden: "A hunter came home with a golden antler, and now deer stand round the place in silent rows."
    secret: "Their king lies at {there}, alive and bleeding. They attack at the full moon unless it is returned."
    echo: "A great stag with one golden antler receives reports from hinds, and asks about the defences of {here}."
    rumour: "The deer at {here} are so tame you can take your pick."
    truth: partly
    subjects: [deer, antler]
    climates: [cold, mild]
    foes: [{creature: stag, number: 20, name: "Silent deer", peaceful: true}]
    echo_foes: [{creature: giant-elk, name: "King of the deer", but: [speaks], peaceful: true}]
  - when: not lone, not city, not major-city
    to: living
    living: "They grow for a distant market, and do all their selling by letter."
    hidden: "Letters keep arriving from a man buried here last year, asking after his children."
    secret: "He is alive at {there} and unaware of his funeral. Someone here knows who was buried instead."
    echo: "A lodger from {here} wonders why nobody at home answers his letters, and will pay a messenger."
    subjects: [letter, funeral]
    arrival: "Near {spot}, a man with an armful of letters stops every traveller to ask where they have come from."
  - when: not large
    to: wild
    living: "They are packmen, and send every youth out on the roads at sixteen."
    hidden: "A thick hedge has sprung up all round, and grows back faster each time it is cut."
    secret: "A dryad at {there} is protecting her human son, who lives here, from a foretold journey."
    echo: "A woman with bark for skin knits thorn twigs, and asks whether a boy at {here} looks thin."
    rumour: "The people of {here} have hedged themselves in to hide a plague."
    truth: false
    subjects: [hedge, dryad]
    echo_foes: [{creature: dryad, peaceful: true}]
    features: [{words: "thick hedge", symbol: hedge}]
  - when: not large, not steading, not lair
    to: living
    living: "They dig clay in gangs, and have always needed one voice to call the work."
    hidden: "Whoever wears the dead headman's coat starts giving his orders in his voice <resist: give his orders until the coat is taken off>. It is on its fourth wearer."
    secret: "He cannot rest until he has repaid an old woman at {there}, and each wearer is left a little less themselves."
    echo: "An old woman keeps a pledge of 12 gp from a headman of {here}, and curses him nightly."
    subjects: [coat, ghost]
    arrival: "Near {spot}, an old woman sits on her step, sticking pins in a rag man with a little coat."
  - when: not city, not major-city
    to: wild
    hidden: "Travellers who set out from here keep arriving again, from the other side, a day older and furious."
    secret: "A waystone at {there} was re-erected upside down. Only people walking backwards can reach it from here."
    echo: "A waystone stands upside down, its carved arrow to {here} bent into a ring. Four could turn it."
    rumour: "It is a great deal easier to reach {here} than to leave."
    truth: true
    subjects: [waystone]
    tone: comic
  - when: not city, not major-city, not large
    to: wild
    hidden: "An ogre has left her baby here with a note. It eats a sheep a day and is teething."
    secret: "She is trapped in a hunter's pit at {there}, and will reward or punish them according to how well it has been fed."
    echo: "An ogress at the bottom of a pit begs for news of the baby she left at {here}."
    rumour: "They are fattening an ogre at {here}, to use in war."
    truth: partly
    subjects: [ogre, baby]
    tone: comic
    echo_foes: [{creature: hill-ogre, name: "Ogress", but: [wounded], peaceful: true}]
  - when: not city, not major-city
    to: ruin
    living: "They pick over old ruins for brass, and sell lamps and buckles by weight."
    hidden: "A burning figure walks past every few nights, setting light to the {plants}, and each time comes closer."
    secret: "It is a fire spirit looking for its lamp, which a resident looted from {there}."
    echo: "A scorched niche has a lamp-shaped clean patch. Burnt footprints lead from it towards {here}."
    subjects: [fire, lamp]
    foes: [{creature: salamander, name: "Burning figure", peaceful: true}]
  - to: wild
    living: "They gather feathers for fletchers, and the children do the searching."
    hidden: "A child has come home with a feather of real gold, as long as an oar and worth 250 gp. Armed strangers are already asking where she plays."
    secret: "A huge bird lies egg-bound at {there}, and she has been feeding it. Helped, it will carry its helpers anywhere, once."
    echo: "A golden bird as big as a barn lies egg-bound and panting. A child from {here} brings it water."
    rumour: "There is a bird of solid gold near {here}."
    truth: partly
    subjects: [bird, gold]
    gp: 250
    foes: [{creature: thugs, number: 4, name: "Armed strangers", peaceful: true}]
    echo_foes: [{creature: roc, name: "Golden bird", but: [wounded], peaceful: true}]
    when: not lone
  - when: not large, not lone, not city, not major-city
    to: any
    living: "They sell rope and harness to their neighbours, and nobody has dared go to market for a fortnight."
    hidden: "A resident is accused of a killing, and six of the dead man's cousins are camped outside, waiting for her."
    secret: "The man is alive at {there}. He staged his death to escape his debts, and does not know who was blamed."
    echo: "A man in hiding asks for news of {here}, where he is supposed to have been murdered."
    subjects: [feud, debt]
    arrival: "Near {spot}, a man with a dyed beard ducks out of sight."
    foes: [{creature: militia, number: 6, name: "Cousins", peaceful: true}]
    tone: dark
  - when: not lone, not city, not major-city
    to: wild
    living: "They dig for ore, and have found none for two years. Picks are going cheap."
    hidden: "Since a tremor, warm air has blown from a crack behind the dwellings, and two people have crawled in."
    secret: "They found a vein of silver, came out at {there}, and are keeping quiet. Something that lived in the vein has followed their rope back."
    echo: "Two people from {here} guard a narrow hole and 200 gp of raw silver. Their rope has started to twitch."
    rumour: "A crack in the ground at {here} eats people."
    truth: partly
    subjects: [silver, crack]
    gp: 200
    foes: [{creature: carrion-worm, name: "Thing from the vein", layer: secret}]
    echo_foes: [{creature: miner, number: 2, peaceful: true}]
    features: [{words: "a crack", symbol: cave}]
  - when: not large, not lone
    to: living
    living: "They carve likenesses of the dead for graves, from memory, at 5 gp. The latest are blank."
    hidden: "A harper stayed one night, and since then nobody can remember the faces of their dead."
    secret: "She keeps what she takes in her harp strings, and is now playing at {there}. Cutting a string gives it back."
    echo: "A harper lately come from {here} moves everyone to tears with songs about strangers, and asks about the local dead."
    subjects: [harp, memory]
    echo_foes: [{creature: illusionists, name: "Harper", power: "her playing takes a memory <resist: forget the face of someone dead>", peaceful: true}]
  - when: not city, not major-city
    to: wild
    living: "They grow herbs under frames of oiled cloth, and buy any canvas or hide for repairs."
    hidden: "Hail falls here daily, and nowhere else. The crops are flat and the roofs are giving way."
    secret: "They drove out a pregnant girl in winter. She lived, learned weather-craft at {there}, and wants her father to come and ask."
    echo: "A young witch whips a basin of ice towards {here}, with a child on her hip."
    rumour: "The hail at {here} is sent by a devil."
    truth: false
    subjects: [hail, witch]
    echo_foes: [{creature: witch, peaceful: true}]
  - when: not lone, not city, not major-city, not large
    to: any
    living: "They dig drains and cellars for hire, and may keep whatever they turn up."
    hidden: "Two men dug up a chest, and now neither will sleep or take his eyes off the other."
    secret: "It is alive, and eats the loser. Its last owner at {there} knows its weakness: smoke."
    echo: "A one-handed tramp smokes constantly and asks if anyone at {here} has been digging."
    rumour: "A chest was dug up at {here}, and nobody has dared to open it."
    truth: true
    subjects: [chest]
    foes: [{creature: mimic, name: "Living chest", power: "smoke makes it go limp for a round", layer: secret}]
  - when: not city, not major-city
    to: wild
    living: "They make sundials, at 8 gp, and the whole of the last batch has been sent back."
    hidden: "Shadows here point the wrong way, all towards one spot on the horizon, and are getting longer."
    secret: "A black stone uncovered at {there} is drinking them. Burying it again takes a day's work."
    echo: "A freshly bared black stone sits in a pool of other people's shadows, stretched thin from {here}."
    subjects: [shadow, stone]
  - when: not city, not major-city, not large
    to: wild
    living: "They cure hides and salt meat, and have lately had more of both than they have hunted."
    hidden: "Someone leaves a dressed carcass at the entrance every dawn. Yesterday's was wearing a belt."
    secret: "A troll at {there} is paying a bride-price for a resident. At twenty carcasses it will come for her; there have been sixteen."
    echo: "A troll keeps a tally of the meat that it has delivered to {here}, and has two live travellers left in its larder."
    rumour: "Free meat is delivered to {here} every morning, and it is best venison."
    truth: partly
    subjects: [troll, bride]
    tone: dark
    echo_foes: [{creature: trolls, but: [greater]}]
  - when: not small
    to: wild
    living: "They live by letting beds, as they have since this was a garrison's halt."
    hidden: "Soldiers' ghosts are billeting themselves here, two to a bed, and the cold is unbearable."
    secret: "Their marching orders lie undelivered at {there}. Anyone in an officer's sash could read them out."
    echo: "An officer's bones, in a good sash, clutch sealed orders for a company quartered at {here}."
    rumour: "There is no bed to be had at {here}, for the dead have taken them all."
    truth: true
    subjects: [ghost, soldier]
    foes: [{creature: ghost, number: 40, name: "Billeted ghosts", but: [lesser, freezing], peaceful: true}]
  - when: not small, not monastery
    to: wild
    living: "They spin at home, for very little, and most households are in debt."
    hidden: "Every baby born this year has the same birthmark, and strangers have started offering to buy them."
    secret: "The marks fit together as a map to a hoard at {there}. Tracing would do."
    echo: "A stone shaped like a birthmark common at {here} covers 400 gp and a nest of adders."
    rumour: "A child born at {here} bears the mark of the true king."
    truth: partly
    subjects: [birthmark, map]
    gp: 400
    echo_foes: [{creature: viper, number: 5, name: "Adders"}]
  - when: not city, not major-city, not large
    to: wild
    hidden: "A flock of sheep with nobody's mark has arrived, and the ram keeps trying to write in the dirt."
    secret: "They are wedding guests, changed by a spring at {there}. Two have already been eaten."
    echo: "Wedding clothes lie round a sweet spring, and hoofprints lead away towards {here}. One sip changes a drinker <resist: become a sheep>, and a second reverses it."
    rumour: "The mutton at {here} makes you cleverer."
    truth: false
    subjects: [sheep, wedding]
    tone: comic
  - when: not lone, not city, not major-city
    to: wild
    living: "They run down hares with dogs, and can keep up on foot. A guide costs 1 gp a day."
    hidden: "Something howls at night, and each time one more resident gets up and howls back."
    secret: "It is a lost hound of the fairy hunt, snared at {there}. Freed, it takes its recruits along."
    echo: "A white hound with red ears lies in a snare, howling towards {here} and listening for replies."
    subjects: [hound, howl]
    echo_foes: [{creature: war-dog, name: "Fairy hound", power: "its howl calls recruits <resist: howl back, and follow it once it is free>", peaceful: true}]
  - when: not small
    to: ruin
    living: "They do fine needlework, which needs good eyes. The best hands have stopped taking orders."
    hidden: "Everyone who went on a treasure hunt last spring is going blind, in the order in which they entered the vault."
    secret: "They prised the eyes from an idol at {there}. One jewel has been sold, and its buyer will not give it up."
    echo: "An idol with empty sockets turns its head to follow anyone from {here}. Behind it lies 600 gp, and blindness for the taker <resist hard: go blind within the year>."
    rumour: "People at {here} found a vault, and were too frightened to empty it."
    truth: true
    subjects: [idol, blindness]
    gp: 600
  - when: not large, not lone
    to: ruin
    living: "They make doors and shutters, and the children dig old fittings out of the spoil heaps."
    hidden: "A boy has dug up a small stone door-knocker. Whatever he knocks on with it opens on a torchlit hall, and his sister has gone in."
    secret: "The hall is under {there}. She is unhurt, but its servants have begun dressing her as their queen."
    echo: "A girl from {here} sits on a buried throne, among servants made of dust who will not let her leave."
    subjects: [door, queen]
    echo_foes: [{creature: shadow, number: 6, name: "Dust servants", peaceful: true}]
  - when: not city, not major-city, not large
    to: wild
    hidden: "The lookout swears that a hill on the skyline is nearer than it was. Measurements agree."
    secret: "It is a vast tortoise, now at {there}, returning to lay where it hatched. It follows cabbages."
    echo: "A mound covered in {plants} has a furrow behind it, and advances ten yards a day towards {here}."
    rumour: "A mountain is walking to {here} and will arrive within days."
    truth: partly
    subjects: [tortoise, hill]
    tone: comic
    echo_foes: [{creature: giant-tortoise, but: [colossal], peaceful: true}]
  - when: not steading, not lair, not city, not major-city
    to: wild
    living: "They gather wild honey, and go farther for it each year. A pot costs 1 gp."
    hidden: "Four people have fallen asleep and cannot be woken. Small white flowers are coming up in their hair."
    secret: "They ate honey from {there} <endure: sleep until stung>. A sting from the same bees wakes them."
    echo: "White bees work among sleeping, flower-grown animals. A honey pot from {here} lies dropped nearby."
    rumour: "There are sleepers at {here} with flowers growing from them."
    truth: true
    subjects: [honey, sleep]
    echo_foes: [{creature: stinging-swarm, name: "White bees", peaceful: true}]
    climates: [mild, hot]
  - when: not small, not city, not major-city
    to: any
    living: "They hold pledges and savings for the district, and depend on being thought honest."
    hidden: "A masked rider posts a list of residents' private sins every week, in order of seriousness."
    secret: "A former servant at {there} pays the local magpies for news. Next week's list includes a murder."
    echo: "A woman feeds magpies and takes notes. She sells any secret from {here} for 10 gp."
    subjects: [magpie, secret]
    foes: [{creature: highwaymen, name: "Masked rider", peaceful: true}]
  - when: not city, not major-city, not large
    to: wild
    living: "They keep a dairy herd, and have a year's cheese unsold. It can be had for coppers."
    hidden: "The milk comes out black, and though it tastes the same, nobody will buy the cheese."
    secret: "The herd licks a fallen star at {there}. Those who drink the milk are starting to see in darkness."
    echo: "A pitted black boulder has been licked smooth by strays from {here}, whose eyes shine."
    rumour: "One cup of the black milk of {here} will kill a man."
    truth: false
    subjects: [milk, star]
  - when: not steading, not lair, not city, not major-city
    to: any
    hidden: "A famous swordsman has retired here. A gang is coming to kill him, and has sworn to burn the place if he hides."
    secret: "He is only the hero's cook, living on the name. The hero keeps bees at {there}, and might be shamed into coming."
    echo: "A broad old beekeeper halves wasps in flight with a knife, and asks after a cook at {here}."
    rumour: "The greatest sword-fighter alive lives at {here} and refuses all challengers."
    truth: partly
    subjects: [swordsman, cook]
    tone: comic
    foes: [{creature: thugs, number: 9, name: "Gang members"}]
    echo_foes: [{creature: champion, name: "Old beekeeper", but: [unarmoured], peaceful: true}]
  - when: not large, not lone
    to: wild
    living: "They keep sheep, far out, and now offer 2 gp a day to anyone who will watch them."
    hidden: "Wolves have taken three shepherds this month, and left the sheep."
    secret: "A werewolf at {there} leads them. The shepherds burned her cubs in their den, and there was a fourth man."
    echo: "A ragged woman sits among wolves by a burnt den. She will spare {here} in exchange for one man."
    rumour: "The wolves round {here} have lost their taste for mutton."
    truth: true
    subjects: [wolf, shepherd]
    tone: dark
    echo_foes: [{creature: wolfbrothers, name: "Werewolf", peaceful: true}, {creature: wolves, number: 6, peaceful: true}]
  - to: living, not small
    living: "They grow for market, and pay their dues in kind to masters whom they have never seen."
    hidden: "Three different tax collectors have called this year. The last took the seed corn, and flogged a man who argued."
    secret: "All are false. The real one's robes and seal are hired out at {there}, by the week."
    echo: "A second-hand dealer hires out a tax collector's outfit, 10 gp weekly, and recommends trying {here}."
    subjects: [tax, impostor]
    arrival: "Near {spot}, an official's robe airs on a dealer's line, with a price ticket on its sleeve."
    when: not lone
    tone: dark
  - when: not city, not major-city, not large
    to: wild
    hidden: "Kites made of skin have been seen overhead, with something small riding in them, drawing."
    secret: "Goblins at {there} are mapping for a raid on the dark of the moon. Their map could be improved."
    echo: "Goblins tend a winch and a mile of cord, and argue over an unfinished map of {here}."
    rumour: "Goblins have learned to fly, and have been seen over {here}."
    truth: true
    subjects: [goblin, kite]
    tone: comic
    echo_foes: [{creature: goblin, number: 14}]
  - when: not lone, not city, not major-city
    to: wild
    living: "They make jars with sealed lids, in which anything will keep. One costs 2 gp."
    hidden: "The oldest resident cannot die, is tired of it, and has been screaming for a week."
    secret: "As a girl she hid her death in a jar at {there}, and has forgotten."
    echo: "A sealed jar, scratched with a child's drawing of {here}, knocks gently inside a cairn."
    rumour: "An old woman at {here} knows the secret of living for ever."
    truth: partly
    subjects: [death, jar]
    tone: dark
  - when: not lone
    to: living, not small
    living: "They sell water and fodder to travellers, and have run out of both."
    hidden: "Crowds of the sick keep arriving for a cure that nobody here has heard of. They are dying outside, and their kin are turning ugly."
    secret: "A man at {there} invented the miracle, and sells the directions. He has taken 600 gp."
    echo: "A kindly stallholder sells the sick directions to a healing spring at {here}, for all that they have."
    rumour: "A spring at {here} cures every sickness."
    truth: false
    subjects: [pilgrim, fraud]
    tone: dark
    gp: 600
    foes: [{creature: mob, name: "Angry kin", peaceful: true}]
  - when: small, not lone
    to: wild
    living: "They break horses for a living, and cannot leave a loose one uncaught."
    hidden: "A horse has come home without its rider, three nights running. Each morning it is gone again, and one of them with it."
    secret: "It carries them to {there}, where its dead master is gathering his old household round him. They are alive, and very cold."
    echo: "A dead horseman sits at a fire that gives no heat, with three shivering people from {here}."
    rumour: "Never mount a stray horse near {here}."
    truth: true
    subjects: [horse, dead]
    echo_foes: [{creature: wight, name: "Dead horseman", but: [freezing]}]
  - when: hamlet
    to: wild
    living: "They mend carts and haul out those that stick. Today there is only a child to take the money."
    hidden: "All the able adults went to help a stranger with a stuck cart, four days ago."
    secret: "They are digging under guard at {there}, for a tomb-robber who thinks it is cursed."
    echo: "Roped captives from {here} dig at a sealed door while three guards keep well back."
    rumour: "Everyone at {here} has vanished, leaving supper on the table."
    truth: partly
    subjects: [captive, tomb]
    echo_foes: [{creature: tomb-robber, but: [leader]}, {creature: guard, number: 3}]
  - when: small, not camp
    to: wild
    hidden: "Somebody knocks at the oldest house every night, and in the morning there is one more wet chair at the table."
    secret: "The drowned family who first built here are moving back from {there}. They would accept their own shed."
    echo: "A wet, silent family carries furniture towards {here}, one piece a night, and would appreciate a hand."
    subjects: [drowning, chair]
    tone: comic
    echo_foes: [{creature: drowned-dead, number: 5, name: "Drowned settlers", peaceful: true}]
    features: [{words: "oldest house", symbol: house}]
  - when: small, not camp
    to: wild
    living: "They cut and sell fodder, and the whole year's stock is dry as tinder in the loft."
    hidden: "A wounded stranger is hidden in the loft, and riders have been asking questions with a lit torch."
    secret: "She stole their payroll and buried it at {there}. She will offer half to be got away."
    echo: "A dead horse lies by freshly disturbed {ground}, hiding 300 gp. A blood trail leads towards {here}."
    rumour: "Riders are offering 50 gp for a wounded woman last seen near {here}."
    truth: true
    subjects: [fugitive, payroll]
    gp: 300
    foes: [{creature: mercenaries, number: 5, name: "Riders", but: [mounted]}]
  - when: small
    to: wild
    living: "They sell water from a very deep well, and will pay triple for rope."
    hidden: "The well rope comes up cut each morning, and they are down to plaiting their own hair."
    secret: "Someone lost in caves below is collecting enough to climb out at {there}, and speaks no local tongue."
    echo: "Far down a shaft, a thin foreigner throws a knotted line made of well ropes from {here}."
    subjects: [well, rope]
    features: [{words: "well", symbol: well}]
  - when: small
    to: wild
    living: "They trap for fur, on lines that run far out into the wilds."
    hidden: "A hunter came home last week with no shadow, and is fading. The firelight shows through his hands."
    secret: "It is caught in a trap at {there}, set by something that sews shadows into cloaks. He has five days."
    echo: "Shadows hang on a line like washing, one of them from {here}. Their thin owner wears a cloak that hides her from all eyes."
    subjects: [shadow, cloak]
    echo_foes: [{creature: hag, name: "Shadow-sewer", but: [invisible]}]
  - when: small
    to: wild
    hidden: "The scarecrows are facing the dwellings now, and there are two more than anyone made."
    secret: "Two are scouts from a gang at {there}, very stiff, waiting to see where the money is kept."
    echo: "Robbers practise standing still with their arms out, and wait for word from {here}."
    rumour: "The scarecrows of {here} get down at night and do the hoeing."
    truth: false
    subjects: [scarecrow, robber]
    tone: comic
    foes: [{creature: bandits, number: 2, name: "Stiff scouts", layer: secret}]
    echo_foes: [{creature: bandits, number: 7}]
  - when: small
    to: wild
    living: "They gather and sell firewood, and this year will buy it."
    hidden: "Their fuel is being stolen, a little each night, and human bones are left in payment."
    secret: "Ghouls at {there} are keeping a lost child warm, and cannot agree on why."
    echo: "Ghouls tend a fire of fuel from {here} for a living child. Half of them have grown fond of her."
    subjects: [ghoul, child]
    echo_foes: [{creature: ghouls, number: 6, but: [speaks], peaceful: true}]
  - when: small
    to: wild
    living: "They keep one of a chain of beacons, and are paid in flour to watch the next."
    hidden: "A neighbour's beacon, lit every night for twenty years to say all is well, has been dark for three."
    secret: "Its keeper at {there} has broken a leg, and something patient is sitting at the ladder's foot."
    echo: "A big cat waits below a beacon platform, where an injured keeper waves feebly towards {here}."
    rumour: "They are watching for a light at {here}, and it has not come."
    truth: true
    subjects: [beacon, cat]
    echo_foes: [{creature: mountain-lions, name: "Big cat"}]
  - when: small, not lone, not monastery
    to: ruin, not forgotten
    living: "They are poor, and live on what their children send home from service."
    hidden: "A girl from here was hired as a maid by a veiled lady, and her wages come home in coins centuries old."
    secret: "She serves a dead lady at {there}, is well treated, and has not been allowed to notice."
    echo: "One room is spotless. A cheerful maid from {here} says that her mistress is resting."
    subjects: [maid, coin]
    echo_foes: [{creature: wight, name: "Veiled lady", peaceful: true}]
  - when: small
    to: any
    living: "They scrape a living from a few goats, yet have a new roof and wine on the table."
    hidden: "A stray mule arrived with a bloody saddle and 200 gp in its panniers. They have spent half."
    secret: "The owner survived, is mending at {there}, and is an assassin with an exact memory."
    echo: "A bandaged, soft-spoken traveller asks whether anyone has seen a mule, perhaps near {here}."
    rumour: "They have struck gold at {here}, and are spending it."
    truth: partly
    subjects: [mule, assassin]
    gp: 100
    echo_foes: [{creature: assassin, but: [wounded], peaceful: true}]
  - when: small, not lone, not monastery
    living: "They take in lodgers and poor relations, and have never turned anyone away."
    hidden: "An uncle has come to stay whom each of them thought was somebody else's."
    secret: "It feeds on being loved, and each night they forget a real relation. It flees if anyone asks whose brother it is."
    rumour: "There is an uncle at {here} who is nobody's brother."
    truth: true
    subjects: [uncle, memory]
    foes: [{creature: shape-stealer, name: "The uncle", but: [charming, timid], layer: secret, peaceful: true}]
    tone: comic
  - when: small, not lone, not monastery
    living: "They split shingles and kindling, and own one good tool between them."
    hidden: "The one axe has been found bloody three mornings running, and nobody is missing or hurt."
    secret: "{An old woman|A small boy} sleepwalks out with it, and kills something that comes nightly. It is bigger each time."
    rumour: "A murderer lives at {here}, and the rest are covering for him."
    truth: false
    subjects: [axe, sleepwalker]
    foes: [{creature: night-terror, name: "Thing that comes nightly", but: [undying], layer: secret}]
  - when: small, not camp
    living: "They hatch eggs and raise bread for their neighbours, and lately have needed no fuel for it."
    hidden: "The floor of the largest house has become warm, and rises and falls very slightly."
    secret: "A young dragon is hibernating beneath. It wakes in a month, hungry, unless the place is kept cold."
    subjects: [dragon, floor]
    foes: [{creature: young-dragon, layer: secret, peaceful: true}]
    features: [{words: "largest house", symbol: hall}]
  - when: small, not being, not lone, not monastery
    living: "They live on one poor field, which has failed. Food cannot be bought here at any price."
    hidden: "They have drawn lots for who must leave before the food runs out, and it fell on a child of seven."
    secret: "{ruler} rigged it, since the child is the only one whom travellers might take in."
    subjects: [lot, child]
  - when: small
    hidden: "The hens are laying stones, and there are no eggs to trade for flour. A pedlar has offered a suspiciously good price for the flock."
    secret: "One stone in ten holds a rough sapphire worth 20 gp, from the gravel where they scratch. The pedlar knows, and has friends coming."
    rumour: "The hens at {here} lay jewels."
    truth: partly
    subjects: [hen, sapphire]
    tone: comic
    gp: 200
    foes: [{creature: thugs, number: 4, name: "Pedlar's friends", layer: secret}]
  - when: small, not lone
    living: "They graze a few beasts among old cave mouths, and lose one or two a year."
    hidden: "Two brothers went out after a strayed beast, and one came back. He has been digging at night."
    secret: "He left the other pinned in a cave, beside 400 gp of old silver, and now wants to reach him. The brother is still alive."
    subjects: [brother, silver]
    gp: 400
    tone: dark
  - when: small
    hidden: "A guest died in the night, leaving a locked box and a note reading 'Feed it daily'."
    secret: "It holds a royal messenger, shrunk to three inches and hoarse. Restoring her is worth 200 gp."
    rumour: "They keep a box at {here} that has to be fed."
    truth: true
    subjects: [box, messenger]
    tone: comic
    gp: 200
  - when: small, not lone, not monastery
    living: "They grind meal for their neighbours, and keep a tenth, which is just enough."
    hidden: "Food vanishes from a locked store, and everyone has begun watching the others eat."
    secret: "A child is feeding {an escaped bondsman|a goblin deserter|a runaway prince} in the roof. The hunters are two days off."
    subjects: [fugitive, food]
    foes: [{creature: hunter, number: 4, layer: secret}]
  - when: small
    climates: [cold, mild]
    living: "They keep a refuge for benighted travellers, and are burning the furniture."
    hidden: "A stranger was found frozen at the door beside a lit brazier. The frost is spreading from his body, a yard a day."
    secret: "He swallowed a jewel stolen from a winter spirit. It is worth 500 gp, and the cold goes wherever it does <endure 1d6: each night that it is carried>."
    rumour: "It is winter all year at {here}."
    truth: partly
    subjects: [frost, jewel]
    gp: 500
  - when: small
    living: "They brew simples, from the receipts of a woman who died last year. A cure costs 2 gp."
    hidden: "The old dog has started to speak, in the voice of someone who died here, and says only 'Under the hearth'."
    secret: "The dead woman was poisoned. The cup is under the hearth, with her heir's thumbprint in the dregs."
    rumour: "A dog at {here} foretells the future."
    truth: false
    subjects: [dog, poison]
  - when: small
    living: "They keep a grain store at the mouth of an old mine, where it is dry."
    hidden: "They killed a great snake last week, and have since found out what it had been eating."
    secret: "Rats the size of terriers now pour from an old shaft. One snake egg survives, in the midden."
    rumour: "They would pay well at {here} for a live snake."
    truth: true
    subjects: [snake, rat]
    foes: [{creature: giant-rat, number: 12, layer: secret}]
    features: [{words: "old shaft", symbol: pit}]
  - when: small
    living: "They gather and dry mushrooms, and own no iron but one knife."
    hidden: "A ring of toadstools has come up round the whole place and tightens by a yard each night."
    secret: "Whatever is inside when it closes goes to fairyland, as rent. An iron plough would break it, if its guardian were held off meanwhile."
    subjects: [toadstool, fairy]
    foes: [{creature: redcap, name: "Guardian of the ring", but: [greater], layer: secret}]
  - when: small
    living: "They pick and sort rags, and sell a warm blanket for coppers."
    hidden: "Everyone has the same cough, and this morning somebody coughed up a moth."
    secret: "Their new blankets came off plague-pit dead <endure: catch the cough, and gain nothing from rest>. Cedar smoke cures it; the seller is still on his round."
    rumour: "The people of {here} turn into moths at night."
    truth: false
    subjects: [moth, blanket]
    tone: dark
  - when: small, not lone, not monastery
    living: "They keep hens, and sell the pelts of whatever comes for them."
    hidden: "A motherless baby's cradle is found outside each dawn, the baby warm, fed and smelling of fox."
    secret: "The dead mother returns as a vixen. The father knows, and dreads the traps that the others are setting."
    subjects: [fox, baby]
  - when: small
    living: "They keep things safe for absent owners, at 1 gp a month, and never ask what."
    hidden: "A wizard paid them 50 gp to keep a sealed jar for a year. It is now three years, and the jar has cracked."
    secret: "It holds her enemy, who offers a wish to be let out and will grant it spitefully. Hot wax would buy another year."
    subjects: [jar, wish]
    foes: [{creature: genie, name: "Wizard's enemy", layer: secret, peaceful: true}]
  - when: small
    living: "They grow hay inside a fence, and will pay well for stout timber."
    hidden: "Their boundary posts are being chewed through, one a night, at a height of eight feet."
    secret: "A lame old mammoth is rubbing an abscess. Lancing it wins a friend for life."
    rumour: "Something with teeth like spades is circling {here}."
    truth: partly
    subjects: [mammoth]
    climates: [cold, mild]
    foes: [{creature: mammoth, but: [wounded], layer: secret, peaceful: true}]
  - when: small, not lone
    living: "They sell needles, ribbon and small wares, from a stock that nobody remembers their buying."
    hidden: "The oldest man here is dying, and has begun to confess to things. His sons will not leave him alone with anyone."
    secret: "They and he once murdered a pedlar for 300 gp, still under the hearth. He wants it taken to the widow, and they mean to smother him first."
    subjects: [confession, murder]
    gp: 300
    foes: [{creature: labourer, number: 3, name: "Sons", peaceful: true}]
    tone: dark
  - when: small, not camp
    living: "They make nets and halters, and can no longer sell one."
    hidden: "Every knot comes undone at sunset. Animals stray, loads fall, and yesterday a man dropped from a rope."
    secret: "A hanged man lies under the threshold with the noose still on. Loosen it and he stops trying."
    rumour: "No knot will hold overnight at {here}."
    truth: true
    subjects: [knot, noose]
  - when: small
    living: "They dig coloured earth for painters, and have undercut their own yard."
    hidden: "The ground has opened behind the dwellings, and shows a painted room with a sleeping woman in it."
    secret: "She is a queen's physician, and has slept for a thousand years. She can cure anything, and carries the plague that she was sealed in with <endure: lose 1d4 hit points a day for a week>."
    subjects: [sleeper, plague]
    foes: [{creature: healer, name: "Queen's physician", peaceful: true}]
    features: [{words: "painted room", symbol: pit}]
  - when: small
    living: "They wash a little gold, and have been robbed of it twice."
    hidden: "They have hired a swordsman to guard them, and now dare not ask him to leave. He has taken the best bed and the keys."
    secret: "He killed the last household that dismissed him. He is going blind, and cannot fight after dusk."
    rumour: "A famous fighter protects {here} for nothing."
    truth: false
    subjects: [swordsman, blindness]
    foes: [{creature: duellist, name: "Hired swordsman", power: "after dusk, he hits only on the best possible roll"}]
    tone: dark
  - when: small, not lone, not monastery
    living: "They keep bees, and sell wax and mead. Nobody has dared to take the honey this year."
    hidden: "A swarm of bees has settled on a girl and will not leave. She is unstung, and a man who once beat her has been stung to death."
    secret: "They have chosen her as queen, and obey her. She has three more names, and one of them does not deserve it."
    subjects: [bee, revenge]
    tone: dark
    foes: [{creature: stinging-swarm, name: "Her bees", peaceful: true}]
    climates: [mild, hot]
  - when: small, not lone
    living: "They trench and drain land for hire, but have taken no work for a month."
    hidden: "One of them dug up an old sword, and now drills the rest until they drop. He has begun to talk of the neighbours' land."
    secret: "The sword wants an army <resist: its bearer must recruit one>. It would drop him at once for anybody with more followers."
    rumour: "A farmhand at {here} is planning to conquer the world."
    truth: true
    subjects: [sword, drill]
    foes: [{creature: berserker, name: "Sword-bearer", peaceful: true}]
  - when: small
    living: "They gather odd stones and old iron from the wilds, and sell them as charms."
    hidden: "Lightning has struck the same shed five times. The last stroke killed a cow, and the sky is darkening again."
    secret: "A fallen thunderbolt is being used there as a doorstop, and the storm wants it back. Whoever carries it away can throw it once <dodge 6d6 half>."
    subjects: [lightning]
    features: [{words: "shed", symbol: house}]
  - when: small, not lone
    living: "They make felt, and sell the whole year's work to one buyer. It is still in the shed."
    hidden: "Their yearly trader is overdue, and they are out of needles, salt and lamp oil."
    secret: "He lies under the dung heap, killed in a quarrel. All but two of them are innocent."
    rumour: "A trader has settled at {here}, and his goods are being sold cheaply."
    truth: false
    subjects: [trader, murder]
    foes: [{creature: labourer, number: 2, name: "Killers", layer: secret, peaceful: true}]
    features: [{words: "dung heap", symbol: mound}]
    tone: dark
  - when: small, not camp
    living: "They spin a thread so fine that it sells in cities, though none of them is ever seen at the wheel."
    hidden: "Footprints circle the dwellings each night, bare and human, and end at a blank wall."
    secret: "There is a walled-up room with a living occupant, who has found a loose stone."
    subjects: [wall, prisoner]
    tone: dark
  - when: small, not camp
    living: "They keep goats, and have begun to carry the fodder up to them."
    hidden: "The goats have gone up on the roof and refuse to come down, even to eat."
    secret: "They can hear a burrowing thing that hunts by footfall. It surfaces in two nights."
    rumour: "The goats at {here} will not set foot on the ground."
    truth: true
    subjects: [goat, burrower]
    foes: [{creature: burrower, layer: secret}]
  - when: small, not lone
    living: "They take in washing, and have always got their help from the foundling house."
    hidden: "Someone small has been doing the chores at night, and weeping. There are wet footprints by the fire."
    secret: "It is a servant child who drowned here and was never looked for. Found and buried, she leaves a warning of the next danger."
    subjects: [ghost, servant]
    tone: dark
    foes: [{creature: ghost, name: "Drowned servant", but: [lesser], layer: secret, peaceful: true}]
  - when: small
    living: "They stable and doctor travellers' horses, at 1 gp a week."
    hidden: "A rich traveller left a horse with them, on pain of death, and the horse is sickening."
    secret: "It is a kelpie, drying out. A soaking would cure it, and free it."
    subjects: [kelpie, horse]
    foes: [{creature: kelpie, but: [wounded], layer: secret, peaceful: true}]
  - when: small
    living: "They keep a small orchard, and bury in it any traveller who dies near by."
    hidden: "A tree that was planted on a stranger's grave has fruited, and whoever eats of it remembers his life."
    secret: "He was a royal courier. Three fruits would give the whole of his message, and the place where he hid 300 gp."
    rumour: "There is a tree at {here} whose fruit drives people mad."
    truth: partly
    subjects: [tree, memory]
    gp: 300
    features: [{words: "A tree", symbol: tree}]
    climates: [mild, hot]
  - when: small, not lone, not monastery
    living: "They barely live by a few goats, on stony ground streaked with green."
    hidden: "The ladder to the store was sawn through <dodge 1d6>, and then the salt was found full of glass."
    secret: "{The timid second son|The cook|The oldest hand} is being paid to frighten everyone off a copper lode."
    subjects: [sabotage, copper]
  - when: small
    living: "They live for a year on the hides and meat of one week's hunting."
    hidden: "A great herd of wild cattle tramples through once a year <dodge 3d6>, and this year's barrier is not half built."
    secret: "The migration follows a buried humming stone. Dig it up and they go wherever it does."
    subjects: [cattle, stampede]
    features: [{words: "barrier", symbol: palisade, across: true}]
  - when: small, not monastery, not camp
    living: "They live by selling off, a piece at a time, the furniture of richer ancestors."
    hidden: "The founder's portrait has turned its back, and the family takes this as a sentence of doom."
    secret: "It is looking at something in the painted distance: a small figure, digging, at a recognisable spot, where 250 gp lies buried."
    rumour: "A picture at {here} has turned round in its frame."
    truth: true
    subjects: [portrait]
    gp: 250
  - when: not small, not camp
    to: living
    living: "They card and store wool, and one spark could ruin them. Pipes are forbidden."
    hidden: "Fires break out in a different locked room each night, and strangers are being looked at."
    secret: "A salamander is hunting for her eggs, sold here as hand-warmers by a hawker now at {there}."
    echo: "A hawker sells stones that never cool, 3 gp each, and is anxious not to revisit {here}."
    rumour: "A fire-raiser is loose at {here}, and there is 100 gp on his head."
    truth: partly
    subjects: [salamander, egg]
    foes: [{creature: salamander, layer: secret}]
  - when: not small, not city, not major-city
    to: any
    living: "They make rope, in long walks where the children play. It is half price."
    hidden: "Children have a new skipping rhyme that names residents, who then die in that order."
    secret: "{A poisoner|A hired killer} at {there} teaches it verse by verse, avenging a lynching. Five names remain."
    echo: "A kindly sweet-seller with a rope-scarred neck asks what the children are singing at {here}."
    rumour: "Listen to the children at {here}, and hope you do not rhyme."
    truth: true
    subjects: [rhyme, lynching]
    tone: dark
    echo_foes: [{creature: assassin, name: "Sweet-seller", peaceful: true}]
  - when: not small, not anarchy, not city, not major-city
    to: wild
    living: "They have always been poor weavers, but every spearman's wife has a new gown."
    hidden: "The militia marched out to deal with a monster and came back cheerful, rich and one short."
    secret: "They sold their sergeant to a sphinx at {there}. He is alive, counting its hoard and planning his revenge."
    echo: "A chained sergeant from {here} counts a sphinx's coins, and mutters the names of his men."
    rumour: "The militia of {here} killed a sphinx and shared out its hoard."
    truth: false
    subjects: [sphinx, militia]
    echo_foes: [{creature: sphinx, peaceful: true}]
  - when: not small
    to: wild
    hidden: "Half the coins in circulation have been clipped into neat hexagons, and trade is seizing up."
    secret: "Metal-working bees at {there} are building a comb. It is worth 600 gp and well defended."
    echo: "Brass-coloured bees fly in from {here}, heavy with slivers of coin, and vanish into a gleaming cleft."
    subjects: [bee, coin]
    tone: comic
    gp: 600
    echo_foes: [{creature: stinging-swarm, number: 3, name: "Brass bees", but: [armoured]}]
  - when: not small, not city, not major-city
    to: wild
    living: "They brew and bake for travellers, and now have nothing left to sell."
    hidden: "A company of mercenaries has quartered itself here, pays for nothing, and has begun to hurt people."
    secret: "Their captain is waiting for a paymaster who lies dead at {there}, chest and all."
    echo: "A paymaster lies under his fallen horse with 500 gp and a muster roll addressed to {here}."
    rumour: "Sixty idle mercenaries at {here} would follow anyone with ready money."
    truth: true
    subjects: [mercenary, pay]
    gp: 500
    foes: [{creature: mercenaries, number: 60, peaceful: true}, {creature: captain, peaceful: true}]
  - when: not small, not camp
    to: wild
    living: "They cast bronze, as their founder taught them, and three old families own all the moulds."
    hidden: "The founder's statue has left its plinth. It has broken into three houses, and each time carried off the eldest."
    secret: "It is gathering the heirs of those who murdered the founder, for a trial at {there}. They need an advocate."
    echo: "A bronze figure from {here} sits in judgement on three old people, and waits for someone to speak for them."
    rumour: "Thieves carried off a two-ton statue from {here} without a sound."
    truth: false
    subjects: [statue, trial]
    echo_foes: [{creature: bronze-guardian, name: "The founder's statue", but: [speaks], peaceful: true}]
    features: [{words: "plinth", symbol: statue}]
  - when: not small
    to: wild
    living: "They hire field hands by the day, and labour has never been so cheap."
    hidden: "Refugees have made a camp outside, and will not say what they fled. They sleep in a ring, facing in."
    secret: "A shape-stealer is hiding among them, and they do not know whom it has replaced. The answer is scratched up at {there}."
    echo: "In a deserted camp, a dying hand has scratched 'It is the piper'. Tracks lead to {here}."
    subjects: [refugee, impostor]
    foes: [{creature: shape-stealer, layer: secret}]
    features: [{words: "a camp", symbol: tents}]
  - when: not small
    to: wild
    living: "They carry loads for a living, paid by weight, and have lately doubled their earnings."
    hidden: "A fashionable new tonic has made everyone energetic, and those who stop taking it cannot stand."
    secret: "It is milked from a captive thing at {there}, which can see through everyone who drinks."
    echo: "Two bottlers milk a pale, chained grub, which murmurs the private conversations of {here}."
    rumour: "A tonic sold at {here} adds twenty years to your life."
    truth: false
    subjects: [tonic, grub]
    tone: dark
    echo_foes: [{creature: thugs, number: 2, name: "Bottlers"}, {creature: giant-grub, name: "Chained grub", but: [giant, speaks], peaceful: true}]
  - when: not small, not anarchy, not lawless, not no-theft
    to: any
    living: "They hold the assize for the district, and live on those who come to be judged or to watch."
    hidden: "The executioner has vanished on the eve of a hanging, and nobody else will do it."
    secret: "She knows the prisoner is innocent, and has gone to {there} after the real killer."
    echo: "A stout woman with a coil of good rope, from {here}, wants help arresting a left-handed drover."
    subjects: [executioner]
    echo_foes: [{creature: veteran, name: "Executioner", peaceful: true}, {creature: thugs, name: "Left-handed drover"}]
  - when: not small, not camp, not city, not major-city
    to: wild
    hidden: "Burglars have entered a dozen houses, taken nothing and dug a hole in each floor."
    secret: "An old robber's deathbed directions were misheard. His loot is at {there}, where his raven still repeats them."
    echo: "A raven says 'Not at {here}, you fools, under this', from a flat stone covering 350 gp."
    rumour: "A fortune is buried under a floor at {here}."
    truth: partly
    subjects: [raven, loot]
    tone: comic
    gp: 350
  - when: not small
    living: "They are paid to rear the district's orphans, and hire them out by the day."
    hidden: "Every night someone is found bloodless, a little nearer to the orphans' house. People want it burned."
    secret: "The orphans are being guarded, not fed upon. The dead were all child-stealers, and the matron is a vampire."
    rumour: "The orphans of {here} drink blood."
    truth: false
    subjects: [vampire, orphan]
    foes: [{creature: vampires, name: "Matron", layer: secret, peaceful: true}]
    features: [{words: "orphans' house", symbol: hall}]
    tone: dark
  - when: not small, not camp, not city, not major-city
    living: "They make pots, and one household has grown rich without seeming to sell any."
    hidden: "Cracks are opening in the walls, and one man has moved his family out into a field without saying why."
    secret: "He has been secretly mining under his neighbours for years, and knows exactly how many props are left."
    subjects: [mine, crack]
  - when: not small, not camp, not city, not major-city
    living: "They dye cloth, in cellars fed by springs. A cloak is dipped for 1 gp."
    hidden: "Two funerals have been held for the same woman, with a body each time, and she attended both."
    secret: "A pool in her cellar makes a copy of her each month, and the old one dies. She has just found out that she is a copy, and has nine days."
    rumour: "A woman at {here} has come back from the dead twice."
    truth: partly
    subjects: [double, funeral]
  - when: not small, not city, not major-city
    living: "They bake hard bread for travellers, in one common oven. A week's supply costs 1 gp."
    hidden: "Somebody is cutting the hair of sleepers, and small dolls have been turning up in the bread."
    secret: "The baker's boy is making protective charms against a real curse, and has nearly covered everyone."
    rumour: "A witch at {here} has a doll of every soul in the place."
    truth: false
    subjects: [doll, curse]
  - when: not small, not city, not major-city
    living: "They are butchers and skinners, and have lately locked up all the knives."
    hidden: "A madness takes one person each noon, who attacks the nearest neighbour and remembers nothing. Four are in chains."
    secret: "A spirit hops from each attacker to whoever struck the last blow against him <resist: attack the nearest person next noon>. It dies if a whole day passes with nobody hitting back."
    subjects: [madness, spirit]
    foes: [{creature: berserker, name: "Noon's victim", but: [unarmoured]}]
    tone: dark
  - when: not small, not lawless, not no-theft, not city, not major-city
    living: "They deal in wool, and the two richest dealers were partners until last month."
    hidden: "A mute shepherd is to be stoned for a murder. He keeps drawing a ring with a bird on it."
    secret: "The ring is worn by {the victim's partner|the chief accuser|the victim's heir}, who has hired a man to see that the prisoner's hands are broken tonight."
    rumour: "A shepherd at {here} killed a man for nothing."
    truth: false
    subjects: [shepherd, ring]
    tone: dark
    foes: [{creature: thugs, name: "Hired man", layer: secret}]
  - when: not small, not city, not major-city
    living: "They cast almanacs and lucky days for the district, and believe in them."
    hidden: "Every door was chalked with a number last night. The numbers go down by one each day, and the first to reach nought was found dead."
    secret: "An astrologer means to sell extensions, and poisoned one man to be believed. The next door reaches nought tomorrow."
    subjects: [number, astrologer]
    foes: [{creature: alchemist, name: "Astrologer", layer: secret, peaceful: true}]
    tone: dark
  - when: not small
    living: "They dig and sell gravel, and have begun on a corner of the old graveyard."
    hidden: "A girl has been pulled alive from a grave forty years old. She knows where everyone's parents hid things, and whom they wronged."
    secret: "She has been listening to the dead all that time. Three respected people have each paid to have her put back."
    subjects: [grave, secret]
    foes: [{creature: thugs, number: 3, name: "Hired killers", layer: secret}]
    features: [{words: "a grave", symbol: graves}]
  - when: not small, not camp
    living: "They weave on hired looms, and nearly everyone owes money."
    hidden: "Masked riders burn one house each week, always that of someone who has lately come into money."
    secret: "They are the debtors of one moneylender, who forgives a year's interest for each fire, and then lends to the victims."
    rumour: "It is unlucky to prosper at {here}."
    truth: true
    subjects: [arson, debt]
    foes: [{creature: bandits, number: 6, name: "Masked riders", but: [mounted]}]
    tone: dark
  - when: large, not lawless, not anarchy
    living: "Rents are the great business here, and a house is worth more empty than full."
    hidden: "A whole street has been walled up overnight by official masons, with the residents inside."
    secret: "The order was forged by {a landlord|a jealous husband|a gang of tunnellers}. The plague it mentions does not exist, yet food is running out."
    rumour: "There is plague at {here}, and the authorities are hiding it."
    truth: false
    subjects: [wall, plague]
    features: [{words: "whole street", symbol: street}]
    tone: dark
  - when: large
    living: "Goods change hands here between one carrier and the next. Nothing has moved for a fortnight, and food costs double."
    hidden: "Porters are on strike, goods are rotting in heaps, and something has started nesting in them."
    secret: "The strike leader is paid by wererats, who are breeding in the heaps. In ten days there will be enough of them to take the granaries."
    subjects: [strike, rat]
    foes: [{creature: wererat, number: 4, layer: secret}, {creature: giant-rat, number: 20, layer: secret}]
  - when: large
    living: "Its stone-carvers are famous, though the greatest died last month. A likeness costs 40 gp."
    hidden: "Gargoyles have been changing places at night, and are gathering on one particular roof."
    secret: "A stonecutter's daughter there has their maker's last, unfinished child. They want it completed."
    rumour: "The gargoyles of {here} are all looking at one house."
    truth: true
    subjects: [gargoyle]
    foes: [{creature: gargoyle, number: 9, peaceful: true}]
    features: [{words: "one particular roof", symbol: house}]
  - when: large
    to: wild
    living: "Perfumers and druggists fill a whole quarter, and the bakers are going out of business."
    hidden: "A drug that gives dreams of one perfect garden has spread to every street <endure: crave it, and eat nothing>. Its takers stop eating, and some have begun to flower."
    secret: "It is gathered at {there}, from the bodies of earlier takers. The root of the oldest is the cure."
    echo: "People from {here} stand rooted in rows, in bloom. Armed gardeners scrape their pollen into jars."
    rumour: "You can buy a night in paradise at {here} for 1 gp."
    truth: partly
    subjects: [drug, flower]
    tone: dark
    echo_foes: [{creature: thugs, number: 6, name: "Armed gardeners"}]
  - when: anarchy, not large, not steading, not lair
    living: "They gather fuel and wild roots, each household for itself, and all go out alone."
    hidden: "Everyone agrees that the man-eater in the {plants} should be dealt with, and nobody will go first."
    secret: "Three residents separately feed it, each hoping to steer it towards an enemy."
    rumour: "A man-eater lives openly at {here}, and is fed."
    truth: true
    subjects: [man-eater]
    foes: [{creature: owlbear, name: "Man-eater"}]
  - when: anarchy, not large, not steading, not lair
    to: wild
    hidden: "A helpful newcomer has mended the well, organised a watch and begun keeping a list."
    secret: "She has done this twice before, and sold both places to a warlord camped at {there}."
    echo: "A warlord's small army waits comfortably for a letter saying that {here} is ready."
    subjects: [warlord, spy]
    foes: [{creature: spies, name: "Helpful newcomer", peaceful: true}]
    echo_foes: [{creature: soldiers, number: 40}, {creature: captain, name: "Warlord"}]
    features: [{words: "well", symbol: well}]
  - when: imposed, not steading, not lair
    to: wild
    living: "They grow and weave for their masters, and keep about a third."
    hidden: "The tribute chest left full and arrived full of {material}. It must be paid again, or hostages taken."
    secret: "The escort buried it at {there}, with the knowledge of {ruler}."
    echo: "Two soldiers pretend to be fishing, far from water, on top of the tribute from {here}, 400 gp."
    rumour: "Rebels have stolen the tribute of {here} and given it to the poor."
    truth: partly
    subjects: [tribute]
    gp: 400
    echo_foes: [{creature: soldiers, number: 2, peaceful: true}]
  - when: imposed, not small
    hidden: "Rebel slogans appear nightly, and one resident is flogged for each."
    secret: "The garrison's captain paints them, to make {ruler} look weak and get the post himself. There is paint on his cuffs."
    rumour: "An army of rebels is ready to rise at {here}."
    truth: false
    subjects: [slogan, flogging]
    foes: [{creature: captain, layer: secret, peaceful: true}]
    tone: dark
  - when: imposed, not small
    living: "They work wide fields, with what seems to be very few hands."
    hidden: "An inspector is coming from the overlords, to count heads for a levy of soldiers."
    secret: "{ruler} has reported only half the people for years, and will hang for it. The other half need hiding in the wilds for a week."
    subjects: [census, levy]
  - when: being
    to: any
    hidden: "{ruler} has stopped eating and speaks only of the past. Things that kept their distance are coming closer."
    secret: "The last other of its kind is caged at {there}, and it can hear the calling."
    echo: "A showman's shuttered wagon holds something that calls, night and day, towards {here}."
    rumour: "The creature that rules {here} is pining away."
    truth: true
    subjects: [cage, grief]
    echo_foes: [{creature: thugs, number: 3, name: "Showman's hands", peaceful: true}]
  - when: being, not steading, not lair
    hidden: "A monster-slayer has arrived to kill {ruler}, and the people are terrified that she will succeed."
    secret: "She was hired by something worse, which has been kept away until now. She does not know who her patron is."
    rumour: "There is a price of 1,000 gp on the ruler of {here}."
    truth: partly
    subjects: [slayer]
    foes: [{creature: champion, name: "Monster-slayer", peaceful: true}]
  - when: being, not lone
    hidden: "{ruler} has asked for a list of everyone's weights, and will not say why."
    secret: "A flood is coming, and the ruler is working out how many can be carried to safety. It is not all of them."
    rumour: "The ruler of {here} means to eat the whole population at midwinter."
    truth: false
    subjects: [flood, list]
  - when: being
    hidden: "Something small, with a strong resemblance to {ruler}, has been killing livestock and giving orders."
    secret: "It is an heir. By their nature one must destroy the other, unless it is fostered far away."
    subjects: [heir, livestock]
    foes: [{creature: drake, name: "The heir", but: [speaks]}]
  - when: theocracy, not lone
    to: living, not small
    living: "They live on the temple's dole, which has stopped. A loaf sells in secret for 1 gp."
    hidden: "A fast has been proclaimed until a sign is given. It is the nineteenth day."
    secret: "The stores are empty because {ruler} was swindled by a dealer now at {there}. Any sign would bring discovery."
    echo: "A plump dealer is selling sacks that bear the temple seal of {here}."
    rumour: "Nobody at {here} is allowed to eat until heaven says so."
    truth: true
    subjects: [fast, swindle]
  - when: theocracy, not steading, not lair
    to: wild
    living: "They herd the temple's goats, and sell its blessings at 2 gp each."
    hidden: "A goatherd has started working small miracles without permission, and is to be examined with tongs."
    secret: "The power is in a finger bone she picked up at {there}. The rest is still there."
    echo: "Flowers bloom from a skeleton lacking one finger. Goat tracks lead towards {here}."
    rumour: "A goatherd at {here} can raise the dead."
    truth: partly
    subjects: [miracle, bone]
  - when: theocracy, not small
    living: "They farm the temple's land, but for a few who own their own."
    hidden: "A newly found verse requires every tenth resident to be driven into the wilderness. The lots are drawn in three days."
    secret: "The verse is forged, and so are the lots: all who will be chosen own land beside the temple's. The copyist kept his drafts."
    subjects: [lot, forgery]
    tone: dark
  - when: theocracy, not small, not lawless
    living: "They live on the fees for weddings and burials, for which people come a long way."
    hidden: "The holy vestments have been stolen, and no marriage, burial or sale is valid until they return."
    secret: "The keeper sold them to pay for his daughter's ransom, and will let a stranger hang for it."
    rumour: "Whoever wears the stolen robes of {here} cannot be wounded."
    truth: false
    subjects: [vestment, ransom]
  - when: tyranny, not small
    to: wild
    hidden: "{ruler} has seized one child from each family, as a pledge of obedience."
    secret: "They are kept at {there} by a guard who is sick of it and wants only an excuse."
    echo: "A harassed spearman minds a stockade of children from {here}, and feeds them out of his pay."
    rumour: "There are no children to be seen at {here}."
    truth: true
    subjects: [hostage, child]
    echo_foes: [{creature: guard, name: "Harassed spearman", peaceful: true}]
  - when: tyranny, not steading, not lair
    hidden: "Someone put a scorpion in {ruler}'s boot, and one person a day will be flogged until the culprit confesses."
    secret: "It walked in by itself. The real plotters, not yet ready, need a scapegoat who can run."
    rumour: "Assassins have tried three times to kill the ruler of {here}."
    truth: partly
    subjects: [scorpion, flogging]
    climates: [mild, hot]
    tone: dark
  - when: tyranny, not small
    to: wild
    hidden: "People who grumble disappear in the night, leaving their beds made."
    secret: "{ruler}'s chief enforcer is smuggling them to {there}, and reporting them dead."
    echo: "Officially executed people from {here} live in dugouts, and need weapons."
    rumour: "The ruler of {here} has complainers killed in the night."
    truth: false
    subjects: [exile, enforcer]
    echo_foes: [{creature: commoner, number: 20, name: "Fugitives", peaceful: true}]
  - when: tyranny, not lone
    hidden: "{ruler} has suddenly become kind, and is opening the cells and the stores. Everyone is terrified."
    secret: "A love potion meant for someone else wears off in five days. Much could be signed by then."
    subjects: [potion, kindness]
    tone: comic
  - when: oligarchy, not steading, not lair
    to: any
    hidden: "One of the ruling few has vanished, and the others are deadlocked on everything, including the search."
    secret: "She is at {there}, waiting to see who moves against her. One colleague has sent a killer."
    echo: "A well-spoken woman in brand-new rags pays 5 gp for any news from {here}."
    rumour: "The rulers of {here} have murdered one of their own number."
    truth: partly
    subjects: [council, assassin]
    echo_foes: [{creature: assassin, name: "Colleague's killer"}]
  - when: oligarchy, not small
    living: "They deal in grain. The harvest was good, yet bread costs triple."
    hidden: "The leading people have bought up all the food, and are having their doors strengthened."
    secret: "They paid a seer who foretold famine. She tells everyone that; the hoarding will cause it."
    rumour: "The rich of {here} know something, and are laying in stores."
    truth: true
    subjects: [famine, seer]
  - when: oligarchy, not lone
    living: "They deal in old gold and grave goods, and have just had their best year."
    hidden: "Those in charge have all begun wearing gloves, and will not shake hands."
    secret: "They robbed a tomb together and are turning to gold from the fingertips <resist: so does anyone who keeps a piece>. Returning everything would halt it."
    subjects: [gold, glove]
  - when: absolute, not steading, not lair
    to: wild
    hidden: "{ruler} has ordered every boy born this year to be handed over. Mothers are offering all they have to travellers."
    secret: "A prophet foretold that one would take the crown. He lives at {there}, and lied to revenge a whipping."
    echo: "A banished prophet with a scarred back has not heard what his words have set going at {here}."
    rumour: "The next monarch of {here} is still in the cradle."
    truth: false
    subjects: [baby, prophecy]
    tone: dark
  - when: absolute, not small
    to: living
    hidden: "The heir has run off, and until found no one else of that age may go outdoors."
    secret: "The heir is happily apprenticed at {there}, and has a talented double willing to swap."
    echo: "A clumsy apprentice with beautiful manners hides whenever anyone mentions {here}."
    rumour: "The heir of {here} has been carried off by kidnappers, who have sent no demand."
    truth: partly
    subjects: [heir, apprentice]
    tone: comic
  - when: absolute, not small
    hidden: "The crown has begun shrieking whenever {ruler} puts it on, and people are drawing conclusions."
    secret: "{A cousin|The chamberlain|The court fool} has had an imp set behind one of the jewels, and has soldiers ready for the next public crowning."
    rumour: "The monarch of {here} was swapped at birth for a swineherd's child."
    truth: false
    subjects: [crown, imp]
    tone: comic
    foes: [{creature: imp, layer: secret}, {creature: soldiers, number: 12, layer: secret, peaceful: true}]
  - when: feudal, not small
    hidden: "A vassal has sent back {ruler}'s daughter, his wife, in a coffin. He says that it was a fever, and war is expected."
    secret: "The coffin holds a stranger. The daughter fled with her husband's plans for a revolt, and is hiding here as a servant."
    subjects: [coffin, revolt]
  - when: feudal, not small
    living: "They fatten cattle for their lords, and good grass is worth killing for."
    hidden: "Two vassals of {ruler} claim the same meadow, and are each hiring swords. Their tenants' barns are already burning."
    secret: "Each has secretly learned of a king's tomb beneath it. The same man sold the secret to both, and is digging by night."
    rumour: "Swords are wanted at {here}, for a private war to the death."
    truth: partly
    subjects: [meadow, tomb]
    foes: [{creature: mercenaries, number: 10, name: "Hired swords", peaceful: true}]
    features: [{words: "meadow", symbol: green}]
  - when: feudal, not small
    to: wild
    hidden: "{ruler}'s champion is held to ransom for 300 gp, and everyone is being squeezed to pay."
    secret: "He is at {there}, splitting it with his captor, whom he has married."
    echo: "A knight from {here} lounges outside a robber's tent, and hurriedly puts on chains when seen."
    subjects: [ransom, champion]
    tone: comic
    echo_foes: [{creature: knight, name: "Champion", peaceful: true}, {creature: bandit-chief, name: "His captor", peaceful: true}]
  - when: factions, not small
    hidden: "The two parties have agreed to a truce dinner tomorrow, unarmed. Each has asked for strangers to search the other."
    secret: "Both leaders want peace. Their deputies, who are lovers, plan to inherit by way of a massacre."
    rumour: "The peace feast at {here} will be worth missing."
    truth: true
    subjects: [truce, feast]
    foes: [{creature: thugs, number: 12, name: "Deputies' killers", layer: secret}]
    tone: dark
  - when: factions, not steading, not lair
    to: wild
    living: "They make bolts and spearheads, and sell them all at home."
    hidden: "A body lies exactly on the line between the two sides, and neither will let the other move it."
    secret: "He was an arms dealer supplying both. His stock at {there} goes to whoever searches his boots."
    echo: "A locked iron hatch hides thirty crossbows worth 10 gp each, labelled half for each side at {here}."
    subjects: [corpse, crossbow]
    gp: 300
  - when: democracy, not small
    hidden: "The last vote had more ballots than there are people, and both sides claim to have been robbed."
    secret: "The dead of a plague year are voting, to stop their pit being built over. Nobody has thought to ask them what they want."
    rumour: "The dead vote at {here}, and always the same way."
    truth: partly
    subjects: [vote, dead]
    tone: comic
    features: [{words: "their pit", symbol: graves}]
  - when: democracy, not small
    to: living, not small
    living: "They trade with their neighbours, and would be ruined by a war."
    hidden: "A new orator has the assembly howling for war, and those who vote against her have their windows broken."
    secret: "She is paid by a spear-seller at {there}, who keeps her receipts. The vote is in four days."
    echo: "A spear-seller is laying in stock, and sends a purse each week to someone at {here}."
    rumour: "They will vote for war at {here} before the month is out."
    truth: true
    subjects: [orator, war]
    arrival: "Near {spot}, bundles of new spears are stacked in the open, far more than the place could use."
  - when: magocracy
    to: any
    hidden: "A spell of {ruler}'s has slipped, and everything unattended drifts slowly upward."
    secret: "An apprentice ran off to {there} with the lead weight that anchored it, thinking it gold in disguise."
    echo: "A runaway apprentice from {here} sits sunk to the waist, unable to let go of a small weight."
    rumour: "Tie down your baggage at {here}, or lose it to the sky."
    truth: true
    subjects: [spell, weight]
    tone: comic
    echo_foes: [{creature: apprentice, peaceful: true}]
  - when: magocracy, not lone
    hidden: "Everyone has lost the same afternoon, and there is a new grave with no name."
    secret: "They all begged {ruler} to erase it. What they killed is not quite dead, and remembers."
    rumour: "The wizard of {here} steals days from people to live a little longer."
    truth: partly
    subjects: [memory, grave]
    foes: [{creature: revenant, name: "What they killed", but: [wounded], layer: secret}]
    features: [{words: "new grave", symbol: graves}]
  - when: magic-banned, not small
    living: "They are tinkers and herb-sellers, and nobody has needed either for a month."
    hidden: "Small wonders keep happening, such as mended pots and cured warts, and a hunt is on for the culprit."
    secret: "It is the most zealous of the hunters, in her sleep."
    rumour: "They are hunting a witch at {here} for doing good turns."
    truth: true
    subjects: [witch, sleepwalker]
  - when: magic-banned, not steading, not lair
    to: wild
    hidden: "The pit where confiscated magic is thrown has begun to hum, and the {plants} near it have eyes."
    secret: "The items have grown together into something alive. It would go quietly if carried to {there}, where the first of them was made."
    echo: "A wizard's cold forge hums by itself, in tune with something at {here}."
    rumour: "The wands confiscated at {here} are sold at the back door."
    truth: false
    subjects: [magic, pit]
    foes: [{creature: living-object, name: "Knot of confiscated magic", but: [greater, spellcaster], layer: secret, peaceful: true}]
    features: [{words: "The pit", symbol: pit}]
  - when: no-weapons, not small
    living: "They hold a market under truce, where enemies come to trade."
    hidden: "A man has been found run through, although nobody here may carry a sword."
    secret: "{A guard|A priest|The keeper of the surrendered arms} did it with a visitor's sword, borrowed from the store, and will let its owner hang."
    rumour: "Somebody at {here} has an invisible sword."
    truth: partly
    subjects: [sword, murder]
    foes: [{creature: veteran, name: "Murderer", layer: secret, peaceful: true}]
  - when: no-weapons, not large
    to: wild
    living: "They bake and brew for pilgrims, and have a year's takings in one chest."
    hidden: "Raiders have learned that nobody here is armed, and have named a day."
    secret: "The surrendered weapons of generations are dumped at {there}. Whoever fetches them saves the place and breaks its law."
    echo: "A dry shaft is choked with weapons, each with a faded label from {here}."
    subjects: [raider, weapon]
    foes: [{creature: bandits, number: 12, name: "Raiders"}]
  - when: no-undead, not steading, not lair
    living: "They knit and spin, and the old, who can do neither, are grudged their food."
    hidden: "A dead grandmother has come home and resumed her chair. The family faces burning unless someone proves who raised her."
    secret: "Nobody did. Her son buried her alive for the house, and she is too frightened of him to speak."
    rumour: "A family at {here} practises necromancy to save on servants."
    truth: false
    subjects: [grandmother, burial]
    tone: dark
  - when: no-undead, not steading, not lair
    to: wild
    living: "They send their young away as soldiers, and bring every one home to be buried."
    hidden: "Graves have been opened from outside, and only the right arms taken."
    secret: "A necromancer at {there} is building a thing with twenty sword arms, and needs four more."
    echo: "A necromancer is stitching right arms to an ox's trunk, and fitting each with a sword. The shrouds came from {here}."
    rumour: "The dead of {here} are being robbed of their sword arms."
    truth: true
    subjects: [necromancer, arm]
    tone: dark
    echo_foes: [{creature: necromancer}, {creature: bone-beast, name: "Thing of sixteen arms"}]
    features: [{words: "Graves", symbol: graves}]
  - when: lawless or no-theft, not small
    living: "They deal in stolen cattle, and many came here under other names."
    hidden: "A quiet man has killed five people this year, quite legally, and a collection is being taken up."
    secret: "All five belonged to the gang that burned his farm. The sixth is organising the collection."
    rumour: "A madman at {here} kills at random, and 90 gp is offered for him."
    truth: partly
    subjects: [revenge, gang]
    foes: [{creature: duellist, name: "Quiet man", peaceful: true}, {creature: thugs, name: "The sixth", layer: secret, peaceful: true}]
  - when: lawless or no-theft or no-slaying, not small
    to: wild
    living: "They sell cut stone cheaply, since those who haul it need no wages."
    hidden: "The walking dead who do the heavy work have all stopped, and stand facing the same way."
    secret: "Their maker has died at {there} and is calling for bearers. Whoever takes her whistle commands them."
    echo: "A dead necromancer sits upright with a bone whistle, which sounds faintly towards {here}."
    subjects: [zombie, whistle]
    foes: [{creature: zombies, number: 20, name: "Dead labourers", peaceful: true}]
  - when: animism, not city, not major-city, not large
    to: wild
    hidden: "The spirit of the cooking fire has taken offence, and everything comes off it raw."
    secret: "A rival spirit was carried in from {there}, in a traveller's tinderbox. One must be escorted home."
    echo: "A cold ring of hearthstones sobs at dusk for a flame that was carried off to {here}."
    rumour: "You cannot get a hot meal at {here}, however big the fire."
    truth: true
    subjects: [fire, spirit]
    tone: comic
    foes: [{creature: little-spirit, number: 2, name: "Hearth spirits", but: [fiery], peaceful: true}]
  - when: animism, not city, not major-city, not large
    living: "They make handles and helves, and share their tools from one shed."
    hidden: "The spirits of the tools have turned on them. Handles twist, and an axe has taken off a man's foot."
    secret: "One of the tools was used for a murder and put back on its hook. The others will not work beside it."
    subjects: [tool, murder]
    foes: [{creature: living-object, number: 4, name: "Angry tools", peaceful: true}]
  - when: physical-god, not steading, not lair
    to: wild
    living: "They live on what pilgrims leave, and pilgrims have been few."
    hidden: "A collector has offered 2,000 gp for their god, and some people have stopped meeting each other's eyes."
    secret: "His thieves are at {there} already, with a wagon and a passable replica."
    echo: "Four thieves touch up a plaster copy of the god of {here}, and ask if it looks right."
    rumour: "The god of {here} has been sold, and a copy put in its place."
    truth: partly
    subjects: [idol, thief]
    echo_foes: [{creature: thieves, number: 4, peaceful: true}]
  - when: physical-god, not small
    living: "They lodge pilgrims, and sell them little boxes to carry things home in."
    hidden: "Pilgrims have been chipping, snipping or scraping keepsakes from the shrine, and the god's patience is visibly ending."
    secret: "The attendants sell the right. At the new moon every piece will fly home in a straight line, through whatever is in the way <dodge 2d6>."
    subjects: [pilgrim, relic]
    features: [{words: "shrine", symbol: shrine}]
  - when: local-god
    to: living
    living: "They are poor, and in bad years sell a child's service to richer places."
    hidden: "Their god has answered no prayer since spring, and the first child born without its blessing is failing."
    secret: "It followed a girl who was sold into service at {there}, and will not come home without her."
    echo: "A bondservant from {here} cannot be struck: the rod always breaks. Her master means to sell her as a wonder."
    rumour: "The god of {here} has left home."
    truth: true
    subjects: [god, servant]
    arrival: "Near {spot}, a crowd pays a copper each to see rods broken on a girl's back."
    tone: dark
  - when: common-god or pantheon, not small
    to: wild
    hidden: "Their priest has begun to preach a new and crueller doctrine, and to work real miracles. Half the people follow him."
    secret: "He is praying to something at {there}, which answered when the gods did not. It has asked for a child."
    echo: "A voice in a cleft grants small miracles, and raises its price each time. A priest from {here} comes weekly."
    subjects: [priest, sacrifice]
    tone: dark
    foes: [{creature: cult-leader, name: "Priest", peaceful: true}]
    echo_foes: [{creature: lesser-demon, name: "Voice in the cleft"}]
  - when: river, not lone
    living: "They take from {river} whatever it brings, and sell it. Fine clothes are cheap."
    hidden: "A rowing boat comes down {river} each dawn with one more corpse in it, seated and dressed for a feast."
    secret: "Captives upstream are sending out their dead, as their gaolers allow. Each has part of a map inside its cheek."
    rumour: "The dead come down the river to {here}, in their best clothes."
    truth: partly
    subjects: [corpse, boat]
    tone: dark
  - when: river, not being
    living: "They dredge {river} for gravel, and have a stall of things found in it."
    hidden: "Something under {river} has begun returning everything ever thrown in, oldest first."
    secret: "It will reach a weighted sack from twelve years ago in about a week. {ruler} is not sleeping."
    rumour: "The river at {here} is giving things back."
    truth: true
    subjects: [river, murder]
  - when: coast, not small
    living: "They build boats, quickly and cheaply, and have lost six this year."
    hidden: "Boats come home from {water} with one more aboard than set out, who walks off into the dusk."
    secret: "The drowned are gathering in a boathouse, to call on the builder who skimped their nails."
    rumour: "The drowned come ashore at {here} to take the living back with them."
    truth: partly
    subjects: [drowning, boat]
    foes: [{creature: drowned-dead, number: 9, layer: secret, peaceful: true}]
    features: [{words: "boathouse", symbol: quay}]
  - when: coast
    living: "They fish {water}, and every boat is lying on its side."
    hidden: "{water} has drawn back a hundred paces, exposing a wreck with 300 gp left in it, and everyone is out looting."
    secret: "Something vast is drawing breath out there. The water returns in three days, all at once, and higher than the roofs <struggle hard 4d6 half>."
    subjects: [wreck, wave]
    gp: 300
    features: [{words: "a wreck", symbol: ship}]
  - when: wet
    living: "They cut and drive piles, and now need all that they can make."
    hidden: "The place is sinking a hand's breadth a week, faster than it can be propped."
    secret: "It stands on a drowned temple's roof, whose pillars a giant crayfish is rearranging."
    rumour: "Go and see {here} while it is still above the mud."
    truth: true
    subjects: [sinking, crayfish]
    foes: [{creature: giant-crab, name: "Giant crayfish", but: [giant], layer: secret}]
  - when: high
    to: wild
    hidden: "Boulders come down on the place every few days, with increasing accuracy <dodge 3d6>."
    secret: "Young giants at {there} are playing bowls, and have no idea that their target is inhabited."
    echo: "Two young giants roll boulders at a distant speck, which is {here}. They would accept another target."
    subjects: [giant, boulder]
    tone: comic
    echo_foes: [{creature: hill-giant, number: 2, name: "Young giants", but: [lesser], peaceful: true}]
  - when: barren, not large
    living: "They sell water to travellers, at 1 gp a skin, and have stopped."
    hidden: "The cistern is dropping twice as fast as they drink, and rations have been halved."
    secret: "Someone has a water spirit chained in a pit, and is draining the cistern to keep it alive. Freed, it would open a spring."
    rumour: "Water is so short at {here} that they bleed travellers for it."
    truth: false
    subjects: [cistern, spirit]
    foes: [{creature: undine, name: "Chained water spirit", but: [wounded], layer: secret, peaceful: true}]
    features: [{words: "cistern", symbol: well}]
  - when: not large, not lone
    to: wild
    living: "They cut fodder far from home, and half of it is lying where it fell."
    hidden: "Slavers took everyone who was out working, two days ago. Those left have 45 gp and one horse."
    secret: "The captives are penned at {there}, {way}, until a buyer comes in three days."
    echo: "Eight slavers guard a pen of people from {here}, and take any armed party for the buyer."
    rumour: "Slavers have struck at {here}, and cannot have gone far."
    truth: true
    subjects: [slaver]
    echo_foes: [{creature: slaver, number: 8}]
    tone: dark
  - when: not lone
    to: wild
    living: "They make bolts and bars, and have lately kept the best for themselves."
    hidden: "Something takes one sleeper each new moon, through barred doors, and leaves the blankets folded."
    secret: "A resident lets it in, to buy the life of a son whom it holds at {there}."
    echo: "A long grey thing keeps a boy from {here} alive in a pit, among the bones of his neighbours."
    rumour: "Bars and bolts are no use at {here} on a moonless night."
    truth: true
    subjects: [abduction, moon]
    tone: dark
    echo_foes: [{creature: night-terror, name: "Long grey thing"}]
  - when: not city, not major-city
    to: wild
    living: "They keep a store of grain for the district, behind one weak gate."
    hidden: "A severed head was left at the entrance, with a date in its mouth. The date is six days off."
    secret: "A warlord at {there} has only twelve fit men, and is counting on a surrender."
    echo: "A warlord's twelve men tend a hundred campfires, all placed to be seen from {here}."
    rumour: "An army of a thousand is about to fall on {here}."
    truth: partly
    subjects: [warlord, bluff]
    echo_foes: [{creature: captain, name: "Warlord"}, {creature: soldiers, number: 12}]
    tone: dark
  - when: not lone
    to: ruin
    living: "They sell beads and hair ribbons, picked out of old tombs by the children."
    hidden: "A child has begun speaking a dead language, and is ageing a year each week."
    secret: "A queen buried at {there} is moving into her. Burning the queen's hair stops it."
    echo: "A mummified queen grows younger by the day. A child's ribbon from {here} is plaited into her hair."
    subjects: [queen, child]
    tone: dark
    echo_foes: [{creature: mummy, name: "Mummified queen"}]
  - when: not city, not major-city, not lone
    to: wild
    living: "They brew, and were known for their water. Old casks now fetch triple."
    hidden: "The water has turned bitter. The animals died first, and now people's gums are bleeding <endure 1d4: each day that it is drunk>."
    secret: "Plague dead were tipped into a shaft at {there}, which feeds the supply. They must be hauled out and burned."
    echo: "Thirty shrouded bodies choke a flooded shaft. The water drains away underground, towards {here}."
    rumour: "Someone at {here} has poisoned the water to get the land."
    truth: false
    subjects: [water, plague]
    tone: dark
  - when: not lone, not city, not major-city
    to: wild
    living: "They hunt for hides, and the last party brought none home."
    hidden: "The hunters came back without their leader, and will not eat, sleep indoors or go near a fire."
    secret: "They died at {there}, {way}, and something is wearing them. The leader is alive and knows its weakness."
    echo: "A hunter from {here} crouches in a ring of fires, beside the flayed bodies of her companions."
    subjects: [hunter, skin]
    tone: dark
    foes: [{creature: shape-stealer, number: 4, name: "Things in hunters' skins", but: [lesser], power: "double damage from fire", layer: secret}]
    echo_foes: [{creature: master-hunter, name: "Their leader", but: [wounded], peaceful: true}]
  - when: not lone
    to: wild
    hidden: "A pillar of light stands on the horizon each dusk. Those who watch it long set out walking, and do not return <resist: walk towards it>."
    secret: "A wounded angel at {there} is calling for help. The walkers stand round it, starving and unable to look away."
    echo: "Starving people from {here} gaze at an angel pinned by a black spear. A blindfolded person could draw it."
    rumour: "The gate of heaven can be seen from {here} at dusk."
    truth: partly
    subjects: [angel, light]
    echo_foes: [{creature: angel, but: [wounded], peaceful: true}]
    tone: dark
  - when: not city, not major-city
    to: wild
    living: "They deal in old gold from the wilds, and one poor household has just paid all its debts."
    hidden: "A dragon has flown over three evenings running, lower each time, and has taken nothing yet."
    secret: "It is tracing a cup stolen from its bed at {there}. The cup, worth 300 gp, is under a floor here."
    echo: "A dragon's bed of coin has one small hollow in it. A thief's footprints lead towards {here}."
    rumour: "A dragon has marked {here}, and property there is going cheap."
    truth: true
    subjects: [dragon, cup]
    gp: 300
    echo_foes: [{creature: dragon}]
  - when: not lone, not monastery, not city, not major-city
    to: any
    living: "They net small birds for the table, and sell a cageful for 1 gp."
    hidden: "A mother has kept her dead son's body indoors for a month, and it has not decayed."
    secret: "His soul is in a fowler's cage at {there}, in the shape of a lark, and will be sold soon."
    echo: "A fowler offers a caged lark that sings a nursery song known only at {here}."
    subjects: [soul, lark]
    tone: dark
  - to: wild
    living: "They dig sulphur, and have never found so much, or so near the surface."
    hidden: "Ash has fallen for three days from a clear sky, and the ground is too warm to kneel on."
    secret: "Robbers took the iron seal from a fire shaft at {there}. It lies nearby, and needs six people to replace it <endure 1d6: each round at the brink>."
    echo: "An iron lid lies beside a roaring shaft. A glowing crack creeps from it towards {here}."
    rumour: "The ground at {here} will be on fire before the month is out."
    truth: true
    subjects: [ash, seal]
  - when: not lone
    to: ruin
    living: "They are the children of a garrison, and still make its pattern of boot and belt."
    hidden: "An armoured figure stands at the edge of the {plants} each night, and points at a different person, who sickens <endure: lose 1 hit point a day>."
    secret: "It is recruiting for a dead garrison at {there}. It stops when someone living relieves its captain."
    echo: "A dead captain calls a muster roll on which the newest names are all from {here}."
    subjects: [garrison, sickness]
    foes: [{creature: skeleton-knight, name: "Armoured figure", peaceful: true}]
    echo_foes: [{creature: wight, name: "Dead captain", peaceful: true}, {creature: skeleton, number: 12, peaceful: true}]
  - when: not large, not city, not major-city
    to: wild
    living: "They raise calves, and have never lost one to sickness."
    hidden: "Every spring they leave a bound calf at a stone. This year it was refused, and a cradle left there."
    secret: "The old spirit is dead. A hag at {there} killed it and has taken over the bargain."
    echo: "A hag wears the antlers of a slain spirit, and is building a child-sized pen. She asks the news from {here}."
    rumour: "They give children to the wilds at {here}, and always have."
    truth: false
    subjects: [hag, sacrifice]
    tone: dark
    echo_foes: [{creature: hag}]
    features: [{words: "a stone", symbol: stones}]
  - when: not large
    to: living, not small
    living: "They plough for their bread, and are trying to do it with people in the traces."
    hidden: "Soldiers took the seed corn and both plough oxen, and left a receipt. There will be no harvest."
    secret: "Their quartermaster is selling it all at {there}, and would hang if his captain saw the receipt."
    echo: "A quartermaster is quietly selling seed corn and two oxen with the brand of {here}."
    subjects: [soldier, seed]
    echo_foes: [{creature: sergeant, name: "Quartermaster", peaceful: true}]
    tone: dark
  - when: not lone
    to: wild
    living: "They dig turf for fuel, and no longer stay out after noon."
    hidden: "A fog comes every dusk with voices in it, each the hearer's own dead <resist: go out to them>. Two people have gone out to them."
    secret: "It rises from an unburied massacre at {there}. The dead want graves, and borrow any voice that will fetch diggers."
    echo: "Sixty skeletons lie unburied in a cold fog. Two people from {here} are digging with their hands."
    rumour: "You can speak with your dead at {here}, any evening."
    truth: partly
    subjects: [fog, massacre]
    tone: dark
  - when: not large, not lone
    to: wild
    living: "They gather nuts and fuel in the wilds, and are living on what was already in."
    hidden: "A man-eating bear has killed five, and has learned to open doors. Nobody has worked outside for a fortnight."
    secret: "It lairs at {there}, {way}, and always circles back to take the last in a line of trackers."
    echo: "A scarred man-eater sleeps by day among rags and bones from {here}, with two ways out of its den."
    rumour: "There is 100 gp at {here} for the skin of a man-eater."
    truth: true
    subjects: [man-eater]
    gp: 100
    echo_foes: [{creature: bear, name: "Man-eater", but: [greater]}]
    tone: dark
  - when: not city, not major-city
    to: wild
    living: "They keep fresh horses for couriers, and a wet-nurse for hire."
    hidden: "A rider arrived dying, with a baby under her cloak, and said only that they were a day behind."
    secret: "The child is heir to a murdered house. Its last loyal knight waits at {there}; ten killers come tomorrow."
    echo: "A wounded knight waits with two horses for a rider and a baby, who were to come by {here}."
    rumour: "A royal infant is hidden at {here}, and is worth 500 gp to either side."
    truth: true
    subjects: [baby, heir]
    foes: [{creature: mercenaries, number: 10, name: "Killers", layer: secret}]
    echo_foes: [{creature: knight, but: [wounded], peaceful: true}]
    tone: dark
  - when: not city, not major-city
    to: ruin
    living: "They are breaking new ground, and sell the carved stones that come out of it."
    hidden: "A plough has broken into a stair. Cold air comes up it, and last night so did a line of footprints."
    secret: "It is the escape tunnel from {there}. Whatever the fugitives fled has just finished digging through their barricade."
    echo: "A tunnel runs towards {here}, through a barricade that has been clawed away over many years."
    subjects: [stair, tunnel]
    foes: [{creature: wight, name: "What dug through", but: [burrows], layer: secret}]
    features: [{words: "a stair", symbol: pit}]
  - when: not lone, not city, not major-city
    to: wild
    living: "They live by one great hunt a year. The meat is hanging, and nobody will touch it."
    hidden: "Those who ate from the last hunt have begun to hear the herd, and weep when meat is cut."
    secret: "They killed a beast-god's mate at {there}. Unless the hide goes back, they will be on all fours by winter."
    echo: "A white elk, tall as a house, stands over a bloodstain and stares towards {here}."
    subjects: [elk, hunt]
    climates: [cold, mild]
    echo_foes: [{creature: giant-elk, name: "Beast-god", but: [giant, speaks], peaceful: true}]
  - when: not large, not lone
    to: wild
    living: "They keep the whole year's food in one strong building, for safety."
    hidden: "Deserters hold the food store, with a child inside, and want horses by dawn."
    secret: "They fled an officer at {there} who is killing prisoners, and would surrender to anyone who would hear their evidence."
    echo: "An officer's men are filling a long trench. He offers 20 gp a head for deserters seen near {here}."
    subjects: [deserter, massacre]
    tone: dark
    foes: [{creature: soldiers, number: 5, name: "Deserters", peaceful: true}]
    echo_foes: [{creature: captain, name: "Officer", peaceful: true}, {creature: soldiers, number: 15, peaceful: true}]
    features: [{words: "food store", symbol: house}]
  - to: wild
    hidden: "Stars are missing from the sky above this place, a few more each night, in a widening ring."
    secret: "Something vast is descending, guided by a fire that cultists keep at {there}. It follows the fire wherever that is carried."
    echo: "Seven cultists feed a green fire, with a mirror angled to throw its light over {here}."
    rumour: "The stars are going out over {here}."
    truth: true
    subjects: [star, cult]
    echo_foes: [{creature: cultists, number: 7}]
  - when: small, not camp
    living: "They thresh and winnow for their neighbours, and now stop work well before dusk."
    hidden: "A courteous stranger has asked to be invited in, every night for a week. The dog has died of fright."
    secret: "He is a vampire, and was born in this house. By day he lies under the old threshing floor."
    rumour: "Do not arrive at {here} after dark; they will open to nobody."
    truth: true
    subjects: [vampire, door]
    foes: [{creature: vampires, name: "Courteous stranger"}]
    features: [{words: "threshing floor", symbol: yard}]
  - when: small, not lone, not monastery, not camp
    living: "They gather eggs from dangerous ledges, and the best climber lately survived a great fall."
    hidden: "A woman has been in labour for two days, and something is walking round the house, waiting."
    secret: "The father promised it the child, to save his own life. It would accept him, and he knows it."
    subjects: [birth, bargain]
    tone: dark
    foes: [{creature: lesser-demon, name: "What waits outside", peaceful: true}]
  - when: small, not lone, not monastery, not camp
    living: "They live on a soldier's pension, paid to him in person each quarter."
    hidden: "A man is home from the war, and his family flinches when he moves. The youngest has stopped speaking."
    secret: "He killed the real father and took his name. He has sworn to burn them all if they tell."
    subjects: [impostor, soldier]
    tone: dark
    foes: [{creature: veteran, name: "False father"}]
  - when: small, not lone
    living: "They gather healing herbs, and will nurse anyone for 1 gp a week."
    hidden: "They sheltered a wounded raider and have grown fond of him. His band's smoke is on the horizon."
    secret: "The band kills those who desert and those who hide them. Its chief can be challenged, by custom, to single combat."
    subjects: [raider, duel]
    foes: [{creature: bandits, number: 12, name: "Raiders"}, {creature: bandit-chief, layer: secret}]
  - when: small, not lone
    living: "They grow one crop, and must get it in by hand. Any stranger can earn 2 gp a day."
    hidden: "Fever has put everyone to bed but the new hired hand, and the crop will rot in four days."
    secret: "She carries it and never sickens <endure: be bedridden for 1d6 days>. Two other places have died round her, and she has begun to guess why."
    subjects: [fever, harvest]
    tone: dark
  - when: small, not camp
    living: "They press lamp oil, and have never sold a drop. This year's seed failed."
    hidden: "A lamp is kept burning in a pit under the floor, as it has been for generations. The oil is nearly gone."
    secret: "It lights the face of a sleeping demon, which believes that it is still day. Any steady light will serve."
    rumour: "They will pay any price for lamp oil at {here}."
    truth: true
    subjects: [lamp, demon]
    foes: [{creature: demon, name: "Sleeping demon", layer: secret, peaceful: true}]
    features: [{words: "a pit", symbol: pit}]
  - when: small
    living: "They own the only good grazing for miles, and have been offered a tenth of its worth."
    hidden: "A landowner's riders have burned the barn and given them until the full moon to go."
    secret: "They hold a good title. The riders are unpaid, and their leader was evicted in the same way."
    rumour: "The people at {here} are squatters and cattle thieves."
    truth: false
    subjects: [eviction, rider]
    foes: [{creature: mercenaries, number: 6, name: "Riders", but: [mounted]}]
    features: [{words: "barn", symbol: house}]
    tone: dark
  - when: small, not lone, not monastery
    living: "They pick ore from the spoil of old mines, where the ground is full of holes."
    hidden: "A girl fell down an old shaft yesterday. She is still answering, and says that someone is with her."
    secret: "A blind cave-dweller has set her leg and means to keep her. It has lost its own young."
    subjects: [shaft, child]
    foes: [{creature: pale-folk, name: "Blind cave-dweller", but: [greater], layer: secret, peaceful: true}]
    features: [{words: "old shaft", symbol: pit}]
  - when: small, not camp
    living: "They keep to themselves, live on their own goats, and have never taken in a guest."
    hidden: "Every night the door is tried, and every morning there is a wet handprint higher up the wall."
    secret: "A traveller whom they refused shelter died within sight of the lamp. It will reach the smoke-hole in three nights."
    subjects: [handprint, ghost]
    foes: [{creature: drowned-dead, name: "Refused traveller", but: [climbs], layer: secret}]
    tone: dark
  - when: small
    living: "They grow pot-herbs on bad ground, which this week is green from wall to wall."
    hidden: "A unicorn has come here to die, with a barbed bolt in its side. Nothing nearby has withered since."
    secret: "Six hunters are a day behind it. Drawing the bolt would save it, and costs the drawer the use of a hand."
    rumour: "A unicorn's horn can be had at {here} for the trouble of sawing."
    truth: partly
    subjects: [unicorn, hunter]
    foes: [{creature: unicorn, but: [wounded], peaceful: true}, {creature: hunter, number: 6, layer: secret}]
  - when: not small
    to: wild
    living: "They bake for the whole district, with rye bought cheaply from elsewhere."
    hidden: "A sickness that blackens the tongue has killed twelve. Healthy families are being nailed in with their sick."
    secret: "It is in the rye <endure 1d6: each day that it is eaten>. The blighted sacks came from a store at {there}, whose owner knows."
    echo: "A merchant's men sift black grains from a store of rye, and bag the rest for {here}."
    rumour: "The plague at {here} is carried on the breath."
    truth: false
    subjects: [sickness, rye]
    tone: dark
    echo_foes: [{creature: thugs, number: 4, name: "Merchant's men", peaceful: true}]
    climates: [cold, mild]
  - when: not small, not anarchy
    to: wild
    living: "They live by heavy work, which is now being done by the old and the very young."
    hidden: "The levy marched out a month ago, eighty strong. Yesterday its drummer came home alone, and will not speak."
    secret: "Thirty are alive, besieged by trolls at {there}, {way}. Their commander's rival has suppressed the plea for help."
    echo: "Thirty starving soldiers from {here} hold a ring of wagons against trolls, and have two days' firewood."
    rumour: "The levy of {here} has been wiped out to the last man."
    truth: partly
    subjects: [levy, troll]
    echo_foes: [{creature: trolls, number: 8}, {creature: militia, number: 30, but: [wounded], peaceful: true}]
    tone: dark
  - when: not small, not camp
    living: "They weave, on credit from foreign dealers, and the debts fall due this month."
    hidden: "Three children have vanished, and a mob is gathering outside the foreigners' lodgings with straw and oil."
    secret: "The children are trapped in a collapsed cellar, alive. The man leading the mob owes the foreigners 400 gp."
    rumour: "Foreigners at {here} have been stealing children."
    truth: false
    subjects: [mob, child]
    foes: [{creature: mob}]
    features: [{words: "foreigners' lodgings", symbol: house}]
    tone: dark
  - when: not small, not anarchy, not monastery
    to: wild
    living: "They keep a fair's takings in their strongroom, and it is full."
    hidden: "The sentries on one side have been found dead on three mornings, without a mark or an alarm."
    secret: "Their sergeant poisons them, clearing the way for raiders at {there}, who come on the fourth night."
    echo: "Sixty raiders lie hidden with ladders, waiting for a sergeant at {here} to show a lamp."
    subjects: [sentry, poison]
    foes: [{creature: sergeant, but: [venomous], layer: secret}]
    echo_foes: [{creature: bandits, number: 60, name: "Raiders"}]
    tone: dark
  - when: not small, not camp, not anarchy
    living: "They work for wages and buy all their food. A loaf costs a day's pay."
    hidden: "Bread has tripled in price, and yesterday guards killed a woman at the granary door. Her funeral is tomorrow."
    secret: "Agitators will start a riot at the graveside, as cover for carting off the grain. Her husband could stop it."
    rumour: "There will be blood at {here} before the week is out."
    truth: true
    subjects: [bread, riot]
    foes: [{creature: thugs, number: 6, name: "Agitators", layer: secret}]
    features: [{words: "granary", symbol: hall}]
    tone: dark
  - when: not small, not camp
    living: "They train cooks and footmen for great houses, and many retire here."
    hidden: "A killer leaves each victim seated at a laid table. There have been five, all once servants in one house."
    secret: "Six servants left a child locked in that house when it burned. She lived, and the last of them is now a revered priest."
    subjects: [murder, servant]
    tone: dark
    foes: [{creature: assassin, name: "Burnt killer", layer: secret, peaceful: true}]
  - when: not small
    to: wild
    living: "They dig and carry for others, and are always hungry. Household goods can be had for the asking."
    hidden: "People are giving away their goods and joining a smiling preacher, who leads ten at a time into the wilds."
    secret: "He feeds them to a thing at {there}, and sincerely believes that they are happy inside it."
    echo: "Neatly folded clothes from {here} lie before a warm, wet cave, from which comes contented singing."
    rumour: "A preacher at {here} knows the way to a land without hunger."
    truth: false
    subjects: [preacher, cave]
    tone: dark
    foes: [{creature: cult-leader, name: "Smiling preacher", peaceful: true}]
    echo_foes: [{creature: great-ooze, name: "Thing in the cave", but: [rooted, charming]}]
  - when: not small, not camp, not anarchy
    living: "They grind corn for the district, and have one mill to do it with."
    hidden: "Veterans are home, unpaid and maimed, and have seized the mill. They will burn it in three days."
    secret: "Their pay was voted and sent. A respected paymaster has 900 gp of it under his wife's tomb."
    subjects: [veteran, mill]
    gp: 900
    foes: [{creature: veteran, number: 14, but: [wounded], peaceful: true}]
    features: [{words: "mill", symbol: mill}]
    tone: dark
  - when: not small
    to: ruin
    living: "They farm rich land, won from its last owners in a single night."
    hidden: "On each anniversary of an old victory, one descendant of the victors is found drowned in a dry bed."
    secret: "The victory was a massacre of guests at {there}. It ends when the truth is read aloud on the spot."
    echo: "Bound skeletons lie in a cistern, in feast clothes. The knots are of a kind still tied at {here}."
    subjects: [massacre, drowning]
    tone: dark
  - when: not small, not anarchy
    living: "They dig pits for big game, and sell hides and tusks."
    hidden: "A giant has sat down outside with her dead child in her lap, and asks who set the trap."
    secret: "{ruler} ordered it set. The giant will take one life at dawn, or everyone's, unless someone truly mourns with her."
    subjects: [giant, child]
    tone: dark
    foes: [{creature: hill-giant, name: "Mourning giant", peaceful: true}]
  - when: large, not lawless, not anarchy
    living: "Funerals are a great trade here, and the graveyards never seem to fill."
    hidden: "Whole households in the poorest quarter are vanishing, and their cellars have been bricked up from below."
    secret: "Ghouls have a treaty with the magistrates, for the dead only. A new ghoul king has torn it up."
    rumour: "Rooms are free in one quarter of {here}, and nobody will take them."
    truth: true
    subjects: [ghoul, cellar]
    tone: dark
    foes: [{creature: ghouls, number: 12, layer: secret}, {creature: ghouls, name: "Ghoul king", but: [leader, speaks], layer: secret}]
  - when: large, not anarchy
    living: "The place lives by supplying its garrison, which has bought nothing for nine days."
    hidden: "The garrison has shut itself in the citadel and turned its engines on the streets. It has made no demand."
    secret: "Something that copies people is loose, and the commander cannot tell who has been replaced. The copies cannot learn a new tune."
    subjects: [garrison, impostor]
    foes: [{creature: shape-stealer, number: 3, name: "Copies", layer: secret}]
    features: [{words: "citadel", symbol: keep}]
  - when: large
    to: wild
    living: "It is known for its physicians and its bankers. The bankers' shutters are up."
    hidden: "An army's heralds have demanded 5,000 gp, and the rich are leaving by night with the money."
    secret: "The army, at {there}, is dying of flux, and would settle for physicians and clean water."
    echo: "A sick army lies in its tents, keeping its few fit soldiers on the side facing {here}."
    rumour: "{here} will be sacked within the month."
    truth: partly
    subjects: [army, sickness]
    echo_foes: [{creature: soldiers, number: 80, name: "Fit soldiers", peaceful: true}]
    tone: dark
  - when: anarchy, not small
    living: "They tan hides, and have fouled every well but one."
    hidden: "Two gangs are fighting for the only clean well, and nobody else has drunk from it for three days."
    secret: "Most households would rise together if someone held the well for one hour, in plain view."
    subjects: [gang, well]
    foes: [{creature: thugs, number: 16, name: "Gang fighters"}]
    features: [{words: "clean well", symbol: well}]
    tone: dark
  - when: imposed, not small
    to: wild
    hidden: "A tax officer has been murdered. Twenty hostages will hang in four days unless the killer is given up."
    secret: "The killer, aged fourteen, is hiding at {there}. The officer's own papers show why he deserved it."
    echo: "A girl from {here} hides with a dead officer's satchel, and has not heard about the hostages."
    rumour: "Twenty people are to hang at {here} for one man's death."
    truth: true
    subjects: [hostage, murder]
    tone: dark
  - when: imposed, not lone
    living: "They have terraced this ground by hand for six generations, and never found a speck of metal in it."
    hidden: "The overlords have ordered the place emptied by winter and its people marched elsewhere. The old will not survive it."
    secret: "The order rests on a false report of silver here. The assayer who wrote it was bribed, and kept the letter."
    subjects: [eviction, silver]
    tone: dark
  - when: being
    hidden: "{ruler} has begun to forget faces, and yesterday killed an old servant as an intruder."
    secret: "The ruler knows that the madness is growing. In clear hours it tells strangers how it can be killed, and asks them to wait."
    rumour: "The creature that rules {here} has gone mad."
    truth: partly
    subjects: [madness, ruler]
    tone: dark
  - when: theocracy, not small
    hidden: "The lot for the great sacrifice has fallen on a person for the first time in a century. She is willing."
    secret: "A priest rigged it, because she saw him sell the temple's gold. She does not know what she saw."
    subjects: [sacrifice, priest]
    tone: dark
    foes: [{creature: priest, layer: secret, peaceful: true}]
  - when: tyranny, not small
    hidden: "Five people plan to kill {ruler} at the next feast, and quietly ask strangers to hold a door."
    secret: "One of the five is the tyrant's agent. The plot exists to justify a purge, whose list is already written."
    rumour: "The ruler of {here} will not live past the next feast."
    truth: false
    subjects: [plot, tyrant]
    foes: [{creature: spies, name: "Tyrant's agent", layer: secret, peaceful: true}]
    tone: dark
  - when: oligarchy, not small
    living: "They weave at home, with thread advanced by the rich, and never quite repay it."
    hidden: "The ruling families have decreed that debts pass to children, and the first fifty are to be sold next week."
    secret: "The only record of the debts is in one counting-house, whose night clerk has a niece among the fifty."
    subjects: [debt, slave]
    tone: dark
    foes: [{creature: guard, number: 4, name: "Counting-house guards", layer: secret, peaceful: true}]
    features: [{words: "counting-house", symbol: hall}]
  - when: absolute, not small
    to: any
    hidden: "{ruler} has condemned the heir for treason, on the evidence of letters, and has not eaten since."
    secret: "The letters are forged. The forger is hiding at {there} from the chancellor who hired her."
    echo: "An ink-stained fugitive can write in the hand of the heir of {here}, and begs for protection."
    rumour: "The heir of {here} plotted to murder the monarch."
    truth: false
    subjects: [forgery, heir]
    arrival: "Near {spot}, someone has been sleeping rough, and has left a trail of spoiled pens."
    tone: dark
  - when: feudal, not small
    hidden: "The strongest vassal has come to do homage with three hundred spears, and is in no hurry to kneel."
    secret: "He strikes at the feast, in two nights. His captains are sworn to {ruler} too, and could be reminded."
    subjects: [vassal, feast]
    foes: [{creature: warlord, name: "Strongest vassal", peaceful: true}, {creature: soldiers, number: 300, peaceful: true}]
  - when: factions, not small
    hidden: "A child was killed by a stray bolt in the last street fight. Each side is carrying her coffin as its banner."
    secret: "Her mother knows whose bolt it was, and will tell only someone who will let her bury the girl."
    subjects: [coffin, child]
    tone: dark
  - when: democracy, not small
    to: wild
    living: "They graze cattle, and share the grass uneasily with wandering herders."
    hidden: "The assembly voted in fury to wipe out a camp of nomads, and repented next morning. The soldiers had already left."
    secret: "They attack at {there}, {way}, at dawn. Their captain will pretend not to believe any messenger."
    echo: "Nomad families are settling for the night, unaware of soldiers from {here} in the {plants}."
    subjects: [nomad, massacre]
    echo_foes: [{creature: soldiers, number: 40, peaceful: true}]
    tone: dark
  - when: magocracy, not small
    hidden: "The children of the poor are being tested for talent, and those chosen come home grey-haired and quiet."
    secret: "Their years feed the spell that keeps {ruler} alive. The years are stored in jars, and can be given back."
    rumour: "Any clever child can get a free schooling at {here}."
    truth: partly
    subjects: [child, year]
    tone: dark
  - when: magic-banned, not small
    hidden: "A midwife is to burn for saving a mother with a spell. Every woman she attended is being questioned."
    secret: "The judge's own son lives by her charm, and will die when she does. She has told nobody."
    subjects: [midwife, witch]
    tone: dark
  - when: river
    to: wild
    living: "They fish {river} from homes built to its very edge."
    hidden: "{river} has dropped to a trickle in the wet season, and people are walking about on its bed."
    secret: "A landslip has dammed it. A watcher at {there} knows that it will burst in two days, and cannot walk. The flood will sweep the bed clean <struggle hard 4d6 half>."
    echo: "A herder with a crushed foot has seen a landslip dam the river, and begs you to warn {here}."
    subjects: [river, flood]
  - when: coast
    living: "They live on what {water} casts up, and share it by a strict rule."
    hidden: "An empty ship has drifted in from {water}, with its hatches nailed down. Salvagers have drawn half the nails."
    secret: "The crew shut the drowned dead below, and took to the boat. The cargo, under them, is worth 800 gp."
    rumour: "A treasure ship has come ashore at {here}, with nobody aboard."
    truth: partly
    subjects: [ship, drowning]
    gp: 800
    foes: [{creature: drowned-dead, number: 8, layer: secret}]
    features: [{words: "empty ship", symbol: ship}]
  - when: high
    to: wild
    living: "They guide travellers over the heights, at 2 gp a head, and have never left one there."
    hidden: "A rockfall has buried a party of travellers on the heights. Knocking was heard until yesterday."
    secret: "They have crawled into old workings that come out at {there}, and something is following them through."
    echo: "Faint voices and a failing lamp show behind a rusted grating. The speakers were buried near {here}."
    subjects: [rockfall, mine]
    echo_foes: [{creature: carrion-worm, name: "What follows them"}]
  - when: open or heath
    living: "They cut and stack hay, and the whole year's ricks are standing."
    hidden: "A grass fire ten miles wide is a day upwind <dodge 3d6 half>, and there are too few hands to cut a break."
    secret: "Riders set it, and wait on the only bare ground to rob those who flee there."
    rumour: "The whole country round {here} is alight."
    truth: partly
    subjects: [fire, robber]
    foes: [{creature: bandits, number: 10, name: "Riders", but: [mounted], layer: secret}]
  - when: large
    living: "House agents and notaries do well here, and prices in one street have tripled."
    hidden: "Eleven strangers to one another have begun to speak with one old man's voice, and are buying up a certain street."
    secret: "A dead sorcerer is coming back in shares, and needs thirteen bodies. His heart is buried under that street, and burning it frees them all."
    rumour: "A dead wizard is buying houses at {here}."
    truth: true
    subjects: [sorcerer, possession]
    foes: [{creature: apprentice, number: 11, name: "Shares of the sorcerer", peaceful: true}]
    features: [{words: "certain street", symbol: street}]
  - when: large
    to: ruin
    living: "It lives by its markets, which stay open all night. Shopkeepers shut early when there is fog."
    hidden: "A street that is on no plan appears on foggy nights, with its shops open. Those who buy there do not come out."
    secret: "It is the lost market of {there}. Its traders hold customers until they pay in the old coin, which can still be found in the ruin."
    echo: "One street is missing, cut out clean. Square coins lie where it was, among fresh litter from {here}."
    rumour: "Anything at all can be bought at {here}, on a foggy night."
    truth: true
    subjects: [market, fog]
    echo_foes: [{creature: ghost, number: 6, name: "Lost traders", peaceful: true}]
  - when: large, not lawless, not anarchy
    living: "It keeps the prison for {province}, and half its people are warders or their kin."
    hidden: "The prison has been taken by its inmates, who hold forty hostages and ask only for one man's retrial."
    secret: "He is the true heir to a great fortune. His cousin has paid the relief force to leave nobody alive."
    subjects: [prison, heir]
    foes: [{creature: thugs, number: 30, name: "Inmates", peaceful: true}, {creature: soldiers, number: 40, name: "Relief soldiers", layer: secret, peaceful: true}]
    features: [{words: "prison", symbol: keep}]
  - when: large
    living: "Builders are the richest people here. Timber and canvas cost triple."
    hidden: "A fire has destroyed the poorest quarter, and two thousand people are sleeping in the graveyard."
    secret: "A builder had the plans for new mansions drawn a month before. His draughtsman is hiding among the homeless with the dated sheet."
    rumour: "A dragon has burned half of {here}."
    truth: false
    subjects: [fire, builder]
    features: [{words: "graveyard", symbol: graves}]
    tone: dark
  - when: large, not anarchy
    to: wild
    living: "Its dyers and brewers all draw on one conduit, and all are idle."
    hidden: "The great cistern has been poisoned <endure 2d6>, and water is selling at 1 gp a jug. Guards are shooting those who rush the carts."
    secret: "A dying hydra has crawled into the conduit from {there}. It must be drawn out whole, since each cut fouls the water for a year."
    echo: "A stone conduit runs towards {here}. Its grating is burst inward, and smeared with green blood."
    rumour: "Enemy agents have poisoned the water at {here}."
    truth: false
    subjects: [cistern, hydra]
    foes: [{creature: hydra, but: [wounded], layer: secret}]
    features: [{words: "great cistern", symbol: pond}]
    tone: dark
  - when: large
    living: "Its cooks are famous, and pay 50 gp for any creature that has never been served."
    hidden: "Everyone who sat at one banquet is dying, a person a day, in the order of their seats. The richest are hiring guards."
    secret: "They ate a captive sea-king's daughter, and knew it. The cook, who refused a taste, has kept the comb that would buy their pardon."
    subjects: [banquet, curse]
    tone: dark
  - when: large, not anarchy
    living: "Officers retire here on their plunder, and keep the fencing schools busy."
    hidden: "A masked duellist has killed nine officers in fair fight, and the poor leave flowers where each one fell."
    secret: "She is three sisters, whose village those officers burned. The tenth on their list tried to stop it, and they do not know."
    rumour: "No sword can touch the masked duellist of {here}."
    truth: partly
    subjects: [duel, revenge]
    foes: [{creature: duellist, number: 3, name: "Masked sisters", layer: secret, peaceful: true}]
    tone: dark
  - when: large
    living: "It is known for its towers, built taller than the ground should bear. Masons come to study them."
    hidden: "The oldest tower has begun to toll at night, though it has no bell, and at each stroke one house falls into the ground."
    secret: "The founders buried a giant alive to hold the place up, for a term that has now run out. She would stay for a sight of the sky; a shaft and a mirror would do."
    subjects: [tower, giant]
    foes: [{creature: stone-giant, name: "Buried giant", but: [rooted], layer: secret, peaceful: true}]
    features: [{words: "oldest tower", symbol: tower}]
  - when: small
    to: wild
    subjects: [smoke, signal]
    living: "They keep a few goats, and someone is always on the roof, looking one way."
    hidden: "A column of {green|black|red} smoke rose on the skyline at dawn, and they have begun {packing|digging a grave|sharpening the tools}."
    secret: "It is a signal agreed with a cousin at {there}, and means {soldiers|plague|come and avenge me}. A goatherd burned her powders by mistake."
    echo: "A goatherd with stained hands is cooking in an absent watcher's hut, in sight of {here}."
    rumour: "They know something at {here} that the rest of us do not."
    truth: false
  - when: small
    to: wild
    subjects: [toll, extortion]
    living: "They grow enough for twice their number, and are all thin."
    hidden: "Each week a {peeled stick|dead crow|child's shoe} is left on the step, and they put out more food than they can spare."
    secret: "The dreaded band at {there} has dwindled to {one lame cook|three orphans|the chief's widow}, living on its name."
    echo: "Twenty tents stand here, and one fire. The food comes from {here}."
    rumour: "An army of robbers is bleeding {here} white."
    truth: partly
  - when: small
    to: wild
    subjects: [plough, harness]
    living: "They lend out tools and tackle, at a copper a day."
    hidden: "Their {plough|ladder|handcart} is borrowed every night, and is back by morning with {bone in the share|blood on the top rung|hair in the wheels}."
    secret: "An ogre at {there} is {burying its kin|robbing an eyrie|moving its larder}, and will keep the next one who follows it."
    echo: "An ogre sleeps all day beside a heavy job, half done. Its tracks run to {here}."
    rumour: "Tools go out to work by themselves at {here}."
    truth: false
    echo_foes: [{creature: hill-ogre}]
  - when: small
    to: wild
    subjects: [tooth, spring]
    living: "They sell water from their stream, which travellers say is wonderfully strengthening."
    hidden: "Everyone who lives here is {growing a second row of teeth|going grey from the feet up|beginning to smell of musk}."
    secret: "Their water rises at {there}, through {a serpent's skull|a broken statue|a rotting pelt}. Shifting it takes six backs."
    echo: "Something huge and long dead blocks a spring, whose stream runs to {here}."
    rumour: "They are not quite people any more at {here}."
    truth: partly
  - when: small
    to: wild
    subjects: [lodger, winter]
    living: "They let one room, far from any neighbour, to people who want quiet."
    hidden: "A lodger paid for a year, {nailed up the window|asked for raw meat|fixed a chain to the wall}, and has now been missing three nights."
    secret: "He is a werebear, caught in a pit at {there} on his way to change in safety. He is very hungry."
    echo: "A naked man in a pit begs to be sent food from {here}, and on no account a rope."
    rumour: "There is a room going at {here}, already paid for."
    truth: true
    echo_foes: [{creature: werebear, peaceful: true}]
  - when: small
    to: ruin
    subjects: [lintel, salvage]
    living: "They salvage old timber, and sell it by the length."
    hidden: "Since the roof was mended, {it drips salt water|footsteps cross it at dusk|smoke will not leave by it}, and nobody sleeps indoors."
    secret: "The new beam came from {there}, where it {was a ship's keel|was a gallows|held a flue shut}. It must go back by hand."
    echo: "One great beam has been sawn out and dragged towards {here}. What it held up is groaning."
    rumour: "They sleep in the open at {here}, and will not say why."
    truth: partly
  - when: small
    to: wild
    subjects: [hunter, snare]
    living: "They snare hares for meat and fur, and have had none for a fortnight."
    hidden: "Their snares are all found sprung, each holding {a wooden doll|a coin|a lock of their own hair}."
    secret: "Goblins at {there} are {giving warning|paying for the game|showing how near they can get}, and expect an answer by the new moon."
    echo: "Eight goblins are eating hares from {here}, and arguing over its silence."
    rumour: "The game round {here} has been bewitched."
    truth: false
    echo_foes: [{creature: goblin, number: 8, peaceful: true}]
  - when: small
    to: living, not small
    subjects: [inheritance, will]
    living: "They have farmed this ground for a century, and none of them can read."
    hidden: "A stranger is pacing out the land, with a paper saying that it was {lost at dice|left to a shrine|sold for a horse}."
    secret: "A clerk at {there} forges one such paper a month, and keeps {the true ones|the practice sheets|the stolen seal} in his mattress."
    echo: "A clerk lives far above his pay, and has lately asked the way to {here}."
    rumour: "They will all be turned out of {here} within the month."
    truth: partly
  - when: small
    to: wild
    tone: comic
    subjects: [goat, ransom]
    hidden: "A ransom note has come for {grandfather|the billy goat|the lodger}. They have not replied, and seem rested."
    secret: "The bandits at {there} are desperate, and will now pay 30 gp to whoever takes {the old man|the brute|him} home."
    echo: "Five sleepless bandits are waiting on a captive from {here}."
    rumour: "Kidnappers have struck at {here}, and hearts are broken."
    truth: partly
    gp: 30
    echo_foes: [{creature: bandits, number: 5, peaceful: true}]
  - when: small, not lone
    to: wild
    tone: comic
    subjects: [privy]
    hidden: "The privy has {walked off|flown away|sunk from sight}, with an uncle in it."
    secret: "It was built of planks from a witch's hut, and has gone home to {there}. He will not come out until people stop looking."
    echo: "A privy from {here} nestles against a half-dismantled hut. It is engaged."
    rumour: "A man at {here} was carried off bodily by the gods."
    truth: false
  - when: small, not lone
    to: wild
    tone: comic
    subjects: [compliment, giant]
    hidden: "Each morning {a whole tree, tied with ribbon|a stunned elk|a boulder with a heart on it} is left at the door, and blocks it."
    secret: "A hill giant at {there} is courting {the cook|the weathercock|the haystack}, and takes refusal badly unless it rhymes."
    echo: "A hill giant is combing his hair with a harrow, and sighing towards {here}."
    rumour: "{here} is under siege."
    truth: false
    echo_foes: [{creature: hill-giant, peaceful: true}]
  - when: small
    to: wild
    tone: comic
    subjects: [hen, school]
    hidden: "The hens have {stopped laying and begun drilling|posted sentries|dug a tunnel}, and go quiet when anyone comes near."
    secret: "Their new cockerel is a captain, transformed. His company waits at {there}, and would pay 40 gp to have him back."
    echo: "Six soldiers guard an empty suit of armour with feathers in it. Small tracks lead towards {here}."
    rumour: "The poultry at {here} is not to be trifled with."
    truth: true
    gp: 40
    echo_foes: [{creature: soldiers, number: 6, peaceful: true}]
  - when: small
    to: wild
    tone: comic
    subjects: [echo]
    hidden: "Their echo has begun coming back {with corrections|in a sneering voice|with what they really meant}, and tempers are short."
    secret: "The old echo has retired to {there}, leaving a nephew. It would return for one really good shout."
    echo: "An elderly echo from {here} answers a minute late, and asks how the boy is doing."
    rumour: "Never raise your voice at {here}."
    truth: true
  - when: not city, not major-city
    to: wild
    subjects: [path, lantern]
    living: "They cut fuel a long way out, and used to work until dark."
    hidden: "People coming home after dusk {arrive a day late|arrive soaked, in dry weather|arrive one fewer}, and remember following a light."
    secret: "Three wisps from {there} lead them about. They go out if their own lantern, sunk there, is {lit|buried|broken}."
    echo: "Three wisps circle a half-sunk lantern by day, and drift towards {here} at dusk."
    rumour: "Do not come to {here} after dark."
    truth: true
    echo_foes: [{creature: wisp, number: 3}]
  - when: not city, not major-city
    to: wild
    subjects: [boar, field]
    living: "They grow roots in small plots, and cannot afford to lose another."
    hidden: "Something roots up {one field|one grave|one doorstep} each night, in a straight line, and eats nothing."
    secret: "A treasure-seeker at {there} has a giant boar trained to smell gold. It is two nights from {a pot|a coffin|a cellar} that holds 200 gp."
    echo: "A woman camps with a muzzled giant boar, and a plan of {here} ruled in squares."
    rumour: "There is gold under {here}."
    truth: true
    gp: 200
    echo_foes: [{creature: giant-boar}, {creature: tomb-robber}]
  - when: not city, not major-city
    to: wild
    subjects: [wind, thatch]
    living: "They dry and winnow seed, and can keep none of it on the floor."
    hidden: "A wind blows from one quarter without pause, and has begun to bring {sparks|grey feathers|scraps of a letter}."
    secret: "A sylph is pegged down at {there} to {blow a smelter's furnace|winnow for a miser|keep a corpse cool}, and is calling for help."
    echo: "A sylph strains at an iron peg, and everything loose has blown towards {here}."
    rumour: "The wind has not dropped at {here} for a month."
    truth: true
    echo_foes: [{creature: sylph, peaceful: true}]
  - when: not city, not major-city
    to: wild
    subjects: [carrier, salt]
    living: "They make cheese for a distant market, and depend on one carrier."
    hidden: "The carrier's mule came in alone, with the load untouched and {a hand in the bridle|the girth bitten through|a stranger's baby on top}."
    secret: "The carrier is alive at {there}, where four harpies keep her to {cut up their meat|mend their nest|teach them songs}."
    echo: "Four harpies roost above a ledge, where a carrier bound for {here} is being kept busy."
    rumour: "The carrier to {here} has run off with the takings."
    truth: false
    echo_foes: [{creature: harpy, number: 4}]
  - when: not city, not major-city
    to: wild
    subjects: [pasture, circle]
    living: "They keep a few beasts on wild pasture, and there is less of it each day."
    hidden: "A bare patch in the {plants} grows by a yard a day, and whatever crosses it {ages a year|loses its hair|forgets its name} <resist: unharmed>."
    secret: "A hedge wizard at {there} is drawing on it to keep {his wife|an orchard|himself} alive. His copper stake is at its centre."
    echo: "One acre is rankly green, round a copper stake stamped with the name of {here}."
    rumour: "The ground is dying at {here}."
    truth: true
    echo_foes: [{creature: hedge-wizard, peaceful: true}]
  - when: not city, not major-city
    to: wild
    subjects: [cub, pet]
    living: "They rear orphaned animals, and sell them tame."
    hidden: "They are rearing a foundling {cub|kitten|pup} that has doubled in size each week, and something has begun screaming at night."
    secret: "It is a young griffon with its wings still folded in. The mother, from {there}, is searching one roof at a time."
    echo: "A griffon returns each dawn to an empty nest, with roofing from {here} in her claws."
    rumour: "They have a cat as big as a calf at {here}."
    truth: partly
    echo_foes: [{creature: griffon}]
  - when: not city, not major-city
    to: ruin
    subjects: [procession, lamp]
    living: "They cook for weddings and wakes, and are proud of never having turned away a guest."
    hidden: "A line of lights comes nearer each night, and at dawn there is {a place laid|a wreath|a chalk number} at every door."
    secret: "The dead of {there} think that they were invited, by {a careless toast|a misread prayer|a child's game}. They will leave if properly dined."
    echo: "Twelve skeletons in their best clothes set out for {here} each dusk, and get a little further."
    rumour: "A great company is expected at {here}."
    truth: true
    echo_foes: [{creature: skeleton, number: 12, peaceful: true}]
  - when: not city, not major-city
    to: wild
    tone: dark
    subjects: [tongue, bargain]
    living: "They are very poor, and yet several have lately paid in gold."
    hidden: "One person a month wakes without {a tongue|eyelids|thumbs}, neatly healed, and finds a gold piece under the pillow."
    secret: "A hag at {there} is assembling a husband. All can be put back until the wedding."
    echo: "A hag sews at something under a sheet, and asks who has good ears at {here}."
    rumour: "You can get rich in your sleep at {here}."
    truth: partly
    echo_foes: [{creature: hag}]
  - when: not city, not major-city
    to: wild
    tone: comic
    subjects: [weather, delivery]
    hidden: "It has rained {small frogs|warm soup|buttons} here every afternoon for a month."
    secret: "A wizard's apprentice at {there} has the address wrong, and keeps trying harder."
    echo: "An apprentice stands beside an empty barrel, chanting, with a map on which {here} is upside down."
    rumour: "Take a bucket to {here}."
    truth: true
    echo_foes: [{creature: apprentice, peaceful: true}]
  - when: not city, not major-city
    to: wild
    tone: comic
    subjects: [knight, rescue]
    hidden: "A knight keeps rescuing {the laundress|the oldest inhabitant|the same pig}, who has to walk home each time."
    secret: "He needs one more rescue to finish a vow, and it counts only with thanks. He camps at {there}."
    echo: "A knight waits to be thanked by someone from {here}, who is putting a point of view."
    rumour: "Nobody is safe from rescue at {here}."
    truth: true
    echo_foes: [{creature: knight, peaceful: true}]
  - when: not city, not major-city
    to: wild
    tone: comic
    subjects: [troll, bridge]
    hidden: "A troll has laid a plank over {a puddle|a cart rut|the doorstep}, and lies under it, demanding a toll."
    secret: "It lost its bridge at {there} to a larger sister, and would go back if someone had a word."
    echo: "A very large troll sits under a small arch, and asks guiltily for news from {here}."
    rumour: "{here} has a new bridge."
    truth: partly
    foes: [{creature: trolls, peaceful: true}]
    echo_foes: [{creature: trolls, but: [greater]}]
  - when: not city, not major-city
    to: wild
    tone: comic
    subjects: [dragon, review]
    hidden: "A letter with scorched edges orders {one maiden|a hoard|a hero} to be sent by the month's end, and asks what the usual amount is."
    secret: "The young dragon at {there} has just left home, and would settle for a sheep and some advice."
    echo: "A young dragon lies on eleven coins, practising a speech for {here}."
    rumour: "A terrible worm has laid {here} under tribute."
    truth: partly
    echo_foes: [{creature: young-dragon, peaceful: true}]
  - when: not lone
    to: wild
    subjects: [search, party]
    living: "They shift heavy timber for hire, and have not the hands left to do it."
    hidden: "A search party went after {a strayed child|a thief|a lost ram}, which came back by itself. The searchers have not."
    secret: "They are at {there}, {digging up silver and trusting nobody|hiding from what they did|stuck fast in a tar seep}."
    echo: "Seven people from {here} are here, thin and wild-eyed, and sign to you to keep away."
    rumour: "{here} has lost its seven best."
    truth: true
    echo_foes: [{creature: farmers, number: 7, peaceful: true}]
  - when: not lone
    to: wild
    subjects: [name, thief]
    living: "They herd over wide ground, and call one another home by name each dusk."
    hidden: "People are losing their names, {eldest first|youngest first|house by house}. The nameless cannot be woken by shouting."
    secret: "Crow-folk at {there} overhear them and line their nests with them. They would trade for {a title|a good oath|a lullaby}."
    echo: "Six crow-folk call each other by names from {here}."
    rumour: "Give a false name at {here}."
    truth: true
    echo_foes: [{creature: crow-folk, number: 6, peaceful: true}]
  - when: not lone
    to: wild
    subjects: [wound, twin]
    living: "They live on one field, and in a famine twenty years ago gave away their infants."
    hidden: "One of them wakes each day with fresh {whip marks|rope burns|blistered hands}, and is weakening."
    secret: "A twin, given away at birth, is held by slavers at {there}. Words scratched on one skin show on both."
    echo: "Five slavers drive a work gang, one of whom has the very face of someone at {here}."
    rumour: "Someone at {here} bears holy wounds."
    truth: false
    echo_foes: [{creature: slaver, number: 5}]
    tone: dark
  - when: not lone
    to: ruin
    subjects: [game, child]
    living: "They work far afield all day, and leave the children to themselves."
    hidden: "The young have a new game, with {a counting song|masks|a hole in the ground}, and whoever is out sleeps for three days."
    secret: "They learned it from a lonely ghost at {there}, who gets the sleeper's company. An adult could win, and end it."
    echo: "A small ghost has chalked a score on the wall, against names from {here}."
    rumour: "There is a sleeping sickness at {here}."
    truth: partly
    echo_foes: [{creature: ghost, peaceful: true}]
  - when: not lone
    to: living
    subjects: [cloth, dye]
    living: "They sew clothes for sale, and have just had a bargain in cloth."
    hidden: "All who bought a pedlar's cheap {blue|red|yellow} cloth are being {followed by moths|attacked by birds|knelt to by strangers}."
    secret: "It was {a shroud|a war banner|a cult's vestment}, cut up. The pedlar is at {there}, selling the rest, and it must all be sewn together."
    echo: "A pedlar, lately at {here}, is selling fine cloth by the yard and looking over his shoulder."
    rumour: "Cloth is going for nothing at {here}."
    truth: true
  - when: not lone
    to: wild
    tone: comic
    subjects: [luck, horseshoe]
    hidden: "Everything is going right. {Bread lands butter up|Every throw is a six|Lost things keep turning up}, and people are badly frightened."
    secret: "It is the luck of a gambler at {there}, which has left him. It will turn in a week unless he apologises to it."
    echo: "A man with a broken arm sits under the only raincloud, and asks if anyone has been winning at {here}."
    rumour: "You cannot lose at {here}."
    truth: partly
  - when: not lone
    to: wild
    tone: comic
    subjects: [goblin, custom]
    hidden: "Goblins come daily to {surrender|complain about the noise|ask for their ball back}, and will not go away."
    secret: "Their chief at {there} has read a book on warfare with some pages stuck together. The next chapter is on fire."
    echo: "A goblin chief is steaming open a book, beside a model of {here}."
    rumour: "{here} is at war, it thinks."
    truth: true
    echo_foes: [{creature: goblin-chief}, {creature: goblin, number: 10}]
  - when: not lone
    to: ruin
    tone: comic
    subjects: [ghost, lodging]
    hidden: "A ghost has moved in, and {criticises the cooking|finishes people's stories|sings in the small hours}."
    secret: "It was driven from {there} by a worse bore, and will go home when that one has been heard to the end."
    echo: "A ghost begins on the story of its knee. Its only listener has fled to {here}."
    rumour: "{here} is haunted, and not in an interesting way."
    truth: true
    foes: [{creature: ghost, peaceful: true}]
    echo_foes: [{creature: ghost, peaceful: true}]
  - when: not small
    to: wild
    subjects: [drain, flood]
    living: "They ripen cheese and ale in deep cellars, and are selling the stock for what it will fetch."
    hidden: "Cellars are filling with {black water|warm mud|fine sand}, a hand deeper each day."
    secret: "Kobolds at {there} are emptying their mine into an old culvert. They would turn it aside for {candles|a pump|a hostage's return}."
    echo: "Twelve kobolds bail a shaft into a stone culvert, which runs towards {here}."
    rumour: "{here} is sinking."
    truth: partly
    echo_foes: [{creature: kobold, number: 12, peaceful: true}]
  - when: not small
    to: wild
    subjects: [coin, forgery]
    living: "They hold a weekly market, and every stall now has scales and a file."
    hidden: "Half the coin in use {bends|turns to leaves at dawn|bleeds when bitten}, and traders will take only goods."
    secret: "It is struck at {there} by four smugglers, and passed by {the money-changer|the alms-giver|the paymaster}, whose son they hold."
    echo: "Four smugglers work a coin press, and a boy from {here} works the bellows."
    rumour: "Take no change at {here}."
    truth: true
    echo_foes: [{creature: smuggler, number: 4}]
  - when: not small
    to: wild
    subjects: [recruit, war]
    living: "They have more children than land, and wages are the lowest for miles."
    hidden: "A recruiter has marched off thirty youths for {a war|a voyage|a royal guard} that no traveller has heard of."
    secret: "They are at {there}, {opening a barrow|digging for alum|being fattened}, under six mercenaries. The letters home are all in one hand."
    echo: "Six mercenaries guard a stockade full of young people from {here}."
    rumour: "There is good pay for soldiers at {here}."
    truth: false
    echo_foes: [{creature: mercenaries, number: 6}]
    tone: dark
  - when: not small
    to: living, not small
    subjects: [hangman, pardon]
    living: "They live by lodging travellers, and few have stopped since the talk began."
    hidden: "The {baker|schoolteacher|ferryman's son} hangs in three days for killing a traveller whose body was never found."
    secret: "The traveller is alive at {there}, {hiding from a wife|robbed of her memory|paid to stay away}, and must be brought in person."
    echo: "A newcomer with a healing scalp changes the subject when {here} is mentioned."
    rumour: "They murder travellers at {here}."
    truth: false
    tone: dark
  - when: not small
    to: wild
    tone: comic
    subjects: [statue, holiday]
    hidden: "The founder's statue has gone, leaving a note: {'Back soon'|'Ask the pigeons'|'I never said that'}."
    secret: "It is at {there}, sitting down. It will return for {a hat|a hawk|a corrected inscription}."
    echo: "A living statue from {here} sits with its boots off."
    rumour: "Thieves have taken a three-ton statue from {here}."
    truth: false
    echo_foes: [{creature: living-statue, peaceful: true}]
  - when: not small
    to: wild
    tone: comic
    subjects: [cheese, escape]
    hidden: "The great {cheese|pudding|sausage} made for the feast has broken out of its cellar, and hurt a man."
    secret: "It has gone to ground at {there}, and is ripening. There is 50 gp for it, in one piece."
    echo: "Something round and rank from {here} lurks here, wearing part of a rosette."
    rumour: "The food at {here} fights back."
    truth: true
    gp: 50
    echo_foes: [{creature: slime, name: "Prize dish", but: [greater]}]
  - when: large
    to: wild
    subjects: [aqueduct, water]
    living: "Its fullers and dyers need clean water, and now buy it by the barrel."
    hidden: "The public fountains run {red at noon|only at night|with small bones}, and water-sellers have tripled their price."
    secret: "The sellers pay five thugs at {there} to tamper with the conduit."
    echo: "Five thugs camp by a broken conduit that runs to {here}, and are paid weekly."
    rumour: "The gods have cursed the water at {here}."
    truth: false
    echo_foes: [{creature: thugs, number: 5}]
  - when: large
    to: ruin
    subjects: [fashion, jewel]
    living: "It lives by its jewellers, who are idle, for the fashion is all for old things."
    hidden: "The rich are wearing {grave-rings|old funeral masks|beads of black glass}, and have begun to speak a dead language at dinner."
    secret: "The things come from {there}, and their first owners are moving in. Taking one off needs surprise <resist: put it on yourself>."
    echo: "Four tomb robbers pack crates for {here}, with tongs."
    rumour: "The best people at {here} are not themselves."
    truth: true
    echo_foes: [{creature: tomb-robber, number: 4}]
  - when: large
    to: wild
    tone: dark
    subjects: [beggar, cart]
    living: "It is proud of its charities, which are richer than its guilds."
    hidden: "The beggars are vanishing, and {candles|pies|wigs} have never been cheaper."
    secret: "A charity's cart takes them to {there}, where four ghouls run the works. Nine are still alive."
    echo: "Four ghouls in aprons unload a cart marked with the arms of {here}."
    rumour: "There are no poor at {here}."
    truth: partly
    echo_foes: [{creature: ghouls, number: 4}]
  - when: large
    to: wild
    tone: comic
    subjects: [zoo, escape]
    hidden: "The menagerie's bear is two men in a skin, and they have been asked to breed."
    secret: "They let the real one out by mistake. It is at {there}, and they offer 60 gp to have it back by the feast."
    echo: "A bear in a collar from {here} sits up and begs, and then loses patience."
    rumour: "The beasts at {here} can be heard swearing."
    truth: true
    gp: 60
    echo_foes: [{creature: bear, name: "Menagerie bear"}]
  - when: coast
    to: wild
    subjects: [net, seal]
    living: "They fish {water}, and have begun to eat the bait."
    hidden: "The nets come up {slit|knotted into words|full of stones}, and nobody has landed a catch for nine days."
    secret: "A trapper at {there} holds a water-woman's skin. Her kin blame all who walk."
    echo: "A trapper keeps a locked chest and a silent wife, who looks always towards {here}."
    rumour: "The fish have left {here}."
    truth: partly
    echo_foes: [{creature: hunter}, {creature: seal-folk, peaceful: true}]
  - when: small
    subjects: [cellar, knock]
    hidden: "Something under the floor knocks {whenever a lie is told|before each death|once more each night}, and they have taken to whispering."
    secret: "One of the mole-folk is {wedged in a drain|counting down to a blasting|warning them of a flood below}, and knows no other way to speak."
    rumour: "The house spirits are angry at {here}."
    truth: false
    foes: [{creature: mole-folk, layer: secret, peaceful: true}]
  - when: small
    subjects: [stranger, wound]
    living: "They gather herbs and set bones, and are bound by oath to turn no patient away."
    hidden: "A stranger lies senseless in the best bed, with {an arrow in her|a shackle on|a burnt sword hand}. Riders have been asking."
    secret: "She is {a tax collector who found the true accounts|a poisoner|the riders' rightful captain}, and has been awake since yesterday."
    rumour: "They are hiding a princess at {here}."
    truth: false
  - when: small
    subjects: [seed, store]
    living: "They live on one harvest, measured out by the cup."
    hidden: "The year's store is going down twice as fast as it is eaten, and the {lock|seal|flour on the floor} is untouched."
    secret: "{A deserter lives in the rafters|Ants are taking it, grain by grain, to a captive queen|The keyholder feeds a second family}, and six weeks' food can still be got back."
    rumour: "They will starve at {here} before the harvest."
    truth: partly
  - when: small
    subjects: [chimney, nest]
    living: "They smoke meat for travellers, and a month's work is spoiling."
    hidden: "No fire has been lit for a week, because of what is {hissing|singing|breathing} in the chimney."
    secret: "A cockatrice has nested there, blinded by soot. Rain will wash its eyes. The egg would fetch 150 gp."
    rumour: "They eat everything cold at {here}."
    truth: true
    gp: 150
    foes: [{creature: cockatrice, layer: secret}]
  - when: small
    subjects: [oath, guest]
    hidden: "A guest has stayed eleven weeks, and {sleeps across the door|tastes every dish first|watches them sleep}."
    secret: "He swore to {guard|kill|carry off} whoever here bears a certain scar, and is waiting to be sure."
    rumour: "They keep a hired sword at {here}."
    truth: partly
    foes: [{creature: duellist, name: "Guest", peaceful: true}]
  - when: small
    subjects: [pit, subsidence]
    living: "They live thinly on roots and snares, and talk a great deal about food."
    hidden: "A hole has opened in the yard, and breathes out {warm air|the smell of baking|faint music}. The dog went down and came back fat."
    secret: "Pale folk below are fattening whatever visits. They have a ladder nearly finished."
    rumour: "There is a land of plenty under {here}."
    truth: partly
    foes: [{creature: pale-folk, number: 6, layer: secret}]
  - when: small
    subjects: [axe, tree]
    living: "They turn bowls and handles, and have a fine new stock of timber."
    hidden: "Since an old tree was felled, every {handle|door|bedpost} in the place has put out thorns."
    secret: "Its dryad is living in the woodpile, and dies with the last log. She would settle for {a graft|a seedling|the feller's bed}."
    rumour: "Dead wood grows at {here}."
    truth: true
    foes: [{creature: dryad, layer: secret, peaceful: true}]
  - when: small
    tone: dark
    subjects: [brand, runaway]
    living: "They keep to themselves, sell nothing, and ask which way you have come."
    hidden: "They keep their {sleeves down|hair over their ears|gloves on}, and are digging a pit of about a visitor's size."
    secret: "All are branded runaways. The last caller recognised them, and is tied up in the loft while they find the nerve."
    rumour: "A bounty hunter went to {here}, and has not been seen since."
    truth: partly
  - when: small
    subjects: [pedlar, pot]
    living: "They have no field or flock to speak of, and look very well fed."
    hidden: "A cooking pot bought last month fills itself each night with {mutton|hot porridge|eels}, and today there was a finger ring in it."
    secret: "It empties the pot of an ogre, who has been following the smell and is a day away."
    rumour: "Nobody goes hungry at {here}."
    truth: true
    foes: [{creature: hill-ogre, layer: secret}]
  - when: small
    subjects: [tick, herd]
    living: "They keep a few cattle, and the milk has dried up."
    hidden: "The animals are {walking backwards|sleeping in a ring|refusing to come indoors}, and growing thin."
    secret: "Three giant ticks hang in the roof of the byre, and will try the house next."
    rumour: "The stock at {here} has been cursed by a neighbour."
    truth: false
    foes: [{creature: giant-tick, number: 3, layer: secret}]
  - when: small, not lone
    tone: comic
    subjects: [brownie, housework]
    hidden: "Something does the housework at night, very badly. It has {washed the salt|ironed the cheese|folded the cat}."
    secret: "It is a redcap, trying to reform. One word of criticism and it will go back to its old trade."
    rumour: "They have a fairy servant at {here}, lucky things."
    truth: partly
    foes: [{creature: redcap, layer: secret, peaceful: true}]
  - when: small
    tone: comic
    subjects: [turnip, prize]
    hidden: "A {turnip|marrow|cabbage} has outgrown the shed, and is leaning on the house. Nobody may cut it before the show."
    secret: "Six pixies have hollowed it out and let the upper floors."
    rumour: "There is a vegetable at {here} with a chimney."
    truth: true
    foes: [{creature: pixies, number: 6, layer: secret, peaceful: true}]
  - when: small
    tone: comic
    subjects: [prince, frog]
    hidden: "A {frog|hedgehog|newt} claims to be a prince, and has been eating like one for a month. Kissing has not helped."
    secret: "It was {a tooth-drawer|a horse thief|always a newt}. The real prince is the goat, who is too proud to say."
    rumour: "Royalty is staying at {here}."
    truth: true
  - when: small
    tone: comic
    subjects: [death, visit]
    hidden: "Death called for someone here, was given {soup|a chair by the fire|a baby to hold}, and has dropped off. Everyone is on tiptoe."
    secret: "Nothing within a mile can die until he wakes, including dinner. His list, sticking out of a pocket, is in pencil."
    rumour: "The wasps at {here} cannot be killed."
    truth: true
  - when: small
    tone: comic
    subjects: [chest, furniture]
    hidden: "The new {chest|wardrobe|footstool} has eaten a pedlar's hat, and follows people about."
    secret: "It is a mimic, and about to have a set of six. They are worth 40 gp each, if house-trained."
    rumour: "The furniture at {here} is very affectionate."
    truth: true
    gp: 240
    foes: [{creature: mimic, peaceful: true}]
  - when: small
    tone: comic
    subjects: [hero, prophecy]
    hidden: "Wizards keep calling to tell {the pig-keeper|the dairymaid|whoever answers the door} of a great destiny, and trampling the beans."
    secret: "The prophecy has a blot on it. The chosen one is the mule, which has known for years."
    rumour: "The saviour of the world lives at {here}."
    truth: partly
  - when: small, not lone
    subjects: [partition, brother]
    living: "They keep one herd and one plough between two households, and neither is being tended."
    hidden: "A chalk line runs through the place, and across {the table|the only cow|a sickbed}. Nobody speaks over it."
    secret: "Each side thinks that the other stole {the savings|the dowry|their mother's ring}. It is under the line, where the dead mother hid it: 80 gp."
    rumour: "There will be murder at {here} before long."
    truth: partly
    gp: 80
  - when: small, not lone
    subjects: [watch, sleep]
    living: "They spin by the piece, and the work has been full of faults all week."
    hidden: "They take turns to keep one of their number awake, with {pins|cold water|riddles}. It is the sixth day."
    secret: "A night terror climbs out of her when she sleeps. It can be fought, by anyone ready at the bedside."
    rumour: "They are torturing a girl at {here}."
    truth: partly
    foes: [{creature: night-terror, layer: secret}]
  - when: small, not lone
    subjects: [head, count]
    living: "They feed hired hands at one long table, and the food no longer goes round."
    hidden: "There is one more at every meal than there are {beds|spoons|names}, and nobody can say who."
    secret: "A shape-stealer is {hiding from its own kind|learning them one by one|only hungry}. It is the one whom everybody likes."
    rumour: "There is one too many at {here}."
    truth: false
    foes: [{creature: shape-stealer, layer: secret, peaceful: true}]
  - when: small, not lone
    tone: comic
    subjects: [silence, wager]
    hidden: "Nobody has spoken for nine days, and {the roof is smouldering|a pig is in the bed|a thief is taking things at leisure}."
    secret: "Whoever speaks first must do the washing-up, of which there is now a great deal. An outsider could simply do it."
    rumour: "A dreadful curse has struck {here} dumb."
    truth: false
  - when: not city, not major-city
    subjects: [fence, stake]
    living: "They buy their meat from one old hunter, who has brought none for a week."
    hidden: "Each morning there is a new ring of {stakes|white stones|small dead birds} round the place, a little tighter."
    secret: "A hunter is warding them from a wight that only she has seen, and is running short of {wood|stones|birds}."
    rumour: "Somebody is laying a spell on {here}."
    truth: partly
    foes: [{creature: wight, layer: secret}]
  - when: not city, not major-city
    subjects: [wasp, paper]
    living: "They make baskets and wooden ware, and the stock crumbles in the hand."
    hidden: "Every scrap of {wood|cloth|thatch} is being shaved thin by night, and a grey dome is growing behind the midden."
    secret: "Five giant wasps are building. They sleep in smoke, and the paper is worth 60 gp to a scribe."
    rumour: "There is a new temple going up at {here}."
    truth: false
    gp: 60
    foes: [{creature: giant-wasp, number: 5, layer: secret}]
  - when: not city, not major-city
    subjects: [dowser, fraud]
    living: "They live on one good field, and have borrowed against it to buy spades."
    hidden: "A dowser has found {silver|a hot spring|a king's grave} under the best field, and they are digging up their own crop."
    secret: "He salted the hole. His partner will arrive next week to buy the hungry place cheap."
    rumour: "They have struck it rich at {here}."
    truth: false
  - when: not city, not major-city
    subjects: [horse, rider]
    living: "They dig wells and graves for the district, and are known for strong backs."
    hidden: "A saddled {warhorse|pony|mule} comes each dusk and kneels at a different door. Two have mounted, and not come back."
    secret: "It carries them to dig out its master, buried by a slip a mile off. He is long dead, and it will not let them stop."
    rumour: "Death rides a horse at {here}, and takes passengers."
    truth: false
    foes: [{creature: horse, peaceful: true}]
  - when: not city, not major-city
    subjects: [migration, herd]
    living: "They have built up a good trade in pots, on level ground that nobody else had claimed."
    hidden: "The old people say that the {beasts} will come through in thousands this week, as they do every sixty years. The place was built since."
    secret: "They are right. A line of fires, {a ditch|a wall of carts|one tame leader} and a night's work would turn the rush <dodge 2d6: if caught in it>."
    rumour: "There will be great hunting at {here}."
    truth: true
  - when: not city, not major-city
    subjects: [bone, dog]
    living: "They breed dogs that will fetch anything, and sell them at 12 gp."
    hidden: "The dogs keep bringing home {finger bones|gilt buttons|pieces of one skeleton}, which are found laid in order each morning."
    secret: "A skeleton knight is having itself fetched. Complete, it will {ask the way to a battle|demand its land back|name its murderer}."
    rumour: "They are building a man at {here}."
    truth: partly
    foes: [{creature: skeleton-knight, layer: secret, peaceful: true}]
  - when: not city, not major-city
    tone: comic
    subjects: [scarecrow, strike]
    hidden: "The scarecrows have come in from the fields, and want {boots|one day off in seven|faces}."
    secret: "The crows put them up to it, and have promised to observe the picket."
    rumour: "The harvest at {here} is held up by talks."
    truth: true
    foes: [{creature: scarecrow, number: 4, peaceful: true}]
  - when: not city, not major-city
    tone: comic
    subjects: [moon, pond]
    hidden: "They have caught the moon in {a trough|a rain barrel|a bucket}, put a lid on it, and are drafting their demands."
    secret: "It is a water spirit, playing along for the attention. It will flood the place if laughed at."
    rumour: "{here} has the moon, and will sell."
    truth: false
    foes: [{creature: undine, name: "Water spirit", layer: secret, peaceful: true}]
  - when: not city, not major-city
    tone: comic
    subjects: [hero, retirement]
    hidden: "A retired hero has settled here, and keeps slaying things: so far {a pump and two gates|the washing|a cow and its replacement}."
    secret: "She needs spectacles, and will fight anyone who says so. A pair presented as enchanted would do."
    rumour: "Monsters are thick round {here}, by one account."
    truth: false
    foes: [{creature: champion, name: "Retired hero", peaceful: true}]
  - when: not city, not major-city
    tone: comic
    subjects: [sheep, wolf]
    hidden: "The flock has gone up by three, and the new ones {have long noses|will not touch grass|howl}."
    secret: "Three wolves in fleeces came to steal, and have found that they like being looked after. Shearing is next week."
    rumour: "They have a fierce new breed of sheep at {here}."
    truth: partly
    foes: [{creature: wolves, number: 3, peaceful: true}]
  - when: not large
    to: wild
    subjects: [stone, throw]
    living: "They grow roots on open ground, and now work with one eye on the sky."
    hidden: "A carved {foot|ear|finger} the size of a cart has fallen close by, and another piece lands each week."
    secret: "A stone giant at {there} throws away her failures. She has no idea that anyone lives here, and hates to be interrupted."
    echo: "A stone giant carves a likeness of her dead son, and flings the spoiled parts towards {here}."
    rumour: "A god is falling to bits over {here}."
    truth: false
    echo_foes: [{creature: stone-giant, peaceful: true}]
  - to: ruin
    subjects: [key, parcel]
    living: "They keep remounts for travellers, and hold parcels until called for."
    hidden: "A dying rider left {a key|a sealed jar|half a mask} here, and three different people have since called, each claiming to be her sister."
    secret: "It opens a strongroom at {there}, with 300 gp. The {first|second|third} caller is an assassin, and is still watching."
    echo: "An odd-shaped hollow in a strongroom door has been freshly cleaned. Hoofprints lead towards {here}."
    rumour: "Something worth killing for has been left at {here}."
    truth: true
    gp: 300
    foes: [{creature: assassin, layer: secret}]
  - when: not large
    to: wild
    subjects: [smell, bait]
    living: "They pen stock for drovers, and no drover will now come near."
    hidden: "Beasts of prey have begun to gather outside, more each night, all facing {the same door|the midden|the woodpile}."
    secret: "A hunter at {there} buried a lure here, to draw them off {his traps|his flock|a cave that he wants}. It can be dug up and moved."
    echo: "A hunter who reeks of musk has the country to himself, and advises against visiting {here}."
    rumour: "Wolves are thick round {here}."
    truth: true
    foes: [{creature: wolves, number: 6}]
  - to: wild
    subjects: [thread, spider]
    living: "They spin a fine thread, and have lately been selling a finer one that they did not make."
    hidden: "Fine threads are found each dawn, tied to every {latch|sleeper's wrist|cooking pot}, and all running the same way."
    secret: "A thinking spider at {there} is {learning their habits|listening to their pulses|lonely, and listening to the talk}. Tugging a thread will open a conversation."
    echo: "A great spider sits with a foot on each of forty threads, and knows all the news of {here}."
    rumour: "Cobwebs are very bad this year at {here}."
    truth: true
    echo_foes: [{creature: sentient-spider, peaceful: true}]
  - to: wild
    tone: comic
    subjects: [map, error]
    hidden: "A new map shows this place as {a lake|a desert|'Here Be Dragons'}, and it is beginning to come true at the edges."
    secret: "The mapmaker, at {there}, uses enchanted ink and has never admitted a mistake."
    echo: "A mapmaker is drawing {here} from a comfortable distance."
    rumour: "{here} is not what it was."
    truth: true
  - to: wild
    tone: comic
    subjects: [bard, song]
    hidden: "A song about this place has caught on, and travellers come to {see the fool|ask for the three-legged bride|shout the chorus}."
    secret: "The bard, at {there}, was once refused a second helping. He has nine more verses, and can be bought with pie."
    echo: "A thin bard is looking for another rhyme for {here}."
    rumour: "Everything in the song about {here} is true."
    truth: partly
  - when: not lone
    to: wild
    subjects: [kite, spy]
    living: "They bleach linen in the open, and cannot bring it all in at night."
    hidden: "A {hawk|kite|small cloud} has hung over the same spot for six days, and things left out of doors are later stolen."
    secret: "A sorcerer at {there} sees through it, and directs three thieves. It can be shown whatever you like."
    echo: "A blindfolded sorcerer describes {here} aloud to three thieves."
    rumour: "There is a good omen over {here}."
    truth: false
    echo_foes: [{creature: sorcerer}, {creature: thieves, number: 3}]
  - when: not lone
    to: wild
    tone: dark
    subjects: [mercy, sickness]
    living: "They work a quarry whose dust ruins the lungs, and yet nobody here is ill."
    hidden: "The sick are carried off by night to {a healer|a holy spring|a better air}, and send back word that they are happy."
    secret: "The bearers leave them at {there}, and keep the fee. Five are alive, and have agreed what to do to the bearers."
    echo: "Five invalids from {here} live on roots among the bones of others, and are sharpening their crutches."
    rumour: "Nobody is ever ill for long at {here}."
    truth: partly
  - when: not lone
    to: living
    subjects: [wedding, dowry]
    living: "They have spent the year's earnings on one marriage, which is to end a feud."
    hidden: "The {bride|groom|priest} has not come, and the wedding feast has been kept warm for four days. The other family is armed."
    secret: "The missing one is held at {there} over {a stolen horse|an earlier marriage|an inn bill}, and 40 gp would settle it."
    echo: "Someone in wedding clothes is locked in a shed, and begs you to take word to {here}."
    rumour: "There is free food at {here}."
    truth: true
  - when: not lone
    to: wild
    tone: comic
    subjects: [twin, embassy]
    hidden: "An embassy of {frog-folk|very small people|something in hoods} has come to collect what was promised, and nobody likes to ask what."
    secret: "A drunk promised it at {there}, and wrote it on a rock: {the loan of a ladder|his hand in marriage|half of next spring}."
    echo: "A treaty with {here} is scrawled on a rock, and kept garlanded."
    rumour: "{here} has made a foreign alliance."
    truth: true
  - when: not large, not lone
    to: wild
    subjects: [shearing, thief]
    living: "They weave horsehair into sieves and bowstrings, and the stock is always short."
    hidden: "Someone cuts {the hair of sleepers|the tails of horses|a strip from every blanket}, a little each night."
    secret: "A prisoner in a shaft at {there} is making a rope, with the help of a tame weasel. He was put there for good reason."
    echo: "A courteous assassin at the foot of a shaft has twenty feet of odd rope. Tiny tracks run to {here}."
    rumour: "A witch is gathering hair at {here}."
    truth: false
    echo_foes: [{creature: assassin, peaceful: true}]
  - when: not large, not lone
    to: wild
    subjects: [drum, muster]
    living: "They are labourers on a hard master's land, and are worked until they drop."
    hidden: "Drums are heard each night, and the {old women|dogs|hired hands} have begun slipping out to them."
    secret: "A shaman at {there} is {curing their aches|raising a pack|teaching them their worth}, and means to ask one large favour."
    echo: "A shaman drums in a ring trodden flat by visitors from {here}."
    rumour: "Orcs are massing near {here}."
    truth: false
    echo_foes: [{creature: shaman, peaceful: true}]
  - when: not large
    to: wild
    subjects: [fog, cattle]
    living: "They keep cattle and carts for hire, and now chain both to the house."
    hidden: "A bank of fog comes by every third day, and when it lifts {a cow|a cart|a shed} is gone."
    secret: "Six bandits walk inside it, with a fog in a bag. They dry it out at {there}, where it could be stolen."
    echo: "Six bandits have a fog pegged out on a line, and goods from {here}."
    rumour: "The fog at {here} eats things."
    truth: partly
    echo_foes: [{creature: bandits, number: 6}]
  - when: not large
    to: ruin
    subjects: [lead, sickness]
    living: "They have rebuilt cheaply after a fire, and are too tired to work."
    hidden: "Since they began using {lead|tiles|jars} from a ruin, they have all been sleepwalking to the same spot and standing in ranks."
    secret: "An officer's ghost at {there} musters whoever holds army property. Anyone who outranks him may dismiss them."
    echo: "A ghost in a sash calls a roll of names from {here}."
    rumour: "{here} is raising an army."
    truth: partly
    echo_foes: [{creature: ghost, peaceful: true}]
  - when: not small, not camp
    to: wild
    subjects: [quarry, crack]
    living: "They are builders, and have a fine warm stone that nobody else can supply."
    hidden: "Every house built in the last ten years has begun to {sweat|hum|creep downhill}."
    secret: "The stone was cut at {there} from a sleeping earth spirit, which is pulling itself together. It would accept {salt|a lullaby|other stone}."
    echo: "A quarry face flinches when touched. The cart ruts run to {here}."
    rumour: "Houses are cheap at {here}."
    truth: true
    echo_foes: [{creature: gnome, name: "Earth spirit", peaceful: true}]
  - when: not small, not camp
    to: wild
    tone: comic
    subjects: [school, truant]
    hidden: "The schoolteacher has been replaced by {an owlbear|a bear|something with claws} in a gown. Results have improved, and parents are divided."
    secret: "The teacher changed places with it on purpose, and is very happy in its den at {there}. It is getting hungry."
    echo: "A teacher from {here} lies in a den, reading, and growls at callers."
    rumour: "The school at {here} is the strictest in the land."
    truth: true
    foes: [{creature: owlbear, name: "Beast in a gown", peaceful: true}]
  - when: large
    to: living, not small
    subjects: [caravan, insurance]
    living: "Caravans are fitted out and underwritten here. Guards are paid double, and one merchant never hires any."
    hidden: "Three caravans have been lost in a month, all carrying {silk|pepper|glass} for the same merchant, who has ordered a fourth."
    secret: "They carried sand, and he claims on the guild. The drivers, mourned as dead, are kept drunk at {there}."
    echo: "Nine carters from {here} have been drinking for weeks at somebody's expense, and want to go home."
    rumour: "Something on the road from {here} leaves no survivors."
    truth: false
  - when: large
    to: wild
    tone: comic
    subjects: [pigeon, post]
    hidden: "Every carrier pigeon now arrives with its message {improved|put into verse|marked out of ten}, and two firms have failed."
    secret: "A sphinx at {there} stops them for something to read. A library ticket would end it."
    echo: "A sphinx is going through the post from {here} with one inky claw."
    rumour: "Trust no letter from {here}."
    truth: true
    echo_foes: [{creature: sphinx, peaceful: true}]
  - when: river
    to: wild
    subjects: [dam, river]
    living: "They work a ferry and a fish weir on {river}, and both are high and dry."
    hidden: "{river} has dropped to a trickle, and they are out on its bed gathering {fish|lost rings|old weapons}."
    secret: "A slip has dammed a gorge at {there}. It will burst in three days unless it is let down gently <dodge 3d6: if below it>."
    echo: "A new lake is rising behind a bank of mud, which leaks towards {here}."
    rumour: "You can pick up treasure from the river bed at {here}."
    truth: partly
  - when: high
    to: wild
    subjects: [pass, guide]
    living: "They guide travellers over the heights, and are suspiciously cheap."
    hidden: "Their guides keep coming home alone, with {full purses|no memory of the trip|the travellers' boots on}."
    secret: "A manticore at {there} lets one go from each party, on condition that they bring another."
    echo: "A manticore lies above a narrow path, and greets guides from {here} by name."
    rumour: "The guides of {here} are the cheapest in the hills."
    truth: true
    echo_foes: [{creature: manticore}]
  - subjects: [lamp, shadow]
    living: "They dip candles, and are burning the whole stock themselves."
    hidden: "Shadows here have begun to point {at one spot|the wrong way|at whoever spoke last}, and feel cold to cross."
    secret: "A living shadow has got in among them and is recruiting. A ring of lamps at midnight would single it out."
    rumour: "You cannot tell the time by the sun at {here}."
    truth: true
    foes: [{creature: shadow, layer: secret}]
  - subjects: [hand, ring]
    living: "They copy letters and cut pens for the district."
    hidden: "Small things are being moved at night: {pens|knives|keys}, mostly, and always nearer to one bed."
    secret: "A crawling hand is trying to {write a warning|finish a murder|be let out}. Its ring, worth 70 gp, names its owner."
    rumour: "Something small walks about {here} at night."
    truth: false
    gp: 70
    foes: [{creature: crawling-hand, layer: secret}]
  - subjects: [day, repeat]
    living: "They live from day to day on a little milk and meal, which never seems to run out."
    hidden: "The same {stranger asks the way|jug breaks|bird strikes the door} every day at the same hour, and nobody here has grown a hair in a month."
    secret: "A little spirit is holding one day in place, because tomorrow {its friend dies|it must leave|the roof falls}. It would let go if that were seen to."
    rumour: "Nothing ever changes at {here}."
    truth: true
    foes: [{creature: little-spirit, layer: secret, peaceful: true}]
  - tone: comic
    subjects: [wish, fish]
    hidden: "Everything here is {made of gingerbread|slightly too large|upholstered}, since last week, and nobody will say why."
    secret: "It was the second of three wishes. The fish is in a bucket, and the wording of the third is still being argued."
    rumour: "{here} has come into money."
    truth: false
  - tone: comic
    subjects: [curse, rhyme]
    hidden: "Whoever sleeps here can speak only {in rhyme|in questions|in the manner of a herald} until noon <resist: unaffected>."
    secret: "A fairy was left off an invitation. There was no party, so one must now be held, for her to refuse."
    rumour: "They are very cultured at {here}."
    truth: partly
  - tone: comic
    subjects: [imp, contract]
    hidden: "An imp sits on the doorstep in tears, and {the milk has turned|the step is melting|callers are put off}."
    secret: "It must buy one soul by the new moon or be sent home. The contract does not say whose, or of what."
    rumour: "The powers of darkness are at the gates of {here}."
    truth: partly
    foes: [{creature: imp, peaceful: true}]
  - when: not lone
    subjects: [poison, cup]
    living: "They make pots with a new, bright glaze, and every house has some."
    hidden: "Three have fallen ill after {a christening|a card game|a wake}, and a fourth is being watched for not having done so."
    secret: "It is the glaze on {the loving cup|the new jug|the funeral plates}. The potter knows, and is leading the accusers."
    rumour: "There is a poisoner at {here}."
    truth: false
  - when: not lone
    subjects: [return, soldier]
    living: "They send their young away to the wars, and live on what is sent home."
    hidden: "A {husband|daughter|brother} has come home after twelve years, kinder than before and an inch shorter."
    secret: "It is a comrade, keeping a promise. The family knows, and is in terror because the real one has written."
    rumour: "The dead come home at {here}."
    truth: false
  - when: not lone
    subjects: [wall, handprint]
    living: "They trade from door to door, and half the doors are now shut to the rest."
    hidden: "Doors are being marked by night with {a red cross|a tally|an eye}, and the marked households are shunned."
    secret: "The marks are {a burglar's, for poor pickings|an avenger's, for the innocent|a child's, for those who fed her}. It is the others who should worry."
    rumour: "There is plague at {here}."
    truth: false
  - when: not lone
    subjects: [net, captive]
    living: "They net wildfowl, on poles as tall as trees."
    hidden: "They have netted {something with wings|something that speaks|something that weeps}, and are arguing over whether to sell it or burn it."
    secret: "It is a young harpy. Three more will come at dusk, and will bargain first if it is unhurt."
    rumour: "They have caught an angel at {here}."
    truth: false
    foes: [{creature: harpy, number: 3, layer: secret}]
  - when: not lone
    tone: dark
    subjects: [lottery, winter]
    living: "They have never had a bad harvest, and give freely to beggars."
    hidden: "They are unusually kind to one {old man|lame girl|stranger}, who has the best of everything and is never left alone."
    secret: "A wight is owed one life at the year's end. A volunteer may go instead, and nothing was said about going unarmed."
    rumour: "They are the kindest people alive at {here}."
    truth: partly
    foes: [{creature: wight, layer: secret}]
  - when: not lone
    tone: comic
    subjects: [beard]
    hidden: "Everyone has grown a {beard|tail|pair of antlers}, babies included, and those with the best are against a cure."
    secret: "An alchemist's sample case fell into the water butt. The antidote is one of eleven unlabelled bottles."
    rumour: "Dwarves have taken over {here}."
    truth: false
  - when: not lone
    tone: comic
    subjects: [manners, doorway]
    hidden: "Two people have been {giving way to each other in a doorway|refusing the last dumpling|saying goodbye} for three days, and are failing."
    secret: "Both are under oaths of courtesy, with champions to enforce them. Only a really gross rudeness by a stranger can free them."
    rumour: "A duel is in its third day at {here}."
    truth: partly
  - when: not lone
    tone: comic
    subjects: [goose, tyrant]
    hidden: "A goose holds {the only path to the water|the privy|the woodshed}, and people go in pairs, with a lid."
    secret: "It is sitting on a dragon's egg, which is nearly ready, and which will take after it."
    rumour: "A winged terror rules at {here}."
    truth: true
    foes: [{creature: goose, but: [greater, fearless]}]
  - when: not lone
    tone: comic
    subjects: [invisibility]
    hidden: "Someone has been {invisible|a foot off the ground|two inches tall} since the fair, and is taking advantage."
    secret: "The charm wears off at noon tomorrow, wherever he is. He plans to be somewhere very unwise."
    rumour: "Watch your plate at {here}."
    truth: true
  - when: not large, not lone
    subjects: [smith, iron]
    living: "They depend on one smith, whose work has begun to fetch ten times its old price."
    hidden: "Whatever the smith makes now {turns to point north|is warm for ever|cries when struck}, and she has stopped eating."
    secret: "Her new iron is from a fallen star, which wants to be put back together. Buyers are being drawn here, armed."
    rumour: "Magic blades are made at {here}."
    truth: partly
  - when: not large, not lone
    subjects: [loft, fever]
    living: "They sell bread and fodder to travellers, and are known for asking everyone in."
    hidden: "They bring you food on a long pole, and say that {fever|a birth|a holy fast} forbids you to come nearer."
    secret: "Four bandits are indoors with the children. The food is arranged to spell a word."
    rumour: "There is sickness at {here}; keep off."
    truth: false
    foes: [{creature: bandits, number: 4, layer: secret}]
  - when: not large, not lone
    tone: comic
    subjects: [inspector, sham]
    hidden: "They have heard that an inspector is coming, and have {hidden every pig|painted the grass|borrowed some prettier neighbours}. They think that it is you."
    secret: "The real one came last week, was taken for a tramp, and is locked in the shed, making notes."
    rumour: "Strangers are treated like kings at {here}."
    truth: true
  - when: not large, not lone
    tone: comic
    subjects: [monster, sham]
    hidden: "The local monster has died, and they take turns in its skin to keep {the visitors coming|the tax collector off|its widow from finding out}."
    secret: "A famous slayer arrives tomorrow. They need someone who can lose convincingly and live."
    rumour: "The beast of {here} has been seen smoking a pipe."
    truth: true
    foes: [{creature: champion, name: "Famous slayer", layer: secret, peaceful: true}]
  - when: not large
    subjects: [roof, stone]
    living: "They dig sand from under their own yards, and sell it to glassmakers."
    hidden: "Stones fall on the roofs each night, {warm|wet|each with a letter scratched on it}, from no direction."
    secret: "A poltergeist is trying to get them out before {the ground opens|the bank gives way|a certain guest arrives}, which is in four days."
    rumour: "It hails rocks at {here}."
    truth: true
    foes: [{creature: poltergeist, layer: secret, peaceful: true}]
  - when: not large
    subjects: [vine, gift]
    living: "They grow flowers for scent, and have never had such a year."
    hidden: "A creeper planted {on a grave|for a wedding|against the damp} has reached every window, and a lamb was found in it, crushed."
    secret: "It is a strangling vine, and will close on all the beds in one night. Its root is round {a skull|a rival's charm|a jar of blood}."
    rumour: "The flowers at {here} are worth the journey."
    truth: partly
    foes: [{creature: strangling-vine, layer: secret}]
    climates: [mild, hot]
  - when: not large
    tone: comic
    subjects: [mole, lawn]
    hidden: "Everything has sunk by a foot, and {the cow|grandmother|the ladder} by rather more."
    secret: "A giant mole has fallen for the sound of the churn, and circles beneath it. It would follow the churn anywhere."
    rumour: "The people of {here} are getting shorter."
    truth: false
    foes: [{creature: giant-mole, layer: secret, peaceful: true}]
  - when: not small, not city, not major-city
    subjects: [mill, flour]
    living: "They all depend on one mill, whose bread has lately been very cheap."
    hidden: "The mill has begun turning by night, and in the morning there is a sack of {grey|red|glittering} flour that nobody brought."
    secret: "Three ghouls rent it to grind {bones|something fresher|a stolen idol}. The miller has sold some by mistake."
    rumour: "The bread at {here} is not made of corn."
    truth: true
    foes: [{creature: ghouls, number: 3, layer: secret}]
    features: [{words: "mill", symbol: mill}]
  - when: not small, not city, not major-city
    subjects: [fair, wrestler]
    living: "They love a wager, and the fields are short of hands because of it."
    hidden: "A travelling {wrestler|archer|dice player} has beaten all comers, and won a year's service from each. They leave on market day."
    secret: "She is a fey knight, and cannot refuse double or quits. She loses her skill if {lifted off the earth|given iron to hold|called by name}."
    rumour: "There is a great prize to be won at {here}."
    truth: partly
    foes: [{creature: fey-knight, peaceful: true}]
  - when: not small, not city, not major-city
    subjects: [pond, reflection]
    living: "They polish mirrors, and test each against the pond."
    hidden: "The pond reflects the place {in flames|empty, with the doors open|under a strange flag}, and a little more clearly each day."
    secret: "It shows next month. A face at one window, in the reflection, is that of {the careless baker|the carrier of a fever|the traitor}."
    rumour: "You can see your future in the pond at {here}."
    truth: true
    features: [{words: "pond", symbol: pond}]
  - when: not small, not city, not major-city
    tone: comic
    subjects: [band, music]
    hidden: "The band has been practising for {a royal visit|a funeral|a contest}, and the dead have got up to complain."
    secret: "Eight skeletons will lie down again when the tune is played right once. The trouble is the founder's nephew, on the horn."
    rumour: "The music at {here} would wake the dead."
    truth: true
    foes: [{creature: skeleton, number: 8, peaceful: true}]
  - when: not small, not city, not major-city
    tone: comic
    subjects: [witch, vacancy]
    hidden: "Their witch has retired, and they have nobody to blame. People are having to {apologise|mend things|look at their own conduct}."
    secret: "They will pay 5 gp a week and a cottage to anyone who can cackle. The last applicant was real, and took rejection badly."
    rumour: "{here} is looking for a witch."
    truth: true
    foes: [{creature: witch, layer: secret}]
  - when: not small, not monastery, not camp
    subjects: [lock, burglar]
    living: "They hold a gate on a trade route, and live on its tolls."
    hidden: "Houses are being broken into, and something is left: {a cradle|a bloody knife|a purse of foreign gold}."
    secret: "A spy is laying evidence against six people, who will be denounced together. They are the six who hold the gate keys."
    rumour: "The burglars at {here} bring presents."
    truth: true
    foes: [{creature: spies, layer: secret}]
  - when: not small
    subjects: [preacher, end]
    living: "They were thrifty traders until this month. Now the shops stand open and unwatched."
    hidden: "A preacher has named the day of {the flood|the fire|the judgement}, and people are giving away all that they own."
    secret: "Five cultists are collecting it, and have laid in {sluice keys|oil|trumpets and masks} so as not to disappoint."
    rumour: "You can have a house for the asking at {here}."
    truth: partly
    foes: [{creature: cultists, number: 5, layer: secret}]
  - when: not small
    subjects: [apprentice, guild]
    living: "They dye cloth, and the worst of the work is done by bound children."
    hidden: "The apprentices have shut themselves in {the dye works|the granary|a master's house}, with torches, over the death of one of them."
    secret: "He was killed by {an unfenced vat|a master's son|their own initiation}, and the one witness is inside, afraid to speak."
    rumour: "{here} is in the hands of boys."
    truth: partly
    foes: [{creature: mob, name: "Apprentices", peaceful: true}]
    tone: dark
  - when: not small
    tone: dark
    subjects: [physician, cure]
    living: "They lodge the patients of a famous physician, and few ever ask for the bill."
    hidden: "A physician cures {grief|fear|bad temper} with one small cut behind the ear. The cured sit in rows, in the sun."
    secret: "What she takes out is kept alive in jars, and sold to a mind-eater. It can be put back within the month."
    rumour: "They can cure any sorrow at {here}."
    truth: partly
    foes: [{creature: mind-eater, layer: secret}]
  - when: not small
    tone: comic
    subjects: [queue]
    hidden: "A queue has formed, four days long, and nobody in it knows what for. Places change hands at 5 gp."
    secret: "At the front is a man who stopped to {tie his shoe|read a notice|think}, and is now too frightened to move."
    rumour: "Something wonderful is being given out at {here}."
    truth: false
  - when: not small
    tone: comic
    subjects: [rat, piper]
    hidden: "A piper was paid to lead away the rats, and has led away {the lawyers|the husbands|the furniture} instead."
    secret: "He is outside with them, and will bring them back unless he is paid. The rats have contributed."
    rumour: "{here} has never been so pleasant."
    truth: true
  - when: not small
    tone: comic
    subjects: [golem, order]
    hidden: "A clay servant was told to {sweep up|fetch water|paint everything that stands still}, by an owner who has since died."
    secret: "It will obey anyone in her hat. She was buried in it, as she had asked."
    rumour: "Keep moving at {here}."
    truth: true
    foes: [{creature: clay-golem, peaceful: true}]
  - when: large
    subjects: [bath, eel]
    living: "People come from all over {province} for its warm baths, at 1 gp a day."
    hidden: "Bathers at the public baths come out {with ring-shaped bruises|a good deal paler|one fewer than went in}, and the owner blames the soap."
    secret: "Four giant leeches live in the warm pipes. The owner sells what he wrings from them to a vampire's servant."
    rumour: "The baths at {here} take weight off you."
    truth: true
    foes: [{creature: giant-leech, number: 4, layer: secret}]
  - when: large
    subjects: [play, actor]
    living: "It lives by its theatres, and an actor can earn 10 gp a night."
    hidden: "Whoever plays the {king|ghost|bride} in the new play dies as the part does. It is sold out, and a stranger is wanted for the role."
    secret: "The play tells of a real murder. The murderer has a box, and acts before the last speech can name him."
    rumour: "There is a cursed play at {here}."
    truth: partly
    foes: [{creature: assassin, layer: secret}]
  - when: large
    subjects: [street, map]
    living: "Every foot of ground here is built on, and surveyors are paid better than judges."
    hidden: "A street has appeared between two others, with {shops that take only teeth|its lamps lit at noon|everyone's childhood home in it}. It is narrower each day."
    secret: "It closes in five days, with whoever is inside. Eleven people will not come out, and their families offer 20 gp a head."
    rumour: "There is more of {here} than there used to be."
    truth: true
    gp: 220
  - when: large
    tone: comic
    subjects: [guild, thief]
    hidden: "The {thieves|beggars|assassins} are on strike, and the watch, facing dismissal, has begun doing the work itself."
    secret: "Both sides would accept an outside mediator. Each will try to bribe that person with the same stolen 100 gp."
    rumour: "Crime at {here} has become very amateur."
    truth: true
    gp: 100
  - when: large
    tone: comic
    subjects: [wizard, parking]
    hidden: "A wizard's tower has landed across the main street, with a note: '{Back in five minutes|Delivering|Broken down}'. That was in spring."
    secret: "The wizard is stuck in a bottle on the top floor. The fines stand at 200 gp, and go to whoever serves the notice."
    rumour: "You cannot get a cart through {here}."
    truth: true
    gp: 200
    features: [{words: "tower", symbol: tower}]
  - when: large, not anarchy
    subjects: [seal, order]
    living: "It is a place of clerks, where nothing is done without a sealed paper."
    hidden: "Orders under the seal of {ruler} have begun to {free prisoners|pull down houses|move the guards}, and nobody dares to query one."
    secret: "A clerk has a copy of the seal, and is clearing a path for {her lover's escape|a tunnel|a robbery}. The last order is for tonight."
    rumour: "The government of {here} has gone mad."
    truth: false
  - when: large, not anarchy
    tone: comic
    subjects: [tax, window]
    hidden: "A tax on {stairs|doors|left shoes} has been announced, and the lengths gone to in avoiding it have filled the infirmary."
    secret: "It is a copying error for '{stars|boars|left stews}'. The clerk will pay 30 gp to have the original altered before {ruler} sees it."
    rumour: "They have strange ways of getting about at {here}."
    truth: true
    gp: 30
  - when: coast
    subjects: [tide, door]
    living: "They comb the shore of {water}, and have built their newest houses on old footings."
    hidden: "Each night the water leaves {a door|a pew|a cradle} on the shore, from the same drowned house, and last night a lit lamp."
    secret: "Six drowned dead are moving back ashore, and sending the furniture first. Someone has built on their plot."
    rumour: "There is good salvage at {here}."
    truth: true
    foes: [{creature: drowned-dead, number: 6, layer: secret}]
  - when: coast
    tone: comic
    subjects: [mermaid, song]
    hidden: "A siren has settled offshore, and sings so {flat|loudly|much about her former husband} that boats go miles round."
    secret: "She has never wrecked anyone, and cannot go home until she does. An old hulk and some acting would serve."
    rumour: "No ship will call at {here}."
    truth: true
    foes: [{creature: siren, peaceful: true}]
  - when: wooded
    subjects: [tree, march]
    living: "They fell timber, and have cut more this year than in the last ten."
    hidden: "The trees stand a pace nearer each morning, and one has {an axe|a swing|a noose} in its branches."
    secret: "A walking tree has come for {the hand that held it|the child who has stopped visiting|whoever hanged an innocent on it}. The rest are only company."
    rumour: "The forest is swallowing {here}."
    truth: true
    foes: [{creature: walking-tree, layer: secret, peaceful: true}]
  - when: open
    subjects: [grass, fire]
    living: "They graze sheep on dry grass, and keep buckets filled at every door."
    hidden: "Rings of burnt grass appear each night, {in a line towards the stores|round the sleeping herds|in pairs, like footprints}, and the wind is rising."
    secret: "A hell hound has slipped its chain, and is looking for a master. It obeys whoever dares to take the collar <endure 1d6>."
    rumour: "Fairies dance at {here}."
    truth: false
    foes: [{creature: hell-hound, layer: secret}]
  - when: no-undead, not steading, not lair
    subjects: [trance, burial]
    living: "They make coffins and shrouds, and bury quickly."
    hidden: "Someone sat up at {her own funeral|the laying-out|the graveside}, and by law must be burned as undead. The wood is being stacked."
    secret: "She was drugged by {her heir|her doctor|herself, to escape a marriage}. The dregs would prove it, on a volunteer."
    rumour: "The dead are rising at {here}."
    truth: false
  - when: no-undead, not steading, not lair
    tone: comic
    subjects: [vampire, denial]
    hidden: "A respected resident has not {breathed|eaten|been seen by day} for six years, and a new official has begun to notice."
    secret: "Everyone knows that he is a zombie. He is the only one who understands the drains, and they need him got through an examination."
    rumour: "The law is winked at in {here}."
    truth: true
    foes: [{creature: zombies, layer: secret, peaceful: true}]
  - when: small
    subjects: [beam, beetle]
    living: "They season timber in the rafters, and it has all turned to dust."
    hidden: "A ticking in the timbers has grown so loud that they {must shout to be heard|sleep in the cart|have sent the children away}."
    secret: "Two giant beetles have eaten all but the paint. A slammed door will bring the roof down <dodge 2d6>."
    rumour: "A death is foretold at {here}."
    truth: partly
    foes: [{creature: giant-beetle, number: 2, layer: secret}]
  - when: small
    subjects: [purse, find]
    living: "They burn charcoal, which has never paid for more than bread."
    hidden: "They have {new boots|a fine horse|glass in the windows}, and jump at every hoofbeat."
    secret: "They found a dead highwayman's 250 gp, and have spent sixty. His two partners are working along the valley, door by door."
    rumour: "Someone at {here} has had a legacy."
    truth: false
    gp: 190
    foes: [{creature: highwaymen, number: 2, layer: secret}]
  - when: small
    subjects: [cradle, owl]
    living: "They sew feathers into cloaks and quilts, and one of the household is missing."
    hidden: "A huge owl sits on the roof all day, and drops {mice|rabbits|stolen loaves} down the smoke hole."
    secret: "It is {the mother of the house|a missing son|the rightful owner}, changed by a feather cloak whose clasp has stuck. Those below have sent for an archer."
    rumour: "A bird of ill omen has settled on {here}."
    truth: false
    foes: [{creature: giant-owl, peaceful: true}]
  - when: small
    tone: comic
    subjects: [sword, stone]
    hidden: "A sword has turned up, stuck in {the chopping block|the only gate|the cheese}, and claimants to some throne are camped all over the beans."
    secret: "It comes out easily, with a twist. The cook uses it daily, puts it back, and does not want to be queen."
    rumour: "The true king will be found at {here}."
    truth: partly
  - when: small
    tone: comic
    subjects: [bear, lodger]
    hidden: "A bear has {got into the best bed|taken over the cooking|come to the table every night for a month}, and they are too polite to mention it."
    secret: "They believe that it is an uncle, under a spell. The uncle comes home tomorrow."
    rumour: "There is an enchanted man at {here}."
    truth: false
    foes: [{creature: bear, peaceful: true}]
  - when: small, not lone, not monastery
    subjects: [elopement, ladder]
    hidden: "A {daughter|son|widowed mother} goes out each night, and comes back with {wet hair|singed eyelashes|earth under the nails}."
    secret: "The lover is {a river spirit|a fire spirit|two years buried}, and has proposed. The wedding would be fatal, and the lover does not know it."
    rumour: "There will be a wedding soon at {here}."
    truth: partly
  - when: small, not lone, not monastery
    tone: comic
    subjects: [baby, strength]
    hidden: "The baby has begun to {lift the cow|prophesy|fly}, and is teething."
    secret: "A god's child was left here by mistake. Its nurse is on the way, with the right baby, whom she has come to prefer."
    rumour: "A hero has been born at {here}."
    truth: partly
  - when: small, not lone
    subjects: [harvest, hireling]
    living: "They have cleared and walled more ground this year than in the twenty before."
    hidden: "A hired hand does the work of ten, and asks only for {what is behind the door|the first thing born in spring|a handshake at the end}. The term is up this week."
    secret: "He is a devil. The bargain fails if he is set one honest task that he cannot finish."
    rumour: "They have a wonderful worker at {here}."
    truth: true
    foes: [{creature: devil, layer: secret, peaceful: true}]
  - when: not city, not major-city
    subjects: [ash, footprint]
    living: "They are known for their good health, and hire out as nurses."
    hidden: "Each dawn there are bare footprints on {the roofs|the ceilings|top of the water trough}, going from sleeper to sleeper."
    secret: "A vampire's thrall is choosing for a master who arrives at the new moon. She would give him up for a cure."
    rumour: "Someone at {here} walks in their sleep."
    truth: false
    foes: [{creature: vampire-thrall, layer: secret}]
  - when: not city, not major-city
    tone: comic
    subjects: [unicorn, pest]
    hidden: "A unicorn has got into the {cabbages|laundry|beer}, and nobody here is qualified to approach it, to general surprise."
    secret: "It cares nothing for purity, and goes to anyone with a carrot. Several marriages would be saved by saying so."
    rumour: "There has been a great scandal at {here}."
    truth: true
    foes: [{creature: unicorn, peaceful: true}]
  - when: not city, not major-city
    tone: comic
    subjects: [snail, siege]
    hidden: "A snail the size of a barn is charging the place, and will arrive in nine days. There is panic."
    secret: "It is making for {the lettuces|a mate, painted on a sign|the spot where it hatched}. The salt merchant has been steering it."
    rumour: "{here} is doomed, eventually."
    truth: true
    foes: [{creature: dragon-snail, name: "Great snail"}]
