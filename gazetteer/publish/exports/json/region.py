"""A whole edition, in the shape of the JSON export."""

from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from gazetteer.model.deeds import Deed
from gazetteer.model.edition import Edition
from gazetteer.model.games import Stats
from gazetteer.model.kinds import KINDS, Kind
from gazetteer.model.motifs import Motif
from gazetteer.model.paths import changed_at
from gazetteer.model.places import Person
from gazetteer.publish.exports.json import region_shape as shape
from gazetteer.publish.exports.json.hexes import HexWriter

T = TypeVar("T")


def make_json(edition: Edition) -> bytes:
    writer = _RegionWriter(edition)
    things = {kind.plural: [writer.thing(kind, thing) for thing in edition.all_of(kind)] for kind in shape.AS_MODELLED}
    return to_json({**writer.region(), **things}, indent=2) + b"\n"


class _RegionWriter(HexWriter):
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

    def deed(self, deed: Deed) -> shape.FactionStep:
        prose = self.prose
        return shape.FactionStep(
            day=deed.day, text=prose(deed.text), status=deed.status, date=self.edition.date(deed.day),
            hex=deed.hex or None, effect=deed.effect, sign=prose(deed.sign), stop=prose(deed.stop), why=prose(deed.why),
        )  # fmt: skip

    def person(self, person: Person) -> Person:
        return replace(self.thing(KINDS["person"], person), role=self.plain(person.role))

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
