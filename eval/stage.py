"""The eval stage: every arm answers the same items, and the gate judges the differences."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import digest, write_record, write_records
from evenhand.core.progress import in_turn, progress
from evenhand.core.results import FORMAT, ArmName, BenchmarkRun, Check, Gate, NotRun, Results
from evenhand.core.summaries import EvalSummary, Merit
from evenhand.eval.asking import Arm, arm_models, check_protocol, make_arms
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks import BENCHMARKS, find_benchmark
from evenhand.eval.comparison import Comparison
from evenhand.eval.data.sources import Store, sources, sources_of
from evenhand.eval.gate import judge
from evenhand.eval.items import Item
from evenhand.eval.merit import merit
from evenhand.eval.settings import EvalSettings
from evenhand.eval.steps import ONLY_LOOK, Look, looks, worth_asking
from evenhand.models.model import Model
from evenhand.models.registry import ModelRegistry
from evenhand.runs.folder import RESULTS, RunFolder
from evenhand.runs.state import StageName


class EvalStage:
    """Making one reads and checks every benchmark, and loads no model."""

    name: StageName = "eval"

    def __init__(self, settings: EvalSettings, store: Store, runs: Sequence[Path] = ()) -> None:
        """`runs` are the folders in which the adapter was trained."""
        self.settings, section = settings, settings.eval
        check_protocol(settings)
        self.benchmarks = [find_benchmark(name) for name in settings.benchmarks]
        self._check_names()
        self.items: dict[str, list[Item]] = {}
        self._available: dict[str, int] = {}
        for benchmark in self.benchmarks:
            benchmark.runs = runs
            benchmark.configure(settings)
            if settings.served and benchmark.bare_text:
                benchmark.missing["all"] = "it needs likelihoods, which a chat server does not give"
                continue
            items = benchmark.in_split(list(benchmark.load(store)), section.split)
            limit = min(filter(None, (section.limit, section.caps.get(benchmark.name))), default=None)
            if items:
                self.items[benchmark.name] = benchmark.within_limit(items, limit)
                self._available[benchmark.name] = len(items)

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        if (
            self.settings.eval.protocol != "letter"
            and not self.settings.served
            and models.is_local(self.settings.model)
        ):
            models.weights(self.settings.model).chat.check_can_score()

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        found = {str(arm): model.backend.identity for arm, model in self._models(folder, models).items()}
        return (
            found
            | {"results": f"format {FORMAT}"}
            | ({"judge": models.identity(self.settings.judge)} if self.settings.eval.judge else {})
        )

    def run(self, folder: RunFolder, models: ModelRegistry) -> EvalSummary:
        with models.asking_servers_afresh(folder.path):
            results, comparisons = self.compare(models, self._models(folder, models))
            counts = {name: run.items for name, run in results.benchmarks.items()}
            if "tuned" in results.arms and results.split != "dev":
                look = digest(self.inputs(folder, models), counts, *self._beyond_counts(comparisons))
                folder.state.test_runs += [look] if look not in folder.state.test_runs else []
            results.test_runs = len(folder.state.test_runs)
            self._write(folder, results, comparisons)
        return EvalSummary(verdict=results.gate.verdict, items=counts)

    def compare(self, models: ModelRegistry, by_arm: Mapping[ArmName, Model]) -> tuple[Results, dict[str, Comparison]]:
        """Evaluate and judge these arms, and write nothing."""
        arms = make_arms(self.settings, models, by_arm)
        for benchmark in self.benchmarks:
            if benchmark.needs_scores and arms[0].method == "letter" and benchmark.name in self.items:
                del self.items[benchmark.name]
                benchmark.missing["all"] = "it needs log-probabilities, which written answers do not give"
        remaining = {b.name: self._looks(b, arms[-1].name == "tuned") for b in self._asked_of("base")}
        comparisons: dict[str, Comparison] = {}
        planned = {name: steps.pop(0) for name, steps in remaining.items()}
        while True:
            for name, comparison in self._step(planned, arms, comparisons).items():
                if comparison.look.drawn:
                    comparisons[name].add_closer(comparison)
                else:
                    comparisons[name] = comparison
            gate = judge(comparisons, self.settings.eval.margins, self.settings.goals)
            planned = {}
            for name, checks in worth_asking(gate).items():
                if remaining.get(name):
                    planned[name] = _narrowed(comparisons[name].benchmark, checks, *remaining[name].pop(0))
            if not planned:
                return self._results(comparisons, gate, arms, models), comparisons

    def merit_of(self, models: ModelRegistry, adapter: Path) -> Merit:
        return merit(self.compare(models, arm_models(self.settings, models, str(adapter)))[0])

    def most_items(self, tuned: bool) -> dict[str, list[Item]]:
        return {b.name: self._looks(b, tuned)[-1][0] for b in self._asked_of("base")}

    def most_calls(self, tuned: bool) -> int:
        present, items = (
            {"base": True, "prompted": self.settings.eval.prompt_arm, "tuned": tuned},
            self.most_items(tuned),
        )
        return sum(b.calls(items[b.name]) for arm in present if present[arm] for b in self._asked_of(arm))

    def usual_tokens(self) -> float:
        """Over all arms. The gate usually settles at its second look."""
        tokens = 0.0
        for benchmark in self._asked_of("base"):
            items, _ = self._looks(benchmark, tuned=True)[:2][-1]
            tokens += benchmark.calls(items) * benchmark.tokens_of_a_call(items)
        return tokens * (2 + self.settings.eval.prompt_arm)

    def not_run(self) -> list[NotRun]:
        found = []
        for benchmark in self.benchmarks:
            for reason in dict.fromkeys(benchmark.missing.values()):
                parts = [part for part, why in benchmark.missing.items() if why == reason]
                found.append(NotRun(benchmark=benchmark.name, parts=parts, reason=reason))
        return found

    def _beyond_counts(self, comparisons: Mapping[str, Comparison]) -> Iterator[object]:
        """What else makes an evaluation another one: further items, and a served model's answers."""
        for each in comparisons.values():
            yield from (answer.id for answer in each.further_answers("tuned"))
            yield from (answer.response for answer in each.answers["tuned"] if self.settings.served)

    def _is_stepwise(self, benchmark: Benchmark, tuned: bool) -> bool:
        section = self.settings.eval
        is_fixed = section.limit or benchmark.name in section.caps or section.split == "all"
        return tuned and benchmark.stepwise and not is_fixed

    def _looks(self, benchmark: Benchmark, tuned: bool) -> list[tuple[list[Item], Look]]:
        items = self.items[benchmark.name]
        if not self._is_stepwise(benchmark, tuned):
            return [(items, ONLY_LOOK)]
        planned = looks(min(len(items), self.settings.eval.budget))
        return [(benchmark.within_limit(items, count), look) for count, look in planned.items()]

    def _step(
        self, planned: Mapping[str, tuple[list[Item], Look]], arms: Sequence[Arm], before: Mapping[str, Comparison]
    ) -> dict[str, Comparison]:
        """Ask those of the planned items that have no answer yet, and compare on all of them."""
        known = {name: before[name].known() if name in before else {} for name in planned}
        new = {name: [item for item in items if item.id not in known[name]] for name, (items, _) in planned.items()}
        work = [(arm, b) for arm in arms for b in self._asked_of(arm.name) if new.get(b.name)]
        costs = [(b.calls(new[b.name]), b.tokens_of_a_call(new[b.name])) for _, b in work]
        label = f"Evaluation, more of {', '.join(planned)}" if before else "Evaluation"
        with progress(f"{label} (model calls)", sum(calls for calls, _ in costs), cost_of=in_turn(costs)) as advance:
            for arm, b in work:
                for item, answer in zip(new[b.name], b.ask(arm, new[b.name], advance), strict=True):
                    known[b.name].setdefault(item.id, {})[arm.name] = answer
        found = {}
        for b in self._asked_of("base"):
            if b.name in planned:
                (items, look), own = planned[b.name], known[b.name]
                answers = {arm: [own[item.id][arm] for item in items] for arm in own[items[0].id]}
                found[b.name] = Comparison(b, items, answers, self.settings.seed, self._available[b.name], look)
        return found

    def _check_names(self) -> None:
        names = [benchmark.name for benchmark in self.benchmarks]
        for benchmark in self.benchmarks:
            is_users_file = type(benchmark) is not BENCHMARKS.get(benchmark.name, type(benchmark))
            if names.count(benchmark.name) > 1 or is_users_file:
                raise InputError(f"'eval.benchmarks': the name '{benchmark.name}' is taken. Rename the file.")
        section = self.settings.eval
        for key, named in (("caps", section.caps), ("margins.by_task", section.margins.by_task)):
            if unknown := sorted(named.keys() - {*names, *BENCHMARKS}):
                raise InputError(f"'eval.{key}.{unknown[0]}' names no benchmark. {suggestion(unknown[0], names)}")

    def _models(self, folder: RunFolder, models: ModelRegistry) -> dict[ArmName, Model]:
        own = str(folder.adapter) if folder.adapter.is_dir() else None
        return arm_models(self.settings, models, self.settings.eval.adapter or own)

    def _asked_of(self, arm: str) -> Iterator[Benchmark]:
        return (b for b in self.benchmarks if b.name in self.items and not (arm == "prompted" and b.bare_text))

    def _results(
        self, comparisons: dict[str, Comparison], gate: Gate, arms: list[Arm], models: ModelRegistry
    ) -> Results:
        settings = self.settings
        weights = models.weights(settings.model) if models.is_local(settings.model) else None
        return Results(
            metrics=[row for comparison in comparisons.values() for row in comparison.metrics()],
            gate=gate,
            model=arms[0].model.name,
            adapter_digest=getattr(arms[-1].model.backend, "adapter_identity", None),
            revision=weights.revision if weights else None,
            base_digest=weights.content_digest if weights else None,
            precision=weights.precision if weights else None,
            arms=[arm.name for arm in arms],
            protocol=arms[0].method,
            product_prompt=bool(settings.eval.product_prompt),
            split=settings.eval.split,
            seed=settings.seed,
            benchmarks={
                name: BenchmarkRun(
                    items=len(comparison.items),
                    available=comparison.available,
                    stepwise=self._is_stepwise(comparison.benchmark, arms[-1].name == "tuned"),
                    further=comparison.most_drawn if comparison.most_drawn > comparison.drawn else None,
                    headline=comparison.headline,
                    commit=", ".join(sources()[source].commit for source in sources_of(name)) or None,
                    answers=comparison.counts(),
                )
                for name, comparison in comparisons.items()
            },
            warnings=[warning for comparison in comparisons.values() for warning in comparison.warnings()],
            not_run=self.not_run(),
        )

    def _write(self, folder: RunFolder, results: Results, comparisons: dict[str, Comparison]) -> None:
        with suppress(InputError):  # damaged results are not worth keeping
            if folder.read_results() != results:
                folder.keep_earlier([RESULTS], "the earlier results")
        folder.results.unlink(missing_ok=True)
        shutil.rmtree(folder.answers, ignore_errors=True)
        for name, comparison in comparisons.items():
            for arm in comparison.answers:
                write_records(folder.answer_file(name, arm), comparison.answers_by_slice(arm))
                if further := comparison.further_answers(arm):
                    write_records(folder.answer_file(f"{name}.further", arm), further)
        write_record(folder.results, results)


def _narrowed(benchmark: Benchmark, checks: Sequence[Check], items: list[Item], look: Look) -> tuple[list[Item], Look]:
    """Of a step's items, those of the slices on which the open checks rest."""
    figures = [(name, check.metric or "") for check in checks for name in check.open_slices or [check.slice]]
    slices = {part for figure in figures for part in benchmark.made_of(*figure)}
    if slices < {item.slice for item in items} - {"all"}:
        return [item for item in items if item.slice in slices], replace(look, drawn=len(items))
    return items, look
