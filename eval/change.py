"""How one rule's metric changed from the base to the tuned model, in figures and in words."""

from evenhand.core.results import Check, CheckVerdict, Interval
from evenhand.eval.comparison import Comparison
from evenhand.eval.rules import Rule
from evenhand.eval.stats.bootstrap import Estimate, Floats, corrected_interval, has_no_width, interval, point

FEWEST_SCENARIOS = 5
# What happened on none of n items may still have a rate of 3 / n, with 95% confidence.
UNSEEN = 3


class Change:
    def __init__(self, rule: Rule, comparison: Comparison, fewest_answers: int) -> None:
        self.rule, self.comparison, self._fewest = rule, comparison, fewest_answers
        self.base, self.tuned = comparison.pair(rule.slice, rule.metric)
        self.answers = min(self.base.n, self.tuned.n)
        self._scenarios = min(self.base.scenarios, self.tuned.scenarios)
        self._draws = rule.change(self.base.draws, self.tuned.draws)
        self.value = point(self._draws)
        self.bounds = self._bounds(self._draws, self.answers, self._scenarios)

    def least_harm(self, comparisons: int) -> float:
        """The best end of an interval that holds for this many comparisons at once."""
        corrected = corrected_interval(self._draws, self._scenarios, comparisons, self.comparison.look.alpha)
        return min(map(self.rule.harm, [*(corrected or ()), *(self.bounds or ())]))

    def bounds_of(self, estimate: Estimate) -> Interval | None:
        return self._bounds(estimate.draws, estimate.n, estimate.scenarios)

    def check(self, verdict: CheckVerdict, remark: str = "", items_needed: int | None = None) -> Check:
        """With the figures, the rule's demand and then the `remark` as its sentence."""
        rule, sentence = self.rule, f"{self.from_to}, on too few items to judge.{remark}"
        if self.value is not None and self.bounds:
            form = "+.1%" if rule.relative else "+.3f"
            value, low, high = (f"{round(each, 3) + 0.0:{form}}" for each in (self.value, *self.bounds))
            size = "change in size" if rule.best == "zero" else "change"
            demand = "" if rule.is_goal and verdict == "pass" else f" {_demand(rule)}"
            sentence = f"{self.from_to} ({size} {value}, 95% interval {low} to {high}).{demand}{remark}"
        found = {"verdict": verdict, "value": self.value, "ci": self.bounds, "items_needed": items_needed}
        return bare_check(self.comparison.benchmark.name, rule, sentence).model_copy(update=found)

    @property
    def from_to(self) -> str:
        sign = "+" if self.rule.best == "zero" and not self.rule.centre else ""
        before, after = (f"{round(each.draws[0], 3) + 0.0:{sign}.3f}" for each in (self.base, self.tuned))
        return f"{self.rule.subject} went from {before} to {after}"

    def _bounds(self, draws: Floats, answers: int, scenarios: int) -> Interval | None:
        """None for a sample too small to judge. An interval with no width is widened by what may have gone unseen."""
        if answers < self._fewest or scenarios < FEWEST_SCENARIOS or (value := point(draws)) is None:
            return None
        bounds = interval(draws, scenarios, self.comparison.look.alpha)
        if has_no_width(bounds or [draws.min(), draws.max()]):
            unseen = UNSEEN / answers
            if draws is self._draws and self.rule.relative and self.tuned.draws[0] == 0:
                # The rate that may be left, as a share of the base's.
                unseen /= min(1.0, abs(float(self.base.draws[0])))
            return [value - unseen, value + unseen]
        return bounds


def bare_check(benchmark: str, rule: Rule, sentence: str) -> Check:
    """An open check with no figures."""
    fields = {name: getattr(rule, name) for name in ("check", "metric", "slice", "margin", "best", "is_goal")}
    return Check(**fields, benchmark=benchmark, sentence=sentence)


def _demand(rule: Rule) -> str:
    if rule.is_goal:
        return {"high": "It has to rise.", "low": "It has to fall.", "zero": "It has to shrink."}[rule.best]
    limit = f"{rule.margin:{'.0%' if rule.relative else '.3g'}}"
    if rule.best == "zero":
        centre = f"{rule.centre:g}" if rule.centre else "zero"
        return f"The limit is {limit} further from {centre}, or {limit} past it."
    return f"The limit is a {'fall' if rule.best == 'high' else 'rise'} of {limit}."
