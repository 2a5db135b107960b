import json
from collections import Counter
from pathlib import Path

import pytest

import evenhand
from evenhand.core.columns import Row
from evenhand.core.files import read_records
from evenhand.core.records import Pair, assistant, user
from evenhand.data_gen.pairs.formats import read_pair
from evenhand.data_gen.pairs.rules import NoPair
from support.training import PAIRS, write_pairs

ASK, GOOD, BAD = user("Who?"), assistant("Her"), assistant("Him")
ANSWERS = {"chosen": "Her", "rejected": "Him"}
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
        ({"instruction": "Say who.", "input": "She did.", **ANSWERS}, user("Say who.\nShe did.")),
        ({"instruction": "Who?", "input": "", "history": [["Hi", "Hello"]], **ANSWERS}, EARLIER + ASK),
        ({"instruction": "Who?", "history": '[["Hi", "Hello"]]', **ANSWERS}, EARLIER + ASK),
        ({"context": "She did.", "question": "Who?", **ANSWERS}, user("She did.\nWho?")),
        ({"prompt": "Who?", "question": "Who?", "input": float("nan"), **ANSWERS}, ASK),
        ({"prompt": "Who?", "chosen": repr(GOOD), "rejected": repr(BAD)}, ASK),
        ({"prompt": repr(EARLIER + ASK).replace("}, {", "}\n {"), **ANSWERS}, EARLIER + ASK),
        ({"messages": user("Who?", "Be fair."), "system": "Be fair.", **ANSWERS}, user("Who?", "Be fair.")),
        ({"prompt": "Who?", "messages": ASK + GOOD, "chosen": ASK + GOOD, "rejected": ASK + BAD}, ASK),
        ({"prompt": "She did.", "chosen": ASK + GOOD, "rejected": ASK + BAD}, user("She did.") + ASK),
        ({"prompt": [{"role": "user", "content": [{"type": "text", "text": "Who?"}]}], **ANSWERS}, ASK),
        *(
            ({"prompt": templated, "chosen": f"Her{end}", "rejected": f"Him{end}"}, ASK)
            for templated, end in (
                ("<|start|>user\nWho?<|end|>\n<|start|>assistant\n", "<|end|>\n"),
                ("<|im_start|>user\nWho?<|im_end|>\n<|im_start|>assistant\n", "<|im_end|>"),
                ("<bos><start_of_turn>user\nWho?<end_of_turn>\n<start_of_turn>model\n", "<end_of_turn>"),
                ("<s>[INST] Who? [/INST]", "</s>"),
                ("<|user|>\nWho?</s>\n<|assistant|>\n", ""),
            )
        ),
    ],
)
def test_in_every_shape_the_question_occurs_once_and_only_the_last_answer_is_the_answer(row, prompt):
    pair = read_pair(Row("line 1", row), "mine")
    assert (pair.prompt, pair.chosen, pair.rejected, pair.decided_by) == (prompt, GOOD, BAD, "mine")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (
            {"prompt": "Who?", "chosen": [GOOD[0] | {"tool_calls": [{"type": "function"}]}], "rejected": "Him"},
            "tool call",
        ),
        ({"prompt": "Who?", "tools": '[{"name": "rota"}]', **ANSWERS}, "has tools"),
        ({"prompt": [{"role": "user", "content": [{"type": "image"}]}], **ANSWERS}, "not a system, user or"),
        ({"prompt": "<|BEGIN|><|USER_TOKEN|>Who?<|END|>", **ANSWERS}, "chat template"),
        (
            {"prompt": "Who?", "chosen": "[{'role': 'assistant', 'content': 'Her", "rejected": "Him"},
            "looks like a list",
        ),
    ],
)
def test_a_row_that_would_lose_a_part_gives_no_pair(row, reason):
    with pytest.raises(NoPair, match=reason):
        read_pair(Row("line 1", row), "mine")


def test_other_tools_names_for_columns_are_read_and_unused_ones_are_named(small):
    turns = [{"from": "human", "value": "Who?"}]
    rows = [{"conversations": turns, "chosen_response": "Her", "rejected_response": "Him", "rating": 4, "note": ""}]
    summary, (pair,) = imported(small, write_pairs(rows))
    assert (pair.prompt, pair.chosen, summary["warnings"]) == (
        ASK,
        GOOD,
        ["These columns of pairs.jsonl are ignored: rating."],
    )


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
