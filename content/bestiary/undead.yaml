creatures:
  skeleton: {name: Skeleton, level: 1, kind: undead, lives: [underground]}
  skeleton-knight: {name: Skeleton knight, level: 4, kind: undead, lives: [underground]}
  bone-beast: {name: Bone beast, level: 6, kind: undead, lives: [barren, underground]}
  crawling-hand: {name: Crawling hand, level: 0.5, kind: undead, lives: [underground]}
  drowned-dead: {name: Drowned dead, level: 2, kind: undead, lives: [wet, water, underground]}
  bog-body: {name: Bog body, level: 3, kind: undead, lives: [wet]}
  frozen-dead: {name: Frozen dead, level: 3, kind: undead, lives: [barren, high, underground], climates: [cold]}
  wight: {name: Wight, level: 3, kind: undead, lives: [heath, underground]}
  barrow-king: {name: Barrow king, level: 7, kind: undead, lives: [heath, underground]}
  mummy: {name: Mummy, level: 5, kind: undead, lives: [barren, underground]}
  revenant: {name: Revenant, level: 6, kind: undead, lives: [town, underground]}
  shadow: {name: Shadow, level: 2, kind: undead, lives: [underground]}
  ghost: {name: Ghost, level: 3, kind: undead, lives: [town, underground]}
  poltergeist: {name: Poltergeist, level: 2, kind: undead, lives: [town, underground]}
  spectre: {name: Spectre, level: 6, kind: undead, lives: [underground]}
  banshee: {name: Banshee, level: 7, kind: undead, lives: [heath, underground]}
  vampire-thrall: {name: Vampire thrall, level: 3, kind: undead, lives: [town, underground]}
  lich: {name: Lich, level: 12, kind: undead, lives: [underground]}
