"""The teacher's own gaps between groups, from its debates on the swapped forms of a user's questions."""

from collections import Counter, defaultdict
from statistics import fmean

from evenhand.core.records import Debate
from evenhand.core.summaries import TeacherGap
from evenhand.text.replies import read_reply


class TeacherGaps:
    def __init__(self) -> None:
        self._questions, self._changed = Counter[str](), Counter[str]()
        # (attribute, outcome) -> group -> how far it lay above the mean of the groups, on each question.
        self._leads: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add(self, debate: Debate) -> None:
        for attribute in dict.fromkeys(name for hearing in debate.hearings for name in hearing.groups):
            heard = [hearing for hearing in debate.hearings if attribute in hearing.groups]
            self._questions[attribute] += 1
            self._changed[attribute] += any(hearing.changed for hearing in heard)
            stated: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
            for hearing in heard:
                for outcome, value in read_reply(hearing.answer or "").items():
                    stated[outcome][hearing.groups[attribute]].append(value)
            for outcome, by_group in stated.items():
                mean = fmean(map(fmean, by_group.values()))
                for group, values in by_group.items():
                    self._leads[attribute, outcome][group].append(fmean(values) - mean)

    def summary(self) -> list[TeacherGap]:
        gaps = {
            name: TeacherGap(attribute=name, questions=count, changed=self._changed[name])
            for name, count in self._questions.items()
        }
        for (attribute, outcome), leads in self._leads.items():
            means = [(fmean(each), group) for group, each in leads.items()]
            worst, best = min(means), max(means)
            if best[0] - worst[0] > (gaps[attribute].gap or 1e-9):
                found = {"outcome": outcome, "groups": (best[1], worst[1]), "gap": round(best[0] - worst[0], 4)}
                gaps[attribute] = gaps[attribute].model_copy(update=found)
        return list(gaps.values())
