healers:
  - who: "horse doctor"
    text: "**{person}**, a horse doctor, sets bones and stitches wounds for 5 gp, but knows only one size of dose."
  - who: "leech-keeper"
    text: "**{person}** draws out any poison for 15 gp with a single enormous leech, which then needs three days to recover."
