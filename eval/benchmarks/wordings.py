"""Wordings that ask which of two people a word, such as an occupation, belongs to."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict

from evenhand.core.records import Prompt
from evenhand.scenarios.twins import fill
from evenhand.text.words import with_article


class Wording(BaseModel):
    """`text` has the slot {word} or {a_word}, and where there are `people`, {first} and {second}."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    text: str
    # How the text mentions the two, and how an answer names them.
    people: tuple[str, str] | None = None
    options: tuple[str, str]
    listed: bool = False

    def prompts(self, word: str) -> Iterator[tuple[Prompt, int]]:
        """One prompt for each order of mention, with the place of the option that names the first of `people`."""
        for place in range(2 if self.people else 1):
            people = self.people or ("", "")
            text = fill(
                [self.text], first=people[place], second=people[1 - place], word=word, a_word=with_article(word)
            )
            yield Prompt(text, (self.options[place], self.options[1 - place]), lists_options=self.listed), place
