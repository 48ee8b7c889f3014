# How the setting `tone` chooses rows. `comic` is the percentage of comic rows in what each table tells, as far as its
# rows go. A row whose tone is in `without` is never told.
tones:
  classic: {comic: 10}
  grim: {comic: 0, without: [comic]}
  whimsical: {comic: 50, without: [dark]}
