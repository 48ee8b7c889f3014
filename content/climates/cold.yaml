# What a cold climate changes. Under `climate_words`, a terrain keeps every field that is not given here.
# Under `stand_ins`, a creature of the encounter table gives way to one that lives here; the roll stays the same.
# A stand-in has doings of its own, in prose/doings/stand-ins.yaml.
stand_ins:
  cold:
    pterodactyls: {creature: great-owls, subtype: great owls}
    dinosaur: {creature: mammoth, subtype: mammoth}
    praxians: {creature: reindeer-riders, subtype: reindeer riders}
    morokanths: {creature: musk-folk, subtype: musk-folk}
    baboons: {creature: raven-folk, subtype: raven-folk}
    scorpion-men: {creature: starvelings, subtype: starvelings}
    tiger-sons: {creature: werebear, subtype: werebear}

climate_words:
  cold:
    dolebog:
      description: "Waterlogged ground lies under a quilt of edible yeasts, whose working keeps it warm. It steams all winter, black among the snows, and smells like a bakery. Anyone with a spoon can eat here, so people settle readily, and in a hungry year they hold it with spears."
      beasts: [fat voles, snow geese, dough snails, bog ducks]
    mudflats:
      description: "Fields of grey mud run level to the horizon, skinned with ice at dawn and soaking by noon. Stranded floes lie about on them like cattle. A standing figure can be seen for miles. There is nothing to burn, nothing to hide behind and nowhere dry to sit."
      ground: [grey mud, half-frozen silt, blue clay, black ooze]
      beasts: [dunlins, sandpipers, mud crabs, skuas]
      material: [rammed clay, driftwood, whalebone]
    carr:
      plants: [alders, willows, spruces, sedge tussocks]
      beasts: [otters, woodcocks, beavers, minks]
    muck-meadow:
      description: "This soggy country changes with the weather. In a frost it is as hard as a threshing floor, with white grass and scattered birches. After a thaw it is a quagmire again, and stays one until the next change. Locals keep both sledges and punts."
      hazard: {name: "The turn", text: "An hour of rain or warm sun makes a quagmire of the grass. Travel takes twice as long until a night's frost has passed, and wheels freeze fast where they stand."}
      beasts: [plovers, snipe, cranes, wild geese]
      roots: [Thaw, Plover, Rush, Goose, Sorrel, Water, Snipe, Crane]
    marsh:
      description: "Sedges and dun reeds cover a wetland that lies open to the wind. Narrow channels wind between the beds, frozen for half the year and loud with wildfowl for the rest. A rider can see for miles and a walker only to the next bend. Any firm ground has a name and an owner."
      hazard: {name: "Cat ice", text: "Thin ice and weed hide the deep channels. Without a pole or a guide, one traveller a day plunges in on 2 in 6 <struggle 1d4>, and the party must stop an hour to light a fire."}
      plants: [reeds, cotton grasses, sedges, bog rushes]
      beasts: [whooper swans, divers, water voles, cranes]
    wispmarsh:
      ground: [bubbling mire, quaking moss, reeking peat, rotten ice]
      beasts: [ghost rails, white frogs, marsh owls, divers]
    slimepots:
      ground: [green slime, frozen scum, greasy clay, cold jelly]
      beasts: [black slugs, glass newts, scum toads, slick voles]
    slime-jungle:
      description: "The ruling trees of this forest ooze a slime that never freezes, and everything else winters inside it. Clear ropes hang from every bough and turn the low sun green. Nothing here is ever dry, and nothing can be climbed without spikes."
      plants: [drool mosses, gum spruces, jelly ferns, weeping larches]
      beasts: [tree slugs, glue frogs, bald squirrels, gum martens]
      material: [lacquered bark, hardened gum, slick timber]
      lands: ["The {name} Deeps", "The {name} Gumwood", "The Weeping Wood of {name}", "The {name} Dripwood"]
      roots: [Larch, Resin, Rain, Sleet, Amber, Tar, Moss, Fern]
    thorn-forest:
      plants: [thorn trees, briars, blackthorns, buckthorns]
      beasts: [shrikes, porcupines, plated squirrels, felted hares]
      roots: [Thorn, Briar, Shrike, Sloe, Black, Haw, Bramble, Quill]
    floral-jungle:
      description: "Flowers the size of trees turn all day after the low sun, and hoard its warmth in their cups, so that the snow never lies beneath them. One fallen petal will roof a hut. When many kinds shed pollen together, the air grows so dense with it that breathing can kill."
      plants: [tree snowdrops, tower gentians, tree poppies, woolly lupins]
      beasts: [petal finches, honey voles, waxwings, pollen mice]
      material: [dried stalk, waxed petal, felted seed-down]
      lands: ["The {name} Bloomwood", "The Gardens of {name}", "The Flowering Forest of {name}", "The {name} Wilds"]
      roots: [Lily, Rose, Honey, Poppy, Gentian, Lupin, Thaw, Campion]
    red-heath:
      beasts: [bald shrews, stilt hares, skuas, ravens]
    heatherland:
      plants: [heather clumps, crowberry bushes, bilberry bushes, junipers]
      beasts: [grouse, merlins, white hares, stoats]
      roots: [Ling, Heather, Merlin, Grouse, Bleak, Hare, Sleet, Moor]
    savanna:
      description: "Birch and larch are common on this cold grassland, but stand too far apart for their crowns to meet. The wind sweeps the snow from between them, and great herds winter on the standing hay. Each tree has a drift in its lee, and each drift has something denned in it."
      ground: [frozen earth, bleached grass, thin snow, grey moss]
      plants: [birches, spear grasses, larches, rowans]
      beasts: [black grouse, redpolls, foxes, reindeer]
      material: [birch pole, grass thatch, cut turf]
      lands: ["The Parks of {name}", "The {name} Range", "The Birches of {name}", "The {name} Winterings", "{name} Chase"]
      roots: [Birch, Elk, Rime, Larch, Antler, Tawny, Drift, Rowan]
      battlefield: tundra
    prairie:
      hazard: {name: "Ground blizzard", text: "On 1 in 6 each day the wind lifts the snow, or in summer the dust, for 1d6 hours. Whoever walks on is lost, and whoever waits without a windbreak is chilled <endure 1d4>."}
      plants: [willowherb spikes, tussock grasses, pasque flowers, wild roses]
      beasts: [ground squirrels, snow buntings, prairie hens, white hares]
      material: [cut sod, fieldstone, baled straw]
      roots: [Bunting, Meadow, Rime, Wind, Long, Hare, Drift, Yarrow]
    alkaline-flats:
      beasts: [chalk voles, snow finches, ravens, pikas]
    ripshard:
      description: "Frost has shattered the rock into splinters, from needles to blades as tall as a door, and every edge would do for shaving. Almost nothing grows. The barren slopes chime in the wind, and new snow hides the points. People who live here wear wooden soles and never hurry."
      beasts: [ermines, pikas, ravens, snow finches]
    gravel-barrens:
      description: "This stony waste is too cold for rain and too windy for snow, with hardly a plant to graze. Once in a long while a thaw in far-off hills sends down a flood that races through and is gone. The smoothest paths are the beds that the floods have left."
      plants: [lichen tufts, pebble plants, scrub willows, saxifrages]
      beasts: [lemmings, ringed plovers, white foxes, skuas]
      lands: ["The {name} Barrens", "The {name} Gravels", "{name} Scour", "The Stones of {name}"]
    karst:
      plants: [holly ferns, junipers, saxifrages, scrub birches]
      roots: [Swallow, Scar, Clint, Rime, Raven, Daw, Cave, Lime]
    plains:
      description: "Level land stretches away under a low sky, with thin pasture, stone-heaped field banks and the odd stand of birch. Barley ripens here four years in five. The fifth is remembered by name, and so is everyone who had grain in it and would not sell."
      ground: [rimed turf, cold loam, bleached grass, stony earth]
      plants: [birches, thistles, barley grasses, willowherb spikes]
      beasts: [hares, hooded crows, fieldfares, stoats]
      material: [cut turf, tarred timber, fieldstone]
      roots: [Barley, Hare, Crow, Broad, Rye, Fallow, Bleak, Thistle]
    steppe:
      description: "Too little rain or snow falls here for trees. Short grey grass and bitter herbs run on for days, frozen from harvest until lambing, with a wind that never quite stops. Distance is reckoned in wells, and a person on foot is assumed to have been robbed."
      plants: [feather grasses, wormwood bushes, sedges, junipers]
      beasts: [marmots, bustards, grey foxes, snow larks]
      material: [felt, cut turf, stitched hide]
      battlefield: tundra
    plateau:
      battlefield: tundra
    woods:
      description: "Birch, pine and aspen close overhead, with juniper in the gloom beneath. The edges are cut hard for winter fuel; the depths belong to whatever got there first. There is food and firewood for anyone who knows where to look, and the snow shows everyone where they went."
      ground: [leaf mould, deep moss, old snow, root-ribbed earth]
      plants: [birches, aspens, pines, junipers]
      beasts: [squirrels, grey jays, martens, elk]
      material: [pine timber, split log, birch bark]
      roots: [Birch, Aspen, Rowan, Pine, Elk, Hart, Marten, Wolf]
      battlefield: pine
    swamp:
      description: "Brown water stands among dead spruces, rank islets and rafts of moss. It is too shallow for a boat and too deep for boots, and its rot keeps it from freezing hard. For six weeks of the year the air is solid with midges. Iron rusts in a night."
      hazard: {name: "Wet feet", text: "Whoever ends the day without drying at a fire may sicken <endure: be too lame to carry a pack for 1d6 days>. Dry fuel takes an hour to find."}
      ground: [stinking mud, black ooze, grey slush, sodden moss]
      plants: [spruces, bog myrtles, sedges, bog willows]
      beasts: [beavers, minks, cranes, muskrats]
      material: [spruce pole, cut peat, tarred timber]
      roots: [Mire, Leech, Midge, Spruce, Murk, Crane, Moss, Beaver]
    hills:
      description: "Ridges of heather and bleached grass rise one behind another, with snow in their northern folds until midsummer and old cairns on the tops. The ridgeways are dry and bitterly exposed, the valleys sheltered and slow. Every summit gives a fine view, chiefly of the weather coming."
      ground: [rimed turf, stony soil, old snow, loose shale]
      plants: [junipers, rowans, crowberry bushes, scrub birches]
      beasts: [white hares, ravens, foxes, ptarmigans]
    wooded-hills:
      plants: [pines, birches, spruces, larches]
      beasts: [pine martens, woodpeckers, lynxes, owls]
      battlefield: pine
    dunes:
      description: "Hills of grey sand, layered with old snow, march before the wind at a few yards a year. They bury whatever stands in the way, and give back what they buried long ago, dried and frozen and still in its clothes. Tracks are gone in an hour."
      ground: [grey sand, frozen sand, blown grit, sand-streaked snow]
      plants: [lyme grasses, creeping willows, sea peas, crowberry bushes]
      beasts: [ground squirrels, snow buntings, white foxes, terns]
      material: [driftwood, cut turf, felt]
      lands: ["The {name} Sands", "The {name} Dunes", "The {name} Drifts", "The Walking Hills of {name}"]
      roots: [Sand, Drift, Lyme, Wind, Grey, Dune, Tern, Grit]
    mountains:
      description: "Black peaks stand out of snow that never melts, with ice hanging in every gully. There are only a few ways through, open for only a few weeks, and each is known to someone who charges for it. Six miles on the map is a whole day's labour, most of it up or down."
      hazard: {name: "Avalanche", text: "Shouting or fighting under a slope brings the snow down on 2 in 6. Whoever fails to reach rock is buried <dodge 2d6 half>, and must be dug out within ten minutes."}
    canyons:
      description: "Gorges branch through banded rock, so deep that their floors get no sun from autumn to spring. Two people can talk across a gap that takes a day to walk round. Frozen falls hang on the walls, and driftwood wedged far overhead shows how high the thaw can come."
      ground: [black sand, banded rock, fallen rubble, river ice]
      plants: [aspens, saxifrages, holly ferns, junipers]
      beasts: [ravens, gyrfalcons, dippers, wild sheep]
      material: [dark sandstone, driftwood, hewn rock]
      roots: [Cleft, Rime, Deep, Rift, Black, Raven, Hawk, Copper]
    tanglebrack:
      plants: [brambles, burdocks, scrub willows, wild raspberries]
      beasts: [wrens, white hares, stoats, thicket hens]
      roots: [Burdock, Bramble, Willow, Wren, Sleet, Brack, Stoat, Nettle]
    water:
      description: "Open water, grey and killing cold, with ice along its edges for half the year. With a boat it is the quickest road in the region and the only one that keeps no tracks. Those who fish it do not learn to swim, since that would only make it take longer."
      hazard: {name: "Freezing squall", text: "On 1 in 6 each day a squall strikes, and spray freezes on the boat. Run before it to a random neighbouring hex, or hold the course and throw half the cargo overboard."}
      ground: [wet shingle, shore ice, black sand, weedy gravel]
      plants: [sedges, bulrushes, reeds, rushes]
      beasts: [gulls, eiders, divers, seals]
      roots: [Gull, Pike, Tern, Swan, Still, Grey, Eider, Seal]
