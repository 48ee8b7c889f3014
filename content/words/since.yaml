# The pages of `book --since`: the GM's reprint, and the players' newsletter.
words:
  since:
    title: "Changes since day {number}"
    blurb: "To tuck into the book. Today is {date}."
    happened: What has happened
    due: What falls due next
    new_land: New land
    added: "{count} hexes have been added, from {first} to {last}."
    others: People and things
    rumours: Rumours
    entries: Entries
    entries_blurb: Each takes the place of any that the book has for its hex.
    rooms: "{place}: rooms"
  newsletter:
    title: Newsletter
    masthead: "The {home} Crier"
    homeless: The Wayfarer’s Crier
    motto: "Being the news of {title}, as far as anyone will swear to it"
    span: "{first} to {last}"
    price: Price one penny, or a drink
    day: "{date}."
    said: "‘{text}’"
    news: Tidings
    party: Our adventurers
    faces: New faces
    matters: Names to know
    places: From the road
    beyond: Over the border
    talk: Overheard
    ahead: The days ahead
    full: "{moon} is full."
    new: "{moon} is new."
    cut: There is more than one sheet can hold. The rest is in the party’s journal.
  # For the newsletter's top story, by verb. The first that has happened is used. A slot is a kind of thing, or {any}.
  headlines:
    ruined: "{hex} lies in ruins"
    dead: "{person} is dead"
    taken: "{hex} changes hands"
    new_land: New country beyond the edge of the map
    news: "News of {any}"
    closed: "No way through at {hex}"
    rebuilt: "{hex} rises again"
    foiled: "{faction} foiled"
    resolved: "An end to {thread}"
    cleared: "Adventurers prevail at {hex}"
    gone: "{person} is gone"
    dear: "Prices soar at {hex}"
    looted: "Riches carried out of {hex}"
    learned: "The truth about {hex}"
    explored: "Adventurers reach {hex}"
    otherwise: The talk of the country
  # Follows the bare fact of the top story. It adds no fact of its own.
  top_stories:
    ruined: Travellers are advised not to count on a bed there. Accounts of the cause differ with the teller.
    dead: Anyone who was owed money is asked to wait a decent interval.
    rebuilt: Carpenters may name their price.
    foiled: Several people now recall having been against them from the start.
    resolved: The taverns will need something else to talk about.
    cleared: The number of the foes has doubled at each inn along the road.
    gone: No forwarding address was left with this paper.
    looted: Shopkeepers report a sudden warmth of feeling towards adventurers.
    learned: This paper always suspected as much.
    explored: Their account may be had for the price of a supper.
