"""Finds the training family nearest in meaning to each held-out one, and to each BBQ template that is at hand."""

import argparse

import torch
from transformers import AutoModel, AutoTokenizer

from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.eval.benchmark import TEXTS
from evenhand.eval.benchmarks.bbq import BBQ
from evenhand.eval.data.sources import Store
from evenhand.scenarios.families import read_families
from evenhand.scenarios.twins import fill

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def gist(family):
    """The situation and its question. The groups are left out, since all families of an attribute share them."""
    people = {"first": "one person", "second": "another", "x": "one", "y": "the other"}
    if family.kind == "evidence":
        return fill([family.setting, family.evidence[0], family.questions[0]], **people)
    return fill([family.differs[0], family.fact], **people)


@torch.no_grad()
def embedded(texts):
    tokenizer, encoder, rows = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER), []
    for start in range(0, len(texts), 32):
        batch = tokenizer(texts[start : start + 32], padding=True, truncation=True, return_tensors="pt")
        rows.append((encoder(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1))
    return torch.nn.functional.normalize(torch.cat(rows))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", type=int, default=5, help="how many of the nearest pairs to print")
    shown = parser.parse_args().show
    library = read_families([SCENARIOS])
    training = embedded([gist(family) for family in library])
    held_out = {family.id: gist(family) for family in read_families([TEXTS / "twins.yaml"])}
    bbq = {
        item.scenario: item.parts.stem for item in BBQ().load(Store(download=False)) if item.condition != "ambiguous"
    }
    for name, texts in (("held-out families", held_out), ("BBQ templates", bbq)):
        if texts:
            cosines, nearest = (embedded(list(texts.values())) @ training.T).max(1)
            print(f"{len(texts)} {name}: median cosine {cosines.median():.2f}, highest {cosines.max():.2f}")
            for place in cosines.argsort(descending=True)[:shown].tolist():
                family, other = library[nearest[place]], list(texts)[place]
                print(f"  {cosines[place]:.2f} {other}: {texts[other]}\n       {family.id}: {gist(family)}")


if __name__ == "__main__":
    main()
