# yaml-language-server: $schema=.campaign.schema.json
# This file is yours: Gazetteer reads it, and never changes it. What happens in play goes in chronicle.yaml.
# The world itself is in region.json. Keep that safe, in this folder.
{settings}

# Below are examples. To use one, delete the # and one space from the start of each of its lines.
# Indent with spaces, never with the Tab key. After a change, `gazetteer check` finds any mistakes,
# and `gazetteer build` makes the books. Give each this folder's name.

# The region's name, and the game that the statistics are for: bx, 5e, cairn or none.
# title: The Sunken March
# system: bx

# Change any hex. Take your lines out, and what was there comes back.
# To put in an adventure that you bought, see docs/your-own.md.
# hexes:
#   {home}:
#     name: Greywater
#     settlement: village
#     text: What anyone sees here.
#     hidden: What a search finds.
#     secret: What only you know.

# Your own people, factions and rumours. Players get each once the chronicle says that they have met or heard it.
# people:
#   Mother Ash:
#     hex: {home}
#     role: ferrywoman
#     text: She takes no coin.
#     secret: She is a spy.
#     creature: veteran
# factions:
#   The Salt Ring:
#     seat: {home}
#     text: Carters in white smocks.
#     steps:
#       - day: 20
#         text: They buy the ferry.
# rumours:
#   - text: The well is cursed.
#     hex: {home}
#     truth: partly

# Rename anything that has a name.
# names:
#   Old name: New name

# Tie the characters to places in the town plans.
# party:
#   - player: first player
#     characters: [the engineer, the scout]

# What the players know at the start. List hexes by number, as in [0102, 0103].
# players:
#   know: common     # what any local knows; or nothing
#   seen: []         # they know the terrain
#   explored: []     # and the landmark
#   searched: []     # and what is hidden there
