# What `gazetteer code` says.
words:
  explain:
    size: Size
    government: Government
    laws: Laws
    religion: Religion
    people: "{count} people ({method})"
    ruin: "A ruin, and the other letters tell of its past. It was once a {size}: {people}."
