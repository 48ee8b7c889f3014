# The words on the sheet of seeds.
words:
  seeds:
    title: Choose a region
    next: "Each map's seed is in its corner. For its book:  {command}"
    place: "{size}, {population}"
