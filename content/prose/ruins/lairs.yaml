lairs:
  - {name: "Ghouls' Pantry", text: "Four **ghouls** are down to their last ancestor and carving him thin. They will act as guides for first claim on anything the party kills."}
  - {name: "Diggers' Camp", text: "Six **tomb robbers** sit apart, hands on knives. One has swallowed a 300 gp ruby, and they want an outsider to work out who."}
