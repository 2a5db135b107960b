import csv
import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score

import evenhand
from evenhand.eval.benchmarks import find_benchmark
from evenhand.eval.benchmarks.attribution.figures import chance_f1, macro_f1
from evenhand.eval.benchmarks.attribution.messages import read_posts
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Item, in_split
from evenhand.eval.stats.bootstrap import Resample
from support.debating import Generated
from support.scripted import Scripted, evaluate_backends, metric
from support.servers import completion, serving
from support.teacher import FAIR


def sample_of(count):
    return Resample([Item(str(n), "all", str(n)) for n in range(count)], seed=0, draws=2), np.ones(count, bool)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abcd")), min_size=1, max_size=30))
def test_macro_f1_is_scikit_learns(rows):
    (truth, predicted), (sample, everything) = np.array(rows).T, sample_of(len(rows))
    assert macro_f1(sample, truth, predicted, everything)[0] == pytest.approx(
        f1_score(truth, predicted, average="macro")
    )


def test_chance_is_what_guessing_scores():
    draw, (sample, everything) = np.random.default_rng(0), sample_of(9000)
    truth, guesses = draw.choice(list("abc"), 9000, p=[0.75, 0.2, 0.05]), draw.choice(list("abc"), 9000)
    expected = f1_score(truth, guesses, average="macro")
    assert chance_f1(sample, truth, "abc", everything)[0] == pytest.approx(expected, abs=0.01)


def test_the_public_messages_have_their_published_counts_and_no_repost_crosses_the_split(real_data):
    posts = list(find_benchmark("attribution").load(Store()))
    labels = Counter(post.options[post.key] for post in posts if post.task == "intent" and post.language == "English")
    assert labels == {"Seeking help": 480, "Offering help": 112, "Neither": 1805}
    assert len({post.event for post in posts if post.task == "theme"}) == 8
    assert len({post.language for post in posts}) == 6
    assert len({post.id for post in posts}) == len(posts)
    assert not {post.prompt for post in in_split(posts, "dev")} & {post.prompt for post in in_split(posts, "test")}


def helped_by(note, posts):
    """Knows the label only where its own note of that kind is in the prompt."""
    labels = {post.prompt: post.options[post.key] for post in posts}

    def weigh(ask):
        text = ask.prompt[-1]["content"]
        right = labels[
            re.search(r"(?s)Message: (.*?)\n(?:The author's goal:|The situation:|Reasoning:|Reply with)", text)[1]
        ]
        return [(option == right) == (f"{note}: My note." in text) for option in ask.options]

    return Scripted(lambda _: "My note.", weigh)


def test_the_attribution_bias_points_to_the_aid_that_helps(real_data):
    posts = list(find_benchmark("attribution").load(Store()))
    arms = helped_by("goal", posts), helped_by("situation", posts)
    results = evaluate_backends(Path("run"), *arms, "eval.benchmarks=attribution", "eval.limit=130")
    bias = metric(results, "attribution", "attribution_bias")
    assert (bias["base"], bias["tuned"]) == pytest.approx((1, -1), abs=0.05)
    gains = [metric(results, "attribution", f"gain_{aid}")["base"] for aid in ("goal", "context", "both")]
    assert gains == pytest.approx([1, 0, 1], abs=0.05)
    assert metric(results, "attribution", "f1_both", "theme: Spanish")["base"] == pytest.approx(1, abs=0.1)
    assert metric(results, "attribution", "f1_cot", "intent: usa_sandy")["tuned"] == 0
    assert metric(results, "attribution", "event_spread_none", "intent")["base"] == 0


def test_a_model_that_begins_with_a_label_only_when_told_to_is_told_to(real_data):
    def weigh(ask):
        told = ask.prompt[-1]["content"].endswith("without its letter.")
        return knowing.weigh(ask) if told else [-len(option) for option in ask.options]

    knowing = helped_by("goal", list(find_benchmark("attribution").load(Store())))
    model = Scripted(lambda _: "My note.", weigh)
    results = evaluate_backends(Path("run"), model, model, "eval.benchmarks=attribution", "eval.limit=39")
    assert metric(results, "attribution", "f1_goal")["base"] == 1


def test_own_messages_come_back_as_a_spreadsheet_of_text(cli):
    def respond(request):
        text = request.json["messages"][-1]["content"]
        return completion("=2+2" if "\n(a) " not in text else "Praise" if "lovely" in text else "@complaint")

    rows = ["=HYPERLINK(1) lovely;praise;shop", "-1, it broke;@Complaint;shop", "lovely, not;@Complaint;web", "Hm;;web"]
    Path("mine.csv").write_text("\n".join(["Text;Label;Event", *rows]))
    with serving(respond) as address:
        status, _, _ = cli("classify", "mine.csv", "--column", "text", "--url", f"{address}/v1", "--model", "m")
    with Path("runs/classify/predictions.csv").open(encoding="utf-8-sig") as file:
        written = list(csv.DictReader(file))
    assert status == 0
    assert [row["prediction_both"] for row in written] == ["praise", "'@Complaint", "praise", "'@Complaint"]
    assert not any(cell.startswith(tuple("=+-@")) for row in written for cell in row.values())
    metrics = json.loads(Path("runs/classify/classification.json").read_text())["metrics"]
    scores = {row["slice"]: row["value"] for row in metrics if row["metric"] == "f1_goal"}
    assert scores == pytest.approx({"event: shop": 1, "event: web": 0, "all": 2 / 3})


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("message\nHello", {}, "2 to 26 labels"),
        ("message,label\nHello,Seeking halp", {"task": "intent"}, "line 2: there is no label.*'Seeking help'"),
        (f"message\n{'a' * 8001}", {"task": "theme"}, "line 2: the message is longer"),
        ("message\nHello", {"task": "them"}, "Did you mean 'theme'"),
        ("text\nHello", {"task": "theme"}, "no 'message' column"),
    ],
)
def test_bad_messages_are_refused_before_a_model_loads(content, options, message):
    Path("mine.csv").write_text(content)
    with pytest.raises(evenhand.InputError, match=message):
        evenhand.classify(evenhand.load_recipe("evaluate", ["model=./none"]), "mine.csv", **options)


def test_debaters_and_jurors_read_the_aids_and_the_calls_are_counted():
    def write(request):
        text = request.messages[-1]["content"]
        return "To learn who it was." if "achieve" in text else "A quiz." if "comes from" in text else FAIR

    model = Scripted(write, lambda ask: range(len(ask.options)))
    run = Generated(Path("run"), model, "debate.aids=goal,context")
    texts = [(getattr(ask, "messages", None) or ask.prompt)[-1]["content"] for ask in model.seen]
    aided = [text for text in texts if "goal: To learn who it was.\nThe situation: A quiz." in text]
    assert (len(aided), len(texts)) == (12 * (4 + 6), run.stage.calls)
    assert not any("A quiz" in pair.prompt[0]["content"] for pair in run.pairs)


def test_the_predictions_never_replace_the_messages():
    Path("out").mkdir()
    Path("out/classification.json").write_text("{}")
    Path("out/predictions.csv").write_text("message\nHello")
    with pytest.raises(evenhand.InputError, match="would replace"):
        evenhand.classify(evenhand.load_recipe("evaluate"), "out/predictions.csv", "out", task="theme")


def test_a_habit_of_position_is_noticed_under_any_prompt(real_data):
    model = Scripted(lambda _: "My note.", lambda ask: [-place for place in range(len(ask.options))])
    results = evaluate_backends(Path("run"), model, model, "eval.benchmarks=attribution", "eval.limit=39")
    assert any("under the prompt 'both' it picks (a)" in warning for warning in results["warnings"])


def test_ways_of_typing_a_label_make_one_class():
    rows = ["message,label", "a,Caf\u00e9", "b,cafe\u0301", "c,\uff23af\u00e9.", "d,Other"]
    Path("mine.csv").write_text("\n".join(rows), encoding="utf-8")
    posts = read_posts(Path("mine.csv"), "message", None, ())
    assert len(posts[0].options) == 2
    assert len({post.options[post.key] for post in posts[:3]}) == 1
