# Beings that rule a settlement, where no other creature is near enough.
creatures:
  ancient-toad:
    name: Ancient toad
    level: 9
    kind: monster
    size: huge
    mind: clever
    armour: medium
    speed: slow
    moves: [swims]
    attacks: bite 3d6
    morale: 9
    powers:
      - {name: Tongue, rule: "within 40 feet, <dodge: be swallowed, and take 1d6 damage each round>"}
      - {name: Digestion, rule: knows all that its meals knew, minor: true}
    text: It is as big as a barn, and has moss on its back.
    habits: [digesting, watching the flies go by]
    sign: A croak that is felt through the feet.
    way_out: Tell it something that it could not learn by eating you.
  ruling-cloud:
    name: Thundercloud
    level: 12
    kind: spirit
    size: huge
    mind: average
    armour: heavy
    speed: slow
    moves: [flies]
    attacks: lightning 4d6 at 300
    morale: 10
    powers:
      - {name: Vapour, rule: only magic and strong winds can harm it}
    text: It hangs over one place in all weathers, and rumbles when it is displeased.
    habits: [brooding, raining on one roof]
    sign: Hair stands on end, and metal hums.
    way_out: Lie flat, away from all iron, and apologise.
