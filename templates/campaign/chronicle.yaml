# Your record of play. Gazetteer reads this file, and never changes it.
# Count the days from 1. After a game, add what happened, move `today` on, and run `gazetteer build` on this folder.
# If you take a line out, that event never happened.
today: 1

# To begin, delete the # and one space from the start of the next three lines. Add each new day below the last.
# days:
#   1:
#     explored: [{home}]

# Under a day, you can write any of these. Give a person or faction by name, and a hex by its name or number.
# 0102/4 is room 4 of the dungeon in hex 0102.
#
# What the players find out:
#     seen: [0102]                  # the hex's terrain
#     explored: [0102, 0102/4]      # its landmark too; or a room
#     searched: [0102]              # what is hidden there too
#     found: [0102/4]               # the room's secret doors
#     met: [Odo]                    # the name and public face of a person, faction or thread
#     heard: [0102]                 # the rumours about the hex
#     learned: [0102]               # the hex's secrets
#
# What changes. Players are told the bare fact, if they know the person or place:
#     dead: [Odo]
#     gone: [Odo]                   # has left the region
#     cleared: [0102]               # the foes of a hex or room are gone, until others move in after 91 days
#     looted: [0102/4]              # its treasure is gone
#     ruined: [0102]
#     rebuilt: [0102]
#     foiled: [The Salt Ring]       # the faction's next step does not happen
#     delayed: {The Salt Ring: 10}  # its steps are ten days later
#     resolved: [The Lost Lamp]     # a thread has ended
#
# You can add your own words after a name. Players read only those under `news`:
#     ruined: {0102: The party burnt it.}
#     news: {0102: The reeve has fled.}
#
# To keep a whole event from the players:
#     offstage: {dead: [Odo]}
