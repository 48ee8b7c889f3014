from gazetteer import cache


def test_the_cache_rebuilds_a_damaged_entry_and_keeps_to_its_limit(tmp_path, monkeypatch):
    monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "LIMIT", 3500)
    assert cache.cached("a", lambda: b"first") == cache.cached("a", lambda: b"second") == b"first"
    entry = next(tmp_path.iterdir())
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached("a", lambda: b"again") == b"again"
    (tmp_path / "mine.txt").write_bytes(b"x" * 9000)
    for number in range(9):
        cache.store(str(number), b"x" * 1000)
    assert sum(path.stat().st_size for path in tmp_path.glob("*.entry")) <= 3500
    assert (tmp_path / "mine.txt").exists()
