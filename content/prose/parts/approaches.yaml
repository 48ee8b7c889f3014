# How a traveller comes upon a holy place (`wayside`) or a stronghold (`approach`). Each `lead` runs on into the building.
# A `desertion` is what became of a holy place's priests.
parts:
  - of: wayside
    words:
      lead: "A line of thrown-away crutches leads to"
  - of: wayside
    words:
      lead: "Knees have worn two grooves in the path to"
  - of: wayside
    words:
      lead: "Rags are tied to all the {plants} round"
  - of: wayside
    words:
      lead: "Beggars sit in order of seniority outside"
  - of: wayside
    words:
      lead: "Small heaps of stones, one for each prayer, crowd the way to"
  - of: wayside
    words:
      lead: "A rope for blind pilgrims runs the last mile to"
  - of: wayside
    words:
      lead: "Weapons rust in a heap a bowshot from"
  - of: wayside
    words:
      lead: "The graves of those who nearly arrived line the track to"
  - of: wayside
    words:
      lead: "One cracked bell can be heard an hour before you see"
  - of: wayside
    words:
      lead: "Wax arms and legs hang on strings all round"
  - of: wayside
    words:
      lead: "The {beasts} show no fear within sight of"
  - of: wayside
    words:
      lead: "Shoes stand in pairs, some of them mossy, outside"
  - of: wayside
    words:
      lead: "Sick people lie on hurdles in the shadow of"
  - of: wayside
    words:
      lead: "A thread of sweet smoke goes up from"
  - of: wayside
    words:
      lead: "Every path for a mile bends towards"
  - of: wayside
    words:
      lead: "Bowls of food are set out for strangers before"
  - of: wayside
    words:
      lead: "Signs that say 'Nearly there' go on for six miles before"
    tone: comic
  - of: wayside
    words:
      lead: "Eleven stalls, all selling the only true souvenir, hide"
    tone: comic
  - of: wayside
    words:
      lead: "A mat that says 'Wipe your soul' lies before"
    tone: comic
  - of: wayside
    words:
      lead: "A queue, with its own baker and midwife, winds towards"
    tone: comic
  - of: approach
    words:
      lead: "The {plants} have been burnt back for a bowshot round"
  - of: approach
    words:
      lead: "A horn sounds twice as you come in sight of"
  - of: approach
    words:
      lead: "Old siege trenches, full of {plants}, surround"
  - of: approach
    words:
      lead: "Stakes mark the range at every fifty paces from"
  - of: approach
    words:
      lead: "A row of helmets on poles leads to"
  - of: approach
    words:
      lead: "Carts wait to be searched below"
  - of: approach
    words:
      lead: "The huts of camp followers straggle up to"
  - of: approach
    words:
      lead: "A rider shadows you for the last mile to"
  - of: approach
    words:
      lead: "A burnt-out siege tower leans towards"
  - of: approach
    words:
      lead: "Straw targets, cut to rags, stand outside"
  - of: approach
    words:
      lead: "The track doubles back three times under"
  - of: approach
    words:
      lead: "Fresh graves, all of one date, lie outside"
  - of: approach
    words:
      lead: "A chain of beacons ends at"
  - of: approach
    words:
      lead: "Farmers bring their beasts each dusk to"
  - of: approach
    words:
      lead: "An empty gibbet creaks at the turning for"
  - of: approach
    words:
      lead: "Spent catapult stones edge the path to"
  - of: approach
    words:
      lead: "A notice asks besiegers to keep off the grass round"
    tone: comic
  - of: approach
    words:
      lead: "A battering ram, with a ticket on it, is parked outside"
    tone: comic
  - of: approach
    words:
      lead: "Signs reading 'Nothing here' point away from"
    tone: comic
  - of: approach
    words:
      lead: "A mat for heralds to be insulted on lies before"
    tone: comic
  - of: desertion
    words:
      sight: "Its priests lie in a row outside, and the last one's grave is unfilled."
  - of: desertion
    words:
      sight: "Its priests walked out {in mid-service|barefoot|at one word from a stranger}, leaving the candles lit."
  - of: desertion
    words:
      sight: "The clergy were taken for soldiers, and a list of their chores is still on the door."
  - of: desertion
    words:
      sight: "A herdsman oils the hinges, and will not step inside."
  - of: desertion
    words:
      sight: "The last priest has left a note that she will be back by {harvest|dark|the thaw}, dated forty years ago."
  - of: desertion
    words:
      sight: "Pilgrims have run it themselves since the priests were {hanged|recalled|found out}, by rules chalked on the floor."
  - of: desertion
    words:
      sight: "The keepers' habits hang on their pegs, with the keepers' sandals under them."
  - of: desertion
    words:
      sight: "Nobody serves it, yet the floor is swept and the lamp is full."
  - of: desertion
    words:
      sight: "Its order forbade recruiting, and has died out."
  - of: desertion
    words:
      sight: "A bishop's seal was set on the door, and has been broken from inside."
  - of: desertion
    words:
      sight: "Raiders killed the priests, then put everything back and left their own weapons too."
  - of: desertion
    words:
      sight: "Only {beasts} attend now, and they keep to the hours."
  - of: desertion
    words:
      sight: "The priests quarrelled over it, and each side left so that the other should not have the satisfaction."
    tone: comic
  - of: desertion
    words:
      sight: "The priests have gone to a conference, and ask you to leave the money in the jar."
    tone: comic
  - of: desertion
    words:
      sight: "The whole chapter was taken up into heaven, in the middle of lunch."
    tone: comic
