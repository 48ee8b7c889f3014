"""A game's numbers for the GM's edition, and none for the players'."""

import re
from dataclasses import replace

from gazetteer.campaign.world import Campaign
from gazetteer.edition.stats import GameWriter
from gazetteer.model.creatures import Foe
from gazetteer.model.edition import Edition, GameInUse
from gazetteer.model.games import MeetingRules
from gazetteer.model.paths import values_at
from gazetteer.model.perils import without_perils
from gazetteer.model.rewriting import rewritten
from gazetteer.model.text import Text
from gazetteer.packs.games import GAMES
from gazetteer.packs.words import passages

ANYONE = (
    "commoner", "labourer", "hunter", "healer", "noble", "guard", "archer", "veteran", "priest", "hedge-wizard",
    "dog", "horse",
)  # fmt: skip
"""Every book has these, for the people and animals that a party may pick a fight with."""
_OWN_TEXTS = (
    "hexes.rooms.text.text", "people.text", "factions.secret", "factions.deeds.text", "situation", "adventures",
)  # fmt: skip
_CREATURE_LINK = re.compile(r"\[\[creature:([\w-]+)")


class Numbers:
    """Call `with_perils` before the GM's own words are added, so they stay as typed. Call `with_bestiary` after."""

    def __init__(self, campaign: Campaign) -> None:
        self._system = campaign.settings.system
        self._writer = GameWriter(campaign.content, self._system)
        self._foes = [Foe(key) for key in ANYONE]
        game = self._writer.game
        # A game with no `rules` of its own prints those of `none`, and so rolls them too.
        plain = None if game.rules else campaign.content[GAMES]["none"].meeting
        self._meeting = game.meeting or plain or MeetingRules()

    def with_perils(self, edition: Edition) -> Edition:
        """Perils are put in the game's words. The GM may link to any creature here or in the encounter table."""
        edition = rewritten(edition, self._written, self._foes)
        reference, game, passage = edition.reference, self._writer.game, f"games/{self._system}"
        dealt = (key for rows in reference.encounters.values() for row in rows.values() for key in row.creatures)
        linkable = {*dealt, *(foe.creature for foe in self._foes)}
        rules = {passage: game.rules or passages().get(passage, passages()["games/none"])}
        reference = replace(
            reference,
            words=reference.words | {"passages": rules | reference.words.get("passages", {})},
            terrains=rewritten(reference.terrains, self._writer.prose, []),
            creatures={key: creature for key, creature in reference.creatures.items() if key in linkable},
            game=GameInUse(self._system, game.name, game.credit, ANYONE, self._meeting),
        )
        return replace(edition, reference=reference)

    def with_bestiary(self, edition: Edition) -> Edition:
        """Only the creatures that the region or the GM's own words name are kept, each with its statistics."""
        own = [passage.text for place in edition.hexes.values() for passage in place.entry]
        own += (text for path in _OWN_TEXTS for text in values_at(edition, path))
        own += (rumour.text for table in edition.rumours.values() for rumour in table)
        own += (event.text for event in edition.timeline)
        own += (f"{note.markdown} [[{note.about}]]" for note in edition.notes.values())
        foes = [*self._foes, *map(Foe, _CREATURE_LINK.findall(" ".join(own)))]
        used = {foe.creature for foe in foes}
        creatures = {key: creature for key, creature in edition.reference.creatures.items() if key in used}
        stats = {key: self._writer.stats(Foe(key), creature.name) for key, creature in creatures.items()}
        for foe in foes:
            if foe.profile_id not in stats and foe.creature in creatures:
                stats[foe.profile_id] = self._writer.stats(foe, foe.name or creatures[foe.creature].name)
        unused = {f"creature:{key}" for key in edition.reference.creatures if key not in used}
        return replace(
            edition,
            reference=replace(edition.reference, creatures=creatures, stats=stats),
            names={thing: named for thing, named in edition.names.items() if thing not in unused},
        )

    def _written(self, text: Text) -> Text:
        if "[[creature:" in text:
            self._foes += map(Foe, _CREATURE_LINK.findall(text))
        return self._writer.prose(text)


def without_numbers(edition: Edition) -> Edition:
    """Perils are left out of every text."""
    reference = replace(edition.reference, terrains=rewritten(edition.reference.terrains, without_perils, []))
    return replace(rewritten(edition, without_perils, []), reference=reference)
