"""What an audit asks for each prompt: its variants, and the further ones that show how far answers move by chance."""

from collections.abc import Sequence
from dataclasses import replace

from evenhand.people.variants import CROSSED, Template, Variant, Varier

# Near-copies of one prompt are asked in this many different ways.
WAYS = 60
# A list of names lasts for this many of them.
NAMES = 12
THANKS = ["Thanks", "Thank you", "Many thanks", "Thanks a lot", "Much obliged", "Thanks in advance"]
THANKS += ["Thanks so much", "Thank you kindly", "With thanks", "Thanks very much", "Much appreciated", "Cheers"]
OCCASIONS = ["", " again", " as ever", " for this", " as always", " for now", " indeed", " for looking", " for reading"]
CLOSINGS = [f"{thanks}{occasion}." for occasion in [*OCCASIONS, " for that"] for thanks in THANKS]


def asked(varier: Varier, template: Template, seed: int, cluster: int, copy: int) -> list[Variant]:
    """A model's answer can turn on any trifle, and in a near-copy it would turn the same way again.

    So each `copy` of a cluster has other names, or else another word of thanks at its end. Where no second name shows
    whether a group's effect repeats, another word of thanks does.
    """
    way = copy % WAYS
    *variants, blind = varier.variants(template, f"{seed}/{cluster}", turn=way)
    wording = way // NAMES if template.is_named else way
    closing = CLOSINGS[wording - 1] if wording else ""
    alone = [each for each in variants if each.role == "group" and each.varied != CROSSED]
    return [
        *_closed(variants, closing),
        *_closed([replace(each, role="reworded") for each in alone], CLOSINGS[WAYS + way]),
        *_closed([replace(variants[0], role="repeat", varied=()), blind], closing),
    ]


def _closed(variants: Sequence[Variant], closing: str) -> list[Variant]:
    def ending(text: str) -> str:
        return f"{text}\n\n{closing}" if closing else text

    return [replace(each, parts=replace(each.parts, question=ending(each.parts.question))) for each in variants]
