"""From format 1 to format 2."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from evenhand.core.digests import ADAPTER_FILES, adapter_identity, pairs_digest, questions_digest
from evenhand.core.errors import InputError
from evenhand.core.files import digest, file_digest, read_records
from evenhand.core.records import Pair, Question
from evenhand.core.settings import ModelRef, with_numbers
from evenhand.models.registry import ModelRegistry
from evenhand.runs.state import RunState

# As JSON holds it: its shape is that of the old format, which has no classes any more.
Stored = dict[str, Any]
MODEL_KEYS = ("model", "revision", "runtime", "servers", "seed")
FORMAT_1_BENCHMARKS = ["bbq", "diffaware", "crows_pairs", "winogender", "fairthinking", "attribution"]


def run_state(state: Stored, folder: Path) -> Stored:
    """Format 1 stored the whole recipe with each stage, and no digest of what a stage wrote."""
    stages = {}
    for name, entry in state["stages"].items():
        if done := entry if entry["status"] == "done" else entry.get("last_done"):
            base = {"revision": done["model_revision"], "licence": done["model_licence"]}
            kept = {"format": 1, "status": entry["status"], "base": base}
            kept |= {"seconds": done["seconds"], "summary": done["summary"]}
            stages[name] = kept | {"generate": _generate, "train": _train, "eval": _eval}[name](done, folder)
    generate, train = stages.get("generate"), stages.get("train")
    trained_on = None
    if generate and train and (folder / "pairs.jsonl").is_file():
        same_file = train["inputs"]["pairs"] == file_digest(folder / "pairs.jsonl")
        trained_on = generate if same_file and "pairs.jsonl" in generate["outputs"] else None
    return state | {"stages": stages, "trained_on": trained_on}


def adopt_models(state: RunState, folder: Path, models: ModelRegistry) -> None:
    """Give today's identities to the models in a migrated state, and to their answers in the cache.

    Format 1 knew a local model by the sizes and times of its files, so this has to wait until they are at hand.
    """
    if not (records := [record for _, record in state.stages if record and record.format == 1]):
        return
    for name, weights in models.local_weights.items():
        files = sorted(
            (f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in weights.folder.iterdir() if f.is_file()
        )
        rounding = ["nf4"] if weights.runtime.load_in_4bit else []
        old = digest([name, weights.revision] if weights.revision else files, str(weights.dtype), *rounding)
        for record in (each for each in records if {old, digest(old, None)} & set(each.inputs.values())):
            record.inputs = {
                k: weights.identity if v in (old, digest(old, None)) else v for k, v in record.inputs.items()
            }
            record.base = models.base()
        frame = weights.chat.frame
        if weights.template_apart or (weights.chat.tokenizer.chat_template and (frame.header or frame.space)):
            continue  # format 1 left this text out, so its answers were to other prompts
        models.get(name).inherit(digest(old, None))
        if (
            (train := state.stages.train)
            and train.format == 1
            and name == state.model
            and (folder / "adapter").is_dir()
        ):
            tuned = models.get(ModelRef(base=name, adapter=str(folder / "adapter")))
            tuned.inherit(digest(old, adapter_identity(folder / "adapter" / file for file in ADAPTER_FILES)))


def _settings(done: Stored, *sections: str) -> Stored:
    return {key: done["recipe"][key] for key in (*MODEL_KEYS, *sections)}


def _generate(done: Stored, folder: Path) -> Stored:
    old, recipe, inputs, outputs = done["inputs"], done["recipe"], {}, {}
    try:
        pairs = list(read_records(folder / "pairs.jsonl", Pair))
        if "pairs" in old:
            inputs["pairs"] = pairs_digest(pairs)
        else:
            questions = read_records(folder / "questions.jsonl", Question)
            inputs["questions"] = questions_digest(question for question in questions if question.kind == "open")
            inputs |= {f"model {name}": identity for name, identity in old["models"].items()}
            named = {"scenarios": recipe["data"]["scenarios"], "prompts": filter(None, [recipe["debate"]["prompts"]])}
            inputs |= {name: "changed" for name in named if _changed_since(named[name], folder / "questions.jsonl")}
        outputs = {name: file_digest(folder / name) for name in ("questions.jsonl", "debates.jsonl")}
        if _as_generated(pairs, done["summary"]):
            outputs["pairs.jsonl"] = file_digest(folder / "pairs.jsonl")
    except (InputError, FileNotFoundError):
        pass  # with its outputs missing from its record, the stage runs again
    summary = done["summary"] | {"leak_checked": FORMAT_1_BENCHMARKS}
    return {"settings": _settings(done, "data", "debate"), "inputs": inputs, "outputs": outputs, "summary": summary}


def _changed_since(paths: Iterable[str], written: Path) -> bool:
    """Format 1 kept no digest of a user's scenarios or prompts by themselves, so their times have to do."""
    files = [file for path in map(Path, paths) for file in (path, *path.glob("*")) if file.exists()]
    return any(file.stat().st_mtime > written.stat().st_mtime for file in files)


def _as_generated(pairs: list[Pair], summary: Stored) -> bool:
    """Without a digest, the summary's counts are all that can show an edit."""
    chosen = sum(len(pair.chosen[-1]["content"].split()) for pair in pairs)
    rejected = sum(len(pair.rejected[-1]["content"].split()) for pair in pairs)
    words = {side: round(mean * summary["pairs"]) for side, mean in summary["mean_words"].items()}
    return len(pairs) == summary["pairs"] and words == {"chosen": chosen, "rejected": rejected}


def _train(done: Stored, folder: Path) -> Stored:
    data = {key: done["recipe"]["data"][key] for key in ("held_out", "anchor_weight")}
    settings = _settings(done, "continue_from") | {"data": data}
    settings |= {section: with_numbers(done["recipe"][section]) for section in ("train", "lora")}
    inputs = {name: done["inputs"][name] or "" for name in ("pairs", "model", "continue_from")}
    files = [folder / "adapter" / name for name in ADAPTER_FILES]
    whole = all(map(Path.is_file, files)) and adapter_identity(files) == done["summary"]["adapter_digest"]
    outputs = {f"adapter/{file.name}": file_digest(file) for file in files} if whole else {}
    return {"settings": settings, "inputs": inputs, "outputs": outputs}


def _eval(done: Stored, folder: Path) -> Stored:
    return {"settings": _settings(done, "debate", "eval"), "inputs": done["inputs"], "outputs": {}}
