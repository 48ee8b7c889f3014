creatures:
  goblin: {name: Goblin, level: 0.5, kind: folk, lives: [wooded, underground]}
  goblin-chief: {name: Goblin chief, level: 3, kind: folk, lives: [wooded, underground]}
  hobgoblin: {name: Hobgoblin, level: 1, kind: folk, lives: [high, underground]}
  kobold: {name: Kobold, level: 0.5, kind: folk, lives: [underground]}
  orc: {name: Orc, level: 1, kind: folk, lives: [high, underground]}
  orc-chief: {name: Orc chief, level: 4, kind: folk, lives: [high, underground]}
  hyena-folk: {name: Hyena-folk, level: 2, kind: folk, lives: [open, barren, underground], climates: [hot, mild]}
  lizard-folk: {name: Lizard-folk, level: 2, kind: folk, lives: [wet, underground], climates: [hot, mild]}
  frog-folk: {name: Frog-folk, level: 1, kind: folk, lives: [wet, slimy, underground]}
  fish-folk: {name: Fish-folk, level: 2, kind: folk, lives: [water, underground]}
  merfolk: {name: Merfolk, level: 1, kind: folk, lives: [water]}
  serpent-folk: {name: Serpent-folk, level: 4, kind: folk, lives: [barren, underground], climates: [hot, mild]}
  rat-folk: {name: Rat-folk, level: 1, kind: folk, lives: [town, underground]}
  mole-folk: {name: Mole-folk, level: 1, kind: folk, lives: [underground]}
  mushroom-folk: {name: Mushroom-folk, level: 2, kind: folk, lives: [slimy, underground]}
  crow-folk: {name: Crow-folk, level: 1, kind: folk, lives: [high, heath]}
  ant-folk: {name: Ant-folk, level: 2, kind: folk, lives: [barren, open, underground], climates: [hot, mild]}
  pale-folk: {name: Pale-folk, level: 1, kind: folk, lives: [underground]}
  seal-folk: {name: Seal-folk, level: 2, kind: folk, lives: [water], climates: [cold, mild]}
  wererat: {name: Wererat, level: 3, kind: folk, lives: [town, underground]}
  werebear: {name: Werebear, level: 6, kind: folk, lives: [wooded, high], climates: [cold, mild]}
