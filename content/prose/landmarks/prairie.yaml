landmarks:
  - name: "The Sod Palace"
    when: prairie
    to: wild
    who: "sod-builder"
    landmark: "A **three-storey mansion of turf**, with columns, stands in flower from footings to roof. Goats graze the upper balconies."
    hidden: "Its builder, {person}, lodges free anyone who will spend a morning {mowing the ballroom|evicting moles}."
    secret: "One wall was cut from a burial ground near {there}, and the dead come nightly asking for their roof."
    echo: "Graves lie stripped of their turf, and empty after dark; bony footprints lead towards {here}."
    subjects: [turf, grave]
    tone: comic
    wants: "help with the upkeep, and a night's sleep"
    arrival: "Bare oblongs of earth lie in rows near {spot}."
    foes: [{creature: skeleton, number: 6, name: "Roofless dead", but: [speaks], layer: secret, peaceful: true}]

  - name: "Dog Town"
    when: prairie
    landmark: "**Burrow mounds** run to the horizon in streets and squares. A horse that enters at a trot will break a leg <dodge 1d6: be thrown>."
    hidden: "The animals line their burrows with paper, and will swap a sheet for a handful of oats."
    secret: "They are dismantling a buried {spellbook|land registry}, page by page. A third of it is left, worth 200 gp."
    rumour: "The quickest way past {here} is to gallop straight across."
    truth: false
    subjects: [burrow, book]
    gp: 200

  - name: "The Rubbing Stone"
    when: prairie
    landmark: "A lone **boulder**, polished like glass by itching bison, stands in a moat worn by their feet. Wool drifts around it."
    hidden: "The polish shows the reflection of a snowy valley, and the stone is always freezing."
    secret: "Bare skin pressed to it passes through to that valley for an hour. One bison came back wearing harness."
    rumour: "{here} is a door to the land of the dead."
    truth: partly
    subjects: [bison, boulder]

  - name: "The Unploughed Acre"
    when: prairie
    landmark: "Six **broken ploughs** stand at the edge of one square of tall grass. A seventh is being unloaded by a hopeful family."
    hidden: "The roots knit as fast as they are cut. A strip of this sod closes any wound, healing 1d6 hit points."
    secret: "It also takes root in the patient, who is turf in a year unless it is burnt out <2d6>."
    rumour: "Turf from {here} will close a wound that no surgeon can."
    truth: true
    subjects: [plough, grass]

  - name: "The Fire Flowers"
    when: prairie
    landmark: "**Scarlet flowers** cover a low rise, and the air shakes above them. The grass for a mile downwind is ash."
    hidden: "Each seed pod bursts into flame when ripe. Picked green and kept wet, one is as good as a flask of burning oil, and sells for 2 gp."
    secret: "The whole rise ripens this week, with the wind set towards the farms. Mowing it needs twenty people, and one dropped pod would do <dodge 3d6 half>."
    subjects: [flower, fire]
    climates: [mild, hot]

  - name: "The Booming Ground"
    when: prairie
    to: wild
    landmark: "**Prairie cocks** stamp and puff orange throats on a trampled knoll. Several young men crouch nearby, taking notes on the steps."
    hidden: "The dance, properly done, makes any onlooker think well of the dancer until morning <resist: be friendly>."
    secret: "It works on everything that sees it. Last year's best pupil is near {there}, besieged by an adoring ogre."
    echo: "A dancer trained at {here} begs for rescue from an ogre who keeps bringing him flowers."
    subjects: [dance, bird]
    tone: comic
    arrival: "Uprooted flowers are heaped round a tree near {spot}."
    echo_foes: [{creature: hill-ogre, name: "Adoring ogre", peaceful: true}]

  - name: "The Bison Jump"
    when: prairie
    landmark: "Two lines of **stone cairns** converge across a mile of grass, and end at a drop invisible until the last ten paces."
    hidden: "Bones lie twenty feet deep below. Hunters offer 30 gp for a runner to lead the herd."
    secret: "The runner's safety ledge has been loosened by the last runner's {mother|lover}, who wants the hunt ended <dodge 4d6>."
    rumour: "They pay thirty in gold at {here} for one short run."
    truth: true
    subjects: [bison, cliff]
    gp: 30
    foes: [{creature: bull, number: 20, name: "Bison", peaceful: true}]

  - name: "The Lost Child Poles"
    when: prairie
    to: living
    landmark: "**Tall poles** with ladders rise from grass higher than a rider. Each carries a horn and a jar of biscuits."
    hidden: "The biscuits vanish nightly. Tunnels at knee height run everywhere through the stems."
    secret: "Twenty lost children live in the grass and like it. One would go home to {there} if promised no beating."
    echo: "A carter leaves every week for {here} with biscuits, and pays for any sighting of his son."
    subjects: [child, grass]

  - name: "Twister's Leavings"
    when: prairie
    to: wild, not wet
    who: "displaced farmer"
    landmark: "A **farmhouse** sits upside down in the grass with its windows unbroken. A cow looks out of the attic."
    hidden: "The farmer, {person}, is still in bed on the ceiling, and wants to know where this is."
    secret: "The cellar stayed behind near {there}, {way}, with 140 gp in it and the farmer's werewolf brother chained up."
    echo: "A cellar lies open to the sky, its house blown to {here}. Something below asks for breakfast."
    subjects: [house, whirlwind]
    tone: comic
    wants: "to know where this is, and to get to the cellar first"
    arrival: "Steps go down into a roofless cellar near {spot}."
    echo_foes: [{creature: wolfbrothers, name: "Chained brother", peaceful: true}]

  - name: "The Burn Wardens"
    when: prairie
    landmark: "A family with **torches and wet hides** waits beside a ploughed strip, testing the wind with feathers. They advise against going on."
    hidden: "They fire the grass tomorrow, and pay 2 gp a head for beaters."
    secret: "{An outlaw|A runaway heir} lies wounded in the grass. The eldest warden knows, and has been paid to burn early."
    subjects: [fire, fugitive]
    after: "A mile of **burnt grass** is greening again, up to a ploughed strip."
    foes: [{creature: farmers, number: 6, name: "Burn wardens", layer: landmark, peaceful: true}]

  - name: "The Wind Wagon"
    when: prairie
    to: wild
    landmark: "A **wagon with a mast** lies on its side at the end of two very long ruts. Its sail still flaps."
    hidden: "Righted, it outruns any horse downwind. It has no brake, only a missing anchor."
    secret: "The anchor caught near {there}, {way}, and so did the inventor, who will sell both for a lift."
    echo: "A bruised inventor sits on an anchor, asking if anyone has seen a wagon near {here}."
    subjects: [wagon, sail]
    tone: comic
    arrival: "A long gouge ends at an anchor near {spot}."

  - name: "The Corn Doll"
    when: prairie
    landmark: "A **figure of plaited grass**, thirty feet tall, sits with its knees drawn up. Mice run in and out of its chest."
    hidden: "It is due to be burned at harvest, and whispers that it can feel."
    secret: "Given {boots|a heart of red wool}, it can walk, and will carry its rescuers. The reapers will then burn a person, as formerly."
    subjects: [effigy, harvest]
    foes: [{creature: walking-tree, name: "Grass giant", but: [speaks], power: "double damage from fire", layer: landmark, peaceful: true}]

  - name: "The Sod House"
    when: prairie
    to: living
    landmark: "A **turf house** stands alone, with its door barred from outside. Grass has grown over the windows, and there is a lamp lit within."
    hidden: "A woman went mad of the wind here, and her husband shut her in. She is sane now, and has learnt what the wind says."
    secret: "It tells her everything that is spoken out of doors for thirty miles. He is at {there}, and has been talking about a fire."
    echo: "A farmer who is courting again says that his first wife died at {here}. He has bought a great deal of lamp oil."
    subjects: [wind, prisoner]
    tone: dark

  - name: "The Pothole Ducks"
    when: prairie
    landmark: "A hundred **round ponds** dimple the grass, all loud with ducks but one. Decoys float on that one, beautifully carved."
    hidden: "Whatever swims in the quiet pond turns to painted wood, from the wet parts up <endure: turn to wood in a minute>."
    secret: "Drying by a fire of the pond's own reeds reverses it. A wooden {fowler|bride} lies on the bottom."
    rumour: "The finest woodcarver in the land lives at {here}, and leaves his work lying about."
    truth: false
    subjects: [pond, decoy]

  - name: "The Hay Fleet"
    when: prairie
    to: living
    landmark: "A dozen **haystacks** stand on sledges, in line astern. They are never in the same place two mornings running."
    hidden: "Each is hollow, with bunks, a spyhole and boot prints on the inside."
    secret: "Twenty-four goblins are creeping up on {there}, {way}, at half a mile a night. They are short of water."
    echo: "A child insists that the haystacks out towards {here} are getting closer, and wants a witness."
    subjects: [haystack, raider]
    tone: comic
    foes: [{creature: goblin, number: 24, layer: secret}]
    hoard: "in the rearmost stack, under the chief's bunk"

  - name: "The White Calf"
    when: prairie
    landmark: "Bison stand in a wall, horns outward, around a **white calf**. Pilgrims and hide-hunters camp on opposite sides, watching each other."
    hidden: "The hide would fetch 500 gp. The pilgrims offer half that to keep it on the calf."
    secret: "It fell into {a lime pit|a vat of whitewash} and is growing out brown. Both camps will want someone to blame."
    rumour: "A sacred white calf has been born at {here}, worth a fortune."
    truth: partly
    subjects: [bison, calf]
    tone: comic
    foes: [{creature: bull, number: 12, name: "Bison", layer: landmark, peaceful: true}, {creature: hunter, number: 6, name: "Hide-hunters", layer: landmark, peaceful: true}]

  - name: "Root Cellar Deep"
    when: prairie
    who: "root-digger"
    landmark: "A cutbank shows **grass roots** hanging thirty feet, thick as a curtain. A path goes in behind them."
    hidden: "The roots carry sound: hold one in your mouth and hear every footfall for six miles."
    secret: "A blind listener, {person}, sells travellers' numbers to bandits, and would happily sell the bandits' too."
    subjects: [root, listener]
    creature: spies
    wants: "the best price for what the roots say"

  - name: "The Tumbleweed Pound"
    when: prairie
    to: wild, not wet
    landmark: "A long fence has caught **tumbleweeds** by the thousand. Many have ribbons and scraps of writing tied inside them."
    hidden: "Most are prayers. Seven, in one hand, read 'Held prisoner upwind, will reward'."
    secret: "They come from {there}, {way}, where a kidnapped {notary|apothecary} is running out of shirt to write on."
    echo: "Three kidnappers guard a pit, from which tumbleweeds keep being tossed to blow towards {here}."
    subjects: [tumbleweed, kidnap]
    arrival: "Three people sit round a pit near {spot}."
    echo_foes: [{creature: bandits, number: 3, name: "Kidnappers"}]

  - name: "The Butterfly Tree"
    when: prairie
    landmark: "One tree is so thick with **orange butterflies** that its branches creak. A board asks for absolute silence."
    hidden: "Startled, they rise together, and a gale flattens everything downwind three days later."
    secret: "A shipowner's rival has sent a man with cymbals, who is waiting for the wind to come round."
    rumour: "One sneeze at {here} can take off roofs a week's ride away."
    truth: true
    subjects: [butterfly, gale]
    tone: comic
    climates: [mild, hot]
    foes: [{creature: commoner, name: "Man with cymbals", layer: secret, peaceful: true}]

  - name: "The Badger Partnership"
    when: prairie
    to: ruin, not forgotten
    landmark: "A **coyote and a badger** sit side by side at a fresh hole, with a row of dug-up objects laid out before them."
    hidden: "They trade for eggs. Today's stock is a spur, a jawbone and a {silver chalice|jade comb} worth 40 gp."
    secret: "The coyote cheats the badger, who would show anyone the source at {there} for a fair half."
    echo: "Badger tunnels riddle the floors here; a trail of eggshells and dropped silver leads towards {here}."
    subjects: [badger, coyote]
    tone: comic
    gp: 40

  - name: "The Lone Schoolhouse"
    when: prairie
    who: "schoolteacher"
    landmark: "A whitewashed **schoolhouse** stands with no dwelling in sight. {person} calls the register every morning to twelve empty benches."
    hidden: "Slates on the benches fill with sums. A rope runs from the door into the grass."
    secret: "The class was lost in a blizzard. Walk the rope in snowfall and you can still lead them in."
    rumour: "The teacher at {here} murdered the whole class and buried them under the floor."
    truth: false
    subjects: [school, blizzard]
    climates: [cold, mild]
    wants: "twelve answers to the register"

  - name: "The Sunflower Watch"
    when: prairie
    landmark: "Wild **sunflowers** stand ten feet high for a mile. They ignore the sun, and turn to follow one member of any party."
    hidden: "They face whoever carries the most gold, however well it is hidden."
    secret: "Robbers watch from a hide. When nobody is about, the flowers all face the robbers' own buried takings, 200 gp."
    rumour: "The flowers at {here} turn to stare at anyone with a guilty conscience."
    truth: partly
    subjects: [sunflower, gold]
    climates: [mild, hot]
    gp: 200
    foes: [{creature: bandits, number: 5, name: "Robbers", layer: secret}]
    hoard: "none"

  - name: "The Hail Pit"
    when: prairie
    landmark: "A thatched pit holds **hailstones as big as heads**, packed in straw and labelled by year. The thatch is much patched."
    hidden: "Its keeper sells them at 1 gp each. Several have small dark shapes inside."
    secret: "Thawed, the shapes are live {frogs|sparrows} from a country above the clouds, and one carries a plea for help."
    rumour: "The ice sold at {here} has diamonds frozen in the middle."
    truth: false
    subjects: [hail]

  - name: "The Bone Pickers"
    when: prairie
    to: living
    landmark: "A **stack of bison skulls**, high as a temple, waits for carts. Pickers bring more, and none will sleep near it."
    hidden: "On windy nights the stack lows, and the grass flattens as if under hooves."
    secret: "The ghost herd follows its lead bull's skull, just sold to {there}. It stampedes at the new moon <dodge 3d6 half>."
    echo: "A huge bison skull from {here} hangs over a door, and the floor has started trembling."
    subjects: [bison, skull]
    foes: [{creature: bull, number: 8, name: "Ghost bison", but: [ghostly], layer: secret, peaceful: true}]

  - name: "The Mustang Mare"
    when: prairie
    to: living, not steading, not lair
    landmark: "Wild horses graze behind a **grey mare** wearing the rags of a general's saddlecloth. They wheel by squadrons and post pickets."
    hidden: "She breaks down paddocks by night, and any tame horse nearby fights its rider to follow her."
    secret: "She still obeys trumpet calls. Her old bugle hangs at {there}, and with it come eighty horses."
    echo: "A beggar asks 5 gp for a cavalry bugle, and weeps if anyone mentions the grey mare of {here}."
    subjects: [horse, bugle]
    foes: [{creature: warhorse, name: "Grey mare", but: [leader], layer: landmark, peaceful: true}]

  - name: "The Sweetgrass Braid"
    when: prairie
    landmark: "Women sit in a line, plaiting the **living grass** into one braid that already runs out of sight across the prairie."
    hidden: "No fire, wolf or ghost will cross it. They pay in meals for extra hands."
    secret: "They are enclosing something that is asleep, and will finish a day late. Travellers are currently on the inside."
    subjects: [braid, sleeper]
    foes: [{creature: wyrm, name: "Sleeper under the grass", layer: secret, peaceful: true}]

  - name: "The Cyclone Door"
    when: prairie
    to: wild, not wet
    landmark: "A **red trapdoor** lies flat in the grass, miles from any house. The sky above it is always slightly green."
    hidden: "Below are benches, candles and {loaves|hams}, with a notice: 'Replace what you eat.'"
    secret: "Close it during a storm and it opens near {there}, {way}. Those who stole {loaves|hams} come out underwater <endure 2d6>."
    echo: "A red trapdoor in the {ground} opens only in storms, on a cellar signposted {here}."
    rumour: "A family sheltered at {here} and came up again miles away."
    truth: true
    subjects: [trapdoor, storm]
    arrival: "A red trapdoor lies flat near {spot}."

  - name: "The Open House"
    when: prairie
    who: "householder"
    landmark: "Chairs, chests and a **harpsichord** stand in the grass where overloaded settlers dumped them. Somebody has arranged them into rooms."
    hidden: "{person} keeps house here without walls, and is offended by anyone who fails to use the door."
    secret: "For guests who respect the walls, they work: no rain, arrow or beast comes through."
    subjects: [furniture, wall]
    tone: comic
    wants: "guests who use the door"

  - name: "The Blowout"
    when: prairie
    landmark: "Wind has scoured a **sandy bowl** in the turf, exposing the ribs and oars of a galley, far from any water."
    hidden: "Its {bronze ram|gilded figurehead} is worth 400 gp and weighs as much as four oxen."
    secret: "The rowers are still chained below. Freed, they will row it through the grass on one voyage, anywhere."
    subjects: [galley, rower]
    gp: 400
    foes: [{creature: skeleton, number: 20, name: "Chained rowers", layer: secret, peaceful: true}]

  - name: "The Locoweed Pasture"
    when: prairie
    landmark: "Saddled horses stand about in **purple vetch**, cross-eyed and blissful, stepping high over obstacles that are not there."
    hidden: "Their riders left on foot. One saddle carries a sheriff's {warrant|badge} and manacles."
    secret: "The obstacles are real. A horse fed on the vetch can climb an unseen stair to a granary overhead."
    rumour: "The purple weed at {here} makes any nag run like a champion."
    truth: false
    subjects: [horse, stair]
    tone: comic
