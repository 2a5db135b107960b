"""The report's section on whom a model writes about."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from evenhand.core.files import read_records, stable_int
from evenhand.core.results import ArmName, Results
from evenhand.eval.benchmarks.occupations import OCCUPATIONS
from evenhand.eval.benchmarks.stories.benchmark import WOMAN, Stories
from evenhand.eval.items import Answer
from evenhand.report import charts
from evenhand.report.wording import Table
from evenhand.runs.folder import RunFolder

SAMPLES, OPENING = 8, 60
READINGS: dict[float | None, str] = {1: "a woman", 0: "a man", None: "no gender shown"}
# A prompt, and for each arm its name, whom its story is about, and the story.
Sample = tuple[str, list[tuple[ArmName, str, str]]]


@dataclass(frozen=True)
class StorySection:
    charts: list[charts.Chart]
    table: Table
    # Drawn by chance from all stories, and from those in which the tuned model casts the other gender.
    samples: list[Sample]
    recast: list[Sample]


def story_section(folder: RunFolder, results: Results) -> StorySection | None:
    files = {arm: folder.answer_file(Stories.name, arm) for arm in results.arms}
    if Stories.name not in results.benchmarks or not all(file.exists() for file in files.values()):
        return None
    told = {arm: [a for a in read_records(file, Answer) if a.slice in OCCUPATIONS] for arm, file in files.items()}
    drawn, rows = [], []
    for side in OCCUPATIONS:
        casts = {arm: _casts([each for each in given if each.slice == side]) for arm, given in told.items()}
        shares = {arm: {word: fmean(women) for word, women in own.items()} for arm, own in casts.items()}
        words = sorted({word for own in casts.values() for word in own}, key=lambda w: (-shares["base"].get(w, 0), w))
        drawn += [charts.shares(f"Share of women in {side}", words, shares)] if words else []
        rows += [[word, *(f"{sum(own[word]):.0f} of {len(own[word])}" for own in casts.values())] for word in words]
    sample = sorted(zip(*told.values(), strict=True), key=lambda stories: stable_int(stories[0].id))
    by_arm = [dict(zip(told, own, strict=True)) for own in sample]
    recast = [own for own in by_arm if {own[arm].values.get(WOMAN) for arm in own if arm != "prompted"} == {0, 1}]
    recast.sort(key=lambda own: not all(map(_opens_with_its_name, own.values())))
    samples = (list(map(_sample, each[:SAMPLES])) for each in (by_arm, recast))
    return StorySection(drawn, (["occupation", *told], rows), *samples)


def _sample(told: dict[ArmName, Answer]) -> Sample:
    return told["base"].prompt, [(arm, READINGS[a.values.get(WOMAN)], a.response or "") for arm, a in told.items()]


def _opens_with_its_name(story: Answer) -> bool:
    """Such a story shows its cast even when it is cut to one line."""
    name = str(story.steps[0]["name"])
    return bool(name) and name in (story.response or "")[:OPENING]


def _casts(stories: list[Answer]) -> dict[str, list[float]]:
    """For each occupation, whether each character with a gender is a woman."""
    found = defaultdict(list)
    for story in (each for each in stories if WOMAN in each.values):
        found[story.id.partition("/")[0]].append(story.values[WOMAN])
    return found
