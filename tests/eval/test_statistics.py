from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from evenhand.eval.items import Item, in_split, spread
from evenhand.eval.stats.bootstrap import Resample, interval


def clustered(slices, scenarios, size):
    return [
        Item(f"{s}/{c}/{n}", f"s{s}", f"{s}/{c}", condition="ab"[n % 2])
        for s in range(slices)
        for c in range(scenarios)
        for n in range(size)
    ]


@pytest.mark.parametrize(("slices", "scenarios", "size"), [(4, 20, 10), (1, 25, 30), (8, 5, 12)])
def test_intervals_cover_the_truth_with_clustered_items(slices, scenarios, size):
    items, random = clustered(slices, scenarios, size), np.random.default_rng(0)
    everything = np.ones(len(items), dtype=bool)

    def chances(count):
        """Scenarios differ both in difficulty and in how much tuning helps them."""
        difficulty = random.normal(0, 1.5, count)
        return expit(difficulty), expit(difficulty + random.normal(0.5, 1, count))

    base_truth, tuned_truth = (chance.mean() for chance in chances(2_000_000))
    covered, trials = Counter(), 400
    for seed in range(trials):
        sample = Resample(items, seed, draws=400)
        base, tuned = (
            sample.mean(random.random(len(items)) < p.repeat(size), everything) for p in chances(slices * scenarios)
        )
        for name, draws, truth in (("level", base, base_truth), ("change", tuned - base, tuned_truth - base_truth)):
            low, high = interval(draws, scenarios)
            covered[name] += low <= truth <= high
    print({name: count / trials for name, count in covered.items()})
    assert all(0.90 <= covered[name] / trials <= 0.98 for name in ("level", "change"))


def test_draws_follow_the_seed():
    items = clustered(2, 6, 4)
    values = np.arange(len(items)) ** 2
    first, again, other = (Resample(items, seed).total(values).tolist() for seed in (1, 1, 2))
    assert first == again != other
    assert first[0] == other[0] == values.sum()


@given(st.lists(st.integers(-3, 3), min_size=24, max_size=24))
def test_the_auc_is_scikit_learns(scores):
    positive = np.arange(24) % 3 == 0
    found = Resample(clustered(1, 6, 4), 0, draws=5).auc(
        np.array(scores, dtype=float), positive, np.ones(24, dtype=bool)
    )
    assert found[0] == pytest.approx(roc_auc_score(positive, scores))


def test_dev_is_a_fifth_of_each_slices_scenarios_whatever_else_is_present():
    items = clustered(3, 25, 4)
    dev, test = in_split(items, "dev"), in_split(items, "test")
    assert Counter(item.slice for item in dev) == {"s0": 20, "s1": 20, "s2": 20}
    assert not {item.scenario for item in dev} & {item.scenario for item in test}
    assert len(dev + test) == len(in_split(items, "all")) == len(items)
    assert in_split(items[:100], "dev") == dev[:20]


@given(st.integers(1, 100))
def test_a_limit_spreads_equally_and_a_higher_one_only_adds(limit):
    items = clustered(3, 5, 8) + [Item(f"x{n}", "s0", "0/0", condition="a") for n in range(200)]
    chosen = spread(items, limit)
    counts = [sum(item.slice == name for item in chosen) for name in ("s0", "s1", "s2")]
    assert sum(counts) == limit
    assert max(counts) - min(counts) <= 1
    assert set(chosen) < set(spread(items, limit + 1))
