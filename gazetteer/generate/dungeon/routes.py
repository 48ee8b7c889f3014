"""Which rooms lead to which, and how far apart they are."""

from collections import defaultdict
from collections.abc import Iterable


def neighbours(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    joined = defaultdict(list)
    for a, b in pairs:
        joined[a].append(b)
        joined[b].append(a)
    return joined


def distances(joined: dict[int, list[int]], *starts: int) -> dict[int, int]:
    """How many doors lie between each room and the nearest start. Rooms that cannot be reached are left out."""
    found, queue = dict.fromkeys(starts, 0), list(starts)
    for room in queue:
        for other in joined.get(room, ()):
            if other not in found:
                found[other] = found[room] + 1
                queue.append(other)
    return found


def shortest_path(joined: dict[int, list[int]], start: int, ends: Iterable[int]) -> list[int]:
    """The rooms from `start` to the nearest end, with both. Empty if no end can be reached."""
    far = distances(joined, *ends)
    path = [start] if start in far else []
    while path and far[path[-1]]:
        path.append(min(joined[path[-1]], key=far.__getitem__))
    return path
