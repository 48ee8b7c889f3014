"""The GM's edition: everything, in the order that it is read."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gazetteer.campaign.recipe import flags
from gazetteer.campaign.world import Campaign
from gazetteer.dice import die_for
from gazetteer.edition.adventures import first_adventures
from gazetteer.edition.almanac import months_of_play, with_almanac
from gazetteer.edition.arms import arms_of
from gazetteer.edition.days import with_days
from gazetteer.edition.deeds import with_deeds
from gazetteer.edition.entries import entries_of
from gazetteer.edition.features import with_public_features, with_unseen_features
from gazetteer.edition.foes import with_fights
from gazetteer.edition.game_numbers import Numbers
from gazetteer.edition.independence import independent_places
from gazetteer.edition.leads import leads_of, with_leads
from gazetteer.edition.motifs import with_motif_secrets
from gazetteer.edition.opening import situation
from gazetteer.edition.own_things import with_own_things
from gazetteer.edition.own_words import OwnWords
from gazetteer.edition.past import with_past_apart
from gazetteer.edition.people import with_people_in_hexes
from gazetteer.edition.reference import encounter_named, reference_of
from gazetteer.edition.report import WordsReport
from gazetteer.model.edition import Edition, KeyedHex, Wanderer
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.land import Province
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.region import Hex, Region
from gazetteer.model.society import Event, Relation


def gm_edition(campaign: Campaign, report: WordsReport | None = None) -> Edition:
    campaign = campaign.after(campaign.history)
    own, numbers = OwnWords(campaign, report or WordsReport()), Numbers(campaign)
    edition = changed_at(with_motif_secrets(whole_edition(campaign)), "hexes", with_unseen_features)
    arms = arms_of(edition)
    edition = with_deeds(with_past_apart(edition, campaign), campaign.history.schedule)
    opening = situation(campaign.region, campaign.content, edition, campaign.history.state.ruined)
    edition = with_fights(with_people_in_hexes(replace(edition, situation=opening)), campaign)
    edition = numbers.with_perils(replace(edition, adventures=first_adventures(edition, campaign)))
    edition = with_own_things(with_almanac(edition, campaign), campaign.history)
    edition = own.with_notes_and_names(own.with_hex_texts(edition))
    edition = own.with_own_texts(with_days(edition, campaign.history, own.of_events(edition)))
    return replace(numbers.with_bestiary(edition), recorded=campaign.chronicle.happenings, arms=arms)


def whole_edition(campaign: Campaign) -> Edition:
    """All that was rolled. It has no `names` yet, nor any of the GM's own words."""
    region, reference = campaign.region, reference_of(campaign)
    provinces = {cell: province.id for province in region.provinces for cell in province.hexes}
    tales = sorted((tale, cell) for cell, h in region.hexes.items() for tale in values_at(h, "stories.tale") if tale)
    worshipped = {god for place in region.hexes.values() for god in place.gods}
    things: dict[str, Any] = {kind.plural: tuple(kind.all_in(region)) for kind in REGION_KINDS}
    things["gods"] = tuple(god for god in things["gods"] if god.id in worshipped or god not in region.gods)
    inns = {inn.id: inn.name for inn in things["inns"]}
    edition = Edition(
        players=False,
        title=region.name,
        landscape=campaign.recipe.landscape,
        method=campaign.recipe.method,
        miles=reference.travel.miles,
        grid=region.grid,
        hexes=_keyed_hexes(campaign, reference.words, provinces, inns),
        names={},
        reference=reference,
        seed=campaign.recipe.seed,
        command=_command(campaign),
        home=region.home,
        today=campaign.history.today,
        months=months_of_play(campaign),
        plain_calendar=not region.calendar,
        roads=region.roads,
        captions=region.captions,
        touches=region.touches,
        hints=tuple(motif.hint for motif in region.motifs),
        relations=tuple(_relations(region)),
        timeline=_timeline(region),
        rumours={p.id: () for p in region.provinces},
        wanderers={p.id: _wanderers(region, p) for p in region.provinces},
        tales=tuple(tale for tale, _ in tales),
        ruins_of_tales=tuple(cell for _, cell in tales),
        **things,
    )
    for rumour in (*region.rumours, *region.own.rumours):
        if province := provinces.get(rumour.hex or ""):
            edition.rumours[province] += (rumour,)
    return edition


def _keyed_hexes(
    campaign: Campaign, words: dict[str, dict[str, str]], provinces: dict[HexId, str], inns: dict[str, str]
) -> dict[HexId, KeyedHex]:
    """`provinces` has each hex's province, and `inns` each inn's name by its id."""
    region, telling = campaign.region, words["telling"]
    entries, leads = entries_of(region, words), leads_of(campaign.history.state.start, telling)
    powers = {cell: power.id for power in region.powers for cell in power.hexes}
    independent = independent_places(region)

    def keyed(h: Hex) -> KeyedHex:
        return KeyedHex(
            h.id, h.terrain, h.traits, h.base, h.card, h.site, h.name,
            province=provinces.get(h.id),
            power=powers.get(h.id),
            settlement=h.settlement,
            gods=h.gods,
            entry=entries[h.id],
            areas=h.stories["areas"].areas if "areas" in h.stories and not h.dungeon else (),
            dungeon=h.dungeon,
            encounter=h.encounter and encounter_named(h.encounter, campaign),
            battlefield=h.battlefield,
            plan=h.plan,
            independent=h.id in independent,
            years=h.settlement.years if h.settlement else None,
            market=next(values_at(h, "stories.market"), None),
            hoards=tuple(values_at(h, "stories.hoard")),
        )  # fmt: skip

    return {c: with_leads(with_public_features(keyed(h), inns), leads[c], telling) for c, h in region.hexes.items()}


def _command(campaign: Campaign) -> str:
    world = shlex.quote(campaign.folder.resolve().name) if campaign.folder else flags(campaign.typed)
    return f"gazetteer book {world}"


def _relations(region: Region) -> Iterator[Relation]:
    for cell, place in region.hexes.items():
        for part, story in place.stories.items():
            if part in ("protector", "overlord", "rival"):
                yield from (Relation(part, cell, passage, story.name) for passage in story.passages if passage.there)


def _timeline(region: Region) -> tuple[Event, ...]:
    """The eras, and the founding or fall of each place, oldest first."""
    events = (
        Event(place.settlement.years, story.event, hex=cell)
        for cell, place in region.hexes.items()
        for story in place.stories.values()
        if story.event and place.settlement
    )
    return tuple(sorted((*region.eras, *events), key=lambda event: -event.years))


def _wanderers(region: Region, province: Province) -> tuple[Wanderer, ...]:
    """Who roams from the province's own hexes, from the mildest to the worst."""
    encounters = ((cell, region.hexes[cell].encounter) for cell in province.hexes)
    homes = {met.creature: (cell, met) for cell, met in encounters if met and met.creature}
    ranked = sorted(homes.values(), key=lambda home: home[1].threat)
    sides = die_for(len(ranked))
    chosen = (ranked[round(n * (len(ranked) - 1) / max(1, sides - 1))] for n in range(sides))
    return tuple(Wanderer(f"creature:{met.creature}", met.habit, cell) for cell, met in chosen)
