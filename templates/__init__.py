"""Gazetteer's templates, shipped as package data."""
