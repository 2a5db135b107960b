"""Times each hand-written path against the libraries' own. docs/performance.md has the method."""

import argparse
import time
from collections import deque
from copy import deepcopy
from statistics import quantiles

import torch
import transformers
from peft import get_peft_model

from benchmarks import machine, workloads
from evenhand import load_recipe
from evenhand.core.records import user
from evenhand.debate.prompts import PromptSet
from evenhand.models.cpu.merging import merge
from evenhand.models.requests import Fork, Generation, Scoring
from evenhand.models.tree.decoding import Draft, decode_plain, decode_tree
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights
from evenhand.train.options import lora_config
from evenhand.train.settings import TrainSettings

# A machine's speed drifts over seconds. With this share of the layers and of the vocabulary, a turn is short.
SHARE = 0.1


class Trials:
    """Each public method returns the same work twice: with its path, and without it."""

    def __init__(self, recipe):
        weights, self._recipe = Weights(recipe.model, None, recipe.runtime), recipe
        self._chat, config = weights.chat, transformers.AutoConfig.from_pretrained(recipe.model)
        config.num_hidden_layers = round(config.num_hidden_layers * SHARE)
        self._vocabulary = config.vocab_size = round(config.vocab_size * SHARE)
        self.network = transformers.AutoModelForCausalLM.from_config(config, dtype=weights.dtype).eval()

    def tree_decoder(self):
        engine, prompts = self._engine(), PromptSet()
        texts = [
            prompts.prompt("argue", question=question.prompt, transcript="", role=role.brief)
            for question in workloads.questions(self._chat, 16)
            for role in prompts.roles("debaters", 4)
        ]
        ids = [self._ids(self._chat.prompt_ids(user(text))) for text in texts]

        @torch.no_grad()
        def write(decode, *sizes):
            deque(decode(engine.network, [Draft(0, Generation([], 48), prompt) for prompt in ids], {0}, *sizes))

        return lambda: write(decode_tree, engine.row_width, engine.batch_tokens), lambda: write(decode_plain)

    def block_attention(self):
        ours, plain = self._engine(), self._engine()
        plain.network.set_attn_implementation("sdpa")
        return self._scoring(ours, plain)

    def merged_adapter(self):
        ours, plain = self._engine(), self._engine()
        for engine in (ours, plain):
            get_peft_model(engine.network, lora_config(TrainSettings.of(self._recipe)))
        merge(ours.network)
        return self._scoring(ours, plain)

    def _scoring(self, ours, plain):
        requests = [Scoring(user(item.prompt), item.options) for item in workloads.items(self._chat, 24, offline=True)]
        forks = self._forks(map(self._chat.fork, requests))
        return lambda: deque(ours.score(forks)), lambda: deque(plain.score(forks))

    def _engine(self):
        return Engine(deepcopy(self.network), self._recipe.runtime, self._recipe.model)

    def _ids(self, tokens):
        return [token % self._vocabulary for token in tokens]

    def _forks(self, forks):
        return [Fork(self._ids(fork.prompt), list(map(self._ids, fork.branches))) for fork in forks]


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="of the quickstart, such as model or runtime.dtype")
    parser.add_argument("--seconds", type=float, default=45, help="for each path")
    options = parser.parse_args()
    trials = Trials(load_recipe("quickstart", ["runtime.device=cpu", *options.overrides]))
    print(machine.describe(trials.network.device), trials.network.dtype)
    for trial in (trials.tree_decoder, trials.block_attention, trials.merged_adapter):
        (ours, plain), ratios, end = trial(), [], time.monotonic() + options.seconds
        while len(ratios) < 4 or time.monotonic() < end:
            ratios.append(seconds(plain) / seconds(ours))
        low, median, high = quantiles(ratios[1:], method="inclusive")  # the first turn warms up
        print(f"{trial.__name__}: {median:.2f}x, quartiles {low:.2f} and {high:.2f}, {len(ratios) - 1} turns")


if __name__ == "__main__":
    main()
