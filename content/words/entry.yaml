# The labels of a hex's entry, in the book and on the site.
words:
  layers: {landmark: Landmark, hidden: Hidden, secret: Secret}
  topics:
    ruler: Rule
    law: Law
    faith: Faith
    overlord: Overlord
    protector: Defence
    rival: Rivalry
    trouble: Trouble
    holdings: Holdings
    keepers: Nearby
    inn: Inn
    healer: Healer
    torchbearer: Torchbearer
    fighter: Fighter
    hire: For hire
    tale: Tale
    occupant: Here now
    newcomers: Moved in
    fate: Lately
    people: People
    treasure: Treasure
    arrival: On arrival
    after: Afterwards
  entry:
    one_hour: 1 hour
    hours: "{hours} hours"
    lost: "lost {chance} in 6"
    forage: "forage {chance} in 6"
    home: Home
    ruin: "{age} ruin of a {size}"
    one_person: 1 person
    people: "{count} people"
    when_it_lived: "In its day:"
    once: "once {people}"
    one_defender: 1 defender
    defenders: "{count} defenders"
    draft: "{count} more by draft"
    market: "Market: {market}"
    no_market: No market
    lead: Lead
    encounter: Encounter
    event: Event
    scenery: Scenery
    exits: To
  sites: {holy: Holy place, stronghold: Stronghold, dungeon: Dungeon}
  forms: {monastery: monastery, fortress: fortress, camp: camp, trading-post: trading post}
