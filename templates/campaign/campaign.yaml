# yaml-language-server: $schema=.campaign.schema.json
# Your campaign. Gazetteer reads this file and never writes to it again.
# The world itself is kept in region.json: keep the two together.
{settings}

# Take the # off a line to use it. `gazetteer check` finds mistakes, and `gazetteer build` prints both editions.

# title: The Sunken March

# Change any hex. Take a line out again, and what was there comes back.
# hexes:
#   {home}: {name: Greywater, code: DED-BC}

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
