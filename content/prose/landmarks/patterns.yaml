# Rows that are made from the parts in ../parts/. `percent` is how often each comes up in place of a whole row.
# A hex that must hold a lair is never quiet. Bad country has more lairs, so more of its other hexes are quiet.
landmarks:
  - percent: 13
    quiet: true
    name: "{callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {rest.nook}, {callers.they} have left {callers.trace}."
    secret: "{confidence.secret}"
  - percent: 11
    quiet: true
    name: "The {callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {callers.they} stop here, and {rest.nook} you may find {callers.trace}."
    secret: "{confidence.secret}"
  - percent: 14
    when: slimy or barren or high or wet, not road
    quiet: true
    name: "Old {callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} A search {rest.nook} turns up what {callers.they} left: {callers.trace}."
    secret: "{confidence.secret}"

holy_places:
  - percent: 33
    name: "The {keepers.whose} {relic.noun}"
    landmark: "{house.sight} holds {relic.thing}. {keepers.sight}"
    hidden: "{keepers.rite} {relic.gift}"
    secret: "{relic.catch} {scandal.secret}"
    rumour: "If it's {relic.boon} you want, try {here}."
    truth: true
  - percent: 29
    name: "{relic.noun} {house.noun}"
    landmark: "{house.sight} shelters {relic.thing}. {keepers.sight}"
    hidden: "{keepers.rite} {relic.gift}"
    secret: "{relic.catch} {scandal.secret}"
  - percent: 20
    name: "The {house.noun} of the {relic.noun}"
    landmark: "Pilgrims come to {house.sight} to see {relic.thing}. {keepers.sight}"
    hidden: "{keepers.rite} {relic.gift}"
    secret: "{relic.catch} {scandal.secret}"
    rumour: "My cousin went to {here} for {relic.boon}, and there was no catch at all."
    truth: partly

strongholds:
  - percent: 48
    name: "The {holder.whose} {fort.noun}"
    landmark: "{holder.force} hold {fort.sight}. {holder.sight}"
    hidden: "{holder.offer} {fort.asset}"
    secret: "{fort.flaw} {quarrel.secret}"
    rumour: "Nobody will ever get {holder.folk} out of {here}."
    truth: partly
  - percent: 34
    name: "The {fort.noun} of the {holder.badge}"
    landmark: "Under the sign of the {holder.emblem}, {holder.force} keep {fort.sight}. {holder.sight}"
    hidden: "{holder.offer} {fort.asset}"
    secret: "{fort.flaw} {quarrel.secret}"
