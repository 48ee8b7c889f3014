landmarks:
  - name: "The Dry Cistern"
    when: barren
    to: wild, not wet
    landmark: "Steps lead down into a **great empty cistern**. Two hundred skeletons lie on the floor, all reaching towards one spout."
    hidden: "They rise if water is spilt, and fight for it. A gold ewer under the spout is worth 700 gp."
    secret: "The conduit was blocked on purpose, near {there}, {way}. If it runs again they drink, lie down, and leave a well for the living."
    echo: "A stone conduit has been stopped with a besieger's shield. Water has been forcing its way round for years, short of {here}."
    subjects: [cistern, skeleton]
    gp: 700
    arrival: "A stone conduit runs past {spot}, and water sprays from one joint."
    foes: [{creature: skeleton, number: 200, power: "they rise only if water is spilt, and fight each other as much as anyone", layer: landmark, peaceful: true}]
    below:
      built: cistern
      fall: war
      way: stairs
      way_in: "Broad steps lead down from the rim to the cistern's floor."
      secret: {name: "Spout Chamber", shows: [fountain, bones], seen: "A **dry spout** juts over a gold ewer, and the skeletons lie thickest here", retold: "The skeletons died when the conduit was blocked, near {there}. If it runs again they drink, lie down and leave a well.", text: "The ewer is worth 700 gp, and can be lifted safely. Each spilt drop wakes the nearest ten, who fight for any water carried."}
      clues: ["a ration stick, notched for forty days", "a besiegers' letter: *we have found your conduit, and stopped it*", "a warning, scratched by a looter: *they wake for water, leave your skins outside*"]

  - name: "The Woman Looking Back"
    when: barren
    landmark: "A **woman of white crystal** stands looking back over her shoulder. There is nothing in that direction but empty waste."
    hidden: "Whoever puts their cheek to hers sees what she saw: a city, and what is coming down on it. They begin to whiten from the feet <endure: turn to crystal, if they look for more than ten heartbeats>."
    secret: "Ten heartbeats is safe, and shows where the treasury stood. It lies six feet down, with 2,000 gp run into one lump."
    subjects: [crystal, city]
    gp: 2000

  - name: "The Jar Depot"
    when: barren, not ripshard
    to: living, not small
    landmark: "Three hundred **water jars** stand buried to the neck in the {ground}, sealed with an army's stamp."
    hidden: "They were laid down last month. A jar would not be missed; a hundred would."
    secret: "They supply a surprise march on {there}, {way}. Breaking them would stop it, or kill six hundred soldiers."
    echo: "The walls are unmanned on the side facing {here}, since no army could cross that waste."
    subjects: [jar, army]

  - name: "The Dew Thief"
    when: barren
    landmark: "**Polished stones** are set in rings, each above a tiny cup. An old man goes round at dawn with a feather."
    hidden: "He collects a pint a day, and lately the cups are dry before he gets there."
    secret: "A thumb-sized {river god|dragon} is drinking it. Given a full barrel, it returns to its proper size and is grateful."
    subjects: [dew, god]
    tone: comic

  - name: "The Sand Mouth"
    when: barren
    landmark: "A **marble stair** leads down into the {ground}, and breathes out cool, wet air. Ferns grow on the lowest steps."
    hidden: "A bathhouse lies below, with sweet water and 600 gp of silver fittings. The attendants are dried corpses, and bar the stair behind each guest."
    secret: "They wash every guest, then oil, then wrap. A guest who leaves before the third stage must do so by force."
    subjects: [bath, mummy]
    gp: 600
    foes: [{creature: mummy, number: 3, name: "Bath attendants", but: [lesser]}]
    hoard: "none"
    below:
      built: cistern
      fall: desertion
      way: stairs
      way_in: "The marble stair goes down between ferns to a rack of clean towels."
      secret: {name: "Wrapping Room", shows: [table, niches], seen: "**Linen** is laid ready on a slab, and the niches hold wrapped guests", retold: "The attendants wash each guest, then oil, then wrap, and bring the bundles here.", text: "The newest bundle is a pedlar, still breathing, who gives 20 gp to be cut out. The other eleven are long dead."}
      occupant: {name: "Warm Room", shows: [pool, bench], seen: "**Steam** lies on a pool of sweet water, with silver taps", text: "Three dried attendants bow guests into the bath, and then bring oil. They attack anyone who is oiled and tries to leave, or who touches the taps, which are worth 600 gp."}
      clues: ["a tariff of three stages: *washing, oiling, wrapping (for ever)*", "a guest's note: *leave before the oil*", "a jar of bath oil that smells of resin and bitumen"]

  - name: "The Exiles' Line"
    when: barren, not ripshard
    to: wild
    who: "exile"
    landmark: "A **row of sandals** marks the place where the banished are turned loose. Each pair has a name tag."
    hidden: "Anyone who comes back for their sandals after a year is pardoned. One pair falls due tomorrow."
    secret: "Its owner, {person}, lies a day's walk short, near {there}. The accusers are waiting here with a dog."
    echo: "A barefoot exile with a {broken ankle|snakebite} offers half an estate to be carried to {here}."
    subjects: [exile, sandal]
    wants: "to reach a pair of sandals by tomorrow"
    arrival: "A line of bare footprints near {spot} turns into the track of someone crawling."

  - name: "The Black Slab"
    when: barren
    landmark: "A **black slab** lies on the {ground}, too hot to touch by day or night <1d6>. The outline of a spreadeagled man is burnt into it."
    hidden: "Iron forged on it at noon never dulls, and wounds things of darkness. Tongs and a hammer lie ready."
    secret: "It takes its heat from the smith, who is never warm again. The last one sits nearby, blue with cold, and will do the work for 300 gp."
    subjects: [forge, cold]

  - name: "The Dried Caravan"
    when: barren
    landmark: "Twenty **camels and their drivers** sit in a circle, dry as paper and light enough to lift with one hand."
    hidden: "A label on the leader reads 'Add water'. Each would need about a barrel."
    secret: "They revive, and pay 50 gp a head. The one with {bound wrists|filed nails} is why they dried themselves."
    rumour: "A whole caravan sits dead at {here}, and its goods belong to nobody."
    truth: partly
    subjects: [camel, caravan]
    tone: comic
    climates: [mild, hot]

  - name: "The Bone Arrow"
    when: barren
    to: wild, barren
    landmark: "**Human bones** have been laid on the {ground} in the shape of an arrow, thirty feet long. The last few are still joined."
    hidden: "A lost caravan made it, each adding themselves in turn. The last holds a note: 'The children are that way, with all the water.'"
    secret: "That was ten years ago. The children are alive near {there}, {way}, with 900 gp of goods, and kill anyone who is not their parents."
    echo: "A dozen silent youths live round a seep, among rotted bales. Each evening they look towards {here}."
    subjects: [bone, child]
    tone: dark
    gp: 900
    arrival: "Rotted bales are built into a wall round a seep near {spot}."
    echo_foes: [{creature: hunter, number: 12, name: "Silent youths"}]

  - name: "The Night Market"
    when: barren
    landmark: "**Awnings** stand folded and deserted all day. Lamp soot and thousands of footprints show that they are used."
    hidden: "After dark, ghouls, wild dogs and nomads trade here under truce. Water is the only currency."
    secret: "A full skin buys {a grave jewel|a true map}. Anyone still present at dawn counts as unsold stock."
    rumour: "At {here}, after dark, a skin of water buys more than gold."
    truth: true
    subjects: [market, ghoul]
    foes: [{creature: ghouls, number: 12, peaceful: true}]

  - name: "The Scorpion Dairy"
    when: barren
    to: living, not small
    who: "scorpion-milker"
    landmark: "**Clay pots** stand in hundreds, each with a stone on its lid. {person} goes round with tweezers and a thimble."
    hidden: "A thimble of venom costs 40 gp. The milker is immune, and so is anyone given that blood."
    secret: "A customer from {there} has bought both venom and blood, and is giving a dinner."
    echo: "Invitations are out for a reconciliation dinner, whose host has just returned from {here}."
    subjects: [scorpion, venom]
    climates: [mild, hot]
    creature: alchemist

  - name: "The Glass Oasis"
    when: barren
    to: living, not small
    landmark: "Palms stand round a pool, all of **green and blue glass**. Glass travellers kneel at the edge, with cupped hands."
    hidden: "The water is real, and turns whatever drinks it to glass in a minute <endure>. Three glass birds would sell for 100 gp each."
    secret: "A gale in the palms undoes the change, wherever the victim is. A glass lion has just been sold to a household at {there}."
    echo: "A rich nursery has a life-sized glass lion from {here}. The weather is getting up."
    subjects: [glass, oasis]
    climates: [mild, hot]
    gp: 300
    echo_foes: [{creature: lion, name: "Glass lion", peaceful: true}]

  - name: "The Shadow Well"
    when: barren
    landmark: "A **windlass** stands over a shaft full of darkness so thick that it slops. Buckets with lids are stacked alongside."
    hidden: "A bucketful poured out gives cool shade for an hour, wherever it lands."
    secret: "The level is dropping, and has uncovered a stair. The mummy that the dark was meant to cover is stirring."
    rumour: "They draw shade from a well at {here}, and sell it by the bucket."
    truth: true
    subjects: [darkness, well]
    foes: [{creature: mummy, layer: secret}]
    hoard: "none"
    below:
      built: tomb
      fall: curse
      way: shaft
      way_in: "The windlass lowers a visitor to the head of the stair, just above the dark."
      secret: {name: "Sump of Night", shows: [sarcophagus, pool], seen: "**Darkness** lies knee-deep round an open coffin, and a bandaged face just breaks the surface", retold: "The darkness was poured here to cover a mummy, and the level is dropping.", text: "The mummy wakes and attacks if it is touched or a light is held over it. Twenty buckets of the dark, poured back, would keep it asleep for a century."}
      clues: ["a gauge, with a red line marked *below this he wakes*", "a keeper's rule: *no lamps over the coffin; twenty buckets will cover him*", "a sealed jar of darkness, labelled *for topping up*; broken, it blacks out a room for an hour"]

  - name: "The Tempter's Rock"
    when: barren
    landmark: "A handsome stranger sits on a rock, beside **a jug beaded with cold**. He knows each traveller's name, and how much water they have left."
    hidden: "He asks only for something that its owner does not know they have. He keeps his bargains exactly."
    secret: "He has had an unborn child, an inheritance and a cure that way. They are in a bag under the rock, and he cannot refuse a wager."
    rumour: "A kind gentleman gives away water at {here}."
    truth: false
    subjects: [devil, bargain]
    foes: [{creature: devil, name: "Handsome stranger", layer: landmark, peaceful: true}]

  - name: "The Resurrection Field"
    when: barren
    landmark: "**Dry brown balls** of dead plant lie all over the {ground}. One, where a waterskin has dripped, is green and flowering."
    hidden: "They revive with a drop of water. Packed round a fresh corpse, they keep it revivable."
    secret: "One large ball holds a {princess|general}, hidden here from a usurper, who still reigns and pays 200 gp for the body."
    rumour: "A weed grows at {here} that brings back the dead."
    truth: partly
    subjects: [plant, corpse]

  - name: "The Ostrich Shells"
    when: barren
    to: living
    landmark: "A ring of pebbles marks a cache of **eggshells full of water**, each scratched with an owner's sign."
    hidden: "There are thirty. Custom allows a stranger one, to be replaced. Half have been drained and resealed."
    secret: "A family is crossing from {there}, counting on all thirty. They set out this morning."
    echo: "Neighbours have just seen off a family of eight, who are relying on their water cache at {here}."
    subjects: [water, eggshell]
    climates: [mild, hot]

  - name: "The Dry Anchorage"
    when: barren
    to: wild
    landmark: "A **stone anchor** lies on the {ground}, with a chain rising slantwise into empty air. The chain creaks."
    hidden: "Climbers find an invisible hull thirty feet up, afloat on a sea that has dried."
    secret: "It sails with three hands and never sinks below the old sea level. Its rudder fell off near {there}."
    echo: "Travellers keep tripping on something invisible and rudder-shaped; a scraped line points to {here}."
    subjects: [ship, anchor]
    arrival: "The {plants} near {spot} are pressed flat in the shape of a rudder."

  - name: "The Tear Merchant"
    when: barren
    to: living, not small
    who: "professional weeper"
    landmark: "A **booth** offers one cup of water for each sad story. Rows of tiny bottles stand behind the proprietor."
    hidden: "The listener, {person}, weeps without stopping, and bottles it. Stories already heard earn nothing."
    secret: "Whoever drinks learns the story. A blackmailer at {there} takes a crate a month."
    echo: "Someone here knows everybody's private griefs, and gets crates of little bottles from {here}."
    rumour: "You can pay for water at {here} with your troubles."
    truth: true
    subjects: [tear, story]
    wants: "a sad story that is new"

  - name: "The Standing Storm"
    when: barren, not ripshard
    landmark: "A **wall of dust**, a mile long, stands perfectly still. Uprooted {plants} and a tent hang motionless inside it."
    hidden: "It can be tunnelled with a spade. In the middle is a sorcerer, caught in the act of unstopping a jar."
    secret: "Pushing the stopper home draws the whole storm into the jar, for later use. Touching the man sets it going again <struggle 2d6: be flung a hundred paces>."
    subjects: [storm, jar]
    foes: [{creature: sorcerer, peaceful: true}]

  - name: "The Curse Heap"
    when: barren
    to: living, not steading, not lair
    landmark: "A hill of **broken pots** rises from the waste, every shard with a name scratched on it. Scorpions swarm over the newest."
    hidden: "Each night, one scorpion sets out for each name. They travel any distance, and come one after another until the shard is ground up."
    secret: "One bears a party member's name, in the hand of someone at {there}. Finding it takes 1d6 days, and thick gloves <1d6: each day without them>."
    echo: "A potter sells shards ready for cursing, and runs a weekly cart to {here}. She remembers her customers, for 20 gp."
    subjects: [curse, scorpion]
    climates: [mild, hot]

  - name: "The Lizard Dance"
    when: barren, not ripshard
    landmark: "Hundreds of **lizards** stand on the hot {ground}, lifting their feet in turn. They leave certain patches strictly alone."
    hidden: "The empty patches are cool, and outline the rooms of a buried house."
    secret: "The coldest is an ice cellar, kept by a bound frost imp who serves a year for whoever breaks the seal."
    subjects: [lizard, ice]
    climates: [hot]
    foes: [{creature: imp, name: "Frost imp", but: [freezing], layer: secret, peaceful: true}]

  - name: "The Mapmaker's Blank"
    when: barren
    to: living
    landmark: "A **desk** stands on the {ground}, with a parchment pinned to it. The sheet is blank but for a dot marked 'desk'."
    hidden: "Small features drawn on it appear by morning. The ink is nearly gone."
    secret: "Each is taken from somewhere else. The last user drew a well, and {there} has lost one."
    echo: "A well vanished overnight, leaving smooth ground and an ink blot; a surveyor blames {here}."
    rumour: "Draw a spring on the map at {here} and it appears, harming nobody."
    truth: partly
    subjects: [map, ink]

  - name: "The Ash Camp"
    when: barren
    landmark: "A **campfire** burns with no fuel, beside three bedrolls worn to threads. A kettle on it is just about to boil."
    hidden: "It has been nearly boiling for years. Those who sit down to wait lose track of time <resist: sit for a day>."
    secret: "It boils if nobody watches. The tea {adds ten years to a life|cures any one sickness}, and there are three cups."
    rumour: "Keep your eye on the kettle at {here} and it will make you young."
    truth: false
    subjects: [kettle, waiting]
    tone: comic

  - name: "The Vultures' Court"
    climates: [mild, hot]
    when: barren
    landmark: "**Six bald old men** in black cloaks sit round a dying mule. A full waterskin lies beside them."
    hidden: "They are vultures, and trade water for the right to a body after death. They mark the buyer's brow with a claw."
    secret: "The marked can be found by them anywhere. They do not kill, but they tell bandits, and beasts, and anyone else who might."
    subjects: [vulture, bargain]
    foes: [{creature: vulture, number: 6, name: "Bald old men", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Yellow Glass"
    when: barren
    landmark: "A **scatter of yellow glass** glitters on the {ground}. Someone has been knapping it, and left in a hurry."
    hidden: "A blade of it cuts mirages and illusions like cloth. One lies finished, and is worth 250 gp."
    secret: "The knapper tried it on the horizon. The slit is still there, and things are looking through."
    rumour: "A knife from {here} cuts through any illusion, and can do no other harm."
    truth: partly
    subjects: [glass, illusion]
    gp: 250

  - name: "The Thirsty Sword"
    when: barren
    landmark: "A **sword** stands upright at the centre of a ring of dead {plants}. The air near it cracks the lips."
    hidden: "It drinks any liquid within a yard. Its wounds do not bleed, and its bearer needs triple water."
    secret: "It holds an entire lake. Breaking it lets that out at once; a dry village would pay 500 gp."
    rumour: "The land round {here} was green until somebody left a sword in it."
    truth: true
    subjects: [sword, lake]
    gp: 500

  - name: "The Unroofed City"
    when: barren, not ripshard
    landmark: "The wind has bared **the tops of a thousand walls**, in streets and squares. Drift is already filling them again."
    hidden: "One building still has its dome, and 1,400 gp of offerings. Sand-coloured people stand in its doorways, very still."
    secret: "They move only while the wind blows, and then as fast as it does. It drops for an hour at dawn."
    subjects: [city, wind]
    gp: 1400
    foes: [{creature: living-statue, number: 6, name: "Sand-coloured people", but: [fast], power: "they cannot move unless the wind blows"}]
    hoard: "none"
    below:
      built: temple
      fall: desertion
      way: door
      way_in: "The domed building has four doorways, and a figure in each."
      secret: {name: "Wind Shrine", shows: [altar, statues], seen: "**Offerings** are heaped under the eye of the dome, and ribbons hang all round them", retold: "The offerings are worth 1,400 gp. Their guardians move only while the wind blows, and it drops for an hour at dawn.", text: "It gusts one round in three, and the ribbons lift a round before. A cloak over the eye, twenty feet up, stills it."}
      occupant: {name: "Porch of the Winds", shows: [statues], seen: "Sand-coloured **figures** stand in a drift, in the attitudes of running", text: "Six sand-coloured people are stone while the air is still, and attack intruders in each gust, one round in three. They follow thieves anywhere that the wind can."}
      clues: ["a looter's pennant on a stick, and a note: *run when it stirs*", "a looter's sketch of a cloak stuffed into a hole in a dome", "a priest's almanac: *calm for one hour, every dawn*"]

  - name: "The Cold Spot"
    when: barren
    landmark: "**Snow** falls on one patch of the waste, ten paces wide, and melts at the edges. A queue of {beasts} waits to drink."
    hidden: "In the middle is a grave, whose occupant was promised burial in her native snows."
    secret: "Carry her bones and the snow comes too. She objects violently to any direction but homeward."
    rumour: "It snows every day at {here}, even at midsummer."
    truth: true
    subjects: [snow, grave]
    climates: [hot]
    foes: [{creature: ghost, name: "Homesick dead", but: [freezing], layer: secret, peaceful: true}]

  - name: "The Glass Footprints"
    when: barren
    to: wild
    landmark: "**Footprints of fused glass** cross the {ground}, a child's size. They are still warm at one end."
    hidden: "Twenty can be lifted out whole, and sold for 5 gp each. They wander, as though lost."
    secret: "A young star has fallen and is crying near {there}. It needs taking somewhere high, by someone fireproof."
    echo: "A white-hot child sits sobbing at the end of a scorched trail from {here}."
    subjects: [star, child]
    gp: 100
    arrival: "A white glare lights {spot} from one side, by day and night."
    echo_foes: [{creature: salamander, name: "Young star", peaceful: true}]

  - name: "The Prospector's Mule"
    when: barren
    to: wild, not wet
    landmark: "A dead prospector lies with one arm round a **live mule**. He has been shot, and the mule's panniers have been slit."
    hidden: "Its shoes are crusted with silver ore. Watered and given its head, it walks back the way it came."
    secret: "The lode is near {there}, {way}, and worth 2,000 gp. His three partners are there, each waiting for the others to sleep."
    echo: "Three red-eyed miners sit round a shaft with crossbows on their knees. They ask if anyone has come by {here}."
    subjects: [mule, silver]
    after: "A **prospector's grave** is marked with a pick. Hoofprints that glitter lead away from it."
    arrival: "A new shaft has been sunk near {spot}, and three people sit round it, well apart."
    echo_foes: [{creature: miner, number: 3, name: "Partners", peaceful: true}]

  - name: "The Speaking Pipes"
    when: barren
    landmark: "**Clay pipes** stick out of the ground in dozens, moaning. Each has a name and a small funnel."
    hidden: "They lead down to the dead, who answer one question for a cup of {wine|beer}."
    secret: "One pipe asks for air instead. It is new, and the digging would take an hour."
    rumour: "Everyone buried at {here} is dead, but they will all talk for a drink."
    truth: partly
    subjects: [pipe, dead]

  - name: "The Seamless Pavilion"
    when: barren
    landmark: "A **silk pavilion** stands in the waste, spotless, without ropes or seams. Its door flap opens invitingly."
    hidden: "It is cool inside, and slightly sticky. Earlier guests' buckles lie in a neat pellet behind it."
    secret: "A giant spider lies buried beneath, and draws it shut at midnight <struggle: be wrapped>. Cut free by day, quietly, the silk is worth 600 gp."
    subjects: [spider, silk]
    gp: 600
    foes: [{creature: sentient-spider, name: "Buried spider", but: [burrows], layer: secret}]
    hoard: "none"

  - name: "The Water Tyrant"
    when: barren
    to: living, not steading, not lair
    who: "well-lord"
    landmark: "A walled well has **a queue of thirsty people** and eight guards. Those who cannot pay are led round the back."
    hidden: "{person} sells a skin for 10 gp, or for a year's labour. Sixty debtors are digging a second shaft for him."
    secret: "There is no water down it; he is after a tomb. His wife at {there} has the key to their chains, and reasons to use it."
    echo: "A rich woman with a broken jaw has left her husband at {here}, and taken his keys. She is looking for people who can fight."
    rumour: "They're digging a second well at {here}, so the price will soon come down."
    truth: partly
    subjects: [well, debt]
    creature: bandit-chief
    wants: "more diggers"
    foes: [{creature: guard, number: 8, layer: landmark, peaceful: true}]
    below:
      built: tomb
      fall: curse
      way: shaft
      way_in: "The debtors' shaft is behind the well, and has just struck a painted ceiling."
      secret: {name: "Broken Ceiling", shows: [sarcophagus, chains], seen: "A **chain of fetters** hangs through a hole in the roof, over an unopened coffin", retold: "This tomb is what {person} is really digging for. His wife at {there} has the key to the debtors' chains.", text: "The diggers mean to let him lift the lid, which lets out a poison <endure 3d6>. The coffin holds bones and a cup worth 50 gp."}
      clues: ["a debtor's tally, on which one skin of water has grown to nine years", "a dowser's report: *no water here, as requested*", "a painted tile, hidden by the diggers: *who lifts my lid breathes his last*"]

  - name: "The Fallen Colossus"
    when: barren
    to: ruin, not forgotten
    landmark: "A **stone giant** lies on its face across the {ground}, at the end of a line of footprints. Its fingers still claw forward, an inch a day."
    hidden: "Its heel has been cut through by sappers. Ten masons, or a great deal of lead, could mend it."
    secret: "It was running to defend {there}, {way}. Shown that it is too late, it will guard whatever its mender names, for ever."
    echo: "A vast empty plinth stands among the ruins. The last defenders scratched on it 'He is coming from {here}. Hold on.'"
    subjects: [colossus, heel]
    arrival: "An empty plinth as big as a barn stands beside {spot}."
    foes: [{creature: colossus, but: [wounded, slow], layer: landmark, peaceful: true}]

  - name: "The Honey Ants"
    when: barren, not ripshard
    to: living, not small
    landmark: "A **pit** has been dug into an ants' nest. Living ants hang from its roof, swollen like grapes with syrup."
    hidden: "One is a day's food. The diggers' tools lie about, but the diggers do not."
    secret: "They hang in a deeper chamber, enormously round and quite content. One is wanted at {there} for an inheritance."
    echo: "A lawyer offers 60 gp for the return, in any condition, of an heir who went to {here}."
    subjects: [ant, honey]
    tone: comic
    climates: [mild, hot]
    foes: [{creature: giant-ant, number: 8, layer: secret, peaceful: true}]

  - name: "The Bleached Fort"
    when: barren
    landmark: "A **mud-brick fort** stands with its gate shut and a sentry at every embrasure. None of them moves, and sand has filled their laps."
    hidden: "The last survivor propped them there. He is still going round at night, firing their bows."
    secret: "He is quite mad, and a superb shot. The well inside is sweet, the pay chest holds 800 gp, and he would obey a bugle."
    subjects: [fort, madness]
    gp: 800
    foes: [{creature: master-hunter, name: "Last survivor"}]
    hoard: "none"

  - name: "The Opal Beds"
    when: barren, not ripshard
    landmark: "A **shaft** is ringed by heaps of white spoil. The miners live down it, and come up only to throw out rubbish."
    hidden: "They dig opals, and have hollowed a whole inn below, with a pit for every guest."
    secret: "Guests may keep what they find in their bedroom walls, about 10 gp a night. One more night's digging will bring down the dining room <dodge 3d6>."
    rumour: "At {here} you can dig for opals without getting out of bed."
    truth: true
    subjects: [opal, inn]
    tone: comic

  - name: "The List of Springs"
    when: barren
    landmark: "A shaft in the waste is **lit to the bottom** for one minute each noon. Writing shows on its wall."
    hidden: "It lists hidden springs, with bearings. A reader on a rope can copy one line a day."
    secret: "The last line is for a spring that raises the dead. Every rope left overnight is found cut."
    rumour: "All the secret springs of the waste are written down a well at {here}."
    truth: true
    subjects: [well, spring]

  - name: "The Brass Bottle"
    when: barren
    to: living
    landmark: "A **brass bottle** stands at the centre of a mile of fused ground. Its lead seal has been picked at, and holds by a thread."
    hidden: "A voice inside offers three wishes. Seven skeletons sit round it, each with a written list, much corrected."
    secret: "It grants them honestly, and takes in exchange all that the wisher already had. A beggar at {there} has nothing, and has worked this out."
    echo: "A beggar is giving away even his bowl, and wants to be carried to {here}. He has three wishes ready, and one is revenge."
    subjects: [genie, wish]
    foes: [{creature: genie, peaceful: true}]

  - name: "The Thirst Dancers"
    when: barren, not ripshard
    landmark: "A dozen **withered people** dance in a ring, raising dust. Their skin has split, and nothing runs out."
    hidden: "They danced for rain, and may not stop until it comes. Anyone who steps into the ring must join them <resist hard: dance until it rains>."
    secret: "A skin of water flung high enough will pass for a shower. They then crumble, and leave a drum that really does bring rain, once a year."
    subjects: [dance, rain]
    foes: [{creature: zombies, number: 12, name: "Withered dancers", layer: landmark, peaceful: true}]

  - name: "The Locked Spring"
    when: barren
    to: living
    who: "caretaker"
    landmark: "An **iron lid** with three padlocks covers a spring. Water can be heard beneath, and dead {beasts} lie around it."
    hidden: "Three clans hold a key each and must all attend. They have not met for years."
    secret: "The hinge pins simply pull out. The caretaker, {person}, does it nightly, and sells the water at {there}."
    echo: "A water-seller with rusty fingers swears that {here} cannot be opened."
    subjects: [spring, lock]
    wants: "the three clans kept apart"

  - name: "The Star Road"
    when: barren
    landmark: "**White pebbles** are laid out on the {ground} in the pattern of the night sky. One black pebble is among them."
    hidden: "Caravan guides train here. The black pebble is moved each night, though none admits to it."
    secret: "It is approaching the pebble that means home. Moving it aside really works, but it weighs more every day."
    subjects: [star, pebble]

  - name: "The Stone Whale"
    when: barren
    landmark: "The **skeleton of a whale** lies in the waste, turned to opal. At night it sings, and the ground ripples like water."
    hidden: "One loose rib is worth 300 gp. While the song lasts, anything heavier than a dog sinks slowly into the rock <struggle: be held to the knees until the next song>."
    secret: "It is calling a calf that lies a mile off. Laid side by side, both would swim away underground, and leave a spring behind."
    subjects: [whale, opal]
    gp: 300

  - name: "The Bitter Mouth"
    when: barren, river
    to: living
    landmark: "{river} runs through the waste between bare banks, past a **row of skulls** on sticks. Nothing drinks from it here."
    hidden: "The skulls are plaster. The water is excellent, and melons are hidden behind the bank."
    secret: "A hermit keeps up the pretence to save it from herds. She pays in melons for lurid reports at {there}."
    echo: "A cattle baron will pay 30 gp to learn whether the water at {here} is really poisoned."
    subjects: [skull, melon]
    tone: comic
    climates: [mild, hot]

  - name: "The Dry Shore"
    when: barren, coast
    landmark: "The waste meets {water} without a blade of green. A **row of stills** steams on the shore, tended by one-armed copper figures."
    hidden: "They have made pure water for centuries, and pour it carefully back in."
    secret: "Handing one a cup makes it your servant. It can distil anything, and tries to, including sleepers."
    rumour: "The copper men at {here} make perfect servants for whoever claims them."
    truth: partly
    subjects: [still, automaton]
    tone: comic
    foes: [{creature: clockwork-soldier, number: 5, name: "Copper stillmen", layer: landmark, peaceful: true}]
