# The words of the exports.
words:
  textmapper:
    complete: "Gazetteer reads this map back as it stands. Delete the next line to have ruins and sites added to it."
    particulars: "Codes, sizes and people. A line is passed over once its hex is redrawn with another size."
  # The Gnomeyland colour and symbol that draw each terrain, or else its family.
  textmapper_terrains:
    water: water
    plains: light-green grass
    steppe: dust grass
    plateau: light-soil grass
    woods: green forest
    swamp: grey swamp
    hills: light-green hill
    wooded-hills: green forest-hill
    dunes: sand desert
    mountains: light-grey mountains
    canyons: dark-soil mountain
    tundra: light-grey grass
    pine-forest: green fir-forest
    ice: white
    desert: dust desert
    jungle: dark-green forest
    dolebog: dark-grey swamp
    mudflats: dark-soil marsh
    carr: blue-green trees
    muck-meadow: soil marsh
    marsh: blue-green marsh
    wispmarsh: light-grey marsh
    slimepots: poisoned swamp
    slime-jungle: poisoned forest
    thorn-forest: dark-green fir-forest
    floral-jungle: dark-green forest
    tanglebrack: dark-green brushland
    red-heath: dark-soil bushes
    bolster-heath: light-soil bushes
    heatherland: light-green bushes
    savanna: light-soil tree
    prairie: light-green grass
    alkaline-flats: white desert
    ripshard: grey mountain
    gravel-barrens: light-grey desert
    karst: light-grey hill
    wet: grey swamp
    slimy: poisoned swamp
    wooded: green forest
    heath: light-green bushes
    open: light-green grass
    barren: dust desert
    high: light-grey hill
  # The types for sizes, sites, traits and roads. content/maps/textmapper.yaml reads them back.
  textmapper_types:
    steading: thorp steading
    lair: thorp lair
    hamlet: thorp
    village: village
    town: town
    city: city
    major city: city major-city
    ruin: ruin
    stronghold: keep
    holy: shrine
    dungeon: dungeon
    dry: dry
    forest: wooded
    hills: hilly
    mountains: mountainous
    highway: road
    track: trail
    old: old-road
  tabletop:
    foundry: |-
      In Foundry, create a scene with this image as its background, and set:
        Grid type: {grid}
        Grid size: {size} pixels
        Scene dimensions: {width} x {height} pixels
        Padding: 0
        Background offset: 0, 0
        Grid scale: {miles} mi
        Token Vision: off, or the players will see only black
    foundry_even: Hexagonal Columns - Even (type 5)
    foundry_odd: Hexagonal Columns - Odd (type 4)
    foundry_rows_even: Hexagonal Rows - Even (type 3)
    foundry_rows_odd: Hexagonal Rows - Odd (type 2)
    roll20: |-
      In Roll20, open the page's settings, and set:
        Grid type: {grid}
        Cell width: 1 (70 pixels)
        Page size: {across} x {down} cells of 70 pixels
        Scale: {miles} mi
      Put this image on the map layer, at the top left corner, with snapping off, and set:
        Dimensions: {width} x {height} pixels
    roll20_hex: Hex (H)
    roll20_rows: Hex (V)
    square: Square
