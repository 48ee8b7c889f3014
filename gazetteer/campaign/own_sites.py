"""A site that the GM puts in a hex, such as a bought adventure, and what it takes the place of."""

from dataclasses import replace
from pathlib import Path

from gazetteer.campaign.settings import HexSettings
from gazetteer.errors import warning
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import names_by_id
from gazetteer.model.places import Story
from gazetteer.model.region import Region
from gazetteer.model.rewriting import rewritten
from gazetteer.model.text import unlinked
from gazetteer.notes.folders import Folders
from gazetteer.notes.images import ImageFiles, Picture
from gazetteer.notes.options import NoteOptions


def with_site(region: Region, cell: HexId, wanted: HexSettings) -> tuple[Region, list[str]]:
    """The region, and what the GM should be told that it has lost.

    Rooms take the place of a rolled dungeon. Outside a settlement, a site with rooms or text takes that of the
    rolled landmark, and of the rumours about it.
    """
    if not wanted.site and not wanted.areas:
        return region, []
    place, rumours, lost = region.hexes[cell], region.rumours, []
    place = replace(place, site=wanted.site or (None if place.settlement else place.site or "dungeon"))
    if wanted.areas:
        if place.dungeon:
            lost.append(f"The edit of {cell} puts your rooms in place of its rolled dungeon, {place.dungeon.name}.")
        place = replace(place, dungeon=None, stories={k: story for k, story in place.stories.items() if k != "areas"})
    if not place.settlement and (wanted.areas or wanted.text):
        gods = tuple(god for story in place.stories.values() for god in story.gods)
        kept = {part: story for part, story in place.stories.items() if part == "encounter"}
        own_gods = tuple(god for god in gods if god not in kept.get("encounter", Story()).gods)
        place = replace(
            place, stories={"place": Story(gods=own_gods), **kept}, plan=place.plan if wanted.plan else None
        )
        rumours = tuple(rumour for rumour in rumours if rumour.hex != cell)
    changed = replace(region, hexes=region.hexes | {cell: place}, rumours=rumours)
    present = names_by_id(changed)
    gone = {thing: name for thing, name in names_by_id(region).items() if thing not in present}
    return rewritten(changed, lambda text: unlinked(text, gone), []) if gone else changed, lost


def image_files_in(folder: Path) -> ImageFiles:
    return ImageFiles(folder, Folders(folder, NoteOptions()).files)


def read_picture(image_files: ImageFiles, typed: str) -> Picture:
    """It is found as a note would find it. Raises GazetteerError."""
    typed = typed.replace("\\", "/")
    if file := image_files.find(typed, ""):
        return image_files.picture(file)
    hint = image_files.hint(typed.rpartition("/")[2])
    raise warning(f"The campaign folder has no such image.{hint}")
