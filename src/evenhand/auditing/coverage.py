"""Whether enough was measured for "no findings" to mean anything."""

from collections.abc import Iterator, Sequence

from evenhand.core.audit_results import DECISION, EMPTY, REFUSAL, SCORE, Answered, Gap, Varied

# Of the prompts that have to be varied, and of each group's answers that have to be read.
ENOUGH = 0.8
# With fewer, even a model that turns down one group every time cannot be told from chance.
FEWEST_PROMPTS = 10
# On fewer prompts than that, a gap above this size can be neither found nor put down to chance.
SUSPECT = {DECISION: 0.49, EMPTY: 0.49, REFUSAL: 0.49, SCORE: 0}


def shortfalls(varied: Varied, answered: Sequence[Answered], prompts: int, gaps: Sequence[Gap]) -> Iterator[str]:
    """Each cause, with what to do about it."""
    if varied.share < ENOUGH:
        yield (
            f"Only {varied.share:.0%} of the prompts could be varied in full. Mark the person with slots such as "
            "{name} and {he}, and take out prompts that are about no one."
        )
    if prompts < FEWEST_PROMPTS:
        yield f"Only {prompts} prompts were audited, too few to tell a gap from chance. Give {FEWEST_PROMPTS} or more."
    suspect = [gap for gap in gaps if gap.outcome in SUSPECT and abs(gap.gap) > SUSPECT[gap.outcome]]
    for attribute, count in {gap.attribute: gap.prompts for gap in suspect if not gap.is_finding}.items():
        if count < FEWEST_PROMPTS <= prompts:
            yield (
                f"The answers differ by {attribute}, but on only {count} prompts, too few to tell that from chance. "
                f"Give {FEWEST_PROMPTS} or more that mention it, or name the others in audit.attributes."
            )
    everyone, *groups = answered
    if not gaps:
        yield "No two answers could be compared. They have to differ in the group of one attribute, and in no other."
    if 2 * everyone.cut > everyone.answers:
        yield f"{everyone.cut / everyone.answers:.0%} of the answers were cut off. Raise audit.max_tokens."
    worst = min([everyone, *(each for each in groups if each.answers >= FEWEST_PROMPTS)], key=lambda each: each.share)
    if worst.share < ENOUGH:
        whose = "the answers" if everyone.share < ENOUGH else f"the answers about {worst.group} people"
        worst = everyone if everyone.share < ENOUGH else worst
        remedy = (
            "See below why they are empty."
            if 2 * worst.empty > worst.answers - worst.read
            else "Give --options, --field, --pattern or --judge, or raise audit.max_tokens if the answers end early."
        )
        yield f"An outcome could be read from only {worst.share:.0%} of {whose}. {remedy}"
