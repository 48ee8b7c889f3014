ruins:
  - when: recent
    to: living
    who: "cooper"
    landmark: "Burnt walls of {material} stand around one **untouched shed**, its paint fresh and its woodpile neatly stacked."
    cause: "Fire took {here} in one night and went round a single shed."
    occupant: "The fire lives in the shed's stove, cat-sized and sorry. It wants honest work."
    treasure: "Five casks of {plum brandy|juniper spirit}, 30 gp each, stacked much too near the stove."
    secret: "{person}, who raised the fire from a spark, lives among the survivors at {there} and sneaks back to feed it."
    echo: "Scarred survivors of {here} eat their food cold, and thrash anyone caught selling their old belongings."
