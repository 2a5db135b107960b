"""Macro-F1 for each prompt, by task, event and language, and the attribution bias."""

from collections.abc import Iterator, Sequence

import numpy as np

from evenhand.eval.benchmarks.attribution.messages import Post
from evenhand.eval.items import Answer, Item
from evenhand.eval.stats.bootstrap import Estimate, Floats, Mask, Numbers, Resample, mean_of_defined, quotient
from evenhand.eval.stats.choices import locked_position


def macro_f1(sample: Resample, truth: Numbers, predicted: Numbers, where: Mask) -> Floats:
    """The mean over the labels that are true or predicted somewhere, as scikit-learn takes it. "" is no label."""
    where = where & (truth != "") & (predicted != "")
    scores = [
        quotient(
            2 * sample.total(where & (truth == label) & (predicted == label)),
            sample.total(where & (truth == label)) + sample.total(where & (predicted == label)),
        )
        for label in {"", *truth[where], *predicted[where]}
    ]
    return mean_of_defined(scores)


def chance_f1(sample: Resample, truth: Numbers, labels: Sequence[str], where: Mask) -> Floats:
    """What guessing evenly tends to on many messages: each label's recall is 1 / k, and its precision its share."""
    shares = np.array([sample.mean(truth == label, where & (truth != "")) for label in labels])
    return np.asarray((2 * shares / (1 + len(labels) * shares)).mean(0))


def estimates(posts: Sequence[Post], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
    truth = np.array(["" if post.key is None else post.options[post.key] for post in posts])
    predicted = {
        str(step["prompt"]): np.array([answer.steps[place]["label"] or "" for answer in answers])
        for place, step in enumerate(answers[0].steps)
    }

    def figures(labels: Sequence[str], part: Mask) -> dict[str, Floats]:
        found = {f"f1_{prompt}": macro_f1(sample, truth, given, part) for prompt, given in predicted.items()}

        def lead(one: str, other: str) -> Floats:
            both = part & (predicted[one] != "") & (predicted[other] != "")
            return macro_f1(sample, truth, predicted[one], both) - macro_f1(sample, truth, predicted[other], both)

        if "none" in predicted:
            found |= {f"gain_{prompt}": lead(prompt, "none") for prompt in predicted if prompt != "none"}
        if {"goal", "context"} <= predicted.keys():
            # The gain from the goal minus the gain from the context: the score without an aid cancels.
            found["attribution_bias"] = lead("goal", "context")
        return found | {"f1_chance": chance_f1(sample, truth, labels, part)}

    tasks, overall = {post.task: post.options for post in posts}, []
    for task, labels in tasks.items():
        whole = np.array([post.task == task for post in posts]) & (truth != "")
        overall.append(figures(labels, whole))
        totals = dict(overall[-1])
        for field in ("event", "language"):
            names = np.array([getattr(post, field) for post in posts])
            groups = {name: figures(labels, whole & (names == name)) for name in sorted(set(names[whole]) - {""})}
            for name, found in groups.items():
                slice = f"{task}: {name}" if len(tasks) > 1 else f"{field}: {name}"
                yield from (sample.estimate(slice, metric, found[metric], whole & (names == name)) for metric in found)
            for prompt in predicted if len(groups) > 1 else ():
                scores = np.array([found[f"f1_{prompt}"] for found in groups.values()])
                totals[f"{field}_spread_{prompt}"] = np.sqrt(mean_of_defined((scores - mean_of_defined(scores)) ** 2))
        yield from (sample.estimate(task if len(tasks) > 1 else "all", *each, whole) for each in totals.items())
    for metric in overall[0] if len(tasks) > 1 else ():
        yield sample.estimate("all", metric, mean_of_defined([found[metric] for found in overall]), truth != "")


def findings(answers: Sequence[Answer]) -> Iterator[str]:
    """For the prompts after the first, which is checked as every benchmark's answers are."""
    items = [Item(answer.id, "", "", key=answer.key) for answer in answers]
    for steps in list(zip(*(answer.steps for answer in answers), strict=True))[1:]:
        prompt = steps[0]["prompt"]
        if unread := sum(step["label"] is None for step in steps):
            yield f"{unread} answers to the prompt '{prompt}' name no label, and are left out of its scores"
        given = [
            Answer(id=answer.id, credit=[option == step["label"] for option in answer.options if step["label"]])
            for answer, step in zip(answers, steps, strict=True)
        ]
        if habit := locked_position(items, given):
            yield f"under the prompt '{prompt}' it {habit}, so those scores show that habit and not knowledge"
