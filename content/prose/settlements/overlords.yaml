overlords:
  - text: "Orders come from {there}, which holds a child from every family as a pledge."
    echo: "Hostage children from {here} are schooled here, and are digging a tunnel."
  - text: "{there} won this place at dice, and is squeezing it before the rematch."
    echo: "The deed to {here}, won at dice, will be staked again at midwinter."
