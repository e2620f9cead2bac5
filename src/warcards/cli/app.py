"""The commands of `war`. Each imports what is slow only when it runs."""

from typing import Annotated

import typer

from . import catalogue, lab, ladder, play, replay, review, run, serve, trying

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # plain help needs no Rich, and so comes at once
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(serve.serve)
app.command()(serve.backup)
app.command()(catalogue.games)
app.command()(catalogue.rules)
app.command()(play.play)
app.command()(play.resume)
app.command()(replay.replay)
app.command()(review.review)
app.command()(run.run)
app.command("try")(trying.try_rules)
app.command()(lab.simulate)
app.command()(lab.compare)
app.command()(lab.odds)
app.command("enumerate")(lab.enumerate_deals)
app.command()(lab.search)
app.command()(ladder.ladder)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("warcards", version("warcards"))
        raise typer.Exit


@app.callback(invoke_without_command=True)
def war(
    context: typer.Context,
    # Here for the help page only: `start` has taken it out of the arguments.
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", help="en, sr, hr or cs, with any command. Default: the system's."
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The card game War and its whole family. With no command, open the app in the browser."""
    if context.invoked_subcommand is None:
        serve.open_app()
