"""Where an output goes, and the places where it may not."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from gazetteer.campaign.paths import CHRONICLE, SETTINGS
from gazetteer.errors import GazetteerError
from gazetteer.store import file as store
from gazetteer.writing.manifest import is_ours, not_replaced
from gazetteer.writing.separation import folders_above, refuse_among_players, refuse_inside_gms

_INPUT_FILES = (SETTINGS, store.NAME)
_INPUTS = (*_INPUT_FILES, CHRONICLE, "notes", "packs", "themes", "templates")


@dataclass(frozen=True)
class Target:
    """`name` is the output's default name, such as `map-gm.svg`. A name with no suffix, such as `site`, is a folder's.

    Only a default path has an `aside` folder, to which a file that is in the way is moved.
    """

    path: Path
    name: str
    players: bool
    aside: Path | None = None

    @property
    def is_folder(self) -> bool:
        return "." not in self.name

    @property
    def protected(self) -> bool:
        """Whether only what we wrote, and nobody has changed, may be replaced here."""
        return self.aside is not None or bool(_campaigns_holding(self.path))


def out_folder(campaign: Path | None, seed: str) -> Path:
    """The folder that holds a world's `gm` and `players`. It differs for every seed, even where case is ignored."""
    if campaign:
        return campaign / "out"
    safe = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:40]
    return Path("out", f"seed-{seed}" if safe == seed else f"seed-{safe}{'-' * bool(safe)}{crc32(seed.encode()):08x}")


def choose_target(
    out: Path, name: str, chosen: str | os.PathLike[str] | None, *, players: bool, map_file: Path | None = None
) -> Target:
    """The path that the user chose, or else `name` under `out`, with the edition in place of its `{}`."""
    edition = "players" if players else "gm"
    name = name.format(edition)
    default = out / edition / name
    path = default if chosen is None else Path(chosen)
    is_default = os.path.realpath(path) == os.path.realpath(default)
    target = Target(path, name, players, out / "set-aside" if is_default else None)
    if not is_default:
        _refuse_users_files(target, map_file)
    refuse_mixed_editions(target)
    return target


def refuse_mixed_editions(target: Target) -> None:
    if not target.players:
        refuse_among_players(target.path, check_repository=not target.protected)
    elif target.is_folder:
        refuse_inside_gms(target.path)


def _refuse_users_files(target: Target, map_file: Path | None) -> None:
    path, real = target.path, Path(os.path.realpath(target.path))
    inputs = [campaign / name for campaign in _campaigns_holding(path) for name in _INPUTS]
    is_input = any(_within(real, own) for own in (*inputs, *filter(None, [map_file])))
    if is_input or real.name.casefold() in _INPUT_FILES or os.path.isfile(real / SETTINGS):  # noqa: PTH113
        raise GazetteerError(f"Cannot write {path}: the campaign is read from there. Choose another place.")
    if not target.is_folder and os.path.isdir(path):  # noqa: PTH112  Unlike Path.is_dir, this never raises.
        raise GazetteerError(f"Cannot write {path}: it is a folder. Give a file's name.")
    if not target.is_folder and target.protected and os.path.lexists(path) and not is_ours(path):
        raise GazetteerError(not_replaced(path))


def _within(real: Path, other: Path) -> bool:
    return Path(str(real).casefold()).is_relative_to(os.path.realpath(other).casefold())


def _campaigns_holding(path: Path) -> list[Path]:
    """Any campaign, not only the one that the command names."""
    return [folder for folder in folders_above(path) if os.path.isfile(folder / SETTINGS)]  # noqa: PTH113
