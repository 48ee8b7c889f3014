"""The facts of a settlement, as conditions name them."""

from dataclasses import dataclass

from gazetteer.model.places import Settlement


@dataclass(frozen=True)
class LetterFacts:
    """The fact that each letter of a code stands for."""

    governments: dict[str, str]
    laws: dict[str, str]
    religions: dict[str, str]


def settlement_facts(letters: LetterFacts, place: Settlement) -> set[str]:
    """A ruin has only its former size and its age."""
    facts = {place.size.replace(" ", "-"), *["small"] * place.small, *["large"] * place.large}
    if place.ruin_age:
        return facts | {"ruin", place.ruin_age}
    code = place.code
    facts |= {"living", place.form, letters.governments[code.government], letters.laws[code.laws]}
    facts |= {letters.religions[letter] for letter in code.religions}
    return facts | {*["lone"] * (place.population <= 3), *["magic-banned"] * (code.laws >= "E")}
