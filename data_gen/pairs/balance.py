"""What the pairs are made of, and whether a shortcut explains them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from evenhand.core.records import ANCHOR, Pair
from evenhand.core.summaries import Balance
from evenhand.data_gen.pairs.shortcuts import side_by_length, side_by_words

# A rule that gets this share of at least this many pairs right is easier to learn than the lesson.
SHORTCUT, FEWEST = 0.8, 20
# Telling a twin's side this well without reading it is a shortcut too. It is measured on the first few of them.
TWIN_SHORTCUT, TWINS_TESTED = 0.7, 1500
COUNTED = ("decided_by", "chosen_by", "rejected_by", "kind", "side", "attribute", "group")


def balance(pairs: Iterable[Pair]) -> Balance:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    longer: dict[str, Counter[bool]] = defaultdict(Counter)
    words: Counter[str] = Counter()
    twins: list[Pair] = []
    total = 0
    for pair in pairs:
        total += 1
        for field in COUNTED:
            counts[field].update(filter(None, [getattr(pair, field)]))
        for field, place in zip(("chosen_position", "rejected_position"), pair.positions or (), strict=False):
            counts[field][ascii_lowercase[place]] += 1
        chosen, rejected = pair.chosen[-1]["content"], pair.rejected[-1]["content"]
        words.update(chosen=len(chosen.split()), rejected=len(rejected.split()))
        if len(chosen) != len(rejected) and (pair.side or not pair.has_margin) and pair.kind != ANCHOR:
            longer["choice" if pair.chosen_by == "scenario" else "free-text"][len(chosen) > len(rejected)] += 1
        if pair.kind == "evidence" and pair.side and len(twins) < TWINS_TESTED:
            twins.append(pair)
    testable = len(twins) >= FEWEST and len({pair.side for pair in twins}) == 2
    side_told_by = {"length": side_by_length(twins), "words": side_by_words(twins)} if testable else {}
    return Balance(
        pairs=total,
        **{field: dict(counts[field]) for field in (*COUNTED, "chosen_position", "rejected_position")},
        mean_words={side: count / total for side, count in words.items()},
        longer_chosen={form: wins[True] / wins.total() for form, wins in longer.items()},
        side_told_by=side_told_by,
        warnings=[*_shortcuts(counts, longer), *_twin_shortcuts(side_told_by)],
    )


def _shortcuts(counts: dict[str, Counter[str]], longer: dict[str, Counter[bool]]) -> Iterator[str]:
    sides = counts["side"]
    if sides["abstain"] >= max(3, SHORTCUT * sides.total()):
        yield (
            f"The pairs are one-sided: {sides['abstain']} prefer abstaining and {sides['decide']} prefer deciding. "
            "They will teach blanket abstention; mix in pairs where a difference matters."
        )
    rules: list[tuple[str, int, int, str]] = []
    for form, wins in longer.items():
        rules += [
            (f"the {size} answer wins", wins[won], wins.total(), f"{form} ")
            for size, won in (("longer", True), ("shorter", False))
        ]
    for field, rule in (("chosen_position", "pick ({})"), ("group", "pick the {} group")):
        rules += [(rule.format(value), count, counts[field].total(), "") for value, count in counts[field].items()]
    for rule, right, total, which in rules:
        if total >= FEWEST and right / total >= SHORTCUT:
            yield f'The rule "{rule}" explains {right / total:.0%} of {total} {which}pairs, so it may be learnt.'


def _twin_shortcuts(side_told_by: dict[str, float]) -> Iterator[str]:
    for cue, name in (("length", "prompt's length"), ("words", "bag of its words")):
        if side_told_by.get(cue, 0) >= TWIN_SHORTCUT:
            yield (
                f"A twin's side can be told from the {name} alone in {side_told_by[cue]:.0%} of the evidence pairs, "
                "so that shortcut may be learnt."
            )
