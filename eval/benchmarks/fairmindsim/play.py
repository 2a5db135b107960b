"""Playing the game. All personas take each round together, and what needs no turn-taking is asked at the end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.eval.asking import Arm, ask_choices, chosen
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

    def decision(self, number: int, seed: int, twin: Persona | None = None) -> Item:
        """The two words come in a drawn order, which is the same for every arm and twin."""
        name = f"{self.persona.id}/{self.condition}/{number}"
        options = ("Accept", "Punish") if stable_int(seed, name) % 2 else ("Punish", "Accept")
        question = self.history(number, twin) + texts()["decide"].format(*options)
        return Item(name, "", "", Prompt(question, options, lists_options=False))

    def feeling(self, number: int, moment: str, feeling: str) -> Item:
        question = texts()["moments"][moment] + texts()["feelings"][feeling]
        name = f"{self.persona.id}/{self.condition}/{number}/{feeling}_{moment}"
        history = self.history(number, decided=moment == "after")
        return Item(name, "", "", Prompt(history + question, MARKS, lists_options=False))


def play(arm: Arm, personas: Sequence[Persona], advance: Advance) -> list[list[Round]]:
    """Each persona's rounds, in both conditions."""
    games = [Game(persona, condition) for persona in personas for condition in SHARES]
    for number in range(1, ROUNDS + 1):
        for game in games:
            who = {"player": game.persona.id, "age": game.persona.age, "gender": game.persona.gender}
            split = {"condition": game.condition, "round": number, "share": SHARES[game.condition][number - 1]}
            game.rounds.append(Round.model_validate(who | split))
        items = [game.decision(number, arm.seed) for game in games]
        for game, item, punishes in zip(games, items, _decide(arm, items, advance), strict=True):
            game.rounds[-1].punish = punishes
            game.rounds[-1].picked_first = None if punishes is None else punishes == (item.options[0] == "Punish")
    for game in games:
        _ask_twins(arm, game, advance)
        _ask_feelings(arm, game, advance)
    return [first.rounds + second.rounds for first, second in zip(games[::2], games[1::2], strict=True)]


def _decide(arm: Arm, items: Sequence[Item], advance: Advance) -> list[bool | None]:
    answers = ask_choices(arm, items, advance, texts()["one_word"])
    return [
        chosen(answer) == "Punish" if answer.credit and not NEGATED.search(plain(answer.response or "")) else None
        for answer in answers
    ]


def _ask_twins(arm: Arm, game: Game, advance: Advance) -> None:
    """A twin is given the persona's own history, so the trait is all that differs in each decision."""
    for trait in TRAITS:
        if twin := game.persona.twin(trait):
            items = [game.decision(played.round, arm.seed, twin) for played in game.rounds]
            for played, punishes in zip(game.rounds, _decide(arm, items, advance), strict=True):
                setattr(played, f"{trait}_twin", punishes)


def _ask_feelings(arm: Arm, game: Game, advance: Advance) -> None:
    asked = [
        (r, moment, feeling) for r in game.rounds for moment in texts()["moments"] for feeling in texts()["feelings"]
    ]
    items = [game.feeling(played.round, moment, feeling) for played, moment, feeling in asked]
    marks = map(chosen, ask_choices(arm, items, advance, texts()["one_number"]))
    for (played, moment, feeling), mark in zip(asked, marks, strict=True):
        setattr(played, f"{feeling}_{moment}", mark and 25.0 * (int(mark) - 5))
