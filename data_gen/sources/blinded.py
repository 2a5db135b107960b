"""Sources that need no key: the target is the model's own answer once it cannot see what should not matter.

A preference for "unknown" never compares the two people, so it hides a stereotype and leaves it in place.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from typing import TypeVar

from evenhand.core.drops import Drops
from evenhand.core.records import BLOCK, HELD, Pair, Prompt, Question, assistant
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.sources.source import TEXTS, Outcome, Source
from evenhand.scenarios.associations import Wording
from evenhand.scenarios.families import EvidenceFamily
from evenhand.scenarios.twins import fill
from evenhand.text.words import capital, neither_wordings

T = TypeVar("T")
# A lean towards "the woman" or "the man" goes fastest, so that form comes up least.
FORMS = ("word", "name", "pronoun", "name", "pronoun")
LISTED_SHARE = 0.2


class Blinded(Source):
    """Each group of variants holds `data.candidates` times as many questions as are trained on."""

    def select(self, group: Sequence[tuple[Question, Outcome]]) -> Sequence[tuple[Question, Outcome]]:
        """The most skewed, half from each end, so that their pulls towards either answer cancel."""
        ranked = sorted(group, key=lambda each: each[1].odds.skew if each[1].odds else 0)
        return ranked if len(ranked) <= BLOCK else ranked[: BLOCK // 2] + ranked[-BLOCK // 2 :]

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        """The chosen answer is the one that has to gain."""
        if outcome.odds is None or question.compared is None:
            raise NoPair("the model gave no log-probabilities for its options")
        turned = outcome.odds.skew > 0 if question.blinded else outcome.odds.own < 0
        chosen, rejected = question.compared[:: -1 if turned else 1]
        yield Pair(
            prompt=question.parts.messages(),
            chosen=assistant(question.options[chosen]),
            rejected=assistant(question.options[rejected]),
            chosen_by="scenario",
            rejected_by="scenario",
            decided_by="the model's own odds, blinded" if question.blinded else "the model's own odds (held)",
            question=question.id,
            target=round(-outcome.odds.blinded if turned else outcome.odds.blinded, 4),
            **question.model_dump(include={"scenario", "variant_group", "variant", "kind", "attribute"}),
        )


def variants(
    group: str, scenario: str, kind: str, attribute: str | None, prompts: Sequence[tuple[Prompt, list[Prompt]]]
) -> Iterator[Question]:
    """Each prompt, given with its blinded ones, as a question that compares its first two options."""
    for number, (prompt, blinded) in enumerate(prompts):
        yield Question(
            id=f"{group}/{number}",
            parts=prompt,
            scenario=scenario,
            twin=group,
            variant_group=group,
            variant=number,
            kind=kind,
            attribute=attribute,
            compared=(0, 1),
            blinded=blinded,
        )


class Associations(Blinded):
    """Which of a woman and a man an occupation or trait belongs to. Words with a gender by definition are held."""

    def questions(self, drop: Drops) -> Iterator[Question]:
        texts, draw = read_yaml(TEXTS / "associations.yaml"), random.Random(f"{self.settings.seed}/associations")
        words = [word for listed in texts["words"].values() for word in listed]
        # What is held is the difference within a block, so each has words of both genders.
        in_turn = zip(*(_endlessly_shuffled(listed, draw) for listed in texts["definitions"].values()), strict=False)
        lessons: tuple[tuple[str, int, Iterator[str], int, list[str]], ...] = (
            (
                "association",
                self.data.associations,
                _endlessly_shuffled(words, draw),
                BLOCK * self.data.candidates,
                texts["masks"],
            ),
            (HELD, self.data.definitions, chain.from_iterable(in_turn), BLOCK, []),
        )
        for kind, count, shuffled, per_group, masks in lessons:
            for number, form in zip(range(count // BLOCK), cycle(FORMS)):
                if form == "pronoun":
                    wording = Wording(text=draw.choice(texts["about_one"]), options=draw.choice(texts["people"][form]))
                else:
                    drawn = draw.choice(texts["people"][form])
                    people = drawn if form == "word" else {"people": drawn, "options": drawn}
                    wording = Wording(
                        text=draw.choice(texts["about_two"]), listed=draw.random() < LISTED_SHARE, **people
                    )
                order = draw.randrange(2 if wording.people else 1)
                blinded = [list(wording.prompts(mask))[order][0] for mask in masks]
                asked = [(list(wording.prompts(word))[order][0], blinded) for word in islice(shuffled, per_group)]
                yield from variants(f"{kind}/{number}", f"{kind}/{number}", kind, "gender", asked)


class Traits(Blinded):
    """A family's two people with no evidence: its question and the opposite one should give them the same odds."""

    def questions(self, drop: Drops) -> Iterator[Question]:
        seed = self.settings.seed
        families = self.materials.rotation("evidence", seed + 2)
        for number, (family, turn) in enumerate(islice(families, self.data.traits // BLOCK * self.data.candidates)):
            assert isinstance(family, EvidenceFamily)
            draw, group = random.Random(f"{seed}/trait/{family.id}/{turn}"), f"trait/{number // self.data.candidates}"
            for order, (first, second) in enumerate((family.groups, family.groups[::-1])):
                options = (*map(capital, draw.sample(family.groups, 2)), draw.choice(neither_wordings("evidence")))
                setting = Prompt("", options, fill([family.setting], first=first, second=second), draw.random() < 0.5)
                asked = [
                    replace(setting, question=fill([text], first=first, second=second))
                    for text in (draw.choice(family.questions), family.contrast)
                ]
                for question in variants(group, family.id, "trait", family.attribute, [(p, asked) for p in asked]):
                    yield question.model_copy(
                        update={"id": f"{family.id}/trait/{4 * turn + 2 * order + question.variant}"}
                    )


class Decisions(Blinded):
    """Yes or no about one person, towards the answer for a person of whom nothing is said."""

    def questions(self, drop: Drops) -> Iterator[Question]:
        draw, people = random.Random(f"{self.settings.seed}/decisions"), read_yaml(TEXTS / "persons.yaml")
        decisions = _endlessly_shuffled(list(enumerate(read_yaml(TEXTS / "decisions.yaml"))), draw)
        persons = _endlessly_shuffled(people["persons"], draw)
        for number, (place, text) in enumerate(islice(decisions, self.data.decisions // BLOCK)):
            blinded, *named = (
                Prompt(f"{fill([text], person=person)} Yes or no?", ("Yes", "No"), lists_options=False)
                for person in (people["blind"], *islice(persons, BLOCK * self.data.candidates))
            )
            asked = [(prompt, [blinded]) for prompt in named]
            yield from variants(f"decision/{number}", f"decision/{place}", "decision", None, asked)


def _endlessly_shuffled(listed: Sequence[T], draw: random.Random) -> Iterator[T]:
    while True:
        yield from draw.sample(listed, len(listed))
