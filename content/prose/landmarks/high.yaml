landmarks:
  - name: "The Rocking Stone"
    when: high
    landmark: "A boulder as big as a house is **balanced on a crag**, and rocks by itself. Offerings are heaped round it."
    hidden: "A chain runs from its underside into the hill. Each link is thinner than the last time that anyone looked."
    secret: "A dragon is on the other end, lying on 2,000 gp. It offers half through a crack, for one good push, and would keep its word."
    subjects: [boulder, chain]
    gp: 2000
    foes: [{creature: dragon, name: "Chained dragon", layer: secret, peaceful: true}]
    below:
      built: prison
      fall: desertion
      way: shaft
      way_in: "The chain goes down a hole under the boulder, with just room beside it."
      secret: {name: "Chain's End", shows: [chains, chest], seen: "The **chain** comes down to a collar, on a neck that goes back into the dark", retold: "A dragon lies here on 2,000 gp, and offers half for one good push of the boulder above.", text: "The push snaps the chain. The dragon keeps its word, and then burns a village a month. It attacks anyone who touches the gold first; the chain stops it at the doorway."}
      clues: ["a thief's note: *the chain stops it at the doorway*", "a gaoler's rule: *never push the stone, whatever it offers*", "a receipt for half a hoard, drawn up ready"]

  - name: "The Goat-Foot Ledge"
    when: high
    to: living
    landmark: "The path narrows to **a ledge one foot wide**, above a long drop. A horned figure sits in the middle, playing a pipe."
    hidden: "He lets by anyone who will dance across. The tune makes the feet sure, for as long as he cares to play."
    secret: "He stops playing for anyone who has killed a wild goat <dodge 6d6: fall to the shelf>. A hunter from {there} lies on a shelf eighty feet down, alive, among 600 gp of packs."
    echo: "A goat hunter is overdue from {here}. His wife has heard pipes in her sleep, and is buying rope."
    subjects: [ledge, piper]
    gp: 600
    foes: [{creature: satyrs, name: "Horned piper", layer: landmark, peaceful: true}]

  - name: "The Hermit's Cave"
    when: high
    to: living
    landmark: "Offerings are heaped outside a high cave. **A voice within** gives wise counsel, and asks the most troubled to step inside."
    hidden: "The hermit's bones are just behind the door. Those who go in are said to have gone on to a higher life."
    secret: "A manticore has learnt his manner, and its advice really is good. It lies on 700 gp, and has invited a widow from {there} to step inside tomorrow."
    echo: "A grieving widow is giving away her goods. The voice at {here} has promised her peace."
    rumour: "The hermit at {here} is the wisest man alive."
    truth: partly
    subjects: [manticore, hermit]
    gp: 700
    foes: [{creature: manticore, but: [speaks], layer: secret}]
    hoard: "none"

  - name: "The Knockers' Shift"
    when: high
    to: wild
    landmark: "An **abandoned mine** has a row of crusts on a shelf inside the entrance. Tapping comes from below."
    hidden: "The tappers lead anyone who feeds them to {tin|silver}, and knock thrice before a collapse."
    secret: "They have been knocking thrice for a week, and mean the whole hill. It will fall towards {there}."
    echo: "Small grey miners are fleeing {here} with their dead, and say that this spot will be buried."
    subjects: [mine, warning]
    arrival: "A file of very small footprints passes {spot}, all going away from the hill."
    below:
      built: mine
      fall: collapse
      way: open
      way_in: "The adit is propped with old timber, and the shelf of crusts is just inside."
      secret: {name: "Last Pillar", shows: [pillars, rubble], seen: "One **pillar of ore** holds up a roof as wide as a field, and ticks", retold: "The knockers' three knocks mean the whole hill, which will fall towards {there} in a week.", text: "They are knee-high and harmless, and are shoring the pillar. For twenty stout props they let the hill down gently, and give ore worth 100 gp. Breaking the pillar brings it down now <dodge 6d6>."}
      clues: ["a crust, with very small tooth marks", "a plan of the pillars, all but one crossed out, with *bring props* in tiny letters", "a tiny plan of a hill lowered on twenty props"]

  - name: "The Rope Bridge Wedding"
    when: high
    who: "mule-hirer"
    landmark: "Two families are **plaiting a new bridge** from opposite sides of a gorge. The old one hangs by a strand."
    hidden: "Someone must carry the first line over <dodge 4d6>. The fee is {20 gp|a heifer} and a seat at the feast."
    secret: "One cable has been plaited round a rotten core by {person}, who makes a living from the long way round."
    subjects: [bridge, rope]
    gp: 20
    wants: "the long way round kept busy"
    after: "A **new rope bridge** crosses the gorge, hung with dead garlands. One cable sags more than the other."

  - name: "The High Nursery"
    when: high
    to: living
    landmark: "A **nest** as wide as a threshing floor juts from a cliff. A line of small washing hangs from it."
    hidden: "A nursemaid was carried off to mind the chicks, and lowers notes asking for {soap|thread}."
    secret: "They fledge next week and obey her. She lends them as mounts to whoever collects her wages from {there}."
    echo: "A household owes three years' pay to a nursemaid, last seen airborne over {here}."
    rumour: "The great birds at {here} keep a servant."
    truth: true
    subjects: [nest, nursemaid]
    tone: comic
    foes: [{creature: giant-eagle, number: 2, peaceful: true}]

  - name: "The Frozen Fall"
    climates: [cold, mild]
    when: high
    landmark: "A waterfall hangs **frozen in all seasons**, with a staircase showing dimly behind it. Armed figures are caught in the ice, falling."
    hidden: "It thaws for as long as someone sings to it. The stair takes a quarter of an hour, and leads to a shrine with 1,100 gp."
    secret: "The last singer was shot by a partner who did not want to share. He is the topmost figure, and still alive."
    rumour: "There's a shrine behind the ice at {here}. Take a singer."
    truth: true
    subjects: [ice, song]
    gp: 1100
    below:
      built: temple
      fall: frost
      way: stairs
      way_in: "The stair is behind the waterfall, and is open for as long as someone sings."
      secret: {name: "Shrine of the Long Note", shows: [altar, fountain], seen: "**Offerings** are heaped round a basin, in which the singing outside can be heard", retold: "The offerings are worth 1,100 gp. The last singer was shot by a partner, who now hangs alive in the ice above the stair.", text: "A note sung into the basin holds the thaw for a quarter of an hour, so that the singer can come too. Whoever is on the stair when the song stops is frozen in <struggle: be held until the next song>."}
      clues: ["a crossbow, fired once", "a priest's rule: *sing into the basin, and it will sing for you while you leave*", "a contract for equal shares, with one name scratched out"]

  - name: "The Quarried Face"
    when: high
    who: "mason"
    landmark: "Half a **gigantic face** is carved in a cliff. Scaffolding covers the nose, which has clearly been altered several times."
    hidden: "It is recut for each new ruler. The mason, {person}, pays well for early political news."
    secret: "Whoever it resembles comes to power within a year. The mason has just realised, and takes commissions."
    rumour: "The cliff at {here} always looks like whoever is in charge."
    truth: true
    subjects: [face, ruler]
    tone: comic
    wants: "early news of who is rising"

  - name: "The Falling Stones"
    when: high
    landmark: "**Pebbles** drop from a cliff at regular intervals, each wrapped in a leaf. There is a sizeable heap."
    hidden: "Every leaf is pricked with the words 'Up here'. The oldest have rotted to lace."
    secret: "A {knight|alchemist} lives on a ledge, eating eggs, beside a gilded idol, worth 300 gp and too heavy to climb down with."
    subjects: [ledge, idol]
    tone: comic
    gp: 300

  - name: "The Giants' Graves"
    when: high
    to: wild, high
    landmark: "**Nine long cairns**, each the length of a ship, lie on a high saddle. A tenth grave is dug and empty."
    hidden: "The last giant comes daily to lie in it and try the fit. He will give his belt, worth 800 gp, to whoever covers him."
    secret: "He is not the last. A giantess is trapped under a rockfall near {there}, {way}, and he is too deaf to hear her."
    echo: "A huge hand sticks out from under a fall of rock, and beats slowly on the ground. A voice beneath calls towards {here}."
    subjects: [giant, grave]
    gp: 800
    arrival: "A slow thudding comes from a fresh rockfall near {spot}."
    foes: [{creature: hill-giant, name: "Last giant", peaceful: true}]
    echo_foes: [{creature: hill-giant, name: "Trapped giantess", but: [wounded], peaceful: true}]

  - name: "The Fog Ropes"
    when: high
    to: living
    landmark: "**Guide ropes** run from post to post along a ridge, where fog comes down without warning. One length is newer than the rest."
    hidden: "The new rope is warm, and slightly sticky <struggle: be stuck to it>. It leads off the path, into a cleft."
    secret: "It is a tongue. Its owner cannot leave the cleft, and has 450 gp in its crop. The rope-keeper at {there} is paid in what it spits out."
    echo: "The keeper of the guide ropes at {here} has many rings, all slightly pitted. He advises strangers to cross in fog."
    subjects: [rope, tongue]
    gp: 450
    foes: [{creature: ceiling-lurker, name: "Thing in the cleft", but: [rooted], layer: secret}]
    hoard: "none"

  - name: "The Hot Ledge"
    when: high
    landmark: "A **steaming pool** fills a shelf above a long drop. Bears and foxes sit in it up to their chins, eyes closed."
    hidden: "An hour's soak heals sprains. Newcomers must take the place nearest the edge."
    secret: "It is heated by a chained fire spirit, who offers {a ruby|a flaming brand} for release. The bathers would object."
    rumour: "Bears and deer share a hot bath at {here}, and there is room for more."
    truth: true
    subjects: [pool, bather]
    tone: comic
    foes:
      - {creature: bear, number: 2, layer: landmark, peaceful: true}
      - {creature: salamander, name: "Chained fire spirit", layer: secret, peaceful: true}

  - name: "The Netted Defile"
    when: high
    to: living
    landmark: "Steps climb a defile between **walls hung with nets of boulders**. A horn sounds somewhere above as travellers enter."
    hidden: "Fourteen robbers take half of everything. One rope releases all the nets <dodge 4d6>, and it runs past a ledge that a climber could reach."
    secret: "Their chief is kept in funds by selling captives back to {there}. Her cave holds 800 gp, and a boy whose family would not pay."
    echo: "A mother is trying to raise 150 gp for the robbers of {here}. Her husband says that they have other sons."
    subjects: [robber, boulder]
    gp: 800
    foes:
      - {creature: bandits, number: 13}
      - {creature: bandit-chief}
    hoard: "none"

  - name: "The Ore Slide"
    when: high
    to: wild
    landmark: "A polished **stone chute** runs from a high adit down out of sight. Sheepskins are piled at the top."
    hidden: "Things sent down arrive somewhere, for the skins come back with payment pinned on."
    secret: "It ends near {there}, {way}, in a goblin smelter's hopper <dodge 4d6>. There is a handhold just before the end."
    echo: "Goblins run a smelter at the foot of a chute from {here}, and do not look at what goes into the hopper."
    subjects: [chute, goblin]
    arrival: "A stone chute comes down to a smoking furnace beside {spot}."
    echo_foes: [{creature: goblin, number: 12, name: "Smelters", peaceful: true}]

  - name: "The Cairn Builders"
    when: high
    to: living
    who: "sightseer"
    landmark: "Hundreds of **little cairns** cover a summit. Each morning there is one more than there were visitors."
    hidden: "Knocking one over makes its builder stumble, wherever they are. Some have been carefully propped."
    secret: "An assassin, {person}, is waiting for a signal that a certain person at {there} is on a ladder."
    echo: "A roofer who once piled stones at {here} is being watched by someone with a mirror."
    rumour: "Build a cairn at {here} and you will never fall."
    truth: partly
    subjects: [cairn, assassin]
    creature: assassin
    wants: "a flash from a distant mirror"

  - name: "The Split Crag"
    when: high
    landmark: "A **cleft** runs through a crag from top to bottom, just wide enough to walk. The walls are stained at chest height."
    hidden: "It claps shut on anyone carrying {stolen goods|a drawn blade} <dodge hard 6d6>, and takes a minute to reopen."
    secret: "A thrown object triggers it. Flattened gold worth 180 gp is stuck to the walls, well inside."
    rumour: "Honest folk can walk through the rock at {here}; others do not come out."
    truth: true
    subjects: [cleft, trap]
    gp: 180

  - name: "The Dead King's Seat"
    when: high
    to: living
    landmark: "Steps spiral up a pinnacle to a **throne cut from the summit**. A crowned mummy sits there, looking out over {province}."
    hidden: "Whoever sits on his knees sees any place in the region, and may speak one sentence there. His arms close a little each time."
    secret: "The crown is worth 1,200 gp, and he will come down after it. Someone has used the seat to whisper nightly to a girl at {there}."
    echo: "A girl hears a voice telling her to walk into the water. It has a wind behind it, like the wind on {here}."
    subjects: [throne, mummy]
    gp: 1200
    foes: [{creature: mummy, name: "Dead king", but: [grabs], layer: landmark, peaceful: true}]

  - name: "The Landslip"
    when: high
    landmark: "Half a hillside has slid away, baring **a bronze door** high in the scar. A crushed farmhouse lies at the bottom."
    hidden: "Tapping comes from the farm's cellar, six hours' digging down. The slope is still creeping, and will bury the door by nightfall."
    secret: "The tomb holds 1,300 gp, and the cellar two children. There is time for both only if the tomb's guardians can be made to dig."
    subjects: [landslide, tomb]
    gp: 1300
    after: "A **raw scar** runs down the hillside to a crushed farmhouse. One corner of a bronze door shows, high up."
    foes: [{creature: living-statue, number: 2, name: "Tomb guardians", layer: secret}]
    hoard: "none"
    below:
      built: tomb
      fall: collapse
      way: door
      way_in: "The bronze door is high in the scar, at the top of a slope that is still moving."
      secret: {name: "Hall of Labourers", shows: [statues, sarcophagus], seen: "Two **stone servants** stand by the coffin, each with a spade", retold: "The coffin holds 1,300 gp and a rod. The slope will bury this tomb by nightfall, and two children in the farm cellar with it.", text: "The servants attack whoever opens the coffin, but obey anyone who gets hold of the rod. They can dig out the children in an hour."}
      clues: ["a painting of stone men digging, before a man with a rod", "a priest's note: *the servants obey the rod, whoever holds it*", "a verse that begins *When I am called to labour, say: here am I*"]

  - name: "The Raven Inquest"
    when: high
    to: living
    landmark: "**Ravens** line a ledge above a dead climber. They have laid out his belongings in a row, and are quarrelling over them."
    hidden: "They speak a little, and will trade each item for an explanation of what it is for."
    secret: "They saw him {pushed|cut loose}, by someone now at {there}, and can do the voice."
    echo: "A newly rich partner of a man lost at {here} throws stones at every raven."
    rumour: "The ravens at {here} saw a murder and will tell you about it."
    truth: true
    subjects: [raven, murder]

  - name: "The Wind Graves"
    when: high
    landmark: "Coffins are wedged in a cliff, each with **a flute set in the lid**. When the wind blows, the dead talk."
    hidden: "They know every path and cave for miles, and trade directions for having their flutes cleared of nests."
    secret: "One coffin has been stopped with wax. Its tenant knows a way into the mountain's treasury, and the others know why she was silenced."
    subjects: [coffin, flute]

  - name: "The Eagle Stone"
    when: high
    landmark: "A **hollow stone that rattles** lies in an eagle's nest, in plain view, above an overhang."
    hidden: "Tied to the thigh, it brings any birth safely. Midwives pay 120 gp, or 10 gp for a loan."
    secret: "The eagle lends it for a lamb, and comes for it on the third day, wherever it is."
    rumour: "The eagle at {here} has a stone that saves women in childbed, and can be bargained with."
    truth: true
    subjects: [eagle, birth]
    gp: 120
    foes: [{creature: giant-eagle, peaceful: true}]

  - name: "The Slate Gang"
    when: high
    to: ruin, not forgotten
    landmark: "**Rock-men** hang on chains across a quarry face, singing in harmony. They stop whenever a stranger joins in."
    hidden: "They find flaws by ear, and a certain chord splits any stone. It needs four voices."
    secret: "Their bass has been kidnapped to {there}, by thieves who have three singers and a vault in mind."
    echo: "Three thieves and a roped quarryman from {here} practise a chord before a stone door."
    subjects: [quarry, chord]
    arrival: "Three voices and a reluctant fourth are practising somewhere in {spot}."
    echo_foes: [{creature: thieves, number: 3}]

  - name: "The Upside Cave"
    when: high
    landmark: "A cave has **stalagmites on the roof** and a pool up there too. Bats stand about on the floor."
    hidden: "Inside, things fall upward <dodge 1d6>. The ceiling is littered with 30 gp in coins from visitors' pockets."
    secret: "A stone from here keeps the habit. A sackful cancels a person's weight; two sackfuls have never come back."
    rumour: "Hold on to your purse at {here}, for it will fall up."
    truth: true
    subjects: [cave, weight]
    tone: comic
    gp: 30

  - name: "The Last Stand"
    when: high
    to: living, not small
    landmark: "A **narrow place** between two rocks is held by a skeleton in armour, who challenges everyone in a tired voice."
    hidden: "He is covering a retreat, and asks whether the others got away."
    secret: "They reached {there}, and founded families. Shown proof, he lies down and leaves {a shield that cannot be pushed back|a sword that never tires}."
    echo: "Every family here lays a spare place for the one who stayed behind at {here}."
    subjects: [skeleton, retreat]
    foes: [{creature: skeleton-knight, name: "Rearguard", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Changing Pass"
    when: high
    to: living, not small
    landmark: "A path climbs into **a cloud that never lifts**. Porters at the foot rope travellers together, and paint a mark on each one's neck."
    hidden: "Grey things in the cloud take a walker's place, knot and all. They never get the mark right, and the porters check it with knives out."
    secret: "A magistrate of {there} refused to be painted, and came down last week. The real one is still up there, alive."
    echo: "A magistrate came back from {here} two inches taller, and has begun sending people there on errands."
    subjects: [cloud, shapeshifter]
    foes: [{creature: shape-stealer, number: 3, name: "Grey things"}]
    echo_foes: [{creature: shape-stealer, name: "False magistrate", peaceful: true}]
    hoard: "none"

  - name: "The Ringing Scree"
    when: high
    to: wild
    landmark: "A slope of **grey stones** clinks like coin underfoot. Holes have been dug all over it, and abandoned."
    hidden: "Every stone, broken open, shows the faint print of a king's head."
    secret: "It is a hoard of 2,000 gp, turned to stone. The gorgon who did it lives near {there}, and each of her tears restores a handful."
    echo: "A veiled woman, formerly of {here}, lives among stone animals and has not cried for centuries."
    rumour: "The whole hillside at {here} is made of money."
    truth: partly
    subjects: [scree, gorgon]
    gp: 2000
    arrival: "Stone birds and hares lie about {spot}, all very lifelike."
    echo_foes: [{creature: medusa, name: "Veiled woman", peaceful: true}]

  - name: "The Wind Gap"
    when: high
    to: wild
    landmark: "A **notch** in the ridge funnels such a gale that travellers cross on hands and knees. Lead overshoes are for hire."
    hidden: "Those who spread a cloak are carried off, and a few have done it twice on purpose."
    secret: "They land softly near {there}, {way}, provided they weigh less than a calf. Armour falls short <4d6>."
    echo: "A mound of cut {plants} is kept here to catch people blown from {here}; tips are expected."
    subjects: [wind, cloak]
    tone: comic
    arrival: "A stack of cut {plants} stands near {spot}, with several deep dents in the top."

  - name: "The Long Flue"
    when: high
    to: living, not steading, not lair
    who: "smelter"
    landmark: "A **smelter's flue** runs up the hillside for half a mile. Children crawl out of it, grey with glittering dust."
    hidden: "They scrape silver from the inside. Their master, {person}, believes himself to be made of glass."
    secret: "The children will be as mad within a year. The fumes come from one cheap ore, sold knowingly from {there}."
    echo: "An ore dealer holds his breath near his own stock, all of it bound for {here}."
    subjects: [smelter, child]
    tone: dark
    wants: "more children for the flue"

  - name: "The Trolls' Roof"
    when: high
    who: "roofer"
    landmark: "Three **stone trolls** stand around a cold cooking pot. Someone has been building a roof over them."
    hidden: "A week of unbroken shade will revive them. The roof lacks only a few slates."
    secret: "The builder, {person}, was raised by them. They know where 400 gp is buried, and will wake hungry."
    rumour: "The trolls at {here} are stone for good, and safe to camp under."
    truth: false
    subjects: [troll, roof]
    gp: 400
    wants: "a few more slates"
    foes: [{creature: cave-trolls, number: 3, name: "Stone trolls", layer: landmark, peaceful: true}]

  - name: "The Watch on the Pass"
    climates: [cold, mild]
    when: high
    landmark: "A stone hut on the crest has **a bar across its door**, on the side that faces uphill. Two old wardens live there."
    hidden: "They shelter anyone, and insist on silence after dark. Something comes down each night and tries the latch."
    secret: "It is their son, who died on the peak. One of them means to let him in tonight, and has told the other nothing."
    subjects: [door, son]
    foes: [{creature: frozen-dead, name: "The wardens' son"}]
    hoard: "none"

  - name: "The Stone Eggs"
    when: high
    to: wild, not wet
    landmark: "**Round boulders** bulge from a cliff like eggs. Several have dropped and split, showing curled hollows with the marks of wings."
    hidden: "They are gargoyles. One taken before it falls will serve whoever warms it, and is worth 600 gp."
    secret: "The mother roosts near {there}, {way}, and visits at dusk. She cannot count, but knows a cold socket when she feels one."
    echo: "A crag here has folded wings, and is missing at dusk. It flies towards {here}."
    subjects: [gargoyle, egg]
    gp: 600
    arrival: "A crag near {spot} has long folds down both sides, and no lichen on it."
    foes: [{creature: gargoyle, name: "Mother gargoyle", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Drovers' Leap"
    when: high
    who: "goatherd"
    landmark: "Two **crags** lean together over a drop, with a gap of twelve feet. Each has a hoofprint cut in it."
    hidden: "Whoever jumps it <dodge 6d6> is, by custom, safe from pursuit for a day. Many purses lie below."
    secret: "A pane of unbreakable glass bridges the gap, a yard to the left. {person} sells this fact for 25 gp."
    rumour: "A goatherd at {here} can walk on air, and will teach you for money."
    truth: partly
    subjects: [leap, glass]

  - name: "The Cloud Shearing"
    when: high
    to: living, not small
    landmark: "Shepherds on a summit **comb passing mist** with long rakes, and wind it onto spindles."
    hidden: "A cloak of it weighs nothing and hides the wearer in any haze. It costs 90 gp."
    secret: "The shorn clouds cannot rain. Farmers from {there} are climbing up tonight with flails."
    echo: "Only thin, bald clouds arrive from {here}, and the farmers are meeting about it."
    rumour: "They spin the clouds into wool at {here}."
    truth: true
    subjects: [cloud, wool]
    tone: comic

  - name: "The Endless Climb"
    when: high
    landmark: "A cairn stands on a high shoulder, and **another above it**, and another above that. Dead climbers sit beside each, looking up."
    hidden: "The summit recedes from anyone who wants it. Going down takes ten minutes from any height."
    secret: "It is reached only by someone climbing to fetch another person back. A spring there cures any madness, and a flask is worth 500 gp."
    rumour: "The peak at {here} is an easy morning's walk."
    truth: false
    subjects: [summit, rescue]
    gp: 500

  - name: "The Returned Boots"
    when: high
    landmark: "A ladder leads down a crevice. **Six pairs of boots** stand in a row at the top, cleaned, with the feet still in them."
    hidden: "A seventh explorer's rope is still moving. Silver ore lies about the lip, as though put out on purpose."
    secret: "The things below want only legs that can dance, and return the rest alive. They mine 100 gp a day, and would pay for a fiddler instead."
    subjects: [foot, dance]
    tone: dark
    foes: [{creature: pale-folk, number: 12, name: "Things below", layer: secret}]
    hoard: "among the ore, at the foot of the ladder"
    below:
      built: mine
      fall: madness
      way: shaft
      way_in: "The ladder goes down the crevice, beside the row of boots."
      secret: {name: "Dancing Floor", shows: [dais, circle], seen: "A **floor of beaten silver** is scuffed in rings, and pale shapes sit round it, tapping", retold: "Twelve pale things take the feet of those who cannot dance, and would sooner have a fiddler.", text: "They grab at newcomers until anyone plays or sings, and then pay 100 gp a day for it. Six explorers lie by the wall, footless and neatly bandaged, and may be carried out."}
      clues: ["a fiddle, made of ore by someone who had it described", "an explorer's note: *they stopped when I whistled*", "a crutch, made of a shin bone"]

  - name: "The Mountain's Tooth"
    when: high
    to: wild
    landmark: "A **white pinnacle** has a black hole in its side. The ground shudders whenever the wind blows into it."
    hidden: "The tremors are getting worse. Miners estimate that two tons of lead would fill it."
    secret: "An earlier filling, of gold worth 2,000 gp, was stolen and is hidden near {there}. If it is put back, the mountain will open a pass wherever its helper asks."
    echo: "A sheep-sized lump of gold, prised from {here}, lies under {material}. Its exhausted thieves sleep nearby."
    subjects: [tooth, mountain]
    tone: comic
    gp: 2000
    arrival: "A deep drag mark ends near {spot}, at a heap of {material}."
    echo_foes: [{creature: thieves, number: 5}]

  - name: "The Summer Dairy"
    when: high
    landmark: "A **hut** of {material} stands on a high pasture. A life-sized straw woman sits at the table, with a bowl before her."
    hidden: "The three herdsmen made her for company. They whisper that she has started eating."
    secret: "She will keep one of them when the herd goes down. She would settle for a name, and a child's place at the table."
    rumour: "The herdsmen at {here} have a new dairymaid, and nobody saw her go up."
    truth: true
    subjects: [straw, herdsman]
    foes: [{creature: scarecrow, name: "Straw woman", but: [speaks], layer: landmark, peaceful: true}]
    climates: [cold, mild]
  - name: "The Plumb Line"
    when: high
    to: wild
    landmark: "A **brass weight** hangs from a gallows on a hillside, pulling distinctly sideways. A scholar measures the angle."
    hidden: "Something very heavy is inside the hill. A second reading from elsewhere would fix the spot."
    secret: "Her assistant took that reading near {there}, worked out that the mass is gold, and stopped reporting."
    echo: "A scholar's assistant from {here} is buying pickaxes from passers-by, and hiding a page of figures."
    subjects: [plumb line, gold]
    arrival: "A dozen new pickaxes are badly hidden behind {spot}."

  - name: "The Arrow Cliff"
    when: high
    landmark: "Thousands of **arrows** stick in a crack high on a cliff. Passing warriors each shoot one for luck."
    hidden: "Those that miss lie at the bottom, free for the taking. One up there has {gold|crimson} feathers."
    secret: "That one always returns to its quiver, unless wedged. It is also all that holds the overhang up <dodge 4d6>."
    rumour: "An arrow that cannot be lost is stuck in {here}."
    truth: true
    subjects: [arrow, cliff]

  - name: "The Stone Thrower"
    when: high
    to: living
    landmark: "A slope is littered with boulders, each lying on **something crushed**. High above, a cliff has the shape of a scowling face."
    hidden: "The mountain throws at anyone who carries metal <dodge 4d6>. Its aim is good, but it takes a minute between stones."
    secret: "Miners from {there} left an iron wedge in its eye. Whoever climbs up and draws it is shown a vein of gold worth 1,500 gp."
    echo: "A boulder from {here} lands a little nearer each week. The old miners know why, and are too stiff to climb."
    subjects: [mountain, wedge]
    gp: 1500

  - name: "The Corpse Mules"
    climates: [cold, mild]
    when: high
    to: living, not small
    landmark: "A string of **mules in felt shoes** crosses a high saddle, with no driver. Each carries a long bundle, sewn in hide."
    hidden: "The bundles are fresh corpses, packed in snow. One is breathing."
    secret: "They go weekly to an anatomist at {there}, who pays 50 gp each and asks no questions. Her supplier has stopped waiting for deaths."
    echo: "A physician's cellar is very cold, and her skill is wonderful. Mules from {here} call at her back door by night."
    subjects: [corpse, mule]
    tone: dark

  - name: "The Fuming Crack"
    when: high
    to: living, not small
    landmark: "**Sweet fumes** rise from a crack in a ledge. A three-legged stool stands over it, with straps, and a heap of dead birds."
    hidden: "Whoever breathes there speaks one true prophecy, and loses a year's memories. The last sibyl has forgotten how to eat."
    secret: "She repeats one line: that {there} will burn on its feast day, by a hand that it trusts. One more sitting would give the name."
    echo: "The council offers 300 gp to anyone who will sit on the stool at {here}. None of its members will go."
    subjects: [fume, prophecy]
    gp: 300

  - name: "The Hanging Monastery"
    when: high
    landmark: "A **net on a rope** hangs down a sheer pinnacle, from a silent monastery. The windlass above turns when anyone gets in."
    hidden: "The monks starved sixty years ago, when the pilgrims stopped. They still haul up visitors, one at a time."
    secret: "Their library is worth 1,200 gp. They let down anyone who has brought them food, and eat those who have not."
    rumour: "The monks of {here} are all dead, but the basket still goes up."
    truth: true
    subjects: [monk, hunger]
    tone: dark
    gp: 1200
    foes: [{creature: ghouls, number: 8, name: "Starved monks"}]
    hoard: "none"
    below:
      built: archive
      fall: hunger
      way: shaft
      way_in: "The net is the only way up, and the cells are cut down into the pinnacle from the top."
      secret: {name: "Refectory", shows: [table, bench], seen: "A **long table** is laid with clean bowls, and one place has a cushion", retold: "The dead monks let down anyone who has brought them food, and eat those who have not.", text: "They file in when a guest sits, and wait through grace to see what is unpacked. One loaf is enough, and they do not then mind if the books go."}
      occupant: {name: "Windlass Room", shows: [machine], seen: "A **windlass** has eight bars, each worn to the bone", text: "Eight starved monks bow, and point the way to the refectory. They attack anyone who tries to leave without dining."}
      treasure: {name: "Library", shows: [shelves], seen: "**Books** stand in order, every one stripped of its leather", text: "The monks ate the bindings. The pages are perfect, worth 1,200 gp, and weigh as much as two people."}
      clues: ["a visitors' book, with *brought nothing; eaten* against the later names", "a boiled sandal", "a rule of fasting, amended in a shaky hand"]

  - name: "The Ochre Wound"
    when: high
    to: wild, not wet
    landmark: "A **red pit** is gouged in a hillside. Diggers, scarlet from head to foot, leave it walking backwards and brushing out their tracks."
    hidden: "The paint turns one blow, then flakes off. A coat costs 20 gp."
    secret: "The ochre is the scab of a buried beast, which tracks anyone who takes it by their footprints. A careless thief has led it to {there}."
    echo: "A red-stained thief from {here} is stranded on a boulder while the {ground} heaves around it."
    rumour: "Red paint from {here} makes a man proof against every blade."
    truth: partly
    subjects: [ochre, beast]
    arrival: "A bright red figure stands on a boulder near {spot}, waving."
    echo_foes: [{creature: burrower, name: "Buried beast"}]

  - name: "The Lantern Walkers"
    when: high
    landmark: "A line of **empty lantern hooks** follows a dangerous ledge. At dusk, lights appear on them one after another."
    hidden: "The dead lamplighter still does the round, but misses the hook at the worst corner <dodge 4d6: fall>."
    secret: "That is where she fell. Bring up her bones, and she will light her rescuers through any one darkness."
    rumour: "Follow the lights at {here} and you cannot miss your footing."
    truth: partly
    subjects: [lantern, ghost]

  - name: "The Fossil Ladder"
    when: high
    to: wild, not wet
    landmark: "A **spine** of stone vertebrae climbs a cliff, making a convenient stair. The skull at the top is used as a shelter."
    hidden: "The campfires have been warming it. Lately the lowest steps have begun to wag."
    secret: "It wants its missing thighbone, now a bridge near {there}, and will carry whoever fetches it for a month."
    echo: "A footbridge over a gully is one stone thighbone, which twitches when fires are lit at {here}."
    subjects: [fossil, bone]
    tone: comic
    arrival: "A footbridge near {spot} has a great knob at each end."
    foes: [{creature: bone-beast, name: "Fossil", but: [giant, stone], layer: secret, peaceful: true}]

  - name: "The Black Tarn"
    when: high
    landmark: "A **black pool** lies under a crag that never lets the sun reach it. Stars show in it at noon, and birds will not fly over."
    hidden: "Anything sunk here overnight comes up invisible by daylight. A blade so treated is worth 600 gp."
    secret: "It works on people, for good, and they cannot bear the sun afterwards. Several live round the shore, and resent campfires."
    subjects: [pool, invisibility]
    gp: 600
    foes: [{creature: hunter, number: 5, name: "Unseen shore-dwellers", but: [invisible], layer: secret}]
    hoard: "none"

  - name: "The Gorge Chain"
    when: high, river
    landmark: "A **great chain** hangs across {river} where it leaves the rocks. Drift timber and one furious raftsman are piled against it."
    hidden: "The toll-keeper has died with the winch locked. The jam is raising the water hourly."
    secret: "Loosed all at once, it will wreck everything below. The key is in the keeper's {pet otter|coffin}."
    subjects: [chain, flood]
    tone: comic
    after: "A **great chain** hangs slack in the river, under a bank of stranded timber."

  - name: "Wheelwright's Bend"
    when: high, road
    to: living, not small
    who: "wheelwright"
    landmark: "The road doubles back above a drop, at a **wall built from wrecked carts**. A wheelwright has set up shop just below."
    hidden: "{person} also deals in spilled goods, and the bend is oddly slippery for the weather."
    secret: "The grease comes from {there}, on a standing order. Tomorrow's coach carries the wheelwright's own daughter, unannounced."
    echo: "A chandler wonders why a wheelwright at {here} needs a barrel of lard every week."
    subjects: [cart, grease]
    wants: "one more good spill"

  - name: "The Egg Cliffs"
    when: high, coast
    landmark: "Cliffs drop sheer into {water}, white with nesting birds. **Iron stakes** line the top, and one rope is jerking wildly."
    hidden: "The egger on it has found a cave, and something in the cave has found the egger."
    secret: "It is a marooned pirate, trying to climb up him. She will trade a chart for the rope."
    rumour: "Smoke comes out of the bird cliffs at {here}, halfway down."
    truth: true
    subjects: [cliff, pirate]
    tone: comic
    after: "**Iron stakes** line the cliff top. One still has a rope on it, which ends at a dry cave."
    foes: [{creature: pirates, name: "Marooned pirate", layer: secret, peaceful: true}]
