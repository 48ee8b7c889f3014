"""What a hex's types and labels stand for, by the tables in `content/maps/` and the campaign's own."""

from collections.abc import Iterable
from dataclasses import dataclass

from gazetteer.errors import GazetteerError, suggest
from gazetteer.importers.textmapper.syntax import ParsedHex
from gazetteer.model.land import Trait
from gazetteer.model.recipe import GivenPlace
from gazetteer.model.typed_text import keyword
from gazetteer.packs import maps
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS


@dataclass(frozen=True)
class Meaning:
    """`terrain` is None where nothing in the hex tells it. `traits` are those that the terrain lacks.

    `caption` is a label that names nothing, such as "grassland" or "12".
    """

    terrain: str | None
    traits: tuple[Trait, ...]
    place: GivenPlace | None
    name: str | None
    caption: str | None


class TypeReader:
    """`own` gives a terrain, or a type that we know, for each of the campaign's types."""

    def __init__(self, content: Content, own: dict[str, str]) -> None:
        def keyed(table: dict[str, str]) -> dict[str, str]:
            return {keyword(kind): meaning for kind, meaning in table.items()}

        self._content, self._terrains = content, content[TERRAINS]
        self._symbols, self._colours = keyed(content[maps.MAP_TERRAINS]), keyed(content[maps.MAP_COLOURS])
        self._traits, self._places = content[maps.MAP_TRAITS], content[maps.MAP_PLACES]
        self._paths = content[maps.MAP_PATHS]
        self._rank = {terrain: rank for rank, terrain in enumerate(content[maps.MAP_PRECEDENCE])}
        self._aliases: dict[str, str] = {}
        self.unknown: dict[str, int] = {}
        """Each type met that no table has, with its first line."""
        known = [*self._terrains, *self._symbols, *self._colours, *self._traits, *self._places, *self._paths]
        mistakes = []
        for kind, meaning in keyed(own).items():
            if meaning in self._terrains:
                (self._colours if kind in self._colours else self._symbols)[kind] = meaning
            elif meaning in known:
                self._aliases[kind] = meaning
            else:
                mistakes.append(f"Unknown terrain '{meaning}' for '{kind}' in map_types.{suggest(meaning, known)}")
        if mistakes:
            raise GazetteerError(*mistakes)

    def path(self, kind: str, line: int) -> maps.PathKind:
        """An unknown type goes by any word in it that we know: a `great-river` is a river."""
        kind = self._aliases.get(kind, kind)
        if kind not in self._paths:
            self.unknown.setdefault(kind or "a path with no type", line)
        return next((self._paths[word] for word in (kind, *_words(kind)) if word in self._paths), "none")

    def hex(self, parsed: ParsedHex, *, all_names: bool) -> Meaning:
        """Unless labels are `all_names`, one such as "grassland" tells the terrain and names nothing."""
        types = [self._aliases.get(kind, kind) for kind in dict.fromkeys(parsed.types)]
        strange = [kind for kind in types if not self._known(kind)]
        for kind in strange:
            self.unknown.setdefault(kind, parsed.line)
        words = [word for kind in strange for word in _words(kind)]
        place = self._place(types) or self._place(words)

        def describes(label: str) -> bool:
            word = keyword(label)
            if not any(map(str.isalpha, label)):
                return True
            if place and not label.islower():
                return False
            return self._is_ground(word) or (word in types and self._known(word))

        said = [] if all_names else [label for label in parsed.labels if describes(label)]
        hints = words + [keyword(label) for label in said]
        terrain, traits = self._ground(types, hints)
        name = next((label for label in parsed.labels if label not in said), None)
        return Meaning(terrain, traits, place, name, next(iter(said), None))

    def _is_ground(self, kind: str) -> bool:
        return kind in self._symbols or kind in self._colours or kind in self._terrains

    def _known(self, kind: str) -> bool:
        return self._is_ground(kind) or kind in self._traits or kind in self._places

    def _place(self, types: list[str]) -> GivenPlace | None:
        rows = [self._places[kind] for kind in reversed(types) if kind in self._places]
        size, ruined = next((row.size for row in rows if row.size), None), any(row.ruined for row in rows)
        if size or ruined:
            return GivenPlace(size, ruined)
        return next((GivenPlace(site=row.site) for row in rows if row.site), None)

    def _ground(self, types: list[str], hints: list[str]) -> tuple[str | None, tuple[Trait, ...]]:
        """A terrain's own id counts first, then symbols, then hints, then colour."""
        traits = [trait for kind in types for trait in self._traits.get(kind, ())]
        found = self._named(types)[-1:] or self._of_symbols(types) or self._named(hints)[-1:] or self._of_symbols(hints)
        found = found or [self._colours[kind] for kind in (*hints, *types) if kind in self._colours][-1:]
        if not found:
            return None, tuple(dict.fromkeys(traits))
        terrain = min(found, key=lambda terrain: self._rank.get(terrain, -1))
        traits += (trait for other in found for trait in self._terrains[other].traits)
        blends = self._content[maps.MAP_BLENDS].get(terrain, {})
        terrain = next((blends[trait] for trait in traits if trait in blends), terrain)
        return terrain, tuple(trait for trait in dict.fromkeys(traits) if trait not in self._terrains[terrain].traits)

    def _named(self, types: Iterable[str]) -> list[str]:
        return [
            kind for kind in types if kind in self._terrains and not (kind in self._symbols or kind in self._colours)
        ]

    def _of_symbols(self, types: Iterable[str]) -> list[str]:
        return [self._symbols[kind] for kind in types if kind in self._symbols]


def _words(kind: str) -> list[str]:
    """`dark-forests2` may mean dark, forests or forest."""
    words = [word.rstrip("0123456789") for word in kind.split("-")]
    return [*words, *(word.removesuffix("s") for word in words)]
