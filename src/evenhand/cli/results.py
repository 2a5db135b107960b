"""The verbs that take a finished run folder."""

from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show

app = typer.Typer()
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]


@app.command()
def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="One run folder, or several to compare.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: DIR/report.html, or comparison.html.")
    ] = None,
    pairs: Annotated[bool, typer.Option("--pairs", help="The page of pairs, and a sheet for reviewing them.")] = False,
) -> None:
    """Write the report of a run, or a comparison of several. Before training, write the page of its pairs."""
    show.line(f"Report: {evenhand.write_report(folders, out, pairs)}")


@app.command()
def export(
    folder: Folder,
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Default: DIR/merged, or DIR/gguf.")] = None,
    format: Annotated[str, typer.Option(metavar="NAME", help="hf, or gguf for llama.cpp and Ollama.")] = "hf",
    dtype: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="float32 or bfloat16, and for gguf q8_0 or q4_0. Default: float32, or q8_0."),
    ] = None,
    with_base: Annotated[bool, typer.Option("--with-base", help="For gguf: the base too, to compare with.")] = False,
) -> None:
    """Merge the adapter into its base for serving, and measure how much of its effect is left."""
    exported = evenhand.export_model(folder, out, format, dtype, with_base)
    show.line(f"Exported in {exported['dtype']}: {exported['folder']}")
    if exported["effect"] is not None:
        show.line(f"It keeps {exported['effect']:.0%} of the adapter's effect on the log-odds of a sample of pairs.")


@app.command()
def publish(
    folder: Folder,
    repo: Annotated[str, typer.Option(metavar="ID", help="The hub repository, as OWNER/NAME.")],
    public: Annotated[bool, typer.Option("--public", help="Default: private.")] = False,
    dataset: Annotated[bool, typer.Option("--dataset", help="Publish the pairs, not the adapter.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Go on without a passed gate. The card says so.")] = False,
    dry_run: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the files here, and upload nothing.")
    ] = None,
    base_model: Annotated[
        str | None, typer.Option(metavar="ID", help="The hub id of a base in a local folder.")
    ] = None,
    license: Annotated[str | None, typer.Option(metavar="ID", help="Default: the base model's.")] = None,
) -> None:
    """Upload the adapter and its card to the hub, if the gate has passed."""
    place = evenhand.publish_run(
        folder,
        repo,
        public=public,
        dataset=dataset,
        force=force,
        dry_run=dry_run,
        base_model=base_model,
        license=license,
    )
    show.line(f"Nothing was uploaded. The files are in {place}" if dry_run else f"Published: {place}")
