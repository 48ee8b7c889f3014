# Things that point to the goal, which is {room}. They follow a hiding place: "Under the bench is ...".
dungeon_clues:
  - {text: "a builder's plan on a slate, with {room} scratched out so hard that the slate has split"}

# Things that point to another hex, which meets `to` and whose entry prints the `echo`.
dungeon_leads:
  - {to: living, secret: "a pawn ticket from {there}, {way}, for *one box, not to be shaken*", echo: "A box pawned here for 5 gp waits for a ticket that lies under {here}. It holds a glass clock worth 150 gp."}
