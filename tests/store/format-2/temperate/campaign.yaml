seed: kept-2
size: 6x6
landscape: temperate
system: 5e
level: 3
hexes:
  '0406': {terrain: water}
  '0305': {terrain: wooded-hills}
  '0504': {terrain: woods, settlement: town}
  '0402': {ruin_age: old}
  '0105':
    site: dungeon
    name: Adder Barrow
    areas:
    - {name: Porch, secret: Zyxwort knows.}
people:
  Mother Ash: {hex: '0105', role: ferrywoman, secret: Zyxwort knows., creature: veteran}
factions:
  The Salt Ring:
    seat: '0105'
    secret: Zyxwort knows.
    steps:
    - {day: 20, text: Zyxwort knows.}
rumours:
- {text: 'Carts go up to [[Adder Barrow]] by night.', hex: '0105', truth: partly}
players: {know: nothing}
