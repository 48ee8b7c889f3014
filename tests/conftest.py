import gc

import pytest
from hypothesis import HealthCheck, Phase, settings

from gazetteer.changes.events.schedule import Schedule
from gazetteer.packs.loading import load_content

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")
# A region is many small objects and few cycles. With the default, looking for cycles takes a seventh of the time.
gc.set_threshold(200_000)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test reads or fills the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture
def campaign(tmp_path):
    """Writes `campaign.yaml` for a small world, with any further lines, and returns the folder."""

    def write(more="", world="seed: 7\nsize: 8x8\n"):
        folder = tmp_path / "campaign"
        folder.mkdir(exist_ok=True)
        (folder / "campaign.yaml").write_text(world + more, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def no_deeds(monkeypatch):
    """Only the chronicle's own events happen. `changes/test_deeds.py` has the same properties with factions acting."""
    monkeypatch.setattr(Schedule, "events", lambda schedule: iter(()))
