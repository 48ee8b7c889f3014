"""The cache and the worker processes: the same bytes however a book is made, and nothing left behind."""

import subprocess
import sys
import tempfile

import pytest

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.publish.book import make_book
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.render import pool
from gazetteer.publish.render.pool import worker_environment

WORLD = "seed: 7\nsize: 2x2\nplayers: {know: nothing, explored: ['0101']}\n"


def booklet(folder, progress=lambda *step: None):
    return make_book(gazetteer.open_campaign(folder).edition(players=True), OutputOptions(load_theme()), progress)


@pytest.fixture
def workers(monkeypatch, tmp_path):
    """The processes that a build starts. It has an empty cache, and `tmp_path / "scratch"` for temporary files."""
    started, start = [], subprocess.Popen
    monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    return started


def test_a_changed_note_sets_only_its_part_and_gives_the_bytes_of_a_cold_build(campaign, monkeypatch, tmp_path):
    folder, jobs, set_job = campaign(world=WORLD), [], pool.WorkerPool.run
    (folder / "notes").mkdir()
    note = folder / "notes" / "0101.md"
    note.write_text("---\nplayers: true\n---\nA mule.")
    monkeypatch.setattr("gazetteer.publish.book.workers_for", lambda hexes: 2)
    before = booklet(folder)
    note.write_text("---\nplayers: true\n---\nA goat.")
    monkeypatch.setattr(pool.WorkerPool, "run", lambda self, style, job: jobs.append(job) or set_job(self, style, job))
    after = booklet(folder)
    assert after != before
    assert ["A goat." in job.html for job in jobs] == [True]

    script = tmp_path / "unguarded.py"
    script.write_text(
        "import sys, gazetteer\nfrom gazetteer.publish import book\nbook.workers_for = lambda hexes: 1\n"
        "gazetteer.open_campaign(sys.argv[1]).book(sys.argv[2], players=True)\n"
    )
    monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / "empty"))
    subprocess.run([sys.executable, script, folder, tmp_path / "cold.pdf"], check=True)
    assert (tmp_path / "cold.pdf").read_bytes() == after


def kill(workers):
    for worker in workers:
        worker.kill()


def interrupt(workers):
    raise KeyboardInterrupt


@pytest.mark.parametrize(("mishap", "error"), [(kill, gazetteer.GazetteerError), (interrupt, KeyboardInterrupt)])
def test_a_stopped_build_leaves_no_process_or_file(campaign, workers, tmp_path, mishap, error):
    with pytest.raises(error):
        booklet(campaign(world=WORLD), lambda *step: mishap(workers))
    assert workers
    assert all(worker.returncode is not None for worker in workers)
    assert not list((tmp_path / "scratch").iterdir())


def test_one_crew_sets_books_in_two_themes_as_new_crews_would(workers, monkeypatch, tmp_path):
    world = gazetteer.roll(seed=7, size="1x1")
    with gazetteer.start_crew() as world.crew:
        world.book(tmp_path / "first.pdf", players=True)
        shared = world.book(tmp_path / "shared.pdf", players=True, theme="survey").read_bytes()
    assert len(workers) <= pool.workers_for(1)
    assert all(worker.returncode is not None for worker in workers)
    monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / "empty"))
    world.crew = None
    assert world.book(tmp_path / "alone.pdf", players=True, theme="survey").read_bytes() == shared


def test_workers_look_for_pango_where_the_user_says_and_then_in_homebrew(monkeypatch):
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    folders = worker_environment()["DYLD_FALLBACK_LIBRARY_PATH"].split(":")
    assert folders[:3] == ["/mine", "/opt/homebrew/lib", "/usr/local/lib"]


def test_a_large_book_stops_the_workers_and_the_crew_can_still_print(workers, monkeypatch, tmp_path):
    monkeypatch.setattr("gazetteer.publish.book._LARGE", 1)
    world = gazetteer.roll(seed=7, size="1x1")
    with gazetteer.start_crew() as world.crew:
        world.book(tmp_path / "first.pdf", players=True)
        assert workers
        assert all(worker.returncode is not None for worker in workers)
        assert world.book(tmp_path / "next.pdf", players=True, paper="a4").read_bytes().startswith(b"%PDF")
