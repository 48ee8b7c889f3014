"""Gazetteer rolls a region for tabletop play and publishes it."""
