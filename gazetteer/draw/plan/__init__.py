"""Location plans, drawn."""
