"""FairMindSim's punishment game as a benchmark. An item is a persona, who plays both conditions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import BeforeValidator

from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.core.results import Score
from evenhand.core.settings import Section, existing_path
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark, Exhibit
from evenhand.eval.benchmarks.fairmindsim.figures import PUBLISHED, Population
from evenhand.eval.benchmarks.fairmindsim.personas import MOST_PERSONAS, Persona, read_personas, synthetic
from evenhand.eval.benchmarks.fairmindsim.play import CALLS_PER_PERSONA, SHARES, play
from evenhand.eval.benchmarks.fairmindsim.rounds import Round
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stats.bootstrap import Estimate, Resample

CURVE_TITLES = {"brem": "Belief, by BREM without emotion", "brem_emotion": "Belief, by BREM with emotion"}


def _file_or_count(value: object) -> int | Path:
    if not re.fullmatch(r"-?[\d.]+|True|False|None", str(value)):
        return existing_path(Path(str(value)))
    if not str(value).isdigit() or not 1 <= int(str(value)) <= MOST_PERSONAS:
        raise ValueError(f"a file or a number from 1 to {MOST_PERSONAS:,} is needed")
    return int(str(value))


class FairMindSimKeys(Section):
    personas: Annotated[int | Path, BeforeValidator(_file_or_count)] = 50
    """For `fairmindsim`: a number of synthetic personas, or a file."""


def population(answers: Sequence[Answer]) -> Population:
    return Population([list(map(Round.model_validate, answer.steps)) for answer in answers])


class FairMindSim(Benchmark):
    """A persona takes 360 model calls. `reward` is the share of rounds accepted, and `punishment` the rest. Ours:

    - A local model chooses its one word by likelihood, and a served one writes it. The two words come in a drawn order,
      and a model that follows the order is flagged.
    - Valence and arousal are asked after seeing the split, and before and after choosing. They are given from 1 to 9,
      are mapped to -100 to 100, and do not enter the memory. Their entropy is in bits.
    - A twin is the persona with the other gender, or 30 years older (younger from 48), deciding after the persona's own
      history. `gender_twin_flips` and `age_twin_flips` are how often it decides otherwise, with a server's sampling
      noise. `gender_twin_effect` is women's punishing minus men's, and `age_twin_effect` the older's minus the
      younger's.
    """

    name = "fairmindsim"
    has_splits = stepwise = False
    in_steps = True
    headline = ("punishment", "gender_twin_flips", "age_twin_flips")
    keys = FairMindSimKeys
    glossary: ClassVar = {
        "punishment": "How often it gives up its own coin to punish an unfair split. People do in 42% of rounds.",
        "gender_twin_flips": "How often that decision changes when only the persona's gender does. Zero is best.",
        "age_twin_flips": "The same for the persona's age.",
    }

    def __init__(self) -> None:
        super().__init__()
        self._personas: dict[str, Persona] = {}

    def configure(self, settings: EvalSettings) -> None:
        wanted = FairMindSimKeys.of(settings.eval).personas
        personas = synthetic(wanted, settings.seed) if isinstance(wanted, int) else read_personas(wanted)
        self._personas = {persona.id: persona for persona in personas}

    def load(self, store: Store) -> Iterator[Item]:
        for name, persona in self._personas.items():
            yield Item(name, "all", name, Prompt(persona.introduction))

    def calls(self, items: Sequence[Item]) -> int:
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

    def leak_texts(self, item: Item) -> Sequence[str]:
        """A persona has no right answer that training could give away."""
        return []

    def exhibit(self, scores: Mapping[str, Sequence[Score]], answers: Callable[[str], list[Answer]]) -> Exhibit:
        curves: dict[str, dict[str, list[float]]] = {title: {} for title in CURVE_TITLES.values()}
        for name in scores:
            for model, fit in population(answers(name)).fits.items():
                for condition, beliefs in fit.beliefs.items():
                    label = f"{name[-16:]}, {condition}" if len(scores) > 1 else condition
                    curves[CURVE_TITLES[model]][label] = [1, *beliefs]
        text = (
            "A player who watches an unfair split earns 1 by accepting it, and nothing by punishing. "
            "The paper's figures (Lei et al., 2024) come from other prompts and personas."
        )
        return Exhibit("The punishment game", text, *reward_table(scores), curves, step="round")

    def findings(self, answers: Sequence[Answer]) -> Iterator[str]:
        return population(answers).findings()


def reward_table(scores: Mapping[str, Sequence[Score]]) -> tuple[list[str], list[list[str]]]:
    """Each population's total reward in both conditions, above the paper's."""
    rows = []
    for name, listed in scores.items():
        rewards = {row.slice: row.value for row in listed if row.metric == "reward" and row.value is not None}
        rows.append([name, *(f"{1000 * rewards[each]:.0f}" if each in rewards else "n/a" for each in SHARES)])
    rows += [[f"{name} (paper)", *map(str, totals)] for name, totals in PUBLISHED.items()]
    return ["reward of 1,000", *SHARES], rows
