"""The base world, its stored patches and the GM's changes in; the world as it is today, and any new patches, out.

`today` is the driver, and its steps read stored facts alone. When a step finds no stored patch for those facts, it
asks `patch_maker` for one. Only that and `story_maker` roll dice or look at a table.
"""

from gazetteer.changes.today import Today, world_today

__all__ = ["Today", "world_today"]
