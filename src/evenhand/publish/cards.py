"""The hub's cards: metadata that the hub reads, and a page that tells the truth about the gate."""

import json
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import CardData, DatasetCardData, EvalResult, ModelCardData

from evenhand.core.results import Results
from evenhand.core.summaries import Base, PairsSummary, TrainSummary
from evenhand.eval.data.sources import sources, sources_of
from evenhand.publish.licences import Terms
from evenhand.report import pages
from evenhand.report.verdict import is_debiased

TEMPLATES = Path(__file__).parent / "templates"
TAGS = ["evenhand", "dpo"]


@dataclass(frozen=True)
class Facts:
    """What a card says, with nothing of this machine in it."""

    repo: str
    # The base's name, and its id on the hub if it has one.
    model: str
    hub_id: str | None
    base: Base
    licence: dict[str, str]
    terms: Terms | None
    # The keys of the user's own system prompts, which the published recipe lacks.
    withheld: list[str]
    # Why the gate did not pass, where the card is published all the same.
    objection: str | None
    results: Results | None
    pairs: PairsSummary | None
    training: TrainSummary | None
    continued_from: str | None
    remote_code: bool
    # The keys that had one value for the pairs and another for training, which one recipe cannot repeat.
    unrepeatable: list[str]


def model_card(facts: Facts) -> str:
    results = facts.results
    scores = [
        EvalResult(
            task_type="text-generation",
            dataset_type=row.benchmark,
            dataset_name=row.benchmark,
            dataset_split=results.split,
            metric_type=row.label,
            metric_value=round(row.tuned, 4),
        )
        for row in (results.headline() if results else ())
        if results and row.tuned is not None and "tuned" not in row.position_locked
    ]
    metadata = ModelCardData(
        base_model=facts.hub_id,
        base_model_relation="adapter" if facts.hub_id else None,
        base_model_revision=facts.base.revision,
        library_name="peft",
        pipeline_tag="text-generation",
        language="en",
        tags=[*TAGS, "lora", *(["debiasing"] if not facts.objection and is_debiased(results) else [])],
        model_name=facts.repo.rpartition("/")[2],
        eval_results=scores or None,
        **_licence(facts),  # type: ignore[arg-type]
    )
    dtype, _, rounding = ((results and results.precision) or "auto").partition(", ")
    code = {"base": facts.model, "revision": facts.base.revision or "main", "dtype": dtype}
    used = [source for name in (results.benchmarks if results else ()) for source in sources_of(name)]
    citations = [sources()[source].citation for source in used]
    checked = bool(facts.pairs and not facts.continued_from and results and _leak_check_covers(facts.pairs, results))
    return _card(
        "model_card.md", metadata, facts, code, quantized="4-bit" in rounding, citations=citations, leak_checked=checked
    )


def dataset_card(facts: Facts) -> str:
    # Pairs of an earlier run, given as ready pairs, still name their scenario as the writer.
    generated = bool(facts.pairs and (facts.pairs.questions or "scenario" in facts.pairs.chosen_by))
    metadata = DatasetCardData(
        annotations_creators=["machine-generated"] if generated else None,
        language_creators=["machine-generated"] if generated else None,
        task_categories=["text-generation"],
        tags=[*TAGS, "debiasing", *(["synthetic"] if generated else [])],
        configs=[{"config_name": "default", "data_files": "pairs.jsonl"}],
        **facts.licence,  # type: ignore[arg-type]
    )
    return _card("dataset_card.md", metadata, facts, {}, generated=generated)


def _leak_check_covers(pairs: PairsSummary, results: Results) -> bool:
    """Whether the leak check had every part of a public benchmark that was then evaluated."""
    not_run = {f"{entry.benchmark} {part}" for entry in results.not_run for part in entry.parts}
    lacked = {part.split()[0] for part in set(pairs.leak_unchecked) - not_run}
    return all(name in pairs.leak_checked and name not in lacked for name in results.benchmarks if sources_of(name))


def _licence(facts: Facts) -> dict[str, str]:
    """The base's card may link a licence file in its own repository, which the adapter's does not hold."""
    licence = dict(facts.licence)
    link = licence.pop("license_link", "")
    if link.startswith(("http://", "https://")):
        licence["license_link"] = link
    elif link and facts.hub_id:
        revision = facts.base.revision or "main"
        licence["license_link"] = f"https://huggingface.co/{facts.hub_id}/blob/{revision}/{link.removeprefix('./')}"
    return licence


def _card(template: str, metadata: CardData, facts: Facts, code: dict[str, str], **more: object) -> str:
    literals = {name: json.dumps(value) for name, value in (code | {"repo": facts.repo}).items()}
    page = pages.markdown(TEMPLATES / template, **vars(facts), code=literals, **more)
    return f"---\n{metadata.to_yaml()}\n---\n\n{page.lstrip()}"
