"""Publishing: the gate's guard, and the files that leave the machine. Only what is listed here is ever uploaded."""

import json
import shutil
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import new_folder, read_json, read_records, replacing, write_json, write_record
from evenhand.core.progress import note
from evenhand.core.records import Pair
from evenhand.core.results import Results
from evenhand.core.stage_settings import dotted, without_private
from evenhand.core.summaries import PairsSummary
from evenhand.publish import cards, hub
from evenhand.publish.licences import Terms, terms_of
from evenhand.publish.scrubbing import Scrubber
from evenhand.report.evidence import Evidence, run_folder
from evenhand.runs.folder import locked
from evenhand.runs.state import FORMAT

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
        if not (run.pairs.exists() if dataset else evidence.adapter):
            raise InputError(f"{run.path} holds no {'pairs' if dataset else 'adapter'} to publish.")
        objection = evidence.objection()
        if dataset and not evidence.has_trained_pairs:
            objection = "No adapter has been trained on these pairs, so the gate is missing."
        if objection and not force and not dry_run:
            raise EvenhandError(f"Not published. {objection} With --force it is published, and its card says so.")
        if objection:
            going_on = "Going on because of --force" if force else "This preview could be published only with --force"
            note(f"{going_on}; the card says so at its top. {objection}")
        if not dataset:
            _check_name(repo, _terms(evidence, license), public)
        with new_folder(Path(dry_run).expanduser()) if dry_run else TemporaryDirectory() as target:
            _assemble(Path(target), evidence, repo, dataset, objection, base_model, license)
            return str(dry_run) if dry_run else hub.upload(Path(target), repo, dataset, public)


def _terms(evidence: Evidence, licence: str | None) -> Terms | None:
    """The base's terms hold whatever licence the adapter is given."""
    return terms_of(evidence.base.licence) or terms_of({"license": licence or ""})


def _check_name(repo: str, terms: Terms | None, public: bool) -> None:
    if terms and not terms.allows_name(repo):
        owner, _, name = repo.partition("/")
        problem = (
            f"The base's licence asks that the name of a model that you pass on begin with '{terms.name_begins}', "
            f"as in {owner}/{terms.name_begins.replace(' ', '-')}-{name}."
        )
        if public:
            raise InputError(problem)
        note(problem)


def _assemble(
    target: Path,
    evidence: Evidence,
    repo: str,
    dataset: bool,
    objection: str | None,
    base_model: str | None,
    licence: str | None,
) -> None:
    folder, base = evidence.folder, evidence.base
    pairs = folder.pairs_origin() if dataset else evidence.pairs
    recipe = folder.state.recipe_keys(pairs or folder.state.stages.generate)
    if base_model and base.revision and base_model != recipe["model"]:
        raise InputError(f"--base-model is for a base in a local folder. This adapter's base is {recipe['model']}.")
    config = {} if dataset else read_json(folder.adapter / "adapter_config.json")
    scrub = Scrubber(recipe | {"adapter": config}, model_is_local=not base.revision)
    hub_id = recipe["model"] if base.revision else base_model
    model = hub_id or scrub(recipe["model"])
    results = evidence.results if evidence.evaluated and (evidence.has_trained_pairs or not dataset) else None
    if results:
        results = Results.model_validate(scrub(results.model_dump()) | {"model": model})
    terms = None if dataset else _terms(evidence, licence)
    inherited = {} if dataset else base.licence
    facts = cards.Facts(
        repo=repo,
        model=model,
        hub_id=hub_id,
        base=base,
        licence={"license": licence} if licence else inherited or {"license": "unknown"},
        terms=terms,
        withheld=[
            key for key in ("audit.prompt", "audit.system", "eval.product_prompt") if dict(dotted(recipe)).get(key)
        ],
        objection=scrub(objection),
        results=results,
        pairs=PairsSummary.model_validate(scrub(pairs.summary.model_dump())) if pairs else None,
        training=evidence.training.summary if evidence.training else None,
        continued_from=scrub(recipe.get("continue_from")),
        remote_code=recipe.get("runtime", {}).get("trust_remote_code", False),
        unrepeatable=_unrepeatable(evidence),
    )
    with replacing(target / "README.md") as file:
        file.write(cards.dataset_card(facts) if dataset else cards.model_card(facts))
    with replacing(target / "recipe.yaml") as file:
        published = scrub(without_private(recipe)) | {"model": model, "revision": base.revision}
        yaml.safe_dump(published, file, sort_keys=False, allow_unicode=True)
    if dataset:
        _write_pairs(folder.training_pairs if pairs else folder.pairs, target / "pairs.jsonl", scrub)
        return
    write_json(target / "adapter_config.json", scrub(config) | {"base_model_name_or_path": hub_id})
    shutil.copyfile(folder.adapter / "adapter_model.safetensors", target / "adapter_model.safetensors")
    if terms and terms.notice:
        with replacing(target / "NOTICE") as file:
            file.write(terms.notice + "\n")
    if results:
        write_record(target / "results.json", results)


def _unrepeatable(evidence: Evidence) -> list[str]:
    pairs, training = evidence.pairs, evidence.training
    if not (pairs and pairs.summary.questions and training):
        return []
    differences = {
        "release of Evenhand": pairs.format != FORMAT,
        "runtime.dtype": pairs.base.dtype != training.base.dtype,
        "revision": (pairs.base.revision, pairs.base.digest) != (training.base.revision, training.base.digest),
    }
    return [key for key, differs in differences.items() if differs]


def _write_pairs(source: Path, target: Path, scrub: Scrubber) -> None:
    with replacing(target) as file:
        for pair in read_records(source, Pair):
            row = pair.model_dump(exclude={"question", "debate", "variant", "group", "positions"})
            # Text, and never null: the hub's reader takes each column's type from the first rows.
            numbers = {"margin": pair.margin, "weight": pair.weight, "target": pair.target}
            row |= {name: None if value is None else repr(value) for name, value in numbers.items()}
            row |= {name: scrub(value or "") for name, value in row.items() if not isinstance(value, list)}
            file.write(json.dumps(row, ensure_ascii=False) + "\n")
