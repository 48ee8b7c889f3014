landmarks:
  - name: "The Old Footprints"
    when: bolster-heath
    to: wild
    landmark: "A **line of bootprints** crosses the green cushions, crisp as yesterday's. Each has a little fence round it."
    hidden: "They are three hundred years old. Halfway along, two sets become one, and deeper."
    secret: "They show who carried off a prince, and run unbroken to {there}, where he was put down."
    echo: "A very old trail of bootprints from {here} ends at a flat stone. A small coronet, worth 200 gp, lies beneath."
    rumour: "You can still track a murder at {here} three centuries after it was done."
    truth: true
    subjects: [footprint, prince]
    gp: 200

  - name: "The Untrodden Acre"
    when: bolster-heath
    landmark: "One slope of cushions has **never been stepped on**. Wardens with bows lie along its edge, on boards."
    hidden: "The plants are ten thousand years old, and each has grown round the last breath of a god. Breaking one lets it out."
    secret: "Most are only a sigh. One is a word that raises the dead, and a mother is crawling towards it on a ladder."
    subjects: [god, breath]
    foes: [{creature: archer, number: 6, name: "Wardens", layer: landmark, peaceful: true}]

  - name: "The Giant's Pillow"
    when: bolster-heath
    to: wild
    landmark: "A cushion plant as big as a barn bears **the dent of an enormous head**. The dent is warm."
    hidden: "A giant sleeps here one night in seven. He keeps things under his pillow."
    secret: "Today it is a {tooth, and he expects a coin|love letter, unsent}. Disappointed, he will take it out on {there}."
    echo: "Huge footprints come and go from {here}. The {plants} have been kicked flat in several separate tantrums."
    subjects: [giant, pillow]
    tone: comic
    foes: [{creature: hill-giant, name: "Sleeping giant", peaceful: true}]

  - name: "The Slow Word"
    when: bolster-heath
    landmark: "Pink-flowered cushions have been planted to spell **a message**, in letters ten yards long. It reads 'BEWARE OF THE'."
    hidden: "The next letter is just coming up. Scholars camp beside it, and have bets on."
    secret: "The seeds of the whole word lie in rows under the grit. Digging them up to read it kills them."
    rumour: "The plants at {here} have spelt out the day the world ends."
    truth: partly
    subjects: [message, scholar]
    tone: comic

  - name: "The Warm Hearts"
    when: bolster-heath
    landmark: "Frost whitens the heath, except on **a dozen round cushions** that steam gently. Pikas lie about on top."
    hidden: "Each is blood-warm inside. A frozen traveller, slit into one, revives by morning; the plant dies."
    secret: "Ten are occupied by soldiers of a forgotten retreat, who will wake together if one is disturbed."
    subjects: [warmth, soldier]
    climates: [cold, mild]
    foes: [{creature: soldiers, number: 10, name: "Sleeping soldiers", layer: secret, peaceful: true}]

  - name: "The Resin Burners"
    when: bolster-heath
    to: ruin, not forgotten
    who: "antiquary"
    landmark: "Poachers with saws are cutting up **a green boulder** that bleeds gum. Its rings are too fine to count."
    hidden: "It burns for a month without smoke, and the flames show the years it lived through, backwards."
    secret: "{person} is buying every block, to watch one night at {there} and see where something was hidden."
    echo: "A sooty sketch of these walls, drawn from a fire at {here}, is pinned up. One flagstone is ringed."
    subjects: [resin, memory]
    wants: "to watch one particular night in the flames"

  - name: "The Soft Landing"
    when: bolster-heath
    landmark: "One broad cushion is pitted with **deep, person-shaped holes**. There is nothing overhead but sky."
    hidden: "Somebody falls here about once a month, unhurt, and speaking no known language. A hut provides soup."
    secret: "They are exiles from a city in the clouds. The latest has brought {a rope ladder's lower end|the key to its engine}."
    rumour: "The holes at {here} are graves, and the dead have climbed out of them."
    truth: false
    subjects: [exile, cloud]
    tone: comic

  - name: "The Buried Year"
    when: bolster-heath
    to: living, not steading, not lair
    landmark: "A scholar is drawing a **long core** from the oldest cushion with a hollow rod. Each inch smells of a different summer."
    hidden: "One band is black with ash. She can date any fire in the province to the month."
    secret: "It proves that a massacre came after the truce, and that the founders of the peace at {there} lied."
    echo: "An elder offers 80 gp to have a scholar at {here} frightened away, and her samples burnt."
    subjects: [scholar, massacre]
    gp: 80
    tone: dark

  - name: "The Swallowed Things"
    when: bolster-heath
    landmark: "Smooth green mounds keep the shapes of what they grew over: **a cart, a horse, a seated man**."
    hidden: "The cushions preserve perfectly. A slit in the cart shows fresh bread and the corner of a coffer, which holds 180 gp."
    secret: "The seated man has a crossbow, still wound, and roots are all that hold the trigger <dodge 2d6>."
    rumour: "The green shapes at {here} are just bushes, clipped by some madman."
    truth: false
    subjects: [cart, crossbow]
    gp: 180

  - name: "The Green Mounds"
    when: bolster-heath
    landmark: "Smooth cushions lie in a row, each **the length and shape of a sleeper**. The last is only ankle-high, with a face showing."
    hidden: "She lay down a week ago, and is perfectly happy. The moss gives one long dream, and feeds on the dreamer for a century <resist: sleep on until dragged off>."
    secret: "All of them share the dream, and have built a city there. A sleeper on a rope could visit, and consult scholars long thought dead."
    subjects: [moss, dream]

  - name: "The Stitched Cushion"
    when: bolster-heath
    landmark: "One cushion plant has been **slit and stitched** like a purse. Dew never settles on the seam."
    hidden: "Inside are packets of seed, dry and cool, from crops that nobody grows now."
    secret: "One is a barley that ripens in six weeks, worth 300 gp to a starving district. It exhausts the soil for ten years."
    rumour: "Lost crops are stored inside a plant at {here}, and would still grow."
    truth: true
    subjects: [seed, barley]
    gp: 300

  - name: "The Pika's Haystacks"
    climates: [cold, mild]
    when: bolster-heath
    to: wild, not barren, not slimy, not wet
    landmark: "Tiny **haystacks** stand in rows among the stones, each guarded by a shrieking pika. One is entirely blue."
    hidden: "They gather rare herbs that no human can find. The blue stack would cure {blindness|a plague village}, and fetch 100 gp."
    secret: "Its owner will starve without it, and will swap for ten times the weight in clover from {there}."
    echo: "A patch of sweet clover grows here, stalked by a wildcat. Tiny tracks from {here} end short of it."
    subjects: [pika, herb]
    gp: 100
    echo_foes: [{creature: lynx, name: "Wildcat"}]

  - name: "The Compass Cushions"
    when: bolster-heath
    to: wild, not wet
    who: "ragged pilgrim"
    landmark: "Every cushion flowers on **one side only**, like a lopsided cap. They do not face the sun."
    hidden: "They face the nearest buried gold, and a potted one still does, taking a day to turn."
    secret: "All point to {there}, {way}, except for one row that has started following {person}."
    echo: "Dead cushion plants from {here} stand in pots around a half-dug shaft. The spade has struck a lid, with 250 gp under it."
    rumour: "The flowers at {here} point to gold."
    truth: true
    subjects: [gold, compass]
    gp: 250
    wants: "not to be searched"

  - name: "The Woolly Hunters"
    climates: [cold, mild]
    when: bolster-heath
    landmark: "A flock of **white, woolly cushion plants** dots the slope. Each lies on top of a few bones."
    hidden: "They move a yard a night, towards warmth. A sleeper wakes with one on the chest, already rooted."
    secret: "Pulling it off may kill <endure 3d6>; frost makes it let go. The wool from a well-fed one stops any bleeding, and fetches 60 gp."
    subjects: [wool, sleeper]
    gp: 120
    foes: [{creature: spore-mould, number: 4, name: "Woolly hunters", but: [lesser, draining], layer: landmark}]
    hoard: "none"

  - name: "The Long Sitter"
    when: bolster-heath
    landmark: "A **hermit** sits cross-legged, with moss grown up to his chin. A pipit is nesting in his lap."
    hidden: "He lives at the plants' pace. A question takes him a day to hear and another to answer."
    secret: "Anyone holding his hand slows likewise, along with any poison or curse. He has one hand free."
    rumour: "The hermit at {here} died years ago, and his bones are worth a fortune."
    truth: false
    subjects: [hermit, time]
    quiet: true

  - name: "The Cavalry Scar"
    when: bolster-heath
    to: wild
    landmark: "A **brown gash** fifty yards wide runs across the heath, where horsemen once charged. Women kneel along it with tweezers."
    hidden: "They have been replanting for two generations, and will finish this month."
    secret: "The same regiment is camped near {there}, planning to re-enact the charge for its anniversary."
    echo: "Cavalry are polishing their harness for a commemorative gallop across {here}. Their colonel is superstitious about {owls|left boots}."
    subjects: [cavalry, replanting]
    tone: comic

  - name: "The Upholsterer"
    when: bolster-heath
    to: ruin, not forgotten
    who: "furniture-grower"
    landmark: "Cushions have been trained into **sofas, footstools and a four-poster**, all alive. {person} takes orders for customers' grandchildren."
    hidden: "A night in the bed heals like a week's rest, but leaves a dent that lasts a lifetime."
    secret: "A throne, ordered ninety years ago by the lord of {there}, is ready. It rejects anyone not of his blood."
    echo: "A goatherd squats in the old hall, using a receipt for one throne from {here} as a bookmark."
    subjects: [furniture, throne]
    tone: comic
    quiet: true
    wants: "to deliver a throne that was ordered ninety years ago"

  - name: "The Sponge Cistern"
    when: bolster-heath
    landmark: "Fat, dark cushions **weep when pressed**. A row of stone weights and cups stands ready beside them."
    hidden: "The water at the core fell a thousand years ago, and still holds the blessing of a dead god."
    secret: "One cupful harms the undead like fire. Squeezing out a flask kills a plant, and the keeper counts them."
    rumour: "The water at {here} is so old that it ages whoever drinks it."
    truth: false
    subjects: [water, blessing]
    quiet: true

  - name: "The Drum Heath"
    when: bolster-heath
    landmark: "Taut, hollow cushions **boom underfoot**, each on its own note. Locals cross on tiptoe, by a tuneless route."
    hidden: "The obvious path plays a melody, and the ground stirs a little more with each bar."
    secret: "It is a summons. What answers will do one task for whoever finishes the tune, and eats those who miss a step."
    subjects: [drum, summons]
    foes: [{creature: burrower, name: "Thing that answers", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Cold Nest"
    when: bolster-heath
    landmark: "A hollow among the cushions is lined with **white down**, a yard deep. Nothing that lies in it can freeze."
    hidden: "A sackful sells for 40 gp. The bird plucks it from her own breast, once in her life."
    secret: "Her eggs are at the bottom. Taking more than two sacks kills them, and she is watching from overhead."
    rumour: "The warmest down in the world lies at {here}, and its owner has abandoned it."
    truth: partly
    subjects: [down, egg]
    gp: 80
    foes: [{creature: giant-eagle, name: "Mother bird", layer: secret, peaceful: true}]
    climates: [cold, mild]
  - name: "The Lichen Map"
    when: bolster-heath
    to: wild
    landmark: "A flat boulder is covered in **coloured lichens** that form an exact map of {province}. A clerk measures it daily."
    hidden: "It shows the borders as they will be in twenty years. Scraping it changes them."
    secret: "A black speck has appeared near {there}, and is growing faster than any lichen should."
    echo: "A stranger in black has pegged out a claim, and killed the first to cross it. People who have seen {here} are already paying homage."
    rumour: "There's a rock at {here} that knows who wins the next war."
    truth: true
    subjects: [lichen, border]

  - name: "The Moss Balls"
    when: bolster-heath
    to: living, not steading, not lair
    landmark: "Hundreds of **furry green balls** lie on bare grit, all trailing little tracks in the same direction."
    hidden: "They roll an inch a day, away from coming disasters. Kept in a dish, one gives a month's warning."
    secret: "This herd is fleeing {there}, and yesterday it went a whole yard."
    echo: "Every scrap of moss has crept off the roofs and set out towards {here}. The well has turned warm."
    subjects: [moss, omen]

  - name: "The Bounding Way"
    when: bolster-heath
    landmark: "Springy cushions stand a long leap apart across a field of sharp stones. A **postman** goes by, twenty feet up."
    hidden: "The route saves half a day. Each cushion needs an hour to recover between jumpers."
    secret: "Four robbers have replaced the {seventh|last} one with a boulder painted green <dodge 2d6>."
    rumour: "You can cross {here} in ten jumps and never stub a toe."
    truth: partly
    subjects: [leap, robber]
    tone: comic
    foes: [{creature: bandits, number: 4, name: "Robbers", layer: secret}]
    hoard: "under the painted boulder"

  - name: "The Dwarf Forest"
    when: bolster-heath
    landmark: "An **oak wood four inches high** covers one hummock, complete with glades. Threads of smoke rise from it."
    hidden: "A whole barony lives there. Its herald, on a beetle, requests that visitors sign a treaty about feet."
    secret: "They will pay their entire treasury, 3 gp, and lend expert lock-crawlers, to be rid of a {weasel|hen}."
    rumour: "My uncle trod on a castle at {here}, and they are still sending him writs."
    truth: true
    subjects: [barony, treaty]
    tone: comic
    gp: 3

  - name: "The Dragon's Print"
    when: bolster-heath
    landmark: "The cushions hold the **print of a sleeping dragon**, ninety feet long and exact to the scale. It was made two centuries ago."
    hidden: "One scale is missing, under the left wing. A tracing of the place would be worth 500 gp to the right person."
    secret: "There is a second, fresh print beside it. She comes back each month to moult, and kills anyone who has seen the place."
    subjects: [dragon, print]
    gp: 500
    foes: [{creature: dragon, layer: secret}]
    hoard: "none"

  - name: "The Nurse Cushion"
    when: bolster-heath
    who: "botanist"
    landmark: "Foreign seedlings sprout from one broad cushion: **a palm, a vine, a tiny cedar**. Migrating birds rest on it."
    hidden: "Any seed set in it will grow, however old, cooked or cursed."
    secret: "{person} has planted a dragon's tooth, and a helmet is showing. She has forty more, and a town to take back."
    rumour: "Anything will sprout at {here}, even if it has been burnt."
    truth: true
    subjects: [seed, tooth]
    wants: "to take back her town"
    foes: [{creature: skeleton, name: "Sown warrior", but: [armoured], layer: secret}]
    hoard: "none"

  - name: "The Pincushion Witch"
    when: bolster-heath
    to: living
    landmark: "A round red cushion plant bristles with **long pins**, each tagged with a name. A box invites donations."
    hidden: "Each pin gives its namesake a pain somewhere. Drawing one out moves the pain to the drawer for a day <1d4>."
    secret: "Thirty of them name the same child at {there}, in the handwriting of her devoted nurse."
    echo: "A bedridden child has thirty separate aches. Her much-praised nurse walks to {here} weekly, for herbs."
    subjects: [pin, nurse]
    tone: dark

  - name: "The Frost Rings"
    when: bolster-heath
    landmark: "Stones have sorted themselves into **neat rings** around each cushion. Every morning there is something new in the middle of one."
    hidden: "Frost heaves up whatever is buried here, smallest first. So far: beads, finger bones and 80 gp in coin."
    secret: "A helmet is crowning now. Its wearer will be up in {three|six} nights, and will count the coins."
    rumour: "Money comes up out of the ground at {here}, and belongs to nobody."
    truth: partly
    subjects: [frost, grave]
    climates: [cold, mild]
    gp: 80
    foes: [{creature: wight, name: "Rising warrior", layer: secret}]
    hoard: "none"

  - name: "The Peeled Acre"
    when: bolster-heath
    to: living, not small
    landmark: "A **square of bare grit** has been cut from the heath, as neatly as cake. Dust is blowing from its edges."
    hidden: "The wound widens a yard a day. Only the original turf will stop it."
    secret: "It is now a bowling green at {there}, {way}, and can be rolled up in a night."
    echo: "The new bowling green, brought from {here}, is everyone's pride. It is guarded by two dogs and a pensioner."
    subjects: [turf, lawn]
    tone: comic
    echo_foes: [{creature: dog, number: 2, peaceful: true}]

  - name: "The Ptarmigan Muster"
    when: bolster-heath
    who: "feather-gatherer"
    landmark: "A field of **grey stones** turns out to be birds, and then some of the birds turn out to be stones."
    hidden: "A cloak of their moulted feathers hides a motionless wearer anywhere. Gathering enough takes two days."
    secret: "{person} finished one, and it was stolen as she slept. The thief is wearing it, within ten paces, and is waiting for the party to sleep too."
    subjects: [bird, cloak]
    wants: "her cloak back"
    climates: [cold, mild]
  - name: "The Snuffer"
    when: bolster-heath
    to: wild, heath
    landmark: "A thread of smoke rises from **one scorched cushion**. A boy sits by it with a wet rag, exhausted."
    hidden: "Fire is creeping through the dry cores, out of sight. Hot cushions flower out of season."
    secret: "The line of blossom is heading for {there}, where resin cutters have stacked a year's harvest."
    echo: "Resin cutters sleep against their fuel stack, admiring a line of unseasonable blossom that approaches from {here}."
    subjects: [fire, resin]

  - name: "The Famine Cushion"
    when: bolster-heath
    landmark: "One huge cushion plant is **plucked nearly bald**. A gaunt family guards it with slings, and eats one leaf each."
    hidden: "A leaf feeds a person for a week. The plant makes twenty a year, and there are six in the family."
    secret: "Sixty starving people are a day away, and have heard of it. Stripped, it would see them all to harvest, and die."
    subjects: [famine, leaf]
    tone: dark
    foes: [{creature: farmers, number: 6, name: "Gaunt family", but: [shoots], layer: landmark, peaceful: true}]
