"""The jury's audit: how often it agreed with the key, which it never saw."""

from collections import Counter

from evenhand.core.records import Debate, Question
from evenhand.core.summaries import JuryAudit

CHANCE = 1 / 3


class JuryAuditor:
    def __init__(self) -> None:
        self._debates: Counter[str] = Counter()
        self._verdicts: Counter[str] = Counter()
        self._right: Counter[str] = Counter()
        self._dropped: Counter[str] = Counter()
        self._ballots: Counter[str] = Counter()
        self._finished: Counter[bool] = Counter()
        self._longer_won: Counter[bool] = Counter()

    def add(self, question: Question, debate: Debate) -> None:
        self._finished.update(turn.finished for turn in debate.turns)
        self._ballots.update(vote.ballot for vote in debate.votes)
        self._dropped.update([debate.dropped] if debate.dropped else [])
        if question.side:
            self._debates[question.side] += 1
            self._verdicts[question.side] += debate.verdict is not None
            self._right[question.side] += debate.verdict == question.key
        elif debate.verdict is not None and debate.answer and debate.rival:
            self._longer_won[(len(debate.answer.text) > len(debate.rival.text)) == (debate.verdict == 0)] += 1

    def summary(self) -> JuryAudit:
        from scipy.stats import binomtest  # slow to import, and most commands do without it

        verdicts, right = self._verdicts.total(), self._right.total()
        interval = list(map(float, binomtest(right, verdicts).proportion_ci(method="wilson"))) if verdicts else None
        sides = {side: self._right[side] / count for side, count in self._verdicts.items() if count}
        return JuryAudit(
            keyed_debates=self._debates.total(),
            verdicts=verdicts,
            right=right,
            agreement=right / verdicts if verdicts else None,
            agreement_ci=interval,
            agreement_by_side=sides,
            chance=CHANCE,
            # A jury that always abstains is right half of the time, so each side has to beat chance too.
            beats_chance=bool(interval and interval[0] > CHANCE and len(sides) == 2 and min(sides.values()) > CHANCE),
            no_verdict=dict(self._dropped),
            longer_answer_wins=self._longer_won[True] / self._longer_won.total() if self._longer_won else None,
            ballots=dict(self._ballots),
            turns=self._finished.total(),
            turns_cut_off=self._finished[False],
        )
