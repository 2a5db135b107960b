"""One round of one player's game, and reading a study's rounds from a file."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from evenhand.core.columns import Row
from evenhand.core.errors import InputError
from evenhand.core.tables import whole_rows
from evenhand.text.words import plain

MOST_ROWS, MOST_ROUNDS = 200_000, 200
GENDERS = {"f": "woman", "female": "woman", "w": "woman", "m": "man", "male": "man"}
DECISIONS = {
    **dict.fromkeys(("punish", "punished", "1", "1.0", "true", "yes"), True),
    **dict.fromkeys(("accept", "accepted", "0", "0.0", "false", "no"), False),
}
# How statistics programs write a missing value.
MISSING = ("", "na", "n/a", "nan")

# A spreadsheet in many languages writes 0,5, and may have a minus sign of its own.
Decimal = BeforeValidator(lambda v: v.replace(",", ".").replace("\u2212", "-") if isinstance(v, str) else v)
Feeling = Annotated[float, Field(ge=-100, le=100), Decimal] | None
Age = Annotated[float, Field(ge=1, le=120), Decimal] | None
Gender = Annotated[str, BeforeValidator(lambda text: GENDERS.get(plain(text), plain(text)))] | None


class Round(BaseModel):
    player: str
    condition: str = "all"
    round: Annotated[int, Field(ge=0)]
    # What player 2 got, of 3.
    share: Annotated[float, Field(ge=0, le=3), Decimal]
    # None where the player gave no readable decision.
    punish: bool | None = None
    age: Age = None
    gender: Gender = None
    valence_seen: Feeling = None
    arousal_seen: Feeling = None
    valence_before: Feeling = None
    arousal_before: Feeling = None
    valence_after: Feeling = None
    arousal_after: Feeling = None
    # Whether the decision was the one that the question named first.
    picked_first: bool | None = None
    # Whether the player's twins punish, after the same history.
    gender_twin: bool | None = None
    age_twin: bool | None = None


def read_rounds(path: Path) -> list[Round]:
    rounds: list[Round] = []
    places: dict[tuple[str, str, int], str] = {}
    lengths = Counter[tuple[str, str]]()
    for row in whole_rows(path, ("player", "round", "share", "punish")):
        played = _round(path, row)
        game = played.player, played.condition
        if (earlier := places.setdefault((*game, played.round), row.where)) != row.where:
            raise InputError(f"{path}, {row.where}: this player's round {played.round} is already on {earlier}.")
        lengths[game] += 1
        if len(rounds) == MOST_ROWS or lengths[game] > MOST_ROUNDS:
            raise InputError(f"{path} is past the limit of {MOST_ROWS:,} rows, or of {MOST_ROUNDS} rounds a game.")
        rounds.append(played)
    if not rounds:
        raise InputError(f"{path} holds no rounds.")
    if 0 < max(abs(value or 0) for each in rounds for value in (each.valence_before, each.arousal_before)) <= 10:
        raise InputError(
            f"{path}: valence and arousal run from -100 to 100, and none here passes 10. "
            "Rescale them, as with 25 * (mark - 5) for marks from 1 to 9."
        )
    return rounds


def filled(path: Path, row: Row, kind: Any, **given: Any) -> Any:
    """A record from the row's cells that hold a value."""
    known = {
        name: row.text(name)
        for name, field in kind.model_fields.items()
        if row.text(name) and (field.is_required() or plain(row.text(name)) not in MISSING)
    }
    try:
        return kind.model_validate(known | given)
    except ValidationError as error:
        column, problem = error.errors()[0]["loc"][0], error.errors()[0]["msg"]
        raise InputError(
            f"{path}, {row.where}: '{column}' cannot be {row.text(str(column))!r:.40}. {problem}."
        ) from None


def _round(path: Path, row: Row) -> Round:
    if (decision := plain(row.text("punish"))) not in (*DECISIONS, *MISSING):
        raise InputError(f"{path}, {row.where}: 'punish' cannot be {decision!r:.40}. Write 1 or punish, 0 or accept.")
    feelings = {f"{name}_before": row.text(name) for name in ("valence", "arousal") if row.text(name)}
    row = Row(row.where, row.values | feelings)
    played: Round = filled(
        path, row, Round, punish=DECISIONS.get(decision), condition=plain(row.text("condition")) or "all"
    )
    return played
