protectors:
  - text: "For the protection of {there}, they send its lord a cheese as heavy as his heir."
    echo: "{here} pays for its defence in cheese, by the heir's weight."
  - text: "A beacon stands ready to summon riders from {there}; false alarms cost a pig."
    echo: "A lookout watches all night for the beacon at {here}."
