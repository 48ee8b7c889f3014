far_overlords:
  - text: "Orders come from a distant empress, take two years to arrive, and are obeyed to the letter."
  - text: "A league of foreign bankers foreclosed on the place; even the poultry wear numbered tags."
  - text: "Their masters are horse lords beyond the horizon, who come every third year to measure the children."
  - text: "An island admiralty, far away, rates the place as a ship and issues it with rum and floggings."
  - text: "They belong to a dead king in a distant tomb, whose priests still send for his dinners."
  - text: "A kingdom deep underground claims them as its roof, and fines them for leaks."
  - text: "A far-off temple received the place in a sinner's will, and works it for his soul."
  - text: "The empire that holds them may have fallen; the tribute goes off yearly and no carrier returns."
