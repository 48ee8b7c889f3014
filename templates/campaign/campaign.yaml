# yaml-language-server: $schema=.campaign.schema.json
# Your campaign. Gazetteer reads this file and never writes to it again.
# The world itself is kept in region.json: keep the two together.
{settings}

# Take the # off a line to use it. `gazetteer check` finds mistakes, and `gazetteer build` prints both editions.

# title: The Sunken March

# Change any hex. Take a line out again, and what was there comes back.
# hexes:
#   {home}: {name: Greywater, code: DED-BC}
# A bought adventure goes under `hexes:` too, and the chronicle names its first room as 0102/1:
# `0102: {name: The Adder Barrow, site: dungeon, image: art/barrow.png, areas: [{name: Porch, text: A low door.}]}`

# Your own people, factions and rumours. Players get each once the chronicle says that they have met or heard it.
# people:
#   Mother Ash: {hex: {home}, role: ferrywoman, text: She takes no coin., secret: She spies., creature: veteran}
# factions:
#   The Salt Ring: {seat: {home}, text: Honest carters., steps: [{day: 20, text: They buy the ferry.}]}
# rumours:
#   - {text: The well is cursed., hex: {home}, truth: partly}

# Rename anything that has a name.
# names:
#   Old name: New name

# Tie the characters to places in the town plans.
# party:
#   - {player: first player, characters: [the engineer, the scout]}

# What goes into the players' edition. Secrets never do.
# players:
#   know: common     # or: nothing
#   seen: []         # terrain
#   explored: []     # and landmarks
#   searched: []     # and what is hidden
