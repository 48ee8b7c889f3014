"""Text Mapper maps."""

from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.recipe import GivenMap
from gazetteer.packs.content import Content


def read_map(path: Path, content: Content, types: dict[str, str]) -> tuple[GivenMap, list[Problem]]:
    """The map and any warnings. `types` are the campaign's own terrains for the map's types."""
    raise GazetteerError("Maps cannot be read yet.")
