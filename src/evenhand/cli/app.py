"""The `evenhand` command: its verbs, and how errors become messages and exit statuses."""

import io
import logging
import os
import signal
import sys
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from evenhand.cli import ask, audit, data, draft, recipes, results, stages, studies
from evenhand.core.errors import EvenhandError
from evenhand.core.progress import note, printable

PATHS = {
    "Audit my product": ["examples", "audit"],
    "Debias my model": ["recipes", "check", "run", "generate", "train", "eval", "report", "sweep", "draft"],
    "Publish and serve": ["publish", "export"],
    "Benchmarks and studies": ["data", "score", "ask", "simulate", "classify"],
}


class ByPath(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for path, verbs in PATHS.items():
            with formatter.section(path):
                formatter.write_dl([(verb.ljust(width), self.commands[verb].get_short_help_str(200)) for verb in verbs])


app = typer.Typer(
    cls=ByPath,
    help="Debias a language model without making it blind to differences that matter. Try: evenhand run quickstart",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(stages.app)
app.command()(audit.audit)
app.command()(audit.examples)
app.add_typer(results.app)
app.command()(data.score)
app.command()(ask.ask)
app.command()(draft.draft)
app.add_typer(studies.app)
app.add_typer(recipes.app, name="recipes")
app.add_typer(data.app, name="data")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(version("evenhand"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # PyTorch then asks Linux for huge pages. Faults on small ones take an eighth of the time of sampling on a CPU.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    # PEFT imports bitsandbytes wherever it is installed, and it then warns of an optional kernel.
    logging.getLogger("bitsandbytes.backends.cpu").setLevel(logging.ERROR)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except EvenhandError as error:
        print(printable(f"Error: {error}"), file=sys.stderr)  # from whichever process met it
        sys.exit(error.exit_status)
    except OSError as error:
        note(f"Error: {error}. Finished work is kept: mend the cause and run the same command again.")
        sys.exit(1)
    except SystemExit as stop:
        if stop.code == 128 + signal.SIGINT:
            note("Stopped. Run the same command again to carry on.")
        raise
