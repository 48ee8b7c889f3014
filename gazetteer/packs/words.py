"""The fixed words of the book, the site and the drawings: headings, labels and sentences with `{slots}`."""

from gazetteer.errors import suggest
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.table import Faults, Table


def _check(words: dict[str, dict[str, str]], content: Content) -> Faults:
    """A new key is allowed, for a campaign's own templates, unless it looks like a slip for one of ours."""
    ours = content.without_packs[WORDS]
    for section, given in words.items():
        if section not in ours and "Did you mean" in (hint := suggest(section, ours)):
            yield (section,), f"Unknown section '{section}'.{hint}"
        known = ours.get(section, {})
        for key, text in given.items():
            if key in known:
                for slot in sorted(set(SLOT.findall(text)) - set(SLOT.findall(" ".join(known.values())))):
                    yield (section, key), f"The slot {{{slot}}} cannot be filled here."
            elif not key.isdecimal() and "Did you mean" in (hint := suggest(key, known)):
                yield (section, key), f"Unknown key '{key}'.{hint}"


WORDS: Table[dict[str, dict[str, str]]] = Table("words", dict[str, dict[str, str]], _check)
"""By section, then key."""
