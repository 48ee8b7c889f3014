"""Tables for plans."""
