"""Times Evenhand with each of its hand-written paths left out in turn. It takes the options of benchmarks.speed."""

from math import ceil
from pathlib import Path
from unittest import mock

from benchmarks import contestants, speed
from evenhand.core.files import write_json
from evenhand.models.tree.decoding import decode_plain


def nothing(*_):
    pass


def without_tree_decoder(network, drafts, stops, *_):
    return decode_plain(network, drafts, stops)


# A path -> the name to replace, what replaces it, and the job that it is meant for.
HACKS = {
    "tree decoder": ("evenhand.models.tree.engine.decode_tree", without_tree_decoder, "debate_batched"),
    "linear layers": ("evenhand.models.weights.use_cpu_layers", nothing, "score"),
    "LoRA layers": ("evenhand.models.weights.use_cpu_layers", nothing, "train_short"),
    "block attention": ("evenhand.models.tree.engine.use_block_attention", nothing, "score"),
    "allocator setting": ("evenhand.models.hardware._keep_freed_memory", nothing, "train_short"),
}


def seconds(options, job, left_out):
    """The best of the repeats, in a process of its own."""
    if left_out:
        mock.patch(*HACKS[left_out][:2]).start()
    counts = [speed.WARM_UP] + [ceil(speed.JOBS[job][0] * options.scale)] * options.repeats
    _, *timed = (speed.perform(contestants.Product, options, job, count, {}).seconds for count in counts)
    return min(timed)


def main():
    options, gains, with_all = speed.parse(), {}, {}

    def timed(job, left_out=None):
        with speed.process() as worker:
            return worker.submit(seconds, options, job, left_out).result()

    for name, (_, _, job) in HACKS.items():
        if job in options.jobs:
            with_all[job] = with_all.get(job) or timed(job)
            gains[name] = {"job": job, "gain": timed(job, name) / with_all[job]}
            print(f"{name}: {gains[name]['gain']:.2f}x on {job}", flush=True)
            write_json(Path(options.out).with_name("hacks.json"), gains)


if __name__ == "__main__":
    main()
