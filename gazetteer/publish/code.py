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
    of_size = fill(words["ruin"], size=size, people=people) if code.ruined else f"{size.capitalize()}: {people}."

    def line(letter: str, part: str, text: str) -> str:
        return f"  {letter}  {words[part]:<11} {text}"

    lines = [str(code), line(code.size, "size", of_size)]
    for part, letters, table in (
        ("government", code.government, codes.governments),
        ("laws", code.laws, codes.laws),
        ("religion", code.religions, codes.religions),
    ):
        lines += (line(letter, part, f"{table[letter].name}. {table[letter].description}") for letter in letters)
    return "\n".join(lines)
