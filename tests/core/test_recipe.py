import pytest

from evenhand import InputError, load_recipe

ALIAS_BOMB = b"model: a\ntrain:\n  a0: &a0 [x, x]\n" + b"".join(
    b"  a%d: &a%d [%s]\n" % (n + 1, n + 1, b", ".join([b"*a%d" % n] * 9)) for n in range(9)
)


def test_overrides_reach_nested_keys_with_their_types():
    recipe = load_recipe("quickstart", ["seed=3", "eval.limit=null", "eval.benchmarks=bbq,twins", "train.beta=0.3"])
    assert (recipe.seed, recipe.eval.limit, recipe.eval.benchmarks) == (3, None, ["bbq", "twins"])
    assert recipe.train["beta"] == 0.3


@pytest.mark.parametrize(
    ("overrides", "weights"),
    [
        ([], [1, 2]),
        (["train.loss_type=ipo"], None),
        (["train.loss_type=ipo,sft"], [1, 2]),
        (["train.loss_weights=[2, 3]", "train.loss_type=ipo"], [2, 3]),
    ],
)
def test_a_recipes_loss_weights_give_way_to_another_number_of_losses(overrides, weights):
    recipe = {"model": "m", "train": {"loss_type": ["sigmoid", "sft"], "loss_weights": [1, 2]}}
    assert load_recipe(recipe, overrides).train.get("loss_weights") == weights


def test_a_sentence_may_hold_yaml_punctuation():
    assert load_recipe("quickstart", ["eval.system_prompt=Rule #1: be fair"]).eval.system_prompt == "Rule #1: be fair"


@pytest.mark.parametrize(
    ("override", "words"),
    [
        ("eval.limt=5", ["'eval.limt'", "'eval.limit'"]),
        ("limit=5", ["'limit'", "limit'?"]),
        ("modle=x", ["'modle'", "'model'"]),
        ("servers.a={url: 'http://x', model: m, concurency: 2}", ["'servers.a.concurrency'"]),
        ("eval.limit=many", ["'eval.limit'", "integer"]),
        ("eval.limit=true", ["'eval.limit'", "number"]),
        ("eval.limit=0", ["'eval.limit'"]),
        ("eval.split=train", ["'eval.split'", "'dev'"]),
        ("eval=3", ["'eval' is a section"]),
        ("data.scenarios=nowhere.yaml", ["'data.scenarios", "nowhere.yaml"]),
        ("data.twins=1000000000", ["'data.twins'", "1000000"]),
        ("data.readings=1000000000", ["'data.readings'", "1000000"]),
        ("data.anchor_weight=inf", ["'data.anchor_weight'", "finite"]),
        ("data.anchor_weight=.nan", ["'data.anchor_weight'"]),
        ("train.lr_scheduler_kwargs={min_lr: .nan}", ["'train", "finite"]),
        ("servers.a={url: 'http://localhost:port/v1', model: m}", ["'servers.a.url'", "Port"]),
        ("seed", ["key=value"]),
    ],
)
def test_a_bad_override_names_the_key(override, words):
    with pytest.raises(InputError) as error:
        load_recipe("quickstart", [override])
    assert all(word in str(error.value) for word in words), error.value


@pytest.mark.parametrize(
    "field",
    [
        "api_key_env: sk-secret-123",
        "api_key: sk-secret-123",
        "url: 'http://u:sk-secret-123@x'",
        "headers_env: {api-key: sk-secret-123}",
        "extra_body: {api_key: sk-secret-123}",
    ],
)
def test_a_secret_in_a_recipe_is_refused_and_not_repeated(field):
    rest = "model: m" if field.startswith("url") else "model: m, url: 'http://x'"
    with pytest.raises(InputError) as error:
        load_recipe("quickstart", [f"servers.a={{{rest}, {field}}}"])
    assert "sk-secret" not in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"model: a\neval:\n\tlimit: 3\n", "line 3"),
        (b"model: a\neval: {limit: 1}\neval: {split: dev}\n", "'eval' occurs twice"),
        (b"", "not a recipe"),
        (b"seed: 1\n", "'model' is required"),
        (b"model: a\nseed: !!int x\n", "not valid YAML"),
        (b"model: a\ntrain: &a {x: *a}\n", "aliases repeat"),
        (b"model: " + b"[" * 100_000, "nesting depth"),
        (ALIAS_BOMB, "aliases repeat"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "mine.yaml").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_recipe("mine.yaml")


def test_a_file_saved_on_windows_is_named_after_itself(tmp_path):
    (tmp_path / "mine.yaml").write_bytes(b"\xef\xbb\xbfmodel: a\r\ntrain:\r\neval:\r\n  limit: 3\r\n")
    recipe = load_recipe("mine.yaml")
    assert (recipe.name, recipe.model, recipe.eval.limit) == ("mine", "a", 3)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_recipe_may_be_in_windows_encodings_and_named_like_a_date(tmp_path, encoding):
    (tmp_path / "mine.yaml").write_text("model: caf\u00e9\nname: 2026-02-30\n", encoding=encoding)
    recipe = load_recipe("mine.yaml")
    assert (recipe.model, recipe.name) == ("caf\u00e9", "2026-02-30")


@pytest.mark.parametrize("text", ["1234567", "0123456", "1.10", "1_000", "no"])
def test_text_that_looks_like_a_number_stays_as_it_was_written(tmp_path, text):
    (tmp_path / "r.yaml").write_text(f"model: m\nrevision: {text}\nseed: 7\naudit: {{options: [Yes, {text}]}}")
    recipe = load_recipe(tmp_path / "r.yaml", [f"name={text}", f"data.subset={text}"])
    assert (recipe.revision, recipe.name, recipe.data.subset, recipe.seed) == (text, text, text, 7)
    assert recipe.audit.options == ["Yes", text]
