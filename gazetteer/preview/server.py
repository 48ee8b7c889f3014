"""A preview of the site on this machine alone. It is served from memory, built again on save, and reloads itself."""

import json
import mimetypes
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from gazetteer.errors import GazetteerError
from gazetteer.files import shipped
from gazetteer.preview.saves import saves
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
_PAUSE = 0.3
"""Seconds for a browser to fetch a reworded page, before the whole site's build slows the server."""

Build = Callable[[Collection[str], Callable[[Files], None]], Files]
"""Makes the site. It is given the pages that are open, and a way to show new ones before the rest is ready."""


def serve(
    build: Build, watch: Sequence[Path], port: int, report: Callable[[str], None], reword: Callable[[], Files] = dict
) -> None:
    """Runs until Ctrl-C. Port 0 picks a free one. A mistake in the first build is raised, and later ones reported.

    When a note is saved, `reword` gives the pages to show at once, even while a build is under way.
    """
    stop = threading.Event()
    with suppress(KeyboardInterrupt), _listen(port) as server, ThreadPoolExecutor(1) as watcher:
        batches = saves(watch, stop)
        next(batches)
        server.rebuild(build)
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            watching = watcher.submit(server.follow, batches, reword)
            report(f"Serving http://{_LOOPBACK}:{server.server_port}/ (Ctrl-C stops it)")
            while not watching.done():
                if server.saved.wait(0.2):  # On Windows, Ctrl-C cannot end a wait.
                    report(server.catch_up(build))
            watching.result()
        finally:
            stop.set()
            server.shutdown()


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
    """It shows the last good site, under the pages that the next has ready, under those that were reworded since."""

    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Request)
        self.shown, self.saved = _Shown({}), threading.Event()
        self.open_pages = deque[str](maxlen=_OPEN_PAGES)
        self._site: Files = {}
        self._ready: Files = {}
        self._reworded: Files = {}
        self._lock = threading.Lock()

    def follow(self, batches: Iterator[list[Path]], reword: Callable[[], Files]) -> None:
        for paths in filter(None, batches):
            if not self.shown.mistake and any(path.suffix.lower() == ".md" for path in paths):
                self._show_over(self._reworded, reword())
            self.saved.set()

    def catch_up(self, build: Build) -> str:
        """Returns what to report. Every open page shows a mistake, until the next good build."""
        time.sleep(_PAUSE if self._reworded else 0)
        self.saved.clear()
        try:
            self.rebuild(build)
        except GazetteerError as error:
            self._show_site(self._site, str(error))
            return f"{error}\n{_STILL_UP}"
        return "Rebuilt."

    def rebuild(self, build: Build) -> None:
        with self._lock:
            self._ready |= self._reworded
            self._reworded.clear()
        old, new = self._site, build(set(self.open_pages), partial(self._show_over, self._ready))
        self._show_site(with_old_addresses(new, old[RECORD], set(old)) if RECORD in old else new)

    def _show_site(self, site: Files, mistake: str = "") -> None:
        with self._lock:
            self._site = site
            self._ready.clear()
            self._show(mistake)

    def _show_over(self, layer: Files, pages: Files) -> None:
        with self._lock:
            layer |= pages
            self._show(self.shown.mistake)

    def _show(self, mistake: str) -> None:
        files = self._site | self._ready | self._reworded
        self.shown = _Shown(files, self.shown.version if files == self.shown.files else secrets.token_hex(8), mistake)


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
