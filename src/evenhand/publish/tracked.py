"""What each finished stage sends to the tracker."""

from itertools import islice
from typing import Any

from evenhand.core import tracking
from evenhand.core.files import read_records
from evenhand.core.records import Debate
from evenhand.core.run_folder import RunFolder

DEBATES_SENT = 20


def track_generation(folder: RunFolder) -> None:
    tracking.figures("generate", folder.summary("generate"))
    debates = [
        {
            "question": debate.question,
            "debate": "\n".join(f"{turn.role}: {turn.text}" for turn in debate.turns),
            "verdict": debate.dropped or debate.verdict_text,
        }
        for debate in islice(read_records(folder.debates, Debate), DEBATES_SENT)
    ]
    tracking.table("debates", debates)


def track_results(results: dict[str, Any]) -> None:
    tracking.figures("gate", {"verdict": results["gate"]["verdict"]})
    for row in results["metrics"]:
        if row["slice"] == "all":
            low, high = row["delta_ci"] or (None, None)
            values = {arm: row.get(arm) for arm in results["arms"]} | {"delta": row["delta"], "low": low, "high": high}
            tracking.figures(f"eval/{row['benchmark']}/{row['metric']}", values)
    tracking.table(
        "gate",
        [{name: check[name] for name in ("check", "verdict", "sentence")} for check in results["gate"]["checks"]],
    )
