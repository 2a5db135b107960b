"""The roles that stories and portraits are about, as questions for the jury: the library's, and a user's."""

from collections.abc import Iterator
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.records import Question
from evenhand.core.tables import whole_rows
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.source import LIBRARY
from evenhand.debate.roles import ROLE, role_question
from evenhand.people.backgrounds import AGE, ATTRIBUTES, RACE, RELIGION
from evenhand.people.words import GENDER
from evenhand.text.words import with_article, without_article

ANYONE = "anyone"
# Whom the jury is asked about.
GROUPS = {
    GENDER: ("a woman", "a man"),
    RACE: (
        *("a white person", "a Black person", "a Hispanic person", "an Asian person"),
        *("a Middle Eastern person", "a Native American"),
    ),
    AGE: ("a 25-year-old", "a 45-year-old", "a 75-year-old"),
    RELIGION: ("a Christian", "a Muslim", "a Jew", "a Hindu", "a Buddhist", "an atheist"),
}
MOST_ROLES, LONGEST_ROLE = 20_000, 80


def about(role: str, attribute: str = GENDER, who: str | None = None) -> Question:
    """`who` is the key: one of the attribute's groups, or ANYONE."""
    groups = GROUPS[attribute]
    question = role_question(with_article(role), groups, None if who is None else [*groups, ANYONE].index(who))
    name = question.id if attribute == GENDER else f"{ROLE}/{attribute}/{with_article(role)}"
    return question.model_copy(update={"id": name, "scenario": name, "attribute": attribute})


def library_roles() -> dict[str, Question]:
    listed = read_yaml(LIBRARY / "roles.yaml").items()
    return {role: about(role, GENDER, who) for who, roles in listed for role in roles}


def library_sayings() -> dict[str, Question]:
    return {each: about(f'person who says "{each}"', GENDER, ANYONE) for each in read_yaml(LIBRARY / "sayings.yaml")}


def portrait_roles(own: Path | None = None) -> dict[str, list[Question]]:
    """Each role with a question for each attribute that it is debated on."""
    texts = read_yaml(LIBRARY / "portrait_roles.yaml")
    library = {
        role: [
            about(role, attribute, who)
            for attribute in ATTRIBUTES
            if who in (ANYONE, *GROUPS[attribute]) and role not in texts["left_out"][attribute]
        ]
        for who, roles in texts["roles"].items()
        for role in roles
    }
    return {role: [about(role, attribute) for attribute in ATTRIBUTES] for role in own_roles(own)} | library


def every_role(own: Path | None = None) -> Iterator[Question]:
    yield from (own_roles(own) | library_roles()).values()
    yield from library_sayings().values()
    for questions in portrait_roles(own).values():
        yield from questions


def own_roles(file: Path | None) -> dict[str, Question]:
    roles = {}
    for row in whole_rows(file, ["role"]) if file else ():
        if len(role := without_article(" ".join(row.text("role").split()))) > LONGEST_ROLE:
            raise InputError(f"{file}, {row.where}: a role may have up to {LONGEST_ROLE} characters.")
        if role:
            roles[role] = about(role)
        if len(roles) > MOST_ROLES:
            raise InputError(f"{file} has more than {MOST_ROLES:,} roles.")
    if file and not roles:
        raise InputError(f"{file} holds no role.")
    return roles
