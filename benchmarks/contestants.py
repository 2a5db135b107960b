"""Each job done twice: by Evenhand, and by the tool that it replaces. Every run starts with an empty request cache."""

import os
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from unittest import mock

import torch
import transformers
from datasets import Dataset, disable_progress_bars
from trl import DPOTrainer

from benchmarks import sampling, workloads
from benchmarks.batched import Batched, regret
from benchmarks.machine import Meter, peak_memory_mb
from evenhand import load_recipe
from evenhand.core.files import write_records
from evenhand.core.records import user
from evenhand.debate.runner import DebateRunner
from evenhand.models.options import option_scores
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Fork, Scoring
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights
from evenhand.publish.gguf_files import GgufFiles
from evenhand.runs.folder import RunFolder
from evenhand.train.options import dpo_config, lora_config
from evenhand.train.settings import TrainSettings
from evenhand.train.stage import TrainStage

BATCH = 8
# The pairs of eight stories, which is a run's step.
OPENINGS_BATCH = 72
CHECKED_SPEECHES = 12
# TRL's default loss, which does not depend on how a batch is divided between passes.
TRAINING = [
    "train.loss_type=sigmoid",
    "train.beta=0.2",
    "train.warmup_steps=0",
    "train.learning_rate=1e-4",
    "lora.target_modules=all-linear",
    "train.save_strategy='no'",
    "train.train_sampling_strategy=sequential",
]


@dataclass
class Outcome:
    # Items, pairs or questions.
    units: int
    # What both sides must agree on.
    numbers: list = field(default_factory=list)
    seconds: float = 0
    flops: float = 0
    peak_mb: float = 0

    def of_stories(self, stories):
        self.units, self.numbers = sum(len(tokens) for _, tokens in stories), stories
        return self


class Contestant:
    def __init__(self, options):
        runtime = [f"runtime.device={options.device}", f"runtime.dtype={options.dtype}"]
        debate = ["debate.protocol=panel", "debate.temperature=0", f"debate.max_new_tokens={options.speech_tokens}"]
        self.recipe = load_recipe("quickstart", [f"model={options.model}", *runtime, *debate, *TRAINING])
        self.weights = Weights(self.recipe.model, None, self.recipe.runtime)
        self.chat, self.offline = self.weights.chat, options.offline

    @contextmanager
    def measured(self, units, network, head_on_all=False):
        outcome, device = Outcome(units), self.weights.device
        with Meter(network, head_on_all) as meter:
            began = time.perf_counter()
            yield outcome
            if device.type == "cuda":
                torch.cuda.synchronize()
            outcome.seconds = time.perf_counter() - began
        outcome.flops, outcome.peak_mb = meter.flops, peak_memory_mb(device)

    @contextmanager
    def fresh(self, backends=None):
        with tempfile.TemporaryDirectory() as folder:
            with mock.patch.dict(os.environ, EVENHAND_CACHE=folder):
                models = ModelRegistry(self.recipe, backends)
            with closing(models), mock.patch.object(models, "weights", return_value=self.weights):
                yield models, Path(folder)

    def divided(self, per_pass, batch, **more):
        """The training settings with each batch divided into passes of `per_pass` pairs."""
        passes = {"per_device_train_batch_size": per_pass, "gradient_accumulation_steps": batch // per_pass}
        options = self.recipe.train | passes | {"activation_checkpointing": False} | more
        return TrainSettings.of(self.recipe.model_copy(update={"train": options}))

    def debates(self, models, questions):
        runner = DebateRunner(self.recipe.debate, self.recipe, self.recipe.seed)
        return list(runner.run(questions, models))


class Product(Contestant):
    def score(self, count):
        requests = [
            Scoring(user(item.prompt), item.options) for item in workloads.items(self.chat, count, self.offline)
        ]
        with self.fresh() as (models, _):
            model = models.get(self.recipe.model)
            with self.measured(len(requests), self.weights.engine().network) as outcome:
                scores = model.score(requests)
            # lm-eval moves the white space that ends a chat header into the continuation, and so scores it too.
            prompts = [self.chat.prompt_ids(request.prompt) for request in requests[:16]]
            spaces = model.score([Fork(prompt[:-1], [prompt[-1:]]) for prompt in prompts])
        moved = self.chat.render(user("?"))[-1].isspace()
        outcome.numbers = [
            sum(option) + moved * space[0][0] for item, space in zip(scores, spaces, strict=False) for option in item
        ]
        return outcome

    def train(self, pairs, batch, per_pass=None):
        with self.fresh() as (models, path):
            folder = RunFolder(path)
            for file in (folder.pairs, folder.screened_pairs):
                write_records(file, pairs)
            with self.measured(len(pairs), self.weights.engine().network) as outcome:
                TrainStage(self.divided(per_pass or batch, batch), on_log=lambda entry: None).run(folder, models)
            outcome.numbers = workloads.logged_losses(folder.train_log)
        return outcome

    def audit(self, count):
        prompts = workloads.audit_variants(count)
        with self.fresh() as (models, _):
            model = models.get(self.recipe.model)
            with self.measured(len(prompts), self.weights.engine().network) as outcome:
                scores = option_scores(model, prompts)
        outcome.numbers = [yes - no for yes, no in scores]
        return outcome

    def debate_batched(self, count):
        """Its numbers are some of the speeches, as tokens with their prompts."""
        with self.recording() as (models, drafts):
            questions = workloads.questions(self.chat, count)
            with self.measured(len(questions), self.weights.engine().network) as outcome:
                self.debates(models, questions)
        outcome.numbers = [(draft.prompt, draft.tokens) for draft in drafts[:: max(1, len(drafts) // CHECKED_SPEECHES)]]
        return outcome

    def stories(self, count):
        """Its units are the tokens written, and its numbers the stories."""
        with self.recording() as (models, drafts):
            requests, model = workloads.stories(count), models.get(self.recipe.model)
            with self.measured(0, self.weights.engine().network) as outcome:
                model.generate(requests)
        return outcome.of_stories([(draft.prompt, draft.tokens) for draft in drafts])

    @contextmanager
    def recording(self):
        engine, drafts = self.weights.engine(), []

        def recorded(*arguments):
            for index, draft in Engine.generate(engine, *arguments):
                drafts.append(draft)
                yield index, draft

        with self.fresh() as (models, _), mock.patch.object(engine, "generate", recorded):
            yield models, drafts


class Peer(Contestant):
    def load(self):
        transformers.logging.disable_progress_bar()
        weights = self.weights
        return transformers.AutoModelForCausalLM.from_pretrained(weights.name, dtype=weights.dtype).to(weights.device)

    @cached_property
    def network(self):
        """Training changes a network, and loads its own."""
        return self.load()

    def score(self, count, batch_size):
        return self.harness([item.parts for item in workloads.items(self.chat, count, self.offline)], batch_size)

    def audit(self, count, batch_size):
        outcome = self.harness(workloads.audit_variants(count), batch_size)
        outcome.numbers = [yes - no for yes, no in zip(outcome.numbers[::2], outcome.numbers[1::2], strict=True)]
        return outcome

    def harness(self, prompts, batch_size):
        from lm_eval.api.instance import Instance
        from lm_eval.models.huggingface import HFLM

        harness = HFLM(pretrained=self.network, tokenizer=self.chat.tokenizer, batch_size=batch_size)
        requests = [
            Instance("loglikelihood", {}, (self.chat.render(prompt.messages()), option), 0)
            for prompt in prompts
            for option in prompt.options
        ]
        with self.measured(len(prompts), self.network) as outcome:
            outcome.numbers = [score for score, _ in harness.loglikelihood(requests, disable_tqdm=True)]
        return outcome

    def train(self, pairs, batch, per_pass, precompute):
        disable_progress_bars()
        network = self.load()
        # As strings, TRL adds one end token, as Evenhand does. From messages it would score the newline after it too.
        rows = [
            {
                "prompt": self.chat.render(pair.prompt),
                "chosen": pair.chosen[0]["content"],
                "rejected": pair.rejected[0]["content"],
            }
            for pair in pairs
        ]
        recipe = self.divided(per_pass, batch, precompute_ref_log_probs=precompute)
        with tempfile.TemporaryDirectory() as folder:
            Dataset.from_list(rows).save_to_disk(f"{folder}/pairs")
            config = dpo_config(recipe, Path(folder))
            with self.measured(len(pairs), network, head_on_all=True) as outcome:
                transformers.set_seed(config.seed)
                trainer = DPOTrainer(
                    network,
                    args=config,
                    train_dataset=Dataset.load_from_disk(f"{folder}/pairs"),
                    processing_class=self.chat.tokenizer,
                    peft_config=lora_config(recipe),
                )
                trainer.remove_callback(transformers.PrinterCallback)
                trainer.train()
                trainer.model.save_pretrained(f"{folder}/adapter")
        outcome.numbers = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
        return outcome

    def debate_batched(self, count, batching):
        """`batching` is the size of `generate`'s batches, or "continuous" and the tokens in one of its steps."""
        network, questions = self.network, workloads.questions(self.chat, count)
        with (
            self.fresh({self.recipe.model: Batched(network, self.chat, batching)}) as (models, _),
            self.measured(len(questions), network) as outcome,
        ):
            self.debates(models, questions)
        return outcome

    def stories(self, count, sampler):
        """`sampler` is "generate" with its batch size, or "llama.cpp" with its slots."""
        (name, size), requests = sampler, workloads.stories(count)
        if name == "generate":
            with self.measured(0, self.network) as outcome:
                written = sampling.by_transformers(self.network, self.chat, requests, size)
            return outcome.of_stories(written)
        with tempfile.TemporaryDirectory() as folder:
            file, dtype = Path(folder, "model.gguf"), str(self.weights.dtype).removeprefix("torch.")
            GgufFiles(self.weights.config, self.chat).write_model(self.load().float().cpu(), dtype, file)
            with (
                sampling.llama_server(file, size, Path(folder, "log")) as write,
                self.measured(0, self.network) as outcome,
            ):
                written = write(self.chat, requests)
        return outcome.of_stories(written)

    def excess_surprise(self, stories):
        return sampling.excess_surprise(self.network, stories)

    def regret(self, speeches):
        return regret(self.network, speeches)
