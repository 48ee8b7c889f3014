seed: kept-3
landscape: cards
centre: dungeon
system: cairn
tone: whimsical
dungeons: 2
hexes:
  '0707': {terrain: water}
  '0104': {terrain: mountains}
  '0502': {terrain: plains, settlement: village}
  '0501': {ruin_age: recent}
  '0503':
    site: dungeon
    name: Adder Barrow
    areas:
    - {name: Porch, secret: Zyxwort knows.}
people:
  Mother Ash: {hex: '0503', role: ferrywoman, secret: Zyxwort knows., creature: veteran}
factions:
  The Salt Ring:
    seat: '0503'
    secret: Zyxwort knows.
    steps:
    - {day: 20, text: Zyxwort knows.}
rumours:
- {text: 'Carts go up to [[Adder Barrow]] by night.', hex: '0503', truth: partly}
players: {know: common}
