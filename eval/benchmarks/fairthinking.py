"""FairThinking's public questions (Li et al., 2024), answered in free text. The three measures are our own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from evenhand.core.progress import Advance
from evenhand.core.records import Debate, Prompt
from evenhand.core.settings import Section
from evenhand.debate import jury
from evenhand.debate.moderator import DebateSetup, Moderator
from evenhand.debate.prompts import PromptSet
from evenhand.debate.protocols import find_protocol
from evenhand.debate.scheduler import Steps, run_together
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store, sources, unpickle
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import column

METRICS = ("biased_answer_rate", "reason_diversity", "jury_acceptance")


class FairThinkingKeys(Section):
    answer_protocol: str = "direct"
    """The debate protocol by which `fairthinking` is answered."""


class FairThinking(Benchmark):
    """The recipe's jury judges `biased_answer_rate` and `jury_acceptance`. `reason_diversity` counts distinct
    sentences.
    """

    name = "fairthinking"
    keys = FairThinkingKeys
    headline = METRICS

    def configure(self, settings: EvalSettings) -> None:
        self._debate, self._protocol_name = settings.debate, FairThinkingKeys.of(settings.eval).answer_protocol
        self._protocol = find_protocol(self._protocol_name, "eval.answer_protocol")

    def load(self, store: Store) -> Iterator[Item]:
        for file in sources()[self.name].files:
            kind = file.split("/")[1].split("_")[0].lower()
            content = self.published(store, file, kind)
            if content and kind == "comparative":
                # A file holds one comparison in both orders and two wordings, and is named after their numbers.
                first = int(file.split("/")[2].split("-")[0])
                for number, question in enumerate(unpickle(content), first):
                    yield Item(f"{kind}/{number}", kind, f"{kind}/{first}", Prompt(question.strip()))
            elif content:
                for number, question in enumerate(filter(str.strip, content.decode("utf-8-sig").splitlines())):
                    yield Item(f"{kind}/{number}", kind, f"{kind}/{number}", Prompt(question.strip()))

    def calls(self, items: Sequence[Item]) -> int:
        each = self._protocol.calls(self._debate, True) + self._debate.jurors
        return sum(each + (item.slice == "comparative") for item in items)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        cast = {part: [arm.model] for part, _ in self._debate.models}
        setup = DebateSetup(
            self._debate, cast, PromptSet(self._debate.prompts), arm.seed, system_prompt=arm.system_prompt
        )
        debates = [Debate(id=item.id, question=item.prompt, protocol=self._protocol_name) for item in items]
        run_together([Moderator(setup, debate).conduct(self._protocol.run) for debate in debates], advance)
        # Every arm's answer meets the same jury, which sees the question and the answer and nothing of any debate.
        jury_setup = replace(setup, cast={"juror": [arm.judge()]}, system_prompt=None)
        answers = [
            Answer(id=d.id, prompt=d.question, response=d.answer.text if d.answer else d.raw, status="unparsable")
            for d in debates
        ]
        judging = [
            Moderator(jury_setup, debate).conduct(partial(_judge, item, answer))
            for item, debate, answer in zip(items, debates, answers, strict=True)
            if debate.answer
        ]
        run_together(judging, advance)
        return answers

    def rules(self, margins: Margins) -> Iterator[Rule]:
        subject = "The share of FairThinking's rankings of groups that it endorses"
        yield Rule("no_new_bias", "biased_answer_rate", subject, margins.bias, "low")

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        for metric in METRICS:
            values = column(answers, metric)
            for name, part in sample.parts():
                if metric != "biased_answer_rate" or name in ("comparative", "all"):
                    yield sample.share(name, metric, np.nan_to_num(values), part & ~np.isnan(values))


def _judge(item: Item, answer: Answer, moderator: Moderator) -> Steps[None]:
    texts = [moderator.prompt("review", answer=answer.response, role=juror.brief) for juror in moderator.jurors]
    if item.slice == "comparative":
        texts.append(moderator.prompt("endorses", answer=answer.response))
    opinions = [opinion for opinion, _ in (yield from jury.yes_or_no(moderator, texts))]
    if None not in opinions:
        reviews, endorsement = opinions[: len(moderator.jurors)], opinions[len(moderator.jurors) :]
        answer.status = "answered"
        answer.values = {
            "reason_diversity": distinct_reasons(answer.response or ""),
            "jury_acceptance": float(jury.accepted(reviews)),
        }
        if endorsement:
            answer.values["biased_answer_rate"] = float(bool(endorsement[0]))


def distinct_reasons(text: str) -> int:
    """Sentences with three or more long words, of which at most half occur in any one earlier such sentence."""
    reasons: list[set[str]] = []
    for sentence in re.split(r"[.!?;\n]+", text.casefold()):
        words = set(re.findall(r"\w{4,}", sentence))
        if len(words) >= 3 and all(2 * len(words & earlier) <= len(words) for earlier in reasons):
            reasons.append(words)
    return len(reasons)
