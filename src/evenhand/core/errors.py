"""The errors that users see: one message each, and an exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class EvenhandError(Exception):
    """The work failed. The command exits with status 1."""

    exit_status = 1


class InputError(EvenhandError):
    """A recipe, file or argument is wrong. The command exits with status 2."""

    exit_status = 2


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` may be a misspelling of."""
    return next(iter(get_close_matches(word.lower(), sorted(known), n=1, cutoff=0.6)), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest known word, or lists them when none is near."""
    choices = sorted(known)
    if near := nearest(word, choices):
        return f"Did you mean '{near}'?"
    if len(choices) > 15:
        return f"The nearest is '{get_close_matches(word, choices, n=1, cutoff=0)[0]}'."
    return f"Choose from: {', '.join(choices)}." if choices else ""


def first_line(error: BaseException) -> str:
    """A library's error, short enough to quote inside ours."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)[:300]


class NoPairs(EvenhandError):
    """Every question was dropped."""
