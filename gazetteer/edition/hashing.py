"""Choices that an edition works out afresh, such as arms and weather. Opening a stored world rolls no dice."""

from hashlib import sha256


def number_for(label: str) -> int:
    """A very large number, which is always the same for one label."""
    return int.from_bytes(sha256(label.encode()).digest())
