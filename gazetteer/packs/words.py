"""The fixed words of the book, the site and the drawings: headings, labels and sentences with `{slots}`."""

from gazetteer.packs.table import Table

WORDS = Table("words", dict[str, dict[str, str]])
"""By section, then key."""
