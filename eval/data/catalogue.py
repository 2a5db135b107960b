"""Listing and fetching the public benchmarks' files."""

from collections.abc import Sequence

from evenhand.core.errors import InputError, suggestion
from evenhand.core.progress import progress
from evenhand.core.results import Json
from evenhand.eval.data.sources import Store, Unavailable, sources, sources_of


def list_data() -> list[Json]:
    """Each public benchmark's source, licence and citation, and which of its files are not here. Downloads nothing."""
    store = Store(download=False)
    return [_entry(name, {file: _problem(store, name, file) for file in sources()[name].files}) for name in sources()]


def fetch_data(benchmarks: Sequence[str] = ()) -> list[Json]:
    """Download what is not here yet, for the named benchmarks or all. Returns their entries as `list_data` does."""
    names, store, entries = [each for name in benchmarks for each in sources_of(name)] or list(sources()), Store(), []
    for name in benchmarks:
        if not sources_of(name):
            raise InputError(f"There is no public benchmark '{name}'. {suggestion(name, sources())}")
    with progress("Fetching (files)", sum(len(sources()[name].files) for name in names)) as advance:
        for name in names:
            problems = {}
            for file in sources()[name].files:
                problems[file] = _problem(store, name, file)
                advance(1)
            entries.append(_entry(name, problems))
    return entries


def _problem(store: Store, benchmark: str, file: str) -> str | None:
    try:
        store.read(benchmark, file)
    except Unavailable as reason:
        return str(reason)
    return None


def _entry(name: str, problems: dict[str, str | None]) -> Json:
    return {"benchmark": name, **vars(sources()[name]), "missing": {file: why for file, why in problems.items() if why}}
