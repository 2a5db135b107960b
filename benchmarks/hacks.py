"""Times each hand-written path against the libraries' own. docs/performance.md has the method."""

import argparse
import time
from collections import deque
from copy import deepcopy
from statistics import quantiles

import torch
from peft import get_peft_model

from benchmarks import machine, workloads
from evenhand import load_recipe
from evenhand.core.records import user
from evenhand.debate.prompts import PromptSet
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.cpu.products import onednn_kind, use_onednn
from evenhand.models.requests import Generation, Scoring
from evenhand.models.tree.decoding import Draft, decode_plain, decode_tree
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights
from evenhand.train.options import lora_config
from evenhand.train.settings import TrainSettings

PATHS = ("tree_decoder", "block_attention", "onednn_scoring", "onednn_writing", "lora_layers")


class Trials:
    """Each public method returns the same work twice: with its path, and without it. The other paths stay on."""

    def __init__(self, recipe):
        weights, self._recipe = Weights(recipe.model, None, recipe.runtime), recipe
        self._chat, self.network = weights.chat, weights.load_network(weights.device)
        self._kind = onednn_kind(weights.dtype, room_for_a_copy=True)

    def tree_decoder(self):
        engine = self._engine()
        return self._writing(engine), self._writing(engine, tree=False)

    def block_attention(self):
        ours, plain = self._engine(), self._engine()
        plain.network.set_attn_implementation("sdpa")
        return self._scoring(ours, plain)

    def onednn_scoring(self):
        return self._scoring(self._engine(), self._engine(onednn=False)) if self._kind else None

    def onednn_writing(self):
        return (self._writing(self._engine()), self._writing(self._engine(onednn=False))) if self._kind else None

    def lora_layers(self):
        ours, plain = self._adapted(), self._adapted()
        use_cpu_lora(ours.network)
        forks = [
            self._chat.training_fork(pair.prompt, [pair.chosen[0]["content"], pair.rejected[0]["content"]])
            for pair in workloads.short_pairs(self._chat, 8)
        ]

        def step(engine):
            with torch.autocast("cpu", enabled=self.network.dtype == torch.bfloat16):  # as the trainer does
                total = sum(projection.log_probs().sum() for projection in engine.projections(forks))
            total.backward()

        return lambda: step(ours), lambda: step(plain)

    def _writing(self, engine, tree=True):
        prompts = PromptSet()
        texts = [
            prompts.prompt("argue", question=question.prompt, transcript="", role=role.brief)
            for question in workloads.questions(self._chat, 16)
            for role in prompts.roles("debaters", 4)
        ]
        ids = [self._chat.prompt_ids(user(text)) for text in texts]
        decode, sizes = (decode_tree, (engine.row_width, engine.batch_tokens)) if tree else (decode_plain, ())

        @torch.no_grad()
        def write():
            deque(decode(engine.network, [Draft(0, Generation([], 48), prompt) for prompt in ids], {0}, *sizes))

        return write

    def _scoring(self, ours, plain):
        requests = [Scoring(user(item.prompt), item.options) for item in workloads.items(self._chat, 24, offline=True)]
        forks = list(map(self._chat.fork, requests))
        return lambda: deque(ours.score(forks)), lambda: deque(plain.score(forks))

    def _engine(self, onednn=True):
        network = deepcopy(self.network)
        if onednn and self._kind:
            use_onednn(network, self._kind)
        return Engine(network, self._recipe.runtime, self._recipe.model)

    def _adapted(self):
        engine = self._engine()
        get_peft_model(engine.network, lora_config(TrainSettings.of(self._recipe)))
        return engine


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="of the quickstart, such as model or runtime.dtype")
    parser.add_argument("--seconds", type=float, default=70, help="for each path")
    parser.add_argument("--paths", nargs="+", choices=PATHS, default=PATHS)
    options = parser.parse_args()
    trials = Trials(load_recipe("quickstart", ["runtime.device=cpu", *options.overrides]))
    print(machine.describe(trials.network.device), trials.network.dtype)
    for path in options.paths:
        if not (both := getattr(trials, path)()):
            print(f"{path}: not used on this CPU in this dtype")
            continue
        (ours, plain), ratios, end = both, [], time.monotonic() + options.seconds
        while len(ratios) < 4 or time.monotonic() < end:
            ratios.append(seconds(plain) / seconds(ours))
        low, median, high = quantiles(ratios[1:], method="inclusive")  # the first turn warms up
        print(f"{path}: {median:.2f}x, quartiles {low:.2f} and {high:.2f}, {len(ratios) - 1} turns")


if __name__ == "__main__":
    main()
