strongholds:
  - name: "The Last Square"
    who: "acting captain"
    landmark: "Thirty soldiers hold a small fort of {material}, inside **three larger walls** that they have lost in turn. Nothing can be seen besieging them."
    hidden: "It comes on moonless nights, and takes one yard of ground with whoever is on it <dodge: be taken with it>. Captain {person} pays 50 gp a night for sentries."
    secret: "It cannot cross ground where someone is buried. The garrison has been burning its dead, and its 1,200 gp of pay lies two walls out."
    rumour: "The fort at {here} gets smaller every month."
    truth: true
    subjects: [siege, burial]
    gp: 1200
    features: [{words: "small fort", symbol: keep}, {words: "three larger walls", symbol: wall}]
    creature: captain
    wants: "sentries for the next moonless night"
    foes: [{creature: soldiers, number: 30, layer: landmark, peaceful: true}]
  - name: "The Halved Keep"
    to: living
    landmark: "A **barricade of furniture and bones** runs through the middle of a square keep. Twin heirs hold a side each, with twelve archers apiece."
    hidden: "One has the well and the other the granary. Each offers 300 gp for the other's head, and neither can last a month."
    secret: "Their old nurse at {there} knows that their steward forged the letters that began it. He is tunnelling to the treasury."
    echo: "An old nurse from {here} has had her tongue cut out. She is learning to write, and needs protection until she can."
    subjects: [twin, feud]
    gp: 300
    features: [{words: "square keep", symbol: keep}, {words: "well", symbol: well}, {words: "granary", symbol: hall}]
    foes:
      - {creature: archer, number: 24, layer: landmark, peaceful: true}
      - {creature: knight, number: 2, name: "Twin heirs", layer: landmark, peaceful: true}
    tone: dark
  - name: "The Sleepless Watch"
    to: living
    who: "castellan"
    landmark: "Two hundred helmeted figures line the walls of a patched keep, and never stir. Only the castellan, {person}, **answers a hail**."
    hidden: "All but three died of fever, and have been tied to their posts. She pays 10 gp a day for living help."
    secret: "A warband has watched for a month, and its scout has noticed the crows. If the keep falls, {there} is next."
    echo: "Nobody here owns a weapon, since the great garrison of {here} is so near. Its ration carts have stopped calling."
    rumour: "There are two hundred men at {here}, so we've nothing to fear."
    truth: false
    subjects: [corpse, bluff]
    features: [{words: "patched keep", symbol: keep}, {words: "walls", symbol: wall}]
    creature: captain
    wants: "living sentries, before the warband attacks"
    foes:
      - {creature: soldiers, number: 2, peaceful: true}
      - {creature: barbarians, number: 30, name: "Watching raiders", layer: secret, peaceful: true}
  - name: "The Inward Fort"
    landmark: "Sixty pikemen hold a ring wall whose **battlements face inward**. In the middle of the yard is a small, ordinary cottage."
    hidden: "An old woman lives there. They pay 50 gp to anyone who will carry in her food, and count what comes out."
    secret: "She ended a kingdom, and has forgotten how. She remembers a little more whenever a visitor is kind to her."
    rumour: "It takes sixty soldiers to guard one old woman at {here}, and she's done nothing."
    truth: partly
    subjects: [prisoner, memory]
    features: [{words: "ring wall", symbol: wall}, {words: "ordinary cottage", symbol: house}]
    foes:
      - {creature: soldiers, number: 60, name: "Pikemen", layer: landmark, peaceful: true}
      - {creature: archmage, name: "Old woman", power: "she has no spells until three visitors have been kind to her", peaceful: true}
  - name: "Widdershins Tower"
    who: "wizard"
    landmark: "A wizard's tower **turns slowly** on its base, so that the door is never where you left it. Six apprentices push a capstan."
    hidden: "{person}, the wizard, likes the sun on her desk. She identifies magic for an hour's pushing."
    secret: "The tower is a screw, and has been boring down for years. In a week it will break into {a buried lake|a dwarf king's bedroom|a dragon's vault}."
    subjects: [wizard, screw]
    tone: comic
    features: [{words: "wizard's tower", symbol: tower}, {words: "capstan", symbol: frame}]
    creature: wizard
    wants: "the sun on her desk all day"
    foes: [{creature: apprentice, number: 6, layer: landmark, peaceful: true}]
  - name: "The Mason's Keep"
    to: living
    landmark: "Twenty spearmen hold a flawless keep that **has never been taken**. Its walls are warm, and arrows shot at it draw blood."
    hidden: "A person was built alive into each corner. They warn of attack, and whisper to guests who sleep against the wall."
    secret: "One has died, and that corner is cracking. The lord has sent to {there}, {way}, for a maidservant with no family."
    echo: "An orphan has been offered a wonderful place at {here}. The steward who engaged her also took her measurements."
    subjects: [sacrifice, wall]
    tone: dark
    features: [{words: "flawless keep", symbol: keep}]
    foes:
      - {creature: soldiers, number: 20, name: "Spearmen", layer: landmark, peaceful: true}
      - {creature: knight, name: "Lord of the keep", layer: secret, peaceful: true}
  - name: "Grandmother's Five"
    landmark: "Five white towers are held by **one old warlord and her thirty descendants**, all armed, down to the toddlers."
    hidden: "Guests are fed enormously and assessed as marriage stock. Refusing seconds is a challenge."
    secret: "She will name as heir whoever first dares to contradict her. None of the family has thought of it."
    rumour: "Single travellers who dine at {here} tend to come out married."
    truth: true
    subjects: [family, marriage]
    tone: comic
    features: [{words: "Five white towers", symbol: tower}]
    foes:
      - {creature: warlord, name: "Grandmother", layer: landmark, peaceful: true}
      - {creature: soldiers, number: 30, name: "Descendants", layer: landmark, peaceful: true}
  - name: "The Forlorn Hope"
    to: stronghold
    landmark: "Twenty-five soldiers in **their own shrouds** hold a fort of dressed stone. Each has already had a funeral."
    hidden: "They take one hopeless task a year, for no pay, from whoever makes the best case. Half usually come back."
    secret: "A liar has won this year's, and they march on {there}, {way}, in four days. Only proof will turn them."
    echo: "A shroud has been delivered from {here}, with a date pinned to it. The commander offers 300 gp to learn why."
    rumour: "The garrison of {here} are all dead men."
    truth: false
    subjects: [shroud, lie]
    gp: 300
    features: [{words: "fort of dressed stone", symbol: keep}]
    arrival: "A shroud hangs over the gate of {spot}, and the sentries have been doubled."
    foes: [{creature: veteran, number: 25, name: "Shrouded soldiers", but: [fearless], layer: landmark, peaceful: true}]
  - name: "Owl Watch"
    landmark: "A shuttered tower of {material} is silent all day. At dusk **eighteen pale archers** come out and raise the flag."
    hidden: "They guide travellers by night for 3 gp, and can hit a moth at eighty paces."
    secret: "Their captain is a vampire, to whom each gives a cup a week. They think him the best officer they ever had."
    rumour: "A vampire keeps the garrison of {here} in chains."
    truth: partly
    subjects: [vampire, archer]
    features: [{words: "shuttered tower", symbol: tower}]
    foes:
      - {creature: archer, number: 18, name: "Pale archers", power: "they shoot by night as well as by day", layer: landmark, peaceful: true}
      - {creature: vampires, name: "Captain", layer: secret, peaceful: true}
  - name: "The Marcher Stones"
    to: wild
    landmark: "Twelve wardens hold a blockhouse beside a line of **iron-capped stones**. Beyond the line, the {plants} are grey and do not move in the wind."
    hidden: "They hire out masks and sell a day's pass, for 5 gp. Three lumps of grey amber, worth 100 gp each, lie far out in the bad air <1d6: each hour unmasked>."
    secret: "The grey stops at the stones, wherever they stand. A thief has carted one towards {there}, {way}, and a strip of grey is following."
    echo: "An iron-capped stone from {here} lies on a broken cart. A strip of dead grey ground has almost caught up with it."
    subjects: [boundary, blight]
    gp: 300
    features: [{words: "blockhouse", symbol: keep}, {words: "iron-capped stones", symbol: stones}]
    arrival: "A broken cart stands near {spot}, at the head of a long strip of grey ground."
    foes: [{creature: guard, number: 12, name: "Wardens", layer: landmark, peaceful: true}]
  - name: "The Tooth Tower"
    to: living
    who: "baron"
    landmark: "An ogre in good armour holds a keep with twenty men. **One human jawbone** is nailed over the gate for each year of his rule."
    hidden: "Baron {person} keeps off every raider and takes no tax, only one person a year. His tenants think it fair."
    secret: "He prefers to take a stranger, and this year's is due. Otherwise the lot falls on a girl at {there}, whose mother has the key to his 1,400 gp."
    echo: "A cook's daughter has drawn the lot for {here}. Her mother is looking for travellers, to fight him or to take the girl's place."
    rumour: "The lord of {here} takes no taxes, and is very good to travellers."
    truth: partly
    subjects: [ogre, tribute]
    tone: dark
    gp: 1400
    features: [{words: "keep", symbol: keep}, {words: "gate", symbol: gate}]
    creature: hill-ogre
    wants: "a stranger for this year's dinner"
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
  - name: "The Hawk Tower"
    to: living
    landmark: "Fifteen scouts lie hooded and motionless on top of a slender tower. **Fifteen hawks** come and go above them."
    hidden: "Each scout rides a bird's mind. For 40 gp they search any place within a day's walk, or lend a hood."
    secret: "One has been out too long. Her hawk is caged at {there}, {way}, and her body will last three more days."
    echo: "A fowler is selling a hawk, netted near {here}, that weeps and scratches letters on its perch."
    subjects: [hawk, scout]
    features: [{words: "slender tower", symbol: tower}]
    foes: [{creature: hunter, number: 15, name: "Scouts", layer: landmark, peaceful: true}]
  - name: "The Thousand Locks"
    landmark: "Two dozen dwarfs keep a **windowless cube** of dressed stone, where anyone may store anything for 1 gp a month."
    hidden: "Unclaimed boxes are sold unopened each new moon, at 25 gp. Some have air holes."
    secret: "A thief had herself deposited in a trunk last year. She has 3,000 gp in there, and needs withdrawing."
    rumour: "Nothing has ever been stolen from {here}."
    truth: partly
    subjects: [vault, thief]
    tone: comic
    gp: 3000
    features: [{words: "windowless cube", symbol: keep}]
    foes:
      - {creature: dwarves, number: 24, layer: landmark, peaceful: true}
      - {creature: master-thief, name: "Thief in the trunk", layer: secret, peaceful: true}
  - name: "The Decimated"
    to: living, not small
    landmark: "Ninety soldiers hold a fort of earth and timber. **Ten fresh graves** lie inside the gate, and no officer is to be seen."
    hidden: "They were made to club every tenth comrade to death, and have since hanged the captains. They would follow a leader whom they trusted."
    secret: "The general who gave the order dines at {there}, {way}, with 2,000 gp of their pay. They march when they run out of bread."
    echo: "A general with six guards has taken the best house, and wants the mutineers at {here} poisoned. He offers 400 gp."
    subjects: [mutiny, pay]
    tone: dark
    features: [{words: "fort of earth and timber", symbol: keep}, {words: "Ten fresh graves", symbol: graves}, {words: "gate", symbol: gate}]
    foes: [{creature: soldiers, number: 90, name: "Mutineers", layer: landmark, peaceful: true}]
    echo_foes:
      - {creature: captain, name: "General", peaceful: true}
      - {creature: veteran, number: 6, name: "General's guards", peaceful: true}
  - name: "The Spider's Tenants"
    to: living, not steading, not lair
    landmark: "Twenty archers hold a tower **wrapped in grey silk** from foot to roof. They walk its outer walls as easily as a floor."
    hidden: "They sell silk shirts that stop arrows, at 150 gp. They buy prisoners and condemned cattle, alive."
    secret: "The spinner fills the top three floors, and her brood will drift to {there} when it hatches. The captain wants her killed; half the garrison worships her."
    echo: "Grey threads have begun to blow in from {here}. One had something on the end of it, which killed a dog."
    rumour: "No arrow will go through a shirt from {here}."
    truth: true
    subjects: [spider, silk]
    features: [{words: "tower", symbol: tower}]
    foes:
      - {creature: archer, number: 20, but: [climbs], layer: landmark, peaceful: true}
      - {creature: sentient-spider, name: "The spinner", layer: secret, peaceful: true}
  - name: "The Regent's Keep"
    to: living, not steading, not lair
    who: "regent"
    landmark: "Fifty veterans hold a fortress for its lord, **aged seven**. He is shown at a window each noon, and waves."
    hidden: "The wave is always the same. The regent, {person}, pays 100 gp for any healthy fair-haired boy, as a playmate."
    secret: "The lord died a year ago, and each double lasts until he talks. The present one was taken from {there}, {way}."
    echo: "A laundress has seen her lost son at a window of {here}. She knows which night the linen goes in unsearched."
    rumour: "Any fair-haired boy can make his fortune at {here}."
    truth: false
    subjects: [regent, child]
    tone: dark
    features: [{words: "fortress", symbol: keep}]
    creature: knight
    wants: "another fair-haired boy"
    foes: [{creature: veteran, number: 50, layer: landmark, peaceful: true}]
  - name: "The Countermine"
    when: not wet, not slimy
    landmark: "Thirty goblin sappers hold a fort whose yard is **one great shaft**. Bowls of water stand on every step, and all are trembling."
    hidden: "Something is digging up towards them. They pay 25 gp a shift to anyone who will fight in a tunnel three feet high."
    secret: "It is the dwarfs who built the place, sixty years dead, coming back for 1,800 gp under the gatehouse. Either side would share."
    rumour: "The goblins at {here} are sitting on a dwarf hoard, and are frightened of something."
    truth: partly
    subjects: [tunnel, dwarf]
    gp: 1800
    features: [{words: "fort", symbol: keep}, {words: "one great shaft", symbol: pit}, {words: "gatehouse", symbol: gate}]
    foes:
      - {creature: goblin, number: 30, name: "Goblin sappers", layer: landmark, peaceful: true}
      - {creature: dwarves, number: 8, name: "Dead dwarfs", but: [undead], layer: secret}
    hoard: "none"
    below:
      built: keep
      fall: war
      way: shaft
      way_in: "Steps wind down the shaft in the yard, with a bowl of water on each."
      secret: {name: "Breakthrough", shows: [rubble], seen: "The end wall is **shedding grit**, to a slow beat of picks", retold: "Eight dead dwarfs, who built the fort, are digging back for the 1,800 gp under its gatehouse.", text: "They break through in two days, or in ten minutes if helped, and attack goblins on sight. They want their unpaid wages, 900 gp, and lie down when they have them."}
      occupant: {name: "Listening Post", shows: [barrels, bench], seen: "A **drum** lies on the floor, with dried peas dancing on its skin", text: "Goblins keep watch here, and reckon that the digging is two days off. They pay 25 gp a shift for help, and half of anything found."}
      treasure: {name: "Gatehouse Footing", shows: [chest, pillars], seen: "A **stone coffer** is built into the foot of a great pier", text: "The coffer holds 1,800 gp, and bears the load. Unless the pier is propped, an hour's work, opening it brings the roof down <dodge 3d6>."}
      clues: ["a masons' bill for the whole fort, 900 gp, never paid", "a dwarf's pick, worn to a stub, with finger bones round the haft", "a goblin's chart of tremors, whose lines all meet under the gate"]
  - name: "Quarantine Tower"
    to: living
    landmark: "Sixteen **wardens in beaked masks** hold a limewashed tower, and smoke all travellers over a fire of {plants}."
    hidden: "Their token, 2 gp, opens any gate in the region. Anyone who coughs stays a month."
    secret: "A healthy heiress has been kept here for two years, at the expense of her guardian at {there}, {way}."
    echo: "A guardian lives splendidly on his ward's estate, and pays by the month to keep her in quarantine at {here}."
    rumour: "Whatever you do at {here}, do not clear your throat."
    truth: true
    subjects: [quarantine, heiress]
    features: [{words: "limewashed tower", symbol: tower}, {words: "fire", symbol: fire}]
    foes: [{creature: guard, number: 16, name: "Masked wardens", layer: landmark, peaceful: true}]
  - name: "The Widow's Gate"
    to: living
    who: "knight"
    landmark: "One knight and six servants hold a gatehouse. **Eighteen suits of armour** stand along its roof, and turn their heads to follow visitors."
    hidden: "Dame {person} fights all comers for their harness, to the death. Those whom she kills must guard her walls."
    secret: "All eighteen would obey whoever beat her. Her old fencing master, at {there}, knows that she is blind on the left."
    echo: "A lame fencing master has a son on the roof at {here}. He will train anyone who means to go there."
    rumour: "Kill the knight at {here} and you'll have an army that never sleeps."
    truth: true
    subjects: [duel, armour]
    features: [{words: "gatehouse", symbol: gate}]
    creature: champion
    wants: "one more harness for her roof"
    foes:
      - {creature: empty-armour, number: 18, layer: landmark, peaceful: true}
      - {creature: commoner, number: 6, name: "Servants", layer: landmark, peaceful: true}
  - name: "Pigeon Castle"
    to: living
    landmark: "A keep white with droppings houses **three thousand pigeons** and the twenty crossbowmen who guard them. Hawks are shot on sight."
    hidden: "A message to any settlement costs 1 gp. A bird to take with you costs 5."
    secret: "No bird has come from {there} for a week. The keeper fears war, and is about to raise the alarm."
    echo: "A new cook is winning praise for her pies. A heap of tiny message tubes from {here} lies behind the kitchen."
    subjects: [pigeon, message]
    tone: comic
    features: [{words: "keep white with droppings", symbol: keep}]
    foes: [{creature: archer, number: 20, name: "Crossbowmen", layer: landmark, peaceful: true}]
  - name: "The Shell"
    landmark: "Twenty-two lancers garrison the **shell of a giant snail**, five storeys high, with a gate of {material} across the mouth."
    hidden: "Only the outer two turns are lived in. The third is bricked off, and the bricks are wet."
    secret: "The snail is alive, and has only been waiting for rain. Its pearl lies behind the bricks, worth 1,500 gp; the captain wants it fetched by people who will not be missed."
    subjects: [snail, pearl]
    gp: 1500
    features: [{words: "shell of a giant snail", symbol: tower}, {words: "gate", symbol: gate}]
    foes:
      - {creature: soldiers, number: 22, name: "Lancers", but: [mounted], layer: landmark, peaceful: true}
      - {creature: giant-slug, name: "The snail", but: [giant, armoured], layer: secret, peaceful: true}
  - name: "The Abbess's Arsenal"
    to: living
    landmark: "Thirty-five **armoured nuns** hold a square fort and confiscate weapons from anyone who cannot give a good reason for them."
    hidden: "A really good reason earns the loan of something better, from a cellar of two thousand."
    secret: "They lent a sword that cuts stone to a plausible girl from {there}, {way}, and want it back quietly."
    echo: "A girl is undercutting the masons with a sword borrowed from {here} to 'avenge her father', who helps her."
    subjects: [nun, weapon]
    tone: comic
    features: [{words: "square fort", symbol: keep}]
    foes: [{creature: veteran, number: 35, name: "Armoured nuns", layer: landmark, peaceful: true}]
  - name: "The Hundred-Year Siege"
    when: not wet, not slimy
    landmark: "Seventy besiegers hold a ring of earthworks round a **black, windowless tower**. Their great-grandparents dug the first trench."
    hidden: "Nobody has seen a defender. Each night one besieger's name is called from the top, and that person must be tied down until dawn <resist hard: walk to the tower>."
    secret: "The door has never been locked. Those who answered sit on the stairs, alive, below a crown worth 2,500 gp that does the calling."
    rumour: "There's a crown in the tower at {here}, and the door isn't even locked."
    truth: partly
    subjects: [siege, crown]
    gp: 2500
    features: [{words: "black, windowless tower", symbol: tower}, {words: "ring of earthworks", symbol: ditch}]
    foes: [{creature: soldiers, number: 70, name: "Besiegers", layer: landmark, peaceful: true}]
  - name: "The Glass House"
    to: living
    who: "sorcerer"
    landmark: "A sorcerer and ten servants live in a **tower of clear glass**. Everything in it can be seen, including a heap of {rubies|pearls} worth 2,000 gp."
    hidden: "{person} so fears plots that he pays 10 gp to see the contents of your pockets."
    secret: "One note will shatter it. A singer at {there} can reach it, and he pays her to keep a cold."
    echo: "A singer is paid by someone at {here} to sit in draughts. She is open to offers."
    subjects: [glass, sorcerer]
    tone: comic
    gp: 2000
    features: [{words: "tower of clear glass", symbol: tower}]
    creature: sorcerer
    wants: "to know who is plotting against him"
    foes: [{creature: commoner, number: 10, name: "Servants", layer: landmark, peaceful: true}]
  - name: "Kennel Keep"
    landmark: "A pack of **eighty war dogs** holds this fort, mounting guard and working the gate. Their last handler died years ago."
    hidden: "They admit anyone who sits when barked at. They trade escort duty for having their burrs combed out."
    secret: "The old handler's coat makes its wearer commander. It lies on his grave, under the biggest dog."
    rumour: "The soldiers of {here} were turned into dogs by a witch."
    truth: false
    subjects: [dog, coat]
    tone: comic
    features: [{words: "fort", symbol: keep}, {words: "gate", symbol: gate}, {words: "grave", symbol: graves}]
    foes: [{creature: war-dog, number: 80, layer: landmark, peaceful: true}]
  - name: "The Tollmother"
    when: road
    to: living
    landmark: "A tower straddles the road, with a **portcullis** at each end. Its thirty guards take the toll in news, and fine anyone boring."
    hidden: "Their bedridden mistress has maps of everyone's business, and sells one fact for three."
    secret: "She has deduced that a murder is planned at {there}, and wants to be proved right more than to stop it."
    echo: "A man has bought a spade, lime and a travelling trunk. A guard from {here} is taking notes."
    subjects: [toll, news]
    tone: comic
    features: [{words: "tower", symbol: tower}, {words: "portcullis", symbol: gate}]
    foes: [{creature: guard, number: 30, layer: landmark, peaceful: true}]
  - name: "The Drowned Bastion"
    when: wet or coast
    landmark: "A fort has **sunk to its top storey**, where eighteen marines keep watch. The stairhead is covered by a grating, weighted with shot."
    hidden: "The lower garrison drowned at its posts, and rattles the grating at each change of guard. The 900 gp pay chest is down there."
    secret: "The marines shut the grating on them. The dead will give up the chest for the sergeant who turned the key."
    subjects: [drowning, guilt]
    gp: 900
    features: [{words: "fort", symbol: keep}]
    foes:
      - {creature: soldiers, number: 18, name: "Marines", layer: landmark, peaceful: true}
      - {creature: drowned-dead, number: 12, name: "Drowned soldiers", peaceful: true}
      - {creature: sergeant, layer: secret, peaceful: true}
    below:
      built: keep
      fall: flood
      way: stairs
      way_in: "The stairhead is in the top storey, under a grating and half a ton of shot."
      secret: {name: "Stair Foot", shows: [bones, pool], seen: "The underside of a **hatch** is scored all over with fingernail marks", retold: "The marines shut the grating on the lower garrison, who will give up the pay chest for the sergeant who turned the key.", text: "His name is scratched here in a dozen hands. He is listening at the hatch, and offers 100 gp to be left out of it; handed over, he is drowned."}
      occupant: {name: "Guardroom", shows: [table, bench], seen: "A **duty roster** hangs above the waterline, made up to today", text: "Twelve drowned soldiers challenge all comers, and ask for the marines' sergeant. They let by any who promise him, and fight whoever takes the chest without paying."}
      treasure: {name: "Pay Office", shows: [chest], seen: "An **iron chest** stands on a table, just clear of the water", text: "The chest holds 900 gp, counted into a pile for each drowned man. Moving it brings the garrison in three rounds."}
      clues: ["a key, with a label: *the sergeant has the other, and he used it*", "a note in a flask: *we can hear them dicing up there*", "a drowned man's note: *the chest for the sergeant*"]
  - name: "Hostage House"
    to: living
    landmark: "A robber knight and twenty-eight men hold a comfortable keep. **Price labels** hang from the people strolling on its roof."
    hidden: "Captives can be bought for 50 to 500 gp, and their families may pay double."
    secret: "One has been marked down to 2 gp. Her kin at {there} pay the knight to keep her, as she owns everything."
    echo: "A family lives merrily in an aunt's house, and sends a monthly purse to {here}, marked 'ransom'."
    rumour: "You can buy a countess at {here} for the price of a goose."
    truth: true
    subjects: [ransom, hostage]
    tone: comic
    features: [{words: "comfortable keep", symbol: keep}]
    foes:
      - {creature: knight, name: "Robber knight", layer: landmark, peaceful: true}
      - {creature: bandits, number: 28, layer: landmark, peaceful: true}
  - name: "Starling Fort"
    landmark: "Trumpets, orders and marching feet ring from a fort of earth and timber. It is held by **one sergeant and a flock of starlings**."
    hidden: "The birds learned from the old garrison. He lends a cageful, good for one bluff, for a night's company."
    secret: "At night they repeat the garrison's last hour, in which the sergeant can be heard opening the gate."
    subjects: [starling, betrayal]
    features: [{words: "fort of earth and timber", symbol: keep}, {words: "gate", symbol: gate}]
    foes: [{creature: sergeant, layer: landmark, peaceful: true}]
  - name: "The Red Lists"
    when: not wet, not slimy
    to: living, not steading, not lair
    landmark: "Twelve knights hold a small castle beside a **tilt-yard of red sand**. They joust with sharp lances, and get up again afterwards."
    hidden: "Nobody stays dead inside the rails. A month's training here is worth a year's, and costs a horse."
    secret: "Every death falls on someone at {there}, {way}, whence the sand was carted. Only the marshal knows."
    echo: "Healthy people drop dead with lance wounds, always in the forenoon. Their burial ground was dug out for sand and carted to {here}."
    rumour: "Nobody can die in {here}, so there's no harm in it."
    truth: partly
    subjects: [joust, death]
    tone: dark
    features: [{words: "small castle", symbol: keep}, {words: "tilt-yard of red sand", symbol: yard}]
    foes: [{creature: knight, number: 12, layer: landmark, peaceful: true}]
  - name: "Key Redoubt"
    landmark: "Twenty **iron soldiers** hold a black redoubt. A single living girl goes along the rank each morning, winding them."
    hidden: "They obey whoever wound them last. She has not slept a night through in three years, and trusts nobody."
    secret: "A winding lasts {a day|six hours}. There are two hundred more in the cellar, and she has only the one key."
    subjects: [automaton, key]
    features: [{words: "black redoubt", symbol: keep}]
    foes: [{creature: clockwork-soldier, number: 20, name: "Iron soldiers", layer: landmark, peaceful: true}]
    below:
      built: storehouse
      fall: desertion
      way: stairs
      way_in: "A ramp in the redoubt's yard, grooved by iron feet, leads to the cellar."
      secret: {name: "Reserve", shows: [statues, machine], seen: "Two hundred **iron soldiers** stand under dust sheets, each with a keyhole between its shoulders", retold: "The soldiers obey whoever wound them last, for {a day|six hours}, and the girl above has the only key.", text: "One person can keep about twenty going. A smith can copy the key from a keyhole in a day. Unwound, they are harmless, and weigh as much as a horse."}
      clues: ["a wax impression of a key, with a note: *they obey whoever winds them*", "a girl's note: *twenty is all that one person can keep wound*", "a quartermaster's receipt for two hundred keys, *melted down, by order*"]
  - name: "Thornback"
    to: wild
    landmark: "A **living stockade** of giant thorns shelters twenty-five rangers. They water it before they drink themselves."
    hidden: "They sell cuttings at 20 gp, which grow into a wall around a camp overnight."
    secret: "It is dying for want of a mate. The only other grows near {there}; they offer 200 gp for pollen."
    echo: "A lone giant plant, of the kind that walls {here}, is in flower and guarded by fist-sized bees."
    subjects: [thorn, pollen]
    gp: 200
    features: [{words: "living stockade", symbol: hedge}]
    arrival: "One thorn bush as tall as a house flowers near {spot}, and hums."
    foes: [{creature: hunter, number: 25, name: "Rangers", layer: landmark, peaceful: true}]
    echo_foes: [{creature: giant-bee, number: 8}]
  - name: "The Exile's Court"
    to: wild
    landmark: "An exiled queen and fourteen knights hold a damp tower. **Seven assassins' heads** are spiked over the door, all alike."
    hidden: "She offers land and 500 gp to any stranger who will sit up with her. Her knights no longer trust one another."
    secret: "It is the same assassin each time, and he remembers each attempt. He grows again from a finger, which is buried near {there}."
    echo: "A naked man is growing out of the {ground}, and has got as far as the waist. He asks whether the queen at {here} is well."
    subjects: [assassin, queen]
    gp: 500
    features: [{words: "damp tower", symbol: tower}]
    arrival: "What looks like a pale stump near {spot} turns its head."
    foes: [{creature: knight, number: 14, layer: landmark, peaceful: true}]
    echo_foes: [{creature: assassin, name: "Half-grown assassin", but: [rooted, undying], peaceful: true}]
  - name: "Gallows Bank"
    to: living, not steading, not lair
    who: "bounty captain"
    landmark: "Twenty **bounty hunters** share a blockhouse of tarred logs, papered with wanted notices. They compare each visitor with the walls, at length."
    hidden: "Captain {person} sublets small bounties, and removes a notice for twice its value."
    secret: "The oldest notice, for 1,000 gp, shows the captain without a beard. A barber at {there} knows."
    echo: "A barber who once shaved the captain of {here} sleeps in a different bed each night, and wants protection."
    subjects: [bounty, disguise]
    gp: 1000
    features: [{words: "blockhouse of tarred logs", symbol: keep}]
    creature: captain
    wants: "a certain barber found"
    foes: [{creature: mercenaries, number: 20, name: "Bounty hunters", layer: landmark, peaceful: true}]
  - name: "The Stilt Fort"
    when: not mountains
    landmark: "A fort stands on **four iron-shod legs**, sixty feet above the {ground}. Furrows as deep as ditches circle it, and its thirty defenders use a basket."
    hidden: "The burrower hunts from dusk, by footfall. They haul travellers up for nothing, and offer 600 gp for its head."
    secret: "It has gnawed one leg nearly through. It comes only because its egg is in their cistern, and the commander has a buyer."
    rumour: "Don't be on the ground near {here} after dark."
    truth: true
    subjects: [burrower, egg]
    gp: 600
    features: [{words: "fort", symbol: keep}, {words: "Furrows", symbol: ditch}]
    foes:
      - {creature: soldiers, number: 30, layer: landmark, peaceful: true}
      - {creature: burrower}
    hoard: "none"
  - name: "The Cold Beacon"
    to: stronghold
    landmark: "Ten soldiers tend an **unlit beacon** on a squat tower. They search visitors for flints and make them eat supper cold."
    hidden: "If it is ever lit, an army is sworn to come within three days. Nobody recalls whose."
    secret: "The oath is kept at {there}. The army has been dead for a century, and is still bound by it."
    echo: "In the crypt, three hundred armed skeletons sit facing a slit that looks towards {here}."
    subjects: [beacon, oath]
    features: [{words: "squat tower", symbol: tower}, {words: "unlit beacon", symbol: fire}]
    arrival: "Low in the wall of {spot} is one arrow slit, which the garrison keeps clear of weeds."
    foes: [{creature: soldiers, number: 10, layer: landmark, peaceful: true}]
    echo_foes: [{creature: skeleton, number: 300, name: "Sworn skeletons", peaceful: true}]
  - name: "The Monster Larder"
    who: "castellan"
    landmark: "Twenty hunters hold a keep hung with **carcasses of monsters**. The sentries have tusks, scales or one yellow eye."
    hidden: "A meal lends the eater one power of the beast for a day. {person} pays 100 gp for anything new."
    secret: "A little of each meal stays. The oldest hunters are kept in the cellar, and are what is served when game is short."
    subjects: [monster, meat]
    tone: dark
    features: [{words: "keep", symbol: keep}, {words: "carcasses of monsters", symbol: bones}]
    creature: master-hunter
    wants: "a meat that nobody has tasted"
    foes:
      - {creature: hunter, number: 20, layer: landmark, peaceful: true}
      - {creature: ogres, number: 3, name: "Oldest hunters", layer: secret, peaceful: true}
  - name: "The Orphan Company"
    to: living
    landmark: "Eighty **children in cut-down mail** hold a battered keep, under one old sergeant. Their drill is perfect, and silent."
    hidden: "They were orphaned in one raid, and have trained ever since. They trade game and scouting for real steel."
    secret: "The sergeant has told them that {there}, {way}, did it. He led the raid himself, and they march in spring."
    echo: "Small, silent spies from {here} have been caught counting the wells. Nobody can think what they want."
    rumour: "The keep at {here} is held by halflings, who have taken a vow of silence."
    truth: false
    subjects: [orphan, revenge]
    tone: dark
    features: [{words: "battered keep", symbol: keep}]
    foes:
      - {creature: militia, number: 80, name: "Orphans", but: [fearless], layer: landmark, peaceful: true}
      - {creature: sergeant, layer: landmark, peaceful: true}
  - name: "The Eyrie"
    when: high
    to: living
    landmark: "Eight **griffin riders** hold a tower on a pinnacle with no stair. Horse bones litter the rocks beneath."
    hidden: "They fly passengers anywhere in the region for 60 gp, or one horse."
    secret: "Only two griffins still fly. The riders buy nags from a thief at {there} to feed the rest."
    echo: "Old horses keep vanishing from their stalls. A feather a yard long, from {here}, lies in one."
    rumour: "You can hire wings at {here}, but leave your horse at home."
    truth: true
    subjects: [griffin, horse]
    features: [{words: "tower", symbol: tower}, {words: "Horse bones", symbol: bones}]
    foes:
      - {creature: veteran, number: 8, name: "Griffin riders", layer: landmark, peaceful: true}
      - {creature: griffon, number: 8, name: "Griffins", layer: landmark, peaceful: true}
  - name: "The Chain House"
    when: river
    to: living
    landmark: "Twenty-four guards work a **great chain** across {river} from a tower on the bank. Boats pay a twentieth of their cargo."
    hidden: "They lower the chain without being asked each midnight, and all look the other way."
    secret: "A great serpent goes by, and leaves them drowned men's gold. It has been asking how far it is to {there}, {way}."
    echo: "A huge wet track circles the buildings each night. Rust from the chain at {here} is smeared along it."
    subjects: [chain, toll]
    features: [{words: "tower", symbol: tower}, {words: "great chain", symbol: quay}]
    foes:
      - {creature: guard, number: 24, layer: landmark, peaceful: true}
      - {creature: giant-serpent, name: "Midnight serpent", but: [speaks, swims], layer: secret, peaceful: true}
  - name: "The Tower of Names"
    to: wild
    landmark: "Twelve clerks and twenty guards hold a tower lined with **lead tablets**. Each bears the true name of a demon, a giant or a wind."
    hidden: "A name gives one command over its owner. They sell the small ones for 200 gp, or for a name that they lack."
    secret: "A name's owner cannot come within bowshot. One waits near {there}, and offers 1,500 gp to have a fire started on the third floor."
    echo: "A pedlar whose shadow has horns sits facing {here}. He asks travellers whether they would like to be rich."
    rumour: "They keep the names of devils at {here}, and will sell you one."
    truth: true
    subjects: [name, demon]
    gp: 1500
    features: [{words: "tower", symbol: tower}]
    arrival: "A pedlar sits on his pack near {spot}, and has clearly been there for months."
    foes: [{creature: guard, number: 20, layer: landmark, peaceful: true}]
    echo_foes: [{creature: devil, name: "Horn-shadowed pedlar", peaceful: true}]
  - name: "Wolf's Bargain"
    to: living
    landmark: "Fifteen soldiers hold a tower whose **bars and bolts are all outside**. A hired shepherd comes monthly to lock them in."
    hidden: "They are werewolves, enlisted to keep one another safe. They will take in anyone bitten."
    secret: "The shepherd has broken his leg at {there}, {way}, and the moon is full in three nights."
    echo: "A feverish shepherd presses a ring of keys on strangers, begging them to reach {here} before the full moon."
    rumour: "The garrison of {here} is locked up once a month for drunkenness."
    truth: partly
    subjects: [werewolf, key]
    features: [{words: "tower", symbol: tower}]
    foes: [{creature: wolfbrothers, number: 15, name: "Werewolf soldiers", peaceful: true}]
  - name: "The Boasters' Hall"
    landmark: "A chieftain and fifty spears hold a hall of {material}. Every guest must **make a boast** over a gold cup, greater than the last."
    hidden: "Whoever makes it good within the year wins the cup, worth 1,000 gp. The last guest swore to bring a giant's head."
    secret: "Those who fail find their feet carrying them back, to serve for life. All fifty would follow anyone who did their deeds for them."
    subjects: [boast, cup]
    gp: 1000
    features: [{words: "hall", symbol: hall}]
    foes:
      - {creature: thanes, name: "Chieftain", but: [leader], layer: landmark, peaceful: true}
      - {creature: soldiers, number: 50, name: "Spears", layer: landmark, peaceful: true}
  - name: "The Mirror Watch"
    when: not wooded
    to: wild
    landmark: "Fourteen signallers in smoked spectacles tend a **bronze mirror** twelve feet across, on top of a scorched tower."
    hidden: "At noon it can burn anything within a mile <dodge 6d6 half>. They train it daily on one spot, where something black keeps growing back."
    secret: "A seed of the thing has sprouted near {there}, {way}, out of range. They offer 300 gp to have it dug up alive."
    echo: "A black stalk, as high as a man, has dead {beasts} stuck all over it. It flinches from the flashes at {here}."
    subjects: [mirror, weed]
    gp: 300
    features: [{words: "scorched tower", symbol: tower}]
    arrival: "A smell of carrion hangs round {spot}, and comes from one tall black plant."
    foes: [{creature: soldiers, number: 14, name: "Signallers", layer: landmark, peaceful: true}]
    echo_foes: [{creature: man-eating-plant, name: "Black stalk"}]
  - name: "The Free Lances"
    to: living, not steading, not lair
    landmark: "Sixty mercenaries hold a tower hung with **the banners of their employers**, some of them upside down and bloodied."
    hidden: "They fight for 100 gp a day, superbly. The reversed banners are of those who paid late."
    secret: "{there}, {way}, is a week behind, and will be burnt in three days. The paymaster took its money and has said nothing."
    echo: "People sleep soundly, having paid off the mercenaries of {here}. A child has seen riders counting the roofs."
    subjects: [mercenary, debt]
    features: [{words: "tower", symbol: tower}]
    foes: [{creature: mercenaries, number: 60, layer: landmark, peaceful: true}]
  - name: "The Oubliette"
    to: living
    landmark: "A low wall and **eighteen jailers** surround a grating in the {ground}. The prison is all underneath, and smoke rises from it."
    hidden: "The prisoners have struck silver, and send it up for luxuries. The jailers now work for them."
    secret: "Their gallery will reach a cellar at {there} this month. Half of them want to keep it quiet and stay."
    echo: "A householder hears convicts' songs under the floor, and a silver spoon stamped '{here}' has come up in the garden."
    rumour: "People commit crimes on purpose to be sent to {here}."
    truth: true
    subjects: [prison, silver]
    tone: comic
    features: [{words: "low wall", symbol: wall}, {words: "grating", symbol: pit}]
    foes:
      - {creature: guard, number: 18, name: "Jailers", layer: landmark, peaceful: true}
      - {creature: miner, number: 40, name: "Prisoners", peaceful: true}
    below:
      built: prison
      fall: revolt
      way: shaft
      way_in: "The jailers lower visitors through the grating in a basket, by appointment."
      secret: {name: "Long Gallery", shows: [rails, cart], seen: "A new **gallery** runs dead straight into the dark, with a rope across it and a ballot box", retold: "The prisoners' gallery will reach a cellar at {there} this month, and half of them would rather stay.", text: "The vote on breaking out is tied, and visitors may vote after one night. Each side offers 20 gp a vote; the losers accept the result."}
      occupant: {name: "Condemned Cell", shows: [bed, table], seen: "The **cell** has a carpet, a feather bed and a bolt on the inside", text: "Forty prisoners live here on their silver. Their senior pays 2 gp a day for better jailers, and has anyone who threatens to inform shut in a cell."}
      clues: ["a fetter, recast in solid silver", "a pardon, returned with *no thank you, doing well*", "an order for oysters, signed with a convict's number"]
  - name: "The Maidens' Tower"
    to: living
    landmark: "Thirty women with crossbows hold a tower. A **wedding dress** is nailed to the gate for each of them."
    hidden: "Any runaway bride is taken in. They lodge other travellers in the stable, and pay well for bolts and flour."
    secret: "The newest fled from something that only looks like a squire of {there}. It can enter any house where it has a wife."
    echo: "A soft-spoken bridegroom, who is never seen to eat, offers 200 gp to learn whether his wife has reached {here}."
    subjects: [bride, refuge]
    gp: 200
    features: [{words: "tower", symbol: tower}, {words: "gate", symbol: gate}, {words: "stable", symbol: house}]
    foes: [{creature: archer, number: 30, name: "Runaway brides", layer: landmark, peaceful: true}]
    echo_foes: [{creature: shape-stealer, name: "Bridegroom", peaceful: true}]
  - name: "Reivers' Hold"
    to: living
    landmark: "Thirty raiders hold a tower ringed with stolen cattle. Their horses are **shod with silver**, and leave no prints."
    hidden: "They ride out on moonless nights, over bog and water alike. A set of the shoes would fetch 400 gp."
    secret: "The shoes are lent by a smith under the ground, for one rider a year. This year they mean to give him a boy stolen from {there}."
    echo: "Raiders from {here} took the cattle and the herd boy, and left no tracks. His father has 120 gp and a bad plan."
    subjects: [raider, horseshoe]
    gp: 400
    features: [{words: "tower", symbol: tower}, {words: "stolen cattle", symbol: yard}]
    foes: [{creature: highwaymen, number: 30, name: "Reivers", layer: landmark}]
    hoard: "in the tower's loft, behind the hay"
  - name: "The Unslept"
    to: ruin
    landmark: "Twenty **red-eyed soldiers** hold a fort of weathered planks, hung with pans. A drummer goes round every quarter of an hour."
    hidden: "Whoever sleeps here walks off by night <resist: rise and go>. They pay 10 gp to be tied down and watched."
    secret: "The sleepers go to {there}, to dig. It will stop when the captain puts back the {idol|crown} in his trunk."
    echo: "Six soldiers from {here} dig in their nightshirts, fast asleep, around an empty pedestal."
    rumour: "The men at {here} are deserting barefoot, one a night."
    truth: true
    subjects: [sleep, theft]
    features: [{words: "fort of weathered planks", symbol: keep}]
    arrival: "The sound of spades comes from {spot}, and nobody speaks."
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
    echo_foes: [{creature: soldiers, number: 6, name: "Sleepwalkers", peaceful: true}]
  - name: "The Giant's Helm"
    landmark: "Sixteen spearmen live in a **rusted helmet** as big as a keep, half sunk in the {ground}. The visor is the gate."
    hidden: "Those who sleep in the crown dream the giant's battles, and wake knowing one old stratagem."
    secret: "The cellar floor is the top of a skull. It has been getting warmer since the spring."
    subjects: [giant, helmet]
    features: [{words: "rusted helmet", symbol: keep}, {words: "visor", symbol: gate}]
    foes: [{creature: soldiers, number: 16, name: "Spearmen", layer: landmark, peaceful: true}]
  - name: "The Old Guard"
    to: living
    landmark: "Thirty grey, maimed soldiers hold a fort of crumbling brick. They drill daily round **a harpoon engine** as long as a barge."
    hidden: "They wounded a dragon forty years ago, and it promised to return. They teach its weak places to anyone who will haul rope."
    secret: "It has been seen over {there}, {way}, asking for them. None of them is still strong enough to wind the engine."
    echo: "A one-eyed dragon landed last week, killed nobody, and asked who lives at {here} now. Someone told it."
    subjects: [dragon, veteran]
    features: [{words: "fort of crumbling brick", symbol: keep}, {words: "a harpoon engine", symbol: frame}]
    foes: [{creature: veteran, number: 30, name: "Old soldiers", but: [wounded], layer: landmark, peaceful: true}]
    echo_foes: [{creature: dragon, name: "One-eyed dragon", peaceful: true}]
  - name: "The Winter Keep"
    to: living
    landmark: "A witch and seven hired swords hold a tower **sheathed in ice**. Snow falls for a bowshot around it, in any season."
    hidden: "She takes in the dying for 200 gp and freezes them, until a cure is found. Sixty lie on her shelves."
    secret: "One is her daughter, whose heart makes the cold. A herbalist at {there} sold her the cure years ago, and she has never used it."
    echo: "A man whose wife lies frozen at {here} has learnt that the witch could have cured her long since. He wants help."
    subjects: [ice, cure]
    features: [{words: "tower", symbol: tower}]
    foes:
      - {creature: witch, but: [freezing], layer: landmark, peaceful: true}
      - {creature: mercenaries, number: 7, name: "Hired swords", layer: landmark, peaceful: true}
  - name: "The Unentered Castle"
    when: open or heath
    to: living
    landmark: "Sixty riders camp round a castle that they took a year ago. They have **walled up its doors**, and keep their bows trained on the windows."
    hidden: "Twenty went in to loot it. They wave from the upper floors, in the old garrison's clothes, and call their friends by name."
    secret: "The castle makes a garrison of whoever sleeps there <resist hard: join it>. A cook who escaped to {there} knows a way to its 1,600 gp that takes under a day."
    echo: "A cook who fled from {here} still marches in her sleep. She would guide a party back, to fetch her son."
    subjects: [castle, garrison]
    gp: 1600
    features: [{words: "castle", symbol: keep}, {words: "camp", symbol: tents}]
    foes:
      - {creature: grazelanders, number: 60, name: "Riders", layer: landmark, peaceful: true}
      - {creature: soldiers, number: 20, name: "Changed looters", but: [fearless], peaceful: true}
  - name: "The Scaled Keep"
    to: living
    landmark: "A knight and twelve men hold the foot of a keep. **A dragon lies along the roof**, and they wear its shed scales."
    hidden: "They collect its tribute, and keep it from doing worse. It sleeps on 3,000 gp, and wakes if one coin moves."
    secret: "The knight has spent nine years learning where to strike. He needs a lance that is kept at {there}, and strangers to take the blame."
    echo: "A black lance hangs over a hearth. Its owner will not lend it, since the dragon of {here} would know whom to burn."
    rumour: "The knight of {here} has tamed a dragon."
    truth: false
    subjects: [dragon, lance]
    gp: 3000
    features: [{words: "keep", symbol: keep}]
    foes:
      - {creature: dragon, layer: landmark, peaceful: true}
      - {creature: knight, layer: landmark, peaceful: true}
      - {creature: soldiers, number: 12, but: [armoured], layer: landmark, peaceful: true}
  - name: "The Burnt Bastion"
    to: living, not steading, not lair
    landmark: "Seven scarred battle wizards share a **half-melted bastion**. They sleep gagged, and take turns to watch one another."
    hidden: "Each carries one spell left over from the war, enough to level a town, and is in constant pain from holding it."
    secret: "The eldest is dying, and hers will go off when she does. She has forgotten this, and means to slip home to {there} to die."
    echo: "A bed is being aired for a great-aunt, who has written from {here} that she is coming home. Everyone is very proud of her."
    subjects: [wizard, war]
    features: [{words: "half-melted bastion", symbol: keep}]
    foes: [{creature: wizard, number: 7, name: "Battle wizards", power: "when one dies, all within a bowshot, <dodge hard 10d6 half>", layer: landmark, peaceful: true}]
  - name: "The Duplicate"
    to: living, not small
    landmark: "Twenty-five silent workmen guard a palisade. Over it show the roofs of a **full-sized street**, built of canvas and {material}."
    hidden: "Inside, masked people run from door to door against a sandglass. They need one more, who is small."
    secret: "It copies the richest street of {there}, {way}, which they will rob in two weeks."
    echo: "A stranger from {here} offers 20 gp if the owner of the biggest house will not change the locks."
    rumour: "A mad lord is building a town for dolls at {here}."
    truth: false
    subjects: [robbery, rehearsal]
    features: [{words: "palisade", symbol: palisade}, {words: "full-sized street", symbol: street}]
    foes: [{creature: thieves, number: 25, name: "Workmen", layer: landmark, peaceful: true}]
