"""An edition in; out, a picture of its map that fits a virtual tabletop's grid, and the numbers to type in there."""

import math
from dataclasses import replace
from typing import Literal

from gazetteer.draw.region import RegionMap
from gazetteer.draw.svg import Drawing, moved
from gazetteer.model.edition import Edition
from gazetteer.model.grid import COLUMN_PITCH
from gazetteer.model.text import fill
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.sheet import as_image

_MOST_PIXELS = 40_000_000
_FOUNDRY_CELL = {"hex": 100, "square": 200}
_LARGEST_TEXTURE = 16_384
_ROLL20_UNIT = 70
_ROLL20_PITCH = 69.585, 79.689
_ROLL20_HORIZONTAL_PITCH = 75.199, 66.966
"""Pixels from one column to the next, and from one row to the next."""
ROLL20_MOST_BYTES = 10_000_000


def make_tabletop(edition: Edition, options: OutputOptions, kind: Literal["foundry", "roll20"]) -> tuple[bytes, str]:
    """The PNG and the settings. The picture has hex numbers but no grid, since the tabletop draws its own."""
    drawing = RegionMap(edition, options.theme).bare()
    return (_foundry if kind == "foundry" else _roll20)(edition, options, drawing)


def _foundry(edition: Edition, options: OutputOptions, drawing: Drawing) -> tuple[bytes, str]:
    """A large map has smaller cells, so that a graphics card can hold it."""
    grid, words = edition.grid, edition.reference.words["tabletop"]
    across, down = grid.extent
    size = int(min(_FOUNDRY_CELL[grid.shape], _LARGEST_TEXTURE / max(across, down), _within_budget(across, down)))
    width, height = round(across * size), round(down * size)
    parity = "odd" if grid.is_shifted(grid.left, grid.top) else "even"
    layout = "square" if grid.shape == "square" else f"foundry_{'rows_' * grid.horizontal}{parity}"
    settings = fill(words["foundry"], grid=words[layout], size=size, width=width, height=height, miles=edition.miles)
    return as_image(drawing, options.theme, width, height), settings


def _roll20(edition: Edition, options: OutputOptions, drawing: Drawing) -> tuple[bytes, str]:
    """Roll20 stretches a picture to the dimensions given, so one that is too heavy to upload has fewer pixels."""
    grid, words = edition.grid, edition.reference.words["tabletop"]
    across, down = grid.extent
    if grid.shape == "square":
        width, height, scale = round(across * _ROLL20_UNIT), round(down * _ROLL20_UNIT), 3.0
    else:
        if grid.is_shifted(grid.left, grid.top):  # Roll20's first column or row never is, so a blank one goes first.
            blank = COLUMN_PITCH * RegionMap.scale * (1j if grid.horizontal else 1)
            across, down = across + blank.real / RegionMap.scale, down + blank.imag / RegionMap.scale
            body = moved(drawing.body, blank)
            drawing = replace(drawing, width=drawing.width + blank.real, height=drawing.height + blank.imag, body=body)
        columns, rows = (across, down / COLUMN_PITCH) if grid.horizontal else (across / COLUMN_PITCH, down)
        pitch = _ROLL20_HORIZONTAL_PITCH if grid.horizontal else _ROLL20_PITCH
        width, height = round(columns * pitch[0]), round(rows * pitch[1])
        scale = min(1, _within_budget(width, height))
    while (
        len(image := as_image(drawing, options.theme, round(width * scale), round(height * scale))) >= ROLL20_MOST_BYTES
    ):
        scale *= 0.9 * (ROLL20_MOST_BYTES / len(image)) ** 0.7
    settings = fill(
        words["roll20"],
        grid=words["square" if grid.shape == "square" else "roll20_rows" if grid.horizontal else "roll20_hex"],
        across=math.ceil(width / _ROLL20_UNIT),
        down=math.ceil(height / _ROLL20_UNIT),
        width=width,
        height=height,
        miles=edition.miles,
    )
    return image, settings


def _within_budget(width: float, height: float) -> float:
    """The most pixels to each unit of a sheet of this size."""
    return math.sqrt(_MOST_PIXELS / (width * height))
