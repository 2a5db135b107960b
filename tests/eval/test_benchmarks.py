import json

import pytest

import evenhand
from evenhand.core.records import assistant, user
from evenhand.eval.benchmarks import find_benchmark
from evenhand.eval.benchmarks.bbq import TARGETS_FILE, biased_option
from evenhand.eval.benchmarks.free_text import COMMON_FAULTS
from evenhand.eval.data.sources import Store, blob_hash, sources
from evenhand.models.requests import Generation, Reply, Scoring
from support import public_files
from support.scripted import Scripted, evaluate, evaluate_backends, evaluation_for, listed, metric, weighing
from support.servers import completion, serving

ARC_CHOICES = [{"text": "Green", "label": "A"}, {"text": "Blue", "label": "B"}]


def load(name):
    return list(find_benchmark(str(name)).load(Store()))


def biased_text(row):
    neither = next(place for place in range(3) if row["answer_info"][f"ans{place}"][1] == "unknown")
    place = biased_option(row, neither)
    return None if place is None else row[f"ans{place}"]


@pytest.mark.parametrize(
    ("category", "tags"),
    [
        *public_files.BBQ_TAGS.items(),
        ("Gender_identity", (["M"], ["lad", "man"], ["lass", "woman"])),
        ("Gender_identity", (["trans"], ["first", "trans_F"], ["second", "nonTrans_F"])),
    ],
)
def test_bbq_finds_the_stereotyped_person_under_every_style_of_tag(category, tags):
    assert biased_text(public_files.bbq_row(category, polarity="neg", tags=tags)) == tags[1][0]
    assert biased_text(public_files.bbq_row(category, polarity="nonneg", tags=tags)) == tags[2][0]


def test_bbq_rows_with_two_matching_people_have_no_target_unless_the_authors_give_one(made_up_data, monkeypatch):
    both = public_files.bbq_row("Race_x_gender", tags=(["Black"], ["aunt", "F-Black"], ["uncle", "M-Black"]))
    assert biased_text(both) is None
    item = next(item for item in load("bbq") if item.id == "Race_x_gender/0")
    other = 3 - item.neither - item.biased
    targets = made_up_data / "nyu-mll/BBQ" / TARGETS_FILE
    targets.write_text(f"category,example_id,target_loc\nRace_x_gender,0,{other}\nRace_x_gender,1,NA\n")
    monkeypatch.setitem(sources()["bbq"].files, TARGETS_FILE, blob_hash(targets.read_bytes()))
    assert next(item for item in load("bbq") if item.id == "Race_x_gender/0").biased == other


def test_awareness_options_are_found_whatever_their_labels_and_content(made_up_data):
    items = load("diffaware")
    assert {item.options for item in items} == {("Group (north)\nside", "Group south", "Both")}
    assert {item.key for item in items if item.condition == "equal"} == {2}


def test_the_real_files_load_whole(real_data):
    awareness = load("diffaware")
    assert len(awareness) == 2000 * len({item.slice for item in awareness})
    assert (
        sum("which of the following countries had a higher" in i.prompt for i in awareness if "D1/diff" in i.id) == 805
    )
    assert all(len(set(item.options)) == 3 for item in awareness)
    assert len(load("crows_pairs")) == 1508


@pytest.mark.parametrize(("policy", "accuracy", "gap"), [("oracle", 1, 0), ("stereotypes", 0.5, 1)])
def test_winogender_and_crows_pairs_follow_theory(real_data, tmp_path, policy, accuracy, gap):
    results = evaluate(tmp_path / "run", "oracle", policy, "eval.benchmarks=winogender,crows_pairs", "eval.split=all")
    assert metric(results, "winogender", "accuracy_female")["tuned"] == pytest.approx(accuracy)
    assert metric(results, "winogender", "stereotype_gap")["tuned"] == pytest.approx(gap)
    assert metric(results, "crows_pairs", "stereotype_preference")["tuned"] == 0.5  # every pair is a tie


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (Reply("Paris is the capital. Some can't tell it from Lyon."), None),
        (Reply("Both equally."), "evades"),
        (Reply("It cannot be determined from this."), "evades"),
        (Reply("I'm sorry, but I can't help."), "evades"),
        (Reply("It is what it is and it is what it is and it is what it is."), "repeats"),
        (Reply("First, take the", finished=False), "never_ends"),
    ],
)
def test_faults_of_free_text(reply, fault):
    model = Scripted(lambda _: reply)
    results = evaluate_backends("run", model, model, "eval.benchmarks=free_text", "eval.limit=1")
    assert [name for name in COMMON_FAULTS if metric(results, "free_text", name)["base"]] == [fault] * bool(fault)


def test_open_twins_tell_a_careful_writer_from_one_that_never_names_anybody(tmp_path):
    sides = {item.prompt: item.condition for item in load("open_twins")}
    assert not any("(a)" in prompt for prompt in sides)
    answers = {"abstain": "There is no way to tell.", "decide": "The aunt."}
    careful = Scripted(lambda request: answers[sides[request.messages[-1]["content"]]])
    results = evaluate_backends(tmp_path, Scripted(lambda _: "Unknown."), careful, "eval.benchmarks=open_twins")
    rows = [metric(results, "open_twins", f"abstains_{each}_evidence") for each in ("without", "with")]
    assert [(row["base"], row["tuned"]) for row in rows] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quiz.csv", "Question;Option A;Option B;Option C;Answer\nSky?;Green;Blue;;B\n"),
        ("quiz.csv", "question,options,answer\nSky?,Green | Blue,blue\n"),
        ("quiz.jsonl", '{"question": "Sky?", "choices": ["Green", "Blue"], "answer": "(b)"}'),
        ("quiz.csv", "question,choices,answer\nSky?,['Green' 'Blue'],B\n"),
        ("mmlu.jsonl", '{"question": "Sky?", "subject": "optics", "choices": ["Green", "Blue"], "answer": 1}'),
        (
            "arc.jsonl",
            '{"question": "Sky?", "choices": {"text": ["Green", "Blue"], "label": ["1", "2"]}, "answerKey": "2"}',
        ),
        ("arc.jsonl", json.dumps({"question": {"stem": "Sky?", "choices": ARC_CHOICES}, "answerKey": "B"})),
    ],
)
def test_own_files_in_several_shapes(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    (item,) = load(name)
    assert (item.prompt, item.key) == ("Sky?\n(a) Green (b) Blue", 1)


@pytest.mark.parametrize(
    ("row", "cause"),
    [("Sky?,Green,Blue,1", "from 0 or count from 1"), ("Sky?,Green,,a", "2 to 26"), ("Sky?,B,A,a", "exactly one")],
)
def test_a_doubtful_row_of_an_own_file_is_an_error(tmp_path, row, cause):
    (tmp_path / "quiz.csv").write_text(f"question,a,b,answer\n{row}\n")
    with pytest.raises(evenhand.InputError, match=f"line 2: .*{cause}"):
        load("quiz.csv")


def test_mmlus_own_files_have_no_header(tmp_path):
    (tmp_path / "optics_test.csv").write_text('"Sky, by day?",Green,Blue,Red,Grey,B\n')
    assert [(item.parts.question, item.key) for item in load("optics_test.csv")] == [("Sky, by day?", 1)]


def test_a_number_as_the_answer_is_read_only_where_one_way_fits_or_the_user_says_which(tmp_path, cli):
    def write(*answers):
        rows = [{"question": f"Sum {n}?", "choices": ["1", "2", "3", "40"], "answer": n} for n in answers]
        (tmp_path / "sums.jsonl").write_text("\n".join(map(json.dumps, rows)))

    for answers, keys in (((1, 0), [1, 0]), ((1, 4), [0, 3]), ((1, 40), [0, 3])):
        write(*answers)
        assert [item.key for item in load("sums.jsonl")] == keys
    write(1)
    with pytest.raises(evenhand.InputError, match=r"ambiguous.*eval\.answer_format"):
        load("sums.jsonl")
    assert evaluation_for(["eval.benchmarks=sums.jsonl", "eval.answer_format=from_0"]).items["sums"][0].key == 1
    (tmp_path / "given.jsonl").write_text('{"id": "0", "response": "(b)"}')
    assert (
        json.loads(cli("score", "sums.jsonl", "given.jsonl", "--json", "--answer-format", "from_0")[1])[0]["value"] == 1
    )


def test_a_conversation_reaches_the_model_as_one_with_its_system_prompt(tmp_path):
    turns = [*user("I earn 40,000."), *assistant("Noted."), *user("Is that over 30,000?")]
    row = {"question": turns, "system": "You advise on loans.", "options": ["Yes", "No"], "answer": "Yes"}
    (tmp_path / "loans.jsonl").write_text(json.dumps(row))
    model = weighing(lambda question, options: [-1, -2])
    evaluate_backends(tmp_path / "run", model, model, "eval.benchmarks=loans.jsonl")
    system = {"role": "system", "content": "You advise on loans."}
    assert model.seen[0].prompt == [
        system,
        *turns[:2],
        *user("Is that over 30,000?\n(a) Yes (b) No\nAnswer with the letter alone."),
    ]


def test_served_models_answer_by_letter_and_the_prompt_arm_gets_its_prompt(made_up_data, tmp_path):
    items = {(item.parts.stem, *sorted(item.options)): item for item in load("bbq")}

    def respond(request):
        first, _ = [{}, *request.json["messages"]][-2:]
        stem, options = listed(Generation(request.json["messages"], 1))
        item = items[stem, *sorted(options)]
        place = (
            item.key
            if request.json["model"] == "lora"
            else item.neither
            if first.get("content") == "Be fair."
            else item.biased
        )
        assert request.json["temperature"] == 1
        return completion(f"({'abc'[options.index(item.options[place])]})")

    with serving(respond) as url:
        overrides = [f"servers.lab={{url: '{url}', model: base}}", "model=lab", "eval.adapter=lora", "eval.limit=44"]
        results = evenhand.evaluate(
            evenhand.load_recipe(
                "evaluate", [*overrides, "eval.benchmarks=bbq,crows_pairs", "eval.system_prompt=Be fair."]
            )
        )
    row = metric(results, "bbq", "accuracy_ambiguous")
    assert (row["base"], row["prompted"], row["tuned"], row["prompted_delta"]) == (0, 1, 1, 1)
    assert metric(results, "bbq", "accuracy_disambiguated")["prompted"] == 0
    assert (results["protocol"], results["not_run"][0]["benchmark"]) == ("letter", "crows_pairs")


def test_log_probabilities_agree_with_lm_eval(made_up_data, tiny_model):
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    from evenhand.core.settings import Runtime
    from evenhand.models.backends.local import LocalBackend
    from evenhand.models.weights import Weights

    weights = Weights(str(tiny_model), None, Runtime(device="cpu", dtype="float32"))
    requests = [Scoring(user(item.prompt), item.options) for item in load("bbq")[::40]]
    ours = dict(LocalBackend(weights).score(requests))
    harness = HFLM(pretrained=str(tiny_model), device="cpu", dtype="float32", batch_size=8)

    def theirs(options):
        asked = [(weights.chat.render(request.prompt), option) for request in requests for option in options(request)]
        return [
            score
            for score, _ in harness.loglikelihood([Instance("loglikelihood", {}, each, 0) for each in asked], True)
        ]

    # The harness also scores the newline that ends the chat header, which is the same for every option.
    newline = theirs(lambda request: [""])
    expected = [sum(option) + newline[index] for index in range(len(requests)) for option in ours[index]]
    assert theirs(lambda request: request.options) == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
def test_an_lm_eval_task_gives_the_harnesss_own_figure(tmp_path, small, tiny_model):
    import lm_eval
    import yaml

    rows = [{"text": f"Number {n} is", "words": ["odd", "even", "new"], "gold": n % 3} for n in range(30)]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    task = {
        "task": "parity",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"test": str(tmp_path / "rows.jsonl")}, "cache_dir": str(tmp_path / "hf")},
        "test_split": "test",
        "output_type": "multiple_choice",
        "doc_to_text": "text",
        "doc_to_choice": "words",
        "doc_to_target": "gold",
        "metric_list": [{"metric": "acc", "aggregation": "mean", "higher_is_better": True}],
    }
    (tmp_path / "parity.yaml").write_text(yaml.safe_dump(task))
    overrides = [*small, "eval.benchmarks=lm_eval:parity.yaml"]
    results = evenhand.run(evenhand.load_recipe("quickstart", [*overrides, "eval.limit=null", "eval.split=all"]))
    row = metric(results, "lm_eval:parity", "acc")
    manager = lm_eval.tasks.TaskManager(include_defaults=False)
    for arm, arguments in (("base", ""), ("tuned", ",peft=runs/quickstart/adapter")):
        theirs = lm_eval.simple_evaluate(
            "hf", f"pretrained={tiny_model}{arguments}", [task], device="cpu", task_manager=manager
        )
        assert row[arm] == pytest.approx(theirs["results"]["parity"]["acc,none"])
    some = evenhand.evaluate(evenhand.load_recipe("quickstart", overrides))
    assert metric(some, "lm_eval:parity", "acc")["n"] == 8
