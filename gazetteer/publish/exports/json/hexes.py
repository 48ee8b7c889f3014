"""Each hex of an edition, in the shape of the JSON export."""

from dataclasses import replace

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.creatures import Foe
from gazetteer.model.dungeon import OUTSIDE, Dungeon, Room
from gazetteer.model.edition import KeyedHex
from gazetteer.model.own import OwnRoom
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.places import Area
from gazetteer.model.plan import Plan
from gazetteer.model.trade import Ware
from gazetteer.model.treasure import Hoard
from gazetteer.publish.exports.json import hex_shape as shape
from gazetteer.publish.exports.json.text import TextWriter


class HexWriter(TextWriter):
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

    def areas(self, place: KeyedHex) -> list[shape.Area]:
        if place.dungeon:
            return [self.room(place.dungeon, room) for room in place.dungeon.rooms]
        return [
            shape.Area(
                number=area.number, role=area.role, name=area.name, text=self.prose(area.text), exits=area.exits,
                floor=1, squares=(), foes=[], gp=None if self.edition.players else 0, hoard=None,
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

    def hoard(self, hoard: Hoard) -> shape.Hoard:
        return shape.Hoard(
            where=self.prose(hoard.where),
            gp=hoard.gp,
            coins=hoard.coins,
            valuables=list(map(self.ware, hoard.valuables)),
            items=[item.id for item in hoard.items],
        )

    def ware(self, ware: Ware) -> Ware:
        return replace(ware, text=self.prose(ware.text))

    def foe(self, foe: Foe, lasting: bool = True) -> shape.Foe:
        name = foe.name or self.edition.reference.creatures[foe.creature].called(foe.number == 1)
        return shape.Foe(creature=foe.profile_id, number=foe.number, name=name, lasting=lasting, peaceful=foe.peaceful)


def _battlefield(field: Battlefield) -> shape.Battlefield:
    return shape.Battlefield(table=field.table, scenery=field.scenery, width=field.width, depth=field.depth)


def _as_area(room: OwnRoom) -> Area:
    return Area(room.number, "own", room.name, " ".join(passage.text for passage in room.text), ())
