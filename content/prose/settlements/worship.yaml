worship:
  - when: animism
    text: "The hearth fire is a grandmother here. Greet her first and bring her a stick."
  - when: common-god
    text: "Prayers to **{god}** are shouted, on the theory that heaven is a long way off."
  - when: pantheon
    text: "They lay places at supper for all of **{god}**; travellers may eat the portions afterwards."
