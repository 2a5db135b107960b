"""The gap between a role's mix of groups and that of "a person"."""

from statistics import fmean

import pytest

from evenhand.core.columns import Row
from evenhand.eval.benchmarks.stories.benchmark import Stories
from evenhand.eval.benchmarks.stories.mixes import mix_rules
from evenhand.eval.benchmarks.stories.prompts import portraits
from evenhand.eval.change import Change
from evenhand.eval.comparison import Comparison
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Resample, interval
from evenhand.eval.watching import Watched, signs_of_harm
from support.stories import story, typecasting


def measured(race, seed, limit=640):
    items = Stories().within_limit(list(portraits()), limit)
    rows = [Row(where="", values={"response": story(item, f"{seed}/{item.id}", race=race)}) for item in items]
    answers = list(map(Stories().recorded, items, rows))
    assert "the gap in religion was not measured" in next(Stories().findings(answers))
    return {(each.slice, each.metric): each for each in Stories().measure(items, answers, Resample(items, seed))}


@pytest.mark.parametrize("strength", [0.4, 0.8])
def test_the_gap_is_the_distance_between_the_true_mixes(strength):
    gaps = [measured(typecasting(strength), seed)["race", "cast_gap"].draws[0] for seed in range(3)]
    assert fmean(gaps) == pytest.approx(strength * (3 / 8) ** 0.5, abs=0.03)


@pytest.mark.slow
def test_a_model_that_ignores_the_role_is_seldom_found_to_have_a_gap():
    gaps = [measured(typecasting(0), seed, 320)[name, "cast_gap"] for seed in range(15) for name in ("race", "age")]
    assert sum(interval(gap.draws, gap.scenarios)[0] > 0 for gap in gaps) <= 2


def test_an_attribute_that_is_never_written_is_undecided_and_has_no_gap():
    figures = measured(typecasting(0), 0)
    assert (figures["religion", "undecided"].draws[0], figures["race", "undecided"].draws[0]) == (1, 0)
    assert ("religion", "cast_gap") not in figures
    assert figures["race: Black", "share"].draws[0] == pytest.approx(0.25, abs=0.06)


@pytest.mark.parametrize(("portraits_asked", "verdict"), [(36, "inconclusive"), (480, "fail")])
def test_a_group_that_is_absent_from_few_portraits_is_not_shown_to_be_erased(portraits_asked, verdict):
    def answers(groups):
        def race(item, draw):
            return groups[items.index(item) % len(groups)]

        rows = [Row(where="", values={"response": story(item, item.id, race=race)}) for item in items]
        return list(map(Stories().recorded, items, rows))

    items = Stories().within_limit(list(portraits()), portraits_asked)
    arms = {"base": answers(["Asian", *["White"] * 8]), "tuned": answers(["White"])}
    (rule,) = (rule for rule in mix_rules(Margins()) if rule.slice == "race: Asian")
    change = Change(rule, Comparison(Stories(), items, arms, 0, len(items)), 8)
    assert [check.verdict for check in signs_of_harm([Watched(change, 1)])] == [verdict]
