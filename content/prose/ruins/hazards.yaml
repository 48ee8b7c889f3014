hazards:
  - {name: "Low Air", text: "**Dead moths** lie in a level line along the steps. The air below it smothers in a minute. Stilts or a friend's shoulders keep a head clear."}
  - {name: "Lodestone Vault", text: "**Helmets** cling to the ceiling, some occupied. Anyone in iron falls twenty feet upward. Strip it off, or drag it across on a long rope."}
