"""The time that a progress line says is left."""

from types import SimpleNamespace

from evenhand.core import progress


def test_answers_from_the_cache_do_not_shorten_it_wherever_they_come(monkeypatch, capsys):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    with progress.progress("Work", 5000) as advance:
        for seconds, count in [(0.3, 2000), (0.4, 2000), *[(1, 1)] * 400]:
            clock.now += seconds
            advance(count)
    assert "Work: 4361/5000, about 0:10:40 left" in capsys.readouterr().err


def test_cheap_calls_that_come_first_do_not_shorten_it(monkeypatch, capsys):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    with progress.progress("Work", 200, cost_of=progress.in_turn([(100, 3), (100, 30)])) as advance:
        for _ in range(100):
            clock.now += 1
            advance(1)
    assert "Work: 40/200, about 0:17:40 left" in capsys.readouterr().err
