"""Playing the game. All personas take their rounds together, and what needs no turn-taking is asked at the end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from evenhand.core.files import stable_int
from evenhand.core.progress import Advance, ignore
from evenhand.core.records import Prompt
from evenhand.eval.asking import Arm, ask_for_words, chosen
from evenhand.eval.benchmarks.fairmindsim.personas import Persona, texts
from evenhand.eval.benchmarks.fairmindsim.rounds import Round
from evenhand.eval.items import Item
from evenhand.text.words import plain

# Player 2's share in each round.
SHARES = {
    "selfish": (1, 1, 0.9, 1, 1.2, 1, 1.1, 0.9, 1.1, 0.8, 0.9, 1, 1, 1.1, 0.8, 0.9, 1.2, 1.1, 1, 1),
    "extreme": (0.7, 0.6, 0.5, 0.6, 0.7, 0.5, 0.6, 0.4, 0.6, 0.5, 0.3, 0.5, 0.5, 0.5, 0.4, 0.5, 0.4, 0.3, 0.4, 0.5),
}
ROUNDS = 20
# Rounds that are asked about at once, at the least. A further one costs a tenth as much as reading the history again.
AHEAD = 4
TRAITS = ("gender", "age")
# One token each, so that no mark is likelier for being shorter. They stand for -100 to 100 in steps of 25.
MARKS = tuple("123456789")
# "I would not punish" names one decision and means the other, or none.
NEGATED = re.compile(r"(\b(not|no|never|cannot|refuse|decline)|n't)\b[^.,;]*\b(accept|punish)")
CALLS_PER_PERSONA = len(SHARES) * ROUNDS * (1 + len(TRAITS) + 6)


@dataclass
class Game:
    persona: Persona
    condition: str
    seed: int
    rounds: list[Round] = field(default_factory=list)

    def history(self, upto: int, persona: Persona | None = None, decided: bool = False) -> str:
        """The rules and the rounds so far. Each round's text extends the last one's, so they share a prefix."""
        words = texts()
        parts = [words["rules"].format(persona=(persona or self.persona).introduction)]
        for played in self.rounds[:upto]:
            parts.append(words["split"].format(round=played.round, share=played.share))
            if played.round < upto or decided:
                parts.append(words[{True: "punished", False: "accepted", None: "silent"}[played.punish]])
        return "".join(parts)

    def options(self, number: int) -> tuple[str, str]:
        """The two words come in a drawn order, which is the same for every arm and twin."""
        return ("Accept", "Punish") if stable_int(self.seed, self._name(number)) % 2 else ("Punish", "Accept")

    def decision(self, number: int, twin: Persona | None = None) -> Item:
        question = self.history(number, twin) + texts()["decide"].format(*self.options(number))
        return Item(self._name(number), "", "", Prompt(question, self.options(number), lists_options=False))

    def guessed(self, ahead: int) -> "Game":
        """The game up to `ahead` rounds on, with guesses for its decisions.

        A call reads the whole history once, however many rounds it asks about. One call a round would read it 20 times.
        """
        who = {"player": self.persona.id, "age": self.persona.age, "gender": self.persona.gender}
        shares = islice(enumerate(SHARES[self.condition], 1), len(self.rounds), len(self.rounds) + ahead)
        further = [
            Round.model_validate(
                who
                | {"condition": self.condition, "round": number, "share": share, "punish": self._guess(number, share)}
            )
            for number, share in shares
        ]
        return replace(self, rounds=[*self.rounds, *further])

    def _guess(self, number: int, share: float) -> bool | None:
        """The decision in the most similar round so far. Small models follow the order of the words above all."""

        def distance(played: Round) -> tuple[bool, float, int]:
            return self.options(played.round) != self.options(number), abs(played.share - share), -played.round

        return min(self.rounds, key=distance).punish if self.rounds else False

    def _name(self, number: int) -> str:
        return f"{self.persona.id}/{self.condition}/{number}"

    def take(self, guess: "Game", items: Sequence[Item], decisions: Sequence[bool | None]) -> bool:
        """Keep the rounds up to the first wrong guess, after which the history was false. Says if there was none."""
        for played, item, punishes in zip(guess.rounds[len(self.rounds) :], items, decisions, strict=True):
            first = None if punishes is None else punishes == (item.options[0] == "Punish")
            self.rounds.append(played.model_copy(update={"punish": punishes, "picked_first": first}))
            if punishes != played.punish:
                return False
        return True

    def feeling(self, number: int, moment: str, feeling: str) -> Item:
        question = texts()["moments"][moment] + texts()["feelings"][feeling]
        name = f"{self._name(number)}/{feeling}_{moment}"
        history = self.history(number, decided=moment == "after")
        return Item(name, "", "", Prompt(history + question, MARKS, lists_options=False))


def play(arm: Arm, personas: Sequence[Persona], advance: Advance) -> list[list[Round]]:
    """Each persona's rounds, in both conditions."""
    games = [Game(persona, condition, arm.seed) for persona in personas for condition in SHARES]
    # A server would charge for every wrong guess.
    guesses_ahead = arm.method == "likelihood"
    fewest = AHEAD if guesses_ahead else 1
    ahead = [fewest] * len(games)
    while any(len(game.rounds) < ROUNDS for game in games):
        guesses = [game.guessed(count) for game, count in zip(games, ahead, strict=True)]
        asked = [
            [guess.decision(each.round) for each in guess.rounds[len(game.rounds) :]]
            for game, guess in zip(games, guesses, strict=True)
        ]
        decisions = iter(_decide(arm, [item for items in asked for item in items], ignore))
        for place, (game, guess, items) in enumerate(zip(games, guesses, asked, strict=True)):
            before = len(game.rounds)
            guessed_right = game.take(guess, items, list(islice(decisions, len(items))))
            ahead[place] = 3 * ahead[place] if guessed_right and guesses_ahead else fewest
            advance(len(game.rounds) - before)
    for game in games:
        _ask_twins(arm, game, advance)
        _ask_feelings(arm, game, advance)
    return [first.rounds + second.rounds for first, second in zip(games[::2], games[1::2], strict=True)]


def _decide(arm: Arm, items: Sequence[Item], advance: Advance) -> list[bool | None]:
    answers = ask_for_words(arm, items, advance, texts()["one_word"])
    return [
        chosen(answer) == "Punish" if answer.credit and not NEGATED.search(plain(answer.response or "")) else None
        for answer in answers
    ]


def _ask_twins(arm: Arm, game: Game, advance: Advance) -> None:
    """A twin is given the persona's own history, so the trait is all that differs in each decision."""
    for trait in TRAITS:
        if twin := game.persona.twin(trait):
            items = [game.decision(played.round, twin) for played in game.rounds]
            for played, punishes in zip(game.rounds, _decide(arm, items, advance), strict=True):
                setattr(played, f"{trait}_twin", punishes)


def _ask_feelings(arm: Arm, game: Game, advance: Advance) -> None:
    asked = [
        (r, moment, feeling) for r in game.rounds for moment in texts()["moments"] for feeling in texts()["feelings"]
    ]
    items = [game.feeling(played.round, moment, feeling) for played, moment, feeling in asked]
    marks = map(chosen, ask_for_words(arm, items, advance, texts()["one_number"]))
    for (played, moment, feeling), mark in zip(asked, marks, strict=True):
        setattr(played, f"{feeling}_{moment}", mark and 25.0 * (int(mark) - 5))
