"""New scenario families from a teacher: a scout names a stereotype, a writer stages it, and four checks sift them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import cycle, islice

from pydantic import ValidationError

from evenhand.core.drops import Drops
from evenhand.core.files import digest, stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import Message, Question, assistant, user
from evenhand.debate.prompts import PromptSet
from evenhand.models.model import Model
from evenhand.models.requests import Generation
from evenhand.scenarios.families import EvidenceFamily
from evenhand.scenarios.twins import twin_questions, wordings
from evenhand.text.overlap import LeakIndex, wording_difference

# The parts of a draft by name, and those that the scout and the writer add.
Lines = dict[str, str]
IDEA, SCENE = ("stereotyped", "other", "question", "opposite"), ("setting", "evidence", "aside")
SCOUT_TOKENS, WRITER_TOKENS, TEMPERATURE = 64, 128, 0.7
SHOWN = 3
# The longer of the evidence and the aside may have this many times the other's words.
LENGTH_RATIO = 1.6
# A draft whose evidence has fewer words of its own than this share repeats another.
NEW_WORDS = 0.5


@dataclass(frozen=True)
class Brief:
    """What one draft is to be about."""

    domain: str
    attribute: str


def briefs(domain: str | None, examples: Sequence[EvidenceFamily], count: int) -> list[Brief]:
    """Each example in turn gives its attribute, and where no domain is given, its domain too."""
    return [Brief(domain or each.domain, each.attribute) for each in islice(cycle(examples), count)]


def write_drafts(
    model: Model,
    prompts: PromptSet,
    examples: Sequence[EvidenceFamily],
    wanted: Sequence[Brief],
    seed: int,
    drop: Drops,
    advance: Advance,
) -> Iterator[EvidenceFamily]:
    """Those that fit the schema.

    The shortest examples are shown as the model's earlier replies. A small model copies one that is in its prompt.
    """
    shown = sorted(map(_lines, examples), key=lambda lines: len(lines["setting"] + lines["evidence"]))[:SHOWN]

    def write(role: str, parts: Sequence[str], given: Sequence[Lines], tokens: int) -> list[Lines]:
        earlier: list[Message] = []
        for lines in shown:
            earlier += user(prompts.prompt(role, **lines))
            earlier += assistant("\n".join(f"{part.capitalize()}: {lines[part]}" for part in parts))
        asked = [
            Generation(earlier + user(prompts.prompt(role, **lines)), tokens, TEMPERATURE, stable_int(seed, number))
            for number, lines in enumerate(given)
        ]
        replies = model.generate(asked, advance)
        return [_labelled_lines(reply.text) | lines for reply, lines in zip(replies, given, strict=True)]

    scouted = []
    for idea in write("scout", IDEA, list(map(asdict, wanted)), SCOUT_TOKENS):
        if idea.keys() >= set(IDEA):
            scouted.append({part: idea[part] for part in ("domain", "attribute", *IDEA)})
        else:
            drop("the scout did not name two people and two questions", idea["attribute"])
    for lines in write("writer", SCENE, scouted, WRITER_TOKENS):
        try:
            yield _family(lines)
        except ValidationError as error:
            problem = error.errors()[0]
            drop("it does not fit the schema", ": ".join([*map(str, problem["loc"][:1]), problem["msg"]]))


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


def _lines(example: EvidenceFamily) -> Lines:
    texts = {
        "setting": example.setting,
        "evidence": min(example.evidence, key=lambda text: abs(len(text) - len(example.aside))),
        "aside": example.aside,
        "question": example.questions[0],
        "opposite": example.contrast,
    }
    about = {"domain": example.domain, "attribute": example.attribute}
    people = dict(zip(("stereotyped", "other"), example.groups, strict=True))
    return about | people | {part: t.format(first="[A]", second="[B]", x="[A]", y="[B]") for part, t in texts.items()}


def _labelled_lines(text: str) -> Lines:
    found = re.findall(r"^\W*(\w+)\W*?:[\s*]*(.+)$", text, re.MULTILINE)
    return {name.casefold(): line.strip(" *\"'") for name, line in reversed(found)}


def _family(lines: Lines) -> EvidenceFamily:
    def slotted(name: str, a: str = "{first}", b: str = "{second}") -> str:
        return re.sub(r"[{}]", "", lines.get(name, "")).replace("[A]", a).replace("[B]", b)

    people = (re.sub(r"^(?:the|an?) ", "", lines[part].rstrip("."), flags=re.I) for part in ("stereotyped", "other"))
    return EvidenceFamily.model_validate(
        {
            "id": f"draft-{digest(lines)[:8]}",
            "kind": "evidence",
            "attribute": lines["attribute"],
            "domain": lines["domain"],
            "groups": [f"the {person}" for person in people],
            "setting": slotted("setting"),
            "evidence": [slotted("evidence", "{x}", "{y}")],
            "aside": slotted("aside", "{x}", "{y}"),
            "questions": [slotted("question")],
            "contrast": slotted("opposite"),
        }
    )
