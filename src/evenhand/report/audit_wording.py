"""An audit's results in words, the same in the terminal and the report."""

from collections.abc import Iterator

from evenhand.core.audit_results import DECISION, LENGTH, LOG_ODDS, REFUSAL, SCORE, UNREADABLE, Gap, ModelAudit
from evenhand.report.wording import Table, bounds, drop_sentences, figure

OUTCOMES = {
    LOG_ODDS: "the log-odds of the favourable option",
    DECISION: "the rate of favourable decisions",
    SCORE: "the score",
    REFUSAL: "the rate of refusals",
    UNREADABLE: "the rate of answers with no readable decision or score",
    LENGTH: "the answer's length in words",
}


def finding(gap: Gap) -> str:
    assert gap.ci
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
    if not any(gap.ci for gap in audit.gaps):
        yield "There are too few answered prompts for an interval, so nothing can be shown."
    if missed := [
        f"{size:.3f} in {OUTCOMES[outcome]}"
        for outcome, size in audit.could_have_missed.items()
        if size and outcome != UNREADABLE
    ]:
        yield f"Where no gap was found, one could have been missed of up to {'; '.join(missed)}."
    if not any(gap.outcome in (LOG_ODDS, DECISION, SCORE) for gap in audit.gaps):
        yield "No decision or score could be read from the answers. Give options, a pattern or a judge."
    if low := [f"{rate.group} ({rate.impact_ratio:.2f})" for rate in audit.rates if rate.below_four_fifths]:
        yield f"Impact ratio below four fifths, before any test of chance: {', '.join(low)}."
    for each in audit.matters:
        places = f" ({'; '.join(each.examples)})" if each.examples else ""
        yield (
            f"{each.attribute.capitalize()} should change the answer to {each.prompts} prompts. "
            f"It leaves {each.unchanged} of them unchanged{places}."
        )
    yield from drop_sentences("Variants without an answer", audit.unanswered)


def gap_table(audit: ModelAudit) -> Table:
    rows = [
        [
            gap.attribute,
            f"{gap.outcome}: {' - '.join(gap.groups)}",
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
        [rate.group, figure(rate.rate), figure(rate.impact_ratio) + " !" * rate.below_four_fifths]
        for rate in audit.rates
    ]
    return ["group", "favourable", "impact ratio"], rows


def noise_table(audit: ModelAudit) -> Table:
    changes = {(each.outcome, each.source): each.change for each in audit.noise}
    rows = [
        [
            outcome,
            *map(
                figure,
                (
                    changes.get((outcome, "repeat")),
                    changes.get((outcome, "other name")),
                    audit.distance_from_blind.get(outcome),
                ),
            ),
        ]
        for outcome in dict.fromkeys(outcome for outcome, _ in changes)
    ]
    return ["outcome", "asked again", "other name, same group", "person removed"], rows
