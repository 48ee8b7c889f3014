gods:
  - when: physical-god
    title: "the unhurried"
    text: "They worship **{god}**, a tortoise as big as a hayrick. Whatever it walks towards is given to it, including luggage."
  - when: local-god
    title: "finder of needles"
    text: "**{god}**, known only here, returns small lost things overnight, and takes something else of the same weight."
  - when: common-god
    title: "keeper of fords"
    text: "**{god}** watches over all crossings, and is known by a wet footprint on a dry stone. Priests ask the faithful to carry one stranger over water each year, and can tell the depth of any stream by tasting it."
  - when: pantheon
    title: "the quarrelling household"
    text: "The gods of **{god}** share one house: the Mother Who Counts, the Father Asleep, the Twins at the Door and the Lodger, who is death. Priests wear a latchkey, ask for help with chores, and will shelter anyone for three nights."
