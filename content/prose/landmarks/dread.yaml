# Landmarks of horror and menace, for every kind of terrain.
landmarks:
  - name: "The Tall Grazer"
    when: savanna
    to: living, not steading, not lair
    landmark: "Among the giraffes walks a **taller shape** with the same patched hide. It never eats leaves, and they never let it near their calves."
    hidden: "Its droppings hold buttons and hair. Its knees are unarmoured, and it cannot rise if felled."
    secret: "It lifts sleepers out through roofs. It feeds next at {there}, {way}, on the first moonless night."
    echo: "Two roofs have neat round holes above empty beds. Long, narrow prints lead towards {here}."
    subjects: [giraffe]
    climates: [hot]
    foes: [{creature: hill-giant, name: "Tall grazer", but: [fast], power: "a hit on its knees fells it 2 times in 6, and it cannot rise", layer: landmark}]
    hoard: "none"
  - name: "Two Brothers' Ground"
    when: savanna
    landmark: "A surveyors' camp stands inside three thorn fences, each higher than the last. Every tent has a **drag mark** leading from it."
    hidden: "Two maneless lions took one man a night. The last diary entry says that they understand speech."
    secret: "They act on any plan spoken aloud, so a false one traps them. Their den holds 300 gp."
    rumour: "Lions ate a whole survey party at {here}, and always knew who was on watch."
    truth: true
    subjects: [lion]
    climates: [mild, hot]
    foes: [{creature: lion, number: 2, name: "Maneless lions", but: [speaks]}]
    gp: 300
    hoard: "in their den, a dry culvert behind the camp"
    tone: dark
  - name: "The Stoppered Baobab"
    when: savanna
    to: living
    landmark: "Every hole in a vast baobab has been plugged with clay. The plugs bear **small handprints**, pressed from the inside."
    hidden: "In a drought, six children were sealed in to buy rain. They ask what year it is."
    secret: "Freed, they walk home to {there}, and no rain falls there until their parents confess."
    echo: "Rain never fails here. The oldest couples send wet clay to {here} each year, and will not say why."
    subjects: [child, rain]
    tone: dark
    climates: [hot]
  - name: "The Walking Mound"
    when: savanna
    landmark: "A line of herdsmen stands motionless in the grass, caked in **red termite clay**. Those at the far end are simply mounds."
    hidden: "The nearest still breathes. Termites work his limbs at night, to carry their queen's eggs further."
    secret: "Smoke drives them from a living body in an hour. The six who can walk turn on whoever lights the fire."
    rumour: "Herdsmen who sleep on the ground at {here} get up as clay, and nothing can cure them."
    truth: partly
    subjects: [termite]
    tone: dark
    climates: [mild, hot]
    foes: [{creature: zombies, number: 6, name: "Clay herdsmen", but: [slow], layer: landmark}]
    hoard: "none"
  - name: "Vultures' Choice"
    when: savanna
    to: living
    landmark: "Vultures fill a dead acacia above **no carcass at all**. When travellers leave, the birds rise and follow one of them."
    hidden: "Within three days some mischance strikes that one <dodge hard 4d6>. They will change to anyone wearing the chosen one's shirt."
    secret: "A trader passed them on that way to a child at {there}, {way}. Two days remain."
    echo: "Great birds from {here} circle a healthy girl, who is proud of the fine shirt a trader gave her."
    subjects: [vulture, omen]
    climates: [mild, hot]
  - name: "The Fed Fire"
    when: savanna
    landmark: "A black swathe of burnt grass runs dead straight, then turns sharply to follow a **line of running footprints**."
    hidden: "This fire hunts. By day it lies up in a hollow log, no bigger than a cat."
    secret: "It fears ground already burnt. The log can be carried, and thrown in water, if nobody wakes it."
    rumour: "The fire that hunted people at {here} was drowned by last year's rains."
    truth: false
    subjects: [fire]
    foes: [{creature: salamander, name: "Hunting fire", but: [fast], power: "will not cross burnt ground; a bucket of water does it 2d6"}]
    hoard: "none"
  - name: "The Dry-Weather Guests"
    when: muck-meadow
    to: living, not steading, not lair
    landmark: "As the pasture dries, five **kneeling shapes** emerge from the muck, tied at the wrists. All face the same way."
    hidden: "They shuffle a yard forward each dry night. One still wears a shepherd's badge."
    secret: "They were drowned for their grazing by the elders of {there}. A flooded ditch would hold them; a trial would end it."
    echo: "Grey-haired landowners pay 20 gp a day to keep a ditch wet on the side towards {here}."
    subjects: [drowning, guilt]
    tone: dark
    foes: [{creature: bog-body, number: 5, name: "Kneeling dead", but: [slow], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Late Calving"
    when: muck-meadow
    landmark: "Cows stand hock-deep in a ring, facing outward and trembling. In the middle something **pale and newly born** is trying its hands."
    hidden: "It grows a foot an hour, and the cows obey its cry. It has begun on words."
    secret: "By tomorrow night people will obey it too <resist: do as it says for a day>. Killing it now is easy, and it begs."
    rumour: "A cow at {here} has dropped a thing with fingers, and the herd will let nobody near."
    truth: true
    subjects: [cow, birth]
    tone: dark
    foes:
      - {creature: little-spirit, name: "Newborn thing", but: [charming, speaks], layer: landmark}
      - {creature: herbivores, number: 6, name: "Obedient cows", layer: landmark}
    hoard: "none"
    after: "A **ring of deep hoof marks** is trodden into the pasture. No cow will graze inside it, and the grass there is white."
  - name: "The Turf Quilt"
    when: muck-meadow
    to: wild
    landmark: "The grass lies in long **body-sized swellings**, soft and warm. Tired travellers find that they have sat down without meaning it <resist: fall asleep>."
    hidden: "Turf closes over a sleeper in an hour <1d6: each hour after>. Under the newest swelling someone is still breathing."
    secret: "The rescued dream on with open eyes until they taste a bitter root that grows near {there}, {way}."
    echo: "A bitter black root grows here, much dug. A slate says 'For the sleepers of {here}. Hurry.'"
    subjects: [sleep, turf]
    arrival: "The {ground} near {spot} is pocked with small diggings, and a slate stands among them."
  - name: "Hook Pasture"
    when: muck-meadow
    landmark: "Purses, loaves and a child's doll lie on the wet grass, each with a **fine wet line** running from it into the muck."
    hidden: "Each hides a barbed hook. Something beneath the meadow is fishing, and strikes hard <struggle 1d6: be dragged under to the waist>."
    secret: "A horse hitched to a line can land the angler, which chokes in air. Its bait bag holds 220 gp."
    rumour: "Purses lie about for the taking at {here}, dropped by an army that sank."
    truth: partly
    subjects: [hook, bait]
    foes: [{creature: giant-pike, name: "Angler under the meadow", but: [burrows], power: "out of the muck it chokes, and loses 1d6 a round"}]
    gp: 220
    hoard: "none"
  - name: "The Halter Stakes"
    when: muck-meadow
    to: living, not steading, not lair
    landmark: "Twelve stakes stand in the lowest part of the pasture, each with a **leather collar** at the height of a seated man."
    hidden: "The water rises here every new moon. The collars are oiled, and one has fresh hair in it."
    secret: "The graziers of {there} give strangers to the flood to spare their herds. It does work."
    echo: "Graziers press free beer on lone travellers, and offer to guide them past {here} before new moon."
    subjects: [sacrifice, flood]
    tone: dark
    echo_foes: [{creature: thugs, number: 6, name: "Graziers"}]
  - name: "The Low Lantern"
    when: marsh
    to: living
    landmark: "A punt drifts among the reeds with a lantern in its bow. The fowler's **clothes sit upright** in the stern, full of leeches."
    hidden: "The leeches have his voice and his habits. They ask to be poled home."
    secret: "Given a tow to {there}, {way}, they will get into bed with his family. Brine scatters them."
    echo: "A fowler's wife keeps her door unbarred at night, and pays 30 gp for his return from {here}."
    subjects: [leech]
    tone: dark
    foes: [{creature: crawling-swarm, name: "Leech fowler", but: [speaks], power: "a pail of brine scatters it", layer: landmark}]
    hoard: "none"
  - name: "The Parting Reeds"
    when: marsh
    landmark: "The reeds lean aside to make a lane for each traveller, and close behind. The lanes **slowly draw apart** <resist: be alone within ten minutes>."
    hidden: "Voices of companions still sound close by, long after they are not. Roped parties stay together."
    secret: "All lanes end at a pool where a blind white thing waits. It can manage only one at a time."
    rumour: "Rope yourselves together at {here}, for whoever walks alone there is not seen again."
    truth: true
    subjects: [reed, maze]
    foes: [{creature: tentacled-horror, name: "Blind white thing", but: [lesser, swims], layer: secret}]
    hoard: "in the silt of its pool"
  - name: "The Sunk Hulk"
    when: marsh
    to: living
    landmark: "A prison hulk has settled in the reeds with its **hatches chained**. Slow, regular knocking comes from below the waterline."
    hidden: "The guards rowed off in a flood, eight years ago. The knocking spells out one name."
    secret: "The nine prisoners want the turnkey, now at {there}. Unchained without him, they take whoever holds the chain."
    echo: "A retired turnkey from {here} sleeps in a loft, and screams at the sound of knocking."
    subjects: [prisoner, ship]
    tone: dark
    foes: [{creature: drowned-dead, number: 9, name: "Drowned prisoners", layer: secret}]
    hoard: "in the turnkey's cabin"
  - name: "Heron Folk"
    when: marsh
    landmark: "Four grey cloaked figures stand far apart in the shallows, heads bowed. Each holds a **long thin spear** and has not moved since morning."
    hidden: "They see only movement. A speared deer hangs from one, still kicking."
    secret: "A slow walker can pass among them in three hours. Their nest island is lined with 400 gp of shining things."
    rumour: "The grey spearmen of {here} are slow creatures, and a good runner has nothing to fear."
    truth: false
    subjects: [heron, spear]
    foes: [{creature: giant-heron, number: 4, name: "Heron folk", power: "sees only what moves faster than a creep", layer: landmark}]
    gp: 400
    hoard: "woven into the nests on their island"
  - name: "The Reed Lullaby"
    when: marsh
    to: living, not steading, not lair
    landmark: "A woman's voice sings a cradle song deep in the reeds. **Very small footprints** lead towards it through the mud, from several directions."
    hidden: "Five children sit in a pool, blue-lipped and happy. Gills have begun on two of them."
    secret: "Carried home to {there}, {way}, within three nights, they recover. She follows along any ditch."
    echo: "Parents tie their toddlers to the bedposts. Five have already walked off by night towards {here}."
    subjects: [child, lullaby]
    tone: dark
    foes: [{creature: siren, name: "Reed singer", but: [swims], layer: landmark}]
    hoard: "at the bottom of the children's pool"
  - name: "The Grafting Ground"
    when: thorn-forest
    to: living, not steading, not lair
    landmark: "People stand among the thorn trees with **briars budded into their arms**. The cuts are neatly bound, and some have flowered."
    hidden: "They can whisper. The grafter comes at dusk with a knife and twine, and is very gentle."
    secret: "He sells the fruit, which restores youth, for 400 gp a basket at {there}. His customers will protect him."
    echo: "Three rich elders look thirty years younger, and wait anxiously for a basket of fruit from {here}."
    subjects: [graft, youth]
    tone: dark
    foes: [{creature: druid, name: "Grafter", power: "a hit plants a bud, <endure: take root in three days unless it is cut out>"}]
    gp: 400
    hoard: "under the floor of his potting shed"
  - name: "The Narrowing Path"
    when: thorn-forest
    landmark: "A broad path runs into the thorn, and is **an inch narrower** at each step. Scraps of clothing give way to scraps of skin."
    hidden: "The walls tighten whenever blood touches them, and scratch anyone who is not padded <dodge 1d6: every hundred paces>. The unscratched can turn round and leave."
    secret: "At the end lies a single root, wrapped round 350 gp of rings. Cutting it slackens the whole wood."
    rumour: "The good path at {here} closes on anyone who bleeds, so go padded or go round."
    truth: true
    subjects: [thorn, blood]
    gp: 350
  - name: "The Quiet Huntsman"
    when: thorn-forest
    to: wild
    landmark: "Horn calls sound far off in the briars. Every gap has been stopped with **freshly cut thorn**, except one."
    hidden: "Travellers are being driven. The stops were tied by something with very long fingers."
    secret: "The open way leads to a killing ground near {there}, {way}. Quarry that turns and charges is let go with honour."
    echo: "Human heads are mounted on posts around a shooting stand, which faces a beaten run from {here}."
    subjects: [hunt]
    tone: dark
    echo_foes:
      - {creature: fey-knight, name: "Long-fingered huntsman", but: [shoots]}
      - {creature: war-dog, number: 3, name: "Silent hounds"}
    arrival: "A row of tall posts stands near {spot}, with a crow busy on each."
  - name: "Seed Wound"
    when: thorn-forest
    landmark: "A dead mule lies by the path with a **young thorn tree** growing out of its flank. Its harness is still supple."
    hidden: "The grey thorns here break off under the skin and sprout in two days <endure 1d6: each day from then on>."
    secret: "A hot needle kills the seed. The muleteer lies a mile on, rooted through one leg, begging for a saw."
    rumour: "One scratch from the grey thorns at {here} is certain death within the week."
    truth: partly
    subjects: [thorn, seed]
    tone: dark
  - name: "The Thorn Cradle"
    when: thorn-forest
    to: ruin
    landmark: "Briars have woven a **hollow figure** of a woman, twelve feet tall. Inside her ribs hangs a real heart, beating."
    hidden: "She lacks only eyes, and gropes after voices. Her hands can strip a horse."
    secret: "She seeks the people who burnt her at {there}, and cannot tell that they are long gone. Proof would stop her."
    echo: "A charred stake stands here, with a stone naming the woman whose ashes were thrown out at {here}."
    subjects: [witch, briar]
    foes: [{creature: walking-tree, name: "Briar woman", power: "blind, and strikes only at voices; a hit on the heart does double damage", layer: landmark}]
    hoard: "none"
    arrival: "Briars lean inward round one charred stake."
  - name: "The White Walkers"
    when: alkaline-flats
    landmark: "Eight figures wrapped in rags cross the glare in single file. Lye has taken their faces, and they steer by **the sound of water**."
    hidden: "A sloshing flask brings them at a run. Full skins and empty ones make no noise."
    secret: "They are escaped slaves from the soda pits, and alive. Given drink and a guide, they name their owner."
    rumour: "Fill your flask to the stopper at {here}, for the faceless ones can hear it slop."
    truth: true
    subjects: [slave, thirst]
    tone: dark
    foes: [{creature: commoner, number: 8, name: "Faceless walkers", but: [fearless], layer: landmark}]
    hoard: "none"
  - name: "The Lime Pit"
    when: alkaline-flats
    to: living
    landmark: "A long trench has been filled and smoothed with care. After every dew, **sixty faces** show in the crust, open-mouthed."
    hidden: "An ear laid to any mouth hears the same account: a safe conduct, a feast, a signal."
    secret: "The captain who gave the signal is honoured at {there}, {way}. The faces will repeat it before any judge."
    echo: "A much-loved old captain sends a cartload of lime to {here} every spring, as a charity."
    subjects: [massacre, face]
    tone: dark
  - name: "The Thin Place"
    when: alkaline-flats
    landmark: "The crust here is as clear as horn. Beneath it, in yellow brine, **something keeps pace** with each traveller, foot to foot."
    hidden: "It strikes upward whenever its walker stands still <dodge 2d6>. Broken holes mark where people rested."
    secret: "The crossing takes five hours without a halt <endure: stop to rest>. A weighted boot, left standing, draws it off for ten minutes."
    rumour: "Never stop walking at {here}, or the crust melts under the heat of your feet."
    truth: partly
    subjects: [crust, double]
    foes: [{creature: shadow, name: "Thing under the crust", but: [swims, grabs], power: "comes up only under someone who stands still", layer: landmark}]
    hoard: "none"
  - name: "The Drying Racks"
    when: alkaline-flats
    to: living, not small
    landmark: "Strips of meat cure on racks in the bitter wind, tended by a courteous family of six. One strip has **a tattoo**."
    hidden: "They offer a night's shelter. Their well is drugged <endure: sleep for eight hours>, and their wagon holds thirty pairs of shoes."
    secret: "They supply a victualler at {there}, who knows. The youngest daughter will unbar the door for anyone who takes her away."
    echo: "A victualler sells excellent cheap dried meat from {here}, and never eats it himself."
    subjects: [cannibal]
    tone: dark
    foes: [{creature: thugs, number: 5, name: "Courteous family", layer: landmark}]
    hoard: "in the shoes in their wagon"
  - name: "The Smoothed Men"
    when: alkaline-flats
    landmark: "Pilgrims kneel in the caustic wind, **worn smooth** as soap. Their leader has no features left, and still preaches."
    hidden: "Whoever listens for an hour loses one sorrow, and the wish to leave <resist: kneel until dragged away>."
    secret: "Something else is speaking through the leader, and moves into each body that wears blank. Three are nearly ready."
    rumour: "The pilgrims of {here} are cured of all grief, and go home the better for it."
    truth: false
    subjects: [pilgrim, grief]
    foes: [{creature: cult-leader, name: "Blank preacher", but: [charming], power: "if slain, goes on in one of three worn pilgrims", layer: landmark}]
    hoard: "in the pilgrims' cast-off packs"
  - name: "The Extra Caver"
    when: karst
    to: living
    landmark: "Five ropes hang down a pothole, beside five packs. **Six sets of wet footprints** lead away from it."
    hidden: "A slate lists five names. Whoever reads it feels sure that there were always six <resist: believe it>."
    secret: "The sixth lives with the others at {there}, {way}, eating one a month. It has no navel."
    echo: "Six friends came back from the caves at {here}. Now there are four, and nobody finds that odd."
    subjects: [impostor, cave]
    echo_foes: [{creature: shape-stealer, name: "Sixth friend", but: [charming]}]
    below:
      built: cave
      fall: beast
      cause: "Everyone who went down came up with one more friend, and in time there was nobody left to go."
      way: "shaft"
      way_in: "The five ropes go seventy feet down the pothole."
      secret: {name: "Hatching Pool", shows: [pool, stalagmites], seen: "**Pale stalagmites** of about a person's height stand round a milky pool, and one stump is freshly broken", retold: "The sixth caver hatched from that stump. It lives with the others at {there}, eating one a month, and has no navel.", text: "A stalagmite that is touched takes a face and joins the party <resist: remember it as an old friend>; it strikes at a sleeper in a month. A pound of salt in the pool turns them all back to stone, wherever they are."}
      clues: ["a caver's note: *five of us came down, and salt makes the sixth flinch*", "a sketch of five cavers, with a sixth added in wet clay", "a shed skin of limestone, smooth where the navel should be"]
    tone: dark
  - name: "The Drip Gallery"
    when: karst
    landmark: "People sit along the wall of a shallow cave under dripping water, **sheathed in flowstone**. The nearest is covered only to the chest."
    hidden: "The drip numbs whatever it touches <struggle: be unable to rise unaided>. The nearest sat down to rest a year ago, and feels no hunger."
    secret: "All are alive inside, some for centuries. Chiselling frees them; the three oldest have gone murderously mad."
    rumour: "Do not sit down in the cave at {here}, for those stone figures can still hear."
    truth: true
    subjects: [stone, cave]
    foes: [{creature: berserker, number: 3, name: "Oldest sitters", layer: secret, peaceful: true}]
    hoard: "none"
  - name: "The Pale Shepherds"
    climates: [cold, mild]
    when: karst
    to: wild, not wet
    landmark: "Sheep tracks lead into a cave, between **hurdles made of long bones**. Some of the tracks are of hands and knees."
    hidden: "Eight eyeless herders keep a flock below, bred from lost travellers. They hunt by echo, and fear drums."
    secret: "One captive still has speech, and knows an unguarded shaft that comes up near {there}, {way}."
    echo: "A narrow shaft smells of byres. Far down, someone whispers that she was taken at {here}."
    subjects: [shepherd, captive]
    tone: dark
    foes: [{creature: pale-folk, number: 8, name: "Eyeless herders"}]
    hoard: "in the shearing pen, among the travellers' packs"
    arrival: "Warm air that smells of byres rises from a crack near {spot}."
    below:
      built: cave
      fall: hunger
      cause: "Shepherds wintered their flocks here until the year that the snow did not lift, and the sheep ran out."
      way: "open"
      way_in: "The sheep tracks run in at the cave mouth, between the hurdles."
      secret: {name: "Winter Fold", shows: [cage, bones], seen: "A **cage of lashed bones** runs along the rock, with a feeding trough at the height of a knee", retold: "Eleven captives are penned here. One still has speech, and knows an unguarded shaft that comes up near {there}.", text: "The lashings cut in a round. The rest follow whoever carries the bell on the gate, and their noise hides the party from the herders."}
      occupant: {name: "Herders' Hearth", shows: [hearth, bones], seen: "Crooks of long **bone** lean round a **hearth** that has never been lit", text: "Eight eyeless herders click to find their way, and try to take strangers alive for the flock. Drumming blinds them, and they must check morale."}
      clues: ["a pair of shears, clogged with long brown hair", "a captive's knotted string, with a tag: *follow the bell*", "a small drum, hidden by a captive, with *they fear this* scratched on it"]
  - name: "The Wedged Man"
    when: karst
    landmark: "A pair of **boots sticks out** of a crack in the limestone. A muffled voice begs to be pulled, and says to hurry."
    hidden: "The legs are cold and weeks dead. The voice goes on pleading."
    secret: "Something behind the corpse is working it, and cannot get past. Pulling him out unstops the hole."
    rumour: "A man is stuck in a crack at {here}, and is still calling after three weeks."
    truth: partly
    subjects: [corpse, crack]
    foes: [{creature: carrion-worm, name: "Thing behind the corpse", but: [speaks], layer: secret}]
    hoard: "in the dead man's pack, beyond the crack"
  - name: "The Rising Sump"
    when: karst
    to: living, not steading, not lair
    landmark: "A cave mouth is hung with **drowned bats**. Inside, the walls are scratched with tallies, each set higher than the last."
    hidden: "It floods an hour after anyone enters, in any weather. The water comes uphill to meet them <endure 2d6: each minute under>."
    secret: "It wants back a crystal stolen by a dealer at {there}, and has begun searching the wells."
    echo: "The well rises nightly and feels along the ground. A dealer in crystals from {here} sleeps upstairs."
    subjects: [flood, crystal]
    foes: [{creature: undine, name: "Searching water"}]
    hoard: "none"
    below:
      built: cave
      fall: flood
      cause: "The crystal-cutters fled when the water began to come looking for them."
      way: "open"
      way_in: "The cave mouth slopes down under the drowned bats."
      secret: {name: "Empty Socket", shows: [pool, stalagmites], seen: "A **broken stump of crystal** stands among stalagmites, in a pool that strokes it without ceasing", retold: "The cave's water wants back the crystal that a dealer at {there} sawed from this stump.", text: "Told here where the crystal is, it stops flooding the cave for a day; given it back, for good."}
      occupant: {name: "Uphill Stream", shows: [stream], seen: "A **stream** runs up the slope, and feels in every crack", text: "The water is alive. It pours through the party's packs in search of a crystal, and attacks anyone who resists or carries one."}
      clues: ["a chip of crystal, towards which every drip runs", "a receipt from a dealer at {there}, for *one heart, rock crystal, 400 gp*", "a dealer's saw, with *it stops if you talk to it* scratched on the blade"]
  - name: "The Kindly Pot"
    when: slimepots
    to: living, not steading, not lair
    landmark: "A pit of warm, milky slime is ringed with crutches. People climb out of it **perfectly whole**, and do not blink."
    hidden: "It dissolves the bather <3d6: each round, without pain> and sends out a copy. The copies do not know, and love their families."
    secret: "After a year each slumps into a new pit. Twelve live at {there}, {way}, and the first is due."
    echo: "Twelve people were cured of lameness at {here}. One has begun leaving wet patches, and is frightened."
    subjects: [double, cure]
    tone: dark
  - name: "The Boneless"
    when: slimepots
    landmark: "Four flat, wet shapes in **human clothing** lie draped over the rocks. Their eyes follow travellers, and one ripples closer."
    hidden: "The violet pit took their skeletons. They can pour down a throat and borrow another's."
    secret: "Their own bones stand at the bottom of the pit. Hooked out and returned, these make them people again."
    rumour: "Sleep with your mouth tied shut near {here}, or wake with someone else inside."
    truth: true
    subjects: [bone]
    tone: dark
    foes: [{creature: slime, number: 4, name: "Boneless", but: [speaks], power: "on a hit, <struggle: be entered and walked about for a day>", layer: landmark}]
    hoard: "none"
  - name: "The Slow Supper"
    when: slimepots
    to: living
    landmark: "A woman stands waist-deep in clear slime, talking calmly. Below the surface she is **already bones**."
    hidden: "The slime keeps its food alive. She feels nothing, and dies at once if lifted out."
    secret: "She has four days, and wants her son brought from {there}. He will try to go in after her."
    echo: "A boy of twelve is packing rope, having heard that his mother is stuck at {here}."
    subjects: [slime, mother]
    tone: dark
    foes: [{creature: clear-jelly, name: "Clear slime", but: [rooted], layer: landmark, peaceful: true}]
    hoard: "none"
    after: "A skeleton stands upright in a pit of **clear slime**, with a shawl folded on the brink."
  - name: "The Night Flow"
    when: slimepots
    landmark: "One dry, level island among the pits makes a perfect campsite. It has **no ashes, dung or litter** of any kind."
    hidden: "After midnight the surrounding pits brim over together, silently, and meet in the middle <2d6: each round in it>."
    secret: "A lone boulder stays clear and has room for three. Its top is scratched with apologies."
    rumour: "The dry island at {here} is the one safe place to sleep in all that slime."
    truth: false
    subjects: [camp, slime]
  - name: "The Casting Pits"
    when: slimepots
    to: wild
    landmark: "Rows of **man-shaped moulds** have been dug in the clay. Black slime runs into them along tidy channels."
    hidden: "Each casting rises after a week, and marches off; four stay as guards. Breaking a channel spoils a whole row."
    secret: "Three hundred wait near {there}, {way}, for a maker who needs only one more week."
    echo: "Ranks of black, glistening figures from {here} stand under nets. They turn their heads together."
    subjects: [mould, army]
    foes:
      - {creature: slime, number: 4, name: "Risen castings", but: [greater]}
      - {creature: alchemist, name: "Maker", layer: secret}
    echo_foes: [{creature: slime, number: 300, name: "Black soldiers", peaceful: true}]
    hoard: "in the maker's pattern chest"
    arrival: "Acres of netting are spread beside {spot}, and something glistens underneath."
  - name: "The Standing Crop"
    when: plains
    landmark: "One square of wheat stands ripe and unreaped, far from any farm. It **leans towards** passers-by, against the wind."
    hidden: "Cut stalks bleed. Each has a root running down into a buried soldier's mouth."
    secret: "Bread made from it gives the eater a dead man's skill at arms, and in time his orders <resist: march on a town that fell long ago>."
    rumour: "Wheat from {here} makes a ploughboy fight like a veteran, and does him no harm."
    truth: partly
    subjects: [wheat, soldier]
    climates: [mild, hot]
  - name: "The Far Figure"
    when: plains
    to: living
    landmark: "Someone stands on the horizon with **arms hanging**. Whichever way travellers turn, the figure is there, and slightly larger."
    hidden: "It approaches only whoever saw it first, and takes six days. Pointing it out passes it on."
    secret: "An old man at {there} escaped by wearing a blindfold for a week. He knows what it does on arriving."
    echo: "A man who never looks at the horizon warns travellers off {here}. He buried four companions."
    subjects: [horizon, stranger]
    foes: [{creature: revenant, name: "Far figure", but: [terrifying], power: "attacks only whoever saw it first, on the sixth day", layer: landmark}]
    hoard: "none"
  - name: "The Empty Muster"
    when: plains
    landmark: "Eight hundred tents stand in good order, with pots on the cold fires. Every **bedroll is laced shut**, and flat."
    hidden: "Each holds a little grey dust. The sentries' log ends with a request for the password."
    secret: "Something walks the lines at midnight, asking it. The word is on the general's desk, beside 600 gp."
    rumour: "A whole army died in its blankets at {here}, and the pay chest is still there."
    truth: true
    subjects: [army, password]
    foes: [{creature: spectre, name: "Officer of the watch", power: "whoever gives a wrong password, <resist 3d6>", layer: secret}]
    gp: 600
    hoard: "in the pay chest under the general's cot"
  - name: "The Ploughed Ring"
    when: plains
    to: living
    landmark: "A deep furrow encloses a farmhouse, and an exhausted woman is **ploughing it again**. Her family of four watch from the windows, smiling."
    hidden: "They came back from their graves last winter. They cannot cross earth turned that day."
    secret: "Her ox is dying. If she misses a day they go to their cousins at {there}, {way}."
    echo: "A family keeps getting loving letters from dead cousins at {here}, promising to visit soon."
    subjects: [plough, family]
    tone: dark
    foes: [{creature: ghouls, number: 4, name: "Smiling family", but: [speaks], layer: landmark}]
    hoard: "in the dresser drawer"
  - name: "Straw Harvest"
    when: plains
    landmark: "A scarecrow hangs on a pole in wild grass, wearing a **good new coat**. Four bare poles stand beside it."
    hidden: "The coat is worth 15 gp. There is a man inside the straw, dead a week. Something light-footed has gone off in his boots."
    secret: "It changes places with whoever sleeps in sight of a pole <resist: wake on the pole, stuffed with straw>. Burning the poles brings it running."
    rumour: "The coats on the scarecrows at {here} are left by a charity, for any traveller to take."
    truth: false
    subjects: [scarecrow]
    foes: [{creature: scarecrow, name: "Light-footed thing", but: [fast]}]
    gp: 15
    hoard: "none"
  - name: "The Roped Party"
    climates: [cold, mild]
    when: mountains
    to: living
    landmark: "Four climbers cross a high snowfield, **roped together**, at the same hour every day. The rope trails a cut end."
    hidden: "They are frozen solid. They tie on any lone traveller, and walk to the precipice, ten rounds away <6d6>."
    secret: "They want the fifth, who cut the rope and now guides from {there}, {way}."
    echo: "A respected mountain guide will go anywhere except {here}. He keeps a yard of cut rope."
    subjects: [rope, climber]
    foes: [{creature: frozen-dead, number: 4, name: "Roped climbers", but: [grabs], layer: landmark}]
    hoard: "none"
  - name: "The Winter Hut"
    when: mountains
    landmark: "A refuge hut is well stocked with firewood. Its door has been **gnawed from inside**, and mended."
    hidden: "Seven wintered here and one came out. The visitors' book records the order, in one hand."
    secret: "He lives under the floor, long and thin, and rises when the fire dies. He cannot refuse offered meat."
    rumour: "Keep the fire in all night at {here}, whatever it costs you."
    truth: true
    subjects: [cannibal, hut]
    tone: dark
    foes: [{creature: ghouls, name: "Seventh guest", but: [greater, freezing], layer: secret}]
    hoard: "under the floor, in six packs"
  - name: "The Thaw"
    climates: [cold, mild]
    when: mountains
    to: living
    landmark: "A melting ice wall has bared one **black, jointed leg**, as long as a mast. The rest is a shadow behind."
    hidden: "It twitches at noon <dodge 2d6>, and will be free in a month. Older people packed the face with straw and snow, and their tools remain."
    secret: "Thirty workers could cover it again. {there} once had the duty, and still collects the tax for it."
    echo: "An 'ice penny' is levied for works at {here}. The collector spends it, and has never been."
    subjects: [ice, spider]
    foes: [{creature: giant-spiders, name: "Thing in the ice", but: [colossal, freezing], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Folded Coats"
    climates: [cold, mild]
    when: mountains
    landmark: "Coats, boots and shirts lie **neatly folded** along a snowy ridge. Bare footprints go on towards the summit."
    hidden: "Climbers here feel wonderfully warm, and hear a friend calling from above <resist: strip and climb, taking 1d6 an hour>. Pain breaks the spell."
    secret: "The caller squats in the summit cairn, drinking their heat. It is brittle as ice, and sits on 280 gp."
    rumour: "People strip naked and walk to their deaths at {here}, driven mad by the height."
    truth: partly
    subjects: [cold, voice]
    foes: [{creature: frost-spirit, name: "Caller", power: "brittle: blunt weapons do it double damage", layer: secret}]
    gp: 280
    hoard: "in the summit cairn"
  - name: "The Hanging Valley"
    climates: [cold, mild]
    when: mountains
    to: wild, not wet
    landmark: "Goats and wolves are pouring down out of one high valley, **side by side**. Above them the snow is turning grey."
    hidden: "The grey is a mould that kills whatever it touches <endure 3d6>. It spreads only in shadow."
    secret: "It will reach the farms below in a month. Burning-mirrors made for the last outbreak are buried near {there}."
    echo: "Six bronze mirrors lie buried in greased hide, under a slab carved with the peaks of {here}."
    subjects: [mould, mirror]
    arrival: "A slab near {spot} is carved with a line of peaks and a blazing sun."
  - name: "The Open Barrow"
    when: hills
    to: living
    landmark: "A barrow has been dug open, and the spoil lies **on the inside**. Sheep will not graze within sight of it."
    hidden: "The bier is empty. Wall paintings show a king who took one child from every house."
    secret: "He is at {there}, {way}, in a hooded cloak, counting doors. His own sword, left here and worth 400 gp, can kill him."
    echo: "A tall, hooded stranger smelling of earth from {here} chalks a mark on every house with children."
    subjects: [barrow, king]
    tone: dark
    echo_foes: [{creature: barrow-king, name: "Hooded king"}]
    gp: 400
    below:
      built: tomb
      fall: revolt
      cause: "The parents of the country walled their king up in it before he was dead."
      way: "open"
      way_in: "The hole in the barrow's side opens on a painted passage."
      secret: {name: "King's Bier", shows: [dais, niches], seen: "A **black sword** lies on an empty dais, ringed by hundreds of very small niches", retold: "The dead king has gone to {there}, and is counting doors. His sword is worth 400 gp, and is the one weapon that can kill him.", text: "A toy lies in each niche, one for each child that he took. Whoever lifts the sword without first touching one hears them all cry out <resist: drop it and flee for ten minutes>."}
      clues: ["a painted tile of a boy who touches a toy before he lifts a sword", "a tally of the houses at {there}, with one notch to a door", "a painted tile of a king who flinches from his own blade"]
  - name: "The Wicker Field"
    when: hills
    landmark: "A giant of **fresh wicker** stands on a hilltop, with a ladder to its chest. Twelve friendly shepherds are stacking brushwood."
    hidden: "They ask each traveller's age and whether anyone expects them. The feast is tomorrow."
    secret: "A pedlar is already tied inside the head. Half the shepherds would stop it, if someone else spoke first."
    rumour: "Do not accept an invitation to the shepherds' feast at {here}, however kindly meant."
    truth: true
    subjects: [sacrifice, shepherd]
    tone: dark
    foes: [{creature: farmers, number: 12, name: "Friendly shepherds", layer: landmark}]
    hoard: "in the feast box, under the brushwood"
    after: "A hilltop is ringed with old burn marks. Bundles of **fresh withies** lie soaking in a trough."
  - name: "The Listening Hill"
    when: hills
    to: living, not steading, not lair
    landmark: "A smooth green hill has one **round, dark opening**, from which no echo returns. Shepherds pass it with their lips pressed shut."
    hidden: "Anyone whose name is spoken here sickens <resist hard: lose 1 hit point a day, beyond healing>, and is heard crying inside within the month."
    secret: "Someone from {there} comes weekly with a list. The victims recover if called out again, from inside."
    echo: "Four people lie wasting here, all rivals of one mild neighbour who takes walks to {here}."
    subjects: [name, hill]
    below:
      built: temple
      fall: curse
      cause: "Its priests called the roll of their own order aloud, once."
      way: "open"
      way_in: "The round opening winds inward like the whorl of an ear."
      secret: {name: "Drum of the Hill", shows: [niches], seen: "A **taut grey skin** covers one wall, and faint crying comes from the niches round it", retold: "Each niche holds the voice of someone named by a visitor from {there}, who comes weekly with a list.", text: "There are three, with their names scratched beneath. Calling one here cures its owner; any other name spoken is taken <resist hard: lose 1 hit point a day until called out>."}
      clues: ["a list of four neighbours at {there}, three of them ticked", "a priest's gag, embroidered *speak no names here*", "a slate that says *call them from the inside*"]
  - name: "The Black Ram"
    when: hills
    landmark: "A flock stands in **perfect rows** on a hillside, facing a black ram. Their shepherd is on all fours among them, grazing."
    hidden: "Meeting the ram's eye brings a great peace, and then an appetite for grass <resist: join the flock>."
    secret: "Its hold breaks when a horn is sawn off. Three more people are in the flock, under grown fleeces."
    rumour: "The black ram of {here} is harmless, and brings luck to whoever stares it down."
    truth: false
    subjects: [sheep]
    foes:
      - {creature: magical-sheep, name: "Black ram", but: [leader], layer: landmark}
      - {creature: goat, number: 10, name: "Obedient sheep", but: [lesser], layer: landmark}
    hoard: "none"
  - name: "The Lead Rake"
    when: hills
    landmark: "An old mine adit has been walled up in haste. **Fresh mortar** has been added over the old, many times."
    hidden: "Seven miners were shut in with a sickness. They ask through a chink whether they may come out yet."
    secret: "It has been ninety years. They push out 10 gp in silver for each stone removed, and twenty stones will let them out. They are long dead, and the sickness is working their tongues."
    rumour: "Miners trapped at {here} are still alive, and pay in silver for help with the wall."
    truth: partly
    subjects: [mine, plague]
    tone: dark
    foes: [{creature: zombies, number: 7, name: "Walled miners", but: [diseased, speaks]}]
    gp: 200
    hoard: "in the ore tubs behind the wall"
    below:
      built: mine
      fall: plague
      cause: "A sickness came out of a new seam, and the owners walled up the shift."
      way: "door"
      way_in: "An hour with a pick opens the wall across the adit."
      secret: {name: "Grey Seam", shows: [cart, fungus], seen: "A cart stands under a **seam of silver**, furred with a grey fungus shaped like small tongues", retold: "The miners died ninety years ago, and this fungus works their tongues. The cart holds the silver that they pay with, 200 gp.", text: "Whoever comes near without a wet cloth on the face breathes it <endure: heal nothing for a week>. Burning it drops the miners for good."}
      occupant: {name: "Miners' Bothy", shows: [bench], seen: "Seven hollows are worn in a **bench**, by long waiting", text: "Seven grey-furred miners ask politely to be let out. Refused, they attack; let out, they carry the sickness to the nearest village."}
      clues: ["a shift list, on which every name is marked dead in one week", "a miner's scarf, with grey fur where the mouth was", "a surgeon's note: *it is in the seam, and only fire will end it*"]
  - name: "The Skinning Oak"
    when: woods
    to: living, not steading, not lair
    landmark: "Human skins hang from an oak on **wooden pegs**, whole and supple. One peg is empty, and one skin is still warm."
    hidden: "Five wolves leave them here to hunt, and put them on to go home. Pepper inside one is agony <2d6>."
    secret: "Their owners are well liked at {there}, {way}. Burning a skin leaves that neighbour a wolf for ever."
    echo: "Five good neighbours go wood-cutting together at {here} each month. Travellers vanish on those nights."
    subjects: [wolf, skin]
    tone: dark
    foes: [{creature: wolves, number: 5, name: "Skin-changing wolves", but: [speaks]}]
    hoard: "in a hollow of the oak"
  - name: "The Nearer Trees"
    when: woods
    landmark: "Grey, branchless trunks stand among the oaks. Whenever travellers look round, **more of them** are close by."
    hidden: "There are four, and they move only when unwatched. A crushed deer hangs pinched between two of them."
    secret: "A party walking back to back can get out. At night that needs light, and they drip on fires."
    rumour: "Keep someone facing backwards at {here}, and be out of the wood by dark."
    truth: true
    subjects: [tree]
    foes: [{creature: thorn-walker, number: 4, name: "Grey trunks", but: [giant], power: "cannot move or strike while it is watched", layer: landmark}]
    hoard: "none"
  - name: "The Gamekeeper's Line"
    when: woods
    to: living, not steading, not lair
    landmark: "Stoats and crows hang along a fence to warn their kind. Further on, the line continues with **right hands**."
    hidden: "The keeper has been dead for years, and still walks. He takes anyone carrying game or a bow."
    secret: "Only dismissal by his master's heir will stop him. She lives at {there}, and likes the poaching kept down."
    echo: "Several people lack a right hand. They are saving to hire someone to go to {here}."
    subjects: [gamekeeper, hand]
    tone: dark
    foes: [{creature: revenant, name: "Dead gamekeeper", but: [shoots]}]
    hoard: "in the game larder at the end of the fence"
  - name: "The Lit Cottage"
    when: woods
    landmark: "A cottage stands in a glade with its door ajar and a fire glowing. Its walls are **slightly damp**, and have no joints."
    hidden: "The furniture is all one piece with the floor. The doorstep has a row of small points."
    secret: "It swallows when the bed is lain on. Its gizzard, under the hearth, holds 260 gp in worn coin."
    rumour: "A witch keeps a cottage at {here}, and nobody who sleeps there comes out."
    truth: partly
    subjects: [cottage, mimic]
    foes: [{creature: mimic, name: "Hungry cottage", but: [giant, rooted, swallows], layer: landmark}]
    gp: 260
    hoard: "in its gizzard, under the hearth"
  - name: "The Hide-and-Seek"
    when: woods
    to: wild
    landmark: "A child's voice is **counting aloud** among the beeches. Small bones are tucked into hollow trees and under roots."
    hidden: "At a hundred it comes looking. Whoever stays hidden until dusk is safe; the found stop breathing <endure 2d6: each round until it looks away>."
    secret: "It wants only its sister, who hid too well near {there}, {way}. Bringing her bones ends the game."
    echo: "A little skeleton crouches in a cranny, hands over its mouth. Distant counting carries from {here}."
    subjects: [child, game]
    tone: dark
    foes: [{creature: ghost, name: "Counting child", layer: landmark}]
    hoard: "none"
    arrival: "A faded hair ribbon is caught at the mouth of a cranny near {spot}."
  - name: "The Second Wake"
    when: wet
    landmark: "Every ripple that travellers make is followed by **another, just behind**. Nothing can be seen to cause it."
    hidden: "The last in line grows heavier all day, and leaves deeper prints. Their reflection shows why."
    secret: "A drowned man is riding them. He lets go on consecrated ground; otherwise he pulls them under at dusk <struggle 2d6>."
    rumour: "Whoever walks last at {here} carries a passenger, and should look in the water."
    truth: true
    subjects: [drowning, ghost]
    foes: [{creature: drowned-dead, name: "Drowned rider", but: [invisible, grabs], layer: secret}]
    hoard: "none"
  - name: "The Eel Bride"
    when: wet
    to: living
    landmark: "A woman in a sodden wedding dress sits on a stump with her back turned. **The dress moves** in too many places."
    hidden: "Eels fill her, and keep what she knew. She asks whether he is sorry yet."
    secret: "Her husband drowned her and marries again at {there} this week. She needs carrying there in a barrel."
    echo: "A charming man, whose first wife was lost at {here}, is to marry an heiress this week."
    subjects: [eel, bride]
    tone: dark
    foes: [{creature: biting-shoal, name: "Eel bride", but: [speaks], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Fever Stakes"
    when: wet
    landmark: "Six beds stand on stakes above the {ground}, each under a **grey net**. The nets hum, and are made of mosquitoes."
    hidden: "The sleepers are kept alive and milked of blood. A smoky torch lifts one net for a minute."
    secret: "Taking one sleeper goes unnoticed. Taking all six brings the whole swarm, which can drain a horse."
    rumour: "There is a hospital at {here} where the fevered sleep for years and never die."
    truth: partly
    subjects: [mosquito, blood]
    tone: dark
    foes: [{creature: stinging-swarm, number: 6, name: "Living nets", layer: landmark}]
    hoard: "in the sleepers' packs, under the beds"
  - name: "The Pressed Man"
    when: wet
    to: wild
    landmark: "A flat brown body lies on the {ground}, with the **hurdle that pinned it** thrown aside. Three stake holes surround it."
    hidden: "It is a little plumper each time something dies nearby. Dead {beasts} lie all round."
    secret: "Only the three original stakes will hold it. A cutter took them to {there}, {way}, for tent poles."
    echo: "A dead turf-cutter lies in a tent held up by three black, carved stakes from {here}."
    subjects: [corpse, stake]
    foes: [{creature: bog-body, name: "Pressed man", but: [draining, undying], power: "rises when one more thing dies within ten paces", layer: landmark}]
    hoard: "none"
    arrival: "Flies hang over a low tent beside {spot}."
  - name: "The Calm Pool"
    when: wet
    landmark: "One pool is perfectly still, and shows each traveller's **reflection with closed eyes**."
    hidden: "The reflections open their eyes after a minute, and begin swimming up."
    secret: "One that surfaces tries to drown its original and take their place. Muddying the water blinds them."
    rumour: "Look long into {here}, and you will see the face of your true love."
    truth: false
    subjects: [reflection, pool]
    foes: [{creature: shadow, number: 4, name: "Reflections", but: [swims, grabs], power: "one rises for each who looked; blind in muddy water"}]
    hoard: "on the bottom, in the pockets of the originals"
  - name: "The Clear Man"
    when: slimy
    to: living
    landmark: "A naked man sits among the {plants}, **transparent as jelly**. Something small and dark is swimming round his heart."
    hidden: "It passes by touch <endure: turn clear over a month>. He walked out here to spare others, and asks to be burnt before it hatches."
    secret: "He kissed his daughter goodbye at {there}, {way}. Caught early, it can be cut out <1d6>."
    echo: "A girl hides one transparent hand in a mitten. Her father went away to {here}."
    subjects: [parasite]
    tone: dark
    foes: [{creature: giant-leech, name: "Hatchling", but: [fast], layer: secret}]
    hoard: "none"
    after: "A suit of clothes lies folded among the {plants}, under a stone scratched **'Do not touch me.'**"
  - name: "The Hanging Drops"
    when: slimy
    landmark: "Six drops as big as sacks hang from an overhang, each with a **curled shape** inside. The ground beneath is polished."
    hidden: "They fall on warmth <dodge 1d6: be enclosed>. A torch thrown ahead brings down three or four."
    secret: "One holds a courier, alive for another day, with a jewel case worth 320 gp."
    rumour: "Throw a torch under the overhang at {here} before you walk there yourself."
    truth: true
    subjects: [slime]
    foes: [{creature: slime, number: 6, name: "Hanging drops", but: [grabs], layer: landmark}]
    gp: 320
    hoard: "none"
  - name: "The Soft Choir"
    when: slimy
    landmark: "A bank of grey slime has grown **dozens of mouths**, which call for help in different voices."
    hidden: "Each belongs to someone it ate, and knows what they knew. They answer questions if fed."
    secret: "Every meal moves it a yard nearer the path. The mouths lie about this, and weep while doing so."
    rumour: "The dead can be questioned at {here} for a scrap of meat, with no harm done."
    truth: partly
    subjects: [mouth, slime]
    tone: dark
    foes: [{creature: great-ooze, name: "Soft choir", but: [speaks, slow], layer: landmark}]
    hoard: "under its trailing edge"
  - name: "The Hung Harvest"
    when: wooded
    to: living
    landmark: "Bundles wrapped in **grey silk** hang high among the branches, turning slowly. One has worked an arm free."
    hidden: "The spider is away until dusk. Every bundle holds a living person, and an egg."
    secret: "One victim has already walked home to {there}, {way}, telling nobody. The eggs hatch in five days <endure 4d6>, unless cut out <1d6>."
    echo: "A woodcutter, lately back from {here}, is ravenously hungry and will not take off his coat."
    subjects: [spider, egg]
    tone: dark
    foes: [{creature: giant-spiders, name: "Spider mother", but: [greater]}]
    hoard: "in the oldest bundles"
  - name: "The Bark Faces"
    when: wooded
    landmark: "Every trunk in one grove has a **swelling at head height**. On the older trees it has a nose and lips."
    hidden: "Cutting one open finds a skull. Sap here glues a leaning back within a minute <struggle: be stuck fast>."
    secret: "The youngest tree holds a living forester. Felling it frees her, and the others drop limbs on the axeman <dodge 2d6>."
    rumour: "{here} were carved by a lovesick woodman, and it is a fine spot to rest."
    truth: false
    subjects: [tree, face]
    tone: dark
  - name: "The Silent Acre"
    when: wooded
    landmark: "No bird sings in this part of the forest. A few deer creep about with **moss stuffed in their mouths**."
    hidden: "Something in the canopy drops on any voice. Bodies lie beneath it, lacking their throats."
    secret: "It is blind and cannot resist a tune. A dead minstrel's musical box, worth 150 gp, lies unwound nearby."
    rumour: "Say nothing at all at {here}, not even a prayer."
    truth: true
    subjects: [silence]
    foes: [{creature: ceiling-lurker, name: "Throat-taker", but: [climbs], power: "blind; holds still for as long as a tune plays"}]
    gp: 150
    hoard: "among the bodies under its tree"
  - name: "The Antlered Man"
    when: wooded
    to: wild
    landmark: "A dead hunter stands lashed to a tree, with **antlers nailed to his skull**. A second pair lies ready at his feet."
    hidden: "Five masked riders with three hounds crown one traveller each new moon, and give an hour's start."
    secret: "Quarry that reaches the white post near {there}, {way}, may demand any rider's life. They are all gentry."
    echo: "A white post is scored by fingernails. Hoofprints from {here} stop in a ring just short of it."
    subjects: [hunt, antler]
    tone: dark
    foes:
      - {creature: noble, number: 5, name: "Masked riders", but: [mounted]}
      - {creature: dog, number: 3, name: "Hounds"}
    hoard: "in the riders' saddlebags"
    arrival: "A white post shows from far off, close by {spot}."
  - name: "The Peat Smoke"
    when: heath
    to: living
    landmark: "A turf hut stands alone, with smoke rising. Through the door a family can be seen at table, **grey with dust**."
    hidden: "They are alive, and dare not move. Their eyes keep going to the rafters."
    secret: "The thing above kills whoever stirs first. A son who fled to {there} knows that it sleeps at noon."
    echo: "A white-haired boy from {here} speaks only at noon, and begs for someone to fetch his family."
    subjects: [family, rafter]
    foes: [{creature: night-terror, name: "Thing in the rafters", but: [climbs], power: "always strikes first at whoever moved first; asleep at noon", layer: secret}]
    hoard: "pushed into the thatch"
  - name: "The Following Stones"
    when: heath
    landmark: "Seven low stones stand around a dead campfire. The **ground behind each** is scraped for a hundred yards."
    hidden: "They close on any fire by night, and on whoever sleeps by it <dodge 3d6>. What lies between them has been ground very fine."
    secret: "A cold camp is safe. A fire lit in a bog would draw them in and sink them for good."
    rumour: "{here} crush anyone who camps there, fire or no fire."
    truth: partly
    subjects: [stone, fire]
    foes: [{creature: living-object, number: 7, name: "Following stones", but: [stone, greater], power: "moves only by night, and only towards a fire", layer: landmark}]
    hoard: "none"
  - name: "The Gallows Root"
    when: heath
    to: living
    landmark: "Under an old gibbet, the ground has been dug into **small, neat beds**. Leaves like hands grow in them."
    hidden: "Each of five roots has a hanged man's face and cunning. They sell for 80 gp, as advisers."
    secret: "The grower needs more hangings, and lays false charges at {there}, {way}. The next is in three days."
    echo: "A shepherd is to hang on the word of one witness, a gardener from {here}."
    subjects: [mandrake, gallows]
    tone: dark
    foes:
      - {creature: witch, name: "Grower", layer: secret}
      - {creature: runners, number: 5, name: "Gallows roots", but: [speaks]}
    gp: 400
    hoard: "under the cold frame"
  - name: "The Grey Rider"
    when: heath
    landmark: "A saddled horse stands on the skyline, with **something tied upright** on its back. It comes down to walk beside travellers."
    hidden: "The corpse holds out the reins. Whoever takes them is in the saddle at once, and cannot dismount <resist hard: ride without food or sleep until replaced>."
    secret: "The horse must always have a rider. A straw man would do, if it wore something of the taker's."
    rumour: "Never hold a stranger's horse at {here}, however politely he offers the reins."
    truth: true
    subjects: [horse, corpse]
    foes: [{creature: warhorse, name: "Grey horse", but: [undead, undying], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Burning Ground"
    when: heath
    landmark: "Smoke seeps from the {ground} along a line of **scorched handprints**. They lead towards the nearest sleeper's place."
    hidden: "A woman burnt here crawls about under the surface, looking for someone warm to hold <dodge 1d6: each round that she holds on>."
    secret: "She does not mean harm. Ten buckets poured on her, with her pardon read aloud, will put her out."
    rumour: "The smoke at {here} is only an old peat fire, and makes a snug place to sleep."
    truth: false
    subjects: [fire, ghost]
    tone: dark
    foes: [{creature: ghost, name: "Burnt woman", but: [fiery, burrows]}]
    hoard: "none"
  - name: "The Ring of Wagons"
    when: open
    to: living
    landmark: "Twelve wagons stand in a defensive circle. All the arrows in them were shot **from the middle**."
    hidden: "The dead killed each other, and left 240 gp in goods. In the last wagon sits a clean, well-fed doll, with a place laid."
    secret: "Whoever keeps it trusts nobody after three days <resist: attack the next friend who comes near by night>. Its twin was sold at {there}, {way}."
    echo: "A household has barricaded itself in, room against room, since buying a doll from a wagon bound for {here}."
    subjects: [doll, wagon]
    tone: dark
    gp: 240
  - name: "The Low Cloud"
    when: open
    landmark: "One small cloud hangs low over the grass, against the wind. A **litter of bones and buckles** lies along its track."
    hidden: "Clear threads trail from it to the ground. Whatever brushes them is drawn up <struggle: be lifted ten feet a round>."
    secret: "It is full of gas, and one fire arrow bursts it. Two of those inside are still alive."
    rumour: "If a cloud comes against the wind at {here}, lie flat in a ditch."
    truth: true
    subjects: [cloud]
    foes: [{creature: clear-jelly, name: "Low cloud", but: [flies, grabs], power: "any fire bursts it, and those inside fall for 2d6", layer: landmark}]
    hoard: "none"
  - name: "The Grass Wake"
    when: open
    landmark: "Five long **furrows of bending grass** circle travellers at a distance, though nothing shows above the stems."
    hidden: "They are people, who run on their bellies. They take stragglers, and never cross bare earth."
    secret: "They were farmers until a famine. Baked bread makes one stand up, weep and remember for an hour."
    rumour: "Wolves that nobody has ever seen take the last walker in every party at {here}."
    truth: partly
    subjects: [famine, grass]
    tone: dark
    foes: [{creature: ghouls, number: 5, name: "Belly-runners", but: [fast], layer: landmark}]
    hoard: "none"
  - name: "The Herd of One Mind"
    when: open
    to: living
    landmark: "A thousand wild cattle raise their heads **at the same instant**. They blink together, too."
    hidden: "A red worm shows in each one's eye. Six bulls herd other creatures towards one waterhole."
    secret: "Whoever drinks there joins them <endure hard: join the herd at the next dawn>. Three drovers have, and are carrying full skins to the well at {there}."
    echo: "Three drovers from {here} walk in step and blink together. They keep asking to see the well."
    subjects: [cattle, worm]
    foes: [{creature: bull, number: 6, name: "Outriders of the herd", but: [fearless], layer: landmark}]
    hoard: "none"
  - name: "The Generous Host"
    when: barren
    landmark: "A man sits under an awning beside **jars of cool water**, and calls travellers in. His own lips are split with thirst."
    hidden: "The water is sweet. Those who drink find that no other will wet their mouths again <resist hard: take 1d6 for each day without it>."
    secret: "He sells the second cup for everything they own. His death breaks the hold, and he has eight desperate slaves."
    rumour: "A holy man at {here} gives water to all comers, and never asks for anything."
    truth: false
    subjects: [thirst, slave]
    tone: dark
    foes:
      - {creature: hedge-wizard, name: "Host", layer: landmark}
      - {creature: commoner, number: 8, name: "Desperate slaves", layer: secret}
    hoard: "in the dry jars at the back of the awning"
  - name: "The Flaying Wind"
    when: barren, not ripshard
    to: wild
    landmark: "Skeletons lie in a row behind a low wall, **polished on one side**. A thin whistling has begun in the distance."
    hidden: "The wind comes within the hour, and goes round walls <2d6: each minute, for five minutes>. It spares anyone completely buried."
    secret: "It was let out of a jar that lies near {there}, {way}, and must return if the jar is blown across. Stoppered, it would fetch 500 gp."
    echo: "A black jar lies unstoppered beside a polished skeleton. Its mouth always rolls round to face {here}."
    subjects: [wind, jar]
    arrival: "Every stone round {spot} is polished on one side, and something hoots in the breeze."
  - name: "The Noon Shadows"
    when: barren
    landmark: "Four human shadows are **burnt onto the rocks** in attitudes of flight. At noon they are in different attitudes."
    hidden: "They seize a living shadow that touches them, and its owner is dragged into the stone <struggle: become a shadow on the rock>."
    secret: "The way is safe at noon and after dark. A lantern cast on them lets the newest victim climb out."
    rumour: "Mind where your shadow falls at {here}, and cross at midday if you can."
    truth: true
    subjects: [shadow]
    foes: [{creature: shadow, number: 4, name: "Burnt shadows", but: [rooted], layer: landmark}]
    hoard: "none"
  - name: "The Dry Mother"
    when: barren
    to: living
    landmark: "A withered woman walks the waste with a **bundle at her breast**, asking travellers to hold it for a moment."
    hidden: "It drinks through the skin, a pint a minute <1d6: each minute>, and cannot be put down, only handed on."
    secret: "She was refused water at {there}. A cup drawn there and brought to her lets them both die."
    echo: "The well has a lock, and one dry handprint on its lid. Nobody will speak of {here}."
    subjects: [thirst, baby]
    tone: dark
    foes: [{creature: mummy, name: "Dry mother", layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Toll of Eyes"
    when: high
    landmark: "A ledge passes a shallow cave hung with **strings of dried eyes**. All of them turn to follow travellers."
    hidden: "The blind hag within sees through them, and asks one eye from each party."
    secret: "She will settle for touching one, and sees through it ever after. Smoke blinds the strings, and her cave holds 600 gp."
    rumour: "The hag at {here} takes an eye from every traveller, and eats it."
    truth: partly
    subjects: [eye, hag]
    tone: dark
    foes: [{creature: hag, name: "Blind hag", power: "never surprised while the strings can see; blind in smoke"}]
    gp: 600
    hoard: "behind the strings of eyes"
  - name: "The Long Arm"
    climates: [mild, hot]
    when: high
    to: wild, not wet
    landmark: "The path runs beneath a cliff full of **small round holes**. Torn packs and one boot lie along it."
    hidden: "A grey arm comes from any hole, up to sixty feet. There is only the one arm."
    secret: "Tied fast, it leaves its owner helpless, in a den that opens near {there}, {way}."
    echo: "A shrivelled, one-armed thing lies in a den among 340 gp. Its arm runs down a hole towards {here}."
    subjects: [arm, cliff]
    foes: [{creature: python, name: "Long arm", power: "comes from any hole; if cut through, another grows in a week"}]
    echo_foes: [{creature: ghouls, name: "One-armed thing", but: [lesser, rooted]}]
    hoard: "none"
    arrival: "Torn pack straps litter the mouth of a low den near {spot}."
  - name: "The Answering Cliff"
    when: high
    landmark: "A cliff returns every shout. After dusk, the **echo comes first**, and in a voice shaking with fear."
    hidden: "It gives what each traveller will say in one minute's time. Sometimes it only screams."
    secret: "The warning can be acted on. A winged thing hunts the ledge, and the echo tells whom it takes."
    rumour: "The screams at {here} are a trick of the wind, and nothing lives on that cliff."
    truth: false
    subjects: [echo, cliff]
    foes: [{creature: wyvern, name: "Winged thing", power: "on a hit, <dodge: be carried off the ledge>", layer: secret}]
    hoard: "in its roost, forty feet above the ledge"
  - name: "The Pilgrims' Drop"
    when: high
    to: living, not steading, not lair
    landmark: "A well-made stair with a handrail climbs through cloud, and **ends in the air**. The last step is greased <dodge 6d6>."
    hidden: "Far below, six ghouls wait among sorted heaps of clothes."
    secret: "They pay a preacher at {there}, {way}, to recommend the climb. Thirty pilgrims set out tomorrow."
    echo: "A well-fed preacher urges pilgrims to climb the stair at {here} with their eyes shut, in faith."
    subjects: [ghoul, pilgrim]
    tone: dark
    foes: [{creature: ghouls, number: 6, name: "Ghouls in aprons", but: [speaks]}]
    hoard: "in labelled trays under the sorting tables"
  - name: "The Twin Camp"
    landmark: "A cold camp holds the same number of bedrolls as the party, and **the same gear**, much weathered. Bones lie in all but one."
    hidden: "The skulls were broken in their sleep. A note in a companion's writing says 'Do not take in the girl.'"
    secret: "A lost girl comes to the party's fire within the week. She is harmless unless asked to stay."
    rumour: "Travellers find their own bones at {here}, and those who heed the warning live."
    truth: true
    subjects: [double, omen]
    foes: [{creature: night-terror, name: "Lost girl", power: "if asked to stay, strikes at sleepers for double damage", layer: secret, peaceful: true}]
    hoard: "none"
  - name: "The Tallow Man"
    to: living, not steading, not lair
    landmark: "A figure of **yellow tallow** sits among the {plants}, with a lit wick in its head. Real hair has been pressed into it."
    hidden: "It has melted to the brow. Snuffing it brings its maker, with two hired knives, within hours."
    secret: "The hair is from a midwife at {there}, {way}, who saw whose child was really born dead."
    echo: "A midwife sweats, shrinks and forgets more each day. She dreams of a flame at {here}."
    subjects: [candle, curse]
    foes:
      - {creature: witch, name: "Tallow-maker"}
      - {creature: thugs, number: 2, name: "Hired knives"}
    hoard: "in the maker's apron"
  - name: "The Nailed Box"
    landmark: "A long box lies on the {ground}, bound with chains. Four porters lie dead around it, with their **ears stopped with wax**."
    hidden: "A child's voice inside pleads for air <resist: start on the chains>. The porters' orders, dated sixty years ago, say to keep walking."
    secret: "The thing inside gets out if the box rests a whole night. Sunset is near, and someone must carry it."
    rumour: "Kidnappers have abandoned a box at {here}, and a voice is crying inside it."
    truth: partly
    subjects: [box, voice]
    foes: [{creature: lesser-demon, name: "Thing in the box", but: [charming], layer: secret}]
    hoard: "none"
    after: "Four porters' skeletons lie round a **long dent in the {ground}**. Their carrying poles are worn to the shape of shoulders."
  - name: "The Knocking Jars"
    to: living, not steading, not lair
    landmark: "Seven **sealed jars**, each big enough for a crouching person, stand on the {ground}. Six of them are knocking."
    hidden: "Each is marked with a year and a name. The seventh is new, and marked with next week."
    secret: "A healer at {there}, {way}, stores her patients' deaths here. Breaking a jar delivers one, with interest, to its owner and to the breaker <endure 3d6>."
    echo: "A healer has never lost a patient. She sends a heavy jar to {here} after each cure."
    subjects: [jar, death]
  - name: "The Borrowed Faces"
    landmark: "Four travellers lie round a dead fire, breathing, with **smooth skin** where their faces were. They clutch at passing ankles."
    hidden: "They have two days before thirst kills them. Their tracks show one more leaving than arrived."
    secret: "It wears the faces in turn, and asks to join parties. Peeled off and laid back, they take hold again."
    rumour: "Share your fire with no stranger near {here}, above all one who looks like a friend."
    truth: true
    subjects: [face, thief]
    tone: dark
    foes: [{creature: shape-stealer, name: "Face-borrower", power: "takes a sleeper's face, <resist: wake blind and mute>", layer: secret}]
    hoard: "none"
    after: "Four bedrolls rot round a dead fire. Someone has scratched **four faces** on a stone, as though to remember them."
  - name: "The Long Mourner"
    to: living, not steading, not lair
    landmark: "A **veiled figure**, twelve feet tall, stands beside a freshly dug grave. It is measuring travellers with a cord."
    hidden: "It digs for those about to die, and is never short. It has begun marking out sixty more."
    secret: "The measurements match people at {there}, {way}. Something dead is lying in their cistern."
    echo: "The water has a sweetish taste. Sixty people have dreamt of being measured with a cord at {here}."
    subjects: [grave, omen]
    foes: [{creature: guardian-spirit, name: "Long mourner", but: [giant], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Hungry Tent"
    landmark: "A family sits outside a tent, **skeletally thin**, among heaps of good food. They carry dish after dish inside."
    hidden: "It is for the baby, they say. The tent's seams are splitting."
    secret: "They found it in a cradle a month ago. Whoever feeds it once must go on <resist hard: give it all their food, every day>; a mirror makes it leave."
    rumour: "A starving family at {here} would bless anyone who gave their baby a crust."
    truth: partly
    subjects: [baby, hunger]
    tone: dark
    foes: [{creature: hill-ogre, name: "Baby", but: [rooted, swallows], power: "flees for good from its own reflection"}]
    hoard: "none"
  - name: "The Unravelling"
    to: wild
    landmark: "A **red thread** runs over the {ground} at ankle height, wet and faintly pulsing. It is being drawn along."
    hidden: "At the near end sits a man, unravelling from the feet. He has reached the knees."
    secret: "Cutting it kills him. The knitter near {there}, {way}, can be made to work backwards."
    echo: "A grey thing sits knitting a pair of human feet, from a red thread that runs towards {here}."
    subjects: [thread, knitting]
    tone: dark
    echo_foes: [{creature: hag, name: "Grey knitter", but: [lesser]}]
    arrival: "A wet red thread slides past {spot}, towards a clicking of needles."
    after: "A **thin red stain** runs dead straight across the {ground} from a pair of empty boots. It can be followed for miles."
  - name: "The Backward Tracks"
    landmark: "Footprints arrive at a **ring of cold ashes** from every side. None leave, and each set is deeper at the heel."
    hidden: "They were dragged here walking backwards. Anyone who takes ash finds their own steps tending this way <resist: walk a mile back in their sleep>."
    secret: "The pull doubles nightly. Lighting the fire again frees everyone, and shows what is sitting in it."
    rumour: "A pinch of ash from {here} will keep you from ever being lost."
    truth: false
    subjects: [ash, footprint]
    foes: [{creature: wraiths, name: "Sitter in the fire", but: [fiery, rooted], layer: secret}]
    hoard: "under the ashes"
  - name: "The Patient Dog"
    landmark: "A **thin yellow dog** sits beside a dead traveller, and wags. Older bodies lie at intervals along the way it came."
    hidden: "Each died in their sleep, unmarked, after about a week. Each had been kind to it."
    secret: "It takes a year of life for every pat, and cannot help it. It is desperately lonely."
    rumour: "Do not stroke {here}, however it looks at you."
    truth: true
    subjects: [dog]
    tone: dark
    foes: [{creature: dog, name: "Yellow dog", but: [undying], layer: landmark, peaceful: true}]
    hoard: "none"
  - name: "The Sewn Company"
    to: living
    landmark: "Twelve soldiers stand back to back in a ring, **stitched together** at the arms. They turn as one to face travellers."
    hidden: "Eight are dead. The living four beg to be cut loose, while the dead hands raise their spears."
    secret: "Their surgeon did it so that they would never break ranks. He has new patients at {there}."
    echo: "An army surgeon treats the poor for nothing, twelve at a time. He still visits old comrades at {here}."
    subjects: [surgeon, soldier]
    tone: dark
    foes: [{creature: zombies, number: 8, name: "Sewn dead", but: [slow], power: "a blow that misses hits a living comrade 1 time in 3", layer: landmark}]
    hoard: "none"
