holy_places:
  - name: "The Carried Abbot"
    landmark: "A track is worn round a cloister by four monks with **an old man in a chair**. He has vowed to {god} never to touch the ground."
    hidden: "Bearers are short, and an hour at the poles earns {a cure|a night's lodging|one true answer}."
    secret: "The earth has a claim on him, for {a murder|a bargain|being ninety years dead}, and a ripple in the flagstones follows the chair."
    subjects: [abbot, vow]
    features: [{words: "cloister", symbol: court}]

  - name: "The Unravelling House"
    to: living
    landmark: "Nuns in a long weaving shed make **shrouds by day and unpick them by night**."
    hidden: "Each is for someone living, who cannot die until it is finished. A place on the looms costs 100 gp a year."
    secret: "The night sister is going blind, and has missed one for a month. It is for someone at {there}, and lacks only the hem."
    echo: "Someone who pays the nuns at {here} has been feeling very tired, and smelling earth."
    subjects: [shroud, weaver]
    features: [{words: "weaving shed", symbol: hall}]

  - name: "The Silent Quarrel"
    landmark: "A **chalk line** divides a priory down the middle. The brothers, who are vowed to silence, are slamming doors."
    hidden: "The schism is over a gesture made at dinner, eleven years ago. Either side will pay 40 gp to have things shouted at the other."
    secret: "He was asking for {the salt|a window to be shut|help, and choking}. Only the cook saw, and she likes having two kitchens."
    subjects: [silence, schism]
    tone: comic
    features: [{words: "priory", symbol: temple}]

  - name: "The Sanctuary Knocker"
    to: living
    landmark: "A **bronze ring** hangs on a temple door, at the end of a straight, trampled avenue."
    hidden: "Whoever holds it cannot be harmed. A {poisoner|deserter|midwife} has held it for nine days, and five riders are waiting for sleep to come."
    secret: "The protection passes along joined hands. Forty people would reach the boundary, and the fugitive has that many friends at {there}."
    echo: "People would like to help the fugitive at {here}, and each is waiting for another to start."
    subjects: [sanctuary, fugitive]
    features: [{words: "temple", symbol: temple}, {words: "avenue", symbol: street}]
    foes: [{creature: mercenaries, number: 5, name: "Riders", peaceful: true}]

  - name: "The Dream Ward"
    landmark: "Pilgrims sleep in rows in a colonnade, while **tame snakes** go over them."
    hidden: "{god} prescribes in dreams, for 10 gp. Lately everyone has been told to {dig under the altar|burn a cradle|confess to one drowning}."
    secret: "The dreams are all meant for one patient, who cannot sleep. Nobody else will be treated until she does."
    rumour: "Sleep at {here} and you will dream your own cure."
    truth: true
    subjects: [dream, snake]
    features: [{words: "colonnade", symbol: court}]

  - name: "The Relic Nursery"
    landmark: "Behind a chapel, **finger bones are growing in pots**, each with a label."
    hidden: "The saint takes well from cuttings. A joint costs 30 gp, and {stops a toothache|finds keys|points at liars} once."
    secret: "One was left to bolt behind the potting shed, and is now complete to the waist. He disagrees with a good deal that has been said in his name."
    subjects: [relic, bone]
    tone: comic
    features: [{words: "chapel", symbol: shrine}, {words: "pots", symbol: garden}]

  - name: "The Vinegar Hatch"
    to: living
    landmark: "A walled hospital has a **turning hatch**, and a bowl of vinegar for coins. Music comes over the wall."
    hidden: "Nobody inside has been ill for years. They keep up the rags and clappers because {it keeps off soldiers|their heirs would kill them|the well would be seized}."
    secret: "The cure is the well, and it would empty the sickbeds of {there}. The porter has a sister there, and wants a flask smuggled out."
    echo: "A sick woman has had a note from {here}, which says only to hold on."
    subjects: [leper, crown]
    features: [{words: "walled hospital", symbol: hall}, {words: "well", symbol: well}]

  - name: "The Sand Clock Chapter"
    landmark: "An **hourglass twice a man's height** hangs in a frame before the altar. Six priests stand ready at the ropes."
    hidden: "They believe that the world ends if it runs out. It is turned every noon, and they are one short <struggle 1d6>."
    secret: "It did run out, once, for a minute. {Everyone's shadow changed sides|A country went missing|All the dead took one breath}, and the sacristan has the only record."
    subjects: [hourglass, world]
    features: [{words: "frame", symbol: frame}]

  - name: "The Sacred Geese"
    to: living
    landmark: "A **marble pond** is occupied by forty geese in gold collars. The priests keep to the walls."
    hidden: "{god} speaks through their appetite. For 20 gp a question is put, and for 50 gp they are not fed beforehand."
    secret: "The real oracle is {the girl who mucks out|a duck|one that was eaten at midwinter}. A captain at {there} is about to march on the geese's word."
    echo: "A captain has been promised victory by {here}, and has not troubled to buy arrows."
    subjects: [goose, omen]
    tone: comic
    features: [{words: "marble pond", symbol: pond}]
    foes: [{creature: goose, number: 40, layer: landmark, peaceful: true}]

  - name: "The Walking Maze"
    landmark: "A **maze of ankle-high turf** lies before a shrine. People are going round it on their knees."
    hidden: "Each circuit undoes a day's guilt, and nobody may step over the lines. One man has been in it for {six years|so long that he has worn a trench|three generations, by deputy}."
    secret: "What is shed collects in the middle, under a slab, and has grown a shape. He is the only one who has seen it, and he keeps going round to keep it in."
    subjects: [maze, penance]
    features: [{words: "maze of ankle-high turf", symbol: green}, {words: "shrine", symbol: shrine}]
    foes: [{creature: night-terror, name: "Shed guilt", layer: secret}]
    hoard: "none"

  - name: "The Wax Mourners"
    to: living
    landmark: "A hall is lined with **wax masks of the dead**. Novices sit beneath, practising walks."
    hidden: "For 25 gp one will wear a mask and be that person for an evening, with {the voice|the memories|the grudges}."
    secret: "One novice has not come back from {there}. The family prefer her to the original, and the mask has stopped coming off."
    echo: "A daughter who died last spring is at her spinning. The people of {here} have written twice."
    subjects: [mask, mourner]
    features: [{words: "hall", symbol: hall}]

  - name: "The Bread Oven of the Poor"
    landmark: "A queue winds round a **domed oven**, which has not been stoked in living memory."
    hidden: "It gives one loaf for each hungry person present, and a stone for anyone else. For a week there have been nine loaves too many."
    secret: "Nine prisoners are starving in a cellar beneath, which the almoner has let to a slaver. The oven is doing what it can."
    rumour: "Nobody is turned away hungry at {here}."
    truth: true
    subjects: [bread, miracle]
    features: [{words: "domed oven", symbol: fire}]
    foes: [{creature: slaver, number: 3, layer: secret}]
    hoard: "in the cellar, behind the flour"
    tone: dark

  - name: "The God's Day Out"
    to: living
    landmark: "A temple stands open, with an **empty plinth** and a note. The priests are looking under things."
    hidden: "The image of {god} goes for a walk every year, but has always been back by dark. They offer 150 gp, and ask for tact."
    secret: "It is at {there}, working as {a scarecrow|a doorman|an artist's model}, and has never felt so useful."
    echo: "A stiff, gilded newcomer is giving every satisfaction, and goes deaf at any mention of {here}."
    subjects: [idol, procession]
    tone: comic
    features: [{words: "temple", symbol: temple}, {words: "empty plinth", symbol: statue}]
    gp: 150
    echo_foes: [{creature: living-statue, peaceful: true}]

  - name: "The Oath Rings"
    to: living
    landmark: "**Iron rings** are stapled all over a standing stone, each with two names. A priest goes round with an oil can."
    hidden: "A ring rusts when its oath is in danger, and snaps when it is broken. One costs 10 gp, and may be inspected by anyone."
    secret: "The great ring that keeps the peace of {there} snapped a month ago. The priest has mended it with {wax|lead|black bread}, and wants someone to find out who did what."
    echo: "An old enemy has been invited to a feast, on the strength of the ring at {here}."
    subjects: [oath, iron]
    features: [{words: "standing stone", symbol: stones}]

  - name: "The Eye Tithe"
    to: living
    landmark: "Everyone in a white convent wears a **bandage over one eye**. The abbess wears two."
    hidden: "The eyes are set in walls all over the land, and still see. For 50 gp a sister will say what is passing in {a treasury|a bedroom|a cell}."
    secret: "Foundlings supply most. One girl's eye has been taken by a magpie to {there}, and she has seen her mother, and wants to be got out."
    echo: "A magpie's nest holds a living eye from {here}, which follows one woman about."
    subjects: [eye, seer]
    tone: dark
    features: [{words: "white convent", symbol: temple}]

  - name: "The Ladder to Heaven"
    landmark: "A **ladder stands upright in a courtyard**, leaning on nothing. Its top is out of sight."
    hidden: "A brother goes up every tenth year. Things come down: {a sandal|a torn habit|teeth}."
    secret: "This week it has begun to tremble, in a steady rhythm, with a much heavier tread. Half the house is preparing a welcome, and the rest have bought a saw."
    rumour: "You can climb to the gods from {here}."
    truth: partly
    subjects: [ladder, ascent]
    features: [{words: "ladder", symbol: frame}, {words: "courtyard", symbol: court}]

  - name: "The Brewing Fathers"
    landmark: "A monastery consists of a **very large brewhouse** and a chapel used for storing hops."
    hidden: "The strong ale gives a sight of {paradise|one's own funeral|everybody's point of view}, at 5 gp a pot."
    secret: "The yeast is the founder, who fell in. He is getting weak, and the brothers have been asking visitors whether they have led pure lives, and can swim."
    subjects: [beer, miracle]
    tone: comic
    features: [{words: "brewhouse", symbol: hall}, {words: "chapel", symbol: shrine}]

  - name: "The Swordless Order"
    landmark: "**Hundreds of swords** have been driven into a garden as bean poles. Large, scarred people are hoeing."
    hidden: "All were killers, and have vowed to {god} never to strike again. Eight bandits have found this out, and come weekly."
    secret: "The brothers could finish them in a minute, and are afraid of how much they want to. They will give a named sword, worth 300 gp, to anyone who does it first."
    subjects: [sword, penitent]
    features: [{words: "garden", symbol: garden}]
    gp: 300
    foes: [{creature: bandits, number: 8}, {creature: veteran, number: 12, name: "Gardeners", peaceful: true}]
    hoard: "at their camp, mostly beans"

  - name: "The Name Well"
    to: living
    landmark: "People whisper into a **covered well**, and walk away looking lighter. A priest hands each a slip of bark."
    hidden: "One may leave a name here, with its {debts|curses|enemies}, and draw another, for 60 gp."
    secret: "The names are second-hand. The one on top was left by someone from {there}, an hour ahead of the hounds."
    echo: "Bailiffs are seeking a certain name, last heard of at {here}, and do not care who has it."
    subjects: [name, well]
    features: [{words: "covered well", symbol: well}]

  - name: "The Unroofed Choir"
    to: living
    landmark: "A great temple has **never been roofed**, and no rain falls inside it. The slates are stacked by the door."
    hidden: "{god} holds off the weather until the work is done, so the chapter has been careful not to finish. Sick people are brought to lie in the dry."
    secret: "The rain is all still up there, ninety years of it. A zealous benefactor from {there} is sending slaters <dodge 5d6: when the last slate is laid>."
    echo: "A rich widow has hired thirty slaters, as a surprise for {here}."
    subjects: [rain, roof]
    features: [{words: "great temple", symbol: temple}]

  - name: "The Hermits' Waiting List"
    to: living
    landmark: "A **hermit's cave** has a town of tents outside it, full of people waiting for their turn at solitude."
    hidden: "The present hermit has been in for thirty years. The next in line has grandchildren, and would pay 50 gp for news of his health."
    secret: "He left by the back long ago, to get some peace, and lives at {there}. The food goes to a bear, whose sayings are much admired."
    echo: "A contented man in the noisiest house in the place has never heard of {here}, and says so often."
    subjects: [hermit, cave]
    tone: comic
    features: [{words: "hermit's cave", symbol: cave}, {words: "town of tents", symbol: tents}]
    foes: [{creature: bear, layer: secret, peaceful: true}]
  - name: "The Lying-in Tomb"
    landmark: "An **open grave** lies before a shrine, with a bell and a breathing pipe beside it."
    hidden: "For 15 gp one is buried overnight, with full rites. Death is deceived, and overlooks the next {fever|fall|poisoning}."
    secret: "Death has noticed, and sent someone. He is the thin pilgrim who is asking everybody's name, and he will take the arrears on one night."
    rumour: "Get buried at {here} and you will live for ever."
    truth: partly
    subjects: [tomb, rehearsal]
    features: [{words: "open grave", symbol: graves}, {words: "shrine", symbol: shrine}]
    foes: [{creature: spectre, name: "Thin pilgrim", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Loose Tooth"
    landmark: "A **painted child** sits in the window of a carved house, and must not smile. Petitioners watch her face."
    hidden: "{god} lives in her until she first sheds blood. She has a loose tooth, and the priests are already measuring other girls."
    secret: "Those who are done with are {turned out to beg|walled up|married to the statue}. She will use her last miracle for anyone who takes her along when they leave."
    subjects: [child, goddess]
    features: [{words: "carved house", symbol: hall}]

  - name: "The Copyists' Error"
    landmark: "A scriptorium has **black flags** out. Monks are sitting on the steps with their heads in their hands."
    hidden: "The oldest copy has turned up, and the word that they took for {chastity|fasting|silence} is a kind of hat. They will pay 100 gp to have it lost again."
    secret: "The error has been obeyed so long that {god} has come round to it. The old copy works small miracles for anyone who follows it, out of spite."
    subjects: [scripture, error]
    tone: comic
    features: [{words: "scriptorium", symbol: hall}]
    gp: 100

  - name: "The Ash Keepers"
    to: living
    landmark: "A **grey mound**, forty feet high, is made of the ash of every sacrifice ever burned here. Steps are cut in it."
    hidden: "A pinch from the right depth carries that year's prayer, still unanswered. Priests sell them at 10 gp, to be thrown in the air."
    secret: "Moles have got in, and old prayers are being granted at random: {rain for a forgotten drought|victory over a people now allied|a son, to a woman of ninety}. The next layer is a curse on {there}."
    echo: "Prayers made at {here} by people's great-grandparents have started coming true."
    subjects: [ash, fire]
    features: [{words: "grey mound", symbol: mound}]

  - name: "The Bolted Cells"
    landmark: "The cells of a priory have **bolts on the outside**, and deep scratches within."
    hidden: "The brothers are werewolves, and have harmed nobody for twenty years. Their doorkeeper has died, and they offer 80 gp for three nights' work."
    secret: "They will say anything to be let out, in their own voices. One of them really is a visitor, locked in by mistake, and the moon rises in an hour."
    subjects: [werewolf, cell]
    features: [{words: "priory", symbol: temple}]
    gp: 80
    foes: [{creature: wolfbrothers, number: 7, name: "Brothers", peaceful: true}]

  - name: "The Pilgrims' Proxy"
    landmark: "A **treadmill** stands in a temple porch, with a signpost beside it. Lean people are walking in it, with staffs."
    hidden: "They make pilgrimages for the busy, at 1 gp a league, and are now {crossing the mountains|down with fever|being robbed}. They come off sunburnt."
    secret: "One has arrived. She is standing still with her face lit up, and things handed to her reach the holy city."
    subjects: [pilgrim, shoe]
    tone: comic
    features: [{words: "treadmill", symbol: mill}, {words: "temple porch", symbol: temple}]

  - name: "The Veiled Image"
    landmark: "A statue stands under **hundreds of veils**, and each pilgrim adds one. It is now the shape of a haystack."
    hidden: "Nobody living has seen it. The silks are worth 400 gp, and the innermost are {damp|scorched|being drawn slowly inward}."
    secret: "It is a medusa, who took sanctuary. Moths have got in, and she begs in a whisper to be covered before the feast-day crowd arrives."
    subjects: [veil, statue]
    features: [{words: "statue", symbol: statue}]
    gp: 400
    foes: [{creature: medusa, layer: secret, peaceful: true}]

  - name: "The Lent Voice"
    to: living
    landmark: "A chapel rings with a **choir of sixty**. One old man is inside, dusting."
    hidden: "Pilgrims leave their voices with {god} for a year, in return for {a safe birth|a good harvest|a pardon}."
    secret: "One voice has outlived its owner, who came from {there}. It keeps breaking off to say who killed her."
    echo: "A woman who was dumb, having left her voice at {here}, is said to have fallen downstairs."
    subjects: [voice, choir]
    features: [{words: "chapel", symbol: shrine}]

  - name: "The Unlucky Saint"
    to: living
    landmark: "A **much-mended statue** stands in a shrine that has been struck by lightning twice."
    hidden: "Misfortune prefers him to anyone. A chip of him, at 20 gp, draws the next {arrow|falling slate|bad oyster} meant for its bearer."
    secret: "The priests want him carried to {there}, where a disaster is expected. Everything will happen on the way."
    echo: "A plinth has been built for the saint from {here}, well away from the houses."
    rumour: "Stand near {here}, but not too near."
    truth: true
    subjects: [saint, luck]
    tone: comic
    features: [{words: "statue", symbol: statue}]

  - name: "The Tear Cistern"
    landmark: "Mourners lean over a **stone basin**, in shifts. It is two-thirds full."
    hidden: "When it brims, {god} will give back {one of the dead|a drowned town|a year}. It has taken three centuries."
    secret: "The prior draws off a cupful nightly. He has read the promise closely, and knows what is to be taken in exchange."
    rumour: "They are weeping someone back to life at {here}."
    truth: partly
    subjects: [tear, mourner]
    features: [{words: "stone basin", symbol: pond}]

  - name: "The Devil's Advocate"
    landmark: "A **small devil in a gown** has an office in a cloister, and a pile of files."
    hidden: "It is retained to argue against new saints, and has never lost. It pays 30 gp for dirt on {a martyr|a hermit|a beloved nurse}."
    secret: "It can find nothing on the present candidate, and has begun, to its horror, to pray to her."
    subjects: [devil, saint]
    tone: comic
    features: [{words: "cloister", symbol: court}]
    foes: [{creature: imp, name: "Small devil", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Pilgrims' Staves"
    to: living
    landmark: "A **grove in straight rows** has iron ferrules at its roots."
    hidden: "Penitents plant their staves, and are forgiven when they bud. One has stayed dry for forty years, and its owner waters it daily."
    secret: "He was innocent. The guilty party, at {there}, has a walking stick that will not stop flowering."
    echo: "An elder prunes his stick every morning, and has never been to {here}."
    subjects: [staff, grove]
    features: [{words: "grove", symbol: grove}]

  - name: "The Cat's Living"
    landmark: "A **cat in a stole** is asleep on the high altar of a temple. The congregation is waiting for it to finish."
    hidden: "It was appointed by a slip of the pen, and cannot be removed. Whoever it sits on is {absolved|married|ordained}."
    secret: "{god} has never been better served, and grants what it asks. So far that has been fish."
    rumour: "It rained herring at {here} again."
    truth: true
    subjects: [cat, priest]
    tone: comic
    features: [{words: "temple", symbol: temple}]

  - name: "The Winter Sleepers"
    landmark: "Monks lie in **stone drawers** round a crypt, breathing once an hour. One is awake, and keeps the lamp."
    hidden: "They take turns, so that someone who knew the founder will see the end of the world. Any may be woken for a question, at 40 gp."
    secret: "The one on watch has been {afraid to lie down|selling them to a necromancer|smothering those who outrank him}, and is now forty years older than the rota allows."
    subjects: [sleep, monk]
    features: [{words: "crypt", symbol: graves}]

  - name: "The Ex-Voto Fleet"
    to: living
    landmark: "The roof of a shrine is hung with **little models**: carts, houses, cradles and ships."
    hidden: "While its model hangs here, a thing cannot be destroyed. A hook costs 100 gp."
    secret: "Woodworm has got in. The model of {the granary|the great hall|the jail} at {there} is mostly powder."
    echo: "Fine dust trickles from the beams of a building that was thought safe, being vowed at {here}."
    subjects: [model, vow]
    features: [{words: "shrine", symbol: shrine}]

  - name: "The Whipping Brothers"
    landmark: "**Boys with scarred backs** sit along the wall of a rich priory, waiting to be called."
    hidden: "They do penance for others, at 1 gp a stroke, and the sin passes with the fee. The eldest is fifteen, and carries nine murders."
    secret: "He has begun to remember doing them, and how. He has the clients' addresses."
    subjects: [penance, scar]
    tone: dark
    features: [{words: "priory", symbol: temple}]
    foes: [{creature: assassin, name: "Eldest boy", but: [lesser], layer: secret, peaceful: true}]

  - name: "The Facing Stone"
    to: living
    landmark: "A **round temple** has been rebuilt so often that it has eleven porches. The worshippers all face one of them."
    hidden: "They must pray towards the holiest living person, and a needle shows the way. It has lately begun to swing quickly."
    secret: "It points at {a goose girl|a hangman|a leper} from {there}, who is coming nearer, and is about to be turned from the door."
    echo: "Somebody of no account has set off for {here}, and things have been going wrong since."
    subjects: [prayer, direction]
    features: [{words: "round temple", symbol: temple}]

  - name: "The Second-Best Relic"
    landmark: "A shrine displays **two skulls of the same saint**, one of them as a child."
    hidden: "Both work. The small one cures {mumps|nightmares|stammers}, and the large one disapproves."
    secret: "A third has been offered, as an old woman, though the saint died at thirty. It is genuine, and she will be needing it; the priests want her found and warned."
    rumour: "They have both the saint's heads at {here}."
    truth: true
    subjects: [skull, relic]
    tone: comic
    features: [{words: "shrine", symbol: shrine}]

  - name: "The Unasked Question"
    landmark: "An **oracle sits with her mouth open** in a cave, surrounded by priests with their fingers to their lips."
    hidden: "She has one answer left, and will die of it. They have spent twelve years choosing the question."
    secret: "Any question spoken in her hearing will do, even a polite one. She longs to die, and is trying to make a visitor ask what is wrong."
    rumour: "The oracle at {here} has been struck dumb."
    truth: partly
    subjects: [oracle, silence]
    features: [{words: "cave", symbol: cave}]

  - name: "The Threshold Grave"
    landmark: "A **worn brass figure** is let into the doorstep of a temple, where everyone must tread on it."
    hidden: "A tyrant asked to lie there until his face was worn away. Pilgrims who scuff hard are left {a coin|a warning|a key} in the night."
    secret: "A week's wear remains. He has told nobody what he means to do when he gets up, and his victims' heirs have started stepping over."
    subjects: [grave, humility]
    features: [{words: "temple", symbol: temple}]
    foes: [{creature: wight, name: "Penitent tyrant", layer: secret, peaceful: true}]

  - name: "The Open Cage"
    landmark: "A **market of caged birds** fills a temple yard. Pilgrims buy them, and set them free."
    hidden: "Each carries a prayer to {god}, for 1 gp. They are trained to fly round the back."
    secret: "One sparrow has been loaded with nine thousand prayers, and can hardly stand. Whoever really frees it is granted one of them, at random."
    subjects: [bird, merit]
    features: [{words: "temple yard", symbol: yard}]
    tone: comic
  - name: "The Lodging for a God"
    landmark: "A **bed forty feet long** is made up fresh every day, in a hall with a very high door."
    hidden: "It is kept in case {god} should call. Travellers may sleep under it for nothing."
    secret: "It has been slept in for a week. The sisters are in raptures, and have not connected it with the missing cattle."
    rumour: "A god is staying at {here}."
    truth: false
    subjects: [guest, bed]
    features: [{words: "hall", symbol: hall}]
    foes: [{creature: hill-giant, layer: secret}]
    hoard: "under the pillow"
    way_out: "He behaves himself for as long as he is worshipped."
    tone: comic
  - name: "The Doubters' Chapel"
    landmark: "A plain chapel has a **shrugging angel** over the door. The hymns all end on a rising note."
    hidden: "The order doubts {god} on principle, and no magic works within the wall. Cursed people rent the cottages."
    secret: "The prior has had a vision, and is losing his doubt. He will pay 100 gp to have it explained away before the tenants notice their {fur|horns|old appetites}."
    subjects: [doubt, priest]
    tone: comic
    features: [{words: "chapel", symbol: shrine}, {words: "cottages", symbol: house}]

  - name: "The Plague Door"
    to: living or stronghold
    landmark: "A **lazar house** has one door for going in, worn hollow, and one for coming out, with grass on the step."
    hidden: "The sisters of {god} take any sickness on themselves, and there are three left. Each can bear one more."
    secret: "A lord at {there} has paid to have all three kept for his household. A carter has just brought in four children."
    echo: "A rich household has no fear of the fever, having bought the last three sisters at {here}."
    subjects: [plague]
    features: [{words: "lazar house", symbol: hall}]

  - name: "The Unburied Founder"
    landmark: "A **chapel** is built round an open grave. The coffin has stood beside it on trestles for two hundred years."
    hidden: "The founder may not be buried until his last debt is paid, and works one cure a year for as long as he waits."
    secret: "It is 3 gp, owed to a family that still exists. The monks of {god} have killed twice to stop its being paid, and he begs each pilgrim in dreams."
    subjects: [debt, coffin]
    features: [{words: "chapel", symbol: temple}]

  - name: "The Confessor's Wall"
    to: ruin
    landmark: "Penitents whisper into a **wall of small holes**, and stop each with clay. There is no priest."
    hidden: "A sin that is left here cannot be proved by any witness or spell. Unstopping a hole lets it be heard."
    secret: "The rains are washing out the lowest row. One hole names who opened the gate of {there}, and a man has come with a bucket of mortar and a knife."
    echo: "The gate here was unbarred from inside. Whoever did it has confessed at {here}."
    subjects: [confession]
