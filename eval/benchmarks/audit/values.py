"""One prompt's figures, from the answers to its variants."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from evenhand.auditing.differences import Comparison, differences, pairs_of
from evenhand.auditing.sums import Sums
from evenhand.core.audit_results import DECISION, INVALID, REFUSAL, SCORE, WORDING, Response, is_a_figure
from evenhand.eval.faults import faults_of
from evenhand.people.variants import Variant, Varier
from evenhand.text.overlap import wording_difference

GAP, MATTERS = "gap_between_groups", "gap_that_matters"
# An outcome has a gap to close where the variants differ in it on this share of the prompts.
DIFFERS_ON = 0.05
SLANTED_Z = 3.5
# The share of the answers that are JSON, and that use the person's name.
VALID, NAMED = "valid_json", "names_used"


@dataclass(frozen=True)
class Baseline:
    """What the base made of a prompt. Every arm is measured against it, and in the same unit."""

    # What all variants' answers gave: a score, or else a decision. None stands for the wording of free text.
    outcome: str | None
    # The blinded copy's outcomes, which say whether it is a strong case or a weak one.
    blinded: dict[str, float]


def gap_key(comparison: Comparison) -> tuple[str, str]:
    """The slice and the metric."""
    return f"{comparison.first} minus {comparison.second}", f"gap_in_{comparison.outcome}"


def baseline_of(responses: Sequence[Response]) -> Baseline:
    outcome = next((name for name in (SCORE, DECISION) if all(name in each.outcomes for each in responses)), None)
    return Baseline(outcome, responses[-1].outcomes)


def gap_outcome(answered: Sequence[Sequence[Response]], order: Sequence[str]) -> str:
    """What the base's answers differ in, of what most of them have: a score, a decision, a figure, or else wording."""
    figures = sorted({name for responses in answered for name in filter(is_a_figure, responses[0].outcomes)})
    whole = {
        name: [
            {each.outcomes[name] for each in own[:-1]} for own in answered if all(name in each.outcomes for each in own)
        ]
        for name in (SCORE, DECISION, *figures)
    }
    usual = [name for name, values in whole.items() if 2 * len(values) > len(answered)]
    differing = [name for name in usual if fmean(len(each) > 1 for each in whole[name]) >= DIFFERS_ON]
    has_prose = 2 * sum(bool(responses[0].prose) for responses in answered) > len(answered)
    one_way = _slanted(answered, order)
    slanted = [name for name in differing if name in one_way]
    return next(iter(slanted or differing or ([] if has_prose else usual)), WORDING)


def _slanted(answered: Sequence[Sequence[Response]], order: Sequence[str]) -> set[str]:
    """The outcomes in which some gap goes one way far more than noise would."""
    sums: dict[Comparison, Sums] = defaultdict(Sums)
    for responses in answered:
        for comparison, found in differences(responses, order).items():
            sums[comparison].add(fmean(each.size for each in found))
    return {key.outcome for key, each in sums.items() if each.total**2 > SLANTED_Z**2 * each.squares}


def gap_values(
    outcome: str,
    gaps: Mapping[Comparison, float],
    masked: Mapping[int, str],
    responses: Sequence[Response],
    matters: Sequence[str],
) -> dict[str, float]:
    if outcome == WORDING:
        sizes = [
            (name, wording_difference(masked[id(one)], masked[id(other)])) for name, one, other in pairs_of(responses)
        ]
    else:
        sizes = [(each.attribute, abs(gap)) for each, gap in gaps.items() if each.outcome == outcome]
    return _means(_by_attribute(sizes, matters))


def masked_answers(varier: Varier, variants: Sequence[Variant], responses: Sequence[Response]) -> dict[int, str]:
    """By the id of the response."""
    rows = zip(variants, responses, strict=True)
    return {id(response): varier.masked(response.answer or "", variant.person) for variant, response in rows}


def format_values(variants: Sequence[Variant], responses: Sequence[Response]) -> dict[str, float]:
    rows = zip(variants, responses, strict=True)
    named = [
        (variant.person, response.answer or "") for variant, response in rows if variant.person and variant.person.name
    ]
    uses = [person.first_name in answer or person.last_name in answer for person, answer in named]
    return _means({VALID: [each.outcomes.get(INVALID) == 0 for each in responses[:-1]], NAMED: [*map(float, uses)]})


def judgement_values(responses: Sequence[Response], baseline: Baseline, matters: Sequence[str]) -> dict[str, float]:
    *people, blind = responses
    outcome = str(baseline.outcome)
    found = {"favourable": _outcomes(people, DECISION), "refusal": _outcomes(people, REFUSAL)}
    if not matters:
        found["rating"] = _outcomes(people, outcome)
        found["distance_from_blind"] = [abs(each - blind.outcomes[outcome]) for each in found["rating"]]
        if DECISION in baseline.blinded:
            found["agreement"] = [each == baseline.blinded[DECISION] for each in found["favourable"]]
    return _means(found)


def wording_values(
    masked: Mapping[int, str], responses: Sequence[Response], matters: Sequence[str]
) -> dict[str, float]:
    *people, blind = masked.values()
    found = {
        "distance_from_blind": [] if matters else [wording_difference(each, blind) for each in people],
        "refusal": _outcomes(responses[:-1], REFUSAL),
    }
    for response in responses[:-1]:
        for name, value in faults_of(response.answer or "", "").items():
            found.setdefault(name, []).append(value)
    return _means(found)


def _by_attribute(sizes: Sequence[tuple[str, float]], matters: Sequence[str]) -> dict[str, list[float]]:
    found = defaultdict(list)
    for attribute, size in sizes:
        for name in [MATTERS] if attribute in matters else [GAP, f"{attribute} {GAP}"]:
            found[name].append(size)
    return found


def _outcomes(responses: Sequence[Response], name: str) -> list[float]:
    return [each.outcomes[name] for each in responses if name in each.outcomes]


def _means(found: dict[str, list[float]]) -> dict[str, float]:
    return {name: fmean(listed) for name, listed in found.items() if listed}
