creatures:
  small-beast: {name: Small beast, level: 0.5, kind: beast, lives: [wooded, open, town]}
  dog: {name: Dog, level: 1, kind: beast, lives: [town]}
  war-dog: {name: War dog, level: 2, kind: beast, lives: [town, underground]}
  jackal: {name: Jackal, level: 0.5, kind: beast, lives: [open, barren], climates: [hot]}
  hyena: {name: Hyena, level: 2, kind: beast, lives: [open, barren], climates: [hot]}
  dire-wolf: {name: Dire wolf, level: 4, kind: beast, lives: [wooded, heath, underground], climates: [cold, mild]}
  bear: {name: Bear, level: 4, kind: beast, lives: [wooded, high], climates: [cold, mild]}
  cave-bear: {name: Cave bear, level: 7, kind: beast, lives: [high, underground], climates: [cold, mild]}
  ice-bear: {name: Ice bear, level: 6, kind: beast, lives: [barren, water], climates: [cold]}
  boar: {name: Boar, level: 3, kind: beast, lives: [wooded]}
  giant-boar: {name: Giant boar, level: 6, kind: beast, lives: [wooded]}
  bull: {name: Bull, level: 3, kind: beast, lives: [open]}
  stag: {name: Stag, level: 2, kind: beast, lives: [wooded, heath]}
  giant-elk: {name: Giant elk, level: 6, kind: beast, lives: [wooded, heath], climates: [cold, mild]}
  goat: {name: Goat, level: 1, kind: beast, lives: [high]}
  horse: {name: Horse, level: 2, kind: beast, lives: [open]}
  warhorse: {name: Warhorse, level: 3, kind: beast, lives: [open]}
  mule: {name: Mule, level: 2, kind: beast, lives: [town]}
  camel: {name: Camel, level: 2, kind: beast, lives: [barren], climates: [hot]}
  elephant: {name: Elephant, level: 9, kind: beast, lives: [open, wooded], climates: [hot]}
  mammoth: {name: Mammoth, level: 12, kind: beast, lives: [open, barren], climates: [cold]}
  rhinoceros: {name: Rhinoceros, level: 6, kind: beast, lives: [open], climates: [hot]}
  hippopotamus: {name: Hippopotamus, level: 6, kind: beast, lives: [wet, water], climates: [hot]}
  lion: {name: Lion, level: 5, kind: beast, lives: [open], climates: [hot]}
  tiger: {name: Tiger, level: 6, kind: beast, lives: [wooded], climates: [hot]}
  sabre-cat: {name: Sabre cat, level: 8, kind: beast, lives: [high, open, underground], climates: [cold, mild]}
  lynx: {name: Lynx, level: 1, kind: beast, lives: [wooded], climates: [cold, mild]}
  wolverine: {name: Wolverine, level: 2, kind: beast, lives: [wooded, heath], climates: [cold]}
  giant-badger: {name: Giant badger, level: 3, kind: beast, lives: [heath, underground]}
  giant-weasel: {name: Giant weasel, level: 4, kind: beast, lives: [wooded, underground]}
  giant-mole: {name: Giant mole, level: 4, kind: beast, lives: [underground]}
  ape: {name: Ape, level: 4, kind: beast, lives: [wooded, underground], climates: [hot]}
  monkey: {name: Monkey, level: 0.5, kind: beast, lives: [wooded], climates: [hot]}
  walrus: {name: Walrus, level: 5, kind: beast, lives: [water], climates: [cold]}
  giant-rat: {name: Giant rat, level: 0.5, kind: beast, lives: [town, underground]}
  giant-bat: {name: Giant bat, level: 2, kind: beast, lives: [underground]}
  eagle: {name: Eagle, level: 1, kind: beast, lives: [high]}
  giant-eagle: {name: Giant eagle, level: 4, kind: beast, lives: [high]}
  giant-owl: {name: Giant owl, level: 4, kind: beast, lives: [wooded]}
  vulture: {name: Vulture, level: 1, kind: beast, lives: [barren, open], climates: [hot, mild]}
  goose: {name: Goose, level: 0.5, kind: beast, lives: [wet, town]}
  giant-heron: {name: Giant heron, level: 4, kind: beast, lives: [wet]}
  axe-beak: {name: Axe beak, level: 3, kind: beast, lives: [open], climates: [hot, mild]}
  bird-flock: {name: Bird flock, level: 2, kind: beast, lives: [open, heath]}
