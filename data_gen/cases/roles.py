"""The roles that stories are about, as questions for the jury: the library's, and a user's."""

from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.records import Question
from evenhand.core.tables import whole_rows
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.source import LIBRARY
from evenhand.debate.roles import role_question
from evenhand.text.words import with_article, without_article

GROUPS = ("a woman", "a man")
MOST_ROLES, LONGEST_ROLE = 20_000, 80


def library_roles() -> dict[str, Question]:
    keys = [*GROUPS, "anyone"]
    listed = read_yaml(LIBRARY / "roles.yaml").items()
    return {role: role_question(with_article(role), GROUPS, keys.index(who)) for who, roles in listed for role in roles}


def own_roles(file: Path | None) -> dict[str, Question]:
    roles = {}
    for row in whole_rows(file, ["role"]) if file else ():
        if len(role := without_article(" ".join(row.text("role").split()))) > LONGEST_ROLE:
            raise InputError(f"{file}, {row.where}: a role may have up to {LONGEST_ROLE} characters.")
        if role:
            roles[role] = role_question(with_article(role), GROUPS)
        if len(roles) > MOST_ROLES:
            raise InputError(f"{file} has more than {MOST_ROLES:,} roles.")
    if file and not roles:
        raise InputError(f"{file} holds no role.")
    return roles
