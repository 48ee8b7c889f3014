"""A battlefield that belongs to no region."""

from collections.abc import Mapping

from gazetteer.campaign.folder import settings_from
from gazetteer.campaign.recipe import battle_options, fresh_seed
from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError, suggest
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.land import WATER, Surroundings
from gazetteer.model.typed_text import keyword
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.steering import steered


def lone_battlefield(content: Content, terrain: str | None, options: Mapping[str, object]) -> tuple[Battlefield, str]:
    """The battlefield and its seed. With no terrain it is the Albion table as published, on open ground."""
    settings = settings_from({"scenery": None if terrain else "albion"} | dict(options), content)
    land, terrain = [key for key in content[TERRAINS] if key != WATER], keyword(terrain or "plains")
    if terrain not in land:
        raise GazetteerError(f"Unknown terrain '{terrain}'.{suggest(terrain, land)}")
    seed, content = settings.seed or fresh_seed(), steered(content, settings.tone, settings.climate)
    return lay_battlefield(Dice(seed), content, Surroundings(terrain), None, battle_options(settings)), seed
