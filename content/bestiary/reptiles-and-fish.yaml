creatures:
  viper: {name: Viper, level: 1, kind: beast, lives: [heath, barren, underground], climates: [hot, mild]}
  python: {name: Python, level: 5, kind: beast, lives: [wooded, wet], climates: [hot]}
  giant-serpent: {name: Giant serpent, level: 8, kind: beast, lives: [wet, underground]}
  crocodile: {name: Crocodile, level: 2, kind: beast, lives: [wet, water], climates: [hot]}
  giant-crocodile: {name: Giant crocodile, level: 8, kind: beast, lives: [wet, water], climates: [hot, mild]}
  giant-lizard: {name: Giant lizard, level: 3, kind: beast, lives: [barren, underground]}
  giant-tortoise: {name: Giant tortoise, level: 6, kind: beast, lives: [wet, barren]}
  giant-toad: {name: Giant toad, level: 2, kind: beast, lives: [wet, slimy, underground]}
  giant-frog: {name: Giant frog, level: 1, kind: beast, lives: [wet, slimy]}
  giant-eel: {name: Giant eel, level: 3, kind: beast, lives: [water, underground]}
  giant-pike: {name: Giant pike, level: 4, kind: beast, lives: [water]}
  shark: {name: Shark, level: 4, kind: beast, lives: [water]}
  whale: {name: Whale, level: 14, kind: beast, lives: [water]}
  giant-octopus: {name: Giant octopus, level: 8, kind: beast, lives: [water, underground]}
  biting-shoal: {name: Biting shoal, level: 3, kind: beast, lives: [water, underground]}
