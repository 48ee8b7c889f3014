"""Tables for maps."""
