# The days of play: what the chronicle's events say in entries, on the timeline and in the players' journal.
words:
  days:
    day: "day {number}"
    until: "Until {date}"
    list: "{first} and {last}"
    room: "room {number} of {place}"
    known_room: "{name} ({place})"
    offstage: The players do not know.
    stale: "Out of date since {date}."
  # In brackets after a name, wherever it stands. The second form is for a name with ’s.
  statuses: {dead: dead, gone: gone, dead_owner: "The late {name}", gone_owner: "The departed {name}"}
  # On the timeline, under the day.
  happened:
    seen: "The party saw {it}."
    explored: "The party explored {it}."
    searched: "The party searched {it}."
    found: "The party found a secret way in {it}."
    met: "The party met {it}."
    met_faction: "The party came to know of {it}."
    met_thread: "The party took up the matter of {it}."
    heard: "The party heard talk of {it}."
    heard_rumour: "The party heard it said: ‘{text}’"
    learned: "The party learned the secrets of {it}."
    dead: "{it} died."
    gone: "{it} left the region."
    succeeded: "{it} took over at {place}."
    cleared: "The foes were cleared from {it}."
    restocked: "New foes moved into {it}."
    looted: "The treasure of {it} was carried off."
    ruined: "{it} was ruined."
    rebuilt: "{it} was rebuilt."
    foiled: "A plan of {it} was foiled."
    delayed: "The plans of {it} were set back."
    delayed_by: "The plans of {it} were set back by {days} days."
    resolved: "The matter of {it} was settled."
    news: "News of {it}:"
    news_of_all: "News:"
    reopened: "The way through {it} was open again."
    cheap: "Prices at {it} fell back."
  # In the entry, or on the page, of the thing that has changed.
  changed:
    dead: "**{it}**, {role}, died on {date}."
    gone: "**{it}**, {role}, left the region on {date}."
    vacant: Nobody has yet taken their place.
    cleared: "**Cleared** of its foes on {date}."
    empty: It has stood empty for a season, and whatever wanders near may move in.
    restocked: "On {date}, others moved in."
    looted: "**Looted** on {date}."
    ruined: "**Ruined** on {date}."
    ruined_small: The roofs are down, and a few **blackened posts** mark where the doors were. Nobody lives here.
    ruined_streets: The streets run as they did, between **roofless walls** and heaps of ash. Nobody lives here.
    ruined_wild: Only **scorched wreckage** is left of what stood here.
    rebuilt: "**Rebuilt** on {date}."
    rebuilt_streets: "**New timber** stands on the old footings, and there is smoke in the chimneys."
    foiled: "**Foiled** on {date}."
    delayed: "**Set back** on {date}."
    delayed_by: "**Set back** by {days} days on {date}."
    resolved: "**Settled** on {date}."
    news: "**News** on {date}:"
    taken: "**Taken** on {date}."
    held: Whoever ruled here now does so only by the leave of those who hold it.
    closed: "**Closed** on {date}."
    still_closed: "Until {end}, travellers must go round, across country."
    reopened: "The way has been open again since {date}."
    dear: "**Prices rose** on {date}."
    still_dear: "Until {end} everything costs double, as the sums given here do."
    cheap: "Prices fell back on {date}."
  # On whatever leaned on a place that is now ruined. In an entry, the key is the topic of the passage that names it.
  lost:
    overlord: "{there} was ruined on {date}, and no more orders will pass between the two."
    protector: "{there} was ruined on {date}, and neither can now look to the other."
    rival: "{there} was ruined on {date}. The quarrel has outlived one side of it."
    link: "{there} was ruined on {date}, and whoever goes there now finds ashes."
    seat: "Lost its seat when {there} was ruined on {date}."
    among_ashes: "Since {date}, all this goes on among the ruins, or in hiding close by."
    target: "Lost what it was aiming at when {there} was ruined on {date}."
    holding: "Lost {there}, which was ruined on {date}."
    step: "Its trail runs through {there}, which was ruined on {date}. What it needs there must be dug out, or asked of those who fled."
    home: "Lost their home when {there} was ruined on {date}."
    inn: "Lost with the rest of {there}, which was ruined on {date}."
    worship: "Lost the worshippers of {there}, which was ruined on {date}."
  journal:
    title: The party’s journal
    blurb: Where you have been, and what you have come to know.
    today: "Today is {date}."
    days: Day by day
    places: Where you have been
    people: People you have met
    factions: Factions
    threads: Matters in hand
