# What is told of a settlement, made from the parts in ../parts/.
inns:
  - percent: 45
    name: "The {tavern.sign} and {host.sign}"
    who: innkeeper
    creature: commoner
    text: "**{inn}** {tavern.has}; its keeper, {person}, {host.does}."
  - percent: 43
    name: "The {host.sign} and {tavern.sign}"
    who: innkeeper
    creature: commoner
    text: "{person}, who keeps **{inn}**, {host.does}; the house {tavern.has}."

healers:
  - percent: 88
    creature: healer
    text: "**{person}**, {leech.is}, {leech.does}, {terms.clause}."

torchbearers:
  - percent: 88
    creature: commoner
    prices: {day: 1}
    text: "**{person}**, {lightbearer.is}, {lightbearer.does}, {foible.clause}."

fighters:
  - percent: 88
    text: "**{person}** is {fighter.is} who {fighter.does}, {foible.clause}."

hirelings:
  - percent: 88
    text: "**{person}**, {hireling.is}, {hireling.does}, {foible.clause}."

looks:
  - percent: 72
    when: plain, not lone, not steading, not lair
    text: "{layout.sight}; {oddity.sight}."

livings:
  - percent: 70
    when: not lone, not lair
    text: "They {trade.do}, {fortune.clause}."

customs:
  - percent: 70
    when: not lone, not steading, not lair, not anarchy
    text: "{law.text}."

worship:
  - percent: 70
    when: not lone
    text: "{devotion.text}, {favour.clause}."

gods:
  - percent: 55
    when: physical-god or local-god
    title: "{godhead.title}"
    text: "**{god}**, {godhead.is}, {boon.does}."

rulers:
  - percent: 75
    when: not lone, not steading, not lair, not being, not anarchy
    text: "{office.text}, {concern.clause}."

people:
  - percent: 60
    when: not lone, not steading, not lair
    text: "**{person}**, {neighbour.is}, {predicament.text}."

troubles:
  - percent: 55
    when: not lone, not steading, not lair
    living: "They {trade.do}, {plot.lately}."
    hidden: "{plot.hidden}"
    secret: "{plot.secret}"

stakes:
  - percent: 100
    when: not lone, not steading, not lair
    text: "{stake.text}"
