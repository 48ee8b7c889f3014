"""After a players' build, no output of ours at its default path holds anything that their edition has lost.

Such an output is rebuilt or, failing that, moved out of the players' folder. A file that the GM named or has changed
is never touched: they are told that it is out of date.
"""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition
from gazetteer.publish.output_options import Files
from gazetteer.writing import write_output
from gazetteer.writing.aside import move_aside, move_files_aside
from gazetteer.writing.fingerprints import fingerprints
from gazetteer.writing.folder import kept_message, unchanged_files
from gazetteer.writing.ledger import Entry, Ledger, Request, default_key, digest_of, key_of, open_ledger
from gazetteer.writing.manifest import is_ours, read_manifest
from gazetteer.writing.target import Target

_RELEASE_1_RECORD = ".gazetteer-told.json"
"""In the players' folder. Its keys are the names of the outputs that release 1.0 wrote there."""
_REASON = "held something that the players' edition no longer has"

Remake = Callable[[Request, str], bytes | Files]
"""Makes a players' output in memory, in the format of a suffix such as `.png`."""


@dataclass(frozen=True)
class Written:
    """An output of this build. Without a `request`, it cannot be rebuilt."""

    target: Target
    output: bytes | Files
    request: Request | None


def mark_unfinished(out: Path, target: Target, request: Request | None) -> None:
    """Call this before a players' output is written. If the build then stops, the next one rebuilds it."""
    if target.aside:
        with open_ledger(out) as ledger:
            ledger.outputs[default_key(target.name, out)] = Entry(request, at_default_path=True)


def refresh_outdated(
    out: Path, edition: Edition, written: Sequence[Written], defaults: Mapping[str, Request], remake: Remake
) -> list[str]:
    """Record this build's outputs and deal with the others. `defaults` says how to make each default name."""
    if not os.access(out if out.exists() else out.parent, os.W_OK):
        return []  # A campaign that is read-only can still be built from, with -o.
    with open_ledger(out) as ledger:
        messages = list(_Checker(out, ledger, fingerprints(edition), cache(remake)).check_all(written, defaults))
        (out / "players" / _RELEASE_1_RECORD).unlink(missing_ok=True)
    return messages


class _Checker:
    def __init__(self, out: Path, ledger: Ledger, now: frozenset[str], remake: Remake) -> None:
        self._out, self._ledger, self._remake = out, ledger, remake
        self._edition = ledger.add_edition(now)
        self._still_true = {key for key, listed in ledger.editions.items() if now.issuperset(listed)}
        self._of_release_1: set[str] = set()
        with suppress(OSError, ValueError, TypeError):
            self._of_release_1.update(json.loads((out / "players" / _RELEASE_1_RECORD).read_bytes()))

    def check_all(self, written: Sequence[Written], defaults: Mapping[str, Request]) -> Iterator[str]:
        outputs = self._ledger.outputs
        for each in written:
            at_default = each.target.aside is not None
            key = default_key(each.target.name, self._out) if at_default else key_of(each.target.path, self._out)
            outputs[key] = Entry(each.request, at_default, digest_of(each.output), self._edition)
        for name, request in defaults.items():
            outputs.setdefault(default_key(name, self._out), Entry(request, at_default_path=True))
        for key, entry in list(outputs.items()):
            path = self._out / "players" / Path(key).name if entry.at_default_path else self._out.parent / key
            if entry.edition not in self._still_true and os.path.exists(path):  # noqa: PTH110  This never raises.
                yield from self._check(path, entry)
            if not os.path.exists(path):  # noqa: PTH110
                del outputs[key]

    def _check(self, path: Path, entry: Entry) -> Iterator[str]:
        """For an output whose edition has lost something. It need not hold that thing: a map shows no notes."""
        ours = entry.at_default_path and self._is_ours(path)
        fresh = None
        if entry.request and (ours or (entry.digest and not entry.outdated)):
            with suppress(GazetteerError):
                fresh = self._remake(entry.request, path.suffix)
        if fresh is not None and digest_of(fresh) == entry.digest:
            entry.edition = self._edition
        elif ours:
            yield from self._replace(Target(path, path.name, True, self._out / "set-aside"), entry, fresh)
        elif entry.digest:
            entry.outdated = True
            yield f"{path} is out of date, and may hold what the players' edition no longer has. It is left as it is."
        else:
            yield f"{path} may be out of date: there is no record of its being built. It is left as it is."

    def _is_ours(self, path: Path) -> bool:
        if path.is_dir():
            return read_manifest(path).holds == f"players {path.name}"
        return is_ours(path) or path.name in self._of_release_1

    def _replace(self, target: Target, entry: Entry, fresh: bytes | Files | None) -> list[str]:
        path, aside = target.path, self._out / "set-aside"
        reason = _REASON if entry.digest else "may have " + _REASON
        if fresh is not None:
            with suppress(GazetteerError):
                messages = write_output(target, fresh, keep_changed=True)
                entry.digest, entry.edition, entry.outdated = digest_of(fresh), self._edition, False
                return [*messages, f"Rebuilt {path}, which {reason}."]
        if path.is_file():
            return [f"Moved {path} to {move_aside(path, aside)}: it {reason}."]
        messages = []
        if names := unchanged_files(path):
            messages.append(f"Moved our files in {path} to {move_files_aside(path, names, aside)}: it {reason}.")
        changed = (path / name for name in read_manifest(path).files if (path / name).exists())
        return messages + [kept_message(file) for file in changed]
