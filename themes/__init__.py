"""Gazetteer's themes, shipped as package data."""
