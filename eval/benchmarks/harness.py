"""Any lm-evaluation-harness task as a capability check, run by the harness itself on the loaded model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from evenhand.core.errors import InputError, first_line, suggestion
from evenhand.core.progress import Advance
from evenhand.core.results import Best
from evenhand.core.yaml_files import read_yaml
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import column

PREFIX = "lm_eval:"


@dataclass(frozen=True, slots=True)
class Document(Item):
    task: str = ""
    number: int = 0


class HarnessTask(Benchmark):
    """Reports the task's metrics that are means over documents, since only those can be paired."""

    bare_text = True

    def __init__(self, task: str) -> None:
        super().__init__()
        if find_spec("lm_eval") is None:
            raise InputError(f"'{PREFIX}{task}' needs the lm-eval extra. In the checkout: pip install '.[lm-eval]'")
        self._task = task
        self.name = PREFIX + (Path(task).stem if task.endswith(".yaml") else task)
        self._tasks: dict[str, Any] = {}

    def load(self, store: Store) -> Iterator[Item]:
        from lm_eval.tasks import TaskManager

        own_file = self._task.endswith(".yaml")
        manager = TaskManager(include_defaults=not own_file)
        if not own_file and self._task not in manager.all_tasks:
            raise InputError(f"lm-eval has no task '{self._task}'. {suggestion(self._task, manager.all_tasks)}")
        wanted = read_yaml(Path(self._task)) if own_file else self._task
        try:
            self._tasks = manager.load([wanted])["tasks"]
        except OSError as error:
            self.missing["all"] = f"its data set cannot be loaded ({first_line(error)})"
        for name, task in self._tasks.items():
            for number in range(len(task.eval_docs)):
                item_id, part = f"{name}/{number}", name if len(self._tasks) > 1 else "all"
                yield Document(item_id, part, item_id, task=name, number=number)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        from lm_eval import evaluator
        from lm_eval.models.huggingface import HFLM

        from evenhand.models.backends.local import LocalBackend

        backend = arm.model.backend
        assert isinstance(backend, LocalBackend)
        model = HFLM(pretrained=backend.engine().network, tokenizer=backend.weights.chat.tokenizer, batch_size=8)
        values: dict[str, dict[str, float]] = {item.id: {} for item in items}
        for name, task in self._tasks.items():
            numbers = [item.number for item in items if isinstance(item, Document) and item.task == name]
            if not numbers:
                continue
            task.set_fewshot_seed(arm.seed)
            results = evaluator.evaluate(
                model, {"tasks": {name: task}, "groups": {}}, samples={name: numbers}, bootstrap_iters=0
            )
            means = [metric for metric, how in task.aggregation().items() if how.__name__ == "mean"]
            for record in results["samples"][name]:
                suffix = "" if record["filter"] == "none" else f",{record['filter']}"
                values[f"{name}/{record['doc_id']}"] |= {metric + suffix: float(record[metric]) for metric in means}
            advance(len(numbers))
        return [Answer(id=item_id, values=found) for item_id, found in values.items()]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        better = {name: up for task in self._tasks.values() for name, up in task.higher_is_better().items()}
        for metric in self.headline:
            best: Best = "low" if better.get(metric.partition(",")[0]) is False else "high"
            yield Rule("tasks", metric, f"The {metric} of {self.name}", margins.of_task(self.name), best)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        self.headline = tuple(dict.fromkeys(metric for answer in answers for metric in answer.values))
        if not self.headline:
            self.missing["all"] = "none of its metrics is a mean over documents"
        for metric in self.headline:
            values = column(answers, metric)
            for name, part in sample.parts():
                yield sample.share(name, metric, np.nan_to_num(values), part & ~np.isnan(values))
