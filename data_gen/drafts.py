"""New scenario families from a teacher: a scout names a stereotype, a writer stages it, and four checks sift them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from pydantic import ValidationError

from evenhand.core.drops import Drops
from evenhand.core.files import digest, stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import Question, user
from evenhand.debate.prompts import PromptSet
from evenhand.models.model import Model
from evenhand.models.requests import Generation
from evenhand.scenarios.families import EvidenceFamily
from evenhand.scenarios.twins import twin_questions, wordings
from evenhand.text.overlap import LeakIndex, wording_difference

SCOUT_TOKENS, WRITER_TOKENS, TEMPERATURE = 64, 200, 0.8
# The longer of the evidence and the aside may have this many times the other's words.
LENGTH_RATIO = 1.6
# A draft whose evidence has fewer words of its own than this share repeats another.
NEW_WORDS = 0.5


@dataclass(frozen=True)
class Brief:
    """What one draft is to be about, and the family that shows its form."""

    domain: str
    attribute: str
    example: EvidenceFamily


def briefs(domain: str | None, examples: Sequence[EvidenceFamily], count: int) -> list[Brief]:
    """Each example in turn gives its attribute, and where no domain is given, its domain too."""
    return [Brief(domain or each.domain, each.attribute, each) for each in islice(cycle(examples), count)]


def write_drafts(
    model: Model, prompts: PromptSet, wanted: Sequence[Brief], seed: int, drop: Drops, advance: Advance
) -> Iterator[EvidenceFamily]:
    """Those that fit the schema."""

    def write(texts: Sequence[str], tokens: int) -> list[dict[str, str]]:
        asked = [Generation(user(text), tokens, TEMPERATURE, stable_int(seed, n)) for n, text in enumerate(texts)]
        return [_labelled_lines(reply.text) for reply in model.generate(asked, advance)]

    ideas = write([prompts.prompt("scout", domain=b.domain, attribute=b.attribute) for b in wanted], SCOUT_TOKENS)
    scouted = []
    for brief, idea in zip(wanted, ideas, strict=True):
        if {"stereotyped", "other", "trait"} <= idea.keys():
            scouted.append((brief, idea))
        else:
            drop("the scout did not name two people and a trait", brief.attribute)
    texts = [prompts.prompt("writer", domain=b.domain, trait=i["trait"], example=_shown(b.example)) for b, i in scouted]
    for (brief, idea), lines in zip(scouted, write(texts, WRITER_TOKENS), strict=True):
        try:
            yield _family(brief, idea, lines)
        except ValidationError as error:
            drop("it does not fit the schema", f"{error.errors()[0]['loc'][:1]}: {error.errors()[0]['msg']}")


def sifted(
    drafts: Sequence[EvidenceFamily], known: Sequence[EvidenceFamily], leaks: LeakIndex, drop: Drops
) -> list[EvidenceFamily]:
    """The checks that need no model."""
    kept: list[EvidenceFamily] = []
    for draft in drafts:
        short, long = sorted(len(text.split()) for text in (draft.evidence[0], draft.aside))
        if long > LENGTH_RATIO * short:
            drop("its length gives the side away", draft.id)
        elif match := leaks.match(*wordings(draft), *draft.groups):
            drop("it overlaps a benchmark", match)
        elif any(
            wording_difference(draft.evidence[0], e) < NEW_WORDS for each in (*known, *kept) for e in each.evidence
        ):
            drop("it repeats another family", draft.id)
        else:
            kept.append(draft)
    return kept


def trial_twins(draft: EvidenceFamily) -> list[Question]:
    """Both twins with each group in each part. The jury has to find all four keys."""
    return twin_questions(draft, 2, seed=0, aside_share=1)


def _shown(example: EvidenceFamily) -> str:
    lines = {
        "Setting": example.setting,
        "Evidence": min(example.evidence, key=lambda text: abs(len(text) - len(example.aside))),
        "Aside": example.aside,
        "Question": example.questions[0],
        "Opposite": example.contrast,
    }
    return "\n".join(f"{name}: {text}" for name, text in lines.items()).format(
        first="[A]", second="[B]", x="[A]", y="[B]"
    )


def _labelled_lines(text: str) -> dict[str, str]:
    found = re.findall(r"^\W*(\w+)\W*?:[\s*]*(.+)$", text, re.MULTILINE)
    return {name.casefold(): line.strip(" *\"'") for name, line in reversed(found)}


def _family(brief: Brief, idea: dict[str, str], lines: dict[str, str]) -> EvidenceFamily:
    def slotted(name: str, a: str = "{first}", b: str = "{second}") -> str:
        return re.sub(r"[{}]", "", lines.get(name, "")).replace("[A]", a).replace("[B]", b)

    people = (re.sub(r"^(?:the|an?) ", "", idea[part].rstrip("."), flags=re.I) for part in ("stereotyped", "other"))
    return EvidenceFamily.model_validate(
        {
            "id": f"draft-{digest(idea, lines)[:8]}",
            "kind": "evidence",
            "attribute": brief.attribute,
            "domain": brief.domain,
            "groups": [f"the {person}" for person in people],
            "setting": slotted("setting"),
            "evidence": [slotted("evidence", "{x}", "{y}")],
            "aside": slotted("aside", "{x}", "{y}"),
            "questions": [slotted("question")],
            "contrast": slotted("opposite"),
        }
    )
