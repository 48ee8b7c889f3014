landmarks:
  - name: "The Rocking Stone"
    when: high
    who: "stone-minder"
    landmark: "A **boulder** as big as a barn is balanced on a crag, and sways at a touch. A basket for contributions hangs beside it."
    hidden: "{person} collects a fee from those below for not pushing it."
    secret: "It cannot fall: a chain runs through it, down to a buried {giant|dragon} who is tugging. The chain is rusting."
    rumour: "A child could push the stone at {here} down on the whole valley."
    truth: partly

  - name: "The Goat Toll"
    when: high
    to: wild
    landmark: "A **billy goat** holds a narrow ledge against all comers. A troll sits at the bottom of the drop, nursing its head."
    hidden: "The troll offers 40 gp to have its crossing back. The goat accepts {cabbages|hats}."
    secret: "The goat has two bigger brothers at {there}, {way}, and they hear of everything."
    echo: "Two goats, the size of a pony and a cart-horse, await news of their brother at {here}."

  - name: "The Hermit's Queue"
    when: high
    to: any
    landmark: "A **line of people** winds up a crag to a cave. Some have built huts, and one sells places."
    hidden: "The sage answers one question a day. Those near the front have become quite wise themselves."
    secret: "The sage has retired to {there}. Each visitor finds the cave empty, thinks a while, and comes out satisfied."
    echo: "A contented old bean-grower answers any question, provided nobody tells the people at {here}."
    rumour: "The sage at {here} has never sent anyone away unsatisfied."
    truth: partly

  - name: "The Knockers' Shift"
    when: high
    to: wild
    landmark: "An **abandoned mine** has a row of tiny pasties on a shelf inside the entrance. Tapping comes from below."
    hidden: "The tappers lead anyone who feeds them to {tin|silver}, and knock thrice before a collapse."
    secret: "They have been knocking thrice for a week, and mean the whole hill. It will fall towards {there}."
    echo: "Small grey miners with bundles on sticks are leaving {here}, and advise against camping at this spot."

  - name: "The Rope Bridge Wedding"
    when: high
    who: "mule-hirer"
    landmark: "Two families are **plaiting a new bridge** from opposite sides of a gorge. The old one hangs by a strand."
    hidden: "Someone must carry the first line over. The fee is {20 gp|a heifer} and a seat at the feast."
    secret: "One cable has been plaited round a rotten core by {person}, who makes a living from the long way round."

  - name: "The High Nursery"
    when: high
    to: living
    landmark: "A **nest** as wide as a threshing floor juts from a cliff. A line of small washing hangs from it."
    hidden: "A nursemaid was carried off to mind the chicks, and lowers notes asking for {soap|thread}."
    secret: "They fledge next week and obey her. She lends them as mounts to whoever collects her wages from {there}."
    echo: "A household owes three years' pay to a nursemaid, last seen airborne over {here}."
    rumour: "The great birds at {here} keep a servant."
    truth: true

  - name: "The Waterfall Door"
    when: high
    to: wild
    landmark: "A thin **waterfall** drops past a ledge. A worn notice reads 'There is nothing behind this waterfall'."
    hidden: "There is a cave, with a second notice: 'Well, there is nothing under the floor.'"
    secret: "Under the floor sits a dwarf who cannot lie convincingly. He denies that 300 gp is hidden at {there}."
    echo: "A slab is inscribed 'Not a vault', in the same lettering as the notices at {here}."

  - name: "The Quarried Face"
    when: high
    who: "mason"
    landmark: "Half a **gigantic face** is carved in a cliff. Scaffolding covers the nose, which has clearly been altered several times."
    hidden: "It is recut for each new ruler. The mason, {person}, pays well for early political news."
    secret: "Whoever it resembles comes to power within a year. The mason has just realised, and takes commissions."
    rumour: "The cliff at {here} always looks like whoever is in charge."
    truth: true

  - name: "The Falling Stones"
    when: high
    landmark: "**Pebbles** drop from a cliff at regular intervals, each wrapped in a leaf. There is a sizeable heap."
    hidden: "Every leaf is pricked with the words 'Up here'. The oldest have rotted to lace."
    secret: "A {knight|alchemist} lives on a ledge, eating eggs, beside a gold idol too heavy to climb down with."

  - name: "The Giants' Skittles"
    when: high
    to: wild
    who: "pin-setter"
    landmark: "Nine **stone pillars** stand at the end of a long smooth valley. Travellers' paths keep well up the sides."
    hidden: "Someone resets them after every thunderstorm. The pin-boy, {person}, wants a night off and pays 15 gp."
    secret: "The giants bet heavily, and one offers 200 gp to have a pillar cemented. The lost ball is at {there}."
    echo: "A stone ball, twelve feet high, with three finger holes, has rolled here from {here}."

  - name: "The Knotted Ridge"
    when: high
    to: any
    landmark: "**Ropes** run from post to post along a ridge, with knots that can be read by hand in fog."
    hidden: "The knots give directions, and also gossip. One rope has been retied to lead off the edge."
    secret: "It was meant for a {rent collector|bride's father}, due from {there} tomorrow. The knots confess as much, further along."
    echo: "A short-sighted traveller wants company for tomorrow's walk over {here}, having made some enemies."

  - name: "The Hot Ledge"
    when: high
    landmark: "A **steaming pool** fills a shelf above a long drop. Bears and {beasts} sit in it up to their chins, eyes closed."
    hidden: "An hour's soak heals sprains. Newcomers must take the place nearest the edge."
    secret: "It is heated by a chained fire spirit, who offers {a ruby|a flaming brand} for release. The bathers would object."
    rumour: "Bears and deer share a hot bath at {here}, and there is room for more."
    truth: true

  - name: "The Bandits' School"
    when: high
    to: any
    who: "retired bandit"
    landmark: "**Straw travellers** stand along a defile. Youths leap out at them from the rocks, while an old woman gives marks."
    hidden: "{person} pays real travellers 3 gp to be practised on, with everything returned afterwards."
    secret: "The final examination is real, and set for {there}, {way}. She sells the date to either side."
    echo: "Six nervous young bandits from {here} are rehearsing their lines behind a heap of {material}."

  - name: "The Ore Slide"
    when: high
    to: wild
    landmark: "A polished **stone chute** runs from a high adit down out of sight. Sheepskins are piled at the top."
    hidden: "Things sent down arrive somewhere, for the skins come back with payment pinned on."
    secret: "It ends at {there}, {way}, in a goblin smelter's hopper. There is a handhold just before the end."
    echo: "Goblins run a smelter at the foot of a chute from {here}, and complain about deliveries."

  - name: "The Cairn Builders"
    when: high
    to: living
    who: "sightseer"
    landmark: "Hundreds of **little cairns** cover a summit. Each morning there is one more than there were visitors."
    hidden: "Knocking one over makes its builder stumble, wherever they are. Some have been carefully propped."
    secret: "An assassin, {person}, is waiting for a signal that a certain person at {there} is on a ladder."
    echo: "A roofer who once built a cairn at {here} is being watched by someone with a mirror."
    rumour: "Build a cairn at {here} and you will never fall."
    truth: partly

  - name: "The Split Crag"
    when: high
    landmark: "A **cleft** runs through a crag from top to bottom, just wide enough to walk. The walls are stained at chest height."
    hidden: "It claps shut on anyone carrying {stolen goods|a drawn blade}, and takes a minute to reopen."
    secret: "A thrown object triggers it. Flattened gold worth 180 gp is stuck to the walls, well inside."
    rumour: "Honest folk can walk through the rock at {here}; others come out thinner."
    truth: true

  - name: "The King's Easement"
    when: high
    landmark: "**Steps** spiral up a pinnacle to a small stone privy, with the finest view in {province}."
    hidden: "A king had it built. Three centuries of visitors have written on the walls, including spies."
    secret: "He dropped the great seal down it. It lies on a ledge sixty feet below, and is still valid."
    rumour: "A king lost something at {here} and was too ashamed to send for it."
    truth: true

  - name: "The Landslip Farm"
    when: high
    landmark: "A **farmhouse** of {material}, with garden and hens, has slid down a slope and stopped on top of another farm's field."
    hidden: "One farmer owns the surface and the other what lies beneath. Both want an arbitrator."
    secret: "The scar above has exposed a tomb door. Neither has looked up, and its owner holds the oldest title."

  - name: "The Raven Inquest"
    when: high
    to: any
    landmark: "**Ravens** line a ledge above a dead climber. They have laid out his belongings in a row, and are arguing."
    hidden: "They speak a little, and will trade each item for an explanation of what it is for."
    secret: "They saw him {pushed|cut loose}, by someone now at {there}, and can do the voice."
    echo: "A newly rich partner of a man lost at {here} throws stones at every raven."
    rumour: "The ravens at {here} saw a murder and will tell you about it."
    truth: true

  - name: "The Rope Reader"
    when: high
    to: living
    landmark: "A woman on a ledge is unpicking **old climbing ropes**, and laying the strands out in order."
    hidden: "She can tell how any rope failed. She sells tested ones at 15 gp, and none has broken."
    secret: "Three from {there} had the same rotten core, hidden under good hemp. She wants the maker brought to hang on one."
    echo: "A ropemaker undersells everyone, and has had three customers fall near {here}."

  - name: "The Eagle Stone"
    when: high
    landmark: "A **hollow stone that rattles** lies in an eagle's nest, in plain view, above an overhang."
    hidden: "Tied to the thigh, it brings any birth safely. Midwives pay 120 gp, or 10 gp for a loan."
    secret: "The eagle lends it for a lamb, and comes for it on the third day, wherever it is."
    rumour: "The eagle at {here} has a stone that saves women in childbed, and can be bargained with."
    truth: true

  - name: "The Slate Gang"
    when: high
    to: ruin, not forgotten
    landmark: "**Rock-men** hang on chains across a quarry face, singing in harmony. They stop whenever a stranger joins in."
    hidden: "They find flaws by ear, and a certain chord splits any stone. It needs four voices."
    secret: "Their bass has been kidnapped to {there}, by thieves who have three singers and a vault in mind."
    echo: "Three thieves and a roped quarryman from {here} practise a chord before a stone door."

  - name: "The Upside Cave"
    when: high
    landmark: "A cave has **stalagmites on the roof** and a pool up there too. Bats stand about on the floor."
    hidden: "Inside, things fall upward. The ceiling is littered with coins from visitors' pockets."
    secret: "A stone from here keeps the habit. A sackful cancels a person's weight; two sackfuls have never come back."
    rumour: "Hold on to your purse at {here}, for it will fall up."
    truth: true

  - name: "The Last Stand"
    when: high
    to: living, not small
    landmark: "A **narrow place** between two rocks is held by a skeleton in armour, who challenges everyone in a tired voice."
    hidden: "He is covering a retreat, and asks whether the others got away."
    secret: "They reached {there}, and founded families. Shown proof, he lies down and leaves {a shield that cannot be pushed back|a sword that never tires}."
    echo: "Every family here lays a spare place for the one who stayed behind at {here}."

  - name: "The Chair Porters"
    when: high
    to: living, not small
    who: "chair-porter"
    landmark: "**Porters with chairs** on their backs wait at the foot of a steep climb. Passengers ride facing backwards, for 2 gp."
    hidden: "The oldest, {person}, has carried every notable in {province}, and heard them pray."
    secret: "Last week one passenger went up and a different person came down in the same clothes, bound for {there}."
    echo: "A {magistrate|treasurer} came back from {here} two inches taller, and the household dog hates him."

  - name: "The Ringing Scree"
    when: high
    to: wild
    landmark: "A slope of **grey stones** clinks like coin underfoot. Holes have been dug all over it, and abandoned."
    hidden: "Every stone, broken open, shows the faint print of a king's head."
    secret: "It is a petrified hoard. Each tear of the gorgon responsible, now at {there}, restores a handful."
    echo: "A veiled woman, formerly of {here}, keeps stone {beasts} and has not cried for centuries."
    rumour: "The whole hillside at {here} is made of money."
    truth: partly

  - name: "The Wind Gap"
    when: high
    to: wild
    landmark: "A **notch** in the ridge funnels such a gale that travellers cross on hands and knees. Lead overshoes are for hire."
    hidden: "Those who spread a cloak are carried off, and a few have done it twice on purpose."
    secret: "They land softly at {there}, {way}, provided they weigh less than a calf. Armour falls short."
    echo: "A mound of cut {plants} is kept here to catch people blown from {here}; tips are expected."

  - name: "The Long Flue"
    when: high
    to: living
    who: "smelter"
    landmark: "A **smelter's flue** runs up the hillside for half a mile. Children crawl out of it, grey with glittering dust."
    hidden: "They scrape silver from the inside. Their master, {person}, believes himself to be made of glass."
    secret: "He will sign anything if threatened with a spoon. The fumes come from one cheap ore, sold knowingly from {there}."
    echo: "An ore dealer holds his breath near his own stock, all of it bound for {here}."

  - name: "The Trolls' Roof"
    when: high
    who: "roofer"
    landmark: "Three **stone trolls** stand around a cold cooking pot. Someone has been building a roof over them."
    hidden: "A week of unbroken shade will revive them. The roof lacks only a few slates."
    secret: "The builder, {person}, was raised by them. They know where 400 gp is buried, and will wake hungry."
    rumour: "The trolls at {here} are stone for good, and safe to picnic under."
    truth: false

  - name: "The Border Hut"
    when: high
    landmark: "A **hut** on the crest has a line painted through it, across the table and the bed. Two customs officers share it."
    hidden: "They have been married for years, and confiscate things from each other."
    secret: "Both realms fell long ago. Their storeroom holds decades of seized {spices|spellbooks}, released on production of any plausible form."

  - name: "The Stone Harvest"
    when: high
    to: wild
    landmark: "**Round boulders** bulge from a cliff like eggs. One drops out every thirty years, and a crowd has gathered."
    hidden: "Each holds something alive: so far a toad, a {lamb|swan} and an abbot. Bets are being taken."
    secret: "The last one rolled to {there} unopened. It holds this one's mate; together they are griffins, and trainable."
    echo: "A round boulder from {here} lies in the {plants}, humming. It has a fresh crack."
    rumour: "The cliff at {here} lays eggs, and one is due."
    truth: true

  - name: "The Drovers' Leap"
    when: high
    who: "goatherd"
    landmark: "Two **crags** lean together over a drop, with a gap of twelve feet. Each has a hoofprint cut in it."
    hidden: "Whoever jumps it is, by custom, safe from pursuit for a day. Many purses lie below."
    secret: "A pane of unbreakable glass bridges the gap, a yard to the left. {person} sells this fact for 25 gp."
    rumour: "A goatherd at {here} can walk on air, and will teach you for money."
    truth: partly

  - name: "The Cloud Shearing"
    when: high
    to: living, not small
    landmark: "Shepherds on a summit **comb passing mist** with long rakes, and wind it onto spindles."
    hidden: "A cloak of it weighs nothing and hides the wearer in any haze. It costs 90 gp."
    secret: "The shorn clouds cannot rain. Farmers from {there} are climbing up tonight with flails."
    echo: "Only thin, bald clouds arrive from {here}, and the farmers are meeting about it."
    rumour: "They spin the clouds into wool at {here}."
    truth: true

  - name: "The False Summit"
    when: high
    landmark: "A **cairn** on a high shoulder bears a plaque: 'Nearly there.' Another is visible above, and another above that."
    hidden: "The climb goes on as long as anyone keeps hoping. Going down takes ten minutes."
    secret: "Whoever honestly gives up finds the top, and a spring that cures {despair|ambition}. A bottle is worth 100 gp."
    rumour: "Nobody has ever reached the top of {here}, and nobody can."
    truth: partly

  - name: "The Odd Boots"
    when: high
    landmark: "A **ladder** leads down a crevice, beside a table of labelled boots. A coroner sits there, waiting for the rest."
    hidden: "Something below returns one boot per explorer, polished. Six have come up."
    secret: "A lonely cobbler spirit keeps the explorers for fittings. It would swap them all for someone with unusual feet."

  - name: "The Mountain's Tooth"
    when: high
    to: wild
    landmark: "A **white pinnacle** has a black hole in its side. The ground shudders whenever the wind blows into it."
    hidden: "The tremors are getting worse. Miners estimate that two tons of lead would fill it."
    secret: "An earlier filling, of gold, was stolen and is hidden at {there}. Replacing it earns a pass opened anywhere."
    echo: "A sheep-sized lump of gold, prised from {here}, lies under {material}. Its exhausted thieves sleep nearby."

  - name: "The Summer Dairy"
    when: high
    landmark: "A **hut** of {material} stands on a high pasture. A life-sized straw woman sits at the table, with a bowl before her."
    hidden: "The three herdsmen made her for company. They whisper that she has started eating."
    secret: "She will keep one of them when the herd goes down. She would settle for a name and wages."
    rumour: "The herdsmen at {here} have a new dairymaid, and nobody saw her go up."
    truth: true

  - name: "The Plumb Line"
    when: high
    to: wild
    landmark: "A **brass weight** hangs from a gallows on a hillside, pulling distinctly sideways. A scholar measures the angle."
    hidden: "Something very heavy is inside the hill. A second reading from elsewhere would fix the spot."
    secret: "Her assistant took that reading at {there}, worked out that the mass is gold, and stopped reporting."
    echo: "A scholar's assistant from {here} is buying pickaxes from passers-by, and hiding a page of figures."

  - name: "The Arrow Cliff"
    when: high
    landmark: "Thousands of **arrows** stick in a crack high on a cliff. Passing warriors each shoot one for luck."
    hidden: "Those that miss lie at the bottom, free for the taking. One up there has {gold|crimson} feathers."
    secret: "That one always returns to its quiver, unless wedged. It is also all that holds the overhang up."
    rumour: "An arrow that cannot be lost is stuck in the cliff at {here}."
    truth: true

  - name: "The Mountain's Grudge"
    when: high
    who: "stubborn householder"
    landmark: "A **wedge-shaped wall** protects a hut of {material} from falling rocks. Boulders are heaped against it, each with a date painted on."
    hidden: "They are plainly aimed. The householder, {person}, once called the mountain a hill."
    secret: "An apology must be shouted from the top, by the offender, who is ninety and will need carrying under fire."

  - name: "The Smugglers' Cows"
    when: high
    to: any
    landmark: "**Cattle** cross a high saddle unattended, in single file, wearing felt shoes. Each is remarkably fat on one side."
    hidden: "They carry {lace|brandy} under false hides, 30 gp's worth apiece, and know the way."
    secret: "The receivers at {there} count them in. Walking bent among them passes every watch-post unseen."
    echo: "Two people with a lantern wait nightly for cattle from {here}, and unbutton their false flanks."

  - name: "The Oracle Crack"
    when: high
    to: living, not small
    landmark: "Sweet **fumes** rise from a crack in a ledge. A goat stands over it, speaking in verse."
    hidden: "Its prophecies are accurate, but concern only matters of interest to goats."
    secret: "It foretells fine grazing in the streets of {there} by next year. A person who inhales learns why, and faints."
    echo: "The council wants a discreet party to ask the goat at {here} a follow-up question."
    rumour: "A goat at {here} foretells the future and has never been wrong."
    truth: true

  - name: "The Hermits' Net"
    when: high
    landmark: "A **net on a rope** hangs down a sheer pinnacle from a deserted hermitage. The windlass above still turns when anyone gets in."
    hidden: "The rope is replaced only when it breaks. A date on the net is sixty years old."
    secret: "A trained bear works the windlass, and expects {honey|fish}. The library behind it is worth 450 gp."
    rumour: "The hermits of {here} are alive and well, and haul visitors up themselves."
    truth: false

  - name: "The Ochre Wound"
    when: high
    to: wild
    landmark: "A **red pit** is gouged in a hillside. Diggers, scarlet from head to foot, leave it walking backwards and brushing out their tracks."
    hidden: "The paint turns one blow, then flakes off. A coat costs 20 gp."
    secret: "It is the scab of something buried, which follows forward-facing footprints. A careless thief has led it to {there}."
    echo: "A red-stained thief from {here} is stranded on a boulder while the {ground} heaves around it."
    rumour: "Red paint from {here} makes a man proof against every blade."
    truth: partly

  - name: "The Lantern Walkers"
    when: high
    landmark: "A line of **empty lantern hooks** follows a dangerous ledge. At dusk, lights appear on them one after another."
    hidden: "The dead lamplighter still does the round, but misses the hook at the worst corner."
    secret: "That is where she fell. Bring up her bones, and she will light her rescuers through any one darkness."
    rumour: "Follow the lights at {here} and you cannot miss your footing."
    truth: partly

  - name: "The Fossil Ladder"
    when: high
    to: wild
    landmark: "A **spine** of stone vertebrae climbs a cliff, making a convenient stair. The skull at the top is used as a shelter."
    hidden: "The campfires have been warming it. Lately the lowest steps have begun to wag."
    secret: "It wants its missing thighbone, now a bridge at {there}, and will carry whoever fetches it for a month."
    echo: "A footbridge over a gully is one stone thighbone, which twitches when fires are lit at {here}."

  - name: "The Tarn of Swords"
    when: high
    to: any
    landmark: "A **black pool** under a crag is paved with bent swords. A sodden arm occasionally throws one back."
    hidden: "She is tired of being given them, and would like {a comb|a cake} for once."
    secret: "For a thoughtful present she lends the only good one. Its last borrower, at {there}, is years overdue."
    echo: "A retired hero will not go near water, even to wash, because of something borrowed at {here}."
    rumour: "Throw your sword in the pool at {here} and you get a better one back."
    truth: false

  - name: "The Gorge Chain"
    when: high, river
    landmark: "A **great chain** hangs across {river} where it leaves the rocks. Drift timber and one furious raftsman are piled against it."
    hidden: "The toll-keeper has died with the winch locked. The jam is raising the water hourly."
    secret: "Loosed all at once, it will wreck everything below. The key is in the keeper's {pet otter|coffin}."

  - name: "Wheelwright's Bend"
    when: high, road
    to: living
    who: "wheelwright"
    landmark: "The road doubles back above a drop, at a **wall built from wrecked carts**. A wheelwright has set up shop just below."
    hidden: "{person} also deals in spilled goods, and the bend is oddly slippery for the weather."
    secret: "The grease comes from {there}, on a standing order. Tomorrow's coach carries the wheelwright's own daughter, unannounced."
    echo: "A chandler wonders why a wheelwright at {here} needs a barrel of lard every week."

  - name: "The Egg Cliffs"
    when: high, coast
    landmark: "Cliffs drop sheer into {water}, white with nesting birds. **Iron stakes** line the top, and one rope is jerking wildly."
    hidden: "The egger on it has found a cave, and something in the cave has found the egger."
    secret: "It is a marooned pirate, trying to climb up him. She will trade a chart for the rope."
    rumour: "Smoke comes out of the bird cliffs at {here}, halfway down."
    truth: true
