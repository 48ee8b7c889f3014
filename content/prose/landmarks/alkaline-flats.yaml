landmarks:
  - name: "The Footless"
    when: alkaline-flats
    landmark: "A line of **half-dissolved boots** leads out over the sour ground <1d4: each hour on foot>. Beyond the last pair, the tracks are of knees."
    hidden: "They end at a chalk islet, where three maimed couriers have lived for a month on thyme and dew."
    secret: "They carry 900 gp in gems, and have eaten a fourth. They will give the gems for rescue, and then worry about witnesses."
    subjects: [courier, cannibal]
    tone: dark
    gp: 900
    foes: [{creature: bandits, number: 3, name: "Maimed couriers", but: [slow]}]
    hoard: "none"

  - name: "The Fizzing Ground"
    when: alkaline-flats
    to: living, not steading, not lair
    landmark: "Wherever a spade has cut through the sour topsoil to the chalk, the earth **foams like beer**. Dead larks lie in the hollows."
    hidden: "The fumes pool knee-deep and put out any flame. Sleeping on the ground is fatal <endure hard 4d6>."
    secret: "A bladder of the fumes smothers a fire or a sleeper. Someone from {there} has filled twelve."
    echo: "Two healthy people have died in low beds since a neighbour brought bladders back from {here}."
    rumour: "Sleep standing up at {here}, or you will not wake."
    truth: true
    subjects: [fume, murder]

  - name: "The Green Island"
    when: alkaline-flats
    landmark: "One **chalk heath**, sweet with thyme, rises from the burnt flats. Two nomad flocks wait at opposite ends, neither grazing."
    hidden: "The clans' treaty was cut in the turf, and {rabbits have eaten|moles have dug up} the vital clause."
    secret: "Both chiefs would pay 40 gp for a stranger to invent a verdict. Lambs are dying, and the young men will settle it with knives at dawn."
    subjects: [treaty, nomad]
    gp: 80

  - name: "The Etcher's Yard"
    when: alkaline-flats
    to: living, not small
    who: "etcher"
    landmark: "Rows of **waxed breastplates** lie half buried in the acid soil. {person} turns them with long tongs."
    hidden: "A night's burial etches any design, or removes any crest, for 5 gp."
    secret: "Under the wax, six plates for the guards of {there} are being eaten as thin as paper."
    echo: "The guards wear quilting while their breastplates are decorated at {here}, at a stranger's expense."
    subjects: [armour, acid]
    wants: "to finish six breastplates with no questions asked"

  - name: "The Chalk Mare"
    when: alkaline-flats
    to: wild
    landmark: "A **white horse**, cut through the brown crust, stretches two hundred paces. Its hind legs have nearly silted over."
    hidden: "Nomads used to scour it yearly. Hoofprints the size of ponds lead away and back."
    secret: "Cleaned, it runs at night, and sets down anyone sleeping on its back near {there}, {way}."
    echo: "Chalky hoofprints, each wide as a threshing floor, arrive from {here} and turn round."
    rumour: "The white horse at {here} gets up at night and eats shepherds."
    truth: partly
    subjects: [horse, chalk]

  - name: "The Soap Lake"
    when: alkaline-flats
    landmark: "Grey **suds** stand ten feet high over a shallow pan where a herd of oxen once died in the lye."
    hidden: "Blocks cut from the edge sell for 2 gp, and shift any stain whatever."
    secret: "Soap from the centre removes brands, tattoos and birthmarks. The crust there bears a child's weight, and no more <dodge 2d6: fall into the lye>."
    rumour: "There is soap at {here} that will wash off a thief's brand."
    truth: true
    subjects: [soap, brand]
    gp: 20

  - name: "The Stone Flock"
    when: alkaline-flats
    to: living
    landmark: "**Calcified wading birds** stand around a red pool in lifelike attitudes. Among them is a man, bending to fill his bottle."
    hidden: "The crust is only a finger thick, and a faint humming comes from the man."
    secret: "Vinegar frees him. He is a {courier|bridegroom}, and begs to be taken to {there}; it has been sixty years."
    echo: "A chair is still kept for someone who went to fetch water at {here} sixty years ago."
    subjects: [statue, bird]

  - name: "The Quick Burial"
    climates: [mild, hot]
    when: alkaline-flats
    landmark: "Nomads lay their dead in **shallow trenches** of sour earth here. After a week only the gold is left."
    hidden: "Custom gives the gold to whoever sits the whole week's vigil and keeps off six wild dogs. It comes to 60 gp."
    secret: "One trench holds a stranger slipped in by night. Two more days will destroy the evidence, including the {crested dagger|poisoned flask}."
    subjects: [burial, vigil]
    gp: 60
    foes: [{creature: jackal, number: 6, name: "Scavenging dogs"}]
    hoard: "none"

  - name: "The Litmus Beds"
    when: alkaline-flats
    landmark: "Lichen grows in **stripes of red and blue** across the flats. Sheep tracks keep strictly to the blue."
    hidden: "Red marks ground that burns <1d6>. A pinch of the lichen also changes colour in most poisons."
    secret: "Wreckers have dyed a false blue path, which ends at a soft place holding {three pedlars' packs|a mule-load of silver}, worth 150 gp."
    rumour: "Keep to the blue at {here} and you cannot come to harm."
    truth: partly
    subjects: [lichen, wrecker]
    gp: 150

  - name: "The Flint Nursery"
    when: alkaline-flats
    landmark: "Black **flints** lie in rows on the bare chalk, graded by size. An old knapper waters them from a can."
    hidden: "They grow an inch a year, and the largest has begun to rock by itself."
    secret: "It holds a live toad older than mankind, who answers one question about the deep past, then wants beetles."
    subjects: [flint, toad]
    tone: comic

  - name: "The Dew Pond"
    when: alkaline-flats
    to: wild, not wet
    who: "pond-keeper"
    landmark: "A perfect **clay-lined saucer** on a chalk rise holds the only sweet water for miles. It has dropped a foot this week."
    hidden: "A hoof has cracked the lining. The keeper, {person}, needs a cartload of blue clay."
    secret: "The only such clay lies near {there}, {way}, in a pit where a burnt troll lies up."
    echo: "A troll with acid burns lies in a pit of blue clay, beside a bucket from {here}."
    subjects: [pond, troll]
    quiet: true
    wants: "a cartload of blue clay"
    echo_foes: [{creature: cave-trolls, name: "Troll with boils", but: [wounded], peaceful: true}]

  - name: "The Bleach Greens"
    when: alkaline-flats
    landmark: "Miles of **white linen** lie pegged on the flats, painful to look at. The bleachers wear slitted masks and have no fingerprints."
    hidden: "A day laid out here turns anything white, including horses, hair and written contracts."
    secret: "By moonlight the lost writing shows on the ground beneath. Half the fraud in {province} is legible here."
    rumour: "Any document left out at {here} is blank by evening."
    truth: true
    subjects: [linen, fraud]

  - name: "The Pedestal Camp"
    when: alkaline-flats
    landmark: "An old campsite stands on **chalk pillars** twenty feet high, each hearthstone and dropped shield having sheltered its own column from the rain."
    hidden: "The tallest pillar carries an iron-bound chest, and is about as thick as a wrist. It will not bear a climber <dodge 2d6>."
    secret: "The chest holds {glass goblets|vials of scent} worth 350 gp, and worth nothing if it falls."
    rumour: "One good shove at {here} will bring down a chest full of gold."
    truth: false
    subjects: [pillar, chest]
    gp: 350

  - name: "The Sour Well"
    when: alkaline-flats
    to: wild
    landmark: "A well with **two buckets**, one of lead and one of wood, stands beside a mixing trough and a measuring jug."
    hidden: "The shallow water is acid, the deep is lye. {Three parts to two|Four parts to one} makes them drinkable, and any other mixture burns <endure 1d6>."
    secret: "Someone has filed the jug. The water-carrier near {there} has grown rich on the burnt."
    echo: "A water-carrier with a file in his belt meets blistered travellers coming from {here}."
    subjects: [well, measure]

  - name: "The Rust Army"
    when: alkaline-flats
    landmark: "**Orange stains** in the shape of men lie in ranks across the white ground. Nothing else remains of the regiment."
    hidden: "One sword lies among them perfectly bright. The stains are all reaching towards it."
    secret: "It cannot corrode, because it passes its rust to all other iron within ten paces."
    rumour: "A sword lies at {here} that will make its bearer the envy of any army."
    truth: partly
    subjects: [rust, sword]

  - name: "The Natron Pits"
    when: alkaline-flats
    to: living, not small
    landmark: "Embalmers rake **white crystals** over rows of bodies. One row is staked down."
    hidden: "A corpse cured here for seventy days can answer questions for a year. The staked ones were put in alive, and answer better."
    secret: "A councillor of {there}, {way}, has ordered one, and supplied it. She has been in two days, and could still be saved."
    echo: "A clerk who knew where all the money went has vanished. Her master has sent a long crate to {here}."
    subjects: [embalmer, witness]
    tone: dark
    foes: [{creature: cultists, number: 4, name: "Embalmers", layer: landmark, peaceful: true}]

  - name: "The Blue Hour"
    when: alkaline-flats
    landmark: "Thousands of **chalk-blue butterflies** settle on one patch of bare flat, in the outline of a door with its hinges."
    hidden: "They are drinking damp that seeps up round a slab, a hand's depth down."
    secret: "Below is a sweet cistern and a marooned water spirit, who pays in {pearls|moonstones}, 150 gp of them, for carriage to a river."
    subjects: [butterfly, cistern]
    gp: 150
    below:
      built: cistern
      fall: desertion
      way_in: "The slab under the butterflies lifts on its hinges, and steps go down."
      secret: {name: "Last Sweet Water", shows: [pool, pillars], seen: "A **pool** no wider than a cartwheel lies among pillars that were built for a lake", retold: "A marooned water spirit sits in the pool, and pays 150 gp in {pearls|moonstones} for carriage to a river.", text: "She travels in any clean cask, and dies if the flats' acid gets in. Attacked, she dives, and the gems dissolve."}
      clues: ["a slate of water levels, each lower, written with a wet finger", "a tile with *carry me to a river* on it, over and over", "a plait of green hair, with a tag: *a clean cask, please; the acid would kill me*"]
    foes: [{creature: undine, name: "Marooned spirit", but: [lesser], layer: secret, peaceful: true}]
    climates: [mild, hot]
  - name: "The Goat Stilts"
    when: alkaline-flats
    to: wild
    who: "goatherd"
    landmark: "A flock of **goats on wooden pattens** clatters over the sour ground between two heaths. The goatherd, {person}, carries spares."
    hidden: "Thirty pairs were stolen last night, and half the flock is stranded on bare chalk."
    secret: "A giant centipede near {there} is wearing them, and can now cross the flats to the grazing."
    echo: "A giant centipede clatters about in little wooden shoes, each branded with the mark of {here}."
    subjects: [goat, shoe]
    tone: comic
    wants: "thirty pairs of stolen pattens"
    echo_foes: [{creature: giant-centipede, name: "Shod centipede", but: [giant]}]

  - name: "The Lime Burner's Bet"
    when: alkaline-flats
    to: living, not small
    landmark: "A **kiln** smokes on a chalk ridge, beside a wall of barrels under a very leaky roof. Clouds are building."
    hidden: "The barrels hold quicklime, which boils when wet <dodge 2d6>. The burner offers 25 gp for immediate help."
    secret: "They are ordered for a siege at {there}, {way}, which nobody there yet knows is planned."
    echo: "A stranger measuring the gates has lime burns on both hands and a receipt from {here}."
    subjects: [lime, siege]
    gp: 25
    after: "A **lime kiln** stands on a chalk ridge, beside a shed whose roof is patched with barrel staves. Cart ruts lead away, deep and white."

  - name: "The Mirage Market"
    when: alkaline-flats
    to: living, not small
    landmark: "At noon a **busy market** shimmers a foot above the flats. Its people go about their business in silence."
    hidden: "It is a real place, seen as it is now, and a lip-reader could learn much."
    secret: "It shows {there}, {way}, including a back yard where someone is burying {a strongbox|a body}."
    echo: "People here keep indoors at noon, having learned that they can be seen from {here}."
    rumour: "{here} sells goods from the next world."
    truth: false
    subjects: [mirage, market]

  - name: "The Crust Road"
    when: alkaline-flats
    landmark: "A line of **whitewashed barrels** marks a path over ringing crust. Halfway along, the back of a wagon sticks straight up."
    hidden: "The crust bears one laden mule, and no more <dodge 2d6: fall through>. The wagon's load of {pewter|copper ingots} is worth 220 gp."
    secret: "The carter lives in a dry cavity underneath, eating the mules' oats and sawing at the crust."
    subjects: [wagon, crust]
    gp: 220

  - name: "The Pickled Wood"
    when: alkaline-flats
    landmark: "A **dead orchard** stands in an acid seep, every plum still on the bough, sharp and perfectly preserved after a century."
    hidden: "One plum keeps a person awake for two days. Nomad sentries pay 3 gp apiece."
    secret: "The orchardman is as well preserved, and has not slept since. He follows any thief, to stand by the bed until the plums are paid for in nights of sleep."
    rumour: "One plum from {here} and you will not need sleep until the day after tomorrow."
    truth: true
    subjects: [orchard, sleep]
    gp: 60
    foes: [{creature: wight, name: "Sleepless orchardman", but: [speaks], layer: secret, peaceful: true}]
    climates: [mild, hot]
  - name: "The Chalk Giant's Bones"
    when: alkaline-flats
    landmark: "Acid has eaten the chalk from round a **skeleton sixty feet long**, with paddles for hands. A flint spear stands in its eye."
    hidden: "The spear is older than people, and kills anything that lives in water. The skull is thin, and full of acid <dodge 2d6>."
    secret: "Drawing the spear lets the bones remember the sea. They will swim for the nearest river, through whatever lies between."
    subjects: [skeleton, spear]
    foes: [{creature: bone-beast, name: "Swimming bones", but: [giant], layer: secret, peaceful: true}]

  - name: "The Dust Bride"
    climates: [mild, hot]
    when: alkaline-flats
    to: living
    landmark: "A **white whirlwind** circles one stake all day, like a tethered goat. Its dust takes the skin off anything it touches <1d6>."
    hidden: "The stake is a nomad's spear, driven through a veil. The wind stops to listen to singing."
    secret: "Unpinned, it goes straight to {there}, {way}, after the man who jilted it. It grants one errand first."
    echo: "A former nomad keeps every shutter sealed, and pays yearly to have a spear checked at {here}."
    subjects: [whirlwind, bride]
    foes: [{creature: dust-devil, name: "Dust bride", layer: landmark, peaceful: true}]

  - name: "The Tanners' Exile"
    when: alkaline-flats
    to: wild
    landmark: "Hides soak in **natural pits of lye**, tended by tanners expelled from three towns for the smell. They are delighted by visitors."
    hidden: "One pit holds a scaled hide twenty feet long, left by a customer who never returned."
    secret: "Its original owner survived, lies raw and furious near {there}, and would give its hoard to have it back."
    echo: "A skinless wyvern shivers under stolen blankets, asking everyone the way to {here}."
    subjects: [tanner, wyvern]
    tone: comic
    echo_foes: [{creature: wyvern, name: "Skinless wyvern", but: [unarmoured, speaks], peaceful: true}]

  - name: "The Scholar's Floor"
    when: alkaline-flats
    who: "mathematician"
    landmark: "An acre of smooth black crust is covered in **chalk calculations**. {person} works backwards across it on padded knees."
    hidden: "The sum predicts the next {earthquake|eclipse}, and is nearly done. Sheep have walked through the middle."
    secret: "The restored line gives twelve days from now. Any priest or general would pay 200 gp to know first."
    subjects: [sum, prediction]
    gp: 200
    wants: "the line that the sheep walked through"

  - name: "The Orchid Warden"
    when: alkaline-flats
    landmark: "A single **orchid** grows on a chalk knoll inside an iron cage. A nomad with a sling sits beside it."
    hidden: "Its flower resembles the face of whoever will next lead the clans. It opens this week."
    secret: "The bud already looks very like one of the travellers. The present chief's four sons are riding over to see."
    rumour: "The nomads choose their chief by looking at a flower at {here}."
    truth: true
    subjects: [orchid, chief]
    foes: [{creature: grazelanders, number: 4, name: "Chief's sons", but: [mounted], layer: secret}]
    hoard: "none"
    climates: [mild, hot]
  - name: "The Snail Fold"
    when: alkaline-flats
    to: ruin, not forgotten
    landmark: "**White snails** as big as sheep graze the chalk inside a low copper fence. Their shepherd is in no hurry."
    hidden: "Their slime proofs boots and skin against acid for a day, at 1 gp a pot."
    secret: "The prize ram escaped last year and has just reached {there}, where it is eating the mortar."
    echo: "A sheep-sized snail with a brand from {here} is eating through the last sound wall."
    subjects: [snail, shepherd]
    tone: comic
    echo_foes: [{creature: giant-slug, name: "Prize snail", but: [lesser, armoured], peaceful: true}]

  - name: "The Sinking Tower"
    when: alkaline-flats
    who: "last heir"
    landmark: "The **battlements** of a limestone tower stand knee-high on the flats, hissing faintly. The acid eats a storey every ten years."
    hidden: "Its owner, {person}, has moved upstairs each time, and now lives on the roof with everything."
    secret: "The heirlooms, worth 200 gp, are free to anyone who carries the owner off without letting a foot touch the ground."
    subjects: [tower, heir]
    gp: 200
    wants: "to leave without once touching the ground"
    below:
      built: keep
      fall: collapse
      way_in: "A trapdoor in the roof, under the owner's bed, opens on the storeys that have sunk."
      secret: {name: "Old Hall", shows: [throne, pool], seen: "A **chair of state** stands in an inch of acid, with its legs eaten to stumps", retold: "The heirlooms, worth 200 gp, go to whoever carries {person} off the flats without a foot touching the ground.", text: "A charter carved over the chair says why: the land is the family's until one of them sets foot on it. Wading here burns <1d4>."}
      clues: ["a lawyer's letter: *stay upstairs, and they cannot touch you*", "a copy of a charter: *theirs until one of them shall set foot upon it*", "a pair of shoes, forty years old, with clean soles"]
    tone: comic
  - name: "The Etched Ones"
    when: alkaline-flats
    landmark: "People **without skin** sit in a pool of milky water, talking quietly. Every muscle shows, clean and dry."
    hidden: "The pool takes off a curse or a leprosy along with the skin, which grows back in a month if the bather stays under shade."
    secret: "Someone has stolen their awning, and the cloud is breaking up. They have 400 gp between them, and about two hours."
    subjects: [skin, cure]
    tone: dark
    gp: 400

  - name: "The Vitriol Punt"
    when: alkaline-flats
    landmark: "A **punt made of green glass** is moored on a smoking yellow pool. An islet in the middle bears a small tomb."
    hidden: "The pool dissolves wood and iron in moments <3d6: each round in it>. The punt has no pole, and one small crack."
    secret: "The tomb holds an alchemist, her gold-plated oar and a flask that can carry any liquid safely: 200 gp for the two."
    rumour: "The yellow pool at {here} looks nasty, but a strong swimmer can cross it."
    truth: false
    subjects: [acid, tomb]
    gp: 200

  - name: "The Sheep's Lick"
    when: alkaline-flats
    landmark: "Generations of sheep have licked a chalk outcrop into **arches and galleries**. Lately their tongues have uncovered a carved ear."
    hidden: "The ear is warm and a yard high. Shepherds have started lowering their voices."
    secret: "A buried giant is listening. Told that his side won the war, he sleeps on, and says where his 300 gp torc lies; told the truth, he gets up."
    rumour: "The sheep at {here} are licking somebody out of the rock."
    truth: true
    subjects: [giant, ear]
    foes: [{creature: stone-giant, name: "Buried giant", layer: secret, peaceful: true}]

  - name: "The Slitted Masks"
    when: alkaline-flats
    to: living
    landmark: "A rack of **bone goggles** stands where the white glare begins, with a box for coins. A second rack is visible far off."
    hidden: "Crossing bare-eyed hurts the sight <endure: be blind for three days>. One pair shows footprints that the others do not."
    secret: "The prints lead to {there}, {way}, and to the invisible thief who will kill to have those goggles."
    echo: "Food vanishes from plates here, and a voice offers 50 gp for certain goggles from {here}."
    subjects: [goggles, thief]
    gp: 50
    arrival: "Near {spot}, a dog barks steadily at an empty bench."
    echo_foes: [{creature: thieves, name: "Invisible thief", but: [invisible], peaceful: true}]

  - name: "The Thunder Cheese"
    when: alkaline-flats
    to: living
    landmark: "Nomads ripen **ewes' cheeses** in niches cut along a chalk scarp. Each is sealed with a clan mark and a date."
    hidden: "The oldest is a peace treaty: the truce lasts until that cheese is finished."
    secret: "Mice have hollowed it. The keeper needs a convincing substitute from {there} before the annual slice is cut."
    echo: "A dairymaid owns a thirty-year-old cheese from {here}, and will part with it only for a husband."
    subjects: [cheese, truce]
    tone: comic

  - name: "The Unmaking Pit"
    when: alkaline-flats
    landmark: "A well-worn path ends at a **hole full of clear liquid**. Tongs hang on a post, beside a list of prices."
    hidden: "It dissolves anything <3d6>, even cursed things, for {15 gp|a day's stirring}. The attendant insists that customers look away."
    secret: "A glass basket hangs just below the surface. The attendant has a shed of cursed objects, and they squabble."
    rumour: "Whatever you cannot be rid of, they will destroy it for good at {here}."
    truth: partly
    subjects: [acid, curse]
    tone: comic

  - name: "The Blinding Pan"
    when: alkaline-flats
    landmark: "A pan of **white crystal**, two miles wide, is too bright to look at. Blind deer wander round its edge."
    hidden: "At the centre stands a black pillar, with a diamond worth 1,500 gp on top. By night the crust is soft, and swallows walkers <struggle 2d6>."
    secret: "It must be crossed by day, blindfolded. The four things that guard it are blind too, and follow the sound of a tapping stick."
    subjects: [diamond, blindness]
    gp: 1500
    foes: [{creature: living-statue, number: 4, name: "Blind guardians", layer: secret, power: "hunts by sound, and cannot find anyone who keeps still"}]
    hoard: "none"

  - name: "The Burning Rain"
    when: alkaline-flats
    landmark: "Every stone here is **pitted like a sponge**, and nothing grows. A yellow cloud hangs over the next ridge."
    hidden: "It rains acid for an hour each afternoon <1d6: every ten minutes>. The only shelter is a slate-roofed tomb, whose door stands open."
    secret: "The tenant charges for it: one sound tooth a head. He has nearly a full set, and will then be able to say the spell that he died casting."
    subjects: [rain, tooth]
    below:
      built: tomb
      fall: curse
      way: door
      way_in: "The door of the slate-roofed tomb stands open."
      secret: {name: "Practice Room", shows: [circle], seen: "A **half-drawn circle** waits on the floor, before a mirror flecked with spittle", retold: "The dead tenant lacks two front teeth; with them, he will come here and say the spell that he died casting.", text: "His notes show that it makes the acid rain fall everywhere, for ever. Scuffing out the circle sets him back ten years."}
      occupant: {name: "Toll Room", shows: [table, sarcophagus], seen: "A **dish of teeth** stands on a table, beside an open sarcophagus", text: "The dead tenant charges one sound tooth a head for shelter <1d4: to draw it>. One in six fits, and he needs two more. He fights only those who will neither pay nor leave."}
      clues: ["a pair of pliers, crusted brown", "a chart of the jaw, with all but two front teeth ticked", "a draft of a spell, headed *Rain Everywhere*, whose last word needs teeth to say"]
    foes: [{creature: mummy, name: "Toothless tenant", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Red Rain Shelter"
    when: alkaline-flats
    to: wild
    landmark: "A **slate roof** on glazed pillars stands alone on the flats. Its benches are full of gaunt travellers, watching a brown cloud."
    hidden: "The cloud rains acid <1d6: each round>, and has circled the shelter for three days."
    secret: "It is following the quiet {nun|tinker}, who took its egg from {there}. The egg looks like an opal, and would fetch 100 gp."
    echo: "A nest of fog, ringed by scorched {plants}, lies empty; a burnt trail leads towards {here}."
    subjects: [cloud, egg]
    gp: 100
    after: "A **slate roof** on glazed pillars gives shelter from any weather. A scorched ring runs all the way round it."
    foes: [{creature: sylph, name: "Brown cloud", but: [acid], layer: landmark, peaceful: true}]

  - name: "The Copper Seep"
    when: alkaline-flats
    to: ruin, not forgotten
    landmark: "A blue spring trickles over **old horseshoes** laid out in rows. Those longest in the water have turned to bright copper."
    hidden: "It coats any iron overnight. A sack of fresh coin blanks, which would pass for 20 gp, is hidden under the outflow."
    secret: "The coiners work at {there}, {way}, and have wrecked the value of small change for miles."
    echo: "Four coiners have set up a press here, and their pennies, dipped at {here}, stick to lodestones."
    rumour: "The spring at {here} turns iron into gold overnight."
    truth: partly
    subjects: [coiner, spring]
    gp: 20
    echo_foes: [{creature: thieves, number: 4, name: "Coiners", peaceful: true}]

  - name: "The Chalk Ring"
    when: alkaline-flats
    who: "champion wrestler"
    landmark: "Nomads wrestle on a **chalk disc** ringed by burning soil <1d4>. The old champions can be told by their scars."
    hidden: "A win earns a season's grazing rights, which can be sold for 75 gp."
    secret: "The champion, {person}, greases with snail slime and is going blind. She would throw one bout for a pension."
    subjects: [wrestler, grazing]
    gp: 75
    creature: berserker
    wants: "a pension, before anyone learns that she is going blind"

  - name: "The White Hounds"
    when: alkaline-flats
    landmark: "Seven **dog-shaped crusts** of soda crouch around a dry spring. There are more on the windward side, and those are smaller."
    hidden: "They grow towards moisture. An open waterskin makes every head creak round."
    secret: "After dark they run down anything that sweats. A bucket thrown far enough draws off the entire pack."
    rumour: "The stone dogs at {here} guard a sleeping traveller from all harm."
    truth: false
    subjects: [hound, thirst]
    foes: [{creature: wolves, number: 7, name: "Soda hounds", but: [stone, fast], layer: landmark}]
    hoard: "none"

  - name: "The Lead Coffin"
    when: alkaline-flats
    landmark: "A **lead coffin** has risen out of the fizzing ground, swollen like a loaf. The acid has almost eaten through the lid."
    hidden: "Its plate says 'Keep buried', in three languages. Something inside is scratching at the thin place."
    secret: "It holds a vampire, in 800 gp of jewellery. At noon the glare off the flats would kill her; by nightfall she will be out."
    subjects: [vampire, coffin]
    gp: 800
    foes: [{creature: vampires, name: "Coffined vampire", layer: secret}]
    hoard: "none"

  - name: "The Juniper Moot"
    when: alkaline-flats
    to: living, not small
    landmark: "Five **junipers** on a chalk rise are hung with nomads' bridles, one for every clan at peace. One has just been cut down."
    hidden: "The cut was made with shears, by someone in town shoes who could barely reach."
    secret: "An arms dealer from {there} did it. Rehanging the bridle before sunset tomorrow prevents a war."
    echo: "A short spear-merchant has tripled his stock, and hides a nomad's bridle from {here}."
    subjects: [bridle, war]

  - name: "The Efflorescence"
    when: alkaline-flats
    landmark: "Each dawn **crystal flowers** sprout from the damp flat, knee-high and exquisite. The first breeze smashes them all."
    hidden: "One delivered whole would fetch 150 gp. A collector has left a padded box and several failures."
    secret: "They grow from seed grit on any damp skin. A volunteer can carry one safely, at some cost <1d4: each day>."
    rumour: "The loveliest flowers in the world grow at {here}, and never last till breakfast."
    truth: true
    subjects: [crystal, flower]
    gp: 150

  - name: "The Drovers' Bridge"
    when: alkaline-flats
    landmark: "A **causeway of sheep bones** crosses a mile of acid slough. Every flock that passes adds one animal's worth."
    hidden: "The slough eats it steadily. Those with no sheep must leave some other bone."
    secret: "Enough human bone has been added that the middle span is awake, and throws off anyone wearing {spurs|fur} <dodge 2d6>."
    subjects: [bone, causeway]
