# Natural caves, which may turn up in a mine or a catacomb too.
dungeon_caves:
  - {name: Organ Loft, seen: "Thin **stalagmites** stand in a row by height, their tips polished by handling", shows: [stalagmites], text: "Each stalagmite rings a clear note when struck, and any tune brings a roll for wanderers.", cache: "behind the tallest stalagmite", thing: "the row of stalagmites"}
  - {name: Hand Gallery, seen: "Red **handprints** climb the rock, higher than anyone could reach", text: "The prints mark good holds: a climber who follows them reaches a dry ledge where four can sleep unseen.", cache: "in a hollow under the lowest handprint", thing: "the painted rock"}
