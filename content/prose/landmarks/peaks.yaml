# Lasting places of the mountains. Each row holds three cases.
landmarks:
  - name: "The Rope Orchard"
    when: mountains
    landmark: "Hundreds of **ropes** hang down a precipice, each ending in a {tub with a fruit tree|hen coop|cradle of herbs}."
    hidden: "The farmer lives on the face, and lends a way up for {news|salt|a day's watering}."
    secret: "One rope goes down into cloud, and {tugs twice at noon|comes up warm|is being climbed}. On its end is {her mother's hut|a pot in a hot spring|her brother, who fell}, with 90 gp."
    subjects: [rope, cliff]
    gp: 90

  - name: "The Dropped Anvil"
    when: mountains
    landmark: "A house-sized **anvil** lies in a crater below the summit, with {a horseshoe|half a sword|a thunderbolt} on it."
    hidden: "A blade laid there overnight is {sharpened to cut stone once|mended|made to glow before storms}."
    secret: "A hand gropes down from the clouds {at dawn|in thunder|whenever it is struck} <dodge 4d6>. Guided to its anvil, it leaves a {gold rivet|silver nail|pearl button} worth 200 gp."
    subjects: [anvil, crater]
    gp: 200

  - name: "The Wrong Pass"
    when: mountains
    landmark: "A fine **paved way** climbs to a notch, and ends at {a sheer drop|a blank wall|a lake}."
    hidden: "Six bandits built it, and keep the inn at the dead end, where they {drug the soup|hire out false guides|saw through the bridge behind}."
    secret: "The true pass is behind their {woodpile|midden|stable wall}, and saves a day."
    rumour: "A new road crosses at {here}."
    truth: false
    subjects: [pass, sign]
    foes: [{creature: bandits, number: 6}]
    hoard: "in the guest-house loft"

  - name: "The Summit Goat"
    when: mountains
    landmark: "The **summit** has room for one, and a huge goat is on it, chewing {a flag|a surveyor's chain|a crown}."
    hidden: "Whoever holds the top at sunrise is legally {king of the mountain|owed a cheese by every farm in sight|exempt from hanging}."
    secret: "It butts all challengers <struggle 3d6>, but would abdicate for {a slightly higher rock|a mirror|one evening's company}."
    subjects: [goat, summit]
    tone: comic
    foes: [{creature: goat, name: "Summit goat", but: [giant, fearless], layer: landmark, peaceful: true}]

  - name: "The Cold Forge"
    when: mountains
    to: living
    landmark: "A **smithy** stands in a north-facing gully, its hearth heaped with {blue ice|hailstones|hoar frost}."
    hidden: "Things forged here from water last until {they have been used|they draw blood|someone doubts them}. Keys are popular. The tongs burn <endure 1d6>."
    secret: "The mould still holds the shape of {the treasury key|a dagger|a seal} made for someone at {there}, who left {a glove|a signed order|a fingertip}."
    echo: "A {robbery|stabbing|forgery} here left only a puddle, and grit from {here}."
    subjects: [forge, frost]

  - name: "The Hanging Stable"
    when: mountains
    landmark: "A **treadwheel crane** on a cliff's lip has {a mule|a cow|a coffin} dangling halfway."
    hidden: "It is the only way up, and is worked by {six monks|a blind donkey|two convicts} for 1 gp a load."
    secret: "Loads are stopped halfway and {catechised|asked for ten more|searched} by {the abbot|the owner|a thief-taker}, who holds a knife to the rope <4d6>."
    subjects: [mule, crane]

  - name: "The Eagles' Armoury"
    when: mountains
    landmark: "An **eyrie** on a pinnacle is woven of {spears|tent poles and banners|oars}."
    hidden: "Two giant eagles snatch anything long, with its holder <dodge 2d6>, to rebuild after {a gale|a fire|an outsize chick}."
    secret: "The ridgepole is {a royal sceptre|a bishop's crook|a narwhal's horn}, worth 160 gp. They would swap it for {a ladder|a pike|a good straight mast}."
    subjects: [eagle, nest]
    gp: 160
    foes: [{creature: giant-eagle, number: 2}]
    hoard: "woven into the nest"

  - name: "The Thin Court"
    when: mountains
    to: living
    landmark: "Stone **benches** stand at a height where nobody has breath for more than {five words|one sentence|a whisper}."
    hidden: "Lawsuits are tried here, and the first to {faint|sit|repeat himself} loses <endure: collapse>."
    secret: "A litigant from {there} has won nine farms by {drugging the water|sending his hill-bred twin|chewing a grey leaf}. Proof earns 50 gp."
    echo: "One man here owns most of the {fields|roofs|flocks}, and summons all objectors to {here}."
    subjects: [air, trial]

  - name: "The Mason's Estimate"
    when: mountains
    landmark: "A **natural arch** spans a chasm, as thin as {a plank|a wrist|a plate} in the middle."
    hidden: "It will bear {eleven more people|one more ton|nine more crossings}, says a mason's chalk. Going round takes a day."
    secret: "The mason lives below, and {has halved the figure, to sell ropes|has padded it, to rob the fallen: two remain|has cut it through, for his runaway partner}."
    subjects: [chasm, arch]

  - name: "The Stone Swallows"
    when: mountains
    to: living
    landmark: "**Nests of mortar** cling under an overhang, stuck with {roof slates|stained glass|carved faces}."
    hidden: "Two gargoyles breed here, and dive at anyone {carrying a chisel|in holy dress|on the ladder}."
    secret: "They strip {there} for materials. A chick, worth 120 gp, will guard any roof where it is {rained on|fed lead|given a name}."
    echo: "Every morning more {slates|glass|carving} has gone from the shrine, and grit trails towards {here}."
    subjects: [gargoyle, nest]
    gp: 120
    foes: [{creature: gargoyle, number: 2}]
    hoard: "in the nests"

  - name: "The Belated Echo"
    when: mountains
    landmark: "A **cirque** returns every shout, but is {forty years|a century|three reigns} behind."
    hidden: "Today it is working through {a proposal of marriage|a battle|a search for a dog}. Bystanders have brought lunch."
    secret: "Tomorrow it reaches a dying {robber|general|miser} shouting where he put 150 gp: under the {split boulder|third cairn|seat that everyone uses}. Somebody has a cough."
    rumour: "The dead speak at {here}."
    truth: partly
    subjects: [echo, cliff]
    tone: comic
    gp: 150

  - name: "The Ash Casts"
    when: mountains
    landmark: "Warm **ash** drifts on a high shoulder, and keeps the print of {every foot|wings|a dragged chain} for years."
    hidden: "Hollows under it are the casts of {a wedding party|an army|a mule train}. The crust gives way <dodge 2d6>."
    secret: "Plaster poured into one sets, and for an hour {answers questions|obeys orders|walks to where its owner was going}. Three sacks lie ready."
    subjects: [ash, volcano]

  - name: "The Miners' Sky"
    when: mountains
    to: living
    landmark: "A short **adit** opens into a dome, stuck with {garnets|quartz points|silver nails} in the pattern of the stars."
    hidden: "They are worth 250 gp. Prising one out {dims its star for ever|brings down a meteor|loses a ship} by next night."
    secret: "One extra star is {growing|moving|loose}. An astrologer at {there} offers 40 gp to {hear so|chart it|have it removed}."
    echo: "A stargazer here has {gone grey|sold the house|begun digging a cellar} since visiting {here}."
    subjects: [mine, crystal]
    gp: 250

  - name: "The Herd's Staircase"
    when: mountains
    landmark: "**Hoof holes**, worn by ages of wild sheep, go up a cliff in {a spiral|pairs|a perfect zigzag}."
    hidden: "They suit only someone {on all fours|barefoot|who never pauses}; others fall <dodge 3d6>."
    secret: "At the top is a meadow where old rams go to {grow young|shed horns of real bronze|die}. A night there {takes off ten years, once|yields 80 gp|shows the sleeper their own death}."
    subjects: [ibex, ledge]

  - name: "The Line of Boots"
    when: mountains
    landmark: "A **line of boots** crosses a snowfield, soles upward, in order of {height|rank|march}."
    hidden: "The men are still in them, planted to {mark the road|punish a mutiny|carry a plank bridge}."
    secret: "Four frozen dead climb out if their officer's 240 gp in {plate|medals|pay} is touched. They stand aside for whoever swears to bring him {back|to his knees|to trial}."
    subjects: [army, cold]
    tone: dark
    climates: [cold, mild]
    gp: 240
    foes: [{creature: frozen-dead, number: 4, layer: secret}]
    hoard: "in the officer's sledge"

  - name: "The Weather House"
    when: mountains
    landmark: "A **chalet** on a crag has two doors, and two wooden figures the height of {trees|giants|steeples}."
    hidden: "Whichever is out makes the weather, so farmers and {laundresses|haymakers|a wedding party} are pushing from opposite sides."
    secret: "Jammed halfway, they give {fog|frogs|warm snow} for ten miles. The figures are {in love, and have never met|not speaking|both anxious to retire}."
    rumour: "The weather is made at {here}."
    truth: true
    subjects: [weather, automaton]
    tone: comic

  - name: "The Avalanche Gallery"
    when: mountains
    landmark: "The path runs through a **timber gallery**, on which {stones|ice blocks|whole trees} drum without pause."
    hidden: "One bay is roofless <dodge 3d6>. The falls keep time to {a lullaby|a slow count of nine|a sleeper's breath}."
    secret: "Above, {an outcast goatherd|a forgotten mining engine|a chained convict} is doing it, and stops for {a pardon|one lever|a file}. Carriers offer 70 gp."
    subjects: [gallery, rockfall]

  - name: "The Upward Windlass"
    when: mountains
    landmark: "A **windlass** stands on a peak, with its rope going straight up into {cloud|blue sky|a small fixed storm}."
    hidden: "Winding for an hour brings down a bucket of {rain, enough for a field|starlight, good for a night|hail that never melts}."
    secret: "The third bucket holds {a torn fingernail|a lock of white hair|a knife, point upward}. At the fourth, somebody pulls back <struggle: be lifted 30 feet>."
    subjects: [well, cloud]

  - name: "The Sawn Peak"
    when: mountains
    landmark: "A mountain's **top** has been sawn off, and stands beside it on {rollers|trestles|four bricks}."
    hidden: "{person} removed it because it was {crooked|an inch too high|on the wrong mountain}, and now cannot get it back."
    secret: "The cut has opened {a vein of silver|a stairwell|somebody's bedroom}. The dwarf offers 60 gp for help before {the guild inspects|it rains in|the sleeper wakes}."
    subjects: [dwarf, survey]
    tone: comic
    who: "dwarf surveyor"
    creature: dwarves
    wants: "a second opinion"

  - name: "The Vultures' Post"
    when: mountains
    to: living
    landmark: "A **perch** on a col is hung with little bags of {marrow|letters|finger bones}."
    hidden: "Vultures carry messages to anyone who is {about to die|lost in the mountains|lying wounded}, and always find them."
    secret: "One bag is addressed to a healthy {bride|captain|child} at {there}. The bird sets off in three days, and {can be outrun|can be followed|can be turned by a nearer death}."
    echo: "A vulture from {here} has been looking over the {wedding tent|barracks|school}."
    subjects: [vulture, message]

  - name: "The Boulder Quern"
    when: mountains
    landmark: "A **waterfall** spins a boulder in a rock basin, grinding out {gold dust|blue pigment|fine white flour}."
    hidden: "Scooping out 100 gp worth means reaching under <dodge 2d6>, or damming the fall with {a tent|a door|turf}."
    secret: "Underneath, {an evil idol|a cursed heart|a monster's tooth} is being ground away. Given an hour's rest, it {starts tempting people|beats|regrows its owner}."
    subjects: [waterfall, mill]
    gp: 100

  - name: "The Pass of Masks"
    when: mountains
    landmark: "At each foot of a pass stands a **rack of masks**, all of the same {old woman|smiling boy|bearded king}."
    hidden: "The mountain loves that face, and drops {stones|scree|dead trees} on others <dodge 2d6>."
    secret: "It asks the next wearer why {she never stays|he never ages|he comes so often}. A {lie|cruel answer|silence} shuts the pass for a month."
    rumour: "Wear the mask at {here}."
    truth: true
    subjects: [mask, wind]

  - name: "The Balanced Inn"
    when: mountains
    landmark: "An **inn** projects over a precipice, balanced by {the cellar|the landlord's mother|a stuffed mammoth}."
    hidden: "{person} allots rooms by weight, and nobody may {leave before breakfast|dance|go to the window together}."
    secret: "The counterweight is {being drunk|on a diet|full of moths}. It tips tonight <dodge 4d6>, unless {a ton of rock is fetched|everyone sleeps in the porch|the horses come indoors}."
    subjects: [inn, precipice]
    tone: comic
    who: "innkeeper"
    wants: "a very heavy permanent guest"

  - name: "The Pinned Giant"
    when: mountains
    to: living
    landmark: "A stone giant lies along a **ledge**, with {bushes|nests|a shrine} on his chest. His leg is trapped."
    hidden: "He has waited sixty years, and will {carry a party over the range|throw one rock at anything|tell where silver lies} for release."
    secret: "The boulder on him also holds back {a lake|a scree|a cave of sulphur fumes} above {there}. He knows, and is past caring."
    echo: "The people here send {an ox|a singer|a cask of ale} to {here} each year, and have forgotten why."
    subjects: [giant, bone]
    foes: [{creature: stone-giant, but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Storm Chain"
    when: mountains
    landmark: "A **chain** runs from the summit to a hut, and ends in {a vat|a bed|a heap of fused coins}."
    hidden: "In storms it {turns milk to a week's rations|restarts a heart stopped that day|welds anything to anything}. Touching it is unwise <endure 3d6>."
    secret: "The inventor lies charred beside it. Her notes, worth 140 gp, show the safe {handle|place to stand|gloves}, and are still in her hand, on the chain."
    subjects: [lightning, iron]
    gp: 140

  - name: "The Yeti's Cairns"
    when: mountains
    landmark: "The **cairns** across a snowfield are each topped with {a mitten|a skull|an icicle, point upward}."
    hidden: "They curve gently away from the path, towards {a crevasse|a cornice|a cave mouth} <dodge 2d6>. The true ones have lichen."
    secret: "A yeti moves them nightly. It flees from {its own reflection|singing|a lit pipe}, and keeps a live {guide|cook|pedlar} for later."
    subjects: [yeti, cairn]
    climates: [cold, mild]
    foes: [{creature: yeti, layer: secret}]
    hoard: "in its snow cave"

  - name: "The Bellows Cave"
    when: mountains
    landmark: "A high **cave** blows all morning and sucks all afternoon, smelling of {the sea|smoke|a battlefield}."
    hidden: "A wide cloak carries one through the mountain <dodge 1d6>, into {a scree|a lake|a far valley}."
    secret: "Halfway, a side ledge has caught {a smuggler's bones|a mailbag|a boy, still alive}, and 80 gp. Passers get one grab."
    subjects: [cave, wind]
    gp: 80

  - name: "The Vow Ledge"
    when: mountains
    to: living
    landmark: "A **tongue of rock** juts over a gulf, with {footprints|handprints|kneeling hollows} at its tip."
    hidden: "Whoever breaks a promise made there {falls, wherever they are|can never again climb a stair|grows heavier daily} <3d6>."
    secret: "A {captain|bride|guardian} at {there} swore falsely, and has since lived {strapped to a bed|in a cellar|on a bare stone floor}. Keeping the promise would end it, and ruin them."
    echo: "Someone here has not {stood up|gone upstairs|moved} since a visit to {here}."
    subjects: [ledge, oath]

  - name: "The Cinnabar Monks"
    when: mountains
    to: living
    landmark: "Red **figures** sit in niches up a cliff, each with {a bowl|a straw|a little gong}. The lowest are breathing."
    hidden: "They drink cinnabar to become imperishable relics, worth 180 gp, and the abbot {sells them in advance|keeps the finest|hurries them}."
    secret: "The newest was {sold|kidnapped|lured} from {there}, and can still {blink|whisper|be cured with milk}."
    echo: "A family here is proud of a son at {here}, who {never writes|left in the night|took nothing with him}."
    subjects: [monk, poison]
    tone: dark
    gp: 180

  - name: "The Marmots' Doorsteps"
    when: mountains
    landmark: "Every **burrow** on a sunny slope has {a boot|a spoon|a pair of spectacles} displayed at its door."
    hidden: "The marmots rob sleepers, and will swap for anything {shinier|larger|that nobody else has}."
    secret: "Their chief owes his place to {a glass eye|a signet ring|false teeth} worth 60 gp. Introducing {a mirror|a bag of buttons|a trumpet} would bring down the government."
    subjects: [marmot, button]
    climates: [cold, mild]
    tone: comic
    gp: 60

  - name: "The Split Peak"
    when: mountains
    landmark: "A **peak** is cleft to its root, and deep in the crack is wedged {an axe head|a ploughshare|a child's wooden sword}."
    hidden: "It is worth 300 gp, and {splits any stone|turns any soil|breaks any blade}, three times more."
    secret: "Drawn, it lets the halves close in {a count of twenty|one breath|an hour} <dodge 5d6>. A substitute of {timber|iron|bone} holds for a minute longer."
    rumour: "A marvel is stuck fast at {here}."
    truth: true
    subjects: [sword, cleft]
    gp: 300

  - name: "The Last Field"
    when: mountains
    to: living
    landmark: "The country's highest **field**, blanket-sized, grows {black barley|blue beans|white millet}."
    hidden: "A mouthful lets one {breathe any air|feel no cold|go without sleep} for three days. There are twelve mouthfuls."
    secret: "It is the only seed that resists a {blight|worm|mildew} now starting at {there}. The grower will part with it for {an heir|a mule|a promise to return double}."
    echo: "The crops here are {spotted|wilting|grey}, and an old woman keeps mentioning {here}."
    subjects: [barley, height]

  - name: "The Hired Echo"
    when: mountains
    landmark: "A **signboard** promises the finest echo in the mountains, for {a coin|a sausage|a candle} in the slot."
    hidden: "The echo {corrects grammar|has an accent|sometimes comes first}. It cannot manage long words."
    secret: "Eight kobolds do it from holes, having {eaten|broken|driven off} the original. For {silence|a dictionary|loud praise} they repeat what other visitors said."
    subjects: [kobold, echo]
    tone: comic
    foes: [{creature: kobold, number: 8, layer: secret}]
    hoard: "behind the listening holes"

  - name: "The Bridge of Antlers"
    when: mountains
    landmark: "A **bridge** over a gorge is made of locked {antlers|ibex horns|tusks}, without one nail."
    hidden: "It tosses anyone who wears {fur|leather|a hunting horn} <struggle 3d6>."
    secret: "Each crosser should add one. Nobody has since {the herds left|a lord fenced the forest|the keeper died}, and it will part under the next {horse|cart|pair who walk in step}."
    subjects: [antler, bridge]

  - name: "The Salt Stair"
    when: mountains
    landmark: "White **salt pans** step down from a spring that tastes of {tears|blood|the sea}."
    hidden: "The flow has halved, and 120 gp awaits whoever {crawls in|dives|is lowered} to restore it."
    secret: "Inside, {a weeping spirit has begun to forget her dead|a buried god's wound is healing|a blind sea-beast is wedged}. The salters want {her reminded|it reopened|it cut up}."
    subjects: [brine, pan]
    gp: 120

  - name: "The Star Watcher's Chair"
    when: mountains
    landmark: "A **stone chair** on a summit tilts back beneath a frame of {bronze rings|taut wires|pierced slates}, worth 150 gp."
    hidden: "Whoever sits all night <endure 1d6> sees {tomorrow's weather|any one roof from above|where a named person sleeps}."
    secret: "Something looks back. After a second sitting {a new star follows the sitter|their shadow points upward|small hot stones fall near them}, until the frame is {veiled|turned|broken}."
    subjects: [chair, star]
    gp: 150

  - name: "The Drake's Kiln"
    when: mountains
    to: living
    landmark: "Unfired **pots** line a scorched cave mouth, beside a {long stick|trumpet|rude drawing}."
    hidden: "Provoked, the drake inside <dodge 2d6> fires ware that {keeps soup hot|holds acid|cannot break}, worth 100 gp."
    secret: "It has grown {placid|fond of visitors|deaf}, and potters from {there} will pay 30 gp for a fresh outrage."
    echo: "The potters here sit idle, composing {insults|threats|satires} for use at {here}."
    subjects: [drake, pottery]
    tone: comic
    foes: [{creature: drake, peaceful: true}]
    gp: 100

  - name: "The Roofed Mountain"
    when: mountains
    to: living
    landmark: "One whole **peak** has been {thatched|tiled|covered with oilcloth}. Ladders lean everywhere."
    hidden: "An order of monks learned that mountains wear away, and is {putting a stop to it|on its third coat|a little behind}. Labourers get 1 gp daily."
    secret: "The run-off lands on {there}, which would pay 50 gp for {a gutter|a fire|a theological rebuttal}."
    echo: "A {torrent|spout|sheet of water} from {here} crosses the street whenever it rains."
    subjects: [roof, peak]
    tone: comic

  - name: "The Corpse Gate"
    when: mountains
    landmark: "A **gatehouse** blocks the pass, with {coffins|shrouds|biers} for hire alongside."
    hidden: "Two wights admit only the dead, so traders go through lying down, with {coins on their eyes|chalked faces|carrion in their clothes}."
    secret: "The wights test every {third|warm|heavy} body with {a pin|a cold mirror|a hot coal} <resist: flinch>, and kill any that moves."
    rumour: "Only the dead cross at {here}."
    truth: true
    subjects: [pass, funeral]
    foes: [{creature: wight, number: 2}]
    hoard: "in the gatehouse"

  - name: "The Cloud Anchor"
    when: mountains
    landmark: "From an **anchor** under a crag, a cable rises to a cloud with {a keel|portholes|a stern lamp}."
    hidden: "An hour's climb <struggle 4d6> reaches a ship, whose crew are {long dead|asleep|three children}. Its {lamps|charts|sails} are worth 220 gp."
    secret: "The crag is cracking. The ship will drift {north|seaward|upward}, unless somebody lets out {a grapnel|a second anchor|the bung, to sink it gently}."
    rumour: "A ship is moored at {here}."
    truth: partly
    subjects: [anchor, cloud]
    gp: 220
