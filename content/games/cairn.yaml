# Cairn, second edition, after "Creating Monsters" in its Warden's Guide. docs/pack-games.md explains the fields.
games:
  cairn:
    name: Cairn
    figures:
      hp: {by: level, plus: [3], most: 20}
      armor: {by: armour, table: {none: 0, light: 1, medium: 2, heavy: 3, mighty: 3}}
      _training: {by: level, table: {2: 0, 5: 1, 8: 2, 9: 3}}
      str: {by: size, table: {tiny: 3, small: 7, medium: 10, large: 14, huge: 16}, plus: [_training], most: 18}
      dex: {by: speed, table: {still: 3, slow: 6, normal: 10, fast: 13, swift: 15}}
      wil: {by: morale, table: {3: 3, 4: 6, 5: 7, 6: 9, 7: 10, 8: 12, 9: 13, 10: 15, 11: 16, 12: 18}}
    line: "{hp} HP, {armor} Armor, {str} STR, {dex} DEX, {wil} WIL, {attacks}{moves}"
    block:
      HP: "{hp}"
      Armor: "{armor}"
      STR: "{str}"
      DEX: "{dex}"
      WIL: "{wil}"
      Attacks: "{attacks}"
      Moves: "{speed}{moves}"
    attacks:
      together: "{name} ({damage}{range})"
      range: ", ranged"
      dice: &dice {2: d4, 3.5: d6, 5: d8, 9: d10, 10: d12}
    perils:
      saves: {dodge: DEX save, endure: STR save, struggle: STR save, resist: WIL save}
      trap_damage: "{dice} STR damage"
      trap_dice: {3.5: d4, 7: d6, 10.5: d8, 14: d10, 15: d12}
      power_dice: *dice
    # There is no roll to hit, so what follows a hit follows a blow that gets past HP.
    phrases:
      on a hit: on a blow to STR
      after a hit: after a blow to STR
      on its first hit: on its first blow to STR
      "bitten, <": "on a blow to STR, <"
      "stung, <": "on a blow to STR, <"
      if both claws hit: if its dice match
      if both talons hit: if its dice match
      if both hooks hit: if its dice match
      if both hit: if its dice match
      hit by two arms: if its dice match
      if two hit one foe: if two attack one foe
      double damage: enhanced damage
      triple damage: enhanced damage
      half damage: impaired damage
      half of all attacks miss: attacks on it are impaired
      half of all hits on it miss: attacks on it are impaired
      its throws miss half the time: its throws are impaired
      heal nothing: be deprived
    meeting:
      surprise_rule: In the first round of a fight, each character makes a DEX save in order to act.
      distance: {open: 1d6 + 2 moves, cover: 1d4 moves, underground: 1d4 moves}
      reactions: {2: Hostile, 5: Wary, 8: Curious, 11: Kind, 12: Helpful}
    credit: >-
      The statistics are compatible with the second edition of Cairn, by Yochai Gal (cairnrpg.com), and follow the
      advice in its Warden's Guide. Its author does not endorse this book.
