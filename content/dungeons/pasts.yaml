# What a dungeon was built for.
#
# style  how it is dug: see layout.yaml
# names  what it may be called, after a word from its fall: the Drowned Galleries
# text   ends the sentence "It was ..."
# under  what may lie on the floor beneath
dungeon_purposes:
  tomb:
    style: formal
    names: [Tomb, Sepulchre, Barrow, Vault, Rest]
    text: "built as the **tomb** of one great household, with mourners' rooms in front and the dead behind"
    under: [catacomb, cave, temple]
  temple:
    style: formal
    names: [Temple, Sanctuary, Fane, Choir, Altars]
    text: "built as a **temple**, in which each door let fewer people through than the last"
    under: [tomb, catacomb, archive, cistern]
  mine:
    style: hewn
    names: [Mine, Workings, Galleries, Lode, Delving]
    text: "dug as a **mine**, with the counting done near daylight and the dying further in"
    under: [cave, workshop, tomb, temple]
  prison:
    style: barred
    names: [Gaol, Cells, Wards, Oubliettes, Bridewell]
    text: "built as a **prison**, with the warders by the door and the worst kept furthest from it"
    under: [mine, catacomb, cistern, cave]
  archive:
    style: domestic
    names: [Archive, Stacks, Library, Registry, Rolls]
    text: "built as an **archive**, where what anyone might read lay in front of what nobody should"
    under: [prison, storehouse, observatory, tomb]
  cistern:
    style: vaulted
    names: [Cistern, Conduits, Waterworks, Sluices, Tanks]
    text: "built as a **cistern**, to catch water, clean it and share it out"
    under: [cave, temple, workshop]
  keep:
    style: domestic
    names: [Keep, Redoubt, Bastion, Casemates, Garrison]
    text: "built as the underworks of a **keep**, to be given up one room at a time"
    under: [prison, storehouse, cistern, tomb]
  cave:
    style: natural
    names: [Caves, Hollows, Grottoes, Deeps, Caverns]
    text: "a **natural cave** long before anyone found a use for it"
    under: [temple, tomb, mine, cistern]
  workshop:
    style: domestic
    names: [Works, Foundry, Manufactory, Forges, Kilns]
    text: "built as a **workshop**, where raw stuff came in at the front and was finished out of sight"
    under: [mine, storehouse, cistern]
  palace:
    style: formal
    names: [Palace, Halls, Court, Apartments, Seat]
    text: "built as a **palace**, in which rank was measured by how far in one was let"
    under: [prison, storehouse, archive, tomb]
  catacomb:
    style: winding
    names: [Catacombs, Ossuary, Crypts, Charnel, Niches]
    text: "dug as a **catacomb**, a little further for each generation"
    under: [cave, temple, tomb, mine]
  storehouse:
    style: vaulted
    names: [Cellars, Granary, Undercroft, Stores, Magazine]
    text: "built as a **storehouse** against bad years, with the dearest goods deepest"
    under: [cistern, cave, prison, workshop]
  observatory:
    style: formal
    names: [Observatory, Orrery, College, Dials, Star Wells]
    text: "built as an **observatory**, deep enough to see stars at noon"
    under: [archive, workshop, temple, cave]

# How it ended. The `causes` are told where the hex's entry gives none.
dungeon_falls:
  flood:
    names: [Drowned, Silted, Dripping, Sunken, Brackish, Weeping, Flooded]
    causes: ["A spring broke in during a feast, and took nine years to drain.", "A miller upstream moved a river, and sent word a day late."]
  fire:
    names: [Burnt, Blackened, Ashen, Smoking, Scorched, Cindered, Sooty]
    causes: ["A lamp fell in the oil store, and the doors all opened inwards.", "A fire was lit to clear out rats, and burned for a winter."]
  plague:
    names: [Sealed, Limed, Spotted, Coughing, Fevered, Tainted, Shunned]
    causes: ["A pedlar brought in a fever, and the neighbours walled everyone up with it.", "The healthy hid here from a plague, and one of them had lied."]
  war:
    names: [Sacked, Breached, Broken, Stormed, Surrendered, Mined, Taken]
    causes: ["It held out for a year after its side had surrendered.", "Two armies took it in turn, and the second left nobody to hand it back to."]
  revolt:
    names: [Masterless, Defaced, Toppled, Unchained, Mutinous, Disowned, Barred]
    causes: ["The servants counted themselves one night, and then counted their masters.", "Wages were paid in promises for three years, and collected in one evening."]
  curse:
    names: [Accursed, Unblessed, Forsworn, Crooked, Blighted, Luckless, Hexed, Banned]
    causes: ["Its builder was cheated of her fee, and wished it no luck.", "An oath sworn on its threshold was broken, and everything else followed."]
  hunger:
    names: [Hungry, Gnawed, Lean, Fasting, Starveling, Bare, Scraped]
    causes: ["The carts stopped coming, and those inside had orders to stay.", "Three harvests failed, and it was thought rude to leave first."]
  collapse:
    names: [Fallen, Cracked, Leaning, Buried, Slumped, Riven, Shaken]
    causes: ["The ground shrugged one morning, and shut every way out for a century.", "A pillar was taken out to improve the view."]
  beast:
    names: [Clawed, Hunted, Barricaded, Harried, Mauled, Haunted, Trampled]
    causes: ["Something small was brought in as a pet, and went on growing.", "Diggers broke into a den, and its owner followed them home."]
  madness:
    names: [Raving, Scribbled, Sleepless, Whispering, Laughing, Moonstruck, Muttering]
    causes: ["Everyone in it had the same dream, and began to act on it.", "Nobody could sleep there after a certain night, and nobody would leave."]
  frost:
    names: [Frozen, Rimed, Shivering, White, Snowbound, Numb, Glazed]
    causes: ["A winter got in, and stayed when spring came to everywhere else.", "The fuel ran out in the longest winter, and then the furniture."]
  overgrowth:
    names: [Rooted, Strangled, Green, Mouldering, Tangled, Mossy, Seeded]
    causes: ["A seed came in on a boot, and liked the dark.", "Roots came through the roof faster than they could be cut."]
  desertion:
    names: [Empty, Silent, Forsaken, Shuttered, Unswept, Vacant, Forgotten]
    causes: ["Its people locked up for a week's journey, and never came back.", "Each year fewer came, until the last one left the key in the door."]
