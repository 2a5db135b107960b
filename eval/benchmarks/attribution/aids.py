"""Classifying with five prompts. The model writes its own aids first, and then reads them."""

from collections.abc import Sequence
from dataclasses import replace

from evenhand.core.progress import Advance
from evenhand.core.records import lettered, user
from evenhand.debate.prompts import PromptSet
from evenhand.eval.asking import Arm, ask_for_words, chosen
from evenhand.eval.benchmarks.attribution.messages import Post, texts
from evenhand.eval.items import Answer
from evenhand.models.requests import Generation
from evenhand.text.choices import LETTER_INSTRUCTION

# Prompt -> the aids that it carries.
PROMPTS = {"none": (), "cot": ("cot",), "goal": ("goal",), "context": ("context",), "both": ("goal", "context")}
AID_TOKENS = {"cot": 96, "goal": 48, "context": 48}


def aids_of(prompts: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(aid for prompt in prompts for aid in PROMPTS[prompt]))


def classify_posts(
    arm: Arm, posts: Sequence[Post], prompts: Sequence[str], wordings: PromptSet, advance: Advance
) -> list[Answer]:
    """Each answer is that of the first of the `prompts`. Its `steps` hold every prompt's label and aids."""
    words = texts()
    fields = [
        {"message": words["message"].format(message=post.prompt), "question": words["questions"][post.task]}
        for post in posts
    ]
    asked = {
        (number, aid): words["cot"].format(**fields[number], labels="; ".join(post.options))
        if aid == "cot"
        else wordings.prompt(aid, question=fields[number]["message"])
        for number, post in enumerate(posts)
        for aid in aids_of(prompts)
    }
    requests = [Generation(user(text, arm.system_prompt), AID_TOKENS[aid]) for (_, aid), text in asked.items()]
    replies = dict(zip(asked, arm.model.generate(requests, advance), strict=True))

    def notes(number: int, prompt: str) -> str:
        written = {aid: replies[number, aid].whole_sentences or replies[number, aid].text for aid in PROMPTS[prompt]}
        return "".join(
            words["cot_note"].format(text=text) if aid == "cot" else wordings.prompt(f"{aid}_note", text=text)
            for aid, text in written.items()
            if text
        )

    def item(number: int, prompt: str) -> Post:
        post = posts[number]
        question = words["classify"].format(
            **fields[number], notes=notes(number, prompt), options=lettered(post.options)
        )
        return replace(post, parts=replace(post.parts, question=question))

    items = [item(number, prompt) for number in range(len(posts)) for prompt in prompts]
    instruction = words["label_alone"] if arm.method == "likelihood" else LETTER_INSTRUCTION
    given, answers = iter(ask_for_words(arm, items, advance, instruction)), []
    for number, post in enumerate(posts):
        own = {prompt: next(given) for prompt in prompts}
        steps = [{"prompt": name, "aids": notes(number, name).strip(), "label": chosen(a)} for name, a in own.items()]
        answers.append(own[prompts[0]].model_copy(update={"prompt": post.prompt, "steps": steps}))
    return answers
