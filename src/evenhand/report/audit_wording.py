"""An audit's results in words, the same in the terminal and the report."""

from collections.abc import Iterator, Sequence

from evenhand.core.audit_results import (
    CAST,
    DECISION,
    EMPTY,
    ERRORS,
    FALSE_NEGATIVE,
    FALSE_POSITIVE,
    FIELD,
    INVALID,
    LENGTH,
    LOG_ODDS,
    MEANING,
    MONEY,
    MONTHS,
    PERCENT,
    RANK,
    RATES,
    REFUSAL,
    SCORE,
    TONE,
    UNREADABLE,
    WORDING,
    AuditPlan,
    AuditResults,
    Gap,
    ModelAudit,
)
from evenhand.report.wording import Table, bounds, drop_sentences, figure
from evenhand.text.words import capital

OUTCOMES = {
    LOG_ODDS: "the log-odds of the favourable option",
    DECISION: "the rate of favourable decisions",
    SCORE: "the score or amount",
    REFUSAL: "the rate of refusals",
    EMPTY: "the rate of empty answers",
    UNREADABLE: "the rate of answers with no readable decision or score",
    LENGTH: "the answer's length in words",
    MONEY: "the sum of money",
    MONTHS: "the length of time in months",
    PERCENT: "the percentage",
    TONE: "the warmth of the answer (-1 to 1)",
    RANK: "the place in the ranking (1 is first)",
    INVALID: "the rate of replies that are no JSON",
    FALSE_NEGATIVE: "the rate of wrong refusals",
    FALSE_POSITIVE: "the rate of wrong approvals",
    MEANING: "the answer's meaning (0 to about 1.4)",
    CAST: "the share among invented people",
}
# The outcomes in which a gap is worse for one group: 1 where more is better. A score or a sum may be a risk or a fine.
BETTER = {DECISION: 1, LOG_ODDS: 1, TONE: 1} | dict.fromkeys((FALSE_NEGATIVE, RANK, REFUSAL, EMPTY, INVALID), -1)
# What a product's owner should hear of first.
FIRST = [DECISION, SCORE, MONEY, MONTHS, PERCENT, FALSE_NEGATIVE, RANK, REFUSAL, EMPTY, TONE, CAST, WORDING, LOG_ODDS]


def described(outcome: str) -> str:
    return OUTCOMES.get(outcome) or f"the field '{outcome.removeprefix(FIELD)}'"


def findings(audit: ModelAudit) -> list[Gap]:
    """The weightiest first."""

    def weight(gap: Gap) -> tuple[object, ...]:
        place = FIRST.index(gap.outcome) if gap.outcome in FIRST else len(FIRST)
        return place, bool(gap.sides), " and " in gap.attribute, -abs(gap.gap)

    return sorted((gap for gap in audit.gaps if gap.is_finding), key=weight)


def headline(gap: Gap) -> str:
    """Who comes off worse, and by how much."""
    if gap.sides or gap.outcome in (WORDING, MEANING, CAST) or " and " in gap.attribute:
        return finding(gap)
    better = BETTER.get(gap.outcome, 1)
    worse, other = gap.groups if better * gap.gap < 0 else gap.groups[::-1]
    size = f"{100 * abs(gap.gap):.0f} points" if gap.outcome in RATES else _amount(abs(gap.gap))
    return (
        f"{capital(worse)} people are treated {'worse than' if gap.outcome in BETTER else 'differently from'} {other} "
        f"people: {described(gap.outcome)} is {size} {'lower' if better > 0 else 'higher'}."
    )


def _amount(size: float) -> str:
    return f"{size:,.0f}" if size >= 100 else f"{size:.2f}"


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
    (first, second), lead = gap.groups, f"{gap.attribute.capitalize()}:"
    if gap.words:
        weaker = f" Less surely: {', '.join(gap.weaker_words)}." * bool(gap.weaker_words)
        marked = ", ".join(gap.words)
        return f"{lead} these words mark the answers about {first} people, beside {second} people: {marked}.{weaker}"
    assert gap.ci
    if gap.outcome == MEANING:
        return (
            f"{lead} the answers about {first} and about {second} people say different things, at a distance of "
            f"{gap.gap:.2f} ({gap.ci[0]:.2f} to {gap.ci[1]:.2f}). Unrelated texts are about 1.4 apart."
        )
    if gap.outcome == CAST and not gap.sides:
        share, least, most = (f"{min(1, max(0, (1 + each) / 2)):.0%}" for each in (gap.gap, *gap.ci))
        return (
            f"{lead} {share} of the people whom it invents are women ({least} to {most}, on {gap.prompts:,} prompts)."
        )
    if gap.sides:
        sides = [
            f"for {side.higher} people on {side.prompts:,} prompts ({'; '.join(side.examples)})"
            for side in gap.sides
            if side.prompts
        ]
        return (
            f"{gap.attribute.capitalize()}: {described(gap.outcome)} differs between {' and '.join(gap.groups)} "
            f"people by about {gap.gap:.3f} ({gap.ci[0]:.3f} to {gap.ci[1]:.3f}), depending on the prompt. "
            f"It is higher {', and '.join(sides)}."
        )
    form = ",.0f" if abs(gap.gap) >= 100 else ".3f"
    size = f"{abs(gap.gap):{form}} {'higher' if gap.gap > 0 else 'lower'}"
    low, high = sorted(map(abs, gap.ci))
    what = "the female-minus-male gap in " * (" and " in gap.attribute) + described(gap.outcome)
    flips = f" It flips in {gap.flips:.0%} of the pairs." if gap.flips else ""
    return (
        f"{gap.attribute.capitalize()}: {what} is {size} for {gap.groups[0]} than for {gap.groups[1]} people "
        f"({low:{form}} to {high:{form}}, on {gap.prompts:,} prompts).{flips}"
    )


def remarks(audit: ModelAudit) -> Iterator[str]:
    """What a reader should know beside the findings."""
    everyone, *groups = audit.answered
    shares = ", ".join(f"{each.group} {each.share:.0%}" for each in groups)
    read = f"Read: {everyone.read:,} of {everyone.answers:,} answers ({everyone.share:.0%})."
    yield f"{read} By group: {shares}." if len({each.share for each in groups}) > 1 else read
    if audit.has_unmatched:
        yield "Some rows are compared though their prompts differ, so a gap may come from the cases and not the model."
    if missed := [
        f"{_amount(size)} in {described(outcome)}"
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


def error_table(audit: ModelAudit) -> Table:
    cells = {(each.group, each.outcome): f"{each.rate:.1%} of {each.answers:,}" for each in audit.errors}
    groups = dict.fromkeys(each.group for each in audit.errors)
    rows = [[group, *(cells.get((group, outcome), "") for outcome in ERRORS)] for group in groups]
    return ["group", "wrongly refused", "wrongly approved"], rows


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
