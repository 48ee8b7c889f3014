"""Every option, once. Each is a setting in `campaign.yaml`, a flag, a keyword in Python and a make variable."""

WORLD = {
    "seed": "Any text. Without one, a fresh seed is picked and printed.",
    "size": "Columns by rows. Default 14x16.",
    "landscape": "strange (default), temperate or cards.",
    "settlements": "frontier (default on the strange landscape) or city-states.",
    "map": "A Text Mapper file, to stock in place of a rolled landscape.",
    "title": "The region's name. Default: a rolled one.",
    "tone": "classic (default), grim or whimsical.",
    "climate": "mild (default), cold or hot.",
    "coast": "Where the sea is: north, east, south, west, island or none. Default: as the dice fall.",
    "tongues": "The tongues that names are made in, such as frost,crag. Default: rolled.",
    "motifs": "What the region is about, such as drowned-empire,waking-winter; or none. Default: two are rolled.",
    "density": "The percentage of rolled settlements to keep. Default 100.",
    "water": "Dice dropped for water on the strange landscape. Default: one per 45 hexes.",
    "centre": "The middle of the card map: city (default) or dungeon.",
    "home": "The hex of the party's home. Default: the village or larger place nearest the middle.",
    "encounter_die": "20 (default) or 12.",
    "near_die": "true or false: a smaller encounter die near towns. Default: true on hexes, false on cards.",
    "level": "The party's level when play starts. Default 1.",
    "dungeons": "How many dungeons the region has. Default: by the land's size, and 9 or more at 14x16.",
    "system": "The game whose numbers the GM gets: bx (default), 5e, cairn or none.",
    "season": "The season of day 1: spring (default), summer, autumn or winter.",
    "creatures": "glorantha (default), or generic for plain fantasy names.",
    "scenery": "One scenery table everywhere, such as albion. Default: each terrain's own.",
    "table": "The battlefield's size in inches. Default 72x48.",
    "pieces": "Scenery pieces to roll: a number or dice. Default d3+2.",
    "duplicates": "reroll (default) or enlarge a scenery piece that comes up twice.",
    "long_rivers": "true lets a rolled river run more than half the table. Default false.",
}

OUTPUT = {
    "paper": "a4, letter, a5 or 6x9. Default: a4, and a5 for the players' booklet.",
    "theme": "parchment (default), ink, survey, or one of the campaign's own.",
    "battlefields": "Which the book draws: likely (default: towns, cities and strongholds), all or none.",
}

EXPORTS = ("json", "obsidian", "textmapper", "foundry", "roll20")
