"""Dungeons: a hex's story in, and a mapped and keyed `Dungeon` out."""
