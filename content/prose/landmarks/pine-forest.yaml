landmarks:
  - name: "The Tar Dale"
    when: pine-forest
    to: living
    landmark: "A **turfed mound** as wide as a threshing floor smokes on a slope, and black tar runs from a spout beneath."
    hidden: "It must be watched for nine days, and {person} has been awake for six. A night's relief earns a keg; a lapse blows the top off <dodge 3d6>."
    secret: "Stacked among the pine roots is a vampire, who will not stay dead any other way. The tar is bespoke for roofs at {there}, and will remember."
    echo: "A roof tarred from the kiln at {here} drips in dry weather, and the drips are red."
    subjects: [tar, kiln]
    who: "tar-burner"
    wants: "a night's sleep"
    foes: [{creature: vampires, layer: secret, peaceful: true}]
  - name: "The Store on a Stump"
    when: pine-forest
    landmark: "A **log storehouse** stands on four tall stumps, whose roots spread like toes. There is no ladder."
    hidden: "It holds {smoked elk|furs|winter boots} worth 200 gp. The needles all round are scratched up, as if by a hen."
    secret: "It is a pullet, strayed from a witch's yard. It kicks, but will follow anyone who scatters nails for it, until its mother comes looking."
    rumour: "There is a hut at {here} that is never in the same clearing twice."
    truth: partly
    subjects: [storehouse, hag]
    tone: comic
    gp: 200
    foes: [{creature: axe-beak, name: "Young hut", but: [giant], layer: secret, peaceful: true}]

  - name: "The Dead Man's Blaze"
    when: pine-forest
    to: living
    landmark: "Every pine beside one track has a **name and a date** cut in it. The track leads to a burial ground."
    hidden: "The dead, walking home, read their own names and turn back. One tree has been {felled|stripped by an elk|altered by a year}."
    secret: "Its owner has gone on to {there}, and taken up {his side of the bed|her place at the loom|an old quarrel}. The name must be cut again, by someone who is sorry."
    echo: "A household has one more at table than it should, since something happened to a tree at {here}."
    subjects: [corpse, tree]
    echo_foes: [{creature: revenant, but: [lesser], peaceful: true}]

  - name: "The Log Jam"
    when: pine-forest
    to: living
    landmark: "Ten thousand **peeled logs** are piled in a gorge, groaning. Water stands forty feet deep behind them."
    hidden: "One log is the key, and the gang offers 150 gp to whoever will walk out and cut it <dodge 4d6>."
    secret: "It is being held by a troll, who {is owed a winter's wages|was born under that tree|has a cub pinned beneath it}. Given his due, he lets go slowly; cut, it floods {there}."
    echo: "The stream has dwindled to nothing since the logs stuck at {here}. Children play in its bed."
    subjects: [timber, jam]
    gp: 150
    foes: [{creature: trolls, name: "Log troll", layer: secret, peaceful: true}]
  - name: "The Smoke Bath"
    when: pine-forest
    landmark: "A **soot-black bathhouse** stands by a pool, with birch whisks at the door. The stones are hot."
    hidden: "Two turns in the steam cure {any chill|any stiffness|a night's lost sleep}. A notice begs guests to leave the third to the owner."
    secret: "The owner lives under the bench, and flays whoever stays. Left soap and a black hen, he will instead lay a hand on a bare back: warm for good luck, cold for bad."
    rumour: "Never take the third steam at {here}."
    truth: true
    subjects: [bath, spirit]
    foes: [{creature: redcap, name: "Bathhouse man", but: [fiery], layer: secret, peaceful: true}]

  - name: "The Cock's Ground"
    when: pine-forest
    to: living
    landmark: "A clearing is strewn with **hats, staves and single boots**. A black grouse as big as a turkey stands in the middle."
    hidden: "He attacks all comers, and has never lost. While he sings he is stone deaf and shuts his eyes, for three steps at a time."
    secret: "A knight from {there} was routed here, and reported a dragon. She will pay 100 gp to have the story supported."
    echo: "A knight with a pecked face is dining out on the dragon of {here}."
    rumour: "A black dragon holds the clearing at {here}."
    truth: false
    subjects: [grouse, duel]
    tone: comic
    gp: 100
    foes: [{creature: goose, name: "Cock of the woods", but: [greater, fearless], layer: landmark}]
    hoard: "none"

  - name: "The Red Acres"
    when: pine-forest
    to: living
    landmark: "For a mile the pines are **dead and rust-red**. The bark comes away in sheets, engraved with beetle galleries."
    hidden: "The galleries are writing. They give {a spell, one word to a tree|the deaths of the coming year|the same plea, over and over}, and take three days to read."
    secret: "The beetles take dictation from someone buried under the middle tree, who will stop if dug up and heard. Otherwise they reach {there} in a year."
    echo: "The pines are reddening on the side towards {here}. Someone has a sheet of bark with her own name on it."
    subjects: [beetle, script]

  - name: "The Skull Pine"
    when: pine-forest
    landmark: "A lone pine is hung with **forty bear skulls**, all facing east. The highest is gilded."
    hidden: "From here slain bears climb back to the sky, to be born again. The gilt one, worth 300 gp, has been {nailed on|turned to face west|stopped with wax}."
    secret: "No cubs have been born since. The last old she-bear has worked out why, cannot climb so high, and trees travellers in the hope that they will see to it."
    subjects: [bear, skull]
    gp: 300
    foes: [{creature: bear, layer: secret}]
    hoard: "none"
    way_out: "She backs off and sits down as soon as anyone climbs towards the gilded skull."

  - name: "The Burnt Rye"
    when: pine-forest
    to: living
    landmark: "**Rye seven feet tall** grows among charred trunks. The family that sowed it is ringing the next stand with axes."
    hidden: "They burn a new field yearly, and carry their fire in a pot. It is {three hundred years old|called Grandfather|fed before the children}, and they will give a coal to a guest."
    secret: "It has got a taste for more, and whispers to the youngest. She has been laying a trail of birch bark towards {there}."
    echo: "A neat line of birch bark comes out of the trees from the direction of {here}, and ends at the woodpile."
    subjects: [fire, farmer]
    foes: [{creature: salamander, but: [lesser], name: "Family fire", layer: secret}]

  - name: "The Hollow-Backed Girl"
    when: pine-forest
    landmark: "A **charcoal burner's hut** is swept, flowered and hung with washing. A tall woman stands with her back to a tree."
    hidden: "She wakes the burner when his stack flares, and never turns round. A cow's tail shows under her hem; the wise warn her of it without naming it."
    secret: "From behind she is a rotten trunk. The tactful get {game at every shot|a path home from anywhere|a fire that never fails} for a year, and the rest walk in circles <resist: be lost for three days>."
    subjects: [fey, charcoal]
    foes: [{creature: dryad, name: "Forest wife", layer: landmark, peaceful: true}]

  - name: "The Squirrel Mint"
    when: pine-forest
    to: wild
    landmark: "**Bundles of grey pelts** hang in a guarded shed. In these woods they are money, and ears are small change."
    hidden: "The keeper, {person}, will change coin at a fair rate. Prices have doubled since the cones failed, and he wants to know where the squirrels went."
    secret: "All of them are in one tree near {there}, where a speculator is feeding them. They are worth 500 gp, and bite."
    echo: "A man with bandaged hands has cornered the currency of {here}, and is running out of nuts."
    subjects: [squirrel, money]
    tone: comic
    arrival: "One tree near {spot} is grey with squirrels, and bending."
    who: "money-changer"
    wants: "to find the squirrels"
    gp: 500

  - name: "The Ant Bed"
    when: pine-forest
    landmark: "**Heaps of needles**, taller than a rider, line a path worn by ants. A ladder leans on the biggest."
    hidden: "An hour in it, naked, cures {rheumatism|palsy|any curse laid through the skin} <endure 1d6>. A carcass is cleaned overnight."
    secret: "The ants collect resin, and have lately been bringing amber, 200 gp of it so far. Their road goes back a mile, to a grave and the thing that wears the rest."
    subjects: [ant, cure]
    gp: 500
    foes: [{creature: wight, name: "Amber wearer", layer: secret}]
    hoard: "sewn on its shroud"
    below:
      built: tomb
      fall: overgrowth
      cause: "The amber traders buried their queen, and the forest closed over the road."
      way: "open"
      way_in: "The ants' road goes in under a fallen lintel."
      secret: {name: "Amber Closet", shows: [niches, throne], seen: "A **seat of amber** has a wasp as long as a hand inside it", retold: "A dead queen sits here in the amber that the ants are stealing, 500 gp of it in all.", text: "She attacks any thief bigger than an ant. Her life is in the wasp: three rounds with a torch melts it out, and ends her."}
      clues: ["a bead with an ant's jaw marks", "a bead, carved with a queen who breathes her soul into a wasp", "a priest's rule: *no flame near the seat*"]

  - name: "The Windthrow"
    when: pine-forest
    landmark: "A gale has laid **a mile of spruce** all one way. The root plates stand on end like walls, each over a pit."
    hidden: "Under one shows {an iron-bound chest|a horse in silver harness|a ring of idols}, worth 300 gp. The tree is bent like a bow, and held by one root."
    secret: "Digging frees it, and the plate slams shut <dodge 4d6>. Knocking comes from under the next tree, which is already upright."
    rumour: "The storm turned up treasure at {here}, and two men have not come back with it."
    truth: true
    subjects: [root, pit]
    gp: 300

  - name: "The Elk Cavalry"
    when: pine-forest
    landmark: "A **riding school** stands in a clearing, with very high doors. Saddles hang in the treetops round it."
    hidden: "Captain {person} was ordered to raise a regiment of elk, eleven years ago. One can now be mounted, except {in autumn|near water lilies|when it is looking}."
    secret: "It is tireless in snow and bog, and no horse will face it. The captain will give it away to anyone who signs for sixty."
    subjects: [elk, regiment]
    tone: comic
    who: "riding master"
    creature: captain
    wants: "a signature for sixty elk"
    foes: [{creature: giant-elk, but: [lesser], peaceful: true}]

  - name: "The Wolf Pit"
    when: pine-forest
    to: living
    landmark: "**Fiddle music**, very tired, comes from a hole in the ground. A duck is tied to a pole above it."
    hidden: "{person} fell into the wolf pit on the way to a wedding. So did a wolf, which keeps still only while he plays. He has two strings left."
    secret: "The wolf is the bridegroom, from {there}, and is trying to ask for a different tune."
    echo: "A wedding is waiting on both fiddler and groom, who were to come by {here}."
    subjects: [wolf, fiddler]
    tone: comic
    who: "fiddler"
    wants: "a rope, between verses"
    foes: [{creature: wolves, number: 1, name: "Bridegroom", peaceful: true}]
    after: "A **wolf pit** gapes under a pole, with a broken fiddle at the bottom."

  - name: "The Fiddle Wood"
    when: pine-forest
    landmark: "Someone is going from spruce to spruce with a mallet, **knocking and listening**. A few trunks are ringed with red wool."
    hidden: "One tree in a thousand rings true, and is worth 400 gp if felled under a waning moon and carried out without touching the ground. {person} needs bearers."
    secret: "The best grew from {a murdered girl|a wolf's den|a battlefield}, and any instrument made of it will {name her killer|call the pack|start a fight}."
    subjects: [spruce, instrument]
    who: "fiddle-maker"
    wants: "bearers with steady hands"
    gp: 400

  - name: "The Bark Shoes"
    when: pine-forest
    landmark: "A **patch of turnips** and a black cabin lie a week from any path. Five people in bark shoes stare from the door."
    hidden: "They fled {a king|a persecution|a war} sixty years ago, and have seen nobody since. They have forgotten salt, and will give sables worth 200 gp for a pound."
    secret: "The youngest wants to leave. The eldest has known for forty years that it is safe, and has buried three travellers who would have said so."
    subjects: [hermit, family]
    gp: 200
    foes: [{creature: master-hunter, name: "Eldest", layer: secret}]
    hoard: "in the loft, in bales of fur"

  - name: "The Stooped Spruces"
    when: pine-forest
    landmark: "A stand of **stooped, lumpish spruces** crowds the path, bearded with lichen. Woodcutters have left it strictly alone."
    hidden: "There are thirty-one by day. A count at dusk gives twenty-eight."
    secret: "Three are trolls, very old, and slow to wake. They eat whoever camps here, unless told {a story with no end|news of their relations|that it is nearly dawn}."
    rumour: "Count the trees at {here}, and then count them again."
    truth: true
    subjects: [tree, troll]
    foes: [{creature: trolls, number: 3, but: [plant, slow], layer: secret}]
    hoard: "among the roots where they stand"

  - name: "The Sable Line"
    when: pine-forest
    to: living
    landmark: "**Little roofed boxes** are nailed to the pines, one every hundred paces, each with a bait and a falling log."
    hidden: "They get bigger as the line goes on. The fortieth would take a deer, and the last is a cabin, with a lit stove and the door ajar <dodge 3d6: be pinned>."
    secret: "The trapper comes round every third day. He sells the skins at {there} as {pigskin|fine vellum|kid}."
    echo: "A quiet trapper from {here} brings in the softest leather that anyone has seen."
    subjects: [trap, trapper]
    tone: dark
    foes: [{creature: master-hunter, name: "Trapper", layer: secret}]
    hoard: "in his stretching shed"

  - name: "The Bark Bread Mill"
    when: pine-forest
    to: living
    landmark: "Hundreds of pines have been **peeled as high as a woman can reach**. A hand mill stands among them, worn nearly through."
    hidden: "Anyone who turns it gets flour from bark, enough for six, and hears {a child asking if it is ready|names being counted|someone licking a bowl}."
    secret: "It grinds real wheat, out of a granary at {there} whose owner would not open it in the famine. He has hired men to find the leak."
    echo: "A rich man's locked granary sinks a little every day. There is pine bark in it, of the kind found at {here}."
    subjects: [famine, bark]
    tone: dark

  - name: "The Twenty-Two Domes"
    when: pine-forest
    landmark: "A **tower of twenty-two shingled domes** rises over the trees, built without a nail. Nobody worships in it."
    hidden: "The carpenter threw his axe into the tarn, saying that there would never be another. It can be seen on the bottom, and is worth 500 gp."
    secret: "It builds by itself, from whatever is nearest, and does not know when to stop. One peg behind the altar lets the whole tower down <dodge 5d6>."
    rumour: "The axe that built the tower at {here} needed no hand."
    truth: true
    subjects: [carpenter, axe]
    gp: 500

  - name: "The Crossbills' Work"
    when: pine-forest
    to: living
    landmark: "A flock of **red birds with twisted beaks** is busy at the trunk of one huge pine. Bent nails litter the ground."
    hidden: "Something man-shaped is nailed up there, under years of resin. They have drawn all but {three|the one through the heart|those in the hands}."
    secret: "It is {a saint|a plague|the spirit of the forest}, put there by the people of {there}. The birds pity everything alike, and will finish in a month."
    echo: "Boys are paid for every crossbill that they kill, and the smith sends a keg of nails to {here} each year."
    subjects: [bird, nail]

  - name: "The Cone That Waits"
    when: pine-forest
    to: living
    landmark: "A **pine cone as big as a barrel** lies in a hollow, sealed with resin. No tree here could have borne it."
    hidden: "Only a forest fire will open it. Seven druids are stacking brushwood for miles around, and will light it in nine days."
    secret: "Its seeds would raise {trees a thousand feet high|a forest that walks|the wooden people who were here first}. A smith's forge would do as well, and save {there}."
    echo: "Druids from {here} have chalked a flame on every door, and nine strokes."
    subjects: [cone, fire]
    foes: [{creature: shaman, number: 7, name: "Druids", peaceful: true}]

  - name: "The Inside-Out Wood"
    when: pine-forest
    landmark: "Travellers are sitting on a log with their **coats inside out and boots on the wrong feet**. They advise doing the same."
    hidden: "Whoever does not will pass the log again every hour. The wood's master cannot abide a tidy dresser."
    secret: "He is as tall as whatever he stands beside, and has lost all his {hares|squirrels|wolves} at cards to the next forest. He will guide for life anyone who wins them back."
    rumour: "Turn your coat before you come to {here}."
    truth: true
    subjects: [path, spirit]
    tone: comic
    foes: [{creature: guardian-spirit, name: "Master of the wood", layer: secret, peaceful: true}]

  - name: "The Long Ski"
    when: pine-forest
    to: wild
    landmark: "A **single ski**, fourteen feet long, leans on a pine. Moss has grown over the binding."
    hidden: "It carries six, uphill or down, over snow or needles, as fast as a horse. It cannot be steered until it has been {greased with elk fat|sung to|called by name}."
    secret: "Unsteered, it goes after the six-legged elk that its owner was chasing, which is now near {there}."
    echo: "It has six legs, and has been listening for the ski from {here} for three hundred years. Its hide is worth 400 gp."
    subjects: [ski, hunter]
    arrival: "Elk tracks, too many for one beast and too regular for two, circle {spot}."
    gp: 400
    echo_foes: [{creature: giant-elk, name: "Six-legged elk", but: [fast], peaceful: true}]

  - name: "The Mast Road"
    when: pine-forest
    landmark: "A **pine two hundred feet long** lies on sledges in a cutting, with forty yokes rotting in front. It has stuck at a bend."
    hidden: "A shipyard's reward of 600 gp still stands. The only thing in the way is {a shrine|a widow's cottage|one small, crooked birch}."
    secret: "That is the lid on something, and the last gang knew it. Six of them are still here, as outlaws, seeing that nobody tries."
    subjects: [mast, haulage]
    gp: 600
    foes: [{creature: bandits, number: 6, name: "Old hauliers", layer: secret}]
    hoard: "in the hollowed butt of the mast"

  - name: "The Lynx's Stones"
    when: pine-forest
    landmark: "**Yellow gems** lie in scrapes under the pines, each carefully covered with needles."
    hidden: "They form where a certain lynx makes water, and fetch 40 gp as a cure for {jaundice|the stone|jealousy}. A day's search finds 1d4."
    secret: "She can see through wood, earth and pockets, and is mortified. She follows the finders for any distance, and takes back one a night."
    subjects: [lynx, gem]
    tone: comic
    gp: 160
    foes: [{creature: lynx, but: [greater], power: "she sees through anything but lead", layer: secret, peaceful: true}]

  - name: "The Herding Call"
    when: pine-forest
    to: living
    landmark: "At dusk a **high, wordless call** carries over the forest from an empty summer farm. Cattle come to it from miles away."
    hidden: "They stand all night at the byre, and are found milked. The farm has been shut since {a bear came|a girl was left behind|the plague}."
    secret: "The herd girl is under the hearth, and is one cow short. Bring a white-backed heifer from {there} and she will go, leaving eleven years of cheeses, worth 220 gp."
    echo: "The cows go off to {here} at night and come back dry, all but one white-backed heifer, who is deaf."
    subjects: [song, cattle]
    gp: 220
    foes: [{creature: ghost, name: "Herd girl", layer: secret, peaceful: true}]

  - name: "The Resin Chewers"
    when: pine-forest
    landmark: "Every trunk round a logging camp is studded with **lumps of chewed resin**, each with an owner's mark."
    hidden: "A lump keeps whatever its chewer was thinking, and a second chewing gets it out. Most are about dinner."
    secret: "One, very hard bitten, is a plan to {rob the pay sledge|drop a tree on the foreman|propose to the cook}, tomorrow. The chewer has a gap in his front teeth, as have three of the gang."
    subjects: [resin, feud]
    tone: comic
    foes: [{creature: labourer, number: 12, name: "Loggers", peaceful: true}]

  - name: "The Flattened Ring"
    when: pine-forest
    to: living
    landmark: "For miles the **pines lie flat, pointing outward**. At the centre a few still stand, stripped like masts."
    hidden: "There is no crater. Forty feet above the middle hangs {a door|an anchor|a black egg}, perfectly still, and wounds heal twice as fast beneath it."
    secret: "It is one moment into a second explosion, and has been stopped by a wizard, who sits in the tallest trunk and cannot blink. His eyes are failing, and only his apprentice at {there} could take over."
    echo: "An apprentice has kept supper warm for nineteen years, for a master who stepped out to {here}."
    rumour: "The sky split over {here}, and knocked down every tree."
    truth: true
    subjects: [blast, star]
