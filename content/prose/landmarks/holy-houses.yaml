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
    echo: "Someone who pays the nuns at {here} has been feeling very tired, and smelling lavender."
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
    hidden: "{god} prescribes in dreams, for 10 gp. Lately everyone has been told to {dig under the altar|bring a left shoe|forgive a man called Odd}."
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
    hidden: "Nobody inside has been ill for years. They keep up the rags and clappers because {it keeps off taxes|their heirs have spent everything|they are happy}."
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
    echo: "A captain has been promised victory by the geese of {here}, and has not troubled to buy arrows."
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
    hidden: "A brother goes up every tenth year. Things come down: {a sandal|apple cores|a note asking for a warmer coat}."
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
    secret: "He left by the back long ago, to get some peace, and lives at {there}. The food goes to {a badger|a bear|the second in line}, whose sayings are much admired."
    echo: "A contented man in the noisiest house in the place has never heard of {here}, and says so often."
    subjects: [hermit, cave]
    tone: comic
    features: [{words: "hermit's cave", symbol: cave}, {words: "town of tents", symbol: tents}]

  - name: "The Lying-in Tomb"
    landmark: "An **open grave** lies before a shrine, lined with cushions. There is a list of times."
    hidden: "For 15 gp one is buried overnight, with full rites. Death is deceived, and overlooks the next {fever|fall|poisoning}."
    secret: "Death has queried the figures, and sent someone. He is the thin pilgrim who has been asking for everybody's name."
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
    secret: "They will say anything to be let out, in their own voices. One of them really is a visitor, locked in by mistake, and has a cellmate."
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
    secret: "It is a medusa, who took sanctuary and has been very comfortable. Moths have got in, and she asks in a whisper for camphor."
    subjects: [veil, statue]
    features: [{words: "statue", symbol: statue}]
    gp: 400
    foes: [{creature: medusa, layer: secret, peaceful: true}]
