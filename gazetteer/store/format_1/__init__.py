"""The migration from format 1, which release 1.0.0 wrote. No other code knows that format.

Format 1 held the base world and, by key, the pieces that were rolled for edits. It looked everything else up in the
tables at each opening, so `tables.json` keeps those entries as the release had them.
"""

from gazetteer.store.format_1.migration import Migration

__all__ = ["Migration"]
