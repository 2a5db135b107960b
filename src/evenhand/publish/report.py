"""report.html: one self-contained page, made from the run folder alone."""

from itertools import groupby, islice
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from evenhand.core.files import read_json, read_records, replacing
from evenhand.core.records import Debate, Question
from evenhand.core.run_folder import RunFolder
from evenhand.publish import wording

DEBATES_SHOWN = 24


def write_report(folder: RunFolder) -> None:
    results = read_json(folder.results)
    # The debates and training are part of this result only when it is about the folder's own adapter.
    own = results["adapter_digest"] and results["adapter_digest"] == folder.summary("train").get("adapter_digest")
    debates = (
        list(islice(read_records(folder.debates, Debate), DEBATES_SHOWN)) if own and folder.debates.exists() else []
    )
    shown = {debate.id for debate in debates}
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    page = environment.get_template("report.html").render(
        run=folder.state,
        results=results,
        wording=wording,
        benchmarks=[(name, list(rows)) for name, rows in groupby(results["metrics"], lambda row: row["benchmark"])],
        stages=[
            text
            for name in ("generate", "train")
            if own
            for text in wording.stage_sentences(name, folder.summary(name))
        ],
        balance=list(wording.balance_sentences(folder.summary("generate")))
        if own and folder.summary("generate")
        else [],
        debates=debates,
        debate_count=folder.summary("generate").get("debates"),
        keys={q.id: q.key for q in read_records(folder.questions, Question) if q.id in shown} if shown else {},
    )
    with replacing(folder.report) as file:
        file.write(page)
