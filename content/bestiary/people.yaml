creatures:
  commoner: {name: Commoner, level: 0.5, kind: person, lives: [town]}
  guard: {name: Guard, level: 1, kind: person, lives: [town]}
  archer: {name: Archer, level: 1, kind: person, lives: [town]}
  veteran: {name: Veteran, level: 2, kind: person, lives: [town, underground]}
  sergeant: {name: Sergeant, level: 3, kind: person, lives: [town]}
  captain: {name: Captain, level: 5, kind: person, lives: [town]}
  knight: {name: Knight, level: 4, kind: person, lives: [town, open]}
  champion: {name: Champion, level: 8, kind: person, lives: [town]}
  warlord: {name: Warlord, level: 10, kind: person, lives: [town]}
  noble: {name: Noble, level: 1, kind: person, lives: [town]}
  bandit-chief: {name: Bandit chief, level: 4, kind: person, lives: [wooded, heath, underground]}
  berserker: {name: Berserker, level: 2, kind: person, lives: [open, high, underground]}
  hunter: {name: Hunter, level: 1, kind: person, lives: [wooded, heath, high]}
  master-hunter: {name: Master hunter, level: 4, kind: person, lives: [wooded, high]}
  labourer: {name: Labourer, level: 1, kind: person, lives: [town, underground]}
  miner: {name: Miner, level: 1, kind: person, lives: [high, underground]}
  tomb-robber: {name: Tomb robber, level: 1, kind: person, lives: [underground]}
  smuggler: {name: Smuggler, level: 1, kind: person, lives: [water, town, underground]}
  slaver: {name: Slaver, level: 2, kind: person, lives: [open, town, underground]}
  assassin: {name: Assassin, level: 5, kind: person, lives: [town]}
  master-thief: {name: Master thief, level: 5, kind: person, lives: [town]}
  duellist: {name: Duellist, level: 4, kind: person, lives: [town]}
  monk: {name: Monk, level: 2, kind: person, lives: [high, town]}
  zealot: {name: Zealot, level: 1, kind: person, lives: [town, underground]}
  priest: {name: Priest, level: 4, kind: person, lives: [town]}
  high-priest: {name: High priest, level: 8, kind: person, lives: [town]}
  cult-leader: {name: Cult leader, level: 5, kind: person, lives: [underground]}
  shaman: {name: Shaman, level: 3, kind: person, lives: [heath, open]}
  druid: {name: Druid, level: 6, kind: person, lives: [wooded]}
  hermit: {name: Hermit, level: 1, kind: person, lives: [high, barren]}
  apprentice: {name: Apprentice, level: 1, kind: person, lives: [town]}
  hedge-wizard: {name: Hedge wizard, level: 3, kind: person, lives: [town, underground]}
  sorcerer: {name: Sorcerer, level: 6, kind: person, lives: [town, underground]}
  archmage: {name: Archmage, level: 11, kind: person, lives: [town]}
  alchemist: {name: Alchemist, level: 2, kind: person, lives: [town, underground]}
  healer: {name: Healer, level: 1, kind: person, lives: [town]}
  mob: {name: Mob, level: 5, kind: person, lives: [town]}
