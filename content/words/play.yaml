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
  truths: {"true": "True", partly: Partly true, "false": "False"}
