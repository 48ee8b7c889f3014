# What is needed at the table: the opening page, running a day, and a province's tables. For the book and the site.
words:
  play:
    situation: What is going on
    adventures: First adventures
    day: Running a day
    paces: Roads and rivers
    grounds: Off the road
    weather: Weather
    wanderers: Encounters
    rumours: Rumours
    die: "d{sides}"
    comes_from: From
    going: Going
    road: On foot, by road
    horse: On horseback, by road
    boat: By boat, lake or downstream
    upstream: By boat, upstream
    terrain: Terrain
    hours: Hours
    a_day: Hexes a day
    mounted: On horse
    lost: Lost
    forage: Forage
    hazard: Hazard
    grounds_note: >-
      Hours are to cross one hex on foot. Horses halve them where a figure is given, and elsewhere must be led. Lost
      and forage are chances in 6.
  # The steps of a day, in order.
  day:
    dawn: "**At dawn,** roll the weather and ask for a course. The party has {day} hours to spend, and a hex is {miles} miles across."
    travel: "**Cross a hex** in the hours that the road, river or ground asks. Give its landmark freely, and bring in the terrain’s hazard off the road."
    lost: "**Getting lost.** With no road, river, shore or guide to follow, roll the terrain’s chance on leaving each hex. The lost stray one side to the left (1–3) or right (4–6)."
    explore: "**Exploring** the landmark takes {explore} hours. **Searching** the hex takes {search}, and finds what is hidden. A secret is never found by time alone."
    encounter: "**Encounters** come on {encounter} in 6. Roll at noon, at night and for each search. Use the hex’s own the first time, and after that its province’s table."
    forage: "**Forage** once a day, at the terrain’s chance, for 1d6 rations. Spending {explore} hours on it earns a second roll."
    camp: "**At dusk,** camp, eat and set watches. Count off a day towards each faction’s next move."
  truths: {"true": "True", partly: Partly true, "false": "False"}
