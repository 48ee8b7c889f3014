seed: kept-1
size: 7x6
landscape: strange
tone: grim
climate: cold
coast: north
hexes:
  '0202': {terrain: water}
  '0706': {terrain: carr}
  '0605':
    site: dungeon
    name: Adder Barrow
    areas:
    - {name: Porch, secret: Zyxwort knows.}
  '0705': {name: The Weir}
people:
  Mother Ash: {hex: '0605', role: ferrywoman, secret: Zyxwort knows., creature: veteran}
factions:
  The Salt Ring:
    seat: '0605'
    secret: Zyxwort knows.
    steps:
    - {day: 20, text: Zyxwort knows.}
rumours:
- {text: 'Carts go up to [[Adder Barrow]] by night.', hex: '0605', truth: partly}
players: {know: common}
