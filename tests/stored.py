"""Comparing what a stored campaign shows now with what an earlier release showed."""

import json


def missing(now, then, path=""):
    """Where `now` lacks or differs from anything in `then`. A later release may add keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [where for key in then for where in missing(now.get(key, "absent"), then[key], f"{path}/{key}")]
    if isinstance(then, list) and isinstance(now, (list, tuple)) and len(now) == len(then):
        return [where for n, pair in enumerate(zip(now, then, strict=True)) for where in missing(*pair, f"{path}/{n}")]
    return [] if now == then else [f"{path}: {then!r:.200} -> {now!r:.200}"]


def exported(world):
    """The JSON of both editions."""
    return {
        "gm": json.loads(world.export("json").read_bytes()),
        "players": json.loads(world.export("json", players=True).read_bytes()),
    }
