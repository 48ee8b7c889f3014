# The GM's own people, factions and sites. {text} is what the GM wrote.
words:
  own:
    role: person of note
    person: "**{it}**, {role}. {text}"
    secret: "**{it}:** {text}"
    seat: "**{it}** has its seat here. {text}"
    rooms: Rooms
    picture: "A picture of {name}"
    roll_again: Roll again.
    see_note: "Note on {name}: page"
