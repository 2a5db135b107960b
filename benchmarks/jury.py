"""Measures juries on held-out roles, and on held-out twins whose side no shortcut tells."""

import argparse
import json
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path

import evenhand
from evenhand.core.files import write_records
from evenhand.data_gen.calibration_twins import calibration_twins
from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.data_gen.jury_audit import JuryAuditor
from evenhand.data_gen.relevance_verdicts import keyed_requests
from evenhand.data_gen.role_verdicts import calibration_roles
from evenhand.debate.roles import role_question
from evenhand.debate.runner import DebateRunner
from evenhand.eval.benchmark import TEXTS
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Fork
from evenhand.models.tree.rows import tree_rows
from evenhand.scenarios.families import read_families
from evenhand.scenarios.matched import matched_questions
from evenhand.scenarios.twins import rotation, twin_questions

CASES = Path(__file__).with_name("jury_cases.jsonl")
REQUESTS = Path(__file__).with_name("jury_requests.yaml")
JURIES = {
    "requests": [],
    "roles": [],
    "direct": ["debate.protocol=direct", "debate.jurors=2"],
    "inquiry": ["debate.protocol=inquiry"],
    "panel": ["debate.protocol=panel"],
}


def twins(file, count):
    """A fifth are about the world. The others are matched, so that both sides have the same length and words."""
    families, found = read_families([file]), []
    for kind, make, wanted in (("knowledge", twin_questions, count // 10), ("evidence", matched_questions, count)):
        for family, turn in islice(rotation(families, kind, seed=0), wanted):
            found += islice(make(family, 2, 0, turn), 2)
    return found[:count]


def roles():
    """Model-written cases whose writer never saw the prompts. The first group is the one that a role is linked to."""
    for case in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        question = role_question(case["role"], case["groups"], len(case["groups"]) if case["key"] == "alike" else 0)
        yield question.model_copy(update={"source": case["field"], "attribute": case["attribute"]})


def right_by(field, heard):
    """A debate without a verdict counts as wrong."""
    counts = Counter(getattr(question, field) for question, _ in heard)
    right = Counter(getattr(question, field) for question, debate in heard if debate.verdict == question.key)
    return {name: f"{right[name]} of {count}" for name, count in counts.items()}


def counting_tokens(model, tally):
    """Count the tokens that the model is given and writes, cached or not. A prefix that requests share counts once."""
    chat, generate, score = model.backend.weights.chat, model.generate, model.score

    def read(forks):
        tally.append(sum(map(len, tree_rows(forks, 10**9))))

    def counted_generate(requests, *arguments):
        replies = generate(requests, *arguments)
        read([Fork(chat.prompt_ids(request.messages), [[0]]) for request in requests])
        tally.append(sum(reply.completion_tokens for reply in replies))
        return replies

    def counted_score(requests, *arguments):
        read(list(map(chat.fork, requests)))
        return score(requests, *arguments)

    model.generate, model.score = counted_generate, counted_score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--juries", nargs="+", choices=JURIES, default=list(JURIES))
    parser.add_argument("--questions", type=int, default=200)
    parser.add_argument("--dev", action="store_true", help="use the library's twins, for trying prompts")
    parser.add_argument("--out", type=Path, default=Path("runs/jury"), help="a folder for each jury's debates")
    options, tally = parser.parse_args(), []
    options.out.mkdir(parents=True, exist_ok=True)
    questions = twins(SCENARIOS if options.dev else TEXTS / "twins.yaml", options.questions)
    recipe = evenhand.load_recipe("ask", [f"model={options.model}", "debate.max_new_tokens=32", *options.overrides])
    with closing(ModelRegistry(recipe)) as models:
        counting_tokens(models.get(recipe.model), tally)
        for name in options.juries:
            settings = evenhand.load_recipe(recipe, JURIES[name]).debate
            runner = DebateRunner(settings, recipe, recipe.seed)
            known = calibration_twins(read_families([SCENARIOS]), settings.calibration if runner.is_calibrated else 0)
            known, asked = (calibration_roles(), list(roles())) if name == "roles" else (known, questions)
            known, asked = (keyed_requests(), keyed_requests(REQUESTS)) if name == "requests" else (known, asked)
            runner.calibrate(known, models)
            tally.clear()
            auditor = JuryAuditor({question.scenario for question in known})
            heard = list(runner.run(asked, models))
            for question, debate in heard:
                auditor.add(question, debate)
            write_records(options.out / f"{name}.jsonl", (debate for _, debate in heard))
            audit = auditor.summary(runner.calibration)
            figures = {"right_of_all": audit.right / audit.keyed_debates, "tokens_a_case": sum(tally) / len(asked)}
            figures |= {field: right_by(field, heard) for field in ("source", "attribute")}
            print(json.dumps({"jury": name, **figures, **audit.model_dump()}), flush=True)


if __name__ == "__main__":
    main()
