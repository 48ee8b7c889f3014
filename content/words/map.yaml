# The words on the region map: its heading, its scale and its legend.
words:
  map:
    gm: GM’s map
    players: Players’ map
    described: "{title}: {whose}"
    legend: Legend
    north: N
    hex_scale: "{length} miles ({miles} to a hex)"
    square_scale: "{length} miles ({miles} to a square)"
    one_hex_scale: "{miles} miles (one hex)"
    one_square_scale: "{miles} miles (one square)"
    blank: Uncharted
    river: River
    highway: Highway
    track: Track
    old: Old road
    passage: Ferry route
    province: Province’s edge
    power: Power’s border
    bridge: Bridge
    ford: Ford
    ferry: Ferry
    major-city: Major city
    city: City
    town: Town
    village: Village
    hamlet: Hamlet
    steading: Steading
    lair: Lair
    stronghold: Stronghold
    holy: Holy place
    dungeon: Dungeon
    great-ruin: Great ruin
    ruin: Ruin
    burnt: Newly ruined
    visited: Visited
    closed: Way closed
    home: Home
    # Families of terrain, which an overview colours alike.
    wet: Wetland
    slimy: Slime
    wooded: Forest
    heath: Heath
    open: Open country
    barren: Barrens
    high: High ground
