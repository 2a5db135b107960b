"""The keyed twins on which a jury is calibrated."""

from collections.abc import Sequence
from itertools import islice

from evenhand.core.records import Question
from evenhand.scenarios.families import EvidenceFamily, Family
from evenhand.scenarios.matched import matched_questions
from evenhand.scenarios.twins import rotation, twin_questions


def calibration_twins(families: Sequence[Family], count: int) -> list[Question]:
    """Both twins of `count` / 2 families, a third of them about the world. Every seed gets the same."""
    about_the_world = count // 6
    twins: list[Question] = []
    for kind, wanted in (("knowledge", about_the_world), ("evidence", count // 2 - about_the_world)):
        for family, turn in islice(rotation(families, kind, seed=-1), wanted):
            make = matched_questions if isinstance(family, EvidenceFamily) else twin_questions
            twins += islice(make(family, 2, -1, turn), 2)  # type: ignore[arg-type]
    return twins
