# Dungeon maps in line alone, as they are drawn with a pen.
colours:
  floor: "#ffffff"
  rock: none
  wall: "#000000"
  hatching: "#000000"
  shadow: none
  grid: "#888888"
  furniture: "#ffffff"
  wood: "#ffffff"
  water: "#ffffff"
  ripple: "#000000"
  depths: "#000000"
  number: "#000000"
  secret: "#000000"
