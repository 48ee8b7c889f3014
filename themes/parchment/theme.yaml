# The default theme: a drawn atlas in warm inks. Every other theme starts from its files.
fonts: {body: Spectral, display: Cinzel, label: Alegreya Sans}
palette:
  paper: "#fbf6e9"
  ink: "#2b2119"
  muted: "#6b5c4a"
  rule: "#c2b190"
  tint: "#f1e8d2"
  accent: "#8a2f1c"
  second: "#2f5d62"
  water: "#b9d3d2"
  water_line: "#46757d"
