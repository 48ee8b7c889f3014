# The days of play: what the chronicle's events say in entries, on the timeline and in the players' journal.
words:
  days:
    day: "day {number}"
