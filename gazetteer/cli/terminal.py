"""Puts the questions of `gazetteer location` at the terminal."""

from collections.abc import Sequence
from typing import TypeVar

from gazetteer.generate.plan.game import MOST_LETTERS, one_line

C = TypeVar("C", bound=str)


class Terminal:
    """Asks again until the answer is valid. KeyboardInterrupt and EOFError are left to the caller."""

    def tell(self, news: str) -> None:
        print(news)

    def words(self, question: str) -> str:
        while len(answer := one_line(input(f"{question}: "))) > MOST_LETTERS:
            print(f"Keep it to {MOST_LETTERS} letters.")
        return answer

    def number(self, question: str, low: int, high: int, default: int) -> int:
        while answer := self.words(f"{question} ({low} to {high:,}) [{default}]").replace(",", ""):
            if answer.isdecimal() and low <= int(answer) <= high:
                return int(answer)
            print(f"Give a number from {low} to {high:,}.")
        return default

    def choice(self, question: str, options: Sequence[C]) -> C:
        while answer := self.words(f"{question} ({', '.join(options)}) [{options[0]}]").casefold():
            begun = [option for option in options if option.casefold().startswith(answer)]
            if len(found := [option for option in begun if option.casefold() == answer][:1] or begun) == 1:
                return found[0]
            print("Give one of those, or enough of its first letters.")
        return options[0]
