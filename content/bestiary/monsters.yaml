creatures:
  owlbear: {name: Owlbear, level: 5, kind: monster, lives: [wooded, underground]}
  griffon: {name: Griffon, level: 7, kind: monster, lives: [high]}
  harpy: {name: Harpy, level: 3, kind: monster, lives: [high, water]}
  sphinx: {name: Sphinx, level: 10, kind: monster, lives: [barren, underground]}
  chimera: {name: Chimera, level: 9, kind: monster, lives: [high, underground]}
  hydra: {name: Hydra, level: 7, kind: monster, lives: [wet, underground]}
  medusa: {name: Medusa, level: 5, kind: monster, lives: [barren, underground]}
  unicorn: {name: Unicorn, level: 4, kind: monster, lives: [wooded]}
  phoenix: {name: Phoenix, level: 10, kind: monster, lives: [barren, high]}
  roc: {name: Roc, level: 16, kind: monster, lives: [high]}
  sea-serpent: {name: Sea serpent, level: 10, kind: monster, lives: [water]}
  kraken: {name: Kraken, level: 18, kind: monster, lives: [water]}
  mimic: {name: Mimic, level: 5, kind: monster, lives: [underground]}
  shape-stealer: {name: Shape stealer, level: 4, kind: monster, lives: [town, underground]}
  rust-eater: {name: Rust eater, level: 3, kind: monster, lives: [underground]}
  ceiling-lurker: {name: Ceiling lurker, level: 4, kind: monster, lives: [underground]}
  burrower: {name: Burrower, level: 8, kind: monster, lives: [open, underground]}
  many-eyed-horror: {name: Many eyed horror, level: 11, kind: monster, lives: [underground]}
  mind-eater: {name: Mind eater, level: 8, kind: monster, lives: [underground]}
  tentacled-horror: {name: Tentacled horror, level: 6, kind: monster, lives: [slimy, water, underground]}
  yeti: {name: Yeti, level: 5, kind: monster, lives: [high, underground], climates: [cold]}
  frost-wolf: {name: Frost wolf, level: 6, kind: monster, lives: [barren, wooded, underground], climates: [cold]}
  lamia: {name: Lamia, level: 7, kind: monster, lives: [barren, underground], climates: [hot]}
  naga: {name: Naga, level: 9, kind: monster, lives: [wet, underground], climates: [hot, mild]}
