# What a hot climate changes. cold.yaml explains both tables.
stand_ins:
  hot:
    wolves: {creature: hyena, subtype: hyenas}

climate_words:
  hot:
    dolebog:
      plants: [yeast-caps, wild rices, loaf-moulds, barm reeds]
      beasts: [cane rats, ibises, dough snails, whistling ducks]
    mudflats:
      plants: [stray reeds, glassworts, mangrove shoots, thin rushes]
      beasts: [mudskippers, flamingos, fiddler crabs, spoonbills]
    carr:
      description: "A swamp with a roof on it. Mangrove and swamp fig stand on stilts in warm black water, and the soil between them never drains. Travellers step from root to root or wade, seldom seeing thirty paces ahead. Fallen trees sprout where they lie, so last month's path is this month's hedge."
      plants: [mangroves, swamp figs, leather ferns, screw pines]
      beasts: [otters, kingfishers, tree frogs, climbing crabs]
      material: [mangrove pole, woven cane, palm thatch]
      lands: ["{name} Carr", "The {name} Mangroves", "The Drowned Wood of {name}", "The Carrs of {name}"]
      roots: [Fig, Stilt, Crab, Otter, Cane, Heron, Black, Carr]
      battlefield: jungle
    muck-meadow:
      plants: [wild rices, soft rushes, elephant grasses, taros]
      beasts: [egrets, storks, toads, water buffaloes]
      roots: [Rice, Stork, Rush, Egret, Taro, Water, Rain, Lotus]
    marsh:
      plants: [papyrus reeds, bulrushes, lotuses, water hyacinths]
      beasts: [ibises, frogs, lily-trotters, pelicans]
      material: [bundled reed, wattle, mud brick]
    slimepots:
      ground: [green slime, crusted scum, greasy clay, warm jelly]
    thorn-forest:
      plants: [thorn trees, tree spurges, wait-a-bit bushes, spike vines]
    tanglebrack:
      plants: [rattans, burr vines, lantanas, bindweeds]
      beasts: [sunbirds, porcupines, mongooses, jungle fowl]
    bolster-heath:
      plants: [cushion plants, pincushion cacti, dwarf shrubs, living stones]
      beasts: [pipits, rock hyraxes, ground beetles, geckos]
    heatherland:
      description: "Knee-high shrubs that live from year to year cover the land in grey and purple, and the heat draws a smell of resin from them. The soil is poor, though better than that of the heaths, and will keep bees, thin goats and stubborn people. Each rise looks much like the last."
      hazard: {name: "Scrub fire", text: "Smoke rolls over the land on 1 in 6 each day and hides all beyond ten paces. Wait 1d6 hours on bare ground, or walk on, be lost and risk the flames <dodge 1d6>."}
      ground: [brittle heath, baked earth, sandy turf, crisp lichen]
      plants: [tree heaths, rock roses, myrtles, sugarbushes]
      beasts: [quails, tortoises, cicadas, wild bees]
    prairie:
      plants: [sunflowers, red oat grasses, aloes, wild millets]
      beasts: [meerkats, bustards, guinea fowl, locusts]
    karst:
      plants: [cycads, rock figs, orchids, bamboos]
      beasts: [bats, swiftlets, cave crickets, leaf monkeys]
    plains:
      description: "Level land shimmers under a white sky, green for two months and lion-coloured for ten, with old irrigation banks and the odd great shade tree. It is easy country to ride over and to invade. Nothing moves at noon, and all business is done at the well."
      ground: [red earth, baked loam, yellow grass, warm dust]
      plants: [tamarinds, thorn bushes, wild millets, fan palms]
      beasts: [gazelles, guinea fowl, kites, weaver birds]
      material: [mud brick, pole and thatch, whitewashed clay]
    steppe:
      description: "Too little rain falls here for trees. Short grey grass and bitter herbs run on for days, scorched to straw, with a hot wind that never quite stops. Distance is reckoned in wells, and a person on foot is assumed to have been robbed."
      plants: [feather grasses, wormwood bushes, aloes, saltbushes]
      beasts: [gerbils, bustards, sand foxes, locusts]
    plateau:
      description: "A table of high land stands above its neighbours, edged with scarps and covered in tough grass. Once the climb is over, the going is level and the air so clear that tomorrow's camp seems an hour away. Lowlanders come up to escape their fevers, and find the sun worse."
      hazard: {name: "Thin air, high sun", text: "Anyone who marches through noon with a bare head may be struck down <endure 1d4>. Shade is scarce: an hour's search finds some on 3 in 6."}
      ground: [wiry turf, bare caprock, sun-split stone, thin soil]
      plants: [tussock grasses, aloes, giant lobelias, wild olives]
      beasts: [rock hyraxes, vultures, mole rats, kestrels]
      roots: [High, Sky, Sun, Wind, Kestrel, Scarp, Aloe, Bright]
    woods:
      description: "Teak, fig and ebony close overhead, with bamboo in the gloom beneath. The edges are burnt for gardens; the depths belong to whatever got there first. There is food and fuel for anyone who knows where to look, and the monkeys tell everyone where they are looking."
      ground: [dry leaf litter, red earth, fallen fruit, root-ribbed earth]
      plants: [teak trees, figs, bamboos, ebonies]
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
      plants: [tree ferns, camphor laurels, bamboos, pepper vines]
      beasts: [gibbons, hornbills, civets, leeches]
      material: [camphor wood, split bamboo, mossy stone]
      lands: ["The {name} Highlands", "{name} Highwood", "The {name} Ridges", "The Cloud Forest of {name}"]
      roots: [Cloud, Laurel, Pepper, Clove, Boar, Cane, Fern, Rain]
      battlefield: jungle
    dunes:
      battlefield: desert
    mountains:
      description: "Bare peaks stand over scree and cliffs too hot to touch, and gather thunder every afternoon. There are only a few ways through, each with one spring, and each spring is known to someone who charges for it. Six miles on the map is a whole day's labour, most of it up or down."
      ground: [loose scree, bare granite, black lava, sun-split rock]
      plants: [dragon trees, aloes, giant groundsels, junipers]
      beasts: [rock hyraxes, vultures, geckos, ibexes]
      roots: [Goat, Eagle, Thunder, Horn, Storm, Iron, Vulture, Cloud]
    water:
      plants: [lotuses, pondweeds, reeds, mangroves]
      beasts: [terns, pelicans, cormorants, turtles]
      material: [driftwood, palm trunk, bundled reed]
      roots: [Gull, Pearl, Tern, Turtle, Still, Blue, Lotus, Heron]
