# Fifth edition. The figures for each challenge rating are from the Lazy GM's 5e Monster Builder Resource Document,
# and the experience from the SRD 5.1: see `credit`. docs/pack-games.md explains the fields.
games:
  5e:
    name: Fifth edition
    figures:
      _cr:
        by: rank
        table: {0: 0, 0.5: 1/8, 1: 1/4, 2: 1/2, 4: 1, 5: 2, 7: 3, 8: 4, 9: 5, 10: 7, 11: 8, 12: 9, 13: 10, 15: 12, 16: 15}
      cr: {text: "{_cr}"}
      dc:
        by: cr
        table: {0: 10, 1/8: 11, 1/4: 11, 1/2: 12, 1: 12, 2: 13, 3: 13, 4: 14, 5: 15, 6: 15, 7: 15, 8: 15, 9: 16, 10: 17, 12: 17, 15: 19}
      ac: {by: armour, table: {none: -1, light: 0, medium: 1, heavy: 2, mighty: 2}, plus: [dc], least: 10}
      _bulk: {by: size, table: {tiny: 0.85, small: 0.9, medium: 1, large: 1.1, huge: 1.2}}
      hp:
        by: cr
        table: {0: 3, 1/8: 9, 1/4: 13, 1/2: 22, 1: 33, 2: 45, 3: 65, 4: 84, 5: 95, 6: 112, 7: 130, 8: 136, 9: 145, 10: 155, 12: 175, 15: 210}
        times: _bulk
        least: 3
      to_hit:
        by: cr
        table: {0: 2, 1/8: 3, 1/4: 3, 1/2: 4, 1: 5, 2: 5, 3: 5, 4: 6, 5: 7, 6: 7, 7: 7, 8: 7, 9: 8, 10: 9, 12: 9, 15: 11}
      damage:
        by: cr
        table: {0: 2, 1/8: 3, 1/4: 5, 1/2: 8, 1: 12, 2: 17, 3: 23, 4: 28, 5: 35, 6: 41, 7: 47, 8: 53, 9: 59, 10: 65, 12: 77, 15: 95}
      xp:
        by: cr
        table: {0: 10, 1/8: 25, 1/4: 50, 1/2: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900, 9: 5000, 10: 5900, 12: 8400, 15: 13000}
      feet: {by: speed, table: {still: 0, slow: 20, normal: 30, fast: 40, swift: 60}}
      # The six modifiers serve for checks and saves alike.
      _training: {by: level, table: {0.5: 0, 3: 1, 7: 2, 12: 3, 13: 4}}
      str: {by: size, table: {tiny: -4, small: -2, medium: 0, large: 2, huge: 4}, plus: [_training]}
      dex: {by: speed, table: {still: -4, slow: -1, normal: 1, fast: 2, swift: 3}}
      con: {by: size, table: {tiny: -1, small: 0, medium: 0, large: 1, huge: 2}, plus: [_training]}
      int: {by: mind, table: {none: -5, animal: -4, dim: -2, average: 0, clever: 3}}
      wis: {by: morale, table: {6: -2, 9: -1, 12: 0}, plus: [_training]}
      cha: {by: mind, table: {none: -5, animal: -3, dim: -2, average: 0, clever: 2}}
      _six: {text: "S{+str} D{+dex} C{+con} I{+int} W{+wis} Ch{+cha}"}
      _nerve: {by: morale, table: {6: ", timid", 11: "", 12: ", fearless"}}
      passive_perception: {by: wis, plus: [10]}
    line: "AC {ac}, {hp} hp, {feet} ft{moves}, {+to_hit} to hit, {attacks}, {_six}{_nerve}, CR {cr} ({xp} XP)"
    block:
      Type: "{size} {kind}{_nerve}"
      AC: "{ac}"
      HP: "{hp}"
      Speed: "{feet} ft{moves}"
      Attacks: "{+to_hit} to hit, {attacks}"
      Checks and saves: "Str {+str}, Dex {+dex}, Con {+con}, Int {+int}, Wis {+wis}, Cha {+cha}"
      Passive Perception: "{passive_perception}"
      CR: "{cr} ({xp} XP)"
    attacks: {a_round: damage}
    perils:
      saves:
        dodge: DC {target} Dex save
        endure: DC {target} Con save
        struggle: DC {target} Str save
        resist: DC {target} Wis save
      usual: 12
      hard: 15
      of_powers: "{dc}"
      trap_dice: {2: 1d4, 2.5: 1d6, 3.5: 1d10, 5.5: 2d6, 8: 2d10, 11: 3d10, 14: 4d10, 18: 5d10, 24: 6d10, 30: 8d10, 31: 10d10}
      power_dice: {2.5: 1d4, 3.5: 1d8, 5.5: 2d6, 8: 3d6, 9: 4d6, 11: 5d6, 14: 6d6, 18: 8d6, 24: 10d6, 30: 12d6, 36: 15d6, 37: 18d6}
    phrases: {"<endure: die>": "<endure: drop to 0 hit points>"}
    meeting:
      surprise_rule: A side that hides rolls Stealth (d20) against passive Perception.
      distance: {open: 6d6 × 10 feet, cover: 2d8 × 10 feet, underground: 2d6 × 10 feet}
      reactions:
        2: Hostile, and attack (DC 20)
        5: Hostile, but will listen (DC 15)
        9: Indifferent (DC 12)
        12: Friendly (DC 10)
    credit: >-
      The statistics are compatible with the fifth edition, whose owners do not endorse this book. This work includes
      material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC, available at
      dnd.wizards.com/resources/systems-reference-document, and figures from the Lazy GM's 5e Monster Builder Resource
      Document by Teos Abadía, Scott Fitzgerald Gray and Michael E. Shea. Both are licensed under the Creative Commons
      Attribution 4.0 International License, available at creativecommons.org/licenses/by/4.0/legalcode.
