# The labels of the reference pages and the credits, in the book and on the site.
words:
  reference:
    one_hour: 1 hour a hex
    hours: "{hours} hours a hex"
    horses: horses help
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
    roll: Roll
    civilised: Civilised
    event: Event
    wild: Wild
    diamonds: Diamonds
    clubs: Clubs
    hearts: Hearts
    spades: Spades
  credits:
    again: "To make the book again: {command}"
