"""Mending the entries and dungeons that mention something which a change has taken away."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gazetteer.changes.patches import names_in
from gazetteer.changes.stories import without_broken_links
from gazetteer.model.changes import Patch
from gazetteer.model.dungeon import PROSE_PATHS, Dungeon
from gazetteer.model.kinds import kind_of, names_by_id
from gazetteer.model.paths import changed_at
from gazetteer.model.region import Region
from gazetteer.model.rewriting import rewritten
from gazetteer.model.survey import Survey
from gazetteer.model.text import REFERENCE, Text, fit_name, literal, unlinked

_LAND_KINDS = ("water", "river", "province")
"""An entry may name these from afar, with no link that would be dropped when they go."""
_MAY_NAME_LAND = ("hexes.stories", "touches", "motifs", "factions", "threads", "eras")


def without_loose_ends(base: Region, region: Region, today: Survey, stored: Iterable[Patch]) -> Region:
    """A lead to a hex that has changed is dropped. Any other mention of a thing that is gone becomes its bare name."""
    present = names_by_id(region)
    gone = {key: name for key, name in (dict(names_in(stored)) | names_by_id(base)).items() if key not in present}

    def mended(dungeon: Dungeon) -> Dungeon:
        rooms = tuple(replace(room, text=without_broken_links(room.text, today)) for room in dungeon.rooms)
        dungeon = replace(dungeon, rooms=rooms, about=without_broken_links(dungeon.about, today))
        for path in PROSE_PATHS if gone else ():
            dungeon = changed_at(dungeon, path, partial(unlinked, names=gone))
        return dungeon

    def bare_if_gone(match: re.Match[str]) -> Text:
        """A stretch of river has the id of its river and a suffix. A river's own id may have a hyphen in it too."""
        thing = match[1]
        if thing in present or kind_of(thing) not in _LAND_KINDS:
            return match[0]
        names = gone | present
        name = gone.get(thing) or names[max((river for river in names if thing.startswith(f"{river}-")), key=len)]
        return literal(fit_name(name, match.string[: match.start()]))

    for path in _MAY_NAME_LAND:
        region = changed_at(region, path, partial(rewritten, change=partial(REFERENCE.sub, bare_if_gone), foes=[]))
    return changed_at(region, "hexes.dungeon", mended)
