creatures:
  rat-swarm: {name: Rat swarm, level: 2, kind: vermin, lives: [town, underground]}
  bat-swarm: {name: Bat swarm, level: 2, kind: vermin, lives: [underground]}
  stinging-swarm: {name: Stinging swarm, level: 2, kind: vermin, lives: [wooded, open]}
  crawling-swarm: {name: Crawling swarm, level: 3, kind: vermin, lives: [barren, underground]}
  giant-ant: {name: Giant ant, level: 2, kind: vermin, lives: [open, barren, underground]}
  giant-wasp: {name: Giant wasp, level: 2, kind: vermin, lives: [wooded]}
  giant-bee: {name: Giant bee, level: 0.5, kind: vermin, lives: [open, heath]}
  giant-beetle: {name: Giant beetle, level: 3, kind: vermin, lives: [wooded, underground]}
  lamp-beetle: {name: Lamp beetle, level: 1, kind: vermin, lives: [underground]}
  giant-centipede: {name: Giant centipede, level: 0.5, kind: vermin, lives: [underground]}
  giant-scorpion: {name: Giant scorpion, level: 4, kind: vermin, lives: [barren, underground], climates: [hot, mild]}
  cave-spider: {name: Cave spider, level: 1, kind: vermin, lives: [underground]}
  giant-crab: {name: Giant crab, level: 3, kind: vermin, lives: [water, underground]}
  giant-leech: {name: Giant leech, level: 2, kind: vermin, lives: [wet, slimy, underground]}
  giant-slug: {name: Giant slug, level: 6, kind: vermin, lives: [slimy, underground]}
  giant-moth: {name: Giant moth, level: 2, kind: vermin, lives: [wooded, underground]}
  giant-mantis: {name: Giant mantis, level: 5, kind: vermin, lives: [wooded], climates: [hot, mild]}
  giant-tick: {name: Giant tick, level: 1, kind: vermin, lives: [wooded, heath, underground]}
  giant-grub: {name: Giant grub, level: 1, kind: vermin, lives: [underground]}
  bloodbird: {name: Bloodbird, level: 1, kind: vermin, lives: [wet, underground]}
  carrion-worm: {name: Carrion worm, level: 4, kind: vermin, lives: [underground]}
  great-worm: {name: Great worm, level: 14, kind: vermin, lives: [barren, underground]}
