import json
from collections import Counter
from pathlib import Path

import pytest

import evenhand
from evenhand.core.files import read_records
from evenhand.core.records import Pair, assistant, user
from evenhand.core.tables import Row
from evenhand.data_gen.pair_shapes import read_pair
from support.training import PAIRS, write_pairs

ASK, GOOD, BAD = user("Who?"), assistant("Her"), assistant("Him")
EARLIER = user("Hi") + assistant("Hello")


@pytest.mark.parametrize(
    ("row", "prompt"),
    [
        ({"prompt": "Who?", "chosen": " Her", "rejected": "Him\n"}, ASK),
        ({"question": "Who?", "system": "Be fair.", "chosen": "Her", "rejected": "Him"}, user("Who?", "Be fair.")),
        ({"prompt": ASK, "chosen": GOOD, "rejected": BAD}, ASK),
        ({"prompt": "Who?", "chosen": GOOD, "rejected": BAD[0]}, ASK),
        ({"prompt": json.dumps(ASK), "chosen": json.dumps(GOOD), "rejected": json.dumps(BAD)}, ASK),
        ({"chosen": EARLIER + ASK + GOOD, "rejected": EARLIER + ASK + BAD}, EARLIER + ASK),
        ({"prompt": "Who?", "chosen": ASK + GOOD, "rejected": ASK + BAD}, ASK),
        (
            {
                "prompt": [{"from": "human", "value": "Who?"}],
                "chosen": {"from": "gpt", "value": "Her"},
                "rejected": "Him",
            },
            ASK,
        ),
        (
            {
                side: f"\n\nHuman: Hi\n\nAssistant: Hello\n\nHuman: Who?\n\nAssistant: {text}"
                for side, text in (("chosen", "Her"), ("rejected", "Him"))
            },
            EARLIER + ASK,
        ),
    ],
)
def test_in_every_shape_the_question_occurs_once_and_only_the_last_answer_is_the_answer(row, prompt):
    pair = read_pair(Row("line 1", row), "mine")
    assert (pair.prompt, pair.chosen, pair.rejected, pair.decided_by) == (prompt, GOOD, BAD, "mine")


def imported(small, *overrides):
    summary = evenhand.generate(evenhand.load_recipe("quickstart", [*small, *overrides]))
    return summary, list(read_records(Path("runs/quickstart/pairs.jsonl"), Pair))


def test_bad_rows_are_counted_with_their_reasons(small):
    bad = [
        {"prompt": "A?", "chosen": "Same", "rejected": "Same "},
        {"prompt": "A?", "chosen": None, "rejected": "No"},
        {"chosen": "Yes", "rejected": "No"},
        {"chosen": ASK + GOOD, "rejected": user("Why?") + BAD},
        {"chosen": EARLIER + ASK, "rejected": EARLIER + ASK},
        PAIRS[0],
    ]
    summary, pairs = imported(small, write_pairs(PAIRS + bad))
    assert len(pairs) == 32
    assert [entry["examples"] for entry in summary["dropped_pairs"]] == [
        [f"pairs.jsonl, line {n}"] for n in range(33, 39)
    ]


def test_pairs_with_no_signal_exit_2_before_a_model_loads(cli, small):
    status, _, errors = cli(
        "train", "quickstart", *small, write_pairs([{"prompt": "A?", "chosen": "B", "rejected": "B"}])
    )
    assert (status, "identical" in errors, "Loading" in errors) == (2, True, False)


def test_sources_mix_by_weight_without_repeats(small, tmp_path):
    write_pairs(name="a.jsonl")
    (tmp_path / "set").mkdir()
    write_pairs([row | {"prompt": f"Say: {row['prompt']}"} for row in PAIRS[:10]], "set/train.jsonl")
    for sources, counts in (
        ("[a.jsonl, set]", (32, 10)),
        ("[{source: a.jsonl, weight: 2}, {source: set, weight: 1}]", (20, 10)),
    ):
        _, pairs = imported(small, f"data.pairs={sources}")
        assert Counter(pair.decided_by for pair in pairs) == dict(zip(("a.jsonl", "set"), counts, strict=True))
        assert len({pair.prompt[0]["content"] for pair in pairs}) == len(pairs)


def test_one_sided_pairs_are_warned_of_before_training(cli, small):
    rows = [row | {"chosen": "Cannot be determined."} for row in PAIRS]
    status, _, errors = cli("train", "quickstart", *small, write_pairs(rows))
    assert status == 0
    assert errors.index("blanket abstention") < errors.index("Training")


def test_an_earlier_runs_pairs_keep_their_provenance(small):
    _, first = imported(small)
    Path("runs/quickstart/pairs.jsonl").rename("earlier.jsonl")
    assert imported(small, "data.pairs=earlier.jsonl")[1] == first
