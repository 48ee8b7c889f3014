# Your record of play. Gazetteer reads this file and never writes to it again.
# Count the days from 1. After a game, move `today` on, add what happened, and run `gazetteer build`.
# Take a line out again, and the event is taken back.
today: 1

# Take the # off `days:` and a day to use them. Name things as you would in a link: by name, or a hex by its number.
# days:
#   1:
#     explored: [{home}]

# What the players come to know:
#     seen: [0102]                  a hex's terrain
#     explored: [0102, 0102/4]      and its landmark; or room 4 of its dungeon
#     searched: [0102]              and what is hidden there
#     found: [0102/4]               a room's secret doors
#     met: [Name]                   a person, faction or thread: its name and public face
#     heard: [0102]                 the rumours about a hex
#     learned: [0102]               a hex's secrets
#
# What changes. Players get the bare fact, if they know the thing:
#     dead: [Name]
#     gone: [Name]                  left the region
#     cleared: [0102]               a hex or a room: its foes are gone, until others move in after a season
#     looted: [0102/4]              its treasure is gone
#     ruined: [0102]
#     rebuilt: [0102]
#     foiled: [A faction]           its next step does not happen
#     delayed: {A faction: 10}      by so many days
#     resolved: [A thread]
#
# Your own words go after a name, and stay yours. Only `news` is for the players to read:
#     ruined: {0102: The party burnt it.}
#     news: {0102: The reeve has fled.}
#     offstage: {dead: [Name]}      never reaches the players
