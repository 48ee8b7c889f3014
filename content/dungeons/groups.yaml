# Those who live in a dungeon and can be bargained with. A group is used on floors where 2 to 12 of its first foe
# make a fair fight. A second foe is its chief, who is otherwise one of the first made stronger.
#
# members  what they are called, in the plural
# want     follows "They want", and `offer` follows "and offer"
# meeting  what they do on meeting strangers
# chief    a sentence on {person}, whose role is `who`
# trace    the second clause of the first sentence in the chief's room
# doing    what the chief's guards are doing
dungeon_groups:
  - name: The Ladle Gang
    tone: comic
    members: goblins
    foes: [{creature: goblin}, {creature: goblin-chief}]
    who: goblin cook
    want: "salt, and someone to taste the new mushrooms first"
    offer: "hot meals and a guide who knows every trap"
    meeting: "They throw crockery, retreat, and then ask what the party has in its packs."
    chief: "{person} rules by holding the only **ladle**, and will not put it down even to fight."
    trace: "the air is thick with onion smoke"
    doing: "queueing with their helmets held out"

# Why two groups are at odds. The `prize` is told in the room of {a}'s chief.
dungeon_quarrels:
  - {text: "{a} hold a hostage from {b}, who will show their own way out and half their treasure to whoever brings her back.", prize: "A **hostage** from {b} sits tied to a ring in the floor, and has overheard where the treasure is kept."}
