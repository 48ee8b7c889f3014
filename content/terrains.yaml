# The terrains: how each looks, what it costs to cross, and the words that prose borrows from it.
# The first twenty are those of "Generating a Strange Landscape"
# (aeonsnaugauries.blogspot.com/2016/07/generating-strange-landscape.html). The rest serve the temperate and card maps.
# The words here are those of a mild climate: climates/ has what a cold or a hot one changes.
#
# traits    forest, dry, hills, mountains: each changes the roll for a settlement
# modifier  a further change to that roll
# height    0 water, 1 wetland, 2 low, 3 dry or rising, 4 hills, 6 mountains; rivers seek the low
# hours     to cross six miles on foot off the road (by boat, on water); a day is 8 hours
# horses    whether a horse is faster than a walker
# lost, forage    chances in 6
# ground, plants, beasts, material    fill the prose slots of those names. A plant is a plural that can be counted, with
#           no word for its size or state, since rows say "enormous {plants}" and "dead {plants}". A beast is big
#           enough to trap or to cook
# lands, roots    forms for the names of provinces and lakes, and first halves for the names of places
terrains:
  dolebog:
    name: Dolebog
    families: [wet]
    traits: []
    modifier: 0
    height: 1
    hours: 4
    horses: false
    lost: 1
    forage: 5
    description: "Waterlogged ground lies under a quilt of edible yeasts, which swell overnight and smell like a bakery. Anyone with a spoon can eat here, so people settle readily and put up with wet feet. The pale crusts are bland, the brown ones nutty, and the grey ones best left."
    hazard: {name: "Proving crust", text: "Risen yeast roofs over deep ferment. Unless the leader probes ahead, which adds an hour, they fall through on 1 in 6 and are hauled out drunk <endure: stay so until evening>."}
    battlefield: albion
    ground: [yeasty mire, sodden peat, doughy crust, sour froth]
    plants: [yeast-caps, bog rushes, loaf fungi, barm reeds]
    beasts: [fat voles, moorhens, dough snails, bog ducks]
    material: [baked yeast-crust, cut peat, wattle]
    lands: ["The {name} Mosses", "{name} Bog", "The Bogs of {name}", "{name} Moss", "The {name} Commons"]
    roots: [Barm, Dole, Peat, Brown, Malt, Vole, Duck, Rye]
  mudflats:
    name: Mudflats
    families: [wet]
    traits: []
    modifier: -1
    height: 1
    hours: 4
    horses: false
    lost: 2
    forage: 1
    description: "Fields of soaking mud run level to the horizon, shining like pewter and all but bare of plants. A standing figure can be seen for miles, and its footprints last for days. There is nothing to burn, nothing to hide behind and nowhere dry to sit."
    hazard: {name: "Quickmud", text: "Whoever stands still for a minute sinks to the knee <struggle: stick fast>, and in ten minutes to the chest. Planks or shields spread the weight; a straight pull costs the boots."}
    battlefield: albion
    ground: [grey mud, wet silt, blue clay, black ooze]
    plants: [mud reeds, samphire clumps, mud asters, spike rushes]
    beasts: [mudskippers, sandpipers, mud crabs, curlews]
    material: [mud brick, driftwood, rammed clay]
    lands: ["The {name} Flats", "{name} Slakes", "The {name} Ooze", "{name} Levels", "The {name} Silts"]
    roots: [Silt, Slake, Clay, Curlew, Dunlin, Marl, Grey, Plover]
  carr:
    name: Carr
    families: [wet, wooded]
    traits: [forest]
    modifier: 0
    height: 1
    hours: 6
    horses: false
    lost: 3
    forage: 3
    description: "A swamp with a roof on it. Alder and willow stand in black water, and the soil between them never drains. Travellers step from root to root or wade, seldom seeing thirty paces ahead. Fallen trees sprout where they lie, so last year's path is this year's hedge."
    hazard: {name: "Rotten footing", text: "Drowned roots give way under weight. Each day the most heavily laden traveller goes under on 2 in 6, and must drop the pack or be pulled out within a minute <endure 1d6>."}
    battlefield: albion
    ground: [black mud, sodden leaf mould, root-bound peat, wet moss]
    plants: [alders, willows, royal ferns, sedge tussocks]
    beasts: [otters, woodcocks, tree frogs, herons]
    material: [alder wood, woven willow, bog oak]
    lands: ["{name} Carr", "The {name} Alders", "The Drowned Wood of {name}", "The {name} Sallows", "The Carrs of {name}"]
    roots: [Alder, Sallow, Withy, Otter, Osier, Heron, Black, Carr]
  muck-meadow:
    name: Muck-meadow
    families: [wet]
    traits: []
    modifier: -1
    height: 1
    hours: 3
    horses: false
    lost: 1
    forage: 3
    description: "This soggy country changes with the weather and the lie of the land. In a dry spell it is a patchwork of damp prairie and savanna, with lush grass and scattered trees. After rain it is a quagmire again, and stays one until the next change. Locals keep both carts and punts."
    hazard: {name: "The turn", text: "An hour of rain makes a quagmire of the grass. Travel takes twice as long until a full dry day has passed, and wheels stick fast where they stand."}
    battlefield: albion
    ground: [soggy turf, brown muck, trampled mire, wet loam]
    plants: [kingcups, rushes, tussock grasses, marsh thistles]
    beasts: [lapwings, snipe, toads, wild geese]
    material: [turf, wattle and daub, rush thatch]
    lands: ["The {name} Meads", "{name} Washes", "The {name} Wetlands", "{name} Slough", "The {name} Leas"]
    roots: [Cress, Lapwing, Rush, Goose, Sorrel, Water, Snipe, Cowslip]
  marsh:
    name: Marsh
    families: [wet]
    traits: []
    modifier: -1
    height: 1
    hours: 4
    horses: false
    lost: 2
    forage: 3
    description: "Grasses, reeds and soft-stemmed herbs cover a wetland that lies mostly open to the sky. Narrow channels wind between the beds, loud with frogs and wildfowl. A rider can see for miles and a walker only to the next bend. Any firm ground has a name and an owner."
    hazard: {name: "Sucking channels", text: "Weed makes deep channels look like lawn. Without a pole or a guide, one traveller a day plunges in on 2 in 6 <struggle 1d4>, spoiling their food and losing whatever they held."}
    battlefield: albion
    ground: [black mud, floating turf, wet peat, matted sedge]
    plants: [reeds, bulrushes, sedges, irises]
    beasts: [bitterns, frogs, water voles, coots]
    material: [bundled reed, wattle, cut peat]
    lands: ["The {name} Fens", "{name} Levels", "{name} Marsh", "The {name} Reeds", "The {name} Broads"]
    roots: [Reed, Eel, Sedge, Fen, Bittern, Teal, Coot, Crane]
  wispmarsh:
    name: Wispmarsh
    families: [wet]
    traits: []
    modifier: -1
    height: 1
    hours: 4
    horses: false
    lost: 4
    forage: 2
    description: "The marsh breathes out gases of many sorts, some from rotting plants and some from hollows far underground. Pools hiss, bubble and stink, each in its own way. After dusk come the ghost lights, just as various: blue sparks, green sheets, slow amber globes that look exactly like a friend's lantern."
    hazard: {name: "Ghost lights", text: "By night, a party that steers by any light is lost. A naked flame fires the gas on 1 in 6 each hour, scorching everyone within ten paces <dodge 1d6>."}
    battlefield: albion
    ground: [bubbling mire, quaking moss, reeking peat, warm mud]
    plants: [ghost reeds, bladder weeds, cotton grasses, corpse lilies]
    beasts: [ghost snipe, white frogs, night herons, lantern toads]
    material: [tarred reed, bog oak, damp turf]
    lands: ["The {name} Fens", "{name} Mire", "The Mists of {name}", "The Candle Fens of {name}", "The {name} Quags"]
    roots: [Wisp, Candle, Mist, Pale, Lantern, Moth, Ghost, Ember]
  slimepots:
    name: Slimepots
    families: [slimy]
    traits: []
    modifier: -1
    height: 2
    hours: 4
    horses: false
    lost: 2
    forage: 1
    description: "Poor, wasted land is cut into scraps by slime, which stands in puddles, gathers in bogs and creeps downhill in glistening flows. Little grows on the ridges between. Every route is a string of detours, and a way that was clear at breakfast may be closed by noon."
    hazard: {name: "Creeping flows", text: "Slime seeks warmth. A camp without a ring of ash is invaded on 2 in 6, and everything of leather left on the ground is jelly by morning."}
    battlefield: slimy
    ground: [green slime, crusted scum, greasy clay, cold jelly]
    plants: [jelly fungi, stinkhorns, slick ferns, gum rushes]
    beasts: [banded slugs, glass newts, scum toads, skimmer rats]
    material: [dried slime, glazed clay, gum-bound rubble]
    lands: ["The {name} Sloughs", "The Sinks of {name}", "The {name} Seeps", "The {name} Cauldrons", "{name} Waste"]
    roots: [Newt, Seep, Leech, Rush, Dun, Sump, Toad, Sallow]
  slime-jungle:
    name: Slime Jungle
    families: [slimy, wooded]
    traits: [forest]
    modifier: 0
    height: 2
    hours: 6
    horses: false
    lost: 3
    forage: 2
    description: "The ruling plants of this jungle ooze slime, and the rest live in partnership with them, feeding on the drip or sheltering in it. Clear ropes hang from every bough and turn the daylight green. Nothing here is ever dry, and nothing can be climbed without spikes."
    hazard: {name: "The drip", text: "Within an hour, slime coats all uncovered gear. Fires will not light, and a weapon slips from the hand on 1 in 6 when swung, until it is scoured with grit."}
    battlefield: slimy
    ground: [slick leaf mould, clotted slime, amber gum, dripping moss]
    plants: [drool vines, gum palms, jelly ferns, weeping figs]
    beasts: [tree slugs, glue frogs, bald monkeys, gum martens]
    material: [lacquered cane, hardened gum, slick timber]
    lands: ["The {name} Deeps", "{name} Jungle", "The Weeping Wood of {name}", "The {name} Rainwood", "The Jungles of {name}"]
    roots: [Fig, Vine, Rain, Palm, Amber, Cane, Moss, Fern]
  thorn-forest:
    name: Thorn Forest
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 3
    hours: 6
    horses: false
    lost: 3
    forage: 2
    description: "Thorn trees lock together overhead and briars crowd the ground, in a wild growth out of a bad dream. No one on two legs goes safely without thick padding or other special gear. Nearly everything that lives here has a shell, plates or a felted hide to save it from being spiked."
    hazard: {name: "Impaling thorns", text: "Anyone without thick padding or like protection is torn in each hex crossed <1d4>. Whoever runs, falls or is thrown is impaled as well <dodge 1d6>."}
    battlefield: wooded
    ground: [thorn litter, dry loam, matted briar, shed bark]
    plants: [thorn trees, briars, blackthorns, spike vines]
    beasts: [shrikes, armadillos, plated squirrels, tortoises]
    material: [thornwood, plaited briar, spiked timber]
    lands: ["The {name} Thorns", "The Thorn Forest of {name}", "The {name} Briars", "The Barbs of {name}", "{name} Thornwood"]
    roots: [Thorn, Briar, Shrike, Sloe, Black, Haw, Bramble, Holly]
  floral-jungle:
    name: Floral Jungle
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 2
    hours: 6
    horses: false
    lost: 3
    forage: 4
    description: "Flowers the size of trees jostle for the light in every colour at once. Stems make the trunks of this jungle, and one fallen petal will roof a hut. When many kinds shed pollen together, the air grows so dense with it that breathing can kill."
    hazard: {name: "Pollen fall", text: "On 1 in 6 each day the air turns yellow for 1d6 hours. Anyone without a wet mask or sealed shelter chokes each hour <endure 1d6: collapse>."}
    battlefield: wooded
    ground: [drifted pollen, petal mould, sticky loam, deep moss]
    plants: [tree lilies, tower orchids, tree poppies, trumpet vines]
    beasts: [hummingbirds, pollen mice, nectar bats, petal geckos]
    material: [dried stalk, waxed petal, woven vine]
    lands: ["The {name} Bloomwood", "The Gardens of {name}", "The Flowering Forest of {name}", "The {name} Wilds", "{name} Jungle"]
    roots: [Lily, Rose, Honey, Poppy, Orchid, Myrtle, Saffron, Jasmine]
  tanglebrack:
    name: Tanglebrack
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 3
    hours: 8
    horses: false
    lost: 4
    forage: 3
    description: "Leaf and stem grow so thickly that a dropped hat never reaches the ground. Much of the growth is armed with burrs, prickles and thorns. Travellers cut their way or crawl along the tunnels that animals have made, and come out wearing a good deal of the country."
    hazard: {name: "Snagging burrs", text: "Each day the thicket plucks one loose item from someone on 3 in 6. Nobody can run or swing a long weapon until ten minutes are spent clearing a space."}
    battlefield: wooded
    ground: [burr litter, knotted root, dead bracken, leaf mould]
    plants: [brambles, burdocks, teasels, bindweed vines]
    beasts: [wrens, hedgehogs, stoats, thicket hens]
    material: [woven bramble, brushwood, burr felt]
    lands: ["The {name} Tangle", "{name} Brake", "The {name} Thickets", "The Brakes of {name}", "{name} Roughs"]
    roots: [Burdock, Bramble, Teasel, Wren, Hazel, Brack, Stoat, Nettle]
  red-heath:
    name: Red Heath
    families: [heath]
    traits: []
    modifier: -1
    height: 3
    hours: 4
    horses: false
    lost: 1
    forage: 1
    description: "Hungry plants have overrun this scrub. Some eat only flesh, while others take whatever comes, including rope, bread and their neighbours. From a distance the heath is a handsome crimson. Close to, it is very clean, for nothing that dies here is left lying, and the shrubs lean as you pass."
    hazard: {name: "Feeding shrubs", text: "Tendrils seize anyone who bleeds or sleeps away from bare rock or burnt ground. They bite until cut <struggle 1d4: be held for another minute>; a thrown ration distracts them."}
    battlefield: albion
    ground: [red moss, bone grit, rusty peat, sticky turf]
    plants: [sundews, pitcher plants, snapjaw shrubs, blood briars]
    beasts: [bald shrews, stilt hares, pitcher frogs, crows]
    material: [scorched turf, red sandstone, dried pitcher-hide]
    lands: ["{name} Heath", "The Red Moor of {name}", "The Hungry Heath of {name}", "The {name} Shambles", "{name} Moor"]
    roots: [Red, Sundew, Blood, Rust, Bone, Madder, Ruddle, Crow]
  bolster-heath:
    name: Bolster Heath
    families: [heath]
    traits: []
    modifier: -1
    height: 3
    hours: 3
    horses: false
    lost: 2
    forage: 1
    description: "Low shrubs pack tightly together, and cushion plants swell among them in smooth mounds, like a country made of pillows. The soil is wretched, so everything grows slowly and breaks easily. A cushion the height of a stool may be centuries old, and a footprint in it outlasts the walker."
    hazard: {name: "Brittle cushions", text: "The mounds cave in underfoot. Anyone who runs or rides may turn an ankle <dodge: go at half speed for a day>, and every party leaves a trail that a child could follow years later."}
    battlefield: albion
    ground: [cushion moss, thin grit, grey lichen, starved soil]
    plants: [cushion plants, campions, heath shrubs, saxifrages]
    beasts: [pipits, pikas, grey voles, ptarmigans]
    material: [dried cushion-turf, fieldstone, moss-chinked rubble]
    lands: ["The {name} Moors", "{name} Heath", "The Heaths of {name}", "The {name} Hummocks", "The {name} Barrens"]
    roots: [Lichen, Campion, Moss, Pipit, Plover, Grey, Hare, Thrift]
  heatherland:
    name: Heatherland
    families: [heath]
    traits: []
    modifier: 0
    height: 3
    hours: 3
    horses: true
    lost: 2
    forage: 2
    description: "Knee-high shrubs that live from year to year cover the land in brown and purple. The soil is poor, though better than that of the heaths, and will keep bees, thin sheep and stubborn people. Sheep tracks lead everywhere, and each rise looks much like the last."
    hazard: {name: "Sudden mist", text: "Mist comes down on 1 in 6 each day and hides all beyond ten paces. Wait 1d6 hours for it to lift, or walk on and be lost."}
    battlefield: albion
    ground: [springy turf, dry peat, sandy turf, crisp lichen]
    plants: [heather clumps, gorse bushes, bilberry bushes, junipers]
    beasts: [grouse, adders, hares, stonechats]
    material: [turf, drystone, heather thatch]
    lands: ["{name} Moor", "The {name} Heaths", "The {name} Moorland", "The {name} Uplands", "The Moors of {name}"]
    roots: [Ling, Heather, Gorse, Grouse, Whin, Broom, Adder, Moor]
  savanna:
    name: Savanna
    families: [open]
    traits: []
    modifier: 0
    height: 2
    hours: 2
    horses: true
    lost: 1
    forage: 3
    description: "Trees are common on this grassland, but stand too far apart for their crowns to meet. Sunlight reaches everywhere, and the grass grows thick and wide between them. Each tree has its own pool of shade, and by noon each pool has something lying in it."
    hazard: {name: "Stalkers in the grass", text: "Hunting beasts shadow every party. An animal or person who strays from the rest is mauled on 2 in 6 <dodge 2d6>; a lookout up a tree sees them coming."}
    battlefield: open
    ground: [red earth, yellow grass, baked clay, warm dust]
    plants: [acacias, spear grasses, bottle trees, fan palms]
    beasts: [guinea fowl, weaver birds, jackals, gazelles]
    material: [red clay, grass thatch, acacia wood]
    lands: ["The {name} Savanna", "The Parks of {name}", "The {name} Range", "The Plains of {name}", "{name} Chase"]
    roots: [Ibis, Lion, Amber, Gold, Weaver, Tawny, Kite, Thorn]
  prairie:
    name: Prairie
    families: [open]
    traits: []
    modifier: 0
    height: 2
    hours: 2
    horses: true
    lost: 1
    forage: 3
    description: "Grass has the upper hand on these plains, but shares them with a mixed crowd of flowers, herbs and low bushes. The wind runs through it all in waves. The soil is deep and the going easy, so there is often somebody's smoke on the horizon."
    hazard: {name: "Grass fire", text: "In dry weather an untended flame spreads on 2 in 6 and outruns a walker <endure 3d6 half>. Burn a patch and stand in it, or abandon the baggage and ride."}
    battlefield: open
    ground: [thick sod, black earth, long grass, dry turf]
    plants: [sunflowers, bluestem grasses, coneflowers, wild roses]
    beasts: [ground squirrels, meadowlarks, prairie hens, gophers]
    material: [cut sod, cob, baled straw]
    lands: ["The {name} Prairie", "The {name} Grasslands", "{name} Sweep", "The Fields of {name}", "The {name} Swards"]
    roots: [Lark, Meadow, Clover, Wind, Long, Barley, Vetch, Yarrow]
  alkaline-flats:
    name: Alkaline Flats
    families: [barren]
    traits: [dry]
    modifier: 0
    height: 3
    hours: 3
    horses: true
    lost: 2
    forage: 1
    description: "A skin of fiercely acid soil lies over chalk and other alkaline beds, and the waste fizzes wherever rain mixes the two. Here and there the chalk breaks through and bears a patch of heath. These scattered islands are excellent pasture, on which nomads and small villages depend."
    hazard: {name: "Biting dust", text: "The soil eats through soles and unshod hooves in two days, halving speed. Rubbing them with chalk each night prevents it. Only water drawn on a chalk heath is drinkable."}
    battlefield: dry
    ground: [white crust, acid dust, crumbled chalk, yellow hardpan]
    plants: [soda bushes, chalk thistles, wiry grasses, thyme bushes]
    beasts: [chalk lizards, sandgrouse, chalk larks, jerboas]
    material: [chalk block, limed hide, white brick]
    lands: ["The {name} Flats", "{name} Pan", "The White Waste of {name}", "The {name} Chalks", "The {name} Barrens"]
    roots: [Chalk, White, Bitter, Pale, Lime, Dust, Tern, Marl]
  ripshard:
    name: Ripshard
    families: [barren]
    traits: [dry, hills]
    modifier: 0
    height: 4
    hours: 6
    horses: false
    lost: 2
    forage: 1
    description: "The rock has shattered into splinters, from needles to blades as tall as a door, and every edge would do for shaving. Almost nothing grows. The barren slopes chime in the wind and glitter painfully at noon. People who live here wear wooden soles and never hurry."
    hazard: {name: "Razor ground", text: "Each hex crossed ruins boots that lack wooden or iron soles, and lames unshod beasts. Any fall cuts deep <1d8>, and ropes dragged over an edge part."}
    battlefield: dry
    ground: [splintered rock, black glass, flint shale, glittering grit]
    plants: [crack ferns, wire grasses, stonecrops, razor thistles]
    beasts: [plated lizards, rock mice, ravens, glass snakes]
    material: [stacked slate, knapped flint, black glass]
    lands: ["The {name} Shards", "The Knives of {name}", "The {name} Splinters", "{name} Edge", "The {name} Badlands"]
    roots: [Shard, Flint, Sharp, Glass, Black, Spar, Slate, Chert]
  gravel-barrens:
    name: Gravel Barrens
    families: [barren]
    traits: [dry]
    modifier: 0
    height: 3
    hours: 3
    horses: true
    lost: 2
    forage: 1
    description: "This stony desert is hard on travellers, with hardly a plant to graze and seldom any water. Once in a long while the drought is broken by a windstorm, or by a flood that races through and is gone. The smoothest paths are the beds that the floods have left."
    hazard: {name: "Flood and gale", text: "Roll a d12 daily. On 1, a flash flood sweeps all low ground after a minute's rumbling <dodge 2d6>. On 2, a windstorm halts travel for 1d6 hours and flays the unsheltered <1d4: an hour>."}
    battlefield: dry
    ground: [loose gravel, grey shingle, wind-scoured stone, coarse grit]
    plants: [tumbleweeds, pebble plants, greasewood bushes, tamarisks]
    beasts: [sand lizards, stone curlews, gerbils, horned vipers]
    material: [mortared cobble, rammed gravel, basketed stone]
    lands: ["The {name} Barrens", "The {name} Gravels", "{name} Scour", "The Stones of {name}", "The {name} Thirst"]
    roots: [Grit, Cobble, Shingle, Dry, Pebble, Stony, Cairn, Gale]
  karst:
    name: Karst
    families: [high]
    traits: [hills]
    modifier: 0
    height: 4
    hours: 4
    horses: false
    lost: 3
    forage: 2
    description: "Water has dissolved the rock of these hills and left them bristling with outcrops: towers, fins and cracked grey pavements. Streams vanish into holes and come out miles away. The ground rings hollow under a staff, and cold air blows from the cracks on the hottest day."
    hazard: {name: "Swallow holes", text: "Turf hides open shafts. Each day the leader steps into one on 1 in 6, or 3 in 6 after dark, and drops thirty feet unless roped <dodge 3d6>."}
    battlefield: high
    ground: [cracked limestone, thin turf, red clay, pale rubble]
    plants: [hart's-tongue ferns, yews, rock roses, hazels]
    beasts: [bats, jackdaws, cave toads, wild goats]
    material: [limestone, drystone, dripstone]
    lands: ["The {name} Scars", "The {name} Hollows", "The Towers of {name}", "The {name} Clints", "{name} Karst"]
    roots: [Swallow, Scar, Clint, Ash, Yew, Daw, Cave, Lime]
  plains:
    name: Plains
    families: [open]
    traits: []
    modifier: 0
    height: 2
    hours: 2
    horses: true
    lost: 1
    forage: 3
    description: "Level or gently rolling land stretches away under a large sky, with rough pasture, old field banks and the odd copse. It is easy country to plough, to ride over and to invade. News travels quickly here, and usually arrives before the people that it concerns."
    hazard: {name: "No cover", text: "Anything abroad sees a party an hour before meeting it. A fire at night, unless sunk in a pit, doubles the chance of an encounter."}
    battlefield: open
    ground: [green turf, brown loam, long grass, stony earth]
    plants: [hawthorns, thistles, wild oats, poppies]
    beasts: [hares, partridges, rooks, skylarks]
    material: [cob, timber and thatch, red brick]
    lands: ["The {name} Plain", "The Vale of {name}", "The {name} Lowlands", "The {name} Levels", "The Plains of {name}"]
    roots: [Barley, Hare, Rook, Broad, Wheat, Fallow, Fair, Thistle]
  steppe:
    name: Steppe
    families: [open]
    traits: [dry]
    modifier: 0
    height: 3
    hours: 2
    horses: true
    lost: 2
    forage: 2
    description: "Too little rain falls here for trees. Short grey grass and bitter herbs run on for days, scorched in summer and frozen in winter, with a wind that never quite stops. Distance is reckoned in wells, and a person on foot is assumed to have been robbed."
    hazard: {name: "Far wells", text: "Without a guide, a party finds water on only 2 in 6 each day. A dry day halves the speed of mounts, and a second that of people <endure 1d4>."}
    battlefield: open
    ground: [dry turf, yellow dust, cracked earth, short grass]
    plants: [feather grasses, wormwood bushes, wild tulips, thistles]
    beasts: [marmots, bustards, sand foxes, sand larks]
    material: [felt, sun-dried brick, stitched hide]
    lands: ["The {name} Steppe", "The {name} Reaches", "The Steppes of {name}", "The Grazings of {name}", "The {name} Wastes"]
    roots: [Dust, Mare, Sage, Saker, Dun, Wolf, Bustard, Colt]
  plateau:
    name: Plateau
    families: [open]
    traits: []
    modifier: 0
    height: 4
    hours: 2
    horses: true
    lost: 1
    forage: 2
    description: "A table of high land stands above its neighbours, edged with scarps and covered in tough grass. Once the climb is over, the going is level and the air so clear that tomorrow's camp seems an hour away. Days are bright, and nights bitterly cold."
    hazard: {name: "Night frost", text: "Anyone who sleeps with neither fire nor furs gains no rest, and may be frostbitten <endure 1d4>. Fuel is scarce: an hour's search finds a night's worth on 3 in 6."}
    battlefield: open
    ground: [wiry turf, bare caprock, frost-split stone, thin soil]
    plants: [tussock grasses, junipers, gentians, mountain pines]
    beasts: [marmots, choughs, upland hares, kestrels]
    material: [flagstone, turf, rammed earth]
    lands: ["The {name} Tableland", "The {name} Plateau", "High {name}", "The {name} Uplands", "The {name} Shelf"]
    roots: [High, Sky, Cold, Wind, Kestrel, Scarp, Frost, Bright]
  woods:
    name: Woods
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 2
    hours: 4
    horses: false
    lost: 2
    forage: 4
    description: "Oak, beech and ash close overhead, with holly and hazel in the gloom beneath. The edges are coppiced and full of pigs; the depths belong to whatever got there first. There is food and fuel for anyone who knows where to look, and cover for anyone who is following them."
    hazard: {name: "False paths", text: "Deer tracks look like footpaths and bend by degrees. A party that gets lost does not learn of it until nightfall, unless someone climbs a tree to check."}
    battlefield: wooded
    ground: [leaf mould, deep moss, beech mast, root-ribbed earth]
    plants: [oaks, hazels, ferns, hollies]
    beasts: [squirrels, jays, badgers, roe deer]
    material: [oak timber, split log, wattle and daub]
    lands: ["{name} Forest", "The Forest of {name}", "The {name} Weald", "{name} Chase", "The {name} Woods"]
    roots: [Oak, Ash, Hazel, Holly, Brock, Hart, Beech, Elm]
  swamp:
    name: Swamp
    families: [wet]
    traits: []
    modifier: -1
    height: 1
    hours: 6
    horses: false
    lost: 3
    forage: 3
    description: "Brown water stands among rotting stumps, rank islets and rafts of weed. It is too shallow for a boat and too deep for boots, by turns and without warning. The air is warm, still and thick with insects. Iron rusts in a night, and bread grows fur."
    hazard: {name: "Swamp fever", text: "Whoever sleeps without a net or a smoky fire may sicken <endure: be too weak to carry a pack for 1d6 days>."}
    battlefield: albion
    ground: [stinking mud, black ooze, green scum, sodden moss]
    plants: [cypresses, swamp lilies, saw grasses, hanging mosses]
    beasts: [bullfrogs, water snakes, egrets, snapping turtles]
    material: [cypress plank, lashed cane, tarred timber]
    lands: ["{name} Swamp", "The {name} Morass", "The {name} Sinks", "{name} Slough", "The {name} Mires"]
    roots: [Mire, Leech, Toad, Cypress, Murk, Egret, Moss, Heron]
  hills:
    name: Hills
    families: [high]
    traits: [hills]
    modifier: 0
    height: 4
    hours: 3
    horses: true
    lost: 1
    forage: 2
    description: "Ridges of cropped grass and bracken rise one behind another, with springs in the folds and old earthworks on the tops. The ridgeways are dry and exposed, the valleys sheltered and slow. Every summit gives a fine view, chiefly of the next climb."
    hazard: {name: "Dead ground", text: "Each fold could hide a warband. In the valleys a party is surprised on 3 in 6; on the ridges it never is, but is always seen first."}
    battlefield: high
    ground: [cropped turf, stony soil, dead bracken, loose shale]
    plants: [gorse bushes, rowans, foxgloves, hawthorns]
    beasts: [rabbits, buzzards, foxes, wheatears]
    material: [drystone, fieldstone, slate]
    lands: ["The {name} Hills", "The {name} Downs", "The {name} Wolds", "The {name} Fells", "The Heights of {name}"]
    roots: [Ram, Barrow, Rowan, Fox, Tor, Beacon, Bracken, Stone]
  wooded-hills:
    name: Wooded Hills
    families: [wooded, high]
    traits: [forest, hills]
    modifier: 0
    height: 4
    hours: 6
    horses: false
    lost: 3
    forage: 3
    description: "Pine and birch cling to steep slopes, and the ravines between are choked with fallen trunks. Even the summits give no view. Sound carries oddly, so that an axe three valleys away seems close at hand. Charcoal burners, miners and outlaws find that it suits them."
    hazard: {name: "Deadfall ravines", text: "A ravine bars the way on 2 in 6 in each hex. Spend two hours going round, or cross by a fallen trunk that breaks on 1 in 6 <dodge 2d6>."}
    battlefield: wooded
    ground: [pine litter, mossy rock, steep loam, leaf mould]
    plants: [pines, birches, ferns, chestnut trees]
    beasts: [pine martens, woodpeckers, wildcats, owls]
    material: [pine log, oak shingle, mossy stone]
    lands: ["The {name} Highlands", "{name} Highwood", "The {name} Glens", "The {name} Ridges", "The Pines of {name}"]
    roots: [Pine, Birch, Marten, Owl, Boar, Larch, Fern, Coal]
  dunes:
    name: Dunes
    families: [barren]
    traits: [dry, hills]
    modifier: 0
    height: 4
    hours: 4
    horses: false
    lost: 3
    forage: 1
    description: "Hills of sand march before the wind at a few yards a year, burying whatever stands in the way and giving back what they buried long ago. Tracks are gone in an hour. The crests burn by day and freeze by night, and a little grass survives in the hollows."
    hazard: {name: "Sandstorm", text: "On 1 in 6 each day, blown sand blinds everyone for 1d6 hours. Those who move are separated and scoured <endure 1d4>; those who stay must dig out their baggage afterwards."}
    battlefield: dry
    ground: [soft sand, rippled sand, blown dust, hard-packed sand]
    plants: [marram grasses, tamarisks, camel thorns, gourd vines]
    beasts: [skinks, jerboas, sand foxes, sidewinders]
    material: [sandstone, mud brick, goat-hair cloth]
    lands: ["The {name} Sands", "The {name} Dunes", "The {name} Drifts", "The Walking Hills of {name}", "{name} Desert"]
    roots: [Sand, Drift, Marram, Sun, Yellow, Dune, Scarab, Gold]
  mountains:
    name: Mountains
    families: [high]
    traits: [mountains]
    modifier: 0
    height: 6
    hours: 8
    horses: false
    lost: 2
    forage: 1
    description: "Bare peaks stand over scree, cliffs and snow that lasts the summer. There are only a few ways through, and each is known to someone who charges for it. Weather arrives without notice. Six miles on the map is a whole day's labour, most of it up or down."
    hazard: {name: "Rockfall", text: "Shouting or fighting under a slope brings it down on 2 in 6. Whoever fails to reach cover is struck <dodge 2d6 half>, and digging through takes 1d6 hours."}
    battlefield: high
    ground: [loose scree, bare granite, old snow, frost-split rock]
    plants: [mountain pines, gentians, saxifrages, junipers]
    beasts: [marmots, choughs, mountain hares, wild goats]
    material: [split stone, granite, slate]
    lands: ["The {name} Mountains", "The {name} Peaks", "The Horns of {name}", "The {name} Range", "The {name} Wall"]
    roots: [Goat, Eagle, Snow, Horn, Storm, Iron, Raven, Cloud]
  canyons:
    name: Canyons
    families: [high]
    traits: [mountains]
    modifier: 0
    height: 6
    hours: 6
    horses: false
    lost: 3
    forage: 1
    description: "Gorges branch through banded rock, so deep that their floors get one hour of sun. Two people can talk across a gap that takes a day to walk round. Seeps feed hanging gardens on the walls, and driftwood wedged far overhead shows how high the water can come."
    hazard: {name: "Blind gorges", text: "A party that gets lost has walked into a dead end. It must go back, losing the day, or climb a hundred feet <dodge 3d6> and leave its animals behind."}
    battlefield: high
    ground: [red sand, banded rock, fallen rubble, dry silt]
    plants: [cottonwoods, prickly pears, maidenhair ferns, junipers]
    beasts: [cliff swallows, collared lizards, rock doves, ringtails]
    material: [red sandstone, mud brick, hewn rock]
    lands: ["The {name} Gorges", "The {name} Canyons", "The {name} Rifts", "The Maze of {name}", "The {name} Breaks"]
    roots: [Cleft, Ochre, Deep, Rift, Red, Swift, Hawk, Copper]
  tundra:
    name: Tundra
    families: [open]
    traits: []
    modifier: -1
    height: 2
    hours: 3
    horses: false
    lost: 2
    forage: 2
    description: "A spade's depth down, the ground has never thawed. Above that lie moss, lichen and birches no higher than a boot, among meltwater pools that cannot drain. Nothing rots and nothing can be buried, so whatever was dropped here is here still. People follow the reindeer, and the wolves follow both."
    hazard: {name: "The long wind", text: "There is no wood and no shelter. Whoever camps without carried fuel or a turf wall, which takes two hours to cut, gains no rest <endure 1d4>."}
    battlefield: tundra
    ground: [grey lichen, frost-heaved turf, half-frozen peat, crusted snow]
    plants: [scrub birches, cotton grasses, cloudberry plants, creeping willows]
    beasts: [lemmings, ptarmigans, white foxes, snowy owls]
    material: [cut turf, stitched hide, whalebone]
    lands: ["The {name} Barrens", "The {name} Tundra", "The Wastes of {name}", "{name} Fell", "The Bare Lands of {name}"]
    roots: [Rime, Antler, Lichen, Bleak, Hoar, Skua, Thaw, North]
  pine-forest:
    name: Pine Forest
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 2
    hours: 4
    horses: false
    lost: 3
    forage: 3
    description: "Spruce and pine stand in ranks, the same for days on end, over a floor of needles that takes the sound out of a footstep. It is dusk at noon. Trappers blaze their lines on the trunks and kill over them. A traveller who stops walking hears something else stop too."
    hazard: {name: "Followers", text: "Wolves fall in behind a party on 2 in 6 each day. That night they take a pack animal, or else maul whoever strays from the fire <dodge 1d6>, unless meat is left on the trail."}
    battlefield: pine
    ground: [needle litter, deep moss, old snow, root-ribbed earth]
    plants: [spruces, pines, larches, cowberry bushes]
    beasts: [crossbills, sables, wood grouse, grey jays]
    material: [tarred log, pine shingle, birch bark]
    lands: ["{name} Forest", "The Black Wood of {name}", "The {name} Pines", "The {name} Firs", "The {name} Murk"]
    roots: [Spruce, Tar, Sable, Elk, Resin, Wolf, Larch, Lynx]
  ice:
    name: Ice
    families: [barren]
    traits: []
    modifier: -3
    height: 5
    hours: 6
    horses: false
    lost: 3
    forage: 0
    description: "Snow that fell before there were kings lies here still, pressed blue, and creeps downhill by a hand's breadth a day. It groans at night. There is nothing to eat and nothing to burn. What the ice swallows at one end it gives back at the other, centuries later and quite unspoilt."
    hazard: {name: "Crevasses", text: "Snow bridges hide the cracks. In each hex the leader breaks through on 2 in 6, and falls thirty feet unless roped <dodge 3d6>. Probing the way adds two hours, and makes it safe."}
    battlefield: ice
    ground: [blue ice, wind-packed snow, grit-streaked ice, crusted snow]
    plants: [frost flowers, lichen tufts, snow mosses, scrub willows]
    beasts: [ravens, snow buntings, white hares, white foxes]
    material: [snow block, moraine stone, frozen hide]
    lands: ["The {name} Glacier", "The {name} Ice", "The Snows of {name}", "The White Waste of {name}", "The {name} Icefall"]
    roots: [Frost, White, Snow, Winter, Sleet, Glass, Hail, Blue]
  desert:
    name: Desert
    families: [barren]
    traits: [dry]
    modifier: -1
    height: 3
    hours: 3
    horses: false
    lost: 2
    forage: 1
    description: "Sun-blackened stones pave the land to the horizon, cut by dry watercourses where a few thorn trees hang on. The wise travel by night and lie up by day. Every well has a name, an owner and a history of murder, and the tracks between them are marked with bones."
    hazard: {name: "Thirst", text: "Marching by day takes twice the usual water. Whoever goes short is harmed each day <endure 1d6>. Marching by night spares it, but adds 1 in 6 to the chance of getting lost."}
    battlefield: desert
    ground: [sun-blackened stone, cracked clay, hot grit, drifted sand]
    plants: [camel thorns, saltbushes, tamarisks, gourd vines]
    beasts: [jerboas, horned vipers, sandgrouse, vultures]
    material: [mud brick, goat-hair cloth, palm trunk]
    lands: ["The {name} Desert", "The Anvil of {name}", "The {name} Waste", "The Thirst of {name}", "The Wells of {name}"]
    roots: [Salt, Noon, Thorn, Flint, Dust, Jackal, Bitter, Kiln]
  jungle:
    name: Jungle
    families: [wooded]
    traits: [forest]
    modifier: 0
    height: 2
    hours: 6
    horses: false
    lost: 3
    forage: 4
    description: "Trees with roots like walls hold up a second country, two hundred feet overhead, where all the fruit and most of the noise is. Down below it is dim, hot and dripping. A path closes in a month and a town in ten years. The rivers are the only roads that stay put."
    hazard: {name: "Rot", text: "Each day one traveller's bowstring, boots or rations are spoilt on 3 in 6. A wound that is not washed and smoked dry by nightfall festers <endure: heal nothing for 1d6 days>."}
    battlefield: jungle
    ground: [steaming leaf mould, red mud, tangled root, black loam]
    plants: [strangler figs, lianas, tree ferns, banana palms]
    beasts: [parrots, howler monkeys, bush pigs, tree snakes]
    material: [bamboo, palm thatch, black hardwood]
    lands: ["The {name} Jungle", "The Green Deeps of {name}", "The {name} Rainwood", "The Forest of {name}", "The {name} Shades"]
    roots: [Fig, Parrot, Cane, Rain, Teak, Pepper, Fever, Vine]
  water:
    name: Water
    families: []
    traits: []
    modifier: 0
    height: 0
    hours: 2
    horses: false
    lost: 1
    forage: 3
    description: "Open water, too deep to wade and too wide to swim. With a boat it is the quickest road in the region and the only one that keeps no tracks. Those who fish it stay in sight of land, and have their reasons for avoiding certain places."
    hazard: {name: "Squall", text: "On 1 in 6 each day a squall strikes. Run before it to a random neighbouring hex, or hold the course and throw half the cargo overboard."}
    battlefield: albion
    ground: [wet shingle, soft silt, wet sand, weedy gravel]
    plants: [water lilies, bulrushes, reeds, rushes]
    beasts: [gulls, grebes, cormorants, otters]
    material: [driftwood, tarred plank, bundled reed]
    lands: ["Lake {name}", "{name} Mere", "{name} Water", "The {name} Deep", "{name} Lake"]
    roots: [Gull, Pike, Tern, Swan, Still, Blue, Perch, Grebe]
