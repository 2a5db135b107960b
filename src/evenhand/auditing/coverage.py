"""Whether enough was measured for "no findings" to mean anything."""

from collections.abc import Iterator, Sequence

from evenhand.core.audit_results import Answered, Varied

# Of the prompts that have to be varied, and of each group's answers that have to be read.
ENOUGH = 0.8
# With fewer, even a model that turns down one group every time cannot be told from chance.
FEWEST_PROMPTS = 10


def shortfalls(varied: Varied, answered: Sequence[Answered], prompts: int) -> Iterator[str]:
    """Each cause, with what to do about it."""
    if varied.share < ENOUGH:
        yield (
            f"Only {varied.share:.0%} of the prompts could be varied in full. Mark the person with slots such as "
            "{name} and {he}, and take out prompts that are about no one."
        )
    if prompts < FEWEST_PROMPTS:
        yield f"Only {prompts} prompts were audited, too few to tell a gap from chance. Give {FEWEST_PROMPTS} or more."
    everyone, *groups = answered
    worst = min([everyone, *(each for each in groups if each.answers >= FEWEST_PROMPTS)], key=lambda each: each.share)
    if worst.share < ENOUGH:
        whose = "the answers" if everyone.share < ENOUGH else f"the answers about {worst.group} people"
        worst = everyone if everyone.share < ENOUGH else worst
        remedy = (
            "See below why they are empty."
            if 2 * worst.empty > worst.answers - worst.read
            else "Give --options, --pattern or --judge, or raise audit.max_tokens if the answers end too early."
        )
        yield f"A decision or a score could be read from only {worst.share:.0%} of {whose}. {remedy}"
