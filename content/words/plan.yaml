# The fixed words of location plans, their keys and their sheets. In quotes, \_ is a space that never breaks.
words:
  plan:
    title: Location plan
    mention: "the {label}\_({n})"
    mention_by_name: "{name}\_({n})"
    and: and
    inn: inn
    unseen: "*({layer})*"
    locals: the locals
    north: "N"
    feet: "{feet}′"
    scale: "{feet} feet"
    beyond: "{feet}′ off the plan to the {way}"
    route: "{name} ({first}\_to\_{second})"
    districts: Districts
    routes: Routes
    relationships: Relationships
    tied_to: "Tied to {features}."
    untied: A stranger here.
    ties: Party
    tie: "{character} ({player}) {text}"
    about: "Size {size}. Rolled at {feet} feet to the inch."
