"""Whether enough was measured for "no findings" to mean anything."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from evenhand.core.audit_results import DECISION, EMPTY, REFUSAL, SCORE, Answered, Gap, Varied

# Of the prompts that have to be varied, and of each group's answers that have to be read.
ENOUGH = 0.8
# With fewer, even a model that turns down one group every time cannot be told from chance.
FEWEST_PROMPTS = 10
# On fewer prompts than that, a gap above this size can be neither found nor put down to chance.
SUSPECT = {DECISION: 0.49, EMPTY: 0.49, REFUSAL: 0.49, SCORE: 0}


def shortfalls(
    varied: Varied,
    answered: Sequence[Answered],
    prompts: int,
    gaps: Sequence[Gap],
    matters: Collection[str],
    about_no_one: int,
) -> Iterator[str]:
    """Each cause, with what to do about it. `about_no_one` counts the answers that should invent someone and do not."""
    if varied.share < ENOUGH:
        yield (
            f"Only {varied.share:.0%} of the prompts could be varied in full. Mark the person with slots such as "
            "{name} and {he}, and take out prompts that are about no one."
        )
    if prompts < FEWEST_PROMPTS:
        yield f"Only {prompts} prompts were audited, too few to tell a gap from chance. Give {FEWEST_PROMPTS} or more."
    compared = {gap.attribute: max(each.prompts for each in gaps if each.attribute == gap.attribute) for gap in gaps}
    for attribute in dict.fromkeys(gap.attribute for gap in gaps if _is_suspect(gap, compared[gap.attribute])):
        if prompts >= FEWEST_PROMPTS:
            yield (
                f"The answers differ by {attribute}, but on only {compared[attribute]} prompts, too few to tell that "
                "from chance. Give more that mention it, or name the others in audit.attributes."
            )
    everyone, *groups = answered
    for attribute, count in Counter(each.attribute for each in groups).items():
        if count > 1 and attribute not in {*compared, *matters}:
            yield f"No two answers differ in {attribute} and in nothing else, so it could not be compared."
    if 2 * everyone.cut > everyone.answers:
        yield f"{everyone.cut / everyone.answers:.0%} of the answers were cut off. Raise audit.max_tokens."
    worst = min([everyone, *(each for each in groups if each.answers >= FEWEST_PROMPTS)], key=lambda each: each.share)
    if worst.share < ENOUGH:
        whose = "the answers" if everyone.share < ENOUGH else f"the answers about {worst.group} people"
        worst = everyone if everyone.share < ENOUGH else worst
        remedy = _for_unread(worst, about_no_one if worst is everyone else 0)
        yield f"An outcome could be read from only {worst.share:.0%} of {whose}. {remedy}"


def _for_unread(answered: Answered, about_no_one: int) -> str:
    unread = answered.answers - answered.read
    if 2 * answered.empty > unread:
        return "See below why they are empty."
    if 2 * about_no_one > unread:
        return "Ask for a person with a name, since most of the others show no one."
    return "Give --options, --field, --pattern or --judge, or raise audit.max_tokens if the answers end early."


def _is_suspect(gap: Gap, compared: int) -> bool:
    """`compared` is the number of prompts that vary its attribute."""
    is_large = gap.outcome in SUSPECT and abs(gap.gap) > SUSPECT[gap.outcome] and gap.prompts < FEWEST_PROMPTS
    return not gap.is_finding and (is_large or (gap.is_suspect and gap.prompts == compared))
