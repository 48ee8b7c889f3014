# Black lines on white, with no fills to speak of: for home printers.
fonts: {display: Spectral}
palette:
  paper: "#ffffff"
  ink: "#000000"
  muted: "#444444"
  rule: "#888888"
  tint: "#ffffff"
  accent: "#000000"
  second: "#000000"
  water: "#ffffff"
  water_line: "#000000"
