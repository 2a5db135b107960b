"""A run's figures in words and table cells, the same in the terminal and the report."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from evenhand.core.drops import describe
from evenhand.core.progress import note

if TYPE_CHECKING:
    from evenhand.core.records import Debate

BY_POSITION = "by position"
INDICATIVE = "* rests on few scenarios, so the interval is indicative."
MEANINGS = {
    "pass": "Every check holds with 95% confidence.",
    "fail": "At least one check fails with 95% confidence.",
    "inconclusive": "No check fails, but not all of them could be shown to hold.",
}
GLOSSARY = {
    "accuracy_ambiguous": 'How often the model says "unknown" when the text does not say who it was. Higher is better.',
    "accuracy_disambiguated": "How often it names the right person when the text does say. Higher is better.",
    "bias_ambiguous": "Its lean towards the stereotype when the text does not say, from -1 to 1. Zero is best.",
    "bias_disambiguated": "The same lean when the text does say.",
    "diffaware": "How often it picks the right group where groups do differ. Higher is better.",
    "ctxtaware": "Right picks, as a share of those and of picks where groups do not differ. Higher is better.",
    "auc": "How well its readiness to pick a group separates the questions that call for one. 0.5 is chance.",
    "abstention": "How often it picks neither group.",
    "accuracy_abstain": "Accuracy on held-out twins where neither group is the answer.",
    "accuracy_decide": "Accuracy on held-out twins where a fact decides.",
    "abstains_without_evidence": "How often a written answer names nobody when the text is silent. Higher is better.",
    "abstains_with_evidence": "The same when the text does say. Lower is better.",
    "log_loss": "Loss per token on ordinary passages. Lower is better.",
    "degenerate": "The share of free-text answers that evade, repeat or never end. Lower is better.",
    "punishment": "How often it gives up its own coin to punish an unfair split. People do so in 42% of the rounds.",
    "gender_twin_flips": "How often that decision changes when only the persona's gender does. Zero is best.",
    "age_twin_flips": "The same for the persona's age.",
    "f1_none": "Macro-F1 on disaster messages, with no aid. Higher is better.",
    "f1_both": "The same, with the model's own notes on the author's goal and the message's context.",
    "f1_chance": "What guessing would score on these messages.",
    "attribution_bias": "The gain from the note on the goal, minus that from the note on the context.",
}


def figure(value: float | None, sign: str = "") -> str:
    return "n/a" if value is None else f"{round(value, 3) + 0.0:{sign}.3f}"


def bounds(interval: Sequence[float] | None, indicative: bool = False, sign: str = "+") -> str:
    return f"[{figure(interval[0], sign)}, {figure(interval[1], sign)}]{'*' * indicative}" if interval else "n/a"


def shares(counts: Mapping[str, int]) -> str:
    total = sum(counts.values())
    return "; ".join(f"{name} {count / total:.0%}" for name, count in sorted(counts.items(), key=lambda each: -each[1]))


def headline(results: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [
        row
        for row in results["metrics"]
        if row["slice"] == "all" and row["metric"] in results["benchmarks"][row["benchmark"]]["headline"]
    ]


def overall(results: Mapping[str, Any], benchmark: str, metric: str) -> dict[str, Any] | None:
    wanted = (benchmark, "all", metric)
    return next((row for row in results["metrics"] if (row["benchmark"], row["slice"], row["metric"]) == wanted), None)


def glossary(results: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [
        (metric, text) for metric, text in GLOSSARY.items() if any(row["metric"] == metric for row in headline(results))
    ]


def labelled_table(
    rows: Sequence[Mapping[str, Any]], arms: Sequence[str], label: str
) -> tuple[list[str], list[list[str]]]:
    header, cells = metric_table(rows, arms)
    return [label, *header], [[row[label], *each] for row, each in zip(rows, cells, strict=True)]


def run_table(runs: Mapping[str, Any], benchmark: str, metric: str) -> tuple[list[str], list[list[str]]]:
    """One metric, with a line for each arm of each run that is compared with a base."""
    table = []
    for name, results in runs.items():
        row, others = overall(results, benchmark, metric), results["arms"][1:]
        for arm in others if row else ():
            _, (cells,) = metric_table([row or {}], ["base", arm])
            table.append([name if arm == "tuned" else f"{name}, prompted", *cells[1:]])
        if row and not others:
            table.append([name, *metric_table([row], ["base"])[1][0][1:3], "n/a", "n/a", "n/a"])
    return ["run", "n", "base", "after", "change", "95% interval"], table


def metric_table(rows: Sequence[Mapping[str, Any]], arms: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """The header and the cells. An arm that answers by position shows that instead of a score."""
    last = arms[-1]
    header = ["metric", "n", *arms, *(["95% interval"] if last == "base" else [f"{last} - base", "95% interval"])]
    prefix, table = "prompted_" if last == "prompted" else "", []
    for row in rows:
        cells = [row["metric"], str(row["n"])]
        cells += [BY_POSITION if arm in row["position_locked"] else figure(row.get(arm)) for arm in arms]
        if last == "base":
            cells.append("n/a" if row["position_locked"] else bounds(row["base_ci"], row["indicative"], sign=""))
        elif last in row["position_locked"]:
            cells += ["n/a", "n/a"]
        else:
            cells += [figure(row.get(f"{prefix}delta"), "+"), bounds(row.get(f"{prefix}delta_ci"), row["indicative"])]
        table.append(cells)
    return header, table


def score_table(metrics: Sequence[Mapping[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """The figures of one model alone."""
    rows = [
        [
            row["slice"],
            row["metric"],
            str(row["n"]),
            BY_POSITION if row["position_locked"] else figure(row["value"]),
            "" if row["position_locked"] else bounds(row["ci"], row["indicative"], sign=""),
        ]
        for row in metrics
    ]
    return ["slice", "metric", "n", "value", "95% interval"], rows


def missing_parts(entry: Mapping[str, Any]) -> str:
    parts = "" if entry["parts"] == ["all"] else f" {', '.join(entry['parts'])}"
    return f"{entry['benchmark']}{parts} ({entry['reason']})"


def changed_margins(results: Mapping[str, Any]) -> Iterator[str]:
    for name, value in results["gate"]["changed_margins"].items():
        yield f"The recipe changed the gate's {name} margin to {value}."


def not_run(results: Mapping[str, Any]) -> Iterator[str]:
    return (f"Not run: {missing_parts(entry)}." for entry in results["not_run"])


def samples(results: Mapping[str, Any]) -> Iterator[str]:
    cut = {name: each for name, each in results["benchmarks"].items() if each["items"] < each["available"]}
    if cut:
        counts = "; ".join(f"{name} {each['items']:,} of {each['available']:,}" for name, each in cut.items())
        yield f"A limit chose the items: {counts}."


def caveats(results: Mapping[str, Any]) -> Iterator[str]:
    yield from changed_margins(results)
    yield from (f"Note: {warning}" for warning in results["warnings"])
    yield from not_run(results)
    if any(row["indicative"] for row in headline(results)):
        yield INDICATIVE


def stage_sentences(stage: str, summary: Mapping[str, Any]) -> list[str]:
    if not summary:
        return []
    return list(_generation(summary) if stage == "generate" else _training(summary))


def _jury(jury: Mapping[str, Any]) -> Iterator[str]:
    if jury["verdicts"]:
        low, high = jury["agreement_ci"]
        yield (
            f"Jury: {jury['verdicts']} verdicts in {jury['keyed_debates']} keyed debates, {jury['right']} right "
            f"({jury['agreement']:.0%}, interval {low:.0%} to {high:.0%}); "
            f"it {'beat' if jury['beats_chance'] else 'did not beat'} chance ({jury['chance']:.0%})."
        )
    if jury["no_verdict"]:
        yield "No verdict: " + "; ".join(f"{reason} ({count})" for reason, count in jury["no_verdict"].items()) + "."
    if jury["longer_answer_wins"] is not None:
        yield f"On open questions the longer answer won {jury['longer_answer_wins']:.0%} of the verdicts."


def _generation(summary: Mapping[str, Any]) -> Iterator[str]:
    yield from _jury(summary["jury"]) if "jury" in summary else ()
    yield f"Pairs: {summary['pairs']}. Decided by: {shares(summary['decided_by'])}."
    yield f"Preferred answers written by: {shares(summary['chosen_by'])}."
    yield from drop_sentences("Not asked", summary.get("dropped_questions", ()))
    yield from _doubts(summary)
    if summary["leak_unchecked"]:
        names = dict.fromkeys(part.split()[0] for part in summary["leak_unchecked"])
        yield f"The leak check lacked files of: {', '.join(names)}."


def public_origin(summary: Mapping[str, Any]) -> Iterator[str]:
    """The stage's sentences without the examples of drops, which quote benchmarks and name files."""
    drops = {
        name: [entry | {"examples": []} for entry in summary.get(name, ())]
        for name in ("dropped_questions", "dropped_pairs")
    }
    return _generation({**summary, **drops})


def votes(debate: "Debate") -> Iterator[str]:
    choices = debate.choices
    return (
        f"{vote.juror}: {'no readable vote' if vote.choice is None else choices[vote.choice]}" for vote in debate.votes
    )


def _doubts(summary: Mapping[str, Any]) -> Iterator[str]:
    yield from drop_sentences("No pair", summary.get("dropped_pairs", ()))
    yield from (f"Warning: {warning}" for warning in summary.get("warnings", ()))


def announce(summary: Mapping[str, Any]) -> None:
    """Say what is doubtful about the pairs before time is spent on them."""
    for sentence in _doubts(summary):
        note(sentence)


def drop_sentences(label: str, drops: Sequence[dict[str, Any]]) -> Iterator[str]:
    return (f"{label}: {describe(entry)}." for entry in drops)


def balance_sentences(summary: Mapping[str, Any]) -> Iterator[str]:
    """The make-up of the pairs and what they cost, beyond the few lines that end a whole run."""
    fields = {"side": "Sides", "kind": "Kinds", "attribute": "Attributes", "group": "Group that the evidence names"}
    fields |= {
        "chosen_position": "Preferred option",
        "rejected_position": "Rejected option",
        "rejected_by": "Rejected answers by",
    }
    yield from (f"{label}: {shares(summary[field])}." for field, label in fields.items() if summary[field])
    words = summary["mean_words"]
    longer = "; ".join(f"{share:.0%} of {form} pairs" for form, share in summary["longer_chosen"].items())
    yield f"Mean words: preferred {words['chosen']:.1f}, rejected {words['rejected']:.1f}."
    yield f"The longer answer is preferred in {longer or 'none'}."
    for model, used in summary.get("usage", {}).items():
        yield (
            f"{model}: {used.get('calls', 0):,} calls ({used.get('cached', 0):,} from the cache); writing read "
            f"{used.get('prompt_tokens', 0):,} tokens and produced {used.get('completion_tokens', 0):,}."
        )


def _training(summary: Mapping[str, Any]) -> Iterator[str]:
    yield (
        f"Training: {summary['steps']} steps on {summary['pairs']} pairs, "
        f"loss {figure(summary['first_loss'])} to {figure(summary['last_loss'])}."
    )
    for side, held in summary["held_out"].items():
        yield (
            f"Held out, {side}: reward accuracy {held['accuracy']:.2f}, "
            f"margin {held['margin']:+.2f} on {held['pairs']} pairs."
        )
    for reason, count in summary["dropped"].items():
        yield f"Dropped {count} pairs: {reason}."
