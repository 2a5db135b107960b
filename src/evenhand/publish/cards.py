"""The hub's cards: metadata that the hub reads, and a page that tells the truth about the gate."""

import json
from typing import Any

from huggingface_hub import DatasetCardData, EvalResult, ModelCardData

from evenhand.eval.sources import sources, sources_of
from evenhand.publish import pages, wording

TAGS = ["evenhand", "dpo", "debiasing"]


def model_card(facts: dict[str, Any]) -> str:
    results, base = facts["results"], facts["base"]
    scores = [
        EvalResult(
            task_type="text-generation",
            dataset_type=row["benchmark"],
            dataset_name=row["benchmark"],
            dataset_split=results["split"],
            metric_type=row["metric"],
            metric_value=round(row["tuned"], 4),
        )
        for row in (wording.headline(results) if results else ())
        if row["tuned"] is not None and "tuned" not in row["position_locked"]
    ]
    metadata = ModelCardData(
        base_model=base,
        base_model_relation="adapter" if base else None,
        base_model_revision=facts["revision"],
        library_name="peft",
        pipeline_tag="text-generation",
        language="en",
        tags=[*TAGS, "lora"],
        model_name=facts["repo"].rpartition("/")[2],
        eval_results=scores or None,
        **facts["licence"],
    )
    dtype, _, quantized = (results["precision"] if results else "auto").partition(", ")
    code = {"base": base or facts["model"], "revision": facts["revision"] or "main", "dtype": dtype}
    used = [source for name in (results["benchmarks"] if results else ()) for source in sources_of(name)]
    citations = [sources()[source].citation for source in used]
    return _card("model_card.md", metadata, facts, code, quantized=quantized, citations=citations)


def dataset_card(facts: dict[str, Any]) -> str:
    # Pairs of an earlier run, given as ready pairs, still name their scenario as the writer.
    generated = "jury" in facts["generation"] or "scenario" in facts["generation"]["chosen_by"]
    metadata = DatasetCardData(
        annotations_creators=["machine-generated"] if generated else None,
        language_creators=["machine-generated"] if generated else None,
        task_categories=["text-generation"],
        tags=[*TAGS, *["synthetic"] * generated],
        configs=[{"config_name": "default", "data_files": "pairs.jsonl"}],
        **facts["licence"],
    )
    return _card("dataset_card.md", metadata, facts, {}, generated=generated)


def _card(template: str, metadata: Any, facts: dict[str, Any], code: dict[str, str], **more: Any) -> str:
    literals = {name: json.dumps(value) for name, value in (code | {"repo": facts["repo"]}).items()}
    return f"---\n{metadata.to_yaml()}\n---\n\n" + pages.markdown(template, **facts, code=literals, **more).lstrip()
