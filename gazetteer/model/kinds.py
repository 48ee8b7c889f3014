"""Each kind of named thing, declared once. Renames, links, secrecy, pages, the index and the exports all read this.

A thing is a frozen dataclass with a `name` and an `id` of the form `kind:key`, such as `faction:2`.
docs/architecture.md says how to add a kind.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from gazetteer.model.grid import HexId
from gazetteer.model.land import Province, River, Water
from gazetteer.model.motifs import Motif
from gazetteer.model.paths import values_at
from gazetteer.model.places import God, Inn, Person
from gazetteer.model.region import Region
from gazetteer.model.society import Faction, Power, Thread
from gazetteer.model.treasure import MagicItem

Known = Literal["never", "common", "seen", "named", "met"]
"""When players know a thing.

`common`: with `know: common`. `seen`: as far as they have seen its hexes. `named`: once they have explored its hex
(or searched it, if the thing has a `layer` that is hidden), and an entry that they can read names it. `met`: once the
chronicle says so, which also does for a thing that is `named`.
"""
InBook = Literal["own", "lore", "entry", "none"]
"""Where the book tells of a thing.

`own`: in a chapter made for it. `lore`: in the lore chapter, by the macro of its kind's name in `shared/lore.html`.
`entry`: where its hex's entry first names it. `none`: nowhere, so its name is not a link.
"""


@dataclass(frozen=True)
class Kind:
    """Fields that name other fields are dotted paths, as in `model/paths.py`."""

    name: str
    """Begins its ids, and names its page's template in `site/articles/`."""
    plural: str
    """Names its field of the edition, its folder of the site and the vault, and its list in the JSON export."""
    model: type | None = None
    kept_in: tuple[str, ...] = ()
    """Where a region keeps these things."""
    hex: str = ""
    """The hex where a thing is found. Of several, the first."""
    extent: str = ""
    """The hexes to pick out on its page's map, if it has several."""
    prose: tuple[str, ...] = ()
    """The fields that hold stored prose."""
    known: Known = "never"
    public: str = ""
    """The fields that players get, between spaces. Every other field needs a default, which they get in its place."""
    menu: str = "lore"
    """Its group in the site's menu."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The columns of its list in the site: a field for each heading's key in `words.columns`."""
    in_book: InBook = "entry"
    indexed: bool = True
    on_map: bool = False

    def all_in(self, region: Region) -> Iterator[Any]:
        return (thing for path in self.kept_in for thing in values_at(region, path))

    def hex_of(self, thing: object) -> HexId | None:
        return (next(values_at(thing, self.hex), None) or None) if self.hex else None


_SIZE = {"hexes": "hexes"}

# fmt: off
KINDS = {kind.name: kind for kind in (
    Kind("hex", "hexes", menu="table", in_book="own"),
    Kind(
        "province", "provinces", Province, ("provinces",), extent="hexes",
        known="common", public="id name hexes nature",
        menu="land", columns=_SIZE, in_book="own", on_map=True,
    ),
    Kind(
        "river", "rivers", River, ("rivers",), extent="hexes",
        known="seen", public="id name hexes source mouth",
        menu="land", columns=_SIZE, in_book="none", indexed=False, on_map=True,
    ),
    Kind(
        "water", "waters", Water, ("waters",), extent="hexes",
        known="seen", public="id name hexes sea",
        menu="land", columns=_SIZE, in_book="none", indexed=False, on_map=True,
    ),
    Kind(
        "motif", "motifs", Motif, ("motifs",), hex="seat", extent="mystery.clues.hex",
        prose=("mystery.answer", "mystery.proof.secret", "mystery.clues.text", "mystery.clues.secret"),
        columns={"seat": "seat", "about": "about"}, in_book="lore",
    ),
    Kind(
        "power", "powers", Power, ("powers",), hex="seat", extent="hexes",
        columns={"seat": "seat", **_SIZE}, in_book="lore", on_map=True,
    ),
    Kind(
        "faction", "factions", Faction, ("factions",), hex="seat", prose=("face", "want", "means", "secret", "move"),
        known="met", public="id name face",
        columns={"seat": "seat", "about": "face"}, in_book="lore",
    ),
    Kind(
        "thread", "threads", Thread, ("threads",), hex="steps.hex", extent="steps.hex",
        prose=("summary", "hook", "ending", "steps.text"),
        known="met", public="id name hook",
        columns={"begins": "steps.hex", "hook": "hook"}, in_book="lore",
    ),
    Kind(
        "person", "people", Person,
        ("hexes.stories.people", "hexes.dungeon.people", "factions.people", "threads.people",
         "touches.people", "motifs.mystery.proof.people", "own.people"), hex="hex",
        prose=("want", "manner", "text", "secret"), known="named",
        public="id name role hex layer manner prices status text",
        columns={"role": "role", "place": "hex"},
    ),
    Kind(
        "god", "gods", God, ("gods", "hexes.stories.gods"), hex="hex", prose=("text",),
        known="named", public="id name title religion text hex",
        columns={"title": "title", "religion": "religion"}, in_book="lore",
    ),
    Kind(
        "inn", "inns", Inn, ("hexes.stories.inns",), hex="hex",
        known="named", public="id name hex",
        columns={"place": "hex"},
    ),
    Kind(
        "item", "items", MagicItem, ("hexes.stories.hoard.items", "hexes.dungeon.rooms.hoard.items"), hex="hex",
        prose=("look", "rule", "catch", "history"),
        columns={"about": "look", "place": "hex"}, in_book="own", indexed=False,
    ),
    Kind("creature", "creatures", menu="reference", in_book="own", indexed=False),
    Kind("terrain", "terrains", menu="land", in_book="own", indexed=False),
    Kind("government", "governments", menu="", in_book="none", indexed=False),
    Kind("note", "notes", menu="table", in_book="own"),
)}
# fmt: on

SUCCESSORS = "hexes.stories.successor.person"
"""Where a region keeps the people who are not yet in play."""
REGION_KINDS = tuple(kind for kind in KINDS.values() if kind.kept_in)
"""Those that a region keeps as things with ids. The rest are its hexes, rows of our tables, and the GM's notes."""


def names_by_id(region: Region) -> dict[str, str]:
    """Every name that a region has given, even to someone who is not yet in play."""
    things = (*(thing for kind in REGION_KINDS for thing in kind.all_in(region)), *values_at(region, SUCCESSORS))
    return {thing.id: thing.name for thing in (*region.hexes.values(), *things) if thing.name}


def kind_of(thing: str) -> str:
    """The name of a thing's kind, from its id."""
    return thing.partition(":")[0] if ":" in thing else "hex"
