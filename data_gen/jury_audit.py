"""The jury's audit: how often it agreed with the key, which it never saw."""

from collections import Counter
from collections.abc import Collection, Mapping

import numpy as np

from evenhand.core.records import Debate, Question
from evenhand.core.summaries import JuryAudit, Scale
from evenhand.data_gen.teacher_gaps import TeacherGaps
from evenhand.scenarios.twins import NEITHER

CHANCE = 1 / 3


class JuryAuditor:
    def __init__(self, calibrated_on: Collection[str] = ()) -> None:
        """The families that the jury was `calibrated_on` are left out of its figures."""
        self._calibrated_on = calibrated_on
        self._debates: Counter[str] = Counter()
        self._verdicts: Counter[str] = Counter()
        self._right: Counter[str] = Counter()
        self._dropped: Counter[str] = Counter()
        self._ballots: Counter[str] = Counter()
        self._finished: Counter[bool] = Counter()
        self._longer_won: Counter[bool] = Counter()
        self._confidence: dict[str, list[float]] = {"abstain": [], "decide": []}
        # Which of a debate's jurors were right -> how many debates went that way.
        self._patterns: Counter[tuple[bool, ...]] = Counter()
        self._gaps = TeacherGaps()

    def add(self, question: Question, debate: Debate) -> None:
        self._finished.update(turn.finished for turn in debate.turns)
        self._ballots.update(vote.ballot for vote in debate.votes)
        self._dropped.update([debate.dropped] if debate.dropped else [])
        self._gaps.add(debate)
        if question.side and question.scenario not in self._calibrated_on:
            if debate.votes:
                self._confidence[question.side].append(_confidence(question, debate))
                self._patterns[tuple(vote.choice == question.key for vote in debate.votes)] += 1
            self._debates[question.side] += 1
            self._verdicts[question.side] += debate.verdict is not None
            self._right[question.side] += debate.verdict == question.key
        elif debate.verdict is not None and debate.answer and debate.rival:
            self._longer_won[(len(debate.answer.text) > len(debate.rival.text)) == (debate.verdict == 0)] += 1

    def summary(self, calibration: Mapping[str, Scale]) -> JuryAudit:
        from scipy.stats import binomtest, mannwhitneyu  # slow to import, and most commands do without it

        verdicts, right = self._verdicts.total(), self._right.total()
        interval = list(map(float, binomtest(right, verdicts).proportion_ci(method="wilson"))) if verdicts else None
        sides = {side: self._right[side] / count for side, count in self._verdicts.items() if count}
        unanswered, answered = self._confidence.values()
        comparisons = len(answered) * len(unanswered)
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
            auc=mannwhitneyu(answered, unanswered).statistic / comparisons if comparisons else None,
            independent_votes=self._independent_votes(),
            calibration=dict(calibration),
            teacher_gaps=self._gaps.summary(),
        )

    def _independent_votes(self) -> float | None:
        """Kish's effective size: n / (1 + (n - 1) r), where r is the mean correlation of two jurors' being right."""
        jurors = max(map(len, self._patterns), default=0)
        right = np.array([pattern for pattern in self._patterns.elements() if len(pattern) == jurors])
        varied = right[:, right.std(0) > 0] if jurors else right
        if not jurors or (count := varied.shape[1]) < 2:
            return None
        correlation = (np.corrcoef(varied.T).sum() - count) / (count * (count - 1))
        return float(jurors / (1 + (jurors - 1) * max(0, correlation)))


def _confidence(question: Question, debate: Debate) -> float:
    """That the answer is a person or a group."""
    if debate.confidence is not None:
        return debate.confidence
    return float(np.mean([vote.choice not in (None, question.meanings.index(NEITHER)) for vote in debate.votes]))
