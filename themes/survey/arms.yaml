# Flat, bright colour.
line: "#17202a"
tinctures:
  or: "#f7c52d"
  argent: "#ffffff"
  gules: "#d0342c"
  azure: "#1c6fb5"
  vert: "#23874b"
  purpure: "#7d3c98"
  sable: "#2a3541"
