far_overlords:
  - text: "Orders come from a distant empress, take two years to arrive, and are obeyed to the letter."
  - text: "A league of foreign bankers foreclosed on the place; even the poultry wear numbered tags."
