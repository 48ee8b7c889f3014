ruins:
  - when: abandoned
    to: living
    landmark: "Every door is wedged shut from outside, and **geese** walk the roofs in pairs, changing places on the hour."
    cause: "The geese of {here} ate a wizard's spilled barley and turned their owners out."
    occupant: "Sixty geese, now literate, want a lawyer and a promise that nobody will mention stuffing."
    treasure: "A full larder, six feather beds and a cup of barley that makes any bird clever."
    secret: "The survivors at {there} have bought {twelve foxes|a sack of poisoned corn}. The geese would pay in eggs for life to know."
    echo: "Bruised folk from {here} sleep in a shed. Looters are welcome, they say, to anything with feathers."
    rumour: "A goose at {here} served a pedlar with a written notice of trespass."
    truth: true
