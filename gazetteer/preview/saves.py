"""Watches a campaign for the saving of its files."""

import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles


def saves(watch: Sequence[Path], stop: threading.Event) -> Iterator[list[Path]]:
    """Yields the inputs that were saved, if any, five times a second. The first list comes once the watch has begun."""
    roots = [path.resolve() for path in watch if path.exists()]

    def matters(_: object, changed: str) -> bool:
        path = Path(changed)
        inside = (path.relative_to(root).parts for root in roots if path.is_relative_to(root))
        return path in files or any(map(_is_input, inside))

    # An editor saves by replacing a file, which ends a watch on the file itself. So its folder is watched instead.
    files = {root for root in roots if root.is_file()}
    folders = {root.parent if root in files else root for root in roots}
    for batch in watchfiles.watch(
        *folders, watch_filter=matters, step=30, stop_event=stop, rust_timeout=200, yield_on_timeout=True
    ):
        yield [Path(path) for _, path in batch]


def _is_input(parts: tuple[str, ...]) -> bool:
    """Not an output, a hidden file or an editor's backup.

    `region.json` is an input, since `reroll` and `extend` change it. A build that changes it is followed by one more.
    """
    ignored = any(part.startswith(".") or part.endswith("~") for part in parts)
    return bool(parts) and parts[0] != "out" and not ignored
