landmarks:
  - name: "The Falling Tree"
    when: wooded, not floral-jungle
    landmark: "A colossal tree leans at an **impossible angle**, with its trunk chopped through. The woodcutter is still shouting his warning."
    hidden: "It has been falling for six years. Anything within ten paces of it slows to match."
    secret: "It will land on {a sleeping child|the woodcutter's wife} next spring. A rope and a team of oxen might fetch her out."
    rumour: "They felled a tree at {here} six years ago, and it hasn't landed yet."
    truth: true
    subjects: [time, woodcutter]

  - name: "The Ring Reader"
    when: wooded, not floral-jungle
    to: wild
    who: "ring-reader"
    landmark: "{person} kneels on a **stump twelve feet across**, running a needle round the rings. A horn attached to it murmurs."
    hidden: "Each ring holds a year of sounds. Finding a given day takes an hour and 5 gp."
    secret: "She has heard two men plan a burial near {there}, thirty years ago, and recognised her father's cough."
    echo: "A chest lies under the {ground}, with a skeleton on top. A note reads 'Shares as agreed at {here}'."
    subjects: [stump, sound]
    wants: "to know what her father buried"

  - name: "The Humming Knight"
    when: wooded
    landmark: "A **suit of armour** stands among the trees, with honey oozing from its joints. It raises its sword as travellers come near."
    hidden: "Bees have filled it, and learnt its owner's drill. They fight well, and cannot be wounded; smoke makes them drowsy."
    secret: "The armour is elf work, worth 900 gp. The bees would trade it for a better hive, and stay on as guards."
    subjects: [bee, armour]
    gp: 900
    foes: [{creature: empty-armour, name: "Humming knight", layer: landmark, power: "weapons do it 1 damage; in smoke it acts every other round"}]
    hoard: "none"

  - name: "The Swallowed Sword"
    when: wooded, not floral-jungle
    landmark: "A **hilt** sticks out of a trunk at head height, the bark grown tight around it. The handle is worn bright, and the pommel alone is worth 150 gp."
    hidden: "Pulling is useless. The tree lets go for anyone who removes the {creeper strangling it|grubs in its crown}."
    secret: "The sword was pinning something to the tree. It is still in there, and has been very patient."
    rumour: "Whoever draws {here} is the rightful lord of these parts."
    truth: false
    subjects: [sword, tree]
    gp: 150
    foes: [{creature: lesser-demon, name: "Pinned thing", layer: secret}]
    hoard: "none"

  - name: "The Girdled Tree"
    when: wooded, not floral-jungle
    to: living
    landmark: "A ring of bark has been cut from a great tree. A **green-haired woman** sits against it, with the same wound round her waist."
    hidden: "She has a week. Strips grafted from her seedling would bridge the cut, and she would give a bow that never warps or misses twice."
    secret: "The seedling grows at {there}, in the yard of the man who did it. She refused him, and he is raising her daughter."
    echo: "A forester keeps a sapling from {here} in a locked yard, and talks to it. A small green hand has been seen at the fence."
    subjects: [dryad, graft]
    tone: dark
    foes: [{creature: dryad, name: "Girdled dryad", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Wolf Kitchen"
    when: wooded, not floral-jungle
    to: living
    landmark: "A woodcutter's hut stands open, with **a pot on the fire** and six bowls laid. The benches are covered in grey hairs."
    hidden: "Wolves live here, and are trying to be people. They walk upright, badly, and have one phrase, which is 'Do come in.'"
    secret: "They believe that it is done by eating the right person, and have chosen a grandmother at {there}. They would try lessons instead, if anyone offered."
    echo: "An old woman has had three visits from a tall, hairy caller who says only 'Do come in.' His tracks go back to {here}."
    subjects: [wolf, manners]
    tone: comic
    foes: [{creature: wolves, number: 6, name: "Upright wolves", but: [speaks]}]
    hoard: "none"

  - name: "The Root Exchange"
    when: wooded
    to: living, not steading, not lair
    landmark: "White **fungus threads** have been bared in a trench and tied with coloured wool. A woman presses one to her ear."
    hidden: "She passes messages between any two trees in {province}, for 1 gp a word."
    secret: "They have lately been passing one word among themselves, and it is the name of {there}."
    echo: "Roots are lifting every floor at once. The woodcutters want someone to go to {here} and ask for terms."
    subjects: [root, message]

  - name: "The Canopy Wreck"
    climates: [mild, hot]
    when: wooded
    landmark: "A **ship is lodged in the treetops**, with her anchor hanging to the ground. Her sails still fill, though there is no wind below."
    hidden: "She flew, until branches fouled her keel. Six shaggy winged apes nest in the hold, on 700 gp of cloud pearls."
    secret: "A day's axe work would free her for one more voyage. Her captain is lashed to the wheel, dead, and has his own port in mind."
    rumour: "There's a ship in the trees at {here}, and no river for miles."
    truth: true
    subjects: [ship, ape]
    gp: 700
    foes: [{creature: ape, number: 6, name: "Winged apes", but: [lesser, flies]}, {creature: wight, name: "Dead captain", but: [rooted], layer: secret, peaceful: true}]
    hoard: "none"

  - name: "The Sixth Night"
    when: wooded
    landmark: "A **turf-covered kiln** smokes in a clearing. Its sooty keeper sits on a one-legged stool, so as not to sleep."
    hidden: "He has watched for five nights, and will give anything for someone to take the sixth."
    secret: "The kiln holds a troll, which must be kept burning until dawn. It will try several voices."
    rumour: "The burner at {here} has something in his kiln that isn't wood."
    truth: true
    subjects: [kiln, troll]
    after: "A **charcoal kiln** stands cold in a clearing, beside a one-legged stool. Something has clawed the turf from the inside."
    foes: [{creature: cave-trolls, name: "Troll in the kiln", but: [wounded, speaks], layer: secret}]
    hoard: "none"

  - name: "The Nail Tree"
    when: wooded, not floral-jungle
    to: living, not steading, not lair
    landmark: "A trunk is so **studded with nails** that no bark shows. A hammer hangs on a string."
    hidden: "Each nail fixes an ache, driven in by the sufferer. It works, for as long as the nail stays."
    secret: "A scrap dealer has begun pulling them, and half of {there} has taken to its bed."
    echo: "Old toothaches and agues are returning to everyone, in reverse order. All were once nailed up at {here}."
    rumour: "Knock a nail in at {here} and you leave your pain behind."
    truth: true
    subjects: [nail, pain]

  - name: "The Blazed Trail"
    when: wooded, not floral-jungle
    landmark: "Trees bear **axe marks** at eye level, leading confidently onward. Some of the marks are wet."
    hidden: "The trees make them themselves, by splitting their bark. They lead round a grove, never through it."
    secret: "In the grove is their only seedling in a century. They will grant much to whoever deals with the {deer|slugs}."
    subjects: [tree, seedling]
    foes: [{creature: walking-tree, number: 3, name: "Guardians of the grove", layer: secret, peaceful: true}]

  - name: "The Nurse Log"
    when: wooded, not floral-jungle
    to: wild, not wet
    landmark: "Seven young trees stand in a dead straight row, on **arched roots**. The log they grew on has rotted away."
    hidden: "The tunnel under them is the shape of a giant, with buckles lying where buckles would."
    secret: "Each tree has one of his memories. The fifth knows where he left his {purse|daughter}, near {there}."
    echo: "A boulder has been set down as a lid, with a huge thumbprint on it. Its owner died at {here}."
    subjects: [giant, memory]

  - name: "The Cradle Tree"
    when: wooded
    to: living, not steading, not lair
    landmark: "A tall tree was once **split and bound up again**, with a child's shirt tied to it. It is marked for felling."
    hidden: "A sick child was passed through it. Whatever happens to the tree happens to him."
    secret: "He is now a smith at {there}, {way}. The timber was bought by his wife's admirer."
    echo: "A smith has woken with a red cross on his chest. As a baby he was cured at {here}."
    subjects: [tree, smith]

  - name: "The Green Man's Barber"
    when: wooded
    who: "topiarist"
    landmark: "A **face of leaves** six feet high is being trimmed by a woman on a ladder. It keeps trying to talk."
    hidden: "Foliage pours from its mouth. Clipped right back, it can manage one sentence before the leaves return."
    secret: "It answers any question about the forest truly. {person} is paid by a timber merchant to let it grow."
    subjects: [oracle, leaf]
    tone: comic
    wants: "to keep the timber merchant's money without quite earning it"

  - name: "The Deadfall Path"
    when: wooded, not floral-jungle
    to: wild
    landmark: "**Huge logs hang poised** over the path on slender triggers, one after another. The third has fallen, and boots stick out from under it."
    hidden: "The triggers are set for something twelve feet tall, and spare anyone who crawls; others may brush them <dodge 4d6>. The dead man stood up to look behind him."
    secret: "He was the trapper, and the troll that he feared lairs near {there}. It can be led under the rest, and has 500 gp on its head."
    echo: "A troll twelve feet tall has a trapper's hat on a string. It sets off towards {here} each dusk, sniffing."
    subjects: [trap, troll]
    gp: 500
    echo_foes: [{creature: cave-trolls, name: "Tall troll"}]

  - name: "The Shy Crowns"
    when: wooded
    to: ruin, not forgotten
    landmark: "The treetops stop short of one another, leaving **channels of sky**. Surveyors lie on their backs, drawing."
    hidden: "The gaps form the street plan of a town, with one building marked by a nest."
    secret: "It is {there}, as it was. The trees grew from its timbers, and the nest marks the treasury."
    echo: "Rubble hides the streets, and a digger is losing heart. She has heard there is a plan at {here}."
    subjects: [map, canopy]

  - name: "The Owl's Hollow"
    when: wooded
    landmark: "A **hollow trunk** is ringed with feathers as long as oars. Torn pages blow about among them."
    hidden: "An owl the size of a cow roosts inside. She is going blind, and spares anyone who will read to her."
    secret: "She has eaten three wizards and kept their books, worth 900 gp. She now wants the spells read, and is learning them."
    subjects: [owl, book]
    gp: 900
    foes: [{creature: giant-owl, name: "Blind owl", but: [greater, speaks, spellcaster]}]
    hoard: "none"

  - name: "The Sap Run"
    when: wooded
    to: living
    landmark: "Wooden **gutters** lead from a thousand trees to one iron pan. The sugar boilers are all armed."
    hidden: "One gutter runs black. Its tree is a mile off, and nobody who went to look has come back."
    secret: "A batch with the black in it went to {there}. Those who ate it have begun to stand very still."
    echo: "Three children stand barefoot in a garden, faces to the sun, and cannot be lifted. They had sweets from {here}."
    rumour: "The sugar from {here} is the wholesomest thing you can give a child."
    truth: false
    subjects: [sap, child]
    tone: dark
    climates: [cold, mild]
    foes: [{creature: militia, number: 6, name: "Sugar boilers", layer: landmark, peaceful: true}]

  - name: "The Storm's Nail"
    when: wooded
    landmark: "A blasted tree stands split to the root, with **a spike of blue glass** driven through it. Thunder mutters overhead, in a clear sky."
    hidden: "The spike pins a storm by the hem. It has been here ten years, and the country to the east has had no rain."
    secret: "Freed, it will strike any one place that its rescuer names. The witch who pinned it had a reason, and lives directly downwind."
    subjects: [storm, witch]
    foes: [{creature: sylph, name: "Pinned storm", but: [greater, shocking], peaceful: true}]

  - name: "The Merciful Bough"
    when: wooded
    to: living
    landmark: "A man **hangs by the neck** from a high bough, alive. A lower branch has bent to take his weight."
    hidden: "The tree will not kill the innocent. It drops limbs <dodge 2d6> on anyone who tries to cut him down without bringing it the guilty one."
    secret: "He knows who did it, and will not say. It was his daughter, at {there}, who comes by night to feed him."
    echo: "A young woman walks to {here} every night with a basket, and keeps well out from under the branches."
    subjects: [hanging, guilt]

  - name: "The Rooted Army"
    when: wooded
    landmark: "Five hundred trees stand in ranks, each with **a rusted helmet** grown into its fork. Their branches hold spears."
    hidden: "A witch stopped an invasion here. Sap from her own grave tree, at the head of the column, turns one back into a man."
    secret: "Each is a veteran who will serve a year for it. Every one freed loosens the rest, and at twenty they all wake."
    subjects: [army, tree]
    foes: [{creature: veteran, number: 20, name: "Woken soldiers", layer: secret, peaceful: true}]

  - name: "The Lookout's Bones"
    when: wooded
    to: wild, not wet
    landmark: "Iron rungs climb the **tallest tree in the forest**, to a platform where a skeleton sits with a spyglass."
    hidden: "The glass sees through leaves, walls and earth, and is worth 1,000 gp. It is still trained on one spot."
    secret: "It shows a thing buried near {there}, {way}, which looks back. Whoever meets its eye cannot look away without help <resist hard 2d6: stare on>."
    echo: "A bare mound has one round hole in it, pointing straight at {here}. Something wet glints a long way down."
    subjects: [spyglass, eye]
    gp: 1000
    echo_foes: [{creature: many-eyed-horror, name: "Thing in the mound", but: [rooted], layer: secret}]

  - name: "The Bark Scribes"
    when: wooded, not floral-jungle
    landmark: "Sheets of bark hang loose from a dead tree, covered in **beetle tunnels that form words**. The sawdust is fresh."
    hidden: "The beetles write whatever the tree's roots find in the dead. One sheet is a murdered pedlar's account of his last night."
    secret: "A corpse buried here is written out in a month, secrets and all. A spy is bringing one, and wants no readers."
    subjects: [beetle, corpse]
    foes: [{creature: spies, name: "Spy with a corpse", layer: secret}]
    hoard: "none"

  - name: "The Ivy's Prisoner"
    when: wooded
    to: living
    landmark: "A **tower of ivy** stands by itself, the stones having been stolen from inside. It still has stairs."
    hidden: "It bears one climber at a time. A bed, a chest and a cat remain on the top floor."
    secret: "The ivy wants its stones back, and has followed them to {there}. The chest, with 150 gp, is the reward."
    echo: "Ivy from the direction of {here} is prising the stones out of a new barn, one a night."
    subjects: [ivy, tower]
    tone: comic
    gp: 150

  - name: "The Bracket Stair"
    when: wooded
    landmark: "**Shelf fungi** spiral up a dead giant of a tree like steps. A strongbox hangs from the top, where a griffin dropped it."
    hidden: "The brown shelves bear a person's weight. The yellow ones burst, and their spores bring a minute's certainty that one can fly <resist: step off, and fall for 4d6 damage>."
    secret: "The box holds 750 gp. Above the canopy the sun has bleached all the shelves to the same colour."
    subjects: [fungus, strongbox]
    gp: 750

  - name: "The Axe Graveyard"
    when: wooded
    landmark: "Hundreds of **axe heads** hang from a tree like fruit. Their handles have rooted beneath, and are in leaf."
    hidden: "Wooden hafts desert here, given one night. Spears, bows and shield boards are welcome too."
    secret: "The tree returns the iron to anyone who plants a seed for each piece. One head is {dwarf work|solid silver}, and worth 100 gp."
    rumour: "Don't camp at {here} with anything that has a wooden handle."
    truth: true
    subjects: [axe, seed]
    tone: comic
    gp: 100

  - name: "The Swarm Lord"
    when: wooded, not floral-jungle
    to: living
    landmark: "A **man made of bees** sits on a log, holding a hat. He hums a greeting."
    hidden: "The swarm keeps the shape of its dead keeper, because nobody has told it of the death."
    secret: "His widow at {there} has said nothing on purpose. It comes home on feast days, and is better company."
    echo: "A beekeeper's wife lays two places, one with sugar water. Her husband visits from {here}, heavily veiled."
    subjects: [bee, widow]
    foes: [{creature: stinging-swarm, name: "Man of bees", layer: landmark, peaceful: true}]

  - name: "The Tar Beast"
    when: wooded
    landmark: "A burst tar kiln has flooded a hollow. **Something as big as a bear** stands in the middle, black and dripping, stuck all over with bones."
    hidden: "Whatever strikes it sticks. It is slow, and follows the warmest thing near until that thing has to sleep."
    secret: "It would burn for days, and take the forest with it. The tar-burner is alive at the core, and cold water makes the coat brittle."
    subjects: [tar, fire]
    foes: [{creature: bear, name: "Tar beast", but: [slow], layer: landmark, power: "a weapon that hits it sticks, <struggle: lose it>; once doused with cold water it takes double damage"}]
    hoard: "none"

  - name: "The Walking Gallows"
    when: wooded
    to: living, not steading, not lair
    landmark: "A huge tree stands at the end of **a long furrow**, with a broken noose on every bough. It is a little further on each morning."
    hidden: "Twelve people were hanged from it without trial. Their voices come from the knot-holes, arguing about what to do when they arrive."
    secret: "It reaches {there} in a month. Five want only the ringleader, five want everyone, and two could be persuaded."
    echo: "People are digging a wide ditch on the side towards {here}, and will not say what it is for."
    subjects: [hanging, revenge]
    foes: [{creature: walking-tree, name: "Walking tree", but: [speaks], layer: landmark, peaceful: true}]
    tone: dark

  - name: "The Foundling Boughs"
    when: wooded
    landmark: "**Cradles** hang from the high branches, rocking. Long grey arms reach out of the leaves to tuck them in."
    hidden: "Apes raise the unwanted babies left below, and return them at seven, healthy and unable to speak."
    secret: "One mother has come back after a week, having changed her mind. The apes require references."
    rumour: "The apes at {here} steal babies and eat them."
    truth: false
    subjects: [ape, foundling]
    tone: comic
    climates: [mild, hot]
    foes: [{creature: ape, number: 8, name: "Nursing apes", layer: landmark, peaceful: true}]

  - name: "The Silent Felling"
    when: wooded
    to: living
    landmark: "Woodcutters in **felt boots** are taking down a tree with a greased thread. They hold up a sign: 'Hush'."
    hidden: "Timber cut without waking never creaks, burns or rots. It fetches ten times the price."
    secret: "A beam sold to {there} is about to wake, and find out what has been done to it."
    echo: "The roof beam of the newest house, bought from {here}, has begun to mutter. The family goes on tiptoe."
    subjects: [timber, sleep]
    tone: comic

  - name: "The Corpse Garden"
    when: wooded
    to: living, not small
    landmark: "Rare toadstools grow in **long, low beds**, each about six feet by two. A gentle man in gloves is weeding them."
    hidden: "Each cap gives an hour of some dead person's skill. He sells a swordsman or a locksmith for 80 gp."
    secret: "He asks every customer what they are good at, and his broth is drugged <endure: sleep for six hours>. His newest bed holds a physician from {there}, not yet dead."
    echo: "The physician went to {here} for rare toadstools. A pedlar is now selling caps that make anyone a doctor for an hour."
    rumour: "There's a man at {here} who can make you a master swordsman in a mouthful."
    truth: partly
    subjects: [toadstool, corpse]
    tone: dark
    foes: [{creature: alchemist, name: "Gentle gardener", layer: landmark}]
    hoard: "under the oldest bed"

  - name: "The Widowmakers"
    when: wooded, not floral-jungle
    to: living
    who: "whistler"
    landmark: "**Dead limbs** hang loose all through the canopy. The locals wear broad wooden hats and speak in murmurs."
    hidden: "A shout brings down a ton of timber <dodge 3d6>. A skilled whistler can choose which branch."
    secret: "{person} is the best, and has been hired to drop one on a wedding party from {there}."
    echo: "A wedding procession is to pass through {here}. The groom's rejected rival has paid for trumpets."
    subjects: [branch, wedding]
    creature: hunter
    wants: "to be paid for one whistle, and leave"

  - name: "The Stump Throne"
    when: wooded, not floral-jungle
    landmark: "A rotten stump **shaped like a chair** stands in a ring of watching beasts. A crown of antlers lies on the seat."
    hidden: "Whoever wears it commands every animal in the forest until sunset."
    secret: "At sunset they hunt the wearer, as they have every monarch. Anyone who lives until dawn keeps the crown and its power."
    rumour: "Sit on the stump at {here} and you'll be king of the beasts."
    truth: partly
    subjects: [crown, hunt]
    foes: [{creature: wolves, number: 6, layer: landmark, peaceful: true}, {creature: bear, layer: landmark, peaceful: true}, {creature: stag, number: 2, layer: landmark, peaceful: true}]

  - name: "The Treed Hunters"
    when: wooded
    to: living
    landmark: "**Three hunters** have tied themselves into the top of a tree. Below, a boar as big as a wagon is digging out the roots."
    hidden: "It has been at it two days, and will finish tonight. They have 200 gp, and no arrows."
    secret: "They killed its sow, on a wager made at {there}. It will go if given the hide, or the man who is wearing it."
    echo: "Three young hunters are overdue from {here}. The mother of one offers 250 gp, and does not care about the others."
    subjects: [boar, hunter]
    gp: 450
    after: "A great tree lies **uprooted in a trampled pit**, with three cut ropes in its crown. The boar still comes by at dusk."
    foes: [{creature: giant-boar, name: "Widowed boar", layer: landmark}, {creature: hunter, number: 3, name: "Treed hunters", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Heart Tree"
    when: wooded, not floral-jungle
    landmark: "One smooth trunk is covered in **carved hearts and initials**. Some bleed sap, and some have healed over."
    hidden: "Two who cut their names here feel each other's wounds, and always know the way to each other, until the bark closes."
    secret: "A stranger is keeping one old carving open with a knife. She is following it to a husband who changed his name to escape her."
    subjects: [carving, lover]

  - name: "The Plank Seer"
    when: wooded, not floral-jungle
    to: living
    landmark: "A sawyer has opened a log and found **a picture in the grain**. The planks are propped in order."
    hidden: "They show a house, a figure approaching it, and flames. Half the log is still uncut."
    secret: "The house is at {there}. Each plank sawn brings the event a day nearer, and shows more of the face."
    echo: "A householder has been sent a plank from {here} showing her home on fire. She wants the artist found."
    subjects: [plank, omen]

  - name: "The Lich's Acorn"
    when: wooded
    to: wild, wooded
    landmark: "**Dead squirrels** scurry through the branches in hundreds, dry as leaves, digging and searching. They go through any pack left on the ground."
    hidden: "A live one buried a sorcerer's soul jar, no bigger than an acorn. He has raised them all to look for it."
    secret: "It lies under a seedling near {there}, {way}. He would give 2,000 gp for it, and then make sure of the finder's silence."
    echo: "One seedling has black leaves, and whispers. Dead squirrels from {here} are searching a little nearer to it every day."
    subjects: [squirrel, sorcerer]
    tone: comic
    gp: 2000
    foes: [{creature: rat-swarm, number: 3, name: "Swarms of dead squirrels", but: [undead, climbs], layer: landmark, peaceful: true}, {creature: lich, name: "Soulless sorcerer", layer: secret, peaceful: true}]

  - name: "The Leaf Mould Sleeper"
    when: wooded
    who: "timber merchant"
    landmark: "The ground **rises and falls** under the trees, four times a minute. The trunks lean apart and together."
    hidden: "An acre of forest is growing on something's back. Its ear is a pit, with a ladder."
    secret: "It follows suggestions whispered in its sleep, a few steps at a time. {person} has been moving it towards his rival's land."
    subjects: [sleeper, forest]
    wants: "to have the acre on his rival's land by rent day"

  - name: "The Woodwose Graves"
    when: wooded
    to: living, not steading, not lair
    landmark: "**Hairy wild folk** sit round a row of leaf-covered bodies, rocking. Each body has been scalped."
    hidden: "They have no speech, but draw well. They show a man with a dog, and offer a lump of raw gold worth 300 gp."
    secret: "The pelts are sold at {there}, {way}, as bear. The dealer has a live infant in a crate."
    echo: "A furrier sells oddly fine, long-haired pelts from {here}. Something in his back room cries like a baby."
    subjects: [woodwose, pelt]
    tone: dark
    gp: 300
    foes: [{creature: ape, number: 7, name: "Woodwoses", layer: landmark, peaceful: true}]

  - name: "The Talking Fruit"
    when: wooded
    to: wild
    landmark: "A tree bears **fruit shaped like human heads**, which murmur as they ripen. Windfalls lie about, complaining."
    hidden: "A ripe one speaks any language and lasts nine days. It must be kept from wasps."
    secret: "They turn spiteful as they go soft, and mistranslate. An envoy took one to {there} last week."
    echo: "Peace talks are going badly in a tent. The interpreter is a brown, oozing fruit from {here}."
    rumour: "They grow interpreters on a tree at {here}."
    truth: true
    subjects: [fruit, interpreter]
    climates: [mild, hot]
    tone: comic

  - name: "The Dark Acre"
    when: wooded
    to: living
    landmark: "The canopy closes so tightly that **noon is midnight** beneath. Pale people stand among the trunks, just inside the edge of the shade."
    hidden: "They are five vampires, trapped when their coffins burned. They offer jewels worth 900 gp for a closed cart."
    secret: "One great bough holds the roof together, and can be sawn from the sunny side. They keep a family from {there} tied beneath it."
    echo: "A family went for firewood at {here}. One child has been sent home, very pale, to ask for a closed cart."
    rumour: "Don't step into the shade at {here}."
    truth: true
    subjects: [vampire, shade]
    tone: dark
    gp: 900
    foes: [{creature: vampires, number: 5, but: [lesser], layer: landmark}]
    hoard: "none"

  - name: "The Pollard Giants"
    when: wooded
    to: wild
    landmark: "A row of **knuckled trunks** lines a bank, each like a raised fist. A man with a saw hurries between them."
    hidden: "They are fists. The fingers must be lopped every year, before they are long enough to dig with."
    secret: "He is three years behind, his mate having gone off to {there}. One wrist is already showing."
    echo: "A drunk with a pruning saw lies among the {plants}, screaming about fingers. He will not return to {here} alone."
    subjects: [giant, saw]
    foes: [{creature: hill-giant, name: "Buried giant", but: [rooted], layer: secret, peaceful: true}]

  - name: "The Hunter's Seat"
    when: wooded
    landmark: "A **skeleton sits in a high seat**, bow drawn, aiming down a ride. Moss has grown over the string, and the arrowhead shines."
    hidden: "He swore to shoot the next thing that came down the ride <dodge hard: die>. Every beast has gone round ever since."
    secret: "The arrow kills whatever it hits, once. It can be taken from behind, or an enemy can be led in front."
    subjects: [arrow, oath]
    foes: [{creature: skeleton, name: "Sworn hunter", but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Kept Summer"
    climates: [cold, mild]
    when: wooded
    to: wild
    landmark: "A high wicker fence surrounds one glade, where it is **always midsummer**. A caged cuckoo calls without stopping."
    hidden: "Thirty people live inside, and have not aged for eighty years. They take in the dying, and let nobody leave."
    secret: "Their winters are piling up near {there}, {way}, and spreading. Opening the cage brings all eighty home at once <endure 3d6 half>."
    echo: "Snow lies thirty feet deep on a single acre, with frozen travellers at its edge. A cuckoo can be heard from {here}."
    rumour: "Nobody grows old at {here}, and they welcome visitors."
    truth: partly
    subjects: [summer, cuckoo]
    foes: [{creature: commoner, number: 30, name: "Summer folk", peaceful: true}]

  - name: "The Last Tree"
    when: wooded, not floral-jungle
    to: living, not steading, not lair
    landmark: "Stumps stretch out of sight round **one untouched tree**. A woodcutters' camp stands beneath it, with the pots still on the fires."
    hidden: "Every axe has been put away neatly. Sixty new saplings grow round the trunk, some with buttons in the bark. So ends anyone who strikes it <resist hard: become a sapling>."
    secret: "Each seed planted among the stumps gives back one woodcutter. The tree's timber is worth 2,000 gp, and a second gang is leaving {there}."
    echo: "Sixty woodcutters have not come back from {here}. Their brothers are going after them, with axes and oil."
    subjects: [woodcutter, seed]
    gp: 2000
    foes: [{creature: walking-tree, name: "Last tree", but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Foxfire Ring"
    when: wooded
    landmark: "A ring of dead trees, a mile round, **glows green** at night. Inside it, everything is covered in soft white threads."
    hidden: "The threads raise whatever dies here, and walk it out to die again further off. A deer is leaving now, with no eyes."
    secret: "The heart is a puffball as big as a hut, on a dead king's 800 gp. Burning it stops the spread, and looses the spores on whoever is near <endure 2d6>. Six dead beasts stand guard."
    subjects: [fungus, corpse]
    tone: dark
    gp: 800
    below:
      built: tomb
      fall: overgrowth
      way: open
      way_in: "The threads run together into the mouth of a barrow, at the centre of the ring."
      secret: {name: "Heart of the Ring", shows: [fungus, sarcophagus], seen: "A **puffball** fills the vault from floor to roof, with a crown showing through its skin", retold: "The puffball is the heart of the white threads, and sits on a dead king's 800 gp.", text: "Six dead beasts attack whoever comes near, and drop when it dies. Burning it stops the spread, and looses its spores <endure 2d6>; wet cloth over the face keeps them out."}
      clues: ["a grave gift of mushrooms, in a bowl that has burst", "a forester's note: *fire kills it, but wet a cloth for your face first*", "a guard's skull, stitched to its neck with white thread"]
    foes: [{creature: zombies, number: 6, name: "Threaded beasts", but: [plant], layer: secret}, {creature: spore-mould, name: "Heart puffball", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Lantern Fruit"
    when: wooded
    landmark: "**Glowing gourds** hang along a path, lighting it all night. Someone has been picking them from the far end."
    hidden: "A picked gourd shines for a week. The vine grows them to lure travellers past a certain hole, safely."
    secret: "The thing in the hole has been paying boys to pick them."
    rumour: "The lights at {here} lead travellers to their deaths."
    truth: false
    subjects: [gourd, lure]
    climates: [mild, hot]
    foes: [{creature: carrion-worm, name: "Thing in the hole", but: [speaks], layer: secret}]
    hoard: "at the bottom of its hole"

  - name: "The Termite Copy"
    climates: [mild, hot]
    when: wooded, not floral-jungle
    to: living, not small
    landmark: "A **woodcutter's cottage** stands perfect in a clearing, with its axe and bucket. A finger goes straight through the wall."
    hidden: "Insects have eaten everything but the paint. The woodcutter, at the table, is the same."
    secret: "They left in a load of his timber, for {there}. The carter can still be overtaken."
    echo: "New timber from {here} is expected for the granary. The sample plank weighs nothing, and ticks."
    subjects: [insect, timber]

  - name: "The Elders' Trunk"
    when: wooded
    landmark: "A living trunk is carved with **one face above another**, up into the leaves. The eyes move, and the lower mouths are full of moss."
    hidden: "Each holds a dead chief's wits. They trade the forest's history for news, and the lower ones know more."
    secret: "The lowest face is under the soil, and is not human. It knows where the first gold was buried, and the others beg that it be left covered."
    subjects: [ancestor, carving]

  - name: "The Bleeding Grove"
    when: wooded
    to: wild, not wooded
    landmark: "Trees lean inward over a hollow, and their **leaves are dark red**. Drops fall from them, though it has not rained."
    hidden: "An army's wounded were left here, and the trees learnt the taste. Roots find any open cut within the hour <struggle 1d6: be held and bled each round>."
    secret: "The surgeon's chest, with six healing draughts worth 50 gp each, lies in the middle. A survivor near {there} knows how he crawled out."
    echo: "A legless old soldier lives in a hut of {material}, with no tree near it. He says that the roots at {here} cannot smell through tar."
    subjects: [root, blood]
    tone: dark
    gp: 300
    foes: [{creature: strangling-vine, number: 3, name: "Thirsty roots"}]
    hoard: "none"

  - name: "The Witch Knot"
    when: wooded
    landmark: "A tree carries one **huge tangle of twigs**, like a nest. A grey hand hangs out of it, and beckons."
    hidden: "A witch was grown into it by her sisters. She offers three true curses for her release, and gives one in advance."
    secret: "She keeps her word. She also ate eleven children, whose mothers still come here to make sure of the knot."
    rumour: "A poor old woman is stuck in a tree at {here}, and nobody will help her."
    truth: false
    subjects: [witch, curse]
    tone: dark
    foes: [{creature: hag, name: "Knotted witch", layer: landmark, peaceful: true}]

  - name: "The Tree Graves"
    when: wooded
    to: living
    landmark: "**Hollowed trunks** stand upright in rows, their lids grown shut. Each has put out leaves, except one."
    hidden: "The dead are buried so, and flourish if they died at peace. Scratching comes from the bare one."
    secret: "She was put in alive, six years ago, and the tree has kept her so. She has had time to decide what to do about her sister at {there}."
    echo: "A woman who inherited everything goes to {here} each spring, and ties fresh leaves to one particular tree."
    subjects: [burial, sister]
    tone: dark
    foes: [{creature: revenant, name: "Buried sister", but: [plant], layer: secret, peaceful: true}]

  - name: "The Sentinel Web"
    when: wooded
    landmark: "**Silk threads** run from every trunk to one hammock, where a blind woman lies with her toes among them."
    hidden: "She feels everything that moves for six miles, and sells it at 2 gp a question."
    secret: "Something heavy has been standing just behind the party since yesterday. That answer costs 20 gp."
    rumour: "The old woman at {here} turns into a spider after dark."
    truth: false
    subjects: [web, watcher]
    foes: [{creature: owlbear, name: "Heavy follower", but: [invisible], layer: secret, peaceful: true}]

  - name: "The Leaf Money"
    when: wooded
    to: living, not steading, not lair
    landmark: "A tree drops **leaves stamped like coins**. A man with a rake is filling sacks and looking over his shoulder."
    hidden: "They pass for gold until the next sunrise, or for a week if kept damp."
    secret: "He bought a farm at {there} with them six days ago, and needs a fast escort anywhere."
    echo: "A farmer who sold up to a man from {here} is showing everyone his gold. It smells of autumn."
    rumour: "Money grows on a tree at {here}."
    truth: partly
    subjects: [leaf, coin]
    tone: comic
    after: "A tree drops **leaves stamped like coins** on a forgotten rake. They pass for gold until sunrise."

  - name: "The Echoing Axe"
    when: wooded
    to: living, not small
    landmark: "**Chopping** sounds from a grove where nobody stands. Now and then a shout is followed by a crash, and nothing falls."
    hidden: "The sounds come from a year ahead. Listeners can pick out voices, and what they are building."
    secret: "They are building siege ladders, and talking of the walls of {there}."
    echo: "A woodsman back from {here} insists that a siege is coming next year. He is in the stocks for it."
    subjects: [echo, siege]

  - name: "The Moss Tailor"
    when: wooded, not floral-jungle
    who: "moss-tailor"
    landmark: "**Coats of living moss** grow on wicker dummies. A tailor goes round them with a wet sponge."
    hidden: "A wearer lying still passes for a log, even to dogs. The coat costs 30 gp, and needs a pint a day."
    secret: "Unwatered, it helps itself <1d4: each hour>. {person} wants three lost coats fetched back, with whatever is in them."
    subjects: [moss, coat]
    wants: "three lost coats fetched back"

  - name: "The Hollow Trunk"
    when: wooded
    landmark: "A fallen giant of a tree lies through the thickets, **hollow from end to end**. It is the only easy way, and half a mile long."
    hidden: "Halfway through, the walls are hung with eight sleeping bats as big as children. Any light wakes them."
    secret: "Travellers' packs lie thick beneath the roost, 650 gp in all. In the dark, coins cannot be gathered without clinking."
    subjects: [bat, trunk]
    gp: 650
    foes: [{creature: giant-bat, number: 8}]
    hoard: "none"

  - name: "The Bower Bird's Loan"
    when: wooded
    to: wild
    landmark: "An **avenue of woven twigs** is paved with blue things: glass, beetles, a bishop's glove. A drab bird fusses over it."
    hidden: "It will swap any piece for something bluer. One pebble is a sapphire, worth 200 gp."
    secret: "It has lately taken a blue flask from {there}, and is working at the stopper."
    echo: "An alchemist searches the {plants} on her knees. A bird from {here} has taken a flask that must not be opened."
    subjects: [bird, flask]
    climates: [mild, hot]
    tone: comic
    gp: 200

  - name: "The Fire Tower"
    when: wooded
    to: wild, not wet, not slimy, not barren
    landmark: "A platform in the tallest tree has a gong and a **charred watcher**, still standing. The tree itself is not scorched."
    hidden: "She speaks in a whisper, and knows of every flame within twelve miles. She asks travellers to put theirs out."
    secret: "A fire is creeping underground near {there}, {way}. Whoever digs it out may have her cloak, which no heat can pass."
    echo: "Smoke seeps from the {ground}, and boots grow hot. A gong is beating, far off at {here}."
    subjects: [fire, watcher]

  - name: "The Sloughed Dryads"
    when: wooded, not floral-jungle
    landmark: "**Hollow women of bark** stand about a glade, split down the back. They are as light as baskets."
    hidden: "Dryads shed them yearly. A person wearing one can walk into any tree, and out of any other in sight."
    secret: "The split closes a finger's length with each use <dodge: be shut in, from the fifth use on>. Two of the husks are shut, and heavy."
    subjects: [dryad, husk]

  - name: "The Stopped River"
    when: wooded, not wet, not slimy
    to: wild, not wet, not slimy
    landmark: "A **dry riverbed** winds under the trees, with boats lying along it. A woman of wet gravel sits in one, too weak to stand."
    hidden: "She is the river. She offers all the gold in her bed, about 800 gp, to whoever finds why she stopped."
    secret: "Her spring near {there}, {way}, has been capped by a giant, who is keeping the water for his sick child."
    echo: "A giant sits by a dammed spring, sponging a feverish child. The dry channel below leads to {here}."
    subjects: [river, giant]
    gp: 800
    echo_foes: [{creature: hill-giant, name: "Nursing giant", peaceful: true}]

  - name: "The Heartwood Surgeon"
    when: wooded
    landmark: "A tree has been **opened like a cupboard**. A woman in an apron is lifting something red and beating into it."
    hidden: "She lodges hearts in trees for 300 gp. The client cannot be killed, or care about anything."
    secret: "A murderous {bailiff|captain} has his in the third tree along. Sworn to silence, she keeps nodding at it."
    rumour: "There are men walking about whose hearts are kept at {here}."
    truth: true
    subjects: [heart, surgeon]

  - name: "The Hornets' Paper"
    when: wooded
    to: ruin, not forgotten
    landmark: "A **grey nest** as big as a house is streaked with lines of writing. The hornets have been chewing up a library."
    hidden: "Whole paragraphs survive. They can be read from a ladder, on cold mornings, very quietly."
    secret: "Half a spell is legible. The rest of the books are at {there}, and going at a shelf a week."
    echo: "Hornets stream from a cellar towards {here}, each with a scrap of page. Three shelves are still untouched."
    subjects: [hornet, book]
    foes: [{creature: stinging-swarm, number: 3, name: "Swarms of hornets", layer: landmark, peaceful: true}]

  - name: "The Honey Cliffs"
    when: wooded
    landmark: "**Combs as big as sails** hang from the highest boughs. Children with numbers on their backs climb to them, while a foreman counts."
    hidden: "The honey closes wounds, and fetches 40 gp a jar. A child falls about once a month."
    secret: "The children have made a treaty with the bees. They need an adult to get the foreman's smoke-pot away from him."
    subjects: [honey, child]
    climates: [mild, hot]
    tone: dark
    gp: 200
    foes: [{creature: thugs, name: "Foreman", but: [leader], layer: landmark, peaceful: true}, {creature: stinging-swarm, number: 2, name: "Swarms of bees", peaceful: true}]

  - name: "The Tree of Keys"
    when: wooded
    to: living, not small
    who: "retired burglar"
    landmark: "**Iron keys** hang in bunches among the leaves, and spin down when the wind blows. Most are unripe."
    hidden: "Each fits some lock, somewhere. Rubbing the trunk with filings from a lock brings on its key in a month."
    secret: "{person} has waited twenty-nine days for the key to the strongroom at {there}, and is not alone."
    echo: "Someone has filed a little off the strongroom lock. A leaf from {here} lies on the floor."
    rumour: "There's a key to every door in the world at {here}."
    truth: true
    subjects: [key, burglar]
    creature: master-thief
    wants: "the strongroom key, which ripens tomorrow"

  - name: "The Dying Tree"
    when: wooded, not floral-jungle
    landmark: "An immense tree is **shedding all its leaves at once**. Birds and beasts sit round it in silence."
    hidden: "It speaks in creaks, and offers bark-hard skin to whoever will plant its last seed on an enemy's grave."
    secret: "Its roots are wrapped round something that it caught a thousand years ago. They will slacken in a month, unless the seed is planted here."
    subjects: [tree, seed]
    foes: [{creature: demon, name: "Thing in the roots", but: [rooted], layer: secret, peaceful: true}]

  - name: "The Root Bridge"
    when: wooded, not floral-jungle
    landmark: "A **bridge of living roots** crosses a deep gulf of briars. Skulls are woven into it, all along one side."
    hidden: "It tightens on anyone who carries an axe <struggle 2d6: be held>, and lets the rest by. The dead woodcutters' purses hang within reach."
    secret: "On the far side grows a grove of three black incense trees, worth 200 gp a log. The bridge does not know about saws."
    subjects: [bridge, axe]
    gp: 600

  - name: "The Hanging Shade"
    when: wooded
    landmark: "One tree casts a **shadow full of hanged men**, though its branches are bare. The shadows kick."
    hidden: "A traveller's shadow that falls among them is seized and strung up. Its owner begins to choke <1d6: each round>."
    secret: "Cutting the empty air in the right place frees it. The oldest shadow is a highwayman's, who will point the way to 600 gp if cut down."
    subjects: [shadow, hanging]
    gp: 600
    tone: dark

  - name: "The Pinned Boar"
    when: wooded
    to: living
    landmark: "A **boar the size of an ox** is pinned to a tree by a silver spear. It has been there eighty years, and is still struggling."
    hidden: "It cannot die. The spear would hold any creature so, and is worth 1,000 gp."
    secret: "The shaft is nearly worn through. The boar will make straight for {there}, where the spearman's grandchildren live."
    echo: "A family sends someone to {here} each month to measure a spear shaft. They have begun digging a very large pit."
    rumour: "The Great Boar was never killed. It's at {here}, on the end of a spear."
    truth: true
    subjects: [boar, spear]
    gp: 1000
    foes: [{creature: giant-boar, name: "Pinned boar", but: [undying], layer: landmark, peaceful: true}]

  - name: "The Miser's Jay"
    when: wooded
    to: ruin, not forgotten
    landmark: "Saplings spell out **a row of numbers** across a clearing. A one-eyed bird is planting another."
    hidden: "It was a miser's familiar, and is recording the combination of his vault before it forgets."
    secret: "The vault is at {there}. Deer have eaten the third figure, which was either a three or an eight. The wrong one brings fire <dodge 3d6>; the right one, 400 gp."
    echo: "A vault with five numbered dials has a scorched skeleton before it. Its note says 'Ask the bird at {here}'."
    subjects: [bird, vault]
    tone: comic
    gp: 400
