landmarks:
  - name: "The Falling Tree"
    when: wooded
    landmark: "A colossal tree leans at an **impossible angle**, with its trunk chopped through. The woodcutter is still shouting his warning."
    hidden: "It has been falling for six years. Anything within ten paces of it slows to match."
    secret: "It will land on {a sleeping child|the woodcutter's wife} next spring. A rope and a team of oxen might fetch her out."
    rumour: "They felled a tree at {here} six years ago, and it hasn't landed yet."
    truth: true

  - name: "The Ring Reader"
    when: wooded
    to: wild
    who: "ring-reader"
    landmark: "{person} kneels on a **stump twelve feet across**, running a needle round the rings. A horn attached to it murmurs."
    hidden: "Each ring holds a year of sounds. Finding a given day takes an hour and 5 gp."
    secret: "She has heard two men plan a burial at {there}, thirty years ago, and recognised her father's cough."
    echo: "A chest lies under the {ground}, with a skeleton on top. A note reads 'Shares as agreed at {here}'."

  - name: "The Bee Liner"
    when: wooded
    to: wild
    landmark: "A man releases **one floured bee** from a box, sprints after it, and falls over. He has been doing so all day."
    hidden: "He is tracing a wild hive, and offers half to anyone with better legs."
    secret: "The hive is at {there}, {way}, in a suit of armour. The bees have learnt to work the sword arm."
    echo: "A suit of armour stands humming, with honey oozing from its joints. Bees come and go towards {here}."

  - name: "The Swallowed Sword"
    when: wooded
    landmark: "A **hilt** sticks out of a trunk at head height, the bark grown tight around it. The handle is worn bright."
    hidden: "Pulling is useless. The tree lets go for anyone who removes the {ivy strangling it|grubs in its crown}."
    secret: "The sword was pinning something to the tree. It is still in there, and has been very patient."
    rumour: "Whoever draws the sword at {here} is the rightful lord of these parts."
    truth: false

  - name: "The Dryad's Notice"
    when: wooded
    to: any
    landmark: "A **green-haired woman** sits on a trunk full of belongings, beside a tree daubed with a red cross."
    hidden: "It is to be felled this week. She can move to a seedling, if it is carried gently and planted well."
    secret: "She has set her heart on {there}, and will pay with one wooden limb, as good as new, whenever needed."
    echo: "A neat hole has been dug and watered here. A marker reads 'Reserved for a lady from {here}'."

  - name: "The Woodpile Maze"
    when: wooded
    landmark: "**Stacked firewood** forms walls, arches and a tower. An old man is adding to it, shivering in a thin shirt."
    hidden: "He is saving it for a really bad winter, and has never burnt a stick."
    secret: "The winter he fears is a person, who has written to say that she is coming. It will be just enough."
    rumour: "There's a miser at {here} with gold hidden in his woodpile."
    truth: partly

  - name: "The Root Exchange"
    when: wooded
    to: living, not steading, not lair
    landmark: "White **fungus threads** have been bared in a trench and tied to little labels. A woman presses one to her ear."
    hidden: "She passes messages between any two trees in {province}, for 1 gp a word. The trees add remarks."
    secret: "They have lately been passing one word among themselves, and it is the name of {there}."
    echo: "Roots are lifting every floor at once. The woodcutters want someone to go to {here} and ask for terms."

  - name: "The Canopy Wreck"
    when: wooded
    who: "prophet"
    landmark: "A **rowing boat** is lodged in the treetops, with its anchor hanging to the ground. A lamp burns in it."
    hidden: "{person} has calculated the height of the next flood, and sells seats at 10 gp."
    secret: "His sums are right, and the flood is {tomorrow|next week}. He has sold sixty seats in a boat for four."

  - name: "The Sixth Night"
    when: wooded
    landmark: "A **turf-covered kiln** smokes in a clearing. Its sooty keeper sits on a one-legged stool, so as not to sleep."
    hidden: "He has watched for five nights, and will give anything for someone to take the sixth."
    secret: "The kiln holds a troll, which must be kept burning until dawn. It will try several voices."
    rumour: "The burner at {here} has something in his kiln that isn't wood."
    truth: true

  - name: "The Nail Tree"
    when: wooded
    to: living, not steading, not lair
    landmark: "A trunk is so **studded with nails** that no bark shows. A hammer hangs on a string."
    hidden: "Each nail fixes an ache, driven in by the sufferer. It works, for as long as the nail stays."
    secret: "A scrap dealer has begun pulling them, and half of {there} has taken to its bed."
    echo: "Old toothaches and agues are returning to everyone, in reverse order. All were once nailed up at {here}."
    rumour: "Knock a nail in at {here} and you leave your pain behind."
    truth: true

  - name: "The Blazed Trail"
    when: wooded
    landmark: "Trees bear **axe marks** at eye level, leading confidently onward. Some of the marks are wet."
    hidden: "The trees make them themselves, by splitting their bark. They lead round a grove, never through it."
    secret: "In the grove is their only seedling in a century. They will grant much to whoever deals with the {deer|slugs}."

  - name: "The Nurse Log"
    when: wooded
    to: wild
    landmark: "Seven young trees stand in a dead straight row, on **arched roots**. The log they grew on has rotted away."
    hidden: "The tunnel under them is the shape of a giant, with buckles lying where buckles would."
    secret: "Each tree has one of his memories. The fifth knows where he left his {purse|daughter}, at {there}."
    echo: "A boulder has been set down as a lid, with a huge thumbprint on it. Its owner died at {here}."

  - name: "The Cradle Tree"
    when: wooded
    to: living
    landmark: "A young ash has been **split and bound up again**, with a child's shirt tied to it. It is marked for felling."
    hidden: "A sick child was passed through it. Whatever happens to the tree happens to him."
    secret: "He is now a smith at {there}, {way}. The timber was bought by his wife's admirer."
    echo: "A smith has woken with a red cross on his chest. As a baby he was cured at {here}."

  - name: "The Green Man's Barber"
    when: wooded
    who: "topiarist"
    landmark: "A **face of leaves** six feet high is being trimmed by a woman on a ladder. It keeps trying to talk."
    hidden: "Foliage pours from its mouth. Clipped right back, it can manage one sentence before the leaves return."
    secret: "It answers any question about the forest truly. {person} is paid by a timber merchant to let it grow."

  - name: "The Deadfall Street"
    when: wooded
    landmark: "**Huge logs** hang poised over the path on slender triggers, one after another. Each is baited with something different."
    hidden: "The baits run from cheese to a purse to a book. The trapper is finding out what people want."
    secret: "She is {an ape|a goblin} of scientific bent, and pays well for interviews with survivors."
    rumour: "There are purses lying about on the path at {here}."
    truth: partly

  - name: "The Shy Crowns"
    when: wooded
    to: ruin, not forgotten
    landmark: "The treetops stop short of one another, leaving **channels of sky**. Surveyors lie on their backs, drawing."
    hidden: "The gaps form the street plan of a town, with one building marked by a nest."
    secret: "It is {there}, as it was. The trees grew from its timbers, and the nest marks the treasury."
    echo: "Rubble hides the streets, and a digger is losing heart. She has heard there is a plan at {here}."

  - name: "The Hollow Lodger"
    when: wooded
    landmark: "A **hollow trunk** has a door, a stovepipe and a card reading 'Room to let'. Scratching comes from upstairs."
    hidden: "The rent is nothing, provided the tenant reads aloud each night and never goes up."
    secret: "Upstairs is an owl the size of a cow, going blind, who was the {judge|wizard} of these parts and still advises."

  - name: "The Sap Run"
    when: wooded
    to: living
    landmark: "Wooden **gutters** lead from a thousand trees to one iron pan. The sugar boilers are all armed."
    hidden: "One gutter runs black. Its tree is a mile off, and nobody who went to look has come back."
    secret: "A batch with the black in it went to {there}. Those who ate it have begun to stand very still."
    echo: "Three children stand barefoot in a garden, faces to the sun, and cannot be lifted. They had sweets from {here}."
    rumour: "The sugar from {here} is the wholesomest thing you can give a child."
    truth: false

  - name: "The Lightning Splinter"
    when: wooded
    landmark: "A **blasted tree** stands split to the root, and the crack still flickers. Hair rises at twenty paces."
    hidden: "The bolt is stuck. A splinter, snapped, lets out enough to fell an ox."
    secret: "The storm comes back for it every {week|new moon}, and owes a favour to whoever drives in a wedge."
    rumour: "Lightning never strikes twice, so {here} is the safest place in a storm."
    truth: false

  - name: "The Hanged Man's Pension"
    when: wooded
    to: wild
    landmark: "A man **hangs by the neck** from a high bough, knitting. He nods as far as he can."
    hidden: "The tree will not kill the innocent, and bears him up. Nobody dares cut him down."
    secret: "He has worked out who did it. She lives at {there}, and the tree would like to meet her."
    echo: "A well-dressed woman camps as far from any branch as she can, and never asks for news from {here}."

  - name: "The Marching Wood"
    when: wooded
    to: ruin, not forgotten
    landmark: "Five hundred soldiers stand **holding branches**, disguised as a wood. Creepers have grown up their legs."
    hidden: "They await the order to advance. Some have budded, and the sergeant has a nest."
    secret: "Their target was {there}, which fell by itself long ago. They would obey anyone with a convincing hat."
    echo: "A last sentry's log lies open: 'The wood at {here} is closer again. Cannot bear it. Leaving.'"
    rumour: "The trees at {here} have been seen to scratch themselves."
    truth: partly

  - name: "The Mast Tree"
    when: wooded
    to: wild
    landmark: "The **straightest tree** in the forest has a crow's nest and a lookout, who hails travellers as ships."
    hidden: "He was promised the berth when it is felled, and came early. He sees everything for miles."
    secret: "He has been watching smoke signals from {there} that spell 'Help', but takes them for a foreign navy."
    echo: "A trapper pinned under a rock feeds a signal fire with {plants}. Someone at {here} keeps waving back."

  - name: "The Bark Library"
    when: wooded
    landmark: "Sheets of **peeled bark** hang on lines, covered in beetle tunnels. A scholar is reading one and sobbing."
    hidden: "The beetles are writing an epic. They are dying of woodpeckers with two books to go."
    secret: "The hero is plainly one of the party, and book ten ends at {a wedding|the edge of a cliff}."

  - name: "The Ivy's Prisoner"
    when: wooded
    to: living
    landmark: "A **tower of ivy** stands by itself, the stones having been stolen from inside. It still has stairs."
    hidden: "It bears one climber at a time. A bed, a chest and a cat remain on the top floor."
    secret: "The ivy wants its stones back, and has followed them to {there}. The chest is the reward."
    echo: "Ivy from the direction of {here} is prising the stones out of a new barn, one a night."

  - name: "The Bracket Stair"
    when: wooded
    who: "stair-keeper"
    landmark: "Shelf fungi spiral up a dead giant like **steps**. Each has a small price chalked on it."
    hidden: "{person} charges by the step. The price doubles above the canopy, where the view shows next week's weather."
    secret: "The top step shows next week's fires and armies too. She has sold her house and bought a fast mule."
    rumour: "From the top of {here} you can see as far as next week."
    truth: true

  - name: "The Axe Graveyard"
    when: wooded
    landmark: "Hundreds of **axe heads** hang from a tree like fruit. Their handles have rooted beneath, and are in leaf."
    hidden: "Wooden hafts desert here, given one night. Spears, bows and shield boards are welcome too."
    secret: "The tree returns the iron to anyone who plants a seed for each piece. One head is {dwarf work|solid silver}."
    rumour: "Don't camp at {here} with anything that has a wooden handle."
    truth: true

  - name: "The Swarm Lord"
    when: wooded
    to: living
    landmark: "A **man made of bees** sits on a log, holding a hat. He hums a greeting."
    hidden: "The swarm keeps the shape of its dead keeper, because nobody has told it of the death."
    secret: "His widow at {there} has said nothing on purpose. It comes home on feast days, and is better company."
    echo: "A beekeeper's wife lays two places, one with sugar water. Her husband visits from {here}, heavily veiled."

  - name: "Tar and Feathers"
    when: wooded
    who: "tar-burner"
    landmark: "**Black-footed apprentices** tend a dripping kiln. One stands apart, tarred and feathered, taking notes."
    hidden: "They are testing recipes. The latest lets a well-feathered person glide about sixty yards."
    secret: "{person} needs a heavier volunteer, and pays 15 gp. A thief has already bought two buckets."

  - name: "The Boundary Walker"
    when: wooded
    to: living, not steading, not lair
    landmark: "A tree carved with **two coats of arms** stands in a long furrow. Two bailiffs watch it, and each other."
    hidden: "It marks a border, and shuffles at night towards whichever side waters it better."
    secret: "Someone has been leaving it wine. At this rate {there} will change countries by harvest."
    echo: "People are learning a new anthem and hiding the silver. The boundary tree at {here} is on the move."

  - name: "The Foundling Boughs"
    when: wooded
    landmark: "**Cradles** hang from the high branches, rocking. Long grey arms reach out of the leaves to tuck them in."
    hidden: "Apes raise the unwanted babies left below, and return them at seven, healthy and unable to speak."
    secret: "One mother has come back after a week, having changed her mind. The apes require references."
    rumour: "The apes at {here} steal babies and eat them."
    truth: false

  - name: "The Silent Felling"
    when: wooded
    to: living
    landmark: "Woodcutters in **felt boots** are taking down a tree with a greased thread. They hold up a sign: 'Hush'."
    hidden: "Timber cut without waking never creaks, burns or rots. It fetches ten times the price."
    secret: "A beam sold to {there} is about to wake, and find out what has been done to it."
    echo: "The roof beam of the newest house, bought from {here}, has begun to mutter. The family goes on tiptoe."

  - name: "The Mushroom Assayer"
    when: wooded
    landmark: "A table of **sorted toadstools** stands by the path. Behind it sits a man with a green tongue and one enormous ear."
    hidden: "He identifies any fungus, potion or poison by eating some. The fee is 3 gp."
    secret: "He is now so toxic that a {dragon|giant} would die of him, and a knight has been making offers."
    rumour: "There's a man at {here} who can't be poisoned."
    truth: true

  - name: "The Widowmakers"
    when: wooded
    to: living
    who: "whistler"
    landmark: "**Dead limbs** hang loose all through the canopy. The locals wear broad wooden hats and speak in murmurs."
    hidden: "A shout brings down a ton of timber. A skilled whistler can choose which branch."
    secret: "{person} is the best, and has been hired to drop one on a wedding party from {there}."
    echo: "A wedding procession is to pass through {here}. The groom's rejected rival has generously paid for trumpets."

  - name: "The Stump Throne"
    when: wooded
    landmark: "A **rotten stump** shaped like a chair stands in a ring of attentive {beasts}. It is empty."
    hidden: "Whoever sits is monarch of the forest until sunset, and must hear all the outstanding cases."
    secret: "The animals obey every ruling exactly. At sunset the losers may appeal, by eating the judge."
    rumour: "Sit on the stump at {here} and every beast must obey you."
    truth: partly

  - name: "The Treed Tax Man"
    when: wooded
    to: living, not steading, not lair
    landmark: "A man in a good coat clings to a high branch. Below, **a boar** has made itself comfortable."
    hidden: "It has kept him there five days. People bring it apples."
    secret: "His roll shows that {there} has been overcharged for years. He was on his way with the refund."
    echo: "A collection is being taken to buy apples for a heroic boar at {here}."

  - name: "The Carved Sweethearts"
    when: wooded
    who: "old wife"
    landmark: "One smooth trunk is covered in **hearts and initials**. Some are bleeding sap, and some have healed over."
    hidden: "A heart stays open while the love lasts. People come secretly to check."
    secret: "{person} recuts one every week, so that her dying husband's messenger will find it fresh. Her hands are failing."
    rumour: "The tree at {here} knows whether you are still loved."
    truth: true

  - name: "The Plank Seer"
    when: wooded
    to: living
    landmark: "A sawyer has opened a log and found **a picture in the grain**. The planks are propped in order."
    hidden: "They show a house, a figure approaching it, and flames. Half the log is still uncut."
    secret: "The house is at {there}. Each plank sawn brings the event a day nearer, and shows more of the face."
    echo: "A householder has been sent a plank from {here} showing her home on fire. She wants the artist found."

  - name: "The Squirrel Bank"
    when: wooded
    to: wild
    landmark: "Small creatures queue at a **knot-hole with a brass grille**. A notice gives the rate for nuts."
    hidden: "They will bury anything, anywhere, beyond all finding. They remember about four deposits in five."
    secret: "A forgotten one lies at {there}: a {crown|lich's soul jar}. The depositor is expected."
    echo: "Frantic squirrels from {here} are digging up the {ground} at random. They offer nuts for help."

  - name: "The Leaf Mould Sleeper"
    when: wooded
    who: "timber merchant"
    landmark: "The ground **rises and falls** under the trees, four times a minute. The trunks lean apart and together."
    hidden: "An acre of forest is growing on something's back. Its ear is a pit, with a ladder."
    secret: "It follows suggestions whispered in its sleep, a few steps at a time. {person} has been moving it towards his rival's land."

  - name: "The Woodwose School"
    when: wooded
    to: living, not small
    landmark: "Hairy wild folk sit on logs before **a slate**. A captive in spectacles is teaching them to say 'good evening'."
    hidden: "They want to go to market without being shot. They need clothes, and someone to practise on."
    secret: "A first pupil went to {there} a month ago, and has been made {constable|schoolmaster}. He wants to come home."
    echo: "The new {constable|schoolmaster} shaves four times a day, and gazes longingly towards {here}."

  - name: "The Talking Fruit"
    when: wooded
    to: any
    landmark: "A tree bears **fruit shaped like human heads**, which murmur as they ripen. Windfalls lie about, complaining."
    hidden: "A ripe one speaks any language and lasts nine days. It must be kept from wasps."
    secret: "They turn spiteful as they go soft, and mistranslate. An envoy took one to {there} last week."
    echo: "Peace talks are going badly in a tent. The interpreter is a brown, oozing fruit from {here}."
    rumour: "They grow interpreters on a tree at {here}."
    truth: true

  - name: "The Dark Acre"
    when: wooded
    landmark: "The canopy closes so tightly that **noon is midnight** beneath. Pale people are having a picnic."
    hidden: "They are vampires on holiday, and under truce. They ask wistfully what the weather is like."
    secret: "One rotten bough holds the roof together. Their host will pay 200 gp for a discreet tree surgeon."
    rumour: "No harm has ever come to anyone in the dark at {here}."
    truth: partly

  - name: "The Pollard Giants"
    when: wooded
    to: wild
    landmark: "A row of **knuckled trunks** lines a bank, each like a raised fist. A man with a saw hurries between them."
    hidden: "They are fists. The fingers must be lopped every year, before they are long enough to dig with."
    secret: "He is three years behind, his mate having gone off to {there}. One wrist is already showing."
    echo: "A drunk with a pruning saw lies among the {plants}, screaming about fingers. He will not return to {here} alone."

  - name: "The Hunter's Seat"
    when: wooded
    landmark: "A skeleton sits in a **high seat**, bow drawn, aiming down a ride. Moss has grown over the string."
    hidden: "He swore not to loose until the great {stag|boar} came by. It has gone round behind him for years."
    secret: "It is old now, and would like to oblige him, if someone will see that its herd is looked after."

  - name: "The Cuckoo Pen"
    when: wooded
    to: wild
    landmark: "Villagers are building **a high fence round a tree**, to keep a bird in and so keep summer for ever."
    hidden: "It is working. Inside, the fruit is always ripe and nobody has aged since they began."
    secret: "The missing winters are piling up at {there}, {way}. The fence lacks only a roof."
    echo: "Snow lies ten feet deep on a single acre, and is spreading. A warm wind blows from {here}."
    rumour: "Some fools at {here} are trying to fence in summer, and of course it does nothing."
    truth: partly

  - name: "The Potash Camp"
    when: wooded
    who: "ash-master"
    landmark: "Grey workers boil **wood ash** in iron pots. Behind them the stumps stretch out of sight; ahead stands one untouched tree."
    hidden: "Everyone sent to fell it has come back with a good reason for doing it tomorrow."
    secret: "A sprig of it makes anyone put off anything. {person} will pay 60 gp to a person with no imagination."

  - name: "The Honey Fungus Line"
    when: wooded
    landmark: "A **ring of dead trees**, miles round, is marked by yellow toadstools. Inside it the forest is young."
    hidden: "The fungus is one creature, and feels every footstep. It flashes green where strangers are walking."
    secret: "A woodward reads the flashes, and sells them to robbers. A trench a yard deep blinds it."
    rumour: "Robbers always know where you are near {here}, because the toadstools tell them."
    truth: true

  - name: "The Lantern Fruit"
    when: wooded
    landmark: "**Glowing gourds** hang along a path, lighting it all night. Someone has been picking them from the far end."
    hidden: "A picked gourd shines for a week. The vine grows them to lure travellers past a certain hole, safely."
    secret: "The thing in the hole has been paying boys to pick them."
    rumour: "The lights at {here} lead travellers to their deaths."
    truth: false

  - name: "The Termite Copy"
    when: wooded
    to: living
    landmark: "A **woodcutter's cottage** stands perfect in a clearing, with its axe and bucket. A finger goes straight through the wall."
    hidden: "Insects have eaten everything but the paint. The woodcutter, at the table, is the same."
    secret: "They left in a load of his timber, for {there}. The carter can still be overtaken."
    echo: "New timber from {here} is expected for the granary. The sample plank weighs nothing, and ticks."

  - name: "The Elders' Trunk"
    when: wooded
    landmark: "A carver works on **a living trunk**, cutting one face above another. The lower faces are giving advice."
    hidden: "Each holds a dead elder's wits. The lowest and wisest is being overgrown by {plants}."
    secret: "The elders cannot face eternity under the dying chief. They offer a buried hoard for the carver's chisels."

  - name: "The Drunkard's Grove"
    when: wooded
    to: wild
    landmark: "Trees lean **in all directions**, and one is lying down. The air smells like the morning after a wedding."
    hidden: "A smugglers' cellar is leaking beneath. The sap is now brandy, and the trees fight."
    secret: "Twelve sound casks remain, owed to a dangerous woman at {there}. The trees will not give them up."
    echo: "A smuggler in a hide of {material} offers 10 gp a cask for brandy recovered from {here}."

  - name: "The Witch's Broom"
    when: wooded
    landmark: "A tree carries **one huge tangle of twigs**, like a nest. A pair of striped stockings sticks out of it."
    hidden: "She flew into it in fog, and the tree has grown round her. She is extremely cross."
    secret: "She offers three curses for her release, and is too proud to mention that she has only one left."
    rumour: "A witch crashed at {here} last autumn, and is still swearing."
    truth: true

  - name: "The Log Coffins"
    when: wooded
    to: living
    who: "waker"
    landmark: "**Hollowed trunks** stand upright in rows, their lids grown shut. Each has a name and a date some years ahead."
    hidden: "People book a century's sleep here. {person} waters them, and knocks when it is time."
    secret: "One sleeper, due today, owns most of {there}. The occupiers have paid for the knock to be forgotten."
    echo: "Everyone is jumpy about the date. An old deed, and its owner, are due out of storage at {here}."

  - name: "The Sentinel Web"
    when: wooded
    landmark: "**Silk threads** run from every trunk to one hammock, where a blind woman lies with her toes among them."
    hidden: "She feels everything that moves for six miles, and sells it at 2 gp a question."
    secret: "Something heavy has been standing just behind the party since yesterday. She charges extra for that."
    rumour: "The old woman at {here} turns into a spider after dark."
    truth: false

  - name: "The Leaf Money"
    when: wooded
    to: living
    landmark: "A tree drops **leaves stamped like coins**. A man with a rake is filling sacks and looking over his shoulder."
    hidden: "They pass for gold until the next sunrise, or for a week if kept damp."
    secret: "He bought a farm at {there} with them six days ago, and needs a fast escort anywhere."
    echo: "A farmer who sold up to a man from {here} is showing everyone his gold. It smells of autumn."
    rumour: "Money grows on a tree at {here}."
    truth: partly

  - name: "The Echoing Axe"
    when: wooded
    to: living, not small
    landmark: "**Chopping** sounds from a grove where nobody stands. Now and then a shout is followed by a crash, and nothing falls."
    hidden: "The sounds come from a year ahead. Listeners can pick out voices, and what they are building."
    secret: "They are building siege ladders, and grumbling about the walls of {there}."
    echo: "A woodsman back from {here} insists that a siege is coming next year. He is in the stocks for it."

  - name: "The Moss Tailor"
    when: wooded
    who: "moss-tailor"
    landmark: "**Coats of living moss** grow on wicker dummies. A tailor goes round them with a watering can."
    hidden: "A wearer lying still passes for a log, even to dogs. The coat needs a pint a day."
    secret: "Unwatered, it helps itself. {person} wants three overdue hire coats fetched back, with whatever is in them."

  - name: "The Trunk Road"
    when: wooded
    landmark: "A **fallen giant** lies through the forest, hollow from end to end. Carts go in at the roots."
    hidden: "It is a dry half mile. The inside is ribbed, and slightly narrower than the carters remember."
    secret: "It is a snake that has been lying very still. It closes its mouth once a year, on market day."
    rumour: "The hollow log at {here} is the safest stretch in the forest."
    truth: false

  - name: "The Bower Bird's Loan"
    when: wooded
    to: any
    landmark: "An **avenue of woven twigs** is paved with blue things: glass, beetles, a bishop's glove. A drab bird fusses over it."
    hidden: "It will swap any piece for something bluer. One pebble is a sapphire."
    secret: "It has lately taken a blue flask from {there}, and is working at the stopper."
    echo: "An alchemist searches the {plants} on her knees. A bird from {here} has taken a flask that must not be opened."

  - name: "The Fire Watch"
    when: wooded
    to: wild
    landmark: "A **platform in the tallest tree** has a gong and a bucket. The watcher is paid by the fire."
    hidden: "There have been nineteen this year, all small and handy. A burning glass hangs by her bed."
    secret: "She lit the twentieth at {there} this morning, with a slow match, and has since broken her ladder."
    echo: "A long fuse smoulders towards a heap of oiled rags. The tinderbox beside it is stamped as the property of {here}."

  - name: "The Sloughed Dryads"
    when: wooded
    landmark: "Hollow **women of bark** stand about a glade, split down the back. They are as light as baskets."
    hidden: "Dryads shed them yearly. A person wearing one can walk into any tree and out of its neighbour."
    secret: "The owners regard this much as anyone would regard a stranger in their underclothes."
    rumour: "The women of {here} were all turned to wood for their vanity."
    truth: partly

  - name: "The Raft Builders' Error"
    when: wooded
    to: wild
    landmark: "A **timber raft** two hundred feet long lies lashed among the trees, with a cabin and a cook. It has never floated."
    hidden: "The owner was sold a map showing a great river. The crew draw wages while he waits for it."
    secret: "The map is merely old. A plug at {there} holds the river underground, and could be drawn."
    echo: "A stone bung six feet across is set in the {ground}, rumbling. A dry channel leads towards {here}."

  - name: "The Heartwood Surgeon"
    when: wooded
    landmark: "A tree has been **opened like a cupboard**. A woman in an apron is lifting something red and beating into it."
    hidden: "She lodges hearts in trees for 300 gp. The client cannot be killed, or care about anything."
    secret: "A murderous {bailiff|captain} has his in the third tree along. Sworn to silence, she keeps nodding at it."
    rumour: "There are men walking about whose hearts are kept at {here}."
    truth: true

  - name: "The Hornets' Paper"
    when: wooded
    to: ruin, not forgotten
    landmark: "A **grey nest** as big as a house is streaked with lines of writing. The hornets have been chewing up a library."
    hidden: "Whole paragraphs survive. They can be read from a ladder, on cold mornings, very quietly."
    secret: "Half a spell is legible. The rest of the books are at {there}, and going at a shelf a week."
    echo: "Hornets stream from a cellar towards {here}, each with a scrap of page. Three shelves are still untouched."

  - name: "The Climbing Boys"
    when: wooded
    landmark: "**Notched poles** lead up to nests and hives. A foreman sends up children, who wear numbers."
    hidden: "They have built a town up there, and send down just enough honey to avert suspicion."
    secret: "They cut the poles tonight. They need one adult to come up and be responsible for the {stove|baby}."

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

  - name: "The Tree's Will"
    when: wooded
    landmark: "Foresters in **black armbands** sit round a dying tree. It is dictating its will, by creaks."
    hidden: "It leaves its trunk for a cradle, its shade to the {beasts}, and its grudge to any taker."
    secret: "Whoever accepts the grudge gains bark-hard skin, and must ruin a certain sawmill within the year."

  - name: "The Last Yard"
    when: wooded
    landmark: "Two old men on opposite trees coax **two aerial roots** towards each other over a gulf of briars. A yard remains."
    hidden: "Their grandfathers began it. They have now quarrelled, and each is steering slightly left."
    secret: "Each would give way if told that the other had. The far tree holds the family's {savings|beehives}, cut off for sixty years."

  - name: "The Stolen Shade"
    when: wooded
    to: wild
    landmark: "One tree stands in full sun and **casts no shadow**. The ferns beneath are scorched, and it droops with shame."
    hidden: "Tack holes run round its foot. It drops a healing fruit for anyone who promises to help."
    secret: "The shadow was rolled up and sold, and is pegged out at {there}, {way}."
    echo: "A tree's shadow, stolen from {here}, lies on the {ground} with no tree. A fat man is asleep in it."

  - name: "The Boar Spear Inn"
    when: wooded
    landmark: "A shack is built round **a spear stuck through a tree**. The other end still has the boar on it, alive."
    hidden: "It is unkillable, and has been pinned for eighty years. The landlord serves bacon daily."
    secret: "The shaft is nearly worn through. The boar has memorised every customer."
    rumour: "The bacon at {here} never runs out."
    truth: true

  - name: "The Miser's Jay"
    when: wooded
    to: ruin, not forgotten
    landmark: "Saplings spell out **a row of numbers** across a clearing. A one-eyed bird is planting another."
    hidden: "It was a miser's familiar, and is recording the combination of his vault before it forgets."
    secret: "The vault is at {there}. Deer have eaten the third figure, which was either a three or an eight."
    echo: "A vault with five numbered dials has a scorched skeleton before it. Its note says 'Ask the bird at {here}'."
