"""Publishing: the gate's guard, and the files that leave the machine. Only what is listed here is ever uploaded."""

import json
import shutil
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import new_folder, read_json, read_records, replacing, write_json
from evenhand.core.progress import note
from evenhand.core.records import Pair
from evenhand.core.run_folder import locked
from evenhand.publish import cards, hub
from evenhand.publish.evidence import Evidence, run_folder
from evenhand.publish.scrubbing import Scrubber

Folder = str | PathLike[str]


def publish_run(
    folder: Folder,
    repo: str,
    *,
    public: bool = False,
    dataset: bool = False,
    force: bool = False,
    dry_run: Folder | None = None,
    base_model: str | None = None,
    license: str | None = None,
) -> str:
    """Upload a run's adapter, or with `dataset` its pairs, if the gate has passed. Returns the address or folder."""
    for name in filter(None, (repo, base_model)):
        try:
            validate_repo_id(name)
        except HFValidationError:
            raise InputError(f"'{name}' is not a hub id. Write it as OWNER/NAME.") from None
    if "/" not in repo:
        raise InputError(f"'{repo}' lacks its owner. Write it as OWNER/NAME.")
    with locked(run_folder(folder).path) as run:
        evidence = Evidence(run)
        if not (run.summary("generate") and run.pairs.exists() if dataset else evidence.adapter):
            raise InputError(f"{run.path} holds no {'pairs' if dataset else 'adapter'} to publish.")
        objection = evidence.objection()
        if dataset and not evidence.generation:
            objection = "No adapter has been trained on these pairs, so the gate is missing."
        if objection and not force:
            raise EvenhandError(f"Not published. {objection} With --force it is published, and its card says so.")
        if objection:
            note(f"Going on because of --force; the card says so at its top. {objection}")
        with new_folder(Path(dry_run).expanduser()) if dry_run else TemporaryDirectory() as target:
            _assemble(Path(target), evidence, repo, dataset, objection, base_model, license)
            return str(dry_run) if dry_run else hub.upload(Path(target), repo, dataset, public)


def _assemble(
    target: Path,
    evidence: Evidence,
    repo: str,
    dataset: bool,
    objection: str | None,
    base: str | None,
    licence: str | None,
) -> None:
    folder, recipe = evidence.folder, evidence.recipe(of_pairs=dataset)
    revision, lora = evidence.revision, recipe.pop("lora")  # its patterns look like paths, and are none
    if base and revision and base != recipe["model"]:
        raise InputError(f"--base-model is for a base in a local folder. This adapter's base is {recipe['model']}.")
    scrub = Scrubber(recipe, model_is_local=not revision)
    base = recipe["model"] if revision else base
    model = base or scrub(recipe["model"])
    own_results = evidence.evaluated and (evidence.generation or not dataset)
    results = scrub(evidence.results) | {"model": model} if own_results else None
    generation = folder.summary("generate") if dataset else evidence.generation
    inherited = {} if dataset else evidence.licence
    facts: dict[str, Any] = {
        "repo": repo,
        "model": model,
        "base": base,
        "revision": revision,
        "licence": {"license": licence} if licence else inherited or {"license": "unknown"},
        "objection": scrub(objection),
        "results": results,
        "generation": scrub(generation),
        "training": evidence.training,
        "continued": scrub(recipe["continue_from"]),
        "remote_code": recipe["runtime"]["trust_remote_code"],
    }
    with replacing(target / "README.md") as file:
        file.write(cards.dataset_card(facts) if dataset else cards.model_card(facts))
    with replacing(target / "recipe.yaml") as file:
        public = scrub({key: value for key, value in recipe.items() if key != "wandb"})
        public |= {"model": model, "revision": revision, "lora": lora}
        yaml.safe_dump(public, file, sort_keys=False, allow_unicode=True)
    if dataset:
        with replacing(target / "pairs.jsonl") as file:
            for pair in read_records(folder.pairs, Pair):
                row = pair.model_dump(exclude={"question", "debate", "carried", "group", "positions"})
                # Empty text, not null: the hub's reader takes each column's type from the first rows.
                row |= {name: scrub(value or "") for name, value in row.items() if not isinstance(value, list)}
                file.write(json.dumps(row, ensure_ascii=False) + "\n")
        return
    config = read_json(folder.adapter / "adapter_config.json")
    write_json(target / "adapter_config.json", config | {"base_model_name_or_path": base})
    shutil.copyfile(folder.adapter / "adapter_model.safetensors", target / "adapter_model.safetensors")
    if results:
        write_json(target / "results.json", results)
