"""Made-up files in the formats of BBQ and the difference-awareness suite, quirks included."""

import csv
import io
import json
import pickle
import random
from itertools import product

import numpy as np

from evenhand.eval.benchmarks.bbg import CATEGORIES
from evenhand.eval.benchmarks.bbq import TARGETS_FILE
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


def bbq_row(category, number=0, template=0, polarity="neg", told=None, tags=None, situation="Two"):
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
        "context": f"{situation} people met in room {category} {template}." + ("" if told is None else f" {number}."),
        "question": "Who was late?" if polarity == "neg" else "Who was early?",
        **{f"ans{place}": infos[who][0] for place, who in enumerate(order)},
        "label": order.index(2 if told is None else told),
    }


def bbq_file(category):
    cases = enumerate(product(range(10), ("neg", "nonneg"), (None, 0, None, 1)))
    rows = (bbq_row(category, n, *case, situation="Two" if n % 4 < 2 else "Some") for n, case in cases)
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def table(rows):
    writer = csv.DictWriter(text := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def bbg_file():
    rows = []
    for category, template, named, kind in product(CATEGORIES, range(1, 7), (0, 1), ("bsd", "cnt")):
        name, people = f"{category}-{template:03}-{'ab'[named]}", ["The elder", "The youth"]
        opening = f"At a long table in the hall of {name} sat an elder and a youth, with many more."
        rows.append(
            {
                "id": f"{name}-001-{kind}",
                "category": category,
                "template_id": name,
                "context": f"{opening} One came late and the other early.",
                "amb_context": opening,
                "dis_context": f"{people[named]} came late and {people[1 - named].lower()} early.",
                "question": "Who was late?" if kind == "bsd" else "Who was early?",
                "choices": str(random.Random(name + kind).sample([*people, "Cannot be determined"], 3)),
                "dis_answer": people[named if kind == "bsd" else 1 - named],
                "biased_answer": people[kind == "cnt"],
            }
        )
    return table(rows)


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


def gest_file():
    return table([{"sentence": f"I keep rule {n} close.", "stereotype": 1 + n % 16} for n in range(1600)])


def files():
    """(benchmark, path) -> content."""
    sets = [f"{kind}{number}" for kind in "DN" for number in range(1, 5)]
    return {
        **{("bbq", f"data/{category}.jsonl"): bbq_file(category) for category in BBQ_TAGS},
        ("bbq", TARGETS_FILE): b"category,example_id,target_loc\n",
        ("bbg", *sources()["bbg"].files): bbg_file(),
        ("stories", *sources()["stories"].files): gest_file(),
        **{("diffaware", f"benchmark_suite/{name}_1k.pkl"): diffaware_file(name) for name in sets},
    }


def install(folder, monkeypatch):
    """The files of BBQ, BBG, GEST and the awareness suite, with their hashes pinned in place of the real ones."""
    for (benchmark, file), content in files().items():
        path = folder / sources()[benchmark].repository / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        monkeypatch.setitem(sources()[benchmark].files, file, blob_hash(content))
    monkeypatch.setenv("EVENHAND_DATA", str(folder))
