# No game: a profile in plain words. docs/pack-games.md explains the fields.
games:
  none:
    name: Any game
    figures:
      _armour: {by: armour, table: {none: unarmoured, light: as leather, medium: as mail, heavy: as plate, mighty: better than plate}}
      _pace: {by: speed, table: {still: cannot move, slow: slow, normal: a walker's pace, fast: fast, swift: a horse's pace}}
      _nerve: {by: morale, table: {6: timid, 8: wary, 11: bold, 12: fearless}}
    line: "level {hit_dice}, {_armour}, {_pace}{moves}, {_nerve}, {attacks}"
    block:
      Level: "{hit_dice}"
      Armour: "{_armour}"
      Speed: "{_pace}{moves}"
      Nerve: "{_nerve}"
      Attacks: "{attacks}"
    attacks:
      dice: &harm {2.5: slight, 5.5: common, 10.5: heavy, 11: deadly}
    perils:
      saves:
        dodge: "{target}test of agility"
        endure: "{target}test of stamina"
        struggle: "{target}test of strength"
        resist: "{target}test of will"
      hard: "hard "
      damage: "a {dice} wound"
      trap_dice: *harm
      power_dice: *harm
    meeting:
      surprise: 2
      distance: {open: 4d6 × 10 paces, cover: 2d6 × 3 paces, underground: 2d6 × 3 paces}
      surprised: {open: 4d6 × 5 paces, cover: 2d6 × 1.5 paces, underground: 2d6 × 1.5 paces}
      reactions: {2: Attack, 5: Threaten, 8: Wait and watch, 11: Will bargain, 12: Are glad to help}
