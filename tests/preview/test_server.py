"""The preview server, run as a process of its own and stopped with Ctrl-C."""

import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from gazetteer.errors import GazetteerError
from gazetteer.preview.server import serve

PREVIEW = """
import signal, sys, time
from pathlib import Path
from gazetteer.errors import GazetteerError
from gazetteer.preview.server import serve

def build(open_pages, show):
    words = Path(sys.argv[1], "page.txt").read_bytes()
    if words == b"slow":
        print("Building.", flush=True)
        while not Path(sys.argv[1], ".go").exists():
            time.sleep(0.01)
    if words == b"bad":
        raise GazetteerError("page.txt: a mistake")
    return {"index.html": b"<head></head>" + words, "a b/index.html": b"inner", "site.js": b"'</head>'"}

def reword():
    return {"site.js": Path(sys.argv[1], "note.md").read_bytes()}

signal.signal(signal.SIGINT, signal.default_int_handler)
serve(build, [Path(path) for path in sys.argv[2:]], 0, lambda line: print(line, flush=True), reword)
"""


@contextmanager
def preview(folder, *watch):
    (folder / "page.txt").write_text("first")
    command = [sys.executable, "-c", PREVIEW, folder, *watch]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

            def get(path="/", **headers):
                connection = HTTPConnection("127.0.0.1", port, timeout=10)
                connection.request("GET", path, headers=headers)
                with connection.getresponse() as response:
                    return response.status, response.read()

            yield get, process.stdout.readline
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=10) == ("", "")
        assert process.returncode == 0


def version_at(get):
    return json.loads(get("/_preview/state")[1])["version"]


def test_it_serves_from_memory_to_its_own_names_only(tmp_path):
    with preview(tmp_path) as (get, _):
        assert get()[1].endswith(b"</script></head>first")
        assert get("/a%20b/?x=1") == (200, b"inner")
        assert get("/site.js") == (200, b"'</head>'")
        assert get("/page.txt")[0] == 404
        assert get(Host="localhost:80")[0] == 200
        status, body = get(Host="wiki.example")
        assert status == 403
        assert b"first" not in body


@pytest.mark.parametrize("watched", ["", "page.txt"])
def test_a_save_rebuilds_and_a_mistake_keeps_the_last_good_site(tmp_path, watched):
    def save(words):
        (tmp_path / ".draft").write_text(words)
        (tmp_path / ".draft").replace(tmp_path / "page.txt")

    with preview(tmp_path, tmp_path / watched) as (get, heard):
        version = version_at(get)
        save("bad")
        assert heard() == "page.txt: a mistake\n"
        assert "still up" in heard()
        assert get()[1].endswith(b"first")
        assert version_at(get) == version
        save("second")
        assert heard() == "Rebuilt.\n"
        assert get()[1].endswith(b"second")
        assert version_at(get) != version


def test_a_saved_note_is_shown_while_a_build_is_under_way(tmp_path):
    with preview(tmp_path, tmp_path) as (get, heard):
        (tmp_path / "page.txt").write_text("slow")
        assert heard() == "Building.\n"
        (tmp_path / "note.md").write_text("reworded")
        assert any(time.sleep(0.01) or get("/site.js")[1] == b"reworded" for _ in range(1000))
        assert get()[1].endswith(b"first")
        (tmp_path / ".go").touch()
        assert [heard() for _ in range(3)] == ["Rebuilt.\n", "Building.\n", "Rebuilt.\n"]
        assert get("/site.js")[1] == b"'</head>'"


def test_what_a_build_writes_does_not_start_another(tmp_path):
    with preview(tmp_path, tmp_path) as (get, _):
        version = version_at(get)
        for name in ("out/gm/index.html", ".git/index", "page.txt~"):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text("x")
        assert {version_at(get) for _ in range(300)} == {version}


def test_a_busy_or_impossible_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            with pytest.raises(GazetteerError, match=f"Cannot serve on port {port}"):
                serve(lambda *_: {}, [], port, print)
