"""A recipe in, the land out: terrain, waters, rivers, provinces and roads."""
