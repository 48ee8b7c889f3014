# Landmarks of awe and deep time, for every kind of terrain.
landmarks:
  - name: "The Apes' Fire"
    when: savanna
    to: living, not steading, not lair
    landmark: "Under a granite overhang burns a small fire, on a **bed of ash thirty feet deep**. Apes bring it sticks."
    hidden: "It is the first that was ever lit. No beast will attack anyone who carries a brand from it."
    secret: "The apes are dying out. An outcast at {there}, {way}, dreams of the place and would take over the watch."
    echo: "A shunned young woman hoards sticks, and draws the same overhang again and again. Hunters recognise {here}."
    subjects: [fire, ape]
    climates: [mild, hot]
  - name: "The Elder Herd"
    when: savanna
    landmark: "At dusk, **beasts of vanished kinds** come down to a dry waterhole: shovel-tusked, sail-backed, tall as towers. They raise no dust."
    hidden: "For that hour the old lake is there too, and can be drunk or bottled."
    secret: "Anything led out by hand before dark stays in the present, alive. Anyone still wading at dark goes with them."
    rumour: "Animals that died before there were people still come to drink at {here}."
    truth: true
    subjects: [herd, time]
  - name: "The Rain's Road"
    when: savanna
    to: wild
    landmark: "A strip of **flowers a yard wide** runs across the dry grass from horizon to horizon. Antelope kneel before crossing it."
    hidden: "The rains walk this way each year, as a tall, barefoot woman. She is a month late."
    secret: "She sits lame near {there}, {way}, with an iron spike in her heel. Whoever draws it never thirsts again."
    echo: "A grey woman, tall as a tree, sits nursing her foot in a downpour. She was going to {here}."
    subjects: [rain, spike]
    climates: [mild, hot]
    arrival: "Rain falls hard on one small patch near {spot}, and on the tall grey figure in it."
  - name: "The Ash Footprints"
    when: savanna
    landmark: "Two sets of **small bare footprints**, one adult and one child, cross a sheet of stone older than any god."
    hidden: "Whoever walks in them loses all speech for a day, and is understood by every animal."
    secret: "At their end, under a yard of rock, lies a pebble with a face. Any god will trade a miracle for it."
    rumour: "Walk in the stone footprints at {here}, and you will talk with beasts for life."
    truth: partly
    subjects: [footprint, speech]
  - name: "The Pillar Trees"
    when: savanna
    to: living, not steading, not lair
    landmark: "Seven swollen trees stand in a ring, so old that **the stars have moved** from the notches cut to mark them."
    hidden: "Sleepers in the ring see the old sky, with one bright star that is now missing."
    secret: "It returns this year, and whoever greets it by name is granted a wish. A skipping rhyme at {there} preserves the name."
    echo: "Children skip to a rhyme about seven trees at {here}, ending in a long word that nobody understands."
    subjects: [star, tree]
  - name: "The Lion of Noon"
    when: savanna
    landmark: "A lion **the size of a hill** lies in the grass, with trees growing along his back. His eyes are open."
    hidden: "He breathes once a day. Herders shelter between his paws, where no lie can be spoken."
    secret: "He is waiting for the last person alive, to keep them company. He answers one question from anyone wholly alone."
    rumour: "The great lion at {here} is only a carved rock, with a tomb full of gold inside."
    truth: false
    subjects: [lion, truth]
    climates: [mild, hot]
    foes: [{creature: lion, name: The Lion of Noon, but: [colossal, speaks], layer: landmark, peaceful: true}]
  - name: "The Drowned Sky"
    when: muck-meadow
    landmark: "When the pasture floods, the water shows **constellations that nobody knows**, and two moons. The cattle wade through them."
    hidden: "A cup dipped there holds its starlight for a year, bright enough to read by."
    secret: "Someone on the other side is dipping cups too, and will swap small objects. Their glass is worth 100 gp a piece."
    rumour: "The floods at {here} reflect some other sky, and you can carry its light home."
    truth: true
    subjects: [sky, flood]
    gp: 100
  - name: "The Aurochs Mother"
    when: muck-meadow
    to: living, not steading, not lair
    landmark: "A white wild cow, **twelve feet at the shoulder**, stands in the mist. Springs rise in her hoofprints."
    hidden: "All cattle descend from her. Her milk, freely given, ends any murrain or barrenness."
    secret: "She gives it only for a calf set free. The last healthy calf at {there}, {way}, is all that one family owns."
    echo: "Murrain has killed every beast but one calf. Old people say that help was once found at {here}."
    subjects: [cow, milk]
    foes: [{creature: mammoth, name: "Aurochs mother", layer: landmark, peaceful: true}]
  - name: "The Oldest Road"
    when: muck-meadow
    to: wild
    landmark: "A dry summer has bared a **trackway of split oak**, pegged together before metal was known. A jade axe, worth 150 gp, lies beside it."
    hidden: "Those who walk it see forest all round, and meet its builders, who are shy and generous."
    secret: "It comes out near {there}, {way}, at the moment of setting off. Taking the axe breaks it."
    echo: "Three black oak planks emerge from the ground. Walkers from {here} sometimes step off them out of nothing."
    subjects: [road, axe]
    gp: 150
    arrival: "Three black planks stick out of the {ground} near {spot}, worn by feet."
  - name: "The Lark Pillar"
    when: muck-meadow
    landmark: "Thousands of larks rise from one wet field in a **single singing column**, which goes up out of sight."
    hidden: "They carry the last words of the dying to heaven. Words spoken at its foot go up too."
    secret: "Once a year a lark comes down with a reply. It goes to whoever has waited longest, and she is failing."
    rumour: "Speak to your dead at {here}, and they will answer you by morning."
    truth: partly
    subjects: [lark, dead]
  - name: "The Clay of Making"
    when: muck-meadow
    to: living, not steading, not lair
    landmark: "A bank of red clay bears the marks of **enormous fingers**, where two handfuls were once scooped out."
    hidden: "It is warm, and has a pulse. Pressed into a wound, it becomes flesh."
    secret: "Enough remains for ten healings or one whole child. A childless potter at {there} has just learnt where it is."
    echo: "A potter has carved a cradle, and offers everything she owns to be guided to {here}."
    subjects: [clay, healing]
  - name: "The Crane Gate"
    when: marsh
    landmark: "Every autumn and spring, cranes fly between **two leaning pillars** in the reeds, and do not come out the other side."
    hidden: "Warm air and strange petals blow through while they pass. A punt can follow them."
    secret: "Beyond lies the country where summer is kept. A day there heals anything, and half a year passes here."
    rumour: "The cranes go through a gate at {here}, and sick people have followed and come back well."
    truth: true
    subjects: [crane, summer]
    climates: [cold, mild]
  - name: "The One Reed"
    when: marsh
    to: living
    landmark: "All the reeds for miles spring from **one root**, which shows above the mud like a whale's back."
    hidden: "A pipe cut here plays any tune ever heard in the marsh, back to the first."
    secret: "One lost lullaby puts floodwater to sleep. A piper at {there}, {way}, has the skill to learn it."
    echo: "An old piper has half of a tune that once stopped floods. The rest was lost at {here}."
    subjects: [reed, tune]
  - name: "The Sturgeon's Years"
    when: marsh
    landmark: "A sturgeon **as long as a street** lies in a deep channel. Offerings of many ages are wired to her plates."
    hidden: "She remembers when this was sea, and answers those who put their heads under to ask."
    secret: "She has outgrown the channel. Whoever digs her a way out may take one offering; the oldest is a crown worth 300 gp."
    rumour: "A fish at {here} wears a king's crown, and gives it to whoever guesses her age."
    truth: partly
    subjects: [sturgeon, crown]
    gp: 300
    foes: [{creature: whale, name: "Ancient sturgeon", but: [speaks], layer: landmark, peaceful: true}]
  - name: "The Mist Cathedral"
    when: marsh
    to: wild
    landmark: "At sunrise the mist stands up from the reeds in **columns and vaults**, half a mile long, always to the same plan."
    hidden: "For ten minutes its stairs bear weight. A book lies open in the highest gallery."
    secret: "It shows how to build the place in stone. The foundations were begun near {there}, {way}, with the builders' 300 gp beneath."
    echo: "Vast footings outline a temple that was never raised. The cornerstone says 'As shown at {here}'."
    subjects: [mist, temple]
    gp: 300
    arrival: "Lines of huge dressed stones run away from {spot}, none more than knee-high."
  - name: "The Eels' Farewell"
    when: marsh
    landmark: "On dark nights the eels gather in one mere, **shining silver**, and turn in a wheel a hundred yards across."
    hidden: "The still centre opens down to dry sand, where a stone door stands ajar."
    secret: "Behind it lie pearls worth 500 gp. The wheel holds for a quarter of an hour, and breaks if one eel is harmed <endure 3d6>."
    rumour: "Net one silver eel at {here}, and the rest will ransom it with pearls."
    truth: false
    subjects: [eel, pearl]
    gp: 500
    below:
      built: temple
      fall: flood
      way: door
      way_in: "The stone door stands ajar on the bed of the mere, in the eye of the eels' wheel."
      secret: {name: "Pearl Font", shows: [fountain, pool], seen: "A **basin of pearls** stands under a window of water, past which the eels turn", retold: "The basin holds pearls worth 500 gp. The eels' wheel keeps the door dry for a quarter of an hour.", text: "The room dims a minute before it breaks, and harming an eel breaks it at once. Whoever is still inside must swim for it <endure 3d6>, or wait for the next dark night."}
      clues: ["a quarter-hour glass on a wrist strap", "a fisher's rule: *harm one eel, and the wheel breaks*", "a diver's note: *when the light dims, you have a minute*"]
  - name: "The First Rose"
    when: thorn-forest
    to: living, not steading, not lair
    landmark: "At the heart of the thorns stands a trunk **forty paces round**, bearing one small, five-petalled flower."
    hidden: "The whole forest is its armour. The scent makes any two people see each other truly."
    secret: "It would end the feud at {there}, {way}. If it is picked, every thorn for miles dies, with all that shelters there."
    echo: "Two families have killed each other for generations. Their priest believes that a flower at {here} could stop it."
    subjects: [rose, feud]
  - name: "The Amber Hall"
    when: thorn-forest
    landmark: "Gum from the thorn trees has run together into a **golden cavern**. Winged people a foot long hang in its walls."
    hidden: "They were caught in mid-dance, before the moon was made. Gentle heat frees one, alive."
    secret: "Each knows a lost spell, and lives one day. They beg to be freed all together or not at all."
    rumour: "There are little winged folk in the amber at {here}, and they are not dead."
    truth: true
    subjects: [amber, fairy]
    foes: [{creature: pixies, number: 12, name: "Dancers in the amber", but: [spellcaster], layer: landmark, peaceful: true}]
  - name: "The Unicorn's Road"
    when: thorn-forest
    to: wild
    landmark: "The briars **bend aside and blossom** along one narrow track, and close again within the hour. The hoofprints are cloven."
    hidden: "Anyone who has shed no blood this year may follow unscratched. The prints show a limp."
    secret: "The last unicorn is going to {there}, {way}, to die, and will leave its horn to whoever keeps the hunters off."
    echo: "Hunters with nets wait by a bed of white flowers, watching for something to come from {here}."
    subjects: [unicorn, hunter]
    arrival: "Nets are strung round a bed of white flowers near {spot}."
    foes: [{creature: unicorn, but: [wounded], layer: secret, peaceful: true}]
    echo_foes: [{creature: hunter, number: 6, peaceful: true}]
  - name: "The Star Thorn"
    when: thorn-forest
    landmark: "One black tree rises far above the rest. A **small star is caught** on its topmost spike, and lights the forest nightly."
    hidden: "The climb takes a day. Near the top the thorns are hot <dodge 3d6>, and the star can be heard singing."
    secret: "Freed, it will guide its rescuer anywhere, for life. Bottled, it fetches 1,000 gp and slowly goes out."
    rumour: "A diamond as big as a head shines in a treetop at {here}."
    truth: partly
    subjects: [star, thorn]
    gp: 1000
  - name: "The Hedge of the World"
    when: thorn-forest
    landmark: "The thorns here were **laid as a hedge**, by hands that bent whole trees. The line runs on beyond sight."
    hidden: "The stakes are stone columns. Everything on the far side is a little larger and older."
    secret: "It marks what the giants granted to people. A gap has opened, and mending it earns a giant's favour."
    rumour: "The great hedge at {here} was planted by a queen, to hide her treasure."
    truth: false
    subjects: [hedge, giant]
  - name: "The Sea's Ghost"
    when: alkaline-flats
    landmark: "On moonlit nights a **vanished sea** returns as blue light, a hundred feet deep. Vast shapes swim overhead."
    hidden: "Those who hold their breath can swim in it. It ebbs suddenly at moonset <6d6: to anyone at the wreck>."
    secret: "A wreck hangs at sixty feet, with 450 gp in coral money that stays solid if brought down."
    rumour: "You can swim in the air at {here} under a full moon, but mind the moonset."
    truth: true
    subjects: [sea, wreck]
    gp: 450
  - name: "The White Library"
    when: alkaline-flats
    to: living
    landmark: "Wind has cut a chalk scarp into **leaves as thin as paper**, each the dust of a single year."
    hidden: "Tasting one gives that year's weather and chief event. A black leaf recurs every six hundred."
    secret: "The next is due. An almanac-maker at {there}, {way}, could work out the day from a sample."
    echo: "An almanac-maker's sums all stop at next year. She pays 90 gp for black chalk from {here}."
    subjects: [chalk, year]
    gp: 90
  - name: "The Moon's Bed"
    when: alkaline-flats
    landmark: "A **perfectly round hollow**, three miles wide, is pressed into the white ground. Everything in it weighs half as much."
    hidden: "The moon lay here before it rose. Its dust, sewn into a pack, halves the load."
    secret: "At each full moon the dust falls upward, with whatever it is sewn into. So does anyone at the centre <struggle: fall upward until moonset>."
    rumour: "Dust from {here} makes any burden light, and there is no catch in it."
    truth: partly
    subjects: [moon, dust]
  - name: "The Flamingo Dawn"
    when: alkaline-flats
    to: wild, not barren, not mudflats
    landmark: "A million flamingos stand in a caustic lake around **one bird of living flame**. Its light is failing."
    hidden: "It must burn and hatch this month, but nothing grows here to make the pyre."
    secret: "Spice wood grows near {there}, {way}. Whoever brings a load may keep the eggshell, which restores one life."
    echo: "A thicket of spice wood is scorched at the tips. Pink feathers lie in a trail towards {here}."
    subjects: [phoenix, flamingo]
    climates: [mild, hot]
    arrival: "The air near {spot} smells of cinnamon, and pink feathers blow about."
    foes: [{creature: phoenix, but: [wounded], layer: landmark, peaceful: true}]
  - name: "The Weeping Giant"
    when: alkaline-flats
    landmark: "A stone woman **half a mile long** lies face down on the flats. The bitter crust spreads outward from her eyes."
    hidden: "She still weeps, a cupful a day. One arm reaches towards a small hill."
    secret: "The hill is her child. Joining their hands, by any wall or chain, stops the tears and greens the land."
    rumour: "All the bitterness of {here} comes from one stone woman's tears, and she could be comforted."
    truth: true
    subjects: [statue, tear]
  - name: "The Underground Sun"
    when: karst
    to: living
    landmark: "Warm **daylight shines up** out of a sinkhole, all night long. Swallows fly in and out of it."
    hidden: "A forest grows below, round a sun the size of a barn. It has begun to flicker."
    secret: "It feeds on gold, 100 gp a year. The family at {there} who always fed it has fallen poor."
    echo: "A threadbare old couple have sold everything, and still carry each coin they get to {here}."
    subjects: [sun, gold]
    below:
      built: cave
      fall: overgrowth
      way: shaft
      way_in: "Creepers hang down the sinkhole, growing towards the light below."
      secret: {name: "Sun's Hearth", shows: [tree, brazier], seen: "A **small sun** hangs over a ring of trees, and gutters like a candle", retold: "This sun feeds on gold, 100 gp a year, and the family at {there} who always fed it has fallen poor.", text: "Unfed, it goes out in a month, and its forest dies. Whoever puts 100 gp down the chute glows like a candle at will for a year. Going nearer burns <2d6: each round>."}
      clues: ["a family's account book, with *the sun, 100 gp* in it yearly for nine centuries", "a wedding ring worth 10 gp, tagged *for the sun, if it comes to that*", "a keeper's rule: *no nearer than the chute*"]
  - name: "The Hand Wall"
    when: karst
    landmark: "A cave wall bears **ten thousand red handprints**, rising into the dark. A shell of wet ochre stands below."
    hidden: "Everyone finds one that fits exactly, and feels it press back."
    secret: "Whoever adds a print may once call on all the others for strength. Some day they will be called in turn."
    rumour: "Put your hand to {here}, and someone long dead will take it."
    truth: true
    subjects: [hand, ochre]
  - name: "The River of Before"
    when: karst
    to: wild
    landmark: "A black river crosses the floor of a cavern, **without any sound**. A stone boat is drawn up beside it."
    hidden: "Things dipped in it grow newer: rust falls away, and scars close. A minute undoes a year."
    secret: "The boat comes out near {there}, {way}, after twenty minutes. Passengers under twenty do not arrive."
    echo: "A cold spring washes out brand-new flint tools and, once, a baby in a man's coat from {here}."
    subjects: [river, youth]
    arrival: "A very cold spring rises near {spot}, over flint tools that look newly made."
    below:
      built: cave
      fall: desertion
      way: open
      way_in: "The cavern's mouth is low and wide, and no echo comes out of it."
      secret: {name: "Silent Landing", shows: [stream, stalagmites], seen: "A **stone boat** lies beside black water, under stalactites that are drawing back into the roof", retold: "A minute in this river undoes a year. The boat comes out near {there}, after twenty minutes.", text: "It holds six, and the spray makes each twenty years younger; anyone under twenty does not arrive. Oilskins, or a sealed cask, keep it off. Bottled, it is plain water."}
      clues: ["an old man's stick, in leaf", "a youth's clothes, buttoned, with nobody in them", "a ferryman's notice: *nobody under twenty; others at their own risk*"]
  - name: "The Crystal Nave"
    when: karst
    landmark: "A crack opens into a hall of **clear crystals as long as ships**. The heat inside is like an oven's."
    hidden: "Each holds a moving picture of a different age. Nobody can stay more than ten minutes <2d6: each minute after>."
    secret: "The furthest shows next year, and is twelve minutes in. Wet fleeces and ice would just do it."
    rumour: "The future can be seen in the first crystal at {here}, by anyone who cares to look."
    truth: partly
    subjects: [crystal, future]
    below:
      built: cave
      fall: fire
      way: open
      way_in: "The crack is a foot wide, and breathes out hot air."
      secret: {name: "Furthest Crystal", shows: [pillars], seen: "One **clear crystal** leans across the end of the hall, with familiar figures moving in it", retold: "This crystal shows next year. It stands twelve minutes into the heat, and nobody can bear more than ten <2d6: each minute after>.", text: "Wet fleeces or ice double the time. Whoever looks first names one person or place, and sees it truly as it will be in a year if nothing is done."}
      clues: ["a fleece, baked stiff, with a tag: *soak well; good for ten minutes more*", "a twelve-minute candle, melted into a puddle", "a dried scholar's note: *so that is who wins*"]
  - name: "The Shell Stair"
    when: karst
    to: living
    landmark: "A fossil spiral shell, **two hundred feet across**, stands in a cliff. Its chambers can be walked, each smaller than the last."
    hidden: "Walkers shrink to fit. In the last chamber, the sea that it lived in is still heard."
    secret: "Leaving by the crack there keeps one an inch tall. A scholar from {there} did, and wants carrying back through."
    echo: "A scholar an inch tall hides from the rats in a cracked jar, and offers 120 gp to be carried to {here}."
    subjects: [shell, shrinking]
    gp: 120
  - name: "The First Pool"
    when: slimepots
    landmark: "In one warm, clear pit, **new kinds of creature** form, crawl to the rim and look about. No two are alike."
    hidden: "All life began here. Most die by evening, unless someone gives them a name."
    secret: "A named one thrives, follows its namer, and has one gift that its name suggests. It also breeds."
    rumour: "Beasts that never were before climb out of a pit at {here}, wanting names."
    truth: true
    subjects: [creature, name]
  - name: "The Glass Bloom"
    when: slimepots
    to: living, not steading, not lair
    landmark: "Once a year the pits send up **spires of clear jelly**, three hundred feet high, which harden and ring in the wind."
    hidden: "They are rising now. Anything placed on a tip is carried up and launched in a floating globe."
    secret: "The globes drift over {there}, {way}, and settle gently inside any wall. Each holds two people."
    echo: "Shining globes from {here} settle on the roofs each year. People keep the day as a feast, with doors unguarded."
    subjects: [jelly, globe]
    after: "**Glassy stumps** ring the pits, where spires of jelly stood. They rise again on one day each year."
  - name: "The Long Thought"
    when: slimepots
    landmark: "Slow **pulses of light** pass from pit to pit, out to the horizon and back. Each circuit takes an hour."
    hidden: "The pits are one mind, which has been considering a single question since before the mountains."
    secret: "A bather may borrow it to solve any riddle. That sets it back a century, and it was nearly finished."
    rumour: "The slime at {here} knows everything, and is glad to be asked."
    truth: partly
    subjects: [mind, riddle]
  - name: "The God's Blood"
    when: slimepots
    to: wild
    landmark: "Golden slime wells up around a **bronze arrowhead** as big as a ship's prow. Flowers spring wherever it splashes."
    hidden: "A god fell here, and is still bleeding. A mouthful gives a day's great strength."
    secret: "The wound would close if dressed with the god's cloak, which lies near {there}, {way}. Then the god would rise."
    echo: "An acre of blue cloth, which never rots, lies under the {ground}. One torn corner points to {here}."
    subjects: [god, blood]
    arrival: "Folds of sky-blue cloth stick up through the {ground} all round {spot}."
  - name: "The Remembering Pool"
    when: slimepots
    landmark: "A silver pit raises **towers, bridges and crowds** in miniature, holds them for a minute, and lets them fall."
    hidden: "It swallowed a city once, and misses it. The tiny people can be questioned."
    secret: "They do not know. One is a great physician, who will teach a cure if nobody tells her."
    rumour: "The little city at {here} is a prophecy, and shows a capital yet to be built."
    truth: false
    subjects: [city, memory]
  - name: "The Sky's Footing"
    when: plains
    landmark: "A **column of blue**, a hundred paces thick, rises from the grass and spreads into the sky. It is cold and hard."
    hidden: "Masons' marks circle the base. A crack has started, and night shows through it."
    secret: "Six loose chips would fetch 50 gp each, and give daylight underground. Each one taken lengthens the crack by a yard."
    rumour: "One of the pillars of the sky stands at {here}, and people have been chipping it."
    truth: true
    subjects: [sky, pillar]
    gp: 300
  - name: "The Mother of Wheat"
    when: plains
    to: living
    landmark: "A single **wheat plant as tall as a tower** stands in the wild grass. Field mice sit round it in rings."
    hidden: "It drops one grain a century, big as a loaf. Sown, that feeds a thousand people."
    secret: "One is about to fall. {there}, {way}, faces famine; the mice have waited a hundred generations for it."
    echo: "Blight has taken the seed corn. An old carving shows one huge grain being carried home from {here}."
    subjects: [wheat, mouse]
    foes: [{creature: rat-swarm, number: 3, name: "Hosts of mice", layer: landmark, peaceful: true}]
  - name: "The Kings' Horizon"
    when: plains
    landmark: "Grave mounds run in a **straight line out of sight**, each older than the last. The nearest has a fresh wreath."
    hidden: "There are nine hundred. Sleeping on one brings its occupant's counsel; the furthest are not human."
    secret: "The first king lent the land to people for a thousand reigns, now nearly up. The reigning crown would buy more."
    rumour: "Every king who ever ruled lies at {here}, and each will tell a sleeper where his gold is."
    truth: partly
    subjects: [king, grave]
  - name: "The Wind's Birthplace"
    when: plains
    to: wild
    landmark: "The grass lies **combed outward** in every direction from one smooth stone. Above it the air is utterly still."
    hidden: "Each dawn a new wind is born here, the size of a foal. It can be gentled."
    secret: "One raised by hand comes when whistled. Its dam is trapped near {there}, {way}, and it pines."
    echo: "A great wind howls round and round inside a ring of iron stakes, straining towards {here}."
    subjects: [wind, foal]
    arrival: "Dust whirls inside a ring of iron stakes near {spot}, with a noise like a mare screaming."
    echo_foes: [{creature: sylph, name: "Trapped wind", peaceful: true}]
  - name: "The Slow Procession"
    when: plains
    landmark: "Twelve **stone giants** are crossing the plain in file, carrying a bier. They take one step in a lifetime."
    hidden: "A foot is about to come down. Whoever rides on the bier hears them singing."
    secret: "An hour there is a year below. The song, once learnt, lets the singer speak with any stone."
    rumour: "The giants at {here} are statues, and the bier they carry is solid silver."
    truth: false
    subjects: [giant, bier]
    foes: [{creature: stone-giant, number: 12, but: [slow], layer: landmark, peaceful: true}]
  - name: "The Summit Anchorage"
    when: mountains
    landmark: "A **ship of black wood**, longer than a village, rests across two peaks. Its decks are lined with stalls of every size."
    hidden: "One stall is still bolted. Something inside has been patiently asleep since the flood."
    secret: "It holds a pair of gentle beasts that were forgotten. They can carry six people through the air."
    rumour: "The ship that outlasted the flood lies at {here}, and not every passenger got off."
    truth: true
    subjects: [ark, beast]
    foes: [{creature: sky-bulls, number: 2, name: "Forgotten beasts", layer: secret, peaceful: true}]
  - name: "The Mountain's Heart"
    climates: [cold, mild]
    when: mountains
    to: living, not small
    landmark: "A warm cleft beats **once in every hour**, shaking snow from the ledges. Red light shows far inside."
    hidden: "A ruby as big as a cottage hangs there. Five fallen splinters are worth 60 gp each."
    secret: "Miners from {there}, {way}, mean to cut it out. If it stops, every spring below the mountain fails."
    echo: "Miners are hiring guards at 5 gp a day for a venture at {here}. Their grandmothers beg them not to go."
    subjects: [mountain, ruby]
    gp: 300
    echo_foes: [{creature: miner, number: 12, peaceful: true}]
    below:
      built: cave
      fall: collapse
      way: open
      way_in: "The warm cleft can be entered between beats."
      secret: {name: "Heart Chamber", shows: [chasm, stream], seen: "A **ruby as big as a cottage** hangs from ropes of stone, with water pulsing away beneath it", retold: "The ruby is the mountain's heart, and miners from {there} mean to cut it out. If it stops, every spring below fails.", text: "It beats once an hour, and throws down anyone standing <dodge 2d6>. Five fallen splinters are worth 60 gp each. A cut piece turns to clotted blood, which would convince the miners."}
      clues: ["a miner's sketch of a heart, marked out in cartloads", "an hourglass, and a strap for tying oneself to the wall", "a list of forty springs, headed *fed by the heart*"]
  - name: "The Dawn Ledge"
    when: mountains
    landmark: "The sun strikes one high ledge **an hour before** anywhere else. The rock there is worn into the shape of a seat."
    hidden: "Whoever sits in that light sees all that will happen below until noon."
    secret: "The sitter can change one thing seen. Each sitting whitens the eyes a little, and the third blinds."
    rumour: "Watch the sunrise from {here}, and you will see the whole of your life to come."
    truth: partly
    subjects: [dawn, foresight]
  - name: "The Dragons' Rest"
    climates: [cold, mild]
    when: mountains
    to: wild
    landmark: "A hidden corrie is filled with **the skeletons of dragons**, each curled round the one before. Snow never settles on them."
    hidden: "Each brought one treasure, its favourite. Most are worthless: a cup, a kite, a shepherd's pipe."
    secret: "The last dragon has fallen short near {there}, {way}. She will give her hoard to be helped the rest of the way."
    echo: "A blind old dragon drags herself along, holding a child's wooden horse. She asks the way to {here}."
    subjects: [dragon, bone]
    arrival: "A furrow as wide as a road ends near {spot}, at something grey that is breathing."
    echo_foes: [{creature: dragon, name: "Blind old dragon", but: [wounded, slow], peaceful: true}]
  - name: "The Unfinished Peak"
    when: mountains
    landmark: "One mountain is **still rough-hewn**, with chisel marks a furlong wide. The chisel lies where it was put down."
    hidden: "Beyond the last cut is grey nothing, which takes any shape firmly described to it."
    secret: "One thing, no bigger than a house, can be made so by each person. Whatever they forget to mention is missing."
    rumour: "The world was never finished at {here}, and there is some of the stuff left over."
    truth: true
    subjects: [chisel, creation]
  - name: "The Sleeping Host"
    when: hills
    to: living
    landmark: "A door in a hillside stands open on **ranks of sleeping riders**, whose beards have grown through the floor. A horn hangs inside."
    hidden: "They will wake once, to save the land. A tally shows that they have been nearly woken twice."
    secret: "A desperate girl from {there}, {way}, is coming to spend them on twenty bandits. Someone else might deal with those."
    echo: "Twenty bandits take the harvest yearly. A goatherd's daughter has gone to {here}, promising to bring an army."
    subjects: [sleeper, horn]
    foes: [{creature: knight, number: 100, name: "Sleeping riders", layer: landmark, peaceful: true}]
    echo_foes: [{creature: bandits, number: 20, peaceful: true}]
    below:
      built: keep
      fall: desertion
      way: door
      way_in: "The door in the hillside stands open, and the horn hangs just within."
      secret: {name: "Captain's Stall", shows: [throne, statues], seen: "A **grey captain** sleeps in the saddle, with one eye not quite shut", retold: "These riders will wake once, to save the land. A girl from {there} is coming to spend them on twenty bandits.", text: "The captain asks, without waking, whether it is time. Told that it is not, she gives her spurs, worth 100 gp. Told that it is, all hundred ride against whatever foe is named, and crumble at sunset."}
      clues: ["a tally with two strokes, each marked *false alarm*", "a horseshoe, new, of a pattern a thousand years old", "a herald's rule: *say NOT YET, unless the whole land is lost*"]
  - name: "The Singing Stones"
    when: hills
    landmark: "A ring of stones hums on a hilltop. On every summit in sight, **another ring** takes up the note."
    hidden: "Words sung here are heard in every stone circle in the world. Faint replies come in unknown tongues."
    secret: "One voice has been calling for help for a month, from over the sea. Joining its note carries the singer there."
    rumour: "Sing in the ring at {here}, and strangers on the far side of the world will answer."
    truth: true
    subjects: [stone circle, song]
  - name: "The Old Shore"
    when: hills
    to: wild
    landmark: "A beach of **white sand and shells** runs level round the hillsides, far above any water. A woman of coral sits on it."
    hidden: "The sea told her to wait here. She trades pearls for news of it."
    secret: "A last pool of that sea survives near {there}, {way}. A jar of it would let her go home."
    echo: "A tiny, bottomless pool rises and falls twice daily. Its waves all run towards {here}."
    subjects: [sea, coral]
    arrival: "A pool the size of a shield lies near {spot}, with a tiny surf breaking on one side."
  - name: "The Hill of Seasons"
    when: hills
    landmark: "One round hill has **spring, summer, autumn and winter** on its four sides. A path circles it."
    hidden: "Each circuit sunwise ages the walker a year. Seeds, wine and wounds come on accordingly."
    secret: "The other way takes a year off, with everything learnt in it. A child at the foot was a great wizard."
    rumour: "Walk backwards round the hill at {here}, and you grow young at no cost."
    truth: partly
    subjects: [season, age]
  - name: "The Shepherd of Hills"
    when: hills
    landmark: "A **very old man** sits with a crook of stone. The hills around him lie like sheep, and their flanks move."
    hidden: "He drove them here when the ice left, and is resting before going on."
    secret: "He will move one hill anywhere for whoever watches the flock for a night. They stray when it thunders."
    rumour: "The old man at {here} is simple, and the hills have never moved an inch."
    truth: false
    subjects: [shepherd, hill]
  - name: "The Seed Tree"
    when: woods
    to: living
    landmark: "A tree so vast that **clouds catch in it** stands on roots like ridges. Whole woods grow along its boughs."
    hidden: "People live up there who have never seen the ground, and think it the land of the dead."
    secret: "One fell, survived, and lives at {there}, {way}. Her family would give a year's silk to have her back."
    echo: "A long-toed stranger sleeps on the highest roof and believes herself dead. She was found at {here}."
    subjects: [tree, exile]
  - name: "The Green Silence"
    when: woods
    landmark: "In one glade **no axe has ever fallen**. Deer walk up to travellers, and birds settle on their weapons."
    hidden: "Nothing here has heard of death, and nothing dies. The mortally hurt can stay indefinitely."
    secret: "A wounded queen has waited three centuries for a surgeon. One killing here, even a fly, ends it for all."
    rumour: "Nobody can die in the glade at {here}, so carry your wounded there."
    truth: true
    subjects: [glade, death]
  - name: "The Leaf Fall"
    when: woods
    to: living
    landmark: "A golden tree sheds leaves all year, and **each bears a face**. They fall about as often as people die."
    hidden: "The living can be found on the boughs. A yellowing leaf means less than a month."
    secret: "A leaf tied on with its owner's hair lasts another year. A mother from {there} has tied one for thirty."
    echo: "A man has lain dying for thirty years, and begs someone to stop his mother going to {here}."
    subjects: [leaf, death]
  - name: "The Forest Below"
    when: woods
    landmark: "A fallen tree has torn open the ground, showing the **crowns of another forest** beneath, all of black stone."
    hidden: "Stone dragonflies a yard across hang among the ferns. Sunlight brings whatever it touches to life."
    secret: "A seed brought up grows into a tree that burns for a year. Larger things stand just beyond the light."
    rumour: "There is a forest of jet under {here}, all of it dead and safe to quarry."
    truth: partly
    subjects: [forest, fossil]
    foes: [{creature: dinosaur, name: "Thing beyond the light", but: [stone], power: "it is a statue until sunlight touches it", layer: secret, peaceful: true}]
    below:
      built: cave
      fall: overgrowth
      way: shaft
      way_in: "The fallen tree's roots hang into the hole, as far as the topmost stone boughs."
      secret: {name: "Black Glade", shows: [tree, statues], seen: "**Stone ferns** stand round a clearing, where something with a long jaw has one foot raised", retold: "Sunlight brings this stone forest to life. The seeds grow into trees that burn for a year.", text: "Six seeds lie round the beast's foot, worth 30 gp each, and can be taken safely by lamplight. Sunlight, by mirror or spell, wakes it hungry, and it is stone again in the dark."}
      clues: ["a dragonfly's wing, half stone and half alive", "a black seed, warm on the side that was carried uppermost", "a quarryman's mirror, wrapped in sacking marked *never again*"]
  - name: "The Stag's Lights"
    climates: [cold, mild]
    when: woods
    to: wild
    landmark: "On still nights a stag walks here with **small stars burning** on his tines. Every animal in the wood follows him."
    hidden: "He leads the year's dead beasts away. Hunters who walk behind, bareheaded, are forgiven."
    secret: "One antler was shot off near {there}, {way}, and half the dead now lose their way. He would reward its return."
    echo: "A glowing antler lies in the {plants}, ringed by the ghosts of small animals that should be at {here}."
    subjects: [stag, ghost]
    arrival: "A small steady light shows low among the {plants} near {spot}."
    foes: [{creature: giant-elk, name: "Starlit stag", layer: landmark, peaceful: true}]
  - name: "The Heron of the Flood"
    when: wet
    landmark: "A heron **as tall as a tower** stands in the water, grey with lichen. Her eye moves."
    hidden: "She brought up the first mud, from which the land was made. Some is still on her bill."
    secret: "A pinch, thrown on any water, makes an acre of dry ground. She allows a climber who carries no iron."
    rumour: "Mud from the great heron's bill at {here} will make an island anywhere."
    truth: true
    subjects: [heron, mud]
    foes: [{creature: roc, name: "Heron of the flood", layer: landmark, peaceful: true}]
  - name: "The Lantern Lilies"
    when: wet
    to: living
    landmark: "At nightfall **lilies of white light** rise through the water in thousands, and open with a sound like breathing."
    hidden: "There is one for everyone ever drowned here. Kin who touch the right flower may talk until dawn."
    secret: "A ferryman at {there}, {way}, has mourned twenty years. His son has no flower, and so must be alive."
    echo: "An old ferryman has never dared visit {here}, where his son was lost. He would pay a companion."
    subjects: [lily, drowning]
  - name: "The Sunken Dome"
    when: wet
    landmark: "A **dome of green glass**, a mile across, curves just beneath the mire. Lamps are moving about under it."
    hidden: "People below look up and wave. They hold up writing, which asks whether the war is over."
    secret: "It ended three thousand years ago. If told so they will come out, with their wisdom and their weapons."
    rumour: "A drowned city lies under glass at {here}, with all its dead still in the streets."
    truth: partly
    subjects: [dome, war]
  - name: "The Water's Memory"
    when: wet
    to: wild
    landmark: "Rings spread across a pool **before anything touches it**. Then a leaf falls, or a fish rises, exactly there."
    hidden: "The water runs a minute ahead of the world. A bowlful shows blows before they land, for a day."
    secret: "Its source is near {there}, {way}, where it runs a year ahead, and has lately turned red."
    echo: "A tiny spring reflects this place burnt and strewn with dead. Its water seeps away towards {here}."
    subjects: [water, future]
    arrival: "A tiny spring near {spot} runs red, though a cupful of it is clear."
  - name: "The Old Turtle"
    when: wet, not mudflats
    landmark: "An island bears a **temple of an unknown order**, and three dead forests, one above another. It has nostrils."
    hidden: "She surfaces for one year in every five hundred. The year is nearly out."
    secret: "The temple holds 700 gp in jade, behind doors that take a day to open. Bubbles are rising."
    rumour: "The island at {here} has always been there, and its temple was emptied long ago."
    truth: false
    subjects: [turtle, temple]
    gp: 700
    below:
      built: temple
      fall: flood
      way: door
      way_in: "The temple's door is at the top of the island, and takes a day to force."
      secret: {name: "Tide Room", shows: [altar, pool], seen: "An **altar of jade** stands on a floor of living shell, ringed with tidemarks", retold: "The island is a turtle, whose year on the surface is nearly out. The altar's jade is worth 700 gp.", text: "Prising it loose takes three hours. A float in a basin shows how long is left, which is 1d4+1 hours; when it sinks, the temple floods in ten minutes. Scratching the floor pleases her, and adds an hour, once."}
      clues: ["a calendar of five hundred years, with one painted gold", "a priest's rake, labelled *for scratching her, when we need more time*", "a prayer that begins *O slow one, breathe in*"]
  - name: "The Living Rainbow"
    when: slimy
    landmark: "A film of slime, **miles wide and thin as breath**, lifts from the ground at dawn and ripples overhead in every colour."
    hidden: "It includes one colour found nowhere else. Those who have seen it can see magic until they sleep."
    secret: "A scrap kept wet and dark works for a month. The whole sheet comes looking for it."
    rumour: "There is a new colour in the sky at {here}, and it opens your eyes to sorcery."
    truth: true
    subjects: [colour, slime]
  - name: "The Pearl of Ages"
    when: slimy
    to: wild
    landmark: "The slime has been coating one object since the world was young. It is now a **pearl sixty feet high**."
    hidden: "Seven layers can be peeled, worth 40 gp each. Deep inside, against the sun, a seated figure shows."
    secret: "She sealed herself in to outlast a curse, and left word near {there}, {way}, of when to wake her."
    echo: "A tablet of nacre shows a sleeper at {here}, and a pattern of stars that matches this year's."
    subjects: [pearl, sleeper]
    gp: 280
    arrival: "A tablet of mother-of-pearl stands near {spot}, and flashes from a long way off."
  - name: "The Gentle Tide"
    when: slimy
    landmark: "A **clear wave, knee-high**, travels slowly through the {plants}. Behind it everything is clean, mended and in bud."
    hidden: "It undoes poison, rust and rot. It also dissolves cloth, leather, rope and ink."
    secret: "It was made to restore the world after a war, and is the last of thousands. A trench would steer it."
    rumour: "The wave at {here} cures every sickness, and takes nothing from you."
    truth: partly
    subjects: [wave, mending]
  - name: "The Rooted Choir"
    when: wooded
    to: living
    landmark: "Trees of one kind stand in a spiral, each **sounding one deep note** as its sap rises. The chord takes all spring."
    hidden: "People planted it as a song, eight hundred years long. One gap remains at the centre."
    secret: "The last sapling is in a pot at {there}, {way}. Whoever plants it hears the whole, and never knows fear again."
    echo: "A family has tended one potted seedling for generations, and forgotten why. The pot is marked with a map of {here}."
    subjects: [tree, song]
  - name: "The Moth Moon"
    when: wooded
    landmark: "Each night a **globe of white moths**, wide as a barn, rises through the trees and crosses the canopy."
    hidden: "It keeps the phases of a second moon, which the world has lost. Old flowers open under it."
    secret: "Spells of that moon still work in its light. One, carved on a trunk, lets the caster walk on air."
    rumour: "There used to be two moons, and the moths at {here} still remember the other."
    truth: true
    subjects: [moth, moon]
  - name: "The Tree of Rains"
    when: wooded
    landmark: "Water pours ceaselessly from the crown of one **silver-leaved tree**. Clouds can be seen budding from its twigs."
    hidden: "An unripe cloud, picked and carried in a sack, gives an hour's rain when let out."
    secret: "Each was meant for somewhere. The stalk is marked with the place that will go without."
    rumour: "Rain grows on a tree at {here}, and nobody is the poorer for your picking it."
    truth: partly
    subjects: [rain, tree]
  - name: "The Elder Face"
    when: wooded
    to: wild
    landmark: "Roots have lifted a **stone head** into the canopy. It has three calm eyes, and belongs to no people now living."
    hidden: "Whoever sits on its brow understands any writing brought there."
    secret: "Its makers left a letter to whoever came after, near {there}, {way}. It warns of what killed them."
    echo: "A wall of flawless script, in no known tongue, is signed with the three-eyed face seen at {here}."
    subjects: [head, writing]
    arrival: "A smooth wall stands near {spot}, covered from end to end in small, even script."
  - name: "The Northern Stair"
    when: heath
    landmark: "On cold nights, **curtains of green light** come down and touch the heath. Their hems can be handled."
    hidden: "They bear a climber's weight. A yard cut off makes a cloak that sheds all cold."
    secret: "The dead of old wars feast at the top, and welcome guests until dawn. The curtain fades without warning <dodge 6d6 half>."
    rumour: "The sky lights reach the ground at {here}, and people have climbed them."
    truth: true
    subjects: [aurora, feast]
    climates: [cold, mild]
  - name: "The Ice's Stone"
    when: heath
    to: wild
    landmark: "A boulder of **foreign blue rock**, big as a temple, stands alone on the heath. Frost lies on its northern side."
    hidden: "The ice left it as a pledge of return. The frost spreads a yard each year."
    secret: "Its fellow near {there}, {way}, has been toppled. While both stand, the ice keeps its truce."
    echo: "A great blue stone lies on its side, with snow falling on it. It matches one at {here}."
    subjects: [ice, boulder]
    climates: [cold, mild]
    arrival: "Snow is falling on one fallen blue stone near {spot}, and nowhere else."
  - name: "The Bee Kingdom"
    when: heath, not red-heath
    landmark: "A cliff of **black honeycomb** rises from the heath, built up over ten thousand summers. The hum is felt in the bones."
    hidden: "The deepest honey is from extinct flowers. A spoonful gives a night's dream of that age."
    secret: "The bees trade it, weight for weight, for seeds of any flower that they do not know."
    rumour: "Honey older than mankind lies at {here}, and the bees that made it are long gone."
    truth: partly
    subjects: [bee, honey]
    foes: [{creature: stinging-swarm, number: 6, name: "Swarms of black bees", layer: landmark, peaceful: true}]
  - name: "The Long Shadow"
    when: heath
    to: living, not steading, not lair
    landmark: "A **tower's shadow** lies across the heath and turns with the sun. There is no tower."
    hidden: "Shadows of people move on its battlements. A traveller's shadow can go in at the door."
    secret: "It can bring out the shadow of a key, which opens any lock. The shadow of a locksmith at {there} is trapped inside."
    echo: "A locksmith casts no shadow, and grows fainter yearly. He begs someone to fetch it from {here}."
    subjects: [shadow, tower]
  - name: "The Lichen Script"
    when: heath
    landmark: "Grey lichen covers a field of boulders in **rings and branching lines**. It is the same pattern on every stone."
    hidden: "It is one word, begun when the stones cooled. Tracing it slows the heart to a beat an hour."
    secret: "The tracer needs no food or air, and poison halts, until someone else traces it backwards on their skin."
    rumour: "The marks on the stones at {here} are a map to a drowned king's gold."
    truth: false
    subjects: [lichen, word]
  - name: "The Thousand-Year Herd"
    when: open
    landmark: "A trail **worn thirty feet deep into bedrock** crosses the plain. One small doe is walking along the bottom."
    hidden: "She is the last of the herds that made it. By moonlight all the others walk with her."
    secret: "Whoever sees her safely to the calving ground, ten days on, can call up the ghostly stampede once."
    rumour: "One doe still makes the great migration at {here}, and she is in calf."
    truth: true
    subjects: [doe, migration]
  - name: "The Horse of the Morning"
    when: open
    to: living
    landmark: "At sunrise a **red mare** runs the length of the horizon, and the light follows behind her. Her hoofprints smoke."
    hidden: "She pauses at one spring, for three breaths. A rider could be anywhere in the world by noon."
    secret: "Only a bridle of a grandmother's hair will hold her. One hangs at {there}, {way}, and its owner wants to go too."
    echo: "A very old woman keeps a grey plaited bridle. She rode from {here} once, and left someone overseas."
    subjects: [horse, dawn]
  - name: "The Unbuilt City"
    when: open
    landmark: "At dusk, **fireflies outline a city** above the grass: domes, stairs and harbours, all in their places."
    hidden: "It will stand here in a thousand years. Its people can just be seen, studying the travellers."
    secret: "They hold up questions, and advice from their histories. They are very anxious about what one companion does next week."
    rumour: "The ghost of a city that fell long ago shines over {here} each evening."
    truth: partly
    subjects: [city, future]
    climates: [mild, hot]
  - name: "The Great Ribs"
    when: open
    to: wild
    landmark: "A double row of **white arches**, each two hundred feet high, crosses the grass for a mile. Eagles nest on them."
    hidden: "Lightning never strikes between them, and no dragon or giant will enter."
    secret: "The spear that killed their owner lies near {there}, {way}. A splinter, used as a lance, terrifies any great beast."
    echo: "A ridge of grey metal runs dead straight for half a mile, and ends in a point aimed at {here}."
    subjects: [bone, spear]
    arrival: "A ridge of grey metal runs past {spot}, too straight to be a hill."
  - name: "The Glass Sea"
    when: barren
    landmark: "The waste gives way to **green glass**, frozen in waves. Far down in it, streets can be seen."
    hidden: "A second sun once rose here. At noon the glass is too hot to cross <1d6: each ten minutes>."
    secret: "A crack leads down to a schoolroom, where a globe shows lands unknown. It is worth 600 gp."
    rumour: "A whole city lies under glass at {here}, and there is a way down."
    truth: true
    subjects: [glass, city]
    gp: 600
    below:
      built: archive
      fall: fire
      way: shaft
      way_in: "A crack in the trough of one glass wave goes down to a rooftop."
      secret: {name: "Schoolroom", shows: [bench, table], seen: "Rows of **small benches** face a globe, in green light", retold: "The globe shows lands unknown, and is worth 600 gp.", text: "It weighs sixty pounds, and is fused to its desk: ten careful minutes free it, and a blow shatters it. The board says *If there are two suns, get under your desk*, and the shadows of the class are there."}
      clues: ["a slate with a drawing of two suns, one of them smiling", "a teacher's note: *the globe is glass, and must never be knocked*", "a list of five continents, to be learnt by tomorrow"]
  - name: "The Patient Seed"
    when: barren
    to: living, not steading, not lair
    landmark: "A **seed as big as a house** lies on the bare ground, ribbed and glossy. Tapped, it sounds full."
    hidden: "A cupful of water makes it creak. It needs a pond's worth, all at once."
    secret: "It would grow a forest in a year. The only such water is the whole reserve of {there}, {way}."
    echo: "People are bitterly divided over whether to cart their entire store of water to a seed at {here}."
    subjects: [seed, water]
  - name: "The Night Sun"
    when: barren, not ripshard
    landmark: "A ring of **black mirrors** stands in the waste, all tilted at one empty part of the sky."
    hidden: "At midnight they gather a dark beam, in which buried things show through the ground like fish."
    secret: "One mirror can be carried, and works alone. Whatever shines the dark light notices who uses it."
    rumour: "The mirrors at {here} show all buried gold, and nobody minds if you borrow one."
    truth: partly
    subjects: [mirror, darkness]
  - name: "The Last Speaker"
    when: barren
    to: living
    landmark: "A **bronze figure**, worn almost smooth, sits facing the sunrise and recites. Nobody knows the language."
    hidden: "It is telling everything its people learnt, and takes a year. It slows for anyone who repeats a word."
    secret: "It will run down within the year. A gifted child at {there}, {way}, could learn it all, if her master released her."
    echo: "A bound servant girl repeats anything after one hearing. She has six words from {here}, which boil water."
    subjects: [automaton, language]
  - name: "The Thunder's Nest"
    when: high
    landmark: "A summit is crowned with a **ring of fused boulders**. Three grey eggs lie in it, muttering and flickering."
    hidden: "The parent storm returns each afternoon <dodge 4d6>. Shell from old hatchings turns lightning aside."
    secret: "One egg has rolled to the brink and is cooling. Whoever puts it back is never rained on against their will."
    rumour: "Storms are hatched at {here}, and a bit of the shell will keep off lightning."
    truth: true
    subjects: [storm, egg]
  - name: "The Bridge of One Stone"
    when: high
    to: wild
    landmark: "A span **as thin as a plank** leaps from a crag into the clouds. No tool has touched it."
    hidden: "It bears only those who carry nothing. The crossing takes an hour, and the wind drops for it."
    secret: "It comes down near {there}, {way}. Walkers arrive free of any curse or oath, wanted or not."
    echo: "A thread of stone descends from the clouds. Naked, peaceful people sometimes walk down it from {here}."
    subjects: [bridge, oath]
    arrival: "A thread of stone comes down out of the clouds, and touches the ground beside {spot}."
  - name: "The Folded Rocks"
    when: high
    landmark: "The bands of a cliff are **crumpled like cloth** around the print of one enormous shoulder."
    hidden: "Something held up the sky here, and put it down. The hollow still fits anyone who leans in."
    secret: "They feel the whole weight for a heartbeat <struggle 2d6: fall>. Those who stay standing can lift anything, once."
    rumour: "A giant is buried in the cliff at {here}, and wakes if anyone leans on it."
    truth: false
    subjects: [sky, weight]
  - name: "The Oldest Snow"
    climates: [cold, mild]
    when: high
    to: living, not steading, not lair
    landmark: "A cave holds a drift of **blue snow**, each flake as wide as a hand. It fell in the first winter."
    hidden: "One flake breaks any fever. They melt at a spoken word, so must be carried in silence."
    secret: "Thirty people lie burning at {there}, {way}. Few more flakes than that remain in the world."
    echo: "Thirty lie in a fever. A mute carrier would fetch snow from {here}, if she had an escort."
    subjects: [snow, fever]
  - name: "The Still Point"
    landmark: "A **needle of white stone**, waist-high, stands on the {ground}. At night, all the stars turn about it."
    hidden: "Whoever touches it knows the exact direction of anything that they have ever held."
    secret: "It can be pulled up, with ease. The stars then slip, and every ship at sea is lost."
    rumour: "The world turns on a pin at {here}, and touching it finds whatever you have lost."
    truth: true
    subjects: [needle, star]
  - name: "The Small God's End"
    to: living
    landmark: "A **faint, kindly figure** sits by a fallen altar of worn stone. The {plants} can be seen through it."
    hidden: "It was worshipped for six thousand years. It has one miracle left, and one believer."
    secret: "She is dying at {there}, {way}. It asks to be carried to her; it could be persuaded to spend the miracle otherwise."
    echo: "A dying woman prays to a god of {here} whom nobody else has heard of."
    subjects: [god, believer]
  - name: "The Traveller's Mark"
    landmark: "A slab bears the same **spiral sign**, cut three hundred times. The first is nearly weathered away, and the last is fresh."
    hidden: "One walker cuts it on each circuit of the world. She is resting nearby, mending a sandal."
    secret: "She has seen every place that there is, and describes one exactly in return for a day's company."
    rumour: "A woman who has walked round the world stops at {here}, and makes her companions immortal."
    truth: partly
    subjects: [walker, spiral]
  - name: "The Hour of Giants"
    landmark: "At sunset, **shadows a mile long** cross the {ground}, of people carrying children and tools. Nothing casts them."
    hidden: "They are the first people, still arriving. One stoops if a traveller lies down as though hurt."
    secret: "It carries that traveller, and whoever holds on, thirty miles towards the sunset, and sets them down gently."
    rumour: "Lie down at {here} as the sun sets, and the shadows will carry you."
    truth: true
    subjects: [shadow, giant]
  - name: "The Unstruck Note"
    to: wild
    landmark: "A **bar of grey metal** hangs in the air, without support. Birds fall silent as they pass it."
    hidden: "It was left over from the tuning of the world. Held near, it shows any false thing by humming."
    secret: "Only its own hammer, near {there}, {way}, will move it. Struck, it ends every enchantment within a mile."
    echo: "A small grey hammer hangs in the air, with its head pointing at {here}. It comes away easily."
    subjects: [metal, enchantment]
    arrival: "Something small and grey hangs at head height near {spot}, with nothing to hold it."
  - name: "The Spring of Tongues"
    landmark: "Water beads on a **black stone**, a drop an hour. Hawks, snakes and mice wait their turn, conversing."
    hidden: "One drop gives the speech that all creatures once shared, until the drinker next tells a lie."
    secret: "It also ends at the first mouthful of meat, and every animal will know why."
    rumour: "One drop from the stone at {here} lets you talk with beasts for ever."
    truth: partly
    subjects: [spring, speech]
  - name: "The Fallen Sentinel"
    to: living
    landmark: "A **winged figure of white metal**, sixty feet long, lies where it fell. One eye still tracks something in the sky."
    hidden: "It kept watch against what lives between the stars. It asks who has taken over."
    secret: "Its lamp, which warns of such things, is used to light a hall at {there}. Lately it has burnt red."
    echo: "A hall is lit by a lamp from {here} that needs no oil. Last month it turned red."
    subjects: [sentinel, lamp]
  - name: "The Year's Grave"
    landmark: "Thousands of **small mounds** run in a spiral. At the outer end an old woman digs, with a baby on her back."
    hidden: "She is this year, and he is the next. Each mound holds one thing that its year was proud of."
    secret: "She will take back one day's events for anyone who shows her something worth being buried with."
    rumour: "Every year that ever was is buried at {here}, and the present one takes visitors."
    truth: true
    subjects: [year, grave]
  - name: "The Stair of Birds"
    to: wild
    landmark: "Birds of every kind hang in the air in a **rising spiral**, wings spread and motionless. The lowest is knee-high."
    hidden: "They bear a person's weight. They have waited since a saint went up, promising to come back down."
    secret: "She fell, and lies near {there}, {way}. Shown her bones, they will carry the finder anywhere once, and disperse."
    echo: "A skeleton in a hair shirt lies in a deep dent, holding a feather and a flower from above {here}."
    subjects: [bird, saint]
    arrival: "There is a deep, person-shaped dent in the {ground} near {spot}."
  - name: "The Deep Window"
    landmark: "A **disc of clear crystal**, ten paces wide, is set in the {ground}. Miles below, a red sea breaks on black shores."
    hidden: "Ships sail there. A lantern shown at night is answered, and a basket starts up a shaft nearby."
    secret: "It takes a month, and holds gems worth 300 gp. They hope for snow, of which they have heard."
    rumour: "You can see the damned through the glass at {here}, and they drag down whoever looks."
    truth: false
    subjects: [window, underworld]
    gp: 300
  - name: "The Kept Morning"
    to: living
    landmark: "In one hollow it is **always the same dawn**, with dew on everything and one bird beginning."
    hidden: "A god kept it, as the best that was ever made. An hour here lifts any despair."
    secret: "A woman at {there}, {way}, has not spoken since her children died. Her husband cannot carry her so far."
    echo: "A lame man offers his last 15 gp to have his silent, grieving wife carried to {here}."
    subjects: [dawn, despair]
    quiet: true
