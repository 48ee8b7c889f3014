livings:
  - text: "They keep geese. Quills and grease are cheap, and nobody has ever arrived unannounced."
  - text: "They trap {beasts} and pot them in fat; a week's rations cost 1 gp."
  - text: "Everyone plaits rope, even while talking. It is half price, and {tar|wax|good knives} will buy more."
