"""A preview of the site on this machine alone. It is served from memory, built again on save, and reloads itself."""

import json
import mimetypes
import secrets
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import watchfiles

from gazetteer.errors import GazetteerError
from gazetteer.files import shipped
from gazetteer.publish.addresses import RECORD, with_old_addresses
from gazetteer.publish.output_options import Files

_LOOPBACK = "127.0.0.1"
_OWN_NAMES = (_LOOPBACK, "localhost")
_STATE, _RELOAD = "_preview/state", "_preview/reload.js"
_NOT_FOUND = "404.html"
_STILL_UP = "The last good site is still up."
_TYPES = mimetypes.MimeTypes()
"""Python's own table, because a system's may call a script plain text."""
_OPEN_PAGES = 20
"""This many of the pages that were last asked for are taken to be open."""

Build = Callable[[Collection[str], Callable[[Files], None]], Files]
"""Makes the site. It is given the pages that are open, and a way to show new ones before the rest is ready."""


def serve(build: Build, watch: Sequence[Path], port: int, report: Callable[[str], None]) -> None:
    """Runs until Ctrl-C. Port 0 picks a free one. A mistake in the first build is raised, and later ones reported."""
    with suppress(KeyboardInterrupt), _listen(port) as server:
        saves = _saves(watch)
        next(saves)
        server.rebuild(build)
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            report(f"Serving http://{_LOOPBACK}:{server.server_port}/ (Ctrl-C stops it)")
            for _ in filter(None, saves):
                try:
                    server.rebuild(build)
                    report("Rebuilt.")
                except GazetteerError as error:
                    server.tell(str(error))
                    report(f"{error}\n{_STILL_UP}")
        finally:
            server.shutdown()


def _saves(watch: Sequence[Path]) -> Iterator[bool]:
    """Yields whether an input was saved, five times a second. The first value comes once the watch has begun."""
    roots = [path.resolve() for path in watch if path.exists()]

    def matters(_: object, changed: str) -> bool:
        path = Path(changed)
        inside = (path.relative_to(root).parts for root in roots if path.is_relative_to(root))
        return path in files or any(map(_is_input, inside))

    # An editor saves by replacing a file, which ends a watch on the file itself. So its folder is watched instead.
    files = {root for root in roots if root.is_file()}
    folders = {root.parent if root in files else root for root in roots}
    for batch in watchfiles.watch(*folders, watch_filter=matters, step=30, rust_timeout=200, yield_on_timeout=True):
        yield bool(batch)


def _is_input(parts: tuple[str, ...]) -> bool:
    """Not an output, a hidden file or an editor's backup.

    `region.json` is an input, since `reroll` and `extend` change it. A build that changes it is followed by one more.
    """
    ignored = any(part.startswith(".") or part.endswith("~") for part in parts)
    return bool(parts) and parts[0] != "out" and not ignored


def _listen(port: int) -> "_Preview":
    try:
        return _Preview(port)
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or "Ports run from 0 to 65535"
        raise GazetteerError(f"Cannot serve on port {port}: {cause}. Choose another, or 0 for any free one.") from error


class _Shown(NamedTuple):
    """Each page is told the `version` that it belongs to, and reloads when there is another."""

    files: Mapping[str, bytes]
    version: str = ""
    mistake: str = ""

    def get(self, name: str) -> bytes | None:
        if name == _STATE:
            heading = f"Your campaign has a mistake. {_STILL_UP}"
            return json.dumps({"version": self.version, "heading": heading, "mistake": self.mistake}).encode()
        if name == _RELOAD:
            return (shipped("templates") / "site/scripts/reload.js").read_bytes()
        if name not in self.files or not name.endswith(".html"):
            return self.files.get(name)
        script = f'<script defer src="/{_RELOAD}" data-version="{self.version}"></script></head>'
        return self.files[name].replace(b"</head>", script.encode(), 1)


class _Preview(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Request)
        self.shown = _Shown({})
        self.open_pages = deque[str](maxlen=_OPEN_PAGES)

    def rebuild(self, build: Build) -> None:
        old = self.shown.files
        try:
            files = build(set(self.open_pages), lambda pages: self._show({**old, **pages}))
        except GazetteerError:
            self._show(old)
            raise
        self._show(with_old_addresses(files, old[RECORD], set(old)) if RECORD in old else files)

    def tell(self, mistake: str) -> None:
        """Every open page shows it, until the next good build."""
        self.shown = self.shown._replace(mistake=mistake)

    def _show(self, files: Mapping[str, bytes]) -> None:
        self.shown = _Shown(files, self.shown.version if files == self.shown.files else secrets.token_hex(8))


class _Request(BaseHTTPRequestHandler):
    server: _Preview

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        shown, name = self.server.shown, unquote(self.path.partition("?")[0]).removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        # Another site's name can be pointed at this machine, and its pages could then read the GM's secrets.
        if self.headers.get("Host", "").lower().partition(":")[0] not in _OWN_NAMES:
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
        elif (data := shown.get(name)) is not None:
            if name.endswith(".html"):
                self.server.open_pages.append(name)
            self._send(HTTPStatus.OK, name, data)
        else:
            self._send(HTTPStatus.NOT_FOUND, _NOT_FOUND, shown.get(_NOT_FOUND) or b"")

    def _send(self, status: HTTPStatus, name: str, data: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        """Requests are not logged, so that the build's messages can be seen."""
