"""The GM's folder in, a Campaign out: settings, edits, notes and the stored world."""
