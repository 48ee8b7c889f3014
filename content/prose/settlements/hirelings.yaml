hirelings:
  - who: "porter"
    text: "**{person}** carries a mule's load for 1 gp a day, but must be told what is in every bundle."
  - who: "archer"
    text: "**{person}**, an archer at 3 gp a day, rarely misses and stops to retrieve each arrow, even mid-fight."
  - who: "torchbearer"
    text: "**{person}** holds a torch steady through anything for 1 gp a day, screaming throughout."
