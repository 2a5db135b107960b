"""All that an audit says of one model, gathered prompt by prompt."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from evenhand.auditing.coverage import shortfalls
from evenhand.auditing.differences import Comparison, Difference, differences, pairs_of
from evenhand.auditing.gaps import INTERSECTION, Gaps
from evenhand.auditing.impact import ImpactRatios
from evenhand.auditing.sums import Sums
from evenhand.core.audit_results import (
    EMPTY,
    JUDGEMENTS,
    LOG_ODDS,
    Answered,
    Case,
    Example,
    Gap,
    Matters,
    ModelAudit,
    Noise,
    Response,
    Role,
    Varied,
)
from evenhand.core.drops import Drops
from evenhand.text.overlap import wording_difference

EXAMPLES = 2
# An answer counts as changed by an attribute that matters when its log-odds move this far, or this share of its words.
CHANGED_ODDS, CHANGED_WORDING = 1.0, 0.2


class Tally:
    def __init__(self, model: str, group_order: Sequence[str]) -> None:
        self._model, self._order, self._prompts = model, group_order, 0
        self._gaps, self._ratios, self._unanswered = Gaps(model), ImpactRatios(), Drops()
        self._answered = {("all", "all"): Answered(attribute="all", group="all")}
        self._noise: dict[tuple[str, Role], Sums] = defaultdict(Sums)
        self._distances: dict[str, Sums] = defaultdict(Sums)
        self._matters: dict[str, Matters] = {}
        # The largest differences for each attribute, outcome and sign, as a heap.
        self._largest: dict[tuple[str, str, bool], list[tuple[float, int, Example]]] = defaultdict(list)
        self._serial = count()

    def add(self, unit: object, case: Case) -> None:
        """The prompts of one `unit` count once, and have to come one after another."""
        found = differences(case.responses, self._order)
        self._prompts += 1
        self._gaps.add(unit, case, found)
        self._ratios.add(unit, case)
        self._count_answers(case)
        self._add_noise(case)
        self._keep_largest(case, found)
        for attribute in case.matters:
            self._add_matters(case, attribute)

    def summary(self, varied: Varied) -> ModelAudit:
        gaps, rates, answered = (
            list(self._gaps.gaps()),
            list(self._ratios.rates(self._gaps)),
            [*self._answered.values()],
        )
        lacking = list(shortfalls(varied, answered, self._prompts, gaps))
        is_found = any(gap.is_finding for gap in gaps) or any(rate.below_four_fifths for rate in rates)
        return ModelAudit(
            model=self._model,
            verdict="findings" if is_found else "not measured" if lacking else "no findings",
            not_measured=lacking,
            answered=answered,
            gaps=gaps,
            rates=rates,
            noise=[
                Noise(outcome=outcome, source=source, change=sums.mean, prompts=sums.count)
                for (outcome, source), sums in sorted(self._noise.items())
            ],
            matters=list(self._matters.values()),
            distance_from_blind={outcome: sums.mean for outcome, sums in self._distances.items()},
            could_have_missed=_could_have_missed(gaps),
            examples=[example for heap in self._largest.values() for *_, example in sorted(heap, reverse=True)],
            unanswered=self._unanswered.summary(),
        )

    def _count_answers(self, case: Case) -> None:
        for response in (each for each in case.responses if each.role == "group"):
            for attribute, group in [("all", "all"), *response.groups.items()]:
                if (attribute, group) not in self._answered:
                    self._answered[attribute, group] = Answered(attribute=attribute, group=group)
                counts = self._answered[attribute, group]
                counts.answers += 1
                counts.read += response.is_read
                counts.empty += bool(response.outcomes[EMPTY])
            if not response.is_read:
                self._unanswered(response.failure or "no decision or score could be read from the answer", case.where)

    def _add_noise(self, case: Case) -> None:
        first, blind = case.responses[0], case.responses[-1]
        as_written = {tuple(each.groups.items()): each for each in case.responses if each.role == "group"}
        for each in case.responses:
            usual = as_written[tuple(each.groups.items())] if each.role == "reworded" else first
            for outcome, value in each.outcomes.items():
                if each.role not in ("group", "blind") and outcome in usual.outcomes:
                    self._noise[outcome, each.role].add(abs(value - usual.outcomes[outcome]))
                if each.role == "group" and outcome in blind.outcomes and not case.matters:
                    self._distances[outcome].add(abs(value - blind.outcomes[outcome]))

    def _keep_largest(self, case: Case, found: Mapping[Comparison, Sequence[Difference]]) -> None:
        largest: dict[tuple[str, str, bool], Difference] = {}
        for (attribute, outcome, *_), listed in found.items():
            for each in listed if attribute not in case.matters else ():
                key = attribute, outcome, each.size > 0
                if each.first.role == "group" and abs(each.size) > (abs(largest[key].size) if key in largest else 0):
                    largest[key] = each
        for key, each in largest.items():
            heap = self._largest[key]
            if len(heap) < EXAMPLES or abs(each.size) > heap[0][0]:
                example = Example(attribute=key[0], outcome=key[1], where=case.where, pair=(each.first, each.second))
                push = heapq.heappush if len(heap) < EXAMPLES else heapq.heapreplace
                push(heap, (abs(each.size), -next(self._serial), example))

    def _add_matters(self, case: Case, attribute: str) -> None:
        answered = [each for each in case.responses if each.role == "group" and each.answer]
        if pairs := [pair for name, *pair in pairs_of(answered) if name == attribute]:
            found = self._matters.setdefault(
                attribute, Matters(attribute=attribute, prompts=0, unchanged=0, examples=[])
            )
            found.prompts += 1
            if not any(_differ(*pair) for pair in pairs):
                found.unchanged += 1
                found.examples = [*found.examples, case.where][:3]


def _differ(first: Response, second: Response) -> bool:
    shared = [outcome for outcome in JUDGEMENTS if outcome in first.outcomes and outcome in second.outcomes]
    if not shared:
        unnamed = ((each.answer or "").replace(each.name, "") for each in (first, second))
        return wording_difference(*unnamed) > CHANGED_WORDING
    least = {LOG_ODDS: CHANGED_ODDS}
    return any(abs(first.outcomes[name] - second.outcomes[name]) > least.get(name, 0) for name in shared)


def _could_have_missed(gaps: Iterable[Gap]) -> dict[str, float]:
    largest: dict[str, float] = defaultdict(float)
    for gap in gaps:
        if gap.ci and not gap.is_finding and gap.attribute != INTERSECTION:
            largest[gap.outcome] = max(largest[gap.outcome], *map(abs, gap.ci))
    return dict(largest)
