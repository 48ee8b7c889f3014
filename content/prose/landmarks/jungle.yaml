landmarks:
  - name: "The Clay Lick"
    when: jungle
    to: wild
    landmark: "A **red clay bank** is covered with macaws, all talking. None of it is in any living language."
    hidden: "They had it from a people who died out. A week's listening gives enough to {read their inscriptions|command their stone guardians|follow their last quarrel}."
    secret: "One old bird has the directions to the treasury, near {there}, and says them only when {it thunders|a child cries|someone is dying}."
    echo: "It opens to words that only the parrots at {here} still know. There is 300 gp behind it."
    subjects: [parrot, speech]
    arrival: "A stone door, carved with an ear, stands near {spot}."
    gp: 300

  - name: "The Devil's Garden"
    when: jungle
    to: living
    landmark: "In the midst of the tangle is a **clean grove of one kind of tree**, with bare earth between. It looks like a perfect camp."
    hidden: "Lemon-scented ants live in the stems, and poison everything else that takes root. They count anything that lies still for an hour <endure 2d6>."
    secret: "A queen in a hollow twig will clear any field in a season, and sells for 100 gp. One went to {there}, and has finished the field."
    echo: "A ring of dead ground is spreading from a twig that was brought from {here}."
    subjects: [ant, tree]
    gp: 100

  - name: "The Sky Well"
    when: jungle
    to: living
    landmark: "A **round shaft of green water**, sixty feet across, opens in the forest floor. Roots hang to it like ropes."
    hidden: "Jade and gold worth 600 gp lie on a cone of bones, five fathoms down. Whoever is thrown in at dawn and is still afloat at noon is asked for a prophecy, and believed."
    secret: "An eel as long as a canoe lives in a side passage. The last survivor, now an oracle at {there}, bought her life with a promise of twelve more."
    echo: "The oracle names one victim a month for {here}, and never sleeps near water."
    subjects: [sinkhole, offering]
    gp: 600
    foes: [{creature: giant-eel, but: [greater], layer: secret}]
    hoard: "on the cone of bones"
    below:
      built: cistern
      fall: flood
      cause: "The rain priests lived under the well, until their prayers were answered."
      way: "shaft"
      way_in: "A ledge behind the hanging roots leads into the rock."
      secret: {name: "Prompter's Cell", shows: [pool, bench], seen: "A **dry seat** is hidden beside the water, behind a curtain of stone", retold: "An eel as long as a canoe lives in the water. The last survivor, now an oracle at {there}, bought her life with a promise of twelve more.", text: "It attacks the heaviest swimmer, and a goat would satisfy it. The offerings, 600 gp, lie five fathoms down. A voice from the seat booms up the shaft, and is taken for a god's."}
      clues: ["a cork belt, painted to look like gold", "a list of safe predictions, headed *to be whispered to the swimmer*", "a jade bead with an eel's tooth stuck in it"]

  - name: "The Fig's Tenant"
    when: jungle
    landmark: "A strangler fig has made a **hollow lattice**, a hundred feet high, in the exact shape of {a tower|a standing woman|a stair}. What it grew on has gone."
    hidden: "It can be climbed inside. At the top, gripped in the wood, is the only piece left: {a gilt weathervane|a jade eye|a door, shut}, worth 250 gp."
    secret: "The fig has started on the climbers' route, and closes a foot an hour behind anyone who takes it <struggle 1d6: be held>."
    subjects: [fig, statue]
    gp: 250
    foes: [{creature: strangling-vine, number: 2, layer: secret}]
    hoard: "grown into the wood, with its owners"

  - name: "The Rubber Ball Court"
    when: jungle
    landmark: "Two **sloping stone walls** face each other across a strip of clipped grass. A black ball lies in the middle, still rocking."
    hidden: "Whoever touches it has challenged the home side, who come up at dusk: four skeletons in hip pads. The stake is {a head|a shadow|a year}, against 400 gp of jade."
    secret: "The ball has the skull of their last opponent inside, and will cheat for anyone who promises it burial."
    rumour: "Don't kick anything at {here}."
    truth: true
    subjects: [game, head]
    gp: 400
    foes: [{creature: skeleton, number: 4, name: "Home side", but: [fast], peaceful: true}]

  - name: "The Crossed Spears"
    when: jungle
    to: living
    landmark: "Two **spears are crossed** over the path, with a red feather. Beyond them the path is swept."
    hidden: "The people past this point want no visitors, and shoot well. Goods left here are taken, boiled, and paid for in {arrow poison|fever bark|gold dust}."
    secret: "They are forty, and were four thousand before the last visitor. A preacher from {there} is on the way with blankets and a cough."
    echo: "A kindly preacher with a cough is hiring porters for {here}."
    subjects: [warning, tribe]
    foes: [{creature: hunter, number: 12, but: [venomous], peaceful: true}]

  - name: "The Marble Playhouse"
    when: jungle
    landmark: "A **marble playhouse** stands in the forest, with trees growing through the boxes. There has never been a town."
    hidden: "Its builder, {person}, has waited thirty years for a company, and pays 200 gp for any performance. The audience is howler monkeys, who know the classics."
    secret: "A bad notice takes the form of {fruit|dung|masonry} <dodge 1d6>. After a good one they carry the tune across the whole forest by morning, with any message that is in it."
    subjects: [theatre, planter]
    tone: comic
    who: "ruined planter"
    wants: "an opening night"
    gp: 200

  - name: "The Boiling Stream"
    when: jungle
    to: living
    landmark: "A **stream runs boiling** between green walls, under its own cloud. Cooked frogs turn in the eddies."
    hidden: "The only crossing is a slick log <dodge 3d6>. A healer on the far side cures {fever|worms|grief} with the steam, and will not cross."
    secret: "It comes from the mouth of a stone serpent, which is cooling. Someone has taken the ruby from its throat, and is trying to keep it in a wet sack at {there}."
    echo: "A man back from {here} has burned down two lodgings, and asks 500 gp for what is in his sack."
    subjects: [steam, cure]
    gp: 500

  - name: "The Jaguar's Hammock"
    when: jungle
    to: living
    landmark: "An **old man lies in a hammock**, deeply asleep, with a boy fanning off the flies. His feet twitch."
    hidden: "He is out being a jaguar, and has been since the rains. Fresh wounds appear on him, and the boy dresses them."
    secret: "He has forgotten that he is a man, and begun on the people of {there}. Killing the cat kills him; it will come home if it hears its wife's voice."
    echo: "A jaguar with a man's earring has taken three people. Its tracks lead towards {here}."
    subjects: [jaguar, shaman]
    echo_foes: [{creature: tiger, name: "Jaguar", but: [lesser]}]

  - name: "The Hissing Rope"
    when: jungle
    landmark: "A **black rope as thick as a thigh** crosses the path, hissing. Every beast in the forest is going the other way."
    hidden: "The column ends in a hollow tree, in a ball of ants that has closed round {an idol|a knight's armour|a strongbox} worth 300 gp. They leave it bare for an hour at noon."
    secret: "Villagers pay to have it led through their houses, which it cleans of all vermin. It follows a dragged carcass, and would follow one into any fortress."
    subjects: [ant, column]
    gp: 300
    foes: [{creature: crawling-swarm, number: 3, name: "Army ants", layer: landmark}]
    hoard: "inside the ball"
    way_out: "They will not cross ash or running water."

  - name: "The Stone Heads"
    when: jungle
    to: wild
    landmark: "A **basalt head**, nine feet high, scowls out of the leaf mould. It wears a helmet."
    hidden: "The rest of him is there too, standing. He can speak if the earth is dug from his jaw, and asks {who won|for his nose to be scratched|whether it is safe yet}."
    secret: "He is one of a set, sunk by a trick. He knows where the other, near {there}, keeps 300 gp, and tells it in return for having an insult delivered."
    echo: "It has been composing a reply to the head at {here} for a thousand years, and has 300 gp under its tongue."
    subjects: [head, king]
    arrival: "A great stone head lies on its ear near {spot}."
    gp: 300
    tone: comic
  - name: "The Canopy Village"
    when: jungle
    landmark: "**Ladders that stop forty feet short of the ground** hang from the tallest trees. Smoke and laughter come from above."
    hidden: "The people think the ground is the land of the dead, and visitors ghosts. They lower food, and messages for their late relations."
    secret: "A child who fell last month is alive at the foot, and they will not have her back. She must be seen to be born again, which needs a rope, a basket and someone to play the midwife."
    rumour: "There are people at {here} who have never touched the earth."
    truth: true
    subjects: [tree, taboo]

  - name: "The Black Earth"
    when: jungle
    to: living
    landmark: "An acre of **black soil**, full of potsherds, lies amid the red. Fruit trees crowd it."
    hidden: "It is alive, and grows back when dug. A sackful makes any field bear threefold, and sells for 30 gp."
    secret: "It must be fed {ashes and fish bones|a broken pot a day|the household's dead}, or it goes looking. A farmer at {there} has ten sacks, and no instructions."
    echo: "A field dressed with earth from {here} has moved six feet towards the house."
    subjects: [soil, garden]
    gp: 300
    echo_foes: [{creature: bog-mound, name: "Hungry field", but: [lesser]}]

  - name: "The Climbing Sickness"
    when: jungle
    to: living
    landmark: "**Bodies cling to the tops of the tallest trees**, by their teeth. An orange stalk grows from each neck."
    hidden: "Their packs lie at the foot, with 250 gp. Dust sifts down at noon, and whoever breathes it longs for a view <endure: start climbing in three days>."
    secret: "Smoke and a shaved, salted scalp cure it. One of the party got home to {there}, and has been asking about the tallest roof."
    echo: "A porter back from {here} has a stiff neck, and has taken to sleeping on the roof, above the market."
    subjects: [fungus, corpse]
    tone: dark
    gp: 250

  - name: "The Sloth Post"
    when: jungle
    to: living
    landmark: "A **sloth wearing a satchel** hangs over the path. It is green with moss, and is going as fast as it can."
    hidden: "The letter is marked urgent, and is eleven years old. It {warns of a poisoning|accepts a proposal|grants a pardon}. The sloth will not give it up, but can be carried."
    secret: "It is not too late, for the matter has been held over at {there}, pending the post. The fee on delivery has been gathering interest, and stands at 150 gp."
    echo: "Someone goes to the gate each morning to ask if there is anything from {here}."
    subjects: [sloth, letter]
    tone: comic
    gp: 150

  - name: "The Helmet Orchard"
    when: jungle
    to: living
    landmark: "Huts stand under a **tree with spiked fruit** as big as heads. Everyone wears a wooden helmet, and the smell is like a drain."
    hidden: "A fruit is worth 20 gp, and must be let fall <dodge 2d6: if bareheaded>. Whoever has tasted one will do nearly anything for another."
    secret: "That includes a tiger, an elephant and a judge from {there}, who all wait here under truce. One fruit is left."
    echo: "No case has been heard for a month. The judge is at {here}, for his health."
    subjects: [fruit, tiger]
    tone: comic
    foes: [{creature: tiger, layer: secret, peaceful: true}, {creature: elephant, layer: secret, peaceful: true}]

  - name: "The Vine Divers"
    when: jungle
    landmark: "A **tower of lashed poles**, eighty feet high, stands over a patch of dug earth. Vines dangle from it."
    hidden: "Divers leap with a vine on each ankle, and the yams grow as well as the dive was close. A stranger who tries is kin for life <dodge 3d6>."
    secret: "The measurer has cut one vine a yard long, for {his daughter's suitor|the chief's heir|whoever goes third}. His assistant knows, and is trying to catch someone's eye."
    subjects: [tower, harvest]

  - name: "The Ship in the Trees"
    when: jungle
    landmark: "A **ship stands on a hillside**, half way up, in a cradle of rotten tackle. Orchids hang from the yards."
    hidden: "Her captain, {person}, is hauling her over to another river, and has four men left of three hundred. He offers shares in {a golden city|a spice monopoly|the far shore}."
    secret: "There is no other river. The four have known for a year, and let her down a little each night, since he shoots doubters. Her brass is worth 400 gp."
    subjects: [ship, portage]
    who: "ship's captain"
    creature: captain
    wants: "more hands on the rope"
    gp: 400

  - name: "The Frog Keeper"
    when: jungle
    to: living
    landmark: "**Tiny bright frogs** sit in cups of leaves, each tethered by a hair. A woman in gloves goes among them with a dropper."
    hidden: "A dart wiped on one will {stop a heart|bring a day's sleep|loosen a tongue}, and costs 25 gp. Touching is unwise <endure 3d6>."
    secret: "They are harmless unless fed a certain beetle, and the beetles have failed. The last dozen darts, sold to someone at {there}, are harmless."
    echo: "A nervous servant has a dart from {here}, and is staking everything on it."
    subjects: [frog, poison]

  - name: "The Backward Feet"
    when: jungle
    landmark: "**Small bare footprints** lead away from a great buttressed tree, and hunters follow them gladly."
    hidden: "The maker's feet are on backwards, so they lead to where he was. He beats the buttresses before a storm, and can be delayed for hours by a knotted vine."
    secret: "He is a red-haired boy on a boar, and loses for ever anyone who kills {a mother with young|more than can be carried|for feathers} <resist: be lost for a week>. Six such are still going round, and would pay 200 gp."
    subjects: [tracks, guardian]
    gp: 200
    foes: [{creature: guardian-spirit, name: "Backward boy", but: [mounted], layer: secret, peaceful: true}]

  - name: "The Swiftlet Cave"
    when: jungle
    landmark: "**Rattan ladders** go up two hundred feet into the dark of a cave mouth. The floor moves with cockroaches."
    hidden: "The white nests on the roof fetch 300 gp a basket, for soup. The gatherers never say {fall|blood|down} here, and will cut the ladder under anyone who does <dodge 6d6>."
    secret: "Something on the roof takes one climber a season, and the owner has agreed the number with it. It prefers strangers, and he is hiring."
    subjects: [nest, ladder]
    gp: 300
    foes: [{creature: ceiling-lurker, layer: secret}]
    hoard: "on a ledge above the highest ladder"

  - name: "The Old Man's Umbrella"
    when: jungle
    to: living, not lone
    landmark: "A **red ape** sits under a leaf, washing a shirt. Behind it is a tidy camp, with a writing desk."
    hidden: "The naturalist who came to study it died two years ago. It has kept up the journal, and the entries have improved."
    secret: "Apes can all talk, and hide it for fear of being put to work. This one has been elected to a learned society at {there}, and needs someone to go and be him."
    echo: "A medal and 200 gp await the author of some remarkable letters from {here}."
    subjects: [ape, scholar]
    tone: comic
    gp: 200
    foes: [{creature: ape, but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Gold Washers' Pit"
    when: jungle
    landmark: "A **raw red pit** has been torn in the forest, and men the same colour climb out of it on ladders."
    hidden: "A day's digging yields 2d6 gp, and a day's food costs 10. Six guards see that nobody leaves in debt."
    secret: "The gold gave out long ago. The storekeeper sows the same 300 gp of dust every night, and an old digger has begun to recognise the grains."
    rumour: "They are digging up fortunes at {here}."
    truth: false
    subjects: [gold, fever]
    gp: 300
    foes: [{creature: thugs, number: 6, name: "Store guards"}]
    hoard: "under the store's counter"

  - name: "The Patterned Bridge"
    when: jungle
    landmark: "A **mossy trunk** spans a ravine, with a handrail tied along it. It has a pattern."
    hidden: "It is a python, digesting, and has been safe to cross for eight months. The bulge in the middle is nearly gone."
    secret: "The bulge was {a tax collector|a bride's uncle|an envoy} with 350 gp on him. The villagers who put up the rail are looking for someone else, to keep the bridge open."
    rumour: "There is a good bridge at {here}, for now."
    truth: partly
    subjects: [python, bridge]
    gp: 350
    foes: [{creature: giant-serpent, name: "Great python", but: [slow], peaceful: true}]

  - name: "The Soldier Who Stayed"
    when: jungle
    to: living
    landmark: "**Sharpened stakes**, very well kept, guard a hill in the forest <dodge 2d6>. A flag of patches flies there."
    hidden: "{person} has held it for twenty-nine years, and takes all news of peace for a trick. He raids {gardens|pack trains|washing lines}, and keeps an account."
    secret: "He will stand down only for his own officer, who now sells {books|noodles|hats} at {there}. His back pay comes to 600 gp, and he would share it."
    echo: "An elderly shopkeeper once told a man to hold {here} until he came back, and it has slipped his mind."
    subjects: [soldier, war]
    who: "lieutenant"
    creature: master-hunter
    wants: "orders"
    gp: 600
    tone: comic
  - name: "The Firefly Tree"
    when: jungle
    landmark: "At night one great tree **flashes all at once**, like a slow pulse, and can be seen for miles."
    hidden: "The flies will take up the beat of any lantern, and other trees take it from them. A message can cross the forest in minutes."
    secret: "Left alone, they keep time with the heart of something under the roots. It has gone from four beats a minute to twenty since {the felling began|a well was dug|the offerings stopped}."
    rumour: "You can steer by {here} on the blackest night."
    truth: true
    subjects: [firefly, signal]

  - name: "The Dolphin's Landing"
    when: jungle
    to: living
    landmark: "A **dancing floor** stands on stilts over a flooded part of the forest. A white hat hangs on every post."
    hidden: "Handsome strangers come to the dances, and never uncover their heads. They are river dolphins, and the hats hide the blowholes."
    secret: "One who loses his hat must stay ashore, and serve whoever has it. A girl at {there} has one, and a child by him who is pining for water."
    echo: "A damp, courteous man chops wood for one household, and gazes towards {here}."
    subjects: [dolphin, dance]
    foes: [{creature: merfolk, number: 5, name: "Dolphin dancers", but: [charming], peaceful: true}]

  - name: "The Walking Palms"
    when: jungle
    landmark: "A stand of **palms on stilt roots** has left a trail of scuffed earth. Several wear collars."
    hidden: "They walk a yard a night, towards {music|shade|the smell of cooking}. Two villages use them as a boundary, and both have been cheating."
    secret: "The palms have had enough, and are leaving altogether, with the boundary. By law the land goes too, and it will shortly all belong to whoever is camped in their way."
    subjects: [palm, boundary]
    tone: comic

  - name: "The Ninth Roadman"
    when: jungle
    to: living
    landmark: "A **white road**, raised and dead straight, runs under the trees. A stone roller as big as a cottage stands on it."
    hidden: "The road is perfect behind the roller and unmade in front. It moves when nine people push, and lays a mile a day through anything."
    secret: "It was aimed at a capital that stood where {there} is now. Eight dead roadmen are leaning on it, and are one short."
    echo: "Old survey pegs, in line with {here}, run through the middle of the best house."
    subjects: [causeway, roller]
    foes: [{creature: skeleton, number: 8, name: "Roadmen", but: [grabs], layer: secret}]
    hoard: "in the wage box on the roller"

  - name: "The Shrunken Council"
    when: jungle
    landmark: "Under a thatch hang eleven **heads the size of oranges**, with their lips pinned."
    hidden: "Unpinned, each must answer one question truly, about {the forest|its own people's defences|the dead}. It then screams until it is pinned again."
    secret: "The screaming is a name and a direction, and their kin have been listening for years. Nine will arrive by night, and they are short of heads themselves."
    subjects: [head, counsel]
    tone: dark
    foes: [{creature: hunter, number: 9, name: "Avengers", but: [venomous], layer: secret}]
    hoard: "none"

  - name: "The Flightless Gardener"
    when: jungle
    to: living, not lone
    landmark: "A **path of blue droppings** runs through the forest, and every tree along it is of a kind found nowhere else."
    hidden: "Their seeds sprout only after passing through one helmeted bird, as tall as a man, which disembowels on sight. The fruit {mends bones|clears cataracts|breaks fevers}, at 30 gp."
    secret: "It is the last, and a hen. There is a cock in a menagerie at {there}, labelled as a demon."
    echo: "A showman's caged demon booms every night, and something answers from the direction of {here}."
    subjects: [bird, seed]
    gp: 180
    foes: [{creature: axe-beak, name: "Helmeted bird", but: [greater]}]
    hoard: "none"

  - name: "The Stone Spheres"
    when: jungle
    to: living
    landmark: "**Perfect stone balls**, from fist-sized to twice a man's height, lie about under the leaves. Several have been split by treasure hunters."
    hidden: "They are solid, and set out as {the planets|the towns of the land|a family}. One has rolled lately, uphill."
    secret: "Moving a ball moves the luck of what it stands for. One that stands for {there} has been rolled into a swamp, and ten people could get it out."
    echo: "Everything has been damp and unlucky since some treasure hunters went to {here}."
    rumour: "The stone balls at {here} have gold in the middle."
    truth: false
    subjects: [sphere, star]

  - name: "The Gum Tally"
    when: jungle
    to: living
    landmark: "A **trading post** stands in a burnt clearing, with a pair of scales and a row of stocks."
    hidden: "Eight guards hold the families of gum tappers until each brings his weight. The scales are false by a third."
    secret: "The factor's own books prove it, and his masters at {there} would hang him for the theft, though not for the rest."
    echo: "A trading house wonders why {here} sends so little gum, and so many requests for chain."
    subjects: [gum]
    foes: [{creature: guard, number: 8, layer: landmark}]
    tone: dark

  - name: "The Green Sentries"
    when: jungle
    landmark: "A row of **helmets** shows above the ferns, each with an orchid growing from the visor."
    hidden: "A lost company sat down here with fever. Their pay, 300 gp, is in the middle, and the ground round it whines with flies <endure: take the fever>."
    secret: "The orchids are the cure, and grow only on those who died of it. A healer pays 20 gp each, and has been sending people here."
    subjects: [fever]
