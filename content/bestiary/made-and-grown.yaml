creatures:
  living-doll: {name: Living doll, level: 0.5, kind: construct, lives: [town, underground]}
  living-object: {name: Living object, level: 1, kind: construct, lives: [town, underground]}
  scarecrow: {name: Scarecrow, level: 2, kind: construct, lives: [open]}
  empty-armour: {name: Empty armour, level: 3, kind: construct, lives: [underground]}
  living-statue: {name: Living statue, level: 4, kind: construct, lives: [underground]}
  clockwork-soldier: {name: Clockwork soldier, level: 2, kind: construct, lives: [underground]}
  bronze-guardian: {name: Bronze guardian, level: 7, kind: construct, lives: [underground]}
  clay-golem: {name: Clay golem, level: 8, kind: construct, lives: [underground]}
  iron-golem: {name: Iron golem, level: 12, kind: construct, lives: [underground]}
  colossus: {name: Colossus, level: 18, kind: construct, lives: [barren]}
  strangling-vine: {name: Strangling vine, level: 3, kind: plant, lives: [wooded, underground]}
  man-eating-plant: {name: Man eating plant, level: 5, kind: plant, lives: [wooded, slimy]}
  walking-tree: {name: Walking tree, level: 8, kind: plant, lives: [wooded]}
  thorn-walker: {name: Thorn walker, level: 1, kind: plant, lives: [wooded, heath]}
  bog-mound: {name: Bog mound, level: 7, kind: plant, lives: [wet]}
  spore-mould: {name: Spore mould, level: 2, kind: plant, lives: [underground]}
  screaming-fungus: {name: Screaming fungus, level: 1, kind: plant, lives: [underground]}
  slime: {name: Slime, level: 1, kind: ooze, lives: [slimy, underground]}
  acid-ooze: {name: Acid ooze, level: 3, kind: ooze, lives: [slimy, underground]}
  clear-jelly: {name: Clear jelly, level: 4, kind: ooze, lives: [slimy, underground]}
  great-ooze: {name: Great ooze, level: 10, kind: ooze, lives: [slimy, underground]}
