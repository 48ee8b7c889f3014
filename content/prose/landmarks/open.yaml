landmarks:
  - name: "The Kite Gaol"
    when: open
    to: wild
    who: "airborne prisoner"
    landmark: "A **man-sized kite** strains at a winch, high above the grass. A gaoler sends up lunch along the string."
    hidden: "The prisoner, {person}, sees everything for miles and drops notes offering to sell it."
    secret: "The notes are accurate. The best concerns {a strongbox|a body} that was buried at {there} last night."
    echo: "Something has been freshly buried in the {ground}, in plain view of a distant kite over {here}."
    rumour: "They keep a thief in the sky at {here}, and he sees everything."
    truth: true

  - name: "The Tame Fire"
    when: open
    to: wild
    landmark: "A **grass fire**, the size of a sheep, grazes at the end of a chain. Its keeper moves the stake hourly."
    hidden: "It comes when called and eats firebreaks to order, at 5 gp a mile."
    secret: "It has had a litter. The sparks are hiding at {there}, {way}, and can be tamed with {tallow|pine cones}."
    echo: "Five kitten-sized flames, strayed from {here}, play among the {plants} and shy from water."

  - name: "The Great Crossing"
    when: open
    to: wild
    who: "herd-guide"
    landmark: "A **migrating herd** blocks the way, a mile wide and with no visible end. Travellers have set up stalls while they wait."
    hidden: "It has been passing for six days. {person} takes people across under a hide, for {3 gp|a sack of oats}."
    secret: "It is the same animals, going round. A stallholder has penned their leader at {there}."
    echo: "An old lead cow bellows in a hidden pen; the fodder sacks come from {here}."
    rumour: "The herd at {here} has no end, and nobody can get across."
    truth: partly

  - name: "The Brand Register"
    when: open
    to: any
    landmark: "A **wall of hides** on poles shows every cattle brand in {province}. A registrar heats irons and settles arguments."
    hidden: "Whatever bears a registered brand will come home within a month. Registration costs {10 gp|one calf}."
    secret: "It works on people. A branded runaway at {there} has chained herself down and needs one hide burned."
    echo: "A woman chained to a stake keeps walking in her sleep towards {here}, and begs for help."

  - name: "Thunder's Alibi"
    when: open
    landmark: "A **ring of dead cattle** lies around a scorched pole. A herdsman sits beside it, trying to look bereaved."
    hidden: "The lord pays for beasts killed by lightning. These have small holes behind the ear."
    secret: "He has done it so often that the thunder has taken offence, and strikes here at {noon|dusk} tomorrow."
    rumour: "Lightning has struck the same herd at {here} six times, poor man."
    truth: false

  - name: "The Horizon Seller"
    when: open
    to: any
    who: "ladder-keeper"
    landmark: "A **ladder** sixty feet tall stands guyed upright among the {plants}. {person} charges a coin a rung."
    hidden: "From the top rung one sees tomorrow's weather and any riders within a day's march."
    secret: "Three more rungs, stolen and taken to {there}, showed next week. The thief has not stopped drinking since."
    echo: "A drunk clutches three ladder rungs from {here}, and urges everyone to leave before market day."

  - name: "The Dung Bank"
    when: open
    to: living, not small
    landmark: "**Towers of dried dung**, beautifully patterned, stand behind a locked gate. It is the only fuel for twenty miles."
    hidden: "The owner lends it at interest. One tower is never touched, even in the coldest weather."
    secret: "That one is plastered over {a stolen altar|a stack of silver bars} from {there}, worth 350 gp."
    echo: "A thief, hanged last year, left his daughter only the words 'third heap, {here}'."

  - name: "The Wolf Treaty"
    when: open
    to: any
    landmark: "A **post** is marked at the bottom by wolves and at the top by shepherds. One lame ewe is tethered to it."
    hidden: "The wolves take one a week and keep off all other thieves. This ewe has waited a fortnight."
    secret: "The pack is caged at {there} by a showman. Without it, {a manticore is|ghouls are} moving in."
    echo: "A showman's caged wolves, netted near {here}, keep scratching a tally on the floor."
    rumour: "The shepherds at {here} pay wages to wolves."
    truth: true

  - name: "The Knotted Sweethearts"
    when: open
    to: living
    who: "grass-tier"
    landmark: "Human shapes of **knotted living grass** stand about in couples, leaning together as the wind blows."
    hidden: "Herders away for the season tie one for each sweetheart. It withers if that person is unfaithful."
    secret: "{person} waters some and poisons others, for a fee. A killing at {there} will follow the latest commission."
    echo: "A blameless wife dreads her husband's return by way of {here}, and needs someone there first."

  - name: "The Tether Stone"
    when: open
    to: wild
    landmark: "A **rope of plaited gold wire** is tied to a stone, and bitten through. The grass is cropped in a perfect circle."
    hidden: "The stump is worth 90 gp. The hoofprints stop where their maker took off."
    secret: "The winged colt has snagged its trailing end at {there}, {way}, and will be dead in two days."
    echo: "A winged colt hangs exhausted from a snagged golden tether. It bears the brand of {here}."

  - name: "The Ox Well"
    when: open
    to: wild
    landmark: "An **ox** walks down a ramp two hundred paces long, hauling one bucket from a very deep well."
    hidden: "The bucket sometimes comes up with a coin in it, and a note ordering {onions|candles}."
    secret: "The customers below have a second door at {there}, and will let a reliable grocer use the short cut."
    echo: "A little door in a bank bears the notice 'Deliveries at {here} only'."

  - name: "The Saddle Grave"
    when: open
    to: wild
    landmark: "A **saddle** sits on a low mound, polished by use. Hoofprints circle it, though no horse is in sight."
    hidden: "Strap it on empty air at dusk and the dead horse is there, until dawn."
    secret: "It is tireless, but always goes first to {there}, {way}, where its rider lies unburied."
    echo: "A skeleton in spurs lies among the {plants}. Fresh hoofprints come nightly from {here}."
    rumour: "A ghost horse at {here} will carry you wherever you please."
    truth: partly

  - name: "The Cattle Song"
    when: open
    to: any
    who: "night herder"
    landmark: "A **night herder's chair** stands amid two thousand dozing longhorns. Its occupant is singing, in a hoarse whisper."
    hidden: "They stampede if the song stops. {person}'s relief is three days late, and the voice is going."
    secret: "The relief was bribed, and the herd is pointed at {there}, {way}. They only like {ballads|hymns}."
    echo: "A herder with a fine voice and new money is supposed to be at {here}."

  - name: "The Moving Town"
    when: open
    to: wild
    landmark: "**Streets** are marked out in the grass by yellow circles where tents stood. One tent remains, laced shut from outside."
    hidden: "An old woman was left here to die, with a week's food. She is feeling much better."
    secret: "She knows where the clan's {silver|sacred bowl} is buried, and wants carrying to {there} to make a scene."
    echo: "Nomads are dividing the goods of a grandmother whom they left at {here}."

  - name: "The Night Milkers"
    when: open
    to: living
    landmark: "Wild mares stand in line at dusk beside a **row of leather pails**. Each pail fills slowly, with nobody near."
    hidden: "The milk goes to a clan that was cursed invisible. They sell their services as spies."
    secret: "Their children are born visible, and cannot find their mothers. They want one fostered at {there}."
    echo: "A foundling is tucked in each night by unseen hands. She came wrapped in a horse blanket from {here}."

  - name: "The Bowshot Stone"
    when: open
    landmark: "Two **pillars** stand half a mile apart. An inscription says that an archer once shot from one to the other."
    hidden: "Whoever matches it wins the bow, which is sealed in the first pillar."
    secret: "The inscription does not forbid help. The original arrow was carried by a trained {hawk|greyhound}."
    rumour: "A hero's bow waits at {here}, and only a giant's strength can win it."
    truth: partly

  - name: "The Burnt Map"
    when: open
    to: living, not small
    landmark: "A recent fire has bared the ground, showing **foundations** of streets and squares in the ash. Green shoots are already coming."
    hidden: "The plan will be hidden again in a week. One building has walls ten feet thick."
    secret: "That was the mint, and its cellar is intact. The arsonist has gone to {there} for shovels."
    echo: "An antiquary with no eyebrows is hiring diggers for {here}, and is in a tearing hurry."

  - name: "The Calf Dummy"
    when: open
    who: "wild-cow milker"
    landmark: "A **stuffed calf** stands on wheels among a herd of wild cows, who lick it devotedly. A bucket sticks out underneath."
    hidden: "{person} lies inside, milking. The milk cures {rickets|drunkenness} and sells for 6 gp a pint."
    secret: "The herd has decided to migrate and is nudging it along. The hatch is jammed, and the bull is suspicious."

  - name: "The Thirst Stones"
    when: open
    to: living
    landmark: "**White stones** lead over the grass, each carved with the distance to water. The numbers go down to one, then start rising."
    hidden: "A square socket shows where a stone was removed. The turf beside it sounds hollow."
    secret: "A grazier covered the public well. The missing stone, now his doorstep at {there}, is enough to hang him."
    echo: "The richest stock-owner here has a white doorstep, carved underneath with 'Free water, {here}'."

  - name: "The Felt Map"
    when: open
    landmark: "Women are stitching a **carpet an acre wide**, showing every well and pasture that their clan has used."
    hidden: "They add a traveller's knowledge in return for their own. One well has been unpicked."
    secret: "The clan died there in dozens, of something in the water. A rival clan has just asked the way."
    rumour: "Every well for a month's ride is sewn on a carpet at {here}."
    truth: true

  - name: "The Guest Tent"
    when: open
    landmark: "A **white tent** stands open, with tea hot and cushions laid. The hosts may not ask a guest's business for three days."
    hidden: "Another guest is on his third day, and very anxious to know when you are leaving."
    secret: "He {killed the host's son|stole the host's herd}, and they know. He offers 120 gp to be smuggled out before sunrise."
    rumour: "At {here} they would feed their worst enemy for three days."
    truth: true

  - name: "The Hobbled Storm"
    when: open
    to: any
    who: "gardener"
    landmark: "A small **thundercloud** is roped to four stakes, raining on a vegetable plot. The ropes are smoking."
    hidden: "The gardener, {person}, lassoed it young. It has doubled in size since spring."
    secret: "Led on a wet rope, it strikes one target and is spent. A buyer at {there} has a target ready."
    echo: "A jilted suitor is fixing an iron rod above a rival's bed, and expects goods from {here}."

  - name: "The Tick Wash"
    when: open
    to: any
    landmark: "A long **trench of purple liquid** has a ramp at each end. Officials with crooks put everything that passes through it."
    hidden: "It kills vermin and stains for a month. Undyed travellers are turned away by all local herders."
    secret: "It also forces shape-changers into their true form. One paid 50 gp yesterday to go round, heading for {there}."
    echo: "A charming newcomer came by way of {here}, yet has not a spot of purple on him."

  - name: "The Riderless Game"
    when: open
    to: wild
    landmark: "Sixty riders fight over a **stuffed goatskin**, in a match that has no boundaries. It thunders past about twice a day."
    hidden: "Whoever drops it in the stone ring wins 100 gp. Bystanders count as players."
    secret: "The true skin was lost at {there} on the first day. Anyone could walk in with it."
    echo: "A stuffed goatskin with the ribbons of {here} lies unnoticed among the {plants}."
    rumour: "The game at {here} has run for a year, and cannot be won."
    truth: partly

  - name: "The Humming Graves"
    when: open
    landmark: "Each of a hundred graves has a **bow strung with horsehair** planted on it. One in the middle has been cut."
    hidden: "Widowed riders come to hear their dead in the hum. The silenced one was murdered."
    secret: "Restrung, it sounds the gait of the killer's horse, which any herder would know. He camps nearby."
    rumour: "The dead speak through bowstrings at {here}, and somebody has cut one."
    truth: true

  - name: "The Antler Heap"
    when: open
    landmark: "Hunters have piled **horns and antlers** into a dome as high as a house. Every passer-by adds one."
    hidden: "A crawlway leads inside, where {beasts} shelter quite fearlessly. At the core is a single spiral horn."
    secret: "It purifies any water, and is worth 400 gp. Removing it brings down the heap and ends all hunting luck."
    rumour: "There is a unicorn's horn at {here}, right on top for anyone to take."
    truth: partly

  - name: "The Wheel Tax"
    when: open
    who: "toll-keeper"
    landmark: "A **toll-bar** stands in the middle of limitless grass. Wagon tracks swerve round it on both sides."
    hidden: "The keeper, {person}, has never had a customer, and would be overcome by one."
    secret: "The receipt is a royal {safe-conduct|exemption from search}, good everywhere in {province}. It costs a copper."
    rumour: "Only a fool pays the toll at {here}, for you get nothing by it."
    truth: false

  - name: "The Singing Wire"
    when: open
    to: any
    landmark: "**Gut strings** are stretched between tall posts, and drone in the wind. Wild cattle stand around them in a trance."
    hidden: "Each tuning draws a different animal. The pegs are marked with pictures, one of them scratched out."
    secret: "That tuning draws {griffins|children}. Someone from {there} tried it last week, and has ordered cages."
    echo: "A dealer with empty cages hums one note over and over, and asks the way to {here}."

  - name: "The Sunk Lane"
    when: open
    landmark: "A **trench** worn by centuries of herds runs through the plain, so deep that riders in it cannot be seen."
    hidden: "Niches are cut in the sides every hundred paces. When pebbles start to dance, find one."
    secret: "Smugglers use it between stampedes, and keep {brandy|pepper} in the niches, leaving no room for people."
    rumour: "You can ride right across the plain unseen, starting from {here}."
    truth: true

  - name: "The Foal Tithe"
    when: open
    to: living
    landmark: "Mares are tethered in a row with their **tails to the west**, while their owners sit facing tactfully the other way."
    hidden: "The wind sires foals here. They outrun anything, live three years, and cost 250 gp."
    secret: "The wind wants one son left free. It is flattening {there}, where the last one sold is stabled."
    echo: "A gale has blown on one stable for a month, ever since a colt came from {here}."
    rumour: "The foals of {here} are fathered by the wind."
    truth: true

  - name: "The Hay Duel"
    when: open
    who: "boastful farmer"
    landmark: "Two **mowers** are cutting parallel swathes towards the horizon. One is a sweating farmer; the other casts no shadow."
    hidden: "The farmer, {person}, bet {the farm|a firstborn} on the result and is twenty yards behind."
    secret: "Iron spikes hidden in the stranger's grass would blunt his scythe. He has already hidden some in the farmer's."

  - name: "The Arrowhead Cauldron"
    when: open
    to: any
    landmark: "A **bronze cauldron**, big enough for six oxen, stands alone on the plain. It was cast from one arrowhead per warrior."
    hidden: "A meal shared from it makes all the eaters kin. It takes two days to boil."
    secret: "Two clans feast here next week. A poisoner has already painted the inside, and is waiting at {there}."
    echo: "A painter with green-stained gloves asks daily whether there is any news from {here}."

  - name: "The Gods' Wagon"
    when: open
    landmark: "A wagon drawn by **two driverless oxen** circles a spring. Its load is hidden under embroidered felt."
    hidden: "It carries a clan's gods, who choose the year's pasture. They have been circling for a month."
    secret: "Someone has blinded the near ox in one eye, to keep the clan where his sweetheart lives."
    rumour: "The gods' wagon circles at {here} because a treasure is buried in the middle."
    truth: false

  - name: "The Shade Cart"
    when: open
    landmark: "A **full-grown tree** travels slowly over the plain in an enormous wagon. A crowd walks along underneath."
    hidden: "It is a gift for a queen who died years ago. The carters are paid by the day."
    secret: "Its dryad is travel-sick, and offers {a healing bough|a charm against arrows} to whoever breaks an axle near water."
    rumour: "There is a tree at {here} that moves three miles a day."
    truth: true

  - name: "The Ground Nest"
    when: open
    to: living, not small
    landmark: "Five **eggs**, each the size of a barrel, lie in a scrape. Some way off, a gigantic bird is dragging one wing."
    hidden: "The wing is fine. A party of hunters has been following it for two days."
    secret: "An egg fetches 90 gp at {there}. They hatch tomorrow, and follow the first thing that they see."
    echo: "A riding-master will pay 90 gp for each giant egg brought unbroken from {here}."
    rumour: "A giant bird lies crippled at {here}, easy meat for anyone."
    truth: false

  - name: "The Bull's Acre"
    when: open
    landmark: "A **black bull** stands on a bare mound, with a silk purse tied between his horns. Crutches are for sale nearby."
    hidden: "Each challenger adds 5 gp to the purse, which now holds 215 gp."
    secret: "The child who ties it on each morning just scratches his {left ear|chin}. She would tell, for a pony."
    rumour: "A fortune hangs between a bull's horns at {here}."
    truth: true

  - name: "The Smoke Talkers"
    when: open
    to: wild
    who: "signaller"
    landmark: "A **signal fire** of green {plants} burns on a rise, with wet blankets piled beside it. The signaller has both arms in splints."
    hidden: "{person} dictates to any volunteer. Small errors change the meaning a great deal."
    secret: "Whoever broke those arms is sending false smokes from {there}, calling the herders away from their winter stores."
    echo: "Raiders flap a blanket over a fire, working from a code book stolen at {here}."

  - name: "The Fairy Rings"
    when: open
    landmark: "**Dark circles** in the grass, some a mile wide, are edged with white mushrooms. Two are about to touch."
    hidden: "Each is a kingdom. Tiny ambassadors stop travellers and offer 50 gp for a morning's stamping."
    secret: "The gold turns to spores, which found a colony wherever it is spent. The losing side pays in real {pearls|garnets}."
    rumour: "The little folk at {here} pay in good gold that never fades."
    truth: false

  - name: "The Sleeping Sentries"
    when: open
    to: wild
    landmark: "A **square of turf ramparts**, overgrown with {plants}, marks an army's camp for one night, long ago. The cooking fires are still warm."
    hidden: "Anyone who sleeps inside is woken at dawn by a bugle, rested as if for a week."
    secret: "They are also enlisted. Ghostly provosts come for deserters, unless given a discharge from the commander's grave at {there}."
    echo: "An officer's tombstone bears a seal which, pressed on paper, discharges anyone enlisted at {here}."
    rumour: "One night at {here} is worth a week's rest, and costs nothing."
    truth: partly

  - name: "The Bone Flute Fair"
    when: open
    landmark: "Pipers sit far apart in the grass, each playing to **a different wild herd**. The herds are slowly approaching."
    hidden: "Whoever draws the most beasts leads the year's hunt. Lessons cost a night's watch."
    secret: "One piper has learnt the tune for wolves, and means to use it if she loses."
    rumour: "The pipers at {here} can call any beast, and never one that does harm."
    truth: partly

  - name: "The Stampede Stone"
    when: open
    who: "cottager"
    landmark: "A wedge-shaped **rock** stands in ground churned by hooves. Behind it is one triangle of untouched flowers, and a cottage."
    hidden: "The herd passes daily. The tenant, {person}, combs the ground afterwards and sells flattened valuables."
    secret: "The herd flees the ghost of a trampled calf, which only wants to catch up. Burying its bones ends this."

  - name: "The Peace Arrows"
    when: open
    to: living
    landmark: "Two bundles of **white arrows** stand in a cairn, one for each of two peoples. One bundle is an arrow short."
    hidden: "Each arrow stands for a hostage. If the count is wrong at midsummer, there is war."
    secret: "A boy from {there} took it to shoot hares, and is too frightened to say."
    echo: "A boy hides a white arrow in the thatch, and turns pale whenever anyone mentions {here}."

  - name: "The Grazing Statues"
    when: open
    to: living
    landmark: "A herd of **stone antelope** stands with heads down. The grass in front of each is cropped short."
    hidden: "They move a pace a year. A stone {lion|wolf}, thirty paces behind, has begun its spring."
    secret: "A stone child is in its way. Her family at {there} has been saving for generations to hire a crane."
    echo: "A family offers 130 gp, saved over a century, to have one statue moved at {here}."
    rumour: "The statues at {here} are alive, only very slow."
    truth: true

  - name: "The Needle Grass"
    when: open
    landmark: "Silvery **feather grass** ripples over a hollow. Shepherds go round it, and their dogs wear leather coats."
    hidden: "The seeds screw themselves through cloth and skin when damp. Oil stops them."
    secret: "Each green hummock was a traveller, with gear intact. The newest is still breathing, and is a {rich man's heir|royal courier}."
    rumour: "The softest bed in the country is the grass at {here}."
    truth: false

  - name: "The Trotting Brewery"
    when: open
    landmark: "A **mare** trots round a post with leather bags bouncing on her back. A brewer lies in the grass, tasting."
    hidden: "The fermented milk lets a drinker understand horses for an evening, at 4 gp."
    secret: "The party's own mounts have grievances, and one saw who went through the baggage. The mare knows of a murder."
    rumour: "After a cup at {here}, you can hear what your horse thinks of you."
    truth: true

  - name: "The Unlit Pyre"
    when: open
    to: wild
    landmark: "A **funeral pyre** of costly imported {cedar|sandalwood} stands ready. The chief on top has been there a month, under guard."
    hidden: "The grass is so dry that nobody dares light it. His heirs cannot inherit until someone does."
    secret: "The younger heir offers 80 gp for an accident while the wind blows towards the elder's pastures at {there}."
    echo: "A chief's daughter ploughs firebreaks round her herds, and wants a watch kept on {here}."

  - name: "The Swift Tower"
    when: open
    landmark: "A lone **brick chimney** stands in the grass, with swifts circling it. They never land, and one is carrying a ribbon."
    hidden: "A message tied here at dusk reaches any named person by dawn, wherever they are."
    secret: "The birds take their fee in sleep: the sender gets none for {three nights|a week}."
    rumour: "The swifts at {here} will find anyone alive, and ask nothing for it."
    truth: partly

  - name: "The Debatable Cow"
    when: open
    to: living
    landmark: "One **cow** stands in a pen between two armed camps. She has been stolen back and forth for twelve years."
    hidden: "Thirty have died over her. Both sides would welcome her disappearance, if the other could not be blamed."
    secret: "She starts the raids herself, by unlatching the gate. Sold at {there}, she will start a feud within days."
    echo: "A dairyman offers 40 gp for the famous milker kept at {here}; his brother has offered 45."

  - name: "The Lasso School"
    when: open
    who: "roping teacher"
    landmark: "**Posts with wooden heads** stand in rows, while children rope them from the backs of sheep."
    hidden: "The teacher, {person}, owns a rope that never misses, plaited from a hanged man's hair."
    secret: "It always takes the neck, and tightens by itself on the guilty. The teacher no longer dares touch it."

  - name: "The Hide Boundary"
    when: open
    to: wild
    landmark: "A **leather thong**, fine as thread, runs on pegs around a thousand acres. A smug settler lives in the middle."
    hidden: "She bought as much land as one hide would enclose. The nomads want to see the animal."
    secret: "It lives at {there}, {way}, and regrows its skin yearly. She keeps it chained."
    echo: "A huge, shivering ox stands chained in a pit, half flayed; the fodder is charged to {here}."

  - name: "The Dust Bowl"
    when: open
    to: wild
    landmark: "A **farm** stands in a square of bare subsoil, amid healthy grass. The family sits on the porch with packed bags."
    hidden: "Their field blew away in one night, crop and all. They will pay 30 gp to find it."
    secret: "It came down at {there}, {way}, and is doing well. So is the jar of coin buried in it."
    echo: "A neat square of ripe {barley|beans}, with a scarecrow from {here}, lies on top of the {plants}."

  - name: "The Night Mare's Paddock"
    when: open
    to: living
    who: "dream-ostler"
    landmark: "A **ring of posts** encloses nothing by day. The rails are chewed, and the trough is filled with poppy heads."
    hidden: "{person} stables bad dreams here, and removes one from any customer for 10 gp."
    secret: "They can be hired and sent to others. The worst has jumped the fence and is loose at {there}."
    echo: "Everyone here has the same dream of {drowning|falling}, and wakes to hoofprints leading towards {here}."
    rumour: "You can leave your nightmares at {here}, for a price."
    truth: true

  - name: "The Square Flock"
    when: open
    to: ruin, not forgotten
    landmark: "A **sheepdog** lies beside a crook stuck in the ground, keeping three hundred sheep in a perfect square."
    hidden: "Her master died here in winter. The unshorn wool is worth 150 gp, but she permits no approach."
    secret: "His whistle is in a jackdaw's nest at {there}. She will serve whoever blows it, and can herd anything."
    echo: "A jackdaw's nest in a chimney holds spoons and a bone whistle marked '{here}'."

  - name: "The Level"
    when: open
    to: wild
    landmark: "A **stone ball** rests in the middle of a polished pavement. Scholars lie on their stomachs around it."
    hidden: "It has always stayed at the centre. Since spring it has rolled a full yard."
    secret: "The land is tilting towards {there}, {way}, where something immensely heavy is being brought up from below."
    echo: "Miners are winching up a fist-sized black stone with thirty oxen; a scholar from {here} protests."

  - name: "The Trading Blanket"
    when: open
    to: wild
    landmark: "**Goods** lie on a blanket in empty grassland: furs, amber, a fine bow. Nobody is in sight."
    hidden: "Leave a fair price and withdraw, and it is accepted. They especially want {needles|mirrors}."
    secret: "The traders lie all around, under turf cloaks. They rob cheats, and warn the generous of an ambush at {there}."
    echo: "Bandits lie in wait here, unaware that turf-cloaked watchers from {here} have counted them."

  - name: "The Mirage Pond"
    when: open
    landmark: "A **lake** shimmers ahead, and retreats as one approaches. A man with a net and stakes is trying to corner it."
    hidden: "Four people could surround it. Caught, it folds up small and weighs nothing."
    secret: "Spread anywhere, it looks like water until touched. There is one real fish in it, who grants directions."
    rumour: "The lake at {here} runs away, but its water is the sweetest anywhere."
    truth: partly

  - name: "The Tallow Camp"
    when: open
    to: wild
    who: "ruined grazier"
    landmark: "**Iron vats** smoke on the plain, where a failed herd is being boiled down for candles. Live cattle queue, bony and patient."
    hidden: "The owner, {person}, would sell the last two hundred for 40 gp, having no water."
    secret: "A hidden spring at {there}, {way}, would save them. The candle buyer knows, and has kept quiet."
    echo: "A good spring has been covered with {material}; tallow drips lead off towards {here}."

  - name: "The Wandering Hearth"
    when: open
    to: wild
    landmark: "A **clay pot of embers** sits on a sledge, with a dead man in the traces. The fire is very low."
    hidden: "It is a clan's hearth, alight for six hundred years. It will accept only {dung|juniper}."
    secret: "The clan waits at {there}, eating raw food. Whoever brings it is adopted; a substitute fire would fool them."
    echo: "Nomads sit round a cold hearth, forbidden to strike a light, watching the way from {here}."

  - name: "The Barrow Stud"
    when: open
    landmark: "A **grave mound** has a stable door in its side. Fresh straw and a bill for oats lie outside."
    hidden: "The dead king within breeds horses, and wants new blood. He pays 100 gp for a night's loan."
    secret: "The foals are grey, silent and can {gallop over water|see in the dark}. They bolt home if their rider is dying."
    rumour: "A dead king at {here} pays good gold for the loan of a mare."
    truth: true

  - name: "The Fly Whisk"
    when: open
    to: wild
    landmark: "A **black cloud of flies** hangs over one spot, in the shape of a seated giant. It nods to passers-by."
    hidden: "It will leave a party unbitten all season, in exchange for a carcass."
    secret: "It knows where every corpse lies, and mentions a well-dressed one at {there} that nobody has missed."
    echo: "A dead {judge|envoy} lies among the {plants}, with a full purse. A line of flies leads towards {here}."

  - name: "The Weathercock Field"
    when: open
    who: "vane-maker"
    landmark: "Hundreds of **weathervanes** stand on poles, all pointing different ways. Their maker walks among them with an oil can."
    hidden: "Each points at something other than wind: rain, money, trouble, home. The labels have fallen off."
    secret: "{person} sells them untested at 25 gp. The {tin goose|copper hand} points at whoever last lied."
    rumour: "There is a vane at {here} that points to gold, if you can pick it."
    truth: true

  - name: "The Short Cut"
    when: open
    to: wild
    landmark: "A **mown path** leaves the trail beside a sign promising to save a day. It looks entirely pleasant."
    hidden: "It does save a day. Those coming off it cannot say what they did yesterday."
    secret: "The saved days are worked, at {there}, by the travellers themselves, in a trance. Their blisters are the clue."
    echo: "Blank-eyed travellers from {here} build a tower of {material} for a wizard, one day each."
    rumour: "The path at {here} saves a whole day, and costs you nothing."
    truth: partly

  - name: "The Prize Ram"
    when: open
    to: living, not small
    landmark: "A **ram** with a tail so fat that it rides on its own little cart grazes under an awning, with four guards."
    hidden: "It is a peace offering, worth 300 gp, and the guards need an escort."
    secret: "The tail is false and holds {a very small assassin|a nest of vipers}. The recipient lives at {there}, {way}."
    echo: "A feast is being laid for the arrival of a famous ram, now resting at {here}."

  - name: "The Ash Sowers"
    when: open
    landmark: "Women walk a **burnt plain** in line, pushing seeds into the warm ash. Armed men walk behind, looking upward."
    hidden: "The crop sprouts only after fire, ripens in three days, and is worth its weight in silver."
    secret: "Its scent draws a phoenix, which would burn everything again. One dropped feather is worth more than the harvest."

  - name: "The Hunters' Pit"
    when: open
    to: any
    landmark: "A **covered pitfall** has collapsed. At the bottom a wolf, a goat and a {tax farmer|horse thief} sit in separate corners."
    hidden: "They have kept a truce for three days. The man offers 30 gp to be lifted out first."
    secret: "The goat is a sorceress, the only one who will keep a promise. She wants taking to {there}."
    echo: "An apprentice with a guilty face asks whether anyone has seen a goat near {here}."

  - name: "The Ribbon Pole"
    when: open
    to: wild
    landmark: "A **mast** streams with blue rags. Riders circle it three times before going on, however great their hurry."
    hidden: "Pursuers must circle too, and each rag tied on adds a turn for whoever follows you."
    secret: "The compulsion is real. A posse has been going round since yesterday, and its quarry is resting at {there}."
    echo: "An outlaw in a shirt torn to the armpits naps among the {plants}, confident about events at {here}."
    rumour: "Tie a rag at {here} and whoever is chasing you will be delayed."
    truth: true

  - name: "The Milk Stone"
    when: open
    to: any
    landmark: "Cows leave their herds to stand over a **low grey stone** and let down their milk. Their owners are furious."
    hidden: "The stone is greasy, and just light enough for two. Small clog prints circle it."
    secret: "It sweats butter, which a witch from {there} scrapes off nightly. Whoever carries it away gets every neighbour's milk."
    echo: "A woman without a single cow sells excellent butter, and her clogs are muddy from {here}."

  - name: "Supper Waiting"
    when: open
    to: wild
    landmark: "A **laager of rotted wagons** is home to very old women, who keep supper hot for an army that marched off one morning."
    hidden: "They feed anyone in armour, and ask after their husbands by name."
    secret: "The army lies at {there}, {way}. For proof, they will hand over its pay chest, and finally go home."
    echo: "Rusted helmets lie in rows under the {plants}, with love tokens inside, stitched at {here}."

  - name: "The Running Man"
    when: open
    who: "runner"
    landmark: "A **groove** is worn in a mile-wide circle. A lean figure jogs round it, and will talk to anyone who keeps up."
    hidden: "{person} put on enchanted sandals two years ago and cannot stop to unbuckle them."
    secret: "Lifted clear of the ground, the runner can be unshod. The sandals never tire; cut straps make them safe."
    rumour: "Someone at {here} has been running for two years without a rest."
    truth: true

  - name: "The Hawk Stoop"
    when: open
    to: living
    landmark: "**Hawks** sit on every stone around a patch of smouldering grass. One flies off with a burning twig."
    hidden: "They spread fires to flush game, and can be paid in {mice|liver} to go elsewhere."
    secret: "Someone has been feeding them on the thatch at {there}, to teach them the way."
    echo: "Scraps of meat keep appearing on the roofs here, and hawks from {here} have noticed."
    rumour: "The fires at {here} are lit by outlaws who leave no tracks."
    truth: partly

  - name: "The Earth Ear"
    when: open
    to: wild
    landmark: "A **bronze funnel** is sunk in the ground, with a stool beside it. A child sits listening and moving pebbles on a board."
    hidden: "Every herd and troop within twenty miles is on the board. A look costs 2 gp."
    secret: "One pebble stands for something with six legs, as heavy as a barn. It has reached {there}."
    echo: "Six-footed tracks, each pressed a yard into the {ground}, wander towards {here}."

  - name: "The Wedding Wagon"
    when: open
    to: any
    who: "bride"
    landmark: "A **painted wagon** stands bogged to the axles, loaded with a dowry. The bride sits on top with a crossbow."
    hidden: "Her escort went for help four days ago. She pays 25 gp for a push."
    secret: "{person} bogged it on purpose, and pays 75 gp to be robbed and reported dead at {there}."
    echo: "An elderly bridegroom, who has buried {four wives|two rich wives}, wants his next fetched from {here}."

  - name: "The Mound of Cups"
    when: open
    landmark: "A **turf table** with turf benches seats two hundred. Wooden cups stand along it, filling with rain."
    hidden: "One cup is always full of wine. Drinking from it obliges you to propose a toast."
    secret: "Dead warriors appear to hear it. A good toast earns {an arm-ring|a war horn}; a dull one, a duel."
    rumour: "There is free wine at {here}, and nobody to object."
    truth: partly

  - name: "The Goat Ladder"
    when: open
    landmark: "A single **dead trunk** stands on the plain, with a dozen goats in its branches. They will not come down."
    hidden: "They are all staring at the same patch of grass, which is breathing."
    secret: "It is a flat, turf-backed predator, twenty paces across. It cannot bite through {boards|shields}, and its gizzard holds gems."
    rumour: "The goats at {here} climb a tree whenever it is going to flood."
    truth: false

  - name: "Rainmaker's Neck"
    when: open
    to: any
    who: "rainmaker"
    landmark: "A **rainmaker's wagon** stands with its drums and bags of coloured dust. The rainmaker is buried to the neck beside it."
    hidden: "Herders will dig {person} out when it rains. It has been four days."
    secret: "The method works, but the aim is poor. It has been pouring at {there} ever since."
    echo: "Rain falls here without pause, faintly {pink|green}, from clouds that arrive from {here}."
    rumour: "The rainmaker at {here} never raised a drop in his life."
    truth: false

  - name: "The Counting Gate"
    when: open
    landmark: "Two **stone posts** stand a cow's width apart. Herds are driven between them, and a voice announces the total."
    hidden: "It counts people too, and often says one more than the party expected."
    secret: "It is never wrong. Going through singly shows who is {pregnant|possessed}, or has something in the baggage."
    rumour: "The gate at {here} counted five of us, and we were four."
    truth: true

  - name: "The Ford of Horns"
    when: open, river
    to: living, not small
    landmark: "Drowned **cattle** lie heaped in a bend of {river}, where the migration crossed badly. Skinners are working fast."
    hidden: "They pay 2 gp a day for help. The heap is damming the water, and turning it green."
    secret: "The herd was panicked on purpose. The foul water reaches {there} in two days unless the jam is broken."
    echo: "A hide merchant ordered six hundred barrels of brine before the drowning at {here} had happened."

  - name: "The Grass Boats"
    when: open, coast
    landmark: "Herders on the shore are tying **bundles of hay** into boats, and loading one calf into each."
    hidden: "They are rent, owed to a bull who lives under {water}. He used to take one yearly."
    secret: "The bull is dead. A {fisherman|butcher} with a horn and a pair of oars has been raising the rent."
    rumour: "A bull under the water at {here} eats a dozen calves a year."
    truth: partly

  - name: "The Mile Eater"
    when: open, road
    to: wild
    landmark: "A **milestone** beside the road gives a different distance each time it is read. Crumbs of gravel lie round its base."
    hidden: "Fed a horseshoe, it takes a mile off the day's journey."
    secret: "The miles are added to whoever comes next. A carter at {there} has been nineteen days on one stage."
    echo: "A bearded carter plods on the spot, and curses whoever feeds the milestone at {here}."
