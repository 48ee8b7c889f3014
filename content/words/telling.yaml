# Sentences that are made from the region's facts.
words:
  telling:
    way: "{miles} miles to the {direction}"
    ruler: ruler
    innkeeper: innkeeper
    healer: healer
    other_gods: "Lesser shrines: {gods}."
    protector: "It also defends {places}."
    overlord: "It also rules {places}."
    sight: "{thing} to the {direction}"
    sights: "{first} and {last}"
    only_sight: "most of {thing}"
    hoard_besides: "{where}, apart from any sum above"
    step: "*{thread}.* {text}"
    step_below: "*{thread}, underground.* {text}"
    near: "*Near the {spot}:* {text}"
    in_view: "*Nearby:* {text}"
    nearby: nearby
    here: here
    this_place: place
    onward: "Clues below lead to {places}."
    power: "The greatest power here is {power}, whose seat has {people} people."
    powers: "After it come {seats} and {last}."
    one_other: "Its only peer is {last}."
    unruled_most: "Most of the land answers to nobody."
    unruled_some: "Between and beyond them lies country that answers to nobody."
    unruled_none: "Every mile of the land is claimed."
    no_power: "No seat of power holds sway here. Whoever builds a wall may call the land theirs."
    no_land: "It is water from edge to edge. Bring a boat."
    rivalry: "The sharpest quarrel is between {here} and {there}: {cause}."
    faction: "**{faction}**, at {seat}. {face} {move}"
    news: "The latest fall is still talked of. {text}"
    adventure: "**{thread}.** {hook}"
    expedition: "**{here}.** An expedition for level {level}, {way}."
    talk: "The talk at home runs: ‘{text}’"
    rooms_below: Under it lie {count} rooms, and their treasure.
    errand: "**{here}.** The talk at home runs: ‘{text}’ It lies {way}."
  # For players who stand in a place and do not know what it is called.
  unnamed: {water: The water, river: The river, province: The country}
  numbers: {2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 18: eighteen, 24: twenty-four, 30: thirty, 36: thirty-six, 42: forty-two, 48: forty-eight}
