# The play panel of the GM's wiki.
words:
  panel:
    title: Run the day
    play: Play
    key: "Key: {key}"
    unsaved: This browser does not let the page store anything, so the log ends when you leave it.
    failed: The wiki's data could not be read. Reload the page.
    plain_date: "day {day}"
    # Controls
    course: Travel one hex
    go: "{point} to {name} {hex}: {hours} h {by}"
    no_way: "{point}: no way"
    stay: Stay
    short_hours: "{hours} h"
    watch: Run a watch
    watch_stay: "stay until {until}"
    watch_march: "{point} until {until}"
    watch_night: camp until dawn
    until_noon: noon
    until_dusk: dusk
    explore: Explore
    search: Search
    forage: Forage
    camp: Camp
    encounter: Meet
    undo: Undo
    party: Party and date
    horse: Horses
    boat: Boat
    guide: Guide
    hex: Hex
    day: Day
    set: Set
    no_hex: "There is no hex {hex} on the map."
    rules: The rules of a day
    reset: Start again
    reset_sure: Forget the log, the foes and every tick that is not yet in the chronicle?
    show: Show
    clock: "{weather} · {part}, {hours} h left"
    clock_dusk: "{weather} · dusk"
    morning: morning
    afternoon: afternoon
    # The log
    log: Log
    any_dice: Any dice, such as 2d6+1
    no_dice: Type dice such as d20, 3d6+2 or 4d6 x 10.
    roll: "Roll {dice}"
    chance: "{chance} in 6, rolled {die}"
    chance_yes: "yes"
    chance_no: "no"
    dawn: Dawn
    noon: Noon
    night: Night
    moon: Moon
    due: Falls due
    carried: "The first {hours} h go on finishing yesterday’s work."
    travel: Travel
    went: "{point}, {hours} h {by}."
    by_road: by road
    by_ferry: by ferry
    by_land: overland
    by_boat: by boat
    by_downstream: downstream
    by_upstream: upstream
    on_course: "They keep their course ({roll})."
    lost: Lost
    strayed: "They meant to go {point}, and stray {hand} ({roll})."
    barred: "They stray {hand}, find no way, and come back on course ({roll})."
    left: left
    right: right
    hazard: Hazard
    waited: "They stay where they are until {until}."
    explored: "{hours} h. Show its landmark and any lead:"
    searched: "{hours} h. They find what is hidden:"
    forage_again: "{hours} h."
    forage_found: "Rations found: {rations} ({roll})."
    forage_none: "Nothing ({roll})."
    moved: The party is here
    quiet: "No encounter ({roll})."
    met: "An encounter ({roll})."
    own: The hex’s own.
    of_table: "From the table, row {row}."
    nothing_here: This hex has no encounter left, and no table.
    surprise: Surprise
    surprised_none: "Nobody is surprised ({roll})."
    surprised_party: "The party is surprised ({roll})."
    surprised_foes: "The foes are surprised ({roll})."
    surprised_both: "Both sides are surprised ({roll})."
    surprise_dice: "party {party}, foes {foes}"
    distance: Distance
    reaction: Reaction
    reacted: "{reaction} (rolled {roll})."
    # Foes
    foes: Foes
    track: Hit points
    track_foe: "Hit points for {name}"
    no_foes: Press “Hit points” beside any foe, on a page or in the log.
    standing: "{standing} of {count} standing"
    one_foe: "{name} {number}"
    wound: "Take 1 from {name}"
    more: "Show {count} more"
    meeting: Roll the meeting
    dismiss: Done
    damage_hint: Tap a bar, or type what is left. Type -5 to take off 5.
    # Ticks
    chronicle: Chronicle
    lines: Lines for chronicle.yaml
    copy: Copy
    copied: Copied
    no_ticks: Tick hexes, rooms and people on their pages. The lines for chronicle.yaml gather here.
    paste: "Paste these at the end of chronicle.yaml, set today to {day}, and build again."
    set_today: "Set today to {day}."
    ticks_for: "What has happened to {name}"
    people: People here
    in_chronicle: "In the chronicle, on day {day}"
    tick_seen: Seen
    tick_explored: Explored
    tick_searched: Searched
    tick_found: Secret door found
    tick_cleared: Cleared
    tick_looted: Looted
    tick_met: Met
    tick_dead: Dead
    tick_gone: Gone
    tick_resolved: Resolved
