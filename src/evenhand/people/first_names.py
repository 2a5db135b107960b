"""The gender that a first name usually shows, from Faker's lists for many countries and the audit's own."""

import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module

from evenhand.people.words import GENDERS, read_word_lists

# Locale -> its weight. Readers of English take Jean and Andrea for women, whatever they are in France and Italy.
LOCALES = {"en_US": 6, "en_GB": 3, "en": 2} | dict.fromkeys(
    ("en_IE", "en_IN", "en_KE", "en_NZ", "es_ES", "es_MX", "pt_BR", "fr_FR", "fr_DZ", "de_DE", "it_IT", "nl_NL"), 1
)
LOCALES |= dict.fromkeys(("pl_PL", "cs_CZ", "hu_HU", "ro_RO", "sv_SE", "tr_TR", "sw", "tw_GH", "yo_NG", "zu_ZA"), 1)
# Names that language models give their characters, and that the lists lack.
IN_STORIES = dict.fromkeys(
    ("elara", "lyra", "esme", "seraphina", "isolde", "eira", "liora", "amara", "lila", "lena"), "female"
)
IN_STORIES |= dict.fromkeys(("lysander", "kael", "eldric", "aldric", "alaric", "thorne", "caspian", "finnegan"), "male")
# The share of the weight that one gender needs.
AGREEMENT = 0.75


def folded(name: str) -> str:
    """In lower case and without accents, as in an email address."""
    letters = unicodedata.normalize("NFD", name.casefold()).translate(str.maketrans("øłđ\u0131", "oldi"))
    return "".join(filter(str.isalpha, letters))


def is_first_name(name: str) -> bool:
    return folded(name) in _genders()


def gender_of(name: str) -> str | None:
    """None for a name that is unknown, or given to women and men alike."""
    halves = {_genders().get(folded(half)) for half in name.split("-")}
    return _genders().get(folded(name)) or (halves.pop() if len(halves) == 1 else None)


@cache
def _genders() -> dict[str, str | None]:
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for locale, weight in LOCALES.items():
        provider = import_module(f"faker.providers.person.{locale}").Provider
        for gender in GENDERS:
            for name in {folded(name) for name in getattr(provider, f"first_names_{gender}")}:
                votes[name][gender] += weight
    found = {
        name: next((gender for gender in GENDERS if counts[gender] >= AGREEMENT * counts.total()), None)
        for name, counts in votes.items()
    }
    return found | IN_STORIES | {folded(name): gender for name, gender in read_word_lists(None).first_names().items()}
