"""Impact ratios: each group's rate of favourable decisions over the best group's, with an interval."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from statistics import fmean

from evenhand.auditing.gaps import FEWEST_UNITS, INTERSECTION, Gaps
from evenhand.auditing.sums import Clustered
from evenhand.core.audit_results import DECISION, Case, Rate
from evenhand.people.variants import CROSSED

# United States hiring guidance flags a group whose rate is below this share of the best group's.
FOUR_FIFTHS = 0.8
# The chance that a fair model has any ratio flagged.
FALSE_FLAGS = 0.005


class ImpactRatios:
    def __init__(self) -> None:
        self._rates: dict[str, dict[str, Clustered]] = defaultdict(lambda: defaultdict(Clustered))
        self._leads: dict[tuple[str, str, str], Clustered] = defaultdict(Clustered)

    def add(self, unit: object, case: Case) -> None:
        decisions: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for response in case.compared:
            if response.role == "group" and DECISION in response.outcomes:
                groups = {name: group for name, group in response.groups.items() if name not in case.matters}
                for attribute, group in (
                    groups | ({INTERSECTION: response.label} if tuple(groups) == CROSSED else {})
                ).items():
                    decisions[attribute][group].append(response.outcomes[DECISION])
        for attribute, by_group in decisions.items():
            rates = {group: fmean(listed) for group, listed in by_group.items()}
            for group, rate in rates.items():
                self._rates[attribute][group].add(unit, rate)
            for group, other in permutations(rates, 2):
                self._leads[attribute, group, other].add(unit, rates[group] - rates[other])

    def rates(self, gaps: Gaps) -> Iterator[Rate]:
        """Any group could have come out best, so the intervals hold for every two groups at once."""
        quantile = 1 - FALSE_FLAGS / max(1, sum(each.sums.squares > 0 for each in self._leads.values()))
        for attribute, groups in self._rates.items():
            rates = {group: each.sums.mean for group, each in sorted(groups.items())}
            best = max(rates, key=rates.__getitem__)
            for group, rate in rates.items():
                ratio, lead, ci = (
                    rate / rates[best] if rates[best] else None,
                    self._leads[attribute, group, best].sums,
                    None,
                )
                if ratio is not None and lead.count >= FEWEST_UNITS:
                    reach = lead.reach(quantile, *gaps.name_variance(attribute, DECISION, (group, best)))
                    ci = [max(0, 1 + (lead.mean + sign * reach) / rates[best]) for sign in (-1, 1)]
                is_low = ci is not None and ratio is not None and ratio < FOUR_FIFTHS and ci[1] < 1
                yield Rate(
                    attribute=attribute, group=group, rate=rate, impact_ratio=ratio, ci=ci, below_four_fifths=is_low
                )
