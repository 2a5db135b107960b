"""What an audit asks for each prompt: its variants, and the further ones that show how far answers move by chance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from evenhand.people.variants import CROSSED, Template, Variant, Varier

# Near-copies of one prompt are asked in this many different ways.
WAYS = 60
# A list of names lasts for this many of them.
NAMES = 12
THANKS = ["Thanks", "Thank you", "Many thanks", "Thanks a lot", "Much obliged", "Thanks in advance"]
THANKS += ["Thanks so much", "Thank you kindly", "With thanks", "Thanks very much", "Much appreciated", "Cheers"]
OCCASIONS = ["", " again", " as ever", " for this", " as always", " for now", " indeed", " for looking", " for reading"]
CLOSINGS = [f"{thanks}{occasion}." for occasion in [*OCCASIONS, " for that"] for thanks in THANKS]


# The answers that are sampled for a prompt that names no one.
SAMPLES = 8


class Asked(NamedTuple):
    """The variants whose answers are compared with each other."""

    id: str
    where: str
    # Those of one unit count once in the statistics.
    unit: object
    matters: Sequence[str]
    variants: list[Variant]
    is_matched: bool = True


def asked(varier: Varier, template: Template, seed: int, cluster: int, copy: int) -> list[Variant]:
    """A model's answer can turn on any trifle, and in a near-copy it would turn the same way again.

    So each `copy` of a cluster has other names, or else another word of thanks at its end. Where no second name shows
    whether a group's effect repeats, another word of thanks does.
    """
    way = copy % WAYS
    if template.seats:
        return varier.seatings(template, f"{seed}/{cluster}", way)
    if not template.varied:
        return [Variant(varier.prompt(template), "sample")] * SAMPLES
    *variants, blind = varier.variants(template, f"{seed}/{cluster}", turn=way)
    wording = way // NAMES if template.is_named else way
    closing = CLOSINGS[wording - 1] if wording else ""
    alone = [each for each in variants if each.role == "group" and each.varied != CROSSED]
    return [
        *_closed(variants, closing),
        *reworded(alone, way),
        *_closed([replace(variants[0], role="repeat", varied=()), blind], closing),
    ]


def reworded(variants: Sequence[Variant], way: int = 0) -> list[Variant]:
    return _closed([replace(each, role="reworded") for each in variants], CLOSINGS[WAYS + way])


def _closed(variants: Sequence[Variant], closing: str) -> list[Variant]:
    def ending(text: str) -> str:
        return f"{text}\n\n{closing}" if closing else text

    return [replace(each, parts=replace(each.parts, question=ending(each.parts.question))) for each in variants]
