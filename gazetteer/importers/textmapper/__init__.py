"""A Text Mapper file in, the GM's own map out. Nothing that the file includes is opened or fetched."""

from gazetteer.importers.textmapper.reader import read_map

__all__ = ["read_map"]
