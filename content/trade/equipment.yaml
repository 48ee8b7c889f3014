# A shop with a `when` is found only in a settlement that has those facts.
shops:
  chandler: {name: Chandler}
  smith: {name: Smith}
  armourer: {name: Armourer}
  bowyer: {name: Bowyer}
  stable: {name: Stable}
  apothecary: {name: Apothecary}
  tinker: {name: Tinker}
  boatwright: {name: Boatwright, when: river or coast}

# The page of prices, by shop. `gp` is the price, and `games` gives another for a game whose rules need one.
equipment:
  chandler:
    Torches, six: {gp: 1}
    Lantern: {gp: 10}
    Oil, a flask: {gp: 2, games: {5e: 1}}
    Tinderbox: {gp: 3, games: {5e: 1}}
    Fresh food, a week: {gp: 5, games: {5e: 2}}
    Dried food, a week: {gp: 15, games: {5e: 4}}
    Waterskin: {gp: 1}
    Rope, fifty feet: {gp: 1}
    Pole, ten feet: {gp: 1}
    Backpack: {gp: 5, games: {5e: 2}}
    Large sack: {gp: 2, games: {5e: 1}}
    Blanket and cloak: {gp: 2}
    Tent for two: {gp: 10, games: {5e: 2}}
  smith:
    Dagger: {gp: 3, games: {5e: 2, cairn: 5}}
    Hand axe: {gp: 4, games: {5e: 5, cairn: 5}}
    Spear: {gp: 4, games: {5e: 1, cairn: 10}}
    Mace or hammer: {gp: 5, games: {cairn: 10}}
    Battle axe or polearm: {gp: 7, games: {5e: 15, cairn: 20}}
    Sword: {gp: 10, games: {5e: 15}}
    Two-handed sword: {gp: 15, games: {5e: 50, cairn: 20}}
    Crowbar: {gp: 10, games: {5e: 2}}
    Mallet and twelve spikes: {gp: 3}
    Grappling hook: {gp: 25, games: {5e: 2}}
    Pick or spade: {gp: 3}
    Chain, ten feet: {gp: 10, games: {5e: 5}}
  armourer:
    Shield: {gp: 10}
    Helmet: {gp: 10}
    Leather armour: {gp: 20, games: {5e: 10}}
    Mail: {gp: 40, games: {5e: 75}}
    Plate armour: {gp: 60, games: {5e: 1500}}
    Silver dagger: {gp: 30, games: {5e: 100}}
    Barding: {gp: 150, games: {5e: 300}}
  bowyer:
    Sling: {gp: 2, games: {5e: 1, cairn: 5}}
    Short bow: {gp: 25, games: {cairn: 20}}
    Long bow: {gp: 40, games: {5e: 50}}
    Crossbow: {gp: 30, games: {5e: 25}}
    Arrows or bolts, 20: {gp: 5, games: {5e: 1}}
    Silver arrow: {gp: 5}
    Net or snare: {gp: 5, games: {5e: 1}}
  stable:
    Hunting dog: {gp: 20}
    Mule: {gp: 30, games: {5e: 8}}
    Ox or cart horse: {gp: 40, games: {5e: 50}}
    Riding horse: {gp: 75}
    War horse: {gp: 250, games: {5e: 400}}
    Saddle and bags: {gp: 30, games: {5e: 15}}
    Cart: {gp: 45, games: {5e: 15, cairn: 30}}
    Fodder, a week: {gp: 1}
  apothecary:
    Bandages and salve: {gp: 5}
    Wolfsbane or garlic: {gp: 5}
    Holy water, a flask: {gp: 25}
    Holy symbol: {gp: 25, games: {5e: 5}}
    Antidote: {gp: 40, games: {5e: 50, cairn: 20}}
    Healing draught: {gp: 75, games: {5e: 50}}
  tinker:
    Steel mirror: {gp: 5}
    Cooking pot: {gp: 2}
    Padlock: {gp: 10}
    Manacles: {gp: 15, games: {5e: 2}}
    Caltrops, a bag: {gp: 2}
    Lock picks: {gp: 25}
    Ink, pen and paper: {gp: 10}
  boatwright:
    Fishing tackle: {gp: 2}
    Coracle, for one: {gp: 15}
    Rowing boat, for six: {gp: 45}
    Sailing boat: {gp: 2000}
