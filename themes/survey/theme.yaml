# A modern field guide: sans-serif type, flat bright colour, and the conventions of a survey map.
fonts: {body: Alegreya Sans, display: Alegreya Sans, label: Alegreya Sans}
palette:
  paper: "#ffffff"
  ink: "#17202a"
  muted: "#52606d"
  rule: "#b8c4ce"
  tint: "#eaf1f4"
  accent: "#c2410c"
  second: "#0b6380"
  water: "#bfe3f5"
  water_line: "#1c7fb5"
