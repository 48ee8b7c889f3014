# B/X, as the Old-School Essentials SRD has it. docs/pack-games.md explains the fields.
games:
  bx:
    name: B/X
    figures:
      hd: {text: "{hit_dice}"}
      specials: {by: powers}
      _stars: {by: specials, table: {0: "", 1: "*", 2: "**", 3: "***", 4: "****", 5: "*****", 6: "******"}}
      hp: {by: level, times: 4.5}
      ac: {by: armour, table: {none: 9, light: 7, medium: 5, heavy: 3, mighty: 0}}
      ascending_ac: {by: ac, times: -1, plus: [19]}
      thac0:
        by: rank
        table: {0: 20, 1: 19, 2: 18, 3: 17, 4: 16, 5: 15, 6: 14, 7: 13, 9: 12, 11: 11, 13: 10, 15: 9, 17: 8, 19: 7, 21: 6, 22: 5}
      attack_bonus: {by: thac0, times: -1, plus: [19]}
      move: {by: speed, table: {still: 0, slow: 60, normal: 120, fast: 150, swift: 240}}
      _a_round: {by: move, times: 0.3334}
      saves:
        by: level
        table:
          0.5: [14, 15, 16, 17, 18]
          3: [12, 13, 14, 15, 16]
          6: [10, 11, 12, 13, 14]
          9: [8, 9, 10, 10, 12]
          12: [6, 7, 8, 8, 10]
          15: [4, 5, 6, 5, 8]
          18: [2, 3, 4, 3, 6]
          21: [2, 2, 2, 2, 4]
      _saves: {text: "D{saves.1} W{saves.2} P{saves.3} B{saves.4} S{saves.5}"}
      morale: {by: morale}
      _for_specials:
        by: level
        table: {0.5: 1, 1: 3, 2: 5, 3: 15, 4: 50, 5: 125, 6: 225, 7: 400, 8: 550, 10: 700, 12: 800, 16: 950, 20: 1150, 21: 2000}
        times: specials
      xp:
        by: level
        table: {0.5: 5, 1: 10, 2: 20, 3: 35, 4: 75, 5: 175, 6: 275, 7: 450, 8: 650, 10: 900, 12: 1100, 16: 1350, 20: 2000, 21: 2500}
        plus: [_for_specials]
    line: "AC {ac} [{ascending_ac}], HD {hd}{_stars} ({hp} hp), {attacks}, THAC0 {thac0} [{+attack_bonus}], MV {move}′{moves}, {_saves}, ML {morale}, XP {xp}"
    block:
      AC: "{ac} [{ascending_ac}]"
      HD: "{hd}{_stars} ({hp} hp)"
      Attacks: "{attacks}"
      THAC0: "{thac0} [{+attack_bonus}]"
      Move: "{move}′ ({_a_round}′){moves}"
      Saves: "{_saves}"
      Morale: "{morale}"
      XP: "{xp}"
    attacks: {range: ", {feet}′"}
    perils:
      saves:
        dodge: save vs breath{target}
        endure: save vs death{target}
        struggle: save vs paralysis{target}
        resist: save vs spells{target}
      hard: " at −2"
    meeting:
      surprise: 2
      distance: {open: 4d6 × 10 yards, underground: 2d6 × 10 feet}
      surprised: {open: 1d4 × 10 yards}
      reactions:
        2: Attack
        5: Threaten, and may attack
        8: Wait to see what the party does
        11: Will talk and bargain
        12: Are glad to help
    credit: >-
      The statistics are compatible with the 1981 Basic and Expert rules and with Old-School Essentials, by Necrotic
      Gnome, against whose System Reference Document the figures were checked. Their owners do not endorse this book.
