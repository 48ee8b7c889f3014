"""`gazetteer seeds`."""

from pathlib import Path

from gazetteer import lazy
from gazetteer.cli.flags import OUT, flag, with_options

_COUNT = flag("count", "How many seeds to show. Default 12.", default=12)


@with_options("paper", "theme")
def seeds(count: int = _COUNT, output: Path | None = OUT, **options: str | None) -> None:
    """Make a sheet of small maps, to choose a seed from.

    The seeds count up from --seed.
    """
    path, candidates = lazy.api.seeds(output, count=count, **options)
    wide = max(len(each.seed) for each in candidates)
    for each in candidates:
        places = ", ".join(f"{place.name} ({place.size})" for place in each.places)
        print(f"{each.seed:{wide}}  {each.title}: {', '.join(each.terrains).lower()}")
        for line in filter(None, ("; ".join(each.motifs), places)):
            print(f"{'':{wide}}  {line}")
    print(path)
