landmarks:
  - name: "The Paintbox"
    when: slimepots
    to: wild
    landmark: "Seven round **pots of slime**, each a different colour, bubble side by side. Everything that lives nearby is striped."
    hidden: "The dye never comes out of cloth or skin. Dyers pay 15 gp a jar for the purple."
    secret: "Mixed, the seven turn clear and dye things invisible. A dyer near {there} fell in, and cannot get served."
    echo: "An invisible dyer haunts a camp among the {plants}, begging for any colour at all from {here}."
    rumour: "Fall in at {here} and you will be green at your own funeral."
    truth: true
    subjects: [dye]
    tone: comic
    gp: 45
    arrival: "A camp near {spot} seems to be keeping itself."

  - name: "The Clean Pot"
    when: slimepots
    who: "laundry attendant"
    landmark: "Travellers stand naked round a pit of **clear jelly**, dipping their clothes in it on poles."
    hidden: "It eats dirt first, then {wool|leather|linen}, then flesh <1d6: each round>. Count to twenty and pull."
    secret: "The attendant, {person}, counts aloud for customers, slowly when they are rich. Buckles and coins, 60 gp so far, collect at the bottom."
    subjects: [laundry, jelly]
    tone: comic
    gp: 60
    wants: "rich customers"

  - name: "The Glue Pit"
    when: slimepots
    to: living
    landmark: "A mule, two hunters, a wolf and a bailiff are stuck in a row across an **amber puddle**, each having come for the last."
    hidden: "{Vinegar|Lamp oil|Hot milk} loosens it, and it takes all who touch it <struggle: be stuck>. Each of them offers something to be freed first, except the mule."
    secret: "The mule's packs hold 300 gp of stolen plate from {there}. The wolf is the only one not after it."
    echo: "A family offers 50 gp for its silver, which left for {here} on a mule."
    subjects: [glue, mule]
    tone: comic
    gp: 300
    after: "Several **boots** stand in a row across an amber puddle."
    foes: [{creature: wolves, layer: landmark, peaceful: true}, {creature: hunter, number: 2, layer: landmark, peaceful: true}]

  - name: "The Uphill Flow"
    when: slimepots
    to: wild
    landmark: "A ribbon of **green slime** runs steadily up a slope and over the top, carrying sticks and small bones."
    hidden: "It will carry a loaded raft at walking pace, and does no harm to tarred wood."
    secret: "It is being called to {there}, {way}, by an apprentice who cannot remember how to stop."
    echo: "An apprentice sits on a pole, chanting hoarsely, while slime from {here} gathers below. He needs his book."
    subjects: [slime, apprentice]
    arrival: "Someone is chanting on top of a pole near {spot}."
    echo_foes: [{creature: apprentice, peaceful: true}, {creature: acid-ooze, number: 2, name: "Gathering slimes"}]

  - name: "The Boiling Gold"
    when: slimepots
    landmark: "A pit of **golden slime** seethes round a stone pillar. Whatever it splashes is gilded, including several dead birds and a hand."
    hidden: "An iron bar dipped on a chain comes up plated, and would fool any banker. The pit climbs the chain a little faster each time <dodge 2d6>."
    secret: "The plating is alive. In a month it leaves the iron and goes home, through whatever strongroom or person is in the way."
    subjects: [gold, slime]
    foes: [{creature: acid-ooze, name: "Golden slime", but: [fiery], layer: landmark}]
    hoard: "at the foot of the pillar, under the slime"

  - name: "The Bounce"
    when: slimepots
    to: wild
    landmark: "Shrieking children fly above the waste, rebounding from a **pool with a rubbery skin**. One has not come down for some time."
    hidden: "Soles dipped at the edge double a jump and soften any fall, for about a week."
    secret: "The missing child landed near {there}, unhurt. The others have sworn not to tell their parents."
    echo: "A small child with springy feet has dropped from the sky, and demands to be taken back to {here}."
    subjects: [child, bounce]
    tone: comic
    arrival: "A child is bouncing higher than is natural near {spot}."

  - name: "The Mimic Pot"
    when: slimepots
    to: living, not small
    landmark: "A grey pool raises a **quivering copy** of whatever is held over it. At present it is a human hand."
    hidden: "The copies set hard in the sun, and last {a day|three days|a week}. Its keys turn real locks."
    secret: "It remembers everything shown to it. Given meat, it makes the treasury key of {there}, and the thief's face."
    echo: "The treasury was opened without force. The only clue is a grey puddle that smells of {here}."
    rumour: "The pool at {here} will copy any key you show it."
    truth: true
    subjects: [copy, key]
    foes: [{creature: mimic, name: "Mimic pot", but: [rooted, slimy], layer: landmark, peaceful: true}]

  - name: "The Slime Drovers"
    when: slimepots
    who: "slime-drover"
    landmark: "Herders with salted paddles are easing a **quivering pink mass**, as big as a barn, from one pit to the next."
    hidden: "It eats refuse, and is hired out to clean towns. {person} needs two more paddlers."
    secret: "It is about to divide. Both halves will be hungry, and only one will remember its training."
    subjects: [slime, drover]
    wants: "two more paddlers, at 2 gp a day"
    after: "A **scoured lane** runs from one pit to the next, without a speck of dirt on it."
    foes: [{creature: great-ooze, name: "Pink mass", layer: landmark, peaceful: true}]

  - name: "The Lens"
    when: slimepots
    to: living
    landmark: "A **dome of clear slime** bulges from a pit, and the far horizon shows in it, hugely enlarged."
    hidden: "Prodding its sides aims it. One can read lips at ten miles."
    secret: "At noon it focuses the sun on {there}. Someone has been wedging it, a little closer to the thatch each day."
    echo: "A line of scorch marks advances a yard each noon. Sighted backwards, it points to {here}."
    subjects: [lens, fire]

  - name: "The Two Pots"
    when: slimepots
    who: "wall-mender"
    landmark: "A red pit and a blue pit lie a yard apart, divided by a **crumbling wall** that an old man is patching."
    hidden: "A drop of each, mixed, swells into a cartload of hard foam. He sells paired flasks for 25 gp."
    secret: "If the wall goes, the foam will cover six miles. {person} has no apprentice, and a bad cough."
    rumour: "One old man with a trowel at {here} is all that keeps us alive."
    truth: true
    subjects: [foam, wall]
    wants: "an apprentice"

  - name: "The Slick"
    when: slimepots
    landmark: "Nothing can stand on this **shining black slope** <dodge 1d6: slide to the bottom>. A heap of carts, bones and furious goats has collected at the bottom."
    hidden: "One smear frees any lock, axle or prisoner. It escapes from every container except {bread|felt|a shoe}."
    secret: "Survivors in the heap have founded a village. They will trade 200 gp of salvage for a knotted rope."
    subjects: [slope, heap]
    tone: comic
    gp: 200

  - name: "The Counting Mould"
    when: slimepots
    to: living
    landmark: "**Yellow veins** spread over a flat rock between little heaps of meal. Engineers stand round it, taking notes."
    hidden: "Lay out a maze or map in meal, and by morning it shows the best route."
    secret: "It has been shown the whole province, and has worked out the best route to the granary at {there}."
    echo: "A yellow thread has crept all the way from {here} to the grain store. It thickens daily."
    rumour: "The slime at {here} is cleverer than any scholar, and means us well."
    truth: partly
    subjects: [mould, granary]

  - name: "The Bone Setter"
    when: slimepots
    landmark: "**Skeletons coated in green jelly** wade about a pit, on bones that do not match."
    hidden: "The slime borrows bones to get about. It trades whatever it finds in the pockets."
    secret: "It offers 100 gp now for a traveller's skeleton later. It collects in a year, regardless."
    rumour: "You can sell your bones at {here} and go on using them."
    truth: true
    subjects: [skeleton, jelly]
    gp: 100
    foes: [{creature: skeleton, number: 6, name: "Jellied skeletons", but: [slimy, speaks], layer: landmark, peaceful: true}]

  - name: "The Blister Field"
    when: slimepots
    to: wild
    landmark: "**Bubbles taller than a man** rise from the pots, break loose and roll off downwind. One has a dead man in it."
    hidden: "A person can step into one as it forms. It holds an hour's air, and bounces off anything."
    secret: "They all fetch up near {there}, {way}, where something with a long beak has learned to wait."
    echo: "A long-beaked monster pops the bubbles that roll in from {here}. Its midden is full of packs and bones."
    subjects: [bubble, beak]
    arrival: "Burst bubbles and torn packs lie about {spot}."
    echo_foes: [{creature: giant-heron, name: "Long-beaked monster", but: [greater]}]

  - name: "The Second Skin"
    when: slimepots
    to: living
    who: "dipper"
    landmark: "Mercenaries queue to be lowered by the ankle into a pit of **brown varnish**, and hung up to dry."
    hidden: "The coat is as good as mail for a month, and costs 50 gp. The ankle stays bare."
    secret: "The dipper, {person}, sells a list of which ankle to an assassin at {there}."
    echo: "An archer practises on targets four inches high, and gets a weekly letter from {here}."
    rumour: "A dip at {here} makes you proof against any weapon, from top to toe."
    truth: partly
    subjects: [varnish, ankle]
    wants: "a long queue, and a good look at each ankle"
    echo_foes: [{creature: assassin, peaceful: true}]

  - name: "The Alchemist's Drain"
    when: slimepots
    to: ruin, not forgotten
    landmark: "A **lead pipe** sticks out of a bank, dribbling something violet. Nothing that lives downhill from it has the right number of legs."
    hidden: "The fresh dribble is a random potion, about one time in three, and otherwise poison <endure 2d6>. A cage of rats has been left by the last comer."
    secret: "The pipe runs to a sealed laboratory under {there}, where somebody is evidently still working."
    echo: "Glassware clinks beneath a slab with no handle. A drain, just crawlable, runs off towards {here}."
    subjects: [potion, pipe]

  - name: "The Fetching Pit"
    when: slimepots
    landmark: "A **blob the size of a loaf** has left its pit and sits by the track, holding a stick."
    hidden: "It fetches, squeezes under doors and eats only {rust|cheese|candle wax}. It follows whoever throws the stick."
    secret: "The pit is its mother. She allows three days, then comes to collect it, in a straight line."
    rumour: "The little slimes at {here} are orphans, and nobody minds if you take one."
    truth: false
    subjects: [blob, pet]
    tone: comic
    foes: [{creature: slime, name: "Fetching blob", but: [tiny], layer: landmark, peaceful: true}, {creature: great-ooze, name: "Its mother", layer: secret, peaceful: true}]

  - name: "The Quiet Pot"
    when: slimepots
    to: wild
    landmark: "No sound at all comes from this **seething white pit**, or from anything near it. Birds fly over with their beaks working."
    hidden: "A smear silences boots or hinges for a night. Dried lumps give the sounds back when broken."
    secret: "One lump holds a whole conspiracy, talked over nearby in a high wind. The plotters near {there} want it."
    echo: "Three masked notables sit smashing white lumps from {here}, and listening. They pay 2 gp for more."
    subjects: [silence, plot]
    arrival: "Scraps of talk burst out near {spot}, between hammer blows."
    echo_foes: [{creature: noble, number: 3, name: "Masked notables", peaceful: true}]

  - name: "The Grey Sisters' Pit"
    when: slimepots
    to: wild, not wet
    landmark: "Veiled nurses lower a **burnt man** into cool grey slime. A dozen others lie in it, with straws in their mouths."
    hidden: "It regrows skin in a week, without charge. All thirteen came from the same fire."
    secret: "They were burnt by something hatching near {there}, {way}, and were paid to keep quiet about it."
    echo: "A scorched pit holds a cracked, glowing egg, and a foreman who sends his injured to {here}."
    subjects: [burn, egg]
    arrival: "The {ground} is scorched round a pit near {spot}."
    echo_foes: [{creature: drake, name: "Hatchling", but: [breathes-fire]}]

  - name: "The Sorting Pit"
    when: slimepots
    landmark: "Whatever falls into this **layered pool** settles at its own level. Feathers, bones, pots and nails hang in tidy bands."
    hidden: "Gold lies lowest, thirty feet down <2d6: each dive>. Divers who weight themselves with lead sink no further than the band of lead."
    secret: "Only a diver weighted with gold will reach the 900 gp, and must leave that weight behind to rise. A rope dissolves in a minute."
    rumour: "All the gold at {here} is in plain sight, and nobody can sink to it."
    truth: true
    subjects: [pool, gold]
    gp: 900

  - name: "The Weeping Statue"
    when: slimepots
    landmark: "A **marble general** stands in a pit to his waist, with slime running from his nose in an endless rope."
    hidden: "All the slime for miles comes out of him. Plugging one nostril makes the ground tremble."
    secret: "He is a petrified giant's child with a cold. A hot {mustard|onion|ginger} poultice would dry up the district."
    subjects: [statue, cold]
    tone: comic
    foes: [{creature: stone-giant, name: "Giant's child", but: [lesser, rooted], layer: secret, peaceful: true}]

  - name: "The Jelly Cutters"
    when: slimepots
    to: living, not small
    who: "jelly-cutter"
    landmark: "Quarrymen saw **blocks of firm red jelly** from a pit and load them, wobbling, on a cart."
    hidden: "A block stops any arrow, and makes a wonderful bed. It costs 12 gp, and must be kept from the rain."
    secret: "Wet, it wakes. {person} has just sold twelve beds to an inn at {there}, which has a leaking roof."
    echo: "An inn boasts red beds from {here}. Two guests have left without paying, or taking their boots."
    subjects: [jelly, bed]
    wants: "to get the load under cover"
    echo_foes: [{creature: clear-jelly, name: "Woken bed"}]

  - name: "The Tongue"
    when: slimepots
    to: wild, not wet
    landmark: "A long **pink flow** lies across the track, pimpled and moist. Its tip lifts towards anyone upwind."
    hidden: "It tastes whoever crosses. Those who have rolled in {ash|wormwood|lime} are flicked off unharmed."
    secret: "The mouth is near {there}, {way}. Anyone who tastes good arrives there in about a minute <struggle: be carried off>."
    echo: "A moist cave breathes among the {plants}, its tongue stretched away towards {here}. Swords are stuck between its teeth."
    subjects: [tongue, mouth]
    arrival: "A damp cave near {spot} breathes in and out."
    echo_foes: [{creature: great-worm, name: "The mouth", but: [rooted]}]

  - name: "The Blue Column"
    when: slimepots
    to: living, not steading, not lair
    landmark: "A **column of blue slime** stands by the path, with a human skull turning inside it. It works the jaw to speak."
    hidden: "It asks why people pour lime into its children. It offers safe passage through the pits, if that is stopped."
    secret: "The lime comes from {there}, {way}, where they are clearing land. If it has no answer by the new moon, it will go and ask, with all its kin."
    echo: "Settlers are tipping lime into the pits towards {here}, and winning good fields. Their wells have begun to look blue."
    subjects: [slime, lime]
    foes: [{creature: clear-jelly, name: "Blue column", but: [greater, speaks], layer: landmark, peaceful: true}]

  - name: "The Honey Trap"
    when: slimepots
    landmark: "A pit of **golden syrup** smells of every good thing. The ground slopes gently towards it, and is worn very smooth."
    hidden: "Roped, one can fill a jar; unroped, one wants to wade <resist: walk in>. No beast can resist the smell, from a mile off."
    secret: "The jar goes on smelling through any lid. Hunters pay 40 gp for one, but will not carry it themselves."
    rumour: "The honey at {here} is the sweetest in the world, and perfectly safe to fetch."
    truth: false
    subjects: [syrup, lure]
    gp: 40

  - name: "The Spare Parts"
    when: slimepots
    who: "pool-keeper"
    landmark: "One-legged and one-armed people sit round a **flesh-coloured pool**, dangling their stumps in it, with their eyes shut."
    hidden: "In a week it grows a clear, boneless limb, strong and serviceable. {person} collects 30 gp."
    secret: "All the limbs are one creature. On the day it has enough hands in enough places, it will act."
    rumour: "You can grow a new arm at {here}, better than the old."
    truth: true
    subjects: [limb, pool]
    tone: dark
    wants: "more patients"

  - name: "The Gulping Pits"
    when: slimepots
    landmark: "A hundred small pits **fill and empty in turn**, with a noise like swallowing. A girl hops across by the empty ones."
    hidden: "She sings a skipping rhyme that gives the order, and teaches it for {a ribbon|a knife|a sweet}."
    secret: "The last verse, which she thinks is nonsense, leads down one pit to a vault, and out before it refills. A missed line means a ducking <endure 2d6>."
    subjects: [pit, rhyme]
    below:
      built: storehouse
      fall: flood
      way: shaft
      way_in: "The ninth pit of the last verse stands empty for a count of forty, and has a door in its side."
      cause: "The slime got into the drains, and the keepers left the way in to their children as a rhyme."
      secret: {name: "Timing Room", shows: [machine, pool], seen: "A **wheel of cams** lifts a hundred plugs in turn", retold: "This wheel fills and empties the pits, in the order of the girl's rhyme.", text: "A spike jams it, and leaves them as they stand, with the way in open half the time; a hand is crushed <dodge 2d6>. Its silver cams are worth 150 gp, and without them every pit fills."}
      clues: ["a keeper's rule: *a spike for the wheel, never a hand*", "a copy of the rhyme, with one more verse: *stop the wheel when nine is dry*", "a keeper's sandglass, which runs for a count of forty"]

  - name: "The Slime Eels"
    when: slimepots
    landmark: "Fishers haul **grey, eyeless eels** from a pit and drop them in buckets. Each bucket instantly sets solid."
    hidden: "One eel, frightened, fills a doorway or a beast's throat with jelly. They cost 6 gp, in a jar."
    secret: "They frighten very easily. A fall, a shout or a galloping horse will do it <struggle: be set in jelly for ten minutes>."
    rumour: "An eel from {here} will choke a dragon, if you can keep it calm until then."
    truth: true
    subjects: [eel, jelly]
    tone: comic

  - name: "The Skin on the Pot"
    when: slimepots
    landmark: "A wide pit has grown a **wrinkled skin**, like boiled milk. Two men are lifting it off with poles, very carefully."
    hidden: "Dried, it makes a clear, waterproof tent or a folding boat. A sheet costs 20 gp."
    secret: "The pit feels everything that happens to its skins. Pierce one, and the nearest slime comes for whoever holds it."
    subjects: [skin, tent]
    foes: [{creature: acid-ooze, name: "Wounded slime", layer: secret, peaceful: true}]

  - name: "The Enamel Boat"
    when: slimepots
    to: living
    landmark: "A **white enamelled coffin** floats in the middle of a corrosive lake, with a woman lying in it. The enamel is chipped."
    hidden: "She has been adrift three days, and the chip is nearly through. Any rope that touches the lake parts, and it strips a swimmer <2d6: each round>."
    secret: "She is the rightful ruler of {there}, launched by her household, and still has the seal. She promises 800 gp, and hangings."
    echo: "Servants wear their missing mistress's clothes, and a scraped track leads away towards {here}."
    subjects: [coffin, ruler]
    gp: 800
    after: "A chipped **enamelled coffin** lies at the edge of the corrosive lake."

  - name: "The Twin Puddles"
    when: slimepots
    to: wild
    landmark: "Two **identical orange puddles** quiver on either side of the path. Poke one and the other dimples."
    hidden: "Any portion, divided, stays in sympathy at any distance. A jar of each would carry tapped messages."
    secret: "A third portion is near {there}, with a spy who reads everything sent, and sometimes alters it."
    echo: "A stranger sits all day watching a saucer of orange jelly from {here}, and writing."
    rumour: "With jelly from {here} you can talk to a friend a hundred miles off."
    truth: true
    subjects: [puddle, spy]
    arrival: "Someone sits near {spot}, staring at a saucer."
    echo_foes: [{creature: spies, peaceful: true}]

  - name: "The Starfall"
    when: slimepots
    to: wild
    landmark: "Gobbets of **pale jelly** lie scattered round a fresh crater, shivering. At night they all lean towards one star."
    hidden: "They are creeping back together. Whoever carries pieces to the middle dreams the true way to any one place."
    secret: "The last piece fell near {there}. Made whole, the creature will go home, and can take passengers."
    echo: "A lump of starry jelly inches through the {plants} towards {here}, harried by {beasts}."
    subjects: [jelly, star]
    arrival: "A faintly shining trail winds past {spot}."

  - name: "The Quenching Pot"
    when: slimepots
    to: living
    landmark: "Smiths queue with **red-hot blades** at a small black pit. Each blade comes out with an oily, moving sheen."
    hidden: "Such a blade costs 60 gp, and wounds slimes and spirits. It must be fed meat weekly, or it eats its scabbard."
    secret: "One was hung on a wall at {there}, a year ago, and forgotten."
    echo: "A sword quenched at {here} is missing from its hook. So are two cats, and there is a slit in the nursery door."
    subjects: [blade, slime]
    echo_foes: [{creature: living-object, name: "Hungry sword"}]

  - name: "The Dry Pot"
    when: slimepots
    to: wild
    landmark: "Among the brimming pits is **one that is empty**, polished and thirty feet deep. Things glitter at the bottom."
    hidden: "They are undigested {gems|rings|gold teeth}, worth 250 gp. A wide, wet track leads away from the rim."
    secret: "The occupant grazes near {there} and comes home at dusk, filling the pit from the top."
    echo: "A pond with no hollow lies on the {ground}, digesting. Towards evening it sets off for {here}."
    subjects: [pit, ooze]
    gp: 250
    arrival: "A pond near {spot} stands a foot above the {ground}."
    foes: [{creature: acid-ooze, name: "The occupant", but: [giant], layer: secret}]
    hoard: "none"

  - name: "The Candle Pits"
    when: slimepots
    landmark: "**Wicks as thick as ropes** stand in pools of tallowy slime, and three are alight. It is warm here, and never dark."
    hidden: "A bucketful burns for a year, and sells for 50 gp. It screams very faintly, and the tenders wear earplugs."
    secret: "The unlit pools have been tunnelling towards the tenders' hut, and have about a yard to go. They would spare whoever snuffed the wicks."
    subjects: [candle, slime]
    tone: dark
    gp: 50
    foes: [{creature: acid-ooze, number: 3, name: "Tallow slimes", layer: secret}]
    hoard: "none"

  - name: "The Stepping Heads"
    when: slimepots
    landmark: "A row of **bald stone heads** crosses a lake of grey ooze. Each has a different expression."
    hidden: "The smiling ones sink <dodge 1d6: fall in>. The disgusted ones are firm, having something solid to stand on."
    secret: "The one that looks guilty is standing on a chest of 150 gp, and can be shamed into passing it up."
    rumour: "Tread only on the cheerful faces at {here}, or else only on the others."
    truth: partly
    subjects: [head, crossing]
    tone: comic
    gp: 150

  - name: "The Crust Walkers"
    when: slimepots
    landmark: "Long-toed birds run over a lake of slime. A **line of flat stones** has been laid where they nest."
    hidden: "They nest only where the crust is thick. Following the nests gives a safe crossing."
    secret: "A robber moves the nests <dodge 1d6: break through>. He fishes his victims out with a grapnel, and has 190 gp."
    rumour: "Follow the birds' nests across {here}, and you cannot go wrong."
    truth: false
    subjects: [nest, robber]
    gp: 190
    foes: [{creature: bandits, name: "Robber with a grapnel", but: [leader], layer: secret}]
    hoard: "none"

  - name: "The Green Geyser"
    when: slimepots
    landmark: "A pit throws up **a fountain of acid slime** every few minutes, and the rocks around are eaten into lace. Gold gleams in the throat."
    hidden: "The slime dissolves everything but gold, and has been concentrating it for ages. There is 1,200 gp, ten feet down."
    secret: "The pauses are three minutes, three, and then one. A stone dropped in doubles the next pause, and the next fountain <dodge 6d6 half>."
    subjects: [geyser, gold]
    gp: 1200
