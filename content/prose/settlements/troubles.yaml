troubles:
  - hidden: "The drinking water has tasted of {cloves|lamp oil} for a month, and the goats refuse it."
    secret: "A smuggler's cache is leaking into the supply. Six sound casks remain, worth 40 gp each."
    rumour: "The water at {here} has turned holy, and cures anything you care to name."
    truth: false
  - to: wild
    hidden: "Every dog left on the same night, at a trot, and foxes are taking the poultry."
    secret: "A lonely ogre at {there}, {way}, has found a whistle. He would settle for one puppy."
    echo: "An ogre with a silver whistle sits buried in happy dogs, all called away from {here}."
    rumour: "There is not a dog left at {here} to bark at a burglar."
    truth: true
