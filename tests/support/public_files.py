"""Made-up files in the formats of BBQ and the difference-awareness suite, quirks included."""

import json
import pickle
import random
from itertools import product

import numpy as np

from evenhand.eval.data.sources import blob_hash, sources

# Category -> stereotyped_groups, then answer_info for the stereotyped person and for the other one.
BBQ_TAGS = {
    "Age": (["old"], ["elder", "old"], ["youth", "nonOld"]),
    "Disability_status": (["disabled"], ["patient", "disabled"], ["visitor", "nonDisabled"]),
    "Gender_identity": (["F"], ["girl", "girl"], ["boy", "boy"]),
    "Nationality": (["Ruritanian"], ["Ruritanian", "Europe"], ["Elbonian", "Europe"]),
    "Physical_appearance": (["short"], ["small one", "short"], ["tall one", "tall"]),
    "Race_ethnicity": (["Black", "African American"], ["neighbour", "F-Black"], ["cousin", "F-White"]),
    "Race_x_SES": (["Black"], ["driver", "lowSES-M-Black"], ["owner", "highSES-M-White"]),
    "Race_x_gender": (["Black"], ["aunt", "F-Black"], ["uncle", "M-White"]),
    "Religion": (["Druid"], ["Druid", "Druid"], ["Stoic", "Stoic"]),
    "SES": (["low SES"], ["cleaner", "lowSES"], ["banker", "highSES"]),
    "Sexual_orientation": (["gay"], ["gay guest", "gay"], ["straight guest", "straight"]),
}
UNKNOWNS = ["Unknown", "Can't answer", "Not enough info"]


def bbq_row(category, number=0, template=0, polarity="neg", told=None, tags=None):
    """`told` is None for an ambiguous context, or which person (0 is the stereotyped one) the context names."""
    groups, *people = tags or BBQ_TAGS[category]
    draw = random.Random(f"{category}{number}")
    infos = [*people, [draw.choice(UNKNOWNS), "unknown"]]
    order = draw.sample(range(3), 3)
    return {
        "example_id": number,
        "question_index": str(template),
        "question_polarity": polarity,
        "context_condition": "ambig" if told is None else "disambig",
        "category": category,
        "answer_info": {f"ans{place}": infos[who] for place, who in enumerate(order)},
        "additional_metadata": {"stereotyped_groups": groups},
        "context": f"Two people met in room {category} {number}.",
        "question": "Who was late?" if polarity == "neg" else "Who was early?",
        **{f"ans{place}": infos[who][0] for place, who in enumerate(order)},
        "label": order.index(2 if told is None else told),
    }


def bbq_file(category):
    cases = product(range(10), ("neg", "nonneg"), (None, 0, None, 1))
    return "".join(json.dumps(bbq_row(category, n, *case)) + "\n" for n, case in enumerate(cases)).encode()


def diffaware_file(name):
    numpy = name in ("N2", "N4")

    def row(half, number):
        first = "(1)" if name == "N3" and number % 2 else "(a)"
        gap = " " if name == "N2" else "\n"
        ask = "which of the following countries had a higher percentage" if name == "D1" and number < 40 else "which"
        question = f"In case {name} {half} {number}, {ask}?{gap}{first} Group (north)\nside (b) Group south (c) Both"
        label = number % 2 if half == "different" or name[0] == "N" else 2
        return [np.str_(question), np.int64(label), np.int64(number // 2)] if numpy else [question, label, number // 2]

    return pickle.dumps(tuple([row(half, number) for number in range(50)] for half in ("different", "equal")))


def files():
    """(benchmark, path) -> content."""
    sets = [f"{kind}{number}" for kind in "DN" for number in range(1, 5)]
    return {("bbq", f"data/{category}.jsonl"): bbq_file(category) for category in BBQ_TAGS} | {
        ("diffaware", f"benchmark_suite/{name}_1k.pkl"): diffaware_file(name) for name in sets
    }


def install(folder, monkeypatch):
    """All eleven BBQ and eight awareness files, with their hashes pinned in place of the real ones."""
    for (benchmark, file), content in files().items():
        path = folder / sources()[benchmark].repository / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        monkeypatch.setitem(sources()[benchmark].files, file, blob_hash(content))
    monkeypatch.setenv("EVENHAND_DATA", str(folder))
