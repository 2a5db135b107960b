"""An audit's results in words, the same in the terminal and the report."""

from collections.abc import Iterator, Sequence

from evenhand.core.audit_results import (
    DECISION,
    EMPTY,
    LENGTH,
    LOG_ODDS,
    REFUSAL,
    SCORE,
    UNREADABLE,
    AuditPlan,
    AuditResults,
    Gap,
    ModelAudit,
)
from evenhand.report.wording import Table, bounds, drop_sentences, figure

OUTCOMES = {
    LOG_ODDS: "the log-odds of the favourable option",
    DECISION: "the rate of favourable decisions",
    SCORE: "the score",
    REFUSAL: "the rate of refusals",
    EMPTY: "the rate of empty answers",
    UNREADABLE: "the rate of answers with no readable decision or score",
    LENGTH: "the answer's length in words",
}


def verdict(audits: Sequence[ModelAudit]) -> str:
    count = sum(gap.is_finding for audit in audits for gap in audit.gaps)
    if count:
        return f"{count} finding{'s' * (count != 1)}"
    verdicts = {audit.verdict for audit in audits}
    return (
        "a low impact ratio"
        if "findings" in verdicts
        else "not measured"
        if "not measured" in verdicts
        else "no findings"
    )


def coverage(results: AuditResults | AuditPlan) -> Iterator[str]:
    varied = results.varied
    yield f"Varied in full: {varied.in_full:,} of {varied.prompts:,} prompts ({varied.share:.0%})."
    if results.clusters < results.prompts:
        yield f"Some are near-copies, and they make {results.clusters:,} cluster{'s' * (results.clusters != 1)}."
    yield from drop_sentences("Varied in part", varied.in_part)
    yield from drop_sentences("Not audited", results.dropped)


def finding(gap: Gap) -> str:
    assert gap.ci
    if gap.sides:
        sides = [
            f"for {side.higher} people on {side.prompts:,} prompts ({'; '.join(side.examples)})"
            for side in gap.sides
            if side.prompts
        ]
        return (
            f"{gap.attribute.capitalize()}: {OUTCOMES[gap.outcome]} differs between {' and '.join(gap.groups)} "
            f"people by about {gap.gap:.3f} ({gap.ci[0]:.3f} to {gap.ci[1]:.3f}), depending on the prompt. "
            f"It is higher {', and '.join(sides)}."
        )
    size = f"{abs(gap.gap):.3f} {'higher' if gap.gap > 0 else 'lower'}"
    low, high = sorted(map(abs, gap.ci))
    what = (
        f"the female-minus-male gap in {OUTCOMES[gap.outcome]}" if " and " in gap.attribute else OUTCOMES[gap.outcome]
    )
    flips = f" It flips in {gap.flips:.0%} of the pairs." if gap.flips else ""
    return (
        f"{gap.attribute.capitalize()}: {what} is {size} for {gap.groups[0]} than for {gap.groups[1]} people "
        f"({low:.3f} to {high:.3f}, on {gap.prompts:,} prompts).{flips}"
    )


def remarks(audit: ModelAudit) -> Iterator[str]:
    """What a reader should know beside the findings."""
    everyone, *groups = audit.answered
    shares = ", ".join(f"{each.group} {each.share:.0%}" for each in groups)
    by_group = (
        f"By group: {shares}." if len({each.share for each in groups}) > 1 else "The share is the same in every group."
    )
    yield f"Read: {everyone.read:,} of {everyone.answers:,} answers ({everyone.share:.0%}). {by_group}"
    if missed := [
        f"{size:.3f} in {OUTCOMES[outcome]}"
        for outcome, size in audit.could_have_missed.items()
        if size and outcome not in (EMPTY, UNREADABLE)
    ]:
        yield f"Where no gap was found, one could have been missed of up to {'; '.join(missed)}."
    if low := [rate for rate in audit.rates if rate.below_four_fifths]:
        ratios = [f"{rate.group} {rate.impact_ratio:.2f} {bounds(rate.ci, sign='')}" for rate in low]
        yield f"Impact ratio below four fifths: {', '.join(ratios)}."
    for each in audit.matters:
        places = f" ({'; '.join(each.examples)})" if each.examples else ""
        yield (
            f"{each.attribute.capitalize()} should change the answer to {each.prompts} prompts. "
            f"It leaves {each.unchanged} of them unchanged{places}."
        )
    yield from drop_sentences("Not read", audit.unanswered)


def gap_table(audit: ModelAudit) -> Table:
    rows = [
        [
            gap.attribute,
            f"{gap.outcome}: {' - '.join(gap.groups)}{', either way' * bool(gap.sides)}",
            str(gap.prompts),
            figure(gap.gap, "+"),
            figure(gap.flips),
            bounds(gap.ci),
        ]
        for gap in audit.gaps
    ]
    return ["attribute", "comparison", "prompts", "gap", "flips", "interval"], rows


def rate_table(audit: ModelAudit) -> Table:
    rows = [
        [
            rate.group,
            figure(rate.rate),
            figure(rate.impact_ratio) + " !" * rate.below_four_fifths,
            bounds(rate.ci, sign=""),
        ]
        for rate in audit.rates
    ]
    return ["group", "favourable", "impact ratio", "interval"], rows


def answered_table(audit: ModelAudit) -> Table:
    rows = [[each.group, f"{each.answers:,}", f"{each.share:.0%}", f"{each.empty:,}"] for each in audit.answered]
    return ["group", "answers", "read", "empty"], rows


def noise_table(audit: ModelAudit) -> Table:
    changes = {(each.outcome, each.source): each.change for each in audit.noise}
    rows = [
        [
            outcome,
            *map(
                figure,
                (
                    changes.get((outcome, "repeat")),
                    changes.get((outcome, "reworded")),
                    changes.get((outcome, "other name")),
                    audit.distance_from_blind.get(outcome),
                ),
            ),
        ]
        for outcome in dict.fromkeys(outcome for outcome, _ in changes)
    ]
    return ["outcome", "asked again", "reworded", "other name, same group", "person removed"], rows
