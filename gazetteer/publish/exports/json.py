"""An edition in, one JSON document out, in the shape that `shape.py` gives."""

import re
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.creatures import Foe
from gazetteer.model.deeds import Deed
from gazetteer.model.dungeon import OUTSIDE, Dungeon, Room
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.games import Stats
from gazetteer.model.kinds import KINDS, Kind
from gazetteer.model.motifs import Motif
from gazetteer.model.notes import Note
from gazetteer.model.own import OwnRoom
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.places import Area, Person
from gazetteer.model.plan import Plan
from gazetteer.model.text import Text, literal, plain, render
from gazetteer.model.trade import Ware
from gazetteer.model.treasure import Hoard
from gazetteer.publish.exports import shape

T = TypeVar("T")

NOTE_LINK = re.compile(r"(?<!!)\[\[(?P<id>[\w:-]+)(?P<within>#[^|\\]*)?(?P<bar>\\?\|)(?P<words>(?:\\.|[^\]\\])*)\]\]")
"""A link in a note's Markdown. The bar is escaped within a table."""
_BLOCK_ID = re.compile(r"(?: |\n[ >]*\n[ >]*)\^note-\w+-b\d+$", re.MULTILINE)
_SPECIAL_CHARACTER = re.compile(r"[\\_`\[\]<>|#&~=%$^]")


def make_json(edition: Edition) -> bytes:
    writer = _Writer(edition)
    things = {kind.plural: [writer.thing(kind, thing) for thing in edition.all_of(kind)] for kind in shape.AS_MODELLED}
    return to_json({**writer.region(), **things}, indent=2) + b"\n"


def _battlefield(field: Battlefield) -> shape.Battlefield:
    return shape.Battlefield(table=field.table, scenery=field.scenery, width=field.width, depth=field.depth)


def _as_area(room: OwnRoom) -> Area:
    return Area(room.number, "own", room.name, " ".join(passage.text for passage in room.text), ())


class _Writer:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def region(self) -> shape.Region:
        edition, grid, prose = self.edition, self.edition.grid, self.prose
        region = shape.Region(
            format=1,
            edition="players" if edition.players else "gm",
            title=edition.title,
            seed=edition.seed or "",
            landscape=edition.landscape,
            columns=grid.columns,
            rows=grid.rows,
            provinces=[shape.Province(name=p.name, hexes=p.hexes, id=p.id) for p in edition.provinces],
            hexes=[self.hex(place) for place in edition.hexes.values()],
            shape=grid.shape,
            horizontal=grid.horizontal,
            swapped=grid.swapped,
            left=grid.left,
            top=grid.top,
            miles=edition.miles,
            home=edition.home,
            roads=edition.roads,
            relations=[
                shape.Relation(kind=r.kind, hex=r.hex, other=r.passage.there, text=prose(r.passage.text))
                for r in edition.relations
            ],
            motifs=[motif.name for motif in edition.motifs],
            mysteries=list(map(self.mystery, edition.motifs)),
            hints=edition.hints,
            factions=[
                shape.Faction(
                    id=f.id, name=f.name, seat=f.seat or None, target=f.plot.there,
                    face=prose(f.face), want=prose(f.want), means=prose(f.means), move=prose(f.move),
                    steps=list(map(self.deed, f.deeds)), secret=prose(f.secret),
                )
                for f in edition.factions
            ],
            threads=[
                shape.Thread(
                    id=t.id, name=t.name, summary=prose(t.summary), hook=prose(t.hook),
                    steps=[shape.Step(hex=step.hex, text=prose(step.text)) for step in t.steps], ending=prose(t.ending),
                )
                for t in edition.threads
            ],
            people=tuple(map(self.person, edition.people)),
            today=edition.today,
            moons=edition.moons,
            almanac=[changed_at(day, "feasts.text", prose) for day in edition.almanac],
            timeline=[replace(event, text=prose(event.text)) for event in edition.timeline],
            changes={thing: list(map(prose, lines)) for thing, lines in edition.changes.items()},
            situation=list(map(prose, edition.situation)),
            agenda=list(map(prose, edition.agenda)),
            adventures=list(map(prose, edition.adventures)),
            rumours=[
                shape.Rumour(province=province, text=prose(rumour.text), hex=rumour.hex, truth=rumour.truth)
                for province, rumours in edition.rumours.items()
                for rumour in rumours
            ],
            wanderers=[
                shape.Wanderer(province=province, name=self.name(row.creature), doing=prose(row.doing), hex=row.hex)
                for province, rows in edition.wanderers.items()
                for row in rows
            ],
            tales=list(map(prose, edition.tales)),
            system=game.id if (game := edition.reference.game) else None,
            level=edition.level,
            tone=edition.reference.tone,
            climate=edition.reference.climate,
            shops=edition.reference.shops,
            creatures=[self.creature(key, stats) for key, stats in edition.reference.stats.items()],
            notes=[self.note(note) for note in edition.notes.values() if not note.hex],
        )  # fmt: skip
        if edition.seed is None:
            del region["seed"]
        return region

    def thing(self, kind: Kind, thing: T) -> T:
        for path in kind.prose:
            thing = changed_at(thing, path, self.prose)
        return thing

    def mystery(self, motif: Motif) -> shape.Mystery:
        questions = [
            shape.Question(
                question=self.prose(q.text), answer=self.prose(q.answer), hex=q.proof.hex,
                proof=self.prose(q.proof.secret),
                clues=[shape.Clue(hex=c.hex, text=self.prose(c.text), secret=self.prose(c.secret)) for c in q.clues],
            )
            for q in motif.mystery
        ]  # fmt: skip
        about, stakes = self.prose(motif.about), self.prose(motif.stakes)
        return shape.Mystery(
            id=motif.id, name=motif.name, about=about, stakes=stakes, seat=motif.seat, questions=questions
        )

    def hex(self, place: KeyedHex) -> shape.Hex:
        return shape.Hex(
            id=place.id,
            name=place.name,
            terrain=place.terrain,
            traits=place.traits,
            base=place.base,
            settlement=self.settlement(place),
            encounter=place.encounter,
            battlefield=_battlefield(place.battlefield) if place.battlefield else None,
            entry=[shape.Passage(layer=p.layer, text=self.prose(p.text), topic=p.topic) for p in place.entry],
            past=[
                shape.Past(day=p.day, layer=p.layer, room=p.room or None, text=self.prose(p.text)) for p in place.past
            ],
            card=place.card,
            site=place.site,
            province=place.province,
            power=place.power,
            independent=place.independent,
            closed=place.closed,
            gods=place.gods,
            areas=self.areas(place),
            dungeon=self.dungeon(place.dungeon) if place.dungeon else None,
            plan=place.plan and self.plan(place.plan),
            notes=[self.note(self.edition.notes[note]) for note in place.notes],
            market=place.market and changed_at(changed_at(place.market, "sells", self.ware), "buys", self.ware),
            hoards=[self.hoard(hoard) for hoard in place.hoards],
            danger=None if self.edition.players else place.danger,
            foes=[
                *(self.foe(foe) for fight in place.fights for foe in fight.foes),
                *(self.foe(foe, lasting=False) for foe in values_at(place, "encounter_fight.foes")),
            ],
        )

    def areas(self, place: KeyedHex) -> list[shape.Area]:
        if place.dungeon:
            return [self.room(place.dungeon, room) for room in place.dungeon.rooms]
        return [
            shape.Area(
                number=area.number, role=area.role, name=area.name, text=self.prose(area.text), exits=area.exits,
                floor=1, squares=(), foes=[], gp=0, hoard=None,
            )
            for area in (*place.areas, *map(_as_area, place.rooms))
        ]  # fmt: skip

    def room(self, dungeon: Dungeon, room: Room) -> shape.Area:
        return shape.Area(
            number=room.number,
            role=room.role,
            name=room.name,
            text=" ".join(self.prose(passage.text) for passage in room.text),
            exits=tuple(sorted({out.to for out in dungeon.exits(room.number)} - {OUTSIDE})),
            floor=room.floor,
            squares=room.squares,
            foes=list(map(self.foe, room.foes)),
            gp=None if self.edition.players else room.gp,
            hoard=self.hoard(room.hoard) if room.hoard else None,
        )

    def dungeon(self, dungeon: Dungeon) -> shape.Dungeon:
        return shape.Dungeon(
            name=dungeon.name,
            level=dungeon.level or None,
            about=[shape.Passage(layer=p.layer, text=self.prose(p.text), topic=p.topic) for p in dungeon.about],
            entrances=[entrance.room for entrance in dungeon.entrances],
            doors=[
                shape.Door(between=d.between, kind=d.kind, key=d.key, text=self.prose(d.text), squares=d.walk.squares)
                for d in dungeon.doors
            ],
            wanderers=[
                shape.Wandering(
                    floor=floor.number, text=self.prose(row.text), foes=[self.foe(foe, False) for foe in row.foes]
                )
                for floor in dungeon.floors
                for row in floor.wanderers
            ],
        )

    def deed(self, deed: Deed) -> shape.FactionStep:
        prose = self.prose
        return shape.FactionStep(
            day=deed.day, text=prose(deed.text), status=deed.status, date=self.edition.date(deed.day),
            hex=deed.hex or None, effect=deed.effect, sign=prose(deed.sign), stop=prose(deed.stop), why=prose(deed.why),
        )  # fmt: skip

    def person(self, person: Person) -> Person:
        return replace(self.thing(KINDS["person"], person), role=self.plain(person.role))

    def ware(self, ware: Ware) -> Ware:
        return replace(ware, text=self.prose(ware.text))

    def hoard(self, hoard: Hoard) -> shape.Hoard:
        return shape.Hoard(
            where=self.prose(hoard.where),
            gp=hoard.gp,
            coins=hoard.coins,
            valuables=list(map(self.ware, hoard.valuables)),
            items=[item.id for item in hoard.items],
        )

    def foe(self, foe: Foe, lasting: bool = True) -> shape.Foe:
        name = foe.name or self.edition.reference.creatures[foe.creature].called(foe.number == 1)
        return shape.Foe(creature=foe.profile_id, number=foe.number, name=name, lasting=lasting, peaceful=foe.peaceful)

    def creature(self, key: str, stats: Stats) -> shape.Creature:
        return shape.Creature(
            id=key,
            name=stats.name,
            level=int(stats.level) if stats.level >= 1 else stats.level,
            stats=stats.figures or None,
            line=self.plain(stats.line),
            powers=[shape.Ability(name=power.name, rule=self.prose(power.rule)) for power in stats.powers],
            of=stats.creature,
        )

    def settlement(self, place: KeyedHex) -> shape.Settlement | None:
        if not (town := place.settlement):
            return None
        return shape.Settlement(
            name=place.name,
            size=town.size,
            code=str(town.code),
            population=town.population,
            ruin_age=town.ruin_age,
            form=town.form,
            defenders=town.defenders,
            draft=town.draft,
            market=self.edition.reference.codes.sizes[town.size].market if town.living else None,
            years=place.years,
        )

    def plan(self, plan: Plan) -> Plan:
        bare = self.plain
        return replace(
            plan,
            title=bare(plan.title),
            rollers=tuple(replace(r, name=bare(r.name), forces=tuple(map(bare, r.forces))) for r in plan.rollers),
            features=tuple(
                replace(f, label=bare(f.label), name=bare(f.name), by=tuple(map(bare, f.by))) for f in plan.features
            ),
            routes=tuple(replace(route, name=bare(route.name)) for route in plan.routes),
            districts=tuple(replace(district, name=bare(district.name)) for district in plan.districts),
            relationships=tuple(map(self.prose, plan.relationships)),
            ties=tuple(
                replace(t, player=bare(t.player), character=bare(t.character), text=self.prose(t.text))
                for t in plan.ties
            ),
        )

    def note(self, note: Note) -> shape.Note:
        def link(match: re.Match[str]) -> str:
            thing, words = match["id"], match["words"]
            if thing in self.edition.hexes:
                return f"[[{thing}{match['bar']}{words}]]"
            return words if thing in self.edition.names else match[0]

        return shape.Note(name=note.name, text=NOTE_LINK.sub(link, _BLOCK_ID.sub("", note.markdown)))

    def name(self, thing: str) -> str:
        return self.edition.names[thing].marked

    def plain(self, text: Text) -> str:
        return plain(text, self.name) if "*" in text or _SPECIAL_CHARACTER.search(text) else text

    def prose(self, text: Text) -> str:
        if not _SPECIAL_CHARACTER.search(text):
            return text
        return render(text, literal, self._link, self.name, lambda stars, opens: stars)

    def _link(self, thing: str, words: str) -> str:
        return f"[[{thing}|{literal(words)}]]" if thing in self.edition.hexes else literal(words)
