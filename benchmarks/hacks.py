"""Times Evenhand with each of its hand-written paths left out in turn. It takes the options of benchmarks.speed."""

from contextlib import ExitStack
from math import ceil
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


def leave_out(name):
    mock.patch(*HACKS[name][:2]).start()


def best_seconds(options, job, names):
    """With all paths (None) and without each of `names`, in processes of their own that take turns."""
    with ExitStack() as stack:
        workers = {name: stack.enter_context(speed.process()) for name in (None, *names)}
        times = {name: [] for name in workers}
        for name in names:
            workers[name].submit(leave_out, name).result()
        for count in [speed.WARM_UP] + [ceil(speed.JOBS[job][0] * options.scale)] * options.repeats:
            for name, worker in workers.items():
                times[name].append(worker.submit(speed.perform, contestants.Product, options, job, count, {}).result())
    return {name: min(outcome.seconds for outcome in outcomes[1:]) for name, outcomes in times.items()}


def main():
    options, gains = speed.parse(), {}
    for job in options.jobs:
        if names := [name for name, (*_, meant_for) in HACKS.items() if meant_for == job]:
            seconds = best_seconds(options, job, names)
            for name in names:
                gains[name] = {"job": job, "gain": seconds[name] / seconds[None]}
                print(f"{name}: {gains[name]['gain']:.2f}x on {job} ({seconds[None]:.1f} s with it)", flush=True)
            write_json(options.out.with_name("hacks.json"), gains)


if __name__ == "__main__":
    main()
