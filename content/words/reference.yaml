# The labels of the reference pages and the credits, in the book and on the site.
words:
  reference:
    one_hour: 1 hour a hex
    hours: "{hours} hours a hex"
    horses: horses help
    code: >-
      A code gives size, government and laws, then a dash and the religions: BED-BC is a hamlet under a tyrant that
      outlaws making undead, with a physical god and a local one. A ruin has its former size in brackets: (C)GD-A.
    letter: Letter
    size: Size
    government: Government
    laws: Laws
    religion: Religion
    meaning: Meaning
    people: People
    age: Age
    years: Years
    span: "{least}–{most}"
    two_dice: 2d6
    piece: Piece
    in_play: In play
    number: Number
    threat: Threat
    threat_rank: "{rank} of 5"
    like: Statistics as
    dealing: >-
      Draw a card and roll a die. Below the card’s value the encounter is civilised, equal to it an event, and above it
      wild. The die picks the row, and the suit of a second card picks the column.
    roll: Roll
    civilised: Civilised
    event: Event
    wild: Wild
    diamonds: Diamonds
    clubs: Clubs
    hearts: Hearts
    spades: Spades
  credits:
    made: This region was rolled by Gazetteer, which follows the procedures of five sources.
    owners: Names from Glorantha and Warhammer belong to their owners, who have no part in this work.
    again: "To make the book again: {command}"
