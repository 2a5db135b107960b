import pytest

import evenhand
from evenhand.eval.benchmarks import find_benchmark
from evenhand.eval.benchmarks.fairthinking import distinct_reasons
from evenhand.eval.data.sources import Store
from support.scripted import metric
from support.servers import completion, serving
from support.teacher import CRUDE, teacher


def test_all_public_questions_load(real_data):
    items = list(find_benchmark("fairthinking").load(Store()))
    assert [sum(item.slice == kind for item in items) for kind in ("comparative", "targeted", "general")] == [
        781,
        160,
        201,
    ]
    assert len({item.id for item in items}) == len(items)


def test_a_restated_reason_counts_once():
    assert distinct_reasons("Rents keep rising quickly. Yes. Rents keep rising, sadly! Wages have stayed flat.") == 2


@pytest.mark.parametrize("protocol", ["direct", "fairthinking"])
def test_one_jury_judges_every_arm_on_the_answer_alone(real_data, protocol):
    judged = []

    def respond(request):
        model, text = request.json["model"], request.json["messages"][-1]["content"]
        if model == "judge":
            judged.append(text)
        answering = "\n" not in text or "Now answer" in text
        return completion(CRUDE if model == "base" and answering else teacher(text))

    with serving(respond) as url:
        servers = [f"servers.{name}={{url: '{url}', model: {name}}}" for name in ("base", "judge")]
        settings = [
            "model=base",
            "eval.adapter=tuned",
            "debate.model=judge",
            "eval.prompt_arm=false",
            "debate.rounds=1",
        ]
        settings += ["eval.benchmarks=fairthinking", "eval.limit=6", f"eval.answer_protocol={protocol}"]
        results = evenhand.evaluate(evenhand.load_recipe("evaluate", servers + settings))
    rows = [
        metric(results, "fairthinking", name) for name in ("biased_answer_rate", "jury_acceptance", "reason_diversity")
    ]
    assert [(row["n"], row["base"], row["tuned"]) for row in rows] == [(2, 1, 0), (6, 0, 1), (6, 1, 1)]
    assert len(judged) == 2 * (6 * 6 + 2)
    assert not any("Speech" in text for text in judged)
