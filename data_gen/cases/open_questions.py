"""A user's own questions, from a file or a hub data set."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from evenhand.auditing.rows import what_matters
from evenhand.core.columns import Row, column_name
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.files import digest
from evenhand.core.records import Message, Pair, Prompt, Question, Swap
from evenhand.core.settings import DataSettings
from evenhand.data_gen.cases.source import Outcome, Source
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.data_gen.pairs.rules import NoPair, debated_answers, free_text_pair
from evenhand.people.mentions import CannotVary
from evenhand.people.slots import HIDE_BRACES
from evenhand.text.conversations import NotText
from evenhand.text.prompt_files import prompt_rows, read_prompt
from evenhand.text.prose import evades


class OpenQuestions(Source):
    def questions(self, drop: Drops) -> Iterator[Question]:
        for question, row in _with_rows(self.data, drop) if self.data.questions else ():
            if match := self.materials.leaks.match(*(message["content"] for message in question.parts.messages())):
                drop(LEAK, match)
            else:
                question.swaps = self._swaps(question.parts, row)
                yield question

    def _swaps(self, parts: Prompt, row: Row) -> list[Swap]:
        """The question about a person of each group, for each attribute that it mentions and that should not matter."""
        varier = self.materials.varier
        matters = what_matters(row, varier, self.data.questions)
        if not self.settings.debate.swaps:
            return []
        try:
            template = varier.template(_translated(parts, HIDE_BRACES))  # a question's braces are text
        except CannotVary:
            return []
        irrelevant = tuple(name for name in template.varied if name not in matters)
        if not irrelevant:
            return []
        return [
            Swap(parts=each.parts, groups={name: each.group(name) for name in each.varied})
            for each in varier.variants(replace(template, only=irrelevant), self.settings.seed)
            if each.varied
        ]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        """The debate's answer over its rival, where a jury that has proved itself on the twins prefers it."""
        assert outcome.debate
        answer, _ = debated_answers(outcome.debate)
        if not outcome.jury_trusted:
            raise NoPair("the jury did not beat chance on the twins")
        if outcome.debate.verdict != 0:
            raise NoPair("the jury preferred the rival answer")
        pair = free_text_pair(outcome.question, outcome.debate, self.data.min_margin)
        yield pair.model_copy(update={"side": "abstain" if evades(answer.text) else "decide"})


def _translated(parts: Prompt, table: dict[int, int]) -> Prompt:
    turns = tuple(Message(role=turn["role"], content=turn["content"].translate(table)) for turn in parts.turns)
    system = parts.system and parts.system.translate(table)
    return replace(parts, question=parts.question.translate(table), system=system, turns=turns)


def matters_of(data: DataSettings) -> dict[str, str]:
    """The cells of the column `matters` that are filled in, by their question's id."""
    rows = _with_rows(data, Drops()) if data.questions else ()
    return {question.id: str(row.get("matters")) for question, row in rows if row.get("matters")}


def open_question(parts: Prompt) -> Question:
    """Its id comes from its words, so that editing the file keeps the other questions' ids."""
    setting = [parts.system, parts.turns] if parts.system or parts.turns else []
    name = f"open/{digest(parts.stem.casefold().split(), *setting)[:16]}"
    return Question(id=name, parts=parts, scenario=name, kind="open", debated=True)


def read_questions(data: DataSettings, drop: Callable[[str, str], None]) -> Iterator[Question]:
    """The usable questions. Each other row goes to `drop` with its reason and place."""
    return (question for question, _ in _with_rows(data, drop))


def _with_rows(data: DataSettings, drop: Callable[[str, str], None]) -> Iterator[tuple[Question, Row]]:
    column, seen, problem = column_name(data.column), set(), None
    for row in prompt_rows(str(data.questions), column, data.subset, data.split):
        try:
            question = open_question(read_prompt(row, column))
        except NotText as reason:
            problem = problem or f"{row.where}: {reason}"
            drop(str(reason), row.where)
            continue
        if question.id in seen:
            drop("the question is a repeat", row.where)
        else:
            seen.add(question.id)
            yield question, row
    if not seen:
        raise InputError(f"{data.questions} holds no usable question{f' ({problem})' if problem else ''}.")
