"""Tables for battlefields."""
