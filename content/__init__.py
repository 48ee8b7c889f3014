"""Gazetteer's content, shipped as package data."""
