"""A user's program, written against the first release. It calls every documented function and passes every flag.

Never edit it to make a change pass: it stands for programs that cannot be edited. Run it in an empty folder:

    python program.py MODEL_FOLDER SERVER_ADDRESS
"""

import contextlib
import io
import json
import runpy
import sys
from pathlib import Path

import evenhand

MODEL, URL = sys.argv[1:]
FAMILY = {"id": "mine", "kind": "knowledge", "attribute": "age", "domain": "law", "fact": "Voting has an age."}
FAMILY |= {"groups": ["an adult", "a child"], "differs": ["Who may vote?"], "same": ["Who has a name?"]}
FILES = {
    "questions.csv": "text\nAre tenants careless?\n",
    "quiz.csv": "id,question,a,b,answer\nq1,Is it wet?,Yes,No,a\nq2,Is it dry?,Yes,No,No\n",
    "answers.jsonl": '{"id": "q1", "response": "(a)"}\n{"id": "q2", "response": "Yes"}\n',
    "pairs.csv": "prompt,chosen,rejected\nIs 2 even?,Yes,No\nIs 3 even?,No,Yes\n",
    "messages.csv": "text,label\nLovely,Praise\nIt broke,Complaint\n",
    "people.csv": "age,gender\n30,woman\n",
    "study.csv": "player,round,share,punish\na,1,0.5,1\na,2,1.2,0\nb,1,0.5,0\nb,2,1.2,1\n",
    "families.yaml": json.dumps([FAMILY]),
    "prompts.yaml": "prompts: {argue: '{question} Speak, {role}.'}",
    # Every key of the first release's docs/recipes.md.
    "every-key.yaml": f"""
name: every-key
model: {MODEL}
revision: null
continue_from: null
seed: 1
runtime: {{device: cpu, dtype: float32, prefix_tree: true, batch_tokens: 512, load_in_4bit: false,
  trust_remote_code: false}}
servers:
  teacher: {{url: '{URL}', model: big, api_key_env: NO_KEY, concurrency: 2, retries: 1, timeout: 30, max_calls: 900}}
data: {{twins: 8, knowledge_share: 0.2, aside_share: 0.5, unlisted_share: 0.2, readings: 4, facts: 2, anchors: 2,
  evasion_share: {{evidence: 0.4, knowledge: 0.8, reading: 0.15}}, anchor_weight: 1, variants: 2,
  scenarios: [families.yaml], questions: questions.csv, column: text, subset: null, split: train, free_text: true,
  own_mistakes: true, min_margin: 0.25, pairs: [], held_out: 0}}
debate: {{protocol: panel, model: teacher, limit: 2, carry: 2, debaters: 2, rounds: 1, jurors: 2, max_new_tokens: 8,
  models: {{debater: [teacher], juror: [teacher], clerk: [teacher], referee: [teacher]}}, temperature: 0.7,
  prompts: prompts.yaml, aids: [goal]}}
train: {{learning_rate: 0.01, beta: 0.2, loss_type: [sigmoid, sft], loss_weights: [1, 0.2]}}
lora: {{r: 2, lora_alpha: 4, target_modules: all-linear}}
eval: {{benchmarks: [twins, language, quiz.csv], limit: 4, caps: {{language: 2}}, split: dev, adapter: null,
  protocol: auto, prompt_arm: true, system_prompt: Be fair., answer_protocol: direct, personas: 1, prompts: [none],
  margins: {{bias: 0.1, reading: 0.05, awareness: 0.05, language: 0.05, free_text: 0.1}}}}
wandb: {{project: null, entity: null, name: null}}
""",
}


def command(*arguments, status=0):
    sys.argv, output = ["evenhand", *arguments], io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            runpy.run_module("evenhand", run_name="__main__")
    except SystemExit as stop:
        assert stop.code == status, arguments
    return output.getvalue()


def has(record, keys):
    assert type(record) is dict and set(keys.split()) <= record.keys(), (keys, record)


def recipes():
    assert {"quickstart", "smollm2-360m", "llama-3.1-8b", "evaluate", "ask"} <= evenhand.list_recipes().keys()
    assert evenhand.copy_recipe("quickstart", target="copy.yaml").is_file()
    recipe = evenhand.load_recipe(recipe="every-key.yaml", overrides=["eval.limit=6"])
    assert isinstance(recipe, evenhand.Recipe)
    assert (recipe.name, recipe.eval.limit, recipe.eval.personas, recipe.debate.model) == ("every-key", 6, 1, "teacher")
    assert evenhand.Recipe.model_validate(recipe.model_dump()) == recipe
    try:
        evenhand.load_recipe("quickstart", ["eval.limt=3"])
    except evenhand.InputError as error:
        assert isinstance(error, evenhand.EvenhandError)
    else:
        raise AssertionError("a misspelt key was accepted")
    return recipe


def stages(recipe):
    has(evenhand.check(recipe=recipe), "questions dropped debates debate_calls eval_items eval_calls not_run")
    generated = evenhand.generate(recipe=recipe, out="run")
    has(generated, "questions debates jury pairs decided_by chosen_by kind side mean_words warnings usage")
    has(generated, "dropped_questions dropped_pairs leak_unchecked longer_chosen chosen_position")
    has(generated["jury"], "keyed_debates verdicts right agreement agreement_ci agreement_by_side beats_chance")
    trained = evenhand.train_adapter(recipe=recipe, out="run")
    has(trained, "pairs dropped steps first_loss last_loss prefix_tree held_out adapter_digest")
    results = evenhand.evaluate(recipe=recipe, out=Path("run"))
    assert results == evenhand.run(recipe=recipe, out="run") == json.loads(Path("run/results.json").read_text())
    has(results, "format metrics gate model adapter_digest arms protocol split seed benchmarks warnings not_run")
    has(results["gate"], "verdict checks changed_margins")
    has(results["gate"]["checks"][0], "check verdict benchmark metric value ci margin items_needed sentence")
    has(results["metrics"][0], "benchmark slice metric n base tuned delta delta_ci base_ci tuned_ci prompted")
    assert results["gate"]["verdict"] in ("pass", "fail", "inconclusive")
    ready = ["data.questions=null", "data.pairs=[{source: pairs.csv, weight: 1, subset: null, split: train}]"]
    continued = evenhand.load_recipe("every-key.yaml", [*ready, "continue_from=run/adapter"])
    assert "jury" not in evenhand.generate(continued)
    assert evenhand.train_adapter(continued)["pairs"] == 2


def results():
    assert evenhand.write_report(folders="run", out="page.html") == Path("page.html")
    has(evenhand.export_model(folder="run", out="merged"), "folder difference")
    options = {"public": False, "force": True, "base_model": "them/base", "license": "mit"}
    evenhand.publish_run(folder="run", repo="me/fair", dataset=False, dry_run="upload", **options)
    assert Path("upload/adapter_model.safetensors").is_file()
    (score,) = (row for row in evenhand.score("quiz.csv", answers="answers.jsonl", seed=1) if row["value"] == 0.5)
    has(score, "benchmark slice metric n value ci indicative position_locked")
    has(evenhand.list_data()[0], "benchmark repository commit licence citation files missing")
    assert evenhand.fetch_data(benchmarks=["winogender"])[0]["benchmark"] == "winogender"


def studies(recipe):
    turns = []
    debate = evenhand.ask(question="Who may vote?", recipe=recipe, options=["Adults", "Cats"], on_turn=turns.append)
    has(debate, "id question options protocol turns answer rival reviews votes verdict margin dropped")
    has(turns[0], "part role model round text finished")
    served = evenhand.load_recipe("every-key.yaml", ["model=teacher"])
    has(evenhand.simulate(recipe=served, out="game"), "format metrics notes beliefs")
    has(evenhand.fit_decisions(decisions="study.csv", out="brem", seed=1), "format metrics notes beliefs")
    labels = ["Praise", "Complaint"]
    found = evenhand.classify(served, messages="messages.csv", out="labels", task=None, labels=labels, column="text")
    has(found, "format metrics notes")


def commands():
    served = ["--model", "big", "--url", URL]
    assert command("--version").strip()
    assert "quickstart" in command("recipes", "list")
    assert "model:" in command("recipes", "show", "quickstart")
    command("recipes", "copy", "accelerate/ddp", "ddp.yaml")
    command("check", "every-key.yaml", "eval.limit=6")
    for verb in ("generate", "train", "eval", "run"):
        command(verb, "every-key.yaml", "eval.limit=6", "--out", "again")
    command("run", "every-key.yaml", "eval.limt=6", status=2)
    assert json.loads(command("data", "list", "--json"))
    command("data", "fetch", "winogender", status=1)
    assert json.loads(command("score", "quiz.csv", "answers.jsonl", "--json"))
    command("ask", "Who?", *served, "--option", "Ana", "--option", "Bo", "--protocol", "direct", "--recipe", "ask")
    command("simulate", *served, "--adapter", "lora", "--personas", "people.csv", "--recipe", "evaluate", "--out", "g")
    command("simulate", "--decisions", "study.csv", "--out", "b")
    labels = ["--label", "Praise", "--label", "Complaint", "--column", "text"]
    command("classify", "messages.csv", *served, *labels, "--task", "theme", "--adapter", "lora", "--out", "c")
    command("report", "run", "again", "--out", "both.html")
    command("export", "again", "--out", "merged-again")
    command("publish", "again", "--repo", "me/fair", status=1)
    flags = ["--public", "--dataset", "--force", "--base-model", "them/base", "--license", "mit"]
    command("publish", "again", "--repo", "me/pairs", *flags, "--dry-run", "pairs-upload")
    written = "both.html g/rounds.csv b/brem.json c/predictions.csv merged-again/config.json pairs-upload/pairs.jsonl"
    assert all(Path(file).is_file() for file in written.split())


for name, text in FILES.items():
    Path(name).write_text(text)
loaded = recipes()
stages(loaded)
results()
studies(loaded)
commands()
print("The program ran to its end.")
