# Rows that are made from the parts in ../parts/. `percent` is how often each comes up in place of a whole row.
# A hex that must hold a lair is never quiet. Bad country has more lairs, so more of its other hexes are quiet.
landmarks:
  - percent: 7
    quiet: true
    name: "{callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {rest.nook}, {callers.they} have left {callers.trace}."
    secret: "{confidence.secret}"
  - percent: 17
    quiet: true
    name: "The {callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use}"
    secret: "{confidence.secret}"
    rumour: "{callers.they} go miles out of their way to stop at {here}."
    truth: true
  - percent: 14
    when: slimy or barren or high or wet, not road
    quiet: true
    name: "{callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use}"
    secret: "{confidence.secret}"

# Each place has one secret: the relic's catch, or what is afoot among its keepers.
holy_places:
  - percent: 25
    name: "The {keepers.whose} {relic.noun}"
    landmark: "{house.sight} holds {relic.thing}. {keepers.sight}"
    hidden: "{keepers.rite} {relic.gift}"
    secret: "{relic.catch}"
    rumour: "If it's {relic.boon} you want, try {here}."
    truth: true
  - percent: 26
    name: "{relic.noun} {house.noun}"
    landmark: "{house.sight} shelters {relic.thing}. {keepers.sight}"
    hidden: "{relic.gift}"
    secret: "{scandal.secret}"
  - percent: 17
    name: "The {house.noun} of the {relic.noun}"
    landmark: "{house.sight} has lost its priests, and still has {relic.thing}."
    hidden: "{relic.gift}"
    secret: "{relic.catch}"
    rumour: "My cousin went to {here} for {relic.boon}, and there was no catch at all."
    truth: partly
  - percent: 9
    name: "The {keepers.whose} {house.noun}"
    landmark: "Pilgrims come to {house.sight} to see {relic.thing}. {keepers.sight}"
    hidden: "{relic.gift}"
    secret: "{relic.catch} {scandal-sequel.secret}"

strongholds:
  - percent: 33
    name: "The {holder.whose} {fort.noun}"
    landmark: "{holder.force} {holder.hold} {fort.sight}. {holder.sight}"
    hidden: "{holder.offer} {fort.asset}"
    secret: "{fort.flaw}"
    rumour: "Nobody will ever get {holder.folk} out of {here}."
    truth: partly
  - percent: 32
    name: "{holder.whose} {fort.noun}"
    landmark: "{holder.force} {holder.hold} {fort.sight}. {holder.sight}"
    hidden: "{fort.asset}"
    secret: "{quarrel.secret}"
  - percent: 12
    name: "The {fort.noun} of the {holder.badge}"
    landmark: "{holder.force} fly the {holder.emblem} over {fort.sight}. {holder.sight}"
    hidden: "{fort.asset}"
    secret: "{fort.flaw} {quarrel-sequel.secret}"
