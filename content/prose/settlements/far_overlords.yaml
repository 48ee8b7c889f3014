far_overlords:
  - text: "Orders come from a distant empress, take two years to arrive, and are obeyed to the letter."
    subjects: [empress]
    tone: comic
  - text: "A league of foreign bankers foreclosed on the place, and sells ten of its people whenever the interest is late."
    subjects: [debt]
    tone: dark
  - text: "Their masters are horse lords beyond the horizon, who come every third year to measure the children."
    subjects: [rider]
  - text: "An island admiralty, far away, takes its timber and its sons. The press gang is due this month."
    subjects: [navy]
  - text: "They belong to a dead king in a distant tomb, whose priests send each year for servants to be sealed in with him."
    subjects: [tomb]
  - text: "A kingdom deep underground claims them as its roof. The tribute is lowered down a shaft, and lately the rope comes up cut."
    subjects: [shaft]
    features: [{words: "a shaft", symbol: pit}]
  - text: "A far-off temple received the place in a sinner's will, and works it for his soul."
    subjects: [temple]
  - text: "The empire that holds them may have fallen; the tribute goes off yearly and no carrier returns."
    subjects: [empire]
  - text: "A foreign crown took the place in a treaty, and has never seen it. Its surveyors have come at last, and are marking houses."
  - text: "An order of knights, far away, holds them in pawn for a dead lord's ransom. 2,000 gp would free them, and they have saved 600."
  - text: "They were left in a will to a far-off parrot, whose trustees send for nuts."
    tone: comic
