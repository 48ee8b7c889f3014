# What a hot climate changes. cold.yaml explains both tables.
stand_ins:
  hot:
    wolves: {creature: hyena, subtype: hyenas}

climate_words:
  hot:
    dolebog:
      plants: [yeast-caps, rice stalks, loaf fungi, barm reeds]
      beasts: [cane rats, ibises, dough snails, tree ducks]
      roots: [Barm, Dole, Rice, Brown, Malt, Ibis, Duck, Cane]
    mudflats:
      plants: [mud reeds, samphire clumps, mangrove shoots, spike rushes]
      beasts: [mudskippers, flamingos, fiddler crabs, spoonbills]
      roots: [Silt, Slake, Clay, Crab, Stilt, Marl, Salt, Ibis]
    carr:
      description: "A swamp with a roof on it. Mangrove and swamp fig stand on stilts in warm black water, and the soil between them never drains. Travellers step from root to root or wade, seldom seeing thirty paces ahead. Fallen trees sprout where they lie, so last month's path is this month's hedge."
      plants: [mangroves, swamp figs, leather ferns, screw pines]
      beasts: [otters, kingfishers, tree frogs, climbing crabs]
      material: [mangrove pole, woven cane, palm thatch]
      lands: ["{name} Carr", "The {name} Mangroves", "The Drowned Wood of {name}", "The Carrs of {name}"]
      roots: [Fig, Stilt, Crab, Otter, Cane, Heron, Black, Carr]
      battlefield: jungle
    muck-meadow:
      plants: [rice stalks, rushes, elephant grasses, taro plants]
      beasts: [egrets, storks, toads, water buffaloes]
      roots: [Rice, Stork, Rush, Egret, Taro, Water, Rain, Lotus]
    marsh:
      plants: [papyrus reeds, bulrushes, lotuses, water hyacinths]
      beasts: [ibises, frogs, lily-trotters, pelicans]
      material: [bundled reed, wattle, mud brick]
      roots: [Reed, Eel, Sedge, Lotus, Ibis, Pelican, Stork, Crane]
    slimepots:
      ground: [green slime, crusted scum, greasy clay, warm jelly]
    thorn-forest:
      plants: [thorn trees, tree spurges, wait-a-bit bushes, spike vines]
      roots: [Thorn, Briar, Shrike, Spurge, Black, Gum, Myrrh, Quill]
    tanglebrack:
      plants: [rattans, burr vines, prickle bushes, bindweed vines]
      beasts: [sunbirds, porcupines, mongooses, jungle fowl]
      ground: [burr litter, knotted root, dry cane, leaf mould]
      material: [woven rattan, brushwood, burr felt]
      roots: [Burr, Rattan, Vine, Cane, Civet, Brack, Snake, Nettle]
    bolster-heath:
      plants: [cushion plants, pincushion cacti, heath shrubs, pebble plants]
      beasts: [pipits, rock hyraxes, grey voles, geckos]
      roots: [Lichen, Aloe, Gecko, Pipit, Dust, Grey, Hare, Thrift]
    heatherland:
      description: "Knee-high shrubs that live from year to year cover the land in grey and purple, and the heat draws a smell of resin from them. The soil is poor, though better than that of the heaths, and will keep bees, thin goats and stubborn people. Each rise looks much like the last."
      hazard: {name: "Scrub fire", text: "Smoke rolls over the land on 1 in 6 each day and hides all beyond ten paces. Wait 1d6 hours on bare ground, or walk on, be lost and risk the flames <dodge 1d6>."}
      ground: [brittle turf, baked earth, sandy turf, crisp lichen]
      plants: [tree heaths, rock roses, myrtles, sugarbushes]
      beasts: [quails, tortoises, green lizards, stonechats]
      material: [rammed earth, drystone, brush thatch]
      lands: ["The {name} Scrub", "The {name} Heaths", "The {name} Uplands", "The Myrtles of {name}"]
      roots: [Myrtle, Resin, Quail, Goat, Honey, Broom, Adder, Thyme]
    prairie:
      plants: [sunflowers, oat grasses, aloes, millet stalks]
      beasts: [meerkats, bustards, guinea fowl, sand larks]
      roots: [Lark, Millet, Aloe, Wind, Long, Bustard, Gold, Kite]
    karst:
      plants: [cycads, rock figs, orchids, bamboo canes]
      beasts: [bats, swiftlets, cave toads, leaf monkeys]
      roots: [Swallow, Scar, Fig, Orchid, Bat, Cane, Cave, Lime]
    plains:
      description: "Level land shimmers under a white sky, green for two months and lion-coloured for ten, with old irrigation banks and the odd great shade tree. It is easy country to ride over and to invade. Nothing moves at noon, and all business is done at the well."
      ground: [red earth, baked loam, yellow grass, warm dust]
      plants: [tamarinds, thorn bushes, millet stalks, fan palms]
      beasts: [gazelles, guinea fowl, kites, weaver birds]
      material: [mud brick, pole and thatch, whitewashed clay]
      roots: [Millet, Hare, Kite, Broad, Palm, Fallow, Fair, Thorn]
    steppe:
      description: "Too little rain falls here for trees. Short grey grass and bitter herbs run on for days, scorched to straw, with a hot wind that never quite stops. Distance is reckoned in wells, and a person on foot is assumed to have been robbed."
      plants: [feather grasses, wormwood bushes, aloes, saltbushes]
      beasts: [gerbils, bustards, sand foxes, sand larks]
      roots: [Dust, Mare, Sage, Saker, Dun, Jackal, Bustard, Colt]
    plateau:
      description: "A table of high land stands above its neighbours, edged with scarps and covered in tough grass. Once the climb is over, the going is level and the air so clear that tomorrow's camp seems an hour away. Lowlanders come up to escape their fevers, and find the sun worse."
      hazard: {name: "Thin air, high sun", text: "Anyone who marches through noon with a bare head may be struck down <endure 1d4>. Shade is scarce: an hour's search finds some on 3 in 6."}
      ground: [wiry turf, bare caprock, sun-split stone, thin soil]
      plants: [tussock grasses, aloes, lobelia spires, wild olives]
      beasts: [rock hyraxes, vultures, mole rats, kestrels]
      roots: [High, Sky, Sun, Wind, Kestrel, Scarp, Aloe, Bright]
    woods:
      description: "Teak, fig and ebony close overhead, with bamboo in the gloom beneath. The edges are burnt for gardens; the depths belong to whatever got there first. There is food and fuel for anyone who knows where to look, and the monkeys tell everyone where they are looking."
      ground: [dry leaf litter, red earth, black loam, root-ribbed earth]
      plants: [teak trees, fig trees, bamboo canes, ebony trees]
      beasts: [monkeys, peafowl, civets, spotted deer]
      material: [teak timber, split bamboo, wattle and daub]
      roots: [Teak, Fig, Ebony, Cane, Civet, Hart, Mango, Palm]
      battlefield: jungle
    hills:
      description: "Ridges of burnt grass and thorn rise one behind another, with springs in the folds and old terraces on the flanks. The ridgeways catch what breeze there is, and the valleys are ovens. Every summit gives a fine view, chiefly of the next climb."
      ground: [burnt turf, stony soil, red dust, loose shale]
      plants: [wild olives, aloes, carobs, thorn bushes]
      beasts: [rock hyraxes, kites, jackals, agama lizards]
      material: [drystone, fieldstone, whitewashed rubble]
      lands: ["The {name} Hills", "The {name} Terraces", "The {name} Ridges", "The Heights of {name}"]
      roots: [Ram, Olive, Aloe, Jackal, Tor, Beacon, Carob, Stone]
    wooded-hills:
      description: "Tree ferns and laurels cling to steep slopes, wrapped in warm cloud, and the ravines between are choked with fallen trunks. Even the summits give no view. Sound carries oddly, so that an axe three valleys away seems close at hand. Spice growers, miners and outlaws find that it suits them."
      ground: [red clay, mossy rock, steep loam, leaf mould]
      plants: [tree ferns, camphor laurels, bamboo canes, pepper vines]
      beasts: [gibbons, hornbills, civets, tree shrews]
      material: [camphor wood, split bamboo, mossy stone]
      lands: ["The {name} Highlands", "{name} Highwood", "The {name} Ridges", "The Cloud Forest of {name}"]
      roots: [Cloud, Laurel, Pepper, Clove, Boar, Cane, Fern, Rain]
      battlefield: jungle
    dunes:
      plants: [spine grasses, tamarisks, camel thorns, gourd vines]
      roots: [Sand, Drift, Camel, Sun, Yellow, Dune, Scarab, Gold]
      battlefield: desert
    mountains:
      description: "Bare peaks stand over scree and cliffs too hot to touch, and gather thunder every afternoon. There are only a few ways through, each with one spring, and each spring is known to someone who charges for it. Six miles on the map is a whole day's labour, most of it up or down."
      ground: [loose scree, bare granite, black lava, sun-split rock]
      plants: [dragon trees, aloes, tree groundsels, junipers]
      beasts: [rock hyraxes, vultures, geckos, ibexes]
      roots: [Goat, Eagle, Thunder, Horn, Storm, Iron, Vulture, Cloud]
    wispmarsh:
      plants: [ghost reeds, bladder weeds, saw grasses, corpse lilies]
      material: [tarred reed, black cane, damp thatch]
    water:
      plants: [lotuses, bulrushes, reeds, mangroves]
      beasts: [terns, pelicans, cormorants, turtles]
      material: [driftwood, palm trunk, bundled reed]
      roots: [Gull, Pearl, Tern, Turtle, Still, Blue, Lotus, Heron]
