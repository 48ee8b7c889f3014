"""A battlefield that belongs to no region."""

from collections.abc import Mapping

from gazetteer.campaign.folder import as_typed
from gazetteer.campaign.recipe import battle_options, conflicts, fresh_seed
from gazetteer.campaign.settings import Settings
from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError, suggest
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.land import WATER, Surroundings
from gazetteer.model.typed_text import keyword
from gazetteer.packs.content import Content
from gazetteer.packs.convert import convert
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.steering import steered


def lone_battlefield(content: Content, terrain: str | None, options: Mapping[str, object]) -> tuple[Battlefield, str]:
    """The battlefield and its seed. With no terrain it is the Albion table as published, on open ground."""
    settings = convert(Settings, as_typed({"scenery": None if terrain else "albion"} | dict(options)))
    land, terrain = [key for key in content[TERRAINS] if key != WATER], keyword(terrain or "plains")
    problems = [message for _, message in conflicts(settings, content)]
    if terrain not in land:
        problems.append(f"Unknown terrain '{terrain}'.{suggest(str(terrain), land)}")
    if problems:
        raise GazetteerError(*problems)
    seed, content = settings.seed or fresh_seed(), steered(content, settings.tone, settings.climate)
    return lay_battlefield(Dice(seed), content, Surroundings(str(terrain)), None, battle_options(settings)), seed
