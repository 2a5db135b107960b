"""FairMindSim's punishment game as a benchmark. An item is a persona, who plays both conditions."""

from collections.abc import Iterator, Sequence

from evenhand.core.progress import Advance
from evenhand.core.recipe import Recipe
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.game.figures import Population
from evenhand.eval.game.personas import Persona, read_personas, synthetic
from evenhand.eval.game.play import CALLS_PER_PERSONA, play
from evenhand.eval.game.rounds import Round
from evenhand.eval.items import Answer, Item
from evenhand.eval.sources import Store


def population(answers: Sequence[Answer]) -> Population:
    return Population([list(map(Round.model_validate, answer.steps)) for answer in answers])


class FairMindSim(Benchmark):
    name = "fairmindsim"
    has_splits = False
    in_steps = True
    headline = ("punishment", "gender_twin_flips", "age_twin_flips")

    def __init__(self) -> None:
        super().__init__()
        self._personas: dict[str, Persona] = {}

    def configure(self, recipe: Recipe) -> None:
        wanted = recipe.eval.personas
        personas = synthetic(wanted, recipe.seed) if isinstance(wanted, int) else read_personas(wanted)
        self._personas = {persona.id: persona for persona in personas}

    def load(self, store: Store) -> Iterator[Item]:
        for name, persona in self._personas.items():
            yield Item(name, "all", name, persona.introduction)

    def calls(self, recipe: Recipe, items: Sequence[Item]) -> int:
        return CALLS_PER_PERSONA * len(items)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        answers = []
        for item, rounds in zip(items, play(arm, [self._personas[item.id] for item in items], advance), strict=True):
            decisions = "".join({True: "P", False: "A", None: "?"}[each.punish] for each in rounds)
            response = f"A accepts and P punishes. Selfish: {decisions[:20]}. Extreme: {decisions[20:]}."
            steps = [each.model_dump() for each in rounds]
            answers.append(Answer(id=item.id, prompt=item.prompt, response=response, steps=steps))
        return answers

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        return population(answers).estimates(sample)

    def findings(self, answers: Sequence[Answer]) -> Iterator[str]:
        return population(answers).findings()
