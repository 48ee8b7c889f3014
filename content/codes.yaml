# What the letters of a code mean, after the "Hexmap Settlement Generator", with the sizes and ruin ages of
# "Generating a Strange Landscape".
sizes:
  steading:
    letter: A
    people: {frontier: 2–16}
    description: A household or two, under one to three roofs. Everyone here is kin, or owes the family something.
    defence: Nobody is drilled or posted to defend it.
    market: No market
  lair:
    letter: A
    people: {city-states: 1–10}
    description: The den of a hermit, a gang or one stubborn family, who have their reasons for living apart.
    defence: Nobody is drilled or posted to defend it.
    market: No market
  hamlet:
    letter: B
    people: {frontier: 20–50, city-states: 10–100}
    description: A knot of homes and workplaces where a stranger is the news of the month.
    defence: It has no force of its own, and looks to a lord nearby.
    market: 20% for goods under 25 gp
  village:
    letter: C
    people: {frontier: 100–600, city-states: "100–1,000"}
    description: Houses ringed by worked fields, with a smith, a mill or some other scrap of industry.
    defence: A levy of 5 to 30 may turn out. For real soldiers it sends to a lord nearby.
    market: 40% for goods under 50 gp
  town:
    letter: D
    people: {frontier: "1,000–4,000", city-states: "1,000–10,000"}
    description: Workshops and a market, fed by the fields outside. Lesser villages and hamlets usually lie in the same hex.
    defence: Between 2% and 10% of its people can be called out as militia.
    market: 80% for goods under 100 gp
  city:
    letter: E
    people: {frontier: "5,000–20,000", city-states: "11,000–20,000"}
    description: Whole streets of trades, amid miles of farmland and the villages that work it. Costlier goods of local make may also be for sale.
    defence: It keeps 60 to 600 soldiers under arms, and can draft a further 5% of its people at short notice.
    market: 90% for goods under 200 gp
  major city:
    letter: F
    people: {city-states: "21,000–30,000"}
    description: The kind of city that other places measure their distance from. Its suburbs would pass for towns, and costlier goods of local make may be for sale.
    defence: It keeps 60 to 600 soldiers under arms, and can draft a further 5% of its people at short notice.
    market: 90% for goods under 200 gp

governments:
  A: {name: No government, fact: anarchy, description: "Nobody governs. Quarrels are settled by those who have them, and a bargain binds only the one who made it."}
  B: {name: Imposed rule, fact: imposed, description: "The place has been conquered, or takes its orders from somewhere else. Appeals travel far and come back slowly."}
  C: {name: Powerful being, fact: being, description: "Something mighty that is not human holds sway, and its notions of tax and justice are its own."}
  D: {name: Religious rule, fact: theocracy, description: "The leaders of the faith govern as well. A sin and a crime are tried on the same bench."}
  E: {name: Tyranny, fact: tyranny, description: "One ruler does as they please, with no law or council to check them. Favour is everything, and does not last."}
  F: {name: Oligarchy, fact: oligarchy, description: "A few share the power among themselves. Each can be approached, and each will hear that you approached the others."}
  G: {name: Absolute monarchy, fact: absolute, description: "A monarch reigns over vassals too feeble to object, or over none. All business waits on one audience."}
  H: {name: Feudal monarchy, fact: feudal, description: "A monarch reigns through vassals who are powers in their own right. A royal promise is worth what they will honour."}
  I: {name: Factions, fact: factions, description: "Rival parties struggle for the upper hand. A friend of one is at once the enemy of another."}
  J: {name: Democracy, fact: democracy, description: "The citizens choose their laws, their rulers or both by vote. A good speech can do what a bribe does elsewhere."}
  K: {name: Magocracy, fact: magocracy, description: "Mages govern, or magic itself does. A visiting wizard is a colleague, a rival or a threat, and never just a visitor."}

# Each law from C onwards includes those before it.
laws:
  A: {name: Lawless, fact: lawless, description: "Nothing is forbidden. You keep what you can guard."}
  B: {name: Theft outlawed, fact: no-theft, description: "Stealing is a crime. Wounding and killing are private matters."}
  C: {name: Slaying and assault outlawed, fact: no-slaying, description: "It is a crime to kill, to assault or to steal."}
  D: {name: Creation of undead outlawed, fact: no-undead, description: "Making undead is a crime, as are killing, assault and theft."}
  E: {name: Magic outlawed, fact: no-magic, description: "All magic is a crime, as are making undead, killing, assault and theft."}
  F: {name: Carrying of weapons outlawed, fact: no-weapons, description: "It is a crime to go armed, as it is to work magic, make undead, kill, assault or steal."}

religions:
  A: {name: Animism, fact: animism, description: "Every thing has a spirit in it, the well and the axe included, and each is owed its courtesies."}
  B: {name: Physical god, fact: physical-god, description: "The god is a creature or an object, bodily present. It can be visited, and so it can be robbed or hurt."}
  C: {name: Local god, fact: local-god, description: "The god belongs to this one settlement, and has no altar anywhere else."}
  D: {name: Common god, fact: common-god, description: "The god has worshippers in other places too, so a priest's letter carries weight down the road."}
  E: {name: Common pantheon, fact: pantheon, description: "A whole family of gods is honoured, as it is in other places, with a door for every kind of prayer."}

ruin_ages:
  abandoned:
    years: [0, 2]
    description: The people left a year or two ago at most, and perhaps only days ago. There may be food and drink still fit to use, the furnishings of every house, and whatever valuables could not be snatched up in time.
  recent:
    years: [3, 20]
    description: It fell some twenty years ago or less. Those who lived here may have settled close by, and they resent looters. Liquor and hard-wearing goods can have lasted, with here and there a treasure that was missed.
  old:
    years: [100, 200]
    description: It has lain waste for one or two hundred years, and everyone round about has a story of what it was and what it is now. Unless danger has kept the neighbours out, they have probably stripped it.
  ancient:
    years: [300, 900]
    description: Many centuries have passed. Any tales told nearby of its people are badly warped, and a scholar or antiquary is the better guide. Mysteries that nobody remembers may wait inside.
  forgotten:
    years: [1000, 3000]
    description: Nobody in the district knows of it, beyond a legend at most, and hardly anyone could say where it lies. It may keep treasures, and dangers, of kinds that the world no longer knows.
