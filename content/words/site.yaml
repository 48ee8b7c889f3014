# The fixed words of the wiki.
words:
  site:
    progress: Writing the site
    gm: GM’s edition
    secrets: It holds secrets. Keep it from your players.
    players: Players’ edition
    skip: Skip to the page
    menu: Menu
    backlinks: Linked from
    about: "{columns} by {rows} {cells}, each {miles} miles across."
    hex_cells: hexes
    square_cells: squares
    home: "Home is {home}."
    locator: "Where {name} lies"
    neighbours: Neighbours
    on_map: Show on the map
    route_from: Route from here
    province_tables: Encounters and rumours
    waters: Waters
    explain: "What {code} means"
    plan: Plan
    areas: Areas
    battlefield: Battlefield
    nature: Country
    extent: Extent
    places: Places
    course: Course
    shores: On its shores
    relations: Ties and quarrels
    person: "{role}, at {hex}."
    met: Met at
    habits: What they may be doing
    lies: Where it lies
    letter: "Letter {letter} of a code"
    note_in: "In {folder}."
    note_for_players: Players can read this, but for its secrets.
    note_for_explorers: Players who have explored the hex can read this, but for its secrets.
    note_on: "A note on {hex}."
    pieces: Pieces
    scenery_tables: Tables
    sizes: Sizes
    governments: Governments
    laws: Laws
    religions: Religions
    ages: Ages of ruins
    roll: Roll
    rolled: "Rolled {number}:"
    filter: Filter
    column: Column to filter
    any_column: Any column
    shown: "{shown} of {all}"
    road_to: "to {place}"
    road_unknown: not yet followed
    stretch: "Stretch {number}"
    on_the_water: Encounters on the water
    tale_of: "Told of {hex}."
    enlarge: Enlarge
    enlarged: Enlarged picture
    whole: Fit to the screen
    lost: No page is here
    lost_hint: The address may be mistyped or out of date. The map has a search box.
  roads: {highway: Highway, track: Track, old: Old road}
  search:
    open: Search
    prompt: A name, hex, code or any word
    close: Close
    results: Results
    none: Nothing matches.
    count: "{count} found"
    failed: The search index could not be loaded.
  explorer:
    map: Map. Arrow keys move from hex to hex, Enter chooses, and plus and minus zoom.
    hint: Point at a hex to see what is there, and click to open it. Drag to pan, and scroll to zoom.
    zoom_in: Zoom in
    zoom_out: Zoom out
    whole: Show the whole map
    layers: Layers
    roads: Roads
    powers: Powers
    provinces: Provinces
    route: Route
    start: From
    end: To
    pick: Pick on the map
    cancel: Cancel
    pick_start: Choose where to start, by a click or the arrow keys and Enter.
    pick_end: Choose where to go, by a click or the arrow keys and Enter.
    horse: On horseback
    boat: With a boat
    no_hex: "There is no hex {hex} on the map."
    no_place: "No place called “{name}” is known."
    several: "More than one place fits “{name}”. Add its number."
    blank: "Hex {hex} is unexplored, and no way there is known."
    no_way: No way is known. A boat may help.
    no_way_by_boat: No way is known.
    unknown: Unexplored
    independent: (not held)
    by_road: by road
    by_ferry: by ferry
    by_land: overland
    by_boat: by boat
    by_downstream: down river
    by_upstream: up river
    time: "Hours: {hours} · Days: {days} · Miles: {miles}"
    after: "{hours} h"
  groups: {table: At the table, land: The land, lore: Lore, reference: Reference}
  sections:
    map: Map
    play: Travel
    rumours: Rumours
    settlements: Settlements
    ruins: Ruins
    dungeons: Dungeons
    hexes: Hexes
    notes: Notes
    provinces: Provinces
    rivers: Rivers
    waters: Lakes and seas
    terrains: Terrains
    motifs: Motifs
    powers: Powers
    factions: Factions
    threads: Threads
    people: People
    gods: Gods
    inns: Inns
    items: Magic items
    prices: Prices
    timeline: Timeline
    journal: Journal
    almanac: Almanac
    tales: Old tales
    codes: Codes
    creatures: Bestiary
    encounters: Encounter table
    scenery: Scenery
    credits: Credits
  kinds:
    hex: Hex
    province: Province
    water: Water
    river: River
    motif: Motif
    power: Power
    faction: Faction
    thread: Thread
    person: Person
    god: God
    inn: Inn
    item: Magic item
    creature: Creature
    terrain: Terrain
    government: Government
    note: Note
    section: Page
    dungeon: Dungeon
    on_plan: On a plan
  columns:
    name: Name
    kind: Kind
    code: Code
    people: People
    former: Former size
    role: Role
    place: Place
    title: Title
    about: About
    begins: Begins at
    seat: Seat
    hook: Hook
    hexes: Hexes
    religion: Religion
  bearings: {0: N, 30: NE, 45: NE, 60: NE, 90: E, 120: SE, 135: SE, 150: SE, 180: S, 210: SW, 225: SW, 240: SW, 270: W,
    300: NW, 315: NW, 330: NW}
