# An example pack: a new terrain with its landmarks, a tongue, and a creature with its place in the encounter table.
# A pack is any YAML file under a campaign's packs/. Its tables add to Gazetteer's own.
terrains:
  candle-waste:
    name: Candle Waste
    families: [barren]
    traits: [dry]
    height: 3
    hours: 4
    lost: 1
    forage: 1
    battlefield: dry
    description: Warm wax wells up from the ground and sets in pale, dripping towers. Some have been struck by lightning, and are still alight.
    hazard: {name: Soft going, text: "After noon the crust melts. Anyone in metal armour sinks to the knee on a 1 or 2 on d6, and sets there at dusk."}
    ground: [dull wax, sooty tallow]
    plants: [wick rushes, wax myrtles]
    beasts: [moths, tallow beetles]
    material: [wax blocks]
    lands: ["The {name} Tapers"]
    roots: [Wick, Tallow, Snuff]

# A new row of the strange landscape's table, so that the terrain comes up.
strange_terrain:
  candle-waste: [candle-waste, candle-waste, candle-waste, alkaline-flats, slimepots, karst]

landmarks:
  - name: The Long Match
    when: candle-waste
    who: snuffer
    landmark: "One tower has burned since before anyone's grandmother. **{person}** lives at its foot, beside a very long ladder."
    hidden: "Marks on the tower count down to the ground. There are {six|twenty} days left."
    secret: "The wick goes on underground, into a lake of oil. The snuffer is afraid of heights."
  - name: The Chandler's Army
    when: candle-waste
    to: living
    landmark: "Three hundred **wax soldiers** stand in ranks, drooping a little on the sunny side."
    hidden: "Each has a thumbprint for a face, and obeys the thumb that made it, by night."
    secret: "That thumb belongs to a child at {there}, {way}, who is being bullied."
    echo: "A small, waxy-fingered child plays truant at {here}, and says that everyone will be sorry."
    rumour: "The army at {here} is a mile nearer than it was last year."
    truth: true

tongues:
  chandlers:
    starts: [Tap, Scon, Lum, Cer, Flam, Gutt]
    middles: [er, in]
    places: [ory, ance, avel]
    people: [io, ette, us]
    suffixes: [stead, cot]

creatures:
  moth-kings:
    name: Moth kings
    number: 1d3
    threat: 3
    like: giant bat, with a blinding dust
    text: Furred moths as broad as a sail, with the manners of old royalty. They cannot leave a flame alone, and will trade anything that they have seen from the air for a lantern.
    habits: [circling a lamp that somebody has dropped, eating a tapestry from the hem up]

# The same row number replaces ours.
encounters:
  wild:
    20: {name: Special, subtypes: [cultists, demon, moth kings, sky bulls], creatures: [cultists, demon, moth-kings, sky-bulls]}
