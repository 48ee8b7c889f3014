# Rows that are made from the parts in ../parts/. `percent` is how often each comes up in place of a whole row.
# A hex that must hold a lair is never quiet. Bad country has more lairs, so more of its other hexes are quiet.
# A quiet place has one secret: its own, or that of a resident, of a thing left there, or of those who call.
landmarks:
  - percent: 8
    quiet: true
    name: "{rest.title}"
    landmark: "{rest.sight}"
    hidden: "{rest.use}"
    secret: "{rest.secret}"
  - percent: 6
    quiet: true
    name: "The {resident.whose} {rest.noun}"
    landmark: "{rest.sight} {resident.sight}"
    hidden: "{rest.use}"
    secret: "{resident.secret}"
  - percent: 5
    quiet: true
    name: "{find.name} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {rest.nook} {find.thing}."
    secret: "{find.secret}"
  - percent: 5
    quiet: true
    name: "{callers.whose} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {rest.nook}, {callers.they} have left {callers.trace}."
    secret: "{confidence.secret}"
    rumour: "{callers.they} {go miles out of their way to stop at|have never lost a soul at|would rather you did not know about|sleep with their boots off at} {here}."
    truth: true
  - percent: 7
    when: slimy or barren or high or wet, not road
    quiet: true
    name: "{rest.title}"
    landmark: "{rest.sight}"
    hidden: "{rest.use}"
    secret: "{rest.secret}"
  - percent: 3
    when: slimy or barren or high or wet, not road
    quiet: true
    name: "{find.name} {rest.noun}"
    landmark: "{rest.sight}"
    hidden: "{rest.use} {rest.nook} {find.thing}."
    secret: "{find.secret}"
  - percent: 4
    when: slimy or barren or high or wet, not road
    quiet: true
    name: "The {callers.whose} {rest.noun}"
    landmark: "{rest.sight} {callers.they} {often stop here|have worn a path to it|were here last night|are just leaving}."
    hidden: "{rest.use}"
    secret: "{confidence.secret}"

# Each place has one secret: the relic's catch, or what is afoot among its keepers.
holy_places:
  - percent: 13
    name: "The {keepers.whose} {relic.noun}"
    landmark: "{house.sight} holds {relic.thing}. {keepers.sight}"
    hidden: "{keepers.rite} {relic.gift}"
    secret: "{relic.catch}"
    rumour: "If it's {relic.boon} you want, try {here}."
    truth: true
  - percent: 12
    name: "{keepers.whose} {relic.noun}"
    landmark: "{wayside.lead} {house.sight}. Inside is {relic.thing}. {keepers.sight}"
    hidden: "{relic.gift} {keepers.rite}"
    secret: "{relic.catch}"
    rumour: "People come back from {here} with {relic.boon}, and don't like to talk about it."
    truth: true
  - percent: 13
    name: "{relic.noun} {house.noun}"
    landmark: "{house.sight} shelters {relic.thing}. {keepers.sight}"
    hidden: "{relic.gift}"
    secret: "{scandal.secret}"
  - percent: 13
    name: "{relic.noun} {house.noun}"
    landmark: "{wayside.lead} {house.sight}. {keepers.sight} Here is kept {relic.thing}."
    hidden: "{relic.gift}"
    secret: "{scandal.secret}"
  - percent: 17
    name: "The {house.noun} of the {relic.noun}"
    landmark: "In {house.sight} is {relic.thing}. {desertion.sight}"
    hidden: "{relic.gift}"
    secret: "{relic.catch}"
    rumour: "{My cousin|A pedlar I know|Our old priest|The miller's wife} went to {here} for {relic.boon}, and {there was no catch at all|paid nothing|has never looked back|says that anyone can}."
    truth: partly
  - percent: 9
    name: "The {keepers.whose} {house.noun}"
    landmark: "Pilgrims come to {house.sight} to see {relic.thing}. {keepers.sight}"
    hidden: "{relic.gift}"
    secret: "{relic.catch} {scandal-sequel.secret}"

strongholds:
  - percent: 18
    name: "The {holder.whose} {fort.noun}"
    landmark: "{holder.force} {holder.hold} {fort.sight}. {holder.sight}"
    hidden: "{holder.offer} {fort.asset}"
    secret: "{fort.flaw}"
    rumour: "Nobody will ever get {holder.folk} out of {here}."
    truth: partly
  - percent: 15
    name: "The {holder.whose} {fort.noun}"
    landmark: "{approach.lead} {fort.sight}. It is held by {holder.force}. {holder.sight}"
    hidden: "{holder.offer} {fort.asset}"
    secret: "{fort.flaw}"
    rumour: "There's work to be had from {holder.folk} at {here}."
    truth: true
  - percent: 17
    name: "{holder.whose} {fort.noun}"
    landmark: "{holder.force} {holder.hold} {fort.sight}. {holder.sight}"
    hidden: "{fort.asset}"
    secret: "{quarrel.secret}"
  - percent: 15
    name: "{holder.badge} {fort.noun}"
    landmark: "{approach.lead} {fort.sight}. Its flag is the {holder.emblem}, and its garrison {holder.force}. {holder.sight}"
    hidden: "{fort.asset}"
    secret: "{quarrel.secret}"
  - percent: 12
    name: "The {fort.noun} of the {holder.badge}"
    landmark: "{holder.force} fly the {holder.emblem} over {fort.sight}. {holder.sight}"
    hidden: "{fort.asset}"
    secret: "{fort.flaw} {quarrel-sequel.secret}"
