# The fixed words of the GM's book.
words:
  book:
    over_title: A gazetteer of
    back_cover: >-
      A region to play in for a year, keyed hex by hex, with its towns, dungeons, factions and calendar. Players: read
      no further.
    under_title: Its lands, towns, ruins and secrets, keyed hex by hex
    edition: For the game master
    continued: Continued
    see_page: "p.{page}"
    in_the_dungeon: in the dungeon
    own_pages: "It has pages of its own: turn to page {page}"
    chances: "lost {lost}/6 · forage {forage}/6"
    log: A log of the journey
    places: Places
    plan_of: "Plan of {name}"
    view_of: "{name} {hex}, from the road"
    view_in: "{terrain}, in hex {hex}"
    note: Note
    hex_notes: Notes on hexes
    see_notes: This stands among the notes, on page
    for_players: for players
    for_explorers: for players, once explored
    mostly: ", mostly {terrains}"
    wholly: " of {terrains}"
    scenery_table: "{name} table"
    colophon: The maps and plans were drawn from the same rolls as the text. The book is typeset with WeasyPrint.
  chapters:
    contents: Contents
    opening: The region
    map: The map
    sheet: "Sheet {number}: {first}–{last}"
    lore: Powers and plots
    roster: Settlements and ruins
    provinces: The provinces
    towns: Home and the towns
    key: The key
    battlefields: Battlefields
    notes: Notes
    terrains: Terrains
    codes: Codes and ruin ages
    scenery: Scenery
    bestiary: Bestiary
    prices: Prices
    items: Treasure
    tables: The encounter table
    index: Index
    credits: Credits
  # The line over a chapter's title.
  blurbs:
    opening: Read this page first
    day: All that you roll is on these two pages
    log: To fill in, or to copy
    key: Every hex, in the order of its number
    lore: Who rules, who schemes and what came before
    roster: Every code, in hex order
    battlefields: Ground worth fighting for
    notes: From the campaign
    terrains: The ground, and what it does to travellers
    codes: What each letter means
    scenery: The pieces of a battlefield
    bestiary: The folk and creatures of this region
    prices: Buying, selling, healing and hiring
    items: Hoards, and the magic items in them
    tables: A card, a die and a second card
    index: Name, hex, page
    credits: Where it comes from
  # The headings of a town's own pages.
  town:
    sight: At first sight
    customs: Rule and custom
    people: People
    services: Services
    troubles: Troubles
    secrets: Secrets
    outside: Round about
  # The two pages of all that is rolled in play.
  sheet:
    tables: Encounters and rumours, by province
    lake: Encounters on a lake
    sea: Encounters at sea
    underground: Underground
    terrains: Hours are to cross one hex on foot. Horses halve those marked *, and elsewhere must be led. Lost and forage are chances in 6.
  sections:
    motifs: Motifs
    powers: Powers
    relations: Allegiances and rivalries
    factions: Factions
    threads: Threads
    history: History
    gods: Gods
    ages: Ruin ages
    tables: Scenery tables
  log: {day: Day, weather: Weather, hexes: Hexes crossed, met: Met, rations: Rations}
  tally: {hexes: Land hexes, provinces: Provinces, settlements: Settlements, ruins: Ruins, people: People}
  roster:
    hex: Hex
    settlement: Settlement
    ruin: Ruin
    code: Code
    size: Size
    people: People
    once: Once
    government: Government
    age: Age
    province: Province
    page: Page
    dungeon: Dungeons
    holy: Holy places
    stronghold: Strongholds
  using:
    title: How to use this book
    home: "The party starts at {home}. Offer all of this on the first evening, and let them choose."
    number: Hex
    name: The name of the place
    ground: Terrain · hours to cross · chances in 6 to get lost and to forage · province, and the page of its tables
    landmark: The **landmark** comes first. Anyone who passes through sees it, so tell it freely.
    lead: Another hex’s story reaches this one. Show what can be seen, and let them ask.
    hidden: This costs time. It is found by searching the hex, or by asking about.
    secret: This costs risk or wit, and often leads to another hex.
    encounter: Who is met here first, how many, and what they are doing.
    scenery: The pieces to put on the table, should it come to a battle.
