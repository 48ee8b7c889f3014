creatures:
  hill-ogre: {name: Hill ogre, level: 4, kind: giant, lives: [high, underground]}
  hill-giant: {name: Hill giant, level: 8, kind: giant, lives: [high, open]}
  stone-giant: {name: Stone giant, level: 9, kind: giant, lives: [high, underground]}
  frost-giant: {name: Frost giant, level: 10, kind: giant, lives: [high, underground], climates: [cold]}
  fire-giant: {name: Fire giant, level: 11, kind: giant, lives: [barren, underground], climates: [hot, mild]}
  two-headed-giant: {name: Two headed giant, level: 10, kind: giant, lives: [high, underground]}
  cyclops: {name: Cyclops, level: 13, kind: giant, lives: [high]}
  titan: {name: Titan, level: 18, kind: giant, lives: [high]}
  drake: {name: Drake, level: 3, kind: dragon, lives: [high, underground]}
  wyvern: {name: Wyvern, level: 7, kind: dragon, lives: [high]}
  young-dragon: {name: Young dragon, level: 6, kind: dragon, lives: [high, underground]}
  dragon: {name: Dragon, level: 10, kind: dragon, lives: [high, underground]}
  ancient-dragon: {name: Ancient dragon, level: 16, kind: dragon, lives: [high, underground]}
  wyrm: {name: Wyrm, level: 9, kind: dragon, lives: [wet, underground]}
  frost-dragon: {name: Frost dragon, level: 9, kind: dragon, lives: [high, underground], climates: [cold]}
