"""A settlement's code in plain words."""

from gazetteer.model.code import Code
from gazetteer.model.reference import Codes
from gazetteer.model.text import fill


def explain(code: Code, codes: Codes, words: dict[str, str]) -> str:
    """A line for each letter. The size letter is given under both settlement methods."""
    sizes = {size: text for size, text in codes.sizes.items() if text.letter == code.size}
    people = "; ".join(
        fill(words["people"], count=count, method=method)
        for text in sizes.values()
        for method, count in text.people.items()
    )
    size = " or ".join(sizes)
    lines = [
        (code.size, fill(words["ruin"], size=size, people=people) if code.ruined else f"{size.capitalize()}: {people}.")
    ]
    letters = [
        (code.government, codes.governments),
        (code.laws, codes.laws),
        *((r, codes.religions) for r in code.religions),
    ]
    lines += ((letter, f"{table[letter].name}. {table[letter].description}") for letter, table in letters)
    parts = ("size", "government", "laws", *["religion"] * len(code.religions))
    return "\n".join(
        (
            str(code),
            *(f"  {letter}  {words[part]:<11} {text}" for part, (letter, text) in zip(parts, lines, strict=True)),
        )
    )
