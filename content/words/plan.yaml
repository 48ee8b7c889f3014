# The fixed words of location plans, their keys and their sheets.
words:
  plan:
    title: Location plan
    mention: "the {label} ({n})"
    and: and
    locals: the locals
    north: "N"
    feet: "{feet}′"
    scale: "{feet} feet"
    beyond: "{feet}′ off to the {way}"
    route: "{name} ({first} to {second})"
    districts: Districts
    routes: Routes
    relationships: Relationships
    known: Ties
    known_ruin: Left by
    ties: Party
    tie: "{character} ({player}) {text}"
    about: "Size {size}. Rolled at {feet} feet to the inch."
