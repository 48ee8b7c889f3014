# How a motif is told: in the entries, on the first page and on its own page.
words:
  motifs:
    touch: "*{motif}:* {text}"
    touch_by_keyword: "*{motif}{about}.* {text}"
    of_keyword: ": {keyword}"
    clue: "*{motif}, clue to question {number}:* {text}"
    proof: "*{motif}: {question}* {answer} {text}"
    proof_by_number: "*{motif}, proof of answer {number}:* {text}"
    led_from: "Clues at {places} lead here."
    seat: "*{motif}* has its seat here."
    ruin: "*{motif}* left this ruin."
    about: "**{motif}.** {text}"
    stakes: If nobody acts
    ruins: Ruins
    factions: Factions
    creatures: Creatures
    answer: Answer
    shows: Meaning
    proved: Proof
    touches: Also felt at
