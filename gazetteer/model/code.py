"""A settlement's code: size, government, laws, a dash, religions. A ruin brackets its former size."""

import re
from dataclasses import dataclass

_SHAPE = re.compile(r"(?:\((\w)\)|(\w))(\w)(\w)-(\w+)")
_PARTS = (("size", "ABCDEF"), ("government", "ABCDEFGHIJK"), ("laws", "ABCDEF"), ("religion", "ABCDE"))
MOST_RELIGIONS = 20


@dataclass(frozen=True, slots=True)
class Code:
    size: str
    government: str
    laws: str
    religions: str
    ruined: bool = False

    def __str__(self) -> str:
        return f"{f'({self.size})' if self.ruined else self.size}{self.government}{self.laws}-{self.religions}"

    @classmethod
    def parse(cls, text: str) -> "Code":
        """Read a code in either case, with any dash. A ValueError says which letter is wrong."""
        tidy = re.sub("[‐‑‒–—−]", "-", "".join(text.upper().split()))
        match = _SHAPE.fullmatch(tidy)
        if match is None:
            raise ValueError(
                f"'{text}' is not a settlement code. Write size, government and laws, a dash, then one or more "
                "religions: BED-BC, or (C)GD-A for a ruin."
            )
        former, size, government, laws, religions = match.groups()
        if len(religions) > MOST_RELIGIONS:
            raise ValueError(f"A code has at most {MOST_RELIGIONS} religions.")
        for place, letter in enumerate((former or size) + government + laws + religions):
            part, letters = _PARTS[min(place, 3)]
            if letter not in letters:
                raise ValueError(
                    f"In {tidy}, letter {place + 1} ('{letter}') is wrong: {part} runs from A to {letters[-1]}."
                )
        return cls(former or size, government, laws, "".join(sorted(religions)), ruined=bool(former))
