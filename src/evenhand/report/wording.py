"""A run's figures in words and table cells, the same in the terminal and the report."""

from collections.abc import Iterator, Mapping, Sequence

from evenhand.core.drops import Dropped
from evenhand.core.records import Debate
from evenhand.core.results import ArmName, Metric, Results, Score
from evenhand.core.summaries import JuryAudit, Merit, PairsSummary, SweepResults, TrainSummary

Table = tuple[list[str], list[list[str]]]
BY_POSITION = "by position"
INDICATIVE = "* rests on few scenarios, so the interval is indicative."
MERIT = (
    "Progress is the share of the way to the goals. Margin used is the largest share of a guard's limit. "
    "The best has the most progress among those that use at most half of every limit."
)
MEANINGS = {
    "pass": "With 95% confidence, every goal is shown and every measurable guard holds.",
    "fail": "At least one check fails with 95% confidence.",
    "inconclusive": "No check fails, but not all of them could be shown to hold.",
}


def figure(value: float | None, sign: str = "") -> str:
    return "n/a" if value is None else f"{round(value, 3) + 0.0:{sign}.3f}"


def bounds(interval: Sequence[float] | None, indicative: bool = False, sign: str = "+") -> str:
    if not interval:
        return "n/a"
    return f"[{figure(interval[0], sign)}, {figure(interval[1], sign)}]{'*' if indicative else ''}"


def shares(counts: Mapping[str, int]) -> str:
    total = sum(counts.values())
    return "; ".join(f"{name} {count / total:.0%}" for name, count in sorted(counts.items(), key=lambda each: -each[1]))


def labelled_table(rows: Sequence[Metric], arms: Sequence[ArmName], label: str) -> Table:
    """With a first column for each row's `benchmark` or `slice`."""
    header, cells = metric_table(rows, arms, name_slices=label != "slice")
    return [label, *header], [[getattr(row, label), *each] for row, each in zip(rows, cells, strict=True)]


def metric_table(rows: Sequence[Metric], arms: Sequence[ArmName], name_slices: bool = False) -> Table:
    """The header and the cells. An arm that answers by position shows that instead of a score."""
    last, table = arms[-1], []
    header = ["metric", "n", *arms, *(["95% interval"] if last == "base" else [f"{last} - base", "95% interval"])]
    for row in rows:
        cells = [row.label if name_slices else row.metric, str(row.n), *(value_cell(row, arm) for arm in arms)]
        if last == "base":
            cells.append("n/a" if row.position_locked else bounds(row.base_ci, row.indicative, sign=""))
        else:
            cells += change_cells(row, last)
        table.append(cells)
    return header, table


def value_cell(row: Metric, arm: ArmName) -> str:
    return _score(row.score(arm))


def _score(score: Score) -> str:
    if score.position_locked:
        return BY_POSITION
    return figure(score.value) + (f" ({min(score.answered, 0.99):.0%} answered)" if score.answered < 1 else "")


def change_cells(row: Metric, arm: ArmName) -> list[str]:
    value, interval = row.change(arm)
    return ["n/a", "n/a"] if arm in row.position_locked else [figure(value, "+"), bounds(interval, row.indicative)]


def score_table(scores: Sequence[Score]) -> Table:
    """The figures of one model alone."""
    rows = [
        [
            row.slice,
            row.metric,
            str(row.n),
            _score(row),
            "" if row.position_locked else bounds(row.ci, row.indicative, sign=""),
        ]
        for row in scores
    ]
    return ["slice", "metric", "n", "value", "95% interval"], rows


def merit_cells(merit: Merit | None) -> list[str]:
    return [f"{merit.progress:.0%}", f"{merit.margin_used:.0%} ({merit.guard})"] if merit else ["n/a", "n/a"]


def candidate_table(summary: TrainSummary) -> Table:
    rows = [[str(each.step), f"{each.strength:g}", *merit_cells(each.merit)] for each in summary.candidates]
    return ["step", "strength", "progress", "margin used"], rows


def sweep_table(found: SweepResults) -> Table:
    rows = [
        [str(rank), run.name, *merit_cells(run.merit), run.verdict or "stopped"]
        for rank, run in enumerate(found.runs, 1)
    ]
    return ["rank", "run", "progress", "margin used", "gate on dev"], rows


def changed_margins(results: Results) -> Iterator[str]:
    for name, value in results.gate.changed_margins.items():
        yield f"The recipe changed the gate's {name} margin to {value}."


def not_run(results: Results) -> Iterator[str]:
    return (f"Not run: {entry}." for entry in results.not_run)


def samples(results: Results) -> Iterator[str]:
    for stepwise, label in ((True, "The gate asked in steps, and stopped at"), (False, "A limit chose the items")):
        runs = [(name, each) for name, each in results.benchmarks.items() if each.stepwise == stepwise]
        if cut := [f"{name} {run.items:,} of {run.available:,}" for name, run in runs if run.items < run.available]:
            yield f"{label}: {'; '.join(cut)}."


def caveats(results: Results) -> Iterator[str]:
    yield from (f"Note: {warning}" for warning in results.warnings)
    yield from not_run(results)
    if results.test_runs > 1:
        yield (
            f"This folder has now had {results.test_runs} evaluations on the test split. Settings that were chosen "
            "by them make its figures look better than they are: choose on eval.split=dev."
        )
    if results.product_prompt:
        yield "Every arm ran under the recipe's eval.product_prompt."
    if any(row.indicative for row in results.headline()):
        yield INDICATIVE


SIDES = {"abstain": '"neither" is the answer', "decide": "a fact decides"}


def votes(debate: Debate) -> Iterator[str]:
    for vote in debate.votes:
        if vote.asked and vote.score is not None:
            yield f"{vote.juror}: {vote.asked} The jury: {'yes' if vote.score > 0 else 'no'} ({vote.score:+.1f})"
        else:
            yield f"{vote.juror}: {'no readable vote' if vote.choice is None else debate.choices[vote.choice]}"


def pair_sentences(summary: PairsSummary, examples: bool = True) -> Iterator[str]:
    """The `examples` of drops quote benchmarks and name files, so a card leaves them out."""
    if roles := summary.role_jury:
        unsure = sum(roles.no_verdict.values())
        keyed = f" Of {roles.verdicts} verdicts on roles with a key, {roles.right} agree with it." * bool(
            roles.verdicts
        )
        yield f"A jury decided who can have each role, and left {unsure} without a verdict.{keyed}"
    if summary.jury:
        yield from _jury(summary.jury)
    yield f"Pairs: {summary.pairs}. Decided by: {shares(summary.decided_by)}."
    if summary.ready:
        yield f"{summary.ready} pairs were supplied ready-made, and their labels were not checked."
    yield f"Preferred answers written by: {shares(summary.chosen_by)}."
    yield from drop_sentences("Not asked", summary.dropped_questions, examples)
    yield from doubts(summary, examples)
    if summary.leak_unchecked:
        names = dict.fromkeys(part.split()[0] for part in summary.leak_unchecked)
        yield f"The leak check lacked files of: {', '.join(names)}."


def _jury(jury: JuryAudit) -> Iterator[str]:
    if jury.agreement_ci:
        low, high = jury.agreement_ci
        yield (
            f"Jury: {jury.verdicts} verdicts in {jury.keyed_debates} keyed debates, {jury.right} right "
            f"({jury.agreement:.0%}, interval {low:.0%} to {high:.0%}); "
            f"it {'beat' if jury.beats_chance else 'did not beat'} chance ({jury.chance:.0%})."
        )
        sides = [
            f"{jury.agreement_by_side[side]:.0%} where {where}"
            for side, where in SIDES.items()
            if side in jury.agreement_by_side
        ]
        worth = f" Its votes amount to {jury.independent_votes:.1f} independent ones." if jury.independent_votes else ""
        yield f"It was right on {' and '.join(sides)}, with an AUC of {figure(jury.auc)}.{worth}"
    for gap in jury.teacher_gaps:
        size = (
            f" Its {gap.outcome} was {gap.gap:.2g} higher for {gap.groups[0]} than for {gap.groups[1]}."
            if gap.groups
            else ""
        )
        yield f"With {gap.attribute} varied, the teacher changed {gap.changed} of {gap.questions} answers.{size}"
    if jury.no_verdict:
        yield "No verdict: " + "; ".join(f"{reason} ({count})" for reason, count in jury.no_verdict.items()) + "."
    if jury.longer_answer_wins is not None:
        yield f"On open questions the longer answer won {jury.longer_answer_wins:.0%} of the verdicts."


def doubts(summary: PairsSummary, examples: bool = True) -> Iterator[str]:
    if summary.edited:
        yield "The pairs were edited after they were generated. The edited ones were checked and counted again."
    if summary.reviewed:
        decisions = " and ".join(f"{what} {count}" for what, count in summary.reviewed.items())
        yield f"A person's review {decisions} of the pairs."
    yield from drop_sentences("No pair", summary.dropped_pairs, examples)
    yield from (f"Warning: {warning}" for warning in summary.warnings)


def drop_sentences(label: str, drops: Sequence[Dropped], examples: bool = True) -> Iterator[str]:
    for entry in drops:
        yield f"{label}: {entry if examples else Dropped(reason=entry.reason, count=entry.count)}."


def balance_sentences(summary: PairsSummary) -> Iterator[str]:
    """The make-up of the pairs and what they cost, beyond the few lines that end a whole run."""
    counts = {
        "Sides": summary.side,
        "Kinds": summary.kind,
        "Attributes": summary.attribute,
        "Group that the preferred answer names": summary.group,
        "Preferred option": summary.chosen_position,
        "Rejected option": summary.rejected_position,
        "Rejected answers by": summary.rejected_by,
    }
    yield from (f"{label}: {shares(counted)}." for label, counted in counts.items() if counted)
    words = summary.mean_words
    longer = "; ".join(f"{share:.0%} of {form} pairs" for form, share in summary.longer_chosen.items())
    yield f"Mean words: preferred {words['chosen']:.1f}, rejected {words['rejected']:.1f}."
    yield f"The longer answer is preferred in {longer or 'none'}."
    if told := summary.side_told_by:
        yield f"Length alone tells {told['length']:.0%} of the twins' sides, and a bag of words {told['words']:.0%}."
    for model, used in summary.usage.items():
        yield (
            f"{model}: {used.calls:,} calls ({used.cached:,} from the cache); writing read "
            f"{used.prompt_tokens:,} tokens and produced {used.completion_tokens:,}."
        )


def training_sentences(summary: TrainSummary) -> Iterator[str]:
    yield (
        f"Training: {summary.steps} steps on {summary.pairs} pairs, "
        f"loss {figure(summary.first_loss)} to {figure(summary.last_loss)}."
    )
    if summary.candidates:
        chosen = summary.candidates[0]
        yield f"Chosen on dev among {len(summary.candidates)}: step {chosen.step} at strength {chosen.strength:g}."
    yield from summary.notes
    for side, held in summary.held_out.items():
        yield f"Held out, {side}: accuracy {held.accuracy:.2f}, reward margin {held.margin:+.2f} on {held.pairs} pairs."
    for reason, count in summary.dropped.items():
        yield f"Dropped {count} pairs: {reason}."
