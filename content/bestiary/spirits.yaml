creatures:
  wisp: {name: Wisp, level: 2, kind: spirit, lives: [wet]}
  little-spirit: {name: Little spirit, level: 1, kind: spirit, lives: [wooded, town]}
  guardian-spirit: {name: Guardian spirit, level: 5, kind: spirit, lives: [underground]}
  frost-spirit: {name: Frost spirit, level: 5, kind: spirit, lives: [barren, high, underground], climates: [cold]}
  dust-devil: {name: Dust devil, level: 3, kind: spirit, lives: [barren], climates: [hot]}
  great-elemental: {name: Great elemental, level: 12, kind: spirit, lives: [high, underground]}
  genie: {name: Genie, level: 9, kind: spirit, lives: [barren], climates: [hot]}
  angel: {name: Angel, level: 12, kind: spirit, lives: [high]}
  small-god: {name: Small god, level: 14, kind: spirit, lives: [high, underground]}
  hag: {name: Hag, level: 6, kind: fey, lives: [wet, wooded, underground]}
  nymph: {name: Nymph, level: 2, kind: fey, lives: [water, wooded]}
  siren: {name: Siren, level: 3, kind: fey, lives: [water]}
  kelpie: {name: Kelpie, level: 4, kind: fey, lives: [water, wet]}
  redcap: {name: Redcap, level: 2, kind: fey, lives: [heath, underground]}
  fey-knight: {name: Fey knight, level: 5, kind: fey, lives: [wooded, heath]}
  fey-noble: {name: Fey noble, level: 9, kind: fey, lives: [wooded]}
  imp: {name: Imp, level: 2, kind: fiend, lives: [town, underground]}
  hell-hound: {name: Hell hound, level: 4, kind: fiend, lives: [underground]}
  lesser-demon: {name: Lesser demon, level: 5, kind: fiend, lives: [underground]}
  devil: {name: Devil, level: 8, kind: fiend, lives: [town, underground]}
  night-terror: {name: Night terror, level: 4, kind: fiend, lives: [town, underground]}
