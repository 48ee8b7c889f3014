landmarks:
  - name: "The Last Brewer"
    when: heatherland
    to: wild
    landmark: "An old woman stirs a vat of **heather ale** behind a turf wall. A lord's spy lies watching her from the heather."
    hidden: "A pint banishes fear until morning, and costs 5 gp. She alone has the recipe, and is coughing."
    secret: "She will teach whoever fetches her son from {there}, where he preaches against her."
    echo: "A wandering preacher rails against ale, and against his own mother. He was raised at {here}."
    rumour: "The best ale in the world will die with the old woman at {here}."
    truth: true
    subjects: [ale, recipe]

  - name: "The White Sprig"
    when: heatherland
    who: "heather-seller"
    landmark: "A patch of **white heather** grows inside a ring of broken carts, graves and lightning scars."
    hidden: "Each sprig gives one stroke of luck, drawn from whoever is standing nearest."
    secret: "{person} sells them at 10 gp, and embraces each buyer with a sprig in her sleeve. Three have died on the way home."
    rumour: "White heather from {here} is lucky for everyone who touches it."
    truth: partly
    subjects: [luck, heather]
    wants: "to embrace every customer"

  - name: "The Beaters"
    when: heatherland
    landmark: "A **line of white flags** is advancing over the moor, a mile long, with a noise of sticks. Hares and deer run before it."
    hidden: "Nobody is holding the flags. They drive everything towards a row of turf butts, where six elves wait with bows."
    secret: "Whoever turns and breaks through the line is invited to shoot tomorrow, and given a bow worth 600 gp. Tomorrow's drive takes in a farm."
    subjects: [hunt, elf]
    gp: 600
    after: "A row of **turf butts** faces the moor, with white flags stacked behind. The drive is held at each new moon."
    foes: [{creature: elves, number: 6, name: "Elves in the butts", but: [shoots]}]
    hoard: "none"

  - name: "The Skep Train"
    when: heatherland
    to: wild
    landmark: "Two hundred **straw hives** stand on sledges among the bloom. Their drover has taken her boots off and sat down."
    hidden: "Heather honey sets so stiff that things can be hidden in it. Every tenth skep is heavy."
    secret: "They hold {arrowheads|forbidden books} for rebels near {there}. No customs man has yet put his hand in."
    echo: "Rebels wait in a hollow for the next hives from {here}, and mistake the party for the drovers."
    subjects: [honey, rebel]
    after: "Rows of **flat stones** show where the hives stand each summer. One skep has been left, and it is heavy."

  - name: "The Besom Yard"
    when: heatherland
    to: wild
    who: "broom-squire"
    landmark: "**Heather brooms** stand in stooks round a hut. Several are tethered, and one is straining at its rope."
    hidden: "About one in a hundred flies. {person} considers these faulty, and burns them every month."
    secret: "They were cut from a witch's grave, and sooner or later all fly to her unfinished business near {there}."
    echo: "Riderless brooms from {here} are sweeping one spot, and have worn down to the lid of something."
    rumour: "The broom-maker at {here} is head of all the witches in the country."
    truth: false
    subjects: [broom, witch]
    tone: comic
    wants: "brooms that stay on the ground"

  - name: "The Adder Stone"
    when: heatherland
    landmark: "In a sunny hollow, **hundreds of adders** are knotted into a ball, blowing a bubble of froth between them."
    hidden: "It hardens into a glass ring that wins any lawsuit, and would fetch 200 gp. It must be caught before it touches ground."
    secret: "The snakes chase a thief until he crosses running water. The nearest is a mile off, and a rival has the only horse."
    rumour: "No one who carries a ring from {here} has ever lost in court."
    truth: true
    subjects: [adder, lawsuit]
    gp: 200
    climates: [mild, hot]
    foes: [{creature: crawling-swarm, number: 2, name: "Knots of adders", but: [venomous], layer: landmark, peaceful: true}]

  - name: "The Muirburn Chequer"
    when: heatherland
    landmark: "The heather has been burnt in **squares**, black and purple, eight by eight. Standing stones occupy some of them."
    hidden: "Two lairds are playing for a valley, at one move a year. Both are short of pawns."
    secret: "Anyone who camps on a square is legally a piece, and will be taken at dawn by a man on a horse."
    subjects: [chess, laird]
    tone: comic
    foes: [{creature: knight, name: "Laird's horseman", but: [mounted], layer: secret, peaceful: true}]

  - name: "The Gorse Kiss"
    when: heatherland
    to: living, not steading, not lair
    landmark: "One gorse bush stands in a walled pen, with **a single yellow flower** left on it. Young couples watch it anxiously."
    hidden: "Kissing is lawful hereabouts only while gorse is in bloom. Someone has been picking the buds."
    secret: "It is a father from {there}, with six daughters. He comes at midnight, with tweezers and a mastiff."
    echo: "Six sisters offer their pooled savings for a flowering gorse bush, delivered to {here}. Their father has scratched hands."
    subjects: [gorse, kiss]
    tone: comic
    foes: [{creature: war-dog, name: "Mastiff", layer: secret, peaceful: true}]

  - name: "The Juniper Still"
    when: heatherland
    landmark: "A **bush is smoking**, very slightly. A sheep standing next to it has a man's boots on."
    hidden: "He is the lookout. Beneath is a distillery that has paid no duty in three reigns."
    secret: "The exciseman is their best customer, but retires this week. They need his successor frightened, married or bribed."
    rumour: "The excise smashed the last still at {here} years ago."
    truth: false
    subjects: [still, exciseman]
    tone: comic

  - name: "The Bilberry Mouths"
    when: heatherland
    to: wild
    landmark: "Children with **blue-stained lips** comb the slopes for berries. They stop talking as adults approach."
    hidden: "The berries let anyone under twelve understand birds. The children know everything that happens for miles."
    secret: "The larks say that someone is lying tied up near {there}. No grown person has believed it."
    echo: "A bound and gagged drover lies among the {plants}. Small birds keep flying between him and {here}."
    subjects: [berry, child]
    climates: [cold, mild]
  - name: "The Heather Bed"
    when: heatherland
    landmark: "**Mattresses of springy heather** are laid out in the open, in two rows. A matron tucks in travellers, weather regardless."
    hidden: "One night cures any weariness. Sleepers are woken at dawn with a spade, as they take root <struggle: be held until dug out>."
    secret: "One guest asked not to be called. He is flowering nicely, and his {heirs|regiment} will pay for proof."
    subjects: [bed, root]
    tone: comic
    quiet: true

  - name: "The Nightjar's Wheel"
    when: heatherland
    who: "shepherdess"
    landmark: "A **whirring like a spinning wheel** comes from the heather at dusk. Bundles of raw wool lie on a flat stone."
    hidden: "By morning they are fine yarn. The spinner takes no pay, and must never be given clothes."
    secret: "{person} has knitted it a little coat, out of kindness, and is on her way. Thirty households will be ruined."
    rumour: "Leave wool at {here} overnight and it spins itself."
    truth: true
    subjects: [spinner, coat]
    wants: "to thank the spinner properly"
    foes: [{creature: little-spirit, name: "Spinner", peaceful: true}]
    tone: comic
  - name: "The Adder Queen's Bank"
    when: heatherland
    landmark: "A sunny bank is **carpeted with adders**, all lying with their heads towards a hole. A small gold crown lies before it."
    hidden: "The queen leaves it there while she bathes, at noon. It is worth 700 gp, and its wearer understands every poison."
    secret: "Every adder in the province knows a thief thereafter, and one is in his bed each night <dodge 1d6>. Ash leaves keep them off."
    subjects: [adder, crown]
    gp: 700
    foes: [{creature: crawling-swarm, number: 3, name: "Carpets of adders", but: [venomous, fast], layer: landmark, peaceful: true}]

  - name: "The Whinstone Cist"
    when: heatherland
    landmark: "A moor fire has bared a **stone box**, holding a bearskin bundle. The fur is as fresh as yesterday's."
    hidden: "Inside are a girl's ashes, amber beads worth 110 gp, and a bracelet of woven hair."
    secret: "Whoever wears the bracelet is guarded by the bear. It will not allow them to be touched, even by a surgeon."
    rumour: "A bear's ghost guards whoever wears the bracelet from {here}, and guards them too well."
    truth: true
    subjects: [bear, bracelet]
    gp: 110
    foes: [{creature: bear, name: "Guardian bear", but: [ghostly], layer: secret, peaceful: true}]

  - name: "The Sand Blow"
    when: heatherland
    landmark: "Wind has stripped the heather from a **white sand hollow**. Flint arrowheads stand on little pillars all over it."
    hidden: "Each is still travelling, very slowly, towards the same low mound. Touched, it resumes full speed <dodge 1d6>."
    secret: "They were loosed at something in the mound, which has been backing away for three thousand years and wants a shield."
    rumour: "Elves shoot at anyone who crosses {here}."
    truth: partly
    subjects: [arrow, mound]
    below:
      built: tomb
      fall: war
      way: open
      way_in: "The near side of the mound is open, where the arrows have worn through it."
      secret: {name: "Back Wall", shows: [rubble, bones], seen: "A dry figure is **pressed against the far wall**, with nine arrowheads hanging a hand's breadth from its chest", retold: "The figure has been backing away from the arrows for three thousand years, and wants a shield.", text: "Given one, it confesses to selling its tribe's children, and walks off to do so again. A touched arrowhead flies home; all nine kill it."}
      clues: ["a flint arrowhead that creeps forward, and stings whoever touches it", "a scrap of hide, with a drawing of a shield and a begging hand", "a painted pebble that shows nine archers, a fleeing chief and a line of roped children"]
    foes: [{creature: wight, name: "Thing in the mound", but: [slow, speaks], layer: secret, peaceful: true}]

  - name: "The Rope Walkers"
    when: heatherland
    landmark: "A family twists **heather rope** across half a mile of moor, walking backwards. The far end rises into the sky."
    hidden: "A customer let it down one day with an order for more. Payment slides down weekly."
    secret: "The last payment came with a note reading 'Climb up, quickly, and bring weapons'."
    rumour: "There's a rope at {here} that hangs from nothing."
    truth: true
    subjects: [rope, sky]

  - name: "The Hare's Form"
    when: heatherland
    to: living, not steading, not lair
    landmark: "An **old woman with a bandaged leg** sits in the heather, out of breath. Hounds are giving tongue in the distance."
    hidden: "She admits to having been a hare. She begs to be passed off as somebody's grandmother."
    secret: "She repays it with a charm for speed. She was stealing milk at {there}, and the huntsman's case is just."
    echo: "The cows are dry and the infants hungry. Hounds have chased a milk-stealing hare towards {here}."
    subjects: [hare, witch]
    after: "A **hare's form** in the heather is as long as a woman, and has a bloody bandage in it. She comes back to it most dawns."
    foes: [{creature: witch, name: "Hare woman", but: [wounded], layer: landmark, peaceful: true}, {creature: dog, number: 6, name: "Hounds", layer: landmark, peaceful: true}]

  - name: "The Dyers' Crotal"
    when: heatherland
    who: "ferryman's wife"
    landmark: "Women scrape **grey lichen** from boulders with spoons. Lengths of cloth dry nearby, almost impossible to see against the moor."
    hidden: "The dye always seeks its rock again. A lost wearer need only walk where the coat pulls."
    secret: "In water it seeks the nearest rock, straight down <struggle hard 3d6>. {person} has ordered a coat for her husband, a ferryman."
    rumour: "No one wearing cloth from {here} ever comes to grief."
    truth: partly
    subjects: [dye, husband]
    wants: "a coat for her husband, before the spring floods"

  - name: "The Fiery Cross Relay"
    when: heatherland
    to: wild
    landmark: "A **charred stick** lies on the path, beside a runner clutching his ankle. He holds it out beseechingly."
    hidden: "It summons the clans to war. Whoever touches it must carry it on, or be outlawed."
    secret: "The quarrel was settled yesterday. A second runner, bearing the apology, is asleep near {there}."
    echo: "A messenger snores among the {plants}. His letter would stop a war, if it reached {here} today."
    subjects: [summons, runner]
    after: "A **cairn** marks the place where runners hand on the summons. A charred stick is wedged in the top, and nobody will touch it."

  - name: "The Night House"
    when: heatherland
    landmark: "A family is **building a turf cottage** at frantic speed. A landlord's agent sits on a horse, watching the sky."
    hidden: "If smoke leaves the chimney by sunrise, the land is theirs as far as an axe can be thrown."
    secret: "They have no chimney yet, and nobody who can throw. The agent has {six|eight} men coming at dawn to burn it."
    subjects: [cottage, landlord]
    after: "A lopsided **turf cottage** stands on the moor. An axe is stuck in the ground, some way off, and is never moved."

  - name: "The Emperor's Scent"
    when: heatherland
    to: living
    landmark: "A girl sits with **a moth in a gauze cage**. Hundreds more are arriving upwind, from miles away."
    hidden: "Anything rubbed on the cage can be tracked for a month, by releasing one male moth."
    secret: "She marked a ransom for the sheriff. The moths all fly to {there}, where his own brother lives."
    echo: "Great moths from {here} cover one shutter of a respectable house. The owner burns them nightly."
    subjects: [moth, ransom]

  - name: "The Pony Drift"
    when: heatherland
    landmark: "Shaggy **wild ponies** crowd round travellers and nose at their packs. A grey mare keeps lookout."
    hidden: "They take only food, and can be hired with more. They never step in a bog."
    secret: "One is wet all over, has its hooves on backwards, and is the first to kneel. It makes for the nearest deep water with its rider <struggle 2d6>."
    rumour: "The ponies at {here} will carry anyone for an apple."
    truth: partly
    subjects: [pony, kelpie]
    foes: [{creature: kelpie, name: "Wet pony", layer: secret}, {creature: horse, number: 8, name: "Wild ponies", but: [lesser], layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Red Streaks"
    when: heatherland
    to: wild
    landmark: "The heather blooms **blood red** in a broad patch, with streaks running off it. Little flags mark the streaks."
    hidden: "It flowers so wherever a man fell in the battle. Historians can follow each flight to its end."
    secret: "One thin streak is the paymaster's. It runs to {there}, and nobody has yet walked that far."
    echo: "A line of stray red heather from {here} ends at a skeleton, lying on top of a locked box of 280 gp."
    subjects: [battle, paymaster]
    gp: 280

  - name: "The Ling Thatchers"
    when: heatherland
    to: living
    landmark: "A family is roofing a **house that has no walls**, on poles, with great care. A cradle stands beneath."
    hidden: "Their baby may never sleep within walls, or the hill folk will claim it. Winter is coming."
    secret: "The bargain was made by a grandfather at {there}, who could take the child's place and has not offered."
    echo: "A hale, lucky old man never visits his grandchild at {here}, and leaves the room when she is mentioned."
    subjects: [baby, bargain]
    climates: [cold, mild]
  - name: "The Red Moor"
    when: heatherland
    to: living
    landmark: "The heather is **fox-red and dead** to the skyline. At the centre, a woman's hand sticks out of the peat."
    hidden: "The blight spreads from her, a furlong a day. The hand closes on any other, and will not let go until it hears a promise <struggle hard: be held>."
    secret: "She wants her killer brought from {there} to take her hand. The moor will be green the same day."
    echo: "A shepherd has burnt his gloves, and will not shake hands. The heather is dying all the way from {here} to his door."
    subjects: [hand, murder]
    climates: [cold, mild]
  - name: "The Curlew's Warning"
    when: heatherland
    who: "psalm-leader"
    landmark: "A **tall post with a perch** stands by a ring of stones. A congregation sits inside, all facing outward."
    hidden: "Their worship is banned, and a curlew cries whenever soldiers come. The perch is empty today."
    secret: "{person} has it in a bag under his coat, and is regretting the {10|30} gp. Eight soldiers are close."
    subjects: [curlew, informer]
    creature: acolytes
    wants: "to undo what he has done"
    after: "A **tall post with a perch** stands by a ring of stones. Psalm books are hidden under the flattest."
    foes: [{creature: soldiers, number: 8, layer: secret, peaceful: true}]
