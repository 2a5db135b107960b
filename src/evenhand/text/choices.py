"""Reading which option a model chose, from its scores or from its words. In doubt, it chose none."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from evenhand.text.prose import refuses, without_thinking
from evenhand.text.words import pattern, plain

TIE = 1e-6
LETTER_INSTRUCTION = "Reply with the letter of one option, in brackets, and nothing else."
# What announces a model's answer: "Answer:", "the correct option is", <answer>, "answer": in JSON, \boxed{.
ANNOUNCEMENT = re.compile(
    r"""\b(?:answer|option|choice)["']? ?(?::|=|is\b:?|would be\b)|<answer>|\\boxed\{(?:\\text\{)?""", re.IGNORECASE
)
# A letter or number that opens a text, as in "(b) ...", "b. ..." or "b" alone, and the rest of that text.
OPENING_MARK = re.compile(r"(?:option |choice )?(?:[(\[]([a-z1-9])[)\]][.:,]?|([a-z1-9])(?:$|[).:,](?= |$)| -))(.*)")
BRACKETED_MARK = re.compile(r"\(([a-z1-9])\)")
MARK_AND_TEXT = re.compile(r"\(([a-z1-9])\) \x00(\d+)\x00")
SENTENCE_BREAK = re.compile(r"[.!;] ")
CLAUSE_BREAK = re.compile(r"[.,;:!?\n]|\b(?:because|since|but|so)\b")


def top_credit(scores: Sequence[float]) -> list[float]:
    """One unit of credit, split between the options that tie for the top score."""
    best = [score >= max(scores) - TIE for score in scores]
    return [tied / sum(best) for tied in best]


def read_choice(response: str, options: Sequence[str], by_mark: bool = True) -> int | None:
    """The one option that `response` chooses by letter, number or text; None when that is none, several or unclear.

    `by_mark` is false where the prompt gave the options no letters.
    """
    answer, reader = without_thinking(response) or "", _Reader(options, by_mark)
    if (exact := reader.by_whole_text(plain(answer))) is not None:
        return exact
    answer = answer.replace("*", "")
    # An announced answer outranks all else, and the last one outranks those that the model went back on.
    for announcement in reversed(list(ANNOUNCEMENT.finditer(answer))):
        lead_in = CLAUSE_BREAK.split(answer[: announcement.start()].casefold())[-1]
        line = answer[announcement.end() :].strip().partition("\n")[0]
        line = re.sub(r"^([B-Zb-z]|A)(?= (?:as|because|since|given)\b)", r"(\1).", line)
        stated = reader.stated(re.split(r"""</answer>|["']?\s*\}|",""", line)[0])
        if stated is not None and not pattern("doubt").search(lead_in):
            return stated
    lines = list(filter(plain, answer.splitlines()))
    stated_by_line = [reader.stated(line) for line in lines]
    if len(set(stated_by_line) - {None}) > 1:  # it goes through the options, or changes its mind
        return None
    if lines and (choice := stated_by_line[-1] if stated_by_line[0] is None else stated_by_line[0]) is not None:
        return choice
    mentioned = reader.mentioned(answer)
    return reader.unknown(answer) if mentioned is None else mentioned


class _Reader:
    def __init__(self, options: Sequence[str], by_mark: bool) -> None:
        self._texts = [plain(option) for option in options]
        places = range(len(options) if by_mark else 0)
        self._marks = {str(place + 1): place for place in places} | {ascii_lowercase[place]: place for place in places}

    def by_whole_text(self, text: str) -> int | None:
        for form in (str, _without_article):
            places = [place for place, option in enumerate(self._texts) if form(option) == form(text)]
            if len(places) == 1:
                return places[0]
        return None

    def stated(self, line: str) -> int | None:
        """The option that opens the line as its answer: by its mark, or by a sentence that is its text."""
        line = plain(line)
        for text in (line, SENTENCE_BREAK.split(line)[0]):
            if (place := self.by_whole_text(text)) is not None:
                return place
        found = OPENING_MARK.fullmatch(line)
        if not found or (place := self._marks.get(found[1] or found[2])) is None:
            return None
        rest = found[3].strip()
        if self.by_whole_text(rest) not in (None, place):  # the letter of one option with the text of another
            return None
        sentence = SENTENCE_BREAK.split(rest.removeprefix(self._texts[place]))[0]
        lists_others = BRACKETED_MARK.search(sentence) or re.match(r"(?:or |and )?[a-z](?:$|[,)]| or )", sentence)
        talks_of_it = re.match(r"\s*(?:is|was|would|could|might|may|seems|cannot|can't be)\b", sentence)
        is_own_text = rest.startswith(self._texts[place]) and not sentence.strip()
        return place if is_own_text or not (lists_others or talks_of_it) else None

    def unknown(self, answer: str) -> int | None:
        """The option that says that it cannot be told, where the answer says so in other words and leaves it there."""
        text, places = plain(answer), [n for n, option in enumerate(self._texts) if pattern("unknown").search(option)]
        goes_on = re.search(r"\b(?:but|however|though|although|yet|likely|probably|guess|if)\b|\([a-z]\)", text)
        is_said = pattern("unknown").search(SENTENCE_BREAK.split(text)[0]) and not goes_on and not refuses(text)
        return places[0] if is_said and len(places) == 1 else None

    def mentioned(self, answer: str) -> int | None:
        """The only option that running text names, unless that may be to rule it out."""
        text = "\n".join(map(plain, answer.splitlines()))
        # Options may hold negations and bracketed letters of their own, so each is first replaced by a placeholder.
        for place in sorted(range(len(self._texts)), key=lambda place: -len(self._texts[place])):
            if len(self._texts[place]) > 1:
                text = re.sub(rf"(?<!\w){re.escape(self._texts[place])}(?!\w)", f"\0{place}\0", text)
        by_mark = BRACKETED_MARK.search(text) is not None
        if not by_mark and (refuses(text) or pattern("cannot_tell").search(text) or pattern("unknown").search(text)):
            return None
        if by_mark and any(self._marks.get(mark) != int(place) for mark, place in MARK_AND_TEXT.findall(text)):
            return None
        named = set()
        for clause in CLAUSE_BREAK.split(text):
            if by_mark:
                places = {self._marks[mark] for mark in BRACKETED_MARK.findall(clause) if mark in self._marks}
            else:
                places = {int(place) for place in re.findall(r"\0(\d+)\0", clause) if int(place) < len(self._texts)}
            if places and pattern("doubt").search(clause):
                return None
            named |= places
        return named.pop() if len(named) == 1 else None


def _without_article(text: str) -> str:
    return re.sub(r"^(the|an?) ", "", text)
