landmarks:
  - name: "The Cistern Tree"
    when: savanna
    to: living, not steading, not lair
    who: "water-seller"
    landmark: "A hollow **tree**, twelve paces round, has a tap in its side. {person} sells the water by the cup from a hammock."
    hidden: "The water has lately begun to taste of {lamp oil|cloves}, and the seller drinks from a private flask."
    secret: "Smugglers from {there} sank six jars inside, worth 80 gp each. One leaks, and they are coming back."
    echo: "A cooper wants discreet climbers to fish six jars out of the hollow tree at {here}."
    subjects: [tree, smuggler]
    climates: [mild, hot]
    gp: 480
    wants: "to be gone before the smugglers return"
    foes: [{creature: smuggler, number: 4, layer: secret}]
    hoard: "none"

  - name: "The Drum of Hides"
    when: savanna
    landmark: "A **drum as wide as a hut** is sunk in the ground. Beating it makes every grazing animal look up."
    hidden: "One rhythm calls the herds, and another scatters them. The keeper knows both, and is going deaf."
    secret: "Hide traders have offered her 400 gp for the first. She wants an apprentice before she is tempted."
    rumour: "An old woman at {here} can call every herd on the plain with a drum."
    truth: true
    subjects: [drum, herd]

  - name: "The Lion's Share"
    when: savanna
    to: wild
    landmark: "Hunters' offerings lie on a flat rock under an acacia: one haunch in four, left for a **toothless old lion**."
    hidden: "The haunches have all been minced, and the lion sleeps while his lionesses count them."
    secret: "The pride escorts anyone who feeds him by hand. They are now hunting a {poacher|defaulting hunter} hiding near {there}."
    echo: "A {poacher|hunter}, followed from {here} by lionesses, offers his bow for a haunch of anything."
    subjects: [lion]
    tone: comic
    climates: [mild, hot]
    arrival: "Big paw prints circle a tree near {spot}."
    foes: [{creature: lion, number: 4, name: "Lionesses", peaceful: true}]

  - name: "Weavers' Gable"
    when: savanna
    landmark: "One **weaverbird nest** as big as a granary bends a thorn tree double. Coloured threads glint all through the thatch."
    hidden: "The birds have unpicked a {wedding gown|royal banner}; patient work recovers 90 gp in gold thread."
    secret: "A cobra lives in the central chamber, on a hoard of swallowed and rejected rings, worth 60 gp. Smoke sends it downwards."
    rumour: "The birds at {here} nest in pure gold, and nothing guards it."
    truth: partly
    subjects: [nest, snake]
    climates: [mild, hot]
    gp: 150
    foes: [{creature: viper, name: "Cobra", layer: secret}]
    hoard: "none"

  - name: "The Bone Handlers"
    when: savanna
    to: living
    landmark: "**Elephants** stand in a ring, passing a skull from trunk to trunk. Its tusks have been sawn off."
    hidden: "The herd sniffs every traveller's baggage, and tramples any that holds ivory."
    secret: "The tusks are at {there}, {way}. Whoever returns them may call on the herd for one demolition."
    echo: "A carver cannot sleep for the trumpeting of two tusks brought from {here}."
    subjects: [elephant, ivory]
    climates: [mild, hot]
    foes: [{creature: elephant, number: 7, layer: landmark, peaceful: true}]

  - name: "Honeyguide's Wage"
    when: savanna
    to: wild
    landmark: "A small **brown bird** chatters from a stump, flies ten paces, and looks back. The stump is sticky with old wax."
    hidden: "It leads to a hive worth 20 gp, and expects the first comb for itself."
    secret: "Those who cheat it are led next time to a great cat's den near {there}, littered with their predecessors' gear."
    echo: "A great cat dens among honey-gatherers' knives and purses, waiting for a bird from {here}."
    rumour: "Follow the bird at {here} and it always leads you to honey."
    truth: partly
    subjects: [bird, honey]
    climates: [mild, hot]
    gp: 20
    arrival: "Wax-smeared baskets lie outside a den near {spot}."
    echo_foes: [{creature: mountain-lions, name: "Great cat"}]

  - name: "The Ancestor Tree"
    when: savanna
    landmark: "A **spreading tree** is hung with clay pots, one for each dead chief. Bees fly in and out of their mouths."
    hidden: "The honey gives an hour of that chief's counsel. The guardians sell a taste for a cow."
    secret: "One pot is sealed with wax, and roars. He was a conqueror, and whoever tastes him will be followed by every spear on the plain <resist: be ruled by him until dawn>."
    subjects: [bee, ancestor]

  - name: "The Shrinking Pool"
    when: savanna
    landmark: "Hunting beasts and their prey stand side by side round **a waterhole**, parched, and none of them drinks. The water is very clear."
    hidden: "A drowned woman lies on the bottom, with her eyes open. Whatever drinks sees through them, and walks in <resist: begin to drown>."
    secret: "She was a rain priestess, weighted with 500 gp of copper rings. Lifted out and buried, she lets the rains come."
    subjects: [drowning, rain]
    climates: [mild, hot]
    gp: 500

  - name: "The Sky Grazers"
    when: savanna
    landmark: "**Giraffes as tall as towers** walk through the haze, browsing on the undersides of clouds. Their hooves leave ponds."
    hidden: "A climber can reach the head in an hour, by the mane. Six hailstones caught in it hold sapphires, 50 gp apiece."
    secret: "Ticks as big as dogs live there too. The beasts lie down once a year, without looking, and it is about that time."
    subjects: [giraffe, cloud]
    climates: [mild, hot]
    gp: 300
    foes: [{creature: giant-tick, number: 5, layer: secret}]
    hoard: "none"

  - name: "The Baboon King"
    when: savanna
    landmark: "Forty baboons sit in ranks on a **granite outcrop**, holding sharpened sticks. The largest wears a dead man's face."
    hidden: "They have lately discovered war, and take tribute in knives. They have captives, who are made to show them fire."
    secret: "The king's cleverness comes from a circlet under the mask, worth 1,000 gp. It would do as much for any animal."
    subjects: [baboon, circlet]
    tone: dark
    climates: [mild, hot]
    gp: 1000
    foes: [{creature: baboons, number: 40, name: "Baboon warriors", layer: landmark}, {creature: ape, name: "Baboon king", but: [leader, speaks], layer: landmark}]
    hoard: "none"

  - name: "The Staggering Grove"
    when: savanna
    to: living
    landmark: "Fruit ferments in drifts under a dozen marula trees. Warthogs, monkeys and one **drunken rhinoceros** lie about in the shade."
    hidden: "A cask of the pulp fetches 20 gp, and the rhinoceros is lying on the best."
    secret: "It wears a 50 gp gold horn-cap and answers to a whistle, kept by its old groom at {there}."
    echo: "A retired groom sells a silver whistle, good for commanding one rhinoceros, now loose at {here}."
    subjects: [rhinoceros, fruit]
    tone: comic
    climates: [mild, hot]
    gp: 70
    foes: [{creature: rhinoceros, layer: landmark, peaceful: true}]

  - name: "The Laughing School"
    when: savanna
    to: wild
    landmark: "**Hyenas** sit in rows before a burrow at dusk, repeating phrases after an old female: 'Help me.' 'Over here.'"
    hidden: "They will trade a night's safe passage for a new sentence, clearly pronounced."
    secret: "They keep the teacher's voice too. The best pupil is already using a shepherd's near {there}."
    echo: "A voice calls 'I have hurt my leg' all night; hyena tracks lead towards {here}."
    rumour: "If you hear your mother calling near {here}, build up the fire."
    truth: true
    subjects: [hyena, voice]
    climates: [mild, hot]
    arrival: "Someone is calling for help near {spot}, always in the same words."
    foes: [{creature: hyena, number: 8, but: [speaks], layer: landmark}]
    hoard: "in the burrow, among their teachers' things"
    echo_foes: [{creature: hyena, name: "Best pupil", but: [speaks]}]

  - name: "The Dung Roll"
    when: savanna
    to: wild
    landmark: "**Beetles** the size of calves push head-high balls of dung along a polished groove, stopping for nothing and nobody <dodge 2d6>."
    hidden: "The balls pick up whatever lies in their way: buckles, arrows, once a sleeping pedlar."
    secret: "All are buried near {there}, {way}, where a day's foul digging yields 2d6 x 10 gp."
    echo: "Huge dung balls, rolled from {here}, lie half buried. A {sword hilt|gilt candlestick} sticks out of one."
    subjects: [beetle, dung]
    tone: comic
    climates: [mild, hot]
    gp: 70
    foes: [{creature: giant-beetle, number: 4, name: "Dung beetles", layer: landmark, peaceful: true}]

  - name: "The Wrong Shadow"
    when: savanna
    landmark: "The only tree for a mile casts **a shadow much too dark**. Bones lie in it, arranged by size."
    hidden: "It is a flat beast that lives under trees, and moves with the sun. It is trapped at noon, when the shade is smallest."
    secret: "It can be rolled up then, and carried in a lit lantern. Let out at night, it kills everything in a house."
    subjects: [shadow]
    foes: [{creature: shadow, name: "Flat beast", but: [greater, grabs]}]
    hoard: "among the bones, sorted by size"

  - name: "The Terror Bird"
    climates: [mild, hot]
    when: savanna
    landmark: "A **flightless bird, ten feet tall**, stands over a dead horse. Its beak is like an axe, and it wears the remains of a saddle."
    hidden: "It outruns anything, and kills with one blow. It goes quiet if its head is covered."
    secret: "Its rider's hood and goad lie by its nest, with two eggs worth 300 gp each. So does its rider."
    subjects: [bird, saddle]
    gp: 600
    foes: [{creature: axe-beak, name: "Terror bird", but: [greater], power: "goes quiet if its head is covered", layer: landmark}]
    hoard: "none"

  - name: "The Fever Trees"
    when: savanna
    to: living, not small
    landmark: "A stand of **yellow-barked trees** shivers without wind. The trunks are hot to touch, and knotted rags hang from every branch."
    hidden: "Tie your sweat-rag to a branch and the tree takes your fever; untie one and catch it <endure: be bedridden for 1d6 days>."
    secret: "A poisoner from {there} buys the worst rags, and has come back for a red one marked 'plague'."
    echo: "Three rivals of a {laundress|schoolmaster's wife} have caught different fevers since her visit to {here}."
    subjects: [fever, rag]
    climates: [mild, hot]

  - name: "The Hanging Hives"
    climates: [mild, hot]
    when: savanna
    who: "bean-grower"
    landmark: "Log **beehives** dangle from a wire around a bean patch, so that anything pushing through shakes the whole swarm loose."
    hidden: "The gardener, {person}, is trapped inside, the gate having been colonised too."
    secret: "The bees let pass anyone rubbed with {fresh dung|crushed bean leaves}. The gardener pays in a queen who follows orders."
    rumour: "The bees at {here} have no stings, and the melons are there for the taking."
    truth: false
    subjects: [bee, garden]
    tone: comic
    wants: "to be let out"
    foes: [{creature: stinging-swarm, number: 2, name: "Swarms of bees", layer: landmark, peaceful: true}]

  - name: "The Pride's Ward"
    when: savanna
    to: living, not small
    landmark: "A **wild-haired woman** in a zebra hide lies on a granite outcrop among lions, and is clearly the one giving the orders."
    hidden: "She wears a baby's bracelet round two fingers, and trades meat for knives."
    secret: "She is heir to the best house at {there}. Her uncle has hired hunters to bring back lion skins."
    echo: "A rich guardian offers 60 gp a skin for lions from {here}, no questions asked."
    rumour: "A witch at {here} turns herself into a lion every night."
    truth: partly
    subjects: [lion, heir]
    climates: [mild, hot]
    foes: [{creature: lion, number: 5, layer: landmark, peaceful: true}, {creature: berserker, name: "Wild-haired woman", layer: landmark, peaceful: true}]

  - name: "Hornbill's Cell"
    when: savanna
    who: "mapmaker"
    landmark: "A woman is **walled into a hollow tree** with mud, leaving a slit. Hornbills queue to post figs through it."
    hidden: "She is {person}, a mapmaker, who sheltered here one night and woke up adopted."
    secret: "She is hatching their eggs for a promised flight over {province}, and resents rescuers. She sells maps of {wells|tombs} at 15 gp."
    subjects: [hornbill, map]
    tone: comic
    climates: [mild, hot]
    wants: "to be left alone until the eggs hatch"

  - name: "The Whistling Acre"
    when: savanna
    to: wild, not wet
    landmark: "Hollow galls on a thousand **whistling thorns** sound in the wind. Someone has plugged certain holes, so that they play a tune."
    hidden: "The tune is a counting rhyme with one verse altered to give paces and turnings."
    secret: "Followed from the tallest landmark near {there}, it ends over {a pot of 180 gp|a bundle of silver spears worth 180 gp}."
    echo: "Someone has dug dozens of holes here, and left a scribbled tune headed 'heard at {here}'."
    subjects: [thorn, tune]
    climates: [mild, hot]
    gp: 180
    arrival: "The {ground} near {spot} is full of holes."

  - name: "The Red Wallow"
    when: savanna
    landmark: "Buffalo lie in a **pit of red mud**. Those that climb out dry as hard as brick, and spears lie broken round them."
    hidden: "A coat of it is as good as plate armour for a day. It must be washed off by sunset."
    secret: "After that it sets for good <struggle hard: be held until chipped out>. A ring of red statues shows who was late, and one of them is still blinking."
    subjects: [mud, statue]
    climates: [mild, hot]
    foes: [{creature: bull, number: 6, name: "Buffalo", but: [armoured], layer: landmark, peaceful: true}]

  - name: "Badger's Mine"
    when: savanna
    landmark: "Fresh spoil heaps surround a **man-sized burrow**. A prospector sits beside it with a sieve, careful never to make a sound."
    hidden: "A great badger kicks out {garnets|gold dust} worth 5 gp nightly, and the prospector dare not follow it."
    secret: "It has broken into a chieftain's tomb, whose occupant is climbing the burrow at a yard a night."
    subjects: [burrow, tomb]
    foes: [{creature: wight, name: "Climbing chieftain", layer: secret}]
    hoard: "on his bier, at the bottom of the burrow"
    below:
      built: tomb
      fall: beast
      way: open
      way_in: "The burrow slopes down for sixty feet, and can be crawled."
      cause: "It was sealed with honour, and lay quiet until something dug in."
      secret: {name: "Chieftain's Bed", shows: [sarcophagus], seen: "A **bier** lies tipped over beside a hole in the wall", retold: "The badger has broken into this tomb, and its dead chieftain is climbing the burrow at a yard a night.", text: "His inlaid spear is still here, and worth 100 gp. He comes back at a run for anyone who takes it, and lies down for good if it is put in his hand."}
      clues: ["a tile that shows a chieftain asleep, with a spear in his hand", "a strip of rotted wrapping, with fresh earth on it", "a prospector's note: *a yard a night, and nearly at the top*"]

  - name: "The Strangler's Guest"
    when: savanna
    to: wild
    landmark: "A **strangler fig** has grown around an armoured rider and horse, lifting them both ten feet off the grass."
    hidden: "The {silver lance|jewelled sword} is worth 250 gp, but cutting any root tightens all the rest."
    secret: "The fig lets go for a better host. Its seedling near {there} is already trying sleepers."
    echo: "A fig seedling, tagged as taken from {here}, roots overnight around the ankle of any sleeper."
    subjects: [fig, rider]
    climates: [mild, hot]
    gp: 250
    arrival: "A seedling with a label grows by the best sleeping place near {spot}."
    foes: [{creature: strangling-vine, name: "Strangler fig", but: [greater]}]
    hoard: "none"

  - name: "The Painted Asses"
    when: savanna
    to: living
    who: "zebra-tamer"
    landmark: "A herd of **zebra** grazes inside a thorn fence. After rain, several of them can be seen to run."
    hidden: "{person} paints stolen horses and hides them among the wild herd, at 3 gp a head."
    secret: "The {stallion|brood mare} was taken from {there}, {way}, and is worth 150 gp to its owner."
    echo: "A horse-breeder's lost {stallion|brood mare} was traced to {here}, where searchers found nothing but zebra."
    subjects: [zebra, horse]
    tone: comic
    climates: [mild, hot]
    gp: 150
    creature: thieves
    wants: "a dry month"

  - name: "The Upturned Tree"
    when: savanna
    landmark: "A great tree stands with its **roots in the air**, clods still clinging. Birdsong comes faintly from under the ground."
    hidden: "A crack in the trunk leads down to the buried crown, which is in fruit."
    secret: "Whoever eats one falls upward for a minute <6d6: on coming down unroped>. Pickers rope themselves first, and sell them for 40 gp."
    rumour: "Fruit from {here} lets you fly, and is perfectly safe."
    truth: partly
    subjects: [tree, fruit]
    gp: 120

  - name: "The Wild Dogs' Vote"
    when: savanna
    to: wild
    landmark: "**Painted dogs** gather on a bare mound each dawn and sneeze. When enough have sneezed, the whole pack goes hunting."
    hidden: "Any sneeze counts, and the pack runs whichever way the last sneezer is facing."
    secret: "A snuff-taker has been steering them against a rival's goats near {there}, and his snuff is running out."
    echo: "A goatherd, raided nightly by dogs from {here}, keeps finding snuff on their muzzles."
    subjects: [dog, sneeze]
    climates: [mild, hot]
    tone: comic
    arrival: "A goatherd is mending a torn fold near {spot}."
    foes: [{creature: dog, number: 14, name: "Painted dogs", layer: landmark, peaceful: true}]

  - name: "The Vulture Seer"
    when: savanna
    to: wild
    who: "vulture-reader"
    landmark: "{person} lies on a **roof of sticks** in a dead tree, reading the circling vultures and selling news of distant deaths."
    hidden: "For 5 gp the seer names the size, place and freshness of anything dead nearby."
    secret: "The birds over {there}, {way}, mean a rich traveller who is not dead yet. The seer is waiting."
    echo: "A {jeweller|spice merchant} with a broken leg lies under vultures, which come and go towards {here}."
    subjects: [vulture, seer]
    climates: [mild, hot]
    creature: hermit
    wants: "first pick of the dead"
    arrival: "Vultures circle low over {spot}."

  - name: "Hippo Stairs"
    when: savanna, river
    landmark: "Deep **trampled ramps** climb from {river} into the grass. Between two of them stands a fine pavilion, partly flattened."
    hidden: "The campers fled without their {plate|wine and furs}, worth 120 gp. The hippos come ashore at dusk."
    secret: "One servant is still under the canvas, unhurt, and knows whom his master was coming to bribe."
    subjects: [hippopotamus, pavilion]
    climates: [mild, hot]
    gp: 120
    after: "Trampled **canvas** lies between the ramps, where the hippos come ashore each dusk."
    foes: [{creature: hippopotamus, number: 3}]
    hoard: "none"

  - name: "The Crocodile Count"
    when: savanna, river
    landmark: "Herders swim cattle over {river} here, beside a post notched with losses. An **enormous crocodile** lies with its chin on the bank."
    hidden: "By old agreement it takes every twentieth creature to cross. The count stands at {seventeen|eighteen}."
    secret: "It counts anything with legs, and has never objected to being paid in hens."
    rumour: "At {here}, always ask how many have crossed before you."
    truth: true
    subjects: [crocodile, toll]
    climates: [mild, hot]
    foes: [{creature: giant-crocodile, layer: landmark, peaceful: true}]

  - name: "The Smelters' Wives"
    when: savanna
    landmark: "Six **clay furnaces** shaped like pregnant women stand among tree stumps. One is still warm, and groans at intervals."
    hidden: "The smiths fled mid-firing, leaving tongs, charcoal and a midwife's apron laid out ready."
    secret: "Eight hours at the bellows delivers an iron {infant|hound pup}, which grows fast and obeys whoever first quenches it."
    rumour: "The smiths of {here} were eaten by beasts, and their furnaces are stone cold."
    truth: false
    subjects: [furnace, birth]
    foes: [{creature: living-doll, name: "Iron newborn", but: [armoured], layer: secret, peaceful: true}]

  - name: "The Rain Queen's Stool"
    when: savanna
    to: living
    landmark: "A carved **black stool** stands alone in a circle of green grass. Everything beyond the circle is burnt yellow."
    hidden: "It drizzles for as long as somebody sits, and herders pay sitters a goat a day."
    secret: "The rain is taken from {there}, {way}, where armed people have just worked out why they are dry."
    echo: "Clouds here tear off towards {here} before they can rain, and volunteers are sharpening spears."
    rumour: "You can earn a goat a day at {here} just by sitting down."
    truth: true
    subjects: [rain, stool]
    climates: [mild, hot]
    echo_foes: [{creature: militia, number: 12, name: "Volunteers", peaceful: true}]

  - name: "The Sausage Tree"
    when: savanna
    to: living, not steading, not lair
    landmark: "Grey fruit as heavy as anvils hang on long cords from a **spreading tree**. Dented helmets lie beneath it."
    hidden: "The tree drops one on anybody who lies in its shade and tells a falsehood <dodge 2d6>."
    secret: "It only detects boasting. A modest murderer from {there} was cleared here last month."
    echo: "A soft-spoken {butcher|midwife} was acquitted under {here}; the victim's brother wants another test."
    subjects: [tree, lie]
    climates: [mild, hot]
    tone: comic

  - name: "The Sentry Burrows"
    when: savanna
    landmark: "**Ground squirrels** stand on every hummock, all facing outward. A caravan sleeps in their midst without posting a single guard."
    hidden: "For a bowl of grain they watch all night, with different cries for beast, man and ghost."
    secret: "They have given the ghost cry all week, facing the caravan's {cook|youngest driver}."
    subjects: [sentry, ghost]
    foes: [{creature: ghost, layer: secret, peaceful: true}]

  - name: "The Gum Scars"
    when: savanna
    landmark: "Every acacia here is slashed and weeping **amber gum**. The tappers' baskets lie full and abandoned, with sandals stuck beside them."
    hidden: "The gum sets in a heartbeat and holds a horse <struggle: be stuck>. Only {warm milk|strong spirits} loosens it."
    secret: "Four tappers are glued high in a tree, stored by a giant mantis that returns at noon."
    rumour: "The gum-tappers of {here} have run off with the season's wages."
    truth: false
    subjects: [gum, mantis]
    climates: [mild, hot]
    foes: [{creature: giant-mantis, layer: secret}]
    hoard: "glued into the fork of its tree"

  - name: "The Kneeling Rocks"
    when: savanna
    to: ruin, not forgotten
    landmark: "Three **granite boulders** balance one upon another above the grass. Cup marks on the lowest are bright from recent beating."
    hidden: "Struck with a stone it booms for miles, and the drummers' code is painted underneath."
    secret: "An answer comes from {there}, {way}, though the last drummer there died long ago. It asks for relief."
    echo: "A skeleton sits at a rock gong, and beats a reply whenever one sounds from {here}."
    subjects: [gong, skeleton]
    echo_foes: [{creature: skeleton, name: "Drummer", peaceful: true}]

  - name: "The Thorn Corral"
    when: savanna
    who: "old herdsman"
    landmark: "A **ring of cut thorn**, twice a man's height, has been built with all its spikes pointing inward. It has no gate."
    hidden: "Inside sits a courteous old man, {person}, who asks only that you move one branch."
    secret: "He is a were-hyena, penned by his own daughters. He knows every waterhole and keeps bargains until dark."
    rumour: "A holy man is walled up at {here}, and blesses whoever frees him."
    truth: false
    subjects: [hyena, prisoner]
    climates: [mild, hot]
    creature: wolfbrothers
    wants: "one branch moved"
    foes: [{creature: wolfbrothers, name: "Were-hyena", layer: secret}]
    hoard: "none"

  - name: "Tortoise Mile"
    when: savanna
    to: wild
    landmark: "Giant **tortoises** plod between the trees, each with a few words carved on its shell by the same elegant hand."
    hidden: "Put in order, the twelve here make up most of a will. One tortoise is missing."
    secret: "The shell naming the heir has reached {there}. Two cousins would pay 100 gp, one to have it destroyed."
    echo: "A tortoise from {here} ambles past, its shell inscribed 'and all the rest to my {cook|youngest goatherd}'."
    subjects: [tortoise, will]
    tone: comic
    climates: [mild, hot]
    gp: 100
    arrival: "A tortoise with writing on it is grazing near {spot}."

  - name: "The Sleeping Belt"
    when: savanna
    landmark: "A strip of lush bush is fenced off with **blue cloths** on poles, each black with biting flies. Nothing grazes beyond."
    hidden: "One bite brings a week's sleep <endure: fall asleep where bitten>. Smoke-blackened or striped skin is left alone."
    secret: "Thirty sleepers lie inside, with 150 gp in their purses, spoon-fed by a lonely woman who breeds the flies."
    rumour: "Everyone who ever went into {here} is lying there dead, with full pockets."
    truth: partly
    subjects: [fly, sleep]
    climates: [mild, hot]
    gp: 150
    foes: [{creature: stinging-swarm, number: 2, name: "Swarms of sleep flies", but: [lulling], layer: landmark}]
    hoard: "none"

  - name: "The Cheetah Mews"
    when: savanna
    who: "cheetah-keeper"
    landmark: "Hooded **cheetahs** sit on a line of little carts, outside a hunting lodge whose owner is five years late."
    hidden: "The keeper, {person}, unpaid throughout, hires them out at 4 gp a chase."
    secret: "One is trained to pull down anyone wearing {purple|a coronet}. That is why the owner has stayed away."
    subjects: [cheetah]
    climates: [mild, hot]
    creature: hunter
    wants: "five years' wages"
    foes: [{creature: mountain-lions, number: 4, name: "Cheetahs", but: [fast], layer: landmark, peaceful: true}]

  - name: "The Caterpillar Harvest"
    when: savanna
    landmark: "Fat **spiny caterpillars** strip a grove with a noise like rain. Pickers squeeze and dry them by the sackful."
    hidden: "A sack costs 2 gp, and feeds six for a week. Pickers leave one tree alone, where a cocoon hangs, man-sized."
    secret: "Their foreman is inside, by choice. He emerges in three days and needs guarding from the birds."
    subjects: [caterpillar, cocoon]
    climates: [mild, hot]
    foes: [{creature: bird-flock, number: 2, layer: secret}]
    hoard: "none"

  - name: "The Tusk Cave"
    when: savanna
    to: wild
    landmark: "A **cave worn by tusks** runs deep into a red bank. Elephants go in at night, feeling their way."
    hidden: "They have dug through into a painted tomb, and step carefully round the furniture."
    secret: "A calf carried off the gold mask, worth 260 gp, and is playing with it near {there}."
    echo: "A young elephant tosses a gold mask from {here} in the air. Its mother is never far off."
    subjects: [elephant, tomb]
    climates: [mild, hot]
    arrival: "Something gold flashes up and down near {spot}."
    foes: [{creature: elephant, number: 4, layer: landmark, peaceful: true}]
    echo_foes: [{creature: elephant, name: "Mother elephant", peaceful: true}]
    below:
      built: tomb
      fall: collapse
      way: open
      way_in: "The tusk cave ends at a broken wall, two hundred paces in."
      cause: "A landslip closed its door, and it was forgotten."
      secret: {name: "Queen's Chamber", shows: [sarcophagus, statues], seen: "A **coffin** lies open among painted elephants, and its occupant has no mask", retold: "The queen was the elephants' keeper. A calf has carried off her gold mask, worth 260 gp, to play with near {there}.", text: "Her bangles are worth 60 gp. The herd comes to touch her each night, and tramples anyone who smells of her goods; it carries whoever returns the mask for a week."}
      clues: ["a tile that shows a masked woman with an elephant calf", "a keeper's rule: *the herd knows the smell of her things, and of a thief*", "a flake of gold, trodden flat by a calf's foot"]

  - name: "The Elephant's Well"
    when: savanna
    to: wild
    landmark: "A one-tusked **cow elephant** digs in a dry streambed, drinks, then plugs the hole with a ball of chewed bark."
    hidden: "There are a dozen such plugs. She tolerates drinkers who put the stopper back."
    secret: "She remembers those who do not, and has one cornered near {there}, after a pursuit of six years."
    echo: "A surveyor is trapped here by an elephant, whose calf died when he left a well open at {here}."
    subjects: [elephant, well]
    climates: [mild, hot]
    quiet: true
    arrival: "An elephant stands quite still below a rock near {spot}."
    foes: [{creature: elephant, name: "One-tusked cow", layer: landmark, peaceful: true}]

  - name: "The Initiates' Camp"
    when: savanna
    to: wild
    landmark: "Youths daubed in **white clay** live under a lone tree, forbidden to speak or go home until they have killed something dangerous."
    hidden: "Some have beards. They signal that they would gladly assist in anyone else's fight."
    secret: "Their appointed monster died of age near {there}. Whoever made it look alive for an hour would gain eight spears."
    echo: "A dried manticore lies here, dead of age, wearing a clay token from {here}."
    subjects: [initiate]
    tone: comic
    arrival: "A winged carcass lies drying near {spot}."
    foes: [{creature: hunter, number: 8, name: "Initiates", layer: landmark, peaceful: true}]

  - name: "The Spared Tree"
    climates: [mild, hot]
    when: savanna
    landmark: "One **green tree** stands untouched in a mile of ash. Snakes, hares and foxes are crowded into its branches together."
    hidden: "Fire turns aside ten paces from the trunk, and from any twig while it stays green."
    secret: "Each twig cut shrinks the circle by a pace. The animals know this, and defend the tree accordingly."
    rumour: "A green twig from {here} will walk you through any fire."
    truth: true
    subjects: [tree, fire]
    foes: [{creature: viper, number: 3, layer: landmark, peaceful: true}, {creature: jackal, number: 4, name: "Foxes", layer: landmark, peaceful: true}]

  - name: "The Secretary's Round"
    when: savanna
    to: living, not steading, not lair
    landmark: "A long-legged **secretary bird** stalks round a ruined snake-charmer's wagon, stamping on whatever comes out. It is bitten, and slowing."
    hidden: "A basket inside produces one {cobra|puff adder} an hour, and its lid is missing."
    secret: "The lid is at {there}, {way}. Closed, the basket is safe to carry and worth 300 gp."
    echo: "A baker cools loaves on a wicker lid, found at {here}, that no snake will approach."
    subjects: [snake, basket]
    climates: [mild, hot]
    gp: 300
    foes: [{creature: viper, number: 3 }]
    hoard: "none"

  - name: "The Ant Column"
    when: savanna
    to: living
    landmark: "A black **river of driver ants**, a yard wide, crosses the grass. Clean skeletons mark where animals have tried to step over."
    hidden: "A line of wood ash turns the column, and someone has been laying such lines."
    secret: "It is being steered at {there}, {way}, by {an evicted tenant|a jilted bride}. It arrives in three days."
    echo: "Mice and crickets pour in from the direction of {here}; someone has bought all the wood ash."
    subjects: [ant, revenge]
    climates: [mild, hot]
    after: "A **bare track** a yard wide runs through the grass, edged with ash and clean skeletons."
    foes: [{creature: crawling-swarm, number: 4, name: "Masses of driver ants", layer: landmark}]
    hoard: "none"

  - name: "The Man-Eater's Palm"
    when: savanna
    landmark: "A solitary fan palm has **a man tied at the top**. The grass all round it is flattened in a ring."
    hidden: "He is a hunter, and his own bait. A lion that walks upright comes each night, and has begun to learn climbing."
    secret: "It has killed sixty, and wears their bracelets, worth 700 gp. It is his twin, and he keeps missing."
    subjects: [lion, twin]
    climates: [mild, hot]
    gp: 700
    foes: [{creature: tiger-sons, name: "Upright lion", but: [greater]}, {creature: hunter, layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Ivory Fence"
    when: savanna
    to: wild
    landmark: "A grave is fenced with **sixty tusks**, grey with weather and worth 25 gp each. Nobody guards it, and no tusk has ever been taken."
    hidden: "The epitaph says the hunter within is sorry, and asks that the ivory be given back."
    secret: "Elephants kill anyone carrying a tusk away, unless heading for their graveyard near {there}, where far more lies."
    echo: "Elephant skeletons lie here by the hundred, sixty tusks short; the living watch the way from {here}."
    rumour: "A fortune in ivory stands at {here}, free to anyone with a cart."
    truth: partly
    subjects: [ivory, grave]
    climates: [mild, hot]
    gp: 1500
    arrival: "Huge ribs stand in rows near {spot}."
    foes: [{creature: elephant, number: 3, layer: secret}]
    hoard: "none"

  - name: "The Dust Bath"
    when: savanna
    landmark: "Guinea fowl squabble in a hollow of **glittering dust**. Those that have bathed can be heard but no longer seen."
    hidden: "A thorough coating hides a person until they sweat, which out here takes ten minutes."
    secret: "Lions do not sweat, and one has been rolling here. Watch for the grass lying down."
    rumour: "There is a dust at {here} that makes you invisible."
    truth: true
    subjects: [dust, lion]
    climates: [mild, hot]
    foes: [{creature: lion, name: "Unseen lion", but: [invisible], layer: secret}]
    hoard: "none"

  - name: "The Locust Eggs"
    when: savanna
    to: living, not small
    landmark: "The soil between the trees is pricked with **millions of holes**. One old woman is digging them up with her hands."
    hidden: "Locusts hatch here in {ten|four} days. Pigs or a deep ploughing would destroy them."
    secret: "A grain dealer at {there} pocketed the money for two hundred diggers, and has filled every barn."
    echo: "A dealer buys all the grain on offer, and discourages any talk of visiting {here}."
    subjects: [locust, grain]
    climates: [mild, hot]

  - name: "The Leopard's Larder"
    when: savanna
    landmark: "Carcasses hang in the forks of a **great acacia**: antelope, a calf, and a man in a fine blue robe. He moves one hand."
    hidden: "The leopard is asleep on the bough above him. It is as long as a horse, and wears a gold collar."
    secret: "He is a sorcerer, and it was his. He offers 600 gp for rescue, and it will speak up to say what he used it for."
    subjects: [leopard, sorcerer]
    climates: [mild, hot]
    gp: 600
    after: "A rag of **blue robe** hangs among the carcasses in the tree."
    foes: [{creature: tiger, name: "Collared leopard", but: [speaks, climbs]}, {creature: sorcerer, but: [wounded], layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Grey Parliament"
    when: savanna
    to: living
    landmark: "**Grey starlings** fill a dead tree, all reciting the same conversation in three different voices, one of which coughs."
    hidden: "It is a plot to {poison a well|burn a granary}; they supply the date if fed."
    secret: "The target is {there}, {way}. One plotter is on the way back here with birdlime."
    echo: "A resident with a distinctive cough is paying 1 gp for every dead starling from {here}."
    subjects: [starling, plot]
    foes: [{creature: thugs, name: "Plotter", layer: secret}]
    hoard: "none"

  - name: "The Mound Oven"
    when: savanna
    who: "baker"
    landmark: "Smoke rises from a hollowed **termite hill**, where {person} bakes flatbread for herders, and weighs every loaf."
    hidden: "The termites bring up grains of {gold|tin} from far below, and some get into the bread."
    secret: "The baker knows, and buys back stale loaves. The seam lies sixty feet down, beneath the queen."
    rumour: "A man broke his jaw on bread from {here} and came out richer."
    truth: true
    subjects: [termite, bread]
    climates: [mild, hot]
    wants: "stale loaves back, with no questions"

  - name: "The Pangolin Armoury"
    when: savanna
    landmark: "A **pangolin** as long as a wagon scratches itself against an ironwood tree. Polished grooves show how often it comes."
    hidden: "Shed scales make fine shields, worth 25 gp. It curls up around anything that startles it."
    secret: "An armourer has been inside the curl since yesterday, unhurt. It opens if {tickled with ants|doused with water}."
    rumour: "A dragon has settled at {here}, and has already eaten an armourer."
    truth: false
    subjects: [pangolin]
    tone: comic
    climates: [mild, hot]
    gp: 75
    foes: [{creature: giant-tortoise, name: "Giant pangolin", layer: landmark, peaceful: true}]

  - name: "The Iron Rhinoceros"
    when: savanna
    landmark: "A shaggy rhinoceros in **riveted war armour** stands in a ring of smashed trees. A skeleton is still strapped in the turret on its back."
    hidden: "The plates have galled it for twenty years, and it charges whatever moves. It sees badly, and sleeps at noon."
    secret: "There are twelve buckles. Freed, it follows its rescuer like a dog; the armour is silvered, and worth 800 gp."
    subjects: [rhinoceros, armour]
    gp: 800
    foes: [{creature: rhinoceros, but: [armoured], layer: landmark}]
    hoard: "none"

  - name: "The Standing Hay"
    when: savanna
    to: living
    landmark: "Ten thousand reindeer circle one **square mile of uncropped grass**, starving, and will not set foot on it."
    hidden: "Strips of wolf skin are pegged all round it, under the turf. Pulling them up takes a day."
    secret: "A grazier at {there} is saving it for his own cattle. When the herd dies, the wolves that follow it will come to his neighbours."
    echo: "One grazier has laid in no fodder, and is not worried. He took a cartload of wolf skins to {here}."
    rumour: "The grass at {here} is poisoned, for no beast will touch it."
    truth: false
    subjects: [reindeer, hay]
    climates: [cold]

  - name: "The Lee Drift"
    when: savanna
    landmark: "Behind a lone larch lies a **drift that never melts**, with five yellow breathing holes in a row."
    hidden: "Four are bears'. The fifth has a reed in it, and a child's voice at the other end."
    secret: "She crawled in from a blizzard, and has been suckled with the cubs. She wears her dead father's seal, worth 300 gp. Meat laid downwind draws the bears off for ten minutes."
    subjects: [bear, child]
    climates: [cold]
    gp: 300
    foes: [{creature: bear, number: 4}]
    hoard: "none"

  - name: "The Bark Letters"
    when: savanna
    to: wild
    landmark: "Every birch for a mile has **a square of bark** cut from it, at the height of a kneeling man."
    hidden: "The squares are tucked in the forks. Each is a letter to the same woman, and each begs her to stop following."
    secret: "The writer left her in the snow to lighten his sledge. He has got as far as {there}, and gives 200 gp to whoever will wait for her with his confession."
    echo: "A man with no toes is crawling away from {here}. Every morning there are bare footprints round his camp."
    arrival: "A trail of knee prints passes {spot}."
    subjects: [letter, guilt]
    climates: [cold]
    gp: 200
    echo_foes: [{creature: frozen-dead, name: "Barefoot follower"}]

  - name: "The Locked Antlers"
    when: savanna
    landmark: "Two **elk skeletons** stand with antlers locked, twelve feet at the shoulder. The ground behind each is freshly ploughed."
    hidden: "They are still pushing. Between their brows is wedged a hunter, long dead, with a gold horn worth 400 gp."
    secret: "Sawing one tine frees the horn, and both beasts. They go straight ahead for a mile <dodge 4d6>, and the horn calls the winner once."
    rumour: "Two dead elk have been fighting at {here} since my grandfather's day."
    truth: true
    subjects: [elk, horn]
    climates: [cold]
    gp: 400
    foes: [{creature: giant-elk, number: 2, name: "Dead elk", but: [undead], layer: landmark, peaceful: true}]

  - name: "The Mammoths' Birch"
    when: savanna
    to: living
    landmark: "A birch is rubbed smooth to twenty feet, and hung with **ropes of red wool**. Gleaners wait at a distance, with combs."
    hidden: "A coat of it turns any cold, and takes a week's gleaning. This year the wool comes away with skin on it."
    secret: "A dealer at {there} has painted the trunk with lye, to double the crop. The five mammoths have his scent from the brush."
    echo: "A wool dealer with burnt fingers has had a wonderful year at {here}. Something leaned on his barn last night."
    subjects: [mammoth, wool]
    climates: [cold]
    foes: [{creature: mammoth, number: 5, but: [wounded], layer: secret, peaceful: true}]

  - name: "The Sap Cups"
    when: savanna
    who: "sap-tapper"
    landmark: "**Horn cups** hang under cuts in nine white trees. Eight fill with clear sap, and one with something warm."
    hidden: "A cup of the ninth keeps a person from freezing for a night. {person} sells it at 15 gp, and is very pale."
    secret: "The tree was planted at her birth, and it is her blood. She has six cups left in her, and owes 90 gp."
    subjects: [sap, debt]
    climates: [cold]
    wants: "90 gp, before the tree runs dry"

  - name: "The Wolf Flags"
    when: savanna
    landmark: "A **cord hung with red rags** runs from tree to tree, round a mile of grass. Tracks inside go along it, and never under."
    hidden: "Hunters flagged a pack in here, and died before they could shoot it. Its eleven descendants still cannot cross, and eat whatever strays in."
    secret: "The hunters' sledge, with 350 gp in furs and silver, is in the middle. A loop of the cord, carried, is a wall to them."
    rumour: "No wolf will pass a red rag from {here}."
    truth: partly
    subjects: [wolf, cord]
    climates: [cold]
    gp: 350
    foes: [{creature: wolves, number: 11}]
    hoard: "none"

  - name: "The Tree Coffins"
    when: savanna
    to: living
    landmark: "**Painted boxes** are lashed high in the larches, one to a tree. One has fallen, and its lid has been put back from inside."
    hidden: "Shamans are buried so. This one knocks, and offers to find any lost person if she is hoisted again by dusk."
    secret: "On the ground after dark, she must walk, and will go to {there} for her drum. Her pupil cut the lashing, to be rid of it."
    echo: "A young shaman's drum beats by itself, and he cannot sleep. He has tar from {here} on his knife."
    subjects: [coffin, shaman]
    climates: [cold]
    foes: [{creature: wight, name: "Dead shaman", but: [speaks], peaceful: true}]

  - name: "The Glazed Pasture"
    when: savanna
    to: wild
    landmark: "Every blade of grass is **cased in ice**, and chimes. Herders go ahead of their beasts on bleeding knees, breaking it with mallets."
    hidden: "Rain has fallen on frost here every night for a month, and nowhere else. They offer forty reindeer to whoever stops it."
    secret: "The rain is the grief of a sylph, whose child they snared and sold. It is kept near {there}, in a bladder."
    echo: "A pedlar keeps a small wind in a bladder, to blow his fire. He had it from herders at {here}, and asks 120 gp."
    arrival: "A fire near {spot} roars, although the air is still."
    subjects: [ice, herd]
    climates: [cold]
    foes: [{creature: sylph, name: "Grieving sylph", layer: secret, peaceful: true}]

  - name: "The Decoy Hind"
    when: savanna
    landmark: "A **tame white hind** grazes on a long tether, with bells of ice in her coat. Nobody seems to own her."
    hidden: "Six hunters lie in the drifts, under hides. They used to shoot the stags that came to her, and now find travellers easier."
    secret: "She stamps once for each hidden man, to warn whoever comes. Cut loose, she leads the way to their cache of 280 gp."
    subjects: [hind, ambush]
    climates: [cold]
    gp: 280
    foes: [{creature: hunter, number: 6}]
    hoard: "none"

  - name: "The Fire in the Larch"
    when: savanna
    landmark: "A **hollow larch** has been burning inside since lightning struck it, years ago. Beasts of all kinds lie round it, in a ring of bare earth."
    hidden: "Nothing hunts in its warmth, and nobody freezes. The shell is now as thin as a drum."
    secret: "Fed a sledge-load of wood each month, it would stop eating the tree. Whoever brings the first is never again attacked by a beast of this plain."
    rumour: "There is always a fire at {here}, if you do not mind the company."
    truth: true
    subjects: [fire, truce]
    climates: [cold]

  - name: "The Antler Throne"
    when: savanna
    to: living
    landmark: "A man sits on a rise, with **antlers grown from his skull** and rooted in the ground behind. Herds file past him, and he counts."
    hidden: "He tells hunters how many they may take, and those who obey never miss. He has not been able to lie down for nine years."
    secret: "He may shed them if another takes the seat. His brother at {there} swore to, after one year."
    echo: "The best hunter here has two lumps on his brow, which he files. He never goes towards {here}."
    subjects: [antler, brother]
    climates: [cold]

  - name: "The Snow Goggles"
    when: savanna
    who: "bone-carver"
    landmark: "**Slit masks of bone** hang from a rowan by the hundred. Beyond it the frost glitters for miles, and blind hares stumble about."
    hidden: "Crossing without a pair blinds for a day <endure: be blind>. {person} lends them free, and asks that nobody look behind."
    secret: "Through the slits, the dead can be seen following whoever killed them. She reads each party's train, and sells it to their enemies."
    subjects: [mask, ghost]
    climates: [cold]
    wants: "a traveller with a long train of dead"

  - name: "The Hay Thieves"
    when: savanna
    to: living
    landmark: "**Haycocks a foot high** stand in thousands among the stones, each neatly thatched. A man is taking them, with a sack."
    hidden: "Pikas cut them, and choose only healing herbs. One cures a fever, and its owner then starves."
    secret: "He needs sixty, for the sick at {there}. The pikas would give them for as much oats, but have begun mixing in wolfsbane <endure 2d6>."
    echo: "The fever is yielding to herbs from {here}, but the last two patients died of them."
    subjects: [hay, fever]
    climates: [cold]

  - name: "The Migration Office"
    when: savanna
    who: "toll clerk"
    landmark: "A **turnpike** six feet wide stands in the path of a migration nine miles across. Its keeper is writing very fast."
    hidden: "{person} must collect a penny for every beast, and is owed 40,000 gp. He sells the debt for 5 gp."
    secret: "The herd honours it. Whoever holds the tally may claim one reindeer a day, which comes forward with a sigh."
    subjects: [toll, reindeer]
    tone: comic
    climates: [cold]
    wants: "to balance his books, once"

  - name: "The Lek"
    when: savanna
    to: living
    landmark: "**Black grouse** strut on a trampled knoll. In the best place stands a stout man with a fan tied to his seat."
    hidden: "He came to study them, and has won three years running. Forty hens do whatever he says."
    secret: "They see everything on the plain, and he trades their news for help with a young challenger. His wife at {there} thinks that he is at sea."
    echo: "A sailor's wife gets letters from foreign ports, each with a black feather from {here} stuck to the seal."
    subjects: [grouse, scholar]
    tone: comic
    climates: [cold]

  - name: "The Early Bear"
    when: savanna
    landmark: "A **bear in a nightcap** sits under a birch, red-eyed, among the remains of several beds."
    hidden: "He has not slept for three winters, and stops all travellers to ask how it is done. A dull enough story would manage it."
    secret: "What keeps him awake is a crown, worth 250 gp, under the floor of his den. He is of very good family."
    subjects: [bear, sleep]
    tone: comic
    climates: [cold]
    gp: 250
    foes: [{creature: bear, name: "Sleepless bear", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Licked Pillar"
    when: savanna
    landmark: "An **iron pillar** stands in the frost, with five people and an elk attached to it by the tongue."
    hidden: "It is inscribed *Whoever tastes me shall know all things*. Warm water frees them, and each offers 20 gp, indistinctly."
    secret: "It works, but only while the tongue is on. They can answer any question, in vowels."
    rumour: "The wisest people in the world are at {here}, and nobody can understand a word."
    truth: true
    subjects: [pillar, tongue]
    tone: comic
    climates: [cold]
    gp: 100

  - name: "The Antler Exchange"
    when: savanna
    landmark: "Shed **antlers** hang on a rail between two birches, sorted by size. Stags are trying them on."
    hidden: "An old woman hires them out for the rut, and takes her fee in rides. She will fit anyone, with glue."
    secret: "The forty-pointer makes its wearer lord of every deer in sight. It also has an engagement at dawn, with a very large elk."
    subjects: [antler, duel]
    tone: comic
    climates: [cold]
    foes: [{creature: giant-elk, name: "Challenger", layer: secret, peaceful: true}]
