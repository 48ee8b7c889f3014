rulers:
  - when: anarchy
    who: "loudest neighbour"
    text: "Nobody rules. **{person}** has the loudest voice and is sent to meet strangers, but can promise nothing on anyone's behalf."
  - when: imposed
    who: "governor"
    text: "Governor **{person}** was posted here as a punishment, and will sign anything for a visitor who might get her recalled."
  - when: being
    who: "ruling sphinx"
    text: "The sphinx **{person}** rules from a sunny roof. She has run out of riddles and grants a favour for each new one."
  - when: theocracy
    who: "augur"
    text: "The augur **{person}** puts every decision to the sacred hens. Petitioners may bring their own grain."
  - when: tyranny
    who: "master"
    text: "**{person}** rules by holding the only key to the food store, and expects visitors to hand in their rations."
  - when: oligarchy
    who: "eldest of three"
    text: "Three siblings own everything. **{person}**, the eldest, opposes whatever the other two want, so ask them first and ask for the opposite."
  - when: absolute
    who: "queen"
    text: "Queen **{person}** decides everything personally, down to where guests sleep, and is three weeks behind."
  - when: feudal
    who: "liege lady"
    text: "Lady **{person}** is owed thirty days' service a year by each vassal. They have used theirs up, so she is hiring."
  - when: factions
    who: "leader of the early risers"
    text: "Early risers under **{person}** govern until noon, and their rivals afterwards. A morning's bargain needs making again after lunch."
  - when: democracy
    who: "teller of beans"
    text: "Everything is voted on with beans, counted by **{person}**. Anyone who has slept here three nights gets a bean."
  - when: magocracy
    who: "ruling enchanter"
    text: "The enchanter **{person}** rules without coming downstairs, sending a pair of floating gloves to greet, search or throttle visitors."
