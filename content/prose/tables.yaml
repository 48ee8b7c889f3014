# The form of each prose table: the fields that a row must have, those that it may have, the facts that always
# hold where it is told, and the slots that it may use beyond the common ones. docs/packs.md explains the notation.
prose_tables:
  # A hex with no settlement.
  landmarks: {fields: [name, landmark, hidden, secret], optional: [echo, rumour, truth], given: [wild]}
  holy_places: {fields: [name, landmark, hidden, secret], optional: [echo, rumour, truth], given: [wild, holy], slots: [god]}
  strongholds: {fields: [name, landmark, hidden, secret], optional: [echo, rumour, truth], given: [wild, stronghold]}

  # A living settlement.
  looks: {fields: [text], given: [living]}
  livings: {fields: [text], given: [living]}
  outskirts: {fields: [text], given: [living, large]}
  rulers: {fields: [text], given: [living]}
  customs: {fields: [text], given: [living], slots: [ruler]}
  worship: {fields: [text], given: [living], slots: [god]}
  people: {fields: [text], given: [living], slots: [ruler]}
  troubles: {fields: [hidden, secret], optional: [echo, rumour, truth], given: [living], slots: [ruler]}
  inns: {fields: [text], given: [living]}
  healers: {fields: [text], given: [living]}
  hirelings: {fields: [text], given: [living]}
  gods: {fields: [title, text], slots: [god], placeless: true}

  # Two living settlements: `text` is told in the first, `echo` in the second.
  protectors: {fields: [text, echo], given: [living, small], paired: true}
  overlords: {fields: [text, echo], given: [living, imposed], paired: true}
  rivalries: {fields: [cause, text, echo], given: [living], paired: true}
  far_overlords: {fields: [text], given: [living, imposed]}

  # A ruin.
  ruins: {fields: [landmark, cause, occupant, treasure, secret], optional: [tale, echo, rumour, truth], given: [ruin]}
  entrances: {fields: [name, text]}
  chambers: {fields: [name, text]}
  lairs: {fields: [name, text]}
  hazards: {fields: [name, text]}
  hoards: {fields: [name, text]}

  # The region.
  foundings: {fields: [text], given: [living]}
  eras: {fields: [name, text], placeless: true}
  factions: {fields: [name, face, want, means, move, seat, echo], slots: [faction]}
  threads: {fields: [name, summary, hook, ending], placeless: true}
  doings: {fields: [text]}
