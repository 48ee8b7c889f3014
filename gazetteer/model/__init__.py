"""Frozen, typed facts about a region. Nothing here rolls, reads or draws."""
