"""What a dungeon's rooms are called, on its map and in its key."""

from string import ascii_uppercase


def room_label(number: int, players: bool) -> str:
    """The players' rooms are lettered (A to Z, then AA), so that nobody takes their count for the GM's number."""
    if not players:
        return str(number)
    rest, last = divmod(number - 1, len(ascii_uppercase))
    return (room_label(rest, players) if rest else "") + ascii_uppercase[last]


def room_anchor(cell: str, number: int) -> str:
    """The id of a room's text, in the book and in the wiki."""
    return f"room-{cell}-{number}"
