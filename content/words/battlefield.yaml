# The words on a battlefield's plan and in its key.
words:
  battlefield:
    title: "Battlefield: {label}"
    untitled: Battlefield
    north: N
    zone: Deployment zone
    notes: "The table is {width} by {depth} inches. Positions are inches east, then north, of its south-west corner. Each army deploys within {zone} inches of its own edge, {edges}."
    edges_wide: north or south
    edges_deep: west or east
    spot: "({east},\u00a0{north})"
    size_area: "{length}\u00a0×\u00a0{width}\u00a0in"
    size_section: "{length}\u00a0×\u00a0{width}\u00a0in"
    size_river: "{width}\u00a0in wide, {length}\u00a0in long"
    size_road: "{width}\u00a0in wide"
    size_shore: "{width}\u00a0in from the edge"
    at_area: "centre {start}, {lie}"
    at_section: "centre {start}, {lie}"
    at_river: "flows from {start}{via} to {end}"
    at_road: "from {start}{via} to {end}"
    at_shore: "clockwise round the table from {start}{via} to {end}"
    via: " by {points}"
    lie: "lying {a} to {b}"
    way_causeway: "A log causeway, {width} inches wide, runs part of the way across its middle and is open ground."
    way_ford: "Ford at {at}, {width} inches wide: open ground."
    way_bridge: "Bridge at {at}, {width} inches wide: open ground."
    movable: "The opponent may move this second crossing, and choose ford or bridge."
    with: "{piece} with {ways}"
    and: and
    causeway: causeway
    ford: ford
    bridge: bridge
    two_ford: two fords
    two_bridge: two bridges
    bare: open ground
