"""The numbers of the key, as pen strokes. All of a plan's make one path, at a fifth of the cost of type."""

from functools import cache

_HEIGHT = 8.4
_DIGITS = (
    "M3,0 C-.6,0 -.6,10 3,10 C6.6,10 6.6,0 3,0",
    "M1.2,1.9 L3.6,0 L3.6,10",
    "M.5,2 C1.2,-1 6.2,-.6 5.5,3 C5.1,5 2,7.5 .3,10 L5.8,10",
    "M.7,1.1 C3.4,-1.6 8.6,2.6 2.6,4.6 C7.9,4.8 6,12.4 .3,9",
    "M4.5,10 L4.5,0 L0,7 L6.2,7",
    "M5.3,0 L1.2,0 L.8,4.3 C7.8,2.4 7.2,12.8 .3,9.2",
    "M4.8,.1 C-.6,0 -1,10 3.1,10 C6.8,10 6.8,4 3.2,4 C2,4 1,4.6 .5,6",
    "M.3,0 L5.8,0 L2.2,10",
    "M3,4.6 C-.2,4 -.2,0 3,0 C6.2,0 6.2,4 3,4.6 C-.8,5.4 -.6,10 3,10 C6.6,10 6.8,5.4 3,4.6",
    "M1.2,9.9 C6.6,10 7,0 2.9,0 C-.8,0 -.8,6 2.8,6 C4,6 5,5.4 5.5,4",
)
"""Each in a box 6 wide and 10 high."""


def number_strokes(number: int, at: complex) -> str:
    """Path data for a number with its middle at `at`."""
    return "".join(f"{step}{(at + point).real:.1f} {(at + point).imag:.1f}" for step, point in _strokes(str(number)))


@cache
def _strokes(digits: str) -> list[tuple[str, complex]]:
    tall = _HEIGHT / 10
    wide = tall * (0.86 if len(digits) > 1 else 1)
    lefts, pen = [], 0.0
    for digit in digits:
        lefts.append(pen - (digit == "1"))
        pen += 5.6 if digit == "1" else 8.4
    found = []
    for digit, left in zip(digits, lefts, strict=True):
        for word in _DIGITS[int(digit)].split():
            x, y = map(float, word.lstrip("MLC").split(","))
            found.append(
                (word[0] if word[0].isalpha() else " ", complex((left + x - pen / 2 + 1.2) * wide, (y - 5) * tall))
            )
    return found
