"""`hagefyr models`: what is installed, and getting it before the trip."""

from pathlib import Path
from typing import Annotated

import typer

from voice.commands import options
from voice.commands.audition import audition
from voice.system.errors import UserError, to_stderr

app = typer.Typer(help="List, fetch and compare the speech models.", no_args_is_help=False)


@app.callback(invoke_without_command=True)
def list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show the models, and which of them are on this machine."""
    from voice.downloads import catalogue, models

    rows = [("Model", "State", "MB", "Licence", "What for")]
    for model in catalogue.known():
        if model.kind != "voice" or model.languages:  # the English voices serve only the benchmarks
            state = "installed" if models.is_installed(model) else "not fetched"
            rows.append((model.name, state, str(model.megabytes or ""), model.licence, model.about))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    typer.echo(f"\nThey are kept in {catalogue.store()}")


@app.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(help="Models to fetch besides what play needs.")] = None,
    recognizer: options.Recognizer = None,
    model: options.Model = None,
    source: Annotated[Path | None, typer.Option("--from", metavar="FOLDER", help="Take them from here.")] = None,
    target: Annotated[Path | None, typer.Option("--to", metavar="FOLDER", help="Also copy them here.")] = None,
) -> None:
    """Download, check and prepare all that play needs, so that it works with no internet."""
    from voice.downloads import catalogue, models
    from voice.downloads.progress import on_terminal
    from voice.hearing.recognizers import KINDS, Recognizer

    chosen = Recognizer.choose(*options.recognizer_and_model(recognizer, model))
    extras = [catalogue.find(name) for name in names or ()]
    if source is not None:
        if not source.is_dir():
            raise UserError(f"--from '{source}' is not a folder")
        for carried in models.copy_in(source):
            typer.echo(f"Copied and checked {carried.name}")
    recognizers = dict.fromkeys([chosen, *(Recognizer(one.kind, one.name) for one in extras if one.kind in KINDS)])
    needed = [name for one in recognizers for name in one.needs() if models.local_folder(name) is None]
    with on_terminal() as bar:
        for wanted in dict.fromkeys([*map(catalogue.find, needed), *extras]):
            models.fetch(wanted, bar)
        voiceless = [] if source else models.fetch_natural_voices(bar)
    for one in recognizers:
        one.open(to_stderr)  # the first load builds its graphs; better now than at the party
        typer.echo(f"Ready: {one.model}")
    for voice in voiceless:
        typer.echo(f"The optional voice {voice.name} could not be fetched; a plainer voice speaks instead.")
    if target is not None:
        typer.echo(f"Copied {len(models.copy_out(target))} model(s) to {target}")


app.command()(audition)


@app.command()
def forget() -> None:
    """Forget the voices that were learned in warm-ups and in play."""
    from voice.hearing.learned import forget_voices

    try:
        had_any = forget_voices()
    except OSError as error:
        raise UserError(f"can't remove '{error.filename}': {error.strerror}") from error
    typer.echo("The learned voices are forgotten." if had_any else "No voices had been learned.")
