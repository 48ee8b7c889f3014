"""Many seeds over every landscape must generate without a fault, and some must print.

Usage: python -m benchmarks.sweep [SEEDS [BOOKS]]
"""

import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gazetteer
from gazetteer.dice import Dice

KINDS = (
    {"landscape": "strange"},
    {"landscape": "strange", "settlements": "city-states"},
    {"landscape": "temperate"},
    {"landscape": "temperate", "settlements": "frontier"},
    {"landscape": "cards"},
    {"landscape": "cards", "centre": "dungeon", "encounter_die": 12, "near_die": True},
)


def options_of(number: int) -> dict[str, object]:
    """Half of the hex maps have the default size, and the rest any up to 20x20."""
    dice, kind = Dice("sweep", number), KINDS[number % len(KINDS)]
    size = {} if kind["landscape"] == "cards" or dice.chance(3) else {"size": f"{dice.d(20)}x{dice.d(20)}"}
    look = {"paper": dice.pick(("a4", "letter", "a5")), "theme": dice.pick(("parchment", "ink", "survey"))}
    return {"seed": f"sweep-{number}", **kind, **size, **look}


def fault_in(number: int, printed: bool = False) -> str:
    """What went wrong with one world, if anything."""
    try:
        world = gazetteer.roll(**options_of(number))
        for place in world.edition().hexes.values():
            if place.land and not (place.name and place.battlefield and place.entry[0].layer == "landmark"):
                return f"{options_of(number)}: hex {place.id} is not fully stocked"
        with tempfile.TemporaryDirectory() as scratch:
            for players in (False, True):
                world.export("json", Path(scratch, "export.json"), players=players)
                if printed:
                    world.book(Path(scratch, "book.pdf"), players=players)
                    world.site_files(players=players)
    except Exception:
        return f"{options_of(number)}\n{traceback.format_exc()}"
    return ""


if __name__ == "__main__":
    seeds, books = (*map(int, sys.argv[1:]), *(1000, 30)[len(sys.argv) - 1 :])
    with ProcessPoolExecutor() as pool:
        faults = list(filter(None, pool.map(fault_in, range(seeds), chunksize=10)))
    print(f"Generated {seeds} worlds", flush=True)
    faults += filter(None, (fault_in(number, printed=True) for number in range(books)))
    print(*faults, f"Printed {books} of them. Faults: {len(faults)}", sep="\n")
    sys.exit(bool(faults))
