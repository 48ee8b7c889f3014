looks:
  - when: plain
    text: "Every roof carries a **spare door**, laid flat and weighted with stones, so that bad luck will knock there first."
  - when: plain
    text: "A **stuffed {bear|ostrich|crocodile}** guards the way in, dressed for the weather by whoever is up first."
  - when: plain
    text: "Walls of {material} are stamped all over with **red handprints**, one for each guest who left owing nothing."
