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
    folder: Folder, out: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Default: DIR/merged.")] = None
) -> None:
    """Merge the adapter into a plain model folder, in fp32, and check it."""
    merged = evenhand.export_model(folder, out)
    show.line(f"Merged model: {merged['folder']}")
    show.line(f"Its log-probabilities are within {merged['difference']:.1g} of the unmerged adapter's.")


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
