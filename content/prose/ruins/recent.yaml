ruins:
  - when: recent
    to: living
    who: "cooper"
    landmark: "Burnt walls of {material} stand around one **untouched shed**, its paint fresh and its woodpile neatly stacked."
    cause: "Fire took {here} in one night and went round a single shed."
    occupant: "The fire lives in the shed's stove, cat-sized and sorry. It wants honest work."
    treasure: "Five casks of {plum brandy|juniper spirit}, 30 gp each, stacked much too near the stove."
    secret: "{person}, who raised the fire from a spark, lives among the survivors at {there} and sneaks back to feed it."
    echo: "Scarred survivors of {here} eat their food cold, and thrash anyone caught selling their old belongings."
  - when: recent, not steading, not lair
    to: living
    landmark: "**Scarecrows** stand at every window and gate, dressed in good clothes. The plots around the fallen roofs are perfectly hoed."
    cause: "The people of {here} taught their scarecrows to work, and were soon not needed."
    occupant: "Twenty scarecrows bring in harvests that nobody eats. They want fresh straw and someone to frighten."
    treasure: "Years of {turnip spirit|barley wine} in the barn, worth 200 gp, and well-oiled tools."
    secret: "They stop for whoever takes their hats. The survivors at {there} know, and are too frightened to try."
    echo: "Exiles from {here} flinch at coats on pegs. They claim a third of anything looters bring out."
    rumour: "The crops at {here} are still got in, though nobody has lived there for years."
    truth: true
  - when: recent, small
    to: living
    who: "innkeeper's orphan"
    landmark: "A wayside house has lost its roof, but its sign still promises **soft beds**. The garden has a great many long, narrow plots."
    cause: "Travellers burned out {here} on learning what became of its lodgers."
    occupant: "Fourteen dead guests, still waiting for breakfast, want their letters and parcels delivered."
    treasure: "Fourteen pairs of boots, a keg of drugged brandy and a jeweller's samples worth 240 gp."
    secret: "{person}, a survivor now at {there}, was the child who carried up the nightcaps, and later raised the alarm."
    echo: "A quiet survivor of {here} never serves drinks, and pays looters for anything with an owner's name on it."
  - when: recent
    to: living
    landmark: "A **furrow** thirty feet wide runs straight through the buildings and on to the horizon. What stands on either side is undamaged."
    cause: "A giant ploughed through {here} without noticing, and promised to be back for the next row."
    occupant: "Man-high seedlings with faces grow in the furrow. They want water, and ask what they are."
    treasure: "Half a cellar of cider, and a lost hobnail of star iron worth 150 gp."
    secret: "The next row runs through {there}, where the survivors settled. The giant turns aside for any boundary stone his size."
    echo: "Survivors of {here} keep their bags packed and an ear to the ground. Looters are the least of it."
    rumour: "A dragon dragged its belly through {here} and laid eggs in the rut."
    truth: false
  - when: recent, not steading, not lair
    to: living
    landmark: "Roofless walls of {material} surround a **well** capped with a millstone, an anvil and a heap of smaller stones."
    cause: "The well at {here} began repeating what was said beside it, and nobody could stay."
    occupant: "The voice in the well is starved of talk, and trades one old scandal for one new."
    treasure: "A still with six jugs of spirit, and nineteen wedding rings down the shaft, 8 gp each."
    secret: "It heard a {murder|kidnapping} planned. The planner now speaks for the survivors at {there}, {way}."
    echo: "Folk from {here} live as far apart as they can. They unite only to beat looters who touch the well."
  - when: recent, not small
    to: living
    landmark: "A **siege tower** leans on the breached wall, hung with washing. Behind it, street after street has gone to {plants}."
    cause: "An army sacked {here}, having mistaken it for somewhere with a similar name."
    occupant: "Eighteen remorseful veterans are rebuilding it, badly, from memory. They want someone who knew the place."
    treasure: "The plunder, all returned and labelled: plate, anvils and wine worth 500 gp."
    secret: "The survivors at {there} have saved enough for assassins, and know nothing of the rebuilding."
    echo: "Survivors of {here} drop a coin daily in a jar marked 'Soldiers'. A smaller jar is marked 'Looters'."
    rumour: "The soldiers who sacked {here} never left, and are fortifying it."
    truth: partly
  - when: recent, small
    to: living
    landmark: "A **pear tree** has grown up through the farmhouse and carried the bed, the stove and half the stairs sixty feet into the air."
    cause: "A pip bought from a pedlar came up through the floor of {here} overnight."
    occupant: "Wasps as long as a hand, drunk on windfalls, fight anyone wearing {yellow|scent}."
    treasure: "Four kegs of perry at 20 gp each, and 65 gp in the mattress aloft."
    secret: "Each pip grows as fast. The survivors at {there} have planted one under the pedlar's usual bed."
    echo: "A family from {here} waits for a certain pedlar. They ask looters only to bring down the mattress unopened."
  - when: recent
    to: living
    landmark: "**Statues** of people and hens stand about the yards, all looking towards the same coop. Somebody has put hats on them against the weather."
    cause: "A cockatrice hatched at {here}, in a clutch that nobody had checked."
    occupant: "The cockatrice is old and has cataracts; its gaze works only within five paces. It wants corn."
    treasure: "Sloe gin, a good plough, and 90 gp of jewellery that must be chiselled off."
    secret: "Its {egg, rubbed on,|blood, still warm,} restores one statue. The survivors at {there} have drawn lots for whose."
    echo: "Survivors of {here} visit home blindfolded each spring. They break the fingers of looters who chip anybody."
    rumour: "The statues at {here} are the work of a mad sculptor and fetch good prices."
    truth: false
  - when: recent, not steading, not lair
    to: living
    landmark: "The buildings are sound, but every surface is gnawed to the height of a knee. A **tiny gallows** stands by the grain store."
    cause: "The rats of {here} won a three-year war against its people."
    occupant: "A rat republic, two thousand strong, is hungry now that nobody farms. It seeks terms."
    treasure: "Bottled spirits they cannot uncork, and a treasury of thimbles, earrings and coin worth 170 gp."
    secret: "The survivors at {there} would return for a tenth less rent than the rats demand, if the cats are pardoned."
    echo: "Veterans of {here} keep thirty cats under discipline. They consider looters to be trading with the enemy."
  - when: recent, not small
    to: living
    who: "dyer"
    landmark: "Everything is **blue**: the walls, the {ground}, the {beasts}. The colour deepens towards the burst vats of a dyeworks."
    cause: "A new dye escaped its vat at {here}, and would not stop spreading."
    occupant: "The dye, a pond-sized living stain, flows after anything {red|white}. Vinegar holds it off."
    treasure: "Blue wine, blue tools and twelve bolts of unfading cloth at 45 gp each."
    secret: "Whoever it dyes is invisible against a clear sky. {person} trains the survivors at {there} as roof thieves."
    echo: "Bright blue survivors of {here} can tell a looter at a glance, by the hands, and demand half."
    rumour: "Go into {here} and you will come out blue for life."
    truth: true
  - when: recent, small
    to: living
    landmark: "One house has been **sawn in two** from ridge to doorstep, and the halves dragged ten yards apart. So has the cart."
    cause: "The couple who held {here} parted, and divided everything exactly."
    occupant: "The household spirit, also halved, hops about in both ruins and wants its halves reintroduced."
    treasure: "A cask of wedding wine that neither would open, and both halves of a 120 gp tapestry."
    secret: "The survivors both live at {there}. Each has half a map to the savings, 300 gp, and secretly misses the other."
    echo: "A parted couple from {here} each urge looters to take from the other one's side."
  - when: recent
    to: living
    landmark: "Iron rods bristle from every ruined roof, and the {ground} is spattered with glass. One small **black cloud** hangs overhead."
    cause: "Lightning struck {here} every day for a year, until the last people gave up."
    occupant: "The cloud strikes the tallest thing at noon. It is hunting for something taken from it."
    treasure: "Copper rods worth 80 gp, and whisky so charged that it makes the hair crackle."
    secret: "A survivor at {there} caught its young in a {churn|bottle}, and uses it to light the house."
    echo: "Stooping survivors of {here} own a lamp that rumbles. They cheerfully advise looters to go at noon."
    rumour: "The gods hate {here} and smite it daily, at dinner time."
    truth: partly
  - when: recent
    to: living
    landmark: "A **hedge** twenty feet high has closed over the buildings. Chimneys poke out of it, and one narrow tunnel is clipped through at child height."
    cause: "{here} planted a witch's hedge against wolves, and it kept out everyone."
    occupant: "A girl left inside has grown up there. The hedge obeys her; she wants to see a shop."
    treasure: "Everything is still indoors: damson gin, pewter, an anvil and 95 gp."
    secret: "Her parents, among the survivors at {there}, {way}, each thought the other had her. The hedge will follow her."
    echo: "Scratched survivors of {here} post cakes into a hedge every year. They set dogs on looters carrying axes."
  - when: recent, high
    to: living
    landmark: "A **boulder** as big as a temple sits where the middle of the settlement used to be. A path goes round it."
    cause: "A boulder rolled down on {here} while everyone was away at a wedding."
    occupant: "A troll who was asleep inside it has woken, and wants help rolling his home back uphill."
    treasure: "The cellars underneath are whole, with wedding ale and gifts worth 210 gp."
    secret: "The jilted suitor's crowbar is still up the slope, initialled. He lives with the survivors at {there}, much liked."
    echo: "Survivors of {here} praise a bachelor who rehoused them all. He is strangely fierce against looters."
    rumour: "The rock that flattened {here} had help getting started."
    truth: true
  - when: recent, coast, not steading, not lair
    to: living
    landmark: "Boats lie on the rooftops and dry weed hangs from the rafters. A line of **shells** has been set carefully across each threshold."
    cause: "One wave came out of {water} on a calm day and emptied {here}."
    occupant: "Five fish-faced bailiffs hold the place until something that was netted here is given back."
    treasure: "Sealed jars of rum, good anchors and a string of pearls worth 160 gp."
    secret: "The survivors at {there} have a water-lord's {daughter|heir} in a tub, and have grown too fond to part."
    echo: "Fisherfolk from {here} carry buckets into a locked shed all day. They fear what looters might be told."
  - when: recent, small
    to: living
    landmark: "Dozens of **holes** pit the yard, the floors and the fields. The house has been taken apart and its {material} sorted into piles."
    cause: "A dying miser at {here} said 'It is under the', and his heirs did the rest."
    occupant: "The miser's ghost would love to finish the sentence, but everyone interrupts."
    treasure: "Eight worn spades and a crock of parsnip wine; the savings have never been found."
    secret: "The 450 gp is under the {lid|lining} of his coffin, which the survivors reburied at {there}, {way}."
    echo: "Blistered heirs from {here} tend a miser's grave with ill grace, and search every looter who passes."
    rumour: "There is a fortune buried at {here}, and only one corner left undug."
    truth: partly
  - when: recent
    to: living
    landmark: "Fat **mushrooms** sit in the chairs and lean on the gates of the rotting buildings, each roughly the shape of whoever lived there."
    cause: "A mould at {here} grew copies of the people, who found it unbearable and left."
    occupant: "The copies mime old habits and crave new ones. Anyone who sleeps here is copied by morning."
    treasure: "Glass, crockery and 60 gp; the ale has turned into a cure for fevers (eight doses)."
    secret: "One copy repeatedly mimes burying a box. Its original, among the survivors at {there}, {way}, robbed all the rest."
    echo: "Exiles from {here} scrub everything with lye. They make returning looters strip and be scrubbed too."
  - when: recent, not small
    to: living
    landmark: "A **pithead wheel** stands over streets that have dropped ten feet in places. Someone below is knocking, in groups of three."
    cause: "The mine under {here} fell in, and the owners sealed it the same day."
    occupant: "Seven miners have lived below on blind fish ever since. They want out, and their back pay."
    treasure: "The owners' claret, sound picks and chain, and {silver|tin} ingots worth 380 gp."
    secret: "The foreman who heard them and signed the order lives among the survivors at {there}, married to a miner's wife."
    echo: "Mining families from {here} call the pit a grave, and stone looters who go near it."
    rumour: "The knocking at {here} is only the old pump working loose."
    truth: false
  - when: recent, not steading, not lair
    to: living
    landmark: "Each ruined doorway has a **saucer** on the step, hundreds in all, licked clean. Claw marks score the {material} higher than a man can reach."
    cause: "{here} fed a stray kitten until it needed a cow a week."
    occupant: "A cat the size of a hay wain wants its ears scratched. It plays with anything that runs."
    treasure: "Cream liqueur, butchers' knives, and its gifts: three dead knights' gear, worth 260 gp."
    secret: "It comes to the name {Button|Mittens}. The survivors at {there} are terrified that someone will call it."
    echo: "Exiles from {here} have banned one pet name on pain of ducking. They ask looters if she looks thin."
    rumour: "A lion has denned at {here} and eaten three knights."
    truth: partly
  - when: recent, small
    to: living
    who: "old soldier"
    landmark: "Fields of {plants} have swallowed a plough in mid-furrow. A **recruiting bill**, varnished against the rain, is nailed to the farmhouse door."
    cause: "A recruiting sergeant took every grown person at {here} in one afternoon."
    occupant: "An old sheepdog has kept the flock together and bred successors. She wants to hand over."
    treasure: "Ninety unshorn sheep, a keg laid down for the homecoming and a decent scythe."
    secret: "{person}, one of two survivors at {there}, is ashamed to come home without the others. One whistle would fetch the flock."
    echo: "Two lame soldiers from {here} ask after a dog. They would fight any looter who drank a certain keg."
  - when: recent
    to: living
    landmark: "The buildings are bleached and brittle, and **nothing casts a shadow**. Dark shapes of walls and people lie heaped in one cellar doorway."
    cause: "The shadows of {here} stopped work, and the people could not bear the glare."
    occupant: "The shadows want one day off in seven. They will try to recruit the party's."
    treasure: "Sun-cooked brandy, smoked-glass spectacles and a silver lamp worth 110 gp."
    secret: "The survivors at {there} would agree, but their spokesman profits by exhibiting them at fairs."
    echo: "Shadowless, sunburnt people from {here} keep indoors. They regard looters as strike-breakers."
  - when: recent, not small
    to: living
    landmark: "A **temple spire** lies full length along the high street. Its scaffolding still stands, reaching twice as high as seems wise."
    cause: "{here} built a spire to outdo its neighbours, and it fell on market day."
    occupant: "Five gargoyles, grounded and humiliated, will serve whoever installs them somewhere high."
    treasure: "Roofing lead, altar wine and a gilded weathercock worth 320 gp."
    secret: "The mason sold the mortar and used {porridge|clay}. He is building again, for the survivors at {there}, {way}."
    echo: "Survivors of {here} are raising a memorial tower. Looters must donate the lead or be denounced."
    rumour: "The spire of {here} was pushed over by a jealous god."
    truth: false
  - when: recent, not steading, not lair
    to: living
    landmark: "Drifts of **feathers** fill the broken rooms. Empty clothes lie along every roof ridge, weighted with shoes."
    cause: "Most of {here} turned into {starlings|cranes} one autumn and went south."
    occupant: "The flock returns to perch and squabble over property. It wants the roofs mended."
    treasure: "Elder wine, spinning wheels and 75 gp in the pockets on the roof."
    secret: "A bird that gets back into its own shirt turns human. The survivors at {there} have been selling the shirts."
    echo: "The few unfeathered folk of {here} sell second-hand clothes, and are loudly against other looters."
    rumour: "Never shoot a bird at {here}; it may be somebody's aunt."
    truth: true
  - when: recent, small
    to: living
    landmark: "A **chalk line** runs round the buildings, renewed so often that it stands up in a ridge. Inside it, everything has fallen down."
    cause: "A child at {here} summoned a demon, and the family drew a line and left."
    occupant: "The demon has read the one almanac to pieces. It trades true answers for books."
    treasure: "Potato spirit, a copper bath and a primer of summoning worth 250 gp."
    secret: "The survivors at {there} redraw the line after each rain. They are getting old, and the child wants to visit."
    echo: "A family from {here} buys chalk by the sack, and implores looters to pick up their feet."
  - when: recent
    to: living
    landmark: "**Ant hills** taller than the broken walls rise from every floor, built from the same {material} and with the same style of window."
    cause: "Ants carried {here} away crumb by crumb and rebuilt it to suit themselves."
    occupant: "Terrier-sized ants copy human ways, and hold a market. They pay gold dust for {sugar|hats}."
    treasure: "Mead, nails and needles, sorted by size, and a chamber of gold dust worth 230 gp."
    secret: "They want a specimen family to study. The survivors at {there} have agreed to supply one."
    echo: "Well-off exiles from {here} offer strangers a free cottage there. They call all other visitors looters."
  - when: recent, large
    to: living
    landmark: "Grass grows in the avenues, and **coins** lie in the gutters like gravel. The mint's chimney is the only one still smoking."
    cause: "The mint at {here} made money until a loaf cost a cartload, and everyone left."
    occupant: "An iron coiner stamps on, melting the town for metal. It wants the party's armour."
    treasure: "Tons of worthless pot-metal coin, a bankers' cellar of port, and true dies worth 600 gp."
    secret: "One coin in a thousand is gold and rings differently. A blind survivor at {there} can hear which."
    echo: "Former magnates of {here} will only barter. They laugh at looters until they have to sit down."
    rumour: "The streets of {here} are ankle-deep in money and nobody guards it."
    truth: partly
  - when: recent
    to: living
    landmark: "The graves here are all open and tidy. The ruined houses have been patched with **coffin lids**, and the curtains are drawn."
    cause: "The dead of {here} came home and wanted their old rooms back."
    occupant: "Five generations of skeletons bicker over chairs. They want to know why nobody visits."
    treasure: "Funeral sherry, undrunk, and heirlooms worth 190 gp, each one closely watched."
    secret: "They rose because the graveyard floods. The survivors at {there} could end it with a drain, but prefer the distance."
    echo: "Exiles from {here} dread the yearly family dinner. They warn looters that Grandmother counts the spoons."
    rumour: "The dead keep house at {here} and will give you tea."
    truth: true
  - when: recent, small
    to: living
    who: "trapper"
    landmark: "**Snares, pits and deadfalls** ring a shuttered cabin, many of them sprung and holding the bones of {beasts}. White pebbles lie here and there."
    cause: "The holder of {here} set so many traps that nobody could get back in."
    occupant: "A burglar reached the cabin years ago and dares not leave. She wants the way out."
    treasure: "Prime furs worth 200 gp, thirty steel traps and the last jug of rye."
    secret: "The pebbles mark {safe ground|the traps}, except the last three. {person}, with the other survivors at {there}, remembers that much."
    echo: "A seven-fingered trapper from {here} hopes that looters will try the place, and use up some traps."
  - when: recent, wooded
    to: living
    landmark: "Trees stand in the rooms, the doorways and the saw-pit, full grown and crowded close. Each has an **axe** held high in its branches."
    cause: "The forest came into {here} by night and confiscated the axes."
    occupant: "An old tree acts as magistrate, and tries anyone carrying a wooden handle. Fines are paid in planting."
    treasure: "Birch spirit, saws, and a stack of seasoned black timber worth 280 gp."
    secret: "The trees want one felled elder back. It is the roof beam of the survivors' new house at {there}."
    echo: "Woodcutters from {here} live under a beam that drips sap. They pay looters 2 gp an axe."
  - when: recent, open or barren or heath
    to: living
    landmark: "Dust fills the buildings to the sills. On the tallest roof stands a **rainmaker's engine**, all kites and copper horns, pointing the wrong way."
    cause: "{here} hired a rainmaker, and no rain has fallen on it since."
    occupant: "The rainmaker, a husk who cannot die until he delivers, needs four strong people to turn the engine."
    treasure: "Wine dried to syrup, unrusted tools and his fee of 150 gp, unspent."
    secret: "All the missed rain will come at once. The survivors at {there} know to have a boat ready."
    echo: "Dusty exiles from {here} are building a boat. They tell looters to take whatever will not float."
    rumour: "Rain parts over {here} like a curtain and falls on either side."
    truth: true
  - when: recent
    to: living
    landmark: "Every door has been smashed in, and every floor is strewn with **broken mirrors**. One tall glass stands whole in the open, under a sack."
    cause: "The reflections at {here} climbed out and drove the people away."
    occupant: "Left-handed people hide in the cellars, insisting that they are the originals. They want a witness."
    treasure: "Brandy with the labels backwards, 80 gp in reversed coin, and the glass, worth 200 gp."
    secret: "They are telling the truth. The survivors at {there} are the reflections, and much nicer."
    echo: "Kindly exiles from {here} button their coats the wrong way. They pay looters to break any glass they find."
  - when: recent, not small
    to: living
    landmark: "Empty **cages** stand open around a collapsed show tent in the square. The houses have been denned in, nested on and rubbed smooth."
    cause: "A travelling menagerie got loose at {here}, and the people left it the place."
    occupant: "A manticore, two apes and a bear still perform at dusk. They maul those who do not clap."
    treasure: "The tavern's whole cellar, spangled harness worth 140 gp and the takings, 210 gp."
    secret: "They would follow a new ringmaster. The red coat is at {there}, with the survivor who opened the cages."
    echo: "Survivors of {here} applaud when nervous. One, in a red coat, threatens looters who go armed for hunting."
    rumour: "There is a show every night at {here}, and you had better enjoy it."
    truth: true
  - when: recent, small
    to: living
    landmark: "A **smokehouse** leans among fallen sheds, padlocked three times. Fresh footprints go from its door to the empty house and back."
    cause: "One hard winter at {here} ended with fewer people and no explanation."
    occupant: "A thin grey thing with the family's nose politely asks visitors to stay until the snow."
    treasure: "A set of fine knives, two jugs of applejack and four travellers' purses, 70 gp in all."
    secret: "The survivors at {there} ate too, only less. They send it a stranger each winter to keep it home."
    echo: "A family from {here} eats no meat. They are friendly to looters, and draw them a map."
    rumour: "A hermit at {here} gives free lodging all winter to anyone who asks."
    truth: partly
  - when: recent
    to: living
    landmark: "The buildings are wrapped in ropes and pegged to the {ground}. Several have pulled loose and **hang overhead**, turning slowly on their tethers."
    cause: "A new spring at {here} made everything that it wetted lighter than air."
    occupant: "Three smugglers are bottling the water. Their leader is on the ceiling and wants getting down."
    treasure: "Beer that lifts the drinker for an hour (twelve bottles), and 100 gp in the highest house."
    secret: "Eating {clay|raw turnip} cures it. The survivors at {there} have never been told, since the smugglers sell them boots."
    echo: "Exiles from {here} wear lead boots and tether their children. Looters, they say, should look up first."
  - when: recent, road, not steading, not lair
    to: living
    landmark: "A **toll bar** lies across the road between empty buildings. The board of charges has been extended downward with several extra planks."
    cause: "{here} raised its tolls until carters combined to pull it down."
    occupant: "The toll-keeper's parrot demands two coppers. An ogre, who loves the parrot, sees that it is paid."
    treasure: "Confiscated spirits, a wagon jack and years of coppers, 130 gp in all."
    secret: "The right of toll is still lawful and goes with the parrot. The survivors at {there} want it kidnapped."
    echo: "Former toll-keepers from {here} charge a penny for directions. They expect ten per cent from looters."
  - when: recent, not steading, not lair
    to: living
    who: "champion wrestler"
    landmark: "Every wall has a **person-shaped hole** in it. A roped ring stands in the wreckage, its floor of {ground} freshly raked."
    cause: "{here} staked itself on a wrestling match with a passing ogre."
    occupant: "The ogre, undefeated and wretchedly bored, will stake the place again against any two challengers."
    treasure: "Liniment, a barrel of stout and a champion's belt worth 175 gp."
    secret: "He is ticklish behind the {knee|ear}. {person}, now with the survivors at {there}, knew it and threw the match."
    echo: "Exiles from {here} train daily under a suspiciously wealthy champion. They think looting unsporting."
    rumour: "The ogre of {here} eats everyone he throws."
    truth: false
  - when: recent, small
    to: living
    landmark: "A cottage and its outbuildings are sheathed in **wax**, with the furniture dimly visible inside. The whole place hums on one low note."
    cause: "Nobody told the bees of {here} that their keeper had died, and they took offence."
    occupant: "A million bees guard the embalmed keeper in her chair. They want to be formally told."
    treasure: "Mead worth 120 gp, half a ton of wax and a silver smoker."
    secret: "They will ask how she died, and can smell a lie. The survivors at {there} {poisoned|smothered} her."
    echo: "Two heirs from {here} wear veils even indoors. They offer looters 50 gp to burn the place."
  - when: recent, not small
    to: living
    landmark: "Small **painted footprints** lead from every ruined house to a schoolroom, which has been fortified with desks and flies a nightshirt for a flag."
    cause: "The children of {here} wished the grown-ups away, and have not aged since."
    occupant: "Thirty children with slings rule the ruins. Most would now quite like to be older."
    treasure: "All the liquor, untouched as nasty, and 260 gp in use as counters."
    secret: "Their chief keeps the wishbone; mending it ends the wish. The survivors at {there} cannot come within a mile."
    echo: "Greying parents from {here} beg travellers to deliver birthday presents. They would kill a looter who went armed."
    rumour: "Bloodthirsty dwarfs hold {here}, and take their tolls in sweets."
    truth: partly
  - when: recent, slimy or wet
    to: living
    landmark: "A glistening **trail** as wide as a lane loops over the roofs. Wherever it passes, the thatch and paint have been rasped away."
    cause: "A snail the size of a hill grazed {here} bare over one slow summer."
    occupant: "Its young, barrel-sized, are sealed to the walls asleep. Spilled beer wakes and leads them."
    treasure: "Several casks of beer, unluckily, and shed shell worth 150 gp to an inlayer."
    secret: "The parent is following the survivors' cabbages to {there}, {way}, and is now a month away."
    echo: "Gardeners from {here} are laying a wide band of crushed eggshell. Looters may pay them in eggs."
  - when: recent, not steading, not lair
    to: living
    who: "charm-seller"
    landmark: "**Horseshoes** cover every fallen wall of {material}, thousands of them. Each building has been wrecked by a different accident."
    cause: "{here} spent a century of luck in one glorious year, and then had the rest."
    occupant: "A gambler camps here in a helmet, using up her bad luck before a big game. She needs bandages."
    treasure: "Prize cups worth 180 gp and a case of {brandy|mead}, under a beam about to fall."
    secret: "Each mishap suffered here earns one stroke of luck elsewhere. {person}, a survivor at {there}, brings clients and a mallet."
    echo: "Much-bandaged survivors of {here} never hinder looters. They follow at a distance, laying bets."
    rumour: "With so much iron nailed up, {here} is the luckiest spot in the country."
    truth: false
  - when: recent, small
    to: living
    landmark: "A burnt house stands behind a **row of small cairns**. Fresh flowers lie on all but the last, which has been opened."
    cause: "Soldiers burned {here} for feeding the other side."
    occupant: "One of the soldiers lives in the byre and tends the graves. He will not defend himself."
    treasure: "A buried crock of 85 gp, which he knows of and has left, and a cask of cider."
    secret: "He spared a baby and faked its grave. She lives at {there}, near survivors who do not know her."
    echo: "Survivors of {here} mourn a baby, and stone looters. A foundling nearby has the family's eyes."
    rumour: "A murderer lives in the ashes of {here}, and there is a price on him."
    truth: partly
  - when: recent, small
    to: living
    landmark: "The shutters of a lonely house have been **burst outward**. A child's bed stands in the yard, with straps on it."
    cause: "The family at {here} hid a werewolf son until he grew too strong."
    occupant: "A lean young man chains himself in the cellar each month. The staple is working loose."
    treasure: "Silver spoons worth 60 gp, half melted into arrowheads, and poppy spirit by the jug."
    secret: "His mother, at {there}, {way}, has the cure at last, and cannot make the journey."
    echo: "A maimed woman from {here} keeps a sealed phial, and begs looters to go there without silver."
    rumour: "Whatever howls at {here} has never yet killed a traveller."
    truth: true
  - when: recent
    to: living
    landmark: "Every roof has been **crushed flat**, and the walls of {material} are scored by claws. A melted weathercock lies in the path."
    cause: "A young dragon destroyed {here} after its people missed one payment."
    occupant: "The dragon sleeps in the largest cellar on its first small hoard. It has a bad left eye."
    treasure: "Everything the people owned of metal, 650 gp, and spirits that would burn well."
    secret: "The tribute was stolen by the man sent to carry it, who now leads the survivors at {there}."
    echo: "Burn-scarred survivors of {here} offer half its treasure to dragon-slayers. Their headman discourages volunteers."
    rumour: "The dragon of {here} is dead, and its hoard lies unguarded."
    truth: false
  - when: recent
    to: living
    landmark: "The buildings are whole, but **every door has a number** burnt into it. Wagon ruts, deeply laden, lead away in one direction."
    cause: "The people of {here} were marched away to clear a nobleman's hunting ground."
    occupant: "Six gamekeepers lodge in the best house, and shoot trespassers as poachers."
    treasure: "Tools and looms, left at an hour's notice, and the keepers' wine and furs, worth 240 gp."
    secret: "The nobleman died last year and the keepers have hidden it. The survivors at {there} could lawfully go home."
    echo: "Evicted people from {here} still carry their door keys, and ask looters whether the roofs are holding."
    rumour: "The best hunting for miles is in the gardens of {here}."
    truth: true
  - when: recent, not small
    to: living
    landmark: "The streets are blocked by **barricades, all facing the temple**. Its doors hang open, and the steps are stained black."
    cause: "The priests of {here} prayed for a sign, and something else answered."
    occupant: "A beautiful winged thing sits on the altar, with fifty blinded worshippers. It wants more."
    treasure: "Temple plate worth 700 gp, and a cellar of altar wine."
    secret: "It must leave if the priest who called it says so. He is among the survivors at {there}, drinking."
    echo: "Survivors of {here} keep their eyes bandaged at prayer. One, a drunkard, screams at looters not to look at it."
    rumour: "An angel has come down at {here}, and turns nobody away."
    truth: partly
