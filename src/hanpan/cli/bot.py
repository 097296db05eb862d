"""`hanpan bot`."""

from typing import Annotated

import typer

from hanpan.cli.parameters import LangOption, complete_bots


def bot(
    table_url: Annotated[
        str, typer.Argument(help="The table's link, such as http://localhost:8000/t/K7M2QX.")
    ],
    bot: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="package.module:Class, file.py:Class or a built-in bot.",
            autocompletion=complete_bots,
        ),
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="its class's")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="Leave after this many games.", show_default="stay until Ctrl-C")
    ] = None,
    playouts: Annotated[int | None, typer.Option(help="A decision's budget, for bots that take one.")] = None,
    seconds: Annotated[float | None, typer.Option(help="The budget in time instead.")] = None,
    lang: LangOption = None,
) -> None:
    """Seat your own bot at a live table."""
    from hanpan.cli.bot_run import sit_and_play

    budget = {"playouts": playouts, "seconds": seconds}
    given = {key: amount for key, amount in budget.items() if amount is not None}
    raise typer.Exit(sit_and_play(table_url, bot, name, games, given, lang))
